//! What a piece of machine code is made for.

use std::rc::Rc;

use super::{
    array::{Bounds, Layout},
    goal::{Goal, Packing},
    memo::Memo,
    runtime::{Body, Context, Kind, Profile, Tagged},
    tables::Tables,
};
use crate::language::interpreter::{World, ops::Code};

/// A file's functions, as they are before they are compiled.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) world: &'a World,
    pub(super) moves: &'a Code,
    pub(super) function_count: usize,
}

/// The machine code of functions, by their ids.
pub(super) type Bodies = Rc<[Option<Body>]>;

/// The machine code of `moves`. It is given the words of its arguments, and gives the steps that
/// its loops have left as a tagged integer.
pub(crate) type Entry = unsafe extern "C" fn(*mut Context, *const i64, *const Memo) -> Tagged;

/// `moves` for one signature, and by id the functions that it may call.
#[derive(Clone)]
pub(super) struct Unit {
    pub(super) entry: Entry,
    pub(super) bodies: Bodies,
    /// Without calls of the runtime, it touches nothing that is tied to one thread.
    pub(super) has_calls: bool,
}

/// What the machine code of `moves` does with the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    /// It lists those that it cannot look up.
    List,
    /// It gives values to the context's stretch of cells, which lie along this axis. Small Grundy
    /// values are those below 64, and with these it passes over a cell that meets another.
    Fill { axis: u8, has_small_values: bool },
    /// It finds the position's value, and calls itself for those that it lacks.
    Descend,
}

/// All that the machine code of `moves` depends on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Signature {
    pub(crate) goal: Option<Goal>,
    pub(super) packing: Packing,
    /// The layout of the memo's array, if it is always the same.
    pub(crate) layout: Option<Layout>,
    /// A box that the position is known to lie in.
    pub(crate) area: Option<Bounds>,
    /// Whether it gives up on a move of integers that it cannot list by itself. A loop with no call
    /// of the runtime in it keeps its variables in registers.
    pub(crate) is_bare: bool,
    /// Whether the memo's array is also that of the positions where the mover moves again.
    pub(crate) are_alike: bool,
    /// Whether the position is followed by the player to move.
    pub(crate) has_player: bool,
    pub(crate) mode: Mode,
    /// If the position is a tuple of integers that come one by one, how many.
    pub(crate) fields: Option<usize>,
    /// Of each of those or of the position, then of the other parameters, and then of the cells.
    pub(crate) classes: Vec<Class>,
}

/// What code that serves one search alone may take for granted.
#[derive(Clone, Copy)]
pub(crate) struct Tuning<'a> {
    pub(crate) profile: &'a Profile,
    /// The last arguments, which never change.
    pub(crate) constants: &'a [Tagged],
    pub(crate) tables: &'a Tables,
}

/// What one machine word holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Class {
    /// Any 64 bits, with no tag.
    Int,
    /// 0 or 1, with no tag.
    Bool,
    /// An object whose items can be read in line.
    Sequence,
    /// As `Any`, but most likely no integer.
    Other,
    /// Any [`Tagged`].
    Any,
}

impl Class {
    pub(crate) fn of(value: Tagged) -> Self {
        match value.kind() {
            _ if value.as_int().is_some() => Self::Int,
            _ if value.as_number().is_some() => Self::Bool,
            Some(kind) if kind <= Kind::Range => Self::Sequence,
            None if value.as_letter().is_none() => Self::Any,
            _ => Self::Other,
        }
    }

    pub(super) fn is_number(self) -> bool {
        matches!(self, Self::Int | Self::Bool)
    }

    /// Whether it is worth treating as a number, and checking that it is one.
    pub(super) fn may_be_number(self) -> bool {
        self.is_number() || self == Self::Any
    }
}
