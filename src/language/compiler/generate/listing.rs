//! What becomes of a move: it is looked up on the spot, or its code is listed.

use std::mem::offset_of;

use cranelift_codegen::ir::{
    Block, InstBuilder, MemFlagsData, Value, condcodes::IntCC, types::I64,
};
use cranelift_frontend::Variable;

use super::{
    descent::Descent,
    emitter::{Emitter, STEADY, TRUSTED},
    intervals::Interval,
    types::{Group, Operand, Typed},
};
use crate::language::compiler::signature::Class;
use crate::{
    engine::{
        Outcome,
        token::{self, Token},
    },
    language::{
        code::{self, LONGEST_WIDE, token_word},
        compiler::{
            array::{Layout, MOST_AXES},
            goal::{Goal, Packing},
            memo::Memo,
            runtime::{Context, Kind, Object, Task},
        },
        syntax::{BinaryOp, Builtin},
        values::packed,
    },
};

/// Points have at most so many bits, or else the runtime lists the move.
const GAIN_BITS: u32 = 2 * token::BITS;

/// A call keeps its best worth lower by this, which makes a margin's a cell plus the points.
fn lowering(goal: Goal, packing: Packing) -> i64 {
    if goal == Goal::Margin { packing.bias + 1 } else { 0 }
}

/// The layout of an array: known beforehand, or read from an address with these flags.
#[derive(Clone, Copy)]
pub(super) enum Plan<'a> {
    Known(&'a Layout),
    At(Value, MemFlagsData),
}

/// The state of a call of `moves`.
#[derive(Clone, Copy)]
pub(super) struct Listing<'a> {
    pub(super) goal: Option<Goal>,
    /// The layout of the memo's array, if it is known beforehand.
    pub(super) layout: Option<&'a Layout>,
    pub(super) is_bare: bool,
    pub(super) are_alike: bool,
    /// The address of the [`Memo`], and for Grundy values its marks, their number and their stamp.
    /// Where there are no marks, the values are the bits of `best`.
    pub(super) memo: Value,
    pub(super) marks: Option<[Value; 3]>,
    /// The number of moves and their best worth, which go into the [`Context`] at the end.
    pub(super) count: Variable,
    pub(super) best: Variable,
    /// The block that ends the call.
    pub(super) end: Block,
    /// Where cells are given their values, the block for a move that cannot be looked up.
    pub(super) skip: Option<Block>,
    /// Where `moves` calls itself.
    pub(super) descent: Option<Descent>,
}

/// A result, less the `gain` and the `again` around it.
#[derive(Clone, Copy)]
struct Move<'a> {
    points: Option<&'a Operand>,
    again: bool,
    target: &'a Operand,
}

impl<'a> Move<'a> {
    fn of(result: &'a Operand) -> Self {
        let (points, inner) = match result {
            Typed::Group(Group::Result(Builtin::Gain), parts) => (Some(&parts[0]), &parts[1]),
            _ => (None, result),
        };
        match inner {
            Typed::Group(Group::Result(Builtin::Again), parts) => {
                Self { points, again: true, target: &parts[0] }
            }
            target => Self { points, again: false, target },
        }
    }

