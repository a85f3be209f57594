//! Which parts of a rule get a name, and what all its things are called.

use super::{helpers::is_reserved, subject::Subject};
use crate::pattern::grammar::{Binary, Expr, Fold, Node, Op, Var, parts};

/// The names, changed where a written rule may need one for something else.
pub(crate) fn usable_names(given: &[impl AsRef<str>]) -> Vec<String> {
    let is_given = |name: &str| given.iter().any(|other| other.as_ref() == name);
    let usable = |name: &str| {
        let mut usable = name.to_owned();
        while is_reserved(&usable) || (usable != name && is_given(&usable)) {
            usable.push('_');
        }
        usable
    };
    given.iter().map(|name| usable(name.as_ref())).collect()
}

/// A part of a rule that has a name.
pub(super) struct Local {
    pub(super) expr: Node,
    pub(super) name: String,
    /// Whether the name is only there to spare a program work, so that words do without it.
    pub(super) is_for_speed: bool,
    /// Whether the input's format has the name too, so that words need not define it.
    pub(super) is_given: bool,
}

pub(super) struct Names {
    /// Each after those that it is made of.
    pub(super) locals: Vec<Local>,
    vars: Vec<String>,
    /// For a vertex, and for its parent.
    pub(super) vertices: [String; 2],
}

impl Names {
    pub(super) fn new(rule: &Node, subject: &Subject) -> Self {
        let mut taken: Vec<_> = subject.parameters.iter().map(|it| it.name.clone()).collect();
        let all = parts(rule);
        let mut locals = Vec::new();
        for (expr, name) in subject.aliases.iter().filter(|(expr, _)| all.contains(expr)) {
            if !taken.contains(name) && !is_reserved(name) {
                taken.push(name.clone());
                let (expr, name) = (expr.clone(), name.clone());
                locals.push(Local { expr, name, is_for_speed: false, is_given: true });
            }
        }
        let mut fresh = |choices: &str| {
            let numbered = (1..).map(|number| format!("{}{number}", &choices[..1]));
            let mut choices = choices.split(' ').map(str::to_owned).chain(numbered);
            let name = choices.find(|name| !taken.contains(name)).expect("the names never end");
            taken.push(name.clone());
            name
        };
        const VARS: [&str; Var::COUNT] = [
            "x item", "y other", "z third", "i index", "row line", "times", "so_far", "kept",
            "held", "degree", "depth", "size", "height",
        ];
        let (vars, vertices) =
            (VARS.map(&mut fresh).into(), ["v u", "parent above"].map(&mut fresh));
        let mut uses = Uses::default();
        uses.note(rule, None, false);
        for expr in all.into_iter().filter(|expr| expr.free == 0) {
            let is_used = |list: &[Node]| list.iter().filter(|it| **it == expr).count();
            let is_whole = expr == *rule && !matches!(expr.op, Op::Pass(..));
            let is_repeated = is_used(&uses.all) > 1;
            let is_loop = is_used(&uses.loops) > 0 && !is_whole;
            let is_slow = reads_lists(&expr) && (is_repeated || is_used(&uses.in_loops) > 0);
            let is_long = is_repeated && is_worth_a_name(&expr);
            if (is_loop || is_slow || is_long) && !locals.iter().any(|it| it.expr == expr) {
                let is_short =
                    matches!((&expr.op, &expr.args[..]), (Op::Fold(_), [of]) if of.args.is_empty());
                let name = fresh(match expr.op {
                    Op::Fold(Fold::Min) if is_short => "least p",
                    Op::Fold(Fold::Max) if is_short => "greatest p",
                    Op::Fold(Fold::Sum | Fold::Xor) if is_short => "total p",
                    Op::Climb(_) => "f g",
                    Op::Binary(Binary::Div) if is_long => "m h",
                    Op::View(_) | Op::Each(_) | Op::Vertices(_) => "b c d e",
                    _ => "p q r t w h m",
                });
                locals.push(Local { expr, name, is_for_speed: is_short, is_given: false });
            }
        }
        Self { locals, vars, vertices }
    }

    pub(super) fn var(&self, var: Var) -> &str {
        &self.vars[var as usize]
    }
}

/// Where `test` says that a count is 0, the loop that is counted.
pub(super) fn counted_none(test: &Expr) -> Option<&Expr> {
    let (Op::Equal, [x, y]) = (&test.op, &test.args[..]) else { return None };
    let count = if x.op == Op::Int(0) { y } else { Some(x).filter(|_| y.op == Op::Int(0))? };
    count
        .args
        .first()
        .map(|of| &**of)
        .filter(|of| count.op == Op::Fold(Fold::Len) && matches!(of.op, Op::Each(_)))
}

/// Whether it takes time in proportion to a list's length.
fn reads_lists(expr: &Expr) -> bool {
    let is_pass = |part: &Expr| match part.op {
        Op::Fold(Fold::Len) | Op::At => false,
        Op::Fold(_) | Op::View(_) | Op::Each(_) | Op::First(_) | Op::Pass(..) => true,
        Op::Vertices(_) | Op::Diameter | Op::Climb(_) | Op::Overlap => true,
        _ => false,
    };
    let is_number = !expr.is_test() && !matches!(expr.op, Op::Not | Op::And | Op::Or | Op::Differ);
    is_number && expr.contains(&is_pass) && !expr.contains(&|part| part.op == Op::Items)
}

/// Whether it is a remainder by a formula, or a part of a length, as people give a name to.
fn is_worth_a_name(expr: &Expr) -> bool {
    match expr.op {
        Op::Binary(Binary::Mod) => !expr.args[1].args.is_empty(),
        Op::Binary(Binary::Div) => expr.args[0].op == Op::Fold(Fold::Len),
        _ => false,
    }
}

/// Each occurrence of a part of a rule, not counting those within a repeat.
#[derive(Default)]
struct Uses {
    all: Vec<Node>,
    /// Of a loop, or of the fold that a loop feeds.
    loops: Vec<Node>,
    /// In a loop's body, on which they do not depend.
    in_loops: Vec<Node>,
}

impl Uses {
    fn note(&mut self, expr: &Node, parent: Option<&Expr>, is_in_loop: bool) {
        let is_new = expr.free != 0 || !self.all.contains(expr);
        self.all.push(expr.clone());
        if is_in_loop && expr.free == 0 {
            self.in_loops.push(expr.clone());
        }
        let is_folded = parent.is_some_and(|parent| matches!(parent.op, Op::Fold(_)));
        match (&expr.op, expr.args.first().map(|of| &of.op)) {
            (Op::Each(_), _) if is_folded => {}
            _ if parent.and_then(counted_none).is_some() => {}
            (Op::Each(_) | Op::First(_) | Op::Pass(..) | Op::Climb(_), _)
            | (Op::Fold(_), Some(Op::Each(_))) => self.loops.push(expr.clone()),
            _ => {}
        }
        for (index, arg) in expr.args.iter().enumerate().filter(|_| is_new) {
            // The indices are written as `enumerate`, with no second mention of the list.
            if arg.op != Op::View(crate::pattern::grammar::View::Indices) {
                let is_inside = expr.op.binds(index) != 0 || (is_in_loop && expr.free != 0);
                self.note(arg, Some(expr), is_inside);
            }
        }
    }
}
