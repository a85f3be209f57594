//! The data that a rule is about.

use std::sync::Arc;

/// Integers, or the code points of a word.
pub(crate) type List = Arc<[i64]>;

/// One part of a game's input, or what an expression makes of it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Datum {
    Int(i64),
    List(List),
    /// A grid, lists of any lengths, or the edges of a tree on vertices from 1.
    Rows(Arc<[List]>),
}

impl Datum {
    pub(crate) fn int(&self) -> Option<i64> {
        if let Self::Int(value) = self { Some(*value) } else { None }
    }

    pub(crate) fn list(&self) -> Option<&List> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    pub(crate) fn rows(&self) -> Option<&[List]> {
        if let Self::Rows(rows) = self { Some(rows) } else { None }
    }

    /// How many items or rows it has.
    pub(crate) fn len(&self) -> Option<usize> {
        self.list().map(|items| items.len()).or(self.rows().map(<[_]>::len))
    }

    /// An item, or a row.
    pub(crate) fn get(&self, index: usize) -> Option<Self> {
        match self {
            Self::Int(_) => None,
            Self::List(items) => items.get(index).copied().map(Self::Int),
            Self::Rows(rows) => rows.get(index).cloned().map(Self::List),
        }
    }

    /// How many of its items or rows can each be paired with an equal one of `other`.
    pub(crate) fn overlap(&self, other: &Self) -> Option<i64> {
        let mut left: Vec<_> = (0..other.len()?).map(|at| other.get(at)).collect();
        left.sort_unstable();
        for item in (0..self.len()?).map(|at| self.get(at)) {
            left.binary_search(&item).into_iter().for_each(|at| drop(left.remove(at)));
        }
        Some((other.len()? - left.len()) as i64)
    }

    /// Every number in it.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = i64> {
        let lists = self.list().into_iter().chain(self.rows().unwrap_or_default());
        self.int().into_iter().chain(lists.flat_map(|list| list.iter().copied()))
    }
}
