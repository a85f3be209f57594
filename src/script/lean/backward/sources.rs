//! The moves of a game, reversed, and the values that spread along them.
//!
//! Nodes are explored in the order of their numbers. The moves to one node from a block of 64 take
//! a bit each, so a game with thousands of moves a position still fits.

use std::collections::VecDeque;

use super::{DRAW, WIN};
use crate::memory;

/// The low bits of a link: whether a word follows with a bit for each source in the block, and
/// whether the mover moves again. Above them is a source, and in the high half the link before.
const HAS_BITS: u64 = 1;
const AGAIN: u64 = 2;
/// How far ahead in a queue memory is asked for.
const AHEAD: usize = 8;

#[derive(Clone, Copy, Default)]
struct Node {
    /// Its sources in the block that is being explored.
    pending: u64,
    /// The place of its last link, from 1; or 0.
    latest: u32,
    /// How many of its moves are not yet known to lose.
    hopes: u32,
}

#[derive(Default)]
pub(super) struct Sources {
    nodes: Vec<Node>,
    /// Each is a draw until it is known to be another.
    values: Vec<i8>,
    /// A bit for each node that has been explored and is still a draw.
    undecided: Vec<u64>,
    links: Vec<u64>,
    /// The nodes that have pending sources.
    touched: Vec<u32>,
    /// Links whose sources have yet to learn that they lead to a win, or else to a loss.
    waiting: VecDeque<(u32, bool)>,
    /// The nodes that have got a value, since that was last asked.
    decided: Vec<(u32, i8)>,
}

impl Sources {
    pub(super) fn add_node(&mut self) {
        if self.nodes.len().is_multiple_of(64) {
            self.undecided.push(0);
        }
        memory::push(&mut self.nodes, Node::default());
        self.values.push(DRAW);
    }

    /// Any number is harmless.
    #[inline(always)]
    pub(super) fn prefetch(&self, node: usize) {
        memory::prefetch(&self.nodes, node);
    }

    /// Notes a move that passes the turn. False if it has been noted before.
    #[inline(always)]
    pub(super) fn note_move(&mut self, from: usize, to: usize) -> bool {
        let (bit, before) = (1 << (from % 64), self.nodes[to].pending);
        self.nodes[to].pending = before | bit;
        if before == 0 {
            self.touched.push(to as u32);
        }
        before & bit == 0
    }

    /// Notes a move after which the mover moves again.
    pub(super) fn note_again(&mut self, from: usize, to: usize) {
        self.add_link(to, (from as u64) << 2 | AGAIN);
    }

    #[inline(always)]
    fn add_link(&mut self, to: usize, low_half: u64) {
        let (place, mut earlier) = (self.links.len() as u32 + 1, 0);
        match self.values[to] {
            DRAW => earlier = std::mem::replace(&mut self.nodes[to].latest, place),
            value => self.waiting.push_back((place, value == WIN)),
        }
        memory::push(&mut self.links, u64::from(earlier) << 32 | low_half);
    }

    /// Notes that a node's moves have all been noted: how many may not lose, or else its value.
    #[inline(always)]
    pub(super) fn explored(&mut self, node: usize, hopes: Result<u32, i8>) {
        match hopes {
            Ok(hopes) => {
                self.nodes[node].hopes = hopes;
                self.undecided[node / 64] |= 1 << (node % 64);
            }
            Err(DRAW) => {}
            Err(value) => self.decide(node, value),
        }
    }

    #[inline(always)]
    fn decide(&mut self, node: usize, value: i8) {
        self.values[node] = value;
        self.undecided[node / 64] &= !(1 << (node % 64));
        self.decided.push((node as u32, value));
        if let latest @ 1.. = self.nodes[node].latest {
            self.waiting.push_back((latest, value == WIN));
        }
    }

    /// Ends the block that `last` is in, and spreads all that is known. Gives the nodes that have
    /// got their values since the last time.
    pub(super) fn settle(&mut self, last: usize) -> Vec<(u32, i8)> {
        let block = (last / 64 * 64) as u64;
        while let Some(to) = self.touched.pop().map(|to| to as usize) {
            match std::mem::take(&mut self.nodes[to].pending) {
                bit if bit.is_power_of_two() => {
                    self.add_link(to, (block + u64::from(bit.ilog2())) << 2)
                }
                bits => {
                    self.add_link(to, block << 2 | HAS_BITS);
                    memory::push(&mut self.links, bits);
                }
            }
        }
        while let Some((place, is_won)) = self.waiting.pop_front() {
            if let Some(later) = self.waiting.get(2 * AHEAD) {
                memory::prefetch(&self.links, later.0 as usize - 1);
                self.prefetch(
                    (self.links[self.waiting[AHEAD].0 as usize - 1] as u32 >> 2) as usize,
                );
            }
            self.follow(place as usize - 1, is_won);
        }
        std::mem::take(&mut self.decided)
    }

    /// Tells the sources of one link whether it leads to a win or to a loss.
    #[inline(always)]
    fn follow(&mut self, place: usize, is_won: bool) {
        let link = self.links[place];
        let (first, wins) = ((link as u32 >> 2) as usize, is_won == (link & AGAIN > 0));
        if let earlier @ 1.. = (link >> 32) as u32 {
            self.waiting.push_back((earlier, is_won));
        }
        let bits = if link & HAS_BITS > 0 { self.links[place + 1] } else { 1 << (first % 64) };
        let mut left = bits & self.undecided[first / 64];
        while left != 0 {
            let source = first / 64 * 64 + left.trailing_zeros() as usize;
            self.nodes[source].hopes -= 1;
            if wins || self.nodes[source].hopes == 0 {
                self.decide(source, if wins { WIN } else { 0 });
            }
            left &= left - 1;
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.nodes) + size_of_val(&*self.links) + self.values.len()
    }

    /// Whether a number or a place is about to outgrow its bits.
    pub(super) fn is_full(&self) -> bool {
        self.links.len().max(2 * self.nodes.len()) >> 30 > 0
    }

    pub(super) fn into_values(self) -> Vec<i8> {
        self.values
    }
}
