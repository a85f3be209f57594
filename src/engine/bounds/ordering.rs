//! Which of several equally greedy moves to try first, learned from those that have been good.
//!
//! Moves have no names here, so each is known by what it changes, and its priority is the sum of
//! the weights of those changes. When work is wasted on a move, weight passes to the one that was
//! right. The order in which the rules list the moves holds until there is much evidence against it.

use std::ops::Range;

/// Hashes, whose top bits are places among the weights.
pub(super) type Features = [u32; 3];

const PLACE_BITS: u32 = 12;
/// Old lessons can be unlearned only if weights stay within this of 0.
const MOST_WEIGHT: i32 = 1 << 20;
/// The weight that makes up for being one place later in the list of moves.
const PLACE_WEIGHT: i64 = 256;
/// And that of each reply that a move leaves, where those are counted.
pub(super) const REPLY_WEIGHT: i64 = 4096;
/// A [`Trial`] is of searches that tend to take so many positions.
pub(super) const TRIAL_SIZES: Range<i64> = 16..512;

/// Whether it pays to try first the moves that leave the fewest replies. That makes a search of
/// Reversi five times as quick, and one of Connect Four three times as slow. So small searches are
/// made either way at random, and the way that has been quicker gets most of the rest.
#[derive(Clone, Default)]
pub(super) struct Trial {
    /// Without counting and with it: the searches, and the sum of their sizes over the usual.
    tallies: [(u64, u64); 2],
    counts_replies: bool,
}

impl Trial {
    /// With fewer searches than this, a way has yet to show what it can do.
    const FEWEST: u64 = 50;

    #[inline(always)]
    pub(super) fn leader(&self) -> bool {
        self.counts_replies
    }

    /// The way for the search of a position with this hash. The loser gets ever fewer.
    pub(super) fn draw(&self, hash: u64) -> bool {
        let tries = self.tallies[usize::from(!self.counts_replies)].0;
        self.counts_replies != (hash >> 8).is_multiple_of(2 + tries.saturating_pow(2) / 500)
    }

    /// Notes that a search took `work` positions, where one usually takes `size`.
    pub(super) fn note(&mut self, counts_replies: bool, work: u64, size: i64) {
        let tally = &mut self.tallies[usize::from(counts_replies)];
        *tally = (tally.0 + 1, tally.1 + (256 * work / size as u64).min(256 * 16));
        let [plain, counting] = self.tallies.map(|(count, sum)| sum / count.max(1));
        self.counts_replies = self.tallies[1].0 >= Self::FEWEST && counting < plain;
    }
}

/// Each side learns by itself.
#[inline(always)]
pub(super) fn features(changes: [u64; 3], is_second: bool) -> Features {
    std::array::from_fn(|at| {
        let salt = (2 * at as u64 + u64::from(is_second)).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        ((changes[at] ^ changes[at] >> 31 ^ salt).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as u32
    })
}

/// Each place has the weight of one feature, so that one which never comes back adds no noise.
#[derive(Clone)]
pub(super) struct Weights(Box<[(u32, i32); 1 << PLACE_BITS]>);

impl Default for Weights {
    fn default() -> Self {
        Self(vec![(0, 0); 1 << PLACE_BITS].try_into().expect("it has that length"))
    }
}

impl Weights {
    /// For the move at `place` in its list. It lies within 2^31 of 0.
    #[inline(always)]
    pub(super) fn priority(&self, features: &Features, place: usize) -> i64 {
        let weight = |&feature: &u32| {
            let (owner, weight) = self.0[(feature >> (32 - PLACE_BITS)) as usize];
            i64::from(if owner == feature { weight } else { 0 })
        };
        features.iter().map(weight).sum::<i64>() - PLACE_WEIGHT * place.min(1 << 20) as i64
    }

    /// Notes that so many positions were `wasted` on a move that `failed`, before one was `good`.
    #[inline(always)]
    pub(super) fn learn(&mut self, good: &Features, failed: &Features, wasted: u64) {
        self.add(failed, -(wasted.ilog2() as i32));
        self.add(good, wasted.ilog2() as i32);
    }

    #[inline(always)]
    fn add(&mut self, features: &Features, change: i32) {
        for &feature in features {
            let (owner, weight) = &mut self.0[(feature >> (32 - PLACE_BITS)) as usize];
            // A newcomer has to wear the owner's weight down.
            if *owner != feature && weight.abs() > change.abs() {
                *weight -= weight.signum() * change.abs();
                continue;
            }
            let before = if *owner == feature { *weight } else { 0 };
            (*owner, *weight) = (feature, (before + change).clamp(-MOST_WEIGHT, MOST_WEIGHT));
        }
    }
}
