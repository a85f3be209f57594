//! Filling lines of an array by machine code, on one thread or on several.

use std::{
    ptr,
    sync::atomic::{AtomicU8, Ordering::Relaxed},
};

use super::{CompiledMoves, FIRST_OTHER, Filled, Variant};
use crate::{
    engine::Limits,
    language::compiler::{
        array::{Array, Bounds, Layout, MOST_AXES},
        goal::Stored,
        marks::Marks,
        memo::Memo,
        runtime::{Context, Stretch},
        signature::{Entry, Mode},
    },
};

/// A line's calls of the runtime may take so many steps for each of its cells.
const RUNTIME_STEPS: u64 = 1 << 13;
const PAGE_BYTES: usize = 4096;
/// While no Grundy value is above this, a fill takes them all to fit among the bits of a word.
const SMALL_VALUES: i64 = 31;

/// Cells in a line of an array, which are to be given their values in this order.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    /// The integers of the first position, and its length as it is packed.
    pub(crate) first: [i64; MOST_AXES],
    pub(crate) length: usize,
    /// The integer that changes, by how much, and how many cells there are.
    pub(crate) axis: usize,
    pub(crate) step: i64,
    pub(crate) count: u32,
    pub(crate) player: u8,
    /// The value of a position with no moves, unless that is to stay unknown.
    pub(crate) stuck: Option<i64>,
    /// A cell that takes more steps is passed over.
    pub(crate) cell_steps: u32,
    /// A box that holds this line and many after it, for which machine code may be made.
    pub(crate) area: Bounds,
}

impl Line {
    /// Sets out the line for machine code, unless it leaves its area or the array.
    ///
    /// # Safety
    /// `layout` is that of an array, and no Rust code uses the line's cells meanwhile.
    unsafe fn set_out(
        &self,
        layout: &Layout,
        context: &mut Context,
        arguments: &mut [i64],
    ) -> Option<()> {
        let Self { first, length, axis, step, count, .. } = *self;
        let (mut last, axes) = (first, length.max(1));
        last[..axes][axis] += step * i64::from(count.checked_sub(1)?);
        let address = |fields: [i64; MOST_AXES]| {
            let is_inside = |at: usize| (self.area[at].0..=self.area[at].1).contains(&fields[at]);
            let place = layout.place_of(&fields, length).filter(|_| (0..axes).all(is_inside))?;
            Some(layout.cells + (place << layout.packing.shift))
        };
        let ends = [address(first)?, address(last)?];
        // A fresh page that is read before it is written is faulted in twice.
        for end in ends.into_iter().filter(|it| (it ^ context.stretch.cell) >= PAGE_BYTES) {
            // SAFETY: it is a byte of one of the line's cells.
            unsafe { AtomicU8::from_ptr(ptr::with_exposed_provenance_mut(end)) }
                .fetch_or(std::hint::black_box(0), Relaxed);
        }
        context.stretch = Stretch {
            cell: ends[0],
            along: first[axis],
            left: count.into(),
            stride: ((layout.strides[axis] as i64 * step) << layout.packing.shift) as isize,
            step,
            stuck: self.stuck.map_or(-1, |value| value + layout.packing.bias),
            cell_steps: self.cell_steps.into(),
            ..Stretch::default()
        };
        arguments[FIRST_OTHER - axes..FIRST_OTHER].copy_from_slice(&first[..axes]);
        Some(())
    }

    /// What machine code has made of it.
    fn tally(&self, Stretch { filled, failed, steps, .. }: &Stretch) -> Filled {
        let steps = steps + filled + 4 * failed + u64::from(self.count) / 4 + 8;
        Filled {
            filled: *filled,
            known: u64::from(self.count) - filled - failed,
            failed: *failed,
            steps,
        }
    }
}

/// One thread's means of filling lines like its `model`.
struct Worker<'a, C> {
    model: &'a Line,
    array: &'a Array<C>,
    entry: Entry,
    context: &'a mut Context,
    arguments: Vec<i64>,
    marks: Marks,
}

// SAFETY: its machine code calls nothing. So of the context it uses only plain numbers, and of the
// array only the layout and the cells, where each is read or written by one instruction.
unsafe impl<C> Send for Worker<'_, C> {}

