//! Questions to `game`, which the machine code of `answer` reads from the search's array by itself.

use std::mem::offset_of;

use cranelift_codegen::ir::{
    Endianness, InstBuilder, MemFlagsData, Value, condcodes::IntCC, types::I64,
};

use super::{
    emitter::{Emitter, TRUSTED},
    listing::Plan,
    types::Operand,
};
use crate::language::{
    compiler::{
        array::{Layout, MOST_AXES},
        goal::Goal,
        runtime::{Asking, Context, Tagged},
    },
    interpreter::Recall,
};

const LITTLE_ENDIAN: MemFlagsData =
    MemFlagsData::new().with_notrap().with_endianness(Endianness::Little);

macro_rules! field {
    ($name:ident) => {
        offset_of!(Context, asking) + offset_of!(Asking, $name)
    };
}

impl Emitter<'_> {
    /// The tagged answer to a question whose `operands` are its receiver and its arguments. `slow`
    /// gives it where the array does not.
    pub(super) fn ask(
        &mut self,
        question: Recall,
        operands: &[Operand],
        slow: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        let (receiver, arguments) = (&operands[0], &operands[1..]);
        let are_numbers = arguments.iter().all(|it| it.class().may_be_number());
        if !are_numbers || !(1..=MOST_AXES).contains(&arguments.len()) {
            return slow(self);
        }
        let fast = |this: &mut Self, otherwise| {
            let [game, fuel, least_fuel, layout] = [
                field!(game),
                offset_of!(Context, fuel),
                field!(least_fuel),
                field!(layouts) + 8 * question as usize,
            ]
            .map(|offset| this.load(this.context, offset));
            let receiver = this.tagged(receiver);
            for (fails, left, right) in
                [(IntCC::NotEqual, receiver, game), (IntCC::SignedLessThan, fuel, least_fuel)]
            {
                let fails = this.builder.ins().icmp(fails, left, right);
                this.refuse(fails, otherwise);
            }
            this.require_that(IntCC::NotEqual, layout, 0, otherwise);
            let wholes: Vec<_> = arguments.iter().map(|it| this.integer(it, otherwise)).collect();
            let (length, plan) =
                (if wholes.len() > 1 { wholes.len() } else { 0 }, Plan::At(layout, TRUSTED));
            let shift = this.load(layout, offset_of!(Layout, packing.shift));
            let address = this.address_of((plan, shift), (&wholes, length), otherwise);
            // The cell is the low part of the word there.
            let (byte, word) =
                (this.int(8), this.builder.ins().load(I64, LITTLE_ENDIAN, address, 0));
            let bits = this.builder.ins().ishl(byte, shift);
            let others = this.builder.ins().ineg(bits);
            let highest = this.builder.ins().ishl(word, others);
            let cell = this.builder.ins().sshr(highest, others);
            this.require_that(IntCC::SignedLessThan, cell, 0, otherwise);
            let raised = this.builder.ins().bnot(cell);
            match question {
                Recall::Wins => {
                    let won = this.compare(IntCC::Equal, raised, Goal::WIN);
                    let [yes, no] = [true, false].map(|it| this.int(Tagged::truth(it).bits()));
                    this.builder.ins().select(won, yes, no)
                }
                Recall::Outcome => {
                    let slot = this.slot(this.context, raised);
                    this.load(slot, field!(outcomes))
                }
                Recall::Grundy | Recall::Margin => {
                    let bias = this.load(layout, offset_of!(Layout, packing.bias));
                    let value = this.builder.ins().isub(raised, bias);
                    this.builder.ins().ishl_imm_s(value, 2)
                }
            }
        };
        self.or_else(fast, slow)
    }
}
