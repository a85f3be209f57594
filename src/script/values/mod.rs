//! The values of a running rules file, and Python's operators on them.
//!
//! Values are counted by reference and stay on one thread. All work and memory goes through
//! [`meter`], before it is done or taken.

mod arguments;
pub(super) mod compare;
mod counted;
mod fault;
pub(super) mod freeze;
pub(super) mod index;
pub(super) mod iterate;
pub(super) mod layout;
pub(super) mod meter;
pub(super) mod number;
pub(super) mod operators;
pub(super) mod packed;
pub(super) mod sets;
mod table;
pub(super) mod template;
pub(super) mod text;
mod value;

pub(super) use fault::{Cause, Fault, FaultKind, Run, raise};
pub(super) use value::*;
