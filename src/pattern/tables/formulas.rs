//! A table as a source of evidence: rules are drawn from its inner positions, and must pass the trial.

use std::sync::Arc;

use super::{
    evidence::{Axis, Evidence},
    periods, series,
    trial::{Candidate, Found, Judgement, Trial},
};
use crate::{
    Result,
    engine::Limits,
    format::Sample,
    pattern::{
        driver::{Effort, Source, Tested, Words, settle},
        fitting::STAGES,
        grammar::{Cost, Datum, Op, Rule, int, signed},
        idioms::Idiom,
        observer::{NANOSECONDS_A_STEP, Work},
        search::{Vocabulary, difficulty},
        slot::{Shape, Slot},
        store::{Case, Ground, Store},
        write::{Passing, Quantity},
    },
};

/// No formula is harder than this, exceptions included: a longer one explains nothing.
const HARDEST: Cost = 36;
/// However long, a period or a series reads as easily as a formula of this cost: in one argument,
/// and in several.
const PLAIN: (Cost, Cost) = (7, 13);
/// So many inner positions are in the store at first.
const FIRST_CASES: usize = 1 << 14;
/// The work that the search gets, however little is left.
const LEAST_WORK: Work = 12_000_000;

/// The simplest rule found for the outcomes, and then the simplest for the values. Each search
/// may take `work`.
pub(super) fn rules(
    evidence: &Evidence,
    work: Work,
    limits: Limits,
) -> Result<Vec<(Quantity, Rule)>> {
    let find = |quantity| -> Result<_> {
        Ok(simplest_rule(evidence, quantity, (work, limits))?.0.map(|found| (quantity, found)))
    };
    let of_values =
        || find(Quantity::Grundy)?.map_or_else(|| find(Quantity::Margin), |it| Ok(Some(it)));
    let (outcomes, values) = rayon::join(|| find(Quantity::Wins), of_values);
    let (outcomes, values) = (outcomes?, values?);
    let implied =
        values.as_ref().and_then(|it| Some((Quantity::Wins, implied_by(&it.1, evidence)?)));
    let found =
        outcomes.into_iter().chain(implied).min_by_key(|it| it.1.cost).into_iter().chain(values);
    Ok(found.map(|(quantity, found)| (quantity, found.rule)).collect())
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
    match outcomes.judge(&Candidate { expr, cost: grundy.cost + 2, leeway: outcomes.leeway() }) {
        Judgement::Holds(found) => Some(found),
        _ => None,
    }
}

/// The cheapest period or series that passes the trial.
fn read_off(trial: &Trial) -> Option<Found> {
    let mut candidates =
        if Idiom::Periods.is_on() { periods::candidates(trial) } else { Vec::new() };
    candidates
        .extend(Idiom::Series.is_on().then(|| series::candidates(trial)).into_iter().flatten());
    candidates.sort_by_key(|candidate| candidate.cost);
    let mut best: Option<Found> = None;
    for candidate in candidates {
        let bound = best.as_ref().map_or(Cost::MAX, |found| found.cost);
        if candidate.cost < bound
            && let Judgement::Holds(found) = trial.judge(&candidate)
            && found.cost < bound
        {
            best = Some(found);
        }
    }
    let plain = if trial.evidence.only_axis().is_some() { PLAIN.0 } else { PLAIN.1 };
    best.map(|found| Found { cost: found.cost.min(plain), ..found })
}

/// The cheapest rule found in about `work`, and the work that it took.
pub(super) fn simplest_rule(
    evidence: &Evidence,
    quantity: Quantity,
    (work, limits): (Work, Limits),
) -> Result<(Option<Found>, Work)> {
    let Some(trial) = trial(evidence, quantity) else { return Ok((None, 0)) };
    let slot = |axis: &Axis| {
        let mut slot = Slot::new("", Passing::Position, Shape::Int);
        slot.parameter.held = (!axis.stretches).then_some(axis.low..=axis.high);
        slot
    };
    let mut store = Store::new(quantity, evidence.axes.iter().map(slot).collect());
    let first = 0..evidence.inner().min(FIRST_CASES);
    store.early =
        Some(first.clone().filter(|&at| evidence.is_early(at, trial.leeway().factor)).collect());
    let mut source = Inner { best: read_off(&trial), trial, store, spent: 0, limits };
    source.add(first);
    let vocabulary = Vocabulary {
        // A constant near the end of the evidence could hide where a pattern changes.
        largest_constant: evidence.stretched().map(|axis| axis.high / 4).max().unwrap_or(0),
        constants: evidence
            .axes
            .iter()
            .filter(|axis| axis.low == axis.high)
            .flat_map(|axis| [axis.low, axis.low + 1])
            .collect(),
        ..Vocabulary::default()
    };
    let (hardest, stages) = match source.best.as_ref().map(|found| found.cost) {
        Some(cost) => (cost, &STAGES[..if cost <= PLAIN.0 { 1 } else { 2 }]),
        None => (HARDEST, &STAGES[..]),
    };
    settle(&mut source, &vocabulary, Effort { stages, until: work.max(LEAST_WORK), hardest })?;
    Ok((source.best, source.spent))
}

/// The inner positions of a table.
struct Inner<'a> {
    trial: Trial<'a>,
    store: Store,
    best: Option<Found>,
    spent: Work,
    limits: Limits,
}

impl Inner<'_> {
    fn add(&mut self, positions: impl IntoIterator<Item = usize>) {
        let sample = Arc::new(Sample::default());
        for at in positions {
            let point = self.trial.evidence.args(at).iter().copied().map(Datum::Int).collect();
            self.store.push(Case { point, value: self.trial.values[at], sample: sample.clone() });
        }
    }
}

impl Ground for Inner<'_> {
    fn store(&self) -> &Store {
        &self.store
    }

    fn spent(&self) -> Work {
        self.spent
    }

    fn spend(&mut self, nanoseconds: u64) -> Result<()> {
        self.spent += nanoseconds / NANOSECONDS_A_STEP;
        self.limits.check_interruption()
    }

    fn value(&mut self, point: &[Datum]) -> Result<Option<i64>> {
        Ok(self.store.known(point))
    }
}

impl Source for Inner<'_> {
    fn test(&mut self, rule: &Rule, _: Words) -> Result<Tested> {
        let (expr, known) = (rule.expr.clone(), self.store.cases.len());
        match self.trial.judge(&Candidate {
            cost: difficulty(&expr),
            expr,
            leeway: self.trial.leeway(),
        }) {
            Judgement::Holds(found) => {
                self.best = Some(found);
                return Ok(Tested::Taken);
            }
            Judgement::Misfits(wrong) => self.add(wrong),
            Judgement::Rejected => {}
        }
        Ok(Tested::Wrong((known..self.store.cases.len()).collect()))
    }
}
