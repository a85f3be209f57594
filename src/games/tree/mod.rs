//! Trees from edge lists, rooted at vertex 1 and laid out so that passes over them are sequential.

mod drawing;
mod tour;

use std::{fmt, io::Write};

use fixedbitset::FixedBitSet;

use super::print::Printer;
use crate::{
    Error, Result,
    format::Choices,
    input::{Field, Input},
    memory,
};

const MAX_VERTICES: u64 = 100_000_000;

/// A tree in preorder: a vertex's *place* comes after its parent's and before the rest of its subtree.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Tree {
    /// The vertex at each place, numbered from 0.
    pub(super) vertices: Vec<u32>,
    /// The place of each place's parent. The root, at place 0, is its own.
    pub(super) parents: Vec<u32>,
}

/// Reads the number of vertices, which a value for each and the edges must follow.
pub(super) fn read_count(input: &mut Input) -> Result<usize> {
    input.header(Field::at_least("the number of vertices", 1), MAX_VERTICES, |count| 3 * count - 2)
}

impl Tree {
    /// Reads the edges of a tree of `count` vertices, which end the input.
    pub(super) fn read(input: &mut Input, count: usize) -> Result<Self> {
        let first_token = input.tokens_read();
        input.keep_places(true);
        let mut arcs = tour::Arcs::new(count)?;
        let vertex = Field::between("a vertex", 1, count as u64);
        input.each_run(2 * (count - 1), vertex, |ends| arcs.add(ends))?;
        input.finish()?;
        let tour = arcs.tour(|edge, fault| input.fault(first_token + 2 * edge as u64, fault))?;
        input.keep_places(false);
        tour.into_tree()
    }

    /// The tree of `count` vertices with these edges, whose ends count from 1.
    pub(super) fn from_edges(count: usize, edges: &[(usize, usize)]) -> Result<Self> {
        if count != edges.len() + 1 {
            let message = format!("{} edges cannot make a tree of {count} vertices", edges.len());
            return Err(Error::invalid(message));
        }
        if count as u64 > MAX_VERTICES {
            return Err(Error::limit(format!("a tree may have at most {MAX_VERTICES} vertices")));
        }
        let ends: Vec<_> = edges.iter().flat_map(|&(u, v)| [u as u64, v as u64]).collect();
        if let Some(end) = ends.iter().find(|end| !(1..=count as u64).contains(end)) {
            return Err(Error::invalid(format!("there is no vertex {end}, only 1 to {count}")));
        }
        let mut arcs = tour::Arcs::new(count)?;
        arcs.add(&ends)?;
        arcs.tour(|_, fault| Error::invalid(fault))?.into_tree()
    }

    /// Any shape of `count` vertices, each numbered above its parent.
    pub(super) fn random(choices: &mut Choices, count: usize) -> Self {
        let edges: Vec<_> = (1..count).map(|last| (choices.index(last) + 1, last + 1)).collect();
        Self::from_edges(count, &edges).expect("each vertex hangs from an earlier one")
    }

    pub(super) fn len(&self) -> usize {
        self.vertices.len()
    }

    /// Each edge as parent and child, numbered from 0.
    pub(super) fn edges(&self) -> impl Iterator<Item = (usize, usize)> {
        let ends = self.parents.iter().zip(&self.vertices).skip(1);
        ends.map(|(&parent, &child)| (self.vertices[parent as usize] as usize, child as usize))
    }

    /// Values that were listed by vertex, listed by place.
    pub(super) fn by_place<T: Copy>(&self, by_vertex: &[T]) -> Result<Vec<T>> {
        let mut by_place = memory::reserved(self.len())?;
        by_place.extend(self.vertices.iter().map(|&vertex| by_vertex[vertex as usize]));
        Ok(by_place)
    }

    /// The place of `vertex`, found in O(n).
    pub(super) fn place_of(&self, vertex: u64) -> usize {
        self.vertices.iter().position(|&found| u64::from(found) == vertex).unwrap_or(0)
    }

    /// The number, from 1, of the vertex at `place`.
    pub(super) fn number(&self, place: usize) -> usize {
        self.vertices[place] as usize + 1
    }

