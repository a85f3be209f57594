//! The operations on integers: what each computes, and what it costs to describe.
//!
//! An operation is `None` outside its domain and on overflow. Wherever it is defined, it agrees
//! with the source that is written for it.

use num_integer::Integer;

/// A description's length, in units of about one symbol.
pub(crate) type Cost = u32;

/// Trial division is refused above this.
const LARGEST_FACTORED: i64 = 1 << 42;

/// A function of one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Unary {
    TrailingZeros,
    Popcount,
    BitLength,
    LowBit,
    OddPart,
    HighBit,
    Sqrt,
    TimesPhi,
    TimesRoot2,
    Zeckendorf,
    PrimeFactors,
    LeastPrime,
    DigitSum,
    /// The largest t with 1 + 2 + … + t at most the number.
    TriangularRoot,
}

impl Unary {
    pub(crate) const ALL: [Self; 14] = [
        Self::TrailingZeros,
        Self::Popcount,
        Self::BitLength,
        Self::LowBit,
        Self::OddPart,
        Self::TimesPhi,
        Self::HighBit,
        Self::Sqrt,
        Self::TimesRoot2,
        Self::Zeckendorf,
        Self::PrimeFactors,
        Self::LeastPrime,
        Self::DigitSum,
        Self::TriangularRoot,
    ];

    pub(crate) fn cost(self) -> Cost {
        use Unary::*;
        match self {
            TrailingZeros | Popcount | BitLength | LowBit | OddPart | TimesPhi => 2,
            _ => 3,
        }
    }

    /// Whether it takes a loop, so that the search applies it only to small, simple terms.
    pub(crate) fn is_slow(self) -> bool {
        matches!(self, Self::Zeckendorf | Self::PrimeFactors | Self::LeastPrime)
    }

    pub(crate) fn apply(self, x: i64) -> Option<i64> {
        if x < 0 {
            return None;
        }
        match self {
            Self::TrailingZeros => (x > 0).then(|| x.trailing_zeros().into()),
            Self::Popcount => Some(x.count_ones().into()),
            Self::BitLength => Some((i64::BITS - x.leading_zeros()).into()),
            Self::LowBit => Some(x & -x),
            Self::OddPart => (x > 0).then(|| x >> x.trailing_zeros()),
            Self::HighBit => (x > 0).then(|| 1 << x.ilog2()),
            Self::Sqrt => Some(x.isqrt()),
            Self::TimesPhi => Some(x.checked_add(times_root(x, 5)?)? / 2),
            Self::TimesRoot2 => times_root(x, 2),
            Self::Zeckendorf => (x > 0).then(|| least_zeckendorf_term(x)),
            Self::PrimeFactors => (1..=LARGEST_FACTORED).contains(&x).then(|| prime_factors(x)),
            Self::LeastPrime => (2..=LARGEST_FACTORED).contains(&x).then(|| least_prime(x)),
            Self::DigitSum => Some(digit_sum(x)),
            Self::TriangularRoot => Some((((8 * i128::from(x) + 1).isqrt() - 1) / 2) as i64),
        }
    }
}

/// A function of two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Binary {
    Add,
    Sub,
    Mod,
    Div,
    Xor,
    Mul,
    Min,
    Max,
    Distance,
    And,
    Or,
    Gcd,
    Multiplicity,
    Log,
}

impl Binary {
    pub(crate) const ALL: [Self; 14] = [
        Self::Add,
        Self::Sub,
        Self::Mod,
        Self::Div,
        Self::Xor,
        Self::Mul,
        Self::Min,
        Self::Max,
        Self::Distance,
        Self::And,
        Self::Or,
        Self::Gcd,
        Self::Multiplicity,
        Self::Log,
    ];

    pub(crate) fn cost(self) -> Cost {
        use Binary::*;
        match self {
            Add | Sub | Mod | Div | Xor | Mul => 1,
            Min | Max | Distance => 2,
            And | Or | Multiplicity | Log => 3,
            Gcd => 4,
        }
    }

