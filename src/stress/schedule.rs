//! Which input comes when: the smallest, ever larger random ones, and the judge's limits, in turn.

use hashbrown::HashSet;

use super::{
    oracle::Oracle,
    plans,
    pool::{self, Member},
};
use crate::{
    Result,
    format::{Choices, Extent, Generator, Order, Plan, Sample, Tree, Values, ascending},
    play::LossFinder,
};

/// The smallest inputs that run before any other.
const OPENING: u64 = 8;
/// Where even the smallest input has more numbers than this, few of the small ones are made.
const LONG_CASE: usize = 1000;
/// The most numbers in a file of many cases, whatever its format allows.
const MOST_JOINED: usize = 1_000_000;
/// The most cases in a file of varied small ones.
const MOST_PACKED: usize = 1000;

/// What an input is built to be for the first player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    Any,
    Winning,
    Losing,
    /// A win that is one step from a loss.
    NearLosing,
}

/// An input at the judge's limits.
#[derive(Clone, Copy)]
enum AtLimit {
    One(Plan, Aim),
    /// Many cases with large values.
    Batch(Extent),
    /// As many cases as a file may have.
    MostCases,
}

pub(super) struct Schedule<'a> {
    oracle: &'a Oracle,
    seed: u64,
    pub(super) smallest: Vec<Sample>,
    /// Small inputs, of which the first differ most. There are none until they are looked for.
    pub(super) varied: Vec<Sample>,
    limits: Vec<(&'static str, AtLimit)>,
}

impl<'a> Schedule<'a> {
    pub(super) fn new(oracle: &'a Oracle, seed: u64) -> Self {
        let smallest = smallest(&oracle.generator, &mut Choices::seeded(seed));
        Self { oracle, seed, smallest, varied: Vec::new(), limits: all_limits(oracle) }
    }

