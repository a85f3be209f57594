//! The options of a hexadecimal game that leave three heaps.
//!
//! Each number of tokens keeps the set of values of its two-way splits. A three-way split is a
//! smallest part and a two-way split of the rest, so a heap costs O(n) sets and not O(n²) triples.

use super::{Nim, direct::Options, game::Game};
use crate::heap::moves::rests;

/// For each bit of an index within a word, the positions where that bit is clear.
const HALVES: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0F0F_0F0F_0F0F_0F0F,
    0x00FF_00FF_00FF_00FF,
    0x0000_FFFF_0000_FFFF,
    0x0000_0000_FFFF_FFFF,
];

#[derive(Default)]
pub(super) struct PairSets {
    /// The sets, as bits, one after another.
    words: Vec<u64>,
    /// Where each number's set ends in `words`.
    ends: Vec<usize>,
    /// Unions of sets, by the low six bits of the value that is still to be xored into them.
    unions: Vec<u64>,
}

impl PairSets {
    /// The bytes needed to go on to the heap after `count` values below `bound`.
    pub(super) fn bytes_for(&self, count: usize, bound: usize) -> usize {
        let new_words = count.saturating_sub(self.ends.len()) * bound.div_ceil(64);
        8 * (self.words.len() + new_words + count)
    }

    /// Marks the three-way splits of the heap after `values`.
    #[inline(always)]
    pub(super) fn mark<V: Nim>(&mut self, game: Game, values: &[V], options: &mut Options) {
        let width = game.census.bound().div_ceil(64);
        for tokens in self.ends.len()..values.len() {
            let start = self.words.len();
            self.words.resize(start + width, 0);
            for part in 1..=tokens / 2 {
                let value = (values[part] ^ values[tokens - part]).index();
                self.words[start + value / 64] |= 1 << (value % 64);
            }
            self.ends.push(self.words.len());
        }

        self.unions.clear();
        self.unions.resize(64 * width, 0);
        for rest in rests(&game.moves.triples, values.len()) {
            for (part, value) in (1..=rest / 3).map(|part| (part, values[part].index())) {
                let pairs = &self.words[self.ends[rest - part - 1]..self.ends[rest - part]];
                let union = &mut self.unions[value % 64 * width..][..width];
                for (index, word) in pairs.iter().enumerate() {
                    union[index ^ (value / 64)] |= word;
                }
            }
        }
        // Xor with one bit swaps halves of a word. Each level folds that bit away.
        for (level, half) in HALVES.iter().enumerate().rev() {
            let (clear, set) = self.unions.split_at_mut(width << level);
            for (clear, set) in clear.iter_mut().zip(&*set) {
                *clear |= (set & half) << (1 << level) | set >> (1 << level) & half;
            }
        }
        for value in 0..game.census.bound() {
            if self.unions[value / 64] >> (value % 64) & 1 == 1 {
                options.mark(value);
            }
        }
    }
}
