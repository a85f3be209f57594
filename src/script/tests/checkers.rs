//! `CHECKER`, and the questions about moves.

use super::game;
use crate::{Result, input::Input, play::Options, script::Example};

const NIM: &str = "def moves(n): return range(n)
def start(heaps): return split(*heaps)
def read(input): return case(input.ints('a', input.int('n', 1, 4), 0, 9))
def claim(heaps):
    total = 0
    for heap in heaps:
        total ^= heap
    return total
";

fn solved(rules: &str, input: &str, by_claim: bool) -> Result<String> {
    let mut out = Vec::new();
    game(rules).solve(
        &mut Input::from_text(input),
        &Options { by_claim, ..Options::default() },
        &mut out,
    )?;
    Ok(String::from_utf8(out).unwrap().trim_end().replace('"', "'"))
}

#[test]
fn moves_come_with_their_names_and_results_from_search_and_from_a_claim() {
    let both = "def answer(game, *args): return str((game.winning_moves(), game.best_move()))\n";
    let take = "def moves(n): return {k: n - k if k < n else WIN for k in (1, 2, 4) if k <= n}
def claim(n): return n % 3 != 0
def read(input): return case(input.int('n', 0, 99))\n";
    let pair =
        "def moves(p): return [(p[0] - 1, p[1])] * (p[0] > 0) + [(p[0], p[1] - 1)] * (p[1] > 0)
def claim(a, b): return (a + b) % 2 == 1
def read(input): return case(input.int('a', 0, 9), input.int('b', 0, 9))\n";
    for (rules, input, expected) in [
        (take, "7", "([(1, 6), (4, 3)], "),
        (take, "2", "([(2, WIN)], (2, WIN))"),
        (take, "3", "([], (1, 2))"),
        (take, "0", "([], None)"),
        (pair, "0 1", "([('(0, 0)', (0, 0))], ('(0, 0)', (0, 0)))"),
        (NIM, "3 3 5 7", "([('1:2', 2), ('2:4', 4), ('3:6', 6)], ('1:2', 2))"),
    ] {
        for by_claim in [false, true] {
            let found = solved(&format!("{rules}{both}"), input, by_claim).unwrap();
            assert!(found.starts_with(expected), "{input}: {found}");
        }
    }
    let hidden = format!("{take}{both}def start(n): return 2 * n + 1");
    assert!(solved(&hidden, "3", true).unwrap_err().message().contains("`start` can be given"));
}

#[test]
fn a_checker_accepts_every_right_answer_and_names_what_is_wrong_with_any_other() {
    let mut chomp = game(Example::named("chomp").unwrap().text()).0.examiner(&Options::default());
    assert_eq!(chomp.answer("3 3\n").unwrap(), "YES\n2 2\n");
    for (output, why) in [
        (" YES\r\n2\t2\n\n", None),
        ("NO", Some("that is not who wins")),
        ("YES 1 2", Some("eating 1 2 does not win")),
        ("YES 2 2 2", Some("expected the end of the output, found `2`")),
        ("", Some("expected YES or NO, found the end of the output")),
        ("YES 2 4", Some("the column (a whole number from 1 to 3), found `4`")),
        ("YES 02 2", Some("found `02`")),
        ("YES +2 2", Some("found `+2`")),
        ("YES 99999999999999999999999 2", Some("expected the row")),
        ("YES \0\u{fffd} 2", Some("expected the row")),
    ] {
        let found = chomp.check("3 3\n", output).unwrap();
        assert!(
            found.is_some() == why.is_some()
                && found.as_deref().unwrap_or("").contains(why.unwrap_or("")),
            "{output}: {found:?}"
        );
    }
}

#[test]
fn an_output_that_breaks_the_checker_is_wrong_and_a_checker_that_is_broken_is_an_error() {
    let with_checker = |body: &str| {
        let rules = format!(
            "def moves(n): return range(n)\nCASES = counted(1, 9)\ndef read(input): return case(input.int('n', 0, 9))\n\
             def answer(game, n): return n\ndef CHECKER(game, output, n):\n    {body}"
        );
        game(&rules).0.examiner(&Options::default())
    };
    for (body, output, why) in [
        (
            "assert [0, 1, 2][int(output.word('x'))] == n",
            "1 7",
            "in case 2, the checker stops with IndexError",
        ),
        (
            "assert [0, 1, 2][int(output.word('x'))] == n",
            "x",
            "in case 1, the checker stops with ValueError",
        ),
        ("assert output.ints('x', 1, 0, 9) == [n]", "1 3", "== [n] fails"),
        ("return abs(output.float('x') - n) < 0.1", "1.01 nan", "x (a number), found `nan`"),
        ("return abs(output.float('x') - n) < 0.1", "1.2", "returns False"),
    ] {
        let mut examiner = with_checker(body);
        assert_eq!(examiner.answer("2 1 2").unwrap(), "1\n2\n");
        let found = examiner.check("2 1 2", output).unwrap().unwrap();
        assert!(found.contains(why), "{found}");
    }
    for (body, line, why) in [
        ("fail('never')", 6, "never"),
        ("output.int('x', 0, 9) // 0", 6, "ZeroDivisionError"),
        ("pass", 5, "expected the end of the output"),
        ("return output.word('x')", 5, "returns nothing"),
    ] {
        let error = with_checker(body).answer("1 1").unwrap_err();
        assert!(error.message().contains(why) && error.message().contains("own answer"), "{error}");
        assert_eq!(error.place().unwrap().line, line);
    }
}
