//! Who has which generals.

use std::{cmp::Reverse, rc::Rc};

use super::strengths::{Pair, Strengths, pair_count};
use crate::{
    Result, memory,
    play::{Amount, Side, Value},
};

/// How a draft ends for the first player, from worst to best, when the strongest pair decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum End {
    Loss,
    Draw,
    Win(u64),
}

impl End {
    /// The end where the armies' strongest pairs are these. No pair is weaker than any.
    pub(super) fn of(first: Option<u64>, second: Option<u64>) -> Self {
        match first {
            Some(strength) if first > second => Self::Win(strength),
            _ if first == second => Self::Draw,
            _ => Self::Loss,
        }
    }

    pub(super) fn value(self) -> Value {
        match self {
            Self::Loss => Value::won_by(Side::Second),
            Self::Draw => Value::default(),
            Self::Win(strength) => {
                Value { score: Some(Amount::Whole(strength.into())), ..Value::won_by(Side::First) }
            }
        }
    }
}

#[derive(Clone)]
pub(super) struct Draft {
    pub(super) table: Rc<Strengths>,
    /// Every pair, strongest first.
    ranked: Rc<Vec<Pair>>,
    pub(super) owners: Vec<Option<Side>>,
    pub(super) mover: Side,
}

impl Draft {
    pub(super) fn new(table: Strengths) -> Result<Self> {
        let mut ranked = memory::reserved(pair_count(table.generals()))?;
        ranked.extend(table.pairs());
        ranked.sort_unstable_by_key(|pair| (Reverse(pair.strength), pair.generals));
        let owners = vec![None; table.generals()];
        Ok(Self { table: table.into(), ranked: ranked.into(), owners, mover: Side::First })
    }

    pub(super) fn after(&self, general: usize) -> Self {
        let mut after = Self { mover: !self.mover, ..self.clone() };
        after.owners[general] = Some(self.mover);
        after
    }

    /// The generals that `owner` has, or with `None` the free ones.
    pub(super) fn generals(&self, owner: Option<Side>) -> impl Iterator<Item = usize> {
        (0..self.owners.len()).filter(move |&general| self.owners[general] == owner)
    }

    pub(super) fn owners_of(&self, pair: Pair) -> [Option<Side>; 2] {
        pair.ends().map(|general| self.owners[general])
    }

    /// Whether `side` has `pair` or could still complete it.
    pub(super) fn is_open_to(&self, side: Side, pair: Pair) -> bool {
        !self.owners_of(pair).contains(&Some(!side))
    }

    /// The pairs that are not split between the armies, strongest first.
    pub(super) fn live_pairs(&self) -> impl Iterator<Item = Pair> {
        let is_live = |&pair: &Pair| {
            self.is_open_to(Side::First, pair) || self.is_open_to(Side::Second, pair)
        };
        self.ranked.iter().copied().filter(is_live)
    }

    pub(super) fn strongest_held(&self, side: Side) -> Option<Pair> {
        self.ranked.iter().copied().find(|&pair| self.owners_of(pair) == [Some(side); 2])
    }

    /// The greedy computer's general, and the pair that it breaks if there is one.
    pub(super) fn greedy_choice(&self) -> Option<(usize, Option<Pair>)> {
        let threat = |pair: &Pair| match self.owners_of(*pair) {
            [None, Some(Side::First)] => Some((pair.ends()[0], Some(*pair))),
            [Some(Side::First), None] => Some((pair.ends()[1], Some(*pair))),
            _ => None,
        };
        let Some(first) = self.ranked.iter().position(|pair| threat(pair).is_some()) else {
            return self.generals(None).next().map(|general| (general, None));
        };
        let strength = self.ranked[first].strength;
        let equals = self.ranked[first..].iter().take_while(|pair| pair.strength == strength);
        equals.filter_map(threat).min_by_key(|&(general, _)| general)
    }
}
