//! Many small cases, ranked so that the first few differ in as many ways as they can.
//!
//! A program can be run on only a few inputs, but search can answer thousands. So cases are bred
//! for new meetings of two [`features`] and an answer, and ranked by how many of those they add.

use std::{cmp::Reverse, collections::BinaryHeap};

use hashbrown::HashSet;

use super::{
    features::{self, MOST, VALUES},
    oracle::{Oracle, QUICK_STEPS},
    plans,
};
use crate::{
    Result,
    format::{Choices, Extent, Sample, neighbours},
};

const SIZES: [u64; 16] = [2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10, 12, 16, 30];
const SPANS: [u64; 16] = [1, 2, 3, 3, 4, 5, 7, 9, 9, 12, 16, 30, 64, 200, 5000, u64::MAX];
/// What making and reading a case costs, in steps of search, and what each of its numbers adds.
const CASE_STEPS: u64 = 5000;
const NUMBER_STEPS: u64 = 20;
/// The ways to win or lose that are told apart.
const CLASSES: usize = 16;

pub(super) struct Member {
    pub(super) sample: Sample,
    /// What its search took.
    pub(super) steps: u64,
    class: usize,
    features: Vec<u8>,
}

impl Member {
    /// Each two of its features, and each one, as indexes below [`MEETINGS`].
    fn meetings(&self) -> impl Iterator<Item = usize> {
        let code = |at: usize| at * VALUES + usize::from(self.features[at]);
        (0..self.features.len()).flat_map(move |one| {
            let row = (self.class * ROW + code(one)) * ROW;
            (0..=one).map(move |other| row + code(other))
        })
    }
}

/// The values of all features together.
const ROW: usize = MOST * VALUES;
const MEETINGS: usize = CLASSES * ROW * ROW;

/// The cases that `steps` steps of work find, starting from `smallest`; the best come first.
pub(super) fn ranked(
    oracle: &Oracle,
    smallest: &[Sample],
    steps: u64,
    choices: &mut Choices,
) -> Result<Vec<Member>> {
    let (members, texts, parents, too_hard) = Default::default();
    let is_met = vec![false; MEETINGS];
    let mut pool = Pool { oracle, members, texts, parents, too_hard, is_met, spent: 0 };
    for sample in smallest {
        if pool.spent < steps / 8 {
            pool.add(sample.clone(), None);
        }
    }
    // A small game has only so many inputs.
    let mut repeats = 0;
    while pool.spent < steps && repeats < 300 {
        oracle.check_interruption()?;
        let is_bred = pool.spent > steps / 4 && choices.index(4) > 0;
        let made = match is_bred {
            true => pool.bred(choices).map(|(sample, parent)| (sample, Some(parent))),
            false => pool.drawn(choices).map(|sample| (sample, None)),
        };
        pool.spent += CASE_STEPS / 2;
        repeats = if made.is_some_and(|(sample, parent)| pool.add(sample, parent)) {
            0
        } else {
            repeats + 1
        };
    }
    oracle.check_interruption()?;
    Ok(in_order(pool.members))
}

struct Pool<'a> {
    oracle: &'a Oracle,
    members: Vec<Member>,
    texts: HashSet<String>,
    /// By class, the members that had a new meeting.
    parents: [Vec<usize>; CLASSES],
    /// The extents of the cases that search gave up.
    too_hard: Vec<Extent>,
    is_met: Vec<bool>,
    spent: u64,
}

impl Pool<'_> {
    fn drawn(&self, choices: &mut Choices) -> Option<Sample> {
        let generator = &self.oracle.generator;
        let mut extent = Extent { size: choices.pick(&SIZES), span: choices.pick(&SPANS) };
        if generator.most.size == 0 {
            extent.span = extent.span.saturating_mul(choices.pick(&[1, 4]));
        }
        extent = extent.within(generator.most);
        if extent.span > 5000 {
            extent.span = choices.of_any_magnitude(extent.span);
        }
        let plan =
            (!self.seems_hard(extent, choices)).then(|| plans::any(generator, extent, choices))?;
        generator.make(plan, choices).ok()
    }

    /// A neighbour of a member, and that member's index. Each class breeds as much as any other, however rare it is.
    fn bred(&self, choices: &mut Choices) -> Option<(Sample, usize)> {
        let classes: Vec<_> = self.parents.iter().filter(|class| !class.is_empty()).collect();
        let class = classes.get(choices.index(classes.len().max(1)))?;
        // The later that a member was still new, the rarer its kind.
        let later = choices.index(class.len()).max(choices.index(class.len()));
        let parent = &self.members[class[later]].sample;
        let mut cases = parent.cases.clone();
        for _ in 0..choices.pick(&[1, 1, 1, 2]) {
            neighbours::change(cases.first_mut()?, parent.extent().span.saturating_add(2), choices);
        }
        let child = self.oracle.generator.replay(&cases).ok()?;
        let is_near = child.count() <= 64.max(parent.count());
        (is_near && !self.seems_hard(child.extent(), choices)).then_some((child, class[later]))
    }

    /// The more cases within `extent` were too hard, the likelier.
    fn seems_hard(&self, extent: Extent, choices: &mut Choices) -> bool {
        let harder = self.too_hard.iter().filter(|hard| hard.within(extent) == **hard).count();
        choices.between(0, (1 << (2 * harder).min(20)) - 1) > 0
    }

    /// Returns whether `sample` is new.
    fn add(&mut self, sample: Sample, parent: Option<usize>) -> bool {
        if sample.cases.is_empty() || !self.texts.insert(sample.text.clone()) {
            return false;
        }
        self.spent += CASE_STEPS / 2 + NUMBER_STEPS * sample.count() as u64;
        let mut examiner = self.oracle.quick_examiner();
        let Ok(standing) = examiner.standing(&sample.text) else {
            self.spent += QUICK_STEPS;
            self.too_hard.push(sample.extent());
            return true;
        };
        let (class, steps) = (standing.kind() as usize % CLASSES, examiner.spent());
        self.spent += steps;
        // A solution that overlooks a change gives the parent's answer.
        let other = parent.map(|at| &self.members[at]).filter(|parent| parent.class != class);
        let change = other.map_or(0, |it| kind_of_change(&it.sample, &sample));
        let features =
            [change].into_iter().chain(features::of(&sample.cases[0])).take(MOST).collect();
        let member = Member { features, sample, steps, class };
        let is_new = |meeting: &usize| !std::mem::replace(&mut self.is_met[*meeting], true);
        if member.meetings().filter(is_new).count() > 0 {
            self.parents[class].push(self.members.len());
        }
        self.members.push(member);
        true
    }
}

