//! The search for the simplest rule that passes its trial.

use std::thread;

use super::{
    cases,
    conditions::Conditions,
    evidence::Evidence,
    expr::{Expr, int, signed},
    observer::Work,
    ops::Cost,
    periods,
    sample::Sample,
    series,
    subject::Quantity,
    terms::Terms,
    trial::{Candidate, Judgement, Rule, Trial},
};
use crate::engine::Limits;

/// No formula costs this much, exceptions included: a longer one explains nothing.
const TOO_COSTLY: Cost = 34;
/// How many terms each stage enumerates, and the cost of a rule that makes the next needless.
const STAGES: [(usize, Cost); 3] = [(600, 7), (5_000, 10), (30_000, 0)];
/// The work of a round, for each of its terms.
const TERM_WORK: Work = 200;
const CONDITIONS_PER_TERM: usize = 20;
/// However long, a period or a series reads as easily as a formula of this cost: in one argument,
/// and in several.
const PLAIN: (Cost, Cost) = (7, 13);

/// The simplest rule found for the outcomes, and then the simplest for the values. Each search
/// may take `work`, and ends early if `limits` are cancelled.
pub(super) fn rules(evidence: &Evidence, work: Work, limits: Limits) -> Vec<(Quantity, Rule)> {
    let trial = |quantity: Quantity| {
        Some(Trial::new(evidence, quantity.values(evidence)?, quantity == Quantity::Outcome))
    };
    let find = |quantity| Some((quantity, simplest_rule(&trial(quantity)?, work, limits)?));
    let (outcomes, values) = thread::scope(|scope| {
        let values = scope.spawn(|| find(Quantity::Grundy).or_else(|| find(Quantity::Margin)));
        let outcomes = find(Quantity::Outcome);
        (outcomes, values.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    });
    let implied = || {
        let rule = implied_by(&values.as_ref()?.1, &trial(Quantity::Outcome)?)?;
        Some((Quantity::Outcome, rule))
    };
    outcomes.or_else(implied).into_iter().chain(values).collect()
}

/// "Wins unless the Grundy value is 0", where the value is a formula of several arguments with no cases.
fn implied_by(grundy: &Rule, outcomes: &Trial) -> Option<Rule> {
    if matches!(*grundy.expr, Expr::If(..)) || outcomes.evidence.only_axis().is_some() {
        return None;
    }
    let expr = signed(Expr::Equal(grundy.expr.clone(), int(0)).into(), false);
    match outcomes.judge(&Candidate { expr, cost: grundy.cost, leeway: outcomes.leeway() }) {
        Judgement::Holds(rule) => Some(rule),
        _ => None,
    }
}

/// The cheapest rule found. Only the first, brief stage goes on when `work` is spent.
fn simplest_rule(trial: &Trial, mut work: Work, limits: Limits) -> Option<Rule> {
    let mut read_off = periods::candidates(trial);
    read_off.extend(series::candidates(trial));
    read_off.sort_by_key(|candidate| candidate.cost);
    let mut best: Option<Rule> = None;
    for candidate in read_off {
        let bound = best.as_ref().map_or(Cost::MAX, |rule| rule.cost);
        if candidate.cost < bound
            && let Judgement::Holds(rule) = trial.judge(&candidate)
            && rule.cost < bound
        {
            best = Some(rule);
        }
    }

    if let Some(rule) = &mut best {
        rule.cost =
            rule.cost.min(if trial.evidence.only_axis().is_some() { PLAIN.0 } else { PLAIN.1 });
    }
    let mut sample = Sample::new(trial);
    for (stage, (size, simple_enough)) in STAGES.into_iter().enumerate() {
        let bound = best.as_ref().map_or(TOO_COSTLY, |rule| rule.cost.min(TOO_COSTLY));
        let mut pay = |price| {
            work = work.saturating_sub(price);
            (stage == 0 || work > 0) && limits.check_interruption().is_ok()
        };
        best = formula(&mut sample, size, bound, &mut pay).or(best);
        if best.as_ref().is_some_and(|rule| rule.cost <= simple_enough) {
            break;
        }
    }
    best
}

/// Fits a formula to the sample, and adds counterexamples to the sample until one holds. `pay`
/// takes the work of a round, and says whether it could be afforded.
fn formula(
    sample: &mut Sample,
    size: usize,
    bound: Cost,
    pay: &mut dyn FnMut(Work) -> bool,
) -> Option<Rule> {
    let trial = sample.trial;
    loop {
        pay(size as Work * TERM_WORK).then_some(())?;
        let terms = Terms::enumerate(sample, size);
        let conditions = Conditions::enumerate(sample, &terms, size * CONDITIONS_PER_TERM);
        let fit = cases::fit(sample, &terms, &conditions, bound)?;
        match trial.judge(&Candidate { expr: fit.expr, cost: fit.cost, leeway: trial.leeway() }) {
            Judgement::Holds(rule) => return (rule.cost < bound).then_some(rule),
            Judgement::Misfits(wrong) if sample.learn(&wrong) => {}
            Judgement::Misfits(_) | Judgement::Rejected => return None,
        }
    }
}
