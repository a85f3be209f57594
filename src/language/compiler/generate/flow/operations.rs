//! The code of each operation.

use super::{Frame, Pass, Role, place_of};
use crate::language::compiler::signature::Class;
use crate::language::{
    compiler::{
        generate::{
            emitter::Emitter,
            liveness::touches,
            loops,
            types::{Group, Operand, Typed},
        },
        runtime::{Kind, Tagged, Task},
    },
    interpreter::ops::{Code, Op, Register},
    syntax::{BinaryOp, FunctionId},
};

/// A function is put in line if it has at most so many operations, the whole has at most so many
/// so far, and it is called at most so deep.
const MOST_OWN_OPS: usize = 120;
const MOST_OPS: usize = 800;
const MOST_DEPTH: usize = 4;
/// Tuned code unrolls a loop whose turns have at most so many operations, up to twice that in all.
const MOST_UNROLLED_OPS: usize = 640;

impl<'a> Pass<'a> {
    /// Writes the operation at `at`, and says whether the next one may follow it.
    pub(super) fn operation(&mut self, frame: &mut Frame<'a>, at: usize) -> bool {
        let (code, op) = (frame.code, frame.code.ops[at]);
        let (reads, writes) = touches(op, code);
        self.emitter.turn_to(code.spans[at]);
        let read = |&register: &Register| match code.constants.get(register as usize) {
            Some(constant) => self.emitter.constant(std::ptr::from_ref(constant).addr(), constant),
            None => frame.registers[register as usize].clone(),
        };
        let mut operands: Vec<_> = reads.iter().map(read).collect();
        if let Some(goes_on) = self.in_registers(frame, at, &operands) {
            return goes_on;
        }
        self.make_objects(frame, (at, &reads), &mut operands);
        let results = match op {
            Op::Call(..) if let Some((callee, arguments)) = self.in_line(code, op, &operands) => {
                let count = self.inference.frames.len();
                let call =
                    (frame.number, place_of(at, &frame.registers), std::ptr::from_ref(callee));
                let number = *self.inference.frames.entry(call).or_insert(count + 1);
                let Some(returned) = self.frame(callee, number, &arguments) else { return false };
                vec![returned]
            }
            Op::Begin(_) | Op::BeginRange(_)
                if let Some(state) = self.unroll(code, at, &operands) =>
            {
                state
            }
            Op::BeginRange(_) => {
                if self.emitter.is_always_short() {
                    self.step(true);
                }
                let mut state = self.emitter.begin_range(&operands);
                state[0] = self.skip_line(frame, at, &state).unwrap_or(state[0].clone());
                state
            }
            _ if let Some(goes_on) = self.control(frame, at, &operands) => return goes_on,
            _ => self.results(code, op, &operands, writes.len()),
        };
        writes
            .iter()
            .zip(results)
            .for_each(|(&register, result)| frame.registers[register as usize] = result);
        true
    }

    /// The registers of the loop that begins at `at`, if it is to be unrolled.
    fn unroll(&mut self, code: &Code, at: usize, operands: &[Operand]) -> Option<Vec<Operand>> {
        let (Some(_), Op::Jump(last)) = (self.emitter.profile, code.ops[at + 1]) else {
            return None;
        };
        let (turns, state) = loops::unrolled(operands, at)?;
        let size = turns.saturating_mul(last as usize - at);
        (size <= MOST_UNROLLED_OPS.min(2 * MOST_UNROLLED_OPS - self.unrolled)).then_some(())?;
        self.unrolled += size;
        Some(state)
    }

