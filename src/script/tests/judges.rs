//! Judge formats, from input to output.

use std::ops::RangeInclusive;

use super::game;
use crate::{
    ErrorKind, Result,
    engine::Limits,
    format::{Arrangement, Choices, Dealer, Decimals, Edges, Fields, Weights},
    input::Input,
    play::{Game, Options},
    script::{Example, RulesFile},
};

/// In inputs and outputs here, ` / ` is a line break.
fn solve_with(game: &Game, input: &str, options: &Options) -> Result<String> {
    let mut out = Vec::new();
    game.solve(&mut Input::from_text(input.replace(" / ", "\n")), options, &mut out)?;
    Ok(String::from_utf8(out).unwrap().strip_suffix('\n').unwrap_or("no line").replace('\n', " / "))
}

fn solve(game: &Game, input: &str) -> String {
    solve_with(game, input, &Options::default()).unwrap_or_else(|error| error.to_string())
}

#[test]
fn the_examples_answer_their_statements_samples() {
    let by_claim = Options { by_claim: true, ..Options::default() };
    for (name, input, output) in [
        ("stick-game", "10 3 / 1 3 4", "WLWWWWLWLW"),
        ("grundys-game", "3 / 6 / 7 / 8", "first / second / first"),
        ("grundys-game", "3 / 1222 / 1223 / 5000", "second / first / first"),
        ("deleting-divisors", "4 / 1 / 4 / 12 / 69", "Bob / Alice / Alice / Bob"),
        ("multiplication", "162 / 17 / 34012226", "Stan wins. / Ollie wins. / Stan wins."),
        ("nim", "3 / 4 / 5 7 2 5 / 2 / 4 1 / 3 / 3 5 6", "first / first / second"),
        ("misere-nim", "2 / 3 / 3 5 1 / 1 / 1", "John / Brother"),
        ("wythoff", "2 1 / 8 4 / 4 7", "0 / 1 / 0"),
        ("fibonacci-nim", "2 / 13 / 100 / 0", "Second win / Second win / First win"),
        ("game-on-tree", "5 / 1 2 / 2 3 / 2 4 / 4 5", "Alice"),
        ("game-on-tree", "5 / 1 2 / 2 3 / 1 4 / 4 5", "Bob"),
        ("game-on-tree", "5 / 5 4 / 3 2 / 4 1 / 2 1", "Bob"),
        ("removal-game", "4 / 4 5 1 3", "8"),
        ("removal-game", "3 / -1000000000 -7 -1000000000", "-2000000000"),
        ("berzerk", "5 / 2 3 2 / 3 1 2 3", "Lose Win Win Loop / Loop Win Win Win"),
        ("bag-of-mice", "1 3", "0.500000000"),
        ("bag-of-mice", "5 5", "0.658730159"),
        ("the-race", "100", "0.836485556"),
    ] {
        let game = game(name);
        assert_eq!(solve(&game, input), output, "{name}");
        if Example::named(name).unwrap().text().contains("def claim") {
            assert_eq!(solve_with(&game, input, &by_claim).unwrap(), output, "{name}'s claim");
        }
    }
    let large =
        solve_with(&game("wythoff"), "165580140 267914295 / 165580141 267914296", &by_claim);
    assert_eq!(large.unwrap(), "0 / 1");
    assert_eq!(solve(&game(Example::starter().text()), "7"), "second");
}

#[test]
fn stick_game_agrees_with_the_plain_table() {
    let amounts: Vec<usize> = (1..=100).map(|k| k * k % 1009 + 1).collect();
    let mut wins = vec![false];
    for n in 1..=20_000 {
        wins.push(amounts.iter().any(|&take| take <= n && !wins[n - take]));
    }
    let expected: String = wins[1..].iter().map(|&wins| if wins { 'W' } else { 'L' }).collect();
    assert_eq!(solve(&game("stick-game"), &format!("20000 100 / {amounts:?}")), expected);
}

#[test]
fn many_questions_of_several_kinds_agree_with_the_plain_table() {
    let rules = "
def moves(pos):
    a, b = pos
    return [(a - x, b - y) for x, y in [(1, 0), (0, 2), (3, 1)] if x <= a and y <= b]
def start(a, b): return (a, b)
def read(input): return case(input.int('n', 1, 999), 0)
def answer(game, n, _):
    cells = [(a, b) for a in range(n) for b in range(n)]
    wins = sum((a + 2 * b) * game.wins(a, b) for a, b in cells)
    return [wins, sum((3 * a + b) * game.grundy(a, b) for a, b in cells)]";
    let (n, mut wins, mut total) = (300, 0, 0);
    let mut values = vec![vec![0; n]; n];
    for (a, b) in (0..n).flat_map(|a| (0..n).map(move |b| (a, b))) {
        let takes = [(1, 0), (0, 2), (3, 1)].into_iter().filter(|&(x, y)| x <= a && y <= b);
        let options: Vec<usize> = takes.map(|(x, y)| values[a - x][b - y]).collect();
        let value = (0..).find(|it| !options.contains(it)).unwrap();
        values[a][b] = value;
        wins += (a + 2 * b) * usize::from(value > 0);
        total += (3 * a + b) * value;
    }
    assert_eq!(solve(&game(rules), "300"), format!("{wins} {total}"));
}

