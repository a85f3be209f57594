//! Drawing the numbers of a case by a plan.

use std::sync::Arc;

use super::{
    Choices,
    plan::{Order, Plan, Tree, Values},
    recorder::Supply,
    sample::{Field, Kind},
    trees,
};

/// A format may number its names, so not all are remembered.
const MOST_NAMES: usize = 16;

pub(super) struct Maker<'a> {
    plan: Plan,
    choices: &'a mut Choices,
    /// Fields to repeat before any is drawn.
    kept: &'a [Field],
    /// The names of the fields of this case so far.
    names: Vec<Arc<str>>,
    /// Where each item of a list, or vertex, goes. Lists and trees of one length share it.
    places: Vec<usize>,
    /// The values that this case has settled on, for ties and landmarks.
    favourites: Vec<i64>,
}

impl<'a> Maker<'a> {
    pub(super) fn new(plan: Plan, kept: &'a [Field], choices: &'a mut Choices) -> Self {
        Self { plan, choices, kept, names: Vec::new(), places: Vec::new(), favourites: Vec::new() }
    }

    fn between(&mut self, (least, greatest): (i64, i64)) -> i64 {
        least.wrapping_add_unsigned(self.choices.between(0, least.abs_diff(greatest)))
    }

    fn count(&mut self, field: &Field, step: i64) -> i64 {
        let (least, greatest) = window(field, self.plan.extent.size, 1);
        match self.plan.is_full {
            true => greatest,
            false => self.between((least / step, greatest / step)) * step,
        }
    }

    fn value(&mut self, (least, greatest): (i64, i64), is_single: bool) -> i64 {
        let value = match self.plan.values {
            Values::Least => least,
            Values::Greatest => greatest,
            Values::Large if is_single => greatest,
            Values::Extreme => {
                let [above, below] = [least.saturating_add(1), greatest.saturating_sub(1)];
                self.choices.pick(&[least, least, above, below, greatest, greatest, greatest])
            }
            Values::Top => greatest.saturating_sub(self.between((0, 9))),
            Values::Ties | Values::Equal | Values::Landmarks => {
                if self.favourites.is_empty() {
                    self.favourites = self.choose_favourites((least, greatest));
                }
                self.choices.pick(&self.favourites)
            }
            Values::Uniform | Values::Large | Values::Twins => self.between((least, greatest)),
        };
        value.clamp(least, greatest)
    }

    fn choose_favourites(&mut self, window: (i64, i64)) -> Vec<i64> {
        match self.plan.values {
            Values::Equal => vec![self.between(window)],
            Values::Ties => (0..3).map(|_| self.between(window)).collect(),
            _ => self.landmarks(window.1),
        }
    }

    fn landmarks(&mut self, greatest: i64) -> Vec<i64> {
        // Each term is the last times one factor, plus the one before times the other.
        let (last, before) = self.choices.pick(&[(1, 1), (1, 1), (1, 1), (2, 0), (2, 0), (10, 0)]);
        let next = |&(a, b): &(i128, i128)| Some((b, b * last + a * before));
        let terms = std::iter::successors(Some((0, 1)), next).map(|(_, term)| term);
        let terms: Vec<_> = terms.take_while(|&term| term <= greatest.max(1).into()).collect();
        // The greatest ones are likeliest to break a formula.
        let skipped = self.choices.index(terms.len());
        let end = terms.len() - self.choices.index(skipped + 1);
        let offsets = self.choices.pick(&[&[0][..], &[-1], &[1], &[-1, 0, 1]]);
        let near = |&term: &i128| offsets.iter().map(move |by| (term as i64).saturating_add(*by));
        terms[end.saturating_sub(2)..end].iter().flat_map(near).collect()
    }

    fn distinct(&mut self, field: &Field, count: usize) -> Vec<i64> {
        let (least, greatest) = window(field, self.plan.extent.span, count);
        let width = count as i64 - 1;
        let mut pool: Vec<i64> = match self.plan.values {
            Values::Least => (least..=least + width).collect(),
            Values::Greatest | Values::Top => (greatest - width..=greatest).collect(),
            Values::Extreme => (0..=width)
                .map(|at| if at % 2 == 0 { greatest - at / 2 } else { least + at / 2 })
                .collect(),
            Values::Ties | Values::Equal => {
                let start = self.between((least, greatest - width));
                (start..=start + width).collect()
            }
            _ if least.abs_diff(greatest) < 4 * count as u64 => (least..=greatest).collect(),
            // The recorder replaces the few that repeat.
            _ => return (0..count).map(|_| self.between((least, greatest))).collect(),
        };
        (0..count).map(|_| pool.swap_remove(self.choices.index(pool.len()))).collect()
    }

    fn list(&mut self, field: &Field, count: usize, is_distinct: bool) -> Vec<i64> {
        let window = window(field, self.plan.extent.span, 1);
        let mut list: Vec<_> = match is_distinct {
            true => self.distinct(field, count),
            false => (0..count).map(|_| self.value(window, false)).collect(),
        };
        if self.plan.values == Values::Twins && !is_distinct {
            // Items 1 and 2 are twins, and so on; item 0 and the last, if that is left over.
            (1..count).step_by(2).for_each(|item| list[item] = list[(item + 1) % count]);
            let twins = list.clone();
            self.places(count).iter().zip(twins).for_each(|(&place, item)| list[place] = item);
            return list;
        }
        arranged(list, self.plan.order)
    }

