//! A game's judge format as a source of inputs, and what trying it shows of its structure.

use std::sync::Arc;

use hashbrown::HashMap;

use super::{
    Choices, Format,
    maker::Maker,
    plan::{Plan, Values},
    recorder::{Recorder, Replay, Supply},
    sample::{Case, Extent, Field, Kind, Sample},
};
use crate::{Error, ErrorKind, Limit, Result, engine::Limits};

/// How often a case is drawn again when the format rejects it, as `fail` in a `read` does.
const MOST_DRAWS: u64 = 5000;
/// The fields that mending one case may replay, before a smaller one is tried.
const MOST_MENDING: usize = 300_000;

/// Makes valid inputs of a format.
#[derive(Clone)]
pub(crate) struct Generator {
    format: Arc<dyn Format>,
    pub(crate) limits: Limits,
    /// The names of the numbers that decide how many others there are.
    counts: Vec<Arc<str>>,
    /// The judge's limits. A format with no counts has the size 0, and one with no values the span 0.
    pub(crate) most: Extent,
    pub(crate) most_cases: usize,
    pub(crate) has_tree: bool,
    /// Whether a lower bound depends on an earlier number, which at its greatest would leave no room.
    has_rising_floor: bool,
    /// Whether a case has more than one count.
    pub(crate) has_inner_counts: bool,
    /// Whether a bound depends on an earlier number, so that small cases do not show its size.
    has_dependent_bounds: bool,
    /// The first field of a case.
    pub(crate) lead: Field,
}

impl Generator {
    pub(crate) fn new(format: Arc<dyn Format>, limits: Limits) -> Result<Self> {
        Self::for_small_inputs(format, limits)?.for_all_inputs()
    }

    /// Tries only small cases, so it is quick, but [`Self::most`] may fall short.
    pub(crate) fn for_small_inputs(format: Arc<dyn Format>, limits: Limits) -> Result<Self> {
        let lead =
            Field { name: "".into(), kind: Kind::Value, least: 0, greatest: 0, numbers: vec![] };
        let (counts, most) = Default::default();
        let mut generator = Self {
            format,
            limits,
            counts,
            most,
            most_cases: 1,
            has_tree: false,
            has_inner_counts: false,
            has_rising_floor: false,
            has_dependent_bounds: false,
            lead,
        };
        let mut choices = Choices::seeded(0);
        let mut samples = Vec::new();
        for size in [2, 5, 5, 9] {
            samples.push(generator.make(Plan::uniform(Extent { size, span: size }), &mut choices)?);
        }
        samples.iter().for_each(|sample| generator.find_counts(sample));
        let mut bounds = HashMap::new();
        for sample in &samples {
            let (sample, most_cases) = generator.record(&mut Replay::new(&sample.cases));
            generator.most_cases = most_cases? as usize;
            generator.lead = sample.fields().next().cloned().unwrap_or(generator.lead);
            let is_count = |field: &&Field| matches!(field.kind, Kind::Count { .. });
            generator.has_inner_counts |=
                sample.fields().filter(is_count).count() > sample.cases.len();
            for field in sample.fields() {
                let own = (field.least, field.greatest);
                let earlier = bounds.insert(field.name.clone(), own);
                generator.has_dependent_bounds |=
                    field.kind != Kind::Tree && earlier.is_some_and(|it| it != own);
                generator.has_rising_floor |=
                    earlier.is_some_and(|(least, _)| least != field.least);
                generator.note_bounds(field);
            }
        }
        Ok(generator)
    }

    /// Finds the true limits: a bound such as `k <= n` shows its size only in the largest case.
    pub(crate) fn for_all_inputs(mut self) -> Result<Self> {
        if std::mem::take(&mut self.has_dependent_bounds) {
            let boundless = Plan::full(Extent { size: u64::MAX, span: u64::MAX });
            let largest = self.largest(boundless, &mut Choices::seeded(0))?;
            largest.fields().for_each(|field| self.note_bounds(field));
        }
        Ok(self)
    }

    /// A number is a count if raising it makes the format ask for more numbers, or fewer.
    fn find_counts(&mut self, sample: &Sample) {
        let Some(case) = sample.cases.first() else { return };
        let mut tried = Vec::new();
        for (at, field) in case.iter().enumerate().filter(|(_, field)| field.kind == Kind::Value) {
            if self.counts.contains(&field.name) || tried.contains(&&field.name) {
                continue;
            }
            tried.push(&field.name);
            let is_at_top = field.numbers[0] == field.greatest;
            let changes_count = |by: i64| {
                let mut cases = sample.cases.clone();
                let number = &mut cases[0][at].numbers[0];
                *number = number.saturating_add(if is_at_top { -by } else { by });
                // At its bound it can only be lowered, which may drag the next count down with it.
                let is_dragged = |changed: &Sample| {
                    let next = changed.cases[0].get(at + 1).zip(case.get(at + 1));
                    next.is_some_and(|(now, old)| {
                        old.kind == Kind::Value && now.numbers != old.numbers
                    })
                };
                match self.record(&mut Replay::new(&cases)) {
                    (changed, Ok(_)) => {
                        changed.count() != sample.count() && !(is_at_top && is_dragged(&changed))
                    }
                    (begun, Err(_)) => begun.count() > sample.count(),
                }
            };
            if [1, 2].into_iter().any(changes_count) {
                self.counts.push(field.name.clone());
            }
        }
    }

