//! The data that a rule is about, and the operations on lists and grids.
//!
//! An operation is `None` outside its domain and on overflow.

use std::sync::Arc;

use num_integer::Integer;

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

    /// Every number in it.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = i64> {
        let lists = self.list().into_iter().chain(self.rows().unwrap_or_default());
        self.int().into_iter().chain(lists.flat_map(|list| list.iter().copied()))
    }
}

/// Another way to look at a list or a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum View {
    Sorted,
    Descending,
    Reversed,
    /// All but the first item.
    Tail,
    /// All but the last item.
    Init,
    /// The items at indices 0, 2, 4, …
    Evens,
    Odds,
    /// The last item, the last but two, and so on.
    EvensFromEnd,
    FirstHalf,
    LastHalf,
    /// The item between the halves, if there is one.
    Middle,
    /// Each item less the one before it.
    Gaps,
    /// The first item, and then the gaps.
    Rises,
    PrefixSums,
    PrefixMaxima,
    PrefixMinima,
    /// The different items, in order of size.
    Distinct,
    /// How often each of those occurs.
    Multiplicities,
    RunValues,
    RunLengths,
    /// The lengths of the runs of this letter.
    RunsOf(char),
    /// Where this letter is, counting from 1.
    PlacesOf(char),
    /// What is left when equal neighbours are removed in pairs for as long as there are any.
    Cancelled,
    /// 0, 1, 2, …, one for each item or row.
    Indices,
    /// The values of a word's digits.
    Digits,
    /// A word's letters as numbers, this one being 1.
    Ranks(char),
    Columns,
    Diagonals,
    AntiDiagonals,
    /// A grid's items, row after row.
    Cells,
    /// The item at this index in each row.
    Column(usize),
    /// The row at this index, which counts from the end if it is negative.
    Row(isize),
    /// The edges of the tree in which vertex i + 2 has item i as its parent.
    ParentEdges,
}

impl View {
    /// Appends this view of a list to `out`, if it is a list too.
    pub(crate) fn extend(self, items: &[i64], out: &mut Vec<i64>) -> Option<()> {
        let (start, n) = (out.len(), items.len());
        let runs = || items.chunk_by(|x, y| x == y);
        match self {
            Self::Sorted | Self::Descending => {
                out.extend(items);
                out[start..].sort_unstable();
                if self == Self::Descending {
                    out[start..].reverse();
                }
            }
            Self::Reversed => out.extend(items.iter().rev()),
            Self::Tail => out.extend(&items[n.min(1)..]),
            Self::Init => out.extend(&items[..n.saturating_sub(1)]),
            Self::Evens => out.extend(items.iter().step_by(2)),
            Self::Odds => out.extend(items.iter().skip(1).step_by(2)),
            Self::EvensFromEnd => out.extend(items.iter().rev().step_by(2)),
            Self::FirstHalf => out.extend(&items[..n / 2]),
            Self::LastHalf => out.extend(&items[n.div_ceil(2)..]),
            Self::Middle => out.extend(&items[n / 2..n.div_ceil(2)]),
            Self::Gaps | Self::Rises => {
                out.extend(items.first().filter(|_| self == Self::Rises));
                for pair in items.windows(2) {
                    out.push(pair[1].checked_sub(pair[0])?);
                }
            }
            Self::PrefixSums | Self::PrefixMaxima | Self::PrefixMinima => {
                out.extend(items);
                for at in start + 1..start + n {
                    out[at] = match self {
                        Self::PrefixSums => out[at].checked_add(out[at - 1])?,
                        Self::PrefixMaxima => out[at].max(out[at - 1]),
                        _ => out[at].min(out[at - 1]),
                    };
                }
            }
            Self::Distinct | Self::Multiplicities => {
                let mut sorted = items.to_vec();
                sorted.sort_unstable();
                let view = if self == Self::Distinct { Self::RunValues } else { Self::RunLengths };
                view.extend(&sorted, out)?;
            }
            Self::RunValues => out.extend(runs().map(|run| run[0])),
            Self::RunLengths => out.extend(runs().map(|run| run.len() as i64)),
            Self::RunsOf(letter) => {
                out.extend(runs().filter(|run| run[0] == letter as i64).map(|run| run.len() as i64))
            }
            Self::PlacesOf(letter) => {
                out.extend((1..).zip(items).filter(|it| *it.1 == letter as i64).map(|it| it.0))
            }
            Self::Cancelled => {
                for item in items {
                    match out[start..].last() == Some(item) {
                        true => drop(out.pop()),
                        false => out.push(*item),
                    }
                }
            }
            Self::Indices => out.extend(0..n as i64),
            Self::Digits => {
                out.extend(items.iter().map(|x| x - '0' as i64).filter(|x| (0..10).contains(x)));
            }
            Self::Ranks(first) => out.extend(items.iter().map(|x| x - first as i64 + 1)),
            _ => return None,
        }
        Some(())
    }

