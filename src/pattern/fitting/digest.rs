//! Where a few numbers settle the value, thousands of cases come down to a few hundred lists of
//! those numbers. Rules on them are drawn from, and tried on, one case for each list.

use foldhash::HashSet;
use rayon::prelude::*;

use super::sample::fits_lanes;
use crate::pattern::{
    grammar::{Datum, Node, Op, arg, replaced},
    search::{POINTS, Point, Root, Sort},
    store::Store,
};

pub(super) struct Digest {
    numbers: Vec<Node>,
    /// How many parameters the cases have.
    slots: usize,
    /// The index of a case, and its point with the numbers after it.
    pub(super) cases: Vec<(usize, Point)>,
}

impl Digest {
    /// `None` unless `roots` are numbers, and some are drawn from lists. Adds to `work`.
    pub(super) fn of(evidence: &Store, roots: &[Root], work: &mut u64) -> Option<Self> {
        let is_due = roots.iter().all(|root| root.sort == Sort::Number)
            && evidence.slots.iter().any(|slot| !slot.is_number());
        let numbers: Vec<_> = is_due.then_some(roots)?.iter().map(|it| it.expr.clone()).collect();
        let all = Op::Items.of(&numbers);
        *work += evidence.cases.len() as u64 * evidence.evaluation_work(&all);
        let values = evidence.cases.par_iter().map(|case| all.datum(&case.point));
        let (values, mut seen) = (values.collect::<Option<Vec<_>>>()?, HashSet::default());
        let cases = evidence.cases.iter().zip(&values).enumerate();
        let cases = cases.filter(|(_, (case, own))| seen.insert((case.value, *own)));
        let extended = |point: &Point, own: &Datum| {
            point.iter().cloned().chain(own.numbers().map(Datum::Int)).collect()
        };
        let cases = cases.map(|(at, (case, own))| (at, extended(&case.point, own))).collect();
        Some(Self { numbers, slots: evidence.slots.len(), cases })
    }

    /// `expr` for the points of the digest, if it needs nothing but the numbers.
    pub(super) fn restated(&self, expr: &Node) -> Option<Node> {
        let place = |part: &Node| self.numbers.iter().position(|number| number == part);
        let expr = replaced(expr, &|part| Some(arg(self.slots + place(part)?)));
        let needs_more =
            |op: &Op| matches!(op, Op::Arg(at) if *at < self.slots) || *op == Op::Recall;
        (!expr.contains(&|part| needs_more(&part.op))).then_some(expr)
    }

    /// Those cases of `sample` that it has, after a spread of its others for which `is_wanted` holds.
    pub(super) fn sample(
        &self,
        evidence: &Store,
        sample: &[usize],
        is_wanted: impl Fn(i64) -> bool,
    ) -> Vec<usize> {
        let is_usable =
            |at: &usize| fits_lanes(&evidence.cases[*at]) && is_wanted(evidence.cases[*at].value);
        let is_own = |at: &usize| self.cases.binary_search_by_key(at, |it| it.0).is_ok();
        let kept: Vec<_> = sample.iter().copied().filter(is_own).collect();
        let others =
            self.cases.iter().map(|it| it.0).filter(|at| is_usable(at) && !kept.contains(at));
        let (others, room) = (others.collect::<Vec<_>>(), POINTS - kept.len());
        let count = room.min(others.len());
        (0..count).map(|at| others[at * others.len() / count]).chain(kept).collect()
    }
}