    pub(crate) fn commutes(self) -> bool {
        !matches!(self, Self::Sub | Self::Mod | Self::Div | Self::Multiplicity | Self::Log)
    }

    /// Whether it takes a loop, so that the search applies it only to simple terms.
    pub(crate) fn is_slow(self) -> bool {
        matches!(self, Self::Gcd | Self::Multiplicity | Self::Log)
    }

    #[inline]
    pub(crate) fn apply(self, x: i64, y: i64) -> Option<i64> {
        match self {
            Self::Add => x.checked_add(y),
            Self::Sub => x.checked_sub(y),
            Self::Mod => (y > 0).then(|| x.rem_euclid(y)),
            Self::Div => (y > 0).then(|| x.div_euclid(y)),
            Self::Xor => Some(x ^ y),
            Self::Mul => x.checked_mul(y),
            Self::Min => Some(x.min(y)),
            Self::Max => Some(x.max(y)),
            Self::Distance => x.checked_sub(y)?.checked_abs(),
            Self::And => Some(x & y),
            Self::Or => Some(x | y),
            Self::Gcd => (x >= 0 && y >= 0).then(|| x.gcd(&y)),
            Self::Multiplicity => (x > 0 && y > 1).then(|| multiplicity(x, y)),
            Self::Log => x.checked_ilog(y).map(i64::from),
        }
    }
}

/// A well-known set of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Family {
    PowerOfTwo,
    Fibonacci,
    Square,
    Prime,
    Triangular,
}

impl Family {
    pub(crate) const ALL: [Self; 5] =
        [Self::PowerOfTwo, Self::Fibonacci, Self::Square, Self::Prime, Self::Triangular];

    pub(crate) fn cost(self) -> Cost {
        match self {
            Self::PowerOfTwo => 2,
            Self::Fibonacci => 3,
            Self::Square | Self::Prime | Self::Triangular => 5,
        }
    }

    pub(crate) fn contains(self, x: i64) -> Option<bool> {
        let is_square = |x: i64| x >= 0 && x.isqrt().pow(2) == x;
        match self {
            Self::PowerOfTwo => Some(x > 0 && x.count_ones() == 1),
            Self::Fibonacci => Some(x == 0 || (x > 0 && largest_fibonacci(x) == x)),
            Self::Square => Some(is_square(x)),
            Self::Prime => (x <= LARGEST_FACTORED).then(|| x > 1 && least_prime(x) == x),
            Self::Triangular => Some(is_square(x.checked_mul(8)?.checked_add(1)?)),
        }
    }
}

/// ⌊x √n⌋, exactly.
fn times_root(x: i64, n: u128) -> Option<i64> {
    let square = u128::from(x.unsigned_abs()).pow(2).checked_mul(n)?;
    match u64::try_from(square) {
        Ok(small) => small.isqrt().try_into().ok(),
        Err(_) => square.isqrt().try_into().ok(),
    }
}

fn largest_fibonacci(limit: i64) -> i64 {
    let (mut current, mut next) = (1, 2);
    while next <= limit.unsigned_abs() {
        (current, next) = (next, current + next);
    }
    current.cast_signed()
}

fn least_zeckendorf_term(mut x: i64) -> i64 {
    loop {
        match largest_fibonacci(x) {
            term if term == x => return term,
            term => x -= term,
        }
    }
}

fn least_prime(x: i64) -> i64 {
    (2..).take_while(|d| d * d <= x).find(|d| x % d == 0).unwrap_or(x)
}

fn prime_factors(mut x: i64) -> i64 {
    let mut count = 0;
    while x > 1 {
        x /= least_prime(x);
        count += 1;
    }
    count
}

fn multiplicity(mut x: i64, base: i64) -> i64 {
    let mut count = 0;
    while x % base == 0 {
        x /= base;
        count += 1;
    }
    count
}

fn digit_sum(x: i64) -> i64 {
    if x == 0 { 0 } else { x % 10 + digit_sum(x / 10) }
}
