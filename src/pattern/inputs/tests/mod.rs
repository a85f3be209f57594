//! Whole guesses, from rules files. Each rule is then held to a solution that was written apart.

mod answers;
mod boundaries;

use rayon::prelude::*;

use super::{answers::Answers, bench::Workbench, *};
use crate::{engine::Monitor, format::Extent, script::Inquiry};

const LIST: &str = r#"
def read(input):
    n = input.int("n", 1, 1000)
    input.newline()
    return case(input.ints("a", n, 1, 10**9))
"#;

fn rules(source: &str) -> RulesFile {
    RulesFile::parse("game.py", source, Limits::default()).unwrap_or_else(|error| panic!("{error}"))
}

fn findings(source: &str, seconds: f64) -> Findings {
    guess_rules(&rules(source), Wanted::Answer, Duration::from_secs_f64(seconds), Limits::default())
        .unwrap()
}

/// The guess for `source` says `words`, and agrees on large inputs with the file's own `claim`,
/// which the guesser does not look at.
#[track_caller]
fn assert_finds(source: &str, seconds: f64, words: &str) -> Findings {
    let found = findings(source, seconds);
    let [checked, ..] = found.guesses() else { panic!("{found:#?}") };
    assert!(checked.guess().text().contains(words), "{}", checked.guess().text());
    let (known, limits) = (rules(source), Limits::default());
    let mut bench = Workbench::of_answers(
        &known,
        Supply::new(&known, limits).unwrap(),
        Answers::new(None),
        limits,
    )
    .unwrap();
    let mut inquiries = [&known, &checked.rules].map(|rules| Inquiry::new(rules, limits));
    for round in 0..300 {
        let extent = Extent { size: 1 + round % 23, span: [2, 5, 40, 1 << 40][round as usize % 4] };
        let Some(input) = bench.deal(extent).unwrap() else { continue };
        let question = bench.schema.question(&input.point).unwrap();
        let [right, guessed] = inquiries.each_mut().map(|it| it.claim(&question, 1 << 24).unwrap());
        assert_eq!(guessed, right, "{question:?}\n{}", checked.guess().claim());
    }
    found
}

#[test]
fn a_rule_is_found_for_every_length_and_the_order_is_seen_not_to_matter() {
    let game = "
def moves(a):
    return [tuple(x - (k >> i & 1) for i, x in enumerate(a)) for k in range(1, 2 ** len(a))
            if all(x > 0 for i, x in enumerate(a) if k >> i & 1)]
def start(a): return tuple(a)
def claim(a): return any(x % 2 for x in a)";
    let found = assert_finds(&format!("{game}{LIST}"), 2.0, "loses exactly when");
    assert!(found.structure()[0].starts_with("The order of a does not matter (checked on"));
}

#[test]
fn a_sum_is_guessed_by_one_part_for_every_keyword_parameter() {
    let game = r#"
def moves(n, k): return range(max(n - k, 0), n)
def start(*heaps): return split(*heaps)
def claim(*heaps, k):
    total = 0
    for x in heaps: total ^= x % (k + 1)
    return total != 0
def read(input):
    n, k = input.int("n", 1, 100), input.int("k", 1, 10**9)
    input.newline()
    return case(*input.ints("a", n, 0, 10**9), k = k)"#;
    let found = assert_finds(game, 2.0, "the xor of x mod (k + 1) over x in heaps");
    assert!(found.structure()[0].starts_with("The game is a sum"));
}

