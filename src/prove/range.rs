//! The values that an argument takes in a proof.

use std::ops::{RangeFrom, RangeInclusive};

use crate::automata::{Formula, Formulas, Var};

/// The values of one argument of `start`: `(1..).into()` or `(0..=4).into()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub(super) low: i64,
    pub(super) high: Option<i64>,
}

impl From<RangeFrom<i64>> for Range {
    fn from(range: RangeFrom<i64>) -> Self {
        Self { low: range.start, high: None }
    }
}

impl From<RangeInclusive<i64>> for Range {
    fn from(range: RangeInclusive<i64>) -> Self {
        Self { low: *range.start(), high: Some(*range.end()) }
    }
}

impl Range {
    /// Without its large bounds. Each multiplies the states of every automaton, so a proof for all
    /// numbers is easier than one up to 10^9.
    pub(super) fn loosened(self) -> Self {
        const LARGE: i64 = 64;
        Self {
            low: if self.low > LARGE * LARGE { 1 } else { self.low },
            high: self.high.filter(|&it| it <= LARGE),
        }
    }

    pub(super) fn formula(self, f: &Formulas, var: Var) -> Formula {
        f.all([f.at_most(self.low, var)].into_iter().chain(self.high.map(|it| f.at_most(var, it))))
    }

    /// Such as `n >= 1`.
    pub(super) fn text(self, name: &str) -> String {
        match self.high {
            None => format!("{name} >= {}", self.low),
            Some(high) if high == self.low => format!("{name} = {high}"),
            Some(high) => format!("{} <= {name} <= {high}", self.low),
        }
    }

    /// Its first values, at most `count` of them.
    pub(super) fn first(self, count: i64) -> RangeInclusive<i64> {
        self.low..=self.low.saturating_add(count - 1).min(self.high.unwrap_or(i64::MAX))
    }
}
