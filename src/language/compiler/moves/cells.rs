//! Calls in which machine code gives cells their values by itself: here a descent, and in
//! [`super::lines`] a fill.

use std::{ops::AddAssign, ptr};

use super::{CompiledMoves, FIRST_OTHER, Variant};
use crate::{
    engine::Limits,
    language::{
        compiler::{
            array::{Array, field},
            goal::Stored,
            marks::Marks,
            memo::Memo,
            runtime::Stretch,
            signature::{Class, Mode},
        },
        values::packed::{self, Word},
    },
};

/// The stack that the calls of a descent may take together. It is the same on every thread, and so
/// are the steps.
const DESCENT_STACK: usize = 1 << 20;

/// How many cells have been given a value, had one already, and could not be given one; and the steps.
#[derive(Clone, Copy, Default)]
pub(crate) struct Filled {
    pub(crate) filled: u64,
    pub(crate) known: u64,
    pub(crate) failed: u64,
    pub(crate) steps: u64,
}

impl AddAssign for Filled {
    fn add_assign(&mut self, more: Self) {
        self.filled += more.filled;
        self.known += more.known;
        self.failed += more.failed;
        self.steps += more.steps;
    }
}

impl CompiledMoves {
    /// Searches from a packed position of `own` by recursion, and sets the cells that it meets:
    /// those of `other` too, if the players differ. It gives the position's own value,
    /// unless it gave up, and then `failed` is how deep it was. `None` if it cannot try.
    pub(crate) fn descend<C: Stored>(
        &mut self,
        (position, player, stuck): (Word, u8, Option<i64>),
        (own, other): (&mut Array<C>, Option<&mut Array<C>>),
        marks: &mut Marks,
        limits: &Limits,
    ) -> Option<(Option<i64>, Filled)> {
        (self.tuned.is_some() && self.suits(own, other.as_deref())).then_some(())?;
        let bias = own.layout().packing.bias;
        own.place(position)?;
        let (length, mut words) = (packed::length(position), Vec::new());
        for (axis, slot) in
            self.arguments[FIRST_OTHER - length.max(1)..FIRST_OTHER].iter_mut().enumerate()
        {
            *slot = field(position, length, axis);
        }
        let memo = Memo::new(own, marks, 0);
        let both = other.as_deref().map(|other| [memo.for_array(other), memo.for_array(own)]);
        for (one, other) in both.iter().flat_map(|[one, other]| [(one, other), (other, one)]) {
            one.opposite.set(ptr::from_ref(other).cast());
        }
        let memo = both.as_ref().map_or(&memo, |both| &both[0]);
        let variant = Variant::for_cells(memo, length, Mode::Descend);
        let stuck = stuck.map_or(-1, |value| value + bias);
        self.context.stretch = Stretch { stuck, ..Stretch::default() };
        let fuel = self.context.begin(&mut words, limits);
        let ran = stacker::maybe_grow(DESCENT_STACK + (1 << 18), 4 * DESCENT_STACK, || {
            let top = 0_u8;
            self.context.stack_floor = ptr::from_ref(&top).addr().saturating_sub(DESCENT_STACK);
            // SAFETY: as in `try_call`; and nothing else can read the arrays meanwhile.
            unsafe { self.run(variant, player, Some(memo)) }
        });
        self.context.finish(&mut words);
        let Stretch { filled, failed, .. } = self.context.stretch;
        let steps = (fuel - self.context.fuel) as u64 + 8;
        Some((ran?.map(|_| !self.context.best - bias), Filled { filled, known: 0, failed, steps }))
    }

    /// Whether there is an array for each player that has moves of their own, all packed alike.
    pub(super) fn suits<C: Stored>(&self, own: &Array<C>, other: Option<&Array<C>>) -> bool {
        other.map_or(!self.turns.differ, |it| {
            self.turns.differ && it.layout().packing == own.layout().packing
        })
    }
}

impl Variant {
    pub(super) fn for_cells(memo: &Memo, length: usize, mode: Mode) -> Self {
        let (goal, shift, fields) =
            (Some(memo.goal), memo.layout.packing.shift as u8, length as u8);
        Self {
            goal,
            shift,
            class: Class::Int,
            fields,
            mode,
            is_wary: false,
            fixed: memo.fixed,
            area: 0,
        }
    }
}
