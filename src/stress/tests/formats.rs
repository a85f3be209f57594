//! Each kind of field: read, validated, generated up to its limits, and shrunk.

use super::{assert_edits_are_valid, game, generated, verdict};
use crate::{
    engine::Limits,
    format::{Choices, Extent, Generator, Plan, Sample},
    input::Input,
    play::{Game, Options},
    stress::{Recipe, Shape, edits::PASSES, validate},
};

/// A game whose `read` has these lines, and whose answer shows the `x` that they set.
fn reading(lines: &str) -> Game {
    let lines = lines.replace("; ", "\n").replace('\n', "\n    ");
    game(&format!(
        "def moves(n): return []\ndef start(x): return 0\ndef answer(game, x): return str(x)\n\
         def read(input):\n    {lines}\n    return case(x)"
    ))
}

const GRID: &str = "x = input.grid('g', input.int('r', 1, 300), input.int('c', 1, 200), '.#o')";
const MATRIX: &str = "n = input.int('n', 1, 200); x = input.matrix('m', n, n, -9, 99)";
const PERMUTATION: &str =
    "n = input.int('n', 1, 5000); input.newline(); x = input.permutation('p', n)";
const PARENTS: &str = "n = input.int('n', 1, 5000); input.newline(); x = input.parents('p', n)";
const ANY_PARENTS: &str =
    "n = input.int('n', 1, 5000); input.newline(); x = input.parents('p', n, ordered = False)";
const STEPS: &str = "n = input.int('n', 1, 1000, step = 2); input.blank_line(); \
                     x = input.ints('a', n, 0, 9) + [input.int('k', -7, 7, step = 3)]";

const ROWS: &str = "x = input.rows('r', input.int('n', 0, 300), [(1, 3), (-50, 99)], distinct = True, sorted = True)";
const LINES: &str = "x = [input.rest_of_line('a', 0, 50, 1, 60, distinct = True) for _ in 'ab']; \
                     x += [input.int('k', 0, 5)] + input.rest_of_line('b', 1, 200, -5, 5, sorted = True)";
const CHOICES: &str = "x = [(input.choice('op', ['add', 'ask', '?']), input.float('p', -1, 20.5, 2)) \
                       for _ in range(input.int('n', 1, 300))]";
const WEIGHTS: &str = "x = input.tree(input.int('n', 1, 300), weights = (-9, 99))";

fn graph(flags: &str) -> String {
    format!("x = input.graph(input.int('n', 1, 400), input.int('m', 0, 3000), {flags})")
}

fn graphs() -> impl Iterator<Item = String> {
    let flags = |set: usize| {
        let names = ["directed", "acyclic", "connected"].iter().enumerate();
        names.map(|(at, name)| format!("{name} = {}, ", set >> at & 1)).collect::<String>()
    };
    let loose = ["", "simple = False, weights = (1, 50)"];
    loose.into_iter().flat_map(move |more| (0..8).map(move |set| graph(&(flags(set) + more))))
}

