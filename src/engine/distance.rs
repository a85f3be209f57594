//! How far a win is with the best of luck, where chance and cycles meet.
//!
//! A move that keeps the chance of winning need not bring the win nearer: waiting keeps it too.
//! Among the moves that keep it, one of least distance does make progress.

use std::cmp::Reverse;

use super::{
    Play,
    expectation::{Chances, Number, Odds},
    iteration::Bracket,
    limits::Budget,
    memo::{Memo, Stop, Valuation},
    subgraph::Subgraph,
    token::{Id, Kind, Token, take_move},
    value::TOLERANCE,
};
use crate::Result;

/// A number of moves, of which fewer are better. By default there is no win at all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Distance(pub(super) Reverse<u32>);

impl Default for Distance {
    fn default() -> Self {
        Self(Reverse(u32::MAX))
    }
}

impl Number for Distance {
    fn whole(wins: i128) -> Self {
        if wins == 1 { Self(Reverse(0)) } else { Self::default() }
    }

    fn mean(count: usize, mut next: impl FnMut() -> Option<(u64, Self)>) -> Option<Self> {
        (0..count).try_fold(Self::default(), |luckiest, _| Some(luckiest.max(next()?.1)))
    }
}

/// Each side's distance. They are found only by [`solve`].
#[derive(Default)]
pub(super) struct Distances;

impl Valuation for Distances {
    type Value = Odds<Distance>;

    fn admit(kind: Kind) -> Result<(), Stop> {
        Chances::admit(kind)
    }

    fn combine(&mut self, _: &[Token], _: &[Self::Value], _: Play) -> Result<Self::Value> {
        unreachable!("distances need the chances of winning")
    }
}

/// Gives every position of `subgraph` its distances in `memo`. All their `brackets` are known.
pub(super) fn solve(
    subgraph: &Subgraph,
    memo: &mut Memo<Distances>,
    brackets: &[Bracket],
    play: Play,
    budget: &mut Budget,
) -> Result<()> {
    let mut best_moves = Vec::new();
    subgraph.for_each_component(|nodes| {
        let values = &mut memo.values;
        subgraph.sweep_until_still(nodes, budget, |id, moves| {
            let mut side = |of_mover| -> Result<Distance> {
                keep_best(of_mover, moves, play, brackets, &mut best_moves)?;
                let next = Odds::side(of_mover, &best_moves, play, |id| &values[id as usize])?;
                Ok(Distance(Reverse(next.0.0.saturating_add(1))))
            };
            let new = Odds { mover: side(true)?, opponent: side(false)? };
            Ok(std::mem::replace(&mut values[id], new) != new)
        })?;
        for id in nodes.iter().map(|&node| subgraph.id(node)) {
            memo.set(id, memo.values[id as usize]);
        }
        Ok(())
    })
}

/// Sets `best` to those of `moves` that keep the mover's chance, or else the opponent's.
fn keep_best(
    of_mover: bool,
    mut moves: &[Token],
    play: Play,
    brackets: &[Bracket],
    best: &mut Vec<Token>,
) -> Result<()> {
    let chance = |moves| Odds::side(of_mover, moves, play, |id: Id| &brackets[id as usize].low);
    let value = chance(moves)?;
    best.clear();
    while !moves.is_empty() {
        let one = take_move(&mut moves);
        if (chance(one)? - value).abs() < TOLERANCE {
            best.extend_from_slice(one);
        }
    }
    Ok(())
}
