//! What one call of compiled code works with.

use std::{cell::Cell, mem::offset_of, ptr::NonNull, rc::Rc};

use super::{arena::Arena, object::Tagged};
use crate::{
    engine::Limits,
    language::{
        compiler::{
            array::{ArrayHost, Layout},
            memo::Memo,
        },
        interpreter::World,
        values::packed::Word,
    },
};

/// A helper function's machine code. It is given its parameters and then its cells.
pub(crate) type Body = unsafe extern "C" fn(*mut Context, *const Tagged) -> Tagged;

/// A call that takes more is left to the interpreter, which can be interrupted.
const MOST_STEPS: u64 = 1 << 27;
const MOST_BYTES: usize = 64 << 20;

pub(crate) const SITES: usize = 1024;

/// What each operation has met, by a hash of its place in the text.
pub(crate) type Profile = [u8; SITES];

/// Cells in a line of an array, which are to be filled.
#[derive(Default)]
pub(crate) struct Stretch {
    /// The address of the next cell, its integer along the line, and how many are left with it.
    pub(crate) cell: usize,
    pub(crate) along: i64,
    pub(crate) left: i64,
    /// How the first two change from one cell to the next.
    pub(crate) stride: isize,
    pub(crate) step: i64,
    /// The value of a position with no moves, plus the goal's bias; or -1 to leave it unknown.
    pub(crate) stuck: i64,
    /// A cell that takes more steps is passed over.
    pub(crate) cell_steps: i64,
    /// How many cells have got a value, and how many could not; and the steps of both.
    pub(crate) filled: u64,
    pub(crate) failed: u64,
    pub(crate) steps: u64,
}

pub(crate) struct Context {
    /// The steps that the runtime and the helper functions may still take.
    pub(crate) fuel: i64,
    /// The unused room at the end of `words`.
    pub(crate) next: *mut Word,
    pub(crate) end: *mut Word,
    /// How many moves there were.
    pub(crate) count: u64,
    /// The best worth among the moves that were not listed.
    pub(crate) best: i64,
    /// Where in the file's text the call gave up.
    pub(crate) stopped_at: u64,
    /// The codes of the moves. Its length is brought up to `next` before it is used.
    pub(super) words: Vec<Word>,
    pub(super) arena: Arena,
    pub(super) world: Rc<World>,
    /// By id, the functions that were compiled along with `moves`.
    pub(crate) bodies: Rc<[Option<Body>]>,
    /// How many calls of those there have been, and how many are running.
    pub(super) calls: u64,
    pub(super) depth: u32,
    pub(super) limits: Limits,
    /// What the meter is not to count against `limits`.
    pub(super) other_bytes: usize,
    pub(super) bytes: Vec<u8>,
    pub(super) hosted: Option<Hosted>,
    pub(crate) asking: Asking,
    /// The call's [`Memo`], or null.
    pub(crate) memo: *const Memo<'static>,
    pub(crate) stretch: Stretch,
    /// For a descent: the address of the running machine code, and the lowest that its stack may reach.
    pub(crate) entry: usize,
    pub(crate) stack_floor: usize,
    pub(crate) profile: Profile,
}

impl Context {
    /// The offsets of the words that say how much of the arena is in use.
    pub(crate) const ARENA_STATE: [usize; 2] =
        [offset_of!(Self, arena.next), offset_of!(Self, arena.left)];

    /// # Safety
    /// No word that a call makes may be used once the next call begins, or the context is dropped.
    pub(crate) unsafe fn new(world: Rc<World>, other_bytes: usize) -> Self {
        Self {
            fuel: 0,
            next: std::ptr::null_mut(),
            end: std::ptr::null_mut(),
            count: 0,
            best: 0,
            stopped_at: 0,
            words: Vec::new(),
            // SAFETY: it is cleared only when a call begins.
            arena: unsafe { Arena::new(0) },
            world,
            bodies: Rc::new([]),
            calls: 0,
            depth: 0,
            limits: Limits::default(),
            other_bytes,
            bytes: Vec::new(),
            hosted: None,
            asking: Asking {
                game: Tagged::UNSET,
                layouts: Cell::new([std::ptr::null(); 4]),
                least_fuel: 0,
                outcomes: [Tagged::NONE; 3],
            },
            memo: std::ptr::null(),
            stretch: Stretch::default(),
            entry: 0,
            stack_floor: 0,
            profile: [0; SITES],
        }
    }

    /// Starts a call that appends to `words`, and gives the steps that it may take.
    #[inline]
    pub(crate) fn begin(&mut self, words: &mut Vec<Word>, limits: &Limits) -> i64 {
        self.arena.clear();
        self.arena.most_words = MOST_BYTES.min(limits.memory_bytes() / 4) / size_of::<Tagged>();
        (self.limits, self.fuel, self.count) = (*limits, limits.steps().min(MOST_STEPS) as i64, 0);
        std::mem::swap(&mut self.words, words);
        self.open_words();
        self.fuel
    }

    /// Gives back the words of [`Self::begin`].
    #[inline]
    pub(crate) fn finish(&mut self, words: &mut Vec<Word>) {
        self.close_words();
        std::mem::swap(&mut self.words, words);
    }

    /// Lets compiled code write at the end of `words`.
    #[inline]
    pub(super) fn open_words(&mut self) {
        let room = self.words.spare_capacity_mut().as_mut_ptr_range();
        (self.next, self.end) = (room.start.cast(), room.end.cast());
    }

    #[inline]
    pub(super) fn close_words(&mut self) {
        // SAFETY: compiled code has written every word before `next`, within the capacity.
        unsafe { self.words.set_len(self.next.offset_from_unsigned(self.words.as_ptr())) };
    }

    #[inline(always)]
    pub(super) fn spend(&mut self, steps: usize) -> Option<()> {
        self.fuel -= steps as i64;
        (self.fuel >= 0).then_some(())
    }
}

/// What a call of `answer` has besides those of `moves`.
pub(super) struct Hosted {
    pub(super) host: NonNull<dyn ArrayHost>,
    /// The steps that were taken before the fuel was last renewed, and how much that was.
    pub(super) steps: u64,
    pub(super) fuel: i64,
}

/// What machine code needs to answer a question to `game` by itself.
pub(crate) struct Asking {
    pub(crate) game: Tagged,
    /// By question, the host's array, until the host is next asked for anything; or null.
    pub(crate) layouts: Cell<[*const Layout; 4]>,
    /// With less fuel, it is time to look at the limits.
    pub(crate) least_fuel: i64,
    /// The words for a loss, a draw and a win.
    pub(crate) outcomes: [Tagged; 3],
}
