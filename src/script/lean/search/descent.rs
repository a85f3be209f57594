//! Leaving a position of the array to machine code, which searches by plain recursion.
//!
//! That costs a fraction of the stack here, but gives up on whatever is out of the ordinary. The
//! stack then goes as deep as the descent had got, and so meets the cause itself.

use super::{Halt, LeanSearch, Source};
use crate::language::compiler::{Filled, Stored};

/// A descent ends after so many steps, so that it can be interrupted.
const MOST_STEPS: u64 = 1 << 23;

/// The steps that are about as dear as the stack's work on a position, and on each word of the moves
/// that it is given. Where `moves` takes more, the stack costs little beside it, and its loops run faster.
const STACK_STEPS: (u64, u64) = (128, 8);

/// When descents are tried.
#[derive(Default)]
pub(super) struct Descents {
    /// The count of positions put on the stack at which to try again.
    due: u64,
    /// How many more wait, since descents have been failing.
    backoff: u64,
}

impl<C: Stored> LeanSearch<C> {
    /// The value of the position at this place, if a descent finds it.
    #[inline(always)]
    pub(super) fn descend_if_due(
        &mut self,
        place: usize,
        player: u8,
        source: &mut Source,
    ) -> Result<Option<i64>, Halt> {
        match self.filler.entered >= self.descents.due && self.member.is_none() {
            true => self.descend(place, player, source),
            false => Ok(None),
        }
    }

    fn descend(
        &mut self,
        place: usize,
        player: u8,
        source: &mut Source,
    ) -> Result<Option<i64>, Halt> {
        let (stuck, Source { runner, budget, .. }) = (self.stuck_value(source), source);
        let [first, second] = &mut self.stores;
        let (own, other) = if player == 0 { (first, second) } else { (second, first) };
        let arrays = (&mut own.array, (self.turn > 0).then_some(&mut other.array));
        let limits = budget.limits.with_steps(budget.steps_left().min(MOST_STEPS));
        let is_light = self.filler.steps
            <= STACK_STEPS.0 * self.filler.entered + STACK_STEPS.1 * self.filler.listed;
        let machine_code = runner
            .machine_code()
            .filter(|_| is_light && budget.spent() >= limits.steps_before_shortcuts());
        let descent = machine_code.and_then(|it| {
            it.descend((self.words[place], player, stuck), arrays, &mut self.marks, &limits)
        });
        let Descents { due, backoff } = &mut self.descents;
        let Some((value, Filled { filled, failed: depth, steps, .. })) = descent else {
            *due = self.filler.entered + 8;
            return Ok(None);
        };
        own.note_filled(filled);
        own.array.uses += steps;
        self.filler.note_descent(filled);
        if value.is_some() || filled > depth {
            *backoff -= backoff.div_ceil(4);
        } else {
            *backoff = (2 * *backoff + 1).min(1 << 16);
        }
        *due = if value.is_some() { 0 } else { self.filler.entered + depth + *backoff };
        budget.spend(steps)?;
        Ok(value)
    }
}
