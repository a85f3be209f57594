//! Builds the cheapest rule of a few cases that fits the points: "if p then x, else if q then y, …".
//!
//! It is a beam search. Each case settles some of the points, and the lists of cases that have
//! explained the most for their cost go on to the next.

use std::sync::Arc;

use foldhash::HashSet;
use rayon::prelude::*;

use super::{
    answers::{Answer, Answers},
    conditions::Conditions,
    lanes::{Bits, vectorised},
    plainness::surcharge,
};
use crate::pattern::grammar::{Cost, Node, choose};

/// What each listed exception adds to a rule's cost.
pub(crate) const EXCEPTION_COST: Cost = 2;
/// The exceptions that a formula may have.
pub(crate) const FEW_EXCEPTIONS: usize = 8;

/// How many of the cheapest answers, and of the cheapest guards, each successive case may use.
const BREADTH: [(usize, usize); 6] = [
    (usize::MAX, usize::MAX),
    (400_000, 60_000),
    (60_000, 10_000),
    (10_000, 3_000),
    (3_000, 1_000),
    (1_000, 0),
];
/// Each of so many guards is tried with each of so many answers: for the first case, and for later ones.
const ALL_PAIRS: [(usize, usize); 2] = [(200, 600_000), (100, 1_200)];
/// How many answers that are often right get a search of all the guards.
const PROMISING: usize = 4;
/// How many rules that fit the points may be put to the judge.
const MOST_JUDGED: usize = 400;
/// The cost that one bit of what is left to explain is expected to take.
const COST_OF_A_BIT: f32 = 0.11;

/// Says whether a rule that fits the points is to be taken.
pub(crate) type Judge<'a> = dyn FnMut(&Node) -> bool + Send + 'a;

/// The first cases of a rule.
#[derive(Clone)]
struct Draft {
    /// The last case, as a condition, its sign and an answer; and the cases before it.
    last: Option<(usize, bool, Answer, Arc<Draft>)>,
    /// The points that no case has taken.
    open: Bits,
    /// Its cost, with that of its exceptions.
    total: Cost,
    /// The bits that it would take to list the values at the open points.
    doubt: f32,
}

pub(super) struct Fitter<'a> {
    material: Material<'a>,
    judge: &'a mut Judge<'a>,
    judged: HashSet<Node>,
    /// What a rule must cost less than.
    bound: Cost,
    best: Option<Node>,
    /// The sets of points compared so far.
    pub(super) work: u64,
}

/// What the cases are made of.
#[derive(Clone, Copy)]
struct Material<'a> {
    answers: &'a Answers<'a>,
    conditions: &'a Conditions<'a>,
    /// The points that may be exceptions.
    early: Bits,
}

impl<'a> Fitter<'a> {
    pub(super) fn new(
        answers: &'a Answers,
        conditions: &'a Conditions,
        early: Bits,
        bound: Cost,
        judge: &'a mut Judge<'a>,
    ) -> Self {
        let (material, judged) = (Material { answers, conditions, early }, HashSet::default());
        Self { material, judge, judged, bound, best: None, work: 0 }
    }

    /// The cheapest fit found for the points of `all`, with `beam` drafts kept at each length.
    pub(super) fn fit(&mut self, all: Bits, beam: usize) -> Option<Node> {
        let mut drafts = vec![Draft { last: None, open: all, total: 0, doubt: 0.0 }];
        let (mut seen, material) = (HashSet::default(), self.material);
        let list = &material.answers.list;
        for (depth, (answers, guards)) in BREADTH.into_iter().enumerate() {
            self.finish_all(&drafts, list);
            let paired = drafts.iter().take(4_usize.saturating_sub(depth));
            let paired: Vec<_> = paired.filter(|draft| draft.total + 8 < self.bound).collect();
            let pairs = paired.par_iter().map(|draft| material.answers.pairs(draft.open, answers));
            for (draft, pairs) in paired.iter().zip(pairs.collect::<Vec<_>>()) {
                self.work += match material.answers.holds {
                    Some(_) => 8 * material.conditions.list.len().min(answers),
                    None => 150 * list.len().min(answers),
                } as u64;
                self.finish_all(std::slice::from_ref(draft), &pairs);
            }
            let bound = self.bound;
            drafts.retain(|draft| guards > 0 && draft.total + 4 < bound);
            let extended = |draft| material.extensions(&Arc::new(draft), bound, (answers, guards));
            let (longer, work): (Vec<_>, Vec<_>) = drafts.into_par_iter().map(extended).unzip();
            let mut longer = longer.concat();
            self.work += work.iter().sum::<u64>();
            longer.sort_by_key(|draft| draft.total);
            longer.retain(|draft| seen.insert(draft.open));
            self.finish_all(&longer, &list[..list.len().min(4000)]);
            longer.retain(|draft| draft.total + 3 < self.bound && draft.doubt > 0.0);
            drafts = most_promising(longer, beam);
        }
        self.best.take()
    }

