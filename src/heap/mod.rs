//! Heap games: their nim-values, and proofs that the values repeat.
//!
//! ```
//! use boyi::heap::{Rule, Table};
//!
//! let table = Table::proved(&"0.07".parse::<Rule>()?)?;
//! let period = table.period().expect("the table is proved");
//! assert_eq!((period.length, period.start), (34, 53));
//! assert_eq!(table.wins(1_000_000)?, 852_938);
//! assert_eq!(table.value(1_000_000_000_000_000_000)?, table.value(66)?);
//!
//! let best = table.winning_move(&[5, 6])?.expect("the mover wins");
//! assert_eq!((best.index, best.take, best.parts), (1, 2, vec![2, 2]));
//! # Ok::<(), boyi::Error>(())
//! ```
//!
//! [`Search`] is for the games that take longer, with limits, threads and checkpoints.

mod arithmetic;
mod checkpoint;
mod moves;
mod nim;
mod period;
mod rule;
mod search;
mod table;
#[cfg(test)]
mod tests;

pub use arithmetic::ArithmeticPeriod;
pub use period::Period;
pub use rule::Rule;
pub use search::{Progress, Search};
pub use table::{Maximum, Move, Table};

/// The largest heap that a [`Search`] may be asked for.
pub const MAX_HEAP: u64 = 1_000_000_000_000_000_000;
