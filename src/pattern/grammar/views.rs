//! Other ways to look at a list, a grid or an integer, one row each.
//!
//! A row has all that the guesser knows of a view. If its Python calls a helper, that goes into
//! `write/helpers.py`; a test holds each row's Python against its evaluator.

use std::collections::BTreeSet;

use super::{
    data::{Datum, List},
    ops::Cost,
};
use crate::wording::Wording;

/// What a view can be taken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Takes {
    /// Any list, whether or not its order matters.
    Bag,
    /// Any list whose order matters.
    Sequence,
    /// A list of numbers whose order matters.
    Numbers,
    /// Numbers in any order.
    Heaps,
    Word,
    Grid,
    Integer,
}

/// What a view's items are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gives {
    /// Of the kind that it was taken of.
    Items,
    /// The same, in an order that means something even if the list's does not.
    Ranked,
    /// Counts, in an order that matters as much as the list's; and counts in no telling order.
    Counts,
    LooseCounts,
    Numbers,
}

/// How long a view is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Length {
    Same,
    /// Empty only if the list is.
    Some,
    Any,
}

#[derive(Clone, Copy)]
pub(crate) struct Row {
    pub(crate) takes: Takes,
    pub(crate) gives: Gives,
    pub(crate) length: Length,
    /// `{}` stands for the list, `{n}` for the view's number, `{p}` for the variant's field, and
    /// `{x}` for a free name.
    pub(crate) python: &'static str,
    pub(crate) words: Wording,
    /// Empty where the name says it all.
    pub(crate) meaning: Wording,
    /// Its cost and its stages, if the search takes it of every list that it can. A view of a view
    /// is of a later stage, which leaves out the chains that say nothing new.
    pub(crate) price: (Cost, &'static [u8]),
}

const fn row(takes: Takes, gives: Gives, length: Length, python: &'static str) -> Row {
    Row { takes, gives, length, python, words: [python; 2], meaning: [""; 2], price: (0, &[]) }
}

impl Row {
    const fn at(self, cost: Cost, stages: &'static [u8]) -> Self {
        Self { price: (cost, stages), ..self }
    }

    const fn said(self, words: Wording) -> Self {
        Self { words, ..self }
    }

    const fn means(self, meaning: Wording) -> Self {
        Self { meaning, ..self }
    }

