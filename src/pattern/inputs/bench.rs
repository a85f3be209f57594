//! A rules file set up for experiments: it makes inputs, solves them, and counts the work.

use std::{
    rc::Rc,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use super::schema::Schema;
use crate::{
    Error, ErrorKind, Result,
    engine::{Limits, Stage},
    format::{
        Case, Choices, Extent, Field, Fields, Format, Generator, Kind, Order, Plan, Sample, Tree,
        Values, ascending, neighbours,
    },
    pattern::{
        grammar::{DRAW, Datum},
        observer::{NANOSECONDS_A_STEP, POSITION_WORK, Work},
        search::Point,
        write::Quantity,
    },
    play::Game,
    script::{Inquiry, Query, Question, RulesFile},
};

/// What a call of `read` or of `start` costs besides its steps, and what each number adds.
const CALL_WORK: Work = 100;
const NUMBER_WORK: Work = 10;
/// The steps for each of the examples from which the schema is learned.
const EXAMPLE_STEPS: Work = 200_000;

/// A valid input, and the arguments of a position that `answer` asks about.
#[derive(Clone)]
pub(super) struct Input {
    pub(super) sample: Rc<Sample>,
    pub(super) point: Point,
}

/// A format that counts how often it is read, which it is many times for an input that it rejects.
struct Counted(Game, AtomicU64);

impl Format for Counted {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn read(&self, fields: &mut dyn Fields, limits: Limits) -> Result<()> {
        self.1.fetch_add(1, Relaxed);
        self.0.0.read(fields, limits)
    }
}

pub(super) struct Workbench {
    pub(super) limits: Limits,
    pub(super) inquiry: Inquiry,
    pub(super) schema: Schema,
    pub(super) generator: Generator,
    pub(super) choices: Choices,
    /// The most that `answer` needs to know of a position.
    pub(super) query: Query,
    /// Whether it asks about other positions than the case's own.
    pub(super) asks_others: bool,
    format: Arc<Counted>,
    /// All but that of the search.
    work: Work,
    pub(super) stage: Stage,
}

/// `None` in place of an error that only says that the work is out of reach.
pub(super) fn within_reach<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
        other => other.map(Some),
    }
}

/// `None` in place of any error but an interruption. It is for inputs that we made up, and which
/// the rules need not allow.
pub(super) fn if_possible<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if !matches!(error.kind(), ErrorKind::Io(_)) => Ok(None),
        other => other.map(Some),
    }
}

impl Workbench {
    pub(super) fn new(rules: &RulesFile, limits: Limits) -> Result<Self> {
        let format = Arc::new(Counted(rules.game(), AtomicU64::new(0)));
        let generator = Generator::new(format.clone(), limits)?;
        let (mut inquiry, mut choices) = (Inquiry::new(rules, limits), Choices::seeded(0));
        let (mut examples, mut query, mut asks_others) = (Vec::new(), None, false);
        for round in 0..60 {
            let extent = Extent { size: 1 + round % 6, span: [2, 3, 9][round as usize / 20] };
            let plan = Plan { is_full: round % 12 < 6, ..Plan::uniform(extent) };
            let question = inquiry.read(&generator.make(plan, &mut choices)?.text)?;
            let steps = if query.is_none() { 10 * EXAMPLE_STEPS } else { EXAMPLE_STEPS / 10 };
            let may_ask = inquiry.spent().0 < 40 * EXAMPLE_STEPS;
            let asked =
                may_ask.then(|| within_reach(inquiry.queries(&question, steps))).transpose()?;
            for (asked, arguments) in asked.flatten().into_iter().flatten().take(20) {
                query = query.max(Some(asked));
                if arguments != question.arguments {
                    asks_others = true;
                    examples.push(Question { arguments, ..question.clone() });
                }
            }
            examples.push(question);
        }
        let schema = Schema::learn(&examples, inquiry.argument_names());
        let query = query.ok_or_else(|| {
            Error::invalid(format!(
                "on the smallest inputs of {}, `answer` asks `game` nothing, or the search does not end",
                rules.name()
            ))
        })?;
        let stage = limits.stage("inputs solved", None);
        Ok(Self {
            limits,
            inquiry,
            schema,
            generator,
            choices,
            query,
            asks_others,
            format,
            work: 0,
            stage,
        })
    }