    /// How it ends the game, if that is all it does.
    fn end(self) -> Option<Outcome> {
        let (None, false, Typed::Known(value)) = (self.points, self.again, self.target) else {
            return None;
        };
        match code::as_token(value.of_kind(Kind::Result)?.code().next()?)?.kind() {
            token::Kind::End(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// Whether it is a split, and the positions that it leads to, if they may all be of integers.
    fn parts(self) -> Option<(bool, &'a [Operand])> {
        let (is_split, parts) = match self.target {
            Typed::Group(Group::Result(Builtin::Split), parts) => (true, &parts[..]),
            position => (false, std::slice::from_ref(position)),
        };
        let has_number = self.points.is_none_or(|it| it.class().may_be_number());
        (has_number && parts.iter().all(|part| fields(part).is_some())).then_some((is_split, parts))
    }

    /// Those positions, if the move's worth follows from their cells.
    fn looked_up(self, listing: &Listing) -> Option<&'a [Operand]> {
        let (is_split, parts) = self.parts()?;
        let suits = match listing.goal? {
            Goal::Grundy => self.points.is_none() && !self.again,
            Goal::Outcome => self.points.is_none() && !is_split,
            Goal::Margin => !is_split,
        };
        let fit = parts.iter().flat_map(fields).all(|(_, length)| length <= MOST_AXES);
        (suits && fit && (listing.are_alike || !self.again)).then_some(parts)
    }
}

/// The integers of a position that may be made of nothing else, and its length as it is packed.
fn fields(position: &Operand) -> Option<(&[Operand], usize)> {
    let (fields, length) = match position {
        Typed::Group(Group::Tuple, parts) if (1..=packed::LONGEST).contains(&parts.len()) => {
            (&parts[..], parts.len())
        }
        _ => (std::slice::from_ref(position), 0),
    };
    fields
        .iter()
        .all(|it| matches!(it.class(), Class::Int | Class::Any))
        .then_some((fields, length))
}

impl Emitter<'_> {
    pub(super) fn list(&mut self, listing: Listing, result: &Operand) {
        let (count, done) = (self.builder.use_var(listing.count), self.builder.create_block());
        let own = Move::of(result);
        // Only a mex that the search takes needs to know more than that there is a move.
        let count = if listing.goal.is_none_or(|it| it == Goal::Grundy) && listing.skip.is_none() {
            self.builder.ins().iadd_imm_s(count, 1)
        } else {
            self.int(1)
        };
        self.builder.def_var(listing.count, count);
        // A tuple that has been put together is taken apart again, to be looked up.
        let length = listing.layout.and_then(|it| it.admits.iter().position(|&extent| extent > 0));
        if let (
            Some(length @ 1..),
            Typed::Word(Class::Sequence | Class::Other, _) | Typed::Group(Group::Row(..), _),
        ) = (length, own.target)
        {
            let (word, other) = (self.tagged(own.target), self.cold_block());
            let object = self.object(&Typed::Word(Class::Other, word), Kind::Tuple, other);
            let (first, found) =
                (self.load(object, offset_of!(Object, first)), self.length(object));
            self.require_that(IntCC::Equal, found, length as i64, other);
            let parts =
                (0..length).map(|at| Typed::Word(Class::Any, self.load(first, 8 * at))).collect();
            self.list_move(
                listing,
                Move { target: &Typed::Group(Group::Tuple, parts), ..own },
                done,
            );
            self.builder.switch_to_block(other);
        }
        self.list_move(listing, own, done);
        self.builder.switch_to_block(done);
    }

    /// Takes a move into account or lists it, and goes on at `done`.
    fn list_move(&mut self, listing: Listing, own: Move, done: Block) {
        if let (Some(Goal::Outcome), Some(outcome)) = (listing.goal, own.end()) {
            let worth = self.int(outcome as i64);
            self.take(listing, worth);
            return self.jump(done, &[]);
        }
        if let Some(parts) = own.looked_up(&listing) {
            let unknown = listing.skip.unwrap_or_else(|| self.cold_block());
            self.look_up(listing, own, parts, unknown);
            self.jump(done, &[]);
            if listing.skip.is_some() {
                return;
            }
            self.builder.switch_to_block(unknown);
            let room = self.load(listing.memo, offset_of!(Memo, room));
            let room = self.builder.ins().iadd_imm_s(room, -1);
            self.store(listing.memo, offset_of!(Memo, room), room);
            self.require_that(IntCC::SignedGreaterThanOrEqual, room, 0, listing.end);
        } else if let Some(skip) = listing.skip {
            return self.jump(skip, &[]);
        }
        let slow = |this: &mut Self| {
            let operands: Vec<_> = own.points.into_iter().chain([own.target]).cloned().collect();
            this.perform(Task::List { again: own.again }, &operands)
        };
        let fast = |this: &mut Self, otherwise| this.encode(own, otherwise);
        let are_integers = |parts: &[Operand]| {
            parts.iter().flat_map(fields).flat_map(|it| it.0).all(|it| it.class() == Class::Int)
        };
        let (parts, exit) = (own.end().map_or(own.parts(), |_| Some((false, &[]))), self.exit());
        _ = match parts {
            Some((_, parts)) if listing.is_bare && are_integers(parts) => fast(self, exit),
            Some(_) => self.either(fast, slow),
            None => slow(self),
        };
        self.jump(done, &[]);
    }

    /// Takes the worth of a move into account, less the goal's [`lowering`]. One that wins ends the call.
    pub(super) fn take(&mut self, listing: Listing, worth: Value) {
        let before = self.builder.use_var(listing.best);
        let after = self.builder.ins().smax(before, worth);
        self.builder.def_var(listing.best, after);
        if listing.goal == Some(Goal::Outcome) {
            self.require_that(IntCC::NotEqual, worth, Goal::WIN, listing.end);
        }
    }

    /// A number of a layout, by its offset there and by its value.
    fn of_layout(&mut self, plan: Plan, offset: usize, value: impl Fn(&Layout) -> u64) -> Value {
        match plan {
            Plan::Known(layout) => self.int(value(layout) as i64),
            Plan::At(layout, flags) => self.builder.ins().load(I64, flags, layout, offset as i32),
        }
    }

    /// Takes a move into account, if the values of its parts are known.
    fn look_up(&mut self, listing: Listing, own: Move, parts: &[Operand], unknown: Block) {
        let Listing { goal: Some(goal), marks, .. } = listing else { return };
        if let (Goal::Outcome, false, [part]) = (goal, own.again, parts) {
            // Most moves lose, which leaves the best worth at its first value.
            let (cell, other) = (self.cell_of(&listing, part, unknown), self.cold_block());
            let done = self.next_block();
            self.require_that(IntCC::Equal, cell, !Goal::WIN, other);
            self.jump(done, &[]);
            self.builder.switch_to_block(other);
            self.require_that(IntCC::SignedLessThan, cell, 0, unknown);
            let worth = self.builder.ins().iadd_imm_s(cell, Goal::WIN + 1);
            self.take(listing, worth);
            self.jump(done, &[]);
            return self.builder.switch_to_block(done);
        }
        // The xor of an odd number of cells is the complement of that of their values.
        let each: Vec<_> = parts.iter().map(|it| self.cell_of(&listing, it, unknown)).collect();
        let (mut cells, mut common) =
            (self.int(0), each.first().copied().unwrap_or_else(|| self.int(-1)));
        for (at, &cell) in each.iter().enumerate() {
            cells = self.builder.ins().bxor(cells, cell);
            common = if at > 0 { self.builder.ins().band(common, cell) } else { common };
        }
        // One test shows that all are known, and if need be that their values are below 64.
        match (goal, marks) {
            (Goal::Grundy, None) => {
                self.require_that(IntCC::UnsignedGreaterThanOrEqual, common, -64, unknown)
            }
            _ => self.require_that(IntCC::SignedLessThan, common, 0, unknown),
        }
        let value = self.builder.ins().bxor_imm_s(cells, -(parts.len() as i64 % 2));
        if let Some([marks, mark_count, stamp]) = marks {
            self.require_below(value, mark_count, unknown);
            let offset = self.builder.ins().ishl_imm_s(value, 2);
            let mark = self.builder.ins().iadd(marks, offset);
            self.builder.ins().istore32(TRUSTED, stamp, mark, 0);
            return;
        }
        if goal == Goal::Grundy {
            let (one, met) = (self.int(1), self.builder.use_var(listing.best));
            let bit = self.builder.ins().ishl(one, value);
            let met = self.builder.ins().bor(met, bit);
            return self.builder.def_var(listing.best, met);
        }
        let points = match own.points {
            Some(points) => self.points(points, unknown),
            None => self.int(if goal == Goal::Outcome && !own.again { Goal::WIN } else { 0 }),
        };
        let value = self.builder.ins().iadd_imm_s(value, -self.packing.bias);
        let lowered = match (own.again, goal) {
            (false, Goal::Margin) => self.builder.ins().iadd(points, cells),
            (false, _) => self.builder.ins().isub(points, value),
            (true, _) => {
                let worth = self.builder.ins().iadd(points, value);
                self.builder.ins().iadd_imm_s(worth, -lowering(goal, self.packing))
            }
        };
        self.take(listing, lowered);
    }

    /// The value that the moves have come to, where there is one and all have been taken in.
    pub(super) fn value_of(&mut self, goal: Goal, listing: Listing) -> Value {
        let best = self.builder.use_var(listing.best);
        if goal != Goal::Grundy {
            return self.builder.ins().iadd_imm_s(best, lowering(goal, self.packing));
        }
        let unmet = self.builder.ins().bnot(best);
        self.builder.ins().ctz(unmet)
    }

    pub(super) fn cell_at(&mut self, address: Value) -> Value {
        match self.packing.shift {
            0 => self.builder.ins().sload8(I64, TRUSTED, address, 0),
            2 => self.builder.ins().sload32(TRUSTED, address, 0),
            _ => self.load(address, 0),
        }
    }

    fn cell_of(&mut self, listing: &Listing, position: &Operand, unknown: Block) -> Value {
        let (fields, length) = fields(position).expect("it was filtered");
        let wholes: Vec<_> = fields.iter().map(|field| self.integer(field, unknown)).collect();
        let plan = listing.layout.map(Plan::Known).unwrap_or_else(|| {
            let place = offset_of!(Memo, layout) as i32;
            Plan::At(self.builder.ins().load(I64, STEADY, listing.memo, place), STEADY)
        });
        let shift = self.int(self.packing.shift);
        let address = self.address_of((plan, shift), (&wholes, length), unknown);
        let cell = self.cell_at(address);
        listing.descent.map_or(cell, |descent| {
            self.descended((listing, descent), (address, cell), (&wholes, length), unknown)
        })
    }

    /// That of the cell of the position with these integers and this packed length.
    pub(super) fn address_of(
        &mut self,
        (plan, shift): (Plan, Value),
        (wholes, length): (&[Value], usize),
        outside: Block,
    ) -> Value {
        let mut index = self.int(0);
        for (axis, &field) in wholes.iter().enumerate() {
            let extent = match axis {
                0 => self.of_layout(plan, offset_of!(Layout, admits) + 8 * length, |it| {
                    it.admits[length]
                }),
                _ => self
                    .of_layout(plan, offset_of!(Layout, extents) + 8 * axis, |it| it.extents[axis]),
            };
            let low = self
                .of_layout(plan, offset_of!(Layout, lows) + 8 * axis, |it| it.lows[axis] as u64);
            let stride =
                self.of_layout(plan, offset_of!(Layout, strides) + 8 * axis, |it| it.strides[axis]);
            let mut offset = self.builder.ins().isub(field, low);
            if let (interval, true) =
                Interval::after(BinaryOp::Subtract, self.interval(field), self.interval(low))
            {
                offset = self.narrowed(offset, interval);
            }
            self.require_below(offset, extent, outside);
            if axis + 1 < wholes.len() {
                offset = self.builder.ins().imul(offset, stride);
            }
            index = self.builder.ins().iadd(index, offset);
        }
        let cells = self.of_layout(plan, offset_of!(Layout, cells), |it| it.cells as u64);
        let offset = self.builder.ins().ishl(index, shift);
        self.builder.ins().iadd(cells, offset)
    }

    fn points(&mut self, points: &Operand, otherwise: Block) -> Value {
        let points = self.number(points, otherwise);
        self.require_bits(points, GAIN_BITS, otherwise);
        points
    }

    /// Writes `words` from `next` on, and gives the address after them.
    fn put(&mut self, next: Value, words: &[Value]) -> Value {
        words.iter().enumerate().for_each(|(at, &word)| self.store(next, 8 * at, word));
        self.builder.ins().iadd_imm_s(next, 8 * words.len() as i64)
    }

    /// Lists a move that ends the game, or that has [`Move::parts`].
    fn encode(&mut self, own: Move, otherwise: Block) -> Value {
        let (is_split, parts) = own.parts().filter(|_| own.end().is_none()).unwrap_or((false, &[]));
        let [next, end] = [offset_of!(Context, next), offset_of!(Context, end)]
            .map(|it| self.load(self.context, it));
        let most =
            self.builder.ins().iadd_imm_s(next, 8 * (4 + parts.len() * (1 + LONGEST_WIDE)) as i64);
        self.require_below(most, end, otherwise);
        let mut words = Vec::new();
        if let Some(points) = own.points {
            let points = self.points(points, otherwise);
            let (twice, sign) = (
                self.builder.ins().ishl_imm_s(points, 1),
                self.builder.ins().sshr_imm_s(points, 63),
            );
            let zigzag = self.builder.ins().bxor(twice, sign);
            let high = self.builder.ins().ushr_imm_s(zigzag, i64::from(token::BITS));
            let low = self.builder.ins().band_imm_s(zigzag, (1_i64 << token::BITS) - 1);
            for (digit, token) in [high, low].into_iter().zip(Token::GAIN_OF_TWO_DIGITS) {
                words.push(self.builder.ins().bor_imm_s(digit, token_word(token) as i64));
            }
        }
        let tokens = [
            own.again.then_some(Token::AGAIN),
            is_split.then(|| Token::split(parts.len())),
            own.end().map(Token::end),
        ];
        words.extend(tokens.into_iter().flatten().map(|token| self.int(token_word(token) as i64)));
        let mut next = self.put(next, &words);
        for (fields, length) in parts.iter().flat_map(fields) {
            let mut words: Vec<_> = fields.iter().map(|it| self.integer(it, otherwise)).collect();
            let (bits, wholes) = (packed::WIDTHS[length], words.clone());
            let pack = |this: &mut Self, otherwise| {
                let mut word = this.int(((length as u64) << packed::BITS) as i64);
                for (&whole, after) in wholes.iter().rev().zip(0..) {
                    this.require_bits(whole, bits, otherwise);
                    let field = this.builder.ins().band_imm_s(whole, (1_i64 << bits) - 1);
                    let field = this.builder.ins().ishl_imm_s(field, after * i64::from(bits));
                    word = this.builder.ins().bor(word, field);
                }
                this.put(next, &[word])
            };
            next = match length {
                1..=LONGEST_WIDE => self.either(pack, |this| {
                    words.insert(0, this.int(code::wide_header(length) as i64));
                    this.put(next, &words)
                }),
                _ => pack(self, otherwise),
            };
        }
        self.store(self.context, offset_of!(Context, next), next);
        next
    }
}
