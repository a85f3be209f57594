//! Alpha-beta, filled arrays, summaries of lines and compiled answers, against the plain engine.

use proptest::prelude::*;

use super::*;
use crate::{input::Input, play::Options, script::definitions::Program};

/// The file for the engine and the interpreter alone, and with every shortcut taken early.
fn both_ways(text: &str) -> [(RulesFile, Limits); 2] {
    let rules =
        RulesFile::parse("game.py", text, Limits::default()).unwrap_or_else(|it| panic!("{it}"));
    [(true, u64::MAX, u32::MAX), (false, 20, 100)].map(|(prints, warm_up_steps, steps)| {
        let program = Program { prints, warm_up_steps, ..Program::clone(&rules.0) };
        (RulesFile(program.into()), Limits::default().with_steps_before_shortcuts(steps))
    })
}

fn answer((rules, limits): &(RulesFile, Limits), input: &str) -> Result<String> {
    let (options, mut out) = (Options { limits: *limits, ..Options::default() }, Vec::new());
    rules.game().solve(&mut Input::from_text(input), &options, &mut out)?;
    Ok(String::from_utf8(out).unwrap())
}

/// Each lists moves from `a, b`, which count down. The first ones are lines.
const MOVES: [&str; 12] = [
    "[at(x, b) for x in range(a)]",
    "[at(a, b - i) for i in range(1, min(b, 24 + k) + 1)]",
    "[at(a - i, b - i) for i in range(min(a, b), 0, -1)]",
    "[at(a - i, b - 2 * i) for i in range(k, min(a, b // 2) + 1)]",
    "[at(a - i, b + i) for i in range(1, min(a, 50 - b) + 1)]",
    "[at(x, k) for x in reversed(range(a))]",
    "[at(a - 1, b)] if a and (a * b + player) % 7 else []",
    "[at(a, b - k)] if b >= k else []",
    "[at(a - i, b - j) for i, j in ((1, 2), (2, 1), (k, 0)) if a >= i and b >= j]",
    "[again(at(a, b - 1)) if a % 2 else DRAW] if b and (a + b) % 19 == k and ODD else []",
    "[WIN if a % 3 else LOSS] if a * b % 31 == k and ODD else []",
    "[at(a - 1, b)] if a and 1 // (b + k - 54) else []",
];

/// How a position is written, and taken apart. The second counts up.
const FORMS: [(&str, &str); 4] = [
    ("(a, b)", "a, b = pos"),
    ("(60 - a, 60 - b)", "x, y = pos; a, b = 60 - x, 60 - y"),
    ("a * 64 + b", "a, b = divmod(pos, 64)"),
    ("(b, 1, a)", "a, b = pos[2], pos[0]"),
];