#[test]
fn coins_that_the_rules_do_not_split_are_guessed_one_place_at_a_time() {
    // Mock Turtles: turn a head, and up to two coins before it.
    let game = r#"
from itertools import combinations
def moves(s):
    for i in range(len(s)):
        for others in [c for k in range(3) for c in combinations(range(i), k)] * (s[i] == "H"):
            yield "".join("HT"[x == "H"] if j == i or j in others else x for j, x in enumerate(s))
def claim(s):
    total = 0
    for i, x in enumerate(s): total ^= (2 * i + 1 - popcount(i) % 2) * (x == "H")
    return total
def read(input): return case(input.word("s", 1, 1000, "HT"))
def answer(game, s): return game.grundy()"#;
    let found = assert_finds(game, 10.0, r#"places(s, "H")"#);
    assert!(found.structure()[0].contains(r#"each "H" of s in its place"#), "{found:#?}");
}

#[test]
fn an_answer_that_counts_the_winning_moves_gets_a_guess() {
    let game = "
def moves(n): return range(n)
def start(a): return split(*a)
def answer(game, a): return len(game.winning_moves())";
    let found = findings(&format!("{game}{LIST}"), 2.0);
    assert!(found.guesses()[0].guess().text().contains("xor(a) = 0"), "{found:#?}");
}

#[test]
fn a_clause_is_not_supported_by_the_cases_that_another_one_settles() {
    use crate::pattern::grammar::*;
    let length = folded(Fold::Len, &arg(0));
    let odd = has_residue(&unary(Unary::TimesPhi, &length), 2, 1);
    let is_supported = |longest: i64| {
        let rule = Rule::from(Op::Or.of([&odd, &Op::Less.of([&int(longest), &length])]));
        let points: Vec<_> = (1..200).map(|n| [Datum::List(vec![1; n].into())]).collect();
        let cases = points.par_iter().map(|point| (&point[..], rule.value(point).unwrap()));
        crate::pattern::fitting::support::is_supported(&rule, cases)
    };
    assert!(!is_supported(4) && is_supported(60));
}

#[test]
fn an_irregular_term_of_an_integer_must_decide_at_many_of_its_values() {
    use crate::pattern::grammar::*;
    // Up to 2, floor(phi * a) + 1 is 2 * a.
    let is_near = Op::Less.of([&arg(1), &plus(&unary(Unary::TimesPhi, &arg(0)), 2)]);
    let is_supported = |most: i64| {
        let rule = Rule::from(Op::Or.of([&is_near, &Op::Less.of([&int(most), &arg(0)])]));
        let points: Vec<_> = (0..1600).map(|n| [n / 40, n % 40].map(Datum::Int)).collect();
        let cases = points.par_iter().map(|point| (&point[..], rule.value(point).unwrap()));
        crate::pattern::fitting::support::is_supported(&rule, cases)
    };
    assert!(!is_supported(2) && is_supported(15));
}

#[test]
fn piles_that_pair_off_are_not_taken_for_an_xor() {
    // POJ 1740: take from a pile, and deal any of its other stones to the others. Search is so slow
    // that it meets few inputs at which some xor is 0 by accident.
    let game = r#"
from itertools import product
def moves(a):
    for i in range(len(a)):
        rest = a[:i] + a[i + 1:] + (0,)
        for dealt in product(range(a[i]), repeat = len(a)):
            if sum(dealt) < a[i]:
                yield tuple(sorted(x + y for x, y in zip(rest, dealt) if x + y))
def start(a): return tuple(sorted(a))
def claim(a): return any(a.count(x) % 2 for x in a)
def read(input): return case(input.ints("a", input.int("n", 1, 10), 1, 100))"#;
    assert_finds(game, 10.0, "loses exactly when");
}

#[test]
fn a_margin_is_guessed() {
    let game = "
PLAY = 'score'
def moves(a): return [gain(x, a[:i] + a[i + 1:]) for i, x in enumerate(a)]
def start(a): return tuple(sorted(a))
def claim(a): return sum(x * (-1) ** i for i, x in enumerate(sorted(a)[::-1]))";
    assert_finds(&format!("{game}{LIST}"), 2.0, "alternating_sum(descending(a))");
}

#[test]
fn a_word_with_draws_is_guessed() {
    let game = r#"
def moves(pos, player):
    s, lead = pos
    if "1" not in s:
        return [DRAW if lead == 0 else WIN if (lead > 0) == (player == 0) else LOSS]
    return [(s.replace("1", "0", 1), lead + 1 - 2 * player)]
def start(s): return (s, 0)
def claim(s): return WIN if s.count("1") % 2 else DRAW
def read(input): return case(input.word("s", 1, 100, "01"))
def answer(game, s): return game.outcome()"#;
    assert_finds(game, 2.0, "The game is a draw exactly when");
}

#[test]
fn a_fold_from_the_leaves_is_guessed() {
    let game = r#"
def moves(v, edges): return [child for parent, child in edges if parent == v]
def start(): return 1
def claim(edges):
    wins = set()
    for parent, child in reversed(edges):
        if child not in wins: wins.add(parent)
    return 1 in wins
def read(input): return case(edges = input.tree(input.int("n", 1, 1000)))"#;
    assert_finds(game, 4.0, "f(child)");
}

#[test]
fn a_rule_covers_the_other_positions_that_the_answer_asks_about() {
    let game = r#"
def moves(n, k): return [n - take for take in range(1, k + 1) if take <= n]
def claim(n, k): return n % (k + 1) != 0
def read(input): return case(input.int("n", 5, 10**9), k = input.int("k", 1, 10**9))
def answer(game, n): return [int(game.wins(heap)) for heap in (0, 1, n)]"#;
    let found = assert_finds(game, 2.0, "n is a multiple of k + 1");
    let mut evaluator = found.guesses()[0]
        .rules
        .with_appended("guessed = claim\ndef claim(n): return guessed(n, 3)")
        .unwrap()
        .evaluator(Limits::default());
    assert_eq!(evaluator.claim(&[0]), Ok(crate::play::Claim::Wins(false)));
}

#[test]
fn moves_that_a_hash_chooses_get_no_guess() {
    let game = "
def moves(a):
    lower = [a[:i] + (x - take,) + a[i + 1:] for i, x in enumerate(a) for take in (1, 2) if take <= x]
    return [b for b in lower if sum((i + 7) * (x + 3) ** 3 for i, x in enumerate(a + b)) % 1009 % 3]
def start(a): return tuple(a)";
    let found = findings(&format!("{game}{LIST}"), 2.0);
    assert!(
        found.guesses().is_empty() && found.why_none().is_some_and(|why| why.contains("none fits")),
        "{found:#?}"
    );
}

#[test]
fn a_rule_that_fails_only_on_large_values_is_not_offered() {
    // The game is "take 1" below 5000, and the first player may also take 2 from there on.
    let game = r#"
def moves(n): return [n - take for take in (1, 2) if take <= n and (take == 1 or n * n > 24999000)]
def read(input): return case(input.int("n", 1, 10**9))"#;
    assert!(findings(game, 1.0).guesses().is_empty());
}

#[test]
fn a_formula_that_has_met_few_operands_is_not_supported() {
    use crate::pattern::grammar::*;
    let is_supported = |expr: &Node, longest: usize| {
        let rule = Rule::from(expr.clone());
        let lists = (0..999).map(|at| [Datum::List(vec![at as i64; 1 + at % longest].into())]);
        let points: Vec<_> = lists.collect();
        crate::pattern::fitting::support::is_supported(
            &rule,
            points.par_iter().map(|point| (&point[..], rule.value(point).unwrap())),
        )
    };
    let length = folded(Fold::Len, &arg(0));
    let (root, fifth) = (unary(Unary::TriangularRoot, &length), Op::Equal.of([&length, &int(5)]));
    for expr in [root, fifth, has_residue(&length, 5, 0)] {
        assert!(!is_supported(&expr, 9) && is_supported(&expr, 30), "{expr:?}");
    }
    assert!(is_supported(&has_residue(&length, 2, 0), 9));
}

#[test]
fn the_few_numbers_that_matter_are_found_before_the_rule_on_them() {
    // One move ends the game: it scores the distance from w, or from the last item but one.
    let game = r#"
PLAY = "score"
def moves(pos): return [gain(abs(pos[-1] - x), ()) for x in pos[:1] + pos[-2:-1]]
def start(a, w): return (w, *a)
def claim(a, w): return max(abs(a[-1] - x) for x in [w] + a[-2:-1])
def read(input):
    n, w = input.int("n", 1, 1000), input.int("w", 1, 10**9)
    input.newline()
    return case(input.ints("a", n, 1, 10**9), w)"#;
    assert_finds(game, 3.0, "abs(a[-1] - w)");
}

#[test]
fn the_same_work_gives_the_same_findings_on_any_number_of_threads() {
    let game =
        format!("def moves(a): return [a[1:]] * len(a[:1])\ndef start(a): return tuple(a){LIST}");
    let [first, second] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| format!("{:?}", findings(&game, 0.5)))
    });
    assert!(first == second && first.contains("n is even"), "{first}");
}

