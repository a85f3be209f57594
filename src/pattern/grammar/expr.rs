//! Expressions, and how they are put together.

use std::sync::Arc;

use super::{
    folds::Fold,
    ops::{Binary, Cost, Family, Unary},
    series::Series,
    trees::Measure,
    views::{Length, View},
};

/// A shared subexpression.
pub(crate) type Node = Arc<Expr>;

/// A number, a condition or a list, in terms of a game's input. A condition's value is 1 or 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Expr {
    pub(crate) op: Op,
    pub(crate) args: Vec<Node>,
    /// A bit for each [`Var`] that it uses and does not bind.
    pub(crate) free: u16,
}

/// What an expression does with its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Op {
    /// A part of the input.
    Arg(usize),
    Var(Var),
    Int(i64),
    Letter(char),
    Unary(Unary),
    Binary(Binary),
    /// The table's entry for the arguments' residues.
    Lookup(Cycle),

    Bool(bool),
    /// The outcome that is neither a win nor a loss.
    Draw,
    Equal,
    Less,
    Member(Family),
    /// Whether a letter is one of these.
    Among(Arc<str>),
    InSeries(Series),
    /// Of (x, low): whether x is one of the chain's numbers.
    InChain(Chain),
    /// Whether the table's entry for the arguments' residues is 1.
    Residues(Cycle),
    Not,
    And,
    Or,
    /// Whether exactly one of two conditions holds.
    Differ,
    If,

    /// The list of its arguments.
    Items,
    /// One list after another.
    Joined,
    /// Of a list, and of a number if the view is sized.
    View(View),
    Fold(Fold),
    /// Of two lists, or two lists of rows: how many pairs of equal items can be drawn, one from each.
    Overlap,
    /// Of (list, index). Only a constant index may count from the end.
    At,
    /// Of (body, filter, lists…): the body's values where the filter holds, as the variables run
    /// through the lists side by side.
    Each(Vec<Var>),
    /// Of (condition, lists…): the first index at which it holds, or else the lists' length.
    First(Vec<Var>),
    /// Of (start, steps…, lists…): so many of [`CARRIED`] begin at the start. As the variables run
    /// through the lists side by side, they all take their steps' values at once. It is the first's
    /// last value.
    Pass(Vec<Var>, usize),

    /// Of (tree, root): a list.
    Vertices(Measure),
    Diameter,
    /// Of (step, tree, root, and perhaps a list of the vertices' numbers): a list. Each vertex
    /// starts at 0, and combines the step's values at its children. There [`Var::SoFar`] is the
    /// child's result, [`Var::Item`] the child's number, and [`Var::Other`] its parent's.
    Climb(Binary),

    /// The value of the rule that it is part of, at a smaller input.
    Recall,
    /// The value of another rule, which is about one part of a sum of games.
    Part(Arc<Rule>),
    /// What a function of the written source gives. Only that source has a value.
    Call(&'static str),
}

/// A variable of a loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Var {
    Item,
    /// A second item: the next one, or one of another list.
    Other,
    Third,
    Index,
    Row,
    /// How often the item occurs, in all or in a row.
    Times,
    SoFar,
    /// Two more numbers that a pass carries.
    Kept,
    Held,
    Degree,
    Depth,
    Size,
    Height,
}

/// The numbers that a pass along a list can carry.
pub(crate) const CARRIED: [Var; 3] = [Var::SoFar, Var::Kept, Var::Held];

impl Var {
    pub(crate) const COUNT: usize = Self::Height as usize + 1;

    pub(crate) fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// A table that repeats in each of its keys.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cycle {
    pub(crate) periods: Vec<i64>,
    /// The entries, with the last key's residue changing fastest.
    pub(crate) table: Vec<i64>,
}

impl Cycle {
    /// Where in the table the entry for `keys` is.
    pub(crate) fn index(&self, keys: impl Iterator<Item = Option<i64>>) -> Option<usize> {
        keys.zip(&self.periods).try_fold(0, |index, (key, period)| {
            Some(index * *period as usize + key?.rem_euclid(*period) as usize)
        })
    }

    /// The keys' residues at `index`.
    pub(crate) fn residues(&self, mut index: usize) -> Vec<i64> {
        let mut residues = vec![0; self.periods.len()];
        for (residue, period) in residues.iter_mut().zip(&self.periods).rev() {
            *residue = index as i64 % period;
            index /= *period as usize;
        }
        residues
    }
}

/// Numbers of which each is the least x at which a rising term, `low`, passes the one before.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Chain {
    /// The first so many, which saves following the chain down from each.
    pub(crate) known: Arc<[i64]>,
}