fn solved(game: &Game, text: &str) -> String {
    let (mut input, mut out) = (Input::from_text(text.replace('/', "\n")), Vec::new());
    match game.solve(&mut input, &Options::default(), &mut out) {
        Ok(()) => String::from_utf8(out).unwrap().trim_end().into(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn each_field_gives_what_is_written() {
    for (lines, text, value) in [
        (GRID, "2 3/.#o/#../", "['.#o', '#..']"),
        (MATRIX, "2/1 -2/3 4/", "[[1, -2], [3, 4]]"),
        (PERMUTATION, "3/2 3 1/", "[2, 3, 1]"),
        (PARENTS, "4/1 1 3/", "[1, 1, 3]"),
        (PARENTS, "1//", "[]"),
        (ANY_PARENTS, "3/3 1/", "[3, 1]"),
        (STEPS, "1//5 -4/", "[5, -4]"),
        (ROWS, "2/1 9/2 -3/", "[(1, 9), (2, -3)]"),
        (LINES, "3 1/2/0 4 4/", "[[3, 1], [2], 0, 4, 4]"),
        (LINES, "/2/0 4/", "[[], [2], 0, 4]"),
        (LINES, "7//0 4/", "[[7], [], 0, 4]"),
        (LINES, "//0 4/", "[[], [], 0, 4]"),
        (CHOICES, "2 ask -0.07 ? 20/", "[('ask', -0.07), ('?', 20.0)]"),
        (WEIGHTS, "3/3 2 7/2 1 -1/", "[(1, 2, -1), (2, 3, 7)]"),
        (
            &graph("simple = False, weights = (0, 9)"),
            "2 3/1 1 0/2 1 5/2 1 6/",
            "[(1, 1, 0), (2, 1, 5), (2, 1, 6)]",
        ),
        (&graph(""), "3 2/3 1/1 2/", "[(3, 1), (1, 2)]"),
        (&graph("directed = True"), "2 2/2 1/1 2/", "[(2, 1), (1, 2)]"),
    ] {
        let game = reading(lines);
        assert_eq!(verdict(&game, text), "valid", "{text}");
        for typed in [text, &text.replace('/', " \r/")] {
            assert_eq!(solved(&game, typed).replace('"', "'"), value);
        }
    }
}

#[test]
fn each_broken_rule_is_named_by_the_reader_and_the_validator() {
    let dag = graph("directed = True, acyclic = True");
    for (lines, text, fault) in [
        (GRID, "2 2/../.../", "line 3, column 1: expected g (2 characters, not 3)"),
        (GRID, "1 2/.x/", "which has no `x`"),
        (MATRIX, "2/1 2/3 100/", "line 3, column 3"),
        (PERMUTATION, "3/1 2 2/", "line 2, column 5: p must be distinct"),
        (PERMUTATION, "3/1 2 4/", "from 1 to 3"),
        (PARENTS, "3/3 1/", "line 2, column 1: p must have each parent less than its child"),
        (ANY_PARENTS, "3/3 2/", "no cycle, but 3 has the parent 2"),
        (ROWS, "2/1 9/1 9/", "line 3, column 3: r must be distinct, but 1 9 comes twice"),
        (ROWS, "2/1 9/1 8/", "r must be sorted, but 1 8 follows 1 9"),
        (ROWS, "1/4 9/", "from 1 to 3"),
        (LINES, "1/2/0/1/", "b must be 1 to 200 numbers, but its line has 0"),
        (LINES, "1 1/", "a must be distinct"),
        (CHOICES, "1 mul 1/", "expected op (`add` or `ask` or `?`), found `mul`"),
        (CHOICES, "1 add 20.51/", "p (a number from -1 to 20.5, with at most 2 decimals)"),
        (CHOICES, "1 add nan/", "found `nan`"),
        (WEIGHTS, "2/1 2 100/", "a weight"),
        (
            &graph("simple = False, acyclic = True, directed = True"),
            "2 1/2 2/",
            "no cycle, but 2 2 is a loop",
        ),
        (STEPS, "2//1 1 2/", "n must be odd, but is 2"),
        (STEPS, "1//1 0/", "k must be -7 plus a multiple of 3, but is 0"),
        (&graph(""), "3 1/2 2/", "line 2, column 3: the graph must be simple, but 2 2 is a loop"),
        (&graph(""), "3 2/1 2/2 1/", "has the edge 2 1 twice"),
        (&graph(""), "3 4/", "with 3 vertices the graph must have 0 to 3 edges, not 4"),
        (&graph("acyclic = True"), "4 3/1 2/2 3/3 1/", "3 1 closes one"),
        (&graph("connected = True"), "4 3/1 2/2 3/3 1/", "no path joins 1 and 4"),
        (&dag, "4 4/4 1/1 2/2 3/3 1/", "must have no cycle, but 3 1 is on one"),
    ] {
        let game = reading(lines);
        for found in [verdict(&game, text), solved(&game, text)] {
            assert!(found.contains(fault), "{text}: {found}");
        }
    }
    for written in ["0.001", "01", "-0.0", ".5", "1.", "1e0", "+1"] {
        assert!(verdict(&reading(CHOICES), &format!("1 add {written}/")).contains("expected p"));
    }
    assert!(verdict(&reading(STEPS), "1/5 -4/").contains("expected an empty line"));
    assert!(verdict(&reading(MATRIX), "2/1 2 3 4/").contains("found more on the line"));
}

#[test]
fn a_total_bounds_the_sum_over_the_file_and_nothing_else() {
    let with_cases = |field: &str| {
        game(&format!(
            "def moves(n): return []\nCASES = counted(1, 50)\ndef read(input): return case({field})"
        ))
    };
    let words = with_cases("input.word('s', 1, 9, 'ab', total = 5)");
    assert_eq!(verdict(&words, "2/abab/a/"), "valid");
    assert!(verdict(&words, "2/abab/aa/").contains("whose total in a file is at most 5"));
    assert_edits_are_valid(&words);
    let floors = with_cases("input.int('m', input.int('n', 0, 9), 9, total = 10)");
    assert_eq!(verdict(&floors, "3/9 9/1 1/0 0/"), "valid");
    assert!(verdict(&floors, "2/9 9/0 2/").contains("at most 10, must be from 0 to 1"));
}

#[test]
fn a_second_newline_is_noted() {
    let twice = reading("x = input.int('n', 0, 9); input.newline(); input.newline()");
    let (fault, notes) = validate(&twice, "f", &b"3\n"[..], Limits::default()).unwrap();
    assert!(fault.is_none() && notes[0].contains("blank_line"));
    assert_eq!(Recipe::default().generate(&twice).unwrap().notes, notes);
}

#[test]
fn a_list_that_a_loop_reads_has_its_line_even_with_no_items() {
    let (count, last) = ("n = input.int('n', 0, 9); input.newline()", "x = input.int('x', 0, 9)");
    let list = "a = [input.int('a', 0, 9) for _ in range(n)]";
    let looped = "for _ in range(n):\n  input.int('a', 0, 9)";
    let (ints, end) = ("x = input.ints('b', n, 0, 9)", "input.newline()");
    // What is generated, what else is valid, and what is not.
    for (lines, [made, valid, invalid]) in [
        (format!("{list}; {end}; {last}"), ["0//0/", "0/0/", "0///0/"]),
        (format!("{looped}; {end}; {last}"), ["0//0/", "0/0/", "1/5//0/"]),
        (format!("x = 0; {list}"), ["0//", "0/", "0///"]),
        (format!("{list}; {end}; {ints}"), ["0///", "0//", "0/"]),
        (format!("{list}; input.blank_line(); {last}"), ["0///0/", "0//0/", "0/0/"]),
        (format!("{list}; {last}"), ["0/0/", "1/5 0/", "0//0/"]),
        (format!("{looped}\n  {end}; {end}; {last}"), ["0/0/", "1/5/0/", "0//0/"]),
    ] {
        let game = reading(&format!("{count}; {lines}"));
        let smallest = Recipe { shape: Shape::Smallest, ..Recipe::default() };
        let smallest = smallest.generate(&game).unwrap();
        assert_eq!((&*smallest.text.replace('\n', "/"), smallest.notes.len()), (made, 0));
        let are_valid = [made, valid, invalid].map(|text| verdict(&game, text) == "valid");
        assert_eq!(are_valid, [true, true, false], "{lines}");
    }
}

#[test]
fn every_field_is_generated_validly_and_up_to_its_limits() {
    let others = [
        (GRID, "300 200"),
        (MATRIX, "200"),
        (PERMUTATION, "5000"),
        (PARENTS, "5000"),
        (ANY_PARENTS, "5000"),
        (STEPS, "999"),
        (ROWS, "300"),
        (WEIGHTS, "300"),
    ];
    let graphs = graphs()
        .enumerate()
        .map(|(set, it)| (it, if set % 4 == 2 { "400 399" } else { "400 3000" }));
    for (lines, first_line) in graphs.chain(others.map(|(lines, first)| (lines.into(), first))) {
        let game = reading(&lines);
        let largest = generated(&game, Shape::Largest, None, 1);
        assert_eq!(largest.lines().next(), Some(first_line), "{lines}");
        assert_eq!(verdict(&game, &largest), "valid", "{lines}");
        assert_edits_are_valid(&game);
        // A deal fails, since no position has a move, but only after reading what was dealt.
        assert!(game.deal(1, &Options::default()).is_err());
    }
}

#[test]
fn every_small_graph_can_be_generated() {
    // The labelled graphs on 3 vertices: all, forests, connected ones, and all directed ones.
    for (flags, count) in [("", 8), ("acyclic = 1", 7), ("connected = 1", 4), ("directed = 1", 64)]
    {
        let game = reading(&graph(flags).replace("1, 400", "3, 3"));
        let (generator, mut choices) =
            (game.generator(Limits::default()).unwrap(), Choices::seeded(1));
        let plan = Plan { is_shuffled: true, ..Plan::uniform(Extent { size: 6, span: 6 }) };
        let edges = |_| {
            let sample = generator.make(plan, &mut choices).unwrap();
            let mut edges: Vec<_> =
                sample.cases[0][2].numbers.chunks(2).map(<[_]>::to_vec).collect();
            edges.iter_mut().filter(|_| count != 64).for_each(|edge| edge.sort_unstable());
            edges.sort_unstable();
            edges
        };
        assert_eq!(
            (0..4000).map(edges).collect::<std::collections::HashSet<_>>().len(),
            count,
            "{flags}"
        );
    }
}

/// The least input that the edits reach from a random one of `size` of which `fails` holds.
fn shrunk(generator: &Generator, size: u64, fails: impl Fn(&Sample) -> bool) -> String {
    let (plan, mut choices) = (Plan::full(Extent { size, span: 99 }), Choices::seeded(1));
    let mut best =
        (0..200).map(|_| generator.make(plan, &mut choices).unwrap()).find(&fails).unwrap();
    loop {
        let smaller = PASSES.iter().flat_map(|pass| pass(&best)).find_map(|edit| {
            let mut cases = best.cases.clone();
            edit(&mut cases)?;
            generator.replay(&cases).ok().filter(|it| it.weight() < best.weight() && fails(it))
        });
        let Some(smaller) = smaller else { return best.text.replace('\n', "/") };
        best = smaller;
    }
}

#[test]
fn every_field_shrinks_to_what_matters() {
    let last = |sample: &Sample| sample.cases[0].last().unwrap().numbers.clone();
    let shrunk = |lines: &str, fails: &dyn Fn(&Sample) -> bool| {
        shrunk(&reading(lines).generator(Limits::default()).unwrap(), 14, fails)
    };
    assert_eq!(shrunk(GRID, &|it| it.text.contains("o.o")), "1 3/o.o/");
    assert_eq!(shrunk(ROWS, &|it| it.text.contains("3 7\n")), "1/3 7/");
    assert_eq!(shrunk(LINES, &|it| last(it).len() > 2), "//0 0 0 0/");
    assert_eq!(shrunk(CHOICES, &|it| it.text.contains("ask")), "1 ask 0.00/");
    assert_eq!(shrunk(WEIGHTS, &|it| last(it).iter().any(|weight| *weight > 40)), "2/1 2 41/");
    assert_eq!(shrunk(MATRIX, &|it| last(it).contains(&77)), "1/77/");
    let falls_twice = |it: &Sample| last(it).array_windows().any(|[a, b, c]| a > b && b > c);
    assert_eq!(shrunk(PERMUTATION, &falls_twice), "3/3 2 1/");
    let has_grandchild = |it: &Sample| last(it).chunks(2).any(|edge| edge[0] != 1);
    assert_eq!(shrunk(PARENTS, &has_grandchild), "3/1 2/");
    let has_path = |it: &Sample| {
        last(it).chunks(2).any(|one| last(it).chunks(2).any(|next| next[0] == one[1]))
    };
    assert_eq!(shrunk(&graph("directed = 1, acyclic = 1"), &has_path).len(), "3 2/1 2/2 3/".len());
}

#[test]
fn rejected_places_are_repaired_and_inputs_still_reach_the_limits() {
    let list = |most: u32, rule: &str| {
        format!(
            "n = input.int('n', 1, 3001); input.newline(); x = input.ints('a', n, 1, {most}); assert {rule}"
        )
    };
    let word = |alphabet: &str, rule: &str| {
        format!(
            "n = input.int('n', 1, 3001); input.newline(); x = input.word('s', n, n, '{alphabet}'); {rule}"
        )
    };
    let edges = |rule: &str| {
        format!(
            "n, x = input.int('n', 2, 3001), set()\nfor _ in range(n - 1):\n  input.newline()\n  \
                 a, b = input.int('a', 1, n), input.int('b', 1, n)\n  assert {rule}\n  x.add((a, b))\nx = n"
        )
    };
    let brackets = "d = 0\nassert n % 2 == 0 and all([(d := d + (1 if c == '(' else -1)) >= 0 for c in x]) and d == 0";
    for (lines, first_line, different) in [
        (list(20, "all(a != b for a, b in zip(x, x[1:]))"), "3001", 20),
        (list(1_000_000, "all(a < b for a, b in zip(x, x[1:]))"), "3001", 3001),
        (list(4000, "len(set(x)) == n"), "3001", 3001),
        (list(1_000_000, "sum(x) <= 1000000"), "3001", 100),
        (list(1000, "sum(x) % 2 == 0 and n % 2 == 0"), "3000", 500),
        (word("abc", "assert 'aa' not in x and 'bb' not in x"), "3001", 1),
        (word("()", brackets), "3000", 1),
        (word("abc", "assert 'aa' not in x and 'bb' not in x").replace("x = ", "input.tree(n); x = "), "3001", 3001),
        (edges("a < b and (a, b) not in x"), "3001", 2000),
        ("n, m = input.int('n', 1, 90), input.int('m', 1, 90); x = ''.join(input.grid('g', n, m, '#.GS')); assert x.count('S') == x.count('G') == 1".into(), "90 90", 90),
        ("n, m = input.int('n', 1, 9000), input.int('m', 1, 9000); assert n * m <= 20000; x = input.matrix('a', n, m, 0, 99)".into(), "9000 2", 100),
    ] {
        let game = reading(&lines);
        let made = Recipe { shape: Shape::Largest, ..Recipe::default() }.generate(&game).unwrap();
        assert_eq!((made.text.lines().next(), &made.notes[..]), (Some(first_line), &[][..]), "{lines}");
        assert_eq!(verdict(&game, &made.text), "valid");
        let tokens: std::collections::HashSet<_> = made.text.split_whitespace().collect();
        assert!(tokens.len() >= different, "{lines}: {}", tokens.len());
    }
}

#[test]
fn edges_that_the_file_checks_for_cycles_are_many() {
    let game = reading(
        "n = input.int('n', 2, 100); x = input.int('m', 1, n * (n - 1) // 2)
reach, seen = [1 << v for v in range(n + 1)], set()
for _ in range(x):
    input.newline()
    v, u = input.int('v', 1, n), input.int('u', 1, n)
    assert not reach[u] >> v & 1 and (v, u) not in seen
    seen.add((v, u))
    reach = [r | reach[u] if r >> v & 1 else r for r in reach]",
    );
    let made = Recipe { shape: Shape::Largest, ..Recipe::default() }.generate(&game).unwrap();
    assert_eq!(verdict(&game, &made.text), "valid");
    assert!(made.text.lines().count() > 2000, "{} lines", made.text.lines().count());
}

#[test]
fn a_rule_that_random_fields_never_meet_is_met_by_the_files_constants() {
    let is_prime =
        |name: &str| format!("{name} > 1 and all({name} % d for d in range(2, isqrt({name}) + 1))");
    let each = |line: &str| {
        format!(
            "x = n = input.int('n', 1, 300)\nfor _ in range(n):\n    input.newline()\n    {line}"
        )
    };
    for (lines, fewest_lines) in [
        (each("op = input.word('op', 3, 4, 'abcdefghijklmnopqrstuvwxyz')\n    assert op in ('push', 'pop')"), 300),
        (each(&format!("p = input.int('p', 10**6 + 4, 10**7)\n    assert {}", is_prime("p"))), 100),
        (format!("x = input.int('p', 10**8 + 8, 10**9); assert {}", is_prime("x")), 1),
        ("x = input.int('k', 1, 10**9); assert x in (998244353, 65537)".into(), 1),
        (format!("x = input.ints('a', input.int('n', 30, 99), 20, 999); assert all({} for p in x)", is_prime("p")), 1),
        (
            "x = [(input.int('x', -10**9, 10**9), input.int('y', 0, 10**9), input.newline()) for _ in range(input.int('n', 20, 99))]; \
             assert len(set(x)) == len(x) and all(y == 0 or (a, y - 1, None) in x for a, y, _ in x)"
                .into(),
            20,
        ),
    ] {
        let game = reading(&lines);
        let largest = generated(&game, Shape::Largest, None, 1);
        assert_eq!(verdict(&game, &largest), "valid", "{lines}");
        assert!(largest.lines().count() >= fewest_lines, "{lines}\n{largest}");
    }
}
