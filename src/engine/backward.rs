//! Backward analysis of a game with cycles.
//!
//! A position is won if some move leads to a lost one, and lost once every move is known to lead
//! to a won one. What neither rule reaches is a draw. Settling positions in order of distance
//! makes a win as short, and a loss as long, as it can be.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    Outcome, Play,
    memo::Memo,
    outcome::{TimedOutcome, TimedOutcomes, when_stuck, worth},
    subgraph::Subgraph,
    token::moves_again,
};

/// What is known so far of a node's moves.
#[derive(Clone, Copy)]
struct Progress {
    best: Option<TimedOutcome>,
    unknown_moves: u32,
    settled: bool,
}

impl Progress {
    /// Takes in one move's worth, and gives the distance at which to settle, if that is news.
    fn learn(&mut self, worth: TimedOutcome) -> Option<u32> {
        self.unknown_moves -= 1;
        let improves = Some(worth) > self.best;
        let best = *self.best.insert(self.best.map_or(worth, |best| best.max(worth)));
        match best.outcome {
            Outcome::Win if improves => Some(best.distance),
            Outcome::Loss if self.unknown_moves == 0 => Some(best.distance),
            _ => None,
        }
    }
}

/// Gives every position of `subgraph` its outcome in `memo`.
pub(super) fn solve(subgraph: &Subgraph, memo: &mut Memo<TimedOutcomes>, play: Play) {
    let mut queue = BinaryHeap::new();
    let mut nodes = Vec::with_capacity(subgraph.len());
    for node in 0..subgraph.len() {
        let moves = subgraph.moves(node);
        let count = (0..moves.len()).filter(|&at| !moves_again(moves, at)).count();
        let mut progress = Progress { best: None, unknown_moves: count as u32, settled: false };
        if moves.is_empty() {
            progress.best = Some(TimedOutcome::at_once(when_stuck(play)));
            queue.push(Reverse((0, node)));
        }
        for worth in (0..moves.len()).filter_map(|at| worth(moves, at, |id| memo.get(id).copied()))
        {
            queue.extend(progress.learn(worth).map(|distance| Reverse((distance, node))));
        }
        nodes.push(progress);
    }
    let sources = Sources::of(subgraph);
    while let Some(Reverse((_, node))) = queue.pop() {
        let Progress { best: Some(timed), settled: false, .. } = nodes[node] else { continue };
        nodes[node].settled = true;
        for (source, again) in sources.leading_to(node) {
            if !nodes[source].settled {
                let distance = nodes[source].learn(timed.before_move(again));
                queue.extend(distance.map(|distance| Reverse((distance, source))));
            }
        }
    }
    for (node, progress) in nodes.iter().enumerate() {
        memo.set(subgraph.id(node), progress.best.filter(|_| progress.settled).unwrap_or_default());
    }
}

/// A subgraph's edges, reversed.
struct Sources {
    starts: Vec<usize>,
    /// A source node times two, plus one if its player moves again.
    edges: Vec<u32>,
}

impl Sources {
    fn of(subgraph: &Subgraph) -> Self {
        let for_each_edge = |visit: &mut dyn FnMut(usize, u32)| {
            for source in 0..subgraph.len() {
                let moves = subgraph.moves(source);
                for (at, &token) in moves.iter().enumerate() {
                    if let Some(target) = subgraph.node(token) {
                        visit(target, (source as u32) << 1 | u32::from(moves_again(moves, at)));
                    }
                }
            }
        };
        let mut starts = vec![0; subgraph.len() + 1];
        for_each_edge(&mut |target, _| starts[target] += 1);
        for node in 0..subgraph.len() {
            starts[node + 1] += starts[node];
        }
        let mut edges = vec![0; starts[subgraph.len()]];
        for_each_edge(&mut |target, edge| {
            starts[target] -= 1;
            edges[starts[target]] = edge;
        });
        Self { starts, edges }
    }

    fn leading_to(&self, node: usize) -> impl Iterator<Item = (usize, bool)> {
        let edges = &self.edges[self.starts[node]..self.starts[node + 1]];
        edges.iter().map(|edge| ((edge >> 1) as usize, edge & 1 == 1))
    }
}
