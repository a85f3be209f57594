//! The most work that a program does within the judge's limits, counted and not timed.
//!
//! The hardest kinds of input are found where they are cheap to run, and are then made ever larger.
//! If boyi cannot afford to run the largest, their work is extrapolated: as a power of the judge's
//! limits where those are large, and as an exponential where they are small.

mod cases;

use super::{
    costs::{Costs, Work},
    estimate::Estimate,
    flaw::{Flaw, run},
    hardest::{Recipe, changeable},
};
use crate::{
    engine::Limits,
    format::{Extent, Generator, Sample},
    language::values::meter,
    program::{Draft, Trial},
    script::Language,
};

/// The interpreter's steps: for all the runs of a program, and for one.
const ALL_STEPS: u64 = 50_000_000;
const RUN_STEPS: u64 = 30_000_000;
/// The steps of `read` for all the inputs that are made.
const MAKING_STEPS: u64 = 25_000_000;
/// Inputs are ranked where the usual one takes about so many steps, within ten times as many each.
const RANKING_STEPS: u64 = 10_000;
/// Growth is believed once it has been seen up to so many steps.
const TELLING_STEPS: f64 = 1e6;
/// A limit up to this is taken to be that of an exponential search.
const SMALL_LIMIT: u64 = 64;

/// The hardest input that was found at one level of size.
#[derive(Clone)]
struct Rung {
    level: u32,
    work: Work,
    recipe: Recipe,
}

/// Measures one program.
pub(super) struct Gauge<'a> {
    generator: &'a Generator,
    draft: &'a Draft,
    trial: &'a Trial,
    costs: &'a Costs,
    limits: Limits,
    /// The level of the judge's limits. Level 0 is the smallest input.
    top: u32,
    /// Whether a limit below 8 is scaled too. At first it is taken to be a part of the format.
    scales_all: bool,
    spent: u64,
    spent_on_making: u64,
    /// Whether the checks in `read` have grown too slow for any larger input to be made.
    is_reading_dear: bool,
    /// Whether any input of the climb was too hard to run.
    has_met_hard_input: bool,
}

/// How a run ended.
enum Measure {
    Done(Work),
    TooLong,
    /// The recipe gives no input of that size.
    NoInput,
}

impl<'a> Gauge<'a> {
    pub(super) fn new(
        generator: &'a Generator,
        draft: &'a Draft,
        trial: &'a Trial,
        costs: &'a Costs,
        limits: Limits,
    ) -> Self {
        let Extent { size, span } = generator.most;
        let top = [size, span].into_iter().find(|it| (8..=SMALL_LIMIT).contains(it));
        let top = top.unwrap_or(if size.max(span) < 8 { size.max(span).max(1) } else { 96 });
        Self {
            generator,
            draft,
            trial,
            costs,
            limits,
            top: top as u32,
            scales_all: false,
            spent: 0,
            spent_on_making: 0,
            is_reading_dear: false,
            has_met_hard_input: false,
        }
    }

    fn extent(&self, level: u32) -> Extent {
        let part = f64::from(level) / f64::from(self.top);
        let scaled = |most: u64| match most {
            _ if level >= self.top || most < 8 && self.top >= 8 && !self.scales_all => most,
            ..=SMALL_LIMIT => (most as f64 * part).ceil() as u64,
            _ => (most as f64).powf(part).round() as u64,
        };
        Extent { size: scaled(self.generator.most.size), span: scaled(self.generator.most.span) }
    }

    fn load(&self, work: &Work) -> f64 {
        self.costs.load(work, Language::Cpp)
    }

    fn made(&mut self, recipe: &Recipe, extent: Extent) -> Result<Option<Sample>, Flaw> {
        // A `read` that loops until it gets some value never ends on certain recipes.
        let (mut generator, items) =
            (self.generator.clone(), extent.size.saturating_pow(2).min(1 << 30));
        generator.limits =
            self.limits.with_steps(generator.limits.steps().min(50_000 + 100 * items));
        let (made, steps) = meter::counting(|| recipe.make(&generator, extent));
        let numbers = made.as_ref().map_or(0, |it| it.count() as u64);
        self.spent += steps + 10 * numbers;
        self.spent_on_making += steps;
        self.is_reading_dear |= self.spent_on_making > MAKING_STEPS
            || made.is_ok() && steps > TELLING_STEPS as u64 + 50 * numbers;
        match made {
            Err(error) if matches!(error.kind(), crate::ErrorKind::Io(_)) => Err(error.into()),
            made => Ok(made.ok()),
        }
    }

