//! Outcomes in a game with cycles, by backward analysis.
//!
//! A position is won if some move leads to a lost one, and lost once every move is known to lead to
//! a won one. What neither rule reaches is a draw. Values spread while the graph is still being
//! explored, so that machine code can pass over the moves that lead to them. A large graph is far
//! from the cache, so each step is taken for several positions at once.

mod sources;

use sources::Sources;

use super::{
    moves::{self, Target},
    search::{Halt, LeanSearch, Source},
    store::Store,
};
use crate::{
    Error,
    language::{
        code::{self, Item, Word, items},
        compiler::{Goal, Memo},
    },
};

const DRAW: i8 = 1;
const WIN: i8 = Goal::WIN as i8;
/// The moves of several positions are listed before any is looked up, up to about so many words.
const BATCH_WORDS: usize = 512;
/// A graph of fewer nodes stays in the cache.
const FEW_NODES: usize = 1 << 15;

#[derive(Default)]
struct Graph {
    /// By the player to move: the complement of each position's number.
    numbers: [Store<i32>; 2],
    /// By number: twice the place of a position's code, plus its player.
    positions: Vec<usize>,
    codes: Vec<Word>,
    sources: Sources,
    most_bytes: usize,
}

/// A node whose moves have been listed.
struct Listed {
    /// Where in the batch's words they end.
    end: usize,
    /// Its value, if the moves that were not listed settle that; and else whether one of them draws.
    value: Option<i8>,
    may_draw: bool,
}

/// Gives every position that `root` leads to its outcome in `search`.
pub(super) fn solve(
    search: &mut LeanSearch<i8>,
    root: &[Word],
    player: u8,
    source: &mut Source,
) -> Result<i64, Halt> {
    let most_bytes = source.budget.limits.memory_bytes() / 4;
    let (mut graph, mut reported) = (Graph { most_bytes, ..Graph::default() }, 0);
    source.budget.go_on();
    graph.add(root, player);
    let explored = graph.explore(search, source, &mut reported);
    source.budget.release(&mut reported, 0);
    explored?;
    graph.numbers = Default::default();
    let values = std::mem::take(&mut graph.sources).into_values();
    for (node, &value) in values.iter().enumerate() {
        let (code, player) = graph.position(node);
        if value == DRAW || code.len() > 1 {
            search.stores[player as usize].set(code, !i64::from(value), most_bytes);
        }
    }
    search.report(source.budget)?;
    Ok(values[0].into())
}

impl Graph {
    #[cold]
    fn add(&mut self, code: &[Word], player: u8) -> i64 {
        let cell = !(self.positions.len() as i64);
        self.numbers[player as usize].set(code, cell, self.most_bytes);
        self.positions.push(2 * self.codes.len() + usize::from(player));
        code::append(code, &mut self.codes);
        self.sources.add_node();
        cell
    }

    #[inline(always)]
    fn position(&self, node: usize) -> (&[Word], u8) {
        let (place, player) = (self.positions[node] / 2, self.positions[node] % 2);
        (&self.codes[place..][..code::length(self.codes[place])], player as u8)
    }

    fn explore(
        &mut self,
        search: &mut LeanSearch<i8>,
        source: &mut Source,
        reported: &mut usize,
    ) -> Result<(), Halt> {
        let (mut first, mut words, mut batch) = (0, Vec::new(), Vec::new());
        while first < self.positions.len() {
            let last = self.positions.len().min((first + 1).next_multiple_of(64));
            words.clear();
            while first + batch.len() < last && words.len() < BATCH_WORDS {
                batch.push(self.list(first + batch.len(), &mut words, search, source)?);
            }
            if self.positions.len() > FEW_NODES {
                self.prefetch(&words, self.position(first).1 ^ search.turn);
            }
            let mut start = 0;
            for Listed { end, value, may_draw } in batch.drain(..) {
                let hopes = match value {
                    Some(value) => Err(value),
                    None => self.link(
                        (first, may_draw.into()),
                        &words[start..end],
                        search.turn,
                        source,
                    )?,
                };
                self.sources.explored(first, hopes);
                (first, start) = (first + 1, end);
            }
            if first.is_multiple_of(64) || first == self.positions.len() {
                for (node, value) in self.sources.settle(first - 1) {
                    // Machine code can use the value only of a position of one word.
                    if let (code @ [_], player) = self.position(node as usize) {
                        search.stores[player as usize].set(
                            code,
                            !i64::from(value),
                            self.most_bytes,
                        );
                    }
                }
                search.report(source.budget)?;
            }
            let budget = &mut *source.budget;
            if self.sources.is_full() {
                return Err(Error::limit("the search holds more than 2^30 moves").into());
            }
            if self.positions.len() as u64 > budget.limits.positions() {
                return Err(budget.limits.out_of_positions().into());
            }
            let own = size_of_val(&*self.positions) + size_of_val(&*self.codes);
            let numbers: usize = self.numbers.iter().map(Store::bytes).sum();
            budget.hold(reported, own + numbers + self.sources.bytes())?;
            budget.spend(words.len() as u64 + 1)?;
        }
        Ok(())
    }

