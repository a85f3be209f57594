//! A set of Grundy values with "xor all", "merge" and "mex".
//!
//! No option of a subtree is worth more than its count of white vertices, so a plain bit set is
//! linear in the subtree, and nearly all fit one word. Merging the smaller into the larger moves
//! each word O(log n) times.

use std::mem;

/// The bits whose index has bit `k` clear, for each `k`.
const HALVES: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// Holds `value` where bit `value ^ mask` is set.
#[derive(Default)]
pub(super) struct ValueSet {
    mask: u32,
    bits: Bits,
}

enum Bits {
    Word(u64),
    Many(Box<Levels>),
}

impl Default for Bits {
    fn default() -> Self {
        Self::Word(0)
    }
}

/// Level 0 is the set, a power of two of words. A bit of each higher level says that a word of
/// the level below is full. The top level is one word.
struct Levels(Vec<Vec<u64>>);

impl ValueSet {
    pub(super) fn xor_all(&mut self, value: u32) {
        self.mask ^= value;
    }

    #[inline]
    pub(super) fn insert(&mut self, value: u32) {
        let bit = value ^ self.mask;
        self.add_word(bit as usize / 64, 1 << (bit % 64));
    }

    #[inline]
    pub(super) fn merge(&mut self, mut other: Self) {
        if self.words().len() < other.words().len() || matches!(self.bits, Bits::Word(0)) {
            mem::swap(self, &mut other);
        }
        let shift = self.mask ^ other.mask;
        for (index, &word) in other.words().iter().enumerate().filter(|(_, word)| **word != 0) {
            self.add_word(index ^ (shift as usize / 64), xor_indices(word, shift));
        }
    }

    /// The least value that is not in the set.
    #[inline]
    pub(super) fn mex(&self) -> u32 {
        let capacity = 64 * self.words().len() as u32;
        match &self.bits {
            _ if self.mask >= capacity => 0,
            Bits::Word(u64::MAX) => capacity,
            Bits::Word(word) => nearest(!word, self.mask) ^ self.mask,
            Bits::Many(levels) => {
                levels.nearest_gap(self.mask).map_or(capacity, |bit| bit ^ self.mask)
            }
        }
    }

    fn words(&self) -> &[u64] {
        match &self.bits {
            Bits::Word(word) => std::slice::from_ref(word),
            Bits::Many(levels) => &levels.0[0],
        }
    }

    #[inline]
    fn add_word(&mut self, index: usize, word: u64) {
        if index >= self.words().len() {
            self.bits = Bits::Many(Box::new(Levels::new(self.words(), index)));
        }
        match &mut self.bits {
            Bits::Word(own) => *own |= word,
            Bits::Many(levels) => levels.add_word(index, word),
        }
    }
}

impl Levels {
    /// A copy of `words` with room for word `index`.
    #[cold]
    fn new(words: &[u64], index: usize) -> Self {
        let sizes = std::iter::successors(Some((index + 1).next_power_of_two()), |&size| {
            (size > 1).then(|| size.div_ceil(64))
        });
        let mut levels = Self(sizes.map(|size| vec![0; size]).collect());
        words.iter().enumerate().for_each(|(index, &word)| levels.add_word(index, word));
        levels
    }

    fn add_word(&mut self, mut index: usize, mut word: u64) {
        for level in &mut self.0 {
            level[index] |= word;
            if level[index] != u64::MAX {
                break;
            }
            (index, word) = (index / 64, 1 << (index % 64));
        }
    }

    /// The clear bit whose xor with `mask` is least, if any is clear.
    fn nearest_gap(&self, mask: u32) -> Option<u32> {
        let mut index = 0;
        for (height, level) in self.0.iter().enumerate().rev() {
            // The top word's spare bits are clear, and are reached only when all else is full.
            let gaps = Some(!*level.get(index as usize)?).filter(|&gaps| gaps != 0)?;
            index = index * 64 + nearest(gaps, mask >> (6 * height));
        }
        Some(index)
    }
}

/// `word` with each bit moved to its index xor the low six bits of `shift`.
#[inline]
fn xor_indices(word: u64, shift: u32) -> u64 {
    HALVES.iter().enumerate().fold(word, |word, (k, &half)| {
        let distance = shift & 1 << k;
        (word & half) << distance | (word & !half) >> distance
    })
}

/// The set bit of `word` whose index has the least xor with the low six bits of `mask`.
#[inline]
fn nearest(word: u64, mask: u32) -> u32 {
    let narrowed = HALVES.iter().enumerate().rev().fold(word, |word, (k, &half)| {
        let preferred = word & (half ^ u64::from(mask >> k & 1).wrapping_neg());
        std::hint::select_unpredictable(preferred != 0, preferred, word)
    });
    narrowed.trailing_zeros()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::format::Choices;

    /// A set that starts with a long run, so that its mex is deep, and its plain twin.
    fn random(choices: &mut Choices, scale: u64) -> (ValueSet, BTreeSet<u32>) {
        let run = choices.between(0, 1) * choices.between(0, scale);
        let run = if choices.index(3) == 0 { run.next_power_of_two() } else { run };
        let values = (0..run).chain(choices.list(3, 0, scale));
        let plain: BTreeSet<u32> = values.map(|value| value as u32).collect();
        let mut set = ValueSet::default();
        plain.iter().for_each(|&value| set.insert(value));
        (set, plain)
    }

    #[test]
    fn it_agrees_with_a_plain_set_at_every_height() {
        let mut choices = Choices::seeded(1);
        for (scale, rounds) in [(40, 300), (200, 300), (9000, 30), (600_000, 1)] {
            for _ in 0..rounds {
                let (mut set, mut plain) = random(&mut choices, scale);
                for _ in 0..4 {
                    assert_eq!(Some(set.mex()), (0..).find(|value| !plain.contains(value)));
                    let shift = (choices.between(0, scale) >> choices.index(12)) as u32;
                    set.xor_all(shift);
                    plain = plain.iter().map(|value| value ^ shift).collect();
                    assert_eq!(Some(set.mex()), (0..).find(|value| !plain.contains(value)));
                    let (other, more) = random(&mut choices, scale);
                    set.merge(other);
                    plain.extend(more);
                }
            }
        }
    }
}
