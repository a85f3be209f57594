//! The language of rules: what can be said of a game's input, and what it means.

mod eval;
mod expr;
mod letters;
mod lists;
mod ops;
mod series;
mod trees;

pub(crate) use {
    eval::{DRAW, Memory, no_memory},
    expr::*,
    lists::{Datum, Fold, List, View},
    ops::{Binary, Cost, Family, Unary},
    series::{Run, Series},
    trees::Measure,
};
