//! Finding inputs that the first player loses, which random ones hardly ever are.

use super::Examiner;
use crate::{
    Result,
    format::{Case, Choices, Generator, Plan, Sample, Values},
};

/// An input of more numbers than this is too slow to draw many times.
const FEW_NUMBERS: usize = 64;

pub(crate) struct LossFinder<'a> {
    generator: &'a Generator,
    examiner: Box<dyn Examiner>,
}

impl<'a> LossFinder<'a> {
    pub(crate) fn new(generator: &'a Generator, examiner: Box<dyn Examiner>) -> Self {
        Self { generator, examiner }
    }

    /// Whether the first player loses; `None` in a game where that cannot be.
    pub(crate) fn examine(&mut self, sample: &Sample) -> Result<Option<bool>> {
        Ok(self.examiner.standing(&sample.text)?.is_lost)
    }

    /// `None` also where the search gives up.
    pub(crate) fn is_lost(&mut self, sample: &Sample) -> Option<bool> {
        self.examine(sample).ok()?
    }

    /// A number that is the same for inputs that are won or lost in the same way.
    pub(crate) fn class(&mut self, sample: &Sample) -> u32 {
        let standing = self.examiner.standing(&sample.text).unwrap_or_default();
        standing.class << 1 | u32::from(standing.is_lost == Some(true))
    }

    /// A losing input that is as like what `plan` makes as can be found.
    pub(crate) fn losing(&mut self, plan: Plan, choices: &mut Choices) -> Option<Sample> {
        let plan =
            plan.with(if plan.values == Values::Large { Values::Uniform } else { plan.values });
        let first = self.generator.make(plan, choices).ok()?;
        let is_small = first.count() <= FEW_NUMBERS;
        if self.is_lost(&first)? {
            return Some(first);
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
