//! Numbers and lists as text. The words and the Python differ in a few operators, and in loops.

use std::cell::RefCell;

use super::{
    helpers::{self, Helper},
    names::{Local, Names, counted_none},
    subject::{Parameter, Passing, Subject, join, quoted},
};
use crate::{
    pattern::grammar::{
        Binary, CARRIED, Expr, Fold, Length, Measure, Node, Op, Takes, Unary, Var, View, signed,
        truth,
    },
    wording::{chosen, pick},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Words,
    Python,
}

/// Writes the expressions of one rule, and notes what has to be defined for them.
pub(super) struct Notation<'a> {
    pub(super) dialect: Dialect,
    pub(super) subject: &'a Subject,
    pub(super) names: Names,
    /// What the rule calls itself.
    pub(super) function: &'static str,
    /// Text that stands for a variable, in the step of a recurrence.
    pub(super) stand_ins: RefCell<Vec<(Var, String)>>,
    pub(super) helpers: RefCell<Vec<Helper>>,
}

/// The pieces of a pass along a list.
pub(super) struct Pass {
    /// The numbers that it carries, and what each becomes at an item.
    pub(super) names: Vec<String>,
    pub(super) steps: Vec<String>,
    /// What follows `for`.
    pub(super) over: String,
}

impl<'a> Notation<'a> {
    pub(super) fn new(dialect: Dialect, rule: &Node, subject: &'a Subject) -> Self {
        let (names, (stand_ins, helpers)) = (Names::new(rule, subject), Default::default());
        Self { dialect, subject, names, function: "claim", stand_ins, helpers }
    }

    pub(super) fn in_words(&self) -> bool {
        self.dialect == Dialect::Words
    }

    /// Letters in quotes. Words show them as they are.
    pub(super) fn quoted(&self, text: &str) -> String {
        if self.in_words() { format!("\"{text}\"") } else { quoted(text) }
    }

    /// The named parts, as this dialect has them.
    pub(super) fn locals(&self) -> impl Iterator<Item = &Local> {
        self.names.locals.iter().filter(|local| !(local.is_for_speed && self.in_words()))
    }

    /// A call of `helper` on arguments that are already written.
    pub(super) fn call(&self, helper: Helper, args: &str) -> String {
        if !self.helpers.borrow().contains(&helper) {
            self.helpers.borrow_mut().push(helper);
        }
        format!("{}({args})", helper.name)
    }

    fn name_of(&self, expr: &Expr) -> Option<&str> {
        self.locals().find(|local| *local.expr == *expr).map(|local| &*local.name)
    }

    /// A number or a list, by its name if it has one.
    pub(super) fn term(&self, expr: &Expr) -> String {
        self.name_of(expr).map_or_else(|| self.spelt_out(expr), str::to_owned)
    }

