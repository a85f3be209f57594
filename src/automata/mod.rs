//! Sets of integers as finite automata, and a decision procedure on them.
//!
//! An automaton reads several integers side by side: first their signs, and then their digits from
//! the highest, with any number of leading zeros. A negative `x` has the digits of `-1 - x`. Such
//! sets are closed under and, or, not and the quantifiers (Büchi, Bruyère), so that a [`Formula`]
//! is decided by building its automaton.

mod atoms;
mod automaton;
mod decider;
mod formula;
mod members;
mod neighbours;
mod numeration;
mod term;
#[cfg(test)]
mod tests;
mod work;

pub(crate) use automaton::{Automaton, DEAD, SIGNS, State};
pub(crate) use decider::Decider;
pub(crate) use formula::{Bitwise, Formula, Formulas};
#[cfg(test)]
pub(crate) use formula::{Definition, Node};
pub(crate) use neighbours::Neighbours;
pub(crate) use numeration::Numeration;
pub(crate) use term::{Term, Var};
pub(crate) use work::{Decided, Stop, Work};
