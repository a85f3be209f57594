//! The choices that a generator makes: from a seed, or from a list.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

/// A source of choices. The same seed gives the same ones on every machine.
pub(crate) struct Choices {
    source: Source,
}

enum Source {
    Seeded(Box<ChaCha8Rng>),
    /// Each choice made so far with the greatest that it could have been, and the next to replay.
    Odometer(Vec<(u64, u64)>, usize),
}

impl Choices {
    pub(crate) fn seeded(seed: u64) -> Self {
        Self { source: Source::Seeded(Box::new(ChaCha8Rng::seed_from_u64(seed))) }
    }

    /// One of many independent series of choices for a seed.
    pub(crate) fn stream(seed: u64, stream: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(stream);
        Self { source: Source::Seeded(Box::new(random)) }
    }

    /// A number from `least` to `greatest`, both included.
    pub(crate) fn between(&mut self, least: u64, greatest: u64) -> u64 {
        let span = greatest - least;
        match &mut self.source {
            Source::Seeded(random) => {
                least + ((u128::from(random.next_u64()) * (u128::from(span) + 1)) >> 64) as u64
            }
            Source::Odometer(made, next) => {
                if *next == made.len() {
                    made.push((0, span));
                }
                *next += 1;
                least + made[*next - 1].0
            }
        }
    }

    /// A number between two that may be negative, both included.
    pub(crate) fn within(&mut self, (least, greatest): (i64, i64)) -> i64 {
        least.wrapping_add_unsigned(self.between(0, least.abs_diff(greatest)))
    }

    /// A number up to `most`, whose number of bits is uniform.
    pub(crate) fn of_any_magnitude(&mut self, most: u64) -> u64 {
        let ceiling = most >> self.between(0, most.max(1).ilog2().into());
        self.between(ceiling.div_ceil(2), ceiling)
    }

    /// An index below `count`, which must not be 0.
    pub(crate) fn index(&mut self, count: usize) -> usize {
        self.between(0, count as u64 - 1) as usize
    }

    /// `count` numbers from `least` to `greatest`.
    pub(crate) fn list(&mut self, count: usize, least: u64, greatest: u64) -> Vec<u64> {
        (0..count).map(|_| self.between(least, greatest)).collect()
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.index(last + 1)));
    }

    /// Everything that `generate` can make, unless there are more than `most` ways.
    pub(crate) fn at_most<T>(
        most: usize,
        mut generate: impl FnMut(&mut Self) -> T,
    ) -> Option<Vec<T>> {
        let (mut all, mut made) = (Vec::new(), Vec::new());
        while all.len() < most {
            let mut choices = Self { source: Source::Odometer(made, 0) };
            all.push(generate(&mut choices));
            let Source::Odometer(replayed, _) = choices.source else { unreachable!() };
            made = replayed;
            let Some(last) = made.iter().rposition(|(choice, span)| choice < span) else {
                return Some(all);
            };
            if made.iter().any(|&(_, span)| span >= most as u64) {
                break;
            }
            made.truncate(last + 1);
            made[last].0 += 1;
        }
        None
    }

    #[cfg(test)]
    pub(crate) fn every<T>(generate: impl FnMut(&mut Self) -> T) -> Vec<T> {
        Self::at_most(usize::MAX, generate).unwrap()
    }
}
