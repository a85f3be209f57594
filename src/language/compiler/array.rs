//! The values of positions, in an array by their integers, which machine code can look into.

use std::{
    cell::RefCell,
    marker::PhantomData,
    ops::Range,
    ptr,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use bytemuck::{allocation::try_zeroed_vec, cast_slice, cast_slice_mut};

use super::{
    goal::{Goal, Packing, Stored},
    lines::Summaries,
};
use crate::{
    language::{
        interpreter::{Host, Recall},
        values::packed::{self, Word},
    },
    memory,
};

pub(crate) const MOST_AXES: usize = 8;

/// A box of integers or of tuples, whose last axis changes fastest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    /// A number that no other array has had.
    pub(super) plan: u64,
    /// The address of the array, which has a cell for each position.
    pub(super) cells: usize,
    pub(super) packing: Packing,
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

    /// A cell as it is packed.
    ///
    /// # Safety
    /// `place` is that of a cell.
    #[inline(always)]
    pub(super) unsafe fn read(&self, place: usize) -> i64 {
        // SAFETY: the caller's promise.
        unsafe {
            match self.packing.shift {
                0 => ptr::with_exposed_provenance::<i8>(self.cells).add(place).read().into(),
                2 => ptr::with_exposed_provenance::<i32>(self.cells).add(place).read().into(),
                _ => ptr::with_exposed_provenance::<i64>(self.cells).add(place).read(),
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

    /// Calls `see` on the first position of each row from `axis` on, where those before have `fields`.
    fn each_row(
        &self,
        mut fields: [i64; MOST_AXES],
        axis: usize,
        see: &mut impl FnMut([i64; MOST_AXES]),
    ) {
        fields[axis] = self.lows[axis];
        if self.extents.get(axis + 1).is_none_or(|&extent| extent == 0) {
            return see(fields);
        }
        for _ in 0..self.extents[axis] {
            self.each_row(fields, axis + 1, see);
            fields[axis] += 1;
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

/// Its layout always describes its cells, which never move. A spare word follows them, so that
/// machine code can read a whole one at any cell.
#[derive(Default)]
pub(crate) struct Array<C> {
    layout: Layout,
    words: Vec<i64>,
    /// The steps of the calls of `moves` that have looked into the array.
    pub(crate) uses: u64,
    pub(super) summaries: RefCell<Summaries>,
    cell: PhantomData<C>,
}

impl<C: Stored> Array<C> {
    /// A copy with room for all positions of `length` within `bounds`, which hold those whose cells
    /// are set. `None` if that takes more than `most` cells.
    pub(crate) fn resized(
        &self,
        (length, bounds): (usize, &Bounds),
        is_wide: bool,
        most: u64,
    ) -> Option<Self> {
        static PLANS: AtomicU64 = AtomicU64::new(1);
        let layout =
            Layout { packing: C::GOAL.packing(is_wide), ..Layout::around(length, bounds, most)? };
        let mut words =
            try_zeroed_vec::<i64>((layout.volume() << layout.packing.shift) / 8 + 2).ok()?;
        if size_of_val(&*words) <= MOST_HUGE_BYTES {
            memory::prefer_huge_pages(&mut words);
        }
        let (plan, cells) = (PLANS.fetch_add(1, Relaxed), words.as_ptr().expose_provenance());
        let mut new = Self { layout: Layout { plan, cells, ..layout }, words, ..Self::default() };
        self.each_stretch(length, |first, from| {
            let to = layout.place_of(&first, length).expect("the bounds hold it");
            match layout.packing.shift {
                shift if shift == self.layout.packing.shift => {
                    let bytes =
                        &cast_slice::<_, u8>(&self.words)[from.start << shift..from.end << shift];
                    cast_slice_mut(&mut new.words)[to << shift..][..bytes.len()]
                        .copy_from_slice(bytes);
                }
                _ => from.zip(to..).for_each(|(from, to)| new.set(to, self.get(from))),
            }
        });
        Some(new)
    }

    /// The box around the cells that are set, and the `others`.
    pub(crate) fn occupied(&self, length: usize, mut others: Bounds) -> Bounds {
        self.each_stretch(length, |first, places| {
            let mut last = first;
            last[length.max(1) - 1] += places.len() as i64 - 1;
            for (axis, (low, high)) in others.iter_mut().enumerate() {
                (*low, *high) = (first[axis].min(*low), last[axis].max(*high));
            }
        });
        others
    }

    /// Calls `see` on each row, less the cells at its ends that are not set: on its first position,
    /// and on its places. Copying those others would touch pages that may never be needed.
    fn each_stretch(&self, length: usize, mut see: impl FnMut([i64; MOST_AXES], Range<usize>)) {
        let (layout, last) = (&self.layout, length.max(1) - 1);
        layout.each_row([0; MOST_AXES], 0, &mut |mut first| {
            let Some(start) = layout.place_of(&first, length) else { return };
            let (end, shift) = (start + layout.extents[last] as usize, layout.packing.shift);
            let bytes = &cast_slice::<_, u8>(&self.words)[start << shift..end << shift];
            let is_set = |chunk: &[u8]| chunk.iter().fold(0, |all, byte| all | byte) != 0;
            let Some(before) = bytes.chunks(64).position(is_set) else { return };
            let after = bytes.rchunks(64).position(is_set).unwrap_or(0);
            let mut places = start + ((64 * before) >> shift)..end - ((64 * after) >> shift);
            places.start = places.clone().find(|&at| self.get(at) != 0).unwrap_or(places.start);
            places.end =
                places.clone().rfind(|&at| self.get(at) != 0).map_or(places.end, |at| at + 1);
            first[last] += (places.start - start) as i64;
            see(first, places);
        });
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

    /// The cell at a place, with the bias of its goal.
    #[inline(always)]
    pub(crate) fn get(&self, place: usize) -> i64 {
        match (C::GOAL, self.layout.packing.shift) {
            (Goal::Outcome, _) | (Goal::Grundy, 0) => {
                cast_slice::<_, i8>(&self.words)[place].into()
            }
            (Goal::Margin, 3) => self.words[place],
            _ => {
                let cell = i64::from(cast_slice::<_, i32>(&self.words)[place]);
                cell - (cell >> 63 & (C::GOAL.bias() - self.layout.packing.bias))
            }
        }
    }

    /// The reverse of [`Self::get`], for a cell that the array is wide enough for.
    #[inline(always)]
    pub(crate) fn set(&mut self, place: usize, cell: i64) {
        let packed = cell + (cell >> 63 & (C::GOAL.bias() - self.layout.packing.bias));
        match (C::GOAL, self.layout.packing.shift) {
            (Goal::Outcome, _) | (Goal::Grundy, 0) => {
                cast_slice_mut(&mut self.words)[place] = packed as i8
            }
            (Goal::Margin, 3) => self.words[place] = packed,
            _ => cast_slice_mut(&mut self.words)[place] = packed as i32,
        }
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, place: usize) {
        memory::prefetch(cast_slice::<_, u8>(&self.words), place << self.layout.packing.shift);
    }

    /// The bytes of each cell, if it is to be wide or not.
    pub(crate) fn cell_bytes(is_wide: bool) -> u64 {
        1 << C::GOAL.packing(is_wide).shift
    }

    #[inline(always)]
    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&*self.words)
    }
}