#[test]
fn what_keeps_a_guess_from_being_made_is_named() {
    let guess = |source: &str, limits| {
        guess_rules(&rules(source), Wanted::All, Duration::from_secs(1), limits)
    };
    let (nim, limits) = ("def moves(n): return range(n)\n", Limits::default());
    assert!(guess(nim, limits).unwrap_err().message().contains("there is no `def read(input):`"));
    let few =
        guess(&format!("{nim}def read(input): return case(input.int('n', 1, 9))"), limits).unwrap();
    assert!(
        few.why_none().is_some_and(|why| why.starts_with("`read` allows only 9 inputs")),
        "{few:?}"
    );
    let huge =
        guess(&format!("{nim}def read(input): return case(input.int('n', 10**8, 10**9))"), limits);
    let huge = huge.unwrap();
    assert!(huge.is_thin() && huge.why_none().unwrap().contains("smaller inputs"), "{huge:?}");

    static MONITOR: Monitor = Monitor::new();
    MONITOR.cancel();
    let source = format!("{nim}def read(input): return case(input.int('n', 1, 999))");
    assert!(guess(&source, limits.with_monitor(&MONITOR)).unwrap().is_interrupted());
}

#[test]
fn the_smallest_inputs_are_listed_once_for_each_position() {
    let nim =
        rules(&format!("def moves(n): return range(n)\ndef start(a): return split(*a){LIST}"));
    let listed = smallest_inputs(&nim, 40, Limits::default()).unwrap();
    let value =
        |a: &str| listed.iter().find(|it| it.arguments[0].1 == a).map(|it| it.value.to_string());
    assert_eq!((&*listed[0].input, listed.len()), ("1\n1\n", 40));
    assert_eq!(
        [value("[1, 2]"), value("[2, 1]"), value("[2, 2]")],
        [Some("3".into()), None, Some("0".into())]
    );
}