    /// The numbers of the vertices whose places are `chosen`, ascending.
    pub(super) fn numbers(&self, chosen: impl Fn(usize) -> bool) -> impl Iterator<Item = usize> {
        let mut set = FixedBitSet::with_capacity(self.len() + 1);
        let (words, bits) = (set.as_mut_slice(), usize::BITS as usize);
        for place in 0..self.len() {
            let number = self.number(place);
            words[number / bits] |= usize::from(chosen(place)) << (number % bits);
        }
        set.into_ones()
    }
}

/// Prints `numbers` with `separator` between them.
pub(super) fn write_numbers(
    out: &mut dyn Write,
    separator: u8,
    numbers: impl IntoIterator<Item = usize>,
) -> Result<()> {
    Ok(Printer::new(out, separator).all(numbers)?)
}

impl fmt::Display for Tree {
    /// The edges, one a line, in the order of their lower ends.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut edges: Vec<_> = self.edges().collect();
        edges.sort_unstable_by_key(|&(_, child)| child);
        edges.iter().try_for_each(|(parent, child)| writeln!(f, "{} {}", parent + 1, child + 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A shuffled tree in which each vertex hangs from one of the `reach` before it.
    fn shuffled(choices: &mut Choices, count: usize, reach: usize) -> Vec<(usize, usize)> {
        let mut names: Vec<_> = (1..=count).collect();
        (1..count).for_each(|last| names.swap(last, choices.index(last + 1)));
        let parent =
            |child: usize| (names[child - 1 - choices.index(reach.min(child))], names[child]);
        let mut edges: Vec<_> = (1..count).map(parent).collect();
        (1..edges.len()).for_each(|last| edges.swap(last, choices.index(last + 1)));
        edges
    }

    #[test]
    fn any_tree_comes_out_in_preorder_with_its_own_edges() {
        let mut choices = Choices::seeded(1);
        for count in [1, 2, 3, 129, 2048, 2049, 2050, 4097, 30_000] {
            for reach in [1, 3, count] {
                let edges = shuffled(&mut choices, count, reach);
                let tree = Tree::from_edges(count, &edges).unwrap();
                let sorted = |edges: &mut dyn Iterator<Item = (usize, usize)>| {
                    let mut edges: Vec<_> = edges.map(|(u, v)| (u.min(v), u.max(v))).collect();
                    edges.sort_unstable();
                    edges
                };
                let found = sorted(&mut tree.edges().map(|(u, v)| (u + 1, v + 1)));
                assert_eq!(found, sorted(&mut edges.into_iter()));
                assert_eq!(tree.number(0), 1);
                let mut path = vec![0];
                for place in 1..count {
                    while path.pop_if(|last| *last != tree.parents[place] as usize).is_some() {}
                    assert!(!path.is_empty(), "the parent is on the path to the place before");
                    path.push(place);
                }
            }
        }
    }

    #[test]
    fn edges_that_are_no_tree_are_named_with_their_place() {
        let cases = [
            (3, "1 2\n3 3", "line 2, column 1: edge 3 3 joins a vertex to itself"),
            (3, "1 2\n2 1", "line 2, column 1: edge 2 1 closes a cycle"),
            (4, "2 3\n3 4\n 4 2", "line 3, column 2: edge 4 2 closes a cycle"),
            (5, "1 2\n3 4\n4 5\n5 3", "line 4, column 1: edge 5 3 closes a cycle"),
            (3, "1 2\n1 4", "line 2, column 3: expected a vertex"),
        ];
        for (count, text, cause) in cases {
            let error = Tree::read(&mut Input::from_text(text), count).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        }
    }

    #[test]
    fn exactly_the_connected_edge_lists_are_accepted() {
        let count = 4;
        let edge = |choices: &mut Choices| (choices.index(count) + 1, choices.index(count) + 1);
        let lists = Choices::every(|choices| [edge(choices), edge(choices), edge(choices)]);
        let trees = lists.iter().filter(|edges| Tree::from_edges(count, &edges[..]).is_ok());
        assert_eq!(trees.count(), 16 * 6 * 8, "Cayley's count, in any order and direction");
    }

    #[test]
    fn a_cycle_early_in_a_long_input_keeps_its_place() {
        let mut edges = shuffled(&mut Choices::seeded(2), 100_000, 1);
        edges[7] = edges[3];
        let text: String = edges.iter().map(|(u, v)| format!("{u} {v}\n")).collect();
        let error = Tree::read(&mut Input::from_text(text), 100_000).unwrap_err();
        assert_eq!(error.place().map(|place| (place.line, place.column)), Some((8, 1)));
    }
}
