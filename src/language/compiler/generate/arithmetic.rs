//! Operators and comparisons. Those on integers are in line, and give up on an overflow.

use cranelift_codegen::ir::{
    InstBuilder, Value,
    condcodes::IntCC,
    types::{I32, I64},
};

use super::{
    emitter::Emitter,
    intervals::Interval,
    types::{Group, Operand, Typed},
};
use crate::language::compiler::signature::Class;
use crate::language::{
    compiler::runtime::{Kind, Tagged, Task},
    interpreter::ops::Op,
    syntax::{BinaryOp, CompareOp, UnaryOp},
    values::number,
};

impl Emitter<'_> {
    /// `task` is for the operands that are no numbers.
    pub(super) fn binary(&mut self, op: BinaryOp, task: Task, operands: &[Operand]) -> Operand {
        use {BinaryOp::*, Class::*};
        let (left, right, exit) = (&operands[0], &operands[1], self.exit());
        let (classes, is_bitwise) = ((left.class(), right.class()), matches!(op, And | Or | Xor));
        if op == Divide || !classes.0.may_be_number() || !classes.1.may_be_number() {
            return Typed::Word(Other, self.perform(task, operands));
        }
        // Sequences and sets have these operators too, and two bools give a bool.
        let is_open = match classes {
            (Any, Any) => is_bitwise || matches!(op, Add | Subtract | Multiply),
            (Any, known) | (known, Any) => op == Multiply || is_bitwise && known == Bool,
            _ => false,
        };
        if is_open {
            let fast = |this: &mut Self, otherwise| {
                let [a, b] = [left, right].map(|it| match is_bitwise {
                    true => this.integer(it, otherwise),
                    false => this.number(it, otherwise),
                });
                Typed::Word(Int, this.operate(op, a, b))
            };
            if self.is_always_fast() {
                return fast(self, exit);
            }
            let fast = |this: &mut Self, otherwise| {
                let result = fast(this, otherwise);
                this.tagged(&result)
            };
            return Typed::Word(Any, self.either(fast, |this| this.perform(task, operands)));
        }
        let class = if is_bitwise && classes == (Bool, Bool) { Bool } else { Int };
        let folded = left
            .known_number()
            .zip(right.known_number())
            .and_then(|(a, b)| number::small(op, a, b));
        if let (Some(result), Int) = (folded, class) {
            return self.known_int(result);
        }
        let (a, b) = (self.number(left, exit), self.number(right, exit));
        Typed::Word(
            class,
            match (op, left.known_number(), right.known_number()) {
                (Power, Some(2), _) => {
                    let one = self.int(1);
                    self.operate(ShiftLeft, one, b)
                }
                (Power, _, Some(2)) => self.operate(Multiply, a, a),
                (Power, ..) => {
                    let power = Typed::Word(Any, self.perform(task, operands));
                    self.number(&power, exit)
                }
                _ => self.operate(op, a, b),
            },
        )
    }

    fn operate(&mut self, op: BinaryOp, a: Value, b: Value) -> Value {
        use BinaryOp::*;
        let (interval, is_safe) = Interval::after(op, self.interval(a), self.interval(b));
        let exit = self.exit();
        if matches!(op, ShiftLeft | ShiftRight) {
            self.require_that(IntCC::UnsignedLessThan, b, 64, exit);
        }
        let (result, overflows) = match op {
            Add if !is_safe => self.builder.ins().sadd_overflow(a, b),
            Subtract if !is_safe => self.builder.ins().ssub_overflow(a, b),
            Multiply if !is_safe => self.builder.ins().smul_overflow(a, b),
            ShiftLeft if !is_safe => {
                let shifted = self.builder.ins().ishl(a, b);
                let back = self.builder.ins().sshr(shifted, b);
                (shifted, self.builder.ins().icmp(IntCC::NotEqual, back, a))
            }
            _ => {
                let result = match op {
                    Add => self.builder.ins().iadd(a, b),
                    Subtract => self.builder.ins().isub(a, b),
                    Multiply => self.builder.ins().imul(a, b),
                    And => self.builder.ins().band(a, b),
                    Or => self.builder.ins().bor(a, b),
                    Xor => self.builder.ins().bxor(a, b),
                    ShiftLeft => self.builder.ins().ishl(a, b),
                    ShiftRight => self.builder.ins().sshr(a, b),
                    _ => self.divide(op == Modulo, a, b),
                };
                return self.bounded(result, interval);
            }
        };
        self.refuse(overflows, exit);
        self.bounded(result, interval)
    }

    /// The quotient, rounded down, or the remainder. It gives up unless `b` is from 1 to 2^62.
    fn divide(&mut self, wants_rest: bool, a: Value, b: Value) -> Value {
        let [above, below] = [a, b].map(|it| self.interval(it));
        let known = (below.low == below.high).then_some(below.low);
        match known {
            Some(b @ 1..) if b.count_ones() == 1 && wants_rest => {
                return self.builder.ins().band_imm_s(a, b - 1);
            }
            Some(b @ 1..) if b.count_ones() == 1 => {
                return self.builder.ins().sshr_imm_s(a, i64::from(b.ilog2()));
            }
            _ if Interval::new(1, 1 << 62).holds(below) => {}
            _ => {
                let (below, exit) = (self.builder.ins().iadd_imm_s(b, -1), self.exit());
                self.require_that(IntCC::UnsignedLessThan, below, 1 << 62, exit);
            }
        }
        let divided = |this: &mut Self| {
            if Interval::new(0, u32::MAX.into()).holds(above.hull(below)) {
                // By Lemire's method, from the fractional part of the quotient.
                if let Some(by @ 2..) = known.filter(|_| wants_rest) {
                    let fraction =
                        this.builder.ins().imul_imm_s(a, (u64::MAX / by as u64 + 1) as i64);
                    return this.builder.ins().umulhi(fraction, b);
                }
                let [a, b] = [a, b].map(|it| this.builder.ins().ireduce(I32, it));
                let result = match wants_rest {
                    true => this.builder.ins().urem(a, b),
                    false => this.builder.ins().udiv(a, b),
                };
                return this.builder.ins().uextend(I64, result);
            }
            // Below 0, the quotient is the complement of that of the complement.
            let sign =
                if above.low < 0 { this.builder.ins().sshr_imm_s(a, 63) } else { this.int(0) };
            let size = this.builder.ins().bxor(a, sign);
            let quotient = this.builder.ins().udiv(size, b);
            let quotient = this.builder.ins().bxor(quotient, sign);
            let product = this.builder.ins().imul(quotient, b);
            if wants_rest { this.builder.ins().isub(a, product) } else { quotient }
        };
        if !wants_rest || known.is_some() {
            return divided(self);
        }
        // Going round a ring needs no division.
        let (far, done) = (self.builder.create_block(), self.builder.create_block());
        let (rest, less) =
            (self.builder.append_block_param(done, I64), self.builder.ins().isub(a, b));
        let near = self.builder.ins().umin(a, less);
        self.require_below(near, b, far);
        self.jump(done, &[near]);
        self.builder.switch_to_block(far);
        let divided = divided(self);
        self.jump(done, &[divided]);
        self.builder.switch_to_block(done);
        rest
    }

    pub(super) fn unary(&mut self, op: UnaryOp, operand: &Operand) -> Operand {
        let from = match op {
            UnaryOp::Not => {
                let truth = self.truth(operand);
                return Typed::Word(Class::Bool, self.builder.ins().bxor_imm_s(truth, 1));
            }
            _ if !operand.class().may_be_number() => {
                return Typed::Word(
                    Class::Other,
                    self.perform(Task::Op(Op::Unary(op, 0, 0)), std::slice::from_ref(operand)),
                );
            }
            UnaryOp::Invert => -1,
            _ => 0,
        };
        let op = if op == UnaryOp::Plus { BinaryOp::Or } else { BinaryOp::Subtract };
        let operands = [self.known_int(from), operand.clone()];
        self.binary(op, Task::Binary(op), &operands)
    }

    /// 0 or 1.
    pub(super) fn truth(&mut self, operand: &Operand) -> Value {
        let (zero, exit) = (self.int(0), self.exit());
        let size = match *operand {
            Typed::Known(value) => return self.int(value.is_true().into()),
            Typed::Group(Group::Row(..), ref parts) => self.number(&parts[2], exit),
            Typed::Group(group, ref parts) => {
                let is_sequence = matches!(group, Group::Tuple | Group::List);
                return self.int((!is_sequence || !parts.is_empty()).into());
            }
            Typed::Turn(turn) => self.int(turn.value),
            Typed::Word(Class::Bool, truth) => return truth,
            Typed::Word(Class::Int, whole) => whole,
            Typed::Word(Class::Sequence, _) => {
                let object = self.object(operand, Kind::Range, exit);
                self.length(object)
            }
            Typed::Word(..) => self.either(
                |this, otherwise| match operand.class() {
                    Class::Other => {
                        let object = this.object(operand, Kind::Dict, otherwise);
                        this.length(object)
                    }
                    _ => this.number(operand, otherwise),
                },
                |this| {
                    let lacks = this.perform(
                        Task::Op(Op::Unary(UnaryOp::Not, 0, 0)),
                        std::slice::from_ref(operand),
                    );
                    this.builder.ins().bxor_imm_s(lacks, Tagged::truth(true).bits())
                },
            ),
        };
        self.truth_of(IntCC::NotEqual, size, zero)
    }

    /// 0 or 1.
    pub(super) fn comparison(&mut self, op: CompareOp, left: &Operand, right: &Operand) -> Value {
        use CompareOp::*;
        let slow = |this: &mut Self| {
            let holds = this.perform(Task::Compare(op), &[left.clone(), right.clone()]);
            this.builder.ins().sshr_imm_s(holds, 2)
        };
        let condition = match op {
            In | NotIn => {
                return self.membership(op == In, left, right).unwrap_or_else(|| slow(self));
            }
            Equal | Is => IntCC::Equal,
            NotEqual | IsNot => IntCC::NotEqual,
            Less => IntCC::SignedLessThan,
            LessOrEqual => IntCC::SignedLessThanOrEqual,
            Greater => IntCC::SignedGreaterThan,
            GreaterOrEqual => IntCC::SignedGreaterThanOrEqual,
        };
        let code = |operand: &Operand| match operand {
            Typed::Group(Group::Letter, parts) => Some(parts[0].clone()),
            Typed::Known(it) => Tagged::int(it.as_letter()? as i64).map(Typed::Known),
            _ => None,
        };
        match (left, right, code(left).zip(code(right))) {
            (.., Some((a, b))) if !matches!(op, Is | IsNot) => return self.comparison(op, &a, &b),
            (Typed::Group(Group::Tuple, a), Typed::Group(Group::Tuple, b), _)
                if matches!(op, Equal | NotEqual)
                    && a.len() == b.len()
                    && a.iter().chain(b).all(|it| it.class().is_number()) =>
            {
                let mut all = self.int(1);
                for (a, b) in a.iter().zip(b) {
                    let is_equal = self.comparison(Equal, a, b);
                    all = self.builder.ins().band(all, is_equal);
                }
                return self.builder.ins().bxor_imm_s(all, i64::from(op == NotEqual));
            }
            _ => {}
        }
        let by_numbers = |this: &mut Self, otherwise| {
            let (a, b) = (this.number(left, otherwise), this.number(right, otherwise));
            this.truth_of(condition, a, b)
        };
        let either = |holds: fn(&Operand) -> bool| holds(left) || holds(right);
        // None, and a character, equal only themselves.
        let has_unique = either(|it| match it {
            Typed::Known(value) => value.bits() & 3 == 2,
            _ => matches!(it, Typed::Group(Group::Letter, _)),
        });
        let (has_number, has_other) =
            (either(|it| it.class().is_number()), either(|it| !it.class().may_be_number()));
        match op {
            Equal | NotEqual | Is | IsNot if has_unique => {
                let (a, b) = (self.tagged(left), self.tagged(right));
                self.truth_of(condition, a, b)
            }
            _ if has_other || matches!(op, Is | IsNot) => slow(self),
            Equal | NotEqual if !has_number => {
                let by_words = |this: &mut Self, otherwise| {
                    let (a, b) = (this.tagged(left), this.tagged(right));
                    let both = this.builder.ins().bor(a, b);
                    this.require_clear(both, 1, otherwise);
                    this.truth_of(condition, a, b)
                };
                self.either(by_words, slow)
            }
            _ if !has_number
                || matches!(op, Equal | NotEqual) && either(|it| it.class() == Class::Any) =>
            {
                self.either(by_numbers, slow)
            }
            _ => {
                let exit = self.exit();
                by_numbers(self, exit)
            }
        }
    }

    /// By Stein's binary method.
    pub(super) fn gcd(&mut self, both: [Value; 2]) -> Value {
        let [one, other] = both.map(|it| self.builder.ins().iabs(it));
        let ([again, done], exit) = ([(); 2].map(|()| self.builder.create_block()), self.exit());
        let [odd, rest] = [(); 2].map(|()| self.builder.append_block_param(again, I64));
        let (either, larger) =
            (self.builder.ins().bor(one, other), self.builder.ins().umax(one, other));
        self.require_that(IntCC::SignedGreaterThanOrEqual, either, 0, exit);
        let without_twos = |this: &mut Self, whole| {
            let twos = this.builder.ins().ctz(whole);
            this.builder.ins().ushr(whole, twos)
        };
        let first = [without_twos(self, larger), self.builder.ins().umin(one, other)];
        self.jump(again, &first);
        self.builder.switch_to_block(again);
        self.require_that(IntCC::NotEqual, rest, 0, done);
        let next = without_twos(self, rest);
        let difference = self.builder.ins().isub(odd, next);
        let pair = [self.builder.ins().umin(odd, next), self.builder.ins().iabs(difference)];
        self.jump(again, &pair);
        self.builder.switch_to_block(done);
        let twos = self.builder.ins().ctz(either);
        let common = self.builder.ins().ishl(odd, twos);
        let size = |it: Interval| it.high.max(it.low.saturating_neg());
        let most = size(self.interval(both[0])).max(size(self.interval(both[1])));
        self.bounded(common, Interval::new(0, most))
    }

    /// `in` or `not in`, if the items are few and can be compared one by one.
    fn membership(&mut self, is_in: bool, item: &Operand, whole: &Operand) -> Option<Value> {
        let is_letter = matches!(item, Typed::Group(Group::Letter, _));
        // In a string, `in` looks for a substring.
        let is_text = matches!(whole, Typed::Known(it) if it.kind() == Some(Kind::Str));
        let suits = is_letter || item.class().may_be_number() && !is_text;
        let parts = whole.parts().filter(|parts| parts.len() <= 4 && suits)?;
        let mut found = self.int(0);
        for part in &parts {
            let is_equal = self.comparison(CompareOp::Equal, part, item);
            found = self.builder.ins().bor(found, is_equal);
        }
        Some(self.builder.ins().bxor_imm_s(found, i64::from(!is_in)))
    }

    /// `max` or `min` of two.
    pub(super) fn extreme(&mut self, is_max: bool, operands: &[Operand]) -> Operand {
        let slow = |this: &mut Self| this.perform(Task::Op(Op::Extreme(is_max, 0, 0, 0)), operands);
        let fast = |this: &mut Self, otherwise| {
            let (a, b) =
                (this.integer(&operands[0], otherwise), this.integer(&operands[1], otherwise));
            let ([x, y], pick) =
                ([a, b].map(|it| this.interval(it)), [i64::min, i64::max][usize::from(is_max)]);
            let chosen =
                if is_max { this.builder.ins().smax(a, b) } else { this.builder.ins().smin(a, b) };
            this.bounded(chosen, Interval::new(pick(x.low, y.low), pick(x.high, y.high)))
        };
        match (operands[0].class(), operands[1].class()) {
            (a @ (Class::Int | Class::Any), b @ (Class::Int | Class::Any))
                if (a, b) == (Class::Int, Class::Int) || self.is_always_fast() =>
            {
                let exit = self.exit();
                Typed::Word(Class::Int, fast(self, exit))
            }
            (Class::Int | Class::Any, Class::Int | Class::Any) => {
                let tagged = |this: &mut Self, otherwise| {
                    let chosen = Typed::Word(Class::Int, fast(this, otherwise));
                    this.tagged(&chosen)
                };
                Typed::Word(Class::Any, self.either(tagged, slow))
            }
            _ => Typed::Word(Class::Any, slow(self)),
        }
    }
}