    /// All the work so far.
    pub(super) fn spent(&self) -> Work {
        let (steps, positions) = self.inquiry.spent();
        self.work + steps + POSITION_WORK * positions
    }

    /// Counts work that was measured in nanoseconds.
    pub(super) fn spend(&mut self, nanoseconds: u64) -> Result<()> {
        self.work += nanoseconds / NANOSECONDS_A_STEP;
        self.limits.check_interruption()
    }

    /// Counts the reads of the format since the last time, of about so many numbers each.
    fn pay_for_reads(&mut self, numbers: usize) {
        self.work +=
            (1 + self.format.1.swap(0, Relaxed)) * (CALL_WORK + NUMBER_WORK * numbers as u64);
    }

    fn input(&mut self, made: Result<Sample>, numbers: usize) -> Result<Option<Input>> {
        let sample = if_possible(made)?;
        self.pay_for_reads(sample.as_ref().map_or(numbers, Sample::count));
        let Some(sample) = sample else { return Ok(None) };
        let question = self.inquiry.read(&sample.text)?;
        Ok(self.schema.point(&question).map(|point| Input { sample: sample.into(), point }))
    }

    /// A random input within `extent`, and more often than not one that fills it.
    pub(super) fn deal(&mut self, extent: Extent) -> Result<Option<Input>> {
        use {Order::*, Values::*};
        let choices = &mut self.choices;
        let odd_values =
            choices.pick(&[Ties, Ties, Ties, Ties, Twins, Twins, Extreme, Equal, Landmarks, Top]);
        let odd_order = choices.pick(&[Rising, Falling, Valley, Peak]);
        let plan = Plan {
            is_full: choices.index(3) > 0,
            values: if choices.index(3) > 0 { Uniform } else { odd_values },
            order: if choices.index(6) > 0 { Any } else { odd_order },
            tree: choices.pick(&[
                Tree::Random,
                Tree::Random,
                Tree::Random,
                Tree::Deep,
                Tree::Deep,
                Tree::Path,
            ]),
            is_shuffled: true,
            ..Plan::uniform(extent)
        };
        let made = self.generator.make(plan, choices);
        let input = self.input(made, extent.size as usize)?;
        // One number is often to be much smaller than the others, as a step is than a heap.
        match input {
            Some(input) if extent.span > 8 && self.choices.index(2) == 0 => {
                let mut case = input.sample.cases[0].clone();
                let is_single = |field: &&mut Field| field.kind == Kind::Value;
                let (count, mut has_changed) = (case.len(), false);
                for field in case.iter_mut().filter(is_single).filter(|_| count > 1 && count < 8) {
                    if self.choices.index(2) == 0 {
                        let most = 1 << self.choices.between(1, extent.span.ilog2().min(6).into());
                        field.numbers[0] =
                            field.origin().saturating_add(self.choices.between(0, most) as i64);
                        has_changed = true;
                    }
                }
                if has_changed { self.replay(&[case]) } else { Ok(Some(input)) }
            }
            other => Ok(other),
        }
    }

    fn replay(&mut self, cases: &[Case]) -> Result<Option<Input>> {
        let made = self.generator.replay(cases);
        self.input(made, cases[0].iter().map(|field| field.numbers.len()).sum())
    }

    /// An input that differs from `input` in one thing, if the format takes it.
    pub(super) fn neighbour(&mut self, input: &Sample) -> Result<Option<Input>> {
        let mut case = input.cases[0].clone();
        let above = |it: &Field| it.numbers.iter().map(|x| x.abs_diff(it.origin())).max();
        let span = case.iter().filter(|it| it.holds_values()).filter_map(above).max().unwrap_or(0);
        neighbours::change(&mut case, span.saturating_add(2), &mut self.choices);
        self.replay(&[case])
    }

