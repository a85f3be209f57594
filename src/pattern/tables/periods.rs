//! Tables that repeat: eventual and arithmetic periods, in an argument or in a key made of them.

use std::collections::BTreeMap;

use super::trial::{Candidate, Leeway, Trial};
use crate::pattern::grammar::{
    Binary, Cost, Cycle, Expr, Node, Op, Unary, arg, binary, fold, int, plus, truth, unary,
};

const LONGEST_PERIOD: usize = 20_000;
/// Up to this period, each residue may grow at a rate of its own.
const SHORT_PERIOD: usize = 12;
/// The exceptions that a long period may have before it sets in.
const PREPERIOD_EXCEPTIONS: usize = 2000;

/// Values at consecutive keys.
struct Sequence {
    first_key: i64,
    values: Vec<i64>,
}

/// `bases[key % period] + steps[key % period] * (key // period)`.
struct Progression {
    bases: Vec<i64>,
    steps: Vec<i64>,
}

/// The periodic rules that the inner positions suggest.
pub(super) fn candidates(trial: &Trial) -> Vec<Candidate> {
    let args: Vec<Node> = trial.evidence.varying().into_iter().map(arg).collect();
    let mut found = Vec::new();
    for (key, key_cost) in keys(&args) {
        let Some(sequence) = Sequence::by_key(trial, &key, |_| true) else { continue };
        for progression in sequence.progressions(trial.is_outcome) {
            let mut leeway = trial.leeway();
            if key == args[0] && args.len() == 1 && progression.bases.len() > 2 {
                let factor = if trial.is_outcome { leeway.factor } else { 8 };
                leeway = Leeway { exceptions: PREPERIOD_EXCEPTIONS, factor };
            }
            let (expr, cost) = progression.written(&key, trial.is_outcome);
            found.push(Candidate { expr, cost: cost + key_cost, leeway });
        }
    }
    if args.len() > 1 {
        found.extend(tiling(trial, &args));
        found.extend(sum_of_heaps(trial, &args));
    }
    found
}

/// What the value may depend on alone. A difference makes it constant along diagonals.
fn keys(args: &[Node]) -> Vec<(Node, Cost)> {
    let mut keys: Vec<_> = args.iter().map(|arg| (arg.clone(), 1)).collect();
    if let [only] = args {
        let ops = [Unary::TrailingZeros, Unary::Popcount, Unary::BitLength, Unary::Sqrt];
        keys.extend(ops.map(|op| (unary(op, only), 1 + op.cost())));
        return keys;
    }
    let ops = [Binary::Add, Binary::Min, Binary::Max, Binary::Xor];
    keys.extend(ops.map(|op| (fold(op, args.iter().cloned()), 3)));
    if let [a, b] = args {
        keys.extend([Binary::Sub, Binary::Distance].map(|op| (binary(op, a, b), 3)));
    }
    keys
}

/// The smallest table that repeats in each of two or three arguments.
fn tiling(trial: &Trial, args: &[Node]) -> Option<Candidate> {
    const LARGEST_TILE: i64 = 150;
    let periods = crate::table::Region { ranges: vec![1..=SHORT_PERIOD as i64; args.len().min(3)] };
    let mut shapes = periods.cells();
    shapes.retain(|shape| shape.len() == args.len());
    shapes.sort_by_key(|shape| shape.iter().product::<i64>());
    let inner = trial.evidence.inner();
    shapes.into_iter().find_map(|shape| {
        let size = shape.iter().product::<i64>();
        let (keys, periods): (Vec<_>, _) = args.iter().zip(shape).filter(|key| key.1 > 1).unzip();
        let mut cycle = Cycle { periods, table: Vec::new() };
        if size > LARGEST_TILE.min(inner as i64 / 3) || keys.is_empty() {
            return None;
        }
        let mut entries = vec![None; size as usize];
        for point in (0..inner).rev().take(4096) {
            let values = keys.iter().map(|key| trial.predict(key, trial.evidence.args(point)));
            let entry = &mut entries[cycle.index(values)?];
            let value = trial.values[point];
            if *entry.get_or_insert(value) != value && !trial.evidence.is_early(point, 8) {
                return None;
            }
        }
        cycle.table = entries.into_iter().collect::<Option<_>>()?;
        let cost = 8 + table_cost(&cycle.table, trial.is_outcome);
        let op = if trial.is_outcome { Op::Residues(cycle) } else { Op::Lookup(cycle) };
        Some(Candidate { expr: op.of(keys), cost, leeway: trial.leeway() })
    })
}

/// The xor of one periodic function of each argument, read off along the first.
fn sum_of_heaps(trial: &Trial, args: &[Node]) -> Vec<Candidate> {
    let (evidence, first) = (trial.evidence, trial.evidence.varying()[0]);
    let on_axis = |point: &[i64]| {
        (0..point.len()).all(|index| index == first || point[index] == evidence.axes[index].low)
    };
    let sequence = Sequence::by_key(trial, &args[0], on_axis).filter(|_| !trial.is_outcome);
    let candidate = |progression: Progression| {
        let expr = fold(Binary::Xor, args.iter().map(|arg| progression.written(arg, false).0));
        Candidate { expr, cost: 3 + progression.written(&args[0], false).1, leeway: trial.leeway() }
    };
    sequence.iter().flat_map(|sequence| sequence.progressions(false)).map(candidate).collect()
}

