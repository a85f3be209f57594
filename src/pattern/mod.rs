//! Guesses the rule behind a game's values, and tries to refute it.
//!
//! A guess is checked, never proved: it is offered only if it is right on every position solved.
//! [`Table::guess`](crate::table::Table::guess) guesses from a table of any game on a few integers,
//! and `guess_rules` over all the inputs that a rules file's `read` allows.
//!
//! ```
//! use std::time::Duration;
//!
//! use boyi::{engine::Nimber, pattern::{Observation, Region, guess}};
//!
//! // A real oracle would search the game's rules, and give up at the deadline.
//! let mut nim = |heaps: &[i64], _deadline| Ok(Observation::Grundy(Nimber((heaps[0] ^ heaps[1]) as u64)));
//! let table = Region::new([0..=7, 0..=7])?;
//! let report = guess(&table, &["a", "b"], Duration::from_secs(10), &mut nim)?;
//! assert_eq!(report.guesses()[1].text(), "The Grundy value is a xor b.");
//! # Ok::<(), boyi::Error>(())
//! ```

mod grammar;
mod guess;
#[cfg(feature = "script")]
mod inputs;
mod observer;
mod search;
mod tables;
mod write;

pub use guess::Guess;
#[cfg(feature = "script")]
pub use inputs::{Checked, Findings, Listed, Wanted, guess_rules, smallest_inputs};
pub use observer::{Observation, Oracle};
pub use tables::{Report, guess};

pub use crate::table::Region;
