//! Looks for a rule that is right on all the evidence: in stages of growing effort, on a sample
//! that counterexamples join.

mod digest;
mod judge;
mod peeling;
mod pivots;
mod reductions;
mod sample;
mod stages;
pub(super) mod support;

pub(super) use self::stages::{STAGES, Stage};
use self::{
    digest::Digest,
    judge::Judge,
    peeling::Peeling,
    pivots::pivots,
    reductions::reductions,
    sample::{SAMPLE, first_sample, fits_lanes},
    stages::Basis,
};
use crate::{
    Result,
    pattern::{
        grammar::{Cost, DRAW, Node, Op, int},
        idioms::Idiom,
        observer::{NANOSECONDS_A_STEP, Work},
        search::{
            self, Bits, EXCEPTION_COST, FEW_EXCEPTIONS, Kind, POINTS, Point, Reach, Root, Seed,
            Sort, Target, Vocabulary, difficulty,
        },
        store::{Ground, Store},
        structure::Structure,
    },
};

/// No rule costs this much: a longer one explains nothing.
const TOO_COSTLY: Cost = 40;
/// How many counterexamples one run adds to it.
const LESSON: usize = 20;
/// A stage leaves the rest of the work to later ones after the price of so many runs.
const RUNS_OF_A_STAGE: Work = 40;

/// A rule, after its difficulty with that of its exceptions.
type Rated = (Cost, Node);

/// What one run of the search builds on.
struct Run {
    vocabulary: Vocabulary,
    /// If it looks for the step of a pass, and not for the whole rule.
    peeling: Option<Peeling>,
    is_last_resort: bool,
}

/// The search for one rule, which keeps its sample while the evidence grows.
pub(super) struct Fitting {
    /// What is to be predicted of a value, or `None` for a case that another rule covers.
    aim: fn(i64) -> Option<i64>,
    is_truth: bool,
    /// Indices of cases. The counterexamples come last.
    sample: Vec<usize>,
}

impl Fitting {
    /// One for the values. Where there are draws, two pairs: for those and for who wins the rest,
    /// and for the wins and for which of the rest are lost, as suits the sign of a lead.
    pub(super) fn for_evidence(evidence: &Store) -> Vec<Self> {
        let is_truth = !evidence.quantity.is_number();
        let aims: &[fn(i64) -> Option<i64>] =
            match is_truth && evidence.cases.iter().any(|it| it.value == DRAW) {
                true => &[
                    |value| Some((value == DRAW).into()),
                    |value| (value != DRAW).then_some(value),
                    |value| Some((value == 1).into()),
                    |value| (value != 1).then_some((value == 0).into()),
                ],
                false => &[Some],
            };
        let new = |&aim| Self { aim, is_truth, sample: first_sample(evidence, (aim, is_truth)) };
        aims.iter().map(new).collect()
    }

    /// Adds cases at which a rule was wrong. False if it can use none.
    pub(super) fn learn(&mut self, evidence: &Store, wrong: &[usize]) -> bool {
        let is_usable = |at: &usize| {
            fits_lanes(&evidence.cases[*at]) && (self.aim)(evidence.cases[*at].value).is_some()
        };
        let mut added = 0;
        for at in wrong.iter().copied().filter(is_usable).collect::<Vec<_>>() {
            if added < LESSON && !self.sample.contains(&at) {
                if self.sample.len() == POINTS {
                    self.sample.remove(SAMPLE.1);
                }
                self.sample.push(at);
                added += 1;
            }
        }
        added > 0
    }

