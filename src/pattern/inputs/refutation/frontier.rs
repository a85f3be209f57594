//! The edge of what search can solve, for a rule on integers.
//!
//! Thousands of inputs may be solved, and yet few in which play is long: a row of n cells, from
//! which a move takes m, is easy for any n below 5m. The rule has then met little of the game.

use super::{MORE_STEPS, Refutation};
use crate::{
    Result,
    pattern::{
        grammar::{Datum, Rule, parts, replaced, truth},
        inputs::bench::Input,
        observer::Work,
        slot::Slot,
        store::Case,
    },
    wording::pick,
};

/// A clause that no more cases need is taken to list exceptions.
const FEW_EXCEPTIONS: usize = 12;
/// Each integer is raised while the others have one of their least so many values.
const LINES: i64 = 3;
/// By how much it must be raised, as in a game on one integer; and how far that is worth trying.
const REACH: (i64, i64) = (23, 63);

impl Refutation<'_> {
    /// Why the rule is in doubt, if it is. Lines are followed if there is `work` for that.
    pub(super) fn try_frontier(&mut self, work: Option<Work>) -> Result<Option<&'static str>> {
        if self.evidence.sum.is_some() || !self.evidence.slots.iter().all(Slot::is_number) {
            return Ok(None);
        }
        match (self.try_past_exceptions()?, work) {
            (None, Some(work)) if self.bench.schema.given() > 1 => self.try_lines(work),
            (doubt, _) => Ok(doubt),
        }
    }

    /// Where a clause of a rule on integers is there for only a few inputs, solves those with each
    /// integer doubled. If search cannot, more exceptions may lie just beyond it.
    fn try_past_exceptions(&mut self) -> Result<Option<&'static str>> {
        let (rule, evidence) = (self.rule, &*self.evidence);
        let few = FEW_EXCEPTIONS.min(evidence.cases.len() / 50);
        let mut exceptions = Vec::new();
        for clause in parts(&rule.expr).iter().filter(|it| it.is_condition() && **it != rule.expr) {
            for constant in [true, false].map(truth) {
                let expr = replaced(&rule.expr, &|it| (it == clause).then(|| constant.clone()));
                let rival = Rule { expr, exceptions: rule.exceptions.clone() };
                let is_wrong = |case: &&Case| rival.value(&case.point) != Some(case.value);
                let wrong: Vec<_> = evidence.cases.iter().filter(is_wrong).take(few + 1).collect();
                let greatest = wrong.iter().max_by_key(|case| case.magnitude());
                exceptions.extend(greatest.filter(|_| wrong.len() <= few).map(|case| case.input()));
            }
        }
        for Input { sample, point } in exceptions {
            for at in 0..self.bench.schema.given() {
                let mut doubled = point.to_vec();
                doubled[at] = Datum::Int(point[at].int().unwrap_or(0).saturating_mul(2));
                let steps = MORE_STEPS.1 * self.evidence.steps;
                if let Some(Input { sample, point }) = self.bench.realise(&sample, &doubled)?
                    && !self.evidence.add(self.bench, (&point, &sample), steps)?
                {
                    return Ok(Some(pick(
                        "one fits, but it has a clause for a few inputs at the edge of what search can solve",
                        "有一条符合，但它有一个条件只为少数几组输入而设，而它们已接近搜索能求解的极限",
                    )));
                }
            }
        }
        Ok(None)
    }

    /// Raises each integer as far as search goes, while the others stay small.
    fn try_lines(&mut self, work: Work) -> Result<Option<&'static str>> {
        let least =
            |at: usize| self.evidence.cases.iter().filter_map(|it| it.point[at].int()).min();
        let least: Vec<_> = (0..self.bench.schema.given()).filter_map(least).collect();
        let (model, known) = (self.bench.model.clone(), self.evidence.cases.len());
        for (line, raised) in (0..LINES).flat_map(|line| (0..least.len()).map(move |at| (line, at)))
        {
            let until = self.bench.spent() + work / LINES as Work;
            // Whether the input so far along the line is solved, if it is valid.
            let mut solve = |by: i64, most: Work| {
                let number =
                    |at: usize| least[at].saturating_add(if at == raised { by } else { line });
                let point: Vec<_> = (0..least.len()).map(number).map(Datum::Int).collect();
                let Some(Input { sample, point }) = self.bench.realise(&model, &point)? else {
                    return Ok(None);
                };
                let steps = until.saturating_sub(self.bench.spent()).min(most);
                self.evidence.add(self.bench, (&point, &sample), steps).map(Some)
            };
            if solve(REACH.1, work / 400)? != Some(false) {
                continue;
            }
            let mut reach = 0;
            while reach < REACH.1 && solve(reach + 1, Work::MAX)? != Some(false) {
                reach += 1;
            }
            if !self.wrong_since(known).is_empty() {
                break;
            } else if reach < REACH.0 {
                return Ok(Some(pick(
                    "one fits, but where the other integers are small, search can solve too few values of one of them",
                    "有一条符合，但在其他整数较小时，搜索只能求解某个整数的很少几个取值",
                )));
            }
        }
        Ok(None)
    }
}
