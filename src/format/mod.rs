//! A judge's input format, stated once: reading, validating and generating.
//!
//! A [`Format`] asks for its fields in order. What answers, as [`Fields`], decides what happens:
//! [`Lenient`] reads a file, [`validate`] checks one, and a [`Generator`] makes one up.

mod checks;
mod choices;
mod dealer;
mod fields;
mod generator;
mod lenient;
mod maker;
mod plan;
pub(crate) mod reach;
mod reader;
mod recorder;
mod sample;
mod strict;
pub(crate) mod trees;

pub use reader::Reader;
pub(crate) use {
    choices::Choices,
    dealer::Dealer,
    fields::{Arrangement, Edge, Fields, Format, rooted},
    generator::Generator,
    lenient::Lenient,
    plan::{Order, Plan, Tree, Values},
    sample::{Case, Extent, Field, Kind, Sample, ascending},
    strict::validate,
};
