//! Trying hard to show that a rule is wrong, once it fits all the evidence.

mod frontier;

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::{
    bench::{Input, Workbench},
    evidence::Evidence,
    induction,
};
use crate::{
    Result,
    format::Extent,
    pattern::{
        grammar::{Datum, Expr, Node, Op, Rule, parts},
        observer::Work,
        search::{self, Point},
        store::information,
    },
    wording::{Wording, chosen, pick},
};

/// With fewer solved inputs than this, anything fits.
pub(super) const FEWEST_CASES: usize = 64;
/// The bits of evidence that each symbol of a rule must explain, and those that come free.
const BITS: (f64, f64) = (4.0, 24.0);
/// Why a rule is withheld that the evidence does not tell from another.
pub(super) const HAS_RIVAL: Wording = [
    "two fit, which differ only on inputs beyond the reach of search",
    "有两条都符合，而它们只在搜索求解不了的输入上才有区别",
];
/// How many times as many steps a longer input gets, and one that is to settle a doubt.
const MORE_STEPS: (Work, Work) = (10, 60);
/// One more input of each kind is solved for so much work, at most.
const CASE_WORK: Work = 7000;
/// So many larger positions that agree with their moves say more than the inputs that search could add.
const ENOUGH_UNSEARCHED: usize = 100;

/// What came of it.
pub(super) enum Verdict {
    /// It stands, and was tried against the moves at so many inputs that were not solved.
    Stands(usize),
    /// It is wrong at these cases, which are new.
    Refuted(Vec<usize>),
    /// Why it is not to be offered all the same, as the rest of a sentence.
    Doubted(&'static str),
}

/// Valid inputs of every size up to some hundreds of numbers, and with values up to the judge's
/// limit. They are not solved.
pub(super) fn unsolved(bench: &mut Workbench) -> Result<Vec<Input>> {
    let (most, mut inputs) = (bench.supply.most, Vec::new());
    let sizes: &[u64] = match bench.supply.generator().has_inner_counts {
        true => &[2, 3, 4, 5, 6, 8, 11, 16],
        false => &[2, 3, 5, 6, 8, 9, 12, 15, 20, 29, 40, 90],
    };
    let until = bench.spent() + 4_000_000;
    while inputs.len() < 900 && bench.spent() < until {
        let span =
            bench.choices.pick(&[2, 3, 5, 9, 30, 100, 1000, 1 << 20, u64::MAX]).min(most.span);
        let size = bench.choices.pick(sizes).min(most.size);
        let Some(input) = bench.deal(Extent { size, span })? else { continue };
        inputs.extend(bench.neighbour(&input.sample)?);
        inputs.push(input);
    }
    inputs.sort_by_cached_key(|input| input.sample.weight());
    Ok(inputs)
}

/// Which of a rule's conditions decide its value at `point`, and how they come out.
fn path(rule: &Rule, point: &[Datum]) -> u64 {
    fn follow(expr: &Expr, rule: &Rule, point: &[Datum], path: &mut u64) -> Option<i64> {
        let mut of = |at: usize| follow(&expr.args[at], rule, point, path);
        match expr.op {
            Op::Not => Some(1 - of(0)?),
            Op::And => {
                if of(0)? == 1 {
                    of(1)
                } else {
                    Some(0)
                }
            }
            Op::Or => {
                if of(0)? == 1 {
                    Some(1)
                } else {
                    of(1)
                }
            }
            Op::Differ => Some((of(0)? != of(1)?).into()),
            Op::If => {
                if of(0)? == 1 {
                    of(1)
                } else {
                    of(2)
                }
            }
            _ => {
                let value = expr.eval(point, &|smaller| rule.value(smaller))?;
                if expr.is_test() {
                    *path = path.wrapping_mul(2).wrapping_add(value as u64);
                }
                Some(value)
            }
        }
    }
    let mut path = 1;
    follow(&rule.expr, rule, point, &mut path);
    path
}

pub(super) struct Refutation<'a> {
    pub(super) bench: &'a mut Workbench,
    pub(super) evidence: &'a mut Evidence,
    pub(super) rule: &'a Rule,
    pub(super) unsolved: &'a [Input],
}

