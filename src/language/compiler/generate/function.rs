//! A whole function: how it is entered and left, and the passes that settle its types.

use std::mem::offset_of;

use cranelift_codegen::{
    ir::{self, AbiParam, InstBuilder, Value, condcodes::IntCC, types::I64},
    isa::TargetFrontendConfig,
};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};

use super::{
    descent::MOST_OWN_STEPS,
    emitter::Emitter,
    flow::{Inference, Pass, Role},
    intervals::Interval,
    listing::Listing,
    pool::Pool,
    types::{Group, Operand, Typed},
};
use crate::language::compiler::signature::{Class, Mode, Signature, Tuning};
use crate::language::{
    compiler::{
        goal::Goal,
        memo::Memo,
        runtime::{Context, Kind, Task},
    },
    interpreter::{World, ops::Code},
    syntax::FunctionId,
};

/// Larger functions would take too long to compile.
const MOST_OPS: usize = 4000;
const MOST_PASSES: usize = 48;

pub(crate) struct Written {
    pub(crate) function: ir::Function,
    /// Whether it calls the runtime, and the functions that it may call through their values.
    pub(crate) has_calls: bool,
    pub(crate) called: Vec<FunctionId>,
}

/// The instructions of `moves` for a signature, or else of a helper. `None` if it is too large.
pub(crate) fn write(
    code: &Code,
    (signature, tuning): (Option<&Signature>, Option<Tuning>),
    world: &World,
    pool: &mut Pool,
    target: TargetFrontendConfig,
) -> Option<Written> {
    let mut inference = Inference::default();
    for _ in (0..MOST_PASSES).take_while(|_| code.ops.len() <= MOST_OPS) {
        let (mut function, mut scratch) = (ir::Function::new(), FunctionBuilderContext::new());
        function.signature.call_conv = target.default_call_conv;
        function.signature.params =
            vec![AbiParam::new(I64); if signature.is_some() { 3 } else { 2 }];
        function.signature.returns = vec![AbiParam::new(I64)];
        let (emitter, parameters) =
            Emitter::new(FunctionBuilder::new(&mut function, &mut scratch), pool, tuning);
        let (inference, role) = (&mut inference, Role::Helper);
        let mut pass = Pass {
            emitter,
            world,
            inference,
            role,
            fuel: None,
            is_stale: false,
            open: Vec::new(),
            size: 0,
            unrolled: 0,
        };
        match signature {
            Some(signature) => pass.moves(code, signature, tuning, &parameters),
            None => pass.helper(code, parameters[1]),
        }
        if !pass.is_stale {
            pass.emitter.finish();
            let Emitter { builder, has_calls, called, .. } = pass.emitter;
            builder.finalize(target);
            return Some(Written { function, has_calls, called });
        }
    }
    None
}

impl<'a> Pass<'a> {
    fn arguments(&mut self, first: Value, classes: &[Class]) -> Vec<Operand> {
        (0..)
            .zip(classes)
            .map(|(at, &class)| Typed::Word(class, self.emitter.load(first, 8 * at)))
            .collect()
    }