    fn measure(&mut self, input: Option<Sample>, steps: u64) -> Result<Measure, Flaw> {
        let Some(input) = input else { return Ok(Measure::NoInput) };
        let run = run(self.trial, &input.text, self.limits.with_steps(steps))?;
        self.spent += run.as_ref().map_or(steps, |it| it.steps);
        Ok(run.map_or(Measure::TooLong, |it| Measure::Done(Work::of(&it))))
    }

    fn tried(&mut self, recipe: &Recipe, extent: Extent, steps: u64) -> Result<Measure, Flaw> {
        let input = self.made(recipe, extent)?.filter(|it| !recipe.falls_short(it, extent));
        self.measure(input, steps)
    }

    pub(super) fn estimate(mut self) -> Result<Estimate, Flaw> {
        let (mut level, usual) = (0, &Recipe::all()[..2]);
        while level < self.top {
            let (next, before) = (self.top.min(level + self.top.div_ceil(24)), self.spent);
            let (mut is_cheap, mut has_input) = (true, false);
            for recipe in usual {
                let measure = self.tried(recipe, self.extent(next), RANKING_STEPS)?;
                is_cheap &= !matches!(measure, Measure::TooLong);
                has_input |= !matches!(measure, Measure::NoInput);
            }
            // Where no usual input can be made, only the easiest would be left to rank.
            if has_input || level == 0 {
                level = next;
            }
            if !is_cheap || !has_input || self.spent - before > 30 * RANKING_STEPS {
                break;
            }
        }
        let recipes = self.hardest(level)?;
        (self.is_reading_dear, self.spent) = (false, self.spent.min(ALL_STEPS / 3));
        let (rungs, growth) = self.climb(recipes, level)?;
        let Extent { size, span } = self.generator.most;
        if rungs.len() < 2
            && self.top >= 8
            && [size, span].iter().any(|it| (2..8).contains(it))
            && !self.scales_all
        {
            return Self { scales_all: true, ..self }.estimate();
        }
        // Where no larger input could be made, little work on small ones shows nothing of the largest.
        let is_telling = |it: &Rung| it.work.steps > TELLING_STEPS || 2 * it.level >= self.top;
        let growth = growth.filter(|_| rungs.last().is_some_and(is_telling));
        let mut sizes: Vec<_> = rungs.iter().map(|it| (self.extent(it.level), it.work)).collect();
        let (mut work, most) = (None, self.generator.most);
        if let (Some(last), Some(growth)) = (rungs.last(), growth) {
            for level in last.level + 1..=self.top {
                let levels =
                    f64::from(level - last.level).min(self.room(last).ln() / growth.positions.ln());
                sizes.push((self.extent(level), last.work.grown(growth, levels)));
            }
            let one_case = sizes.iter().fold(last.work, |most, it| most.combined(it.1, f64::max));
            work = Some(if self.load(&one_case) > 1.0 {
                one_case
            } else {
                self.of_all_cases(one_case, &rungs)?
            });
        }
        self.free_bounds(&mut sizes, &rungs)?;
        let lacks_inputs = work.is_none() && !self.has_met_hard_input;
        Ok(Estimate { work, sizes, most, lacks_inputs })
    }

    /// The three recipes that take the most work at `level`.
    fn hardest(&mut self, level: u32) -> Result<Vec<Recipe>, Flaw> {
        let (extent, mut ranked) = (self.extent(level), Vec::new());
        let rank = |this: &mut Self, recipe: Recipe, ranked: &mut Vec<(f64, Recipe)>| {
            if this.spent > ALL_STEPS / 3 && !ranked.is_empty() {
                return Ok(());
            }
            let steps = match this.tried(&recipe, extent, 10 * RANKING_STEPS)? {
                Measure::Done(work) => work.steps,
                Measure::TooLong => f64::INFINITY,
                Measure::NoInput => return Ok(()),
            };
            ranked.insert(ranked.partition_point(|it| it.0 >= steps), (steps, recipe));
            Ok::<_, Flaw>(())
        };
        Recipe::all().into_iter().try_for_each(|it| rank(self, it, &mut ranked))?;
        let first = ranked.first().map(|it| it.1.clone());
        let sample = first.map(|it| self.made(&it, extent)).transpose()?.flatten();
        for name in sample.iter().flat_map(changeable).take(8) {
            for recipe in ranked[0].1.clone().changed(&name) {
                rank(self, recipe, &mut ranked)?;
            }
        }
        ranked.dedup_by(|one, other| one.0 == other.0 && one.0.is_finite());
        Ok(ranked.into_iter().take(3).map(|it| it.1).collect())
    }

