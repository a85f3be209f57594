//! An input as the fields that it is made of, and which of two inputs is the smaller.

use std::sync::Arc;

/// The part that a field plays in its format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// One number that decides how many others there are. It is a multiple of `step`.
    Count {
        step: i64,
    },
    /// Any other single number.
    Value,
    List,
    /// A number for each two of so many items: the upper triangle, row by row.
    Pairs(usize),
    /// The two ends of each edge.
    Tree,
}

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub(crate) name: Arc<str>,
    pub(crate) kind: Kind,
    pub(crate) least: i64,
    pub(crate) greatest: i64,
    pub(crate) numbers: Vec<i64>,
}

impl Field {
    /// The simplest number allowed: the nearest to 0.
    pub(crate) fn origin(&self) -> i64 {
        0.clamp(self.least, self.greatest)
    }

    /// Whether its numbers can change while the input keeps its structure.
    pub(crate) fn holds_values(&self) -> bool {
        matches!(self.kind, Kind::Value | Kind::List | Kind::Pairs(_))
    }
}

pub(crate) type Case = Vec<Field>;

/// How large an input is, or may be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extent {
    /// The greatest count.
    pub(crate) size: u64,
    /// The greatest value, without its sign.
    pub(crate) span: u64,
}

impl Extent {
    pub(crate) fn within(self, other: Self) -> Self {
        Self { size: self.size.min(other.size), span: self.span.min(other.span) }
    }
}

/// A valid input.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sample {
    pub(crate) cases: Vec<Case>,
    pub(crate) text: String,
}

/// Orders inputs by how many numbers they have, then by their sum, then from the left.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Weight {
    count: usize,
    values: u128,
    edges: u128,
    numbers: Vec<u64>,
}

impl Sample {
    pub(crate) fn fields(&self) -> impl Iterator<Item = &Field> {
        self.cases.iter().flatten()
    }

    pub(crate) fn count(&self) -> usize {
        self.fields().map(|field| field.numbers.len()).sum()
    }

    pub(crate) fn extent(&self) -> Extent {
        let greatest = |is_wanted: fn(&&Field) -> bool| {
            let numbers = self.fields().filter(is_wanted).flat_map(|field| &field.numbers);
            numbers.map(|number| number.unsigned_abs()).max().unwrap_or(0)
        };
        Extent {
            size: greatest(|field| matches!(field.kind, Kind::Count { .. })),
            span: greatest(|field| field.holds_values()),
        }
    }

    pub(crate) fn weight(&self) -> Weight {
        let mut weight = Weight { count: self.count(), values: 0, edges: 0, numbers: Vec::new() };
        for field in self.fields() {
            let sum = if field.kind == Kind::Tree { &mut weight.edges } else { &mut weight.values };
            for &number in &field.numbers {
                *sum += u128::from(number.unsigned_abs());
                // A positive number comes before its negative.
                weight.numbers.push(number.unsigned_abs() << 1 | u64::from(number < 0));
            }
        }
        weight
    }
}

/// `samples` from the smallest up, each once.
pub(crate) fn ascending(mut samples: Vec<Sample>) -> Vec<Sample> {
    samples.sort_by_cached_key(Sample::weight);
    samples.dedup_by(|one, other| one.text == other.text);
    samples
}
