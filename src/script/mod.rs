//! Rules files: games that are stated in Starlark, which has Python's syntax.
//!
//! ```
//! use boyi::engine::{Limits, Nimber};
//! use boyi::script::{RulesFile, Value};
//!
//! let source = "def moves(n): return [n - take for take in (1, 3, 4) if take <= n]";
//! let rules = RulesFile::parse("sticks.star", source, Limits::default())?;
//! let mut evaluator = rules.evaluator(Limits::default());
//! assert_eq!(evaluator.value(&[5])?, Value::Grundy(Nimber(3)));
//! # Ok::<(), boyi::Error>(())
//! ```

mod adapter;
mod case;
mod code;
mod examples;
mod fault;
mod file;
mod format;
mod function;
mod graph;
mod helpers;
mod hints;
mod judge;
mod lookahead;
mod meter;
mod positions;
mod results;
mod runner;
mod source;
#[cfg(test)]
mod tests;

pub use examples::Example;
pub use file::RulesFile;

pub use crate::{
    engine::Value,
    play::{Claim, Evaluator},
};
