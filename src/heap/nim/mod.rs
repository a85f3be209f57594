//! The nim-value engine. It picks a method for each stretch of heaps; all give exact values.
//!
//! | Module | Used for |
//! |---|---|
//! | [`direct`] | Small heaps, and any heap that no other method suits |
//! | [`sparse`], by [`guess`] and [`verify`] | Splitting games whose rare heaps have thinned out |
//! | [`dense`] | Splitting games with no sparse space |
//! | [`guess`] alone | Games with no splits and many takes |
//! | [`triples`] | Hexadecimal games |

mod census;
mod cpu;
mod dense;
mod direct;
mod game;
mod guess;
mod planes;
#[cfg(target_arch = "x86_64")]
mod sieve;
mod sparse;
mod splits;
mod triples;
mod values;
mod verify;

use std::num::NonZero;

pub(super) use cpu::Vectors;
pub(super) use values::{Nim, Values, each_width};

use self::{
    census::Census, cpu::Team, dense::Dense, direct::Options, game::Game, guess::Guesser,
    sparse::Speculation, triples::PairSets,
};
use super::{Rule, moves::Moves, rule::Kind};

/// Fewer values than this are found sooner than a virtual machine tells its instruction set.
const VECTORS_FROM: usize = 256;
/// From this heap on, a game with no sparse space is worth sharing among threads.
const SHARED_FROM: usize = 4096;
/// From this many takes on, a game with no splits is quicker by blocks than heap by heap.
const MANY_TAKES: usize = 12;

/// The values would pass the memory limit, or the system has no more.
#[derive(Debug)]
pub(super) struct OutOfMemory;

/// Why [`Engine::advance`] stopped early.
enum Obstacle {
    /// The next value needs a wider type.
    Width,
    Memory,
}

/// Extends one table of values, and must be given the same table each time.
pub(super) struct Engine {
    rule: Rule,
    moves: Moves,
    census: Census,
    /// Chosen when first worth it, unless set.
    pub vectors: Option<Vectors>,
    team: Team,
    options: Options,
    pair_sets: PairSets,
    dense: Dense,
    speculation: Speculation,
    /// For a game with no splits.
    subtraction: Option<Guesser>,
}

impl Engine {
    pub(super) fn new(rule: &Rule, threads: Option<NonZero<usize>>) -> Self {
        Self {
            rule: rule.clone(),
            moves: Moves::new(rule, 0),
            census: Census::default(),
            vectors: None,
            team: Team::new(threads),
            options: Options::default(),
            pair_sets: PairSets::default(),
            dense: Dense::default(),
            speculation: Speculation::default(),
            subtraction: None,
        }
    }

    /// The power of the last heap that the total time grows with, at least, if nothing changes.
    pub(super) fn growth(&self) -> f64 {
        let splits = !self.moves.splits.is_empty() && self.census.sparse.is_none();
        match self.rule.0 {
            _ if splits || !self.moves.triples.is_empty() => 2.0,
            Kind::Primes => 1.9,
            Kind::Squares => 1.5,
            _ => 1.0,
        }
    }

    /// The bytes of its tables beside the values.
    pub(super) fn bytes(&self) -> usize {
        self.moves.bytes() + self.census.bytes() + self.pair_sets.bytes_for(0, 0)
    }

    /// Extends `values` to `count` of them, or as far as `memory` bytes of tables allow.
    pub(super) fn extend(
        &mut self,
        values: &mut Values,
        count: usize,
        memory: usize,
    ) -> Result<(), OutOfMemory> {
        if count > self.moves.reach {
            self.moves = Moves::new(&self.rule, count + count / 8);
            self.subtraction = None;
        }
        if count > VECTORS_FROM {
            self.vectors.get_or_insert_with(Vectors::widest);
        }
        while values.len() < count {
            let room = memory.saturating_sub(self.moves.bytes() + self.census.bytes());
            let until = count.min(room / values.width());
            if until <= values.len() {
                return Err(OutOfMemory);
            }
            match each_width!(values, values => self.advance(values, until, room)) {
                Ok(()) => {}
                // The old values and the new exist side by side for a moment.
                Err(Obstacle::Width) if 3 * values.width() * values.len() <= room => {
                    values.widen().ok_or(OutOfMemory)?;
                }
                Err(_) => return Err(OutOfMemory),
            }
        }
        Ok(())
    }

    fn advance<V: Nim>(
        &mut self,
        values: &mut Vec<V>,
        until: usize,
        room: usize,
    ) -> Result<(), Obstacle> {
        let more = until - values.len();
        let reserved = values.try_reserve(more).or_else(|_| values.try_reserve_exact(more));
        reserved.map_err(|_| Obstacle::Memory)?;
        while values.len() < until {
            if !self.add_stretch(values, until) {
                self.add_one(values, room)?;
            }
        }
        Ok(())
    }

    /// Adds values by the method that suits, if one does. Returns false if the next value is left
    /// to [`Self::add_one`].
    fn add_stretch<V: Nim>(&mut self, values: &mut Vec<V>, until: usize) -> bool {
        self.census.update(values, &self.moves);
        let vectors = self.vectors.unwrap_or(Vectors::PORTABLE);
        let game = Game { moves: &self.moves, census: &self.census, vectors };
        let start = values.len();
        if !game.moves.triples.is_empty() {
            false
        } else if game.moves.splits.is_empty() {
            if game.moves.takes.len() < MANY_TAKES || !Guesser::suits(game, start) {
                return false;
            }
            let guesser = self.subtraction.get_or_insert_with(|| Guesser::new(game, values, None));
            values.resize(until, V::ZERO);
            let (earlier, out) = values.split_at_mut(start);
            let count = guesser.guess(game, earlier, out);
            values.truncate(start + count);
            values.len() == until
        } else if let Some(sparse) = &game.census.sparse {
            Speculation::suits(game, start)
                && self.speculation.advance(game, sparse.mask, &self.team, values, until)
        } else {
            self.speculation.interrupt();
            start >= SHARED_FROM
                && self.team.size() > 1
                && self.dense.advance(game, &self.team, values, until)
        }
    }

    fn add_one<V: Nim>(&mut self, values: &mut Vec<V>, room: usize) -> Result<(), Obstacle> {
        self.speculation.interrupt();
        self.subtraction = None;
        self.census.update(values, &self.moves);
        let vectors = self.vectors.unwrap_or(Vectors::PORTABLE);
        let game = Game { moves: &self.moves, census: &self.census, vectors };
        let (bound, has_triples) = (game.census.bound(), !game.moves.triples.is_empty());
        if has_triples
            && self.pair_sets.bytes_for(values.len(), bound) + size_of_val(&values[..]) > room
        {
            return Err(Obstacle::Memory);
        }
        self.options.reset(bound);
        let value = game.vectors.run(
            #[inline(always)]
            || {
                if has_triples {
                    self.pair_sets.mark(game, values, &mut self.options);
                }
                self.options.next_value(game, values)
            },
        );
        if value > V::MAX.index() {
            return Err(Obstacle::Width);
        }
        values.push(V::of(value));
        Ok(())
    }
}
