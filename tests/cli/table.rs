//! `boyi table`.

use std::fs;

use serde_json::{Value, json};

use crate::folder::Folder;

const STICKS: &str = "def moves(n): return [n - k for k in (1, 3, 4) if k <= n]";
/// Guesses end when the positions run out, so that a slow machine finds the same.
const PATIENT: &str = "--guess --guess-time 600 --json --max-positions";

impl Folder {
    #[track_caller]
    fn table(&self, words: &str) -> String {
        self.boyi(&format!("table g.py {words}")).printed()
    }

    #[track_caller]
    fn json(&self, words: &str) -> Value {
        serde_json::from_str(&self.table(words)).unwrap()
    }

    #[track_caller]
    fn refuses(&self, words: &str, code: i32, reason: &str) {
        self.boyi(&format!("table g.py {words}")).refused(code, reason);
    }

    fn append(&self, file: &str, text: &str) {
        let path = self.path(file);
        fs::write(&path, fs::read_to_string(&path).unwrap() + text).unwrap();
    }

    /// Checks the first guess's words, and that each guess's claim passes on `further`.
    #[track_caller]
    fn guesses(&self, table: &str, positions: u32, words: &str, further: &str) {
        let found = self.json(&format!("{table} {PATIENT} {positions}"));
        let text = found["guesses"][0]["text"].as_str();
        assert!(text.is_some_and(|text| text.contains(words)), "{text:?} {}", found["no_guess"]);
        for guess in found["guesses"].as_array().unwrap() {
            let width = |range: &Value| range[1].as_i64().unwrap() - range[0].as_i64().unwrap() + 1;
            let cells: i64 =
                guess["checked_ranges"].as_array().unwrap().iter().map(width).product();
            assert!(cells as usize >= 4 * found["rows"].as_array().unwrap().len());
            self.append("g.py", guess["claim"].as_str().unwrap());
            assert!(self.table(&format!("{further} --check")).starts_with("The claim holds"));
        }
    }
}

/// The lines after the title.
fn body(table: &str) -> Vec<&str> {
    table.lines().skip(1).collect()
}

#[test]
fn a_row_wraps_so_that_a_column_is_a_residue() {
    let table = Folder::with(STICKS).table("3..15 --width 7");
    let expected = [
        " n | +0 +1 +2 +3 +4 +5 +6",
        " 0 |           1  2  3  2",
        " 7 |  0  1  0  1  2  3  2",
        "14 |  0  1",
    ];
    assert_eq!(body(&table), expected);
}

#[test]
fn two_ranges_give_a_grid_and_three_a_list() {
    let nim = Folder::example("nim");
    assert_eq!(body(&nim.table("0..1 1..3")), ["a\\b | 1 2 3", "  0 | 1 2 3", "  1 | 0 3 2"]);
    let blocks = ["a\\c | 1 2", "  0 | L W", "  1 | W W", "", "a\\c | 3", "  0 | W", "  1 | W"];
    assert_eq!(body(&nim.table("0..1 1 1..3 --width 2 --outcomes")), blocks);
    assert_eq!(body(&nim.table("0..1 0..1 9..10"))[..2], ["0 0  9 |  9", "0 0 10 | 10"]);
}

#[test]
fn losses_are_listed_plainly_or_in_binary() {
    assert_eq!(Folder::example("wythoff").table("0..5 2..7 --losing"), "1 2\n3 5\n4 7\n5 3\n");
    assert_eq!(Folder::example("nim").table("3 5 0..7 --losing --binary"), "3=011 5=101 6=110\n");
    assert_eq!(body(&Folder::with(STICKS).table("3..4 --binary")), ["3=011 | 01", "4=100 | 10"]);
}

#[test]
fn csv_and_json_carry_each_kind_of_value() {
    let sticks = Folder::with(STICKS);
    assert_eq!(sticks.table("1..2 --csv"), "n,outcome,grundy,value\n1,win,1,\n2,loss,0,\n");
    let row = json!({"args": [2], "outcome": "loss", "grundy": 0, "value": null});
    assert_eq!(
        sticks.json("1..3 --losing --json"),
        json!({"names": ["n"], "rows": [row], "guesses": []})
    );

    let mice = Folder::example("bag-of-mice");
    assert_eq!(mice.table("1 3 --csv"), "white,black,outcome,grundy,value\n1,3,,,1/2\n");
    assert_eq!(mice.json("1 3 --json")["rows"][0]["value"], "1/2");
    let score = Folder::with("PLAY = 'score'\ndef moves(n): return [gain(-3, n - 1)] if n else []");
    let row = json!({"args": [1], "outcome": null, "grundy": null, "value": -3});
    assert_eq!(score.json("1 --json")["rows"][0], row);
    let endless = Folder::with("def moves(n): return [n]");
    assert_eq!(endless.table("--csv -- -1..0"), "n,outcome,grundy,value\n-1,draw,,\n0,draw,,\n");
}