    /// The hardest of `recipes` at ever higher levels, and by what factors its work grows from one
    /// level to the next, if that can be told. They are known to give inputs at the level `ranked`.
    fn climb(
        &mut self,
        mut recipes: Vec<Recipe>,
        ranked: u32,
    ) -> Result<(Vec<Rung>, Option<Work>), Flaw> {
        let (mut rungs, mut level) = (Vec::<Rung>::new(), self.top.div_ceil(12));
        // The lowest level at which a run was too long, and the steps that it was allowed.
        let (mut ceiling, mut levels_off) = (None::<(u32, u64)>, None);
        let mut earlier_load = f64::INFINITY;
        loop {
            let last = rungs.last().map_or(0.0, |it| it.work.steps) as u64;
            let allowed =
                if self.top == 1 { RUN_STEPS } else { RUN_STEPS.min(40 * last.max(100_000)) };
            let allowed = allowed.min(ALL_STEPS.saturating_sub(self.spent).max(last));
            let (mut found, mut lacks_input) = (Vec::new(), false);
            for recipe in &recipes {
                // A recipe that is tried last gets what is left, and its failure then shows nothing.
                if !found.is_empty()
                    && (self.spent + allowed > ALL_STEPS || self.spent_on_making > MAKING_STEPS)
                {
                    break;
                }
                match self.tried(recipe, self.extent(level), allowed)? {
                    Measure::Done(work) => found.push(Rung { level, work, recipe: recipe.clone() }),
                    Measure::NoInput => lacks_input = true,
                    Measure::TooLong => {
                        (ceiling, found) = (Some((level, allowed)), Vec::new());
                        self.has_met_hard_input = true;
                        break;
                    }
                }
            }
            if found.is_empty() && ceiling.is_none() && level < ranked {
                level = ranked;
                continue;
            }
            // An easy input does not stand in for a hard one that could not be made.
            found.retain(|it| !lacks_input || it.work.steps >= last as f64);
            found.sort_by(|one, other| other.work.steps.total_cmp(&one.work.steps));
            match found.first() {
                Some(hardest) if hardest.work.steps > TELLING_STEPS => {
                    recipes = found
                        .iter()
                        .filter(|it| it.work.steps > hardest.work.steps / 2.0)
                        .map(|it| it.recipe.clone())
                        .collect();
                }
                None if ceiling.is_none_or(|it| it.0 != level) => ceiling = Some((level, 0)),
                _ => {}
            }
            rungs.extend(found.into_iter().next());
            let growth = self.growth(&rungs, ceiling);
            let Some(last) = rungs.last() else {
                if level == 0 || self.top == 1 {
                    return Ok((rungs, None));
                }
                level /= 2;
                continue;
            };
            let (left, factor) = (self.top - last.level, growth.map_or(1.0, |it| it.steps));
            let at_top = last.work.grown(growth.unwrap_or(last.work), left.into());
            if last.work.steps > TELLING_STEPS && left > 0 && levels_off.is_none() {
                levels_off = Some(self.levels_off(last)?);
            }
            // An estimate that a larger input has borne out needs less of a margin.
            let is_steady = last.level == level
                && growth.is_some()
                && (self.load(&at_top) / earlier_load - 1.0).abs() < 0.15;
            let doubtful = if is_steady { 0.6..30.0 } else { 0.2..1000.0 };
            let is_light = self.load(&at_top).max(earlier_load) < 0.05
                && last.level == level
                && 2 * level >= self.top;
            earlier_load = self.load(&at_top);
            let is_plain = last.work.steps > TELLING_STEPS / if is_light { 4.0 } else { 1.0 }
                && levels_off != Some(true)
                && (self.load(&at_top) > doubtful.end
                    || self.load(&at_top) < doubtful.start && at_top.steps > 3e6);
            let longest =
                if last.work.steps > TELLING_STEPS { left.max(1) } else { self.top.div_ceil(6) };
            let stride = if factor > 1.0 { (4f64.ln() / factor.ln()) as u32 } else { u32::MAX }
                .clamp(1, longest);
            level = self.top.min(last.level + stride);
            let next = last.work.steps * factor.powi((level - last.level) as i32);
            let is_dear = self.is_reading_dear && rungs.len() > 2
                || self.spent > ALL_STEPS
                || levels_off != Some(true)
                    && (next > RUN_STEPS as f64 || self.spent as f64 + next > ALL_STEPS as f64);
            match ceiling {
                _ if left == 0 || is_plain || is_dear || self.load(&last.work) > 1.0 => {
                    return Ok((rungs, growth.or((left == 0).then(Work::default))));
                }
                Some((above, _)) if above > last.level + 1 => {
                    level = level.min(above.midpoint(last.level))
                }
                // The run that was too long gets more steps, if it had few.
                Some((_, steps @ 1..))
                    if steps < (40.0 * last.work.steps).min(RUN_STEPS as f64 / 2.0) as u64 =>
                {
                    (level, ceiling) = (last.level + 1, None);
                }
                Some((_, 1..)) => return Ok((rungs, growth.filter(|_| left > 1 && factor > 1.0))),
                Some(_) => return Ok((rungs, growth)),
                None => {}
            }
        }
    }

