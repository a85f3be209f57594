//! One run of the search, from the seeds to a rule.

use foldhash::HashSet;
use rayon::prelude::*;

use super::{
    answers::Answers,
    cases::{Fitter, Judge},
    conditions::Conditions,
    lanes::{self, Bits, lane},
    linear, promotion,
    terms::{Seed, Terms},
    vocabulary::Point,
};
use crate::pattern::grammar::{Binary, Cost, Node, Op, binary, no_memory};
use crate::pattern::idioms::Idiom;

const COSTLIEST_TERM: Cost = 12;
const COSTLIEST_CONDITION: Cost = 20;
/// After a promotion, the most that another seed may cost, and that a rule may.
const BESIDE_PROMOTED: (Cost, Cost) = (5, 24);

/// What a rule is to give at each of at most [`POINTS`](lanes::POINTS) points.
pub(crate) struct Target<'a> {
    pub(crate) points: &'a [Point],
    pub(crate) values: &'a [i64],
    /// Whether the values are 1 and 0, and a rule is a condition.
    pub(crate) is_truth: bool,
    /// The points that may be exceptions.
    pub(crate) early: Bits,
}

/// How far one run goes.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// How many terms are built from the seeds.
    pub(crate) terms: usize,
    pub(crate) conditions: usize,
    /// How many lists of cases of each length are kept.
    pub(crate) beam: usize,
    /// Whether to look for sums of many seeds.
    pub(crate) is_linear: bool,
    /// Whether a run that finds nothing is followed by one on the terms that it [`promotion`]s.
    pub(crate) promotes: bool,
}

const AFTER_PROMOTION: Effort =
    Effort { terms: 12_000, conditions: 120_000, beam: 16, is_linear: false, promotes: false };

/// The cheapest rule found that costs less than `bound`, exceptions included, and that `judge`
/// takes. Adds what it spends to `work`, in units of about a nanosecond.
pub(crate) fn fit(
    target: &Target,
    mut seeds: Vec<Seed>,
    (effort, bound): (Effort, Cost),
    judge: &mut Judge,
    work: &mut u64,
) -> Option<Node> {
    let count = target.points.len();
    let all = Bits::such_that(count, |_| true);
    let holds = Bits::such_that(count, |at| target.values[at] == 1);
    let mut values: Vec<_> = target.values.iter().map(|value| lane(Some(*value))).collect();
    lanes::pad(&mut values);
    if effort.is_linear && Idiom::Linear.is_on() {
        let sums = match target.is_truth {
            true => [[holds, all & !holds], [all & !holds, holds]]
                .into_par_iter()
                .flat_map_iter(|sides| {
                    [true, false].map(|it| linear::equations(&seeds, sides, it)).concat()
                })
                .collect(),
            false => Vec::from_iter(linear::formula(&seeds, &values, all)),
        };
        *work += 60_000 * seeds.len().min(500) as u64;
        seeds.extend(sums.into_iter().map(|sum| Seed::at(target.points, &no_memory, sum)));
    }
    let is_kept = |seed: &&Seed| effort.promotes && seed.cost <= BESIDE_PROMOTED.0;
    let mut kept: Vec<_> = seeds.iter().filter(is_kept).cloned().collect();
    let terms = Terms::enumerate(seeds, effort.terms, COSTLIEST_TERM.min(bound));
    let conditions =
        Conditions::enumerate(&terms, effort.conditions, COSTLIEST_CONDITION.min(bound));
    *work += (terms.work + conditions.work) / 2;
    // `whole` makes a rule of one that fits `values`.
    let mut fit_to = |values: &[i32], bound: Cost, whole: &(dyn Fn(&Node) -> Node + Sync)| {
        let answers = match target.is_truth {
            true => Answers::of_truth(&terms, &conditions, holds),
            false => Answers::of_numbers(&terms, &conditions, values, all & !target.early),
        };
        let mut judge = |expr: &Node| judge(&whole(expr));
        let mut fitter = Fitter::new(&answers, &conditions, target.early, bound, &mut judge);
        let fit = fitter.fit(all, effort.beam);
        *work += 2 * fitter.work + 30 * answers.list.len() as u64;
        fit.as_ref().map(whole)
    };
    let found = fit_to(&values, bound, &Node::clone).or_else(|| {
        let (base, op, rest) =
            baseline(&terms, &values).filter(|_| !target.is_truth && Idiom::Baseline.is_on())?;
        let (extra, base) = (terms.list[base].cost + 1, terms.expr(base));
        fit_to(&rest, bound.checked_sub(extra)?, &|rest| corrected(&base, op, rest))
    });
    if found.is_some() || !effort.promotes || !Idiom::Promotion.is_on() {
        return found;
    }
    let promoted = match target.is_truth {
        true => promotion::conditions(&conditions, all, holds),
        false => promotion::terms(&Answers::of_numbers(&terms, &conditions, &values, all), all),
    };
    *work += 100 * if target.is_truth { conditions.list.len() } else { terms.list.len() } as u64;
    let seed = |(expr, kind)| Seed::at(target.points, &no_memory, (expr, 1, kind));
    kept.splice(..0, promoted.into_iter().map(seed));
    fit(target, kept, (AFTER_PROMOTION, bound.min(BESIDE_PROMOTED.1)), judge, work)
}

/// A term that is most of the target, as a sum often is of a margin; whether what is left is to be
/// added to it or taken from it; and what is left.
fn baseline(terms: &Terms, target: &[i32]) -> Option<(usize, Binary, Vec<i32>)> {
    let variety = |values: &[i32]| values.iter().collect::<HashSet<_>>().len();
    let less = |xs: &[i32], ys: &[i32]| {
        let mut rest = vec![0; xs.len()];
        lanes::combine(Binary::Sub, xs, ys, &mut rest);
        rest
    };
    let usable = terms
        .list
        .iter()
        .enumerate()
        .filter(|(_, it)| it.is_total && it.kind.is_number() && !it.is_constant);
    let (at, term) =
        usable.take(200).min_by_key(|(_, term)| variety(&less(target, &term.lanes)))?;
    let rest = less(target, &term.lanes);
    let is_over = rest.iter().map(|x| x.signum()).sum::<i32>() < 0;
    (4 * variety(&rest) <= variety(target)).then(|| {
        if is_over { (at, Binary::Sub, less(&term.lanes, target)) } else { (at, Binary::Add, rest) }
    })
}

/// `base op rest`, in each case of `rest`.
fn corrected(base: &Node, op: Binary, rest: &Node) -> Node {
    match (&rest.op, &rest.args[..]) {
        (Op::If, [guard, then, otherwise]) => {
            Op::If.of([guard, &corrected(base, op, then), &corrected(base, op, otherwise)])
        }
        (Op::Int(0), _) => base.clone(),
        _ => binary(op, base, rest),
    }
}

/// The cheapest few terms built from `seeds` whose values pass `test`.
pub(crate) fn terms_such_that(
    seeds: Vec<Seed>,
    capacity: usize,
    test: impl Fn(&[i32]) -> bool,
) -> Vec<(Node, Cost)> {
    let terms = Terms::enumerate(seeds, capacity, COSTLIEST_TERM);
    let passing = terms.list.iter().enumerate().filter(|(_, term)| test(&term.lanes));
    passing.take(3).map(|(at, term)| (terms.expr(at), term.cost)).collect()
}