    /// The code of a call's function, with its parameters and cells, if it is to be put in line.
    fn in_line(
        &self,
        code: &Code,
        op: Op,
        operands: &[Operand],
    ) -> Option<(&'a Code, Vec<Operand>)> {
        let (Op::Call(.., site), [function, given @ ..]) = (op, operands) else { return None };
        let (id, mut slots) = match function {
            Typed::Group(Group::Function(id), parts) => (*id, parts.clone()),
            Typed::Known(value) => {
                let function = value.of_kind(Kind::Function)?;
                (
                    function.number.get() as FunctionId,
                    function.items().iter().copied().map(Typed::Known).collect(),
                )
            }
            _ => return None,
        };
        let callee = self.world.code(id);
        slots[..callee.positional].get_mut(..given.len())?.clone_from_slice(given);
        let is_plain = code.sites[site as usize].names.is_empty()
            && !callee.is_generator
            && !slots.contains(&Typed::Known(Tagged::UNSET));
        let is_small = callee.ops.len() <= MOST_OWN_OPS
            && self.size <= MOST_OPS + 2 * self.unrolled
            && self.open.len() <= MOST_DEPTH;
        (is_plain && is_small && !self.open.contains(&std::ptr::from_ref(callee)))
            .then_some((callee, slots))
    }

    /// Writes an operation that may jump, and says whether it may go on.
    fn control(&mut self, frame: &mut Frame<'a>, at: usize, operands: &[Operand]) -> Option<bool> {
        let (ops, emitter) = (&frame.code.ops, &mut self.emitter);
        let role = if frame.number == 0 { self.role } else { Role::Helper };
        match (ops[at], role) {
            (Op::NextInRange(to, row, label) | Op::Next(to, row, label), _)
                if let Some(next) = emitter.next_unrolled(operands) =>
            {
                let Some((item, state)) = next else { return Some(true) };
                frame.registers[row as usize..][..2].clone_from_slice(&state);
                frame.registers[to as usize] = item;
                self.step(false);
                self.jump(frame, label as usize);
            }
            (op @ (Op::JumpIf(..) | Op::JumpCompare(..)), _) => {
                return Some(self.branch(frame, op, operands));
            }
            (Op::TryAppend(.., label), _) => {
                let (item, otherwise) = (emitter.tagged(&operands[1]), emitter.cold_block());
                emitter.append(&operands[0], item, otherwise);
                self.jump(frame, label as usize);
                self.emitter.builder.switch_to_block(otherwise);
                return Some(true);
            }
            (Op::NextInRange(to, row, label) | Op::Next(to, row, label), _) => {
                let (ended, before) = (emitter.builder.create_block(), frame.registers.clone());
                let (item, state) = match ops[at] {
                    Op::Next(..) => emitter.next(operands, ended),
                    _ => emitter.next_in_range(operands, ended),
                };
                frame.registers[row as usize..][..2].clone_from_slice(&state);
                frame.registers[to as usize] = item;
                self.step(matches!(ops[at], Op::Next(..)) || !self.emitter.is_always_short());
                self.jump(frame, label as usize);
                frame.registers = before;
                self.emitter.builder.switch_to_block(ended);
                return Some(true);
            }
            // With a test of its own before the first turn, a loop takes one branch a turn, not two.
            (Op::Jump(test), _)
                if emitter.profile.is_some()
                    && matches!(ops[..at].last(), Some(Op::Begin(_) | Op::BeginRange(_)))
                    && matches!(ops[test as usize], Op::Next(..) | Op::NextInRange(..)) =>
            {
                if self.operation(frame, test as usize) {
                    self.jump(frame, test as usize + 1);
                }
            }
            (Op::Jump(label), _) => self.jump(frame, label as usize),
            (Op::Loop(label), _) => {
                self.step(true);
                self.jump(frame, label as usize);
            }
            (Op::Raise(..) | Op::StoreGlobal(..), _) => self.give_up(),
            (Op::List(list, _, 0), Role::Moves(listing, _)) if matches!(ops[at + 1], Op::Return(it) if it == list) =>
            {
                emitter.jump(listing.end, &[]);
            }
            (Op::Return(_), Role::Moves(listing, is_ignored)) => {
                if !is_ignored && listing.skip.is_none() {
                    emitter.perform(Task::ListAll, operands);
                }
                emitter.jump(listing.skip.filter(|_| !is_ignored).unwrap_or(listing.end), &[]);
            }
            (Op::Return(_), _) => self.jump_with(frame, ops.len(), operands),
            _ => return None,
        }
        Some(false)
    }