#[test]
fn a_check_names_the_smallest_counterexample() {
    let folder = Folder::example("wythoff");
    folder.append("g.py", "def claim(a, b): return (a, b) not in [(0, 0), (1, 2), (0, 9)]");
    let ran = folder.boyi("table g.py 0..9 0..9 --check");
    assert_eq!(ran.code, 1);
    assert!(ran.out.contains("claim(2, 1) is True, but the player to move loses."), "{}", ran.out);
    let ran = folder.boyi("table g.py 0..9 0..9 --check --json");
    let check = &serde_json::from_str::<Value>(&ran.out).unwrap()["check"];
    assert_eq!((ran.code, &check["wrong"]), (1, &json!(6)));
    assert_eq!(check["counterexample"]["row"]["args"], json!([2, 1]));
    assert_eq!(folder.json("0..1 0..2 --check --json")["check"]["passed"], true);
}

#[test]
fn misuse_is_refused_with_its_reason() {
    let sticks = Folder::with(STICKS);
    sticks.refuses("9..1", 2, "write 1..9");
    sticks.refuses("1-9", 2, "expected LO..HI");

    sticks.refuses("1..9 --check", 2, "has no `claim`");
    sticks.refuses("1..10^12", 3, "--max-positions");
    sticks.refuses("1..2 1..2 1..2 --plot p.png", 2, "one or two ranges");
    Folder::example("fibonacci-nim").refuses("1..2 1..2", 2, "it takes 1, not 2");
    Folder::example("bag-of-mice").refuses("1 1 --losing", 2, "scores or chances");
    let misere = Folder::with(&format!("PLAY = 'misere'\n{STICKS}\ndef claim(n): return 1"));
    misere.refuses("1..9 --check", 2, "no Grundy value");
}

#[test]
fn a_plot_replaces_only_a_plot() {
    let nim = Folder::example("nim");
    let read = |name: &str| fs::read(nim.path(name)).unwrap();
    nim.table("0..9 --plot p.png");
    let scatter = read("p.png");
    nim.table("0..9 0..9 --plot p.png");
    assert!(scatter.starts_with(b"\x89PNG") && read("p.png") != scatter);
    fs::write(nim.path("mine.svg"), "mine").unwrap();
    nim.refuses("0..9 --plot mine.svg", 2, "--force");
    assert_eq!(read("mine.svg"), b"mine");
    nim.table("0..30 --width 7 --plot mine.svg --force");
    assert!(String::from_utf8(read("mine.svg")).unwrap().contains("n mod 7"));
}

#[test]
fn the_rules_of_nim_and_misere_nim_are_guessed() {
    let (table, further) = ("0..5 0..5 0..5", "0..17 0..17 0..17");
    Folder::example("nim").guesses(table, 216, "a xor b xor c = 0", further);
    Folder::example("misere-nim").guesses(table, 2000, "max(a, b, c) > 1", further);
}

#[test]
fn the_rules_of_wythoff_and_fibonacci_nim_are_guessed() {
    Folder::example("wythoff").guesses(
        "0..20 0..20",
        3000,
        "floor(phi * abs(a - b))",
        "0..70 0..70",
    );
    Folder::example("fibonacci-nim").guesses("2..30", 8000, "a Fibonacci number", "2..240");
}

#[test]
fn deleting_divisors_is_not_taken_for_periodic() {
    let rule = "(n is a power of 2 and trailing_zeros(n) is odd) or n is odd";
    Folder::example("deleting-divisors").guesses("1..100", 2500, rule, "1..9000");
}

#[test]
fn multiplication_is_not_taken_for_constant() {
    for table in ["2..400", "2..700"] {
        let rule = "from 9 * 18^i + 1 to 18 * 18^i";
        Folder::example("multiplication").guesses(table, 12_000, rule, "104900..105100");
    }
}

