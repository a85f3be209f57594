//! Small pieces of machine code: checks, tags, objects, and calls of the runtime.

use std::mem::offset_of;

use cranelift_codegen::ir::{
    AbiParam, Block, BlockArg, InstBuilder, MemFlagsData, SigRef, StackSlot, StackSlotData,
    StackSlotKind, Value,
    condcodes::{CondCode, IntCC},
    function::FunctionStencil,
    types::I64,
};
use cranelift_frontend::FunctionBuilder;
use hashbrown::HashMap;

use super::{
    intervals::Interval,
    pool::Pool,
    types::{Group, Operand, Type, Typed},
};
use crate::language::{
    compiler::{
        goal::Packing,
        runtime::{Context, Kind, Object, Profile, Tagged, Task},
        signature::{Class, Tuning},
        tables::Tables,
    },
    syntax::FunctionId,
    values,
};

pub(super) const TRUSTED: MemFlagsData = MemFlagsData::trusted();
/// For memory that stays the same throughout a call.
pub(super) const STEADY: MemFlagsData = TRUSTED.with_readonly().with_can_move();

pub(super) struct Emitter<'a> {
    pub(super) builder: FunctionBuilder<'a>,
    pub(super) pool: &'a mut Pool,
    pub(super) context: Value,
    /// Where in the file's text the current operation is.
    pub(super) place: u32,
    /// Its place in a [`Profile`].
    pub(super) site: usize,
    /// What the code is tuned to. Without one, it fills in the context's.
    pub(super) profile: Option<&'a Profile>,
    pub(super) tables: Option<&'a Tables>,
    /// That of the arrays that `moves` looks into.
    pub(super) packing: Packing,
    /// Whether it calls the runtime.
    pub(super) has_calls: bool,
    /// The functions that may be called through their values.
    pub(super) called: Vec<FunctionId>,
    /// What is known of some words' bounds.
    pub(super) intervals: HashMap<Value, Interval>,
    /// Each word that stands for another with narrower bounds, and that other.
    pub(super) copies: Vec<(Value, Value)>,
    /// Where giving up leads, if that does not end the call.
    pub(super) only_exit: Option<Block>,
    /// The blocks that give up, by their places.
    exits: Vec<(u32, Block)>,
    operands: StackSlot,
    perform: SigRef,
}

impl<'a> Emitter<'a> {
    /// Starts a function whose first parameter is the context, and gives all its parameters.
    pub(super) fn new(
        mut builder: FunctionBuilder<'a>,
        pool: &'a mut Pool,
        tuning: Option<Tuning<'a>>,
    ) -> (Self, Vec<Value>) {
        let entry = builder.create_block();
        builder.append_block_params_for_function_params(entry);
        builder.switch_to_block(entry);
        let parameters = builder.block_params(entry).to_vec();
        let mut signature = builder.func.signature.clone();
        signature.params = vec![AbiParam::new(I64); 4];
        let perform = builder.import_signature(signature);
        let operands =
            builder.create_sized_stack_slot(StackSlotData::new(StackSlotKind::ExplicitSlot, 8, 3));
        let (called, intervals, copies, exits) = Default::default();
        (
            Self {
                builder,
                pool,
                context: parameters[0],
                place: 0,
                site: 0,
                profile: tuning.map(|it| it.profile),
                tables: tuning.map(|it| it.tables),
                packing: Packing::default(),
                has_calls: false,
                copies,
                only_exit: None,
                called,
                intervals,
                exits,
                operands,
                perform,
            },
            parameters,
        )
    }

    /// Fills the blocks that give up.
    pub(super) fn finish(&mut self) {
        for (place, block) in std::mem::take(&mut self.exits) {
            self.builder.switch_to_block(block);
            let (place, failed) = (self.int(place.into()), self.int(Tagged::FAILED.bits()));
            self.store(self.context, offset_of!(Context, stopped_at), place);
            self.builder.ins().return_(&[failed]);
        }
        self.builder.seal_all_blocks();
        let FunctionStencil { dfg, layout, .. } = &mut self.builder.func.stencil;
        for &(copy, value) in &self.copies {
            let instruction = dfg.value_def(copy).unwrap_inst();
            layout.remove_inst(instruction);
            dfg.clear_results(instruction);
            dfg.change_to_alias(copy, value);
        }
        // Only then does Cranelift see what stays the same round a loop.
        dfg.resolve_all_aliases();
    }