    /// A small input of which `test` holds, as it does of `input`.
    pub(super) fn shrunk(
        &mut self,
        mut input: Input,
        test: &dyn Fn(&Point) -> bool,
    ) -> Result<Input> {
        let mut failures = 0;
        for _ in 0..600 {
            let mut case = input.sample.cases[0].clone();
            neighbours::lessen(&mut case, &mut self.choices);
            match self.replay(&[case])? {
                Some(less) if less.sample.weight() < input.sample.weight() && test(&less.point) => {
                    (input, failures) = (less, 0);
                }
                _ if failures == 40 => break,
                _ => failures += 1,
            }
        }
        Ok(input)
    }

    /// All of the smallest inputs, from the least up: for each of several sizes, those within the
    /// widest range of values that has at most `most` of them.
    pub(super) fn smallest(&mut self, most: usize) -> Result<Vec<Input>> {
        let mut samples = Vec::new();
        let spans = [1, 2, 3, 4, 6, 9, 14, 24, 60, 150, 400, most as u64];
        let longest = self.generator.most.size.min(12);
        for size in longest.min(1)..=longest {
            let mut widest = None;
            for span in spans.into_iter().filter(|span| size == 0 || *span < 30) {
                let (all, is_whole) =
                    self.generator.survey(Extent { size, span }, [most, 0], &mut self.choices);
                self.pay_for_reads(size as usize);
                if !is_whole {
                    break;
                }
                widest = Some(all);
                if span >= self.generator.most.span {
                    break;
                }
            }
            let Some(widest) = widest else { break };
            samples.extend(widest);
        }
        let mut inputs = Vec::new();
        for sample in ascending(samples) {
            inputs.extend(self.input(Ok(sample), 0)?);
        }
        Ok(inputs)
    }

    /// Some of the other positions that `answer` asks about, if it can be run within `steps`.
    pub(super) fn others(&mut self, input: &Input, steps: Work) -> Result<Vec<Point>> {
        let Some(question) = self.schema.question(&input.point).filter(|_| self.asks_others) else {
            return Ok(Vec::new());
        };
        let mut asked = within_reach(self.inquiry.queries(&question, steps))?.unwrap_or_default();
        self.work += CALL_WORK * (1 + asked.len() as u64);
        self.choices.shuffle(&mut asked);
        let point = |(_, arguments)| self.schema.point(&Question { arguments, ..question.clone() });
        Ok(asked.into_iter().take(2).filter_map(point).collect())
    }

    /// The value at `point`; `None` if that takes more than `steps`, or there is no such value.
    /// An outcome is 0, 1 or [`DRAW`].
    pub(super) fn solve(
        &mut self,
        point: &[Datum],
        quantity: Quantity,
        steps: Work,
    ) -> Result<Option<i64>> {
        let Some(question) = self.schema.question(point) else { return Ok(None) };
        self.work += CALL_WORK
            + NUMBER_WORK * point.iter().map(|it| it.numbers().count() as u64).sum::<u64>();
        let query = match quantity {
            Quantity::Wins | Quantity::Outcome => Query::Outcome,
            Quantity::Grundy => Query::Grundy,
            Quantity::Margin => Query::Margin,
        };
        let before = self.inquiry.spent().0;
        let Some(value) = within_reach(self.inquiry.value(&question, query, steps))? else {
            // The steps of a call that is cut short are not counted.
            self.work += steps.saturating_sub(self.inquiry.spent().0 - before) / 2;
            return Ok(None);
        };
        Ok(value.and_then(|value| match query {
            Query::Outcome => Some([0, DRAW, 1][(value + 1) as usize]),
            _ => value.try_into().ok(),
        }))
    }
}
