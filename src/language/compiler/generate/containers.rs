//! Tuples, lists and cells, and the built-ins that are worth having in line.

use std::mem::offset_of;

use cranelift_codegen::ir::{
    Block, InstBuilder, Value,
    condcodes::IntCC,
    types::{F64, I64},
};

use super::{
    emitter::Emitter,
    intervals::Interval,
    types::{Group, Operand, Typed},
};
use crate::language::compiler::signature::Class;
use crate::language::{
    compiler::runtime::{Context, Kind, Object, Tagged, Task},
    interpreter::{
        Recall,
        ops::{Callee, Op, Site},
    },
    syntax::{BinaryOp, Builtin},
    values::index::within,
};

/// A larger group is made an object at once.
pub(super) const LARGEST_GROUP: usize = 20;
/// A new list has room for at least so many items.
const LEAST_ROOM: usize = 16;

impl Emitter<'_> {
    pub(super) fn group(&mut self, group: Group, parts: &[Operand]) -> Operand {
        let whole = Typed::Group(group, parts.to_vec());
        if whole.size() <= LARGEST_GROUP {
            whole
        } else {
            Typed::Word(whole.class(), self.tagged(&whole))
        }
    }

    /// A new tuple or list. Tuned code takes its room from the arena by itself.
    pub(super) fn make(&mut self, kind: Kind, parts: &[Operand]) -> Value {
        if self.profile.is_none() {
            return self.perform(Task::Make(kind), parts);
        }
        let words: Vec<_> = parts.iter().map(|part| self.tagged(part)).collect();
        let room = if kind == Kind::List { words.len().max(LEAST_ROOM) } else { 0 };
        let bytes = (size_of::<Object>() + 8 * room.max(words.len())) as i64;
        let fast = |this: &mut Self, otherwise| {
            let [object, left] = Context::ARENA_STATE.map(|at| this.load(this.context, at));
            this.require_that(IntCC::SignedGreaterThanOrEqual, left, bytes / 8, otherwise);
            let changes = [(object, bytes), (left, -bytes / 8)];
            for (at, (before, change)) in Context::ARENA_STATE.into_iter().zip(changes) {
                let after = this.builder.ins().iadd_imm_s(before, change);
                this.store(this.context, at, after);
            }
            // The first word has the kind, and says that it is not frozen.
            let head = i64::from_ne_bytes([kind as u8, 0, 0, 0, 0, 0, 0, 0]);
            let first = this.builder.ins().iadd_imm_s(object, size_of::<Object>() as i64);
            let fields = [
                (offset_of!(Object, kind), this.int(head)),
                (offset_of!(Object, length), this.int(words.len() as i64)),
                (offset_of!(Object, first), first),
                (offset_of!(Object, extra), this.int(room as i64)),
                (offset_of!(Object, origin), this.int(0)),
            ];
            let items = (size_of::<Object>()..).step_by(8).zip(words.iter().copied());
            fields.into_iter().chain(items).for_each(|(at, word)| this.store(object, at, word));
            this.builder.ins().iadd_imm_s(object, 3)
        };
        let parts: Vec<_> = words.iter().map(|&word| Typed::Word(Class::Any, word)).collect();
        self.or_else(fast, |this| this.perform(Task::Make(kind), &parts))
    }

    pub(super) fn length_of(&mut self, whole: &Operand) -> Operand {
        if let Some(length) =
            whole.known_items().map(<[_]>::len).or(whole.parts().map(|it| it.len()))
        {
            return self.known_int(length as i64);
        } else if let Typed::Group(Group::Row(..), parts) = whole {
            return parts[2].clone();
        }
        let fast = |this: &mut Self, otherwise| {
            let object = this.object(whole, Kind::Dict, otherwise);
            this.length(object)
        };
        let slow = |this: &mut Self| {
            let (length, exit) = (
                this.perform(Task::Op(Op::Length(0, 0)), std::slice::from_ref(whole)),
                this.exit(),
            );
            this.number(&Typed::Word(Class::Any, length), exit)
        };
        Typed::Word(Class::Int, self.either(fast, slow))
    }

    /// The address of the item at an index, which may count from the end.
    fn indexed(
        &mut self,
        (first, length): (Value, Value),
        index: &Operand,
        otherwise: Block,
    ) -> Value {
        let place = self.place_among(length, index, otherwise);
        self.slot(first, place)
    }

    fn place_among(&mut self, length: Value, index: &Operand, otherwise: Block) -> Value {
        let place = self.number(index, otherwise);
        let from_start = |this: &mut Self, otherwise| {
            this.require_below(place, length, otherwise);
            place
        };
        let from_end = |this: &mut Self| {
            let (place, exit) = (this.builder.ins().iadd(place, length), this.exit());
            this.require_below(place, length, exit);
            place
        };
        match index.known_number() {
            Some(0..) => from_start(self, otherwise),
            Some(_) => from_end(self),
            None => self.either(from_start, from_end),
        }
    }

    pub(super) fn index(&mut self, operands: &[Operand]) -> Operand {
        let (whole, index) = (&operands[0], &operands[1]);
        let place = |length| within(index.known_number()?, length);
        if let Some(known) = whole.known_items().and_then(|items| Some(items[place(items.len())?]))
        {
            return Typed::Known(known);
        } else if let Typed::Group(Group::Tuple, parts) = whole
            && let Some(place) = place(parts.len())
        {
            return parts[place].clone();
        } else if let Some(row) = self.row(whole).filter(|_| index.class().may_be_number()) {
            let exit = self.exit();
            let place = self.place_among(row.length, index, exit);
            return self.row_item(&row, place, 0);
        }
        let slow = |this: &mut Self| this.perform(Task::Op(Op::Index(0, 0, 0)), operands);
        let fast = |this: &mut Self, otherwise| {
            let items = this.items(whole, otherwise);
            let slot = this.indexed(items, index, otherwise);
            this.load(slot, 0)
        };
        // A sequence has no other way but to fail, and giving up is cheaper than a call.
        let item = match (whole.class(), index.class().may_be_number()) {
            (_, false) => slow(self),
            (Class::Sequence, _) => {
                let exit = self.exit();
                fast(self, exit)
            }
            _ => self.either(fast, slow),
        };
        self.observed(item, 0)
    }

    pub(super) fn set_index(&mut self, operands: &[Operand]) {
        let slow = |this: &mut Self| this.perform(Task::Op(Op::SetIndex(0, 0, 0)), operands);
        let fast = |this: &mut Self, otherwise| {
            let (list, item) =
                (this.object(&operands[0], Kind::List, otherwise), this.tagged(&operands[2]));
            this.require_changeable(list, Kind::List, otherwise);
            let items = (this.load(list, offset_of!(Object, first)), this.length(list));
            let slot = this.indexed(items, &operands[1], otherwise);
            this.store(slot, 0, item);
            item
        };
        _ = if operands[1].class().may_be_number() { self.either(fast, slow) } else { slow(self) };
    }

    /// Appends to a list that has room.
    pub(super) fn append(&mut self, list: &Operand, item: Value, otherwise: Block) {
        let list = self.object(list, Kind::List, otherwise);
        self.require_changeable(list, Kind::List, otherwise);
        let (length, capacity) = (self.length(list), self.load(list, offset_of!(Object, extra)));
        self.require_below(length, capacity, otherwise);
        let first = self.load(list, offset_of!(Object, first));
        let (slot, longer) = (self.slot(first, length), self.builder.ins().iadd_imm_s(length, 1));
        self.store(slot, 0, item);
        self.store(list, offset_of!(Object, length), longer);
    }

    pub(super) fn unpack(&mut self, source: &Operand, count: usize) -> Vec<Operand> {
        if let Some(parts) = source.parts().filter(|parts| parts.len() == count) {
            return parts;
        } else if let Some(row) = self.row(source) {
            let exit = self.exit();
            self.require_that(IntCC::Equal, row.length, count as i64, exit);
            let part = |at: usize| {
                let place = self.int(at as i64);
                self.row_item(&row, place, 1 + at)
            };
            return (0..count).map(part).collect();
        }
        let fast = |this: &mut Self, otherwise| {
            let (first, length) = this.items(source, otherwise);
            this.require_that(IntCC::Equal, length, count as i64, otherwise);
            first
        };
        let first = self.either(fast, |this| {
            let tuple = this.perform(Task::Unpack(count), std::slice::from_ref(source));
            let object = this.builder.ins().iadd_imm_s(tuple, -3);
            this.load(object, offset_of!(Object, first))
        });
        let part = |at| {
            let word = self.load(first, 8 * at);
            self.observed(word, 1 + at)
        };
        (0..count).map(part).collect()
    }

    /// Gives up if a variable has no value.
    pub(super) fn check_set(&mut self, operand: &Operand) {
        if operand.class() == Class::Any {
            let (word, exit) = (self.tagged(operand), self.exit());
            self.require_that(IntCC::NotEqual, word, Tagged::UNSET.bits(), exit);
        }
    }

    /// The address of a cell, and of what it holds.
    fn cell(&mut self, cell: &Operand) -> (Value, Value) {
        let word = self.tagged(cell);
        let object = self.builder.ins().iadd_imm_s(word, -3);
        (object, self.load(object, offset_of!(Object, first)))
    }

    pub(super) fn load_cell(&mut self, cell: &Operand) -> Operand {
        let contents = match cell {
            Typed::Known(cell) if let Some(cell) = cell.of_kind(Kind::Cell) => {
                Typed::Known(cell.items()[0])
            }
            _ => {
                let (_, slot) = self.cell(cell);
                Typed::Word(Class::Any, self.load(slot, 0))
            }
        };
        self.check_set(&contents);
        contents
    }

    pub(super) fn store_cell(&mut self, cell: &Operand, value: &Operand) {
        let (word, (object, slot), exit) = (self.tagged(value), self.cell(cell), self.exit());
        self.require_changeable(object, Kind::Cell, exit);
        self.store(slot, 0, word);
    }

    /// A call of a built-in or a method, or of a function that is not put in line.
    pub(super) fn call(&mut self, site: &Site, operands: &[Operand]) -> Operand {
        use Builtin::*;
        if let Some(result) =
            site.names.is_empty().then(|| self.call_in_line(&site.callee, operands)).flatten()
        {
            return result;
        }
        let slow = |this: &mut Self| this.perform(Task::Call(site.clone()), operands);
        let result = match &site.callee {
            Callee::Method(name)
                if let (Some(question), []) = (Recall::named(name), &site.names[..]) =>
            {
                self.ask(question, operands, slow)
            }
            Callee::Builtin(Int) if let ([only], []) = (operands, &site.names[..]) => {
                self.either(|this, otherwise| this.digit(only, otherwise), slow)
            }
            _ => slow(self),
        };
        match site.callee {
            Callee::Builtin(
                List | Tuple | Sorted | Set | Frozenset | Str | Float | Sqrt | Log | Log2 | Log10
                | Exp | FloatPow,
            ) => Typed::Word(Class::Other, result),
            _ => self.observed(result, 0),
        }
    }

    /// The tagged value of a character that is a digit.
    fn digit(&mut self, letter: &Operand, otherwise: Block) -> Value {
        let word = self.tagged(letter);
        let above = self.builder.ins().iadd_imm_s(word, -Tagged::letter('0').bits());
        let digit = self.builder.ins().rotr_imm_s(above, 3);
        self.require_that(IntCC::UnsignedLessThan, digit, 10, otherwise);
        self.builder.ins().ishl_imm_s(digit, 2)
    }

    fn call_in_line(&mut self, callee: &Callee, operands: &[Operand]) -> Option<Operand> {
        use Builtin::*;
        let (are_numbers, exit) =
            (operands.iter().all(|it| it.class().may_be_number()), self.exit());
        let binary = |this: &mut Self, op| this.binary(op, Task::Binary(op), operands);
        let builtin = match callee {
            Callee::Builtin(builtin) => Some(*builtin),
            Callee::Method(name) if name == "bit_length" || name == "bit_count" => None,
            _ => return None,
        };
        Some(match (builtin, operands) {
            (Some(builtin @ Split), _)
            | (Some(builtin @ Gain), [_, _])
            | (Some(builtin @ Again), [_]) => self.group(Group::Result(builtin), operands),
            (Some(Bool), [only]) => Typed::Word(Class::Bool, self.truth(only)),
            (Some(Int), [only]) if only.class().is_number() => {
                Typed::Word(Class::Int, self.number(only, exit))
            }
            (Some(Pow), [_, _]) => binary(self, BinaryOp::Power),
            (Some(Divmod), [_, _]) => Typed::Group(
                Group::Tuple,
                [BinaryOp::FloorDivide, BinaryOp::Modulo].map(|op| binary(self, op)).into(),
            ),
            (Some(Max | Min), [first, rest @ ..]) if !rest.is_empty() => {
                rest.iter().fold(first.clone(), |best, next| {
                    self.extreme(builtin == Some(Max), &[best, next.clone()])
                })
            }
            (Some(Gcd), [one, other]) if one.class().is_number() && other.class().is_number() => {
                let both = [one, other].map(|it| self.number(it, exit));
                Typed::Word(Class::Int, self.gcd(both))
            }
            (Some(Isqrt), [only]) if are_numbers => {
                // Below 2^52, the root of a float is never rounded up to a whole number.
                let fast = |this: &mut Self, otherwise| {
                    let whole = this.number(only, otherwise);
                    this.require_that(IntCC::UnsignedLessThan, whole, 1 << 52, otherwise);
                    let float = this.builder.ins().fcvt_from_sint(F64, whole);
                    let root = this.builder.ins().sqrt(float);
                    this.builder.ins().fcvt_to_sint(I64, root)
                };
                let root = self.either(fast, |this| {
                    let root = this.perform(Task::Builtin(Isqrt), operands);
                    this.number(&Typed::Word(Class::Any, root), exit)
                });
                let most = match *only {
                    Typed::Word(Class::Int, square) => self.interval(square).high.max(0).isqrt(),
                    _ => i64::MAX,
                };
                Typed::Word(Class::Int, self.narrowed(root, Interval::new(0, most)))
            }
            (None | Some(Abs | Popcount), [only]) if are_numbers => {
                let whole = self.number(only, exit);
                let size =
                    if builtin == Some(Popcount) { whole } else { self.builder.ins().iabs(whole) };
                self.require_that(IntCC::SignedGreaterThanOrEqual, size, 0, exit);
                let Interval { low, high } = self.interval(whole);
                let most = if builtin == Some(Abs) { high.max(low.saturating_neg()) } else { 64 };
                let result = match callee {
                    Callee::Builtin(Abs) => size,
                    Callee::Method(name) if name == "bit_length" => {
                        let (bits, zeros) = (self.int(64), self.builder.ins().clz(size));
                        self.builder.ins().isub(bits, zeros)
                    }
                    _ => self.builder.ins().popcnt(size),
                };
                Typed::Word(Class::Int, self.bounded(result, Interval::new(0, most)))
            }
            _ => return None,
        })
    }
}
