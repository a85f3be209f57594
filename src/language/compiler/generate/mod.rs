//! From a function's operations to Cranelift's instructions.

mod arithmetic;
mod containers;
mod descent;
mod emitter;
mod feedback;
mod filling;
mod flow;
mod function;
mod intervals;
mod listing;
mod liveness;
mod loops;
mod pool;
mod questions;
mod rows;
mod types;

pub(super) use function::{Written, write};
pub(super) use pool::Pool;
