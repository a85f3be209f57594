//! Values held in variables, written out as containers, and converted to other types.

use super::{
    Writer,
    lines::Line,
    loops::Looping,
    types::{Kind, Step, Ty},
    value::{Form, Level, Value},
};
use crate::{
    language::syntax::Span,
    program::tree::{Translated, refuse},
};

impl Writer<'_> {
    pub(super) fn spell(&self, ty: &Ty) -> String {
        ty.spelled(self.known.ordered, "ll")
    }

    pub(super) fn is_alike(&self, one: &Ty, other: &Ty) -> bool {
        self.spell(one) == self.spell(other)
    }

    /// A statement that declares `name` with `value`, which has its type.
    pub(super) fn declaration(&self, name: &str, value: &Value) -> String {
        let (ty, code) = (self.spell(&value.ty), &value.code);
        match (&value.form, code.strip_prefix(&ty)) {
            (Form::Parts(parts), _) if parts.is_empty() => format!("{ty} {name};"),
            (Form::Parts(_), Some(items)) => format!("{ty} {name} = {items};"),
            (Form::Filled(..), Some(arguments)) => format!("{ty} {name}{arguments};"),
            _ => format!("{ty} {name} = {code};"),
        }
    }

    /// A new variable with a copy of `value`.
    pub(super) fn copy(&mut self, name: &str, value: Value) -> Value {
        let name = self.fresh(name);
        self.say(self.declaration(&name, &value));
        Value::new(name, value.ty).formed(Form::Temporary)
    }

    /// `value` in a form that can be repeated, and referred into.
    pub(super) fn hold(&mut self, name: &str, value: Value) -> Value {
        let is_literal_string = value.is_loose && value.ty.is_text();
        match value.place.is_some() && !value.code.contains('(')
            || value.is_simple() && !is_literal_string
        {
            true => value,
            false if value.place.is_some() && !value.ty.is_scalar() => {
                let code = self.fresh(name);
                self.say(format!("auto& {code} = {};", value.code));
                Value { code, level: Level::Atom, form: Form::Simple, ..value }
            }
            false => self.copy(name, value),
        }
    }

    /// As [`Self::hold`], for a value that is named more than once.
    pub(super) fn share(&mut self, name: &str, value: Value) -> Value {
        let held = self.hold(name, value);
        if matches!(held.form, Form::Temporary | Form::Borrowed) {
            held.formed(Form::Simple)
        } else {
            held
        }
    }

    /// Undoes a [`Self::copy`] of a scalar that was the last thing said.
    pub(super) fn release(&mut self, value: Value) -> Value {
        let start = format!("{} {} = ", self.spell(&value.ty), value.code);
        if let (Form::Temporary, Some(Line::Text(last))) = (&value.form, self.frame.lines.last())
            && let Some(code) = last.strip_prefix(&start).and_then(|it| it.strip_suffix(';'))
            && !code.starts_with('{')
        {
            let value = Value::new(code, value.ty).at(Level::Choice).loose(true);
            self.frame.lines.pop();
            return value;
        }
        value
    }

    /// Its code, where its value is stored and not needed again.
    pub(super) fn moved(value: &Value) -> String {
        match value.form {
            Form::Temporary if !value.ty.is_scalar() => format!("move({})", value.code),
            _ => value.code.clone(),
        }
    }

    /// A container of type `ty` that is written out.
    pub(super) fn display(&mut self, parts: Vec<Value>, ty: Ty, span: Span) -> Translated<Value> {
        let mut converted = Vec::new();
        for (at, part) in parts.into_iter().enumerate() {
            let wanted = if let Ty::Tuple(all) = &ty { all[at].clone() } else { ty.item() };
            converted.push(self.convert(part, &wanted, span)?);
        }
        let is_nested = |it: &Value| {
            matches!(it.form, Form::Parts(_))
                && it.ty.is_array()
                && matches!(it.ty.item(), Ty::Int(..))
        };
        let is_plain = converted.len() > 1
            && converted.iter().all(is_nested)
            && (ty.is_array() || ty.described() == "a list");
        let item = |it: &Value| match it.code.find('{') {
            Some(at) if is_plain => it.code[at..].into(),
            // Two string literals in braces would be taken for the ends of one string.
            _ if it.ty.is_text() && converted.len() == 2 => it.exact(),
            _ => it.code.clone(),
        };
        let items = converted.iter().map(item).collect::<Vec<_>>().join(", ");
        let items = if is_plain && ty.is_array() { format!("{{{items}}}") } else { items };
        let code = format!("{}{{{items}}}", self.spell(&ty));
        Ok(Value::new(code, ty).formed(Form::Parts(converted)))
    }

    pub(super) fn tuple(&mut self, mut parts: Vec<Value>, span: Span) -> Translated<Value> {
        if parts.iter().any(|it| matches!(it.ty, Ty::Str(..))) {
            parts = parts.into_iter().map(Value::stringified).collect();
        }
        let ty = Ty::Tuple(parts.iter().map(|it| it.ty.clone()).collect());
        self.display(parts, ty, span)
    }

    pub(super) fn filled(&self, count: String, item: Value, ty: Ty) -> Value {
        let is_default = item.code == "0" || matches!(&item.form, Form::Parts(it) if it.is_empty());
        let arguments = if is_default { count.clone() } else { format!("{count}, {}", item.code) };
        Value::new(format!("{}({arguments})", self.spell(&ty)), ty)
            .formed(Form::Filled(count, item.into()))
    }

    /// The parts of a tuple whose length is known.
    pub(super) fn parts(&mut self, value: Value) -> Vec<Value> {
        if let Form::Parts(parts) = value.form {
            return parts;
        }
        let value = self.share("parts", value);
        (0..value.ty.length().map_or(0, |it| it.low as usize))
            .map(|at| Self::part(&value, at))
            .collect()
    }

    pub(super) fn part(tuple: &Value, at: usize) -> Value {
        let ty = if let Ty::Tuple(parts) = &tuple.ty { parts[at].clone() } else { tuple.ty.item() };
        let code = match tuple.ty {
            Ty::Tuple(_) if !tuple.ty.is_array() => format!("get<{at}>({})", tuple.code),
            _ => format!("{}[{at}]", tuple.whole()),
        };
        tuple.inner(code, ty, Step::Part(at))
    }

    /// A type for both.
    pub(super) fn common(one: &Ty, other: &Ty, span: Span) -> Translated<Ty> {
        let both = one.join(other);
        if both.has(&|it| *it == Ty::Conflict) || both.depth() > 8 {
            let (one, other) = (one.described(), other.described());
            return match one == other {
                true => refuse(span, format!("{one} holds values of several types")),
                false => {
                    refuse(span, format!("{one} and {other} meet here, and C++ needs one type"))
                }
            };
        }
        Ok(both)
    }

    /// `value` as a `wanted`, which holds all that its own type does.
    pub(super) fn convert(&mut self, value: Value, wanted: &Ty, span: Span) -> Translated<Value> {
        let ty = wanted.clone();
        if self.is_alike(&value.ty, wanted) || value.ty == Ty::Unknown {
            return Ok(Value { ty, ..value });
        }
        let spelled = self.spell(wanted);
        Ok(match (&value.ty, wanted, &value.form) {
            (Ty::Bool, Ty::Int(..), _) => Value { ty, is_loose: true, ..value },
            (Ty::Bool | Ty::Int(..), Ty::Float(_), _) => Value { ty, ..value.real() },
            (Ty::Char, Ty::Str(..), _) => Value { ty, ..value.stringified() },
            (Ty::None, Ty::Optional(_), _) => Value::new(format!("{spelled}()"), ty),
            (own, Ty::Optional(inner), _) if !matches!(own, Ty::Optional(_)) => {
                Value::new(format!("{spelled}({})", self.convert(value, inner, span)?.exact()), ty)
            }
            // One that never has an item is spelled with a stand-in for the items' type.
            (Ty::Dict(_, item, ..), Ty::Dict(..), _) | (Ty::Many(_, item, _), Ty::Many(..), _)
                if **item == Ty::Unknown =>
            {
                self.display(Vec::new(), ty, span)?
            }
            (Ty::Tuple(_), Ty::Tuple(_) | Ty::Many(..), _)
            | (Ty::Many(..), Ty::Many(..), Form::Parts(_)) => {
                let parts = self.parts(value);
                self.display(parts, ty, span)?
            }
            (Ty::Many(..), Ty::Many(_, item, _), Form::Filled(count, filler)) => {
                let filler = self.convert((**filler).clone(), item, span)?;
                self.filled(count.clone(), filler, ty)
            }
            (Ty::Many(..), Ty::Many(kind, item, _), _) => {
                let all =
                    self.display(Vec::new(), ty, span).map(|empty| self.copy("items", empty))?;
                let add = if *kind == Kind::Set { "insert" } else { "push_back" };
                self.over(value, &Looping::ordered(*kind != Kind::Set, span), &mut |this, it| {
                    let it = this.convert(it, item, span)?;
                    this.say(format!("{}.{add}({});", all.code, it.code));
                    Ok(())
                })?;
                all
            }
            (Ty::Dict(_, own_key, own, _), Ty::Dict(_, key, entry, _), _) => {
                let all =
                    self.display(Vec::new(), ty, span).map(|empty| self.copy("table", empty))?;
                let each = self.fresh("entry");
                let [old_key, old] = [("first", own_key), ("second", own)]
                    .map(|it| Value::new(format!("{each}.{}", it.0), (**it.1).clone()));
                let head = format!("for (auto& {each} : {})", self.hold("table", value).code);
                self.block(head, |this| {
                    let (key, entry) =
                        (this.convert(old_key, key, span)?, this.convert(old, entry, span)?);
                    this.say(format!("{}[{}] = {};", all.code, key.code, entry.code));
                    Ok(())
                });
                all
            }
            (own, ..) => {
                return refuse(
                    span,
                    format!("{} stands where {} is needed", own.described(), wanted.described()),
                );
            }
        })
    }
}