    /// Whether the view has a number as its second argument.
    #[cfg(test)]
    pub(crate) fn is_sized(&self) -> bool {
        self.python.contains("{n}")
    }
}

macro_rules! views {
    (|$items:ident, $n:ident, $out:ident| $(
        $(#[$doc:meta])* $name:ident $(($field:ident: $type:ty = $example:expr))? = $row:expr => $fill:expr;
    )*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum View { $($(#[$doc])* $name $(($type))?,)* }

        impl View {
            pub(crate) const ALL: &[Self] = &[$(Self::$name $(($example))?,)*];

            pub(crate) const fn row(self) -> Row {
                use {Gives::*, Length::{Any, Same}, Takes::{Bag, Grid, Heaps, Integer, Sequence, Word}};
                const NUMBERS: Takes = Takes::Numbers;
                const SOME: Length = Length::Some;
                match self { $(Self::$name { .. } => $row,)* }
            }

            /// Its field: a letter or an index.
            pub(crate) fn field(self) -> Option<String> {
                match self { $(Self::$name $(($field))? => None$(.or(Some($field.to_string())))?,)* }
            }

            /// Appends this view of a list to `out`, if it is a list too. A sized view has the
            /// number `n`. It is `None` outside its domain and on overflow.
            #[allow(unused_variables, reason = "a grid's view has no use for its field here")]
            pub(crate) fn extend(self, $items: &[i64], $n: i64, $out: &mut Vec<i64>) -> Option<()> {
                match self { $(Self::$name $(($field))? => $fill,)* }
                Some(())
            }
        }
    };
}

views! { |items, n, out|
    Cancelled = row(Sequence, Items, Any, "cancelled({})").at(3, &[1]).means(["cancelled(b) is what \
        is left of b when equal neighbours are removed in pairs, again and again", "cancelled(b) 是反复成对删去相邻且相等的数之后，b 剩下的部分"]) => cancel(items, out);
    Sorted = row(Bag, Ranked, Same, "sorted({})").at(1, &[2]) => out.extend(sorted(items));
    Descending = row(Bag, Ranked, Same, "sorted({}, reverse=True)").said(["descending({})"; 2]).at(1, &[2])
        => out.extend(sorted(items).iter().rev());
    Distinct = row(Bag, Ranked, SOME, "distinct({})").at(2, &[2])
        .means(["distinct(b) lists the different items of b, from the least", "distinct(b) 是 b 去重并从小到大排序的结果"])
        => out.extend(runs(&sorted(items)).map(|run| run[0]));
    Multiplicities = row(Bag, LooseCounts, SOME, "multiplicities({})").at(2, &[2])
        .means(["multiplicities(b) lists how often each different item occurs in b", "multiplicities(b) 是 b 中每种数的出现次数"])
        => out.extend(runs(&sorted(items)).map(|run| run.len() as i64));
    Singles = row(Bag, Ranked, Any, "singles({})").at(3, &[2])
        .means(["singles(b) lists the items that occur just once in b, from the least", "singles(b) 是 b 中只出现一次的数，从小到大排列"])
        => out.extend(runs(&sorted(items)).filter(|run| run.len() == 1).map(|run| run[0]));
    RunLengths = row(Sequence, Counts, SOME, "run_lengths({})").at(2, &[2])
        .means(["run_lengths(b) lists the lengths of the runs of equal items in b", "run_lengths(b) 是 b 中每个相等的连续段的长度"])
        => out.extend(runs(items).map(|run| run.len() as i64));
    RunValues = row(Sequence, Items, SOME, "run_values({})").at(2, &[2])
        .means(["run_values(b) lists one item of each run of equal items in b", "run_values(b) 是 b 中每个相等的连续段的值"])
        => out.extend(runs(items).map(|run| run[0]));
    Reversed = row(Sequence, Items, Same, "{}[::-1]").said(["reversed({})"; 2]).at(1, &[3, 5])
        => out.extend(items.iter().rev());
    Gaps = row(NUMBERS, Items, Any, "gaps({})").at(2, &[4])
        .means(["gaps(b) lists each item of b less the one before it", "gaps(b) 是 b 的每一项减去前一项的差"])
        => for pair in items.windows(2) { out.push(pair[1].checked_sub(pair[0])?) };
    Rises = row(NUMBERS, Items, Same, "rises({})").at(2, &[4])
        .means(["rises(b) lists the first item of b, and then each less the one before it", "rises(b) 是 b 的差分数组（含第一项）"])
        => { out.extend(items.first()); Self::Gaps.extend(items, n, out)? };
    PrefixSums = row(NUMBERS, Items, Same, "prefix_sums({})").at(2, &[4]) => scan(items, i64::checked_add, out)?;
    PrefixMaxima = row(NUMBERS, Items, Same, "prefix_maxima({})").at(3, &[4]) => scan(items, |x, y| Some(x.max(y)), out)?;
    PrefixMinima = row(NUMBERS, Items, Same, "prefix_minima({})").at(3, &[4]) => scan(items, |x, y| Some(x.min(y)), out)?;
    Evens = row(Sequence, Items, SOME, "{}[::2]").at(1, &[6]) => out.extend(items.iter().step_by(2));
    Odds = row(Sequence, Items, Any, "{}[1::2]").at(1, &[6]) => out.extend(items.iter().skip(1).step_by(2));
    EvensFromEnd = row(Sequence, Items, SOME, "{}[::-2]").at(1, &[6]) => out.extend(items.iter().rev().step_by(2));
    Tail = row(Sequence, Items, Any, "{}[1:]").at(1, &[6]) => out.extend(items.iter().skip(1));
    Init = row(Sequence, Items, Any, "{}[:-1]").at(1, &[6]) => out.extend(&items[..items.len().saturating_sub(1)]);
    FirstHalf = row(Sequence, Items, Any, "first_half({})").at(2, &[6]) => out.extend(&items[..items.len() / 2]);
    LastHalf = row(Sequence, Items, Any, "last_half({})").at(2, &[6])
        .means(["the middle item of an odd number is in neither half", "长度为奇数时，正中间的一项不属于任何一半"])
        => out.extend(&items[items.len().div_ceil(2)..]);
    Middle = row(Sequence, Items, Any, "middle({})").at(2, &[6])
        .means(["middle(b) holds the middle item of b, if its length is odd", "middle(b) 在 b 的长度为奇数时是正中间的一项，否则为空"])
        => out.extend(&items[items.len() / 2..items.len().div_ceil(2)]);
    Digits = row(Word, Numbers, Any, "digits({})").at(1, &[7])
        => out.extend(items.iter().map(|x| x - '0' as i64).filter(|x| (0..10).contains(x)));
    Ranks(first: char = 'a') = row(Word, Numbers, Same, "[ord({x}) - ord({p}) + 1 for {x} in {}]")
        .said(["ranks({}, from {p} = 1)", "ranks({}, 从 {p} = 1 算起)"]) => out.extend(items.iter().map(|x| x - first as i64 + 1));
    RunsOf(letter: char = '1') = row(Word, Counts, Any, "runs({}, {p})")
        .means(["runs(s, c) lists the lengths of the runs of c in s", "runs(s, c) 是 s 中每个由 c 组成的连续段的长度"])
        => out.extend(runs(items).filter(|run| run[0] == letter as i64).map(|run| run.len() as i64));
    PlacesOf(letter: char = '1') = row(Word, Numbers, Any, "places({}, {p})")
        .means(["places(s, c) lists where c is in s, counting from 1", "places(s, c) 是 c 在 s 中的各个位置（从 1 开始）"])
        => out.extend((1..).zip(items).filter(|it| *it.1 == letter as i64).map(|it| it.0));
    Indices = row(Bag, Counts, Same, "range(len({}))") => out.extend(0..items.len() as i64);
    Take = row(Sequence, Items, Any, "{}[:{n}]") => out.extend(items.iter().take(n.try_into().ok()?));
    Drop = row(Sequence, Items, Any, "{}[{n}:]") => out.extend(items.iter().skip(n.try_into().ok()?));
    Before = row(NUMBERS, Items, SOME, "sums_before({})")
        .means(["sums_before(b) lists the sums of the first 0, 1, 2, ... items of b", "sums_before(b) 是 b 的前缀和（从 0 项开始）"])
        => { out.push(0); scan(items, i64::checked_add, out)? };
    Windows = row(NUMBERS, Items, SOME, "window_sums({}, {n})")
        .means(["window_sums(b, k) lists sum(b[i : i + k]) for each i from 0 to len(b)", "window_sums(b, k) 是 i 从 0 到 len(b) 的各个 sum(b[i : i + k])"])
        => window_sums(items, n.try_into().ok()?, out)?;
    After = row(NUMBERS, Items, SOME, "sums_after({})")
        .means(["sums_after(b) lists the sums of all but the first 0, 1, 2, ... items of b", "sums_after(b) 是 b 的后缀和（从全部开始）"])
        => window_sums(items, items.len(), out)?;
    BitCounts = row(Heaps, Counts, Any, "bit_counts({})")
        .means(["bit_counts(b) lists, for each binary place, how many items of b have a 1 there", "bit_counts(b) 是每个二进制位上，b 中该位为 1 的数的个数"])
        => bit_counts(items, out)?;
    DigitsIn = row(Integer, Numbers, SOME, "digits_in({}, {n})")
        .means(["digits_in(x, b) lists the digits of x in base b", "digits_in(x, b) 是 x 在 b 进制下的各位数字"]) => digits_in(*items.first()?, n, out)?;
    ParentEdges = row(NUMBERS, Items, SOME, "tree({})")
        .means(["tree(b) has the items of b as the parents of vertices 2, 3, ...", "tree(b) 是以 b 的各项作为结点 2, 3, ... 的父亲的树"]) => None?;
    Links(first: i64 = 1) = row(Grid, Items, Any, "links({}, {p})")
        .means(["links(b, f) is the tree with an edge from each v to each item of b[v], whose vertex f is renumbered 1", "links(b, f) 是从每个 v 向 b[v] 的各项连边得到的树，结点 f 重新编号为 1"]) => None?;
    Columns = row(Grid, Items, SOME, "columns({})") => None?;
    Diagonals = row(Grid, Items, SOME, "diagonals({})")
        .means(["a diagonal has the cells with one value of row - column", "一条对角线由行号减列号相同的格子组成"]) => None?;
    AntiDiagonals = row(Grid, Items, SOME, "antidiagonals({})")
        .means(["an antidiagonal has the cells with one value of row + column", "一条反对角线由行号加列号相同的格子组成"]) => None?;
    Cells = row(Grid, Items, SOME, "cells({})") => None?;
    Column(index: usize = 0) = row(Grid, Items, Same, "[{x}[{p}] for {x} in {}]").said(["column({}, {p})", "column({}, {p})"]) => None?;
    /// A negative index counts from the end.
    Row(index: isize = -1) = row(Grid, Items, SOME, "{}[{p}]") => None?;
}

fn sorted(items: &[i64]) -> Vec<i64> {
    let mut sorted = items.to_vec();
    sorted.sort_unstable();
    sorted
}

fn runs(items: &[i64]) -> impl Iterator<Item = &[i64]> {
    items.chunk_by(|x, y| x == y)
}

fn scan(items: &[i64], op: impl Fn(i64, i64) -> Option<i64>, out: &mut Vec<i64>) -> Option<()> {
    out.extend(items.first());
    for item in items.iter().skip(1) {
        out.push(op(*out.last()?, *item)?);
    }
    Some(())
}

fn cancel(items: &[i64], out: &mut Vec<i64>) {
    let start = out.len();
    for item in items {
        match out[start..].last() == Some(item) {
            true => drop(out.pop()),
            false => out.push(*item),
        }
    }
}

fn window_sums(items: &[i64], width: usize, out: &mut Vec<i64>) -> Option<()> {
    let mut sums = Vec::with_capacity(items.len() + 1);
    View::Before.extend(items, 0, &mut sums)?;
    for (at, sum) in sums.iter().enumerate() {
        out.push(sums[at.saturating_add(width).min(items.len())].checked_sub(*sum)?);
    }
    Some(())
}

fn bit_counts(items: &[i64], out: &mut Vec<i64>) -> Option<()> {
    let all = u64::try_from(items.iter().fold(0, |or, x| or | x)).ok()?;
    let ones = |place: u32| items.iter().map(|x| x >> place & 1).sum::<i64>();
    out.extend((0..u64::BITS - all.leading_zeros()).map(ones));
    Some(())
}

fn digits_in(mut x: i64, base: i64, out: &mut Vec<i64>) -> Option<()> {
    let start = (x >= 0 && base > 1).then_some(out.len())?;
    while x > 0 || out.len() == start {
        out.push(x % base);
        x /= base;
    }
    out[start..].reverse();
    Some(())
}

impl View {
    /// This view of `datum`. A sized view has the number `n`.
    pub(crate) fn apply(self, datum: &Datum, n: i64) -> Option<Datum> {
        let items = match datum {
            Datum::Rows(rows) => return self.of_rows(rows),
            Datum::List(parents) if self == Self::ParentEdges => {
                let edge = |(&parent, child)| List::from([parent, child]);
                return Some(Datum::Rows(parents.iter().zip(2..).map(edge).collect()));
            }
            Datum::List(items) => (self != Self::DigitsIn).then_some(&items[..])?,
            Datum::Int(value) => (self == Self::DigitsIn).then_some(std::slice::from_ref(value))?,
        };
        let mut out = Vec::with_capacity(items.len());
        self.extend(items, n, &mut out).map(|()| Datum::List(out.into()))
    }

    fn of_rows(self, rows: &[List]) -> Option<Datum> {
        let (height, width) = (rows.len(), rows.first().map_or(0, |row| row.len()));
        let lines = |count: usize, line_of: &dyn Fn(usize, usize) -> usize| {
            let mut lines = vec![Vec::new(); count];
            for (i, row) in rows.iter().enumerate() {
                (row.len() == width && width > 0).then_some(())?;
                row.iter().enumerate().for_each(|(j, x)| lines[line_of(i, j)].push(*x));
            }
            (height > 0).then(|| Datum::Rows(lines.into_iter().map(List::from).collect()))
        };
        let diagonals = (height + width).saturating_sub(1);
        Some(Datum::List(match self {
            Self::Links(first) => {
                let links = (0..).zip(rows).flat_map(|(u, row)| row.iter().map(move |&v| (u, v)));
                let ends: BTreeSet<_> = links.map(|(u, v)| [v.min(u), v.max(u)]).collect();
                let edge = |ends: [i64; 2]| ends.iter().map(|v| v.checked_add(1 - first)).collect();
                return Some(Datum::Rows(ends.into_iter().map(edge).collect::<Option<_>>()?));
            }
            Self::Columns => return lines(width, &|_, j| j),
            Self::Diagonals => return lines(diagonals, &|i, j| i + width - 1 - j),
            Self::AntiDiagonals => return lines(diagonals, &|i, j| i + j),
            Self::Cells => rows.iter().flat_map(|row| row.iter().copied()).collect(),
            Self::Column(j) => rows.iter().map(|row| row.get(j).copied()).collect::<Option<_>>()?,
            Self::Row(i) => {
                rows.get(if i < 0 { height.checked_add_signed(i)? } else { i as usize })?.clone()
            }
            Self::Indices => (0..height as i64).collect(),
            _ => return None,
        }))
    }

    /// Whether it does arithmetic on the items.
    pub(crate) fn needs_numbers(self) -> bool {
        matches!(self.row().takes, Takes::Numbers | Takes::Heaps | Takes::Integer)
    }
}
