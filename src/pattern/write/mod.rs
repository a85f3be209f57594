//! A rule as people read it, and as the source of a `claim` function.

mod conditions;
mod helpers;
mod names;
mod notation;
#[cfg(feature = "script")]
mod parts;
mod series;
mod solution;
mod source;
mod subject;
#[cfg(all(test, feature = "script"))]
mod tests;
mod words;

pub(crate) use {
    names::usable_names,
    solution::claim,
    source::wrap,
    subject::{
        Hint, Parameter, Passing, Prefixes, Printed, Quantity, Subject, Token, join, quoted,
    },
    words::describe,
};
#[cfg(feature = "script")]
pub(crate) use {
    parts::{ALL_PARTS, ONE_PART, Parts, VALUATIONS},
    solution::in_turn,
    words::describe_terms,
};
