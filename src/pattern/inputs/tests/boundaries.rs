//! Games that change far from the smallest inputs, and findings that only seem to hold.

use super::*;

const INTEGER: &str = "\ndef read(input): return case(input.int('n', 1, 10**9))\n";
const PAIR: &str =
    "\ndef read(input): return case(input.int('a', 1, 10**9), input.int('b', 1, 10**9))\n";

fn verdict(source: &str) -> Verdict {
    check_claim(&rules(source), None, Duration::from_secs(1), Limits::default()).unwrap()
}

#[test]
fn a_claim_that_holds_only_up_to_a_constant_is_refuted() {
    let one_by_one = "def start(a): return tuple(a)\ndef claim(a): return len(a) % 2 == 1\ndef moves(a): return [a[1:]] * len(a[:1])";
    let two_heaps = "def claim(a, b): return (a + b) % 2 == 1\ndef moves(p):\n    a, b = p
    return [(a - 1, b)] * (a > 0) + [(a, b - 1)] * (b > 0)";
    let games = [
        format!(
            "CAP = 3 * 100\ndef moves(n): return list(range(n))[-CAP:]\ndef claim(n): return True{INTEGER}"
        ),
        format!(
            "def moves(n): return [n - 1] * (0 < n != 7777)\ndef claim(n): return n % 2 == 1{INTEGER}"
        ),
        format!(
            "def moves(n): return range(n - min(n, 1 + (n >> 11)), n)\ndef claim(n): return n % 2 == 1{INTEGER}"
        ),
        format!("{two_heaps} + [(a - 2, b)] * (a - b > 400){PAIR}"),
        format!("{two_heaps} + [(0, 0)] * (a * a * b > 10**7){PAIR}"),
        format!("{one_by_one} + [a[k:] for k in (3, 120) if k <= len(a)]{LIST}"),
        format!("{one_by_one} + [()] * (sum(a) == 54321){LIST}"),
        // The period is 101, and this one of 100 first differs from it at 200.
        format!(
            "{one_by_one} + [a[100:]] * (len(a) >= 100)
def claim(a): return (len(a) // 100 + len(a)) % 2 == 1{LIST}"
        ),
        format!("{one_by_one} + [()] * (len(a) == 2 and a[1] - a[0] == 999){LIST}"),
    ];
    for game in games {
        let Verdict::Wrong { input, claimed, searched } = verdict(&game) else { panic!("{game}") };
        let answers = [Inquiry::by_claim, Inquiry::new]
            .map(|new| new(&rules(&game), Limits::default()).answer(&input, 1 << 30).unwrap());
        assert!(answers == [claimed, searched] && answers[0] != answers[1], "{game}");
    }
}

#[test]
fn the_rule_past_a_constant_is_found() {
    let game = "
def moves(x): return range(max(0, x - 200), x)
def start(a): return split(*a)
def claim(a):
    total = 0
    for x in a: total ^= x % 201
    return total != 0";
    assert_finds(&format!("{game}{LIST}"), 2.0, "x mod 201");
}

#[test]
fn a_branch_that_search_cannot_reach_withholds_the_guess_and_is_named() {
    let game = "def moves(n):\n    most = 1\n    if n * n > 10**15:\n        most = 2\n    return range(max(n - most, 0), n)";
    let found = findings(&format!("{game}{INTEGER}"), 1.0);
    assert!(
        found.guesses().is_empty() && found.why_none().unwrap().contains("line 3"),
        "{found:#?}"
    );
    let own = verdict(&format!("{game}\ndef claim(n): return n % 2 == 1{INTEGER}"));
    assert!(matches!(own, Verdict::Agrees { unreached: Some(_), .. }), "{own:?}");
}

#[test]
fn a_right_claim_agrees_and_its_coverage_is_true() {
    let game = "def start(a): return tuple(a)\ndef moves(a): return [a[1:]] * len(a[:1])\ndef claim(a): return len(a) % 2 == 1";
    let Verdict::Agrees { inputs, coverage, unreached: None } = verdict(&format!("{game}{LIST}"))
    else {
        panic!()
    };
    assert!(inputs > 1000 && coverage.contains("all with counts up to"), "{coverage}");
    // Only one numbering of each tree is made.
    let tree = "def moves(n): return []\ndef claim(n, edges): return False
def read(input):\n    n = input.int('n', 1, 99)\n    return case(n, edges=input.tree(n))";
    let Verdict::Agrees { coverage, .. } = verdict(tree) else { panic!() };
    assert!(coverage.contains("a sample") && !coverage.contains("counts up to 3"), "{coverage}");
}

#[test]
fn a_solution_may_give_any_answer_that_the_checker_takes() {
    let game = "
def moves(n, k): return range(max(0, n - k), n)
def read(input): return case(1, k=input.int('k', 1, 40))
def answer(game, n): return next(n for n in range(1, 99) if not game.wins(n))
CHECKER = lambda game, output, n: not game.wins(output.int('n', 1, 999))\n";
    let right = verdict(&format!("{game}SOLUTION = lambda n, k: 2 * k + 2"));
    assert!(matches!(right, Verdict::Agrees { inputs: 40, .. }), "{right:?}");
    let wrong = verdict(&format!("{game}SOLUTION = lambda n, k: 12"));
    assert!(matches!(&wrong, Verdict::Wrong { input, .. } if input == "4\n"), "{wrong:?}");
}

#[test]
fn a_rule_must_hold_at_all_the_positions_that_the_answer_asks_about() {
    // The case's own position has k = 0 and is always lost, and `start` could not take the case.
    let game = "
def start(pair): return pair
def moves(p): return [(p[0] - p[1], p[1])] * (0 < p[1] <= p[0])
def read(input): return case(input.int('n', 1, 50), 0)
def answer(game, n, k): return sum(game.wins((n, k)) for k in range(n + 1))";
    let found = findings(game, 2.0);
    for checked in found.guesses() {
        let mut guessed = Inquiry::by_claim(&checked.rules, Limits::default());
        for n in 1..=50 {
            let wins = (1..=n).filter(|k| n / k % 2 == 1).count();
            assert_eq!(guessed.answer(&n.to_string(), 1 << 20), Ok(wins.to_string()));
        }
    }
    assert!(!found.guesses().is_empty(), "{found:#?}");
}

#[test]
fn what_decides_the_printed_answer_is_not_said_not_to_matter() {
    let game = "
PLAY = 'score'
def moves(a): return [gain(x, a[:i] + a[i + 1:]) for i, x in enumerate(a)]
def start(a): return tuple(sorted(a))
def answer(game, a, k): return game.margin() * k
def read(input):
    n, k = input.int('n', 1, 99), input.int('k', 1, 99)
    return case(input.ints('a', n, 1, 99), k=k)";
    let said = findings(game, 2.0).structure().join(" ");
    assert!(said.contains("The order of a does not matter") && !said.contains(" k"), "{said}");
}

#[test]
fn the_order_within_one_part_is_not_told_as_that_of_the_input() {
    let game = "
def moves(p): return [(x, p[1]) for x in range(p[0])] + [(p[0], y) for y in range(p[1])] + [(0, 0)] * (p[0] == p[1] > 0)
def start(a): return split(*zip(a[::2], a[1::2]))
def read(input): return case(input.ints('a', input.int('n', 2, 98, step=2), 1, 999))";
    let said = findings(game, 1.0).structure().join(" ");
    assert!(said.contains("One part's Grundy values") && !said.contains("order"), "{said}");
}

#[test]
fn a_rule_has_the_users_names_and_letters_wherever_read_stands() {
    let game = "def moves(p): return [(p[0] - 1, p[1])] * (p[0] > 0)
def read(input): return case(input.int('x', 0, 999), input.int('y', 0, 999))";
    assert!(findings(game, 0.5).guesses()[0].guess().text().contains("when x is"));
    let parts = [
        r#"def moves(s): return [s[:i] + s[i + 1:] for i in range(len(s)) if s[i] in "\\e"]"#,
        r#"def read(input): return case(input.word("s", 1, 99, "\\abcde"))"#,
    ];
    for game in [parts.join("\n"), format!("{}\n{}", parts[1], parts[0])] {
        let found = findings(&game, 1.0);
        assert!(found.guesses()[0].guess().text().contains(r#"in "\e""#), "{found:#?}");
    }
}

#[test]
fn a_format_that_can_be_read_for_ever_is_no_error() {
    let game = "def moves(n): return range(n)
def read(input):
    count = 0
    while input.int('more', 0, 9): count += 1
    return case(count)";
    let found = findings(game, 0.5);
    assert!(!found.guesses().is_empty() || found.why_none().is_some(), "{found:#?}");
}

#[test]
fn a_few_numbers_that_nearly_decide_the_answer_are_not_said_to() {
    // The third greatest item matters too, where it is near the greatest.
    let game = "
def answer(game, a): return max(x + (5 * x * x + 3) % 7 for x in a) % 2
def read(input): return case(input.ints('a', input.int('n', 1, 99), 0, 999))";
    let said = findings(game, 1.5).structure().join(" ");
    assert!(said.contains("order") && !said.contains("Nothing matters but"), "{said}");
}

#[test]
fn a_case_that_the_answer_does_not_ask_about_is_not_searched() {
    // Only a word with no `?` is a position.
    let game = r#"
def moves(s): return [s[1:]] * int(s[:1] or "0")
def answer(game, s): return int(game.wins(s.replace("?", "1")))
def read(input): return case(input.word("s", 1, 99, "01?"))"#;
    assert!(!findings(game, 1.0).guesses().is_empty());
}

#[test]
fn a_finding_is_refuted_at_the_threshold_where_it_would_fail() {
    let game = "def answer(game, a, m): return int(sum(len(str(x)) - (x % 10 == 0) for x in a) > m)
def read(input):
    n, m = input.int('n', 1, 99), input.int('m', 0, 10**6)
    return case(input.ints('a', n, 1, 10**9), m)";
    let said = findings(game, 3.0).structure().join(" ");
    assert!(said.contains("The order of a") && !said.contains("only its"), "{said}");
}

#[test]
fn a_rule_is_withheld_where_only_the_least_values_are_solved() {
    let game = "
def moves(a):
    i = 0
    while i < 7 ** (sum(sorted(a)[-1:]) ** 3 // 7): i += 1
    return [a[1:]] * len(a[:1])
def read(input): return case(tuple(input.ints('a', input.int('n', 1, 99), 1, 200)))";
    let found = findings(game, 2.0);
    assert!(found.why_none().unwrap().contains("has a value above 3"), "{found:#?}");
}
