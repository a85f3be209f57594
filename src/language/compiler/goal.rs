//! What a search is after, and how it keeps a value as a cell.

/// The value that a search is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    /// Cells are `i32`. Each value that a move leads to is marked.
    Grundy,
    /// Cells are `i8`, and values 0, 1 and 2 for a loss, a draw and a win. A winning move ends the call.
    Outcome,
    /// Cells are `i64`.
    Margin,
}

impl Goal {
    /// Margins lie within this of 0.
    pub(crate) const MARGIN_BOUND: i64 = 1 << 61;
    pub(crate) const WIN: i64 = 2;

    /// That of an array whose cells hold any value, or else of one whose cells hold the usual ones.
    pub(super) const fn packing(self, is_wide: bool) -> Packing {
        match (self, is_wide) {
            (Self::Margin, true) => Packing { shift: 3, bias: Self::MARGIN_BOUND },
            (Self::Margin, false) => Packing { shift: 2, bias: 1 << 30 },
            (Self::Grundy, true) => Packing { shift: 2, bias: 0 },
            _ => Packing { shift: 0, bias: 0 },
        }
    }

    /// Whether a cell is well within what a narrow array holds.
    #[inline(always)]
    pub(crate) fn is_narrow(self, cell: i64) -> bool {
        match self {
            Self::Grundy => cell >= -100,
            Self::Outcome => true,
            Self::Margin => cell >= 0 || (!cell - self.bias()).abs() < 1 << 24,
        }
    }

    /// A known value's cell is `!(value + bias)`, which is below 0.
    pub(crate) const fn bias(self) -> i64 {
        if matches!(self, Self::Margin) { Self::MARGIN_BOUND } else { 0 }
    }
}

/// How an array keeps its cells: each in 2 to the power `shift` bytes, and with this in the place of
/// [`Goal::bias`]. Narrow ones take less memory, and less of the cache.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Packing {
    pub(super) shift: i64,
    pub(super) bias: i64,
}

impl Packing {
    /// A value plus the bias is below this.
    pub(super) fn bound(self) -> i64 {
        1 << ((8 << self.shift) - 1).min(62)
    }
}

/// Besides 0 and the known values, a cell may say that its position is being searched.
pub(crate) const OPEN: i64 = 1;

/// What a search keeps for one position. It is 0 until it is set.
pub(crate) trait Stored: Copy + Default + PartialEq + Into<i64> + bytemuck::Pod {
    const GOAL: Goal;

    fn new(number: i64) -> Self;
}

macro_rules! cells {
    ($($cell:ty: $goal:ident),*) => {$(
        impl Stored for $cell {
            const GOAL: Goal = Goal::$goal;

            #[inline(always)]
            fn new(number: i64) -> Self {
                number as Self
            }
        }
    )*};
}
cells!(i32: Grundy, i8: Outcome, i64: Margin);
