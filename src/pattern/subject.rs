//! What a rule is about, and where it was checked.

use std::fmt::Display;

use super::{
    evidence::{Axis, Evidence},
    notation::{join, tuple},
    observer::Observation,
};

/// What a rule predicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quantity {
    Outcome,
    Grundy,
    Margin,
}

impl Quantity {
    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Outcome => "the outcome",
            Self::Grundy => "the Grundy value",
            Self::Margin => "the margin of the player to move",
        }
    }

    /// Its value at each position, if each has one.
    pub(super) fn values(self, evidence: &Evidence) -> Option<Vec<i64>> {
        let value = |seen: &Observation| match (self, *seen) {
            (Self::Outcome, _) => seen.wins().map(i64::from),
            (Self::Grundy, Observation::Grundy(value)) => value.0.try_into().ok(),
            (Self::Margin, Observation::Margin(value)) => Some(value),
            _ => None,
        };
        evidence.seen.iter().map(value).collect()
    }
}

pub(super) struct Subject<'a> {
    pub(super) quantity: Quantity,
    pub(super) names: &'a [String],
    pub(super) evidence: &'a Evidence,
}

impl Subject<'_> {
    pub(super) fn is_outcome(&self) -> bool {
        self.quantity == Quantity::Outcome
    }

    pub(super) fn named_axes(&self) -> impl Iterator<Item = (&String, &Axis)> {
        self.names.iter().zip(&self.evidence.axes)
    }

    /// The entries of `args` that vary, which tell one position from another.
    pub(super) fn key(&self, args: &[impl Display]) -> String {
        tuple(&self.evidence.varying().into_iter().map(|axis| &args[axis]).collect::<Vec<_>>())
    }

    /// `n in 1..400`, or `k = 3`.
    pub(super) fn range(name: &str, axis: &Axis) -> String {
        match axis.low == axis.high {
            true => format!("{name} = {}", axis.low),
            false => format!("{name} in {}..{}", axis.low, axis.high),
        }
    }

    /// Every position that was solved.
    pub(super) fn coverage(&self) -> String {
        let ranges = join(self.named_axes().map(|(name, axis)| Self::range(name, axis)));
        let probes = self.evidence.len() - self.evidence.dense;
        let reach = self.evidence.stretched().map(|axis| axis.reach).max().unwrap_or(0);
        match probes {
            0 => format!("every {ranges}"),
            1 => format!("every {ranges}, and 1 position beyond"),
            _ => format!("every {ranges}, and {probes} positions beyond, as far as {reach}"),
        }
    }
}
