//! Numeric expressions, enumerated bottom-up and cheapest first, one for each list of values.

use std::{ops::Range, sync::Arc};

use foldhash::HashSet;
use rayon::prelude::*;

use super::{
    lanes::{self, UNDEFINED, lane, number},
    style::{EXTRAS, Kind, in_order},
};
use crate::pattern::grammar::{Binary, Cost, Datum, Memory, Node, Op, Unary, int, unary};

/// Slow operations apply only to terms this cheap, and with values this small.
const SIMPLE: (Cost, i32) = (4, 1 << 22);
/// The fewest and the most terms that are worked out together.
const BATCH: (usize, usize) = (64, 2048);

/// A term that the enumeration starts from.
#[derive(Clone)]
pub(crate) struct Seed {
    pub(crate) expr: Node,
    pub(crate) cost: Cost,
    pub(crate) kind: Kind,
    pub(super) lanes: Arc<[i32]>,
}

impl Seed {
    /// `expr` as it is at `points`.
    pub(crate) fn at(
        points: &[impl AsRef<[Datum]>],
        memory: Memory,
        (expr, cost, kind): (Node, Cost, Kind),
    ) -> Self {
        let values = points.iter().map(|at| expr.eval(at.as_ref(), memory));
        Self::with_values((expr.clone(), cost, kind), values)
    }

    pub(crate) fn with_values(
        (expr, cost, kind): (Node, Cost, Kind),
        values: impl Iterator<Item = Option<i64>>,
    ) -> Self {
        Self::new(expr, cost, kind, values.map(lane).collect())
    }

    pub(super) fn new(expr: Node, cost: Cost, kind: Kind, mut values: Vec<i32>) -> Self {
        lanes::pad(&mut values);
        Self { expr, cost, kind, lanes: values.into() }
    }

    /// A constant at `count` points.
    pub(crate) fn constant(value: i64, cost: Cost, count: usize) -> Self {
        Self::new(int(value), cost, Kind::Constant, vec![lane(Some(value)); count.max(1)])
    }
}

pub(super) struct Term {
    form: Form,
    pub(super) lanes: Arc<[i32]>,
    pub(super) cost: Cost,
    pub(super) kind: Kind,
    /// The variables of loops that it uses.
    pub(super) free: u16,
    /// Whether it is defined at every point.
    pub(super) is_total: bool,
    pub(super) is_constant: bool,
    /// Whether slow operations may apply to it.
    pub(super) is_simple: bool,
    /// Its greatest value less its least.
    pub(super) spread: u32,
}

enum Form {
    Seed(Node, Arc<[i32]>),
    Unary(Unary, usize),
    Binary(Binary, usize, usize),
}

impl Term {
    pub(super) fn is_seed(&self) -> bool {
        matches!(self.form, Form::Seed(..))
    }
}

/// Terms in order of cost.
pub(super) struct Terms {
    pub(super) list: Vec<Term>,
    pub(super) width: usize,
    /// The terms of each cost.
    levels: Vec<Range<usize>>,
    seen: HashSet<u64>,
    /// How many more may be built from others.
    room: usize,
    /// Those that are yet to be worked out, which are of one cost.
    pending: Vec<(Form, Kind)>,
    /// The lanes computed so far.
    pub(super) work: u64,
}

impl Terms {
    /// The seeds, of which there is one or more, and the cheapest `capacity` terms built from them
    /// that cost at most `costliest`.
    pub(super) fn enumerate(mut seeds: Vec<Seed>, capacity: usize, costliest: Cost) -> Self {
        let width = seeds[0].lanes.len();
        let (list, levels, seen, pending) = Default::default();
        let mut terms = Self { list, width, levels, seen, room: capacity, pending, work: 0 };
        seeds.sort_by_key(|seed| seed.cost);
        let last = seeds.last().map_or(0, |seed| seed.cost).max(costliest);
        let mut seeds = seeds.into_iter().peekable();
        for cost in 0..=last {
            let start = terms.list.len();
            while let Some(Seed { expr, kind, lanes, .. }) = seeds.next_if(|it| it.cost == cost) {
                terms.pending.push((Form::Seed(expr, lanes), kind));
            }
            terms.catch_up(cost);
            if cost <= costliest {
                terms.apply_unary(cost);
                terms.apply_binary(cost);
                terms.catch_up(cost);
            }
            terms.levels.push(start..terms.list.len());
        }
        terms
    }

    pub(super) fn expr(&self, term: usize) -> Node {
        match &self.list[term].form {
            Form::Seed(expr, _) => expr.clone(),
            Form::Unary(op, x) => unary(*op, &self.expr(*x)),
            Form::Binary(op, x, y) => in_order(*op, &self.expr(*x), &self.expr(*y)),
        }
    }

    /// The terms that cost `total` once `spent` is added.
    pub(super) fn costing(&self, total: Cost, spent: Cost) -> Range<usize> {
        let level = total.checked_sub(spent).and_then(|cost| self.levels.get(cost as usize));
        level.cloned().unwrap_or_default()
    }

