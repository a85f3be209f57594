//! A search as lean as one written for the game: Grundy values, outcomes and margins.
//!
//! It works on the codes of positions, and numbers none of them. Whatever is beyond it (chance, a
//! sum that xor does not decide, a margin past 2^61) it leaves to the engine, which also tells
//! moves of one value apart for best play.

mod backward;
mod moves;
mod search;
mod store;
mod tree;
mod word_map;

use search::{Halt, LeanSearch, Source};
pub(super) use store::Store;
pub(super) use tree::CodeTree;

use super::{definitions::Program, runner::Runner};
use crate::{
    Result,
    engine::{Budget, Outcome, Play},
    language::{
        code::Word,
        compiler::{Layout, Stored},
        interpreter::Recall,
    },
};

pub(super) struct Lean {
    grundy: LeanSearch<i32>,
    /// `None` once a game has turned out to be beyond them.
    outcomes: Option<LeanSearch<i8>>,
    margins: Option<LeanSearch<i64>>,
    /// Whether xor decides a sum.
    has_xor: bool,
}

impl Lean {
    /// `None` for a file that needs the engine, or whose mistakes the engine is to point out.
    pub(super) fn new(program: &Program) -> Option<Self> {
        (!(program.has_chance
            || program.may_misfit
            || program.prints
            || program.may_split_an_ending))
            .then(|| Self {
                grundy: LeanSearch::new(program),
                outcomes: Some(LeanSearch::new(program)),
                margins: Some(LeanSearch::new(program)),
                has_xor: program.play == Play::Normal && !program.is_partisan,
            })
    }

    /// How many positions it has met.
    pub(super) fn positions(&self) -> usize {
        let others = [
            self.outcomes.as_ref().map(LeanSearch::len),
            self.margins.as_ref().map(LeanSearch::len),
        ];
        others.into_iter().flatten().fold(self.grundy.len(), usize::max)
    }

    /// The answer about a packed position with the first player to move, if that takes no search.
    #[inline(always)]
    pub(super) fn recall(&self, question: Recall, position: Word) -> Option<i64> {
        match question {
            Recall::Wins => {
                Some((self.outcomes.as_ref()?.recall(position)? == Outcome::Win as i64).into())
            }
            Recall::Outcome => self.outcomes.as_ref()?.recall(position),
            Recall::Grundy => self.grundy.recall(position),
            Recall::Margin => self.margins.as_ref()?.recall(position),
        }
    }

    /// The array that answers `question`, and how many integers its positions have.
    pub(super) fn array(&self, question: Recall) -> Option<(&Layout, usize)> {
        fn of<C: Stored>(search: &LeanSearch<C>) -> (&Layout, usize) {
            (search.stores[0].array.layout(), search.stores[0].axes())
        }
        match question {
            Recall::Wins | Recall::Outcome => self.outcomes.as_ref().map(of),
            Recall::Grundy => Some(of(&self.grundy)),
            Recall::Margin => self.margins.as_ref().map(of),
        }
    }

    /// As [`Self::recall`], by a search, if the position has a cell in the array. Its other
    /// positions have shown that the question is one for the lean search.
    pub(super) fn search_in_array(
        &mut self,
        (question, position): (Recall, Word),
        runner: &mut Runner,
        budget: &mut Budget,
    ) -> Result<Option<i64>> {
        if self.array(question).is_none_or(|(layout, _)| layout.index(position).is_none()) {
            return Ok(None);
        }
        Ok(match question {
            Recall::Wins => {
                self.outcome(&[position], 0, runner, budget)?.map(|it| (it == Outcome::Win).into())
            }
            Recall::Outcome => self.outcome(&[position], 0, runner, budget)?.map(|it| it as i64),
            Recall::Grundy => self.grundy(&[position], runner, budget)?.map(i64::from),
            Recall::Margin => self.margin(&[position], 0, runner, budget)?,
        })
    }

    /// Whether the positions so far fill an array. For margins, one of integers does not count:
    /// those are most often sets as bit masks, of which pruning spares nearly all.
    pub(super) fn fills_a_table(&self) -> bool {
        self.outcomes
            .as_ref()
            .is_some_and(|it| it.stores[0].is_dense() || it.stores[0].fits_a_box())
            || self.margins.as_ref().is_some_and(|it| {
                it.stores[0].is_dense() && it.stores[0].axes() > 1 || it.stores[0].fits_a_box()
            })
    }

    /// `None` where the position has no Grundy value. Play must be normal and impartial.
    #[inline]
    pub(super) fn grundy(
        &mut self,
        position: &[Word],
        runner: &mut Runner,
        budget: &mut Budget,
    ) -> Result<Option<u32>> {
        let value = self.grundy.solve(position, 0, &mut Source { runner, budget, parts: None });
        Ok(unless_halted(value)?.map(|value| value as u32))
    }

    /// `None` where it is for the engine to find.
    #[inline]
    pub(super) fn outcome(
        &mut self,
        position: &[Word],
        player: u8,
        runner: &mut Runner,
        budget: &mut Budget,
    ) -> Result<Option<Outcome>> {
        let Some(search) = &mut self.outcomes else { return Ok(None) };
        let source =
            &mut Source { runner, budget, parts: self.has_xor.then_some(&mut self.grundy) };
        let value = match search.solve(position, player, source) {
            Err(Halt::Cycle) => backward::solve(search, position, player, source),
            other => other,
        };
        let outcome = unless_halted(value)?
            .map(|value| [Outcome::Loss, Outcome::Draw, Outcome::Win][value as usize]);
        self.outcomes
            .take_if(|_| outcome.is_none())
            .into_iter()
            .for_each(|search| search.forget(budget));
        Ok(outcome)
    }

    /// `None` where it is for the engine to find.
    pub(super) fn margin(
        &mut self,
        position: &[Word],
        player: u8,
        runner: &mut Runner,
        budget: &mut Budget,
    ) -> Result<Option<i64>> {
        let Some(search) = &mut self.margins else { return Ok(None) };
        let margin = unless_halted(search.solve(
            position,
            player,
            &mut Source { runner, budget, parts: None },
        ))?;
        self.margins
            .take_if(|_| margin.is_none())
            .into_iter()
            .for_each(|search| search.forget(budget));
        Ok(margin)
    }
}

#[inline]
fn unless_halted(value: Result<i64, Halt>) -> Result<Option<i64>> {
    match value {
        Ok(value) => Ok(Some(value)),
        Err(Halt::Failed(error)) => Err(error),
        Err(Halt::Cycle | Halt::Beyond) => Ok(None),
    }
}
