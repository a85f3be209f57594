//! All the moves that win.

use super::{Pick, SearchBoard, Stage};
use crate::{
    Result,
    engine::{
        Nimber, Outcome, Purpose, Value,
        token::{Kind, Token},
    },
    play::{NamedGraph, Side},
};

impl<G: NamedGraph> SearchBoard<G> {
    /// The moves after which the mover is sure to win, or to end with more points.
    pub(crate) fn winning_picks(&self) -> Result<Vec<(String, Pick)>> {
        if !matches!(self.stage, Stage::Choice) {
            return Ok(Vec::new());
        }
        let value = {
            let mut solver = self.solver.borrow_mut();
            let purpose =
                if solver.start_query().0.has_chance() { Purpose::Play } else { Purpose::Table };
            solver.evaluate(&self.parts, purpose)?.value
        };
        let mut winning = Vec::new();
        if value.outcome().is_none_or(|outcome| outcome == Outcome::Win) {
            for (name, pick) in self.named_picks() {
                winning.extend(self.wins_by(pick, &value)?.then_some((name, pick)));
            }
        }
        Ok(winning)
    }

    /// `value` is that of the position, which tells how moves can be valued most quickly.
    fn wins_by(&self, (part, index): Pick, value: &Value) -> Result<bool> {
        let own = self.menu(part).get(index);
        let ids = |tokens: &[Token]| Vec::from_iter(tokens.iter().filter_map(|token| token.id()));
        if let Value::Grundy(total) = value {
            return Ok(*total ^ self.grundy(&ids(own))? ^ self.grundy(&self.parts[part..=part])?
                == Nimber(0));
        }
        let whole = self.whole(part, own)?;
        let mut solver = self.solver.borrow_mut();
        if value.outcome().is_some() && matches!(whole[0].kind(), Kind::To(_) | Kind::Split(_)) {
            let after = solver.evaluate(&ids(&whole), Purpose::Answer)?.value.outcome();
            if let Some(after) = after {
                return Ok(after == Outcome::Loss);
            }
        }
        let after = solver.evaluate_move(whole)?;
        Ok(match (&after.value, self.mover) {
            (Value::Score(margin), Side::First) => margin.saturating_add(self.lead()?) > 0,
            (Value::Score(margin), Side::Second) => *margin > self.lead()?,
            (chance, _) if after.opposing_chance.is_some() => chance.to_integer() == Some(1),
            (other, _) => other.outcome() == Some(Outcome::Win),
        })
    }
}
