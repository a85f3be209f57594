//! Sorted from the largest, the piles are a staircase, and the game is a walk up and along it.
//! The outcome is constant along each diagonal, so only the corner of the largest square that fits
//! matters: the mover loses exactly when the candies above it and those beside it are both even.

use crate::{Result, memory, play::Side};

/// Who wins with best play. Empty piles are ignored; with no candy at all, the first player has won.
///
/// Takes O(n) time, and memory only for the piles that are smaller than n.
pub fn winner(piles: &[u64]) -> Side {
    corner(piles).winner()
}

pub(super) fn corner(piles: &[u64]) -> Corner {
    let mut tally = Tally::new(piles.len());
    tally.add(piles);
    tally.corner()
}

/// The far corner of the largest square in the staircase.
#[derive(Clone, Copy, Debug)]
pub(super) struct Corner {
    pub(super) side: u64,
    /// Candies above it, in its own pile.
    pub(super) above: u64,
    /// Later piles that reach its level.
    pub(super) beside: u64,
}

impl Corner {
    pub(super) fn mover_wins(self) -> bool {
        self.side == 0 || self.above % 2 == 1 || self.beside % 2 == 1
    }

    /// Who wins if this is the opening position.
    pub(super) fn winner(self) -> Side {
        Side::First.if_wins(self.mover_wins())
    }
}

/// All that matters of `count` piles. One of `count` or more lies within the square's columns, so
/// of those tall piles only the shortest is needed.
pub(super) struct Tally {
    count: u64,
    short: Vec<u64>,
    /// The least of `pile - count`, in which short piles wrap round to large values.
    least_excess: u64,
}

impl Tally {
    pub(super) fn new(count: usize) -> Self {
        Self { count: count as u64, short: Vec::new(), least_excess: u64::MAX }
    }

    /// Makes room for `more` piles, or reports that memory has run out.
    pub(super) fn reserve(&mut self, more: usize) -> Result<()> {
        memory::grow_towards(&mut self.short, more, self.count as usize)
    }

    pub(super) fn add(&mut self, piles: &[u64]) {
        let mut kept = [0; 256];
        let mut least_excess = self.least_excess;
        for block in piles.chunks(kept.len()) {
            let mut length = 0;
            for &pile in block {
                let (excess, is_short) = pile.overflowing_sub(self.count);
                least_excess = least_excess.min(excess);
                kept[length % 256] = pile;
                length += usize::from(is_short);
            }
            self.short.extend_from_slice(&kept[..length]);
        }
        self.least_excess = least_excess;
    }

    pub(super) fn corner(mut self) -> Corner {
        let tall = self.count - self.short.len() as u64;
        let (mut side, mut height) = (tall, self.least_excess.wrapping_add(self.count));
        // A binary search over ranks, in which each probe is a selection in what is left.
        let mut rest = &mut self.short[..];
        while !rest.is_empty() {
            let middle = rest.len() / 2;
            let (larger, &mut pile, smaller) = rest.select_nth_unstable_by(middle, |a, b| b.cmp(a));
            let rank = side + middle as u64 + 1;
            if pile >= rank {
                (side, height, rest) = (rank, pile, smaller);
            } else {
                rest = larger;
            }
        }
        let reaching = tall + self.short.iter().filter(|&&pile| pile >= side).count() as u64;
        Corner { side, above: height - side, beside: reaching - side }
    }
}