    pub(crate) fn apply(self, datum: &Datum) -> Option<Datum> {
        match datum {
            Datum::Int(_) => None,
            Datum::Rows(rows) => self.of_rows(rows),
            Datum::List(parents) if self == Self::ParentEdges => {
                let edge = |(&parent, child)| List::from([parent, child]);
                Some(Datum::Rows(parents.iter().zip(2..).map(edge).collect()))
            }
            Datum::List(items) => {
                let mut out = Vec::with_capacity(items.len());
                self.extend(items, &mut out).map(|()| Datum::List(out.into()))
            }
        }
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
        use View::*;
        matches!(self, Gaps | Rises | PrefixSums | PrefixMaxima | PrefixMinima | ParentEdges)
    }

    /// Whether the result has as many items as the list.
    pub(crate) fn keeps_length(self) -> bool {
        use View::*;
        let is_prefix = matches!(self, PrefixSums | PrefixMaxima | PrefixMinima);
        is_prefix
            || matches!(
                self,
                Sorted | Descending | Reversed | Rises | Indices | Ranks(_) | Column(_)
            )
    }
}

/// A number that sums up a list. Of an empty list it is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fold {
    Len,
    Sum,
    Xor,
    Min,
    Max,
    Gcd,
    Or,
    Mex,
    /// The first item, less the second, plus the third, …
    Alternating,
    /// The pairs of items of which the greater comes first.
    Inversions,
    /// The binary places in which the count of ones is not a multiple of this number.
    UnbalancedBits(i64),
}

impl Fold {
    #[inline]
    pub(crate) fn apply<T: Copy + Into<i64>>(self, items: &[T]) -> Option<i64> {
        let mut each = items.iter().map(|x| (*x).into());
        Some(match self {
            Self::Len => items.len() as i64,
            Self::Sum => each.try_fold(0, i64::checked_add)?,
            Self::Xor => each.fold(0, |xor, x| xor ^ x),
            Self::Min => each.min().unwrap_or(0),
            Self::Max => each.max().unwrap_or(0),
            Self::Gcd => each.try_fold(0, |gcd: i64, x| (x >= 0).then(|| gcd.gcd(&x)))?,
            Self::Or => each.fold(0, |or, x| or | x),
            Self::Mex => {
                each.clone().all(|x| x >= 0).then_some(())?;
                (0..).find(|least| !each.clone().any(|x| x == *least))?
            }
            Self::Alternating => each.rev().try_fold(0, |rest, x: i64| x.checked_sub(rest))?,
            Self::Inversions => {
                let earlier = |(at, x)| each.clone().take(at).filter(|y| *y > x).count() as i64;
                each.clone().enumerate().map(earlier).sum()
            }
            Self::UnbalancedBits(modulus) => {
                let all = each.clone().fold(0, |or, x| or | x);
                let places = (all >= 0).then(|| i64::BITS - all.leading_zeros())?;
                let ones = |place: u32| each.clone().map(|x| x >> place & 1).sum::<i64>();
                (0..places).filter(|place| ones(*place) % modulus != 0).count() as i64
            }
        })
    }
}
