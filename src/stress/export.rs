//! Choosing a game's tests: from tiny to the limits, won and lost in every way that is known.

use std::collections::BTreeMap;

use super::{
    Fault, Program, Stress, Verdict,
    oracle::Oracle,
    schedule::Schedule,
    tester::{Failure, Tester, Until},
};
use crate::{
    Result,
    format::{Extent, Plan, Sample},
    play::Game,
};

/// The steps of search for one test of a rules file: about a second.
const STEPS: u64 = 30_000_000;
const TINY_TESTS: usize = 8;
const SMALL_TESTS: usize = 24;
const MEDIUM_TESTS: usize = 8;

/// An input with its answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Test {
    /// What kind of input it is, such as `tiny` or `largest`.
    pub kind: &'static str,
    /// A valid input.
    pub input: String,
    /// The right answer.
    pub answer: String,
    /// Whether the answer comes from a rules file's `claim`, which is checked but not proved.
    pub by_claim: bool,
}

/// The test that a wrong solution fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Catch {
    /// Its index in [`Suite::tests`].
    pub test: usize,
    /// How the solution fails it.
    pub verdict: Verdict,
    /// The wrong token, the signal or exit code, or the time.
    pub detail: String,
    /// The end of what it wrote to stderr.
    pub stderr: String,
    /// Whether it was added for this solution, which passed all the others.
    pub is_added: bool,
}

/// The tests of a problem. The same game and seed give the same ones.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Suite {
    /// The tests, roughly from small to large.
    pub tests: Vec<Test>,
    /// For each wrong solution, what catches it; `None` if it survives.
    pub catches: Vec<Option<Catch>>,
    /// For a rules file: how far the inputs go, and how far its `claim` was checked.
    pub notes: Vec<String>,
    pub(super) settings: Stress,
}

impl Stress {
    /// Tests for `game`. A solution in `wrong` that passes them all is stress-tested, and the input
    /// that it fails is added.
    pub fn suite(&self, game: &Game, wrong: &[Program]) -> Result<Suite> {
        let oracle = Oracle::new(game, self.limits, STEPS, self.stop.clone())?.measured()?;
        let mut chosen = Chosen { oracle: &oracle, samples: Vec::new(), tests: Vec::new() };
        chosen.fill(&Schedule::new(&oracle, self.seed))?;
        oracle.check_interruption()?;
        let catches =
            wrong.iter().map(|program| chosen.catch(self, program)).collect::<Result<_>>()?;
        Ok(Suite {
            tests: chosen.tests,
            catches,
            notes: oracle.notes.clone(),
            settings: self.clone(),
        })
    }
}

struct Chosen<'a> {
    oracle: &'a Oracle,
    samples: Vec<Sample>,
    tests: Vec<Test>,
}

impl Chosen<'_> {
    /// Adds `samples` until `count` of them were new and could be answered.
    fn add(
        &mut self,
        kind: &'static str,
        count: usize,
        samples: impl IntoIterator<Item = Sample>,
    ) -> Result<()> {
        let (goal, mut samples) = (self.tests.len() + count, samples.into_iter());
        while self.tests.len() < goal
            && let Some(sample) = samples.next()
        {
            if self.tests.iter().all(|test| test.input != sample.text)
                && let Some(answer) = self.oracle.answer(&sample)?
            {
                let input = sample.text.clone();
                self.tests.push(Test {
                    kind,
                    input,
                    answer: answer.text,
                    by_claim: answer.by_claim,
                });
                self.samples.push(sample);
            }
        }
        Ok(())
    }

    fn fill(&mut self, schedule: &Schedule) -> Result<()> {
        let mut choices = schedule.choices(0);
        let smallest = &schedule.smallest;
        self.add("tiny", TINY_TESTS / 2, smallest.iter().cloned())?;
        let spread = smallest.iter().step_by((smallest.len() / TINY_TESTS).max(1));
        self.add("tiny", TINY_TESTS / 2, spread.cloned())?;

        // Most answers are one word, so each way to win or lose gets its share of the tests.
        let mut classes: BTreeMap<u32, Vec<Sample>> = BTreeMap::new();
        for sample in (0..400).filter_map(|_| schedule.random(16, &mut choices)) {
            classes.entry(self.oracle.loss_finder(false).class(&sample)).or_default().push(sample);
        }
        let longest = classes.values().map(Vec::len).max().unwrap_or(0);
        let in_turn =
            (0..longest).flat_map(|at| classes.values().filter_map(move |class| class.get(at)));
        self.add("small", SMALL_TESTS, in_turn.cloned())?;

        let medium = (0..200).filter_map(|_| schedule.random(2000, &mut choices));
        let medium = medium.filter(|sample| sample.extent().size.max(sample.extent().span) > 16);
        self.add("medium", MEDIUM_TESTS, medium)?;
        let corner = self.oracle.corners[0];
        let dense =
            Plan::full(Extent { size: corner.size / 8, ..corner }).with_span(corner.size / 8);
        let large = (0..if corner.size < 1000 { 0 } else { 60 })
            .flat_map(|_| self.oracle.generator.make(dense, &mut choices));
        let one_each: BTreeMap<_, _> =
            large.map(|sample| (self.oracle.loss_finder(false).class(&sample), sample)).collect();
        self.add("medium", one_each.len(), one_each.into_values())?;
        for which in 0..schedule.limit_count() {
            let (kind, sample) = schedule.at_limit(which, &mut choices);
            self.add(kind, 1, sample)?;
        }
        Ok(())
    }

    fn catch(&mut self, settings: &Stress, program: &Program) -> Result<Option<Catch>> {
        let tester = Tester::new(settings, self.oracle.clone(), program);
        let each = |index: u64| Some(self.samples[index as usize].clone());
        if let Some(failure) = tester.run(Until::done(self.samples.len()), each)?.failure {
            let Failure { index, verdict, detail, stderr, .. } = failure;
            return Ok(Some(Catch {
                test: index as usize,
                verdict,
                detail,
                stderr,
                is_added: false,
            }));
        }
        let (report, sample) = settings.hunt(self.oracle, Ok, program)?;
        let Some((fault, sample)) = report.fault.zip(sample) else { return Ok(None) };
        let Fault { input, expected: answer, by_claim, verdict, detail, stderr, .. } = fault;
        self.tests.push(Test { kind: "against", input, answer, by_claim });
        self.samples.push(sample);
        Ok(Some(Catch { test: self.tests.len() - 1, verdict, detail, stderr, is_added: true }))
    }
}
