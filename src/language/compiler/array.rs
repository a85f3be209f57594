//! The values of positions, in an array by their integers, which machine code can look into.

use std::{
    cell::RefCell,
    ptr,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use bytemuck::allocation::try_zeroed_vec;

use super::lines::Summaries;
use crate::{
    language::{
        interpreter::{Host, Recall},
        values::packed::{self, Word},
    },
    memory,
};

/// The value that a search is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    /// Cells are `i32`. Each value that a move leads to is marked.
    Grundy,
    /// Cells are `i8`, and values 0, 1 and 2 for a loss, a draw and a win. A winning move ends the call.
    Outcome,
    /// Cells are `i64`.
    Margin,
}

impl Goal {
    /// Margins lie within this of 0.
    pub(crate) const MARGIN_BOUND: i64 = 1 << 61;
    pub(crate) const WIN: i64 = 2;

    /// That of the search which answers `question`.
    pub(super) const fn of(question: Recall) -> Self {
        match question {
            Recall::Wins | Recall::Outcome => Self::Outcome,
            Recall::Grundy => Self::Grundy,
            Recall::Margin => Self::Margin,
        }
    }

    /// A cell has 2 to this power of bytes.
    pub(super) const fn cell_shift(self) -> i64 {
        [2, 0, 3][self as usize]
    }

    /// A known value's cell is `!(value + bias)`, which is below 0.
    pub(crate) const fn bias(self) -> i64 {
        if matches!(self, Self::Margin) { Self::MARGIN_BOUND } else { 0 }
    }
}

/// Besides 0 and the known values, a cell may say that its position is being searched.
pub(crate) const OPEN: i64 = 1;

/// What an array holds for one position. It is 0 until it is set.
pub(crate) trait Stored: Copy + Default + PartialEq + Into<i64> + bytemuck::Pod {
    const GOAL: Goal;

    fn new(number: i64) -> Self;
}

macro_rules! cells {
    ($($cell:ty: $goal:ident),*) => {$(
        impl Stored for $cell {
            const GOAL: Goal = Goal::$goal;

            #[inline(always)]
            fn new(number: i64) -> Self {
                number as Self
            }
        }
    )*};
}
cells!(i32: Grundy, i8: Outcome, i64: Margin);

pub(crate) const MOST_AXES: usize = 8;

/// A box of integers or of tuples, whose last axis changes fastest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    /// A number that no other array has had.
    pub(super) plan: u64,
    /// The address of the array, which has a cell for each position.
    pub(super) cells: usize,
    /// By the length of a tuple, or 0 for an integer: the first extent, or 0 if the box has no such.
    pub(super) admits: [u64; MOST_AXES + 1],
    pub(crate) lows: [i64; MOST_AXES],
    pub(crate) extents: [u64; MOST_AXES],
    pub(super) strides: [u64; MOST_AXES],
}

/// The least and the greatest of each field.
pub(crate) type Bounds = [(i64, i64); MOST_AXES];

/// One of the integers of a packed position that has `length` of them.
#[inline(always)]
pub(crate) fn field(word: Word, length: usize, axis: usize) -> i64 {
    let bits = packed::WIDTHS[length];
    (word << (64 - bits * (length.max(1) - axis) as u32)) as i64 >> (64 - bits)
}

impl Layout {
    /// The place of a packed position among the cells.
    #[inline(always)]
    pub(crate) fn index(&self, word: Word) -> Option<usize> {
        #[inline(always)]
        fn index<const LENGTH: usize>(layout: &Layout, word: Word) -> Option<usize> {
            let mut index = 0;
            for axis in 0..LENGTH.max(1) {
                let offset = field(word, LENGTH, axis).wrapping_sub(layout.lows[axis]) as u64;
                let extent = if axis == 0 { layout.admits[LENGTH] } else { layout.extents[axis] };
                index += (offset < extent).then(|| offset * layout.strides[axis])?;
            }
            Some(index as usize)
        }
        // An integer is spared the jump through a table.
        if word <= packed::PAYLOAD {
            return index::<0>(self, word);
        }
        match packed::length(word) {
            2 => index::<2>(self, word),
            1 => index::<1>(self, word),
            3 => index::<3>(self, word),
            4 => index::<4>(self, word),
            5 => index::<5>(self, word),
            6 => index::<6>(self, word),
            7 => index::<7>(self, word),
            8 => index::<8>(self, word),
            _ => None,
        }
    }

    /// The place of the position with these integers, whose packed form has this `length`.
    pub(super) fn place_of(&self, fields: &[i64; MOST_AXES], length: usize) -> Option<usize> {
        (0..length.max(1)).try_fold(0, |index, axis| {
            let offset = fields[axis].wrapping_sub(self.lows[axis]) as u64;
            (offset < self.extents[axis] && self.admits[length] > 0)
                .then(|| index + (offset * self.strides[axis]) as usize)
        })
    }