#[test]
fn berzerk_agrees_with_a_fixed_point_on_all_small_rings() {
    let (berzerk, mut games) = (game("berzerk"), 0);
    for n in 2..=6_usize {
        let sets = || {
            (1..1 << (n - 1)).map(|set| (1..n).filter(|step| set >> (step - 1) & 1 == 1).collect())
        };
        for steps in
            sets().flat_map(|first: Vec<_>| sets().map(move |second| [first.clone(), second]))
        {
            let mut words = [vec!["Loop"; n], vec!["Loop"; n]];
            (words[0][0], words[1][0]) = ("Lose", "Lose");
            for _ in 0..2 * n {
                for (turn, cell) in
                    [0, 1].into_iter().flat_map(|turn| (1..n).map(move |cell| (turn, cell)))
                {
                    let next: Vec<_> =
                        steps[turn].iter().map(|step| words[1 - turn][(cell + step) % n]).collect();
                    if next.contains(&"Lose") {
                        words[turn][cell] = "Win";
                    } else if !next.contains(&"Loop") {
                        words[turn][cell] = "Lose";
                    }
                }
            }
            let [first, second] = steps.map(|steps| format!("{} {steps:?}", steps.len()));
            let expected = words.map(|row| row[1..].join(" ")).join(" / ");
            assert_eq!(solve(&berzerk, &format!("{n} / {first} / {second}")), expected);
            games += 1;
        }
    }
    assert_eq!(games, 1245);
}

const WORDS: &str = r#"
CASES = until("0 0", 50)
def moves(text): return [text[:at] for at in range(len(text)) if text[at] == "a"]
def read(input):
    n = input.int("n", 0, 9, total = 20)
    numbers = input.ints("x", 2, -5, 5, sorted = True)
    input.newline()
    return case(input.word("s", 1, 4, "ab"), numbers = numbers)
def answer(game, text, numbers):
    return ["Case #%d:" % game.case, game.grundy(), game.outcome("b"), numbers[0], game.fraction()[0]]
"#;

#[test]
fn a_terminator_may_start_like_a_case() {
    let output = solve(&game(WORDS), "Sample Input / 0 -1 0 / aba / 1 0 0 / b / 0 0");
    assert_eq!(output, "Case #1: 2 loss -1 1 / Case #2: 0 loss 0 0");
    assert_eq!(solve(&game(WORDS), "0 0"), "no line");
}

#[test]
fn bad_input_is_refused_at_its_place() {
    for (rules, input, part) in [
        ("stick-game", "", "is empty"),
        ("stick-game", "10 3 / 1 3", "too few numbers: expected 5 in all, found 4"),
        ("stick-game", "10 3 / 1 3 4 5", "line 2, column 7: too many numbers"),
        (
            "stick-game",
            "10 3 / 1 -3 4",
            "line 2, column 3: expected p (a whole number from 1 to 10)",
        ),
        ("stick-game", "10 3 / 1 3 1", "line 2, column 5: p must be distinct"),
        ("wythoff", "", "is empty"),
        ("wythoff", "1 2 / 3", "too few numbers"),
        ("fibonacci-nim", "5 / 6", "the last line, `0`"),
        ("fibonacci-nim", "5 / 0 / 6", "line 3, column 1: too many"),
        ("game-on-tree", "4 / 1 2 / 2 1 / 3 4", "line 3, column 3: the edges are no tree"),
        ("game-on-tree", "3 / 1 2 / 2 4", "a vertex (a whole number from 1 to 3)"),
        ("nim", "200000 / 2 / 1 1", "whose total in a file is at most 200000"),
        (WORDS, "1 2 1 / a / 0 0", "line 1, column 5: x must be sorted"),
        (
            WORDS,
            "1 1 2 / ac / 0 0",
            "line 2, column 1: expected s (a word of `ab`, which has no `c`)",
        ),
        (WORDS, "1 1 2 / aaaaa / 0 0", "1 to 4 characters, not 5"),
        (WORDS, "9 1 2 a 9 1 2 a / 3 1 2 a 0 0", "line 2, column 1: expected n, whose total"),
    ] {
        let error = solve_with(&game(rules), input, &Options::default()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Invalid, "{error}");
        assert!(error.to_string().starts_with("<input>: line "), "{error}");
        assert!(error.to_string().contains(part), "{error}");
    }
}

