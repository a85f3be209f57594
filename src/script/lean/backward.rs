//! Outcomes in a game with cycles, by backward analysis.
//!
//! A position is won if some move leads to a lost one, and lost once every move is known to lead to
//! a won one. What neither rule reaches is a draw. Each edge is kept only once, reversed, and takes
//! about a byte where a position has many.

use super::{
    moves::{self, Target},
    search::{Halt, Search, Source},
    table::Table,
};
use crate::script::{
    code::{self, Word},
    compiler::Goal,
};

const DRAW: i8 = 1;
const WIN: i8 = Goal::WIN as i8;
/// What a node takes besides its edges, with its code and its cell.
const NODE_BYTES: usize = 96;

struct Node {
    /// The place of its code.
    position: usize,
    player: u8,
    /// A draw until it is known to be another.
    value: i8,
    /// How many of its moves are not yet known to lose.
    hopes: u32,
}

/// The moves that lead to one node. Each is the rise in its source's number since the one before,
/// times two, plus one if the mover moves again; seven bits a byte, the lowest first.
#[derive(Default)]
struct Sources {
    last: u32,
    bytes: Vec<u8>,
}

impl Sources {
    #[inline(always)]
    fn push(&mut self, source: u32, again: bool) {
        let mut number =
            (source - std::mem::replace(&mut self.last, source)) << 1 | u32::from(again);
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }

    #[inline]
    fn visit(&self, mut each: impl FnMut(usize, bool)) {
        let (mut source, mut number, mut shift) = (0, 0, 0);
        for &byte in &self.bytes {
            number |= usize::from(byte & 0x7F) << shift;
            shift += 7;
            if byte < 0x80 {
                source += number >> 1;
                each(source, number & 1 == 1);
                (number, shift) = (0, 0);
            }
        }
    }
}

#[derive(Default)]
struct Graph {
    /// By the player to move: the complement of each position's place in `nodes`.
    numbers: [Table<i32>; 2],
    nodes: Vec<Node>,
    sources: Vec<Sources>,
    codes: Vec<Word>,
    most_bytes: usize,
}

/// Gives every position that `root` leads to its outcome in `search`.
pub(super) fn solve(
    search: &mut Search<i8>,
    root: &[Word],
    player: u8,
    source: &mut Source,
) -> Result<i64, Halt> {
    let mut graph =
        Graph { most_bytes: source.budget.limits.memory_bytes() / 4, ..Graph::default() };
    let mut reported = 0;
    graph.add(root, player);
    let explored = graph.explore(search, source, &mut reported);
    source.budget.release(&mut reported, 0);
    explored?;
    graph.settle();
    for &Node { position, player, value, .. } in &graph.nodes {
        let code = &graph.codes[position..][..code::length(graph.codes[position])];
        search.tables[player as usize].set(code, !i64::from(value), graph.most_bytes);
    }
    search.report(source.budget)?;
    Ok(graph.nodes[0].value.into())
}

impl Graph {
    #[cold]
    fn add(&mut self, code: &[Word], player: u8) -> i64 {
        let cell = !(self.nodes.len() as i64);
        self.numbers[player as usize].set(code, cell, self.most_bytes);
        self.nodes.push(Node { position: self.codes.len(), player, value: DRAW, hopes: 0 });
        self.sources.push(Sources::default());
        self.codes.extend_from_slice(code);
        cell
    }

    fn explore(
        &mut self,
        search: &Search<i8>,
        source: &mut Source,
        reported: &mut usize,
    ) -> Result<(), Halt> {
        let (mut words, mut edges) = (Vec::new(), 0);
        for number in 0.. {
            let Some(&Node { position, player, .. }) = self.nodes.get(number) else { break };
            let code = &self.codes[position..][..code::length(self.codes[position])];
            if let cell @ ..0 = search.tables[player as usize].get(code) {
                self.nodes[number].value = !cell as i8;
                continue;
            }
            words.clear();
            source.runner.list_moves(code, player, None, &mut words, source.budget)?;
            let (value, hopes) = match words.is_empty() {
                true => (search.stuck as i8, 0),
                false => self.link(number, &words, search.turn, source)?,
            };
            (self.nodes[number].value, self.nodes[number].hopes) = (value, hopes);
            let budget = &mut *source.budget;
            edges += words.len();
            if self.nodes.len() as u64 > budget.limits.positions() {
                return Err(budget.limits.out_of_positions().into());
            }
            budget.hold(
                reported,
                3 * edges + NODE_BYTES * self.nodes.len() + size_of_val(&*self.codes),
            )?;
            budget.spend(words.len() as u64 + 1)?;
        }
        Ok(())
    }

    /// Notes the moves of a node, and gives its value and its hopes as far as they are known.
    fn link(
        &mut self,
        number: usize,
        words: &[Word],
        turn: u8,
        source: &mut Source,
    ) -> Result<(i8, u32), Halt> {
        let (mover, mut at, mut hopes) = (self.nodes[number].player, 0, 0);
        let mut is_won = false;
        while at < words.len() {
            let own = moves::read(words, at);
            at = own.end;
            let worth = match own.target {
                Target::Position(first) => {
                    let (code, player) =
                        (&words[first..at], if own.again { mover } else { mover ^ turn });
                    let cell = match self.numbers[player as usize].get(code) {
                        0 => self.add(code, player),
                        cell => cell,
                    };
                    self.sources[!cell as usize].push(number as u32, own.again);
                    DRAW
                }
                Target::Sum(first) => source.worth_of_sum(words, first..at, own.again)? as i8,
                Target::End(outcome) => outcome as i8,
                Target::Chance => return Err(Halt::Beyond),
            };
            hopes += u32::from(worth == DRAW);
            is_won |= worth == WIN;
        }
        Ok((if is_won { WIN } else { i8::from(hopes > 0) }, hopes))
    }

    fn settle(&mut self) {
        let mut waiting: Vec<_> =
            (0..self.nodes.len()).filter(|&node| self.nodes[node].value != DRAW).collect();
        while let Some(node) = waiting.pop() {
            let is_won = self.nodes[node].value == WIN;
            self.sources[node].visit(|source, again| {
                let Node { value: value @ DRAW, hopes, .. } = &mut self.nodes[source] else {
                    return;
                };
                *hopes -= 1;
                if is_won == again || *hopes == 0 {
                    *value = if is_won == again { WIN } else { 0 };
                    waiting.push(source);
                }
            });
        }
    }
}