    /// # Safety
    /// `place` is that of a cell, and the array is one for `goal`.
    #[inline(always)]
    pub(super) unsafe fn read(&self, goal: Goal, place: usize) -> i64 {
        // SAFETY: the caller's promise.
        unsafe {
            match goal {
                Goal::Outcome => {
                    ptr::with_exposed_provenance::<i8>(self.cells).add(place).read().into()
                }
                Goal::Grundy => {
                    ptr::with_exposed_provenance::<i32>(self.cells).add(place).read().into()
                }
                Goal::Margin => ptr::with_exposed_provenance::<i64>(self.cells).add(place).read(),
            }
        }
    }

    pub(crate) fn bounds(&self) -> Bounds {
        std::array::from_fn(|at| (self.lows[at], self.lows[at] + self.extents[at] as i64 - 1))
    }

    /// `None` if it has more than `most` cells.
    fn around(length: usize, bounds: &Bounds, most: u64) -> Option<Self> {
        let (mut layout, mut volume) = (Self::default(), 1_u64);
        for (axis, &(low, high)) in bounds[..length.max(1)].iter().enumerate().rev() {
            (layout.lows[axis], layout.extents[axis], layout.strides[axis]) =
                (low, high.abs_diff(low) + 1, volume);
            volume = volume.checked_mul(layout.extents[axis])?;
            // An odd stride spreads a column over the whole cache.
            volume |= u64::from(axis > 0 && volume >= 64);
        }
        layout.admits[length] = layout.extents[0];
        (volume <= most).then_some(layout)
    }

    fn volume(&self) -> usize {
        (self.extents[0] * self.strides[0]) as usize
    }

    /// Copies the cells of `self` from `axis` on to their places in `wider`.
    fn copy<C: Stored>(&self, cells: &[C], wider: &Self, new: &mut [C], axis: usize) {
        let (shift, extent) =
            ((self.lows[axis] - wider.lows[axis]) as usize, self.extents[axis] as usize);
        if self.extents.get(axis + 1).is_none_or(|&extent| extent == 0) {
            // Copying zeros would touch pages that may never be needed.
            let is_set = |cell: &C| *cell != C::default();
            let first = cells[..extent].iter().position(is_set).unwrap_or(0);
            let end = cells[..extent].iter().rposition(is_set).map_or(0, |last| last + 1);
            return new[shift..][first..end].copy_from_slice(&cells[first..end]);
        }
        for at in 0..extent {
            let [from, to] =
                [at * self.strides[axis] as usize, (at + shift) * wider.strides[axis] as usize];
            self.copy(&cells[from..], wider, &mut new[to..], axis + 1);
        }
    }
}

/// A host whose answers machine code can read for itself.
///
/// # Safety
/// An array that it gives is one for the goal of the question.
pub(crate) unsafe trait ArrayHost: Host {
    /// The array for the goal of a question whose arguments are the integers of a position.
    fn array(&self, question: Recall) -> Option<&Layout>;

    /// The answer about the packed position that the arguments make, if the host has a short way to it.
    fn find(&mut self, question: Recall, arguments: Word) -> Option<i64>;
}

/// A larger array may be mostly unused, and on small pages that part takes no memory.
const MOST_HUGE_BYTES: usize = 256 << 20;
/// After so many steps of looking into one array, `moves` is compiled for that array alone.
const STEPS_TO_FIX: u64 = 4_000_000;

/// Its layout always describes its cells, which never move.
#[derive(Default)]
pub(crate) struct Array<C> {
    layout: Layout,
    cells: Vec<C>,
    /// The steps of the calls of `moves` that have looked into the array.
    pub(crate) uses: u64,
    pub(super) summaries: RefCell<Summaries>,
}

impl<C: Stored> Array<C> {
    /// A copy with room for all positions of `length` within `bounds`, which hold its own. `None` if
    /// that takes more than `most` cells.
    pub(crate) fn widened(&self, length: usize, bounds: &Bounds, most: u64) -> Option<Self> {
        static PLANS: AtomicU64 = AtomicU64::new(1);
        let mut layout = Layout::around(length, bounds, most)?;
        let mut cells = try_zeroed_vec(layout.volume()).ok()?;
        if size_of_val(&*cells) <= MOST_HUGE_BYTES {
            memory::prefer_huge_pages(&mut cells);
        }
        if !self.cells.is_empty() {
            self.layout.copy(&self.cells, &layout, &mut cells, 0);
        }
        (layout.plan, layout.cells) =
            (PLANS.fetch_add(1, Relaxed), cells.as_ptr().expose_provenance());
        Some(Self { layout, cells, uses: 0, summaries: RefCell::default() })
    }

    #[inline(always)]
    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Whether moves have been taken in by whole lines.
    pub(crate) fn is_summarised(&self) -> bool {
        self.summaries.borrow().have_served
    }

    /// The layout's plan, if it is used enough to be worth machine code of its own; or else 0.
    #[inline(always)]
    pub(super) fn fixed_plan(&self) -> u64 {
        if self.uses > STEPS_TO_FIX { self.layout.plan } else { 0 }
    }

    /// The place of a packed position among the cells.
    #[inline(always)]
    pub(crate) fn place(&self, word: Word) -> Option<usize> {
        self.layout.index(word)
    }

    #[inline(always)]
    pub(crate) fn cells(&self) -> &[C] {
        &self.cells
    }

    #[inline(always)]
    pub(crate) fn cells_mut(&mut self) -> &mut [C] {
        &mut self.cells
    }
}
