//! The searches of one stress test, which share its memory and stop with it.

use std::sync::{
    Arc, Condvar, Mutex, PoisonError,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use crate::{
    Error, Result,
    engine::Limits,
    play::{Examiner, Game, Options, Standing},
};

/// The memory that a search gets for each of its steps, and the least that it gets.
const BYTES_PER_STEP: u64 = 32;
const LEAST_MIB: u64 = 32;

/// Makes searches of a game's inputs. Cloning is cheap.
#[derive(Clone)]
pub(super) struct Searches {
    pub(super) game: Game,
    shared: Arc<Shared>,
}

struct Shared {
    stop: Arc<AtomicBool>,
    /// The memory that no running search has.
    free_mib: Mutex<u64>,
    freed: Condvar,
}

impl Searches {
    pub(super) fn new(game: &Game, limits: Limits, stop: Arc<AtomicBool>) -> Self {
        let shared = Shared { stop, free_mib: limits.memory_mib().into(), freed: Condvar::new() };
        Self { game: game.clone(), shared: Arc::new(shared) }
    }

    /// An error if the test has been stopped.
    pub(super) fn check_stop(&self) -> Result<()> {
        if self.shared.stop.load(Relaxed) { Err(Error::cancelled()) } else { Ok(()) }
    }

    /// Answers from search or from the claim, in at most `steps` steps for all inputs together.
    ///
    /// Its memory does not depend on how many others run, so neither does what it can answer. It
    /// waits for its turn where they would pass the limit together.
    pub(super) fn examiner(&self, limits: Limits, by_claim: bool, steps: u64) -> Box<dyn Examiner> {
        if !self.game.0.searches() {
            return self.game.0.examiner(&Options::default());
        }
        let steps = steps.min(limits.steps());
        let mib = limits.memory_mib().min(LEAST_MIB.max((steps * BYTES_PER_STEP) >> 20));
        let positions = limits.positions().min(steps / 4);
        let limits = limits.with_steps_in_all(steps).with_positions(positions).with_memory_mib(mib);
        let examiner = self.game.0.examiner(&Options { by_claim, limits, ..Options::default() });
        Box::new(Supervised { examiner, searches: self.clone(), limits })
    }
}

struct Supervised {
    examiner: Box<dyn Examiner>,
    searches: Searches,
    limits: Limits,
}

/// Memory that is given back when this is dropped.
struct Share<'a>(&'a Shared, u64);

impl Drop for Share<'_> {
    fn drop(&mut self) {
        *self.0.free_mib.lock().unwrap_or_else(PoisonError::into_inner) += self.1;
        self.0.freed.notify_all();
    }
}

impl Supervised {
    fn ask<T>(&mut self, question: impl FnOnce(&mut dyn Examiner) -> Result<T>) -> Result<T> {
        let (shared, mib) = (&*self.searches.shared, self.limits.memory_mib());
        let free = shared.free_mib.lock().unwrap_or_else(PoisonError::into_inner);
        let free = shared.freed.wait_while(free, |free| *free < mib);
        *free.unwrap_or_else(PoisonError::into_inner) -= mib;
        let _share = Share(shared, mib);
        self.searches.check_stop()?;
        self.limits.check_interruption()?;
        question(&mut *self.examiner)
    }
}

impl Examiner for Supervised {
    fn answer(&mut self, input: &str) -> Result<String> {
        self.ask(|examiner| examiner.answer(input))
    }

    fn check(&mut self, input: &str, output: &str) -> Result<Option<String>> {
        self.ask(|examiner| examiner.check(input, output))
    }

    fn standing(&mut self, input: &str) -> Result<Standing> {
        self.ask(|examiner| examiner.standing(input))
    }

    fn spent(&self) -> u64 {
        self.examiner.spent()
    }

    fn claim_fault(&mut self, input: &str) -> Result<Option<String>> {
        self.ask(|examiner| examiner.claim_fault(input))
    }
}
