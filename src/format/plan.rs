//! What kind of case to make.

use super::sample::Extent;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Plan {
    /// Counts and values keep within this, as far as their own bounds allow.
    pub(crate) extent: Extent,
    /// The first number of the case, where that is fixed.
    pub(crate) lead: Option<u64>,
    /// Whether the lead may be above the judge's limit.
    pub(crate) passes_limits: bool,
    /// Whether every count is as large as it may be, and not random.
    pub(crate) is_full: bool,
    pub(crate) values: Values,
    pub(crate) order: Order,
    pub(crate) tree: Tree,
    /// Whether a tree's vertices and edges are in random order.
    pub(crate) is_shuffled: bool,
}

impl Plan {
    /// Everything within `extent` is as likely as anything else, field by field.
    pub(crate) fn uniform(extent: Extent) -> Self {
        Self { extent, ..Self::default() }
    }

    /// A case that fills `extent`.
    pub(crate) fn full(extent: Extent) -> Self {
        Self { is_full: true, values: Values::Large, is_shuffled: true, ..Self::uniform(extent) }
    }

    pub(crate) fn with(self, values: Values) -> Self {
        Self { values, ..self }
    }

    pub(crate) fn with_span(self, span: u64) -> Self {
        Self { extent: Extent { span: span.min(self.extent.span), ..self.extent }, ..self }
    }
}

/// How values are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Values {
    #[default]
    Uniform,
    /// A single value is the greatest, and a list is uniform.
    Large,
    Least,
    Greatest,
    /// At the two ends of the range, or next to them.
    Extreme,
    /// The last few of the range.
    Top,
    /// Three different values at most.
    Ties,
    Equal,
    /// Neighbouring powers or Fibonacci numbers, give or take 1: where formulas break.
    Landmarks,
    /// Each list item has an equal twin, and a tree two equal halves: the second player can mirror.
    /// The greatest values of pairs form a matching.
    Twins,
    /// Next to the least of the range.
    Bottom,
    /// Of every order of magnitude.
    Magnitudes,
    /// One value, with a few exceptions.
    Sparse,
    /// Values with the same remainder by some factor, but perhaps for one.
    Multiples,
    /// One item is about as great as all the others together.
    Dominant,
}

/// How a list is arranged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Order {
    #[default]
    Any,
    Rising,
    Falling,
    Valley,
    Peak,
    /// Sorted, but for one or two items.
    NearlySorted,
    /// Stretches that each rise or fall.
    Stretches,
    /// Low and high items in turn.
    Zigzag,
    /// Runs of equal items.
    Runs,
    /// Stretches that each repeat a few items.
    Periodic,
    Palindrome,
    /// Two halves with equal sums. A square grid is symmetric.
    Balanced,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tree {
    /// Each vertex hangs from any earlier one.
    #[default]
    Random,
    /// Each vertex hangs from one of the last few.
    Deep,
    Path,
    Star,
    Caterpillar,
    Binary,
}