    pub(super) fn spelt_out(&self, expr: &Expr) -> String {
        let in_words = self.in_words();
        match (&expr.op, &expr.args[..]) {
            (Op::Arg(index), _) => match &self.subject.parameters[*index] {
                Parameter { hint: Some(hint), .. } if in_words && !hint.is_lambda() => {
                    format!("{}({})", hint.function, hint.arguments)
                }
                parameter => parameter.name.clone(),
            },
            (Op::Var(var), _) => match self.stand_ins.borrow().iter().find(|it| it.0 == *var) {
                Some((_, text)) => text.clone(),
                None => self.names.var(*var).to_owned(),
            },
            (Op::Int(value), _) => value.to_string(),
            (Op::Letter(letter), _) => self.quoted(&letter.to_string()),
            (Op::Unary(op @ (Unary::TimesPhi | Unary::TimesRoot2)), [x]) if in_words => {
                self.call(helpers::unary(*op), "");
                let factor = if *op == Unary::TimesPhi { "phi" } else { "sqrt(2)" };
                format!("floor({factor} * {})", self.operand(x))
            }
            (Op::Unary(op), [x]) => self.call(helpers::unary(*op), &self.term(x)),
            (Op::Binary(op), [x, y]) => self.binary(*op, x, y),
            (Op::Lookup(cycle), _) => {
                let indices = self.residues(expr).into_iter().map(|index| format!("[{index}]"));
                nested(&cycle.table, &cycle.periods) + &indices.collect::<String>()
            }
            (Op::Items, items) => format!("[{}]", self.terms(items)),
            (Op::Joined, [one, other]) if in_words => {
                format!("({} + {})", self.term(one), self.term(other))
            }
            (Op::Joined, [one, other]) => {
                format!("(list({}) + list({}))", self.term(one), self.term(other))
            }
            (Op::View(view), [of, size @ ..]) => self.view(*view, of, size.first()),
            (Op::Fold(fold), [of]) => self.fold(*fold, of),
            (Op::At, [list, index]) => self.item(list, index),
            (Op::Each(vars), [body, filter, lists @ ..]) => {
                let (body, over) = (self.term(body), self.over(vars, lists, filter));
                if in_words {
                    say!("the list of {body} for {over}", "对 {over} 取 {body} 得到的列表")
                } else {
                    format!("[{body} for {over}]")
                }
            }
            (Op::First(vars), [condition, lists @ ..]) => self.first(vars, condition, lists),
            (Op::Vertices(Measure::Degree), [tree, _]) => {
                self.call(helpers::measure(Measure::Degree), &self.term(tree))
            }
            (Op::Vertices(measure), args) => {
                self.call(helpers::measure(*measure), &self.terms(args))
            }
            (Op::Overlap, lists) => self.call(helpers::OVERLAP, &self.terms(lists)),
            (Op::Diameter, [tree]) => self.call(helpers::DIAMETER, &self.term(tree)),
            (Op::Recall, args) if in_words => {
                say!("the value at {}", "{} 处的值", self.reduced(args))
            }
            (Op::Recall, args) => format!("{}({})", self.function, self.arguments(args)),
            (Op::Call(function), args) => format!("{function}({})", self.terms(args)),
            (Op::Part(_), args) => format!("value({})", self.terms(args)),
            (Op::If, [guard, then, otherwise]) if !then.is_condition() => {
                let (then, otherwise) = (self.term(then), self.term(otherwise));
                let guard = self.condition(guard, true);
                match in_words {
                    true => say!(
                        "({then} if {guard}, else {otherwise})",
                        "(如果 {guard} 则为 {then}，否则为 {otherwise})"
                    ),
                    false => format!("({then} if {guard} else {otherwise})"),
                }
            }
            _ if in_words => {
                say!("(1 if {}, else 0)", "(如果 {} 则为 1，否则为 0)", self.condition(expr, true))
            }
            _ => format!("int({})", self.condition(expr, true)),
        }
    }

    /// `expr`, in parentheses if it has an operator outside any.
    pub(super) fn operand(&self, expr: &Expr) -> String {
        let is_open = match &expr.op {
            _ if self.name_of(expr).is_some() => false,
            Op::Binary(op) => self.symbol(*op).is_some(),
            Op::Recall | Op::Each(_) | Op::First(_) => self.in_words(),
            Op::Fold(_) => self.in_words() && matches!(expr.args[0].op, Op::Each(_)),
            _ => false,
        };
        if is_open { format!("({})", self.term(expr)) } else { self.term(expr) }
    }

    /// `expr` as a side of a comparison, which in C++ would bind before a bitwise operator.
    pub(super) fn side(&self, expr: &Expr) -> String {
        match expr.op {
            Op::Binary(Binary::Xor) if self.in_words() => self.term(expr),
            Op::Binary(Binary::And | Binary::Or | Binary::Xor) | Op::Fold(_) | Op::First(_) => {
                self.operand(expr)
            }
            _ => self.term(expr),
        }
    }

    /// Each key of a table that repeats, modulo its period.
    pub(super) fn residues(&self, expr: &Expr) -> Vec<String> {
        let (Op::Lookup(cycle) | Op::Residues(cycle)) = &expr.op else { return Vec::new() };
        let residue =
            |(key, period): (&Node, &i64)| self.binary(Binary::Mod, key, &Op::Int(*period).of([]));
        expr.args.iter().zip(&cycle.periods).map(residue).collect()
    }

    fn terms(&self, items: &[Node]) -> String {
        join(items.iter().map(|item| self.term(item)))
    }

    /// The arguments of a call of the rule itself.
    fn arguments(&self, args: &[Node]) -> String {
        join(args.iter().zip(&self.subject.parameters).map(|(arg, to)| match to.passing {
            Passing::Position => self.term(arg),
            Passing::Rest => format!("*{}", self.term(arg)),
            Passing::Keyword => format!("{}={}", to.name, self.term(arg)),
        }))
    }

    /// Those of them that differ from the rule's own, in words.
    pub(super) fn reduced(&self, args: &[Node]) -> String {
        let changed = args.iter().enumerate().filter(|(at, arg)| arg.op != Op::Arg(*at));
        match (changed.collect::<Vec<_>>().as_slice(), self.subject.varying().len()) {
            ([(_, only)], 1) => self.term(only),
            (changed, _) => {
                let name = |at: usize| &self.subject.parameters[at].name;
                let settings =
                    changed.iter().map(|(at, arg)| format!("{} = {}", name(*at), self.term(arg)));
                format!("({})", join(settings))
            }
        }
    }

