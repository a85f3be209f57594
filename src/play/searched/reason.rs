//! A board in words and in a drawing.

use super::{MOST_SHOWN, SearchBoard, Stage};
use crate::{
    Result,
    engine::{Evaluation, Nimber, Outcome, Play, Value},
    error::shorten,
    play::{
        Amount, Board, Figure, NamedGraph,
        figure::{Cell, Shape, Tone},
    },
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
            (Value::Outcome(outcome), _) => self.explain_outcome(*outcome, distance),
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

    fn explain_outcome(&self, outcome: Outcome, distance: u32) -> String {
        let (mover, other, here) = (self.mover, !self.mover, self.position_text());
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
                "From {here} no move of {mover} forces a win, but one avoids a loss: with best play \
                 the game goes on for ever, or ends in a draw."
            ),
        };
        match self.parts.len() {
            1 => reason,
            _ => {
                format!(
                    "Neither xor nor canonical forms decide these parts, so they are searched together. {reason}"
                )
            }
        }
    }

    pub(super) fn draw(&self, marked: bool) -> Result<Figure> {
        let [first, second] = self.points;
        let points = match self.rules_of_play() {
            Play::Score => format!(" Points: first {first}, second {second}."),
            _ => String::new(),
        };
        let settings = self.solver.borrow().graph().settings();
        let points = match settings.is_empty() {
            true => points,
            false => format!(" The rules have {}.{points}", settings.join(", ")),
        };
        if self.parts.len() < 2 {
            return Ok(Figure::written(self.position_text(), format!("The position.{points}")));
        }
        let shown = &self.parts[..self.parts.len().min(MOST_SHOWN)];
        let row = |label, cell: &dyn Fn(usize) -> Result<Cell>| {
            let gap = (shown.len() < self.parts.len()).then(|| Ok(Cell::gap()));
            let cells = (0..shown.len()).map(cell).chain(gap);
            [Ok(Cell::label(label))].into_iter().chain(cells).collect::<Result<Vec<_>>>()
        };
        let text = |at: usize| {
            let text = self.solver.borrow().graph().text_of(shown[at]);
            Ok(Cell::new(shorten(text), Tone::Plain))
        };
        let mut rows = vec![row("part", &|at| Ok(Cell::label(at + 1)))?, row("position", &text)?];
        if marked && matches!(self.evaluation()?.value, Value::Grundy(_)) {
            rows.push(row("Grundy", &|at| {
                Ok(Cell::new(self.grundy(&shown[at..=at])?, Tone::Plain))
            })?);
        }
        if marked && let Some(forms) = self.forms_of_each(shown)? {
            rows.push(row("form", &|at| {
                Ok(Cell::new(shorten(forms[at].to_string()), Tone::Plain))
            })?);
        }
        let caption =
            format!("A move is a part's number, a colon, and a move in that part.{points}");
        Ok(Figure { shape: Shape::Grid(rows), caption, legend: Vec::new() })
    }
}
