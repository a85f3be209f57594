//! Depth-first search on an explicit stack, which remembers values and no edges.

use super::{
    Play,
    limits::Budget,
    token::{Id, Kind, Token, all_plain},
};
use crate::Error;

/// Something in a game that puts one kind of value out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Cycle,
    Chance,
    /// A move after which the same player moves, or that ends the game at once.
    Irregular,
}

/// Why a search gave no value.
#[derive(Debug)]
pub(crate) enum Stop {
    Obstacle(Obstacle),
    Error(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

/// Where a search gets its moves.
pub(super) trait Expand {
    fn expand(&mut self, id: Id, moves: &mut Vec<Token>) -> crate::Result<()>;
    fn play(&self) -> Play;
    fn id_count(&self) -> usize;
    fn budget(&mut self) -> &mut Budget;
}

/// One kind of value, as a function of the values that the moves lead to.
pub(super) trait Valuation: Default {
    type Value: Clone + Default;

    /// Refuses a part of a move that this kind of value has no meaning for.
    fn admit(kind: Kind) -> Result<(), Stop>;

    /// The value of a position, where `values` holds those of all that its moves lead to.
    fn combine(
        &mut self,
        moves: &[Token],
        values: &[Self::Value],
        play: Play,
    ) -> crate::Result<Self::Value>;

    /// The value of a position, if the token at `at` settles it whatever the other moves are.
    fn settle(_moves: &[Token], _at: usize, _memo: &Memo<Self>) -> Option<Self::Value> {
        None
    }

    /// What a value takes on the heap.
    fn heap_bytes(_value: &Self::Value) -> usize {
        0
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unknown,
    OnStack,
    Known,
    Blocked(Obstacle),
}

/// A position on the stack. Its moves run from `start` to the next frame's.
struct Frame {
    id: Id,
    start: u32,
    /// The tokens before this one lead to known values.
    cursor: u32,
}

/// The values of one kind that are known so far.
#[derive(Default)]
pub(super) struct Memo<V: Valuation> {
    pub(super) valuation: V,
    /// By id. An entry means something only where the state is `Known`.
    pub(super) values: Vec<V::Value>,
    states: Vec<State>,
    frames: Vec<Frame>,
    moves: Vec<Token>,
    heap_bytes: usize,
    reported: usize,
}

impl<V: Valuation> Memo<V> {
    /// A stack with room for more tokens than this is freed after its query.
    const KEPT_STACK: usize = 1 << 16;

    #[inline]
    pub(super) fn get(&self, id: Id) -> Option<&V::Value> {
        (self.states.get(id as usize) == Some(&State::Known)).then(|| &self.values[id as usize])
    }

    #[inline]
    pub(super) fn set(&mut self, id: Id, value: V::Value) {
        self.values[id as usize] = value;
        self.states[id as usize] = State::Known;
    }

    #[inline]
    pub(super) fn grow(&mut self, id_count: usize) {
        if self.states.len() < id_count {
            self.states.resize(id_count + 64, State::Unknown);
            self.values.resize(id_count + 64, V::Value::default());
        }
    }

    /// Forgets every value, and gives their memory back to `budget`.
    pub(super) fn clear(&mut self, budget: &mut Budget) {
        budget.release(&mut self.reported, 0);
        *self = Self::default();
    }

    /// The value of `root`. Whatever stops it, all that is remembered stays true.
    #[inline]
    pub(super) fn solve(&mut self, source: &mut impl Expand, root: Id) -> Result<&V::Value, Stop> {
        self.grow(source.id_count());
        match self.states[root as usize] {
            State::Known => {}
            State::Blocked(obstacle) => return Err(Stop::Obstacle(obstacle)),
            _ => {
                let searched = self.search(source, root);
                self.unwind(source.budget(), &searched);
                searched?;
            }
        }
        Ok(&self.values[root as usize])
    }

    fn search(&mut self, source: &mut impl Expand, root: Id) -> Result<(), Stop> {
        let play = source.play();
        let mut settled = self.enter(source, root)?;
        while let Some(frame) = self.frames.last_mut() {
            let (id, start, cursor) = (frame.id, frame.start as usize, frame.cursor as usize);
            let is_open = |token: &Token| {
                token.id().is_some_and(|id| self.states[id as usize] != State::Known)
            };
            if settled.is_none()
                && let Some(skipped) = self.moves[cursor..].iter().position(is_open)
            {
                frame.cursor += skipped as u32;
                let child = self.moves[cursor + skipped].part();
                settled = match self.states[child as usize] {
                    State::OnStack => return Err(Stop::Obstacle(Obstacle::Cycle)),
                    State::Blocked(obstacle) => return Err(Stop::Obstacle(obstacle)),
                    _ => self.enter(source, child)?,
                };
                continue;
            }
            let value = match settled {
                Some(value) => value,
                None => self.valuation.combine(&self.moves[start..], &self.values, play)?,
            };
            let bytes = V::heap_bytes(&value);
            self.set(id, value);
            self.frames.pop();
            self.moves.truncate(start);
            if bytes > 0 {
                // Reducing a fraction takes time quadratic in its length.
                self.heap_bytes += bytes;
                source.budget().spend((8 * bytes + bytes * bytes / 32) as u64)?;
                self.report(source.budget())?;
            }
            settled =
                self.frames.last().and_then(|up| V::settle(&self.moves, up.cursor as _, self));
        }
        Ok(())
    }

    /// Puts a position on the stack, and gives its value if one move settles it already.
    #[inline]
    fn enter(&mut self, source: &mut impl Expand, id: Id) -> Result<Option<V::Value>, Stop> {
        let start = self.moves.len();
        self.frames.push(Frame { id, start: start as u32, cursor: start as u32 });
        self.states[id as usize] = State::OnStack;
        source.expand(id, &mut self.moves)?;
        if u32::try_from(self.moves.len()).is_err() {
            return Err(Error::limit("the search has more than 2^32 moves pending").into());
        }
        self.grow(source.id_count());
        self.report(source.budget())?;
        let moves = &self.moves[start..];
        if !all_plain(moves) {
            moves.iter().try_for_each(|token| V::admit(token.kind()))?;
        }
        Ok((0..moves.len()).find_map(|at| V::settle(moves, at, self)))
    }

    /// Empties the stack. An obstacle blocks every position on it, since each leads there.
    #[inline]
    fn unwind(&mut self, budget: &mut Budget, searched: &Result<(), Stop>) {
        let state = match searched {
            Err(Stop::Obstacle(obstacle)) => State::Blocked(*obstacle),
            _ => State::Unknown,
        };
        for frame in self.frames.drain(..) {
            self.states[frame.id as usize] = state;
        }
        self.moves.clear();
        if self.moves.capacity() > Self::KEPT_STACK {
            (self.frames, self.moves) = (Vec::new(), Vec::new());
        }
        let bytes = self.bytes();
        budget.release(&mut self.reported, bytes);
    }

    #[inline]
    fn report(&mut self, budget: &mut Budget) -> crate::Result<()> {
        let bytes = self.bytes();
        budget.hold(&mut self.reported, bytes)
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.values)
            + size_of_val(&*self.states)
            + size_of_val(&*self.frames)
            + size_of_val(&*self.moves)
            + self.heap_bytes
    }
}

/// Refuses points in a game that is played to win.
pub(super) fn refuse_gain() -> Stop {
    Error::invalid("a move gains points, but the game is not played for score").into()
}
