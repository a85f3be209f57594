//! Trying a program on a numbered series of inputs, on several cores.

use std::{
    fmt,
    hash::BuildHasher,
    io,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    thread,
    time::Instant,
};

use hashbrown::{DefaultHashBuilder, HashSet};

use super::{
    Program, Stress, compare,
    oracle::{Answer, Oracle},
    program::Ending,
};
use crate::{Error, Result, format::Sample};

/// What a program may print besides four times the right answer.
const SPARE_OUTPUT: u64 = 1 << 20;

/// How a program fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It printed something other than the answer.
    WrongAnswer,
    /// It was ended by a signal, or exited with a code other than 0.
    Crash,
    /// It was still running at the time limit.
    TimeLimit,
}

impl fmt::Display for Verdict {
    /// `wrong-answer`, `crash` or `time-limit`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::WrongAnswer => "wrong-answer",
            Self::Crash => "crash",
            Self::TimeLimit => "time-limit",
        })
    }
}

pub(super) struct Failure {
    /// Its input's number in the series.
    pub(super) index: u64,
    pub(super) sample: Sample,
    pub(super) answer: Answer,
    pub(super) verdict: Verdict,
    pub(super) detail: String,
    /// The index of the first wrong token.
    pub(super) token: usize,
    pub(super) stdout: String,
    pub(super) stderr: String,
}

/// When a series ends, if no input fails.
#[derive(Clone, Copy)]
pub(super) struct Until {
    pub(super) count: u64,
    /// No run starts after this.
    pub(super) deadline: Option<Instant>,
    /// Whether the deadline also ends a run that has started.
    pub(super) is_abrupt: bool,
    /// The most runs on this tester.
    pub(super) runs: u64,
}

impl Until {
    pub(super) fn done(count: usize) -> Self {
        Self { count: count as u64, deadline: None, is_abrupt: false, runs: u64::MAX }
    }

    pub(super) fn is_late(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

pub(super) struct Tester<'a> {
    settings: &'a Stress,
    pub(super) oracle: &'a Oracle,
    program: &'a Program,
    /// The hashes of the inputs that need no other run.
    settled: Mutex<HashSet<u64>>,
    hasher: DefaultHashBuilder,
    started: AtomicU64,
    /// The runs that came to a verdict, and those of them that the claim answered.
    pub(super) runs: AtomicU64,
    pub(super) claim_runs: AtomicU64,
}

impl<'a> Tester<'a> {
    pub(super) fn new(settings: &'a Stress, oracle: &'a Oracle, program: &'a Program) -> Self {
        let (settled, hasher, started, runs, claim_runs) = Default::default();
        Self { settings, oracle, program, settled, hasher, started, runs, claim_runs }
    }

    /// The failure with the least number, however many cores look. `make` gives each number's
    /// input, or `None` to skip it.
    pub(super) fn first_failure(
        &self,
        until: Until,
        make: impl Fn(u64) -> Option<Sample> + Sync,
    ) -> Result<Option<Failure>> {
        // A small game has only so many inputs.
        const MOST_SKIPPED: u64 = 5000;
        let (next, end, last_run) =
            (AtomicU64::new(0), AtomicU64::new(until.count), AtomicU64::new(0));
        let work = || loop {
            let index = next.fetch_add(1, Relaxed);
            let is_needless = || index >= end.load(Relaxed) || self.settings.stop.load(Relaxed);
            let is_late = until.is_late() && self.started.load(Relaxed) > 0;
            if is_needless() || is_late || index > last_run.load(Relaxed) + MOST_SKIPPED {
                return Ok(None);
            }
            let Some((sample, answer)) =
                make(index).map_or(Ok(None), |sample| self.unsettled(sample))?
            else {
                continue;
            };
            if self.started.fetch_add(1, Relaxed) >= until.runs {
                return Ok(None);
            }
            last_run.fetch_max(index, Relaxed);
            let is_cancelled = || is_needless() || (until.is_abrupt && until.is_late());
            if let Some(failure) = self.try_on(index, sample, answer, is_cancelled)? {
                end.fetch_min(index, Relaxed);
                return Ok(Some(failure));
            }
        };
        let work = || work().inspect_err(|_: &Error| end.store(0, Relaxed));
        let found: Vec<_> = thread::scope(|scope| {
            let jobs = self.settings.jobs.get().min(until.count.try_into().unwrap_or(usize::MAX));
            let builder = || thread::Builder::new().stack_size(8 << 20);
            let others: Vec<_> =
                (1..jobs).map_while(|_| builder().spawn_scoped(scope, work).ok()).collect();
            let join = |other: thread::ScopedJoinHandle<_>| {
                other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            [work()].into_iter().chain(others.into_iter().map(join)).collect::<Result<_>>()
        })?;
        if self.settings.stop.load(Relaxed) {
            return Err(io::Error::from(io::ErrorKind::Interrupted).into());
        }
        Ok(found.into_iter().flatten().min_by_key(|failure| failure.index))
    }

    fn settled(&self) -> std::sync::MutexGuard<'_, HashSet<u64>> {
        self.settled.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    /// The input with its answer, unless it has passed already or is out of the oracle's reach.
    fn unsettled(&self, sample: Sample) -> Result<Option<(Sample, Answer)>> {
        let hash = self.hasher.hash_one(&sample.text);
        if self.settled().contains(&hash) {
            return Ok(None);
        }
        let answer = self.oracle.answer(&sample)?;
        if answer.is_none() {
            self.settled().insert(hash);
        }
        Ok(answer.map(|answer| (sample, answer)))
    }

    fn try_on(
        &self,
        index: u64,
        sample: Sample,
        answer: Answer,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<Option<Failure>> {
        let Stress { time_limit, tolerance, .. } = *self.settings;
        let most_output = SPARE_OUTPUT + 4 * answer.text.len() as u64;
        let mut run = self.program.run(&sample.text, time_limit, most_output, is_cancelled)?;
        let stdout = String::from_utf8_lossy(&run.stdout).into_owned();
        let fault = match run.ending {
            Ending::Cancelled => return Ok(None),
            Ending::OutOfTime => Some((
                Verdict::TimeLimit,
                format!("still running after {} s", time_limit.as_secs_f64()),
                0,
            )),
            Ending::Flooded => Some((
                Verdict::WrongAnswer,
                format!("stopped after printing {most_output} bytes"),
                0,
            )),
            Ending::Exited(status) if !status.success() => {
                Some((Verdict::Crash, status.to_string(), 0))
            }
            Ending::Exited(_) => compare::difference(&answer.text, &stdout, tolerance)
                .map(|found| (Verdict::WrongAnswer, found.description, found.index)),
        };
        self.runs.fetch_add(1, Relaxed);
        self.claim_runs.fetch_add(answer.by_claim.into(), Relaxed);
        let Some((verdict, detail, token)) = fault else {
            self.settled().insert(self.hasher.hash_one(&sample.text));
            return Ok(None);
        };
        let stderr = run.end_of_stderr()?;
        Ok(Some(Failure { index, sample, answer, verdict, detail, token, stdout, stderr }))
    }
}
