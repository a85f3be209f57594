//! Letting threads that work on numbered jobs take one step in the jobs' order.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// Whose turn it is. Every number from 0 up must get a [`Turn`].
#[derive(Default)]
pub(super) struct Turns {
    current: Mutex<u64>,
    passed: Condvar,
}

/// One job's place in the order. Dropping it passes the turn on, once the turn has come.
pub(super) struct Turn<'a> {
    turns: &'a Turns,
    number: u64,
}

impl Turns {
    pub(super) fn of(&self, number: u64) -> Turn<'_> {
        Turn { turns: self, number }
    }
}

impl Turn<'_> {
    /// Waits until all the earlier turns have been dropped.
    pub(super) fn wait(&self) {
        drop(self.arrived());
    }

    fn arrived(&self) -> MutexGuard<'_, u64> {
        let current = self.turns.current.lock().unwrap_or_else(PoisonError::into_inner);
        let arrived = self.turns.passed.wait_while(current, |current| *current < self.number);
        arrived.unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        *self.arrived() += 1;
        self.turns.passed.notify_all();
    }
}