    fn view(&self, view: View, of: &Expr, size: Option<&Node>) -> String {
        let row = view.row();
        let pattern = if self.in_words() { chosen(row.words) } else { row.python };
        self.call(helpers::view(view), "");
        let field = view.field().unwrap_or_default();
        let (before, after) = pattern.split_once("{}").expect("a view is of something");
        let [before, after] = [before, after].map(|text| {
            text.replace("{x}", self.names.var(Var::Item))
                .replace("{n}", &size.map(|size| self.term(size)).unwrap_or_default())
                .replace(
                    "{p}",
                    &if row.takes == Takes::Word { self.quoted(&field) } else { field.clone() },
                )
        });
        let is_bare = before.ends_with('(') && !(self.in_words() && matches!(of.op, Op::Each(_)));
        format!("{before}{}{after}", if is_bare { self.term(of) } else { self.operand(of) })
    }

    fn fold(&self, fold: Fold, of: &Expr) -> String {
        let (helper, noun) = (helpers::fold(fold), chosen(fold.row().noun));
        let may_be_empty = matches!(fold, Fold::Min | Fold::Max) && self.may_be_empty(of);
        let mut args = match (&of.op, &of.args[..]) {
            (Op::Each(vars), [body, filter, lists @ ..]) if self.name_of(of).is_none() => {
                let over = self.over(vars, lists, filter);
                match (fold, self.dialect) {
                    (Fold::Len, Dialect::Words) => {
                        return say!(
                            "the number of {}",
                            "{} 的个数",
                            self.items_such(of).unwrap_or(over)
                        );
                    }
                    (Fold::Len, _) => return format!("sum(1 for {over})"),
                    (_, Dialect::Words) => {
                        let none = if may_be_empty {
                            pick(" (0 if there is none)", "（没有则为 0）")
                        } else {
                            ""
                        };
                        return say!(
                            "the {noun} of {} over {over}{none}",
                            "对 {over} 取 {}，所得的 {noun}{none}",
                            self.side(body)
                        );
                    }
                    (Fold::Min | Fold::Max, _) if may_be_empty => self.term(of),
                    (Fold::Sum | Fold::Min | Fold::Max | Fold::Xor | Fold::Gcd, _) => {
                        format!("{} for {over}", self.term(body))
                    }
                    _ => self.term(of),
                }
            }
            _ => self.term(of),
        };
        match fold {
            Fold::Gcd if self.in_words() => return format!("gcd({args})"),
            _ if may_be_empty && !self.in_words() => args += ", default=0",
            _ => {}
        }
        self.call(helper, &args)
    }

    fn may_be_empty(&self, list: &Expr) -> bool {
        match &list.op {
            Op::Vertices(_) | Op::Climb(_) | Op::Items => false,
            Op::Each(_) => list.args[1].op != Op::Bool(true) || self.may_be_empty(&list.args[2]),
            Op::View(view) if view.row().length == Length::Any => true,
            Op::View(_) | Op::Joined => self.may_be_empty(&list.args[0]),
            _ => self.subject.may_be_empty,
        }
    }

    fn item(&self, list: &Expr, index: &Expr) -> String {
        // Vertices count from 1, where a list counts from 0.
        let vertex = || match (&index.op, &index.args[..]) {
            (Op::Binary(Binary::Sub), [vertex, one]) if one.op == Op::Int(1) => self.term(vertex),
            (Op::Int(index), _) => (index + 1).to_string(),
            _ => format!("{} + 1", self.term(index)),
        };
        match (&list.op, list.args.first()) {
            _ if !self.in_words() => {}
            (Op::Climb(_), _) => return format!("{}({})", self.term(list), vertex()),
            (Op::Vertices(Measure::Degree), _) => return format!("degree({})", vertex()),
            (Op::View(View::Sorted), Some(of))
                if of.op == Op::Items && of.args.len() == 3 && index.op == Op::Int(1) =>
            {
                return format!("median({})", self.terms(&of.args));
            }
            _ => {}
        }
        format!("{}[{}]", self.operand(list), self.term(index))
    }

