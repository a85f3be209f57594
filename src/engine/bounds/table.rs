//! The transposition table: bounds by position, in bounded memory.
//!
//! An entry holds its position's whole code, so it is never taken for another's. A bucket has two:
//! the one that took the most work, and the latest.

use std::hint::select_unpredictable;

use super::WON;
use crate::{engine::Budget, memory};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub(super) lower: i64,
    pub(super) upper: i64,
}

#[derive(Clone, Copy)]
pub(super) struct Key<'a> {
    pub(super) code: &'a [u64],
    pub(super) player: u8,
}

impl Key<'_> {
    /// It is the same in every run, and so is what the table forgets.
    #[inline(always)]
    pub(super) fn hash(self) -> u64 {
        self.code.iter().fold(self.player.into(), |hash, &word| {
            let product = u128::from(hash ^ word ^ 0x243F_6A88_85A3_08D3) * 0x9E37_79B9_7F4A_7C15;
            ((product >> 64) as u64 ^ product as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93)
        })
    }

    #[inline(always)]
    fn is_in(self, entry: &[u64]) -> bool {
        let differs = self.code.iter().zip(&entry[1..]).fold(0, |all, (a, b)| all | a ^ b);
        differs | (entry[0] & 3 ^ (2 | u64::from(self.player))) == 0
    }

    /// What `work` gives for it. The usual lengths of a code get machine code with no loop.
    #[inline(always)]
    fn unrolled<R>(self, work: impl FnOnce(Key) -> R) -> R {
        match *self.code {
            [a] => work(Key { code: &[a], ..self }),
            [a, b] => work(Key { code: &[a, b], ..self }),
            [a, b, c] => work(Key { code: &[a, b, c], ..self }),
            [a, b, c, d] => work(Key { code: &[a, b, c, d], ..self }),
            _ => work(self),
        }
    }
}

/// An entry's first word has, from the top: each bound in so many bits, the logarithm of its work
/// in six, a bit that says that it is in use, and the player.
const BOUND_BITS: u32 = 28;
/// Up to this size a shelf grows as soon as it fills. A larger one is slower to reach.
const QUICK_BYTES: usize = 16 << 20;

/// What the table has of a position: the first word of its entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Known(u64);

impl Known {
    pub(super) const NONE: Self = Self::of(Bounds { lower: i64::MIN, upper: i64::MAX });

    /// A bound that is further than [`WON`] from 0 is none.
    const fn of(Bounds { lower, upper }: Bounds) -> Self {
        let lower = if lower < -WON { -WON - 1 } else { lower };
        let upper = if upper > WON { WON + 1 } else { upper };
        Self(
            (lower as u64) << (64 - BOUND_BITS) | (upper as u64) << (64 - BOUND_BITS) >> BOUND_BITS,
        )
    }

    /// Where it has only one bound, the other is that of `widest`.
    #[inline(always)]
    pub(super) fn bounds(self, widest: Bounds) -> Bounds {
        let [lower, upper] =
            [self.0, self.0 << BOUND_BITS].map(|it| it as i64 >> (64 - BOUND_BITS));
        Bounds {
            lower: select_unpredictable(lower < -WON, widest.lower, lower),
            upper: select_unpredictable(upper > WON, widest.upper, upper),
        }
    }
}

fn work_of(entry: &[u64]) -> u64 {
    entry[0] & 0xFE
}

/// The entries whose codes have one length.
#[derive(Default)]
struct Shelf {
    words: Vec<u64>,
    /// The place of the first bucket, which starts a cache line, and how many there are.
    first: usize,
    buckets: usize,
    /// How many new entries there have been since it last tried to grow.
    arrivals: usize,
}

impl Shelf {
    #[inline(always)]
    fn place(&self, length: usize, hash: u64) -> usize {
        self.first + (((hash >> 32) * self.buckets as u64) >> 32) as usize * 2 * (length + 1)
    }