    /// Writes any other operation, and gives the values of the `count` registers that it writes.
    fn results(&mut self, code: &Code, op: Op, operands: &[Operand], count: usize) -> Vec<Operand> {
        let emitter = &mut self.emitter;
        let binary = |emitter: &mut Emitter, op| emitter.binary(op, Task::Binary(op), operands);
        let result = match op {
            Op::Move(..) => operands[0].clone(),
            Op::LoadGlobal(_, place, _) => {
                let global = emitter.constant(place as usize, &self.world.global(place as usize));
                emitter.check_set(&global);
                global
            }
            Op::NewCell(_) => {
                Typed::Word(Class::Other, emitter.perform(Task::Make(Kind::Cell), operands))
            }
            Op::LoadCell(..) => emitter.load_cell(&operands[0]),
            Op::Add(..) => binary(emitter, BinaryOp::Add),
            Op::Subtract(..) => binary(emitter, BinaryOp::Subtract),
            Op::Modulo(..) => binary(emitter, BinaryOp::Modulo),
            Op::And(..) => binary(emitter, BinaryOp::And),
            Op::Binary(op, ..) => binary(emitter, op),
            Op::Update(inner, ..) => emitter.binary(inner, Task::Op(op), operands),
            Op::Unary(op, ..) => emitter.unary(op, &operands[0]),
            Op::Compare(op, ..) => {
                Typed::Word(Class::Bool, emitter.comparison(op, &operands[0], &operands[1]))
            }
            Op::Extreme(is_max, ..) => emitter.extreme(is_max, operands),
            Op::Begin(_) => return vec![emitter.begin(&operands[0]), emitter.known_int(0)],
            Op::Pair(..) | Op::Tuple(..) => emitter.group(Group::Tuple, operands),
            Op::List(..) => Typed::Word(Class::Sequence, emitter.make(Kind::List, operands)),
            Op::Closure(_, recipe) => {
                emitter.group(Group::Function(code.recipes[recipe as usize].id), operands)
            }
            Op::Index(..) => emitter.index(operands),
            Op::Length(..) => emitter.length_of(&operands[0]),
            Op::UnpackPair(..) | Op::Unpack(..) => return emitter.unpack(&operands[0], count),
            Op::UnpackStarred(..) => {
                let tuple = Typed::Word(Class::Sequence, emitter.perform(Task::Op(op), operands));
                return emitter.unpack(&tuple, count);
            }
            Op::Call(.., site) | Op::CallBuiltin(_, site) | Op::CallMethod(.., site) => {
                emitter.call(&code.sites[site as usize], operands)
            }
            Op::CallSpread(..) => Typed::Word(Class::Any, emitter.perform(Task::Op(op), operands)),
            _ if count == 1 => Typed::Word(Class::Other, emitter.perform(Task::Op(op), operands)),
            _ => {
                self.effect(op, operands);
                return Vec::new();
            }
        };
        vec![result]
    }

    /// Writes an operation that gives no value.
    fn effect(&mut self, op: Op, operands: &[Operand]) {
        let emitter = &mut self.emitter;
        match (op, self.role) {
            (Op::Check(..), _) => emitter.check_set(&operands[0]),
            (Op::StoreCell(..), _) => emitter.store_cell(&operands[0], &operands[1]),
            (Op::SetIndex(..), _) => emitter.set_index(operands),
            (Op::Append(..), _) => {
                let item = emitter.tagged(&operands[1]);
                let fast = |emitter: &mut Emitter, otherwise| {
                    emitter.append(&operands[0], item, otherwise);
                    item
                };
                emitter.either(fast, |it| {
                    it.perform(Task::Op(op), &[operands[0].clone(), Typed::Word(Class::Any, item)])
                });
            }
            (Op::Yield(_), Role::Moves(listing, _)) => emitter.list(listing, &operands[0]),
            (Op::Yield(_), Role::Generator(list)) => {
                emitter.perform(
                    Task::Op(op),
                    &[Typed::Word(Class::Sequence, list), operands[0].clone()],
                );
            }
            _ => _ = emitter.perform(Task::Op(op), operands),
        }
    }
}
