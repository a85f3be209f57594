//! The search for the simplest rule that passes its trial.

use super::{
    evidence::Evidence,
    periods,
    sample::Sample,
    series,
    trial::{Candidate, Found, Judgement, Trial},
};
use crate::{
    engine::Limits,
    pattern::{
        grammar::{Cost, Op, Rule, int, signed},
        idioms::Idiom,
        observer::{NANOSECONDS_A_STEP, Work},
        search::{self, Effort, Target},
        write::Quantity,
    },
};

/// No formula costs this much, exceptions included: a longer one explains nothing.
const TOO_COSTLY: Cost = 34;
/// However long, a period or a series reads as easily as a formula of this cost: in one argument,
/// and in several.
const PLAIN: (Cost, Cost) = (7, 13);

struct Stage {
    terms: usize,
    /// How often it may be run, each time with more counterexamples.
    runs: usize,
    /// The most that a feature of the arguments as a list may cost.
    features: Option<Cost>,
    /// The cost of a rule that makes the next stage needless.
    simple_enough: Cost,
}

const STAGES: [Stage; 3] = [
    Stage { terms: 600, runs: 40, features: None, simple_enough: 7 },
    Stage { terms: 5_000, runs: 12, features: Some(6), simple_enough: 10 },
    Stage { terms: 30_000, runs: 6, features: Some(7), simple_enough: 0 },
];

/// The simplest rule found for the outcomes, and then the simplest for the values. Each search
/// may take `work`, and ends early if `limits` are cancelled.
pub(super) fn rules(evidence: &Evidence, work: Work, limits: Limits) -> Vec<(Quantity, Rule)> {
    let find =
        |quantity| Some((quantity, simplest_rule(evidence, quantity, &mut { work }, limits)?));
    let (outcomes, values) = rayon::join(
        || find(Quantity::Wins),
        || find(Quantity::Grundy).or_else(|| find(Quantity::Margin)),
    );
    let implied = || Some((Quantity::Wins, implied_by(&values.as_ref()?.1, evidence)?));
    let found = outcomes.or_else(implied).into_iter().chain(values);
    found.map(|(quantity, found)| (quantity, found.rule)).collect()
}

fn trial(evidence: &Evidence, quantity: Quantity) -> Option<Trial<'_>> {
    Some(Trial::new(evidence, evidence.values(quantity)?, quantity == Quantity::Wins))
}

/// "Wins unless the Grundy value is 0", where the value is a formula of several arguments with no cases.
fn implied_by(grundy: &Found, evidence: &Evidence) -> Option<Found> {
    let outcomes = trial(evidence, Quantity::Wins)?;
    if grundy.rule.expr.op == Op::If || evidence.only_axis().is_some() {
        return None;
    }
    let expr = signed(Op::Equal.of([&grundy.rule.expr, &int(0)]), false);
    match outcomes.judge(&Candidate { expr, cost: grundy.cost, leeway: outcomes.leeway() }) {
        Judgement::Holds(found) => Some(found),
        _ => None,
    }
}

/// The cheapest rule found. Only the first, brief stage goes on when `work` is spent.
pub(super) fn simplest_rule(
    evidence: &Evidence,
    quantity: Quantity,
    work: &mut Work,
    limits: Limits,
) -> Option<Found> {
    let trial = &trial(evidence, quantity)?;
    let mut read_off = if Idiom::Periods.is_on() { periods::candidates(trial) } else { Vec::new() };
    read_off.extend(Idiom::Series.is_on().then(|| series::candidates(trial)).into_iter().flatten());
    read_off.sort_by_key(|candidate| candidate.cost);
    let mut best: Option<Found> = None;
    for candidate in read_off {
        let bound = best.as_ref().map_or(Cost::MAX, |found| found.cost);
        if candidate.cost < bound
            && let Judgement::Holds(found) = trial.judge(&candidate)
            && found.cost < bound
        {
            best = Some(found);
        }
    }

    if let Some(found) = &mut best {
        found.cost = found.cost.min(if evidence.only_axis().is_some() { PLAIN.0 } else { PLAIN.1 });
    }
    let mut sample = Sample::new(trial);
    for (index, stage) in STAGES.iter().enumerate() {
        let bound = best.as_ref().map_or(TOO_COSTLY, |found| found.cost.min(TOO_COSTLY));
        let may_go_on =
            |work: Work| (index == 0 || work > 0) && limits.check_interruption().is_ok();
        best = formula(&mut sample, (stage, bound), work, may_go_on).or(best);
        if best.as_ref().is_some_and(|found| found.cost <= stage.simple_enough) {
            break;
        }
    }
    best
}

/// Fits a formula to the sample, and adds counterexamples to the sample until one holds.
fn formula(
    sample: &mut Sample,
    (stage, bound): (&Stage, Cost),
    work: &mut Work,
    may_go_on: impl Fn(Work) -> bool,
) -> Option<Found> {
    let trial = sample.trial;
    let effort =
        Effort { terms: stage.terms, conditions: 20 * stage.terms, beam: 8, is_linear: false };
    for _ in 0..stage.runs {
        if !may_go_on(*work) {
            break;
        }
        let (points, values, mut spent) = (&sample.inputs(), &sample.values(), 0);
        let target = Target { points, values, is_truth: trial.is_outcome, early: sample.early() };
        let seeds = sample.seeds(points, stage.features, &mut spent);
        let fit = search::fit(&target, seeds, (effort, bound), &mut |_| true, &mut spent);
        *work = work.saturating_sub(spent / NANOSECONDS_A_STEP);
        let search::Fit { expr, cost } = fit?;
        let judge = |expr| trial.judge(&Candidate { expr, cost, leeway: trial.leeway() });
        match judge(expr) {
            Judgement::Holds(mut found) => {
                let expr = found.rule.expr.clone();
                search::tidied(expr, &mut |plainer| match judge(plainer.clone()) {
                    Judgement::Holds(other) if other.cost <= found.cost => {
                        found = other;
                        true
                    }
                    _ => false,
                });
                return (found.cost < bound).then_some(found);
            }
            Judgement::Misfits(wrong) if sample.learn(&wrong) => {}
            Judgement::Misfits(_) | Judgement::Rejected => break,
        }
    }
    None
}