#[test]
fn the_stretches_between_marks_are_the_parts_of_a_sum() {
    // A move fills one or two neighbouring cells at the left end of a free stretch.
    let game = r#"
def start(n, blocked): return "".join("x" if cell in blocked else "." for cell in range(1, n + 1))
def moves(s):
    starts = [i for i in range(len(s)) if s[i] == "." and s[i - 1 : i] != "."]
    return [s[:i] + "x" * k + s[i + k :] for i in starts for k in (1, 2) if s[i : i + k] == "." * k]
def claim(n, blocked):
    total = 0
    for low, high in zip([0] + blocked, blocked + [n + 1]): total ^= (high - low - 1) % 3
    return total != 0
def read(input):
    n = input.int("n", 1, 10**9)
    return case(n, input.ints("at", input.int("m", 0, min(n, 99)), 1, n, distinct=True, sorted=True))"#;
    let found = assert_finds(game, 4.0, "xor");
    assert!(found.structure()[0].contains("each stretch between"), "{found:#?}");
}

#[test]
fn a_clause_for_a_few_inputs_at_the_edge_of_search_is_not_trusted() {
    // HDU 3980. Its Grundy values are irregular, but small rings show only two or three exceptions.
    let source = "
def start(n, m): return (False,) * n
def moves(ring, m):
    for i in range(len(ring) if m <= len(ring) else 0):
        beads = {(i + j) % len(ring) for j in range(m)}
        if not any(ring[b] for b in beads):
            yield tuple(p or b in beads for b, p in enumerate(ring))
def read(input): return case(input.int('n', 1, 1000), m=input.int('m', 1, 1000))";
    let found = findings(source, 10.0);
    assert!(found.guesses().is_empty(), "{found:#?}");
}

#[test]
fn heaps_that_the_rules_do_not_split_are_seen_to_be_a_sum() {
    let source = "
def moves(pos):
    a, b = pos
    takes = [k * k for k in range(1, 32)]
    return [(a - k, b) for k in takes if k <= a] + [(a, b - k) for k in takes if k <= b]
def read(input): return case(input.int('a', 0, 40), input.int('b', 0, 900))
VALUES = []
for n in range(901): VALUES.append(mex([VALUES[n - k * k] for k in range(1, isqrt(n) + 1)]))
def claim(a, b): return VALUES[a] != VALUES[b]";
    assert_finds(source, 4.0, "part_values");
}

#[test]
fn sets_and_dicts_of_neighbours_are_read_as_lists() {
    let set = "
def moves(cards): return [cards - {x} for x in cards if x % 2]
def read(input): return case(frozenset(input.ints('a', input.int('n', 1, 99), 1, 999)))
def claim(cards): return sum(cards) % 2 == 1";
    assert_finds(set, 2.0, "x in cards");
    let tree = "
from collections import defaultdict
def start(): return frozenset()
def moves(taken, near): return [taken | {v} for v in near[1] if v not in taken]
def read(input):
    near = defaultdict(set)
    for u, v in input.tree(input.int('n', 2, 99)):
        near[u].add(v)
        near[v].add(u)
    return case(near=near)
def claim(near): return len(near[1]) % 2 == 1";
    assert_finds(tree, 2.0, "degree(1) is even");
}

#[test]
fn a_keyword_may_have_the_name_of_a_function_that_the_rule_calls() {
    let source = "
def start(): return 0
def moves(i, runs): return [i + 1] if i < max(map(len, runs.split('0'))) else []
def read(input): return case(runs=input.word('s', 1, 99, '01'))
def claim(runs): return max(map(len, runs.split('0'))) % 2 == 1";
    assert_finds(source, 2.0, "runs(runs");
}

#[test]
fn misere_nim_is_told_by_its_cases_and_not_by_a_quotient() {
    let game = "
PLAY = 'misere'
def start(a): return tuple(sorted(a))
def moves(a): return [start(a[:i] + (k,) + a[i + 1:]) for i in range(len(a)) for k in range(a[i])]
def claim(a):
    total = 0
    for x in a: total ^= x
    return (total == 0) == (max(a) == 1)";
    assert_finds(&format!("{game}{LIST}"), 4.0, "max(a) = 1");
}
