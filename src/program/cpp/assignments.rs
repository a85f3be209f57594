//! Assignments and updates, to variables, items and tuples of them.

use super::{
    Writer,
    types::{Kind, Missing, Ty},
    value::{Form, Value, listed},
};
use crate::{
    language::syntax::{BinaryOp, Builtin, Span},
    program::{
        range::{MOST_STEPS, Range},
        tree::{Node, Op, Translated, Var, refuse},
    },
};

impl Writer<'_> {
    pub(super) fn assign(&mut self, target: &Node, source: &Node) -> Translated<()> {
        let reads = |it: &Node| matches!(it.op, Op::Read(_)) && !it.has(&|it| it.var().is_some());
        if (&target.op, &source.op, target.args.len())
            == (&Op::Tuple, &Op::Tuple, source.args.len())
            && source.args.iter().all(reads)
            && target.args.iter().all(|it| it.var().is_some())
            && !target.args.iter().all(|it| self.declares(it))
        {
            return target.args.iter().zip(&source.args).try_for_each(|it| self.assign(it.0, it.1));
        }
        let mut value = self.raw(source)?;
        if !source.is_place() && !matches!(value.form, Form::Parts(_)) {
            value.place = None;
        }
        if let (Op::Tuple, Form::Parts(parts)) = (&target.op, &value.form)
            && !target.args.iter().all(|it| self.declares(it))
        {
            if target.args.len() == parts.len()
                && target.args.iter().all(|it| it.var().is_some() && !self.declares(it))
            {
                return self.assign_together(target, parts.clone());
            }
            let kept = parts.iter().map(|it| {
                if it.constant().is_some() { it.clone() } else { self.copy("old", it.clone()) }
            });
            value.form = Form::Parts(kept.collect());
        }
        self.bind(target, value)
    }

    /// `a, b = b, a + b`
    fn assign_together(&mut self, target: &Node, parts: Vec<Value>) -> Translated<()> {
        let (mut variables, mut values) = (Vec::new(), Vec::new());
        for (var, value) in target.args.iter().filter_map(Node::var).zip(parts) {
            let mut variable = self.variable(var);
            self.grow(&mut variable, &value.ty, target.span)?;
            values.push(self.convert(value, &variable.ty, target.span)?);
            variables.push(variable);
        }
        let types: Vec<_> = variables.iter().map(|it| self.spell(&it.ty)).collect();
        self.say(format!(
            "tie({}) = tuple<{}>({});",
            listed(&variables),
            types.join(", "),
            listed(&values)
        ));
        Ok(())
    }

    fn declares(&self, target: &Node) -> bool {
        target
            .var()
            .and_then(|it| self.variables.declared.get(&it))
            .is_some_and(|it| it.1 == target.id())
    }

    pub(super) fn bind(&mut self, target: &Node, value: Value) -> Translated<()> {
        let span = target.span;
        let mut place = match target.parts() {
            (Op::Var(var), _) if self.declares(target) => return self.declare(*var, value, span),
            (Op::Tuple, targets) => return self.unpack(targets, value.unwrapped(), span),
            _ => self.place(target)?,
        };
        // C++14 may add the key to a dict before it evaluates the right side.
        let adds_key = target.op == Op::Index
            && self.aside(|this| this.raw(&target.args[0])).1.is_ok_and(
                |it| matches!(it.ty, Ty::Dict(missing, ..) if missing != Missing::IsNeverRead),
            );
        let names_table =
            place.place.as_ref().is_some_and(|it| value.code.contains(&self.variable(it.0).code));
        let value = if adds_key && (names_table || value.code.contains('(')) {
            self.copy("value", value)
        } else {
            value
        };
        self.grow(&mut place, &value.ty, span)?;
        let mut value = self.convert(value, &place.ty, span)?;
        if target.var().is_some() {
            value = self.release(value);
        }
        self.say(format!("{} = {};", place.code, Self::moved(&value)));
        Ok(())
    }

    fn declare(&mut self, var: Var, mut value: Value, span: Span) -> Translated<()> {
        let mut variable = self.variable(var);
        self.grow(&mut variable, &value.ty, span)?;
        let is_reference = self.variables.references.contains(&var) && !variable.ty.is_scalar();
        if is_reference && value.place.is_none() {
            return refuse(span, "this list is changed by a second name; change it by its index");
        }
        if is_reference {
            self.grow(&mut value, &variable.ty, span)?;
        }
        let is_alike = self.is_alike(&value.ty, &variable.ty);
        let is_lent = is_reference || self.is_steady(var) && !variable.ty.grows_when_read();
        let is_source_steady = value.place.as_ref().is_some_and(|it| self.is_steady(it.0));
        let name = variable.code;
        match value.form {
            Form::Temporary if is_alike => drop(self.pass.merged.insert(value.code, name)),
            Form::Borrowed if is_alike && is_lent => {
                drop(self.pass.merged.insert(value.code, name))
            }
            _ if is_reference => self.say(format!("auto& {name} = {};", value.code)),
            _ if is_alike && is_lent && is_source_steady && !value.ty.is_scalar() => {
                self.say(format!("const auto& {name} = {};", value.code));
            }
            _ => {
                let value = self.convert(value, &variable.ty, span)?;
                self.say(self.declaration(&name, &value));
            }
        }
        Ok(())
    }

    fn unpack(&mut self, targets: &[Node], value: Value, span: Span) -> Translated<()> {
        let star = targets.iter().position(|it| it.op == Op::Starred);
        let parts = match (&value.ty, &value.form, star) {
            (Ty::Unknown, ..) => return Ok(()),
            (Ty::Tuple(parts), ..) if star.is_none() && parts.len() != targets.len() => {
                return refuse(
                    span,
                    format!("{} values are unpacked into {}", parts.len(), targets.len()),
                );
            }
            // A target may be the tuple itself, or hold it.
            (Ty::Tuple(_), Form::Simple | Form::Computed, None)
                if !targets.iter().all(|it| self.declares(it))
                    && !value.place.as_ref().is_some_and(|it| {
                        self.is_steady(it.0) && !self.variables.references.contains(&it.0)
                    }) =>
            {
                let whole = self.copy("parts", value);
                self.parts(whole)
            }
            (Ty::Tuple(_), _, None) => self.parts(value),
            _ => {
                let whole = self.sequence_of(value, true, span)?;
                let whole = match targets.iter().all(|it| self.declares(it)) {
                    true => self.share("items", whole),
                    false => self.copy("items", whole).formed(Form::Simple),
                };
                let mut parts = Vec::new();
                for at in 0..targets.len() {
                    let from_end = Value::number(at as i128 - targets.len() as i128);
                    parts.push(match star {
                        Some(star) if at == star => {
                            let stop = (at + 1 < targets.len())
                                .then(|| Value::number(at as i128 + 1 - targets.len() as i128));
                            let list = self.list_of(whole.clone(), true, span)?;
                            self.slice(list, [Some(Value::number(at as i128)), stop, None], span)?
                        }
                        Some(star) if at > star => self.index(whole.clone(), from_end, span)?,
                        _ => self.index(whole.clone(), Value::number(at as i128), span)?,
                    });
                }
                parts
            }
        };
        for (target, part) in targets.iter().zip(parts) {
            self.bind(if target.op == Op::Starred { &target.args[0] } else { target }, part)?;
        }
        Ok(())
    }

    pub(super) fn update(
        &mut self,
        node: &Node,
        op: BinaryOp,
        target: &Node,
        source: &Node,
    ) -> Translated<()> {
        let (span, mut place) = (node.span, self.place(target)?.unwrapped());
        if place.ty == Ty::Unknown {
            return refuse(target.span, super::knowledge::UNKNOWN);
        }
        if place.ty.is_mutable() {
            if matches!(place.ty, Ty::Many(Kind::Either, ..))
                && target.var().is_some_and(|it| {
                    self.script.functions[self.function()].parameters.contains(&it)
                })
            {
                return refuse(span, "this is now a list and now a tuple");
            }
            let mut freezes = false;
            self.script.walk(&mut |it| freezes |= it.op == Op::Builtin(Builtin::Frozenset));
            if freezes && matches!(place.ty, Ty::Many(Kind::Set, ..)) {
                return refuse(
                    span,
                    "this changes a set, but not a frozenset; write `a = a | b` or `a.update(b)`",
                );
            }
            self.pass.facts.in_place.push(span);
            if matches!((op, &place.ty), (BinaryOp::Add, _) | (BinaryOp::Or, Ty::Many(..))) {
                return self.extend(place, source);
            }
        }
        let is_hurried = self.variables.hurried.contains_key(&target.id());
        if is_hurried && target.op == Op::Index {
            return refuse(
                span,
                "the right side may change this item or its place; give the right side a name first",
            );
        }
        let old = if is_hurried {
            self.copy("old", place.clone())
        } else {
            self.narrowed(target, place.clone())
        };
        let value = self.expr(source)?;
        let new = self.binary(op, old.clone(), value.clone(), span)?;
        new.ty.range().into_iter().for_each(|it| self.known.allow(it));
        let is_held_back = self.frame.trips == MOST_STEPS
            && self.is_held_back(target, if op == BinaryOp::Add { 1 } else { -1 });
        match (op, &place.ty, value.ty.range(), &place.place) {
            (BinaryOp::Add | BinaryOp::Subtract, Ty::Int(..), Some(step), Some((var, steps)))
                if self.owns(*var, steps.len()) && !is_held_back =>
            {
                let step = if op == BinaryOp::Add { step } else { step.negated() };
                let drift = step.with_zero().times(Range::only(self.frame.trips));
                self.known.drift(self.slot(*var), steps, node.id(), drift);
            }
            _ => self.grow(&mut place, &new.ty, span)?,
        }
        let is_native = op == BinaryOp::Add && place.ty.is_text()
            || self.native_sign(op, &old, &value).is_some()
            || matches!((op, &place.ty, &value.ty), (BinaryOp::Add, Ty::Float(_), Ty::Float(_)));
        let sign = self.native_sign(op, &old, &value).unwrap_or("+");
        match (sign, value.constant()) {
            _ if is_hurried || !is_native => {
                let new = self.convert(new, &place.ty, span)?;
                self.say(format!("{} = {};", place.code, new.code));
            }
            ("+" | "-", Some(1)) => self.say(format!("{}{sign}{sign};", place.code)),
            _ => self.say(format!("{} {sign}= {};", place.code, value.code)),
        }
        Ok(())
    }

    /// Whether nothing but this call of this function changes `var` at `depth`.
    fn owns(&self, var: Var, depth: usize) -> bool {
        let is_lent = self.script.functions[self.function()].parameters.contains(&var)
            || self.variables.references.contains(&var);
        self.script.variables[var].owner == self.function() && (depth == 0 || !is_lent)
    }
}
