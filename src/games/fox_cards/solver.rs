//! Each player can keep their own half of every pile by answering in the same pile. What is left
//! are the middle cards of the odd piles, and those go alternately, largest first.

use crate::play::Side;

/// The first and the second player's totals under best play. Each pile is given from its top.
///
/// Takes time linear in the cards, and sorts only the middle ones.
pub fn totals(piles: &[impl AsRef<[u64]>]) -> (u128, u128) {
    Shares::of(piles.iter().map(AsRef::as_ref)).totals(Side::First)
}

pub(super) fn sum(cards: &[u64]) -> u128 {
    cards.iter().map(|&card| u128::from(card)).sum()
}

/// The cards sorted into the two players' halves and the middles.
#[derive(Default)]
pub(super) struct Shares {
    pub(super) tops: u128,
    pub(super) bottoms: u128,
    pub(super) middles: Vec<u64>,
}

impl Shares {
    pub(super) fn of<'a>(piles: impl Iterator<Item = &'a [u64]>) -> Self {
        let mut shares = Self::default();
        piles.for_each(|pile| shares.add(pile, 0, pile.len()));
        shares
    }

    /// Adds the `cards` that lie under `above` others in a pile of `size`.
    #[inline]
    pub(super) fn add(&mut self, cards: &[u64], above: usize, size: usize) {
        let within = |depth: usize| depth.saturating_sub(above).min(cards.len());
        let (middle, bottom) = (within(size / 2), within(size.div_ceil(2)));
        self.tops += sum(&cards[..middle]);
        self.middles.extend(cards[middle..bottom].first());
        self.bottoms += sum(&cards[bottom..]);
    }

    /// The first and the second player's totals. Leaves the middles sorted from the largest.
    pub(super) fn totals(&mut self, mover: Side) -> (u128, u128) {
        self.middles.sort_unstable_by(|a, b| b.cmp(a));
        let skipped = usize::from(mover == Side::Second);
        let firsts = self.middles.iter().skip(skipped).step_by(2);
        let first: u128 = firsts.map(|&card| u128::from(card)).sum();
        (self.tops + first, self.bottoms + sum(&self.middles) - first)
    }
}
