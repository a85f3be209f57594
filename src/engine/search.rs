//! The search over a game that is stated as a [`Rules`] type.

use super::{
    Estimate, Form, Fraction, Limits, Nimber, Outcome, Rules, numbered::Numbered, solver::Solver,
    token::Id,
};
use crate::Result;

/// An exhaustive search that remembers every value that it has found.
///
/// Each value is for the player about to move. Depth is no limit, and endless play is a draw.
/// After an error the search can be used again, and keeps what it had finished.
///
/// ```
/// use boyi::engine::{Limits, Next, Nimber, Outcome, Rules, Search};
///
/// struct TakeOneOrTwo;
///
/// impl Rules for TakeOneOrTwo {
///     type Position = u32;
///     type Move = u32;
///
///     fn moves(&self, &heap: &u32, moves: &mut Vec<(u32, Next<u32>)>) -> boyi::Result<()> {
///         moves.extend((1..=heap.min(2)).map(|take| (take, Next::To(heap - take))));
///         Ok(())
///     }
/// }
///
/// let mut search = Search::new(TakeOneOrTwo, Limits::default());
/// assert_eq!(search.outcome(&9)?, Outcome::Loss);
/// assert_eq!(search.grundy(&11)?, Nimber(2));
/// # Ok::<(), boyi::Error>(())
/// ```
pub struct Search<R: Rules> {
    solver: Solver<Numbered<R>>,
}

impl<R: Rules> Search<R> {
    /// A search that knows nothing yet.
    pub fn new(rules: R, limits: Limits) -> Self {
        Self { solver: Solver::new(Numbered::new(rules), limits) }
    }

    /// The rules that are searched.
    pub fn rules(&self) -> &R {
        &self.solver.graph().rules
    }

    /// Changes the limits for the queries to come.
    pub fn set_limits(&mut self, limits: Limits) {
        self.solver.set_limits(limits);
    }

    /// Who wins. It is an error if play is for score, or the search meets chance.
    pub fn outcome(&mut self, position: &R::Position) -> Result<Outcome> {
        let root = self.root(position);
        Ok(self.solver.outcome(&root)?)
    }

    /// How many moves best play lasts when the winner hurries and the loser delays; `None` for a
    /// draw. The count stops where the game falls into parts that xor or canonical forms decide.
    ///
    /// In a game with cycles, the winner makes progress by a winning move of least distance.
    pub fn distance(&mut self, position: &R::Position) -> Result<Option<u64>> {
        let root = self.root(position);
        let timed = self.solver.timed_outcome(&root)?;
        Ok((timed.outcome != Outcome::Draw).then_some(timed.distance.into()))
    }

    /// The Grundy value. It is an error unless play is normal and impartial, and the position leads to no
    /// cycle and to nothing but [`Next::To`](super::Next::To) and [`Next::Split`](super::Next::Split).
    pub fn grundy(&mut self, position: &R::Position) -> Result<Nimber> {
        let root = self.root(position);
        self.solver.required_grundy(&root)
    }

    /// The canonical form, with the mover as Left. It is an error unless play is normal and, in any
    /// order of turns, leads to no cycle and to nothing but positions and splits.
    pub fn form(&mut self, position: &R::Position) -> Result<Form> {
        let root = self.root(position);
        self.solver.form(&root)
    }

    /// The mover's points from here on less the opponent's, under [`Play::Score`](super::Play::Score). Chance and
    /// cycles are errors.
    pub fn score(&mut self, position: &R::Position) -> Result<i128> {
        let root = self.root(position);
        Ok(self.solver.score(&root)?)
    }

    /// The expected margin under [`Play::Score`](super::Play::Score); otherwise the chance of winning that the mover
    /// can make sure of, a draw being no win. Cycles are errors.
    pub fn expected(&mut self, position: &R::Position) -> Result<Fraction> {
        let root = self.root(position);
        Ok(self.solver.expected(&root)?)
    }

    /// As [`expected`](Self::expected), in floating point. It is far faster on long games, and
    /// finds a chance of winning through cycles too.
    pub fn estimate(&mut self, position: &R::Position) -> Result<Estimate> {
        let root = self.root(position);
        Ok(self.solver.estimate(&root)?)
    }

    fn root(&mut self, position: &R::Position) -> [Id; 1] {
        [self.solver.start_query().0.id(position.clone())]
    }
}
