//! Valid inputs of a file's format: random ones, neighbours, the smallest, and smaller ones.

use std::{cell::Cell, sync::Arc};

use super::Workbench;
use crate::pattern::inputs::{
    constants::Constants,
    failures::{if_possible, within_reach},
};
use crate::{
    ErrorKind, Result,
    engine::Limits,
    format::{
        Case, Extent, Field, Fields, Form, Format, Generator, Kind, Order, Plan, Sample, Tree,
        Values, ascending, neighbours,
    },
    language::values::meter,
    pattern::{grammar::Datum, observer::Work, search::Point},
    play::Game,
    script::RulesFile,
};

/// What a call of `read` or of `start` costs besides its steps, and what each number adds.
pub(super) const CALL_WORK: Work = 100;
pub(super) const NUMBER_WORK: Work = 10;
/// The steps that `read` gets beyond those of a small input: in all, and for each item.
const READ_STEPS: (Work, Work) = (100_000, 60);

/// A valid input, and the arguments of its case, or of a position that `answer` asks about.
#[derive(Clone)]
pub(in super::super) struct Input {
    pub(in super::super) sample: Arc<Sample>,
    pub(in super::super) point: Point,
}

/// Says whether an input is of the kind that is wanted.
pub(in super::super) type Test<'a> = dyn FnMut(&mut Workbench, &Input) -> Result<bool> + 'a;

thread_local! {
    /// The calls of a [`Counted`] format that are not yet paid for, and their steps.
    static READS: Cell<(u64, Work)> = const { Cell::new((0, 0)) };
    /// The steps that are left for all the calls that make the next input.
    static SPARE: Cell<Work> = const { Cell::new(0) };
}

/// A format that counts how often it is read, which it is many times for an input that it rejects.
struct Counted(Game);

impl Format for Counted {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn read(&self, fields: &mut dyn Fields, limits: Limits) -> Result<()> {
        if SPARE.get() == 0 {
            return Err(limits.out_of_steps());
        }
        let (read, steps) = meter::counting(|| self.0.0.read(fields, limits));
        // A large input takes far longer to deal than to read, and a repair deals it again and again.
        let is_wasted =
            steps > READ_STEPS.0 && read.as_ref().is_err_and(|it| it.kind() == ErrorKind::Invalid);
        SPARE.set(SPARE.get().saturating_sub(if is_wasted { 8 * steps } else { steps }));
        READS.set((READS.get().0 + 1, READS.get().1 + steps));
        read
    }
}

/// A generator of a file's inputs, which gives up on one that `read` takes long over.
#[derive(Clone)]
pub(in super::super) struct Supply {
    generator: Generator,
    limits: Limits,
    /// Enough steps for `read` on any small input.
    small_steps: Work,
    /// Two, and the small constants of the rules.
    factors: Vec<i64>,
    /// Another copy of the file. What its machine code learns as it runs is apart from the first's.
    pub(in super::super) twin_rules: RulesFile,
    /// The judge's limits.
    pub(in super::super) most: Extent,
}

impl Supply {
    pub(in super::super) fn new(rules: &RulesFile, limits: Limits) -> Result<Self> {
        READS.take();
        SPARE.set(Work::MAX);
        let generator = Generator::for_small_inputs(Arc::new(Counted(rules.game())), limits)?;
        let (reads, steps) = READS.take();
        let (small_steps, most) = (4 * steps / reads.max(1), generator.most);
        let constants = Constants::of(rules)?.numbers.into_iter().map(|it| it.value as i64);
        let factors = constants.filter(|it| *it <= 16).chain([2]).collect();
        let twin_rules = rules.with_appended("")?;
        let mut supply = Self { generator, limits, small_steps, most, factors, twin_rules };
        match within_reach(supply.for_items(60_000).clone().for_all_inputs())? {
            Some(generator) => (supply.most, supply.generator) = (generator.most, generator),
            // A bound that depends on an earlier number is most often a count.
            None => supply.most.span = most.span.max(most.size),
        }
        READS.take();
        Ok(supply)
    }

    /// The generator, with the steps for an input of so many items.
    pub(in super::super) fn for_items(&mut self, count: u64) -> &Generator {
        let steps = self.small_steps + READ_STEPS.0 + READ_STEPS.1 * count.min(1 << 30);
        SPARE.set(4 * steps);
        self.generator.limits = self.limits.with_steps(steps.min(self.limits.steps()));
        &self.generator
    }

    pub(in super::super) fn generator(&self) -> &Generator {
        &self.generator
    }
}

