//! Giving up a table that would take hours, though each of its cells is within the limits.

use super::Region;
use crate::{Error, Limit, Result, engine::Limits};

/// A table may take so many times the steps of one answer, and never fewer than the default's.
const ANSWERS: u64 = 50;
/// The pace is not judged by fewer cells or steps than these.
const FEWEST_CELLS: u64 = 1000;
const FEWEST_STEPS: u64 = 1 << 26;

/// Forecasts a table's steps each time that they have doubled.
pub(super) struct Pace {
    cells: u64,
    is_row: bool,
    most_steps: u64,
    /// The cells and the steps at the last forecast.
    last: Option<(u64, u64)>,
}

impl Pace {
    pub(super) fn new(region: &Region, limits: Limits) -> Self {
        let most_steps = limits.steps().max(Limits::default().steps()).saturating_mul(ANSWERS);
        Self { cells: region.size(), is_row: region.ranges().len() == 1, most_steps, last: None }
    }

    #[inline]
    pub(super) fn check(&mut self, cells: u64, steps: u64) -> Result<()> {
        if cells < FEWEST_CELLS || steps < self.last.map_or(FEWEST_STEPS, |last| 2 * last.1) {
            return Ok(());
        }
        let Some((earlier_cells, earlier_steps)) = self.last.replace((cells, steps)) else {
            return Ok(());
        };
        let ratio = |now: u64, then: u64| now as f64 / then as f64;
        let growth = ratio(steps, earlier_steps).log(ratio(cells, earlier_cells)).min(2.0);
        let forecast = steps as f64 * ratio(self.cells, cells).powf(growth);
        if forecast <= self.most_steps as f64 {
            return Ok(());
        }
        let message = format!(
            "at the pace of its first {cells} cells, the table needs about {forecast:.0e} steps"
        );
        let error = Error::reached(Limit::Steps, message);
        Err(match self.is_row {
            true => error.with_note(
                "if the game takes from a heap or splits it, `moves = heap_moves(\"0.07\")`, with \
                 its rule of `boyi heap`, is far faster",
            ),
            false => error,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Where a row to `last` is given up, if cell `n` takes `n` steps.
    fn given_up_at(last: u64) -> Option<(u64, Error)> {
        let mut pace = Pace::new(&Region::new([1..=last as i64]).unwrap(), Limits::default());
        (1..=last).find_map(|n| Some((n, pace.check(n, n * n / 2).err()?)))
    }

    #[test]
    fn only_a_hopeless_table_is_given_up_and_that_early() {
        assert_eq!(given_up_at(200_000), None);
        let (cell, error) = given_up_at(1_000_000).unwrap();
        assert!(cell < 20_000 && error.message().contains("heap_moves"), "{cell}: {error}");
    }
}
