//! A board in words.

use super::{MOST_SHOWN, SearchBoard, Stage};
use crate::{
    Result,
    engine::{Evaluation, Nimber, Outcome, Value},
    play::{Amount, Board, NamedGraph},
};

impl<G: NamedGraph> SearchBoard<G> {
    pub(super) fn explain(&self) -> Result<String> {
        let (mover, here) = (self.mover, self.position_text());
        if matches!(self.stage, Stage::Over(_)) {
            return Ok(format!("The game is over: {}.", self.result()));
        }
        if let Some(reason) = self.explain_forms()? {
            return Ok(reason);
        }
        let Evaluation { value, opposing_chance, distance } = self.evaluation()?;
        let (own, opposing) = (Amount::of(&value), opposing_chance.as_ref().map(Amount::of));
        let mut reason = match (&value, &opposing) {
            (Value::Grundy(total), _) => self.explain_xor(*total)?,
            (Value::Outcome(outcome), _) => self.explain_outcome(*outcome, distance)?,
            (_, None) => {
                let [first, second] = self.points;
                format!(
                    "The points so far are {first} for first and {second} for second. From {here}, \
                     search of every line shows that {mover} can make sure of a margin of {own} \
                     over {} in the rest of the game, and of no more.",
                    !mover
                )
            }
            (_, Some(other)) => format!(
                "From {here}, with each result weighed by its odds, {mover} can make sure of \
                 winning with chance {own}, and {} with chance {other}.",
                !mover
            ),
        };
        if self.awaits_luck() {
            reason = format!("Luck now decides what {mover}'s move leads to. {reason}");
        }
        if matches!(value, Value::Approximate(_)) {
            reason += " This is worked out in floating point, to within 1e-9";
            reason += if opposing.is_none() { " of the largest margin." } else { "." };
        }
        Ok(reason)
    }

    fn explain_xor(&self, total: Nimber) -> Result<String> {
        let (mover, here) = (self.mover, self.position_text());
        let value = if self.parts.len() == 1 {
            format!("{here} has the Grundy value {total}, the least value that no move leads to.")
        } else {
            let value = |&part| Ok(self.grundy(&[part])?.to_string());
            let mut values =
                self.parts.iter().take(MOST_SHOWN).map(value).collect::<Result<Vec<_>>>()?;
            values.extend((self.parts.len() > MOST_SHOWN).then(|| "…".into()));
            format!(
                "The parts {here} have Grundy values whose xor is {} = {total}.",
                values.join(" ^ ")
            )
        };
        Ok(match total.outcome() {
            Outcome::Win => {
                format!("{value} It is not 0, so {mover} can move to a value of 0, and wins.")
            }
            _ => format!(
                "{value} Every move of {mover} makes it more than 0, and {} can restore it.",
                !mover
            ),
        })
    }

    fn explain_outcome(&self, outcome: Outcome, mut distance: u32) -> Result<String> {
        let (mover, other, here) = (self.mover, !self.mover, self.position_text());
        // A search counts an ending as a move.
        let is_followed = outcome == Outcome::Draw || self.solver.borrow().graph().has_endings();
        let course = if is_followed { self.course()? } else { None };
        if let Some((true, length)) = course {
            distance = length as u32;
        }
        let moves = if distance == 1 { "1 move".into() } else { format!("{distance} moves") };
        let reason = match outcome {
            Outcome::Win => format!(
                "Search from {here} finds a move after which {mover} wins against every reply. \
                 With best play on both sides, the game is decided in {moves}."
            ),
            Outcome::Loss => format!(
                "Search from {here} finds that {other} has a winning answer to every move of \
                 {mover}. With best play on both sides, the game is decided in {moves}."
            ),
            Outcome::Draw => format!(
                "From {here} no move of {mover} forces a win, but one avoids a loss: {}.",
                match course {
                    Some((true, _)) => "with best play the game ends in a draw",
                    Some((false, _)) => "with best play the game goes on for ever, which is a draw",
                    None => "best play gives a draw",
                }
            ),
        };
        Ok(match self.parts.len() {
            1 => reason,
            _ => {
                format!(
                    "Neither xor nor canonical forms decide these parts, so they are searched together. {reason}"
                )
            }
        })
    }

    /// Whether best play ends, or else comes back to a position, and after how many moves. It is
    /// `None` if neither happens soon.
    fn course(&self) -> Result<Option<(bool, usize)>> {
        let (mut board, mut seen) = (self.clone(), Vec::new());
        while seen.len() < (2_000_000 / self.size().max(1)).clamp(2, 100) {
            let here = (board.parts.clone(), board.mover);
            if seen.contains(&here) && board.to_move().is_some() {
                return Ok(Some((false, seen.len())));
            }
            let Some(name) = board.advice()?.best_move else { return Ok(Some((true, seen.len()))) };
            seen.push(here);
            board.play(&name)?;
        }
        Ok(None)
    }
}