impl Refutation<'_> {
    /// Spends about `work` on it, and `more` if no larger positions can be tried against the moves.
    pub(super) fn run(mut self, work: Work, more: Work) -> Result<Verdict> {
        let known = self.evidence.cases.len();
        // Most wrong rules fall in the first, short round.
        let mut unsearched = self.solve_more(work / 6, 0)?;
        if self.wrong_since(known).is_empty() {
            unsearched = self.solve_more(work / 6 * 5, work / 5)?;
        }
        if more > 0
            && unsearched.is_ok_and(|it| it < ENOUGH_UNSEARCHED)
            && self.wrong_since(known).is_empty()
        {
            _ = self.solve_more(more, 0)?;
        }
        let (mut doubt, mut wrong) = (None, self.wrong_since(known));
        if wrong.is_empty() {
            let right = self.evidence.cases.len();
            doubt = self.try_every_path()?;
            if self.wrong_since(right).is_empty() {
                doubt = doubt.or(self.try_rivals(right)?);
            }
            if doubt.is_none() && self.wrong_since(right).is_empty() {
                let has_met_moves = unsearched.is_ok_and(|it| it >= ENOUGH_UNSEARCHED);
                doubt = self.try_frontier((!has_met_moves).then_some(8 * work))?;
            }
            wrong = self.wrong_since(right);
        }
        if unsearched.is_err() {
            doubt = doubt.or(Some(pick(
                "one fits all the inputs that were solved, but not the moves of larger ones",
                "有一条符合所有已求解的输入，但与更大的局面的走法矛盾",
            )));
        }
        let size = f64::from(self.rule.expr.size());
        if information(self.evidence.cases.iter().map(|case| case.value)) + BITS.1 < BITS.0 * size {
            doubt = Some(pick(
                "one fits, but too few inputs could be solved to tell it from an accident",
                "有一条符合，但能求解的输入太少，无法排除巧合",
            ));
        }
        Ok(match doubt {
            _ if !wrong.is_empty() => Verdict::Refuted(wrong),
            Some(doubt) => Verdict::Doubted(doubt),
            None => Verdict::Stands(unsearched.unwrap_or(0)),
        })
    }

    /// Solves inputs near the rule's conditions, and meanwhile new ones of every size, for about
    /// `work` each. Of the second, `on_moves` goes into [`induction::check`], whose result it gives.
    fn solve_more(&mut self, work: Work, on_moves: Work) -> Result<Result<usize, ()>> {
        let (rule, unsolved, mut unsearched) = (self.rule, self.unsolved, Ok(0));
        let steps = (MORE_STEPS.0 * self.evidence.steps).max(work / 30);
        let most = (work / CASE_WORK).max(2) as usize;
        let near = |bench: &mut Workbench, evidence: &mut Evidence| {
            let mut this = Refutation { bench, evidence, rule, unsolved };
            this.try_boundaries(work / 3, most)?;
            this.try_rare_answers(work / 5)?;
            this.try_paths_alike(work / 3, most / 2)?;
            this.try_edges(work / 5, most / 2)
        };
        self.bench.beside(self.evidence, near, |bench, evidence| {
            let limits = (bench.spent() + work * 3 / 4, evidence.cases.len() + most);
            if on_moves > 0 && bench.answers().is_none() {
                let until = bench.spent() + on_moves;
                unsearched = induction::check((bench, evidence), rule, unsolved, until)?;
            }
            evidence.explore(bench, limits, steps).map(drop)
        })?;
        Ok(unsearched)
    }

    fn wrong_since(&self, known: usize) -> Vec<usize> {
        self.evidence.wrong_since(self.rule, known)
    }

    /// Solves neighbours of known inputs, as many for each path through the rule as for any other,
    /// and first those that a small change sends down another path.
    fn try_boundaries(&mut self, work: Work, most: usize) -> Result<()> {
        let (until, mut paths) = (self.bench.spent() + work, BTreeMap::<u64, Vec<usize>>::new());
        let (known, mut sorted, mut idle) = (self.evidence.cases.len(), 0, 0);
        while self.bench.spent() < until && sorted < known + most && idle < 400 {
            // Of the cases that there were, a spread has as many paths as all.
            let stride = if sorted == 0 { known / most + 1 } else { 1 };
            let new = self.evidence.cases.iter().enumerate().skip(sorted).step_by(stride);
            self.bench
                .spend((1 + new.len() as u64) * self.evidence.evaluation_work(&self.rule.expr))?;
            new.for_each(|(at, case)| {
                paths.entry(path(self.rule, &case.point)).or_default().push(at)
            });
            (sorted, idle) = (self.evidence.cases.len(), idle + 1);
            let (own, cases) =
                paths.iter().nth(self.bench.choices.index(paths.len())).expect("there are cases");
            let base = self.evidence.pick(cases, self.bench).sample.clone();
            let Some(input) = self.bench.neighbour(&base)? else { continue };
            for point in self
                .evidence
                .points_of(&input)
                .iter()
                .filter(|it| !self.evidence.is_known(it))
                .take(1)
                .collect::<Vec<_>>()
            {
                let other = path(self.rule, point);
                let is_rare = paths.get(&other).is_none_or(|cases| {
                    cases.len() * paths.len() <= paths.values().map(Vec::len).sum()
                });
                if other != *own || is_rare || self.bench.choices.index(4) == 0 {
                    self.evidence.add(
                        self.bench,
                        (point, &input.sample),
                        2 * self.evidence.steps,
                    )?;
                    idle = 0;
                }
            }
        }
        Ok(())
    }

    /// Solves the smallest of many new inputs to which the rule gives its rarer outcome. The known
    /// ones were bred from each other, so they show where that outcome is, and not where else the
    /// rule puts it.
    fn try_rare_answers(&mut self, work: Work) -> Result<()> {
        if self.evidence.quantity.is_number() {
            return Ok(());
        }
        let (start, most) = (self.bench.spent(), self.bench.supply.most);
        let mut by_outcome = BTreeMap::<Option<i64>, Vec<Input>>::new();
        while self.bench.spent() < start + work / 3 {
            let size = self.bench.choices.between(3, 7).min(most.size);
            let span = self.bench.choices.pick(&[4, 6, 9, 14, 30]).min(most.span);
            self.bench.spend(self.evidence.evaluation_work(&self.rule.expr))?;
            let Some(input) = self.bench.deal(Extent { size, span })? else { continue };
            by_outcome.entry(self.rule.value(&input.point)).or_default().push(input);
        }
        let mut rare = by_outcome.into_values().min_by_key(Vec::len).unwrap_or_default();
        rare.sort_by_cached_key(|input| input.sample.weight());
        for input in rare {
            if self.bench.spent() > start + work {
                break;
            }
            let steps = MORE_STEPS.0 * self.evidence.steps;
            self.evidence.add(self.bench, (&input.point, &input.sample), steps)?;
        }
        Ok(())
    }

    /// Solves new inputs of middling size, as many for each path through the rule as for any other.
    /// A path that most large inputs take may be rare among small ones, and dear to solve.
    fn try_paths_alike(&mut self, work: Work, count: usize) -> Result<()> {
        let is_test = |part: &&Node| matches!(part.op, Op::Equal | Op::Less | Op::Member(_));
        if self.evidence.sum.is_some() || parts(&self.rule.expr).iter().filter(is_test).count() < 3
        {
            return Ok(());
        }
        let (until, most) = (self.bench.spent() + work, self.bench.supply.most);
        let (known, mut spent) = (self.evidence.cases.len(), BTreeMap::<u64, Work>::new());
        while self.bench.spent() < until && self.evidence.cases.len() < known + count {
            let size = self.bench.choices.between(5, 12).min(most.size);
            let span = self.bench.choices.pick(&[6, 9, 14, 30]).min(most.span);
            self.bench.spend(self.evidence.evaluation_work(&self.rule.expr))?;
            let Some(Input { sample, point }) = self.bench.deal(Extent { size, span })? else {
                continue;
            };
            let (own, before) = (path(self.rule, &point), self.bench.spent());
            if spent.get(&own).is_none_or(|it| it * spent.len() as Work <= spent.values().sum()) {
                self.evidence.add(
                    self.bench,
                    (&point, &sample),
                    MORE_STEPS.0 * self.evidence.steps,
                )?;
                *spent.entry(own).or_default() += self.bench.spent() - before;
            }
        }
        Ok(())
    }

    /// Takes new inputs, and solves each on both sides of a place where the rule's outcome turns.
    /// A rule whose threshold is a little off is right everywhere else.
    fn try_edges(&mut self, work: Work, count: usize) -> Result<()> {
        if self.evidence.quantity.is_number() {
            return Ok(());
        }
        let (until, most, rule) = (self.bench.spent() + work, self.bench.supply.most, self.rule);
        let (known, mut idle) = (self.evidence.cases.len(), 0);
        while self.bench.spent() < until && self.evidence.cases.len() < known + count && idle < 200
        {
            idle += 1;
            let size = self.bench.choices.between(2, 7).min(most.size);
            let span = self.bench.choices.pick(&[4, 6, 9, 14, 30, 100]).min(most.span);
            let Some(input) = self.bench.deal(Extent { size, span })? else { continue };
            let own = rule.value(&input.point);
            self.bench.spend(8 * self.evidence.evaluation_work(&rule.expr))?;
            for Input { sample, point } in
                self.bench.edge(&input, &|it| rule.value(&it.point) == own)?
            {
                idle = if self.evidence.is_known(&point) { idle } else { 0 };
                self.evidence.add(self.bench, (&point, &sample), self.evidence.steps)?;
            }
        }
        Ok(())
    }

    /// Solves a small input of which `test` holds, as it does of `input`. False if it cannot.
    fn settle(&mut self, input: &Input, test: &dyn Fn(&Point) -> bool) -> Result<bool> {
        let sum = self.evidence.sum.clone();
        let points = |whole: &Point| {
            sum.as_ref().map_or_else(|| vec![whole.clone()], |sum| sum.parts(whole))
        };
        let (until, mut holds) = (self.bench.spent() + 2_000_000, |_: &mut _, it: &Input| {
            Ok(points(&it.point).iter().any(test))
        });
        let small = self.bench.shrunk(input.clone(), until, &mut holds)?;
        let Some(point) = points(&small.point).into_iter().find(test) else { return Ok(false) };
        self.evidence.add(self.bench, (&point, &small.sample), MORE_STEPS.1 * self.evidence.steps)
    }

    /// The first few of the unsolved inputs of which `test` holds.
    fn unsolved_where(&self, test: &dyn Fn(&Point) -> bool) -> Vec<Input> {
        let holds = |input: &&Input| self.evidence.points_of(input).iter().take(4).any(test);
        self.unsolved.iter().filter(holds).take(3).cloned().collect()
    }

    fn settle_any(&mut self, inputs: &[Input], test: &dyn Fn(&Point) -> bool) -> Result<bool> {
        for input in inputs {
            if self.settle(input, test)? {
                return Ok(true);
            }
        }
        Ok(inputs.is_empty())
    }

    /// Sees that each path that a large input takes through the rule is one that a solved input
    /// takes, and looks for a small input where the rule has no value.
    fn try_every_path(&mut self) -> Result<Option<&'static str>> {
        let rule = self.rule;
        let is_undefined = |point: &Point| rule.value(point).is_none();
        self.settle_any(&self.unsolved_where(&is_undefined), &is_undefined)?;
        let mut paths: Vec<_> =
            self.evidence.cases.par_iter().map(|case| path(rule, &case.point)).collect();
        self.bench.spend(paths.len() as u64 * self.evidence.evaluation_work(&rule.expr))?;
        paths.sort_unstable();
        paths.dedup();
        for _ in 0..8 {
            let is_untried =
                |point: &Point| !is_undefined(point) && !paths.contains(&path(rule, point));
            let inputs = self.unsolved_where(&is_untried);
            if inputs.is_empty() {
                return Ok(None);
            } else if !self.settle_any(&inputs, &is_untried)? {
                break;
            }
            paths.extend(self.evidence.cases.last().map(|case| path(rule, &case.point)));
        }
        Ok(Some(pick(
            "one fits, but large inputs meet a case of it that no input within the reach of search does",
            "有一条符合，但大的输入会遇到它的某种情形，而搜索能求解的输入都遇不到",
        )))
    }

    /// Each rule that differs from this one in a single place must be wrong on a solved input, or
    /// else agree with it on the large ones too.
    fn try_rivals(&mut self, known: usize) -> Result<Option<&'static str>> {
        let rule = self.rule;
        let mut telling: Vec<usize> = Vec::new();
        for expr in search::rivals(&rule.expr) {
            let (rival, cases) =
                (Rule { expr, exceptions: rule.exceptions.clone() }, &self.evidence.cases);
            let is_wrong = |at: &usize| rival.value(&cases[*at].point) != Some(cases[*at].value);
            let spread = (0..cases.len()).rev().step_by(cases.len() / 200 + 1);
            if let Some(tried) = telling.iter().copied().chain(spread).position(|at| is_wrong(&at))
            {
                self.bench
                    .spend((1 + tried as u64) * self.evidence.evaluation_work(&rival.expr))?;
                continue;
            }
            let differs = |point: &Point| {
                rival.value(point).zip(rule.value(point)).is_some_and(|(one, other)| one != other)
            };
            let inputs = self.unsolved_where(&differs);
            let wrong =
                (!inputs.is_empty()).then(|| (0..cases.len()).into_par_iter().find_first(is_wrong));
            let tried = 8 * self.unsolved.len() + wrong.map_or(0, |at| at.unwrap_or(cases.len()));
            self.bench.spend(tried as u64 * self.evidence.evaluation_work(&rival.expr))?;
            match wrong {
                Some(None) if !self.settle_any(&inputs, &differs)? => {
                    return Ok(Some(chosen(HAS_RIVAL)));
                }
                Some(None) if !self.wrong_since(known).is_empty() => break,
                Some(at) => telling.extend(at),
                None => {}
            }
        }
        Ok(None)
    }
}
