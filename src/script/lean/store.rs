//! A cell for each position: in an array where positions fill a box of integers, and by hash elsewhere.

use std::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;

use super::word_map::WordMap;
use crate::{
    language::{
        code::{Item, Word, items},
        compiler::{Array, Bounds, MOST_AXES, Stored, field},
        values::packed,
    },
    memory,
};

#[derive(Default)]
pub(in crate::script) struct Store<C> {
    /// The array is for packed positions with the length of the first, 0 being an integer.
    pub(super) length: Option<usize>,
    pub(super) array: Array<C>,
    /// Whether it has had a value that is too large for the cells of a narrow array.
    pub(super) is_wide: bool,
    /// How many positions of that length there are, and a box around those that the search has met.
    shaped: u64,
    pub(super) bounds: Bounds,
    packed: WordMap<C>,
    /// When `packed` has grown to this, the array is planned anew.
    next_plan: usize,
    /// By the hash of a long code, or the next number that was free: its place in `codes`, from 1.
    long: WordMap<(u32, C)>,
    codes: Vec<Word>,
    hasher: DefaultHashBuilder,
    /// How many positions the search has met.
    pub(super) count: usize,
    /// How many of its positions were reached from the next one in their row, and along any axis.
    in_rows: u64,
    pub(super) neighbours: u64,
}

impl<C: Stored> Store<C> {
    /// An array is not worth planning for fewer.
    const FEWEST: usize = 64;

    #[inline(always)]
    pub(in crate::script) fn get(&self, code: &[Word]) -> i64 {
        match *code {
            [word] if let Some(index) = self.array.place(word) => self.array.get(index),
            [word] => self.packed.get(word).into(),
            _ => self.find_long(code).1.1.into(),
        }
    }

    /// Notes that so many cells of the array have been filled ahead of the search.
    pub(super) fn note_filled(&mut self, count: u64) {
        self.shaped += count;
    }

    /// Notes that the search has gone from a position to another, whose codes begin with these words.
    #[inline(always)]
    pub(super) fn note_step(&mut self, from: Word, to: Word) {
        let (change, width) = (from.abs_diff(to), packed::WIDTHS[packed::length(to)]);
        self.in_rows += u64::from(change == 1);
        self.neighbours += u64::from(change.is_power_of_two() && change.ilog2() % width == 0);
    }

    /// Gets ready to be asked for the positions among `words`.
    #[inline(always)]
    pub(super) fn prefetch(&self, words: &[Word]) {
        if self.long.len() > 1 << 13 {
            items(words).take(64).for_each(|item| self.prefetch_cell(item));
        } else if self.packed.len() > 1 << 13 {
            words.iter().take(64).for_each(|&word| self.packed.prefetch(word));
        }
    }

    /// Gets ready to be asked for `item`.
    #[inline(always)]
    pub(super) fn prefetch_cell(&self, item: Item) {
        match item {
            Item::Packed(word) if let Some(index) = self.array.place(word) => {
                self.array.prefetch(index)
            }
            Item::Packed(word) => self.packed.prefetch(word),
            Item::Long(code) => self.long.prefetch(self.hasher.hash_one(code) >> 1),
            Item::Token(_) => {}
        }
    }

    /// Most likely the cell of `item`. It does not wait for a long code to be compared, but asks for that.
    #[inline(always)]
    pub(super) fn peek(&self, item: Item) -> i64 {
        match item {
            Item::Packed(word) => self.get(&[word]),
            Item::Long(code) => {
                let (place, cell) = self.long.get(self.hasher.hash_one(code) >> 1);
                memory::prefetch(&self.codes, place as usize);
                cell.into()
            }
            Item::Token(_) => 0,
        }
    }

    /// The key of a long code, and what is there: zeros if the code is new.
    #[inline]
    fn find_long(&self, code: &[Word]) -> (Word, (u32, C)) {
        let mut key = self.hasher.hash_one(code) >> 1;
        loop {
            let (place, cell) = self.long.get(key);
            if place == 0 || is_at(&self.codes, place - 1, code) {
                return (key, (place, cell));
            }
            key += 1;
        }
    }

    /// An array may take up to `most_bytes`.
    #[inline(always)]
    pub(in crate::script) fn set(&mut self, code: &[Word], number: i64, most_bytes: usize) {
        if !self.is_wide && !C::GOAL.is_narrow(number) {
            self.widen();
        }
        let old = match *code {
            [word] if let Some(index) = self.array.place(word) => {
                let old = C::new(self.array.get(index));
                self.array.set(index, number);
                if old == C::default() {
                    self.note_shaped(word, packed::length(word));
                }
                old
            }
            [word] => self.set_packed(word, C::new(number), most_bytes),
            _ => self.set_long(code, C::new(number)),
        };
        self.count = (self.count + usize::from(old == C::default()))
            .saturating_sub(usize::from(number == 0));
    }