    /// Ends each of `drafts` with one of `answers`, where it can.
    fn finish_all(&mut self, drafts: &[Draft], answers: &[Answer]) {
        let (bound, early) = (self.bound, self.material.early);
        let affordable =
            |draft: &Draft| &answers[..answers.partition_point(|it| draft.total + it.cost < bound)];
        self.work += drafts.iter().map(|draft| affordable(draft).len() as u64).sum::<u64>();
        let from_first = |draft: &Draft| from_first_right(affordable(draft), draft.open & !early);
        for (draft, rest) in
            drafts.iter().zip(drafts.par_iter().map(from_first).collect::<Vec<_>>())
        {
            self.finish(draft, rest);
        }
    }

    /// Tries the cheapest few of `answers` that are right on all that `draft` leaves open.
    fn finish(&mut self, draft: &Draft, mut answers: &[Answer]) {
        let (material, mut tries) = (self.material, 0);
        while let [answer, rest @ ..] = from_first_right(answers, draft.open & !material.early)
            && draft.total + answer.cost < self.bound
        {
            answers = rest;
            let Some(extra) = material.excuse(draft.open & !answer.right) else { continue };
            let total = draft.total + answer.cost + extra;
            if total >= self.bound {
                continue;
            }
            let expr = material.expr(draft, material.answers.expr(answer));
            let total = total + surcharge(&expr);
            if total < self.bound
                && self.judged.len() < MOST_JUDGED
                && self.judged.insert(expr.clone())
                && (self.judge)(&expr)
            {
                self.bound = total;
                self.best = Some(expr);
                continue;
            }
            tries += 1;
            if tries == 4 {
                break;
            }
        }
    }
}

/// `answers`, from the first that is right at all of `points`.
fn from_first_right(answers: &[Answer], points: Bits) -> &[Answer] {
    let first = vectorised(
        #[inline(always)]
        || answers.iter().position(|it| (points & !it.right).is_empty()),
    );
    &answers[first.unwrap_or(answers.len())..]
}

impl Material<'_> {
    fn expr(&self, draft: &Draft, otherwise: Node) -> Node {
        let Some((guard, holds, answer, before)) = &draft.last else { return otherwise };
        let (guard, then) = (self.conditions.expr(*guard, *holds), self.answers.expr(answer));
        self.expr(before, choose(guard, then, otherwise))
    }

    /// The cost of listing the `wrong` points as exceptions, if they may be.
    #[inline(always)]
    fn excuse(&self, wrong: Bits) -> Option<Cost> {
        let count = (wrong & !self.early).is_empty().then(|| wrong.count())?;
        (count as usize <= FEW_EXCEPTIONS).then_some(count * EXCEPTION_COST)
    }

    fn doubt(&self, open: Bits) -> f32 {
        let all = open.count() as f32;
        let Some(holds) = self.answers.holds else { return all };
        let surprise = |count: f32| if count == 0.0 { 0.0 } else { count * (all / count).log2() };
        let yes = (open & holds).count() as f32;
        surprise(yes) + surprise(all - yes)
    }

    /// `draft` with one more case, in the ways that take the most points for each cost; and the
    /// work that it took to find them.
    fn extensions(
        &self,
        draft: &Arc<Draft>,
        bound: Cost,
        (answers, guards): (usize, usize),
    ) -> (Vec<Draft>, u64) {
        let (open, room) = (draft.open, bound - draft.total - 1);
        let list = &self.answers.list;
        let list = &list[..list.partition_point(|it| it.cost + 3 < room).min(answers)];
        let (constants, others) = list.split_at(list.partition_point(Answer::is_constant));
        let mut front = Front::default();
        vectorised(
            #[inline(always)]
            || others.iter().for_each(|it| front.offer(it, it.cost, (it.right & open).count())),
        );
        let tried: Vec<_> = constants.iter().chain(front.steepest(PROMISING)).copied().collect();
        let guarded = |&answer: &Answer| {
            self.guards(&answer, open, guards, room - answer.cost)
                .into_iter()
                .map(move |it| (it, answer))
        };
        let mut cases: Vec<_> = tried.par_iter().flat_map_iter(guarded).collect();
        let (few_guards, most_answers) = ALL_PAIRS[usize::from(draft.last.is_some())];
        let cheapest = &others[..others.len().min(most_answers)];
        let guards = tried.len() * self.conditions.list.len().min(guards);
        let work = 2 * (guards + others.len()) + few_guards * cheapest.len().max(4000) / 2;
        let mut sides = Vec::new();
        for (index, [yes, no]) in self.conditions.sides().take(few_guards).enumerate() {
            let is_defined = (open & !(yes | no)).is_empty();
            let guards =
                [(true, yes), (false, no)].map(|(holds, side)| (index, holds, open & side, 0));
            sides.extend(
                guards
                    .into_iter()
                    .filter(|it| is_defined && it.2 != open && self.doubt(it.2) >= 4.0),
            );
        }
        // Nearly every answer is wrong on one word of the points, and those words lie close together.
        let word = (0..open.0.len()).max_by_key(|at| open.0[*at].count_ones()).unwrap_or(0);
        let wrong: Vec<_> = cheapest.iter().map(|it| !it.right.0[word]).collect();
        let answer_for = |guard: &Guard| {
            let (taken, mut blocks) = (guard.2, wrong.chunks(64).zip(cheapest.chunks(64)));
            let answer = vectorised(
                #[inline(always)]
                || {
                    blocks.find_map(|(wrong, block)| {
                        let is_near =
                            wrong.iter().fold(false, |any, it| any | (it & taken.0[word] == 0));
                        is_near.then(|| block.iter().find(|it| (taken & !it.right).is_empty()))?
                    })
                },
            );
            Some((*guard, *answer?))
        };
        let mut front = Front::default();
        for (guard, answer) in sides.par_iter().filter_map(answer_for).collect::<Vec<_>>() {
            let cost = self.conditions.list[guard.0].cost + answer.cost;
            front.offer((guard, answer), cost, guard.2.count());
        }
        cases.extend(front.all());
        let extended = |((guard, holds, taken, extra), answer): (Guard, Answer)| {
            let cost = self.conditions.list[guard].cost + answer.cost + 1;
            let (open, total) = (open & !taken, draft.total + cost + extra);
            let last = Some((guard, holds, answer, draft.clone()));
            Draft { last, open, total, doubt: self.doubt(open) }
        };
        (cases.into_iter().map(extended).collect(), work as u64)
    }

    /// Guards under which `answer` is right, and which take the most points for their cost.
    fn guards(&self, answer: &Answer, open: Bits, count: usize, bound: Cost) -> Vec<Guard> {
        let list = &self.conditions.list;
        let count = list.partition_point(|it| it.cost < bound).min(count);
        let strict = open & !self.early;
        let mut fronts = [Front::default(), Front::default()];
        let mut offer = |index: usize, holds: bool, yes: Bits, no: Bits| {
            // What the guard does not turn away is taken: rightly, or as an exception.
            let (taken, right) = (open & !no, answer.right & yes);
            let Some(extra) = self.excuse(taken & !right).filter(|_| taken != open) else { return };
            let (guard, cost) = ((index, holds, taken, extra), list[index].cost + extra);
            fronts[usize::from(extra > 0)].offer(guard, cost, (taken & right).count());
        };
        vectorised(
            #[inline(always)]
            || {
                for (index, [yes, no]) in self.conditions.sides().take(count).enumerate() {
                    if (strict & !(no | (answer.right & yes))).is_empty() {
                        offer(index, true, yes, no);
                    }
                    if (strict & !(yes | (answer.right & no))).is_empty() {
                        offer(index, false, no, yes);
                    }
                }
            },
        );
        let [exact, excused] = fronts;
        exact.all().chain(excused.steepest(1)).collect()
    }
}

