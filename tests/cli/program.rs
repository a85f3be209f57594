//! `boyi program`: which way it takes, and what it says where it writes nothing.

use crate::folder::Folder;

const STICKS: &str = "
def moves(n): return [n - take for take in (1, 2, 3) if take <= n]
def read(input): return case(input.int('n', 1, MOST))
";

fn sticks(most: &str, more: &str) -> Folder {
    Folder::with(&(STICKS.replace("MOST", most) + more))
}

/// The rules of a problem of the benchmark.
fn problem(id: &str) -> Folder {
    let path = format!("{}/benches/problems/tuned/{id}.py", env!("CARGO_MANIFEST_DIR"));
    Folder::with(&std::fs::read_to_string(path).unwrap())
}

#[test]
fn it_takes_the_first_way_that_fits() {
    let claim = "def claim(n): return n % 4 != 0";
    for (most, more, way, words) in [
        ("1000", claim, "claim", "own `claim`"),
        ("1000", "", "search", "An exact search"),
        ("10**18", "", "guess", "A guess, not a proof"),
    ] {
        let folder = sticks(most, more);
        let written = folder.boyi("program g.py a.cpp a.py --json --time 1").json();
        assert_eq!(written["by"], way);
        assert!(written["checked"].as_u64().unwrap() > 20, "{written}");
        for source in ["a.cpp", "a.py"].map(|it| folder.read(it)) {
            assert!(source.lines().next().unwrap().contains(words), "{source}");
        }
    }
}

#[test]
fn a_small_search_is_short() {
    let folder = Folder::with(
        "SQUARES = []
for root in range(1, 9): SQUARES.append(root * root)
def moves(n): return [n - take for take in SQUARES if take <= n]
def start(a, b): return split(a, b)
CASES = until('0 0', 100)
def read(input): return case(input.int('a', 1, 1000), input.int('b', 1, 1000))",
    );
    folder.boyi("program g.py a.cpp").printed();
    let source = folder.read("a.cpp");
    assert!(source.lines().count() < 50 && source.contains("grundy(a) ^ grundy(b)"), "{source}");
}

#[test]
fn a_search_that_is_too_slow_is_written_only_if_it_is_asked_for() {
    let folder = Folder::with(
        "def moves(n): return [n - t for t in range(1, min(n, 9) + 1) if (n * 7 + t) ** 2 % 1000003 % 3]
def read(input): return case(input.int('n', 0, 10**12))",
    );
    let ran = folder.boyi("program g.py a.cpp --json --time 0.2");
    assert!(
        ran.code == 3 && ran.out.contains("--by search") && folder.list("") == ["g.py"],
        "{}",
        ran.out
    );
    let ran = folder.boyi("program g.py a.cpp --by search");
    assert!(ran.code == 0 && ran.err.contains("quick for values up to about"), "{}", ran.err);
    assert!(folder.read("a.cpp").contains("too slow"));
}

