//! A list at each of the points, and the views of it that a person would take.

use foldhash::HashSet;

use super::{
    lanes::{self, lane},
    style::Kind,
    terms::Seed,
};
use crate::pattern::grammar::{Cost, Node, Op, Var, View, var, view};

/// Each view with its cost and its stage. A view of a view is of a later stage, which leaves out
/// the chains that say nothing new.
const VIEWS: [(View, Cost, u8); 23] = [
    (View::Cancelled, 3, 1),
    (View::Sorted, 1, 2),
    (View::Descending, 1, 2),
    (View::Distinct, 2, 2),
    (View::Multiplicities, 2, 2),
    (View::RunLengths, 2, 2),
    (View::RunValues, 2, 2),
    (View::Reversed, 1, 3),
    (View::Gaps, 2, 4),
    (View::Rises, 2, 4),
    (View::PrefixSums, 2, 4),
    (View::PrefixMaxima, 3, 4),
    (View::PrefixMinima, 3, 4),
    (View::Reversed, 1, 5),
    (View::Evens, 1, 6),
    (View::Odds, 1, 6),
    (View::EvensFromEnd, 1, 6),
    (View::Tail, 1, 6),
    (View::Init, 1, 6),
    (View::FirstHalf, 2, 6),
    (View::LastHalf, 2, 6),
    (View::Middle, 2, 6),
    (View::Digits, 1, 7),
];

/// An expression of a list, with its items at each point.
#[derive(Clone)]
pub(super) struct Lists {
    pub(super) expr: Node,
    pub(super) cost: Cost,
    pub(super) kind: Kind,
    /// Whether the order of the items may matter.
    pub(super) is_ordered: bool,
    pub(super) items: Vec<i64>,
    /// Where the items of each point start, and then where the last one's end.
    pub(super) bounds: Vec<usize>,
}

impl Lists {
    pub(super) fn new<'a>(
        (expr, cost, kind): (Node, Cost, Kind),
        lists: impl IntoIterator<Item = &'a [i64]>,
    ) -> Self {
        let (mut items, mut bounds) = (Vec::new(), vec![0]);
        for list in lists {
            items.extend(list);
            bounds.push(items.len());
        }
        Self { expr, cost, kind, is_ordered: true, items, bounds }
    }

    pub(super) fn at(&self, point: usize) -> &[i64] {
        &self.items[self.bounds[point]..self.bounds[point + 1]]
    }

    /// Its items as the values of a loop's variable.
    pub(super) fn as_var(&self, name: Var, cost: Cost) -> Seed {
        let values = self.items.iter().map(|item| lane(Some(*item))).collect();
        Seed::new(var(name), cost, self.kind, values)
    }

    /// Whether it has the items of another list in another order.
    pub(super) fn is_rearranged(&self) -> bool {
        matches!(self.expr.op, Op::View(View::Sorted | View::Descending | View::Reversed))
    }

    /// One view of it, at an extra cost.
    pub(super) fn seen(&self, how: View, extra: Cost) -> Option<Self> {
        let (mut items, mut bounds) = (Vec::with_capacity(self.items.len()), vec![0]);
        for point in 0..self.bounds.len() - 1 {
            how.extend(self.at(point), &mut items)?;
            bounds.push(items.len());
        }
        let kind = match how {
            View::Multiplicities | View::RunLengths | View::RunsOf(_) | View::Indices => {
                Kind::Tally
            }
            View::Digits | View::Ranks(_) | View::PlacesOf(_) => Kind::Size,
            _ => self.kind,
        };
        let is_ordered = match how {
            View::Sorted | View::Descending | View::Distinct => true,
            View::Multiplicities => false,
            _ => self.is_ordered,
        };
        let (expr, cost) = (view(how, &self.expr), self.cost + extra);
        Some(Self { expr, cost, kind, is_ordered, items, bounds })
    }

    fn takes(&self, how: View) -> bool {
        use View::*;
        match how {
            Sorted | Descending | Distinct | Multiplicities => true,
            Digits => self.kind == Kind::Letter && self.items.contains(&('2' as i64)),
            Gaps | Rises | PrefixSums | PrefixMaxima | PrefixMinima => {
                self.is_ordered && self.kind != Kind::Letter
            }
            _ => self.is_ordered,
        }
    }

    /// Itself and its different views that cost at most `bound`, cheapest first.
    pub(super) fn with_views(self, bound: Cost) -> Vec<Self> {
        let mark = |list: &Self| lanes::fingerprint(&list.items) ^ lanes::fingerprint(&list.bounds);
        let (least, mut seen) = (self.cost, HashSet::from_iter([mark(&self)]));
        let mut found = vec![(self, 0)];
        for cost in least + 1..=bound {
            for index in 0..found.len() {
                for (how, extra, stage) in VIEWS {
                    let (list, reached) = &found[index];
                    if list.cost + extra == cost && stage > *reached && list.takes(how) {
                        let new = list.seen(how, extra).filter(|it| !it.items.is_empty());
                        found.extend(new.filter(|it| seen.insert(mark(it))).map(|it| (it, stage)));
                    }
                }
            }
        }
        found.into_iter().map(|it| it.0).collect()
    }
}