    /// The schedule for an oracle that reaches further. It takes over the small inputs.
    pub(super) fn continued<'b>(&mut self, oracle: &'b Oracle) -> Schedule<'b> {
        let [smallest, varied] = [&mut self.smallest, &mut self.varied].map(std::mem::take);
        Schedule { oracle, seed: self.seed, smallest, varied, limits: all_limits(oracle) }
    }

    /// Input number `index`. It depends only on the game and the seed.
    pub(super) fn sample(&self, index: u64) -> Option<Sample> {
        let Some(later) = index.checked_sub(OPENING) else {
            return self.smallest.get(index as usize).cloned();
        };
        let (round, turn) = (later / 8, later % 8);
        let mut choices = self.choices(index);
        // Large inputs are slow, so once each kind has had its turn they come seldom.
        let (kinds, seldom) = (self.limits.len() as u64, 32);
        let listed = match turn {
            1 | 5 => self.smallest.get((OPENING + 2 * round + turn / 4) as usize),
            0 | 3 | 7 => self.varied.get((3 * round + turn / 3) as usize),
            _ => None,
        };
        match (turn, listed) {
            (_, Some(listed)) => Some(listed.clone()),
            (2, _) if round < kinds => self.at_limit(round as usize, &mut choices).1,
            (2, _) if round % seldom == 0 => {
                self.at_limit((round / seldom % kinds) as usize, &mut choices).1
            }
            (6, _) if round % 4 == 3 => self.random(u64::MAX, &mut choices),
            _ => self.random((4 + round / 2).min(200), &mut choices),
        }
    }

    /// Fills [`Self::varied`], in about `steps` steps of work.
    pub(super) fn find_varied(&mut self, steps: u64) -> Result<()> {
        let generator = &self.oracle.generator;
        let members = pool::ranked(self.oracle, &self.smallest, steps, &mut self.choices(1 << 62))?;
        // Where a file has several cases, it gets as many as are quick to answer.
        let (most_cases, most_steps) =
            (generator.most_cases.min(MOST_PACKED), self.oracle.steps / 8);
        let mut members = members.into_iter().peekable();
        self.varied.clear();
        while members.peek().is_some() {
            let mut spent = 0;
            let mut has_room = |member: &Member| {
                let had_room = spent < most_steps;
                spent += member.steps;
                had_room || spent == member.steps
            };
            let cases = std::iter::from_fn(|| members.next_if(&mut has_room)).take(most_cases);
            let file = self.joined(cases.map(|member| member.sample));
            self.varied.extend(file);
        }
        Ok(())
    }

    pub(super) fn choices(&self, index: u64) -> Choices {
        Choices::stream(self.seed, index + 1)
    }

    pub(super) fn limit_count(&self) -> usize {
        self.limits.len()
    }

    /// One of the inputs at the judge's limits, with its name.
    pub(super) fn at_limit(
        &self,
        which: usize,
        choices: &mut Choices,
    ) -> (&'static str, Option<Sample>) {
        let (name, limit) = self.limits[which];
        let (generator, finder) = (&self.oracle.generator, &mut self.oracle.loss_finder(true));
        let sample = match limit {
            AtLimit::One(plan, aim) => match self.aimed(plan, aim, finder, choices) {
                None => return ("large", generator.make(plan, choices).ok()),
                found => found,
            },
            AtLimit::Batch(extent) => {
                let case = |at: usize| match at % 16 {
                    0 => self.mixed(extent, finder, choices),
                    _ => {
                        let values =
                            if at.is_multiple_of(4) { Values::Uniform } else { Values::Landmarks };
                        generator.make(Plan::uniform(extent).with(values), choices).ok()
                    }
                };
                self.joined((0..generator.most_cases.min(1000)).filter_map(case))
            }
            AtLimit::MostCases => {
                let cases = self.smallest.iter().take(50).cycle().take(generator.most_cases);
                self.joined(cases.cloned())
            }
        };
        (name, sample)
    }

    /// A random input with counts up to `size`, as often lost as won where that can be had.
    pub(super) fn random(&self, size: u64, choices: &mut Choices) -> Option<Sample> {
        let (most_cases, finder) =
            (self.oracle.generator.most_cases, &mut self.oracle.loss_finder(false));
        let mut corner = choices.pick(&self.oracle.corners);
        if self.oracle.only_searches() && size != u64::MAX {
            let cheaper = |most: u64| (most / 16).max(20);
            corner =
                corner.within(Extent { size: cheaper(corner.size), span: cheaper(corner.span) });
        }
        let has_many = most_cases > 1 && size != u64::MAX && choices.index(4) == 0;
        let count = if has_many { choices.between(2, 6) } else { 1 };
        let case = |_| {
            let ceiling = if corner.size == 0 { size } else { size.min(corner.size) };
            let size = choices.of_any_magnitude(ceiling).max(choices.between(1, 6));
            let span = match choices.index(8) {
                0 => choices.between(1, 3),
                1 | 2 => choices.of_any_magnitude(corner.span),
                _ => size.saturating_add(choices.between(0, size)),
            };
            self.mixed(corner.within(Extent { size, span }), finder, choices)
        };
        self.joined((0..count).filter_map(case))
    }

    fn mixed(
        &self,
        extent: Extent,
        finder: &mut LossFinder,
        choices: &mut Choices,
    ) -> Option<Sample> {
        let plan = plans::any(&self.oracle.generator, extent, choices);
        let aim = choices.pick(&[
            Aim::Losing,
            Aim::Losing,
            Aim::Losing,
            Aim::NearLosing,
            Aim::Winning,
            Aim::Winning,
        ]);
        self.aimed(plan, aim, finder, choices)
            .or_else(|| self.oracle.generator.make(plan, choices).ok())
    }

    /// An input by `plan` that meets `aim`, if one is found.
    fn aimed(
        &self,
        plan: Plan,
        aim: Aim,
        finder: &mut LossFinder,
        choices: &mut Choices,
    ) -> Option<Sample> {
        let generator = &self.oracle.generator;
        match aim {
            Aim::Any => generator.make(plan, choices).ok(),
            Aim::Winning => {
                let mut draws = (0..3).map_while(|_| generator.make(plan, choices).ok());
                draws.find(|sample| finder.is_lost(sample) != Some(true))
            }
            Aim::Losing => {
                let lost = finder.losing(plan, choices)?;
                let is_moved = lost.count() < 1000 && choices.index(4) == 0;
                let border = is_moved.then(|| finder.border(&lost, choices)).flatten();
                Some(border.map_or(lost, |[lost, _]| lost))
            }
            Aim::NearLosing => {
                let lost = finder.losing(plan, choices)?;
                finder.border(&lost, choices).map(|[_, won]| won)
            }
        }
    }

    /// One file with the cases of as many of `samples` as fit.
    fn joined(&self, samples: impl Iterator<Item = Sample>) -> Option<Sample> {
        let mut numbers = 0;
        let has_room = |sample: &Sample| {
            let is_first = numbers == 0;
            numbers += sample.count();
            is_first || numbers <= MOST_JOINED
        };
        let mut samples: Vec<_> = samples.take_while(has_room).collect();
        if samples.len() <= 1 {
            return samples.pop();
        }
        let cases: Vec<_> = samples.into_iter().flat_map(|sample| sample.cases).collect();
        // A total over the file may leave no room for them all.
        let mut counts = (0..=cases.len().ilog2()).map(|halvings| cases.len() >> halvings);
        counts.find_map(|count| self.oracle.generator.replay(&cases[..count]).ok())
    }
}

