//! The evidence that a rule is drawn from, whatever its source: a table, `read`, or a command.

use std::{collections::BTreeMap, sync::Arc};

use hashbrown::HashMap;
use rayon::prelude::*;

use super::{
    grammar::{Datum, Expr, Op, Rule},
    observer::Work,
    search::Point,
    slot::Slot,
    write::Quantity,
};
use crate::{Result, format::Sample};

/// A solved input or position.
#[derive(Clone)]
pub(super) struct Case {
    pub(super) point: Point,
    pub(super) value: i64,
    /// The input that it came from. That of a table's cell is empty.
    #[cfg_attr(not(feature = "script"), expect(dead_code))]
    pub(super) sample: Arc<Sample>,
}

impl Case {
    /// How many numbers it has.
    pub(super) fn bulk(&self) -> usize {
        self.point.iter().map(|datum| datum.numbers().count()).sum()
    }

    /// The largest of them, without its sign.
    pub(super) fn magnitude(&self) -> u64 {
        self.point.iter().flat_map(Datum::numbers).map(i64::unsigned_abs).max().unwrap_or(0)
    }
}

#[derive(Clone)]
pub(super) struct Store {
    pub(super) quantity: Quantity,
    pub(super) slots: Vec<Slot>,
    pub(super) cases: Vec<Case>,
    pub(super) has_draws: bool,
    /// For a table, which leaves out no small position: the cases that a rule may list as
    /// exceptions, in order.
    pub(super) early: Option<Vec<usize>>,
    /// How many numbers the cases have in all.
    bulk: usize,
    known: HashMap<Point, i64>,
}

/// A store, with the game that it came from and the work that is spent on both.
pub(super) trait Ground {
    fn store(&self) -> &Store;

    fn spent(&self) -> Work;

    /// Counts work that was measured in nanoseconds. It fails if the guess is cancelled.
    fn spend(&mut self, nanoseconds: u64) -> Result<()>;

    /// The value at a point of the cases' kind, if that is to be had. It does not become a case.
    fn value(&mut self, point: &[Datum]) -> Result<Option<i64>>;
}

impl Store {
    pub(super) fn new(quantity: Quantity, slots: Vec<Slot>) -> Self {
        let (cases, has_draws, early, bulk, known) = Default::default();
        Self { quantity, slots, cases, has_draws, early, bulk, known }
    }

    /// Adds a case, unless it has its point.
    pub(super) fn push(&mut self, case: Case) {
        if self.known.try_insert(case.point.clone(), case.value).is_ok() {
            self.bulk += case.bulk();
            self.cases.push(case);
        }
    }

    pub(super) fn known(&self, point: &[Datum]) -> Option<i64> {
        self.known.get(point).copied()
    }

    pub(super) fn is_early(&self, case: usize) -> bool {
        self.early.as_ref().is_some_and(|early| early.binary_search(&case).is_ok())
    }

    /// What `rule` gives at `point`. In a table a recurrence recalls the true values, which by
    /// induction are its own once its exceptions are listed.
    pub(super) fn predict(&self, rule: &Rule, point: &[Datum]) -> Option<i64> {
        match self.early {
            Some(_) => rule.expr.eval(point, &|other| self.known(other).filter(|_| other < point)),
            None => rule.value(point),
        }
    }

    /// The cases from `known` on at which `rule` is wrong, the smallest first.
    #[cfg(feature = "script")]
    pub(super) fn wrong_since(&self, rule: &Rule, known: usize) -> Vec<usize> {
        let cases = &self.cases;
        let is_wrong = |at: &usize| rule.value(&cases[*at].point) != Some(cases[*at].value);
        let mut wrong: Vec<_> =
            (known..cases.len()).into_par_iter().with_min_len(256).filter(is_wrong).collect();
        wrong.sort_by_key(|at| (cases[*at].bulk(), cases[*at].magnitude()));
        wrong
    }

    /// About how many nanoseconds it takes to evaluate a rule on one of the cases.
    pub(super) fn evaluation_work(&self, expr: &Expr) -> u64 {
        let has_loops = expr.contains(&|it| {
            use Op::*;
            matches!(
                it.op,
                Each(_) | View(_) | Vertices(_) | First(_) | Pass(..) | Climb(_) | Overlap
            )
        });
        let bulk = (self.bulk / self.cases.len().max(1)) as u64;
        u64::from(expr.size()) * if has_loops { 15 + 3 * bulk } else { 8 }
    }

    pub(super) fn has_hints(&self) -> bool {
        self.slots.iter().any(Slot::is_hint)
    }
}

/// The bits that it takes to list some values, knowing how common each is.
pub(super) fn information(values: impl Iterator<Item = i64>) -> f64 {
    let mut counts = BTreeMap::<i64, f64>::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1.0);
    let all: f64 = counts.values().sum();
    counts.values().map(|count| count * (all / count).log2()).sum()
}