    fn moves(
        &mut self,
        code: &'a Code,
        signature: &'a Signature,
        tuning: Option<Tuning>,
        parameters: &[Value],
    ) {
        let Signature { goal, is_bare, are_alike, mode, .. } = *signature;
        let (context, memo) = (parameters[0], parameters[2]);
        self.emitter.packing = signature.packing;
        let filling = match (mode, goal) {
            (Mode::Fill { axis, .. }, Some(goal)) => {
                Some((usize::from(axis), self.emitter.begin_cell(goal)))
            }
            _ => None,
        };
        let mut arguments = self.arguments(parameters[1], &signature.classes);
        let constants = tuning.map_or(&[][..], |it| it.constants);
        for (argument, constant) in arguments.iter_mut().rev().zip(constants.iter().rev()) {
            *argument = Typed::Known(*constant);
        }
        if let Some((axis, filling)) = filling {
            arguments[axis] = Typed::Word(Class::Int, filling.along);
        }
        let (emitter, filling) = (&mut self.emitter, filling.map(|it| it.1));
        let length = signature.fields.unwrap_or(0);
        let fuel = match mode {
            Mode::List => emitter.load(context, offset_of!(Context, fuel)),
            Mode::Fill { .. } => emitter.cell_steps(),
            Mode::Descend => emitter.int(MOST_OWN_STEPS),
        };
        let has_marks = goal == Some(Goal::Grundy)
            && matches!(mode, Mode::List | Mode::Fill { has_small_values: false, .. });
        let starts_at_zero = goal.is_some_and(|goal| goal != Goal::Margin) && !has_marks;
        let [fuel, count, best] =
            [fuel, emitter.int(0), emitter.int(if starts_at_zero { 0 } else { i64::MIN })].map(
                |value| {
                    let variable = emitter.builder.declare_var(I64);
                    emitter.builder.def_var(variable, value);
                    variable
                },
            );
        for (at, argument) in arguments[..length.max(1)].iter_mut().enumerate() {
            if let Typed::Word(Class::Int, whole) = argument {
                *whole = match signature.area {
                    Some(area) => emitter.narrowed(*whole, Interval::new(area[at].0, area[at].1)),
                    None => emitter.observed_field(*whole, at),
                };
            }
        }
        let descent = (mode == Mode::Descend)
            .then(|| emitter.begin_descent((&arguments, length), signature.has_player, fuel));
        if length > 0 {
            let position = Typed::Group(Group::Tuple, arguments.drain(..length).collect());
            arguments.insert(0, position);
        }
        let marks = has_marks.then(|| {
            let [marks, count, stamp] =
                [offset_of!(Memo, marks), offset_of!(Memo, mark_count), offset_of!(Memo, stamp)]
                    .map(|it| emitter.load(memo, it));
            [marks, count, filling.map_or(stamp, |it| emitter.builder.ins().isub(stamp, it.later))]
        });
        let skip = filling.map(|it| it.skip).or(descent.map(|_| emitter.exit()));
        let (end, layout) = (emitter.builder.create_block(), signature.layout.as_ref());
        let listing = Listing {
            goal,
            layout,
            is_bare,
            are_alike,
            memo,
            marks,
            count,
            best,
            end,
            skip,
            descent,
        };
        (self.role, self.fuel) = (Role::Moves(listing, code.is_generator), Some(fuel));
        self.frame(code, 0, &arguments);

        let emitter = &mut self.emitter;
        emitter.builder.switch_to_block(end);
        if let Some(filling) = filling {
            return emitter.end_cell(filling, listing, fuel);
        } else if let Some((goal, descent)) = goal.zip(descent) {
            return emitter.end_descent(goal, listing, descent);
        }
        let [fuel, count, mut best] = [fuel, count, best].map(|it| emitter.builder.use_var(it));
        if goal == Some(Goal::Margin) {
            let (has_none, margin) = (
                emitter.compare(IntCC::Equal, best, i64::MIN),
                emitter.value_of(Goal::Margin, listing),
            );
            best = emitter.builder.ins().select(has_none, best, margin);
        }
        let listed = emitter.load(context, offset_of!(Context, count));
        let count = emitter.builder.ins().iadd(listed, count);
        emitter.store(context, offset_of!(Context, count), count);
        emitter.store(context, offset_of!(Context, best), best);
        let fuel = emitter.builder.ins().ishl_imm_s(fuel, 2);
        emitter.builder.ins().return_(&[fuel]);
    }

    fn helper(&mut self, code: &'a Code, first: Value) {
        let arguments =
            self.arguments(first, &vec![Class::Any; code.parameters.len() + code.cells]);
        let items = code.is_generator.then(|| self.emitter.perform(Task::Make(Kind::List), &[]));
        self.role = items.map_or(Role::Helper, Role::Generator);
        if let Some(returned) = self.frame(code, 0, &arguments) {
            let returned = items.unwrap_or_else(|| self.emitter.tagged(&returned));
            self.emitter.builder.ins().return_(&[returned]);
        }
    }
}
