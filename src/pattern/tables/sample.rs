//! The few positions of a table on which the search compares expressions.

use super::trial::Trial;
use crate::pattern::{
    grammar::{Binary, Cost, Datum, Node, Op, arg, binary, int, plus},
    search::{self, Bits, Kind, POINTS, Point, Reach, Root, Seed, Sort, Vocabulary},
};

/// The smallest positions, where exceptions lie, are all in the sample.
const SMALLEST: usize = 32;
/// How many further positions it starts with.
const SPREAD: usize = 96;
/// How many counterexamples it takes from one wrong rule.
const LESSON: usize = 12;

/// Some of the inner positions of a trial.
pub(super) struct Sample<'a> {
    pub(super) trial: &'a Trial<'a>,
    points: Vec<usize>,
}

impl<'a> Sample<'a> {
    /// The smallest positions, and others of all sizes, half of them with the value 0: losses are
    /// rare, and say the most.
    pub(super) fn new(trial: &'a Trial<'a>) -> Self {
        let inner = trial.evidence.inner();
        let mut sample = Self { trial, points: (0..inner.min(SMALLEST)).collect() };
        let (zeros, others): (Vec<_>, Vec<_>) =
            (SMALLEST..inner).partition(|&point| trial.values[point] == 0);
        sample.add_spread(&zeros, SPREAD / 2);
        sample.add_spread(&others, SMALLEST + SPREAD - sample.len());
        sample
    }

    /// Adds some of the positions at which a rule was wrong. False if it can add none.
    pub(super) fn learn(&mut self, wrong: &[usize]) -> bool {
        let (before, room) = (self.len(), POINTS - self.len());
        let new: Vec<_> = wrong.iter().copied().filter(|p| !self.points.contains(p)).collect();
        self.add_spread(&new, LESSON.min(room));
        self.len() > before
    }

    /// Adds up to `count` of `points`, more of them early than late, and in step with no period.
    fn add_spread(&mut self, points: &[usize], count: usize) {
        if points.len() <= count {
            return self.points.extend(points);
        }
        let mut next = 0;
        for turn in 0..count {
            let jitter = (turn as f64 * std::f64::consts::SQRT_2 * turn as f64).fract();
            let share = ((turn as f64 + jitter) / count as f64).powi(2);
            let index = ((share * points.len() as f64) as usize).max(next);
            self.points.extend(points.get(index));
            next = index + 1;
        }
    }

    pub(super) fn len(&self) -> usize {
        self.points.len()
    }

    pub(super) fn inputs(&self) -> Vec<Point> {
        let input = |&point: &usize| {
            self.trial.evidence.args(point).iter().copied().map(Datum::Int).collect()
        };
        self.points.iter().map(input).collect()
    }

    /// The values to predict.
    pub(super) fn values(&self) -> Vec<i64> {
        self.points.iter().map(|&point| self.trial.values[point]).collect()
    }

    /// The positions that may be exceptions.
    pub(super) fn early(&self) -> Bits {
        let (evidence, factor) = (self.trial.evidence, self.trial.leeway().factor);
        Bits::such_that(self.len(), |at| evidence.is_early(self.points[at], factor))
    }

    /// The terms that the search starts from at the sample's `inputs`. With `features`, three or
    /// more arguments are a list too, and those of its features that cost no more are among them.
    pub(super) fn seeds(
        &self,
        inputs: &[Point],
        features: Option<Cost>,
        work: &mut u64,
    ) -> Vec<Seed> {
        let evidence = self.trial.evidence;
        let args: Vec<Node> = evidence.varying().into_iter().map(arg).collect();
        let fixed = evidence.axes.iter().filter(|axis| axis.low == axis.high);
        let roots = args.iter().map(|arg| Root::new(arg.clone(), Sort::Number, Kind::Size));
        let mut vocabulary = Vocabulary {
            roots: roots.collect(),
            // A constant near the end of the evidence could hide where a pattern changes.
            largest_constant: evidence.stretched().map(|axis| axis.high / 4).max().unwrap_or(0),
            constants: fixed.flat_map(|axis| [axis.low, axis.low + 1]).collect(),
            ..Vocabulary::default()
        };
        let reach = |feature| Reach::plain(feature, 1);
        let mut seeds = search::features(inputs, &vocabulary, reach(1), work);
        if let Some(cost) = features.filter(|_| args.len() > 2) {
            vocabulary.roots = vec![Root::new(Op::Items.of(&args), Sort::List, Kind::Size)];
            seeds.extend(search::features(inputs, &vocabulary, reach(cost), work));
        }
        let kind = if self.trial.is_outcome { Kind::Truth } else { Kind::Count };
        let recall = |(expr, cost): (Node, Cost)| {
            let value = |at: &usize| self.trial.predict(&expr, evidence.args(*at));
            Seed::with_values((expr.clone(), cost, kind), self.points.iter().map(value))
        };
        seeds.extend(self.recollections().into_iter().map(recall));
        seeds
    }

    /// The rule's own value at a fraction of its only argument, from which recurrences are built.
    fn recollections(&self) -> Vec<(Node, Cost)> {
        let evidence = self.trial.evidence;
        let Some(axis) = evidence.only_axis() else { return Vec::new() };
        let n = arg(axis);
        let fractions = [
            (n.clone(), 2, 4),
            (plus(&n, 1), 2, 5),
            (plus(&n, -1), 2, 5),
            (n.clone(), 3, 5),
            (n.clone(), 4, 6),
            (binary(Binary::Mul, &int(2), &n), 3, 6),
        ];
        let recall = |(top, bottom, cost): (Node, i64, Cost)| {
            let mut args: Vec<_> = (0..evidence.axes.len()).map(arg).collect();
            args[axis] = binary(Binary::Div, &top, &int(bottom));
            (Op::Recall.of(&args), cost)
        };
        fractions.map(recall).into()
    }
}