/// All of the smallest inputs, from the least up, and then those a little longer or greater.
fn smallest(generator: &Generator, choices: &mut Choices) -> Vec<Sample> {
    let has_counts = generator.most.size > 0;
    let spans: &[u64] = if has_counts { &[0, 1, 2, 3, 4, 5] } else { &[0, 3, 9, 99] };
    let least = generator.make(Plan::default(), &mut Choices::seeded(0));
    let is_long = least.is_ok_and(|least| least.count() > LONG_CASE);
    let counts = if is_long { [0, 1] } else { [120, 20] };
    let level = |&span: &u64| generator.survey(Extent { size: span, span }, counts, choices).0;
    let mut smallest: Vec<_> = spans.iter().flat_map(level).collect();
    if smallest.is_empty() {
        // A format that rejects every small draw needs its inputs repaired.
        let repaired = |&span| generator.make(Plan::uniform(Extent { size: span, span }), choices);
        smallest.extend(spans.iter().flat_map(repaired));
    }
    let mut smallest = ascending(smallest);
    let further: &[(u64, u64)] = match (is_long, has_counts) {
        (true, _) => &[],
        (_, true) => &[(1, 20), (5, 1), (4, 2), (2, 9), (4, 3), (3, 6), (7, 1), (6, 2), (4, 4)],
        (_, false) => &[(0, 5), (0, 20), (0, 400)],
    };
    let mut seen: HashSet<_> = smallest.iter().map(|sample| sample.text.clone()).collect();
    for &(size, span) in further {
        let all = generator.survey(Extent { size, span }, [450, 0], choices).0;
        smallest.extend(ascending(all).into_iter().filter(|it| seen.insert(it.text.clone())));
    }
    smallest
}

fn all_limits(oracle: &Oracle) -> Vec<(&'static str, AtLimit)> {
    let each: Vec<_> = oracle.corners.iter().map(|&corner| limits(oracle, corner)).collect();
    (0..each[0].len()).flat_map(|at| each.iter().map(move |list| list[at])).collect()
}

/// The inputs at one corner of the limits, the likeliest to find a fault first.
fn limits(oracle: &Oracle, corner: Extent) -> Vec<(&'static str, AtLimit)> {
    use {Aim::*, Values::*};
    let generator = &oracle.generator;
    let (full, short) = (Plan::full(corner), Extent { size: corner.size.min(5), ..corner });
    // The other parity of the size.
    let odd = Plan::full(Extent { size: corner.size.saturating_sub(1), ..corner });
    let plain = |plan: Plan| AtLimit::One(plan, Any);
    let ordered = |order| plain(Plan { order, ..full });
    let shaped = |tree, values| plain(Plan { tree, values, is_shuffled: values == Large, ..full });
    let (has_tree, has_cases) = (generator.has_tree, generator.most_cases > 1);
    let lead = (!generator.lead.holds_values()).then_some(corner.size);
    let has_inner_counts = generator.has_inner_counts;
    let has_counts = generator.most.size > 0;
    let list = [
        (true, "largest", plain(full)),
        (has_counts, "large-losing", AtLimit::One(odd, Losing)),
        (has_cases, "batch", AtLimit::Batch(short)),
        (has_tree, "path", shaped(Tree::Path, Least)),
        (true, "large-values-losing", AtLimit::One(Plan::full(short), Losing)),
        (has_counts, "greatest", plain(full.with(Greatest))),
        (true, "large-values-near-losing", AtLimit::One(Plan::full(short), NearLosing)),
        (true, "top-values", plain(Plan::full(short).with(Top))),
        (has_counts, "large-near-losing", AtLimit::One(full, NearLosing)),
        (has_tree, "star", shaped(Tree::Star, Large)),
        (
            has_counts,
            "rising",
            plain(Plan { order: Order::Rising, tree: Tree::Path, is_shuffled: false, ..full }),
        ),
        (has_cases, "most-cases", AtLimit::MostCases),
        (has_inner_counts, "uneven-parts", plain(Plan { lead, is_full: false, ..full })),
        (has_inner_counts, "odd-parts", plain(Plan { lead, ..odd })),
        (has_counts, "twins", plain(full.with(Twins))),
        (has_counts, "least", plain(Plan { tree: Tree::Deep, ..odd.with(Least) })),
        (true, "extreme", plain(Plan::full(short).with(Extreme))),
        (has_tree, "deep", shaped(Tree::Deep, Large)),
        (has_counts, "dense", AtLimit::One(full.with_span(corner.size), Winning)),
        (has_counts, "dense-losing", AtLimit::One(full.with_span(corner.size), Losing)),
        (true, "landmarks", plain(Plan::full(short).with(Landmarks))),
        (has_counts, "sparse", plain(full.with(Sparse))),
        (has_counts, "stretches", ordered(Order::Stretches)),
        (has_tree, "caterpillar", shaped(Tree::Caterpillar, Large)),
        (has_tree, "binary", shaped(Tree::Binary, Large)),
        (has_counts, "valley", ordered(Order::Valley)),
        (has_counts, "falling", ordered(Order::Falling)),
        (true, "ties", plain(odd.with(Ties))),
        (has_counts, "periodic", ordered(Order::Periodic)),
    ];
    list.into_iter().filter(|entry| entry.0).map(|(_, name, limit)| (name, limit)).collect()
}
