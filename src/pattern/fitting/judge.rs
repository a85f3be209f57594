//! Trying a rule that fits the sample on all the evidence.

use rayon::prelude::*;

use super::{digest::Digest, sample::fits_lanes, support::is_supported};
use crate::pattern::{
    grammar::{Node, Rule, no_memory},
    store::Store,
};

/// Most rules fail on the first so many cases. The rest are tried on every thread.
const FIRST_CASES: usize = 400;

pub(super) struct Judge<'a> {
    pub(super) evidence: &'a Store,
    pub(super) digest: Option<Digest>,
    pub(super) aim: fn(i64) -> Option<i64>,
    /// The cases that have refuted a rule, which are the first that the next one meets.
    pub(super) wrong: Vec<usize>,
    /// How many exceptions a rule may have.
    pub(super) leeway: usize,
    /// In nanoseconds.
    pub(super) work: u64,
}

impl Judge<'_> {
    fn is_wrong(&self, rule: &Rule, at: usize) -> bool {
        let case = &self.evidence.cases[at];
        (self.aim)(case.value)
            .is_some_and(|value| self.evidence.predict(rule, &case.point) != Some(value))
    }

    /// The early cases at which `expr` is wrong, up to one more than it may have.
    pub(super) fn exceptions(&self, expr: &Node) -> Vec<usize> {
        let (rule, early) =
            (Rule::from(expr.clone()), self.evidence.early.iter().flatten().copied());
        early.filter(|at| self.is_wrong(&rule, *at)).take(self.leeway + 1).collect()
    }

    pub(super) fn takes(&mut self, expr: &Node) -> bool {
        if !expr.is_well_typed(&|at| self.evidence.slots[at].is_text()) {
            return false;
        }
        let (rule, cases, aim) = (Rule::from(expr.clone()), &self.evidence.cases, self.aim);
        let price = self.evidence.evaluation_work(expr);
        if let Some(digest) = &self.digest
            && let Some(quick) = digest.restated(expr)
        {
            let covered =
                || digest.cases.par_iter().filter_map(|it| Some((it, aim(cases[it.0].value)?)));
            let wrong =
                covered().find_first(|(it, value)| quick.eval(&it.1, &no_memory) != Some(*value));
            let price = if wrong.is_some() { 2 * u64::from(quick.size()) } else { price };
            self.work += digest.cases.len() as u64 * price;
            self.wrong.extend(wrong.map(|(it, _)| it.0));
            return wrong.is_none()
                && is_supported(&rule, covered().map(|(it, value)| (&*it.1, value)));
        }
        let is_wrong = |at: &usize| self.is_wrong(&rule, *at) && !self.evidence.is_early(*at);
        if let Some(tried) = self.wrong.iter().position(is_wrong) {
            self.work += (tried as u64 + 1) * price;
            return false;
        }
        // A stride that shares no factor with the count visits every size early.
        let mut strides = (1..).map(|it| cases.len() * 5 / 8 + it);
        let stride = strides.find(|it| num_integer::gcd(*it, cases.len()) == 1).unwrap_or(1);
        let (mut found, mut tried) = (Vec::new(), 0);
        while found.is_empty() && tried < cases.len() {
            let batch = tried..(4 * tried).max(FIRST_CASES).min(cases.len());
            tried = batch.end;
            let order = batch.into_par_iter().with_min_len(64).map(|at| at * stride % cases.len());
            found = order.filter(is_wrong).collect();
        }
        self.work += (1 + u64::from(found.is_empty())) * tried as u64 * price;
        found.truncate(3);
        found.sort_by_key(|at| (!fits_lanes(&cases[*at]), cases[*at].bulk()));
        self.wrong.extend(found.iter().take(2));
        if found.is_empty() && self.evidence.early.is_some() {
            // The positions of a table that the search does not see will show up an accident.
            let exceptions = self.exceptions(expr);
            let is_taken = exceptions.len() <= self.leeway;
            self.wrong.extend(exceptions.into_iter().filter(|_| !is_taken));
            return is_taken;
        }
        let covered = cases.par_iter().filter_map(|case| Some((&*case.point, aim(case.value)?)));
        found.is_empty() && is_supported(&rule, covered)
    }
}
