//! Where no rule is within reach, the terms that tell most of the values become as cheap as the
//! input's own numbers. A second search then builds on them, and so reaches about twice as far.

use rayon::prelude::*;

use super::{
    answers::Answers,
    conditions::Conditions,
    lanes::{Bits, POINTS},
    style::Kind,
};
use crate::pattern::grammar::{Binary, Node, Op, binary};

/// How many terms, or conditions, are promoted.
const MOST: usize = 3;
/// What one unit of cost must explain: bits of the outcomes, or points of a number.
const WORTH_OF_COST: f32 = 2.0;

/// The conditions that together leave the least doubt of where the target `holds`, each with the
/// number that it tests.
pub(super) fn conditions(conditions: &Conditions, all: Bits, holds: Bits) -> Vec<(Node, Kind)> {
    let weights: Vec<f32> = (0..=POINTS).map(|n| n as f32 * (n.max(1) as f32).log2()).collect();
    let weight = |points: Bits| weights[points.count() as usize];
    let doubt = |class: Bits| weight(class) - weight(class & holds) - weight(class & !holds);
    let (mut classes, mut promoted) = (vec![all], Vec::new());
    for _ in 0..MOST {
        let before: f32 = classes.iter().copied().map(doubt).sum();
        let left = |at: usize| {
            let yes = conditions.bits(at, true);
            let doubts = classes.iter().map(|class| doubt(*class & yes) + doubt(*class & !yes));
            doubts.sum::<f32>() + WORTH_OF_COST * conditions.list[at].cost as f32
        };
        let ranked = (0..conditions.list.len()).into_par_iter().map(|at| (left(at), at));
        let best = ranked.min_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
        let Some((_, at)) = best.filter(|best| best.0 < before) else { break };
        let (yes, test) = (conditions.bits(at, true), conditions.expr(at, true));
        classes = classes.iter().flat_map(|class| [*class & yes, *class & !yes]).collect();
        if let (Op::Equal | Op::Less, [x, y]) = (&test.op, &test.args[..]) {
            promoted.push(match (&x.op, &y.op) {
                (Op::Int(_), _) => (y.clone(), Kind::Size),
                (_, Op::Int(_)) => (x.clone(), Kind::Size),
                _ => (binary(Binary::Sub, y, x), Kind::Size),
            });
        }
        promoted.push((test, Kind::Truth));
    }
    promoted
}

/// The terms that together are right at the most of the `open` points.
pub(super) fn terms(answers: &Answers, mut open: Bits) -> Vec<(Node, Kind)> {
    let mut promoted = Vec::new();
    for _ in 0..MOST {
        let gains = answers.list.iter().rev().map(|answer| {
            ((answer.right & open).count() as f32 - WORTH_OF_COST * answer.cost as f32, answer)
        });
        let best = gains.max_by(|one, other| one.0.total_cmp(&other.0));
        let Some((_, answer)) = best.filter(|best| best.0 > 0.0) else { break };
        open = open & !answer.right;
        promoted.push((answers.expr(answer), Kind::Size));
    }
    promoted
}