proptest! {
    #![proptest_config(crate::testing::seeded(24))]

    #[test]
    fn an_answer_that_asks_about_a_whole_box_is_the_same(
        form in 0..FORMS.len(),
        (play, question) in prop::sample::select(&[
            ("normal", "grundy"), ("normal", "grundy"), ("normal", "wins"), ("misere", "outcome"), ("score", "margin"),
        ]),
        is_partisan in prop::bool::weighted(0.25),
        moves in prop::collection::vec((0..MOVES.len(), 1..5_u8), 1..4),
        order in prop::sample::select(&["range(n)", "reversed(range(n))"]),
    ) {
        let ((made, unpacked), mut lines) = (FORMS[form], String::new());
        for (own, k) in moves {
            // A position is written out in place, since a call hides that moves lie in a line.
            let mut listed = MOVES[own].to_owned();
            while let Some((before, rest)) = listed.split_once("at(") {
                let ((a, rest), gain) = (rest.split_once(", ").unwrap(), play == "score");
                let (b, after) = rest.split_once(')').unwrap();
                let position = made.replace('a', "A").replace('b', &format!("({b})")).replace('A', &format!("({a})"));
                listed = format!("{before}{}{position}){after}", if gain { "gain(a % 5 - k, " } else { "(" });
            }
            if play != "score" || !listed.contains("ODD") {
                lines += &format!("    k = {k}\n    out += {listed}\n");
            }
        }
        let is_partisan = is_partisan && question != "grundy";
        let (parameter, player) = if is_partisan { (", player", "") } else { ("", "player = 0") };
        let asked = made.trim_start_matches('(').trim_end_matches(')');
        let text = format!(
            "PLAY = '{play}'\nODD = {}\ndef moves(pos{parameter}):\n    {unpacked}\n    {player}\n    out = []\n{lines}    return out\n\
             def read(input): return case(0, n=input.int('n', 1, 50))\n\
             def answer(game, _, n): return [game.{question}({asked}) + {} for a in {order} for b in {order}]",
            if question == "grundy" { "False" } else { "True" },
            if question == "outcome" { "''" } else { "0" },
        );
        let [plain, quick] = both_ways(&text).map(|way| answer(&way, "44"));
        assert!(plain.is_ok(), "{plain:?}\n{text}");
        assert_eq!(quick, plain, "{text}");
    }

    #[test]
    fn pruning_keeps_values_and_best_play(
        play in prop::sample::select(&["normal", "misere", "score"]),
        made in prop::sample::select(&["left", "(left << 31, 7)", "format(left, 'b')"]),
        parameter in prop::sample::select(&["", ", player"]),
        salt in 1..1000_u32,
    ) {
        let taken = ["pos", "pos[0] >> 31", "int(pos, 2)"][made.len() / 8];
        let (result, ending) = match play {
            "score" => ("gain(h % 7 - 2, again(at(rest)) if h % 5 == 0 else at(rest))", "len(str(pos)) - 2"),
            _ => ("[WIN, DRAW, LOSS][h % 3] if h < 6 else again(at(rest)) if h < 12 else at(rest)", "DRAW if len(str(pos)) % 2 else LOSS"),
        };
        let text = format!(
            "PLAY = '{play}'\ndef at(left): return {made}\nstart = at\ndef ending(pos): return {ending}\nENDING = ending\n\
             def moves(pos{parameter}):\n    left = {taken}\n    for i in range(8):\n        \
             rest, h = left & ~(1 << i), (left * {salt} + i * 41{}) % 101\n        \
             if rest != left and h < 90: yield {result}",
            parameter.replace(',', " +"),
        );
        let [plain, quick] = both_ways(&text).map(|(rules, limits)| {
            let mut board = rules.game().start(&[255], &Options { limits, ..Options::default() }).unwrap();
            let mut course = Vec::new();
            while let Some(best) = board.advice().unwrap().best_move {
                course.push((board.advice().unwrap().value, board.reason().unwrap(), best.clone()));
                board.play(&best).unwrap();
            }
            course
        });
        assert_eq!(quick, plain, "{text}");
    }
}

#[test]
fn a_full_table_forgets_and_goes_on() {
    let text = "PLAY = 'score'\ndef read(input): return case(2**input.int('n', 1, 13) - 1 << 20)\n\
        def moves(left): return [gain((i + left) % 7, left ^ 1 << i) for i in range(20, 33) if left >> i & 1]";
    let [plain, (rules, limits)] = both_ways(text);
    let few = limits.with_positions(300);
    assert_eq!(answer(&(rules, few), "13"), answer(&plain, "13"));
    assert_eq!(
        answer(&(plain.0, plain.1.with_positions(300)), "13").unwrap_err().kind(),
        ErrorKind::Limit
    );
}

#[test]
fn a_move_that_takes_the_name_of_another_replaces_it() {
    let loops = "for i in range(n) for j in range(min(i + 1, 13))";
    let names =
        ["(i, j)", "f'{i} {j}'", "f'{i}{j}'", "f'{i}1{j}'", "i", "(j, 'x')", "i // 2", "'only'"];
    let mut bodies = Vec::from(names.map(|name| format!("return {{{name}: i - j {loops}}}")));
    bodies.push("return {i: (i + k) // 2 for k in range(n) for i in range(n)}".into());
    bodies.push("return {i: k for i, k in enumerate(range(n)) for i in range(2)}".into());
    for (first, second, between) in [
        ("f'a{i}'", "f'b{i}'", "pass"),
        ("f'a{i}'", "f'a1{i}'", "pass"),
        ("i", "i + 1", "pass"),
        ("(i, 'a')", "(i - 1, 'a')", "pass"),
        ("('a', i)", "('b', i)", "i //= 2"),
        ("'a'", "'b'", "pass"),
    ] {
        bodies.push(format!(
            "out = {{}}\n    for i in range(n):\n        k = i\n        {between}\n        \
             out[{first}] = k\n        out[{second}] = k // 3\n    return out"
        ));
    }
    for body in bodies {
        let text = format!("def named(n):\n    {body}\ndef moves(n): return named(n)");
        let [plain, quick] = both_ways(&text).map(|(rules, limits)| {
            let mut evaluator = rules.evaluator(limits);
            Vec::from_iter((0..30).map(|n| evaluator.value(&[n]).unwrap()))
        });
        assert_eq!(quick, plain, "{text}");
    }
}

