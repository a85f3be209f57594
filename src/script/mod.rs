//! Rules files: games that are stated in Python.
//!
//! ```
//! use boyi::engine::{Limits, Nimber};
//! use boyi::script::{RulesFile, Value};
//!
//! let source = "def moves(n): return [n - take for take in (1, 3, 4) if take <= n]";
//! let rules = RulesFile::parse("sticks.py", source, Limits::default())?;
//! let mut evaluator = rules.evaluator(Limits::default());
//! assert_eq!(evaluator.value(&[5])?, Value::Grundy(Nimber(3)));
//! # Ok::<(), boyi::Error>(())
//! ```

mod adapter;
mod case;
mod checker;
mod code;
mod compiler;
mod definitions;
mod examples;
mod fault;
mod file;
mod format;
mod function;
mod graph;
mod heaps;
mod inquiry;
mod interpreter;
mod judge;
mod lean;
mod library;
mod literals;
mod loaded;
mod picture;
mod positions;
mod presets;
mod program;
mod reading;
mod results;
mod runner;
mod source;
mod subtasks;
pub(crate) mod syntax;
#[cfg(test)]
mod tests;
mod tiers;
mod values;

pub use examples::{Example, STUB};
pub use file::RulesFile;
pub use program::Language;
pub(crate) use {
    inquiry::{Data, Inquiry, Question},
    judge::Query,
};

pub use crate::{
    engine::Value,
    play::{Claim, Evaluator},
};
