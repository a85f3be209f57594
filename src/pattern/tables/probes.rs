//! Single positions far beyond the region that was solved in full.

use std::ops::RangeInclusive;

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::pattern::observer::{Observation, Observer, Work};
use crate::{Error, Result};

/// A position's arguments, and what it is worth.
pub(super) type Probe = (Vec<i64>, Observation);

/// Probes stop here, unless the table itself is near.
const FARTHEST: i64 = 1 << 40;
/// Positions tried on each rung of a ladder that has other arguments to vary.
const TRIES: usize = 6;

/// The region that was solved in full, from which the probes start.
pub(super) struct Ground {
    /// Each argument's range in the table.
    pub(super) table: Vec<RangeInclusive<i64>>,
    /// The arguments that go past the table, each with its greatest value in the region.
    pub(super) feet: Vec<(usize, i64)>,
    /// The argument that varies, if only one does.
    pub(super) only_axis: Option<usize>,
    /// The region's last position.
    pub(super) last: Probe,
    /// Whether the outcome seldom changes from one position to the next.
    pub(super) has_long_runs: bool,
}

/// Probes that climb by about a fifth a rung, so that none costs much more than the last.
struct Ladder {
    /// The arguments that climb, each with its height. The others stay within the table.
    heights: Vec<(usize, i64)>,
    spent: Work,
}

struct Prober<'a> {
    ground: &'a Ground,
    observer: &'a mut dyn Observer,
    until: Work,
    random: ChaCha8Rng,
    found: Vec<Probe>,
}

/// Climbs along each argument, and along all at once, sharing the work that is left `until` then.
/// Gives the positions solved, and the errors that ended ladders.
pub(super) fn probe_far(
    ground: &Ground,
    observer: &mut dyn Observer,
    until: Work,
) -> (Vec<Probe>, Vec<Error>) {
    let feet = &ground.feet;
    let each = feet.iter().map(|&foot| vec![foot]);
    let mut ladders: Vec<_> = each
        .chain((feet.len() > 1).then(|| feet.clone()))
        .map(|heights| Ladder { heights, spent: 0 })
        .collect();
    let top = feet.iter().map(|foot| foot.1.saturating_mul(32)).fold(FARTHEST, i64::max);
    let top = top.min(i64::MAX / 2);

    let random = ChaCha8Rng::seed_from_u64(0);
    let mut prober = Prober { ground, observer, until, random, found: Vec::new() };
    let (in_runs, mut failures) = (ground.only_axis.filter(|_| ground.has_long_runs), Vec::new());
    while let Some(next) = (0..ladders.len()).min_by_key(|&index| ladders[index].spent)
        && let start = prober.observer.spent()
        && start < until
    {
        let ladder = &mut ladders[next];
        let failure = prober.climb(ladder, in_runs).err();
        ladder.spent += prober.observer.spent() - start;
        if failure.is_some() || ladder.heights.iter().any(|&(_, height)| height > top) {
            ladders.swap_remove(next);
        }
        failures.extend(failure);
    }
    (prober.found, failures)
}

impl Prober<'_> {
    /// Goes up one rung. Along the axis `in_runs`, also finds where the outcome changes.
    fn climb(&mut self, ladder: &mut Ladder, in_runs: Option<usize>) -> Result<()> {
        let below = ladder.heights[0].1;
        for (_, height) in &mut ladder.heights {
            let step = height.abs() / 8 + 2;
            *height += step + self.below(step);
        }
        let Some(axis) = self.ground.only_axis else {
            return (0..TRIES).try_for_each(|_| {
                let args = self.somewhere_on(ladder);
                self.probe(args).map(drop)
            });
        };
        // Patterns tend to break at a power of two.
        let height = ladder.heights[0].1;
        let power = 1 << height.max(1).ilog2();
        let mut stops = vec![power - 1, power, power + 1, height - 1, height];
        stops.retain(|&stop| below < stop && stop <= height);
        stops.sort_unstable();
        let foot = self.ground.last.clone();
        let mut previous = self.found.iter().max_by_key(|p| p.0[axis]).cloned().unwrap_or(foot);
        for stop in stops {
            let mut args = previous.0.clone();
            args[axis] = stop;
            let next = self.probe(args)?;
            if in_runs.is_some() {
                self.find_edge(axis, previous, next.clone())?;
            }
            previous = next;
        }
        Ok(())
    }

    /// If the outcomes at `low` and `high` differ, bisects down to two neighbours that differ.
    fn find_edge(&mut self, axis: usize, mut low: Probe, mut high: Probe) -> Result<()> {
        while low.1.wins() != high.1.wins() && high.0[axis] - low.0[axis] > 1 {
            let mut args = low.0.clone();
            args[axis] = low.0[axis].midpoint(high.0[axis]);
            let middle = self.probe(args)?;
            if middle.1.wins() == low.1.wins() { low = middle } else { high = middle }
        }
        Ok(())
    }

    fn somewhere_on(&mut self, ladder: &Ladder) -> Vec<i64> {
        let table = &self.ground.table;
        let within = |range: &RangeInclusive<i64>| {
            range.start() + self.below(range.end() - range.start() + 1)
        };
        let mut args: Vec<_> = table.iter().map(within).collect();
        for &(index, height) in &ladder.heights {
            args[index] = (height - self.below(height.abs() / 8 + 1)).max(*table[index].start());
        }
        args
    }

    fn below(&mut self, bound: i64) -> i64 {
        (self.random.next_u64() % bound.unsigned_abs()).cast_signed()
    }

    fn probe(&mut self, args: Vec<i64>) -> Result<Probe> {
        let seen = self.observer.observe(&args, self.until)?;
        self.found.push((args.clone(), seen));
        Ok((args, seen))
    }
}
