//! Searches of a game's inputs, each within a number of steps.

use crate::{
    engine::Limits,
    play::{Examiner, Game, Options},
};

/// Answers from search or from the claim, in at most `steps` steps for all inputs together.
pub(super) fn examiner(
    game: &Game,
    limits: Limits,
    by_claim: bool,
    steps: u64,
) -> Box<dyn Examiner> {
    let steps = steps.min(limits.steps());
    let limits = limits.with_steps_in_all(steps).with_positions(limits.positions().min(steps / 4));
    game.0.examiner(&Options { by_claim, limits, ..Options::default() })
}
