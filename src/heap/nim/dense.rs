//! Games with no sparse space, on several threads.
//!
//! Nearly all splits of the next few hundred heaps have both parts in the table already. So the
//! threads find, for each of those heaps, the least value that such splits miss. It is the heap's
//! value unless one of the few other options has it, which one thread then checks in order.

use super::{Nim, cpu::Team, direct::Options, game::Game, splits::Splits};
use crate::heap::moves::rests;

/// The most heaps in a round.
const ROUND: usize = 256;
/// Heaps that a thread takes at a time.
const BATCH: usize = 4;
/// The most bytes of marks in a round.
const ROUND_BYTES: usize = 4 << 20;

#[derive(Default)]
pub(super) struct Dense {
    /// For each heap of the round, its marks and the least value that its old splits miss.
    heaps: Vec<(Options, usize)>,
}

impl Dense {
    /// Adds a round of values, up to `until` at most. It stops before a value that reaches the
    /// census's bound, and then returns false.
    pub(super) fn advance<V: Nim>(
        &mut self,
        game: Game,
        team: &Team,
        values: &mut Vec<V>,
        until: usize,
    ) -> bool {
        let (start, bound) = (values.len(), game.census.bound());
        let count = (until - start).min(ROUND).min(ROUND_BYTES.div_ceil(bound));
        self.heaps.resize(count, Default::default());
        let old = &values[..];
        let bound_below = |(): &mut (), (batch, heaps): (usize, &mut [(Options, usize)])| {
            for (heap, (options, floor)) in (start + batch * BATCH..).zip(heaps) {
                options.reset(bound);
                *floor = game.vectors.run(
                    #[inline(always)]
                    || options.least_missing(game, old, heap),
                );
            }
        };
        let batches = self.heaps.chunks_mut(BATCH).enumerate();
        team.share(&mut vec![(); team.size()], batches, bound_below, || ());

        for (heap, (options, floor)) in (start..).zip(&mut self.heaps) {
            if *floor == bound {
                return false;
            }
            let value = game.vectors.run(
                #[inline(always)]
                || {
                    if !is_new_option(game, values, start, V::of(*floor)) {
                        return *floor;
                    }
                    options.mark_takes(game, values, heap);
                    for rest in rests(&game.moves.splits, heap) {
                        options.mark_splits(new_splits(game, values, start, rest));
                    }
                    options.least_missing(game, &values[..start], heap)
                },
            );
            if value == bound {
                return false;
            }
            values.push(V::of(value));
        }
        true
    }
}

/// Whether the heap after `values` has `value` among the options that the threads did not see:
/// those with no split, and the splits with a part from `start` on.
#[inline(always)]
fn is_new_option<V: Nim>(game: Game, values: &[V], start: usize, value: V) -> bool {
    let heap = values.len();
    let mut found = value == V::ZERO && game.moves.whole.contains(&heap);
    found |= rests(&game.moves.takes, heap).any(|rest| values[rest] == value);
    for rest in rests(&game.moves.splits, heap) {
        found |= new_splits(game, values, start, rest).rough_position(value).is_some();
    }
    found
}

/// The splits of `rest` tokens that have a part from `start` on.
#[inline(always)]
fn new_splits<'a, V: Nim>(game: Game, values: &'a [V], start: usize, rest: usize) -> Splits<'a, V> {
    Splits::within(game.moves, values, rest).take(rest.saturating_sub(start))
}
