//! Printing an answer, and stopping with a reason.

use super::{
    Writer,
    loops::Looping,
    text::{DIGITS, ascii},
    types::{Kind, Ty},
    value::{Form, Level, Value},
};
use crate::{
    language::syntax::{BinaryOp, Builtin, Span},
    program::{
        field::Field,
        range::Range,
        tree::{Node, Op, Printed, Translated, refuse},
    },
};

impl Writer<'_> {
    /// `fail(*why)`. A reason that has no translation is not worth refusing the program for.
    pub(super) fn fail(&mut self, why: &[Node]) {
        let faults = (self.pass.fault.take(), self.pass.unknown.take());
        let (lines, reason) = self.aside(|this| {
            let mut pieces = Vec::new();
            for node in why {
                let piece = this.expr(node).and_then(|it| this.shown(it, node.span)).ok()?;
                pieces.extend([Value::text(" "), piece]);
            }
            Some(Self::joined_texts(pieces.get(1..)?.to_vec()))
        });
        let reason = reason.filter(|_| self.pass.fault.is_none() && self.pass.unknown.is_none());
        (self.pass.fault, self.pass.unknown) = faults;
        self.frame.lines.extend(lines.into_iter().filter(|_| reason.is_some()));
        let reason = reason.unwrap_or(Value::text("a rule is broken"));
        self.say(format!("fail({});", reason.stringified().code));
    }

    pub(super) fn print(&mut self, statement: &Node, node: &Node) -> Translated<()> {
        let value = match node.parts() {
            (Op::Choose, [test, then, otherwise]) if !self.are_tokens_alike(then, otherwise) => {
                let head = format!("if ({})", self.condition(test).code);
                self.block(head, |this| this.print(statement, then));
                self.block("else".into(), |this| this.print(statement, otherwise));
                return Ok(());
            }
            // Its items may have a type each.
            (Op::List, parts) if parts.iter().all(|it| it.op != Op::Starred) => {
                self.exprs(parts).and_then(|parts| self.tuple(parts, node.span))?
            }
            _ => self.expr(node)?,
        };
        let span = node.span;
        let is_list = matches!(value.ty, Ty::Tuple(_))
            || matches!(value.ty, Ty::Many(kind, ..) if kind.is_vector());
        let has_float = value.ty.has(&|it| matches!(it, Ty::Float(_)));
        let may_end_line = value.ty.has(&Ty::is_text) && !node.is_literal() && self.has_line_end()
            || matches!(&node.op, Op::Str(text) if text.ends_with('\n'));
        let printed = match () {
            () if has_float || may_end_line => Printed::Anything,
            () if is_list => Printed::List,
            () => Printed::Token,
        };
        let known = self.pass.facts.printed.entry(statement.span.start).or_insert(printed);
        *known = if *known == printed { printed } else { Printed::Anything };
        let mut pieces = Vec::new();
        match (&value.ty, &value.form) {
            (Ty::Tuple(_), _) | (_, Form::Parts(_)) if is_list => {
                for part in self.parts(value) {
                    pieces.extend([Value::text(" "), self.token(part, span)?]);
                }
                pieces.drain(..pieces.len().min(1));
            }
            (Ty::Many(_, item, _), _)
                if is_list && matches!(**item, Ty::Int(..)) && !may_end_line =>
            {
                self.say(format!("print_all({});", value.code));
                return Ok(());
            }
            (Ty::Many(_, item, _), _) if is_list && matches!(**item, Ty::Str(..)) => {
                pieces.push(ascii(format!("join(\" \", {})", value.code), Range::LENGTH));
            }
            _ if is_list => {
                let (value, how) = (self.hold("items", value), Looping::ordered(true, span));
                let tokens = self.gather(Kind::List, |this, add| {
                    this.over(value, &how, &mut |this, item| {
                        let token = this.token(item, span).and_then(|it| this.shown(it, span))?;
                        add(this, token.stringified())
                    })
                })?;
                pieces.push(ascii(format!("join(\" \", {})", tokens.code), Range::LENGTH));
            }
            _ => pieces.push(self.token(value, span)?),
        }
        if may_end_line {
            let pieces =
                pieces.into_iter().map(|it| self.shown(it, span)).collect::<Translated<_>>()?;
            self.say(format!("print_line({});", Self::joined_texts(pieces).stringified().code));
        } else {
            let pieces: String =
                pieces.iter().map(|it| format!(" << {}", it.within(Level::Sum))).collect();
            self.say(format!("cout{pieces} << '\\n';"));
        }
        Ok(())
    }

    /// Whether any string of the program ends in a line break, but for those that `join` puts in.
    fn has_line_end(&self) -> bool {
        let mut found = false;
        self.script.walk(&mut |it| {
            let mut texts = it.args.iter().skip(it.is_method(&["join"]).into());
            found |= texts.any(|it| matches!(&it.op, Op::Str(text) if text.ends_with('\n')));
        });
        found
    }

    /// Whether both are strings or both are integers.
    fn are_tokens_alike(&mut self, one: &Node, other: &Node) -> bool {
        let is_display = |it: &Node| matches!(it.op, Op::List | Op::Choose);
        if is_display(one) || is_display(other) {
            return false;
        }
        let [one, other] = [one, other].map(|it| self.lazily(it).1.ty);
        one.is_text() && other.is_text() || one.range().and(other.range()).is_some()
    }

    /// `value` as an integer, if it is one unless it is infinite: as the best so far is, where that
    /// starts at `-inf`. The program stops if it is infinite.
    pub(super) fn finite(&self, value: Value) -> Value {
        use Builtin::*;
        let Ty::Float(Some(range)) = value.ty else { return value };
        let mut has_others = false;
        self.script.walk(&mut |it| {
            has_others |= match it.parts() {
                (Op::Builtin(Float), [Node { op: Op::Str(text), .. }]) => !text.ends_with("inf"),
                (Op::Binary(BinaryOp::Power), [_, power]) => !matches!(power.op, Op::Int(0..)),
                (Op::Binary(op) | Op::Update(op), _) => {
                    matches!(op, BinaryOp::Divide | BinaryOp::Power)
                }
                (Op::Float(_) | Op::Builtin(Float | Sqrt | Log | Log2 | Log10), _) => true,
                (op, _) => matches!(op, Op::Read(Field::Float | Field::OutputFloat)),
            }
        });
        if has_others { value } else { Value::int(format!("finite_part({})", value.code), range) }
    }

    /// A part of an answer, in a type that `cout` prints as boyi does.
    fn token(&mut self, value: Value, span: Span) -> Translated<Value> {
        let value = self.finite(value.unwrapped());
        match value.ty {
            Ty::Char | Ty::Str(..) => Ok(value),
            Ty::Int(range, _) if self.known.is_wide => {
                self.shown(Value { ty: Ty::int(range), ..value }, span)
            }
            Ty::Int(range, _) => Ok(Value { ty: Ty::int(range), ..value }),
            Ty::Float(None) => Ok(ascii(format!("decimals({}, 9)", value.code), DIGITS)),
            Ty::Unknown => refuse(span, super::knowledge::UNKNOWN),
            _ => refuse(span, format!("{} cannot be printed as an answer", value.ty.described())),
        }
    }
}
