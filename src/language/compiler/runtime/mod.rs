//! What compiled code calls, for all that it does not do in line.
//!
//! The common operations work on [`Tagged`] values in an arena, which is emptied after each call of
//! `moves`. Any other is handed to the interpreter's library, on copies. `None` says that an
//! operation is not done: the call then gives up, and the interpreter repeats it.

mod arena;
mod bridge;
mod builtins;
mod calls;
mod codes;
mod compare;
mod context;
mod host;
mod image;
mod lazy;
mod methods;
mod object;
mod operations;
mod sequences;
mod shortcuts;
mod tables;

pub(super) use context::{Asking, Body, Context, Profile, SITES, Stretch};
pub(super) use image::Image;
pub(super) use object::{Kind, Object, Tagged};
pub(super) use operations::Task;
pub(super) use sequences::places;
