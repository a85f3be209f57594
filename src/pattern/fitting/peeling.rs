//! Taking an input's lists apart item by item, to see how each item changes the value.

use crate::pattern::{
    grammar::{Datum, Node, Op, View, view},
    search::{Carrying, Kind, Point, Root, Sort},
};

/// An order in which the items of some lists of one length are taken.
pub(super) struct Peeling {
    /// The parameters that are those lists, and those that are their length.
    lists: Vec<usize>,
    lengths: Vec<usize>,
    /// `None` for the order of the input.
    order: Option<View>,
    pub(super) carrying: Carrying,
}

impl Peeling {
    /// From either end of the first of `roots` that is a list, with the lists beside it; or where
    /// the order of its numbers does not matter, in sorted order.
    pub(super) fn all(roots: &[Root], points: &[Point]) -> Vec<Self> {
        let slot = |root: &Root| if let Op::Arg(at) = root.expr.op { Some(at) } else { None };
        let lists = roots.iter().filter(|root| matches!(root.sort, Sort::List | Sort::Rows));
        let mut lists: Vec<_> = lists.filter_map(|root| Some((slot(root)?, root))).collect();
        let Some(&(first, &Root { kind, is_ordered, .. })) = lists.first() else {
            return Vec::new();
        };
        let is_as_long = |at: usize, length: fn(&Datum) -> Option<usize>| {
            points.iter().all(|point| length(&point[at]) == point[first].len())
        };
        lists.retain(|(at, root)| root.kind == kind && is_as_long(*at, Datum::len));
        let lengths = roots.iter().filter_map(slot);
        let lengths: Vec<_> =
            lengths.filter(|at| is_as_long(*at, |it| it.int()?.try_into().ok())).collect();
        let columns_of = |&(at, root): &(usize, &Root)| {
            let mut rows = points.iter().flat_map(|point| point[at].rows().unwrap_or_default());
            let Some(width) = rows.next().map(|row| row.len()) else {
                return Some(vec![root.expr.clone()]);
            };
            let columns = (0..width).map(|j| view(View::Column(j), &root.expr));
            rows.all(|row| row.len() == width).then(|| columns.collect())
        };
        let columns = lists.iter().map(columns_of).collect::<Option<Vec<Vec<Node>>>>();
        let columns = columns.unwrap_or_default().concat();
        let orders = match columns.len() {
            1 if !is_ordered && kind != Kind::Letter => {
                vec![Some(View::Sorted), Some(View::Descending)]
            }
            1..=3 => vec![None, Some(View::Reversed)],
            _ => Vec::new(),
        };
        let peeling = |order: Option<View>| {
            let seen = |list: &Node| order.map_or(list.clone(), |how| view(how, list));
            Self {
                lists: lists.iter().map(|it| it.0).collect(),
                lengths: lengths.clone(),
                order,
                carrying: Carrying::new(columns.iter().map(seen).collect(), kind),
            }
        };
        orders.into_iter().map(peeling).collect()
    }

    /// Whether a root stays the same as items are taken.
    pub(super) fn keeps(&self, root: &Root) -> bool {
        !self.lengths.iter().any(|at| root.expr.op == Op::Arg(*at))
    }

    /// `point` less the item that the pass takes last. `None` if that would leave none.
    pub(super) fn shorter(&self, point: &[Datum]) -> Option<Point> {
        let first = &point[self.lists[0]];
        let last = first.len().filter(|length| *length > 1)? - 1;
        let taken = match self.order {
            None => last,
            Some(View::Reversed) => 0,
            Some(View::Sorted) => (0..=last).max_by_key(|at| first.get(*at))?,
            Some(_) => (0..=last).min_by_key(|at| first.get(*at))?,
        };
        let mut shorter = point.to_vec();
        for &at in &self.lists {
            shorter[at] = match &point[at] {
                Datum::Rows(rows) => {
                    Datum::Rows([&rows[..taken], &rows[taken + 1..]].concat().into())
                }
                list => Datum::List(
                    [&list.list()?[..taken], &list.list()?[taken + 1..]].concat().into(),
                ),
            };
        }
        self.lengths.iter().for_each(|at| shorter[*at] = Datum::Int(last as i64));
        Some(shorter.into())
    }
}
