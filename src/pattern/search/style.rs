//! What a person would write. Many short formulas fit a table by a trick, such as
//! `popcount(n) < n mod 3` for "n is 2 to an odd power", so unlikely pairings cost extra.

use crate::pattern::grammar::{Binary, Cost, Expr, Node, Op, Unary, binary};

/// What a most unlikely pairing adds to the cost.
const SURCHARGE: Cost = 4;
/// All that a pairing may add.
pub(super) const EXTRAS: [Cost; 3] = [0, 1, SURCHARGE];

/// What sort of number a term is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Constant,
    /// Something like a heap.
    Size,
    /// A number of items, or an index.
    Tally,
    /// A number of digits or factors.
    Count,
    /// A remainder by a constant.
    Residue,
    Letter,
    /// A condition.
    Truth,
}

impl Kind {
    /// That of an expression in heaps.
    pub(crate) fn of(expr: &Expr) -> Self {
        match expr.op {
            Op::Int(_) => Self::Constant,
            Op::Unary(op) => Self::after(op),
            Op::Binary(op) => Self::of(&expr.args[0]).with(op, Self::of(&expr.args[1])),
            Op::Recall | Op::Fold(_) => Self::Count,
            _ => Self::Size,
        }
    }

    pub(super) fn after(op: Unary) -> Self {
        use Unary::*;
        let counts = matches!(op, TrailingZeros | Popcount | BitLength | PrimeFactors | DigitSum);
        if counts { Self::Count } else { Self::Size }
    }

    /// That of `op` on the two kinds.
    pub(super) fn with(self, op: Binary, right: Self) -> Self {
        match (self, op, right) {
            (_, Binary::Multiplicity | Binary::Log, _) => Self::Count,
            (_, Binary::Mod | Binary::And | Binary::Min, Self::Constant) => Self::Residue,
            (Self::Tally, _, Self::Size) => Self::Size,
            (Self::Constant, _, kind) | (kind, ..) => kind,
        }
    }

    pub(super) fn is_number(self) -> bool {
        !matches!(self, Self::Letter | Self::Truth)
    }

    /// The extra cost of comparing the two kinds, or `None` if they cannot be.
    pub(super) fn comparing(self, other: Self) -> Option<Cost> {
        match (self, other) {
            (Self::Letter, Self::Letter) => Some(0),
            _ if !self.is_number() || !other.is_number() => None,
            (Self::Constant, Self::Constant) => None,
            (Self::Constant, _) | (_, Self::Constant) => Some(0),
            (Self::Size | Self::Tally, Self::Size | Self::Tally) => Some(0),
            _ => Some(if self == other { 0 } else { SURCHARGE }),
        }
    }

    /// The extra cost of `op` on the two kinds, or `None` if nobody would write it.
    pub(super) fn combining(self, op: Binary, right: Self) -> Option<Cost> {
        use Binary::*;
        let plain = self.comparing(right).filter(|_| self.is_number())?;
        match (self, op, right) {
            (Self::Constant, Mod | Div | Multiplicity | Log, _) => None,
            (_, Distance | Xor | Or | Gcd | Min | Max, Self::Constant) => Some(SURCHARGE),
            (Self::Constant, Distance | Xor | Or | Gcd | Min | Max, _) => Some(SURCHARGE),
            (Self::Count | Self::Residue | Self::Tally, Multiplicity | Log | Gcd, _) => None,
            (Self::Tally, Xor | And | Or, _) => Some(SURCHARGE),
            (_, Xor | And | Or | Gcd | Multiplicity | Log, Self::Tally) => Some(SURCHARGE),
            (Self::Tally, Mul | Div | Mod, Self::Tally | Self::Size) => Some(1),
            (Self::Size, Min | Max | Distance, Self::Tally) => Some(1),
            (Self::Tally, Min | Max | Distance, Self::Size) => Some(1),
            _ => Some(plain),
        }
    }
}

/// `x op y`, in the usual order if either will do: `2 * n`, `n + 1`, `a + b`.
pub(super) fn in_order(op: Binary, x: &Node, y: &Node) -> Node {
    let place = |expr: &Expr| match first_name(expr) {
        None if op == Binary::Mul => 0,
        None => usize::MAX,
        Some(index) => 1 + index,
    };
    if op.commutes() && place(y) < place(x) { binary(op, y, x) } else { binary(op, x, y) }
}

fn first_name(expr: &Expr) -> Option<usize> {
    match expr.op {
        Op::Var(var) => Some(var as usize),
        Op::Arg(index) => Some(100 + index),
        _ => expr.args.iter().find_map(|arg| first_name(arg)),
    }
}
