//! Who wins, and in how many moves.

use std::cmp::Ordering;

use super::{
    Outcome, Play,
    memo::{Memo, Obstacle, Stop, Valuation, refuse_gain},
    token::{Id, Kind, Token, moves_again},
};
use crate::Result;

/// An outcome with the length of best play, in which the winner hurries and the loser delays.
/// The greater outcome is the better one for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimedOutcome {
    pub(crate) outcome: Outcome,
    /// Moves until the game ends or falls into parts that xor or forms decide; 0 for a draw.
    pub(crate) distance: u32,
}

impl TimedOutcome {
    pub(crate) fn at_once(outcome: Outcome) -> Self {
        Self { outcome, distance: 0 }
    }

    /// What a move to a position with this outcome is worth to the player who makes it.
    pub(crate) fn before_move(self, again: bool) -> Self {
        let distance = if self.outcome == Outcome::Draw { 0 } else { self.distance + 1 };
        Self { outcome: if again { self.outcome } else { self.outcome.opposite() }, distance }
    }
}

impl Default for TimedOutcome {
    fn default() -> Self {
        Self::at_once(Outcome::Draw)
    }
}

impl Ord for TimedOutcome {
    fn cmp(&self, other: &Self) -> Ordering {
        self.outcome.cmp(&other.outcome).then(match self.outcome {
            Outcome::Win => other.distance.cmp(&self.distance),
            _ => self.distance.cmp(&other.distance),
        })
    }
}

impl PartialOrd for TimedOutcome {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The outcome for a player who has no move.
pub(crate) fn when_stuck(play: Play) -> Outcome {
    if play == Play::Misere { Outcome::Win } else { Outcome::Loss }
}

/// What the move that ends with the token at `at` is worth, if one does and `known` can tell.
#[inline]
pub(super) fn worth(
    moves: &[Token],
    at: usize,
    known: impl Fn(Id) -> Option<TimedOutcome>,
) -> Option<TimedOutcome> {
    match moves[at].kind() {
        Kind::To(id) => Some(known(id)?.before_move(moves_again(moves, at))),
        Kind::End(outcome) => Some(TimedOutcome::at_once(outcome).before_move(true)),
        _ => None,
    }
}

#[inline]
fn best(moves: &[Token], play: Play, known: impl Fn(Id) -> TimedOutcome) -> TimedOutcome {
    let worths = (0..moves.len()).filter_map(|at| worth(moves, at, |id| Some(known(id))));
    worths.max().unwrap_or(TimedOutcome::at_once(when_stuck(play)))
}

/// Outcomes with their distances, which need every move looked at.
#[derive(Default)]
pub(super) struct TimedOutcomes;

impl Valuation for TimedOutcomes {
    type Value = TimedOutcome;

    #[inline]
    fn admit(kind: Kind) -> Result<(), Stop> {
        match kind {
            Kind::Gain => Err(refuse_gain()),
            Kind::Chance(_) => Err(Stop::Obstacle(Obstacle::Chance)),
            _ => Ok(()),
        }
    }

    fn combine(
        &mut self,
        moves: &[Token],
        values: &[TimedOutcome],
        play: Play,
    ) -> Result<TimedOutcome> {
        Ok(best(moves, play, |id| values[id as usize]))
    }
}

/// Bare outcomes, for which one winning move is enough.
#[derive(Default)]
pub(super) struct Outcomes;

/// An [`Outcome`] with a default, for the memo's unused entries.
#[derive(Clone, Copy)]
pub(super) struct Bare(pub(super) Outcome);

impl Default for Bare {
    fn default() -> Self {
        Self(Outcome::Draw)
    }
}

impl Valuation for Outcomes {
    type Value = Bare;

    #[inline]
    fn admit(kind: Kind) -> Result<(), Stop> {
        TimedOutcomes::admit(kind)
    }

    fn combine(&mut self, moves: &[Token], values: &[Bare], play: Play) -> Result<Bare> {
        Ok(Bare(best(moves, play, |id| TimedOutcome::at_once(values[id as usize].0)).outcome))
    }

    #[inline]
    fn settle(moves: &[Token], at: usize, memo: &Memo<Self>) -> Option<Bare> {
        let worth = worth(moves, at, |id| Some(TimedOutcome::at_once(memo.get(id)?.0)))?;
        (worth.outcome == Outcome::Win).then_some(Bare(Outcome::Win))
    }
}
