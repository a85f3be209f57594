//! The two ways to write a number in the digits 0 and 1.

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numeration {
    /// Places are worth 1, 2, 4, 8, …
    Binary,
    /// Places are worth 1, 2, 3, 5, …, and no two neighbours are both 1.
    Zeckendorf,
}

impl Numeration {
    pub(crate) const ALL: [Self; 2] = [Self::Binary, Self::Zeckendorf];

    /// What each place is worth, from the lowest.
    pub(crate) fn places(self) -> impl Iterator<Item = BigInt> {
        let first = (BigInt::from(1), BigInt::from(2));
        let after = move |(place, next): &(BigInt, BigInt)| match self {
            Self::Binary => Some((next.clone(), next * 2)),
            Self::Zeckendorf => Some((next.clone(), next + place)),
        };
        std::iter::successors(Some(first), after).map(|it| it.0)
    }

    /// The first `count` places, of which there are at most 62.
    pub(crate) fn small_places(self, count: usize) -> Vec<i64> {
        self.places().take(count).map_while(|it| it.to_i64()).collect()
    }

    /// The digits of `number`, from the lowest; of `-1 - number` if it is negative.
    pub(crate) fn digits(self, number: &BigInt) -> Vec<bool> {
        let mut rest = if number.is_negative() { !number } else { number.clone() };
        let places: Vec<_> = self.places().take_while(|place| *place <= rest).collect();
        let mut digits = vec![false; places.len()];
        for (digit, place) in digits.iter_mut().zip(&places).rev() {
            if *place <= rest {
                *digit = true;
                rest -= place;
            }
        }
        digits
    }

    /// The number that has this sign and these digits, from the lowest.
    pub(crate) fn number(self, is_negative: bool, digits: impl Iterator<Item = bool>) -> BigInt {
        let size: BigInt = digits.zip(self.places()).filter(|it| it.0).map(|it| it.1).sum();
        if is_negative { !size } else { size }
    }
}
