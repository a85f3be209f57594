//! The literal rules.

use std::ops::Range;

use crate::{
    Result,
    engine::{Next, Play, Rules},
    play::Side,
};

/// The piles, each from its top.
pub(in crate::games) struct Literal(pub(super) Vec<Vec<u64>>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::games) struct Position {
    /// The cards that are left of each pile.
    pub(super) left: Vec<Range<usize>>,
    mover: Side,
}

impl Literal {
    pub(super) fn opening(&self) -> Position {
        Position { left: self.0.iter().map(|pile| 0..pile.len()).collect(), mover: Side::First }
    }
}

impl Rules for Literal {
    type Position = Position;
    type Move = usize;

    fn play(&self) -> Play {
        Play::Score
    }

    fn moves(&self, position: &Position, moves: &mut Vec<(usize, Next<Position>)>) -> Result<()> {
        for (index, pile) in self.0.iter().enumerate() {
            let mut left = position.left.clone();
            let taken = match position.mover {
                Side::First => left[index].next(),
                Side::Second => left[index].next_back(),
            };
            if let Some(card) = taken {
                let next = Next::To(Position { left, mover: !position.mover });
                moves.push((index + 1, Next::gain(pile[card].into(), next)));
            }
        }
        Ok(())
    }
}
