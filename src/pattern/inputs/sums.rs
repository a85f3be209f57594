//! Games that are sums: the Grundy value of a list is the xor of those of its items, each alone.

use super::schema::{Shape, Slot};
use crate::pattern::{
    grammar::{
        Datum, Fold, List, Node, Op, Rule, Var, View, arg, each, folded, replaced, var, view,
    },
    search::Point,
    write::Passing,
};

const VARS: [(Var, &str); 3] = [(Var::Item, "x"), (Var::Other, "y"), (Var::Third, "z")];

/// How one parameter of a part comes from the whole input.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// It is that of the whole.
    Shared(usize),
    /// It is an item, or a row, of this one.
    Item(usize),
    /// It is at this index in a row of this one.
    Field(usize, usize),
}

/// A way in which an input may fall into parts.
#[derive(Clone)]
pub(super) struct Sum {
    sources: Vec<Source>,
    /// The parameters of a part.
    pub(super) slots: Vec<Slot>,
}

impl Sum {
    /// The ways to try: by each list or grid alone, and by lists of one length side by side.
    pub(super) fn candidates(slots: &[Slot], examples: &[&Point]) -> Vec<Self> {
        let splits =
            |at: &usize| matches!(slots[*at].shape, Shape::Sequence { .. }) && !slots[*at].is_tree;
        let lists: Vec<_> = (0..slots.len())
            .filter(splits)
            .filter(|at| slots[*at].shape.depth().is_some())
            .collect();
        let is_beside =
            |point: &&Point| lists.iter().all(|at| point[*at].len() == point[lists[0]].len());
        let together = (lists.len() > 1 && examples.iter().all(is_beside)).then(|| lists.clone());
        let groups = together.into_iter().chain(lists.iter().map(|at| vec![*at]));
        groups.filter_map(|group| Self::new(slots, &group, examples)).collect()
    }

    fn new(slots: &[Slot], split: &[usize], examples: &[&Point]) -> Option<Self> {
        let (mut sum, mut names) =
            (Self { sources: Vec::new(), slots: Vec::new() }, VARS.iter().map(|it| it.1));
        let mut push = |source, name: &str, shape: &Shape| {
            let is_taken =
                !matches!(source, Source::Shared(_)) && slots.iter().any(|it| it.name() == name);
            sum.slots.push(Slot::new(
                &format!("{name}{}", if is_taken { "1" } else { "" }),
                Passing::Position,
                shape.clone(),
            ));
            sum.sources.push(source);
        };
        for &at in split {
            let Shape::Sequence { of, .. } = &slots[at].shape else { return None };
            let mut widths = examples
                .iter()
                .flat_map(|point| point[at].rows().unwrap_or_default())
                .map(|row| row.len());
            match (
                widths.next().filter(|first| *first <= 3 && widths.all(|it| it == *first)),
                of.depth()?,
            ) {
                (Some(width), (1, false)) => {
                    (0..width).try_for_each(|j| {
                        names.next().map(|name| push(Source::Field(at, j), name, &Shape::Int))
                    })?;
                }
                (_, (0, _)) => push(Source::Item(at), names.next()?, of),
                _ if split.len() == 1 => push(Source::Item(at), "row", of),
                _ => return None,
            }
        }
        for (at, slot) in slots.iter().enumerate().filter(|(at, _)| !split.contains(at)) {
            push(Source::Shared(at), slot.name(), &slot.shape);
        }
        Some(sum)
    }

    /// The first parameter that is split.
    pub(super) fn list(&self) -> usize {
        let (Source::Item(at) | Source::Field(at, _) | Source::Shared(at)) = self.sources[0];
        at
    }

    pub(super) fn parts(&self, whole: &[Datum]) -> Vec<Point> {
        let part = |index: usize| {
            let datum = |source: &Source| match *source {
                Source::Shared(at) => Some(whole[at].clone()),
                Source::Item(at) => whole[at].get(index),
                Source::Field(at, j) => whole[at].get(index)?.get(j),
            };
            self.sources.iter().map(datum).collect()
        };
        (0..whole[self.list()].len().unwrap_or(0)).filter_map(part).collect()
    }

    /// The input that has only this part.
    pub(super) fn whole(&self, part: &[Datum]) -> Point {
        let mut whole: Vec<(usize, Datum)> = Vec::new();
        for (place, (source, datum)) in self.sources.iter().zip(part).enumerate() {
            whole.push(match (*source, datum) {
                (Source::Shared(at), _) => (at, datum.clone()),
                (Source::Item(at), Datum::List(row)) => (at, Datum::Rows([row.clone()].into())),
                (Source::Item(at), _) => (at, Datum::List(datum.numbers().collect())),
                (Source::Field(at, 0), _) => {
                    let fields = self.sources.iter().zip(part).skip(place);
                    let row =
                        fields.take_while(|it| matches!(it.0, Source::Field(of, _) if *of == at));
                    (at, Datum::Rows([row.filter_map(|it| it.1.int()).collect::<List>()].into()))
                }
                (Source::Field(..), _) => continue,
            });
        }
        whole.sort_by_key(|it| it.0);
        whole.into_iter().map(|it| it.1).collect()
    }

    /// The Grundy value of the whole, from the rule for a part.
    pub(super) fn grundy(&self, part: &Rule) -> Node {
        let (mut columns, mut vars) = (Vec::new(), VARS.iter().map(|it| it.0));
        let mut column = |list: Node, is_row: bool| {
            let name = if is_row { Var::Row } else { vars.next().expect("a part has few numbers") };
            columns.push((name, list));
            var(name)
        };
        let args = self.sources.iter().zip(&self.slots).map(|(source, slot)| match *source {
            Source::Shared(at) => arg(at),
            Source::Item(at) => column(arg(at), slot.shape.depth().is_some_and(|it| it.0 > 0)),
            Source::Field(at, j) => column(view(View::Column(j), &arg(at)), false),
        });
        let args: Vec<_> = args.collect();
        let is_formula = !part.expr.contains(&|it| {
            !matches!(it.op, Op::Arg(_) | Op::Int(_) | Op::Unary(_) | Op::Binary(_) | Op::Lookup(_))
        });
        let body = match is_formula && part.exceptions.is_empty() {
            true => replaced(&part.expr, &|it| {
                if let Op::Arg(at) = it.op { Some(args[at].clone()) } else { None }
            }),
            false => Op::Part(part.clone().into()).of(&args),
        };
        folded(Fold::Xor, &each(&columns, &body, None))
    }
}
