//! What the kernels know of a game.

use super::{census::Census, cpu::Vectors};
use crate::heap::moves::Moves;

#[derive(Clone, Copy)]
pub(super) struct Game<'a> {
    pub(super) moves: &'a Moves,
    pub(super) census: &'a Census,
    pub(super) vectors: Vectors,
}
