//! Several threads on one long query.
//!
//! Each member has a search and a memo of its own, goes its own way through the game, and passes on
//! what it finds. Only the leader's answer is used. What is passed on is true whoever found it, so
//! the answer does not depend on timing; the steps that it takes do.

use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
};

use super::{Budget, Limits};
use crate::{Error, Result};

/// Each member takes in all that the others find, so more would gain little for their memory.
const MOST_MEMBERS: usize = 4;
/// A member that has stopped, or has yet to start, is sent no more than so many words.
const MOST_NEWS: usize = 1 << 19;
const BUSY_PLACES: usize = 1 << 12;

struct Team {
    inboxes: Vec<Mutex<Vec<u64>>>,
    is_over: AtomicBool,
    /// By a position's hash, a part of that hash while some member searches the position.
    busy: Vec<AtomicU32>,
}

impl Team {
    fn inbox(&self, place: usize) -> MutexGuard<'_, Vec<u64>> {
        self.inboxes[place].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One thread's part in a team. The team's work ends when its leader is dropped.
pub(crate) struct Member {
    team: Arc<Team>,
    /// 0 for the leader.
    pub(crate) place: usize,
    /// What it has found since the last exchange.
    pub(crate) outbox: Vec<u64>,
}

impl Member {
    /// Whether a search that has taken so many `steps` should have a team.
    pub(crate) fn is_wanted(limits: Limits, steps: u64) -> bool {
        steps / 2 > limits.steps_before_shortcuts()
            && limits.allows_a_team()
            && rayon::current_num_threads() > 1
    }

    /// Starts `help` on other threads, which share half as much memory as `limits` allow.
    pub(crate) fn lead(
        limits: Limits,
        help: impl Fn(Self, &mut Budget) + Send + Sync + 'static,
    ) -> Self {
        let (size, help) = (rayon::current_num_threads().min(MOST_MEMBERS), Arc::new(help));
        let team = Arc::new(Team {
            inboxes: (0..size).map(|_| Mutex::default()).collect(),
            is_over: false.into(),
            busy: (0..BUSY_PLACES).map(|_| 0.into()).collect(),
        });
        let member = |place| Self { team: team.clone(), place, outbox: Vec::new() };
        for helper in (1..size).map(member) {
            let (help, memory) = (help.clone(), limits.memory_mib() / 2 / (size as u64 - 1));
            rayon::spawn(move || {
                if !helper.team.is_over.load(Relaxed) {
                    help(helper, &mut Budget::new(limits.with_memory_mib(memory)));
                }
            });
        }
        member(0)
    }

    /// Sends its outbox to the others, and gives what they have sent. It fails once the work is over.
    pub(crate) fn exchange(&mut self) -> Result<Vec<u64>> {
        if self.team.is_over.load(Relaxed) {
            return Err(Error::cancelled());
        }
        for other in (0..self.team.inboxes.len()).filter(|&other| other != self.place) {
            let mut inbox = self.team.inbox(other);
            if inbox.len() < MOST_NEWS {
                inbox.extend_from_slice(&self.outbox);
            }
        }
        self.outbox.clear();
        Ok(std::mem::take(&mut self.team.inbox(self.place)))
    }

    /// Whether some member seems to be searching the position with this hash.
    pub(crate) fn is_busy(&self, hash: u64) -> bool {
        self.team.busy[hash as usize % BUSY_PLACES].load(Relaxed) == (hash >> 32) as u32
    }

    pub(crate) fn set_busy(&self, hash: u64, is_busy: bool) {
        self.team.busy[hash as usize % BUSY_PLACES]
            .store((hash >> 32) as u32 * u32::from(is_busy), Relaxed);
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        self.team.is_over.fetch_or(self.place == 0, Relaxed);
    }
}
