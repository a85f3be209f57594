//! The loop around `moves` that fills a stretch of an array, as a dynamic programme would.
//!
//! Its state is the context's [`Stretch`]. A cell that gives up is passed over, since play may
//! never reach it.

use std::mem::offset_of;

use cranelift_codegen::ir::{Block, InstBuilder, Value, condcodes::IntCC, types::I64};
use cranelift_frontend::Variable;

use super::{
    emitter::{Emitter, TRUSTED},
    listing::Listing,
};
use crate::language::compiler::{
    goal::Goal,
    runtime::{Context, Stretch},
};

macro_rules! field {
    ($name:ident) => {
        offset_of!(Context, stretch) + offset_of!(Stretch, $name)
    };
}

#[derive(Clone, Copy)]
pub(super) struct Filling {
    goal: Goal,
    /// The cell's integer along the stretch, and how many cells come after it.
    pub(super) along: Value,
    pub(super) later: Value,
    /// The blocks that leave a cell without a value, that turn to the next, and that look at that.
    pub(super) skip: Block,
    next: Block,
    head: Block,
}

impl Emitter<'_> {
    /// The cell for a position whose moves come to `value`, unless it is to stay unknown.
    pub(super) fn cell_for(&mut self, listing: Listing, value: Value, otherwise: Block) -> Value {
        let count = self.builder.use_var(listing.count);
        let (raised, stuck) = (
            self.builder.ins().iadd_imm_s(value, self.packing.bias),
            self.load(self.context, field!(stuck)),
        );
        let raised = self.builder.ins().select(count, raised, stuck);
        self.require_that(IntCC::UnsignedLessThan, raised, self.packing.bound(), otherwise);
        self.builder.ins().bnot(raised)
    }

    pub(super) fn set_cell(&mut self, address: Value, cell: Value) {
        match self.packing.shift {
            0 => self.builder.ins().istore8(TRUSTED, cell, address, 0),
            2 => self.builder.ins().istore32(TRUSTED, cell, address, 0),
            _ => self.builder.ins().store(TRUSTED, cell, address, 0),
        };
    }

    /// The steps that one cell may take.
    pub(super) fn cell_steps(&mut self) -> Value {
        self.load(self.context, field!(cell_steps))
    }

    /// Goes on at the next cell that has no value, or returns.
    pub(super) fn begin_cell(&mut self, goal: Goal) -> Filling {
        let [head, next] = [(); 2].map(|()| self.builder.create_block());
        let [skip, done] = [(); 2].map(|()| self.cold_block());
        self.only_exit = Some(skip);
        self.jump(head, &[]);
        self.builder.switch_to_block(done);
        let zero = self.int(0);
        self.builder.ins().return_(&[zero]);
        self.builder.switch_to_block(head);
        let [left, address, along] =
            [field!(left), field!(cell), field!(along)].map(|it| self.load(self.context, it));
        self.require_that(IntCC::SignedGreaterThan, left, 0, done);
        let cell = self.cell_at(address);
        self.require_that(IntCC::SignedGreaterThanOrEqual, cell, 0, next);
        Filling { goal, along, later: self.builder.ins().iadd_imm_s(left, -1), skip, next, head }
    }

    /// Gives the cell the value that its moves have come to.
    pub(super) fn end_cell(&mut self, filling: Filling, listing: Listing, fuel: Variable) {
        let Filling { goal, skip, next, head, .. } = filling;
        let value = match listing.marks {
            Some(marks) => self.mex(marks, skip),
            None => self.value_of(goal, listing),
        };
        let (cell, address) =
            (self.cell_for(listing, value, skip), self.load(self.context, field!(cell)));
        self.set_cell(address, cell);
        for (tally, block) in [(field!(filled), None), (field!(failed), Some(skip))] {
            block.inspect(|&block| self.builder.switch_to_block(block));
            let (one, most, left) = (self.int(1), self.cell_steps(), self.builder.use_var(fuel));
            let steps = self.builder.ins().isub(most, left);
            self.add_to(tally, one);
            self.add_to(field!(steps), steps);
            self.jump(next, &[]);
        }
        self.builder.switch_to_block(next);
        let changes = [
            self.int(-1),
            self.load(self.context, field!(stride)),
            self.load(self.context, field!(step)),
        ];
        for (field, change) in [field!(left), field!(cell), field!(along)].into_iter().zip(changes)
        {
            self.add_to(field, change);
        }
        self.jump(head, &[]);
    }

    /// The least value that is not marked.
    fn mex(&mut self, [marks, count, stamp]: [Value; 3], otherwise: Block) -> Value {
        let ([again, found], zero) = ([(); 2].map(|()| self.builder.create_block()), self.int(0));
        let value = self.builder.append_block_param(again, I64);
        self.jump(again, &[zero]);
        self.builder.switch_to_block(again);
        self.require_below(value, count, otherwise);
        let offset = self.builder.ins().ishl_imm_s(value, 2);
        let address = self.builder.ins().iadd(marks, offset);
        let mark = self.builder.ins().uload32(TRUSTED, address, 0);
        let is_free = self.builder.ins().icmp(IntCC::NotEqual, mark, stamp);
        self.refuse(is_free, found);
        let next = self.builder.ins().iadd_imm_s(value, 1);
        self.jump(again, &[next]);
        self.builder.switch_to_block(found);
        value
    }
}
