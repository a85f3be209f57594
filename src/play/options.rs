//! Variants of the games, and how they are to be solved.

use crate::engine::Limits;

/// How to play or solve a game. The default is the judge's game, by the fastest method.
///
/// A variant that the game does not have is an error.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Solve by search over the literal rules, and not by the theorem.
    pub exhaustive: bool,
    /// Rules files: answer from the file's `claim`, which nothing checks, and not by search.
    pub by_claim: bool,
    /// What a search may spend.
    pub limits: Limits,
    /// sanguo: how the computer drafts.
    pub opponent: Option<Opponent>,
    /// sanguo: how armies are compared.
    pub scoring: Option<Scoring>,
    /// carrots: the first player's extra moves before the game.
    pub head_start: Option<usize>,
}

impl Options {
    /// The flags of the variants that are asked for.
    pub(super) fn variants(&self) -> impl Iterator<Item = &'static str> {
        [
            self.by_claim.then_some("--by-claim"),
            self.opponent.map(|_| "--opponent"),
            self.scoring.map(|_| "--score"),
            self.head_start.map(|_| "--head-start"),
        ]
        .into_iter()
        .flatten()
    }
}

/// How sanguo's computer drafts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opponent {
    /// Breaks the strongest pair that the player could complete.
    #[default]
    Greedy,
    /// Wins if it can, and otherwise holds the player's score down.
    Optimal,
    /// Drafts uniformly at random.
    Random,
}

/// How sanguo's armies are compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scoring {
    /// By their strongest pair.
    #[default]
    Best,
    /// By the mean strength of their pairs.
    Average,
}