    pub(super) fn int(&mut self, whole: i64) -> Value {
        let value = self.builder.ins().iconst(I64, whole);
        self.bounded(value, Interval::new(whole, whole))
    }

    pub(super) fn load(&mut self, address: Value, offset: usize) -> Value {
        self.builder.ins().load(I64, TRUSTED, address, offset as i32)
    }

    pub(super) fn store(&mut self, address: Value, offset: usize, value: Value) {
        self.builder.ins().store(TRUSTED, value, address, offset as i32);
    }

    /// Adds to a word of the context, and gives the sum.
    pub(super) fn add_to(&mut self, field: usize, more: Value) -> Value {
        let before = self.load(self.context, field);
        let after = self.builder.ins().iadd(before, more);
        self.store(self.context, field, after);
        after
    }

    pub(super) fn compare(&mut self, condition: IntCC, left: Value, right: i64) -> Value {
        self.builder.ins().icmp_imm_s(condition, left, right)
    }

    /// A comparison as 0 or 1.
    pub(super) fn truth_of(&mut self, condition: IntCC, left: Value, right: Value) -> Value {
        let holds = self.builder.ins().icmp(condition, left, right);
        self.builder.ins().uextend(I64, holds)
    }

    /// The block that gives up here.
    pub(super) fn exit(&mut self) -> Block {
        let own = self.exits.iter().rfind(|exit| exit.0 == self.place);
        if let Some(block) = self.only_exit.or(own.map(|exit| exit.1)) {
            return block;
        }
        let block = self.cold_block();
        self.exits.push((self.place, block));
        block
    }

    /// A block that is as rarely run as the current one.
    pub(super) fn next_block(&mut self) -> Block {
        let layout = &self.builder.func.layout;
        match self.builder.current_block().is_some_and(|block| layout.is_cold(block)) {
            true => self.cold_block(),
            false => self.builder.create_block(),
        }
    }

    pub(super) fn cold_block(&mut self) -> Block {
        let block = self.builder.create_block();
        self.builder.set_cold_block(block);
        block
    }

    pub(super) fn jump(&mut self, block: Block, values: &[Value]) {
        self.builder
            .ins()
            .jump(block, &values.iter().copied().map(BlockArg::from).collect::<Vec<_>>());
    }

    /// Goes on if `condition` is 0. Cranelift lays out a branch's second block first.
    pub(super) fn refuse(&mut self, condition: Value, otherwise: Block) {
        let next = self.next_block();
        self.builder.ins().brif(condition, otherwise, &[], next, &[]);
        self.builder.switch_to_block(next);
    }

    pub(super) fn require_that(
        &mut self,
        condition: IntCC,
        left: Value,
        right: i64,
        otherwise: Block,
    ) {
        let Interval { low, high } = self.interval(left);
        let is_sure = match condition {
            IntCC::Equal => (low, high) == (right, right),
            IntCC::NotEqual => right < low || right > high,
            IntCC::UnsignedLessThan => low >= 0 && high < right,
            IntCC::SignedGreaterThanOrEqual => low >= right,
            IntCC::SignedLessThan => high < right,
            _ => false,
        };
        if !is_sure {
            let fails = self.compare(condition.complement(), left, right);
            self.refuse(fails, otherwise);
        }
    }

    /// Goes on if `index` is from 0 to below `bound`.
    pub(super) fn require_below(&mut self, index: Value, bound: Value, otherwise: Block) {
        let Interval { low, high } = self.interval(index);
        if low < 0 || high >= self.interval(bound).low {
            let fails = self.builder.ins().icmp(IntCC::UnsignedGreaterThanOrEqual, index, bound);
            self.refuse(fails, otherwise);
        }
    }

    /// Goes on if `whole` fits in so many bits, with its sign.
    pub(super) fn require_bits(&mut self, whole: Value, bits: u32, otherwise: Block) {
        if !Interval::of_bits(bits).holds(self.interval(whole)) {
            let raised = self.builder.ins().iadd_imm_s(whole, 1_i64 << (bits - 1));
            let excess = self.builder.ins().ushr_imm_s(raised, i64::from(bits));
            self.refuse(excess, otherwise);
        }
    }