#[test]
fn each_mistake_in_a_format_is_named() {
    let read = "def read(input): return case(input.int('n', 0, 9))\n";
    for (text, part) in [
        (String::new(), "no `def read(input):`"),
        ("def read(input): return input.int('n', 0, 9)".into(), "must return case("),
        ("def read(input): return case(1)".into(), "at least one field"),
        ("def read(input): return case(input.int('n', 9, 0))".into(), "from 9 to 0"),
        ("def read(input): return case(0, k = input.int('k', 0, 9))".into(), "gives `k`"),
        ("def read(input): return case({input.int('x', 0, 9)})".into(), "write frozenset"),
        ("def read(input): input.ints('x', 3, 0, 1, distinct = True)".into(), "3 distinct"),
        ("def read(input): input.word('s', 1, 3, '[]')".into(), "between words"),
        (format!("{read}CASES = 3"), "CASES is counted("),
        (format!("{read}cases = until_end(5)"), "write CASES"),
        (format!("{read}def answer(game, n): return game.wins()"), "and not False"),
        (format!("{read}def answer(game, n): game.wins()"), "and not None"),
        (format!("{read}def answer(game, n): return game.margin()"), "has no score"),
    ] {
        let rules = RulesFile::parse(
            "game.py",
            &format!("def moves(n): return []\n{text}"),
            Limits::default(),
        );
        let error = rules
            .and_then(|rules| solve_with(&rules.game(), "3", &Options::default()))
            .unwrap_err();
        assert!(error.kind() == ErrorKind::Invalid && error.message().contains(part), "{error}");
    }
}

#[test]
fn cases_share_a_search_only_under_the_same_rules_and_each_has_the_whole_limit() {
    let rules = game(
        "CASES = until_end(9)\n\
         def moves(n, most): return [n - k for k in range(1, most + 1) if k <= n % 1000]\n\
         def read(input): return case(input.int('n', 0, 9999), most = input.int('k', 1, 9))",
    );
    assert_eq!(solve(&rules, "6 2 / 6 3 / 6 2"), "second / first / second");
    let options = Options { limits: Limits::default().with_positions(150), ..Options::default() };
    assert_eq!(
        solve_with(&rules, "100 1 / 1101 1 / 2100 1", &options).unwrap(),
        "second / first / second"
    );
    let error = solve_with(&rules, "100 1 / 200 1", &options).unwrap_err();
    assert!(error.kind() == ErrorKind::Limit && error.message().ends_with("in case 2"), "{error}");
}

/// Writes out what a dealer makes up, in the layout that the format asks for.
struct Printer<'a>(Dealer<'a>, String);

impl Printer<'_> {
    fn print<T: ToString>(&mut self, token: T) -> T {
        let gap = if self.1.is_empty() || self.1.ends_with('\n') { "" } else { " " };
        self.1 += &format!("{gap}{}", token.to_string());
        token
    }
}

impl Fields for Printer<'_> {
    fn int(&mut self, name: &str, range: RangeInclusive<i64>) -> Result<i64> {
        self.0.int(name, range).map(|value| self.print(value))
    }

    fn ints(
        &mut self,
        name: &str,
        count: usize,
        range: RangeInclusive<i64>,
        how: Arrangement,
    ) -> Result<Vec<i64>> {
        Ok(self
            .0
            .ints(name, count, range, how)?
            .into_iter()
            .map(|value| self.print(value))
            .collect())
    }

    fn word(
        &mut self,
        name: &str,
        lengths: RangeInclusive<usize>,
        alphabet: &[char],
    ) -> Result<String> {
        self.0.word(name, lengths, alphabet).map(|word| self.print(word))
    }

    fn rest_of_line(
        &mut self,
        name: &str,
        counts: RangeInclusive<usize>,
        range: RangeInclusive<i64>,
        how: Arrangement,
    ) -> Result<Vec<i64>> {
        self.ints(name, *counts.start(), range, how)
    }

    fn choice(&mut self, name: &str, words: &[&str]) -> Result<usize> {
        self.0.choice(name, words).inspect(|&place| _ = self.print(words[place]))
    }

    fn float(&mut self, name: &str, allowed: &Decimals) -> Result<f64> {
        self.0.float(name, allowed).map(|value| self.print(value))
    }

    fn tree(&mut self, vertices: u32, _: Weights) -> Result<Edges> {
        let edges = self.0.tree(vertices, None)?;
        self.1.extend(edges.ends.iter().map(|(one, other)| format!("{one} {other}\n")));
        Ok(edges)
    }

    fn newline(&mut self) -> Result<()> {
        self.1.push('\n');
        Ok(())
    }

    fn has_case(&mut self, done: u32, most: u32, terminator: &[String]) -> Result<bool> {
        let has_case = self.0.has_case(done, most, terminator)?;
        if !has_case && !terminator.is_empty() {
            self.1 += &format!("{}\n", terminator.join(" "));
        }
        Ok(has_case)
    }

    fn finish(&mut self) -> Result<()> {
        Ok(())
    }
}