    #[cold]
    pub(super) fn widen(&mut self) {
        if let (false, Some(length), 1..) = (self.is_wide, self.length, self.array.bytes()) {
            let wide = self.array.resized((length, &self.array.layout().bounds()), true, u64::MAX);
            self.array = wide.expect("the memory was planned for wide cells");
        }
        self.is_wide = true;
    }

    fn set_long(&mut self, code: &[Word], cell: C) -> C {
        let (key, (mut place, old)) = self.find_long(code);
        if place == 0 {
            place = self.codes.len() as u32 + 1;
            code.iter().for_each(|&word| memory::push(&mut self.codes, word));
        }
        self.long.insert(key, (place, cell));
        old
    }

    fn set_packed(&mut self, word: Word, cell: C, most_bytes: usize) -> C {
        if let Some(old) = self.packed.insert(word, cell) {
            return old;
        }
        let length = *self.length.get_or_insert(packed::length(word));
        if length == packed::length(word) && length <= MOST_AXES {
            self.note_shaped(word, length);
            if self.packed.len() >= self.next_plan.max(Self::FEWEST) {
                self.plan(length, most_bytes);
                self.next_plan =
                    self.packed.len() * 9 / 8 + Self::FEWEST + self.array.bytes() / 1024;
            }
        }
        C::default()
    }

    #[inline]
    fn note_shaped(&mut self, word: Word, length: usize) {
        for (axis, (low, high)) in self.bounds[..length.max(1)].iter_mut().enumerate() {
            let field = field(word, length, axis);
            (*low, *high) =
                if self.shaped == 0 { (field, field) } else { (field.min(*low), field.max(*high)) };
        }
        self.shaped += 1;
    }

    /// Moves the positions of this length into a new array, if they fill enough of it.
    #[cold]
    fn plan(&mut self, length: usize, most_bytes: usize) {
        let (old, axes) = (*self.array.layout(), 0..length.max(1));
        let had = |axis: usize| {
            (old.extents[axis] > 0)
                .then(|| (old.lows[axis], old.lows[axis] + old.extents[axis] as i64 - 1))
        };
        let has_grown = |axis: usize| {
            had(axis)
                .is_none_or(|(low, high)| self.bounds[axis].0 < low || self.bounds[axis].1 > high)
        };
        let growing = axes.clone().filter(|&axis| has_grown(axis)).count() as i64;
        // Room for twice as many, in the directions in which the box has grown.
        let mut roomy = self.bounds;
        for axis in axes.clone() {
            let (low, high) = self.bounds[axis];
            // A short line is cheap, and each new array needs machine code of its own.
            let times = if length == 0 && high - low < 1 << 18 { 7 } else { 1 };
            let (slack, (old_low, old_high)) =
                (times * (high - low) / growing.max(1), had(axis).unwrap_or((low + 1, high - 1)));
            let lower = if low >= 0 { (low - slack).max(0) } else { low - slack };
            roomy[axis] = (
                if low < old_low { lower } else { old_low },
                if high > old_high { high + slack } else { old_high },
            );
            if had(axis).is_none() && high - low > 4 * Self::FEWEST as i64 {
                roomy[axis].1 = high;
            }
        }
        // Most games count down to 0.
        let grounded = roomy.map(|(low, high)| (low.min(0), high));
        // Cells in a row share their pages, and the system gives none that is never touched.
        let is_in_rows = 2 * self.in_rows > self.count as u64;
        let sparsest = if is_in_rows {
            1024
        } else if length > 1 {
            (128 / Array::<C>::cell_bytes(self.is_wide)).max(32)
        } else {
            8
        };
        // An array is also worth its room where each position is looked up very often.
        let most = (self.shaped * sparsest).max((self.array.uses / 8).clamp(1 << 12, 1 << 21));
        let most = most.min((most_bytes / size_of::<C>()) as u64);
        let resized = |bounds: &Bounds| self.array.resized((length, bounds), self.is_wide, most);
        // Where the limit leaves no room to spare, the box may yet be the whole of a large table.
        let exact = || {
            let is_limited =
                most < self.shaped * sparsest && volume(&self.bounds[axes.clone()]) <= most;
            is_limited.then(|| resized(&self.array.occupied(length, self.bounds)))?
        };
        if let Some(array) = (growing > 0)
            .then(|| resized(&grounded).or_else(|| resized(&roomy)).or_else(exact))
            .flatten()
        {
            self.adopt(array);
        }
    }