    #[inline(always)]
    fn set(&mut self, key: Key, hash: u64, head: u64) {
        let (place, size) = (self.place(key.code.len(), hash), key.code.len() + 1);
        let (dear, latest) = self.words[place..][..2 * size].split_at_mut(size);
        let write = |entry: &mut [u64], head, code: &[u64]| {
            entry.iter_mut().zip([head].iter().chain(code)).for_each(|(old, new)| *old = *new);
        };
        if key.is_in(dear) {
            dear[0] = head & !0xFE | work_of(dear).max(work_of(&[head]));
            return;
        }
        self.arrivals += usize::from(!key.is_in(latest));
        if work_of(&[head]) >= work_of(dear) {
            write(latest, dear[0], &dear[1..]);
            write(dear, head, key.code);
        } else {
            write(latest, head, key.code);
        }
    }
}

#[derive(Default)]
pub(super) struct Table {
    /// By the length of a code.
    shelves: Vec<Shelf>,
    entries: usize,
    reported: usize,
}

impl Table {
    /// Gets ready to be asked for `key`, and gives its hash.
    #[inline(always)]
    pub(super) fn prefetch(&self, key: Key) -> u64 {
        key.unrolled(
            #[inline(always)]
            |key| {
                let (hash, length) = (key.hash(), key.code.len());
                if let Some(shelf) = self.shelves.get(length) {
                    let place = shelf.place(length, hash);
                    memory::prefetch(&shelf.words, place);
                    // Only the shortest buckets keep within one cache line.
                    if !matches!(length, 1 | 3) {
                        memory::prefetch(&shelf.words, place + 2 * length + 1);
                    }
                }
                hash
            },
        )
    }

    #[inline(always)]
    pub(super) fn get(&self, key: Key, hash: u64) -> Known {
        let head = key.unrolled(
            #[inline(always)]
            |key| {
                let (shelf, size) = (self.shelves.get(key.code.len())?, key.code.len() + 1);
                let place = shelf.place(key.code.len(), hash);
                let (dear, latest) = shelf.words.get(place..place + 2 * size)?.split_at(size);
                let other = select_unpredictable(key.is_in(latest), latest[0], Known::NONE.0);
                Some(select_unpredictable(key.is_in(dear), dear[0], other))
            },
        );
        head.map_or(Known::NONE, Known)
    }

    /// Finding the bounds took `work` positions.
    #[inline(always)]
    pub(super) fn set(
        &mut self,
        key: Key,
        hash: u64,
        bounds: Bounds,
        work: u64,
        budget: &mut Budget,
    ) {
        let length = key.code.len();
        if self.shelves.len() <= length {
            self.shelves.resize_with(length + 1, Shelf::default);
        }
        let Shelf { words, buckets, arrivals, .. } = &self.shelves[length];
        if *arrivals >= buckets * if size_of_val(&**words) < QUICK_BYTES { 1 } else { 16 } {
            self.grow(length, budget);
        }
        let flags = u64::from((work + 1).ilog2()) << 2 | 2 | u64::from(key.player);
        if self.shelves[length].buckets > 0 {
            let (shelf, head) = (&mut self.shelves[length], Known::of(bounds).0 | flags);
            key.unrolled(
                #[inline(always)]
                |key| shelf.set(key, hash, head),
            );
        }
    }

    /// Gives a shelf more room, if the limits and the system allow.
    #[cold]
    fn grow(&mut self, length: usize, budget: &mut Budget) {
        let shelf = &mut self.shelves[length];
        shelf.arrivals = 0;
        let factor = if size_of_val(&*shelf.words) < QUICK_BYTES / 2 { 4 } else { 2 };
        let (buckets, size) = ((factor * shelf.buckets).max(16), length + 1);
        let (entries, count) =
            (self.entries + 2 * (buckets - shelf.buckets), 2 * size * buckets + 8);
        let bytes = self.reported + 8 * (count - shelf.words.len());
        let has_room = entries as u64 <= budget.limits.positions()
            && bytes <= budget.limits.memory_bytes() / 4
            && 8 * count <= budget.spare_bytes();
        let Some(words) = has_room.then(|| memory::filled(count, 0).ok()).flatten() else { return };
        budget.release(&mut self.reported, bytes);
        self.entries = entries;
        let first = words.as_ptr().align_offset(64).min(8);
        let old = std::mem::replace(shelf, Shelf { words, first, buckets, arrivals: 0 });
        let old = old.words[old.first..][..2 * size * old.buckets].chunks(size);
        for entry in old.filter(|entry| entry[0] != 0) {
            let key = Key { code: &entry[1..], player: entry[0] as u8 & 1 };
            shelf.set(key, key.hash(), entry[0]);
        }
    }
}