/// What a game is worth, as a function of its input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rule {
    pub(crate) expr: Node,
    /// Inputs of integers at which the expression is not used, with the value there, in order.
    pub(crate) exceptions: Vec<(Vec<i64>, i64)>,
}

impl From<Node> for Rule {
    fn from(expr: Node) -> Self {
        Self { expr, exceptions: Vec::new() }
    }
}

impl Op {
    /// This operation on `args`.
    pub(crate) fn of<'a>(self, args: impl IntoIterator<Item = &'a Node>) -> Node {
        let args: Vec<Node> = args.into_iter().cloned().collect();
        let mut free = if let Self::Var(var) = self { var.bit() } else { 0 };
        for (index, arg) in args.iter().enumerate() {
            free |= arg.free & !self.binds(index);
        }
        Arc::new(Expr { op: self, args, free })
    }

    /// The variables that it binds in the argument at `index`.
    pub(crate) fn binds(&self, index: usize) -> u16 {
        let bits = |vars: &[Var]| vars.iter().fold(0, |bits, var| bits | var.bit());
        match (self, index) {
            (Self::Each(vars), 0 | 1) | (Self::First(vars), 0) => bits(vars),
            (Self::Pass(vars, count), 1..) if index <= *count => bits(vars) | bits(&CARRIED),
            (Self::Climb(_), 0) => bits(&[Var::SoFar, Var::Item, Var::Other]),
            (Self::InChain(_), 1) => Var::Item.bit(),
            _ => 0,
        }
    }
}

impl Expr {
    /// What is under any negations.
    pub(crate) fn without_nots(&self) -> &Self {
        if self.op == Op::Not { self.args[0].without_nots() } else { self }
    }

    /// Whether `test` holds of it or of any part of it.
    pub(crate) fn contains(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.args.iter().any(|arg| arg.contains(test))
    }

    /// Whether it is a condition that is not made of other conditions.
    pub(crate) fn is_test(&self) -> bool {
        use Op::*;
        let is_in_set = matches!(self.op, Member(_) | Among(_) | InSeries(_) | InChain(_));
        is_in_set || matches!(self.op, Equal | Less | Residues(_))
    }

    /// Whether its value is true or false.
    pub(crate) fn is_condition(&self) -> bool {
        match self.op {
            Op::If => self.args[1].is_condition(),
            Op::Bool(_) | Op::Not | Op::And | Op::Or | Op::Differ => true,
            _ => self.is_test(),
        }
    }

    /// The length of its description. A part that is repeated is named, and paid for once.
    pub(crate) fn size(&self) -> Cost {
        fn measure<'a>(expr: &'a Expr, seen: &mut Vec<&'a Expr>) -> Cost {
            if expr.free == 0 && seen.contains(&expr) {
                return 1;
            }
            seen.push(expr);
            let own = match &expr.op {
                Op::Bool(_) | Op::Not | Op::Each(_) | Op::View(View::Indices) => 0,
                Op::Int(value) if value.unsigned_abs() > 2 => 2,
                Op::Unary(op) => op.cost(),
                Op::Binary(op) => op.cost(),
                Op::Member(family) => family.cost(),
                Op::Part(rule) => rule.expr.size(),
                _ => 1,
            };
            own + expr.args.iter().map(|arg| measure(arg, seen)).sum::<Cost>()
        }
        measure(self, &mut Vec::new())
    }
}

/// `expr` with each outermost part for which `change` has a replacement replaced.
pub(crate) fn replaced(expr: &Node, change: &impl Fn(&Node) -> Option<Node>) -> Node {
    change(expr).unwrap_or_else(|| match expr.args.is_empty() {
        true => expr.clone(),
        false => {
            let args: Vec<_> = expr.args.iter().map(|arg| replaced(arg, change)).collect();
            expr.op.clone().of(&args)
        }
    })
}

/// The different parts of `expr`, each after its own parts.
pub(crate) fn parts(expr: &Node) -> Vec<Node> {
    fn visit(expr: &Node, found: &mut Vec<Node>) {
        if !found.contains(expr) {
            expr.args.iter().for_each(|arg| visit(arg, found));
            found.push(expr.clone());
        }
    }
    let mut found = Vec::new();
    visit(expr, &mut found);
    found
}

pub(crate) fn arg(index: usize) -> Node {
    Op::Arg(index).of([])
}

pub(crate) fn var(var: Var) -> Node {
    Op::Var(var).of([])
}

pub(crate) fn int(value: i64) -> Node {
    Op::Int(value).of([])
}

pub(crate) fn truth(value: bool) -> Node {
    Op::Bool(value).of([])
}