    /// Makes the array hold positions of `length` that play is known to reach within `bounds`,
    /// unless it would then have more than `most` cells. Says whether it holds them.
    pub(super) fn reserve(&mut self, length: usize, mut bounds: Bounds, most: u64) -> bool {
        let (old, mut met, mut has_grown) = (*self.array.layout(), self.bounds, false);
        if self.length != Some(length) || length > MOST_AXES {
            return false;
        }
        for axis in 0..length.max(1) {
            let (low, high) = bounds[axis];
            let had = match old.extents[axis] {
                0 => (i64::MAX, i64::MIN),
                extent => (old.lows[axis], old.lows[axis] + extent as i64 - 1),
            };
            (met[axis], bounds[axis]) =
                ((low.min(met[axis].0), high.max(met[axis].1)), (low.min(had.0), high.max(had.1)));
            has_grown |= bounds[axis] != had;
        }
        let resized = |bounds: &Bounds| self.array.resized((length, bounds), self.is_wide, most);
        let exact = || {
            (volume(&met[..length.max(1)]) <= most)
                .then(|| resized(&self.array.occupied(length, met)))?
        };
        match has_grown.then(|| resized(&bounds).or_else(exact)) {
            Some(None) => return false,
            Some(Some(array)) => self.adopt(array),
            None => {}
        }
        self.bounds = met;
        true
    }

    fn adopt(&mut self, mut array: Array<C>) {
        self.packed
            .retain(|word, cell| array.place(word).map(|at| array.set(at, cell.into())).is_none());
        self.array = array;
    }

    /// Whether its array holds most of its positions.
    pub(super) fn is_dense(&self) -> bool {
        2 * (self.packed.len() + self.long.len()) < self.count
    }

    /// Whether its positions are tuples that an array of modest size could hold, counting from 0.
    pub(super) fn fits_a_box(&self) -> bool {
        let widths =
            self.bounds.iter().take(self.axes()).map(|(low, high)| high.abs_diff(*low.min(&0)) + 1);
        (2..=MOST_AXES).contains(&self.axes())
            && 2 * self.shaped > self.count as u64
            && widths.fold(1, u64::saturating_mul) <= 1 << 25
    }

    /// How many integers the positions of its array have.
    pub(super) fn axes(&self) -> usize {
        self.length.map_or(0, |length| length.max(1))
    }

    pub(in crate::script) fn bytes(&self) -> usize {
        self.array.bytes() + size_of_val(&*self.codes) + self.packed.bytes() + self.long.bytes()
    }

    /// Whether the places of its long codes would no longer fit in 32 bits.
    pub(super) fn is_full(&self) -> bool {
        self.codes.len() >> 31 > 0
    }
}

fn volume(bounds: &[(i64, i64)]) -> u64 {
    bounds.iter().map(|(low, high)| high.abs_diff(*low) + 1).fold(1, u64::saturating_mul)
}

/// A code's first word has its length, so no code starts with another.
#[inline(always)]
fn is_at(codes: &[Word], place: u32, code: &[Word]) -> bool {
    codes[place as usize..].iter().zip(code).all(|(own, other)| own == other)
}

#[cfg(test)]
mod tests {
    use hashbrown::HashMap;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(40))]

        #[test]
        fn it_keeps_what_a_map_keeps(
            length in 0..5_usize,
            start in -40..400_i64,
            walk in prop::collection::vec((0..4_usize, -3..4_i64), 0..2000),
        ) {
            let (mut store, mut map, mut at) = (Store::<i64>::default(), HashMap::new(), [start; 4]);
            for (count, (axis, step)) in (1..).zip(walk) {
                // The margins outgrow a narrow array after some 900.
                let number = !(crate::language::compiler::Goal::Margin.bias() + step * count * count * 7);
                at[axis] += step * if axis < 2 { 3 } else { 1 };
                let tuple = packed::pack(at[..length].iter().copied().map(Some));
                let word = tuple.or(packed::field(at[0] + 7 * at[1], packed::BITS)).unwrap();
                prop_assert_eq!(store.get(&[word]), map.insert(word, number).unwrap_or(0));
                store.set(&[word], number, 1 << 20);
            }
            prop_assert!(store.count == map.len() && map.iter().all(|(&word, &it)| store.get(&[word]) == it));
        }
    }
}
