//! The series that a game's losses may form: geometric runs, Fibonacci-like sums, and chains.

use super::trial::{Candidate, Trial};
use crate::pattern::{
    grammar::{Chain, Datum, Op, Run, Series, Var, arg, no_memory, replaced, signed, var},
    search::{Kind, POINTS, Seed, terms_such_that},
};

/// No more runs than this are read off the evidence.
const MOST_RUNS: usize = 200;

/// Series that the losses, or the wins, of a game with one argument may form.
pub(super) fn candidates(trial: &Trial) -> Vec<Candidate> {
    let Some(axis) = trial.evidence.only_axis().filter(|_| trial.is_outcome) else {
        return Vec::new();
    };
    let mut found = Vec::new();
    for wins in [false, true] {
        let runs = whole_runs(trial, axis, wins.into());
        // Single numbers may touch at first, as 1, 2, 4, 8 do.
        let numbers = runs.iter().flat_map(|run| run.0..=run.1).take(MOST_RUNS);
        let singles: Vec<Run> = numbers.map(|number| (number, number)).collect();
        let low = trial.evidence.axes[axis].low;
        let tails = [&singles, &runs]
            .into_iter()
            .flat_map(|runs| (0..4).filter_map(|skip| runs.get(skip..)));
        for series in tails.filter_map(|runs| geometric(runs, low)).chain(sums(&singles)) {
            let cost = match &series {
                Series::Geometric { over: 1, .. } => 10,
                Series::Geometric { offsets, .. } if offsets.0 != offsets.1 => 16,
                Series::Geometric { .. } => 14,
                Series::Sums { .. } => 12,
            };
            let expr = signed(Op::InSeries(series).of([&arg(axis)]), wins);
            found.push(Candidate { expr, cost, leeway: trial.leeway() });
        }
    }
    found.extend(chains(trial, axis));
    found
}

/// Where the moves from x reach down to some `low(x)`, each loss is the least x whose moves stop
/// short of the loss before. This looks for that term.
fn chains(trial: &Trial, axis: usize) -> Vec<Candidate> {
    const FEWEST_LINKS: usize = 16;
    let number = |point: usize| trial.evidence.args(point)[axis];
    let losses = (0..trial.evidence.inner()).filter(|point| trial.values[*point] == 0);
    let losses: Vec<i64> = losses.map(number).take(POINTS / 2).collect();
    let is_thinning =
        |losses: &[i64]| losses[losses.len() - 1] - losses[0] > 4 * losses.len() as i64;
    if losses.len() <= FEWEST_LINKS || !is_thinning(&losses) {
        return Vec::new();
    }
    let points: Vec<_> =
        losses[1..].iter().flat_map(|x| [[Datum::Int(*x)], [Datum::Int(x - 1)]]).collect();
    let mut seeds: Vec<_> =
        (0..=4).map(|it| Seed::constant(it, 1 + (it > 2) as u32, points.len())).collect();
    seeds.push(Seed::at(&points, &no_memory, (arg(0), 1, Kind::Size)));
    let links = |values: &[i32]| {
        let link =
            |(last, pair): (&i64, &[i32])| i64::from(pair[0]) == last + 1 && pair[1] < pair[0];
        losses.iter().zip(values[..points.len()].chunks(2)).all(link)
    };
    let candidate = |(low, cost): (crate::pattern::grammar::Node, u32)| {
        let mut known = vec![losses[0]];
        for x in losses[0] + 1..=trial.evidence.axes[axis].high {
            if low.eval(&[Datum::Int(x)], &no_memory) > known.last().copied() {
                known.push(x);
            }
        }
        let low = replaced(&low, &|part| (part.op == Op::Arg(0)).then(|| var(Var::Item)));
        let expr = signed(Op::InChain(Chain { known: known.into() }).of([&arg(axis), &low]), false);
        Candidate { expr, cost: 12 + cost, leeway: trial.leeway() }
    };
    terms_such_that(seeds, 5000, links).into_iter().map(candidate).collect()
}

/// The runs of `value`, up to the first whose ends the evidence does not pin down.
fn whole_runs(trial: &Trial, axis: usize, value: i64) -> Vec<Run> {
    let at = |point: usize| trial.evidence.args(point)[axis];
    let (mut runs, mut low) = (Vec::new(), at(0));
    for point in 1..trial.values.len() {
        if trial.values[point] == trial.values[point - 1] {
            continue;
        }
        if at(point) != at(point - 1) + 1 || runs.len() == MOST_RUNS {
            break;
        }
        if trial.values[point] == value {
            low = at(point);
        } else {
            runs.push((low, at(point - 1)));
        }
    }
    // Probes hit some short runs and miss others.
    if runs.iter().all(|run| run.1 - run.0 < 4) {
        runs.retain(|run| run.1 <= trial.evidence.axes[axis].high);
    }
    runs
}

/// The geometric series through all of `runs`, if there are more of them than it takes to fix one.
/// It starts early enough to cover the numbers from `floor`.
fn geometric(runs: &[Run], floor: i64) -> Option<Series> {
    let &[.., (_, before), (_, last)] = runs else { return None };
    let ratio = last as f64 / before.max(1) as f64;
    (1..=10).find_map(|over: i64| {
        let has_width = runs.iter().any(|run| run.0 < run.1);
        let needed = if over > 1 { 8 } else { 4 - usize::from(has_width) };
        let times = (ratio * over as f64).round() as i64;
        // A fraction near an irrational ratio is right for a while: 11/8 for 1.3803 up to about 250.
        let is_settled = over == 1 || last >= 100 * over * over;
        if runs.len() < needed || times <= over || !is_settled {
            return None;
        }
        let offset = |end: fn(&Run) -> i64| {
            let exact = |pair: &[Run]| {
                end(&pair[1]).checked_mul(over)?.checked_sub(end(&pair[0]).checked_mul(times)?)
            };
            let each: Vec<i64> = runs.windows(2).map(exact).collect::<Option<_>>()?;
            let (least, most) = (*each.iter().min()?, *each.iter().max()?);
            (most.abs_diff(least) < over.unsigned_abs() && most.abs() / 4 <= times).then_some(most)
        };
        let offsets = (offset(|run| run.0)?, offset(|run| run.1)?);
        let mut first = runs[0];
        // The table may have cut the first run short.
        let earlier = ((first.0 - offsets.0) / times, (first.1 - offsets.1) / times);
        let leads_on = (earlier.0 * times + offsets.0, earlier.1 * times + offsets.1) == first;
        if over == 1 && leads_on && (earlier.0..=earlier.1).contains(&floor) && earlier.1 < first.0
        {
            first = earlier;
        }
        Some(Series::Geometric { first, times, over, offsets })
    })
}

/// The series of sums through `singles`, if most of them follow from the first few.
fn sums(singles: &[Run]) -> Option<Series> {
    const CONFIRMED: usize = 6;
    let terms: Vec<i64> = singles.iter().map(|run| run.0).collect();
    (2..=16).find_map(|lag| {
        let follows = |&i: &usize| {
            terms[i - lag] > 0 && terms[i - 1].checked_add(terms[i - lag]) == Some(terms[i])
        };
        let confirmed = (lag..terms.len()).rev().take_while(follows).count();
        let given = terms.len() - confirmed;
        (confirmed >= CONFIRMED && given <= 2 * lag + 2)
            .then(|| Series::Sums { first: terms[..given].to_vec(), lag })
    })
}
