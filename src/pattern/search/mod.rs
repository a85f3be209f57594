//! The search for the simplest expression that has given values at a few points.
//!
//! Numbers are drawn from the input's lists, grids and trees (`features`), combined into `terms`,
//! compared in `conditions`, and put together as `cases`. Each step works on all the points at once,
//! and keeps one expression for each behaviour on them.

mod answers;
mod carrying;
mod cases;
mod collected;
mod conditions;
mod determinants;
mod features;
mod fit;
mod found;
mod heaps;
mod lanes;
mod linear;
mod lists;
mod loops;
mod plainness;
mod promotion;
mod recurrences;
mod rivals;
mod style;
mod terms;
#[cfg(test)]
pub(crate) mod tests;
mod vocabulary;

pub(crate) use {
    carrying::Carrying,
    cases::{EXCEPTION_COST, FEW_EXCEPTIONS},
    determinants::determinants,
    features::features,
    fit::{Effort, Target, fit, terms_such_that},
    lanes::{Bits, POINTS},
    plainness::difficulty,
    rivals::{restated, rivals, tidied},
    style::Kind,
    terms::Seed,
    vocabulary::{Point, Reach, Root, Sort, Vocabulary},
};
