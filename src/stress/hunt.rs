//! The stress test: look for an input that a program fails, and shrink it.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::atomic::Ordering::Relaxed,
    time::Instant,
};

use super::{
    Program, Stress, Verdict,
    oracle::Oracle,
    schedule::Schedule,
    shrink::shrink,
    tester::{Failure, Tester, Until},
};
use crate::{
    Error, Result,
    format::Sample,
    input::Input,
    play::{Game, Options},
};

/// The steps of search for one input of a rules file: a few tenths of a second.
const STEPS: u64 = 12_000_000;

/// What a stress test found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// How many different inputs the program ran on, before any shrinking.
    pub cases: u64,
    /// How many of them a rules file's `claim` answered, and not search.
    pub claim_cases: u64,
    /// `None` if the program passed them all.
    pub fault: Option<Fault>,
    /// For a rules file: how far the inputs went, and how far its `claim` was checked.
    pub notes: Vec<String>,
}

/// An input that a program fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fault {
    /// How it fails.
    pub verdict: Verdict,
    /// The wrong token, the signal or exit code, or the time.
    pub detail: String,
    /// A valid input.
    pub input: String,
    /// The right answer.
    pub expected: String,
    /// What the program printed.
    pub actual: String,
    /// The end of what it wrote to stderr.
    pub stderr: String,
    /// Why the right answer is right, where the input is one case that can be explained.
    pub reason: Option<String>,
    /// Whether `expected` comes from a rules file's `claim`, which is checked but not proved.
    pub by_claim: bool,
    /// False if shrinking ran out of time.
    pub is_shrunk: bool,
}

impl Stress {
    /// Runs `program` on inputs of `game` until it fails one, or the time is up.
    ///
    /// It is an error if the program cannot be started.
    pub fn run(&self, game: &Game, program: &Program) -> Result<Report> {
        Ok(self.hunt(&Oracle::new(game, self.limits, STEPS)?, program)?.0)
    }

    /// The report, and the input of its fault.
    pub(super) fn hunt(
        &self,
        oracle: &Oracle,
        program: &Program,
    ) -> Result<(Report, Option<Sample>)> {
        let (schedule, tester) =
            (Schedule::new(oracle, self.seed), Tester::new(self, oracle, program));
        let after = |time| Instant::now().checked_add(time);
        let runs = self.cases.unwrap_or(u64::MAX);
        let until = Until { count: u64::MAX, deadline: after(self.time), is_abrupt: false, runs };
        let failure = tester.first_failure(until, |index| schedule.sample(index))?;
        let (cases, claim_cases) = (tester.runs.load(Relaxed), tester.claim_runs.load(Relaxed));
        if cases == 0 {
            return Err(Error::limit(format!(
                "no input of {} is small enough to search; lower the bounds in its `read`",
                oracle.game.name()
            )));
        }
        let shrunk = failure.map(|failure| shrink(&tester, failure, after(self.shrink_time)));
        let shrunk = shrunk.transpose()?;
        let sample = shrunk.as_ref().map(|(failure, _)| failure.sample.clone());
        let fault = shrunk.map(|shrunk| describe(oracle, shrunk)).transpose()?;
        Ok((Report { cases, claim_cases, fault, notes: oracle.notes.clone() }, sample))
    }
}

fn describe(oracle: &Oracle, (failure, is_shrunk): (Failure, bool)) -> Result<Fault> {
    let Failure { sample, mut answer, verdict, detail, token, stdout, stderr, .. } = failure;
    if answer.by_claim
        && let Some(searched) = oracle.second_opinion(&sample)?
    {
        if searched.text != answer.text {
            let (name, input) = (oracle.game.name(), sample.text);
            return Err(Error::invalid(format!(
                "{name}: `claim` disagrees with search on this input; mend or remove it\n{input}"
            )));
        }
        answer = searched;
    }
    let game = &oracle.game;
    let reason = (sample.cases.len() == 1 && !answer.by_claim).then(|| {
        let limits = oracle.generator.limits;
        let mut options =
            Options { limits: limits.with_steps(limits.steps().min(STEPS)), ..Options::default() };
        game.0.focus(&answer.text, token, &mut options);
        game.open(&mut Input::from_text(&*sample.text), &options)?.reason()
    });
    Ok(Fault {
        verdict,
        detail,
        input: sample.text,
        expected: answer.text,
        actual: stdout,
        stderr,
        reason: reason.and_then(Result::ok),
        by_claim: answer.by_claim,
        is_shrunk,
    })
}

impl Fault {
    /// Writes the input and the right answer into `folder`, as the first `stress-N.in` and
    /// `stress-N.out` that do not exist, and returns the input's path. A pair that is there already
    /// is not written twice.
    pub fn save(&self, folder: &Path) -> Result<PathBuf> {
        fs::create_dir_all(folder).map_err(|cause| Error::file(folder, &cause))?;
        let mut number = 0;
        loop {
            number += 1;
            let input = folder.join(format!("stress-{number}.in"));
            let pair =
                [(input.with_extension("out"), &self.expected), (input.clone(), &self.input)];
            if pair
                .iter()
                .all(|(path, text)| fs::read(path).is_ok_and(|old| old == text.as_bytes()))
            {
                return Ok(input);
            }
            if pair.iter().all(|(path, _)| fs::symlink_metadata(path).is_err()) {
                for (path, text) in pair {
                    crate::write_atomically(&path, |out| out.write_all(text.as_bytes()))?;
                }
                return Ok(input);
            }
        }
    }
}
