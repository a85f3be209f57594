//! Listing the moves of a table's next rows on a second core.
//!
//! Both threads claim batches of rows from one counter, so neither waits while there is work. A
//! batch's moves are used only for the very position that they were listed for: a wrong forecast,
//! or any failure, only costs time, and the search meets the failure again by itself.

use std::{
    collections::VecDeque,
    ops::{Range, RangeInclusive},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc::{self, Receiver},
    },
    thread,
};

use super::{
    code::{self, Word},
    definitions::Program,
    function::Settings,
    runner::{Job, Runner},
};
use crate::{Result, engine::Limits};

/// A smaller table is done before a thread has started.
const FEWEST_ROWS: u64 = 256;
/// A batch of about this many words is worth handing over, and stays in the cache.
const BATCH_WORDS: usize = 1 << 14;
/// The second thread runs the file's top level again, which must not take long.
const MOST_LOADING_STEPS: u64 = 1 << 22;
/// How many batches each thread may be ahead.
const BACKLOG: usize = 4;

/// The moves of one row's position, as places in its batch's words.
struct Listing {
    position: Range<usize>,
    moves: Range<usize>,
    steps: u64,
}

/// Some rows in a run. It has fewer listings than rows if one failed.
#[derive(Default)]
struct Batch {
    rows: Range<u64>,
    listings: Vec<Listing>,
    words: Vec<Word>,
}

/// Makes batches.
struct Lister {
    runner: Runner,
    ranges: Arc<[RangeInclusive<i64>]>,
    row_count: u64,
    unclaimed: Arc<AtomicU64>,
    batch_rows: u64,
}

impl Lister {
    fn next_batch(&mut self) -> Option<Batch> {
        let first = self.unclaimed.fetch_add(self.batch_rows, Ordering::Relaxed);
        let rows = first..self.row_count.min(first + self.batch_rows);
        if rows.is_empty() {
            return None;
        }
        let mut batch =
            Batch { rows, listings: Vec::new(), words: Vec::with_capacity(BATCH_WORDS) };
        let mut arguments = vec![0; self.ranges.len()];
        for mut row in batch.rows.clone() {
            for (argument, range) in arguments.iter_mut().zip(&*self.ranges).rev() {
                *argument = range.start().wrapping_add_unsigned(row % width(range));
                row /= width(range);
            }
            if batch.words.len() > 64 * BATCH_WORDS || self.list(&arguments, &mut batch).is_err() {
                break;
            }
        }
        let fitting = self.batch_rows * BATCH_WORDS as u64 / (batch.words.len() as u64 + 1);
        self.batch_rows = fitting.clamp(1, 2 * self.batch_rows);
        Some(batch)
    }

    fn list(&mut self, arguments: &[i64], batch: &mut Batch) -> Result<()> {
        // Small limits, since nobody can stop the second thread in the middle of a call.
        let limits = Limits::default().with_steps(1 << 20).with_memory_mib(32);
        let (words, has_start) = (&mut batch.words, self.runner.program.start.is_some());
        let start = words.len();
        code::push_arguments(arguments, has_start, words);
        if has_start {
            let output = self.runner.run(Job::Start, &words[start..], limits)?;
            words.truncate(start);
            words.extend_from_slice(&output.words);
            if code::items(&output.words).count() != 1 {
                return Err(crate::Error::invalid("a sum's parts come up too often to list ahead"));
            }
        }
        let position = start..words.len();
        let job = Job::Moves { player: 0, named: false };
        let output = self.runner.run(job, &words[position.clone()], limits)?;
        words.extend_from_slice(&output.words);
        let moves = position.end..words.len();
        batch.listings.push(Listing { position, moves, steps: output.steps });
        Ok(())
    }
}

fn width(range: &RangeInclusive<i64>) -> u64 {
    if range.is_empty() { 0 } else { range.start().abs_diff(*range.end()).saturating_add(1) }
}

/// The search's end of it. When it is dropped, the second thread ends.
pub(super) struct Lookahead {
    lister: Lister,
    own: VecDeque<Batch>,
    others: Receiver<Batch>,
    current: Batch,
    /// How many rows have been started, and how many of their listings were of use.
    started: u64,
    used: u64,
}

impl Lookahead {
    /// `None` where it would not help.
    pub(super) fn new(program: &Arc<Program>, ranges: &[RangeInclusive<i64>]) -> Option<Self> {
        let row_count = ranges.iter().map(width).fold(1, u64::saturating_mul).min(1 << 62);
        if row_count < FEWEST_ROWS
            || program.prints
            || program.heap_rule.is_some()
            || program.script.steps > MOST_LOADING_STEPS
            || thread::available_parallelism().ok()?.get() < 2
        {
            return None;
        }
        let (program, ranges, unclaimed) = (program.clone(), Arc::from(ranges), Arc::default());
        let lister = move || {
            let runner = Runner::new(program, Settings::default());
            Lister { runner, ranges, row_count, unclaimed, batch_rows: 1 }
        };
        let ((sender, others), second) = (mpsc::sync_channel(BACKLOG), lister.clone());
        let work = move || {
            let mut lister = second();
            while lister.next_batch().is_some_and(|batch| sender.send(batch).is_ok()) {}
        };
        thread::Builder::new().stack_size(8 << 20).spawn(work).ok()?;
        let (own, current) = Default::default();
        Some(Self { lister: lister(), own, others, current, started: 0, used: 0 })
    }

    /// Turns to the next row. `None` says that looking further ahead is of no use.
    #[inline]
    pub(super) fn advance(&mut self) -> Option<()> {
        if self.started == self.current.rows.end {
            self.current = self.next_batch()?;
        }
        self.started += 1;
        (self.started <= 2 * self.used + FEWEST_ROWS).then_some(())
    }

    fn next_batch(&mut self) -> Option<Batch> {
        loop {
            if let Some(batch) = self.own.pop_front_if(|own| own.rows.start == self.started) {
                return Some(batch);
            }
            // The batch is the other thread's next one, or else still unclaimed.
            if let Ok(batch) = self.others.try_recv() {
                return Some(batch);
            }
            match (self.own.len() < BACKLOG).then(|| self.lister.next_batch()).flatten() {
                Some(batch) => self.own.push_back(batch),
                None => return self.others.recv().ok(),
            }
        }
    }

    /// The moves from `position` and the steps that they took, if it is the current row's.
    #[inline]
    pub(super) fn take(&mut self, position: &[Word]) -> Option<(&[Word], u64)> {
        let Batch { rows, listings, words } = &self.current;
        let listing = listings.get(self.started.checked_sub(rows.start + 1)? as usize)?;
        words[listing.position.clone()].iter().eq(position).then(|| {
            self.used += 1;
            (&words[listing.moves.clone()], listing.steps)
        })
    }
}
