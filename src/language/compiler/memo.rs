//! How compiled code looks up the values of positions by itself.
//!
//! A move to a position whose value is in the search's array is taken into account on the spot, and
//! only the others are listed.

use std::{
    cell::{Cell, RefCell},
    marker::PhantomData,
};

use super::{
    array::{Array, Layout},
    goal::{Goal, Stored},
    lines::Summaries,
    marks::Marks,
};

/// What a search lends to one call of `moves`.
pub(crate) struct Memo<'a> {
    pub(super) goal: Goal,
    /// The layout of the array of the positions with the opponent to move.
    pub(super) layout: &'a Layout,
    /// The layout's plan, if the machine code is to be for that layout alone; or else 0.
    pub(super) fixed: u64,
    /// How many more moves may be unknown. One more ends the call, and leaves this below 0.
    pub(crate) room: Cell<i64>,
    /// The places of the [`Marks`], how many there are, and their stamp.
    pub(super) marks: *mut u32,
    pub(super) mark_count: usize,
    pub(super) stamp: u64,
    /// For moves over a range: the array's summaries, and the Grundy values that they have given.
    pub(super) summaries: &'a RefCell<Summaries>,
    pub(super) marked: &'a RefCell<Vec<u64>>,
    /// In a descent where the players differ, the memo of the calls that this one makes.
    pub(super) opposite: Cell<*const Memo<'static>>,
    lent: PhantomData<&'a mut Marks>,
}

impl<'a> Memo<'a> {
    /// With `room` for so many unknown moves. A search for Grundy values finds them in `marks`.
    #[inline(always)]
    pub(crate) fn new<C: Stored>(array: &'a Array<C>, marks: &'a mut Marks, room: i64) -> Self {
        Self::for_positions(1, array, marks, room)
    }

    /// As [`Self::new`], for a call that values so many positions.
    #[inline(always)]
    pub(super) fn for_positions<C: Stored>(
        count: u32,
        array: &'a Array<C>,
        marks: &'a mut Marks,
        room: i64,
    ) -> Self {
        if C::GOAL == Goal::Grundy {
            marks.clear(count);
        }
        let Marks { places, stamp, by_lines, .. } = marks;
        Self {
            goal: C::GOAL,
            layout: array.layout(),
            fixed: array.fixed_plan(),
            room: room.into(),
            marks: places.as_mut_ptr(),
            mark_count: places.len(),
            stamp: (*stamp).into(),
            summaries: &array.summaries,
            marked: by_lines,
            opposite: std::ptr::null::<Memo>().into(),
            lent: PhantomData,
        }
    }

    /// The same for another array, with no machine code of its own.
    pub(super) fn for_array<C: Stored>(&self, array: &'a Array<C>) -> Self {
        let (layout, summaries) = (array.layout(), &array.summaries);
        let (room, opposite) = (self.room.clone(), self.opposite.clone());
        Self { goal: C::GOAL, layout, fixed: 0, room, summaries, opposite, ..*self }
    }
}
