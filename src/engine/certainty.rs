//! Which chances of winning are exactly 1, where chance and cycles meet.
//!
//! Iteration creeps towards 1 as slowly as the win is unlikely in one round. But a player wins with
//! chance 1 exactly where they can stay among the positions from which a win is still possible,
//! and that needs no arithmetic.

use hashbrown::HashMap;

use super::{
    Play,
    expectation::{Number, Odds},
    limits::Budget,
    subgraph::Subgraph,
    token::Id,
};
use crate::Result;

/// What a player can make sure of, from the worst to the best.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    /// Play may come to a position where the win is not certain.
    Uncertain,
    /// Play stays among the other positions.
    #[default]
    Safe,
    /// It does, and may come to a win.
    Winning,
}

impl Number for Prospect {
    fn whole(wins: i128) -> Self {
        if wins == 1 { Self::Winning } else { Self::Uncertain }
    }

    fn mean(count: usize, mut next: impl FnMut() -> Option<(u64, Self)>) -> Option<Self> {
        let (mut worst, mut best) = (Self::Winning, Self::Uncertain);
        for _ in 0..count {
            let (_, prospect) = next()?;
            (worst, best) = (worst.min(prospect), best.max(prospect));
        }
        Some(if worst == Self::Uncertain { worst } else { best })
    }
}

/// For each of `nodes`, a component of `subgraph`, whether each side wins with chance 1. `chances`
/// has those of the positions that play can leave the component for.
pub(super) fn certain_wins(
    subgraph: &Subgraph,
    nodes: &[usize],
    play: Play,
    budget: &mut Budget,
    chances: impl Fn(Id) -> Odds<f64>,
) -> Result<Vec<Odds<bool>>> {
    let ids = || nodes.iter().map(|&node| subgraph.id(node));
    let mut prospects: HashMap<Id, Odds<Prospect>> =
        ids().map(|id| (id, Odds::default())).collect();
    for id in nodes.iter().flat_map(|&node| subgraph.moves(node)).filter_map(|token| token.id()) {
        let of = |chance: f64| Prospect::whole((chance >= 1.0).into());
        prospects.entry(id).or_insert_with(|| chances(id).map(of));
    }
    loop {
        let mut has_shrunk = false;
        subgraph.sweep_until_still(nodes, budget, |id, moves| {
            let id = id as Id;
            let side = |of_mover| Odds::side(of_mover, moves, play, |id| &prospects[&id]);
            let mut advance = |old: Prospect, new: Prospect| {
                has_shrunk |= old != Prospect::Uncertain && new == Prospect::Uncertain;
                if old.min(new) == Prospect::Uncertain { Prospect::Uncertain } else { old.max(new) }
            };
            let old = prospects[&id];
            let mover = advance(old.mover, side(true)?);
            let new = Odds { mover, opponent: advance(old.opponent, side(false)?) };
            Ok(prospects.insert(id, new) != Some(new))
        })?;
        // A win that was in sight may have lain past a position that has now dropped out.
        let is_final = !has_shrunk;
        for id in ids() {
            let renewed = prospects[&id].map(|prospect| match prospect {
                Prospect::Winning => Prospect::Safe,
                Prospect::Safe if !is_final => Prospect::Safe,
                _ => {
                    has_shrunk |= prospect == Prospect::Safe;
                    Prospect::Uncertain
                }
            });
            prospects.insert(id, renewed);
        }
        if !has_shrunk {
            return Ok(ids().map(|id| prospects[&id].map(|it| it == Prospect::Safe)).collect());
        }
    }
}
