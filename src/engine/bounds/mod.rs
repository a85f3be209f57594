//! Alpha-beta: the value of one position from bounds, where exhaustive search would value every
//! position that it leads to.
//!
//! Each pass asks whether the value reaches a threshold, which one good move settles. Every bound
//! rests on a finite tree of play, so a cycle cannot make it wrong: play that goes round only gets
//! too deep, and the search declines. The table may forget anything at any time.

mod ordering;
mod pass;
mod table;
mod teamwork;

use std::ops::Range;

use ordering::{Features, Trial, Weights};
use table::{Bounds, Key, Known, Table};
pub(crate) use teamwork::Errand;
use teamwork::Teamwork;

use super::{Budget, Outcome, Play, team::Member};
use crate::Error;

/// In a game that is played to win, a win in `d` moves is worth `WON - d`, a loss the opposite,
/// and a draw 0. Margins must lie within this of 0.
pub(super) const WON: i64 = 1 << 26;

/// A game whose positions are runs of words.
pub(crate) trait Tree {
    /// Lists the moves from a position, and appends to `words` the codes that they lead to.
    fn expand(
        &mut self,
        position: Node,
        words: &mut Vec<u64>,
        moves: &mut Moves,
    ) -> Result<(), Declined>;

    /// Numbers that tend to be the same where the same move is made in another position.
    fn changes(_before: &[u64], _after: &[u64]) -> [u64; 3] {
        [0; 3]
    }

    fn budget(&mut self) -> &mut Budget;

    /// Has other threads run `errand` on copies of the game, if there can be such.
    fn form_team(&mut self, _errand: Errand) -> Option<Member> {
        None
    }
}

/// A position, by the places of its words.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    start: u32,
    end: u32,
    /// The player to move, where the words leave that out and it matters; or else 0.
    pub(crate) player: u8,
}

impl Node {
    #[inline(always)]
    pub(crate) fn code(self, words: &[u64]) -> &[u64] {
        &words[self.start as usize..self.end as usize]
    }

    #[inline(always)]
    fn key(self, words: &[u64]) -> Key<'_> {
        Key { code: self.code(words), player: self.player }
    }
}

/// A move to a position.
#[derive(Clone, Copy)]
struct Edge {
    to: Node,
    points: i32,
    again: bool,
    hash: u64,
    features: Features,
    /// What the table had of its position when it was listed.
    known: Known,
    /// Its priority until it is tried, and then how many positions that took.
    rank: i64,
}

/// The moves of all the positions in the line that is being searched.
#[derive(Default)]
pub(crate) struct Moves {
    edges: Vec<Edge>,
    /// The best worth of the last position's moves that end the game.
    best_end: Option<i64>,
}

impl Moves {
    /// Adds a move to the position whose words are at these places, with this player to move.
    #[inline(always)]
    pub(crate) fn add(
        &mut self,
        (points, again): (i128, bool),
        code: Range<usize>,
        player: u8,
    ) -> Result<(), Declined> {
        if points.unsigned_abs() >= WON as u128 || code.end >> 31 > 0 {
            return Err(Declined::Unsuited);
        }
        let to = Node { start: code.start as u32, end: code.end as u32, player };
        self.edges.push(Edge {
            to,
            points: points as i32,
            again,
            hash: 0,
            features: [0; 3],
            known: Known::NONE,
            rank: 0,
        });
        Ok(())
    }

    /// Adds a move that scores `points`, and ends the game.
    #[inline(always)]
    pub(crate) fn add_last(&mut self, points: i128) -> Result<(), Declined> {
        self.best_end = self.best_end.max(Some(points as i64));
        if points.unsigned_abs() < WON as u128 { Ok(()) } else { Err(Declined::Unsuited) }
    }

    /// Adds a move that ends the game so for the mover.
    #[inline(always)]
    pub(crate) fn add_end(&mut self, outcome: Outcome) -> Result<(), Declined> {
        self.add_last(((outcome as i64 - 1) * (WON - 1)).into())
    }
}

