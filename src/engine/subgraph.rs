//! The unsolved part of a game with cycles, held with its edges.

use std::ops::Range;

use hashbrown::HashMap;

use super::{
    limits::Budget,
    memo::{Expand, Memo, Stop, Valuation},
    token::{Id, Token, all_plain},
};
use crate::Result;

/// The positions without a value that a root leads to, numbered from 0 as nodes.
#[derive(Default)]
pub(super) struct Subgraph {
    ids: Vec<Id>,
    nodes: HashMap<Id, u32>,
    /// Where each node's moves end in `moves`.
    ends: Vec<usize>,
    moves: Vec<Token>,
}

/// What a node takes, here and in the tables of whoever solves the subgraph.
const NODE_BYTES: usize = 80;

impl Subgraph {
    /// Explores from `root` as far as the values in `memo`.
    pub(super) fn explore<V: Valuation>(
        source: &mut impl Expand,
        memo: &mut Memo<V>,
        root: Id,
    ) -> Result<Self, Stop> {
        let (mut subgraph, mut reported) = (Self::default(), 0);
        let explored = subgraph.fill(source, memo, root, &mut reported);
        source.budget().release(&mut reported, 0);
        memo.grow(source.id_count());
        explored.map(|()| subgraph)
    }

    fn fill<V: Valuation>(
        &mut self,
        source: &mut impl Expand,
        memo: &Memo<V>,
        root: Id,
        reported: &mut usize,
    ) -> Result<(), Stop> {
        self.nodes.insert(root, 0);
        self.ids.push(root);
        while let Some(&id) = self.ids.get(self.ends.len()) {
            let start = self.moves.len();
            source.expand(id, &mut self.moves)?;
            self.ends.push(self.moves.len());
            let moves = &self.moves[start..];
            if !all_plain(moves) {
                moves.iter().try_for_each(|token| V::admit(token.kind()))?;
            }
            for child in moves.iter().filter_map(|token| token.id()) {
                if memo.get(child).is_none() {
                    self.nodes.entry(child).or_insert_with(|| {
                        self.ids.push(child);
                        self.ids.len() as u32 - 1
                    });
                }
            }
            // Backward analysis holds each edge once more, reversed.
            let bytes = 2 * size_of_val(&*self.moves) + NODE_BYTES * self.ids.len();
            source.budget().hold(reported, bytes)?;
        }
        Ok(())
    }

    pub(super) fn len(&self) -> usize {
        self.ids.len()
    }

    pub(super) fn id(&self, node: usize) -> Id {
        self.ids[node]
    }

    pub(super) fn moves(&self, node: usize) -> &[Token] {
        &self.moves[self.span(node)]
    }

    fn span(&self, node: usize) -> Range<usize> {
        node.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[node]
    }

    /// The node that a token leads to, if it leads to one in the subgraph.
    #[inline]
    pub(super) fn node(&self, token: Token) -> Option<usize> {
        Some(*self.nodes.get(&token.id()?)? as usize)
    }

    /// Calls `update` with the id and the moves of each of `nodes`, until no call reports a change.
    pub(super) fn sweep_until_still(
        &self,
        nodes: &[usize],
        budget: &mut Budget,
        mut update: impl FnMut(usize, &[Token]) -> Result<bool>,
    ) -> Result<()> {
        loop {
            let mut moved = false;
            for &node in nodes.iter().rev() {
                let moves = self.moves(node);
                budget.spend(moves.len() as u64 + 1).map_err(|limit| {
                    limit.about(
                        "chance and cycles are solved by iteration, which is slow to settle here",
                    )
                })?;
                moved |= update(self.id(node) as usize, moves)?;
            }
            if !moved {
                return Ok(());
            }
        }
    }

    /// Whether play can go round within `component`.
    pub(super) fn has_cycle(&self, component: &[usize]) -> bool {
        component.len() > 1 || self.moves(component[0]).contains(&Token::to(self.id(component[0])))
    }

    /// Visits the strongly connected components, each after all that it leads to (Gabow).
    pub(super) fn for_each_component(
        &self,
        mut visit: impl FnMut(&[usize]) -> Result<()>,
    ) -> Result<()> {
        const UNSEEN: usize = usize::MAX;
        const DONE: usize = usize::MAX - 1;
        // `places` says where a node is in `open`; `roots`, where components may start in it.
        let mut places = vec![UNSEEN; self.len()];
        places[0] = 0;
        let (mut open, mut roots, mut path) = (vec![0], vec![0], vec![(0, self.span(0))]);
        while let Some((node, rest)) = path.last_mut() {
            let Some(at) = rest.next() else {
                let place = places[*node];
                path.pop();
                if roots.pop_if(|root| *root == place).is_some() {
                    visit(&open[place..])?;
                    open.drain(place..).for_each(|member| places[member] = DONE);
                }
                continue;
            };
            let Some(child) = self.node(self.moves[at]) else { continue };
            if places[child] == UNSEEN {
                places[child] = open.len();
                roots.push(open.len());
                open.push(child);
                path.push((child, self.span(child)));
            } else {
                while roots.pop_if(|root| *root > places[child]).is_some() {}
            }
        }
        Ok(())
    }
}
