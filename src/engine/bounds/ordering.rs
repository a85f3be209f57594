//! Which of several equally greedy moves to try first, learned from those that have been good.
//!
//! Moves have no names here, so each is known by what it changes, and its priority is the sum of
//! the weights of those changes. When work is wasted on a move, weight passes to the one that was
//! right. The order in which the rules list the moves holds until there is much evidence against it.

/// Hashes, whose top bits are places among the weights.
pub(super) type Features = [u32; 3];

const PLACE_BITS: u32 = 12;
/// Old lessons can be unlearned only if weights stay within this of 0.
const MOST_WEIGHT: i32 = 1 << 20;
/// The weight that makes up for being one place later in the list of moves.
const PLACE_WEIGHT: i64 = 256;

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
