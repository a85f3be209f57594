//! Filling a row of the array in one loop, as a dynamic programme would.
//!
//! Where a position has few moves, the stack costs far more than they do. So when a move leads to
//! the next cell of its row, the cells on the way there are tried from the far end. One whose moves
//! all lead to known values gets its own. Any other is left to the search, and so is any error,
//! since play may never reach that position.

use super::{
    search::{Halt, Search, Source},
    table::{Cell, field},
};
use crate::script::{code::Word, compiler::Goal, values::packed};

/// Whether sweeps pay, and where they have begun to.
pub(super) struct Sweeps {
    /// It rises with each chance of a sweep and each cell that one fills, and falls with each cell
    /// that one cannot. There is no sweep while it is below 0.
    credit: i64,
    /// The first position that the last sweep filled.
    first: Option<Word>,
}

impl Default for Sweeps {
    fn default() -> Self {
        Self { credit: -2000, first: None }
    }
}

const MOST_CREDIT: i64 = 100_000;

impl<C: Cell> Search<C> {
    /// Sweeps up to `child`, if it is next to `parent` in a row. True if that gives it its value.
    /// A search for outcomes never does, since it needs few of a row's positions.
    #[inline(always)]
    pub(super) fn sweeps_to(
        &mut self,
        (child, player): (Word, u8),
        parent: Word,
        source: &mut Source,
    ) -> Result<bool, Halt> {
        if child.abs_diff(parent) != 1 {
            return Ok(false);
        }
        self.tables[player as usize].neighbours += 1;
        self.sweeps.credit += 1;
        if C::GOAL == Goal::Outcome || self.sweeps.credit < 0 {
            return Ok(false);
        }
        let Some(place) = self.tables[player as usize].place(child) else { return Ok(false) };
        let step = if child < parent { 1 } else { -1 };
        self.sweep(child, step, self.distance((child, player), step), source)?;
        Ok(self.tables[player as usize].cells[place].into() < 0)
    }

    /// How many cells before `to` a sweep begins: at the array's edge, or near where the last did.
    fn distance(&self, (to, player): (Word, u8), step: i64) -> i64 {
        let (length, layout) = (packed::length(to), &self.tables[player as usize].layout);
        let (axis, apart) =
            (length.max(1) - 1, |one, axis| field(to, length, axis) - field(one, length, axis));
        let edge = layout.lows[axis] + if step > 0 { 0 } else { layout.extents[axis] as i64 - 1 };
        let nearer = self.sweeps.first.map(|first| {
            let rows: i64 = (0..axis).map(|axis| apart(first, axis).abs()).sum();
            apart(first, axis) * step + 2 * rows
        });
        nearer.filter(|it| *it > 0).unwrap_or(i64::MAX).min((field(to, length, axis) - edge) * step)
    }

    #[inline(never)]
    fn sweep(
        &mut self,
        to: Word,
        step: i64,
        distance: i64,
        source: &mut Source,
    ) -> Result<(), Halt> {
        let mask = (1 << packed::WIDTHS[packed::length(to)]) - 1;
        let word_at = |left: i64| to & !mask | to.wrapping_add_signed(-left * step) & mask;
        // For each player whose array holds the whole stretch, the place of its end.
        let ends = self.tables.each_ref().map(|table| {
            let (start, end) = (table.place(word_at(distance))?, table.place(to)?);
            (start as i64 + distance * step == end as i64).then_some(end)
        });
        let room = source.budget.limits.positions().saturating_sub(self.len() as u64);
        let (mut first, mut steps) = (None, 0);
        // Even the cells that are known already take a look.
        self.sweeps.credit -= distance / 8;
        for left in (0..=distance.min(room as i64 / 2 - 1)).rev() {
            for player in 0..=self.turn {
                let Some(end) = ends[player as usize] else { continue };
                let place = end.wrapping_add_signed((-left * step) as isize);
                if self.tables[player as usize].cells[place] != C::default() {
                    continue;
                }
                let (value, taken) = self.probe(word_at(left), player, source);
                if let Some(value) = value {
                    self.tables[player as usize].fill(place, !(value + C::GOAL.bias()));
                    first = first.or(Some(left));
                }
                self.sweeps.credit += if value.is_some() { 2 } else { -4 } - taken as i64 / 8;
                steps += taken + 1;
            }
            if steps > 1 << 16 || left == 0 {
                source.budget.spend(std::mem::take(&mut steps))?;
                if self.sweeps.credit < -MOST_CREDIT {
                    break;
                }
            }
        }
        self.sweeps =
            Sweeps { credit: self.sweeps.credit.min(MOST_CREDIT), first: first.map(word_at) };
        Ok(self.report(source.budget)?)
    }

    /// The value of a position whose moves all lead to known values, and the steps of the try.
    #[inline(always)]
    fn probe(&mut self, position: Word, player: u8, source: &mut Source) -> (Option<i64>, u64) {
        let filter = self.filter(player, 0);
        let (listed, steps) = source.runner.probe(position, player, (C::GOAL, &filter));
        self.tables[(player ^ self.turn) as usize].uses += steps + 8;
        let value = listed.map(|listed| match C::GOAL {
            Goal::Grundy => self.first_unmarked(),
            _ if listed.count == 0 => self.stuck,
            _ => listed.best,
        });
        (value.filter(|value| value.unsigned_abs() < Goal::MARGIN_BOUND as u64), steps)
    }
}
