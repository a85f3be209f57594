//! The few numbers of an input that settle its value, whatever the rule on them may be.
//!
//! Any two points with different values must differ in one of the numbers. So this is a search for
//! a hitting set, which branches on the numbers that tell some such pair apart.

use foldhash::{HashMap, HashSet};

use super::{
    lanes::{self, Bits, POINTS},
    style::Kind,
    terms::Seed,
};
use crate::pattern::grammar::Cost;

/// How many of the cheapest seeds are tried, and how many may be needed together.
const MOST_SEEDS: (usize, usize) = (1024, 4);
/// How many pairs are near neighbours, and kept. The others are counterexamples, and take turns.
const NEIGHBOURS: usize = 48;
/// In nanoseconds.
const MOST_WORK: u64 = 120_000_000;
/// The most that a set may cost, where each seed adds 1 to its own cost.
const COSTLIEST: Cost = 21;

/// Sets of `seeds` on which the `values` at their points depend, the most telling first. Each set
/// makes many points alike, so it is more than a way to tell the inputs apart.
pub(crate) fn determinants(mut seeds: Vec<Seed>, values: &[i64], work: &mut u64) -> Vec<Vec<Seed>> {
    seeds.retain(|seed| seed.kind != Kind::Constant);
    seeds.sort_by_key(|seed| seed.cost);
    seeds.truncate(MOST_SEEDS.0);
    let rows: Vec<Vec<i32>> =
        (0..values.len()).map(|at| seeds.iter().map(|it| it.lanes[at]).collect()).collect();
    let mut seen = HashSet::default();
    let points: Vec<_> = (0..values.len())
        .filter(|at| seen.insert((lanes::fingerprint(&rows[*at]), values[*at])))
        .collect();
    let (pairs, chosen, found, classes) = Default::default();
    let (hits, is_banned) = (vec![Bits::default(); seeds.len()], vec![false; seeds.len()]);
    let spent = 4 * (values.len() * seeds.len()) as u64;
    let mut search = Hitting {
        seeds: &seeds,
        values,
        points,
        pairs,
        added: 0,
        hits,
        chosen,
        is_banned,
        found,
        classes,
        work: spent,
    };
    for one in search.points.clone().into_iter().step_by(search.points.len() / NEIGHBOURS + 1) {
        let distance = |other: &&usize| {
            rows[one].iter().zip(&rows[**other]).take(200).filter(|(x, y)| x != y).count()
        };
        let nearest = search
            .points
            .iter()
            .filter(|other| values[**other] != values[one])
            .min_by_key(distance);
        nearest.copied().into_iter().for_each(|other| search.add_pair(one, other));
    }
    let mut spare_rounds = 1;
    for bound in (6..=COSTLIEST).step_by(3) {
        search.extend(bound);
        if !search.found.is_empty() && std::mem::take(&mut spare_rounds) == 0 {
            break;
        }
    }
    *work += search.work;
    let mut found = search.found;
    found.sort_unstable();
    found.dedup();
    found
        .into_iter()
        .map(|(_, set)| set.into_iter().map(|at| seeds[at].clone()).collect())
        .collect()
}

struct Hitting<'a> {
    seeds: &'a [Seed],
    values: &'a [i64],
    /// Those that the seeds can tell apart.
    points: Vec<usize>,
    /// For some pairs of points with different values, the seeds that differ there.
    pairs: Vec<Vec<usize>>,
    added: usize,
    /// For each seed, the pairs at which it differs.
    hits: Vec<Bits>,
    chosen: Vec<usize>,
    /// The seeds with which every set has been tried.
    is_banned: Vec<bool>,
    /// Each set with its rank: the lower, the cheaper it is and the more points it makes alike.
    found: Vec<(Cost, Vec<usize>)>,
    classes: HashMap<[i32; MOST_SEEDS.1], usize>,
    work: u64,
}

impl Hitting<'_> {
    fn add_pair(&mut self, one: usize, other: usize) {
        let place = if self.added < POINTS {
            self.added
        } else {
            NEIGHBOURS + self.added % (POINTS - NEIGHBOURS)
        };
        let (mut bit, mut differing) = (Bits::default(), Vec::new());
        bit.0[place / 64] = 1 << (place % 64);
        for (at, (seed, hits)) in self.seeds.iter().zip(&mut self.hits).enumerate() {
            let differs = seed.lanes[one] != seed.lanes[other];
            *hits = if differs { *hits | bit } else { *hits & !bit };
            differing.extend(differs.then_some(at));
        }
        self.pairs.resize(self.pairs.len().max(place + 1), Vec::new());
        self.pairs[place] = differing;
        self.added += 1;
        self.work += 12 * self.seeds.len() as u64;
    }

    /// The pairs that no chosen seed tells apart.
    fn open(&self) -> Bits {
        let all = Bits(std::array::from_fn(|word| {
            let count = self.pairs.len().saturating_sub(64 * word).min(64);
            u64::MAX.unbounded_shr(64 - count as u32)
        }));
        self.chosen.iter().fold(all, |open, seed| open & !self.hits[*seed])
    }

    /// Tries every way to add seeds that cost at most `room` to the chosen ones.
    fn extend(&mut self, room: Cost) {
        if self.open().is_empty() && self.settles() {
            return;
        }
        let mut open = self.open();
        let hardest = open.points().take(8).min_by_key(|pair| self.pairs[*pair].len());
        let Some(hardest) = hardest.filter(|_| self.chosen.len() < MOST_SEEDS.1) else { return };
        let affordable =
            self.pairs[hardest].iter().copied().take_while(|seed| self.seeds[*seed].cost < room);
        let mut tried: Vec<_> = affordable.filter(|seed| !self.is_banned[*seed]).collect();
        self.work += 200 + 8 * tried.len() as u64;
        tried.retain(|&seed| {
            let left = room - self.seeds[seed].cost - 1;
            let is_last = left < 2 || self.chosen.len() + 1 == MOST_SEEDS.1;
            if self.work > MOST_WORK || (is_last && !(open & !self.hits[seed]).is_empty()) {
                return false;
            }
            self.chosen.push(seed);
            self.extend(left);
            self.chosen.pop();
            (self.is_banned[seed], open) = (true, self.open());
            true
        });
        tried.into_iter().for_each(|seed| self.is_banned[seed] = false);
    }

    /// Whether the chosen seeds settle the value at every point. If not, a pair that shows it is added.
    fn settles(&mut self) -> bool {
        self.classes.clear();
        for &point in &self.points {
            self.work += 25;
            let key = std::array::from_fn(|at| {
                self.chosen.get(at).map_or(0, |seed| self.seeds[*seed].lanes[point])
            });
            let other = *self.classes.entry(key).or_insert(point);
            if self.values[other] != self.values[point] {
                self.add_pair(point, other);
                return false;
            }
        }
        if 5 * self.classes.len() < 3 * self.points.len() && !self.chosen.is_empty() {
            let cost: Cost = self.chosen.iter().map(|seed| self.seeds[*seed].cost + 1).sum();
            let mut set = self.chosen.clone();
            set.sort_unstable();
            self.found.push((cost + (self.classes.len() as u64).pow(3).ilog2(), set));
        }
        true
    }
}
