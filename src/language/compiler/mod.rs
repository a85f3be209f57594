//! Compiles a file's `moves` to machine code, with Cranelift.
//!
//! A call of `moves` has no effect outside itself. So its machine code may give up at any point, on
//! an overflow, an error or a type that it did not expect, and the interpreter repeats that call.
//!
//! What it exports is safe to call. Within it, values live in arenas: see [`runtime`].

mod answer;
mod array;
#[cfg(jit)]
mod generate;
mod goal;
#[cfg_attr(not(jit), path = "no_jit.rs")]
mod jit;
mod lines;
mod marks;
mod memo;
mod moves;
mod runtime;
mod settings;
mod signature;
mod streaming;
mod summaries;
mod tables;
mod units;

pub(crate) use array::{Array, ArrayHost, Bounds, Layout, MOST_AXES, field};
pub(crate) use goal::{Goal, OPEN, Stored};
pub(crate) use marks::Marks;
pub(crate) use memo::Memo;
pub(crate) use moves::{CompiledMoves, Filled, Line, Listed, Turns};
pub(crate) use settings::SharedImage;
pub(crate) use units::Compiler;
