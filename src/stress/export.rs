//! Choosing a game's tests: from tiny to the limits, won and lost in every way that is known.

use super::{
    Fault, Program, Stress, Verdict,
    oracle::Oracle,
    selection,
    tester::{Failure, Tester, Until},
};
use crate::{Result, format::Sample, play::Game};

/// The steps of search for one test of a rules file: about a second.
const STEPS: u64 = 30_000_000;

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
        chosen.fill(self.seed)?;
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
    fn fill(&mut self, seed: u64) -> Result<()> {
        let mut chosen = selection::choose(self.oracle, seed, usize::MAX)?;
        let rank = |kind| ["tiny", "small", "medium"].iter().take_while(|it| **it != kind).count();
        chosen.sort_by_key(|test| rank(test.0));
        for (kind, sample, answer) in chosen {
            let input = sample.text.clone();
            self.tests.push(Test { kind, input, answer: answer.text, by_claim: answer.by_claim });
            self.samples.push(sample);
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