    /// Goes on if `word` has none of these bits.
    pub(super) fn require_clear(&mut self, word: Value, bits: i64, otherwise: Block) {
        let found = self.builder.ins().band_imm_s(word, bits);
        self.require_that(IntCC::Equal, found, 0, otherwise);
    }

    /// The value of `fast`, or of `slow` where that leaves for the block that it is given.
    pub(super) fn or_else(
        &mut self,
        fast: impl FnOnce(&mut Self, Block) -> Value,
        slow: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        let (otherwise, done) = (self.cold_block(), self.next_block());
        let result = self.builder.append_block_param(done, I64);
        let value = fast(self, otherwise);
        self.jump(done, &[value]);
        self.builder.switch_to_block(otherwise);
        let other = slow(self);
        self.jump(done, &[other]);
        self.builder.switch_to_block(done);
        self.bounded(result, self.interval(value).hull(self.interval(other)))
    }

    pub(super) fn constant(&mut self, key: usize, value: &values::Value) -> Operand {
        match (value, self.pool.import(key, value)) {
            (&values::Value::Int(whole), _) => self.known_int(whole),
            (_, Some(known)) => Typed::Known(known),
            (_, None) => {
                let (always, exit) = (self.int(1), self.exit());
                self.refuse(always, exit);
                Typed::Known(Tagged::NONE)
            }
        }
    }

    pub(super) fn known_int(&mut self, whole: i64) -> Operand {
        Tagged::int(whole).map_or_else(|| Typed::Word(Class::Int, self.int(whole)), Typed::Known)
    }

    /// An integer with no tag, or a bool as one.
    pub(super) fn number(&mut self, operand: &Operand, otherwise: Block) -> Value {
        match *operand {
            Typed::Word(Class::Int, number) => number,
            Typed::Word(Class::Bool, truth) => self.bounded(truth, Interval::new(0, 1)),
            _ if let Some(number) = operand.known_number() => self.int(number),
            _ => self.untagged(operand, 2, otherwise),
        }
    }

    /// As [`Self::number`], but not of a bool.
    pub(super) fn integer(&mut self, operand: &Operand, otherwise: Block) -> Value {
        match operand.class() {
            Class::Int => self.number(operand, otherwise),
            _ => self.untagged(operand, 3, otherwise),
        }
    }

    fn untagged(&mut self, operand: &Operand, refused_bits: i64, otherwise: Block) -> Value {
        let word = self.tagged(operand);
        self.require_clear(word, refused_bits, otherwise);
        let whole = self.builder.ins().sshr_imm_s(word, 2);
        self.bounded(whole, Interval::of_bits(62))
    }

    /// A value as one [`Tagged`], for which a group's object is made.
    pub(super) fn tagged(&mut self, operand: &Operand) -> Value {
        match operand {
            Typed::Known(value) => {
                self.called
                    .extend(value.of_kind(Kind::Function).map(|it| it.number.get() as FunctionId));
                self.int(value.bits())
            }
            Typed::Turn(turn) => {
                let whole = self.known_int(turn.value);
                self.tagged(&whole)
            }
            &Typed::Word(Class::Int, whole) => {
                let exit = self.exit();
                self.require_bits(whole, 62, exit);
                self.builder.ins().ishl_imm_s(whole, 2)
            }
            &Typed::Word(Class::Bool, truth) => {
                let word = self.builder.ins().ishl_imm_s(truth, 2);
                self.builder.ins().bor_imm_s(word, 1)
            }
            Typed::Word(_, word) => *word,
            Typed::Group(group, parts) => {
                let task = match *group {
                    Group::Tuple => return self.make(Kind::Tuple, parts),
                    Group::List => return self.make(Kind::List, parts),
                    Group::Row(constant, depth) => {
                        let exit = self.exit();
                        let number = self.number(&parts[0], exit);
                        return self.row_object((constant, depth), number);
                    }
                    Group::Letter => {
                        let exit = self.exit();
                        let code = self.number(&parts[0], exit);
                        let word = self.builder.ins().ishl_imm_s(code, 3);
                        return self.builder.ins().bor_imm_s(word, Tagged::letter('\0').bits());
                    }
                    Group::Result(builtin) => Task::Builtin(builtin),
                    Group::Function(id) => {
                        self.called.push(id);
                        Task::Closure(id)
                    }
                };
                self.perform(task, parts)
            }
        }
    }

