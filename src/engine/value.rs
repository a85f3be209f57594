//! The values that a position can have.

use std::{cmp::Ordering, fmt, ops};

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;

/// How far a floating-point chance may be from the truth; for a margin, relative to its size.
pub(super) const TOLERANCE: f64 = 1e-9;

/// The order of two values in floating point, which are equal within the tolerance.
pub(crate) fn compare_floats(own: f64, other: f64) -> Ordering {
    if (own - other).abs() < TOLERANCE { Ordering::Equal } else { own.total_cmp(&other) }
}

/// What a position is worth to the player about to move: the most telling value that it has.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// In normal, impartial play without cycles, extra turns or sudden ends.
    Grundy(Nimber),
    /// In any other game that is played to win, without chance.
    Outcome(Outcome),
    /// The margin in a game that is played for score, without chance.
    Score(i128),
    /// With chance: the expected margin, or the chance of winning.
    Exact(Fraction),
    /// The same in floating point: with cycles, or where the fractions grow too long.
    Approximate(Estimate),
}

impl Value {
    /// Who wins; `None` for scores and chances.
    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Grundy(grundy) => Some(grundy.outcome()),
            Self::Outcome(outcome) => Some(*outcome),
            _ => None,
        }
    }

    /// The Grundy value, or a margin or an exact chance that is a whole number.
    pub fn to_integer(&self) -> Option<i128> {
        match self {
            Self::Grundy(grundy) => Some(grundy.0.into()),
            Self::Score(margin) => Some(*margin),
            Self::Exact(fraction) => fraction.to_integer(),
            Self::Outcome(_) | Self::Approximate(_) => None,
        }
    }

    /// The chance of winning or the expected margin, in a game with chance.
    pub fn expectation(&self) -> Option<f64> {
        match self {
            Self::Exact(fraction) => Some(fraction.to_f64()),
            Self::Approximate(estimate) => Some(estimate.value()),
            _ => None,
        }
    }

    /// Which of two values of one game is the better for the mover.
    pub(crate) fn compare(&self, other: &Self) -> Ordering {
        let number = |value: &Self| match value {
            Self::Score(margin) => *margin as f64,
            _ => value.expectation().unwrap_or(f64::from(value.outcome() == Some(Outcome::Win))),
        };
        match (self, other) {
            (Self::Score(own), Self::Score(other)) => own.cmp(other),
            (Self::Exact(own), Self::Exact(other)) => own.cmp(other),
            _ if let Some((own, other)) = self.outcome().zip(other.outcome()) => own.cmp(&other),
            _ => compare_floats(number(self), number(other)),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grundy(grundy) => grundy.fmt(f),
            Self::Outcome(outcome) => f.pad(outcome.word()),
            Self::Score(margin) => margin.fmt(f),
            Self::Exact(fraction) => fraction.fmt(f),
            Self::Approximate(estimate) => estimate.fmt(f),
        }
    }
}

/// How best play ends for the player about to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// The opponent can force a win.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// The mover can force a win.
    Win,
}

impl Outcome {
    pub(crate) fn word(self) -> &'static str {
        ["loss", "draw", "win"][self as usize]
    }

    /// The same end, as the other player sees it.
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// A Grundy value: the size of the Nim heap that a position is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nimber(pub u64);

impl Nimber {
    /// The mover loses exactly where the value is 0.
    pub fn outcome(self) -> Outcome {
        if self.0 == 0 { Outcome::Loss } else { Outcome::Win }
    }
}

impl ops::BitXor for Nimber {
    type Output = Self;

    /// The value of the sum of two games.
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An exact fraction of any size. It prints in lowest terms, as `28/3` or `5`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fraction(pub(crate) BigRational);

impl Fraction {
    /// `numerator / denominator`, or `None` if the denominator is 0.
    pub fn new(numerator: i128, denominator: i128) -> Option<Self> {
        (denominator != 0).then(|| Self(BigRational::new(numerator.into(), denominator.into())))
    }

    /// The value, if it is a whole number that fits.
    pub fn to_integer(&self) -> Option<i128> {
        self.0.is_integer().then(|| self.0.numer().to_i128()).flatten()
    }

    /// The nearest floating-point number.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().unwrap_or(f64::NAN)
    }
}

impl From<i128> for Fraction {
    fn from(whole: i128) -> Self {
        Self(BigInt::from(whole).into())
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A value in floating point, with how far it may be from the exact one. It prints to nine places.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    value: f64,
    tolerance: f64,
}

impl Estimate {
    pub(crate) fn new(value: f64, tolerance: f64) -> Self {
        Self { value, tolerance }
    }

    /// The value that was found.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// The most by which it differs from the exact value.
    pub fn tolerance(&self) -> f64 {
        self.tolerance
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.*}", f.precision().unwrap_or(9), self.value)
    }
}
