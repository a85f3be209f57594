//! What the views of a table share.

use std::ops::RangeInclusive;

use boyi::{
    engine::{Outcome, Value},
    table::Table,
};

pub(super) fn is_loss(value: &Value) -> bool {
    value.outcome() == Some(Outcome::Loss)
}

/// Calls `each` with every cell's arguments and value, or with those of the losses.
pub(super) fn visit<E>(
    table: &Table,
    only_losses: bool,
    mut each: impl FnMut(&[i64], &Value) -> Result<(), E>,
) -> Result<(), E> {
    table.visit(
        |args, value| if !only_losses || is_loss(value) { each(args, value) } else { Ok(()) },
    )
}

/// The arguments that take more than one value; or the first, if none does.
pub(super) fn axes(table: &Table) -> Vec<(&str, RangeInclusive<i64>)> {
    let all = table.names().iter().map(String::as_str).zip(table.region().ranges().iter().cloned());
    let varying: Vec<_> = all.clone().filter(|(_, range)| range.start() < range.end()).collect();
    if varying.is_empty() { all.take(1).collect() } else { varying }
}

/// `n in 1..100, k = 3`.
pub(super) fn ranges(table: &Table) -> String {
    if table.names().is_empty() {
        return "the opening position".into();
    }
    let each = table.names().iter().zip(table.region().ranges()).map(|(name, range)| {
        match range.clone().into_inner() {
            (low, high) if low == high => format!("{name} = {low}"),
            (low, high) => format!("{name} in {low}..{high}"),
        }
    });
    each.collect::<Vec<_>>().join(", ")
}
