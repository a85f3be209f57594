//! Builds the cheapest rule of a few cases that fits the points: "if p then x, else if q then y, …".
//!
//! It is a beam search. Each case settles some of the points, and the lists of cases that have
//! explained the most for their cost go on to the next.

use std::rc::Rc;

use foldhash::HashSet;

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
/// Each of so many guards is tried with each of so many answers.
const ALL_PAIRS: (usize, usize) = (100, 1_200);
/// How many answers that are often right get a search of all the guards.
const PROMISING: usize = 4;
/// How many rules that fit the points may be put to the judge.
const MOST_JUDGED: usize = 400;
/// The cost that one bit of what is left to explain is expected to take.
const COST_OF_A_BIT: f32 = 0.11;

/// Says whether a rule that fits the points is to be taken.
pub(crate) type Judge<'a> = dyn FnMut(&Node) -> bool + 'a;

/// A rule that fits the points, but for a few early ones.
pub(crate) struct Fit {
    pub(crate) expr: Node,
    /// Without the exceptions.
    pub(crate) cost: Cost,
}

/// The first cases of a rule.
#[derive(Clone)]
struct Draft {
    /// The last case, as a condition, its sign and an answer; and the cases before it.
    last: Option<(usize, bool, Answer, Rc<Draft>)>,
    /// The points that no case has taken.
    open: Bits,
    cost: Cost,
    /// With the exceptions.
    total: Cost,
    /// The bits that it would take to list the values at the open points.
    doubt: f32,
}

pub(super) struct Fitter<'a> {
    answers: &'a Answers<'a>,
    conditions: &'a Conditions<'a>,
    /// The points that may be exceptions.
    early: Bits,
    judge: &'a mut Judge<'a>,
    judged: HashSet<Node>,
    /// What a rule must cost less than.
    bound: Cost,
    best: Option<Fit>,
    /// The sets of points compared so far.
    pub(super) work: u64,
}

impl<'a> Fitter<'a> {
    pub(super) fn new(
        answers: &'a Answers,
        conditions: &'a Conditions,
        early: Bits,
        bound: Cost,
        judge: &'a mut Judge<'a>,
    ) -> Self {
        let judged = HashSet::default();
        Self { answers, conditions, early, judge, judged, bound, best: None, work: 0 }
    }

    /// The cheapest fit found for the points of `all`, with `beam` drafts kept at each length.
    pub(super) fn fit(&mut self, all: Bits, beam: usize) -> Option<Fit> {
        let mut drafts = vec![Draft { last: None, open: all, cost: 0, total: 0, doubt: 0.0 }];
        let mut seen = HashSet::default();
        for (depth, (answers, guards)) in BREADTH.into_iter().enumerate() {
            for (rank, draft) in drafts.iter().enumerate() {
                self.finish(draft, &self.answers.list);
                if depth + rank < 4 && draft.total + 8 < self.bound {
                    self.work += match self.answers.holds {
                        Some(_) => 8 * self.conditions.list.len().min(answers),
                        None => 150 * self.answers.list.len().min(answers),
                    } as u64;
                    self.finish(draft, &self.answers.pairs(draft.open, answers));
                }
            }
            let mut longer = Vec::new();
            for draft in drafts.into_iter().filter(|_| guards > 0).map(Rc::new) {
                if draft.total + 4 < self.bound {
                    longer.extend(self.extensions(&draft, answers, guards));
                }
            }
            longer.sort_by_key(|draft| draft.total);
            longer.retain(|draft| seen.insert(draft.open));
            let cheapest = &self.answers.list[..self.answers.list.len().min(4000)];
            longer.iter().for_each(|draft| self.finish(draft, cheapest));
            longer.retain(|draft| draft.total + 3 < self.bound && draft.doubt > 0.0);
            drafts = most_promising(longer, beam);
        }
        self.best.take()
    }

    /// Tries the cheapest few of `answers` that are right on all that `draft` leaves open.
    fn finish(&mut self, draft: &Draft, answers: &[Answer]) {
        let affordable = answers.partition_point(|it| draft.total + it.cost < self.bound);
        let (strict, mut rest) = (draft.open & !self.early, &answers[..affordable]);
        self.work += rest.len() as u64;
        let mut tries = 0;
        while let Some(at) = vectorised(
            #[inline(always)]
            || rest.iter().position(|it| (strict & !it.right).is_empty()),
        ) {
            let answer = &rest[at];
            rest = &rest[at + 1..];
            let Some(extra) = self.excuse(draft.open & !answer.right) else { continue };
            let total = draft.total + answer.cost + extra;
            if total >= self.bound {
                continue;
            }
            let expr = self.expr(draft, self.answers.expr(answer));
            let total = total + surcharge(&expr);
            if total < self.bound
                && self.judged.len() < MOST_JUDGED
                && self.judged.insert(expr.clone())
                && (self.judge)(&expr)
            {
                self.bound = total;
                self.best = Some(Fit { expr, cost: draft.cost + answer.cost });
                continue;
            }
            tries += 1;
            if tries == 4 {
                break;
            }
        }
    }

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

    /// `draft` with one more case, in the ways that take the most points for each cost.
    fn extensions(&mut self, draft: &Rc<Draft>, answers: usize, guards: usize) -> Vec<Draft> {
        let (open, room) = (draft.open, self.bound - draft.total - 1);
        let list = &self.answers.list;
        let list = &list[..list.partition_point(|it| it.cost + 3 < room).min(answers)];
        let mut cases = Vec::new();
        let (constants, others) = list.split_at(list.partition_point(Answer::is_constant));
        let mut front = Front::default();
        vectorised(
            #[inline(always)]
            || others.iter().for_each(|it| front.offer(it, it.cost, (it.right & open).count())),
        );
        for answer in constants.iter().chain(front.steepest(PROMISING)) {
            let found = self.guards(answer, open, guards, room - answer.cost);
            cases.extend(found.into_iter().map(|guard| (guard, *answer)));
            self.work += 2 * self.conditions.list.len().min(guards) as u64;
        }
        let cheapest = &others[..others.len().min(ALL_PAIRS.1)];
        self.work += (2 * others.len() + 2 * ALL_PAIRS.0 * cheapest.len()) as u64;
        let mut front = Front::default();
        for (index, sides) in self.conditions.sides().take(ALL_PAIRS.0).enumerate() {
            for (holds, taken) in [(true, open & sides[0]), (false, open & sides[1])] {
                let is_defined = (open & !(sides[0] | sides[1])).is_empty();
                if !is_defined || taken == open || self.doubt(taken) < 4.0 {
                    continue;
                }
                if let Some(answer) = vectorised(
                    #[inline(always)]
                    || cheapest.iter().find(|it| (taken & !it.right).is_empty()),
                ) {
                    let cost = self.conditions.list[index].cost + answer.cost;
                    front.offer(((index, holds, taken, 0), *answer), cost, taken.count());
                }
            }
        }
        cases.extend(front.all());
        let extended = |((guard, holds, taken, extra), answer): (Guard, Answer)| {
            let cost = self.conditions.list[guard].cost + answer.cost + 1;
            let (open, total) = (open & !taken, draft.total + cost + extra);
            let last = Some((guard, holds, answer, draft.clone()));
            Draft { last, open, cost: draft.cost + cost, total, doubt: self.doubt(open) }
        };
        cases.into_iter().map(extended).collect()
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
