//! The literal rules.

use std::{fmt, ops::Range};

use crate::{
    Result,
    engine::{Next, Play, Rules, Search},
    play::Side,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::games) enum End {
    Left,
    Right,
}

impl End {
    pub(super) const BOTH: [Self; 2] = [Self::Left, Self::Right];
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Left { "left" } else { "right" })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::games) struct Position {
    /// The numbers that are left.
    pub(super) left: Range<usize>,
    pub(super) mover: Side,
    /// Moves that the first player makes without passing the turn.
    pub(super) extra: usize,
}

impl Position {
    pub(super) fn is_over(&self) -> bool {
        self.left.len() == 1
    }

    pub(super) fn after(&self, end: End) -> Self {
        let Range { start, end: stop } = self.left;
        Self {
            left: if end == End::Left { start + 1..stop } else { start..stop - 1 },
            mover: if self.extra > 0 { self.mover } else { !self.mover },
            extra: self.extra.saturating_sub(1),
        }
    }
}

pub(in crate::games) struct Literal(pub(super) Vec<u64>);

impl Literal {
    pub(super) fn opening(&self, head_start: usize) -> Position {
        Position { left: 0..self.0.len(), mover: Side::First, extra: head_start }
    }
}

/// The number that best play leaves.
pub(super) fn last_number(search: &mut Search<Literal>, position: &Position) -> Result<u64> {
    if position.is_over() {
        return Ok(search.rules().0[position.left.start]);
    }
    Ok(search.score(position)?.unsigned_abs() as u64)
}

impl Rules for Literal {
    type Position = Position;
    type Move = End;

    fn play(&self) -> Play {
        Play::Score
    }

    fn moves(&self, position: &Position, moves: &mut Vec<(End, Next<Position>)>) -> Result<()> {
        for end in End::BOTH.into_iter().filter(|_| !position.is_over()) {
            let after = position.after(end);
            let last = if after.is_over() { i128::from(self.0[after.left.start]) } else { 0 };
            let points = if position.mover == Side::First { last } else { -last };
            let next = Next::To(after);
            let next = if position.extra > 0 { Next::again(next) } else { next };
            moves.push((end, Next::gain(points, next)));
        }
        Ok(())
    }
}
