//! The built-ins that go through a list's items: sums, extremes, searches, sorts and folds.

use super::{
    Writer,
    loops::{Looping, is_lazy},
    types::{Kind, Ty},
    value::{Form, Value},
};
use crate::{
    language::syntax::{BinaryOp, Builtin},
    program::{
        range::Range,
        tree::{Node, Op, Translated, refuse},
    },
};

/// Refuses to order values of a type that C++ orders otherwise than Python does.
pub(super) fn in_order(ty: &Ty, node: &Node) -> Translated<()> {
    match ty.has(&|it| matches!(it, Ty::Many(Kind::Set, ..) | Ty::Dict(..))) {
        true => refuse(node.span, "sets have no order to be compared in"),
        false => Ok(()),
    }
}

impl Writer<'_> {
    /// A sum or a product.
    pub(super) fn total(
        &mut self,
        builtin: Builtin,
        items: &Node,
        start: Option<&Node>,
    ) -> Translated<Value> {
        let (span, is_sum) = (items.span, builtin == Builtin::Sum);
        if let Some(Node { op: op @ (Op::List | Op::Tuple), args, .. }) = start
            && is_sum
            && args.is_empty()
        {
            return self.flattened(items, if *op == Op::List { Kind::List } else { Kind::Tuple });
        }
        let whole = (!is_lazy(items)).then(|| self.sequence(items, false)).transpose()?;
        let first = start
            .map_or(Ok(Value::number((!is_sum).into())), |it| self.integer(it).map(|it| it.0))?;
        let sum_of = |item: Range, count: Range| item.times(count);
        if let Some(whole) = whole.as_ref().filter(|_| is_sum && start.is_none())
            && let Some(range) =
                whole.ty.item().range().zip(whole.ty.length()).map(|it| sum_of(it.0, it.1))
        {
            return Ok(Value::int(format!("sum({})", whole.code), range));
        }
        let (name, how, mut item) =
            (self.fresh("total"), Looping::ordered(false, span), Ty::Unknown);
        let mut add = |this: &mut Self, value: Value| {
            let value = value.unwrapped();
            match value.ty.range() {
                _ if is_sum && value.constant() == Some(1) => this.say(format!("{name}++;")),
                Some(_) => {
                    this.say(format!("{name} {}= {};", if is_sum { '+' } else { '*' }, value.code))
                }
                None if matches!(value.ty, Ty::Float(_)) && is_sum => {
                    this.say(format!("{name} += {};", value.code))
                }
                None if value.ty == Ty::Unknown => return refuse(span, super::knowledge::UNKNOWN),
                None => {
                    return refuse(
                        span,
                        format!(
                            "`{}` is not translated for {}",
                            builtin.name(),
                            value.ty.described()
                        ),
                    );
                }
            }
            item = value.ty;
            Ok(())
        };
        let (lines, count) = self.aside(|this| match whole {
            Some(whole) => {
                let whole = this.hold("items", whole);
                this.over(whole, &how, &mut add)
            }
            None => this.each(items, &how, &mut add),
        });
        let (count, starts) = (count?, first.ty.range().unwrap_or(Range::ALL));
        let ty = match item.range() {
            Some(range) if is_sum => Ty::int(starts.plus(sum_of(range, count))),
            Some(range) => Ty::int(starts.times(range.apply(BinaryOp::Power, count.with_zero()))),
            None if item == Ty::Unknown => Ty::int(starts),
            None => match item.integers() {
                Some(range) => Ty::Float(Some(starts.plus(sum_of(range, count)))),
                None => Ty::Float((count.low == 0).then_some(starts)),
            },
        };
        if ty.range().is_none() && !ty.integers().unwrap_or(starts).fits(53) {
            return refuse(
                span,
                "this may be exact on integers that are too large for a float to hold",
            );
        }
        ty.range().into_iter().for_each(|it| self.known.allow(it));
        self.say(format!("{} {name} = {};", self.spell(&ty), first.code));
        self.frame.lines.extend(lines);
        Ok(Value::new(name, ty).formed(Form::Temporary))
    }

    /// `sum(rows, [])`, or the same of tuples.
    pub(super) fn flattened(&mut self, rows: &Node, kind: Kind) -> Translated<Value> {
        let how = Looping::ordered(true, rows.span);
        self.gather(kind, |this, add| {
            let mut length = Range::only(0);
            let count = this.each(rows, &how, &mut |this, row| {
                let row = this.hold("row", row);
                this.over(row, &how, add).map(|own| length = own)
            })?;
            Ok(count.times(length))
        })
    }

    /// `min(a, b, …)` or `max(a, b, …)`
    pub(super) fn extreme(&mut self, builtin: Builtin, node: &Node) -> Translated<Value> {
        let (args, mut ty) = (self.exprs(&node.args)?, Ty::Unknown);
        for value in &args {
            ty = Self::common(&ty, &value.ty, node.span)?;
        }
        in_order(&ty, node)?;
        let ranges = args.iter().filter_map(|it| it.ty.range());
        if let (Ty::Int(range, _), Some(exact)) =
            (&mut ty, ranges.reduce(if builtin == Builtin::Min { Range::min } else { Range::max }))
        {
            *range = exact;
        }
        let args = args
            .into_iter()
            .map(|it| self.convert(it, &ty, node.span))
            .collect::<Translated<Vec<_>>>()?;
        let given = if args.iter().any(Value::is_narrow) {
            format!("<{}>", self.spell(&ty))
        } else {
            String::new()
        };
        let list = super::value::listed(&args);
        let list = if args.len() > 2 { format!("{{{list}}}") } else { list };
        Ok(Value::new(format!("{}{given}({list})", builtin.name()), ty))
    }

    /// The value of the lambda `key` for each item of `list`.
    fn keys(&mut self, list: &Value, key: &Node) -> Translated<Value> {
        self.gather(Kind::List, |this, add| {
            this.over(list.clone(), &Looping::ordered(true, key.span), &mut |this, item| {
                this.bind(&key.args[0], item)?;
                this.expr(&key.args[1]).and_then(|it| add(this, it))
            })
        })
    }

    pub(super) fn extreme_of(
        &mut self,
        builtin: Builtin,
        items: &Node,
        node: &Node,
    ) -> Translated<Value> {
        let (key, default) = (node.keyword("key"), node.keyword("default"));
        let mut list = self.sequence(items, key.is_some())?;
        if key.or(default).is_some() {
            list = self.share("items", list);
        }
        let best = |of: &Value| format!("{}_of({})", builtin.name(), of.exact());
        let keys = key.map(|key| self.keys(&list, key)).transpose()?;
        in_order(&keys.as_ref().unwrap_or(&list).ty.item(), node)?;
        let code = match keys {
            Some(keys) => format!("{}[index_of({}, {})]", list.whole(), keys.code, best(&keys)),
            None => best(&list),
        };
        let best = Value::new(code, list.ty.item());
        let Some(default) = default else { return Ok(best) };
        let branches = [(Vec::new(), self.raw(default)?), (Vec::new(), best)];
        self.choose(&Value::new(format!("{}.empty()", list.whole()), Ty::Bool), branches, node.span)
    }

    /// `any` or `all`
    pub(super) fn search(&mut self, is_any: bool, items: &Node) -> Translated<Value> {
        let flag = self.fresh(if is_any { "found" } else { "holds" });
        self.say(format!("bool {flag} = {};", !is_any));
        let is_done = Some(if is_any { flag.clone() } else { format!("!{flag}") });
        let is_ordered = !self.effects.is_pure(items) || items.has(&|it| it.op == Op::Index);
        let how = Looping { is_done, is_tested: true, ..Looping::ordered(is_ordered, items.span) };
        self.each(items, &how, &mut |this, item| {
            let truth = Self::truth(item);
            let test = if is_any { truth } else { super::logic::negated(&truth) };
            this.block(format!("if ({})", test.code), |this| {
                this.say(format!("{flag} = {is_any};"));
                this.say("break;");
                Ok(())
            });
            Ok(())
        })?;
        Ok(Value::new(flag, Ty::Bool).formed(Form::Temporary))
    }

    /// `next`
    pub(super) fn first(&mut self, items: &Node, default: Option<&Node>) -> Translated<Value> {
        let span = items.span;
        let items = match items.parts() {
            (Op::Builtin(Builtin::Iter), [items]) => items,
            _ if is_lazy(items) => items,
            _ => {
                return refuse(
                    span,
                    "`next` is translated only for a generator that is written within it",
                );
            }
        };
        let default = default.map(|it| self.raw(it)).transpose()?;
        let is_nested = items.clauses().filter(|it| it.op == Op::For).count() > 1;
        let is_done = is_nested.then(|| self.fresh("found"));
        let (name, mut ty) =
            (self.fresh("first"), default.as_ref().map_or(Ty::Unknown, |it| it.ty.clone()));
        let how = Looping {
            is_done: is_done.clone().or(Some(String::new())),
            ..Looping::ordered(true, span)
        };
        let (lines, count) = self.aside(|this| {
            this.each(items, &how, &mut |this, item| {
                ty = Self::common(&ty, &item.ty, span)?;
                let item = this.convert(item, &ty, span)?;
                this.say(format!("{name} = {};", item.code));
                is_done.iter().for_each(|flag| this.say(format!("{flag} = true;")));
                this.say("break;");
                Ok(())
            })
        });
        count?;
        let first = Value::new(name, ty).formed(Form::Temporary);
        let start = default.map(|it| self.convert(it, &first.ty, span)).transpose()?;
        self.say(
            start.map_or(self.bare_declaration(&first), |it| self.declaration(&first.code, &it)),
        );
        is_done.iter().for_each(|flag| self.say(format!("bool {flag} = false;")));
        self.frame.lines.extend(lines);
        Ok(first)
    }

    /// `node` has the keywords.
    pub(super) fn sorted(&mut self, items: &Node, node: &Node) -> Translated<Value> {
        let key = node.keyword("key");
        let distinct = if key.is_none() { self.distinct(items) } else { None };
        let is_sorted = distinct.is_some();
        let list = distinct.unwrap_or_else(|| self.list(items, key.is_some()))?;
        if key.is_none() {
            in_order(&list.ty.item(), node)?;
        }
        let ty = Ty::list(list.ty.item(), list.ty.length().unwrap_or(Range::LENGTH));
        let is_descending =
            node.keyword("reverse").map_or("false".into(), |it| self.boolean(it).code);
        if let Some(key) = key {
            let list = self.share("items", list);
            let keys = self.keys(&list, key)?;
            in_order(&keys.ty.item(), node)?;
            return Ok(Value::new(
                format!("sorted_by({}, {}, {is_descending})", list.code, keys.code),
                ty,
            ));
        }
        let ascending =
            if is_sorted { list.code } else { format!("sorted({})", Self::moved(&list)) };
        Ok(match is_descending.as_str() {
            "false" => Value::new(ascending, ty),
            "true" => Value::new(format!("reversed({ascending})"), ty),
            _ => Value::new(
                format!("stepped({ascending}, {{}}, {{}}, ({is_descending}) ? -1 : 1)"),
                ty,
            ),
        })
    }

    pub(super) fn prefix_sums(
        &mut self,
        items: &Node,
        initial: Option<&Node>,
    ) -> Translated<Value> {
        let (span, mut list) = (items.span, self.list(items, true)?);
        if let Some(initial) = initial {
            let initial = self.expr(initial)?;
            let first =
                self.display(vec![initial.clone()], Ty::list(initial.ty, Range::only(1)), span)?;
            list = self.concatenate(first, list, span)?;
        }
        let (item, length) = (list.ty.item(), list.ty.length().unwrap_or(Range::LENGTH));
        let range = item.range().map(|it| it.times(Range::new(1, length.high)));
        let Some(range) = range else {
            let why = if item == Ty::Unknown {
                super::knowledge::UNKNOWN
            } else {
                "`accumulate` is translated only for integers"
            };
            return refuse(span, why);
        };
        self.known.allow(range);
        let sums = Ty::Int(range, !matches!(item, Ty::Int(_, false)));
        Ok(Value::new(format!("prefix_sums({})", Self::moved(&list)), Ty::list(sums, length)))
    }

    /// `reduce`, or if it `keeps_all` `accumulate`, by the lambda `step`.
    pub(super) fn fold(
        &mut self,
        step: &Node,
        items: &Node,
        first: Option<&Node>,
        keeps_all: bool,
    ) -> Translated<Value> {
        let (span, [so_far, item, result]) = (step.span, &step.args[..]) else {
            return refuse(step.span, "this is no function of two values");
        };
        let list = self.sequence(items, true)?;
        let list = self.share("items", list);
        let (var, at) = (so_far.var().unwrap_or_default(), self.fresh("i"));
        let nth = Value::new(format!("{}[{at}]", list.whole()), list.ty.item());
        let start = first.map(|it| self.raw(it)).transpose()?;
        let mut total = self.variable(var);
        self.grow(&mut total, &start.as_ref().unwrap_or(&nth).ty, span)?;
        let start = start.map(|it| self.convert(it, &total.ty, span)).transpose()?;
        self.say(
            start.map_or(self.bare_declaration(&total), |it| self.declaration(&total.code, &it)),
        );
        let length = list.ty.length().unwrap_or(Range::LENGTH);
        let all = Value::new(self.fresh("items"), Ty::list(total.ty.clone(), length))
            .formed(Form::Temporary);
        if keeps_all {
            self.say(self.bare_declaration(&all));
        }
        self.block(format!("for (ll {at} = 0; {at} < len({}); {at}++)", list.code), |this| {
            this.bind(item, nth)?;
            let mut next = this.lazily(result);
            if first.is_none() {
                let alone = (Vec::new(), this.expr(item)?);
                next = (
                    Vec::new(),
                    this.choose(&Value::new(format!("{at} == 0"), Ty::Bool), [alone, next], span)?,
                );
            }
            this.frame.lines.extend(next.0);
            this.grow(&mut total, &next.1.ty, span)?;
            let next = this.convert(next.1, &total.ty, span)?;
            this.say(format!("{} = {};", total.code, next.code));
            if keeps_all {
                this.say(format!("{}.push_back({});", all.code, total.code));
            }
            Ok(())
        });
        Ok(if keeps_all { all } else { Value { place: None, ..total } })
    }
}
