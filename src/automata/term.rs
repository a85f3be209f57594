//! Variables, and sums of their multiples.

use std::{
    collections::BTreeMap,
    ops::{Add, Mul, Neg, Sub},
};

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

/// An integer variable. Those made earlier are less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Var {
    pub(crate) index: u32,
    /// Otherwise it ranges over 0, 1, 2, …, which takes fewer states.
    pub(crate) is_signed: bool,
}

/// A constant plus multiples of variables, none by 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Term {
    pub(crate) multiples: BTreeMap<Var, BigInt>,
    pub(crate) constant: BigInt,
}

impl Term {
    pub(crate) fn as_constant(&self) -> Option<&BigInt> {
        self.multiples.is_empty().then_some(&self.constant)
    }

    /// Whether its form alone shows that it is never negative.
    pub(crate) fn is_natural(&self) -> bool {
        !self.constant.is_negative()
            && self.multiples.iter().all(|(var, times)| !var.is_signed && times.is_positive())
    }

    pub(super) fn as_var(&self) -> Option<Var> {
        let (&var, times) = self.multiples.first_key_value()?;
        (self.multiples.len() == 1 && times.is_one() && self.constant.is_zero()).then_some(var)
    }

    /// The gcd of the multipliers, with the sign of the first.
    pub(crate) fn content(&self) -> BigInt {
        let gcd = self.multiples.values().fold(BigInt::ZERO, |gcd, times| gcd.gcd(times));
        if self.multiples.values().next().is_some_and(Signed::is_negative) { -gcd } else { gcd }
    }

    /// With `change` made to each multiplier and to the constant.
    pub(crate) fn map(&self, change: impl Fn(&BigInt) -> BigInt) -> Self {
        let multiples = self.multiples.iter().map(|(&var, times)| (var, change(times)));
        let multiples = multiples.filter(|it| !it.1.is_zero()).collect();
        Self { multiples, constant: change(&self.constant) }
    }
}

impl From<Var> for Term {
    fn from(var: Var) -> Self {
        Self { multiples: [(var, BigInt::one())].into(), constant: BigInt::ZERO }
    }
}

impl From<BigInt> for Term {
    fn from(constant: BigInt) -> Self {
        Self { multiples: BTreeMap::new(), constant }
    }
}

impl From<i64> for Term {
    fn from(constant: i64) -> Self {
        BigInt::from(constant).into()
    }
}

impl From<&Term> for Term {
    fn from(term: &Term) -> Self {
        term.clone()
    }
}

impl<T: Into<Term>> Add<T> for Term {
    type Output = Self;

    fn add(mut self, other: T) -> Self {
        let other = other.into();
        self.constant += other.constant;
        for (var, times) in other.multiples {
            *self.multiples.entry(var).or_default() += times;
        }
        self.multiples.retain(|_, times| !times.is_zero());
        self
    }
}

impl<T: Into<Term>> Sub<T> for Term {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        self.add(other.into().neg())
    }
}

impl Neg for Term {
    type Output = Self;

    fn neg(self) -> Self {
        self.map(|it| -it)
    }
}

impl Mul<&BigInt> for Term {
    type Output = Self;

    fn mul(self, factor: &BigInt) -> Self {
        self.map(|it| it * factor)
    }
}

impl std::iter::Sum for Term {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::default(), Add::add)
    }
}