    fn apply_unary(&mut self, cost: Cost) {
        for op in Unary::ALL {
            for x in self.costing(cost, op.cost()) {
                let term = &self.list[x];
                let is_plain = term.kind == Kind::Size && !matches!(term.form, Form::Unary(..));
                if self.room == 0 || !is_plain || (op.is_slow() && !term.is_simple) {
                    continue;
                }
                self.work += self.width as u64 * if op.is_slow() { 24 } else { 8 };
                self.queue(Form::Unary(op, x), Kind::after(op), cost);
            }
        }
    }

    fn apply_binary(&mut self, cost: Cost) {
        // Where the capacity cuts a level short, it keeps the terms with a small right operand.
        for (right_cost, extra) in (1..cost).flat_map(|cost| EXTRAS.map(|extra| (cost, extra))) {
            for op in Binary::ALL {
                for y in self.costing(right_cost, 0) {
                    for x in self.costing(cost, op.cost() + right_cost + extra) {
                        if self.room == 0 {
                            return;
                        }
                        if self.list[x].kind.combining(op, self.list[y].kind) == Some(extra) {
                            self.combine(op, x, y, cost);
                        }
                    }
                }
            }
        }
    }

    fn combine(&mut self, op: Binary, x: usize, y: usize, cost: Cost) {
        let (left, right) = (&self.list[x], &self.list[y]);
        let is_repeat = (op.commutes() && x < y) || (x == y && op != Binary::Mul);
        if is_repeat || (op.is_slow() && !(left.is_simple && right.is_simple)) {
            return;
        }
        let kind = left.kind.with(op, right.kind);
        self.work += self.width as u64 * if op.is_slow() { 16 } else { 1 };
        self.queue(Form::Binary(op, x, y), kind, cost);
    }

    fn queue(&mut self, form: Form, kind: Kind, cost: Cost) {
        self.pending.push((form, kind));
        if self.pending.len() >= self.room.clamp(BATCH.0, BATCH.1) {
            self.catch_up(cost);
        }
    }

    /// Works out the pending terms at once, and keeps the new ones in order.
    fn catch_up(&mut self, cost: Cost) {
        self.work += (self.width * self.pending.len()) as u64;
        let pending = std::mem::take(&mut self.pending).into_par_iter().with_min_len(BATCH.0);
        let scratch = || vec![0; self.width];
        let made = pending.map_init(scratch, |scratch, it| self.made(it, cost, scratch));
        for (mark, term) in made.collect::<Vec<_>>().into_iter().flatten() {
            if (term.is_seed() || self.room > 0) && self.seen.insert(mark) {
                self.room -= usize::from(!term.is_seed());
                self.work += 2 * self.width as u64;
                self.list.push(term);
            }
        }
    }

    /// A term and the fingerprint of its values, if it is new and says something.
    fn made(
        &self,
        (form, kind): (Form, Kind),
        cost: Cost,
        scratch: &mut [i32],
    ) -> Option<(u64, Term)> {
        let given = match form {
            Form::Seed(_, ref lanes) => Some(lanes.clone()),
            Form::Unary(op, x) => {
                for (out, x) in scratch.iter_mut().zip(&*self.list[x].lanes) {
                    *out = lane(number(*x).and_then(|x| op.apply(x)));
                }
                None
            }
            Form::Binary(op, x, y) => {
                lanes::combine(op, &self.list[x].lanes, &self.list[y].lanes, scratch);
                None
            }
        };
        let values = given.as_deref().unwrap_or(scratch);
        let mark = lanes::fingerprint(values) ^ u64::from(kind == Kind::Truth);
        if self.seen.contains(&mark) {
            return None;
        }
        let (mut undefined, mut least, mut greatest) = (0, i32::MAX, UNDEFINED);
        lanes::vectorised(
            #[inline(always)]
            || {
                for &x in values {
                    undefined += u32::from(x == UNDEFINED);
                    least = least.min(if x == UNDEFINED { i32::MAX } else { x });
                    greatest = greatest.max(x);
                }
            },
        );
        let (free, is_constant) = match &form {
            Form::Seed(expr, _) => (expr.free, matches!(expr.op, Op::Int(_) | Op::Letter(_))),
            Form::Unary(_, x) => (self.list[*x].free, false),
            Form::Binary(_, x, y) => (self.list[*x].free | self.list[*y].free, false),
        };
        let most_undefined = self.width as u32 * if given.is_some() { 4 } else { 3 } / 6;
        // A quotient of two quantities that is only ever 0 or 1 is a comparison in disguise.
        let is_disguise = matches!(form, Form::Binary(Binary::Div, _, y) if !self.list[y].is_constant)
            && (least, greatest) == (0, 1);
        if undefined > most_undefined || !(least < greatest || is_constant) || is_disguise {
            return None;
        }
        let lanes = given.unwrap_or_else(|| scratch[..].into());
        let (is_total, is_simple) = (undefined == 0, cost <= SIMPLE.0 && greatest <= SIMPLE.1);
        let spread = greatest.abs_diff(least);
        Some((
            mark,
            Term { form, lanes, cost, kind, free, is_total, is_constant, is_simple, spread },
        ))
    }
}