#[test]
fn a_wrong_claim_gets_its_smallest_counterexample_and_no_program() {
    let folder = sticks("1000", "def SOLUTION(n): return 'first' if n % 4 or n > 30 else 'second'");
    let ran = folder.boyi("program g.py a.cpp --json --time 1");
    assert!(ran.code == 1 && ran.out.contains(r#""counterexample":"32\n""#), "{}", ran.out);
    assert_eq!(folder.list(""), ["g.py"]);
}

#[test]
fn nothing_is_written_against_a_sample_or_over_a_file() {
    let folder = sticks("1000", "");
    folder.write("s.in", "8\r\n");
    folder.write("s.out", "first\n");
    let ran = folder.boyi("program g.py a.cpp --sample s.in");
    assert!(ran.code == 1 && ran.out.contains("disagree with s.out"), "{}", ran.out);
    folder.write("s.out", "second\n");
    folder.boyi("program g.py a.cpp --sample s.in").printed();
    folder.write("a.cpp", "mine");
    folder.boyi("program g.py a.cpp").refused(2, "--force");
    folder.boyi("program g.py g.py --force").refused(2, "is the rules file");
    assert_eq!(folder.read("a.cpp"), "mine");
    Folder::with("def moves(n): return []").boyi("program g.py a.cpp").refused(2, "def read");
}

#[test]
fn small_inputs_do_not_stand_in_for_large_ones_that_could_not_be_made() {
    let folder = Folder::with(
        "PLAY = 'score'
def moves(left): return [gain(left[i], left[:i] + left[i + 1:]) for i in range(len(left))]
def read(input):
    n = input.int('n', 2, 2000)
    a = input.ints('a', n, 1, 10**9)
    assert n < 7 or sum(a) % 1000003 == 77777
    return case(tuple(a))",
    );
    let ran = folder.boyi("program g.py a.cpp --by search");
    assert!(ran.code == 0 && folder.read("a.cpp").contains("not known to be quick"), "{ran:?}");
}

#[test]
fn a_read_that_wants_one_zero_does_not_hide_the_hard_inputs() {
    let folder = problem("p1288");
    let ran = folder.boyi("program g.py a.cpp --by search");
    assert!(ran.code == 0 && folder.read("a.cpp").contains("too slow"), "{ran:?}");
}

#[test]
fn a_file_is_no_longer_than_a_judge_could_read() {
    let folder = problem("hdu3032");
    let ran = folder.boyi("program g.py a.cpp");
    assert!(ran.code == 0 && !folder.read("a.cpp").contains("too slow"), "{ran:?}");
}

#[test]
fn a_bound_on_the_product_of_two_counts_bounds_the_work() {
    let source = |most: &str| {
        let folder = Folder::with(&format!(
            "CASES = counted(1, 50)
def read(input):
    r = input.int('r', 1, 50000)
    return case(input.matrix('a', r, input.int('c', 1, 50000 // r), 0, 10**9))
def answer(game, a):
    return sum([x for i, row in enumerate(a) for j, x in enumerate(row) for _ in range({most}) if (i + j) % 2])"
        ));
        folder.boyi("program g.py a.cpp --by search").printed();
        folder.read("a.cpp")
    };
    assert!(!source("2").contains("too slow"));
    assert!(source("len(a) * len(row) * 9").contains("too slow"));
}

#[test]
fn moves_may_loop_over_a_generator() {
    let folder = Folder::with(
        "def takes(n):
    for take in (1, 3, 4):
        if '.#....'[take] == '.' and take <= n: yield take
def moves(n):
    for take in takes(n): yield n - take
def read(input): return case(input.int('n', 1, 1000))",
    );
    let ran = folder.boyi("program g.py a.cpp --by search");
    assert!(ran.code == 0 && folder.read("a.cpp").contains("takes("), "{ran:?}");
}

#[test]
fn a_score_that_is_too_large_is_a_limit_of_search() {
    let folder = Folder::with(
        "PLAY = 'score'
def moves(n): return [gain(26**n, n - 1)] if n else []
def read(input): return case(input.int('n', 1, 1000))",
    );
    assert_eq!([3, 99].map(|n| folder.piped("solve g.py", n.to_string()).code), [0, 3]);
}

#[test]
fn a_value_that_is_folded_up_a_tree_needs_no_long_integers() {
    let folder = problem("hdu3094");
    let ran = folder.boyi("program g.py a.cpp");
    assert!(ran.code == 0 && folder.read("a.cpp").contains("using ll = long long"), "{ran:?}");
}

#[test]
fn checks_in_read_do_not_make_the_limits_seem_small() {
    let ran = problem("agc016f").boyi("program g.py a.cpp --by search");
    assert!(ran.code == 0 && ran.err.contains("of the 105 allowed"), "{ran:?}");
    let ran = problem("p9169").boyi("program g.py a.cpp --by search");
    assert!(ran.code == 0 && ran.err.contains("too slow"), "{ran:?}");
}

#[test]
fn a_case_of_a_rule_that_small_inputs_seldom_meet_is_not_guessed_wrongly() {
    let folder = problem("cf1404b");
    let guess = folder.boyi("guess g.py --claim-only").out;
    folder.write("g.py", folder.read("g.py") + &guess);
    let path = |n: u32| String::from_iter((1..n).map(|v| format!("{v} {}\n", v + 1)));
    let input = format!("2\n9 1 9 3 4\n{0}9 1 9 2 5\n{0}", path(9));
    let solve = if guess.is_empty() { "solve g.py" } else { "solve g.py --by-claim" };
    assert_eq!(folder.piped(solve, input).out, "Alice\nBob\n", "{guess}");
}

#[test]
fn a_deep_search_is_tested_alike_on_a_small_stack() {
    let folder = Folder::with(
        "def moves(n): return [str(int(n) - t) for t in (1, 4) if t <= int(n)]
def start(n): return str(n)
def read(input): return case(input.int('n', 900, 3000))",
    );
    let ran = folder.boyi("program g.py a.py --no-compile --json");
    assert!(ran.json()["by"] == "search" && ran.json()["checked"].as_u64() > Some(20), "{ran:?}");
}
