//! `--check`: the result in words.

use std::io::{self, Write};

use boyi::table::{Check, Claim, Counterexample, Quantity, Table};

use super::view;

pub(super) fn write(out: &mut dyn Write, check: &Check, table: &Table) -> io::Result<()> {
    let (all, ranges) = (table.iter().count(), view::ranges(table));
    let Some(Counterexample { arguments, claim, value, .. }) = &check.smallest else {
        return writeln!(out, "The claim holds for {ranges} ({all} checked).");
    };
    let truth = match (claim, value.outcome()) {
        (Claim::Wins(_) | Claim::Outcome(_), Some(outcome)) => {
            format!("the player to move {}", ["loses", "draws", "wins"][outcome as usize])
        }
        (_, Some(_)) => format!("the {} is {value}", Quantity::Grundy.noun()),
        _ => format!("the {} is {value}", table.quantity().noun()),
    };
    let arguments = arguments.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
    writeln!(
        out,
        "Smallest counterexample: claim({arguments}) is {}, but {truth}.",
        claimed(*claim)
    )?;
    writeln!(out, "The claim is wrong on {} of {all}, for {ranges}.", check.wrong)
}

/// What the claim returned, as a rules file writes it.
pub(super) fn claimed(claim: Claim) -> String {
    match claim {
        Claim::Number(number) => number.to_string(),
        Claim::Outcome(outcome) => ["LOSS", "DRAW", "WIN"][outcome as usize].to_owned(),
        other => if other == Claim::Wins(true) { "True" } else { "False" }.to_owned(),
    }
}