    /// Whether work stops growing soon after `last`, as where counts have a bound on their sum or
    /// their product: an input of a far higher level is then not much longer, nor much harder.
    fn levels_off(&mut self, last: &Rung) -> Result<bool, Flaw> {
        let (own, far) = (self.extent(last.level), self.extent(self.top.min(2 * last.level + 1)));
        let (input, factor) = match self.made(&last.recipe, far)? {
            Some(input) if input.count() < 1000 => (input, 1.0),
            Some(input) if far.size > 16 * own.size => {
                let items = self.made(&last.recipe, own)?.map_or(0, |it| it.count());
                if input.count() > 4 * items {
                    return Ok(false);
                }
                (input, 8.0)
            }
            _ => return Ok(false),
        };
        let steps = (factor * last.work.steps) as u64;
        Ok(matches!(self.measure(Some(input), steps)?, Measure::Done(_)))
    }

    /// By what factor the positions can still grow after `last`. An exponential may pass that, but
    /// work stops growing there, unless a limit that is not small adds to the work of each position.
    fn room(&self, last: &Rung) -> f64 {
        let Extent { size, span } = self.generator.most;
        let is_bounded = u64::from(self.top) <= SMALL_LIMIT
            && (size.max(span) <= SMALL_LIMIT || !self.draft.has_varying_rules());
        match self.costs.facts.as_ref().and_then(|it| it.most_positions) {
            Some(most) if is_bounded && (1000.0..most as f64).contains(&last.work.positions) => {
                most as f64 / last.work.positions
            }
            _ => f64::INFINITY,
        }
    }

    /// By what factors work grows in a level, over the last tenfold rise or up to the `ceiling`.
    fn growth(&self, rungs: &[Rung], ceiling: Option<(u32, u64)>) -> Option<Work> {
        let (last, earlier) = rungs.split_last()?;
        let first = earlier.iter().rfind(|it| it.work.steps * 8.0 < last.work.steps).or(earlier
            .iter()
            .rev()
            .take(2)
            .next_back())?;
        let levels = f64::from(last.level - first.level);
        let least = ceiling.map_or(1.0, |(level, steps)| {
            (steps as f64 / last.work.steps).powf(1.0 / f64::from(level - last.level))
        });
        let seen = last.work.combined(first.work, |last, first| {
            (last / first.max(1.0)).powf(1.0 / levels).max(1.0)
        });
        Some(seen.combined(seen, |own, _| own * (least / seen.steps).max(1.0)))
    }

    /// Lifts from `sizes` the bound on counts, or that on values, if it makes little difference.
    fn free_bounds(&mut self, sizes: &mut [(Extent, Work)], rungs: &[Rung]) -> Result<(), Flaw> {
        let most = self.generator.most;
        let is_quick = sizes
            .last()
            .is_some_and(|it| it.0 == most && self.costs.load(&it.1, Language::Python) <= 1.0);
        let Some(rung) =
            rungs.iter().rfind(|it| it.work.steps < TELLING_STEPS).filter(|_| !is_quick)
        else {
            return Ok(());
        };
        let own = self.extent(rung.level);
        if own.size == most.size || own.span == most.span {
            return Ok(());
        }
        for freed in [
            Extent { span: most.span, ..own },
            Extent { size: most.size.min(1000.max(own.size)), ..own },
        ] {
            if freed != own
                && matches!(
                    self.tried(&rung.recipe, freed, 3 * rung.work.steps as u64)?,
                    Measure::Done(_)
                )
            {
                let is_span = freed.span != own.span;
                sizes.iter_mut().for_each(|(it, _)| {
                    if is_span { it.span = most.span } else { it.size = it.size.max(freed.size) }
                });
                break;
            }
        }
        Ok(())
    }
}
