//! Period proofs.
//!
//! Let a move take at most `t` tokens and leave at most `k >= 1` heaps, and let `u = max(v, 1)`.
//! If `G(n + p) = G(n)` for `v <= n < k·u + (k - 1)·p + t`, then it holds for every `n >= v`.
//! That takes `k·(u + p) + t` values. `k = 2` is the theorem of Guy and Smith; `docs/heap-periods.md`
//! has the proof.

use memchr::memmem;

use super::{
    nim::Nim,
    rule::{Kind, Rule},
};

/// A proved period: `G(n + length) = G(n)` for every `n >= start`. Both are the least possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Period {
    /// The period.
    pub length: u64,
    /// The preperiod: the first heap, counting from 0, from which the values repeat.
    pub start: u64,
}

/// What the theorem needs to know of a rule.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    most_heaps: usize,
    most_taken: usize,
}

impl Window {
    /// `None` for the rules that the theorem does not cover.
    pub(super) fn of(rule: &Rule) -> Option<Self> {
        match &rule.0 {
            Kind::Code(digits) => Some(Self {
                most_heaps: digits.iter().fold(2, |all, digit| all | digit).ilog2() as usize,
                most_taken: digits.len() - 1,
            }),
            Kind::Subtract(amounts) => {
                Some(Self { most_heaps: 1, most_taken: (*amounts.last()?).try_into().ok()? })
            }
            Kind::Squares | Kind::Primes | Kind::Fibonacci | Kind::Grundy => None,
        }
    }

    /// The period that `values` prove, if they prove one. O(n log n) at worst, in constant memory.
    pub(super) fn prove<V: Nim>(self, values: &[V]) -> Option<Period> {
        // The values suffice when u + p <= pivot. So a period is proved exactly when all that
        // follows the pivot also stands p places earlier, from heap 1 at the earliest.
        let pivot = values.len().checked_sub(self.most_taken)? / self.most_heaps;
        let longest = pivot.checked_sub(1)?;
        let window = values.len() - pivot;
        let (mut least, mut tail, mut compared) = (1, window.min(32), 0);
        loop {
            let shift = least_shift(values, tail, least, longest)?;
            let matched = common_suffix(&values[..values.len() - shift], values);
            if matched >= window {
                let start = values.len() - matched - shift;
                return Some(Period { length: shift as u64, start: start as u64 });
            }
            // A period up to `matched` would carry the misfit into the values that matched.
            least = shift.max(matched) + 1;
            // A short tail is quick to look for. Once it has misled too often, take a longer one.
            compared += matched;
            if compared > window {
                (tail, compared) = (window.min(tail * 8), 0);
            }
        }
    }
}

/// The least period that the later half of `values` follows. It proves nothing.
pub(super) fn seen_period(values: &[u32]) -> Option<Period> {
    Window { most_heaps: 2, most_taken: 0 }.prove(values)
}

/// How many values at the ends of `a` and `b` agree.
fn common_suffix<V: Nim>(a: &[V], b: &[V]) -> usize {
    const CHUNK: usize = 256;
    let chunks = a.rchunks_exact(CHUNK).zip(b.rchunks_exact(CHUNK));
    let whole = CHUNK * chunks.take_while(|(a, b)| a == b).count();
    let rest = a[..a.len() - whole].iter().rev().zip(b[..b.len() - whole].iter().rev());
    whole + rest.take_while(|(a, b)| a == b).count()
}

/// The least shift in `least..=most` at which the last `tail` values stand again.
fn least_shift<V: Nim>(values: &[V], tail: usize, least: usize, most: usize) -> Option<usize> {
    if least > most {
        return None;
    }
    let tail_start = values.len() - tail;
    let needle = &values[tail_start..];
    let earlier = &values[tail_start - most..values.len() - least];
    let finder = memmem::FinderRev::new(bytemuck::cast_slice::<V, u8>(needle));
    let mut bytes: &[u8] = bytemuck::cast_slice(earlier);
    loop {
        let offset = finder.rfind(bytes)?;
        if offset % size_of::<V>() == 0 {
            return Some(most - offset / size_of::<V>());
        }
        // That match straddles values.
        bytes = &bytes[..offset + size_of_val(needle) - 1];
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::heap::tests::seeded;

    /// The theorem, word for word.
    fn by_the_theorem(window: Window, values: &[u16]) -> Option<Period> {
        let Window { most_heaps: k, most_taken: t } = window;
        let pairs = (1..values.len()).flat_map(|p| (0..values.len()).map(move |v| (p, v)));
        pairs
            .filter(|&(p, v)| k * (v.max(1) + p) + t <= values.len())
            .find(|&(p, v)| (v..values.len() - p).all(|n| values[n + p] == values[n]))
            .map(|(p, v)| Period { length: p as u64, start: v as u64 })
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn the_search_agrees_with_the_theorem(
            // Bytes that also match across the borders of values.
            head in prop::collection::vec(prop::sample::select(&[0u16, 1, 256, 257]), 0..40),
            cycle in prop::collection::vec(prop::sample::select(&[0u16, 1, 256, 257]), 1..12),
            length in 0..170usize,
            most_heaps in 1..=3usize,
            most_taken in 1..50usize,
        ) {
            let values: Vec<u16> =
                head.iter().chain(cycle.iter().cycle()).take(length).copied().collect();
            let window = Window { most_heaps, most_taken };
            prop_assert_eq!(window.prove(&values), by_the_theorem(window, &values));
        }
    }
}
