//! What the search may build on.

use std::sync::Arc;

use super::{style::Kind, terms::Seed};
use crate::pattern::grammar::{Cost, Datum, Node, Op, replaced};

/// One input of a game.
pub(crate) type Point = Arc<[Datum]>;

/// A part of the input, or something made of it that is to be as cheap as one.
#[derive(Clone)]
pub(crate) struct Root {
    pub(crate) expr: Node,
    pub(crate) cost: Cost,
    pub(crate) sort: Sort,
    /// That of the number, or of the items.
    pub(crate) kind: Kind,
    /// Whether the order of its items, or of its rows, may matter.
    pub(crate) is_ordered: bool,
}

/// The type of a root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sort {
    Number,
    List,
    Rows,
    Tree,
}

impl Root {
    pub(crate) fn new(expr: Node, sort: Sort, kind: Kind) -> Self {
        Self { expr, cost: 1, sort, kind, is_ordered: true }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Vocabulary {
    pub(crate) roots: Vec<Root>,
    /// A rule may have the constants up to this one, though never past 10; and 0, 1 and 2.
    pub(crate) largest_constant: i64,
    /// Numbers that the game's rules mention.
    pub(crate) constants: Vec<i64>,
    /// The letters of its words, in order.
    pub(crate) alphabet: Vec<char>,
    /// Sets of those letters that its rules mention.
    pub(crate) classes: Vec<Arc<str>>,
}

impl Vocabulary {
    /// The constants up to `largest`, and the game's own, at `count` points.
    pub(super) fn numbers(&self, largest: i64, count: usize) -> Vec<Seed> {
        let cost = |value: i64| match value {
            ..=2 => 1,
            _ if value < 5 || self.constants.contains(&value) => 2,
            _ => 3,
        };
        let largest = self.largest_constant.clamp(2, largest);
        let own = self.constants.iter().copied().filter(|value| *value > largest);
        (0..=largest).chain(own).map(|value| Seed::constant(value, cost(value), count)).collect()
    }

    /// `expr`, where "is not this letter" has become "is that one", if there are only two.
    pub(crate) fn without_double_negatives(&self, expr: &Node) -> Node {
        let &[one, other] = &self.alphabet[..] else { return expr.clone() };
        let opposite = |part: &Node| match part.op {
            Op::Letter(letter) => Some(Op::Letter(if letter == one { other } else { one }).of([])),
            _ => None,
        };
        replaced(expr, &|part| {
            let test =
                part.args.first().filter(|test| part.op == Op::Not && test.op == Op::Equal)?;
            let sides =
                [0, 1].map(|at| opposite(&test.args[at]).unwrap_or_else(|| test.args[at].clone()));
            (sides[..] != test.args).then(|| Op::Equal.of(&sides))
        })
    }

    /// The letters that a rule may name, with their costs.
    pub(super) fn letters(&self) -> impl Iterator<Item = (char, Cost)> {
        self.alphabet.iter().filter_map(|&letter| match letter {
            _ if self.alphabet.len() <= 6 || !letter.is_ascii_alphanumeric() => Some((letter, 1)),
            _ if self.classes.iter().any(|class| class.chars().eq([letter])) => Some((letter, 1)),
            '0'..='9' => Some((letter, 3)),
            _ => None,
        })
    }
}

/// How many features are drawn from the roots.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    /// The most that one may cost.
    pub(crate) feature: Cost,
    /// The most that views may add to a list's cost.
    pub(crate) views: Cost,
    /// Whether they include recurrences along lists and up trees.
    pub(crate) recurs: bool,
    /// About the most nanoseconds that drawing them may take.
    pub(crate) work: u64,
}

impl Reach {
    /// With no recurrences, and all the work that it takes.
    pub(crate) const fn plain(feature: Cost, views: Cost) -> Self {
        Self { feature, views, recurs: false, work: u64::MAX }
    }
}
