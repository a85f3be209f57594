//! The one test that every rule must pass, wherever it came from.

use std::cell::{OnceCell, RefCell};

use hashbrown::HashMap;

use super::evidence::Evidence;
use crate::pattern::{
    grammar::{Cost, Datum, Expr, Node, Rule},
    search::{EXCEPTION_COST, FEW_EXCEPTIONS},
};

/// What a rule is to predict, at each position of the evidence.
pub(super) struct Trial<'a> {
    pub(super) evidence: &'a Evidence,
    pub(super) values: Vec<i64>,
    /// Whether the values are 1 for a win and 0 otherwise, and a rule is a condition.
    pub(super) is_outcome: bool,
    only_axis: Option<usize>,
}

/// A rule that has yet to be tested.
pub(super) struct Candidate {
    pub(super) expr: Node,
    pub(super) cost: Cost,
    pub(super) leeway: Leeway,
}

/// How far a rule may be wrong.
#[derive(Clone, Copy)]
pub(super) struct Leeway {
    pub(super) exceptions: usize,
    /// The full region must go this many times as far as any exception.
    pub(super) factor: i64,
}

/// A rule that gives the right value on all the evidence.
pub(super) struct Found {
    pub(super) rule: Rule,
    pub(super) cost: Cost,
}

pub(super) enum Judgement {
    Holds(Found),
    /// Wrong at these inner positions, from which the search may learn.
    Misfits(Vec<usize>),
    /// Refuted by positions that the search may not see, or not tested enough by them.
    Rejected,
}

impl<'a> Trial<'a> {
    pub(super) fn new(evidence: &'a Evidence, values: Vec<i64>, is_outcome: bool) -> Self {
        Self { evidence, values, is_outcome, only_axis: evidence.only_axis() }
    }

    /// The leeway of a formula. Exceptions that thin out geometrically must not pass for a few.
    pub(super) fn leeway(&self) -> Leeway {
        Leeway {
            exceptions: FEW_EXCEPTIONS,
            factor: if self.evidence.stretched().count() == 1 { 16 } else { 8 },
        }
    }

    /// The value of `expr` at `args`. Within the full region a recurrence recalls the true values,
    /// which by induction are its own if it passes.
    pub(super) fn predict(&self, expr: &Expr, args: &[i64]) -> Option<i64> {
        self.recur(expr, args, &OnceCell::new())
    }

    /// `known` has the values found beyond the region. A rule that calls itself twice needs them.
    fn recur(
        &self,
        expr: &Expr,
        args: &[i64],
        known: &OnceCell<RefCell<HashMap<i64, Option<i64>>>>,
    ) -> Option<i64> {
        let input: Vec<_> = args.iter().copied().map(Datum::Int).collect();
        expr.eval(&input, &|smaller| {
            let index = self.only_axis?;
            let smaller = smaller[index].int()?;
            let axis = &self.evidence.axes[index];
            if !(axis.low..args[index]).contains(&smaller) {
                return None;
            } else if smaller <= axis.high {
                return Some(self.values[(smaller - axis.low) as usize]);
            }
            let values = known.get_or_init(RefCell::default);
            if let Some(&value) = values.borrow().get(&smaller) {
                return value;
            }
            let mut args = args.to_vec();
            args[index] = smaller;
            let value = self.recur(expr, &args, known);
            values.borrow_mut().insert(smaller, value);
            value
        })
    }

    pub(super) fn judge(&self, candidate: &Candidate) -> Judgement {
        let Candidate { expr, cost, leeway } = candidate;
        let evidence = self.evidence;
        let is_wrong =
            |&point: &usize| self.predict(expr, evidence.args(point)) != Some(self.values[point]);
        let inner = 0..evidence.inner();
        let wrong: Vec<_> = inner.filter(is_wrong).take(leeway.exceptions + 256).collect();
        if wrong.len() > leeway.exceptions
            || wrong.iter().any(|&point| !evidence.is_early(point, leeway.factor))
        {
            return Judgement::Misfits(wrong);
        }
        if (evidence.inner()..evidence.len()).any(|point| is_wrong(&point)) || self.is_untested() {
            return Judgement::Rejected;
        }
        let listed = |&point: &usize| (evidence.args(point).to_vec(), self.values[point]);
        let mut exceptions: Vec<_> = wrong.iter().map(listed).collect();
        exceptions.sort();
        let cost = cost + EXCEPTION_COST * exceptions.len() as Cost;
        Judgement::Holds(Found { rule: Rule { expr: expr.clone(), exceptions }, cost })
    }

    /// Whether the outer positions all have one value, but have not had it for long. They then
    /// test nothing: Grundy's game has no losing heap from 54 to 269.
    fn is_untested(&self) -> bool {
        let (evidence, factor) = (self.evidence, self.leeway().factor);
        let (inner, outer) = self.values.split_at(evidence.inner());
        let is_recent =
            |point: usize| inner[point] != outer[0] && !evidence.is_early(point, factor);
        let starts_late = evidence
            .stretched()
            .any(|axis| axis.low > 2 && axis.low.saturating_mul(factor) > axis.reach);
        outer.iter().all(|value| *value == outer[0])
            && (starts_late || (0..inner.len()).any(is_recent))
    }
}