    /// Appends the words of `operand` as a type that holds it has them.
    pub(super) fn widen(&mut self, operand: &Operand, wider: &Type, words: &mut Vec<Value>) {
        match (operand, wider) {
            (_, Typed::Known(_) | Typed::Turn(_)) => {}
            (Typed::Group(_, parts), Typed::Group(_, types)) => {
                parts.iter().zip(types).for_each(|(part, wider)| self.widen(part, wider, words));
            }
            _ if wider.class().is_number() => {
                let exit = self.exit();
                words.push(self.number(operand, exit));
            }
            _ => words.push(self.tagged(operand)),
        }
    }

    /// Has the runtime do a task, and gives up if that does.
    pub(super) fn perform(&mut self, task: Task, operands: &[Operand]) -> Value {
        let words: Vec<_> = operands.iter().map(|operand| self.tagged(operand)).collect();
        self.has_calls = true;
        let size = &mut self.builder.func.sized_stack_slots[self.operands].size;
        *size = (*size).max(8 * words.len() as u32);
        let first = self.builder.ins().stack_addr(I64, self.operands, 0);
        words.iter().enumerate().for_each(|(at, &word)| self.store(first, 8 * at, word));
        let numbers = [
            task.performer(words.len()) as *const () as i64,
            self.pool.keep(task),
            words.len() as i64,
        ];
        let [function, task, count] = numbers.map(|it| self.int(it));
        let call = self.builder.ins().call_indirect(
            self.perform,
            function,
            &[self.context, task, first, count],
        );
        let (result, exit) = (self.builder.inst_results(call)[0], self.exit());
        self.require_that(IntCC::NotEqual, result, Tagged::FAILED.bits(), exit);
        result
    }

    /// The address of a value's object, which must be of a kind up to `last`.
    pub(super) fn object(&mut self, operand: &Operand, last: Kind, otherwise: Block) -> Value {
        let word = self.tagged(operand);
        let object = self.builder.ins().iadd_imm_s(word, -3);
        if operand.class() != Class::Sequence {
            self.require_clear(object, 3, otherwise);
            let kind = self.kind(object);
            self.require_that(IntCC::UnsignedLessThanOrEqual, kind, last as i64, otherwise);
        }
        object
    }

    pub(super) fn kind(&mut self, object: Value) -> Value {
        self.builder.ins().uload8(I64, TRUSTED, object, offset_of!(Object, kind) as i32)
    }

    /// Goes on if an object is of this kind, and not frozen.
    pub(super) fn require_changeable(&mut self, object: Value, kind: Kind, otherwise: Block) {
        const { assert!(offset_of!(Object, kind) == 0 && offset_of!(Object, is_frozen) == 1) };
        let both = self.builder.ins().uload16(I64, TRUSTED, object, 0);
        self.require_that(
            IntCC::Equal,
            both,
            u16::from_ne_bytes([kind as u8, 0]).into(),
            otherwise,
        );
    }

    pub(super) fn length(&mut self, object: Value) -> Value {
        let length = self.load(object, offset_of!(Object, length));
        self.bounded(length, Interval::new(0, 1 << 48))
    }

    /// The address of a sequence's first item, and its length.
    pub(super) fn items(&mut self, whole: &Operand, otherwise: Block) -> (Value, Value) {
        if let Some(items) = whole.known_items() {
            return (self.int(items.as_ptr() as i64), self.int(items.len() as i64));
        }
        let object = self.object(whole, Kind::Range, otherwise);
        (self.load(object, offset_of!(Object, first)), self.length(object))
    }

    /// The address of the word at `place`, counting from `first`.
    pub(super) fn slot(&mut self, first: Value, place: Value) -> Value {
        let offset = self.builder.ins().ishl_imm_s(place, 3);
        self.builder.ins().iadd(first, offset)
    }
}