impl<C: Stored> Worker<'_, C> {
    fn fill(&mut self, first: [i64; MOST_AXES], count: u32) -> Option<Filled> {
        let (line, Self { array, entry, context, arguments, marks, .. }) =
            (Line { first, count, ..*self.model }, self);
        let memo = Memo::for_positions(count, array, marks, 0);
        // SAFETY: the array is lent to the workers alone; the rest is as in `CompiledMoves::fill`.
        unsafe {
            line.set_out(array.layout(), context, arguments)?;
            entry(*context, arguments[FIRST_OTHER - line.length.max(1)..].as_ptr(), &memo);
        }
        Some(line.tally(&context.stretch))
    }
}

impl CompiledMoves {
    fn variant_for(&mut self, line: &Line, memo: &Memo, greatest: i64) -> Variant {
        if self.area.0 != line.area || self.area.1 == 0 {
            self.area = (line.area, self.area.1 + 1);
        }
        let mode = Mode::Fill { axis: line.axis as u8, has_small_values: greatest <= SMALL_VALUES };
        let area = if memo.fixed > 0 { self.area.1 } else { 0 };
        Variant { area, ..Variant::for_cells(memo, line.length, mode) }
    }

    /// Gives a value to each cell of `line` in `own` whose moves all lead to known values: those
    /// in `other` if the players differ. `None` if it cannot try.
    pub(crate) fn fill<C: Stored>(
        &mut self,
        line: &Line,
        (own, other): (&mut Array<C>, Option<&Array<C>>),
        marks: &mut Marks,
        limits: &Limits,
    ) -> Option<Filled> {
        self.suits(own, other).then_some(())?;
        // SAFETY: the array is lent to this call.
        unsafe { line.set_out(own.layout(), &mut self.context, &mut self.arguments) }?;
        let (greatest, mut words) = (marks.greatest, Vec::new());
        let memo = Memo::for_positions(line.count, other.unwrap_or(own), marks, 0);
        let variant = self.variant_for(line, &memo, greatest);
        let steps = RUNTIME_STEPS * u64::from(line.count.max(2));
        let fuel = self.context.begin(&mut words, &limits.with_steps(steps));
        // SAFETY: as in `try_call`; and both ends of the stretch are cells of `own`, in the area.
        let ran = unsafe { self.run(variant, line.player, Some(&memo)) };
        self.context.finish(&mut words);
        let mut tally = line.tally(&self.context.stretch);
        tally.steps += (fuel - self.context.fuel) as u64;
        self.count_steps(tally.steps as i64);
        ran.map(|_| tally)
    }

    /// Runs `work` on so many threads. It is given a function that fills a line like `model`, from a
    /// first position and a count of cells. `None` if the machine code is tied to this thread.
    pub(crate) fn fill_together<C: Stored>(
        &mut self,
        (model, threads): (&Line, usize),
        (array, marks): (&mut Array<C>, &mut Marks),
        work: impl Fn(&mut dyn FnMut([i64; MOST_AXES], u32) -> Option<Filled>) + Sync,
    ) -> Option<()> {
        (self.tuned.is_some() && !self.turns.differ).then_some(())?;
        let (greatest, memo) = (marks.greatest, Memo::new(array, marks, 0));
        let variant = self.variant_for(model, &memo, greatest);
        let side = self.turn_to(variant, 0, Some(&memo))?;
        let entry = self.current[side].as_ref().filter(|it| !it.1.has_calls)?.1.entry;
        // SAFETY: code with no calls makes no words.
        let new_context = |_| unsafe { Context::new(self.compiler.world.clone(), 0) };
        let mut contexts: Vec<_> = (0..threads).map(new_context).collect();
        let mut jobs = contexts.iter_mut().map(|context| {
            let (arguments, marks, work) = (self.arguments.clone(), marks.clone(), &work);
            let mut worker = Worker { model, array, entry, context, arguments, marks };
            move || work(&mut |first, count| worker.fill(first, count))
        });
        rayon::in_place_scope(|scope| {
            let mut own = jobs.next()?;
            jobs.for_each(|mut job| scope.spawn(move |_| job()));
            own();
            Some(())
        })
    }
}
