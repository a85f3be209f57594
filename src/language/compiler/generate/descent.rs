//! `moves` as a memoised recursion: where a move leads to a cell with no value, it calls itself.
//!
//! A cell is marked open while its call lasts. Whatever is out of the ordinary (a cycle, a position
//! outside the array, a deep stack) makes every call give up, and leaves the open cells unset.

use std::mem::offset_of;

use cranelift_codegen::ir::{
    Block, InstBuilder, SigRef, StackSlot, StackSlotData, StackSlotKind, Value, condcodes::IntCC,
    types::I64,
};
use cranelift_frontend::Variable;

use super::{
    emitter::Emitter,
    intervals::Interval,
    listing::Listing,
    types::{Operand, Typed},
};
use crate::language::compiler::{
    goal::{Goal, OPEN},
    memo::Memo,
    runtime::{Context, Tagged},
};

/// A call gives up if its loops take more steps between two moves that it follows.
pub(super) const MOST_OWN_STEPS: i64 = 1 << 20;

#[derive(Clone, Copy)]
pub(super) struct Descent {
    /// The arguments of the next call, of which only the position's are not yet there.
    arguments: StackSlot,
    /// The length of a position as it is packed.
    length: usize,
    signature: SigRef,
    fuel: Variable,
    /// The state of the arena, to which it returns when the call ends.
    arena: [Value; 2],
}

impl Emitter<'_> {
    /// For a call with these `arguments`, whose position has this packed `length`. The player to
    /// move comes next among them, if the players differ and the function is told which it is.
    pub(super) fn begin_descent(
        &mut self,
        (arguments, length): (&[Operand], usize),
        has_player: bool,
        fuel: Variable,
    ) -> Descent {
        let room = StackSlotData::new(StackSlotKind::ExplicitSlot, 8 * arguments.len() as u32, 3);
        let slot = self.builder.create_sized_stack_slot(room);
        let (first, exit) = (self.builder.ins().stack_addr(I64, slot, 0), self.exit());
        let floor = self.load(self.context, offset_of!(Context, stack_floor));
        self.require_below(floor, first, exit);
        for (at, argument) in arguments.iter().enumerate().skip(length.max(1)) {
            if let &Typed::Word(_, word) = argument {
                let turn = i64::from(has_player && at == length.max(1));
                let word = self.builder.ins().bxor_imm_s(word, turn);
                self.store(first, 8 * at, word);
            }
        }
        let signature = self.builder.import_signature(self.builder.func.signature.clone());
        let arena = Context::ARENA_STATE.map(|offset| self.load(self.context, offset));
        Descent { arguments: slot, length, signature, fuel, arena }
    }

    /// Takes the steps of the call's loops so far from the context's, and gives what is left there.
    fn pay_for_loops(&mut self, fuel: Variable) -> Value {
        let (own, full) = (self.builder.use_var(fuel), self.int(MOST_OWN_STEPS));
        self.builder.def_var(fuel, full);
        let change = self.builder.ins().iadd_imm_s(own, -MOST_OWN_STEPS - 2);
        self.add_to(offset_of!(Context, fuel), change)
    }

    /// What the cell at `address` holds once it has a value. It holds `cell` now, and is that of
    /// the position with these integers and this packed length.
    pub(super) fn descended(
        &mut self,
        (listing, descent): (&Listing, Descent),
        (address, cell): (Value, Value),
        (wholes, length): (&[Value], usize),
        otherwise: Block,
    ) -> Value {
        if length != descent.length {
            return cell;
        }
        let known = |this: &mut Self, unknown| {
            this.require_that(IntCC::SignedLessThan, cell, 0, unknown);
            cell
        };
        let cell = self.or_else(known, |this| {
            this.refuse(cell, otherwise);
            let left = this.pay_for_loops(descent.fuel);
            this.require_that(IntCC::SignedGreaterThan, left, 0, otherwise);
            let first = this.builder.ins().stack_addr(I64, descent.arguments, 0);
            wholes.iter().enumerate().for_each(|(at, &whole)| this.store(first, 8 * at, whole));
            let open = this.int(OPEN);
            this.set_cell(address, open);
            let memo = match listing.are_alike {
                true => listing.memo,
                false => this.load(listing.memo, offset_of!(Memo, opposite)),
            };
            let entry = this.load(this.context, offset_of!(Context, entry));
            let arguments = [this.context, first, memo];
            let call = this.builder.ins().call_indirect(descent.signature, entry, &arguments);
            let result = this.builder.inst_results(call)[0];
            let (failed, found) = (this.cold_block(), this.next_block());
            let has_failed = this.compare(IntCC::Equal, result, Tagged::FAILED.bits());
            this.builder.ins().brif(has_failed, failed, &[], found, &[]);

            this.builder.switch_to_block(failed);
            let (unset, one) = (this.int(0), this.int(1));
            this.set_cell(address, unset);
            this.add_to(offset_of!(Context, stretch.failed), one);
            this.jump(otherwise, &[]);

            this.builder.switch_to_block(found);
            let cell = this.load(this.context, offset_of!(Context, best));
            this.set_cell(address, cell);
            cell
        });
        self.bounded(cell, Interval::new(i64::MIN, -1))
    }

    /// Returns, with the cell for the value that the moves have come to as the context's `best`.
    pub(super) fn end_descent(&mut self, goal: Goal, listing: Listing, descent: Descent) {
        let (value, exit) = (self.value_of(goal, listing), self.exit());
        let cell = self.cell_for(listing, value, exit);
        self.store(self.context, offset_of!(Context, best), cell);
        self.pay_for_loops(descent.fuel);
        let (zero, one) = (self.int(0), self.int(1));
        self.add_to(offset_of!(Context, stretch.filled), one);
        for (offset, state) in Context::ARENA_STATE.into_iter().zip(descent.arena) {
            self.store(self.context, offset, state);
        }
        self.builder.ins().return_(&[zero]);
    }
}
