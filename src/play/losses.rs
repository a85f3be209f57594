//! Finding inputs that the first player loses, which random ones hardly ever are.

use super::{Examiner, Standing};
use crate::{
    Result,
    format::{Case, Choices, Field, Generator, Kind, Plan, Sample, Values, neighbours},
};

/// An input of more numbers than this is too slow to draw many times.
const FEW_NUMBERS: usize = 64;

pub(crate) struct LossFinder<'a> {
    generator: &'a Generator,
    examiner: Box<dyn Examiner>,
    /// The steps of work that are left for changing values one at a time.
    steps: u64,
}

impl<'a> LossFinder<'a> {
    /// `steps` are those that `examiner` has in all.
    pub(crate) fn new(generator: &'a Generator, examiner: Box<dyn Examiner>, steps: u64) -> Self {
        Self { generator, examiner, steps: steps / 2 }
    }

    /// Whether the first player loses; `None` in a game where that cannot be.
    pub(crate) fn examine(&mut self, sample: &Sample) -> Result<Option<bool>> {
        Ok(self.examiner.standing(&sample.text)?.is_lost)
    }

    /// `None` also where the search gives up.
    pub(crate) fn is_lost(&mut self, sample: &Sample) -> Option<bool> {
        self.examine(sample).ok()?
    }

    /// A losing input that is as like what `plan` makes as can be found.
    pub(crate) fn losing(&mut self, plan: Plan, choices: &mut Choices) -> Option<Sample> {
        let plan =
            plan.with(if plan.values == Values::Large { Values::Uniform } else { plan.values });
        let first = self.generator.make(plan, choices).ok()?;
        let is_small = first.count() <= FEW_NUMBERS;
        let standing = self.examiner.standing(&first.text).ok()?;
        if standing.is_lost? {
            return Some(first);
        }
        // In a mirrored input a program's errors cancel, so one that is unlike any pattern is best.
        let unrelated = match is_small {
            true if choices.index(4) == 0 => None,
            true => self.changed(&first, standing, plan.extent.span, choices),
            false => (self.around_core(&first, plan.extent.span, choices))
                .or_else(|| self.changed(&first, standing, plan.extent.span, choices)),
        };
        if unrelated.is_some() {
            return unrelated;
        }
        let low = plan.with(Values::Uniform).with_span(choices.between(3, 9));
        let (landmarks, twins) = (plan.with(Values::Landmarks), plan.with(Values::Twins));
        let attempts = match is_small {
            true => [(plan, 12), (landmarks, 4), (low, 40), (twins, 8), (landmarks, 40)],
            false => [(plan, 3), (twins, 6), (plan.with(Values::Equal), 2), (low, 8), (plan, 4)],
        };
        for (attempt, draws) in attempts.into_iter().chain([(plan.with(Values::Equal), 4)]) {
            for _ in 0..draws {
                let sample = self.generator.make(attempt, choices).ok()?;
                if !self.is_lost(&sample)? {
                    continue;
                }
                if !is_small || attempt.extent == plan.extent {
                    return Some(sample);
                }
                let grown = self.grown(sample, plan.extent.span, choices);
                if grown.extent().span > plan.extent.span / 8 {
                    return Some(grown);
                }
                break;
            }
        }
        None
    }

    /// The input nearest to `cases`, and how it stands. The work is taken from `self.steps`.
    fn tried(&mut self, cases: &[Case]) -> Option<(Sample, Standing)> {
        let (before, sample) = (self.examiner.spent(), self.generator.replay(cases).ok());
        let standing = sample.as_ref().map(|sample| self.examiner.standing(&sample.text));
        let numbers = cases.iter().flatten().map(|field| field.numbers.len() as u64).sum::<u64>();
        self.steps = match standing {
            Some(Err(_)) => 0,
            _ => self.steps.saturating_sub(self.examiner.spent() - before + 300 + 10 * numbers),
        };
        sample.zip(standing?.ok())
    }