    /// What follows `for` in a loop.
    fn over(&self, vars: &[Var], lists: &[Node], filter: &Expr) -> String {
        let columns = vars.iter().zip(lists).filter(|(var, _)| **var != Var::Index);
        let (names, lists): (Vec<_>, Vec<_>) =
            columns.map(|(var, list)| (self.names.var(*var), list)).unzip();
        let index = Some(self.names.var(Var::Index)).filter(|_| vars.contains(&Var::Index));
        let whole = match lists[..] {
            [one, other] if one.op == Op::View(View::Init) && other.op == Op::View(View::Tail) => {
                Some(self.operand(&one.args[0]))
            }
            _ => None,
        };
        let mut texts: Vec<_> = lists.iter().map(|list| self.operand(list)).collect();
        if self.in_words() && pick(false, true) {
            return self.over_in_chinese((&names, index), (&texts, whole), filter);
        }
        let header = if self.in_words() {
            let each = names.iter().zip(&texts).map(|(name, list)| format!("{name} in {list}"));
            let header = match whole {
                Some(whole) => format!("neighbours {} in {whole}", join(&names)),
                None => each.collect::<Vec<_>>().join(" beside "),
            };
            index.map_or(header.clone(), |index| format!("{header} (at index {index})"))
        } else {
            whole.into_iter().for_each(|whole| texts[0] = whole);
            let list = if let [only] = &texts[..] {
                only.clone()
            } else {
                format!("zip({})", join(&texts))
            };
            match index {
                Some(index) => {
                    format!("{index}, {} in enumerate({list})", super::subject::tuple(&names))
                }
                None => format!("{} in {list}", join(&names)),
            }
        };
        match (&filter.op, self.dialect) {
            (Op::Bool(true), _) => header,
            (_, Dialect::Words) => format!("{header} where {}", self.condition(filter, true)),
            _ => format!("{header} if {}", self.condition(filter, true)),
        }
    }

    /// There, the lists come first, then the filter, and last the names.
    fn over_in_chinese(
        &self,
        (names, index): (&[&str], Option<&str>),
        (lists, of_neighbours): (&[String], Option<String>),
        filter: &Expr,
    ) -> String {
        let among = match (of_neighbours, lists) {
            (Some(whole), _) => format!("{whole} 中相邻"),
            (_, [only]) => format!("{only} 中"),
            _ => format!("{} 中位置对应", lists.join(" 与 ")),
        };
        let such = (filter.op != Op::Bool(true)).then(|| {
            format!(
                "{}满足 {} ",
                if names.len() > 1 { "且" } else { "" },
                self.condition(filter, true)
            )
        });
        let at = index.map(|index| format!("（下标为 {index}）"));
        format!(
            "{among}{}的 {}{}",
            such.unwrap_or_default(),
            super::subject::tuple(names),
            at.unwrap_or_default()
        )
    }

    /// If `each` runs over one list, and its filter says what an item is or is not: that list, and
    /// what the filter says if it `holds` or else its negation, such as `even` or `not "1"`. Only English
    /// has this shorter way.
    pub(super) fn predicate(&self, each: &Expr, holds: bool) -> Option<(String, String)> {
        let (Op::Each(vars), [_, filter, list]) = (&each.op, &each.args[..]) else { return None };
        let (test, x) = (filter.without_nots(), self.names.var(Var::Item));
        let uses = |part: &&Node| part.free != 0;
        let text = (pick(true, false)
            && vars == &[Var::Item]
            && test.is_test()
            && test.args.iter().filter(uses).count() == 1)
            .then(|| self.condition(filter, holds))?;
        let said = [(" is ", ""), (" = ", ""), (" != ", "not ")].iter().find_map(|(verb, not)| {
            Some(format!("{not}{}", text.strip_prefix(x)?.strip_prefix(verb)?))
        });
        Some((self.operand(list), said?))
    }

    /// The items that `each` keeps, such as `odd items of a` or `"1"s in s`, if they have such words.
    fn items_such(&self, each: &Expr) -> Option<String> {
        let (list, said) = self.predicate(each, true)?;
        Some(match &*said {
            "odd" | "even" | "prime" => format!("{said} items of {list}"),
            _ if said.starts_with('"') || said.parse::<u64>().is_ok() => {
                format!("{said}s in {list}")
            }
            _ => format!("items of {list} that are {said}"),
        })
    }

