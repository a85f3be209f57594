//! Reading and scanning pieces of the input on two cores, delivered in order.

use std::{
    collections::BTreeMap,
    hint,
    ops::Range,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    thread,
};

use super::{
    scan::{self, Extent},
    source::Source,
    token::{self, Alphabet},
};
use crate::{Error, Result};

/// Chunks that the caller scans alone; a shorter input is done before a thread could start.
const SOLO_CHUNKS: u64 = 4;
/// How far each thread may run ahead.
const CHUNKS_A_THREAD: usize = 3;

/// A piece of the input with one value for each of its tokens.
#[derive(Default)]
pub(super) struct Chunk {
    buffer: Vec<u8>,
    /// Where the text is in the buffer.
    piece: Range<usize>,
    pub(super) values: Vec<u64>,
    /// No value lies outside these.
    pub(super) least: u64,
    pub(super) greatest: u64,
    pub(super) extent: Extent,
    pub(super) is_last: bool,
    /// Buffers go back to the thread whose cache holds them.
    from_helper: bool,
}

impl Chunk {
    pub(super) fn text(&self) -> &[u8] {
        &self.buffer[self.piece.clone()]
    }

    pub(super) fn scan(&mut self, alphabet: &Alphabet) {
        let text = &self.buffer[self.piece.clone()];
        let values = &mut self.values;
        self.extent =
            scan::scan(text, values).unwrap_or_else(|| token::scan(text, alphabet, values));
        (self.least, self.greatest) = loose_bounds(values);
    }
}

/// Bounds on `values` that are exact where all fit in 32 bits. Comparing halves is what every
/// vector unit does fast.
fn loose_bounds(values: &[u64]) -> (u64, u64) {
    const LANES: usize = 8;
    let (blocks, rest) = values.as_chunks::<LANES>();
    if blocks.len() < 32 {
        return super::bounds(values);
    }
    let [least, greatest]: [[u64; LANES]; 2] = pulp::Arch::new().dispatch(
        #[inline(always)]
        || {
            let (mut least, mut greatest) = ([u32::MAX; 2 * LANES], [0; 2 * LANES]);
            for &block in blocks {
                let halves: [u32; 2 * LANES] = pulp::cast(block);
                for lane in 0..2 * LANES {
                    least[lane] = least[lane].min(halves[lane]);
                    greatest[lane] = greatest[lane].max(halves[lane]);
                }
            }
            pulp::cast([least, greatest])
        },
    );
    super::bounds(&[&least, &greatest, rest].concat())
}

/// The source, and the serial number of its next piece.
type Shared = Mutex<(Source, u64)>;
type Scanned = (u64, Result<Chunk>);

struct Helper {
    spares: mpsc::Sender<Chunk>,
    scanned: mpsc::Receiver<Scanned>,
}

pub(super) struct Chunks {
    shared: Arc<Shared>,
    helper: Option<Helper>,
    ready: BTreeMap<u64, Result<Chunk>>,
    spares: Vec<Chunk>,
    delivered: u64,
}

impl Chunks {
    pub(super) fn new(source: Source) -> Self {
        Self {
            shared: Arc::new(Mutex::new((source, 0))),
            helper: None,
            ready: BTreeMap::new(),
            spares: (1..CHUNKS_A_THREAD).map(|_| Chunk::default()).collect(),
            delivered: 0,
        }
    }

    /// Takes back a chunk that has been used, and returns the next one.
    pub(super) fn exchange(&mut self, used: Chunk) -> Result<Chunk> {
        match &self.helper {
            // A helper that has reached the end has no more use for it.
            Some(helper) if used.from_helper => drop(helper.spares.send(used)),
            _ => self.spares.push(used),
        }
        if self.delivered == SOLO_CHUNKS {
            self.helper = self.start_helper();
        }
        loop {
            self.ready.extend(self.helper.iter().flat_map(|helper| helper.scanned.try_iter()));
            if let Some(chunk) = self.ready.remove(&self.delivered) {
                self.delivered += 1;
                return chunk;
            }
            // Rather than wait for the helper's chunk, work on a later one.
            let (serial, chunk) = match self.spares.pop() {
                Some(spare) => scan_next(&self.shared, spare),
                None => (self.helper.as_ref().and_then(|helper| helper.scanned.recv().ok()))
                    .ok_or_else(|| Error::invalid("reading went on after it had failed"))?,
            };
            self.ready.insert(serial, chunk);
        }
    }

    /// The thread is detached, so that an error is reported while it still waits on a pipe.
    fn start_helper(&self) -> Option<Helper> {
        thread::available_parallelism().ok().filter(|cores| cores.get() > 1)?;
        let (spares, to_fill) = mpsc::channel();
        let (filled, scanned) = mpsc::channel();
        let shared = Arc::clone(&self.shared);
        let work = move || {
            let own = (0..CHUNKS_A_THREAD).map(|_| Chunk { from_helper: true, ..Chunk::default() });
            for spare in own.chain(to_fill) {
                let (serial, chunk) = scan_next(&shared, spare);
                let more = chunk.as_ref().is_ok_and(|chunk| !chunk.is_last);
                if filled.send((serial, chunk)).is_err() || !more {
                    break;
                }
            }
        };
        thread::Builder::new().spawn(work).ok()?;
        Some(Helper { spares, scanned })
    }
}

fn scan_next(shared: &Shared, mut chunk: Chunk) -> Scanned {
    let mut guard = lock_soon(shared);
    let (source, next_serial) = &mut *guard;
    let serial = *next_serial;
    *next_serial += 1;
    let read = source.next_piece(&mut chunk.buffer);
    chunk.is_last = source.is_exhausted();
    drop(guard);
    let scanned = read.map(|piece| {
        chunk.piece = piece;
        chunk.scan(&[]);
        chunk
    });
    (serial, scanned)
}

/// Spins for about as long as one read takes, which is less than falling asleep and waking.
fn lock_soon(shared: &Shared) -> MutexGuard<'_, (Source, u64)> {
    for _ in 0..2000 {
        if let Ok(guard) = shared.try_lock() {
            return guard;
        }
        hint::spin_loop();
    }
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