    fn note_bounds(&mut self, field: &Field) {
        let bound = field.least.unsigned_abs().max(field.greatest.unsigned_abs());
        match field.kind {
            Kind::Count { .. } => self.most.size = self.most.size.max(bound),
            Kind::Tree => self.has_tree = true,
            _ => self.most.span = self.most.span.max(bound),
        }
    }

    /// What was recorded; and the most cases that a file may have, unless the format rejected it.
    fn record(&self, supply: &mut dyn Supply) -> (Sample, Result<u32>) {
        let mut recorder = Recorder::new(supply, &self.counts);
        let read = self.limits.check_interruption();
        let read = read.and_then(|()| self.format.read(&mut recorder, self.limits));
        let explain = |error: Error| match recorder.is_rejected {
            true => error
                .about(format!("{}: no input was found that `read` accepts", self.format.name())),
            false => error,
        };
        (recorder.sample, read.map(|()| recorder.most_cases).map_err(explain))
    }

    /// The valid input nearest to `cases`, or an error if the format rejects that one too.
    pub(crate) fn replay(&self, cases: &[Case]) -> Result<Sample> {
        let (sample, read) = self.record(&mut Replay::new(cases));
        read.map(|_| sample)
    }

    /// A case that starts with the `kept` fields; or the error, and the fields that led to it.
    fn draw(
        &self,
        mut plan: Plan,
        kept: &[Field],
        choices: &mut Choices,
    ) -> Result<Sample, (Error, Vec<Field>)> {
        if self.has_rising_floor && plan.values == Values::Large {
            plan.values = Values::Uniform;
        }
        match self.record(&mut Maker::new(plan, kept, choices)) {
            (sample, Ok(_)) => Ok(sample),
            (begun, Err(error)) => Err((error, begun.cases.into_iter().flatten().collect())),
        }
    }

    /// An input of one case, or of as few as are allowed.
    ///
    /// Where the format rejects it, the last fields are drawn again, and more of them while that
    /// gets no further. Each time that all are, the plan is loosened.
    pub(crate) fn make(&self, mut plan: Plan, choices: &mut Choices) -> Result<Sample> {
        let (mut kept, mut first_error) = (Vec::new(), None);
        let (mut furthest, mut stalls, mut replayed, mut restarts) = (0, 0, 0, 0);
        for _ in 0..MOST_DRAWS {
            match self.draw(plan, &kept, choices) {
                Ok(sample) => return Ok(sample),
                Err((error, fields)) if error.kind() != ErrorKind::Invalid || fields.is_empty() => {
                    return Err(error);
                }
                Err((error, fields)) => (kept, first_error) = (fields, first_error.or(Some(error))),
            }
            stalls = if kept.len() > furthest { 0 } else { stalls + 1 };
            furthest = furthest.max(kept.len());
            replayed += kept.iter().map(|field| 1 + field.numbers.len() / 16).sum::<usize>();
            if replayed > MOST_MENDING {
                let size = Sample { cases: vec![std::mem::take(&mut kept)], text: String::new() }
                    .extent()
                    .size;
                (plan.extent.size, replayed) = (size.min(furthest as u64) / 3, MOST_MENDING / 2);
                plan.lead = plan.lead.filter(|_| restarts < 8);
            }
            kept.truncate(kept.len().saturating_sub(2 << (stalls / 6)));
            if stalls > 1 || restarts > 2 {
                plan.values = Values::Uniform;
            }
            if kept.is_empty() {
                (furthest, restarts) = (0, restarts + 1);
                plan.is_full &= restarts < 8;
                plan.extent.size = plan.extent.size.max((restarts / 8).min(12));
                plan.extent.span = plan.extent.span.max(restarts / 4);
            }
        }
        Err(first_error.expect("every draw failed"))
    }

    /// What to say of an input that was to be the largest, if it is much smaller.
    pub(crate) fn shortfall(&self, largest: &Sample) -> Option<String> {
        let (size, most) = (largest.extent().size, self.most.size);
        (size < most - most / 4).then(|| {
            format!(
                "the largest input that could be made has counts to {size}, where the judge allows \
                 {most}; in `read`, bounds reach further than `fail`"
            )
        })
    }

    /// As [`Self::make`], with a smaller size where the input would have too many numbers: counts
    /// within counts can all be at their limits only in an enormous file.
    pub(crate) fn largest(&self, mut plan: Plan, choices: &mut Choices) -> Result<Sample> {
        loop {
            match self.make(plan, choices) {
                Err(error)
                    if error.kind() == ErrorKind::Limit
                        && error.limit_reached() != Some(Limit::Time)
                        && plan.lead.is_none()
                        && plan.extent.size > 1 =>
                {
                    plan.extent.size = (plan.extent.size.min(self.most.size) / 4).min(2000);
                }
                made => return made,
            }
        }
    }

    /// Every input within `extent` if there are at most `most`, and whether that is so; otherwise
    /// `fewer` random ones.
    pub(crate) fn survey(
        &self,
        extent: Extent,
        [most, fewer]: [usize; 2],
        choices: &mut Choices,
    ) -> (Vec<Sample>, bool) {
        let draw = |choices: &mut Choices| self.draw(Plan::uniform(extent), &[], choices).ok();
        match Choices::at_most(most, draw) {
            Some(all) => (all.into_iter().flatten().collect(), true),
            None => ((0..fewer).filter_map(|_| draw(choices)).collect(), false),
        }
    }
}
