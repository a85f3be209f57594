//! Loops over a range that only yield positions along lines, which summaries can answer at once.

use cranelift_codegen::ir::{InstBuilder, condcodes::IntCC, types::I64};
use hashbrown::HashMap;

use super::{Frame, Pass, Role};
use crate::language::compiler::signature::Class;
use crate::language::{
    compiler::{
        array::MOST_AXES,
        generate::{
            liveness::touches,
            types::{Operand, Typed},
        },
        goal::Goal,
        runtime::{Tagged, Task},
    },
    interpreter::ops::{Op, Register},
    syntax::BinaryOp,
    values::Value,
};

/// A loop of fewer turns is quicker than a summary.
const FEWEST_TURNS: i64 = 24;

/// An integer in a loop: its terms in the first turn, each with a factor, and its change in each turn.
#[derive(Clone)]
struct Affine {
    terms: Vec<(Operand, i64)>,
    slope: i64,
}

/// An integer, or else a tuple of them with its length.
type Position = (Vec<Affine>, usize);

impl Affine {
    fn scaled(&self, by: i64) -> Option<Self> {
        let terms =
            self.terms.iter().map(|(term, factor)| Some((term.clone(), factor.checked_mul(by)?)));
        Some(Self { terms: terms.collect::<Option<_>>()?, slope: self.slope.checked_mul(by)? })
    }

    fn plus(&self, other: &Self) -> Option<Self> {
        let terms = [&self.terms[..], &other.terms].concat();
        (terms.len() <= 8).then_some(Self { terms, slope: self.slope.checked_add(other.slope)? })
    }

    fn constant(&self) -> Option<i64> {
        let ([(term, factor)], 0) = (&self.terms[..], self.slope) else { return None };
        term.known_number()?.checked_mul(*factor)
    }
}

/// What a loop's `body` yields, if it does nothing else, and its `item` is this.
fn yielded(frame: &Frame, body: &[Op], item: (Register, Affine)) -> Option<Vec<Position>> {
    let code = frame.code;
    let written: Vec<_> = body.iter().flat_map(|&op| touches(op, code).1).collect();
    let (mut known, mut yielded) =
        (HashMap::<_, Position>::from([(item.0, (vec![item.1], 0))]), Vec::new());
    for &op in body {
        let read = |register: &Register| {
            let steady = match code.constants.get(*register as usize) {
                _ if let Some(position) = known.get(register) => return Some(position.clone()),
                Some(&Value::Int(whole)) => Typed::Known(Tagged::int(whole)?),
                None if !written.contains(register) => frame.registers[*register as usize].clone(),
                _ => return None,
            };
            (steady.class() == Class::Int)
                .then(|| (vec![Affine { terms: vec![(steady, 1)], slope: 0 }], 0))
        };
        let (reads, writes) = touches(op, code);
        let operands: Vec<Position> = reads.iter().map(read).collect::<Option<_>>()?;
        let integers: Vec<_> =
            operands.iter().map_while(|it| (it.1 == 0).then(|| it.0[0].clone())).collect();
        let integer = |affine| (vec![affine], 0);
        let result = match (op, &integers[..]) {
            (Op::Yield(_), _) => {
                yielded.extend(operands);
                continue;
            }
            (Op::Move(..), _) => operands[0].clone(),
            (Op::Add(..), [a, b]) => integer(a.plus(b)?),
            (Op::Subtract(..), [a, b]) => integer(a.plus(&b.scaled(-1)?)?),
            (Op::Binary(BinaryOp::Multiply, ..), [a, b]) => {
                integer(a.constant().map_or_else(|| a.scaled(b.constant()?), |by| b.scaled(by))?)
            }
            (Op::Pair(..) | Op::Tuple(..), [_, ..])
                if integers.len() == operands.len() && integers.len() <= MOST_AXES =>
            {
                (integers, operands.len())
            }
            _ => return None,
        };
        known.insert(writes[0], result);
    }
    Some(yielded).filter(|it| !it.is_empty())
}

impl Pass<'_> {
    /// For such a loop, which begins at `at` with this `state`: the item to start from. Where
    /// summaries take its moves in, that is the last, whose turn leaves the variables as it should.
    pub(super) fn skip_line(
        &mut self,
        frame: &Frame,
        at: usize,
        state: &[Operand],
    ) -> Option<Operand> {
        let (Role::Moves(listing, _), 0, Some(_)) = (self.role, frame.number, self.emitter.profile)
        else {
            return None;
        };
        // Code that gives a cell its value finds the mex by itself, and the runtime has one memo.
        let has_one_memo = listing.are_alike || listing.descent.is_none();
        listing.goal.filter(|&goal| {
            goal == Goal::Outcome && has_one_memo || goal == Goal::Grundy && listing.skip.is_none()
        })?;
        let Op::Jump(last) = frame.code.ops[at + 1] else { return None };
        let Op::NextInRange(item, ..) = frame.code.ops[last as usize] else { return None };
        let step = state[2].known_number().filter(|step| step.abs() == 1)?;
        let first = Affine { terms: vec![(state[0].clone(), 1)], slope: step };
        let positions = yielded(frame, &frame.code.ops[at + 2..last as usize], (item, first))?;

        let (exit, emitter) = (self.emitter.exit(), &mut self.emitter);
        let [start, stop] = [0, 1].map(|at| emitter.number(&state[at], exit));
        let [each, done] = [(); 2].map(|()| emitter.builder.create_block());
        let from = emitter.builder.append_block_param(done, I64);
        let (high, low) = if step > 0 { (stop, start) } else { (start, stop) };
        let (turns, overflows) = emitter.builder.ins().ssub_overflow(high, low);
        emitter.refuse(overflows, each);
        emitter.require_that(IntCC::SignedGreaterThanOrEqual, turns, FEWEST_TURNS, each);
        let count = emitter.builder.ins().iadd_imm_s(turns, -1);
        for (fields, length) in &positions {
            let mut operands = vec![Typed::Word(Class::Int, count)];
            for field in fields {
                let mut sum = emitter.known_int(0);
                for (term, factor) in &field.terms {
                    let both = [term.clone(), emitter.known_int(*factor)];
                    let product =
                        emitter.binary(BinaryOp::Multiply, Task::Binary(BinaryOp::Multiply), &both);
                    sum =
                        emitter.binary(BinaryOp::Add, Task::Binary(BinaryOp::Add), &[sum, product]);
                }
                operands.push(sum);
            }
            let slopes = std::array::from_fn(|at| fields.get(at).map_or(0, |it| it.slope));
            let worth = emitter.perform(Task::Line { slopes, length: *length }, &operands);
            let (worth, before) = (
                emitter.integer(&Typed::Word(Class::Any, worth), each),
                emitter.builder.use_var(listing.count),
            );
            let after = emitter.builder.ins().iadd(before, count);
            emitter.builder.def_var(listing.count, after);
            if listing.goal == Some(Goal::Outcome) {
                emitter.take(listing, worth);
            }
        }
        let last = emitter.builder.ins().iadd_imm_s(stop, -step);
        emitter.jump(done, &[last]);
        emitter.builder.switch_to_block(each);
        emitter.jump(done, &[start]);
        emitter.builder.switch_to_block(done);
        Some(Typed::Word(Class::Int, emitter.bounded(from, emitter.interval(start))))
    }
}
