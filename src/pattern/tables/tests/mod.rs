//! The guesser on classic games, and on sequences that are made to mislead it.

mod game;

use std::{ops::RangeInclusive, time::Duration};

use game::Game;

use super::*;
use crate::{engine::Outcome, pattern::observer::Observation};

/// A function that solves positions. Each call counts as a small search.
struct Oracle<F>(F, Work);

impl<F: FnMut(&[i64]) -> Result<Observation>> Observer for Oracle<F> {
    fn observe(&mut self, arguments: &[i64], _: Work) -> Result<Observation> {
        self.1 += 64;
        self.0(arguments)
    }

    fn spent(&self) -> Work {
        self.1
    }
}

/// The oracles of these tests run out of effort, and never out of time.
fn report<const N: usize>(
    table: [RangeInclusive<i64>; N],
    value: impl FnMut(&[i64]) -> Result<Observation>,
) -> Result<Report> {
    let names = if N == 1 { &["n"][..] } else { &["a", "b", "c", "d"][..N] };
    let work = work_in(Duration::from_secs(3600));
    guess_from(&Region::new(table)?, names, work, Limits::default(), &mut Oracle(value, 0))
}

/// Checks that there is exactly one guess for each of `expected`, and that its text contains that.
#[track_caller]
fn assert_says(report: Result<Report>, expected: &[&str]) {
    let report = report.unwrap();
    let texts: Vec<_> = report.guesses().iter().map(Guess::text).collect();
    let agree = texts.iter().zip(expected).all(|(text, part)| text.contains(part));
    assert!(agree && texts.len() == expected.len(), "{texts:#?} on {}", report.coverage());
}

impl Game {
    #[track_caller]
    fn says<const N: usize>(mut self, table: [RangeInclusive<i64>; N], expected: &[&str]) {
        assert_says(report(table, |args| self.value(args)), expected);
    }

    /// As `says`, where the guesser is told only who wins.
    #[track_caller]
    fn outcome_says<const N: usize>(mut self, table: [RangeInclusive<i64>; N], expected: &[&str]) {
        let outcome = |args: &[i64]| Ok(win_if(self.value(args)?.wins() == Some(true)));
        assert_says(report(table, outcome), expected);
    }
}

fn win_if(wins: bool) -> Observation {
    Observation::Outcome(if wins { Outcome::Win } else { Outcome::Loss })
}

/// An oracle that knows a sequence as far as `reach`.
fn sequence(
    reach: i64,
    value: impl Fn(i64) -> Observation,
) -> impl Fn(&[i64]) -> Result<Observation> {
    move |n| if n[0] <= reach { Ok(value(n[0])) } else { Err(Error::limit("out of reach")) }
}

fn subtraction(set: &'static [i64]) -> Game {
    Game::heap(move |n| set.iter().map(move |k| n - k))
}

fn grundys_game() -> Game {
    Game::sums(|p| (1..(p[0] + 1) / 2).map(|a| vec![vec![a], vec![p[0] - a]]).collect())
}

#[test]
fn periods_are_found_with_their_exceptions() {
    subtraction(&[1, 3, 4]).says([0..=30], &["n mod 7 is 0 or 2.", "[0, 1, 0, 1, 2, 3, 2]"]);
    subtraction(&[2, 4, 7]).says(
        [0..=30],
        &["multiple of 3. Exceptions: a loss at n = 1; a win at n = 3.", "3 at n = 7."],
    );
    Game::octal(&[7, 7])
        .with_effort(600_000)
        .says([0..=100], &["always wins. Exception: a loss at n = 0.", "from n = 71 on"]);
    Game::octal(&[0, 7]).says([0..=100], &["n mod 34 is 5, 9, 21, 25 or 29.", "period 34"]);
}