    /// Distinct values for the pairs of `items` items, whose greatest pair all the items off.
    fn matched(&mut self, field: &Field, items: usize, count: usize) -> Vec<i64> {
        let mut others = self.distinct(field, count);
        others.sort_unstable();
        let mut greatest = others.split_off(count - items / 2);
        self.choices.shuffle(&mut others);
        let places = self.places(items);
        let pairs = (0..items).flat_map(|one| (one + 1..items).map(move |other| [one, other]));
        let draw = |[one, other]: [usize; 2]| match places[one] ^ places[other] {
            1 => greatest.pop(),
            _ => others.pop(),
        };
        pairs.filter_map(draw).collect()
    }

    /// A random place for each of `count` items, but the first stays first.
    fn places(&mut self, count: usize) -> &[usize] {
        if self.places.len() != count {
            self.places = (0..count).collect();
            self.choices.shuffle(&mut self.places[1..]);
        }
        &self.places
    }

    /// The parent of a vertex, both from 0.
    fn parent(&mut self, vertex: usize, vertices: usize) -> usize {
        match self.plan.tree {
            Tree::Random => self.choices.index(vertex),
            Tree::Deep => vertex - 1 - self.choices.index(vertex.min(4)),
            Tree::Path => vertex - 1,
            Tree::Star => 0,
            Tree::Caterpillar if vertex < vertices.div_ceil(2) => vertex - 1,
            Tree::Caterpillar => vertex - vertices.div_ceil(2),
            Tree::Binary => (vertex - 1) / 2,
        }
    }

    fn tree(&mut self, vertices: usize) -> Vec<i64> {
        let has_twins = self.plan.values == Values::Twins;
        let mut edges: Vec<[usize; 2]> = Vec::new();
        for vertex in 1..vertices {
            let parent = match edges.last() {
                _ if !has_twins => self.parent(vertex, vertices),
                Some(&[0, _]) if vertex % 2 == 0 => 0,
                Some(&[parent, _]) if vertex % 2 == 0 => parent + 1,
                _ if vertex == 1 || vertex + 1 == vertices => 0,
                _ => 2 * self.parent(vertex / 2, vertices / 2) + 1,
            };
            edges.push([parent, vertex]);
        }
        if has_twins || self.plan.is_shuffled {
            let places = self.places(vertices);
            edges.iter_mut().for_each(|edge| *edge = edge.map(|end| places[end]));
            self.choices.shuffle(&mut edges);
            edges.iter_mut().for_each(|edge| self.choices.shuffle(edge));
        }
        trees::ends(edges.into_iter().map(|[one, other]| (one as u32 + 1, other as u32 + 1)))
    }
}

/// The least and greatest of the field's numbers within `span` of 0, widened to hold `count`.
fn window(field: &Field, span: u64, count: usize) -> (i64, i64) {
    let (span, width) = (i128::from(span), count.max(1) as i128 - 1);
    let allowed = |number: i128| number.clamp(field.least.into(), field.greatest.into());
    let greatest = allowed(span.max(allowed(-span) + width));
    (allowed((-span).min(greatest - width)) as i64, greatest as i64)
}

fn arranged(mut list: Vec<i64>, order: Order) -> Vec<i64> {
    if order != Order::Any {
        list.sort_unstable();
    }
    if matches!(order, Order::Falling | Order::Valley) {
        list.reverse();
    }
    if matches!(order, Order::Valley | Order::Peak) {
        return list
            .iter()
            .step_by(2)
            .chain(list.iter().skip(1).step_by(2).rev())
            .copied()
            .collect();
    }
    list
}

impl Supply for Maker<'_> {
    fn case_count(&self) -> usize {
        1
    }

    fn begin_case(&mut self, _: usize) {
        self.names.clear();
        self.favourites.clear();
    }

    fn numbers(&mut self, field: &Field, count: usize, is_distinct: bool) -> Vec<i64> {
        let lead = self.plan.lead.filter(|_| self.names.is_empty());
        // A value that is read again and again is in effect a list's.
        let is_single = !self.names.contains(&field.name);
        if is_single && self.names.len() < MOST_NAMES {
            self.names.push(field.name.clone());
        }
        if let Some(kept) = self.kept.split_off_first() {
            return kept.numbers.clone();
        }
        match (field.kind, lead) {
            _ if count == 0 => Vec::new(),
            (Kind::Count { .. } | Kind::Value, Some(lead)) => {
                vec![lead.try_into().unwrap_or(i64::MAX)]
            }
            (Kind::Count { step }, None) => vec![self.count(field, step)],
            (Kind::Value, None) => {
                vec![self.value(window(field, self.plan.extent.span, 1), is_single)]
            }
            (Kind::Pairs(items), _) if self.plan.values == Values::Twins => {
                self.matched(field, items, count)
            }
            (Kind::List | Kind::Pairs(_), _) => self.list(field, count, is_distinct),
            (Kind::Tree, _) => self.tree(count),
        }
    }

    fn passes_limits(&self) -> bool {
        self.plan.passes_limits
    }
}