fn table_cost(table: &[i64], is_outcome: bool) -> Cost {
    let wins = table.iter().filter(|entry| **entry == 1).count();
    (if is_outcome { wins.min(table.len() - wins) } else { table.len() }) as Cost
}

impl Sequence {
    /// A value for each key, from the wanted inner positions. Whether the key decides the value is
    /// left to the trial.
    fn by_key(trial: &Trial, key: &Expr, wanted: impl Fn(&[i64]) -> bool) -> Option<Self> {
        let by_key: BTreeMap<i64, i64> = (0..trial.evidence.inner().min(1 << 17))
            .map(|point| (trial.evidence.args(point), trial.values[point]))
            .filter(|(args, _)| wanted(args))
            .filter_map(|(args, value)| Some((trial.predict(key, args)?, value)))
            .collect();
        let first_key = *by_key.keys().next()?;
        let unbroken = by_key.into_iter().zip(first_key..).take_while(|((key, _), i)| key == i);
        Some(Self { first_key, values: unbroken.map(|((_, value), _)| value).collect() })
    }

    /// The simplest progression that the later half follows, and that nearly all follows.
    fn progressions(&self, is_outcome: bool) -> Vec<Progression> {
        let starts = [self.values.len() / 2, self.values.len() / 16];
        let fit = |start: usize| {
            let tail = &self.values[start..];
            let steps: Vec<i64> = tail.windows(2).map(|x| x[1].wrapping_sub(x[0])).collect();
            let periods = (1..=SHORT_PERIOD).chain([shortest_period(&steps)]);
            periods
                .filter(|&period| period > 0 && period <= LONGEST_PERIOD.min(tail.len() / 2))
                .find_map(|period| self.progression(start, period, is_outcome))
        };
        starts.into_iter().filter_map(fit).collect()
    }

    fn progression(&self, start: usize, period: usize, is_outcome: bool) -> Option<Progression> {
        let tail = &self.values[start..];
        let step = |index: usize| tail[index + period].checked_sub(tail[index]);
        let mut found = Progression { bases: vec![0; period], steps: vec![0; period] };
        if (period..tail.len() - period).any(|index| step(index) != step(index - period)) {
            return None;
        }
        for (index, value) in tail[..period].iter().enumerate() {
            let key = self.first_key + (start + index) as i64;
            let (turns, residue) = (key.div_euclid(period as i64), key.rem_euclid(period as i64));
            found.steps[residue as usize] = step(index)?;
            found.bases[residue as usize] = value.checked_sub(step(index)?.checked_mul(turns)?)?;
        }
        // Any two periods' worth of values form a progression that grows.
        let may_grow = !is_outcome && tail.len() >= 3 * period;
        (may_grow || found.steps.iter().all(|step| *step == 0)).then_some(found)
    }
}

/// The least `p` with `items[i] == items[i + p]` throughout, by the prefix function.
fn shortest_period(items: &[i64]) -> usize {
    let mut borders = vec![0; items.len()];
    for index in 1..items.len() {
        let mut border = borders[index - 1];
        while border > 0 && items[index] != items[border] {
            border = borders[border - 1];
        }
        borders[index] = border + usize::from(items[index] == items[border]);
    }
    items.len() - borders.last().unwrap_or(&0)
}

impl Progression {
    /// As an expression in `key`, with its cost.
    fn written(&self, key: &Node, is_outcome: bool) -> (Node, Cost) {
        let period = self.bases.len() as i64;
        let cycle = |table: &[i64]| Cycle { periods: vec![period], table: table.into() };
        let constant = |table: &[i64]| table.iter().all(|x| *x == table[0]).then_some(table[0]);
        let lookup =
            |table: &[i64]| constant(table).map_or(Op::Lookup(cycle(table)).of([key]), int);
        let cost = 4 + table_cost(&self.bases, is_outcome);
        if is_outcome {
            let always = constant(&self.bases).map(|value| truth(value == 1));
            return (always.unwrap_or(Op::Residues(cycle(&self.bases)).of([key])), cost);
        }
        let turns = if period == 1 { key.clone() } else { binary(Binary::Div, key, &int(period)) };
        let mut bases = self.bases.clone();
        let (growth, growth_cost) = match constant(&self.steps) {
            Some(0) => return (lookup(&bases), cost),
            Some(step) if step == period => {
                bases.iter_mut().zip(0..).for_each(|(base, residue)| *base -= residue);
                (key.clone(), 2)
            }
            Some(1) => (turns, 4),
            Some(step) => (binary(Binary::Mul, &int(step), &turns), 6),
            None => (binary(Binary::Mul, &lookup(&self.steps), &turns), 6 + cost),
        };
        let sum = match constant(&bases) {
            Some(base) => plus(&growth, base),
            None => binary(Binary::Add, &growth, &lookup(&bases)),
        };
        (sum, cost + growth_cost)
    }
}