#[test]
fn grundys_game_gets_no_guess() {
    for (table, positions) in [("1..60", 260), ("1..100", 600)] {
        let rules = "def moves(n): return [split(a, n - a) for a in range(1, (n + 1) // 2)]";
        let found = Folder::with(rules).json(&format!("{table} {PATIENT} {positions}"));
        assert_eq!(found["guesses"], json!([]));
        assert!(found["no_guess"].as_str().unwrap().starts_with("none of the rules"));
    }
}

#[test]
fn recurrences_and_held_arguments_give_claims_that_run() {
    let third = Folder::with("def moves(n): return [n - k for k in range(1, n // 3 + 1)]");
    third.guesses("1..30", 800, "1, 2, 4, 7, 11", "1..1500");
    let bash =
        Folder::with("def moves(p): return [(p[0] - k, p[1]) for k in range(1, min(p) + 1)]");
    bash.guesses("0..30 4", 1000, "For b = 4,", "0..2000 4");
    bash.refuses("0..30 5 --check", 2, "only for b = 4");
}

#[test]
fn a_guess_that_cannot_be_tested_far_enough_is_not_offered() {
    let text = Folder::with(STICKS).table("0..99 --guess --max-positions 300");
    assert!(text.contains("No pattern found") && text.contains("--max-positions"), "{text}");
}

#[test]
fn a_recurrence_that_branches_is_guessed_and_its_claim_reaches_far() {
    let folder = Folder::with("def moves(n): return [n // 2, n // 3, n // 6] if n else []");
    let found = folder.json(&format!("0..60 {PATIENT} 20000"));
    let claim = found["guesses"].as_array().unwrap().last().unwrap()["claim"].as_str().unwrap();
    assert!(claim.contains("recall(n // 2)"), "{claim}");
    folder.append("g.py", claim);
    assert!(folder.table("1e18 --check --max-steps 100000").contains("holds"));
}

#[test]
fn a_slip_in_the_rules_or_their_name_is_pointed_out() {
    Folder::with("def moves(n): return [n - 1]").refuses(
        "0 --max-positions 999",
        3,
        "position -99",
    );
    Folder::with("def moves(n): return [gain(1, 0)]").refuses("1", 2, "g.py: line 1");
    let folder = Folder::with(STICKS);
    folder.refuses("0..9 --plot missing/p.png", 2, "no such folder");
    folder.boyi("table g 0..9").refused(2, "write g.py");
    folder.boyi("table sanguo 0..9").refused(2, "takes a rules file");
    folder.boyi("play wythoff").refused(2, "--like wythoff");
}

#[test]
fn only_cells_with_a_position_count_towards_the_limit() {
    let folder = Folder::with(
        "def moves(n): return range(n)\ndef start(a, b): return a if a == b else None",
    );
    folder.boyi("table g.py 0..50 0..50 --losing --max-positions 60").printed();
    folder.boyi("table g.py 0..50 0..50 --losing --max-positions 40").refused(3, "--max-positions");
    folder.boyi("table g.py 0..1e9 0..1e9").refused(3, "--max-memory");
}

#[test]
fn the_habits_of_other_languages_are_named() {
    for (rules, hint) in [
        ("def moves(n): return [0] if n > 0 && n < 3 else []", "write `and`"),
        ("def moves(n): return [0] if n > 0 || n < 3 else []", "write `or`"),
        ("def moves(n): return [] if !n else [0]", "write `not`"),
        ("#include <cstdio>\nint main() { return 0; }", "rules are written in Python"),
    ] {
        Folder::with(rules).boyi("table g.py 0..3").refused(2, hint);
    }
}

#[test]
fn one_call_may_take_all_the_steps_of_an_answer() {
    let folder = Folder::with("def moves(n):\n    for _ in range(10**5): pass\n    return []");
    folder.boyi("table g.py 0 --max-steps 110000").printed();
    let long = Folder::with("def moves(n): return [0] * sum(range(3 * 10**9))");
    for flag in ["", "--max-steps 1999999999"] {
        let most = if flag.is_empty() { "2000000000" } else { "1999999999" };
        long.boyi(&format!("table g.py 0 {flag}")).refused(3, &format!("more than {most} steps"));
    }
}