/// Why alpha-beta gave no value.
pub(crate) enum Declined {
    /// A move is of a kind that it has no value for.
    Unsuited,
    TooDeep,
    /// It meets the same positions so often that valuing each once is quicker.
    Repetitive,
    /// Another thread has settled the position at this depth. It never leaves the search.
    Overtaken(usize),
    Failed(Error),
}

impl From<Error> for Declined {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// What a search is to find.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quest {
    /// Only the sign of the value.
    Sign,
    /// The margin, or the outcome with its distance.
    Value,
    /// As `Value`, by ever deeper passes, which find a quick end even where play can go on for ever.
    QuickEnd,
}

/// How far the passes over the root have got.
#[derive(Clone, Copy)]
struct Passes {
    quest: Quest,
    count: u64,
    bounds: Bounds,
    /// How far the next threshold lies from the one bound that there is.
    stride: i64,
}

impl Passes {
    /// That of the next pass, unless the quest is over.
    fn threshold(&self) -> Option<i64> {
        let (Self { quest, stride, .. }, Bounds { lower, upper }) = (*self, self.bounds);
        Some(match quest {
            _ if lower == upper => return None,
            Quest::Sign if lower.signum() == upper.signum() => return None,
            Quest::QuickEnd if self.count.is_multiple_of(2) => upper,
            Quest::QuickEnd => lower + 1,
            _ if lower <= 0 && upper > 0 => 1,
            _ if lower < 0 && upper == 0 => 0,
            _ if lower < -WON => upper + 1 - stride,
            _ if upper > WON => lower + stride,
            _ => upper - (upper - lower) / 2,
        })
    }
}

pub(crate) struct AlphaBeta {
    play: Play,
    table: Table,
    weights: Weights,
    trial: Trial,
    /// By depth, a running mean of the positions that a search there takes, in sixteenths.
    sizes: Vec<i64>,
    /// The positions and the moves of the line that is being searched.
    words: Vec<u64>,
    moves: Moves,
    passes: Passes,
    team: Teamwork,
    /// How many positions have been expanded, and how many of those the table had met before.
    expanded: u64,
    repeated: u64,
    /// The most moves that any of them had.
    most_moves: usize,
    /// Whether it goes on, however repetitive that is.
    pub(super) is_last_resort: bool,
}

impl AlphaBeta {
    pub(super) fn new(play: Play) -> Self {
        let (table, weights, words, moves, team, expanded, repeated) = Default::default();
        let passes = Passes {
            quest: Quest::Sign,
            count: 0,
            bounds: Bounds { lower: 0, upper: 0 },
            stride: 1,
        };
        Self {
            play,
            table,
            weights,
            trial: Trial::default(),
            sizes: vec![0; pass::MOST_DEPTH + 3],
            words,
            moves,
            passes,
            team,
            expanded,
            repeated,
            most_moves: 0,
            is_last_resort: false,
        }
    }

    pub(crate) fn solve(
        &mut self,
        tree: &mut impl Tree,
        root: (&[u64], u8),
        quest: Quest,
    ) -> Result<i64, Declined> {
        self.passes = Passes { quest, count: 0, bounds: self.widest(), stride: 1 };
        self.team.start = tree.budget().query_steps();
        let value = self.make_passes(tree, root);
        self.team = Teamwork::default();
        value
    }

    fn make_passes(
        &mut self,
        tree: &mut impl Tree,
        (code, player): (&[u64], u8),
    ) -> Result<i64, Declined> {
        code.clone_into(&mut self.words);
        self.moves.edges.clear();
        let root = Node { start: 0, end: code.len() as u32, player };
        let hash = root.key(code).hash();
        while let Some(threshold) = self.passes.threshold() {
            let reach = || self.reach(tree, (root, hash, None), threshold, pass::Place::ROOT);
            let bound = stacker::maybe_grow(1 << 19, 1 << 21, reach)?;
            let Passes { count, bounds: Bounds { lower, upper }, stride, .. } = &mut self.passes;
            *if bound >= threshold { lower } else { upper } = bound;
            (*count, *stride) = (*count + 1, (2 * *stride).max(threshold.abs() / 2).min(WON));
        }
        Ok(self.passes.bounds.lower)
    }
}