#[test]
fn an_arithmetic_period_is_found_in_laskers_nim() {
    let splits = |n: i64| (1..=n / 2).map(move |a| vec![vec![a], vec![n - a]]);
    Game::sums(move |p| splits(p[0]).chain((0..p[0]).map(|n| vec![vec![n]])).collect())
        .says([0..=30], &["always wins", "n + [-1, 0, 0, 1][n mod 4]"]);
}

#[test]
fn rules_of_digits_and_divisors_are_found() {
    let less_divisor = |least: i64| {
        Game::heap(move |n| (least..n).filter(move |d| n % d == 0).map(move |d| n - d))
    };
    less_divisor(1).says([1..=30], &["loses exactly when n is odd.", "is trailing_zeros(n)."]);
    less_divisor(2).outcome_says(
        [1..=100],
        &["(n is a power of 2 and trailing_zeros(n) is odd) or n is odd."],
    );
    Game::heap(|n| n - n / 2..n).says([1..=30], &["n + 1 is a power of 2", "odd_part(n + 1) / 2"]);
    Game::heap(|n| n - n / 3..n)
        .says([1..=30], &["1, 2, 4, 7, 11, 17, 26, ...", "the value at floor((2 * n) / 3)"]);
}

#[test]
fn an_argument_may_be_a_modulus_or_be_held() {
    let bash = || Game::new(|p| (1..=p[1].min(p[0])).map(|k| vec![p[0] - k, p[1]]).collect());
    bash().says([0..=20, 1..=5], &["a is a multiple of b + 1.", "is a mod (b + 1)."]);
    bash().misere().says([0..=20, 1..=5], &["a mod (b + 1) = 1."]);
    bash().says([0..=20, 12..=12], &["For b = 12, the player", "is a mod 13."]);
}

#[test]
fn rules_of_several_heaps_are_found() {
    let nim = || Game::slides(&[[1, 0, 0], [0, 1, 0], [0, 0, 1]]);
    nim().says([0..=5, 0..=5, 0..=5], &["a xor b xor c = 0.", "is a xor b xor c."]);
    nim().misere().says([0..=5, 0..=5, 0..=5], &["(max(a, b, c) > 1 and a xor b xor c = 0) or"]);
    let staircase = Game::slides(&[[1, 0, 0], [-1, 1, 0], [0, -1, 1]]);
    staircase.says([0..=4, 0..=4, 0..=4], &["a = c.", "is a xor c."]);
    let wythoff = || Game::slides(&[[1, 0], [0, 1], [1, 1]]);
    wythoff().says([0..=20, 0..=20], &["min(a, b) = floor(phi * abs(a - b)). Here"]);
    let two_for_one = Game::steps(|_| vec![vec![2, -1], vec![-1, 2]]);
    two_for_one.outcome_says([0..=9, 0..=9], &["(a - b) mod 6 is 0, 1 or 5."]);
    let moore = Game::steps(|p| {
        let mut steps = Region::new(p.iter().map(|x| 0..=*x)).unwrap().cells();
        steps.retain(|step| (1..=2).contains(&step.iter().filter(|d| **d > 0).count()));
        steps
    });
    let table = [0..=3, 0..=3, 0..=3, 0..=3];
    moore
        .with_effort(300_000)
        .outcome_says(table, &["every item of bit_counts([a, b, c, d]) is a multiple of 3"]);
}

#[test]
fn a_rule_for_the_grundy_values_gives_one_for_the_outcomes() {
    let halves = Game::steps(|p| {
        (1..=p[0] / 2).map(|k| vec![k, 0]).chain((1..=p[1] / 2).map(|k| vec![0, k])).collect()
    });
    let value = "floor(odd_part(a + 1) / 2) xor floor(odd_part(b + 1) / 2)";
    halves.says([1..=16, 1..=16], &["odd_part(a + 1)", value]);
}

