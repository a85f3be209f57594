//! What an expression is worth at one input. The search's kernels and the written source are
//! tested against this.

use std::cell::{Cell, RefCell};

use super::{
    data::{Datum, List},
    expr::{CARRIED, Chain, Expr, Node, Op, Rule, Var},
    folds::Fold,
    ops::Binary,
    trees,
};

/// The value of a draw, where a loss is 0 and a win 1.
pub(crate) const DRAW: i64 = 2;

/// A rule may call itself this deep and this often. A judge's input is reduced in far fewer steps
/// by any rule that is worth having.
const MOST_RECALLS: (u32, u32) = (150, 5000);

/// Answers [`Op::Recall`].
pub(crate) type Memory<'a> = &'a dyn Fn(&[Datum]) -> Option<i64>;

/// For expressions without [`Op::Recall`].
pub(crate) fn no_memory(_: &[Datum]) -> Option<i64> {
    None
}

impl Rule {
    /// Its value at `input`, or `None` where it is undefined.
    pub(crate) fn value(&self, input: &[Datum]) -> Option<i64> {
        self.recur(input, 0, &Cell::new(0))
    }

    fn recur(&self, input: &[Datum], depth: u32, calls: &Cell<u32>) -> Option<i64> {
        let listed = self.exceptions.binary_search_by(|(at, _)| {
            at.iter().map(|x| Some(*x)).cmp(input.iter().map(Datum::int))
        });
        if let Ok(index) = listed {
            return Some(self.exceptions[index].1);
        }
        calls.set(calls.get() + 1);
        (depth < MOST_RECALLS.0 && calls.get() < MOST_RECALLS.1).then_some(())?;
        self.expr.eval(input, &|smaller| self.recur(smaller, depth + 1, calls))
    }
}

impl Expr {
    /// The number at `input`, or `None` where an operation that is reached is undefined.
    pub(crate) fn eval(&self, input: &[Datum], memory: Memory) -> Option<i64> {
        Scope::new(input, memory).number(self)
    }

    /// As [`Self::eval`], for an expression of any type that recalls nothing.
    pub(crate) fn datum(&self, input: &[Datum]) -> Option<Datum> {
        Scope::new(input, &no_memory).datum(self)
    }
}

struct Scope<'a> {
    input: &'a [Datum],
    memory: Memory<'a>,
    numbers: [Cell<i64>; Var::COUNT],
    row: RefCell<Option<List>>,
    open_loops: Cell<u32>,
    /// By address, the parts of a loop's body that do not depend on the loop.
    invariants: RefCell<Vec<(*const Expr, i64)>>,
}

impl<'a> Scope<'a> {
    fn new(input: &'a [Datum], memory: Memory<'a>) -> Self {
        let (numbers, row, open_loops, invariants) = Default::default();
        Self { input, memory, numbers, row, open_loops, invariants }
    }

    fn number(&self, expr: &Expr) -> Option<i64> {
        let of = |index: usize| self.number(&expr.args[index]);
        Some(match &expr.op {
            Op::Arg(index) => self.input[*index].int()?,
            Op::Var(var) => self.numbers[*var as usize].get(),
            Op::Int(value) => *value,
            Op::Letter(letter) => *letter as i64,
            Op::Unary(op) => op.apply(of(0)?)?,
            Op::Binary(op) => op.apply(of(0)?, of(1)?)?,
            Op::Lookup(cycle) | Op::Residues(cycle) => {
                cycle.table[cycle.index((0..expr.args.len()).map(of))?]
            }
            Op::Bool(value) => (*value).into(),
            Op::Draw => DRAW,
            Op::Equal => (of(0)? == of(1)?).into(),
            Op::Less => (of(0)? < of(1)?).into(),
            Op::Member(family) => family.contains(of(0)?)?.into(),
            Op::Among(letters) => letters.contains(char::from_u32(of(0)? as u32)?).into(),
            Op::InSeries(series) => series.contains(of(0)?).into(),
            Op::InChain(chain) => self.is_in_chain(chain, of(0)?, &expr.args[1])?.into(),
            Op::Not => 1 - of(0)?,
            Op::And => i64::from(of(0)? == 1 && of(1)? == 1),
            Op::Or => i64::from(of(0)? == 1 || of(1)? == 1),
            Op::Differ => (of(0)? != of(1)?).into(),
            Op::If => of(if of(0)? == 1 { 1 } else { 2 })?,
            Op::Recall => (self.memory)(&self.data(&expr.args)?)?,
            Op::Part(rule) => rule.value(&self.data(&expr.args)?)?,
            _ if expr.free != 0 || self.open_loops.get() == 0 => self.summary(expr)?,
            _ => {
                let known = self.invariants.borrow().iter().find(|it| it.0 == expr).map(|it| it.1);
                if known.is_some() {
                    return known;
                }
                let value = self.summary(expr)?;
                self.invariants.borrow_mut().push((expr, value));
                value
            }
        })
    }