    /// The simplest rule that `stages` find before the work reaches `until`, if its difficulty with
    /// that of its exceptions is at most `hardest`.
    pub(super) fn find(
        &mut self,
        ground: &mut dyn Ground,
        (structure, vocabulary): (&Structure, &Vocabulary),
        (stages, until, hardest): (&[Stage], Work, Cost),
    ) -> Result<Option<Node>> {
        if let Some(value) = self.only_value(ground.store()) {
            return Ok(Some(if self.is_truth { Op::Bool(value == 1).of([]) } else { int(value) }));
        }
        let mut best: Option<Rated> = None;
        'stages: for stage in stages {
            let with = |roots: Vec<Root>| Vocabulary { roots, ..vocabulary.clone() };
            let plain = |roots: Vec<Root>| Run {
                vocabulary: with(roots),
                peeling: None,
                is_last_resort: false,
            };
            let runs: Vec<_> = match stage.basis {
                Basis::Input => {
                    let own = Some(&structure.roots)
                        .filter(|_| best.is_none() || stage.reach.feature < 8);
                    let last = structure.last_resort.clone().filter(|_| stage.reach.recurs);
                    let last = last.map(|roots| Run { is_last_resort: true, ..plain(roots) });
                    structure.reduced.iter().chain(own).cloned().map(plain).chain(last).collect()
                }
                Basis::Pivots => {
                    let (points, mut work) = (self.points(ground.store()), 0);
                    let pivots = pivots(&points, &with(structure.roots.clone()), &mut work);
                    ground.spend(work)?;
                    let with_own = |pivot| plain([&[pivot], &structure.roots[..]].concat());
                    pivots.into_iter().map(with_own).collect()
                }
                Basis::Carried if !may_recur(ground.store()) || !Idiom::Carried.is_on() => continue,
                Basis::Carried => {
                    let run = |peeling: Peeling| {
                        let kept = structure.roots.iter().filter(|root| peeling.keeps(root));
                        Run {
                            vocabulary: with(kept.cloned().collect()),
                            peeling: Some(peeling),
                            is_last_resort: false,
                        }
                    };
                    Peeling::all(&structure.roots, &self.points(ground.store()))
                        .into_iter()
                        .map(run)
                        .collect()
                }
            };
            let last_start = ground.spent() + RUNS_OF_A_STAGE * stage.price();
            for run in runs {
                if ground.spent() > last_start || run.is_last_resort && best.is_some() {
                    break;
                }
                for _ in 0..=stage.reruns {
                    if ground.spent() + stage.price() > until {
                        break 'stages;
                    }
                    let bound = best.as_ref().map_or(hardest, |best| best.0.min(hardest));
                    let bound = bound.saturating_add(3).min(TOO_COSTLY);
                    let (found, wrong) =
                        self.run(ground, (&run, &structure.roots), (stage, bound, until))?;
                    let has_learned = self.learn(ground.store(), &wrong);
                    if let Some(found) = found {
                        // Where a pivot leads to the rule that there was, so will the next.
                        if stage.basis == Basis::Pivots && best.as_ref() == Some(&found) {
                            break 'stages;
                        }
                        best = best.into_iter().chain([found]).min_by_key(|it| it.0);
                        break;
                    } else if !has_learned || best.is_some() {
                        break;
                    }
                }
                if best
                    .as_ref()
                    .is_some_and(|best| best.0 <= if stage.basis == Basis::Input { 5 } else { 21 })
                {
                    break;
                }
            }
            if best.as_ref().is_some_and(|best| best.0 <= stage.simple_enough) {
                break;
            }
        }
        Ok(best.filter(|best| best.0 <= hardest).map(|best| best.1))
    }

    fn only_value(&self, evidence: &Store) -> Option<i64> {
        let mut values = evidence.cases.iter().filter_map(|case| (self.aim)(case.value));
        let first = values.next().unwrap_or(0);
        values.all(|value| value == first).then_some(first)
    }

    fn points(&self, evidence: &Store) -> Vec<Point> {
        self.sample.iter().map(|at| evidence.cases[*at].point.clone()).collect()
    }

    /// One run of the search. Gives the rule that it found, with its difficulty, and the cases that refuted others.
    fn run(
        &self,
        ground: &mut dyn Ground,
        (Run { vocabulary, peeling, .. }, own_roots): (&Run, &[Root]),
        (stage, bound, until): (&Stage, Cost, Work),
    ) -> Result<(Option<Rated>, Vec<usize>)> {
        let (evidence, mut work) = (ground.store(), 0);
        let digest = peeling.is_none().then(|| Digest::of(evidence, &vocabulary.roots, &mut work));
        let digest = digest.flatten();
        let sample = digest.as_ref().map_or(self.sample.clone(), |digest| {
            digest.sample(evidence, &self.sample, |value| (self.aim)(value).is_some())
        });
        let cases = || sample.iter().map(|at| &evidence.cases[*at]);
        let points: &Vec<_> = &cases().map(|case| case.point.clone()).collect();
        let values: Vec<_> = cases().filter_map(|case| (self.aim)(case.value)).collect();
        if points.is_empty() {
            return Ok((None, Vec::new()));
        }
        let left = until.saturating_sub(ground.spent() + stage.price()) * NANOSECONDS_A_STEP;
        let mut seeds = Vec::new();
        if let Some(peeling) = peeling {
            let before = self.values_before(ground, points, peeling)?;
            let kind = if self.is_truth { Kind::Truth } else { Kind::Size };
            seeds = peeling.carrying.seeds(points, (before, kind), vocabulary);
            work += 1000 * (seeds.len() * points.len()) as u64;
        } else if stage.reach.recurs && may_recur(ground.store()) {
            seeds = self.recollections(ground, points)?;
        }
        // The rule for what the search finds.
        let whole = |expr: &Node| match peeling.as_ref().map(|it| it.carrying.pass(expr)) {
            Some(pass) if self.is_truth => Some(Op::Equal.of([&pass?, &int(1)])),
            pass => pass.unwrap_or(Some(expr.clone())),
        };
        let evidence = ground.store();
        let mut judge = Judge {
            evidence,
            digest,
            aim: self.aim,
            wrong: Vec::new(),
            leeway: FEW_EXCEPTIONS,
            work: 0,
        };
        let early = Bits::such_that(points.len(), |at| evidence.is_early(sample[at]));
        let target = Target { points, values: &values, is_truth: self.is_truth, early };
        // Within the pool, handing work to another thread costs next to nothing.
        let found = rayon::scope(|_| {
            if peeling.is_none() {
                let reach = Reach { work: left / 2, ..stage.reach };
                seeds.splice(..0, search::features(points, vocabulary, reach, &mut work));
            }
            let mut takes = |expr: &Node| whole(expr).is_some_and(|rule| judge.takes(&rule));
            // A table's exceptions would let too many of the longer rules through.
            let are_numbers = vocabulary.roots.iter().all(|root| root.sort == Sort::Number);
            let is_due = stage.effort.promotes || stage.effort.is_linear && are_numbers;
            let promotes = is_due && bound == TOO_COSTLY && evidence.early.is_none();
            let effort = search::Effort { promotes, ..stage.effort };
            let fit = search::fit(&target, seeds, (effort, bound), &mut takes, &mut work)?;
            let own = Vocabulary { roots: own_roots.into(), ..vocabulary.clone() };
            let plain = search::features(points, &own, Reach::plain(4, 1), &mut work);
            let expr = whole(&fit)?;
            judge.leeway = judge.exceptions(&expr).len();
            let mut takes = |expr: &Node| judge.takes(expr);
            let restated = search::restated(expr, (plain, points), &mut takes);
            let expr = vocabulary.without_double_negatives(&search::tidied(restated, &mut takes));
            Some((difficulty(&expr) + EXCEPTION_COST * judge.exceptions(&expr).len() as Cost, expr))
        });
        let Judge { wrong, work: judging, .. } = judge;
        ground.spend(work + judging).map(|()| (found, wrong))
    }

    /// The values of `points` less one item, and less two. A pass starts at 0.
    fn values_before(
        &self,
        ground: &mut dyn Ground,
        points: &[Point],
        peeling: &Peeling,
    ) -> Result<[Vec<Option<i64>>; 2]> {
        let mut before = [Vec::new(), Vec::new()];
        for point in points {
            let mut shorter = Some(point.clone());
            for values in &mut before {
                shorter = shorter.and_then(|it| peeling.shorter(&it));
                values.push(match &shorter {
                    Some(shorter) => ground.value(shorter)?,
                    None => Some(0),
                });
            }
        }
        Ok(before)
    }

    /// The rule's own value after a step that reduces the input, as the search knows it.
    fn recollections(&self, ground: &mut dyn Ground, points: &[Point]) -> Result<Vec<Seed>> {
        let mut seeds = Vec::new();
        for (args, cost) in
            reductions(ground.store()).into_iter().filter(|_| Idiom::Reductions.is_on())
        {
            let mut values = Vec::new();
            for point in points {
                let reduced = args.iter().map(|it| it.datum(point)).collect::<Option<Vec<_>>>();
                values.push(match reduced.filter(|reduced| reduced[..] != point[..]) {
                    Some(reduced) => ground.value(&reduced)?,
                    None => None,
                });
            }
            let kind = if self.is_truth { Kind::Truth } else { Kind::Count };
            seeds.push(Seed::with_values((Op::Recall.of(&args), cost, kind), values.into_iter()));
        }
        Ok(seeds)
    }
}

/// Whether a rule may be built from its own values at smaller inputs.
fn may_recur(evidence: &Store) -> bool {
    !evidence.has_draws && !evidence.has_hints()
}