#[test]
fn one_format_both_writes_and_reads_an_input() {
    for example in Example::all().iter().filter(|it| it.text().contains("def read(")) {
        let rules = RulesFile::parse(example.name(), example.text(), Limits::default()).unwrap();
        for seed in 0..10 {
            let choices = &mut Choices::seeded(seed);
            let mut printer = Printer(Dealer { choices, size: 5 }, String::new());
            let cases = rules.0.read_cases(&mut printer, Limits::default()).unwrap();
            let text = printer.1;
            assert!(text.ends_with('\n') && !text.contains("\n\n"), "{text:?}");
            let output = solve_with(&rules.game(), &text, &Options::default()).unwrap();
            let lines = if matches!(example.name(), "berzerk" | "chomp") && output != "NO" {
                2
            } else {
                cases.len()
            };
            assert_eq!(output.split(" / ").count(), lines, "{} on {text:?}", example.name());
        }
    }
}

#[test]
fn a_solution_answers_in_place_of_search_and_is_checked_against_it() {
    let rules = "def moves(n, most): return range(max(n - most, 0), n)
def read(input): return case(input.int('n', 0, 10**18), most=input.int('k', 1, 9))
def answer(game, n): return ['Bob', 'Alice'][game.wins()], n / 3\n";
    let by_claim = Options { by_claim: true, ..Options::default() };
    let with = |modulus| {
        game(&format!(
            "{rules}SOLUTION = lambda n, most: ('Alice' if n % ({modulus}) else 'Bob', n * (1 / 3))"
        ))
    };
    let (right, wrong) = (with("most + 1"), with("most"));
    assert_eq!(
        solve_with(&right, "3000000000000 2", &by_claim).unwrap(),
        "Bob 1000000000000.000000000"
    );
    let fault = |game: &Game| game.0.examiner(&Options::default()).claim_fault("4 2").unwrap();
    assert_eq!(fault(&right), None);
    assert!(fault(&wrong).unwrap().contains("it gives `Bob"));
}

#[test]
fn a_file_with_no_moves_is_its_own_brute_force() {
    let read = "def read(input): return case(n=input.int('n', 1, 99))\n";
    let counting = game(&format!("{read}def answer(game, n): return sum(range(n))"));
    assert_eq!(solve(&counting, "5"), "10");
    assert!(counting.0.examiner(&Options::default()).standing("5").is_ok());
    for rest in ["", "def answer(game, n): return game.wins(n)"] {
        assert!(solve(&game(&format!("{read}{rest}")), "5").contains("there is no `def moves"));
    }
}

#[test]
fn a_case_needs_no_position_and_may_hold_a_range() {
    let counting = game(
        "def start(n): return n\ndef moves(n): return range(max(n - 2, 0), n)
def read(input): return case(heaps=range(input.int('n', 1, 99)))
def answer(game, heaps): return sum(game.wins(n) for n in heaps)",
    );
    assert_eq!(solve(&counting, "9"), "6");
    assert!(counting.0.examiner(&Options::default()).standing("9").is_ok());
}

#[test]
fn the_winner_hurries_and_the_loser_delays() {
    for (rules, lengths) in [
        ("def moves(n): return range(max(n - 2, 0), n)", "0 1 1 2 3 3"),
        ("def moves(n): return range(max(n - 2, 0), n)\nENDING = lambda n: WIN", "0 1 2 2 3 4"),
        ("def moves(n): return [n - 1] if n else [WIN]", "1 2 3 4 5 6"),
        ("def moves(n): return [again(n - 1)] if n else []", "0 1 2 3 4 5"),
        ("def moves(n): return range(n)\ndef start(n): return split(n, n)", "0 2 4 6 8 10"),
        ("def moves(n): return [split(n - 1, n - 1)] if n else []", "0 1 3 7 15 31"),
        (
            "def moves(n): return [n] if n > 2 else [n, n - 1] if n else []",
            "0 1 None None None None",
        ),
    ] {
        let format = "def read(input): return case(n=input.int('n', 0, 9))
def answer(game, n): return [str(game.length(it)) for it in range(n)]";
        assert_eq!(solve(&game(&format!("{rules}\n{format}")), "6"), lengths, "{rules}");
    }
}

#[test]
fn a_chance_has_a_residue() {
    let rules = "def moves(n): return [chance([(2, WIN), (n, LOSS)])]
def read(input): return case(input.int('n', 1, 9))
def answer(game, n): return game.modulo(7), game.modulo(998244353, 2)";
    assert_eq!(solve(&game(rules), "1"), "3 499122177");
    assert!(solve(&game(rules), "5").contains("the denominator 7 has no inverse modulo 7"));
}
