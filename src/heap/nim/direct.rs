//! The value of one heap, for any game.
//!
//! The cheap options are marked first: those with no split, those with a rare part, and the first
//! few splits. The other splits are gone through only while the least unmarked value is in doubt.

use super::{Nim, game::Game, splits::Splits};
use crate::heap::moves::rests;

/// A vector search for one value tries about this many splits in the time it takes to mark one.
const SEARCH_SPEED: usize = 4;

/// The values known to be options of one heap.
#[derive(Clone, Default)]
pub(super) struct Options {
    /// One for each value below a power of two.
    marks: Vec<u8>,
    /// This many splits are marked, for each amount taken.
    done: usize,
}

impl Options {
    /// Forgets all options, and makes room for those below `bound`.
    #[inline(always)]
    pub(super) fn reset(&mut self, bound: usize) {
        self.marks.clear();
        self.marks.resize(bound, 0);
        self.done = 0;
    }

    /// Starts afresh with only the values below `limit` that `marks` leaves open in question.
    #[inline(always)]
    pub(super) fn reset_to(&mut self, marks: &[u8], limit: usize) {
        self.marks.clear();
        self.marks.extend_from_slice(&marks[..limit]);
        self.marks.resize(marks.len(), 1);
        self.done = 0;
    }

    #[inline(always)]
    pub(super) fn mark(&mut self, value: usize) {
        self.marks[value] = 1;
    }

    #[inline(always)]
    pub(super) fn mark_splits<V: Nim>(&mut self, splits: Splits<V>) {
        splits.mark(&mut self.marks);
    }

    /// Marks the options of `heap` that leave no heap or one.
    #[inline(always)]
    pub(super) fn mark_takes<V: Nim>(&mut self, game: Game, values: &[V], heap: usize) {
        if game.moves.whole.binary_search(&heap).is_ok() {
            self.mark(0);
        }
        let marks = &mut self.marks[..];
        for rest in rests(&game.moves.takes, heap) {
            marks[values[rest].index()] = 1;
        }
    }

    /// Marks every split of `heap` that has a rare part.
    #[inline(always)]
    fn mark_rare_splits<V: Nim>(&mut self, game: Game, values: &[V], heap: usize) {
        let Some(sparse) = &game.census.sparse else { return };
        let marks = &mut self.marks[..];
        for rest in rests(&game.moves.splits, heap) {
            let smaller = sparse.rare.partition_point(|&(part, _)| part < rest);
            for &(part, value) in &sparse.rare[..smaller] {
                if !(game.moves.unequal && 2 * part == rest) {
                    marks[value ^ values[rest - part].index()] = 1;
                }
            }
        }
    }

    /// The least value that is neither marked nor a split of `heap` with both parts in `values`.
    /// Common values are not looked for, so the splits with a rare part must be marked.
    ///
    /// A second call, with more marks and the same `values`, goes on from where the first ended.
    #[inline(always)]
    pub(super) fn least_missing<V: Nim>(&mut self, game: Game, values: &[V], heap: usize) -> usize {
        let mask = game.census.sparse.as_ref().map(|sparse| sparse.mask);
        let all_splits = rests(&game.moves.splits, heap).next().map_or(0, |rest| rest / 2);
        let can_sift = game.vectors.can_sift::<V>(self.marks.len());
        let mut value = 0;
        while let Some(offset) = first_unmarked(&self.marks[value..]) {
            value += offset;
            if self.done >= all_splits || mask.is_some_and(|mask| mask.is_common(heap, value)) {
                return value;
            }
            let count = if self.done == 0 {
                (game.census.largest / 4 + 1).next_multiple_of(64)
            } else if can_sift {
                self.done
            } else {
                // Marking for as long as the search took keeps within twice the better plan.
                let Some(tried) = self.search(game, values, heap, value) else { return value };
                self.mark(value);
                32 + tried / SEARCH_SPEED
            };
            for rest in rests(&game.moves.splits, heap) {
                let splits = Splits::within(game.moves, values, rest).skip(self.done).take(count);
                if can_sift && self.done > 0 {
                    game.vectors.sift(splits, &mut self.marks);
                } else {
                    self.mark_splits(splits);
                }
            }
            self.done += count;
        }
        self.marks.len()
    }

    /// About how many unmarked splits come before one worth `value`, if there is one.
    #[inline(always)]
    fn search<V: Nim>(&self, game: Game, values: &[V], heap: usize, value: usize) -> Option<usize> {
        let mut tried = 0;
        for rest in rests(&game.moves.splits, heap) {
            let splits = Splits::within(game.moves, values, rest).skip(self.done);
            match splits.rough_position(V::of(value)) {
                Some(position) => return Some(tried + position),
                None => tried += splits.small.len(),
            }
        }
        None
    }

    /// The value of the heap after `values`, given marks for any options that leave three heaps.
    #[inline(always)]
    pub(super) fn next_value<V: Nim>(&mut self, game: Game, values: &[V]) -> usize {
        let heap = values.len();
        self.mark_takes(game, values, heap);
        self.mark_rare_splits(game, values, heap);
        self.least_missing(game, values, heap)
    }
}

#[inline(always)]
fn first_unmarked(marks: &[u8]) -> Option<usize> {
    let (words, last) = marks.as_chunks::<8>();
    for (index, &word) in words.iter().enumerate() {
        let unmarked = u64::from_le_bytes(word) ^ u64::from_le_bytes([1; 8]);
        if unmarked != 0 {
            return Some(8 * index + unmarked.trailing_zeros() as usize / 8);
        }
    }
    Some(8 * words.len() + last.iter().position(|&mark| mark == 0)?)
}
