//! Exhaustive search over a game's literal rules.
//!
//! State the rules by implementing [`Rules`], then ask a [`Search`] for values.

mod backward;
pub(crate) mod bounds;
mod certainty;
mod distance;
mod expectation;
mod form;
mod fraction;
mod grundy;
mod iteration;
mod length;
mod limits;
mod memo;
mod method;
mod monitor;
mod numbered;
mod outcome;
mod partisan;
mod rules;
mod scoring_cycles;
mod search;
mod solver;
mod space;
mod subgraph;
pub(crate) mod team;
#[cfg(test)]
mod tests;
pub(crate) mod token;
mod value;

pub use crate::forms::OutcomeClass;
pub use form::Form;
pub use fraction::Fraction;
pub use limits::Limits;
pub use monitor::{Monitor, Progress};
pub use rules::{Next, Play, Rules};
pub use search::Search;
pub use value::{Estimate, Nimber, Outcome, Value};
pub(crate) use {
    limits::Budget,
    method::{Evaluation, Purpose},
    monitor::Stage,
    numbered::Numbered,
    outcome::when_stuck,
    solver::Solver,
    space::{Graph, embed},
    value::compare_floats,
};