impl Workbench {
    /// Counts the reads of the format since the last time, of about so many numbers each.
    fn pay_for_reads(&mut self, numbers: usize) {
        let (reads, steps) = READS.take();
        self.work += steps + (1 + reads) * (CALL_WORK + NUMBER_WORK * numbers as u64);
    }

    fn paid(&mut self, made: Result<Sample>, numbers: usize) -> Result<Option<Arc<Sample>>> {
        let sample = if_possible(made)?;
        self.pay_for_reads(sample.as_ref().map_or(numbers, Sample::count));
        Ok(sample.map(Arc::new))
    }

    /// An input by `plan`, if one can be made.
    pub(in super::super) fn make(&mut self, plan: Plan) -> Result<Option<Input>> {
        let made = self.supply.for_items(plan.extent.size).make(plan, &mut self.choices);
        let sample = self.paid(made, plan.extent.size as usize)?;
        sample.map_or(Ok(None), |sample| self.input(sample))
    }

    /// A random input within `extent`, and more often than not one that fills it.
    pub(in super::super) fn deal(&mut self, extent: Extent) -> Result<Option<Input>> {
        use {Order::*, Tree::*, Values::*};
        let choices = &mut self.choices;
        let odd_values =
            choices.pick(&[Ties, Ties, Ties, Ties, Twins, Twins, Extreme, Equal, Landmarks, Top]);
        let odd_order = choices.pick(&[Rising, Falling, Valley, Peak]);
        let plan = Plan {
            is_full: choices.index(3) > 0,
            values: if choices.index(3) > 0 { Uniform } else { odd_values },
            order: if choices.index(6) > 0 { Any } else { odd_order },
            tree: choices.pick(&[Random, Random, Random, Deep, Deep, Path]),
            is_shuffled: true,
            ..Plan::uniform(extent)
        };
        match self.make(plan)? {
            // Random words are seldom equal.
            Some(input)
                if let mut case = input.sample.cases[0].clone()
                    && let words = (0..case.len()).filter(|at| case[*at].form == Form::Letters)
                    && let words @ [_, _, _, ..] = &words.collect::<Vec<_>>()[..]
                    && self.choices.index(2) == 0 =>
            {
                let (sources, copies) = words.split_at(1 + self.choices.index(words.len() - 1));
                let count = 1 + self.choices.index(copies.len());
                for (from, to) in sources.iter().zip(copies.iter().rev().take(count)) {
                    case[*to].numbers = case[*from].numbers.clone();
                }
                self.replay(&[case])
            }
            // Few random numbers are multiples of what the rules divide by.
            Some(input) if extent.span > 3 && self.choices.index(10) == 0 => {
                let (mut case, factor) =
                    (input.sample.cases[0].clone(), self.choices.pick(&self.supply.factors));
                let lists =
                    case.iter_mut().filter(|it| it.holds_values() && it.form == Form::Plain);
                for number in lists.flat_map(|field| &mut field.numbers) {
                    let power = factor.pow(self.choices.pick(&[0, 1, 1, 1, 2]));
                    let rest = if extent.span > 100 { *number / power } else { *number };
                    *number = rest.saturating_mul(power);
                }
                self.replay(&[case])
            }
            // One number is often to be much smaller than the others, as a step is than a heap.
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

    /// The valid input that is nearest to `cases`, if there is one.
    pub(in super::super) fn replay(&mut self, cases: &[Case]) -> Result<Option<Input>> {
        let count = cases.iter().flatten().map(|field| field.numbers.len()).sum();
        let made = self.supply.for_items(count as u64).replay(cases);
        self.paid(made, count)?.map_or(Ok(None), |sample| self.input(sample))
    }

    /// The input whose case is `point`, if changing the fields of `model` gives one.
    pub(in super::super) fn realise(
        &mut self,
        model: &Sample,
        point: &[Datum],
    ) -> Result<Option<Input>> {
        let Some(case) = self.schema.fields(&model.cases[0], point) else { return Ok(None) };
        let given = self.schema.given();
        Ok(self.replay(&[case])?.filter(|input| input.point[..given] == point[..given]))
    }

    /// An input that differs from `input` in one thing, if the format takes it.
    pub(in super::super) fn neighbour(&mut self, input: &Sample) -> Result<Option<Input>> {
        let mut case = input.cases[0].clone();
        let above = |it: &Field| it.numbers.iter().map(|x| x.abs_diff(it.origin())).max();
        let span = case.iter().filter(|it| it.holds_values()).filter_map(above).max().unwrap_or(0);
        neighbours::change(&mut case, span.saturating_add(2), &mut self.choices);
        self.replay(&[case])
    }

    /// Two inputs that differ from `input` in one value, and from each other by 1, of which `test`
    /// holds of just one. A single value is the likeliest to be changed: it is often a threshold.
    pub(in super::super) fn edge(
        &mut self,
        input: &Input,
        test: &dyn Fn(&Input) -> bool,
    ) -> Result<Vec<Input>> {
        let case = &input.sample.cases[0];
        let singles: Vec<_> = (0..case.len()).filter(|at| case[*at].kind == Kind::Value).collect();
        let place = match singles.len() {
            count @ 1.. if self.choices.index(4) > 0 => {
                Some((singles[self.choices.index(count)], 0))
            }
            _ => neighbours::any_value(case, &mut self.choices),
        };
        let Some((at, index)) = place else { return Ok(Vec::new()) };
        let (own, holds) = (case[at].numbers[index], test(input));
        let with = |bench: &mut Self, number: i64| {
            let mut case = case.clone();
            case[at].numbers[index] = number;
            bench.replay(&[case])
        };
        for end in [case[at].origin(), case[at].allowed(own.saturating_mul(2).saturating_add(40))] {
            let Some(other) = with(self, end)?.filter(|it| test(it) != holds) else { continue };
            let mut ends = [(own, input.clone()), (end, other)];
            while ends[0].0.abs_diff(ends[1].0) > 1 {
                let middle = ends[0].0.midpoint(ends[1].0);
                let Some(between) = with(self, middle)? else { break };
                let side = usize::from(test(&between) != holds);
                ends[side] = (middle, between);
            }
            return Ok(ends.map(|it| it.1).into());
        }
        Ok(Vec::new())
    }

    /// A small input of which `test` holds, as it does of `input`. It stops at the work `until`.
    pub(in super::super) fn shrunk(
        &mut self,
        mut input: Input,
        until: Work,
        test: &mut Test,
    ) -> Result<Input> {
        let mut failures = 0;
        for _ in 0..600 {
            if failures == 40 || self.spent() > until {
                break;
            }
            let mut case = input.sample.cases[0].clone();
            let is_large = |it: &&mut Field| it.numbers.len() == 1 && it.numbers[0] > 24;
            let mut large: Vec<_> = case.iter_mut().filter(is_large).collect();
            if !large.is_empty() && self.choices.index(3) == 0 {
                let at = self.choices.index(large.len());
                large[at].numbers[0] -= large[at].numbers[0] / self.choices.pick(&[2, 2, 5, 20]);
            } else {
                neighbours::lessen(&mut case, &mut self.choices);
            }
            match self.replay(&[case])? {
                Some(less)
                    if less.sample.weight() < input.sample.weight() && test(self, &less)? =>
                {
                    (input, failures) = (less, 0);
                }
                _ => failures += 1,
            }
        }
        Ok(input)
    }

    /// All of the smallest inputs, from the least up: for each of several sizes, those within the
    /// widest range of values that has at most `most` of them. It also gives the extents within
    /// which no valid input is missing.
    pub(in super::super) fn smallest(&mut self, most: usize) -> Result<(Vec<Input>, Vec<Extent>)> {
        let (mut samples, mut extents) = (Vec::new(), Vec::new());
        let spans = [1, 2, 3, 4, 6, 9, 14, 24, 60, 150, 400, most as u64];
        let (limit, until) = (self.supply.most, self.spent() + 10_000 * most as Work);
        let longest = limit.size.min(12);
        for size in longest.min(1)..=longest {
            let mut widest = None;
            for span in spans.into_iter().filter(|span| size == 0 || *span < 30) {
                let extent = Extent { size, span };
                let generator = self.supply.for_items(size + most as u64);
                let (all, is_whole) = generator.survey(extent, [most, 0], &mut self.choices);
                self.pay_for_reads(size as usize);
                if !is_whole || SPARE.get() == 0 {
                    break;
                }
                widest = Some((all, extent.within(limit)));
                if span >= limit.span || self.spent() > until {
                    break;
                }
            }
            let Some((all, extent)) = widest else { break };
            // The generator numbers a tree's vertices in one way only, and picks a word's letters.
            let is_listed = |field: &Field| match field.form {
                Form::Letters => field.greatest as u64 <= extent.span,
                _ => !field.holds_edges(),
            };
            let is_whole = !all.is_empty() && all.iter().flat_map(Sample::fields).all(is_listed);
            extents.extend(is_whole.then_some(extent));
            samples.extend(all);
            if self.spent() > until {
                break;
            }
        }
        let (samples, mut inputs) = (ascending(samples), Vec::new());
        let count = samples.len();
        for sample in samples {
            self.pay_for_reads(sample.count());
            inputs.extend(self.input(sample.into())?);
        }
        extents.retain(|_| inputs.len() == count);
        Ok((inputs, extents))
    }
}
