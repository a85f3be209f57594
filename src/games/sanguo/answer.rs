//! `solve` for every variant: in one pass where a formula holds, and otherwise by search.

use std::io::Write;

use super::{
    Variant,
    draft::End,
    rules::{self, Literal, margin_value},
    solver::{Peaks, RowSums},
    strategy::{Method, Position},
    strengths::{self, Pair, Strengths},
};
use crate::{
    Error, Limit, Result,
    input::Input,
    play::{Amount, Opponent, Options, Scoring, Side, Value},
};

/// A board up to this size is kept, in case ties call for a search.
const MOST_KEPT: usize = 512;

pub(super) fn solve(input: &mut Input, options: &Options) -> Result<Value> {
    let generals = strengths::read_count(input)?;
    let variant = Variant::new(options, generals)?;
    match (variant.scoring, variant.opponent) {
        (Scoring::Best, Opponent::Greedy | Opponent::Optimal) => {
            let (mut peaks, mut table) = (Peaks::default(), None);
            if generals <= MOST_KEPT {
                peaks = Peaks::of(table.insert(Strengths::read_pairs(input, generals)?));
            } else {
                strengths::each_run(input, generals, |row, column, run| {
                    peaks.add(row, column, run);
                    Ok(())
                })?;
            }
            match peaks.answer(variant.opponent) {
                Ok(answer) => Ok(answer.map_or(End::Loss, End::Win).value()),
                Err(tie) => {
                    let value = despite(tie, table, variant, options)?;
                    input.note(format!("{}; the answer is by search", describe(tie)));
                    Ok(value)
                }
            }
        }
        (Scoring::Average, Opponent::Optimal) => {
            let mut sums = RowSums::default();
            strengths::each_run(input, generals, |row, column, run| {
                sums.add(row, column, run);
                Ok(())
            })?;
            Ok(margin_value(sums.margin(&vec![None; generals], Side::First)))
        }
        _ => search(&Strengths::read_pairs(input, generals)?, options),
    }
}

pub(super) fn best_pair(table: &Strengths) -> Result<Option<u64>> {
    Peaks::of(table).answer(Opponent::Greedy).or_else(|tie| {
        let value = despite(tie, Some(table.clone()), Variant::default(), &Options::default())?;
        Ok(if let Some(Amount::Whole(strength)) = value.score {
            Some(strength as u64)
        } else {
            None
        })
    })
}

pub(super) fn search(table: &Strengths, options: &Options) -> Result<Value> {
    let variant = Variant::new(options, table.generals())?;
    let owners = vec![None; table.generals()];
    rules::value(&mut Literal::search(table, &owners, variant, options.limits)?, [0, 0])
}

fn describe([one, other]: [Pair; 2]) -> String {
    format!("pairs {one} and {other} are equally strong, so the formula may not hold")
}

/// The value of a board on which `tie` keeps the formula from holding.
fn despite(
    tie: [Pair; 2],
    table: Option<Strengths>,
    variant: Variant,
    options: &Options,
) -> Result<Value> {
    let position = table.map(|table| Position::new(table, variant, options.limits)).transpose()?;
    match position.map(|position| position.finding()).transpose()? {
        Some(finding) if finding.method != Method::Bound => Ok(finding.value),
        _ => Err(Error::reached(
            Limit::Positions,
            format!(
                "{}, and the board is too large to search, which reaches about 20 generals; \
             make the strengths distinct",
                describe(tie)
            ),
        )),
    }
}

/// The chance of winning, which is 1 or 0 unless the computer is random; and if not 0, the score.
pub(super) fn write(value: &Value, out: &mut dyn Write) -> Result<()> {
    let sure = Amount::Whole((value.winner == Some(Side::First)).into());
    let chance = value.win_probability.as_ref().unwrap_or(&sure);
    match value.score.as_ref().filter(|_| chance.to_f64() > 0.0) {
        Some(score) => Ok(write!(out, "{chance}\n{score}\n")?),
        None => Ok(writeln!(out, "0")?),
    }
}