/// A condition, its sign, the points that it takes, and the cost of the exceptions that it makes.
type Guard = (usize, bool, Bits, Cost);

/// Up to `beam` of `drafts`, which are in order of cost: half by what they are expected to cost in
/// the end, and the rest from those that explain more than any cheaper one.
fn most_promising(drafts: Vec<Draft>, beam: usize) -> Vec<Draft> {
    let mut least_doubt = f32::MAX;
    let mut ranked: Vec<(f32, bool, Draft)> = Vec::new();
    for draft in drafts {
        let is_record = draft.doubt < least_doubt;
        least_doubt = least_doubt.min(draft.doubt);
        ranked.push((draft.total as f32 + COST_OF_A_BIT * draft.doubt, is_record, draft));
    }
    ranked.sort_by(|one, other| one.0.total_cmp(&other.0));
    let half = ranked.len().min(beam.div_ceil(2));
    ranked[half..].sort_by_key(|it| !it.1);
    ranked.into_iter().take(beam).map(|it| it.2).collect()
}

/// For each cost, the two items with the highest scores.
struct Front<T>(Vec<[Option<(T, u32)>; 2]>);

impl<T> Default for Front<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Front<T> {
    #[inline(always)]
    fn offer(&mut self, item: T, cost: Cost, score: u32) {
        if self.0.len() <= cost as usize {
            self.0.resize_with(cost as usize + 1, || [None, None]);
        }
        let [best, second] = &mut self.0[cost as usize];
        let score_of = |slot: &Option<(T, u32)>| slot.as_ref().map_or(0, |it| it.1);
        if score > score_of(best) {
            *second = best.replace((item, score));
        } else if score > score_of(second) {
            *second = Some((item, score));
        }
    }

    /// Those that score at least half of what anything cheaper does.
    fn all(self) -> impl Iterator<Item = T> {
        let mut record = 0;
        self.0.into_iter().flatten().flatten().filter_map(move |(item, score)| {
            record = record.max(score);
            (2 * score >= record).then_some(item)
        })
    }

    /// Up to `count` items: those that gain the most on everything cheaper.
    fn steepest(self, count: usize) -> impl Iterator<Item = T> {
        let (mut gains, mut record) = (Vec::new(), 0);
        for (item, score) in self.0.into_iter().flatten().flatten() {
            if score > record {
                gains.push((item, score - record));
                record = score;
            }
        }
        gains.sort_by_key(|gain| std::cmp::Reverse(gain.1));
        gains.into_iter().take(count).map(|gain| gain.0)
    }
}
