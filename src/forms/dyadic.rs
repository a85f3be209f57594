//! Fractions whose denominator is a power of two: the numbers among short games.

use std::{cmp::Ordering, ops};

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};

/// `numerator / 2^shift`, in lowest terms.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Dyadic {
    numerator: BigInt,
    shift: u64,
}

impl Dyadic {
    pub(super) fn new(numerator: impl Into<BigInt>, shift: u64) -> Self {
        let numerator = numerator.into();
        let common = numerator.trailing_zeros().map_or(shift, |zeros| zeros.min(shift));
        Self { numerator: numerator >> common, shift: shift - common }
    }

    pub(super) fn is_integer(&self) -> bool {
        self.shift == 0
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + (self.numerator.bits().max(self.shift) / 8) as usize
    }

    pub(super) fn halved(&self) -> Self {
        Self::new(self.numerator.clone(), self.shift + 1)
    }

    /// Left's option in its canonical form.
    pub(super) fn left_option(&self) -> Option<Self> {
        let has_one = !self.is_integer() || self.numerator.is_positive();
        has_one.then(|| Self::new(&self.numerator - 1, self.shift))
    }

    /// The simplest number strictly between the bounds, which are in order.
    pub(super) fn simplest(low: Option<&Self>, high: Option<&Self>) -> Self {
        if let Some(high) = high.filter(|high| !high.numerator.is_positive()) {
            return -&Self::simplest(Some(&-high), low.map(|low| -low).as_ref());
        }
        let Some(low) = low.filter(|low| !low.numerator.is_negative()) else {
            return Self::default();
        };
        let integer = Self::new((&low.numerator >> low.shift) + 1, 0);
        let Some(high) = high.filter(|&high| *high <= integer) else { return integer };
        // Of the numerators in `above + 1..=last`, the one that ends in the most zeros.
        let shift = low.shift.max(high.shift) + 1;
        let (above, last): (_, BigInt) = (low.scaled(shift), high.scaled(shift) - 1);
        let zeros = (above ^ &last).bits() - 1;
        Self::new(last >> zeros, shift - zeros)
    }

    fn scaled(&self, shift: u64) -> BigInt {
        &self.numerator << (shift - self.shift)
    }

    pub(crate) fn to_rational(&self) -> BigRational {
        BigRational::new_raw(self.numerator.clone(), BigInt::from(1) << self.shift)
    }

    /// The nearest float. So floats that differ are in the order of their numbers.
    pub(super) fn to_f64(&self) -> f64 {
        self.to_rational().to_f64().unwrap_or(f64::NAN)
    }
}

impl Ord for Dyadic {
    fn cmp(&self, other: &Self) -> Ordering {
        let shift = self.shift.max(other.shift);
        self.scaled(shift).cmp(&other.scaled(shift))
    }
}

impl PartialOrd for Dyadic {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl ops::Add for &Dyadic {
    type Output = Dyadic;

    fn add(self, other: Self) -> Dyadic {
        let shift = self.shift.max(other.shift);
        Dyadic::new(self.scaled(shift) + other.scaled(shift), shift)
    }
}

impl ops::Sub for &Dyadic {
    type Output = Dyadic;

    fn sub(self, other: Self) -> Dyadic {
        self + &-other
    }
}

impl ops::Neg for &Dyadic {
    type Output = Dyadic;

    fn neg(self) -> Dyadic {
        Dyadic { numerator: -&self.numerator, shift: self.shift }
    }
}