#[test]
fn an_answer_that_machine_code_gives_up_on_is_the_interpreter_s() {
    for returned in [
        "total << 70",
        "total / 4",
        "total // 0",
        "[total, game.case]",
        "game.wins('x')",
        "map(str, [total])",
    ] {
        let text = format!(
            "def moves(n): return [n - k for k in (1, 3) if k <= n]\ndef read(input): return case(9)\n\
             def answer(game, n):\n    total = sum(game.wins(k) for k in range(n))\n    return {returned}"
        );
        let [plain, quick] = both_ways(&text).map(|way| answer(&way, ""));
        assert_eq!(quick, plain, "{text}");
    }
}

#[test]
fn a_grundy_value_may_pass_the_width_of_a_word() {
    // Every fiftieth position has a move to each Nim heap under 70, and the rest have one move.
    let files = both_ways(
        "def moves(n): return [k for k in range(min(n, 70))] if n < 70 or n % 50 == 0 else [n // 2]
def read(input): return case(input.int('n', 1, 10**6))
def answer(game, n): return sum(game.grundy(i * 7919 % n) == 70 for i in range(n))",
    );
    for file in &files {
        assert_eq!(answer(file, "50000").unwrap().trim(), "998");
    }
}

#[test]
fn values_may_outgrow_the_cells_of_an_array() {
    // Each game has small values for thousands of positions, and then ones past 8 or 32 bits.
    let games = [
        ("normal", "[n - k for k in range(1, min(n, 1 + n // 60) + 1)]", "grundy(n)"),
        ("normal", "[n - k for k in range(1, min(n, 1 + n // 60) + 1) if k != 300]", "grundy(n)"),
        (
            "score",
            "[gain(k * (n // 900) ** 9, again(n - k)) for k in (1, 2) if k <= n]",
            "margin(n)",
        ),
        ("score", "[gain((n // 900) ** 11 - k, n - k) for k in (1, 3) if k <= n]", "margin(n)"),
    ];
    for (play, moves, question) in games {
        for order in ["range(top + 1)", "range(top, -1, -1)"] {
            let files = both_ways(&format!(
                "PLAY = '{play}'\ndef moves(n): return {moves}
def read(input): return case(top=input.int('top', 1, 10**6))
def answer(game, top):
    values = [game.{question} for n in {order}]
    return [max(map(abs, values)), sum(it % 1009 for it in values)]"
            ));
            let [plain, quick] = files.each_ref().map(|file| answer(file, "15000").unwrap());
            assert_eq!(quick, plain, "{moves} over {order}");
            let largest: i64 = plain.split_whitespace().next().unwrap().parse().unwrap();
            assert!(largest > if play == "score" { 1 << 32 } else { 128 }, "{moves}: {largest}");
        }
    }
}

#[test]
fn a_margin_over_thousands_of_moves_is_not_left_to_alpha_beta() {
    let text = "PLAY = 'score'
def moves(n, player):
    for k in range(1, min(n, 1 + n // 3) + 1): yield gain(k * k, again(n - k))
    for k in range(1, min(n, 63) + 1): yield gain(n * 7 % 23 - 9, n - k)
    for k in range(1, min(n, 128) + 1): yield gain((n // 70) ** 3, n - k)
def read(input): return case(input.int('n', 1, 10**6))
def answer(game, n): return game.margin()";
    let rules = RulesFile::parse("game.py", text, Limits::default()).unwrap();
    let limits = Limits::default().with_steps(400_000_000);
    assert_eq!(answer(&(rules, limits), "10954").unwrap().trim(), "24007589");
}