    /// A number that is drawn from a list or a tree.
    fn summary(&self, expr: &Expr) -> Option<i64> {
        match (&expr.op, &expr.args[..]) {
            (Op::Fold(Fold::Len), [list]) => Some(self.datum(list)?.len()? as i64),
            (Op::Fold(fold), [list]) => fold.apply(self.datum(list)?.list()?),
            (Op::At, [list, index]) => {
                let list = self.datum(list)?;
                let index = match index.op {
                    Op::Int(back @ ..0) => list.len()? as i64 + back,
                    _ => self.number(index)?,
                };
                list.get(index.try_into().ok()?)?.int()
            }
            (Op::First(vars), [condition, lists @ ..]) => {
                let passed = self.walk(vars, lists, &mut || Some(self.number(condition)? == 0))?;
                Some(passed as i64)
            }
            (Op::Pass(vars, count), [start, rest @ ..]) => {
                let (steps, lists) = rest.split_at(*count);
                let mut carried = [self.number(start)?; CARRIED.len()];
                self.walk(vars, lists, &mut || {
                    CARRIED
                        .iter()
                        .zip(carried)
                        .for_each(|it| self.numbers[*it.0 as usize].set(it.1));
                    for (value, step) in carried.iter_mut().zip(steps) {
                        *value = self.number(step)?;
                    }
                    Some(true)
                })?;
                Some(carried[0])
            }
            (Op::Overlap, [one, other]) => self.datum(one)?.overlap(&self.datum(other)?),
            (Op::Diameter, [tree]) => trees::diameter(self.datum(tree)?.rows()?),
            _ => None,
        }
    }

    fn data(&self, exprs: &[Node]) -> Option<Vec<Datum>> {
        exprs.iter().map(|expr| self.datum(expr)).collect()
    }

    fn datum(&self, expr: &Expr) -> Option<Datum> {
        let items = match (&expr.op, &expr.args[..]) {
            (Op::Arg(index), _) => return Some(self.input[*index].clone()),
            (Op::Var(Var::Row), _) => return self.row.borrow().clone().map(Datum::List),
            (Op::View(view), [of]) => return view.apply(&self.datum(of)?, 0),
            (Op::View(view), [of, n]) => return view.apply(&self.datum(of)?, self.number(n)?),
            (Op::Items, items) => items.iter().map(|x| self.number(x)).collect::<Option<_>>()?,
            (Op::Joined, lists) => self.data(lists)?.iter().flat_map(Datum::numbers).collect(),
            (Op::Each(vars), [body, filter, lists @ ..]) => {
                let mut items = Vec::new();
                self.walk(vars, lists, &mut || {
                    if self.number(filter)? == 1 {
                        items.push(self.number(body)?);
                    }
                    Some(true)
                })?;
                items
            }
            (Op::Vertices(measure), [tree, root]) => {
                measure.apply(self.datum(tree)?.rows()?, self.number(root)?)?
            }
            (Op::Climb(op), args) => self.climb(*op, args)?,
            _ => return self.number(expr).map(Datum::Int),
        };
        Some(Datum::List(items.into()))
    }

    /// Sets `vars` to the items of `lists` in turn while `visit` says to go on. Gives how often it
    /// said so.
    fn walk(
        &self,
        vars: &[Var],
        lists: &[Node],
        visit: &mut dyn FnMut() -> Option<bool>,
    ) -> Option<usize> {
        let lists = self.data(lists)?;
        let length = lists[0].len().filter(|n| lists.iter().all(|it| it.len() == Some(*n)))?;
        let (numbers, row) = (self.numbers.clone(), self.row.borrow().clone());
        self.open_loops.update(|open| open + 1);
        let mut passed = 0;
        while passed < length {
            for (var, list) in vars.iter().zip(&lists) {
                match list.get(passed)? {
                    Datum::Int(item) => self.numbers[*var as usize].set(item),
                    row => *self.row.borrow_mut() = row.list().cloned(),
                }
            }
            if !visit()? {
                break;
            }
            passed += 1;
        }
        self.open_loops.update(|open| open - 1);
        self.numbers.iter().zip(numbers).for_each(|(now, before)| now.set(before.get()));
        *self.row.borrow_mut() = row;
        Some(passed)
    }

    /// `expr` where [`Var::SoFar`], [`Var::Item`] and [`Var::Other`] have these values.
    fn step(&self, expr: &Expr, values: [i64; 3]) -> Option<i64> {
        let cells = [Var::SoFar, Var::Item, Var::Other].map(|var| &self.numbers[var as usize]);
        let before = [0, 1, 2].map(|at| cells[at].replace(values[at]));
        let value = self.number(expr);
        cells.iter().zip(before).for_each(|(cell, value)| cell.set(value));
        value
    }

    fn climb(&self, op: Binary, args: &[Node]) -> Option<Vec<i64>> {
        let walk = trees::walk(self.datum(&args[1])?.rows()?, self.number(&args[2])?)?;
        let mut results = vec![0; walk.len() + 1];
        let numbers = match args.get(3) {
            Some(list) => self.datum(list)?.list()?.clone(),
            None => results.clone().into(),
        };
        for (parent, child) in walk.into_iter().rev() {
            let values = [results[child], *numbers.get(child)?, *numbers.get(parent)?];
            results[parent] = op.apply(results[parent], self.step(&args[0], values)?)?;
        }
        Some(results)
    }

    fn is_in_chain(&self, chain: &Chain, mut x: i64, low: &Expr) -> Option<bool> {
        let low = |x: i64| self.step(low, [0, x, 0]);
        while x > *chain.known.last()? {
            let passed = low(x)?;
            if low(x - 1)? >= passed || passed > x {
                return Some(false);
            }
            x = passed - 1;
        }
        Some(chain.known.binary_search(&x).is_ok())
    }
}
