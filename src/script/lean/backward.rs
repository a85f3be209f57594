//! Outcomes in a game with cycles, by backward analysis.
//!
//! A position is won if some move leads to a lost one, and lost once every move is known to lead to
//! a won one. What neither rule reaches is a draw. Each edge is kept only once, reversed, and takes
//! about two bits where a position has many.

use super::{
    moves::{self, Target},
    search::{Halt, Search, Source},
    table::Table,
};
use crate::{
    Error,
    script::{
        code::{self, Word},
        compiler::Goal,
    },
};

const DRAW: i8 = 1;
const WIN: i8 = Goal::WIN as i8;
/// What a node takes besides its edges, with its code and its cell.
const NODE_BYTES: usize = 72;

struct Node {
    /// The place of its code.
    position: usize,
    player: u8,
    /// A draw until it is known to be another.
    value: i8,
    /// How many of its moves are not yet known to lose.
    hopes: u32,
}

/// The moves that lead to one node from some of 64 nodes in a row.
#[derive(Clone, Copy)]
struct Sources {
    /// Which 64, times two, plus one if the mover moves again.
    block: u32,
    bits: u64,
    /// The place of the node's sources before these. At place 0 there are none.
    earlier: u32,
}

const NO_SOURCES: Sources = Sources { block: u32::MAX, bits: 0, earlier: 0 };

#[derive(Default)]
struct Graph {
    /// By the player to move: the complement of each position's place in `nodes`.
    numbers: [Table<i32>; 2],
    nodes: Vec<Node>,
    sources: Vec<Sources>,
    /// For each node, the place of its last sources.
    latest: Vec<u32>,
    /// For each node, its sources in the block that is being explored; and the nodes that have any.
    pending: Vec<u64>,
    touched: Vec<u32>,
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
    let mut graph = Graph {
        sources: vec![NO_SOURCES],
        most_bytes: source.budget.limits.memory_bytes() / 4,
        ..Graph::default()
    };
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
        self.latest.push(0);
        self.pending.push(0);
        self.codes.extend_from_slice(code);
        cell
    }

    fn explore(
        &mut self,
        search: &Search<i8>,
        source: &mut Source,
        reported: &mut usize,
    ) -> Result<(), Halt> {
        let mut words = Vec::new();
        for number in 0.. {
            if number > 0 && (number % 64 == 0 || number == self.nodes.len()) {
                self.flush(number - 1);
            }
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
            if self.sources.len() >> 31 > 0 {
                return Err(Error::limit("the search holds more than 2^31 moves").into());
            }
            if self.nodes.len() as u64 > budget.limits.positions() {
                return Err(budget.limits.out_of_positions().into());
            }
            budget.hold(
                reported,
                size_of_val(&*self.sources)
                    + NODE_BYTES * self.nodes.len()
                    + size_of_val(&*self.codes),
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
            if code::is_packed(words[at]) {
                let (count, new) = self.link_packed(number, &words[at..], mover ^ turn);
                (at, hopes) = (at + count, hopes + new);
                continue;
            }
            let own = moves::read(words, at);
            at = own.end;
            let worth = match own.target {
                Target::Position(first) if own.again => {
                    let to = self.number(&words[first..at], mover);
                    self.add_sources(to, (number, true), 1 << (number % 64));
                    DRAW
                }
                Target::Position(first) => {
                    let to = self.number(&words[first..at], mover ^ turn);
                    hopes += u32::from(self.note_move(number, to));
                    continue;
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

    /// Notes the moves at the front of `words` that are one word each. Gives how many there are,
    /// and how many of them differ.
    #[inline(never)]
    fn link_packed(&mut self, from: usize, words: &[Word], player: u8) -> (usize, u32) {
        let (mut count, mut new) = (0, 0);
        for &word in words.iter().take_while(|word| code::is_packed(**word)) {
            let to = self.number(&[word], player & 1);
            (count, new) = (count + 1, new + u32::from(self.note_move(from, to)));
        }
        (count, new)
    }

    /// The place in `nodes` of a position, which is added if it is new.
    #[inline(always)]
    fn number(&mut self, code: &[Word], player: u8) -> usize {
        match self.numbers[player as usize].get(code) {
            0 => !self.add(code, player) as usize,
            cell => !cell as usize,
        }
    }

    /// Notes a move that passes the turn. False if it has been noted before.
    #[inline(always)]
    fn note_move(&mut self, from: usize, to: usize) -> bool {
        let (bit, before) = (1 << (from % 64), self.pending[to]);
        self.pending[to] = before | bit;
        if before == 0 {
            self.touched.push(to as u32);
        }
        before & bit == 0
    }

    fn add_sources(&mut self, to: usize, (from, again): (usize, bool), bits: u64) {
        let block = (from / 64 * 2) as u32 + u32::from(again);
        let earlier = std::mem::replace(&mut self.latest[to], self.sources.len() as u32);
        self.sources.push(Sources { block, bits, earlier });
    }

    /// Ends the block of 64 nodes that `from` is in.
    fn flush(&mut self, from: usize) {
        while let Some(to) = self.touched.pop() {
            let bits = std::mem::take(&mut self.pending[to as usize]);
            self.add_sources(to as usize, (from, false), bits);
        }
    }

    fn settle(&mut self) {
        let mut waiting: Vec<_> =
            (0..self.nodes.len()).filter(|&node| self.nodes[node].value != DRAW).collect();
        let undecided = |nodes: &[Node]| {
            nodes.iter().rfold(0, |bits: u64, node| bits << 1 | u64::from(node.value == DRAW))
        };
        let mut undecided: Vec<_> = self.nodes.chunks(64).map(undecided).collect();
        while let Some(node) = waiting.pop() {
            let (is_won, mut place) = (self.nodes[node].value == WIN, self.latest[node]);
            while place > 0 {
                let Sources { block, bits, earlier } = self.sources[place as usize];
                let (block, again) = (block as usize / 2, block % 2 == 1);
                let mut left = bits & undecided[block];
                while left != 0 {
                    let source = 64 * block + left.trailing_zeros() as usize;
                    let Node { value, hopes, .. } = &mut self.nodes[source];
                    *hopes -= 1;
                    if is_won == again || *hopes == 0 {
                        *value = if is_won == again { WIN } else { 0 };
                        undecided[block] &= !(1 << (source % 64));
                        waiting.push(source);
                    }
                    left &= left - 1;
                }
                place = earlier;
            }
        }
    }
}
