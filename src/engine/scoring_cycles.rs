//! Expected margins in floating point, where scores, chance and cycles meet.
//!
//! Endless play has no margin, so luck must end each cycle whatever the players choose. The rules
//! then have one fixed point. A bound on how long play goes round gives first bounds on it, and
//! iteration closes them in.

use hashbrown::HashMap;

use super::{
    Play,
    expectation::{Leaf, Margins, Number, pick},
    limits::Budget,
    memo::{Memo, Valuation},
    subgraph::Subgraph,
    token::{Id, Token},
    value::TOLERANCE,
};
use crate::{Error, Result};

/// A number that points do not change.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Unscored(f64);

impl Number for Unscored {
    fn whole(value: i128) -> Self {
        Self(value as f64)
    }

    fn plus(self, _: i128) -> Option<Self> {
        Some(self)
    }

    fn mean(count: usize, mut next: impl FnMut() -> Option<(u64, Self)>) -> Option<Self> {
        f64::mean(count, || next().map(|(weight, it)| (weight, it.0))).map(Self)
    }
}

pub(super) fn endless_play() -> Error {
    Error::invalid(
        "scores together with cycles are solved only where luck ends every cycle: here play can go \
         on for ever, which has no margin; put a count of the moves left in the position",
    )
}

/// Gives every position of `subgraph` its margin in `memo`.
pub(super) fn solve(
    subgraph: &Subgraph,
    memo: &mut Memo<Margins<f64>>,
    budget: &mut Budget,
) -> Result<()> {
    subgraph.for_each_component(|nodes| {
        let ids = || nodes.iter().map(|&node| subgraph.id(node));
        ids().for_each(|id| memo.values[id as usize] = 0.0);
        // The margins of one move, if play ended with it unless it left the component.
        let first = nodes
            .iter()
            .map(|&node| memo.valuation.combine(subgraph.moves(node), &memo.values, Play::Score));
        let first = first.collect::<Result<Vec<_>>>()?;
        if !subgraph.has_cycle(nodes) {
            memo.set(subgraph.id(nodes[0]), first[0]);
            return Ok(());
        }
        let most = first.iter().fold(0.0, |most, it| it.abs().max(most))
            * longest_stay(subgraph, nodes, budget)?;
        let mut bounds: HashMap<_, _> = ids().map(|id| (id, [-most, most])).collect();
        subgraph.sweep_until_still(nodes, budget, |id, moves| {
            let of = |id: Id, side: usize| {
                bounds.get(&id).map_or(memo.values[id as usize], |it: &[f64; 2]| it[side])
            };
            let bound = |side: usize| {
                pick(moves, 0, f64::gt, |leaf| match leaf {
                    Leaf::Opponent(id) => Some(-of(id, 1 - side)),
                    Leaf::Mover(id) => Some(of(id, side)),
                    Leaf::End(_) => None,
                })
            };
            let old = bounds[&(id as Id)];
            let new = [old[0].max(bound(0)?), old[1].min(bound(1)?)];
            bounds.insert(id as Id, new);
            Ok(new != old && new[1] - new[0] > 1e-16)
        })?;
        let scale = bounds.values().fold(1.0, |scale, it| it[0].abs().max(scale));
        if bounds.values().any(|[low, high]| high - low > TOLERANCE * scale) {
            return Err(Error::limit("play goes round too long for floating point"));
        }
        bounds.into_iter().for_each(|(id, [low, high])| memo.set(id, low.midpoint(high)));
        Ok(())
    })
}

/// A bound on the expected number of moves within the component `nodes`, however both sides play.
fn longest_stay(subgraph: &Subgraph, nodes: &[usize], budget: &mut Budget) -> Result<f64> {
    let zeros = || HashMap::from_iter(nodes.iter().map(|&node| (subgraph.id(node), 0.0)));
    let best = |moves: &[Token],
                better: fn(&Unscored, &Unscored) -> bool,
                within: &HashMap<Id, f64>,
                outside| {
        pick(moves, 0, better, |leaf| match leaf {
            Leaf::Opponent(id) | Leaf::Mover(id) => {
                Some(Unscored(*within.get(&id).unwrap_or(&outside)))
            }
            Leaf::End(_) => None,
        })
    };
    // 1 where every move may lead out, at once or later.
    let mut may_leave = zeros();
    subgraph.sweep_until_still(nodes, budget, |id, moves| {
        let new = best(moves, Unscored::lt, &may_leave, 1.0)?.0.ceil();
        Ok(may_leave.insert(id as Id, new) != Some(new))
    })?;
    if may_leave.values().any(|&it| it == 0.0) {
        return Err(endless_play());
    }
    // Once no count rises by more than a half, each is at least half of its limit.
    let mut stays = zeros();
    subgraph.sweep_until_still(nodes, budget, |id, moves| {
        let new = 1.0 + best(moves, Unscored::gt, &stays, 0.0)?.0;
        Ok(stays.insert(id as Id, new).is_some_and(|old| new - old > 0.5))
    })?;
    Ok(2.0 * stays.into_values().fold(0.0, f64::max))
}
