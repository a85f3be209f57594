//! Trees as the two ends of each edge in turn, with vertices from 1.

use std::{cmp::Reverse, collections::BinaryHeap, ops::Range};

/// An edge between two vertices, which count from 1.
pub(crate) type Edge = (u32, u32);

/// A tree's edges as (parent, child) seen from vertex 1, each after its parent's.
pub(crate) fn rooted(edges: &[Edge]) -> Vec<Edge> {
    let mut neighbours = vec![Vec::new(); edges.len() + 2];
    for &(one, other) in edges {
        neighbours[one as usize].push(other);
        neighbours[other as usize].push(one);
    }
    let mut found = vec![(0, 1)];
    for next in 0..=edges.len() {
        let (above, vertex) = found[next];
        let children = neighbours[vertex as usize].iter().filter(|&&child| child != above);
        found.extend(children.map(|&child| (vertex, child)));
    }
    found.split_off(1)
}

pub(crate) fn edges(ends: &[i64]) -> Vec<Edge> {
    ends.chunks_exact(2).map(|ends| (ends[0] as u32, ends[1] as u32)).collect()
}

pub(crate) fn ends(edges: impl IntoIterator<Item = Edge>) -> Vec<i64> {
    edges.into_iter().flat_map(|(one, other)| [one.into(), other.into()]).collect()
}

pub(crate) fn vertex_count(ends: &[i64]) -> usize {
    ends.len() / 2 + 1
}

/// The tree without the vertices whose indexes, from 0, are `gone`. What hung from one of them
/// hangs from its parent, and later vertices take over their numbers. Some vertex must stay.
pub(crate) fn without(tree: &[i64], gone: Range<usize>) -> Vec<i64> {
    let is_kept = |vertex: u32| !gone.contains(&(vertex as usize - 1));
    let edges = edges(tree);
    let mut parents = vec![0; edges.len() + 2];
    let mut new_parents = parents.clone();
    let mut top = is_kept(1).then_some(1);
    for (parent, child) in rooted(&edges) {
        parents[child as usize] = parent;
        let above = if is_kept(parent) { parent } else { new_parents[parent as usize] };
        new_parents[child as usize] = match (above, top) {
            (0, None) => {
                top = is_kept(child).then_some(child);
                0
            }
            (0, Some(top)) => top,
            _ => above,
        };
    }
    let renumbered = |vertex: u32| match vertex as usize > gone.start {
        true => vertex - gone.len() as u32,
        false => vertex,
    };
    ends(edges.into_iter().filter_map(|(one, other)| {
        let child = if parents[other as usize] == one { other } else { one };
        let parent = new_parents[child as usize];
        let [parent, kept] =
            (is_kept(child) && parent != 0).then(|| [parent, child].map(renumbered))?;
        Some(if child == other { (parent, kept) } else { (kept, parent) })
    }))
}

/// The tree cut down, or filled up with leaves of vertex 1, to `vertices` vertices.
pub(crate) fn resized(mut tree: Vec<i64>, vertices: usize) -> Vec<i64> {
    let present = vertex_count(&tree);
    if present > vertices {
        return without(&tree, vertices..present);
    }
    tree.extend((present + 1..=vertices).flat_map(|leaf| [1, leaf as i64]));
    tree
}

/// The parent of each vertex from 2. If `is_ordered`, the vertices get numbers so that each parent's
/// is less than its child's; they keep their own where that is so.
pub(super) fn parents(tree: &[i64], is_ordered: bool) -> Vec<u32> {
    let vertices = vertex_count(tree);
    let mut children = vec![Vec::new(); vertices + 1];
    for (parent, child) in rooted(&edges(tree)) {
        children[parent as usize].push(child);
    }
    let mut parents = vec![0; vertices + 1];
    let mut open = BinaryHeap::from([Reverse((1, 0))]);
    for next in 1.. {
        let Some(Reverse((vertex, parent))) = open.pop() else { break };
        let number = if is_ordered { next } else { vertex };
        parents[number as usize] = parent;
        open.extend(children[vertex as usize].iter().map(|&child| Reverse((child, number))));
    }
    parents.split_off(2)
}