    /// Appends to `words` those moves of a node whose values are not at hand.
    #[inline(always)]
    fn list(
        &self,
        node: usize,
        words: &mut Vec<Word>,
        search: &mut LeanSearch<i8>,
        source: &mut Source,
    ) -> Result<Listed, Halt> {
        let (start, (code, player)) = (words.len(), self.position(node));
        if let cell @ ..0 = search.stores[player as usize].get(code) {
            return Ok(Listed { end: start, value: Some(!cell as i8), may_draw: false });
        }
        let target = &mut search.stores[(player ^ search.turn) as usize].array;
        let memo = Memo::new(target, &mut search.marks, i64::MAX);
        let used = (target.bytes() > 0).then_some(&memo);
        let listed = source.runner.list_moves(code, player, used, words, source.budget)?;
        target.uses += listed.steps + 8;
        let value = match listed.best {
            _ if listed.count == 0 => Some(search.stuck as i8),
            best => (best == Goal::WIN).then_some(WIN),
        };
        words.truncate(if value.is_some() { start } else { words.len() });
        Ok(Listed { end: words.len(), value, may_draw: listed.best == i64::from(DRAW) })
    }

    /// Gets ready to link the positions among `words`, in most of which `player` is to move.
    fn prefetch(&self, words: &[Word], player: u8) {
        let numbers = &self.numbers[player as usize];
        items(words).for_each(|item| numbers.prefetch_cell(item));
        for item in items(words).filter(|item| !matches!(item, Item::Token(_))) {
            self.sources.prefetch(!numbers.peek(item) as usize);
        }
    }

    /// Notes the moves in `words` of a node that has some `hopes` besides. Gives how many moves are
    /// not known to lose, or else its value.
    fn link(
        &mut self,
        (node, mut hopes): (usize, u32),
        words: &[Word],
        turn: u8,
        source: &mut Source,
    ) -> Result<Result<u32, i8>, Halt> {
        let (mover, mut at, mut is_won) = (self.position(node).1, 0, false);
        while at < words.len() {
            if code::is_packed(words[at]) {
                let (count, new) = self.link_packed(node, &words[at..], mover ^ turn);
                (at, hopes) = (at + count, hopes + new);
                continue;
            }
            let own = moves::read(words, at);
            at = own.end;
            let worth = match own.target {
                Target::Position(first) if own.again => {
                    let to = self.number(&words[first..at], mover);
                    self.sources.note_again(node, to);
                    DRAW
                }
                Target::Position(first) => {
                    let to = self.number(&words[first..at], mover ^ turn);
                    hopes += u32::from(self.sources.note_move(node, to));
                    continue;
                }
                Target::Sum(first) => source.worth_of_sum(words, first..at, own.again)? as i8,
                Target::End(outcome) => outcome as i8,
                Target::Chance => return Err(Halt::Beyond),
            };
            hopes += u32::from(worth == DRAW);
            is_won |= worth == WIN;
        }
        Ok(if is_won { Err(WIN) } else { Some(hopes).filter(|it| *it > 0).ok_or(0) })
    }

    /// Notes the moves at the front of `words` that are one word each. Gives how many there are,
    /// and how many of them differ.
    #[inline(never)]
    fn link_packed(&mut self, from: usize, words: &[Word], player: u8) -> (usize, u32) {
        let (mut count, mut new) = (0, 0);
        for &word in words.iter().take_while(|word| code::is_packed(**word)) {
            let to = self.number(&[word], player & 1);
            (count, new) = (count + 1, new + u32::from(self.sources.note_move(from, to)));
        }
        (count, new)
    }

    /// The number of a position, which is added if it is new.
    #[inline(always)]
    fn number(&mut self, code: &[Word], player: u8) -> usize {
        match self.numbers[player as usize].get(code) {
            0 => !self.add(code, player) as usize,
            cell => !cell as usize,
        }
    }
}