    /// Where `test` says that no item passes a filter, and that count has no name: what the loop runs
    /// over, and the filter.
    pub(super) fn none_such<'e>(&self, test: &'e Expr) -> Option<(String, &'e Expr)> {
        let each = counted_none(test)
            .filter(|_| test.args.iter().all(|arg| self.name_of(arg).is_none()))?;
        let (Op::Each(vars), [_, filter, lists @ ..]) = (&each.op, &each.args[..]) else {
            return None;
        };
        Some((self.over(vars, lists, &truth(true)), filter))
    }

    fn first(&self, vars: &[Var], condition: &Node, lists: &[Node]) -> String {
        if self.in_words() {
            let over = self.over(vars, lists, &signed(condition.clone(), false));
            return say!("the number of leading {over}", "从头连续的、{over} 的个数");
        }
        let indexed = [vars, &[Var::Index][..usize::from(!vars.contains(&Var::Index))]].concat();
        let (over, index) = (self.over(&indexed, lists, condition), self.names.var(Var::Index));
        format!("next(({index} for {over}), len({}))", self.term(&lists[0]))
    }

    /// `expr`, which is a pass, where its first number is called `name`.
    pub(super) fn pass(&self, expr: &Expr, name: &str) -> Pass {
        let Op::Pass(vars, count) = &expr.op else { unreachable!("it is a pass") };
        let (steps, lists) = expr.args[1..].split_at(*count);
        let others = CARRIED[1..*count].iter().map(|it| self.names.var(*it));
        let bare = |step: &Node| match self.term(step) {
            text if *count == 1 && step.op == Op::If && !step.args[1].is_condition() => {
                text[1..text.len() - 1].to_owned()
            }
            text => text,
        };
        let stand_in = vec![(Var::SoFar, name.to_owned())];
        Pass {
            names: [name].into_iter().chain(others).map(str::to_owned).collect(),
            steps: self.standing_in(stand_in, || steps.iter().map(bare).collect()),
            over: self.over(vars, lists, &truth(true)),
        }
    }

    /// The operator of `op`, if it is written between its operands.
    fn symbol(&self, op: Binary) -> Option<&'static str> {
        Some(match (op, self.dialect) {
            (Binary::Add, _) => "+",
            (Binary::Sub, _) => "-",
            (Binary::Mul, _) => "*",
            (Binary::And, _) => "&",
            (Binary::Or, _) => "|",
            (Binary::Mod, Dialect::Words) => "mod",
            (Binary::Mod, Dialect::Python) => "%",
            (Binary::Xor, Dialect::Words) => "xor",
            (Binary::Xor, Dialect::Python) => "^",
            (Binary::Div, Dialect::Python) => "//",
            _ => return None,
        })
    }

    fn binary(&self, op: Binary, x: &Expr, y: &Expr) -> String {
        // Only the precedence of school arithmetic is relied on.
        let side = |operand: &Expr, is_left: bool| match (op, &operand.op) {
            (Binary::Add | Binary::Sub, Op::Binary(Binary::Mul)) => self.term(operand),
            (Binary::Add | Binary::Sub, Op::Binary(Binary::Add | Binary::Sub)) if is_left => {
                self.term(operand)
            }
            (_, Op::Binary(inner)) if *inner == op && op.commutes() => self.term(operand),
            _ => self.operand(operand),
        };
        let both = || format!("{}, {}", self.term(x), self.term(y));
        match op {
            Binary::Sub if x.op == Op::Int(0) => format!("-{}", self.operand(y)),
            _ if let Some(symbol) = self.symbol(op) => {
                format!("{} {symbol} {}", side(x, true), side(y, false))
            }
            Binary::Div => format!("floor({} / {})", self.operand(x), self.operand(y)),
            Binary::Min => format!("min({}, {})", self.chain(op, x), self.chain(op, y)),
            Binary::Max => format!("max({}, {})", self.chain(op, x), self.chain(op, y)),
            Binary::Distance => format!("abs({})", self.binary(Binary::Sub, x, y)),
            Binary::Multiplicity => self.call(helpers::MULTIPLICITY, &both()),
            Binary::Log => self.call(helpers::FLOOR_LOG, &both()),
            _ => format!("gcd({})", both()),
        }
    }

    /// The operands of nested uses of `op`, as one list.
    fn chain(&self, op: Binary, expr: &Expr) -> String {
        match &expr.args[..] {
            [x, y] if expr.op == Op::Binary(op) && self.name_of(expr).is_none() => {
                format!("{}, {}", self.chain(op, x), self.chain(op, y))
            }
            _ => self.term(expr),
        }
    }

    /// What `write` gives while some variables stand for other text.
    pub(super) fn standing_in<T>(&self, texts: Vec<(Var, String)>, write: impl FnOnce() -> T) -> T {
        self.stand_ins.replace(texts);
        let text = write();
        self.stand_ins.take();
        text
    }
}

/// `table` as lists within lists, one level a key.
fn nested(table: &[i64], periods: &[i64]) -> String {
    let items = match periods {
        [period, inner @ ..] if !inner.is_empty() => {
            join(table.chunks(table.len() / *period as usize).map(|row| nested(row, inner)))
        }
        _ => join(table),
    };
    format!("[{items}]")
}