#[test]
fn fibonacci_nim_and_its_kin_are_found() {
    let game = |times: i64| {
        let after = move |n: i64, k: i64| vec![n - k, (times * k).min(n - k)];
        Game::new(move |p| (1..=p[0].min(p[1])).map(|k| after(p[0], k)).collect())
    };
    for (times, rule) in [(1, "power of 2"), (2, "Fibonacci number"), (3, "t(i - 1) + t(i - 4)")] {
        let mut game = game(times).with_effort(600_000);
        assert_says(report([2..=30], |n| game.value(&[n[0], n[0] - 1])), &[rule]);
    }
    game(2).outcome_says([1..=20, 1..=20], &["b < zeckendorf_low(a)"]);
}

#[test]
fn probes_find_the_runs_that_the_full_region_is_too_small_for() {
    let moves = |n: i64| (2..=9).filter(move |_| n > 1).map(move |k| (n + k - 1) / k);
    for table in [2..=400, 15..=100] {
        let (mut game, mut calls) = (Game::heap(moves), 0);
        // The region ends at about 1700, short of the third run.
        let oracle = |n: &[i64]| {
            calls += 1;
            if calls == 1700 || calls > 1900 {
                return Err(Error::limit("out of reach"));
            }
            Ok(win_if(game.value(n)?.wins() == Some(true)))
        };
        assert_says(report([table], oracle), &["from 9 * 18^i + 1 to 18 * 18^i"]);
    }
}

#[test]
fn margins_are_guessed() {
    let margin = sequence(2000, |n| Observation::Margin(if n % 2 == 0 { 2 - n } else { n / 2 }));
    assert_says(report([1..=20], margin), &["The margin of the player to move is"]);
}

#[test]
fn games_with_no_simple_rule_get_no_guess() {
    grundys_game().says([1..=100], &[]);
    Game::heap(|n| (1..=n.isqrt()).map(move |k| n - k * k)).outcome_says([0..=100], &[]);
}

#[test]
fn a_lull_is_no_pattern_however_little_can_be_solved() {
    // Grundy's game has no loss from 54 to 269.
    let mut game = grundys_game();
    let wins: Vec<_> = (0..=269).map(|n| game.value(&[n]).unwrap().wins().unwrap()).collect();
    for table in [1..=60, 55..=60] {
        assert_says(report([table], sequence(269, |n| win_if(wins[n as usize]))), &[]);
    }
}

#[test]
fn exceptions_that_keep_coming_are_not_listed_as_a_few() {
    for reach in [450, 2000] {
        let wins = |n: i64| win_if(n % 2 == 0 && ![6, 34, 130, 700, 2100].contains(&n));
        assert_says(report([1..=100], sequence(reach, wins)), &[]);
    }
}

#[test]
fn one_wrong_position_far_out_refutes_a_rule() {
    let breaking_at = |late: i64| sequence(1 << 22, move |n| win_if((n % 3 == 0) == (n == late)));
    assert_says(report([1..=30], breaking_at(0)), &["multiple of 3"]);
    assert_says(report([1..=30], breaking_at(1 << 21)), &[]);
}

#[test]
fn nothing_is_offered_short_of_four_times_the_table() {
    let parity = |reach| sequence(reach, |n| win_if(n % 2 == 0));
    assert_eq!(report([1..=100], parity(399)).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(report([900..=910], parity(2000)).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(report([1..=100], parity(400)).unwrap().checked_to(), 400);
    assert_eq!(report([7..=7], parity(400)).unwrap_err().kind(), ErrorKind::Invalid);
}

#[test]
fn an_argument_that_the_rules_bound_keeps_its_range() {
    let oracle = |args: &[i64]| match *args {
        [_, turn] if turn > 2 => Err(Error::invalid("no such player")),
        [n, _] if n > 1000 => Err(Error::limit("out of reach")),
        _ => Ok(win_if((args[0] + args[1]) % 2 == 0)),
    };
    assert_says(report([0..=20, 1..=2], oracle), &["For b in 1..2, the player"]);
}