/// From 1 to 4: another length, one other number, another order, or several other numbers.
fn kind_of_change(parent: &Sample, child: &Sample) -> u8 {
    let [mut old, mut new]: [Vec<i64>; 2] =
        [parent, child].map(|it| it.fields().flat_map(|field| field.numbers.clone()).collect());
    if old.len() != new.len() {
        return 1;
    }
    if old.iter().zip(&new).filter(|(one, other)| one != other).count() == 1 {
        return 2;
    }
    old.sort_unstable();
    new.sort_unstable();
    if old == new { 3 } else { 4 }
}

/// How much the meetings of each two features count: far more for those that best tell the answer,
/// since a solution branches on those.
fn weights(members: &[Member]) -> Vec<u32> {
    // How often a member has the class of another with the same two values, in thousandths.
    let agreement = |values: &dyn Fn(&Member) -> Option<usize>| -> u64 {
        let mut cells = [[0_u64; CLASSES]; VALUES * VALUES];
        members.iter().for_each(|it| cells[values(it).unwrap_or(0)][it.class] += 1);
        let alike = |counts: &[u64; CLASSES]| {
            let pairs: u64 = counts.iter().map(|count| count * count.saturating_sub(1)).sum();
            1000 * pairs / (counts.iter().sum::<u64>().max(2) - 1)
        };
        cells.iter().map(alike).sum()
    };
    let by_chance = agreement(&|_| None);
    let count = members.iter().map(|member| member.features.len()).max().unwrap_or(0);
    let mut telling = vec![0; MOST * MOST];
    for (one, other) in (0..count).flat_map(|one| (0..=one).map(move |other| (one, other))) {
        let values = |it: &Member| {
            Some(usize::from(*it.features.get(one)?) * VALUES + usize::from(it.features[other]))
        };
        telling[one * MOST + other] = agreement(&values).saturating_sub(by_chance);
    }
    let best = telling.iter().copied().fold(1, u64::max);
    let weight = |own| 1 + (0..6).fold(256, |weight, _| weight * own / best) as u32;
    // The first feature says how the case came from one with another answer.
    telling[0] = best;
    telling.into_iter().map(weight).collect()
}

/// Greedily, by the meetings that each member adds. One that has been had counts less each time.
fn in_order(members: Vec<Member>) -> Vec<Member> {
    const RANKED: usize = 400;
    let mut worth = vec![64_u8; MEETINGS];
    let weights = weights(&members);
    let gain = |member: &Member, worth: &[u8]| -> u32 {
        let weight = |at: usize| weights[at / ROW % ROW / VALUES * MOST + at % ROW / VALUES];
        member.meetings().map(|meeting| u32::from(worth[meeting]) * weight(meeting)).sum()
    };
    let mut best: BinaryHeap<_> = members
        .iter()
        .enumerate()
        .map(|(at, member)| (gain(member, &worth), Reverse(at)))
        .collect();
    let mut order = Vec::new();
    while let Some((_, Reverse(at))) = best.pop() {
        // A gain only falls, so one that still leads when it is brought up to date is the best.
        let own = if order.len() < RANKED { gain(&members[at], &worth) } else { u32::MAX };
        if best.peek().is_some_and(|next| next.0 > own) {
            best.push((own, Reverse(at)));
            continue;
        }
        members[at].meetings().for_each(|meeting| worth[meeting] /= 4);
        order.push(at);
    }
    let mut members: Vec<_> = members.into_iter().map(Some).collect();
    order.into_iter().filter_map(|at| members[at].take()).collect()
}