pub(crate) fn unary(op: Unary, x: &Node) -> Node {
    Op::Unary(op).of([x])
}

pub(crate) fn binary(op: Binary, x: &Node, y: &Node) -> Node {
    Op::Binary(op).of([x, y])
}

pub(crate) fn view(view: View, list: &Node) -> Node {
    Op::View(view).of([list])
}

/// `fold` of a list. A length is that of the plainest list that has it.
pub(crate) fn folded(fold: Fold, list: &Node) -> Node {
    match list.op {
        Op::View(view) if fold == Fold::Len && view.row().length == Length::Same => {
            folded(fold, &list.args[0])
        }
        _ => Op::Fold(fold).of([list]),
    }
}

/// `op` over all of `items`, of which there is at least one.
pub(crate) fn fold(op: Binary, items: impl IntoIterator<Item = Node>) -> Node {
    items.into_iter().reduce(|x, y| binary(op, &x, &y)).expect("there is an item")
}

/// `x + offset`, as one would write it.
pub(crate) fn plus(x: &Node, offset: i64) -> Node {
    match (&x.op, offset) {
        (_, 0) => x.clone(),
        (Op::Int(value), _) => int(value.saturating_add(offset)),
        (_, ..0) => binary(Binary::Sub, x, &int(offset.saturating_neg())),
        _ => binary(Binary::Add, x, &int(offset)),
    }
}

/// Whether `x` leaves this residue.
pub(crate) fn has_residue(x: &Node, modulus: i64, residue: i64) -> Node {
    Op::Equal.of([&binary(Binary::Mod, x, &int(modulus)), &int(residue)])
}

/// `p` if `holds`, and otherwise its negation.
pub(crate) fn signed(p: Node, holds: bool) -> Node {
    match p.op {
        _ if holds => p,
        Op::Not => p.args[0].clone(),
        Op::Bool(value) => truth(!value),
        _ => Op::Not.of([&p]),
    }
}

/// `then` where `guard` holds and `otherwise` elsewhere, as `and` or `or` if it can be.
pub(crate) fn choose(guard: Node, then: Node, otherwise: Node) -> Node {
    match (&then.op, &otherwise.op) {
        _ if then == otherwise => then,
        (Op::Bool(holds), Op::Bool(_)) => signed(guard, *holds),
        (Op::Bool(true), _) => Op::Or.of([&guard, &otherwise]),
        (Op::Bool(false), _) => Op::And.of([&signed(guard, false), &otherwise]),
        (_, Op::Bool(true)) => Op::Or.of([&signed(guard, false), &then]),
        (_, Op::Bool(false)) => Op::And.of([&guard, &then]),
        _ => Op::If.of([&guard, &then, &otherwise]),
    }
}

/// Lists of one length, each with the variable that runs through it.
pub(crate) type Columns = [(Var, Node)];

/// The values of `body` over `columns`, where `filter` holds.
pub(crate) fn each(columns: &Columns, body: &Node, filter: Option<&Node>) -> Node {
    let always = truth(true);
    let (vars, lists) = in_use(columns, body.free | filter.map_or(0, |filter| filter.free));
    match (&body.op, filter) {
        (Op::Var(only), None) if vars == [*only] => lists[0].clone(),
        _ => Op::Each(vars).of([body, filter.unwrap_or(&always)].into_iter().chain(lists)),
    }
}

/// How many items of `columns` pass `test`.
pub(crate) fn count(columns: &Columns, test: &Node) -> Node {
    folded(Fold::Len, &each(columns, &truth(true), Some(test)))
}

/// The first index in `columns` at which `condition` holds.
pub(crate) fn first(columns: &Columns, condition: &Node) -> Node {
    let (vars, lists) = in_use(columns, condition.free);
    Op::First(vars).of([condition].into_iter().chain(lists))
}

/// The last value of the first of some numbers that begin at `start`, and take `steps` along `columns`.
pub(crate) fn pass(columns: &Columns, start: &Node, steps: &[Node]) -> Node {
    let (vars, lists) = in_use(columns, steps.iter().fold(0, |used, step| used | step.free));
    Op::Pass(vars, steps.len()).of([start].into_iter().chain(steps).chain(lists))
}

fn in_use(columns: &Columns, used: u16) -> (Vec<Var>, Vec<&Node>) {
    let is_needed = |var: Var| var.bit() & used != 0;
    let has_list = columns.iter().any(|(var, _)| *var != Var::Index && is_needed(*var));
    let kept =
        columns.iter().enumerate().filter(|(at, it)| is_needed(it.0) || (*at == 0 && !has_list));
    kept.map(|(_, (var, list))| (*var, list)).unzip()
}
