//! Grundy values, and the choice between xor, canonical forms and search for a sum.
//!
//! The value of a sum is the xor of its parts' values (Sprague, Grundy) if play is normal and
//! impartial, and no part can reach a cycle, chance, an extra turn or a sudden end.

use super::{
    Limits, Nimber, Outcome, Play,
    limits::Budget,
    memo::{Expand, Memo, Obstacle, Stop, Valuation, refuse_gain},
    partisan::Forms,
    space::{Graph, Space},
    token::{Id, Kind, Token, all_plain},
};
use crate::Result;

/// The least value that no move leads to.
#[derive(Default)]
struct Grundy {
    seen: Vec<bool>,
}

impl Valuation for Grundy {
    type Value = u32;

    #[inline]
    fn admit(kind: Kind) -> Result<(), Stop> {
        match kind {
            Kind::To(_) | Kind::Split(_) => Ok(()),
            Kind::Gain => Err(refuse_gain()),
            Kind::Chance(_) => Err(Stop::Obstacle(Obstacle::Chance)),
            _ => Err(Stop::Obstacle(Obstacle::Irregular)),
        }
    }

    fn combine(&mut self, mut moves: &[Token], values: &[u32], _: Play) -> Result<u32> {
        self.seen.clear();
        self.seen.resize(moves.len(), false);
        while let [first, rest @ ..] = moves {
            let parts;
            (parts, moves) = match first.kind() {
                Kind::Split(count) => rest.split_at(count),
                _ => moves.split_at(1),
            };
            let value = parts.iter().fold(0, |xor, part| xor ^ values[part.part() as usize]);
            if let Some(seen) = self.seen.get_mut(value as usize) {
                *seen = true;
            }
        }
        Ok(self.seen.iter().position(|seen| !seen).unwrap_or(self.seen.len()) as u32)
    }
}

impl<G: Graph> Expand for Space<G> {
    #[inline]
    fn expand(&mut self, id: Id, moves: &mut Vec<Token>) -> Result<()> {
        self.expand(id, moves)
    }

    fn play(&self) -> Play {
        self.graph.play()
    }

    fn id_count(&self) -> usize {
        self.graph.len()
    }

    fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }
}

/// The game without splits: each is replaced by its outcome where xor or forms decide it, and
/// elsewhere by the sum as one position.
pub(super) struct Unsplit<G> {
    pub(super) space: Space<G>,
    pub(super) forms: Forms,
    grundy: Memo<Grundy>,
}

impl<G: Graph> Unsplit<G> {
    pub(super) fn new(graph: G, limits: Limits) -> Self {
        Self { space: Space::new(graph, limits), forms: Forms::default(), grundy: Memo::default() }
    }

    /// The Grundy value of the sum of `parts`, if it has one.
    #[inline]
    pub(super) fn xor(&mut self, parts: &[Id]) -> Result<Option<u32>> {
        if self.play() != Play::Normal || self.space.graph.is_partisan() {
            return Ok(None);
        }
        let mut xor = 0;
        for &part in parts {
            if let Some(value) = self.space.graph.direct_grundy(part, &mut self.space.budget)? {
                let Some(value) = value else { return Ok(None) };
                xor ^= value;
                continue;
            }
            match self.grundy.solve(&mut self.space, part) {
                Ok(value) => xor ^= value,
                Err(Stop::Obstacle(_)) => return Ok(None),
                Err(Stop::Error(error)) => return Err(error),
            }
        }
        Ok(Some(xor))
    }

    /// Who wins the sum of `parts`, if their Grundy values or their forms tell.
    #[inline]
    pub(super) fn decide(&mut self, parts: &[Id]) -> Result<Option<Outcome>> {
        if self.space.graph.is_partisan() && parts.len() > 1 {
            return Ok(self.forms.outcome(&mut self.space, parts, &[])?.map(Outcome::of_left));
        }
        Ok(self.xor(parts)?.map(|xor| Nimber(xor.into()).outcome()))
    }

    /// Appends `split_moves` to `moves`, with the splits replaced.
    fn replace_splits(&mut self, mut split_moves: &[Token], moves: &mut Vec<Token>) -> Result<()> {
        let mut parts = Vec::new();
        while let [first, rest @ ..] = split_moves {
            let Kind::Split(count) = first.kind() else {
                moves.push(*first);
                split_moves = rest;
                continue;
            };
            parts.clear();
            parts.extend(rest[..count].iter().map(|part| part.part()));
            split_moves = &rest[count..];
            let replacement = match self.decide(&parts)? {
                Some(outcome) => {
                    let again = moves.pop_if(|last| *last == Token::AGAIN).is_some();
                    Token::end(if again { outcome } else { outcome.opposite() })
                }
                None => Token::to(self.space.sum(&parts)?),
            };
            moves.push(replacement);
        }
        Ok(())
    }
}

impl<G: Graph> Expand for Unsplit<G> {
    #[inline]
    fn expand(&mut self, id: Id, moves: &mut Vec<Token>) -> Result<()> {
        let start = moves.len();
        self.space.expand(id, moves)?;
        let is_split = |token: &Token| matches!(token.kind(), Kind::Split(_));
        if all_plain(&moves[start..]) || !moves[start..].iter().any(is_split) {
            return Ok(());
        }
        let split_moves = moves.split_off(start);
        self.replace_splits(&split_moves, moves)
    }

    fn play(&self) -> Play {
        self.space.graph.play()
    }

    fn id_count(&self) -> usize {
        self.space.graph.len()
    }

    fn budget(&mut self) -> &mut Budget {
        &mut self.space.budget
    }
}
