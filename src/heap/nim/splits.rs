//! The ways to split some tokens in two, and the kernels that go through them.

use super::Nim;
use crate::heap::moves::Moves;

/// Splits that a search tries between two looks at the result.
const STRIDE: usize = 128;

/// Splits of one number of tokens: the first of `small` goes with the last of `large`, and so on.
#[derive(Clone, Copy)]
pub(super) struct Splits<'a, V> {
    pub small: &'a [V],
    pub large: &'a [V],
}

impl<'a, V: Nim> Splits<'a, V> {
    /// The splits of `rest` tokens that have both parts in `values`.
    #[inline(always)]
    pub(super) fn within(moves: &Moves, values: &'a [V], rest: usize) -> Self {
        let (least, most) = ((rest + 1).saturating_sub(values.len()).max(1), moves.half(rest));
        if least > most {
            return Self { small: &[], large: &[] };
        }
        Self { small: &values[least..=most], large: &values[rest - most..=rest - least] }
    }

    /// The first `count` splits, or all if there are fewer.
    #[inline(always)]
    pub(super) fn take(self, count: usize) -> Self {
        let count = count.min(self.small.len());
        Self { small: &self.small[..count], large: &self.large[self.large.len() - count..] }
    }

    /// All but the first `count` splits.
    #[inline(always)]
    pub(super) fn skip(self, count: usize) -> Self {
        let count = count.min(self.small.len());
        Self { small: &self.small[count..], large: &self.large[..self.large.len() - count] }
    }

    /// Sets the mark of each split's value.
    #[inline(always)]
    pub(super) fn mark(self, marks: &mut [u8]) {
        // There is a power of two of marks, so this changes no value. It spares the bounds checks.
        let Some(last) = marks.len().checked_sub(1) else { return };
        for (&small, &large) in self.small.iter().zip(self.large.iter().rev()) {
            marks[(small ^ large).index() & last] = 1;
        }
    }

    /// The index of the first split that is worth `value`.
    #[inline(always)]
    pub(super) fn position(self, value: V) -> Option<usize> {
        let start = self.rough_position(value)?;
        let last = self.small.len() - 1;
        (start..=last).find(|&index| self.small[index] ^ self.large[last - index] == value)
    }

    /// [`Self::position`], rounded down to a whole stride.
    #[inline(always)]
    pub(super) fn rough_position(self, value: V) -> Option<usize> {
        let (small, small_end) = self.small.as_chunks::<STRIDE>();
        let (large_end, large) = self.large.as_rchunks::<STRIDE>();
        for (index, (small, large)) in small.iter().zip(large.iter().rev()).enumerate() {
            if any_worth(small, large, value) {
                return Some(index * STRIDE);
            }
        }
        let found = match (self.small.last_chunk::<STRIDE>(), self.large.first_chunk::<STRIDE>()) {
            (Some(small), Some(large)) => any_worth(small, large, value),
            _ => any_worth(small_end, large_end, value),
        };
        found.then_some(small.len() * STRIDE)
    }
}

#[inline(always)]
fn any_worth<V: Nim>(small: &[V], large: &[V], value: V) -> bool {
    let mut found = false;
    for (&small, &large) in small.iter().zip(large.iter().rev()) {
        found |= small ^ large == value;
    }
    found
}
