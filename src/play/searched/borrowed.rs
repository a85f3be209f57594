//! A board on a search that belongs to a rules file's judge, which asks about its moves.

use std::{cell::RefCell, rc::Rc};

use super::{Pick, SearchBoard};
use crate::{
    Result,
    engine::{Solver, token::Id},
    play::{Board, NamedGraph},
};

impl<G: NamedGraph> SearchBoard<G> {
    /// Asks `question` of the board with these `parts`, on a search that goes on being used for
    /// other things. `stand_in` is any graph, to hold the search's place meanwhile.
    pub(crate) fn with_borrowed<T>(
        solver: &mut Solver<G>,
        stand_in: G,
        parts: &[Id],
        question: impl FnOnce(&Self) -> Result<T>,
    ) -> Result<T> {
        let limits = solver.start_query().1.limits;
        let shared =
            Rc::new(RefCell::new(std::mem::replace(solver, Solver::new(stand_in, limits))));
        let answer = Self::on(shared.clone(), parts.to_vec()).and_then(|board| question(&board));
        std::mem::swap(solver, &mut shared.borrow_mut());
        answer
    }

    pub(crate) fn all_picks(&self) -> Vec<(String, Pick)> {
        self.named_picks().collect()
    }

    /// The move of [`Board::advice`].
    pub(crate) fn best_pick(&self) -> Result<Option<(String, Pick)>> {
        let best = self.advice()?.best_move;
        Ok(self.named_picks().find(|(name, _)| Some(name) == best.as_ref()))
    }
}
