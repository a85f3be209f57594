//! Which registers an operation uses, and which still matter at each place.

use fixedbitset::FixedBitSet;

use crate::language::interpreter::ops::{Code, Op, Register};

/// The registers that `op` reads, in the order in which the runtime takes them, and writes.
pub(super) fn touches(op: Op, code: &Code) -> (Vec<Register>, Vec<Register>) {
    use Op::*;
    let row = |first: Register, count: u32| (first..first + count).collect::<Vec<_>>();
    let arguments = |site: u32| {
        let site = &code.sites[site as usize];
        row(site.row as Register, (site.positional + site.names.len()) as u32)
    };
    let after = |first: Register, rest: Vec<_>| [vec![first], rest].concat();
    match op {
        Jump(_) | Loop(_) | Raise(..) | StoreGlobal(..) => (vec![], vec![]),
        Check(a, _) | JumpIf(_, a, _) | Return(a) | Yield(a) => (vec![a], vec![]),
        LoadGlobal(to, ..) | NewTable(_, to) => (vec![], vec![to]),
        Move(to, a) | LoadCell(to, a, _) | Unary(_, to, a) | Length(to, a) => (vec![a], vec![to]),
        NewCell(to) => (vec![to], vec![to]),
        StoreCell(a, b)
        | JumpCompare(_, _, _, a, b, _)
        | Append(a, b)
        | TryAppend(a, b, _)
        | Merge(_, a, b)
        | DeleteIndex(a, b) => (vec![a, b], vec![]),
        Add(to, a, b)
        | Subtract(to, a, b)
        | Modulo(to, a, b)
        | And(to, a, b)
        | Binary(_, to, a, b)
        | Compare(_, to, a, b)
        | Pair(to, a, b)
        | Index(to, a, b)
        | Format(_, to, a, b)
        | Extreme(_, to, a, b)
        | Attribute(to, a, b) => (vec![a, b], vec![to]),
        Update(_, to, a) => (vec![to, a], vec![to]),
        BeginRange(first) => (row(first, 3), row(first, 3)),
        NextInRange(to, first, _) => (row(first, 3), vec![to]),
        Begin(first) => (vec![first], row(first, 2)),
        Next(to, first, _) => (row(first, 2), vec![to]),
        Tuple(to, first, count) | List(to, first, count) | Concatenate(to, first, count) => {
            (row(first, count), vec![to])
        }
        Insert(a, b, c) | SetIndex(a, b, c) => (vec![a, b, c], vec![]),
        Slice(to, whole, first) => (after(whole, row(first, 3)), vec![to]),
        Splice(whole, first, value) => {
            ([after(whole, row(first, 3)), vec![value]].concat(), vec![])
        }
        UnpackPair(first, second, from) => (vec![from], vec![first, second]),
        Unpack(first, count, from) => (vec![from], row(first, count)),
        UnpackStarred(first, before, rest) => (vec![first], row(first, before + 1 + rest)),
        Call(to, first, site) | CallMethod(to, first, site) => {
            (after(first, arguments(site)), vec![to])
        }
        CallBuiltin(to, site) => (arguments(site), vec![to]),
        CallSpread(to, function, first) => (after(function, row(first, 2)), vec![to]),
        Closure(to, recipe) => {
            let recipe = &code.recipes[recipe as usize];
            ([&recipe.defaults[..], &recipe.cells].concat(), vec![to])
        }
    }
}

fn label(op: Op) -> Option<usize> {
    use Op::*;
    match op {
        Jump(label)
        | Loop(label)
        | JumpIf(.., label)
        | JumpCompare(.., label)
        | NextInRange(.., label)
        | Next(.., label)
        | TryAppend(.., label) => Some(label as usize),
        _ => None,
    }
}

/// The registers, but for constants, that may be read from each place on.
pub(super) struct Liveness {
    live: Vec<FixedBitSet>,
    is_label: FixedBitSet,
}

impl Liveness {
    /// Those of a place, if a jump leads there.
    pub(super) fn at_label(&self, at: usize) -> Option<impl Iterator<Item = usize>> {
        self.is_label.contains(at).then(|| self.live[at].ones())
    }

    pub(super) fn is_read_from(&self, at: usize, register: Register) -> bool {
        self.live[at].contains(register as usize)
    }
}

pub(super) fn analyse(code: &Code) -> Liveness {
    let touched: Vec<_> = code.ops.iter().map(|&op| touches(op, code)).collect();
    let none = FixedBitSet::with_capacity(code.registers);
    let (mut live, mut has_changed) = (vec![none.clone(); code.ops.len()], true);
    while std::mem::take(&mut has_changed) {
        for (at, (&op, (reads, writes))) in code.ops.iter().zip(&touched).enumerate().rev() {
            let goes_on = !matches!(op, Op::Jump(_) | Op::Loop(_) | Op::Return(_) | Op::Raise(..));
            let next = if goes_on { &live[at + 1] } else { &none };
            let mut here = label(op).map_or(next, |label| &live[label]).clone();
            writes.iter().for_each(|&register| here.remove(register as usize));
            // An operation that jumps writes only when it does.
            here.union_with(if label(op).is_some() { next } else { &none });
            here.extend(
                reads.iter().map(|&it| it as usize).filter(|&it| it >= code.constants.len()),
            );
            has_changed |= here != live[at];
            live[at] = here;
        }
    }
    let ends_loop = |at: &usize| matches!(code.ops[at - 1], Op::Next(..) | Op::NextInRange(..));
    let labels = code.ops.iter().filter_map(|&op| label(op));
    Liveness { live, is_label: labels.chain((1..code.ops.len()).filter(ends_loop)).collect() }
}
