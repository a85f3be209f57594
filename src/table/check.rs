//! A claim against a table.

use super::Table;
use crate::{
    Error, Result,
    engine::{Outcome, Value},
    play::Claim,
};

/// How a claim fares on a table.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Check {
    /// At how many positions it is wrong.
    pub wrong: u64,
    /// The one whose arguments have the least total size, and then the first in the table.
    pub smallest: Option<Counterexample>,
}

/// A position at which a claim is wrong.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// The arguments of `start`.
    pub arguments: Vec<i64>,
    /// What is claimed there.
    pub claim: Claim,
    /// What search finds there.
    pub value: Value,
}

impl Claim {
    /// Whether it is right, or `None` if it speaks of something that `value` does not tell.
    pub(crate) fn agrees_with(self, value: &Value) -> Option<bool> {
        match (self, value) {
            (Self::Wins(wins), _) => Some(wins == (value.outcome()? == Outcome::Win)),
            (Self::Outcome(outcome), _) => Some(outcome == value.outcome()?),
            (Self::Number(_), Value::Outcome(_)) => None,
            (Self::Number(number), _) => Some(value.to_integer() == Some(number)),
        }
    }
}

impl Table {
    /// Tests the rules file's `claim` on every cell.
    pub fn check(&self) -> Result<Check> {
        let mut evaluator = self.game.0.evaluator(self.limits)?;
        self.check_with(|arguments| evaluator.claim(arguments))
    }

    /// Tests `claim`, a function of the arguments, on every cell.
    pub fn check_with(&self, mut claim: impl FnMut(&[i64]) -> Result<Claim>) -> Result<Check> {
        let size = |cell: &[i64]| cell.iter().map(|it| u128::from(it.unsigned_abs())).sum::<u128>();
        let stage = self.limits.stage("claims", Some(self.region().size()));
        let (mut check, mut done) = (Check::default(), 0);
        self.visit(|arguments, value| {
            let claim = claim(arguments)?;
            if !claim.agrees_with(value).ok_or_else(|| self.wrong_type(claim, arguments))? {
                check.wrong += 1;
                if check.smallest.as_ref().is_none_or(|it| size(arguments) < size(&it.arguments)) {
                    let (arguments, value) = (arguments.to_vec(), value.clone());
                    check.smallest = Some(Counterexample { arguments, claim, value });
                }
            }
            done += 1;
            stage.reach(done);
            Ok::<_, Error>(())
        })?;
        Ok(check)
    }

    fn wrong_type(&self, claim: Claim, arguments: &[i64]) -> Error {
        let arguments: Vec<_> = arguments.iter().map(i64::to_string).collect();
        let call = format!("{}: claim({})", self.game.name(), arguments.join(", "));
        Error::invalid(match claim {
            Claim::Wins(_) | Claim::Outcome(_) => format!(
                "{call} says who wins, but the position has only a {}; return that",
                self.quantity().noun()
            ),
            Claim::Number(_) => format!(
                "{call} is a number, but there is no Grundy value to compare it with (the game \
                 has none, or only outcomes were asked for); return True or False for whether the \
                 mover wins"
            ),
        })
    }
}
