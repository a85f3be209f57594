//! Runs a rules file: its tree is translated to operations on registers, which a loop executes.

mod machine;
pub(super) mod ops;
mod translate;

pub(super) use machine::{Host, Machine, World};
pub(super) use translate::translate;
