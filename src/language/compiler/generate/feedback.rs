//! Code that notes what it meets, and code that is tuned to those notes.
//!
//! Tuned code checks that all is as it was, and otherwise gives up. So it needs no slow path that
//! has never been taken, and it holds as bare integers the values that have always been integers.

use std::mem::offset_of;

use cranelift_codegen::ir::{Block, InstBuilder, Value, condcodes::IntCC, types::I64};

use super::{
    emitter::{Emitter, TRUSTED},
    intervals::Interval,
    types::{Operand, Typed},
};
use crate::language::compiler::signature::Class;
use crate::language::{
    compiler::runtime::{Context, SITES},
    syntax::Span,
};

/// A site has a bit for each tag that its value has had, one for its slow path, one for a value
/// that was not [`SMALL`], and one for a range that was not short.
const INTEGER: u8 = 1;
const OBJECT: u8 = 8;
const SLOW: u8 = 16;
const LARGE: u8 = 32;
const LONG: u8 = 64;
/// A loop over a range no wider than this ends soon, and need not look at its steps in each turn.
const SHORT_RANGE: i64 = 1 << 17;
/// No product of two of these overflows.
const SMALL: Interval = Interval::new(0, (1 << 31) - 1);

impl Emitter<'_> {
    /// Turns to the operation that has this text. Two that share a site are only tuned less.
    pub(super) fn turn_to(&mut self, span: Span) {
        self.place = span.start;
        self.site = (span.start as usize * 7 + span.end as usize * 131) % SITES;
    }

    fn note(&mut self, site: usize, bits: Value) {
        if !self.pool.takes_notes {
            return;
        }
        let offset = (offset_of!(Context, profile) + site) as i32;
        let before = self.builder.ins().uload8(I64, TRUSTED, self.context, offset);
        let after = self.builder.ins().bor(before, bits);
        self.builder.ins().istore8(TRUSTED, after, self.context, offset);
    }

    /// Whether the code is tuned, and this operation has never needed its slow path.
    pub(super) fn is_always_fast(&self) -> bool {
        self.profile.is_some_and(|profile| profile[self.site] & SLOW == 0)
    }

    /// As [`Self::or_else`], but tuned code gives up in place of a `slow` that has never run.
    pub(super) fn either(
        &mut self,
        fast: impl FnOnce(&mut Self, Block) -> Value,
        slow: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        if self.is_always_fast() {
            let exit = self.exit();
            return fast(self, exit);
        }
        self.or_else(fast, |this| {
            if this.profile.is_none() {
                let bit = this.int(SLOW.into());
                this.note(this.site, bit);
            }
            slow(this)
        })
    }

    /// A tagged value of unknown class, which is this operation's result number `part`.
    pub(super) fn observed(&mut self, word: Value, part: usize) -> Operand {
        let (site, unknown) = ((self.site + part) % SITES, Typed::Word(Class::Any, word));
        match self.profile.map(|profile| profile[site] & !(SLOW | LONG)) {
            None => {
                let (one, tag) = (self.int(1), self.builder.ins().band_imm_s(word, 3));
                let bit = self.builder.ins().ishl(one, tag);
                self.note(site, bit);
                self.note_above(site, (word, SMALL.high << 2 | 3), LARGE);
                unknown
            }
            Some(INTEGER) => {
                let exit = self.exit();
                self.require_clear(word, !(SMALL.high << 2), exit);
                let whole = self.builder.ins().ushr_imm_s(word, 2);
                Typed::Word(Class::Int, self.bounded(whole, SMALL))
            }
            Some(bits) if bits == INTEGER | LARGE => {
                let exit = self.exit();
                Typed::Word(Class::Int, self.integer(&unknown, exit))
            }
            Some(bits) if bits & !LARGE == OBJECT => Typed::Word(Class::Other, word),
            Some(_) => unknown,
        }
    }

    /// Integer number `at` of the position, with what is known of its size.
    pub(super) fn observed_field(&mut self, whole: Value, at: usize) -> Value {
        let site = SITES - 1 - at;
        match self.profile.map(|profile| profile[site] & LARGE) {
            None => self.note_above(site, (whole, SMALL.high), LARGE),
            Some(0) => {
                let exit = self.exit();
                self.require_that(IntCC::UnsignedLessThanOrEqual, whole, SMALL.high, exit);
                return self.narrowed(whole, SMALL);
            }
            Some(_) => {}
        }
        whole
    }

    /// Whether the code is tuned, and the loop over a range that is this operation has always been short.
    pub(super) fn is_always_short(&self) -> bool {
        self.profile.is_some_and(|profile| profile[self.site] & LONG == 0)
    }

    /// Notes whether a loop from `start` to `stop` is short, or in tuned code requires that.
    pub(super) fn observe_range(&mut self, start: Value, stop: Value) {
        let (high, low) =
            (self.builder.ins().smax(start, stop), self.builder.ins().smin(start, stop));
        let width = self.builder.ins().isub(high, low);
        if self.is_always_short() {
            let exit = self.exit();
            self.require_that(IntCC::UnsignedLessThanOrEqual, width, SHORT_RANGE, exit);
        } else if self.profile.is_none() {
            self.note_above(self.site, (width, SHORT_RANGE), LONG);
        }
    }

    /// Notes `bit` if `word`, taken without its sign, is above `most`.
    fn note_above(&mut self, site: usize, (word, most): (Value, i64), bit: u8) {
        let is_large = self.compare(IntCC::UnsignedGreaterThan, word, most);
        let [large, none] = [bit.into(), 0].map(|it| self.int(it));
        let bit = self.builder.ins().select(is_large, large, none);
        self.note(site, bit);
    }
}