    /// A loss that differs from the input `won` in one value. Where the game tells how far an input
    /// is from a loss, each change that comes nearer is kept, and the next is sized to what is left.
    fn changed(
        &mut self,
        won: &Sample,
        standing: Standing,
        span: u64,
        choices: &mut Choices,
    ) -> Option<Sample> {
        let (mut nearest, mut distance) = (won.cases.clone(), standing.distance);
        let patience = if won.count() > 2000 {
            6
        } else if distance.is_some() {
            150
        } else {
            24
        };
        let (mut stalls, mut tries, reserve) = (0, 0, self.steps / 2);
        // A value whose change has helped is likelier than the others to help again.
        let mut helpful = None;
        while stalls < patience && self.steps > reserve {
            let mut cases = nearest.clone();
            let case = cases.first_mut()?;
            let again = helpful.filter(|_| stalls < 16 && choices.index(2) == 0);
            let place @ (at, index) = again.or_else(|| neighbours::any_value(case, choices))?;
            let (own, (least, greatest)) = (case[at].numbers[index], case[at].window(span, 2));
            let far = distance.map_or(0, |distance| distance.min(1 << 58) as i64);
            case[at].numbers[index] = match tries % 16 {
                0 | 2 if far > 0 && (least..=greatest).contains(&(own ^ far)) => own ^ far,
                // A step that keeps a remainder stays on the same branch of many a rule.
                3.. if far > 0 => {
                    let factor = choices.pick(&[1, 2, 3, 4, 6]) * choices.pick(&[1, -1]);
                    let step = choices.within((far / 4 + 1, far)) * factor;
                    let near = own.saturating_add(step);
                    let is_allowed = (least..=greatest).contains(&near);
                    if is_allowed { near } else { own.saturating_sub(step).clamp(least, greatest) }
                }
                _ => neighbours::other_value(case, place, span, choices),
            };
            tries += 1;
            stalls += 1;
            match self.tried(&cases) {
                Some((sample, standing)) if standing.is_lost == Some(true) => return Some(sample),
                Some((sample, standing))
                    if standing.distance.is_some() && standing.distance < distance =>
                {
                    let is_kept = sample.cases[0]
                        .get(at)
                        .is_some_and(|field| field.holds_values() && index < field.numbers.len());
                    helpful = is_kept.then_some(place);
                    (nearest, distance) = (sample.cases, standing.distance);
                    stalls *= usize::from(won.count() > 2000);
                }
                _ => {}
            }
        }
        None
    }

    /// A loss as large as `won`: a few of its items are made to lose, and the rest to mirror each
    /// other. Where a game is the sum of its items, only those few decide it.
    fn around_core(&mut self, won: &Sample, span: u64, choices: &mut Choices) -> Option<Sample> {
        let [case] = &won.cases[..] else { return None };
        let name = &case.iter().rfind(|field| field.holds_values())?.name;
        let items = |case: &Case| -> Vec<i64> {
            case.iter().filter(|it| it.name == *name).flat_map(|it| it.numbers.clone()).collect()
        };
        let (mut all, mut small) = (items(case), case.clone());
        let is_their_count = |field: &&mut Field| {
            matches!(field.kind, Kind::Count { .. }) && field.numbers == [all.len() as i64]
        };
        small.iter_mut().find(is_their_count)?.numbers[0] = 6 - all.len() as i64 % 2;
        let (small, standing) = self.tried(&[small])?;
        let core = match standing.is_lost? {
            true => small,
            false => self.changed(&small, standing, span, choices)?,
        };
        let mut cases = core.cases;
        let core = items(&cases[0]);
        all.truncate(all.len().checked_sub(core.len())? / 2);
        all = [&core[..], &all, &all].concat();
        choices.shuffle(&mut all);
        // The other single values are the core's, since they may have changed too.
        let singles = std::mem::replace(&mut cases[0], case.clone());
        for (field, own) in cases[0].iter_mut().zip(singles).take_while(|it| it.0.name != *name) {
            if field.kind == Kind::Value {
                field.numbers = own.numbers;
            }
        }
        let places =
            cases[0].iter_mut().filter(|it| it.name == *name).flat_map(|it| &mut it.numbers);
        places.zip(all).for_each(|(place, item)| *place = item);
        let sample = self.generator.replay(&cases).ok()?;
        self.is_lost(&sample)?.then_some(sample)
    }

