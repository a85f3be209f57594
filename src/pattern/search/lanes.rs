//! An expression's values at many points side by side, and the kernels that work on them.

use std::{
    hash::BuildHasher,
    ops::{BitAnd, BitOr, BitXor, Not},
    sync::LazyLock,
};

use foldhash::fast::FixedState;

use crate::pattern::grammar::Binary;

/// The points on which the search compares rules.
pub(crate) const POINTS: usize = 256;
/// Stands for a value that is undefined, or too large for a lane.
pub(crate) const UNDEFINED: i32 = i32::MIN;
/// No sum or difference of two lanes overflows.
const LARGEST: i32 = (1 << 30) - 1;

pub(crate) fn lane(value: Option<i64>) -> i32 {
    value.filter(|x| x.unsigned_abs() <= LARGEST as u64).map_or(UNDEFINED, |x| x as i32)
}

pub(super) fn number(lane: i32) -> Option<i64> {
    (lane != UNDEFINED).then_some(lane.into())
}

/// The lanes that hold `count` values. The spare ones repeat them.
fn width_for(count: usize) -> usize {
    count.next_multiple_of(64).max(POINTS)
}

pub(super) fn pad(lanes: &mut Vec<i32>) {
    let width = width_for(lanes.len());
    if lanes.is_empty() {
        lanes.push(UNDEFINED);
    }
    while lanes.len() < width {
        lanes.extend_from_within(..lanes.len().min(width - lanes.len()));
    }
}

pub(super) fn fingerprint<T: bytemuck::Pod>(values: &[T]) -> u64 {
    FixedState::default().hash_one(bytemuck::cast_slice::<T, u8>(values))
}

/// Runs a kernel with the widest vectors that the processor has.
#[inline(always)]
pub(super) fn vectorised<R>(kernel: impl FnOnce() -> R) -> R {
    static ARCH: LazyLock<pulp::Arch> = LazyLock::new(pulp::Arch::new);
    ARCH.dispatch(kernel)
}

/// Sets `out` to `op` of each two lanes.
pub(super) fn combine(op: Binary, xs: &[i32], ys: &[i32], out: &mut [i32]) {
    #[inline(always)]
    fn each(xs: &[i32], ys: &[i32], out: &mut [i32], op: impl Fn(i32, i32) -> i32) {
        vectorised(
            #[inline(always)]
            || {
                for ((out, &x), &y) in out.iter_mut().zip(xs).zip(ys) {
                    let value = op(x, y);
                    let fits = (-LARGEST..=LARGEST).contains(&value);
                    *out = if fits & (x.min(y) != UNDEFINED) { value } else { UNDEFINED };
                }
            },
        );
    }
    // Adding 1.5 * 2^52 leaves a whole number in the low bits, with no check as a cast has.
    let whole = |x: f64| (x + 6_755_399_441_055_744.0).to_bits() as i32;
    let quotient = |x: i32, y: i32| whole((f64::from(x) / f64::from(y.max(1))).floor());
    let only_if = |holds: bool, value: i32| if holds { value } else { UNDEFINED };
    match op {
        Binary::Add => each(xs, ys, out, i32::wrapping_add),
        Binary::Sub => each(xs, ys, out, i32::wrapping_sub),
        Binary::Xor => each(xs, ys, out, |x, y| x ^ y),
        Binary::And => each(xs, ys, out, |x, y| x & y),
        Binary::Or => each(xs, ys, out, |x, y| x | y),
        Binary::Min => each(xs, ys, out, i32::min),
        Binary::Max => each(xs, ys, out, i32::max),
        Binary::Distance => each(xs, ys, out, |x, y| x.wrapping_sub(y).wrapping_abs()),
        Binary::Mul => {
            each(xs, ys, out, |x, y| only_if((x as f32 * y as f32).abs() < 2e9, x.wrapping_mul(y)));
        }
        Binary::Div => each(xs, ys, out, |x, y| only_if(y > 0, quotient(x, y))),
        Binary::Mod => {
            each(xs, ys, out, |x, y| only_if(y > 0, x.wrapping_sub(quotient(x, y).wrapping_mul(y))))
        }
        _ => each(xs, ys, out, |x, y| lane(op.apply(x.into(), y.into()))),
    }
}

/// Sets a bit of `out` for each two lanes of which `test` holds.
#[inline(always)]
pub(super) fn mask(xs: &[i32], ys: &[i32], out: &mut [u64], test: impl Fn(i32, i32) -> bool) {
    vectorised(
        #[inline(always)]
        || {
            let halves = bytemuck::cast_slice_mut::<u64, u32>(out).iter_mut();
            let chunks = xs.as_chunks::<32>().0.iter().zip(ys.as_chunks::<32>().0);
            for (half, (xs, ys)) in halves.zip(chunks) {
                *half = (0..32).fold(0, |half, at| half | u32::from(test(xs[at], ys[at])) << at);
            }
        },
    );
    if cfg!(target_endian = "big") {
        out.iter_mut().for_each(|word| *word = word.rotate_left(32));
    }
}

/// A set of the search's points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bits(pub(super) [u64; POINTS / 64]);

impl Bits {
    /// The points below `count` of which `test` holds.
    pub(crate) fn such_that(count: usize, test: impl Fn(usize) -> bool) -> Self {
        let mut bits = Self::default();
        (0..count).for_each(|at| bits.0[at / 64] |= u64::from(test(at)) << (at % 64));
        bits
    }

    /// The points at which two expressions have the same value.
    pub(super) fn agreement(xs: &[i32], ys: &[i32]) -> Self {
        let mut bits = Self::default();
        mask(xs, ys, &mut bits.0, |x, y| (x == y) & (x != UNDEFINED));
        bits
    }

    pub(super) fn points(self) -> impl DoubleEndedIterator<Item = usize> {
        (0..POINTS).filter(move |at| self.0[at / 64] >> (at % 64) & 1 == 1)
    }

    #[inline(always)]
    pub(super) fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    fn zip(self, other: Self, op: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|at| op(self.0[at], other.0[at])))
    }
}

macro_rules! bitwise {
    ($($name:ident $method:ident),*) => {$(
        impl $name for Bits {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, u64::$method)
            }
        }
    )*};
}

bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Bits {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.zip(self, |word, _| !word)
    }
}
