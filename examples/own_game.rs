//! A game stated in Rust gets its best move, table, guess and stress test from the library.
//!
//!     cargo run --release --example own_game

use std::{io::Write, time::Duration};

use boyi::{
    Result,
    engine::{Limits, Next, Rules},
    games::{Game, Options, Problem, Reader},
    stress::{Program, Stress},
    table::{Region, Table},
};

/// Take from 1 to k of n stones. Whoever cannot move loses.
#[derive(Clone)]
struct Stones;

impl Rules for Stones {
    type Position = (i64, i64);
    type Move = i64;

    fn moves(&self, &(n, k): &(i64, i64), moves: &mut Vec<(i64, Next<(i64, i64)>)>) -> Result<()> {
        moves.extend((1..=k.min(n)).map(|take| (take, Next::To((n - take, k)))));
        Ok(())
    }
}

impl Problem for Stones {
    const ARGUMENTS: &[&str] = &["n", "k"];

    fn start(&self, arguments: &[i64]) -> Result<(i64, i64)> {
        Ok((arguments[0], arguments[1]))
    }

    fn read(&self, input: &mut Reader) -> Result<(i64, i64)> {
        Ok((input.int("n", 1..=1000)?, input.int("k", 1..=1000)?))
    }
}

pub(crate) fn study(out: &mut impl Write, stress: &Stress) -> Result<()> {
    let game = Game::from_problem("stones", Stones);
    let advice = game.start(&[10, 3], &Options::default())?.advice()?;
    writeln!(out, "{}: take {}", advice.verdict(), advice.best_move.unwrap_or_default())?;

    let mut table = Table::values(&game, Region::new([0..=11, 1..=4])?, Limits::default())?;
    table.visit(|arguments, value| writeln!(out, "{arguments:?} has the value {value}"))?;
    for guess in table.guess(Duration::from_millis(500))?.guesses() {
        writeln!(out, "{}", guess.text())?;
    }

    // This solution divides by k, and not by k + 1.
    let wrong = Program::new(["awk", r#"{ print ($1 % $2 ? "first" : "second") }"#])?;
    if let Some(fault) = stress.run(&game, &wrong)?.fault {
        write!(out, "{} on {}", fault.verdict, fault.input)?;
    }
    Ok(())
}

fn main() -> Result<()> {
    study(&mut std::io::stdout(), &Stress::default())
}