    /// Doubles the values of a losing input for as long as a losing one lies next to the double.
    /// That follows the losses of games like Nim and Wythoff's out to any size.
    fn grown(&mut self, mut lost: Sample, span: u64, choices: &mut Choices) -> Sample {
        for _ in 0..u64::BITS {
            if lost.extent().span >= span / 2 {
                break;
            }
            let mut doubled = |_| {
                let mut cases = lost.cases.clone();
                values(&mut cases)
                    .for_each(|value| *value = 2 * *value + choices.between(0, 1) as i64);
                let sample = self.generator.replay(&cases).ok()?;
                self.is_lost(&sample)?.then_some(sample)
            };
            match (0..24).find_map(&mut doubled) {
                Some(larger) => lost = larger,
                None => break,
            }
        }
        lost
    }

    /// A losing and a winning input that differ by 1 in one number, found from a losing one.
    pub(crate) fn border(&mut self, lost: &Sample, choices: &mut Choices) -> Option<[Sample; 2]> {
        let own: Vec<i64> = values(&mut lost.cases.clone()).map(|value| *value).collect();
        let mut with = |numbers: &[i64]| {
            let mut cases = lost.cases.clone();
            values(&mut cases).zip(numbers).for_each(|(value, &number)| *value = number);
            let sample = self.generator.replay(&cases).ok()?;
            Some((self.is_lost(&sample)?, sample))
        };
        // Some winning input like it: with one number changed a little, or all of them a lot.
        let mut change = |attempt: u64| {
            let mut numbers = own.clone();
            let (start, count, most) = match attempt {
                ..4 => (choices.index(own.len()), 1, 1),
                _ => (0, own.len(), (lost.extent().span + 1).min(1 << 60)),
            };
            for number in &mut numbers[start..][..count] {
                *number =
                    number.saturating_add(choices.between(1, most) as i64 * choices.pick(&[1, -1]));
            }
            let (is_lost, mut sample) = with(&numbers)?;
            (!is_lost).then(|| values(&mut sample.cases).map(|value| *value).collect::<Vec<_>>())
        };
        let won = (0..if own.is_empty() { 0 } else { 16 }).find_map(&mut change)?;

        // Halve the numbers in which the two differ, and then the difference of the last.
        let mut sides = [own, won];
        loop {
            let [lost, won] = &sides;
            let differing: Vec<_> =
                (0..lost.len().min(won.len())).filter(|&at| lost[at] != won[at]).collect();
            let mut between = lost.clone();
            match differing[..] {
                [] => return None,
                [at] if lost[at].abs_diff(won[at]) == 1 => break,
                [at] => between[at] = lost[at].midpoint(won[at]),
                _ => differing[..differing.len() / 2].iter().for_each(|&at| between[at] = won[at]),
            }
            let side = usize::from(!with(&between)?.0);
            sides[side] = between;
        }
        // A replay bends numbers that are not distinct or sorted, and then the two are no neighbours.
        let [lost, won] = sides.map(|numbers| {
            let (_, mut sample) = with(&numbers)?;
            let is_unbent = values(&mut sample.cases).map(|value| *value).eq(numbers);
            is_unbent.then_some(sample)
        });
        Some([lost?, won?])
    }
}

fn values(cases: &mut [Case]) -> impl Iterator<Item = &mut i64> {
    let fields = cases.iter_mut().flatten().filter(|field| field.holds_values());
    fields.flat_map(|field| &mut field.numbers)
}
