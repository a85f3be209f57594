//! Strings and formats.

use super::{
    Writer,
    methods::no_method,
    types::Ty,
    value::{Form, Level, Value, listed},
};
use crate::{
    language::syntax::{Builtin, Span},
    program::{
        range::Range,
        tree::{Node, Op, Translated, refuse},
    },
};

/// The lengths of numbers that are written out.
pub(super) const DIGITS: Range = Range { low: 1, high: 400 };

pub(super) fn ascii(code: String, length: Range) -> Value {
    Value::new(code, Ty::Str(length, true))
}

impl Writer<'_> {
    /// `str(value)`
    pub(super) fn shown(&mut self, value: Value, span: Span) -> Translated<Value> {
        let value = self.finite(value);
        Ok(match value.ty {
            Ty::Char | Ty::Str(..) => value,
            Ty::Bool => ascii(
                format!("{} ? \"True\" : \"False\"", value.within(Level::Or)),
                Range::new(4, 5),
            )
            .at(Level::Choice)
            .loose(true),
            Ty::Int(range, false) => {
                let name = if self.known.is_wide { "str" } else { "to_string" };
                ascii(
                    format!("{name}({})", value.code),
                    Range::new(1, range.magnitude().to_string().len() as i128 + 1),
                )
            }
            _ => {
                return refuse(
                    span,
                    format!("{} is not translated into text", value.ty.described()),
                );
            }
        })
    }

    /// `value` as `spec` says, which is what follows the colon in an f-string.
    fn formatted(&mut self, value: Value, spec: &str, span: Span) -> Translated<Value> {
        let is_number = value.ty.range().is_some() || matches!(value.ty, Ty::Float(_));
        let places = spec.strip_prefix('.').and_then(|it| it.strip_suffix('f')?.parse::<u8>().ok());
        let width = spec.trim_end_matches(['d', 'b']);
        match (spec, places, value.ty.range()) {
            ("", ..) => self.shown(value, span),
            ("s", ..) if value.ty.is_text() => Ok(value),
            ("f", ..) if is_number => self.formatted(value, ".6f", span),
            (_, Some(places), _) if is_number => {
                Ok(ascii(format!("decimals({}, {places})", value.real().code), DIGITS))
            }
            (_, _, Some(range))
                if width.bytes().all(|it| it.is_ascii_digit())
                    && width.len() <= 2
                    && spec.len() <= width.len() + 1 =>
            {
                let digits = match spec.ends_with('b') {
                    true => ascii(format!("binary({}, \"\")", value.code), DIGITS),
                    false => self.shown(Value::int(value.exact(), range), span)?,
                };
                let Ok(size) = width.parse::<u8>() else { return Ok(digits) };
                let fill = if width.starts_with('0') { '0' } else { ' ' };
                Ok(ascii(format!("padded({}, {size}, '{fill}')", digits.code), DIGITS))
            }
            _ => refuse(
                span,
                format!("the format `{spec}` is not translated for {}", value.ty.described()),
            ),
        }
    }

    pub(super) fn joined_texts(mut pieces: Vec<Value>) -> Value {
        pieces.retain(|it| !matches!(&it.form, Form::Text(text) if text.is_empty()));
        if pieces.len() < 2 {
            return pieces.pop().unwrap_or(Value::text(""));
        }
        let is_string = |it: &Value| matches!(it.ty, Ty::Str(..)) && !it.is_loose;
        if !pieces[..2].iter().any(is_string) {
            let first = pieces[0].clone().stringified();
            pieces[0] = Value::new(first.exact(), first.ty);
        }
        let length =
            pieces.iter().filter_map(|it| it.ty.length()).fold(Range::only(0), Range::plus);
        let ty = Ty::Str(length.as_length(), pieces.iter().all(|it| it.ty.item() == Ty::Char));
        let codes: Vec<_> = pieces.iter().map(|it| it.within(Level::Sum)).collect();
        Value::new(codes.join(" + "), ty).at(Level::Sum)
    }

    /// An f-string.
    pub(super) fn format(&mut self, nodes: &[Node]) -> Translated<Value> {
        let mut pieces = Vec::new();
        for node in nodes {
            pieces.push(match node.parts() {
                (Op::Field(how), [value]) => {
                    let value = self.expr(value)?;
                    self.formatted(
                        value,
                        if how == "!s" { "" } else { how.trim_start_matches(':') },
                        node.span,
                    )?
                }
                _ => self.expr(node)?,
            });
        }
        Ok(Self::joined_texts(pieces))
    }

    /// `template % values`
    pub(super) fn percent_format(
        &mut self,
        template: &Value,
        values: Value,
        span: Span,
    ) -> Translated<Value> {
        let Form::Text(template) = &template.form else {
            return refuse(span, "the format is not written out");
        };
        let mut values =
            if matches!(values.ty, Ty::Tuple(_)) { self.parts(values) } else { vec![values] }
                .into_iter();
        let (mut pieces, mut rest) = (Vec::new(), template.as_str());
        while let Some((text, after)) = rest.split_once('%') {
            let end = after
                .find(|it: char| it.is_ascii_alphabetic() || it == '%')
                .map_or(after.len(), |it| it + 1);
            pieces.push(Value::text(text));
            pieces.push(match after[..end].replace('i', "d").as_str() {
                "%" => Value::text("%"),
                spec => {
                    let Some(value) = values.next() else {
                        return refuse(span, "the format has more fields than values");
                    };
                    self.formatted(value.unwrapped(), if spec == "s" { "" } else { spec }, span)?
                }
            });
            rest = &after[end..];
        }
        pieces.push(Value::text(rest));
        Ok(Self::joined_texts(pieces))
    }

    /// `template.format(*values)`
    fn brace_format(
        &mut self,
        template: &str,
        values: Vec<Value>,
        span: Span,
    ) -> Translated<Value> {
        let (mut pieces, mut rest) = (Vec::new(), template);
        while let Some((text, (field, after))) =
            rest.split_once('{').and_then(|it| Some((it.0, it.1.split_once('}')?)))
        {
            let (at, spec) = field.split_once(':').unwrap_or((field, ""));
            let at = if at.is_empty() { Some(pieces.len() / 2) } else { at.parse().ok() };
            let Some(value) = at.and_then(|at| values.get(at)).filter(|_| !template.contains("}}"))
            else {
                return refuse(span, "this format has no translation into C++; write an f-string");
            };
            pieces.extend([Value::text(text), self.formatted(value.clone(), spec, span)?]);
            rest = after;
        }
        pieces.push(Value::text(rest));
        Ok(Self::joined_texts(pieces))
    }

    /// `str`, `int`, `chr`, `ord` or `bin`.
    pub(super) fn on_text(
        &mut self,
        builtin: Builtin,
        value: Value,
        span: Span,
    ) -> Translated<Value> {
        Ok(match (builtin, &value.ty, &value.form) {
            (Builtin::Str, ..) => return self.shown(value, span),
            // A contestant's character may be no digit.
            (Builtin::Int, Ty::Char, _) if !self.script.purpose.is_solution() => {
                Value::int(format!("to_int({})", value.stringified().code), Range::new(0, 9))
            }
            (Builtin::Int, Ty::Char, _) => {
                Value::int(format!("{} - '0'", value.within(Level::Sum)), Range::new(0, 9))
                    .at(Level::Sum)
                    .loose(true)
            }
            (Builtin::Int, Ty::Str(length, true), _) => {
                let size = 10i128.saturating_pow(length.high.min(40) as u32);
                Value::int(format!("to_int({})", value.code), Range::new(-size, size))
            }
            (Builtin::Ord, Ty::Char, Form::Text(text)) => {
                Value::int(&value.code, Range::only(text.as_bytes()[0].into())).loose(true)
            }
            (Builtin::Ord, Ty::Char, _) => {
                Value::int(&value.code, Range::new(0, 127)).at(value.level).loose(true)
            }
            (Builtin::Ord, Ty::Str(_, true), _) => {
                Value::int(format!("{}[0]", value.whole()), Range::new(0, 127)).loose(true)
            }
            (Builtin::Chr, Ty::Int(..), _) => {
                Value::new(format!("character({})", value.code), Ty::Char)
            }
            (Builtin::Bin, Ty::Bool | Ty::Int(..), _) => {
                ascii(format!("binary({}, \"0b\")", value.code), Range::new(3, 131))
            }
            _ => {
                return refuse(
                    span,
                    format!("`{}` is not translated for {}", builtin.name(), value.ty.described()),
                );
            }
        })
    }

    pub(super) fn text_method(
        &mut self,
        name: &str,
        text: Value,
        args: &[Node],
        span: Span,
    ) -> Translated<Value> {
        let (length, is_ascii) =
            (text.ty.length().unwrap_or(Range::LENGTH), text.ty.item() == Ty::Char);
        if let ("join", [items]) = (name, args) {
            let items = self.list(items, true)?;
            let (item, count) = (items.ty.item(), items.ty.length().unwrap_or(Range::LENGTH));
            if !item.is_text() {
                return refuse(
                    span,
                    if item == Ty::Unknown {
                        super::knowledge::UNKNOWN
                    } else {
                        "`join` takes strings"
                    },
                );
            }
            let total = item
                .length()
                .unwrap_or(Range::LENGTH)
                .plus(length.with_zero())
                .times(count)
                .as_length();
            let code = format!("join({}, {})", text.stringified().code, items.code);
            return Ok(Value::new(code, Ty::Str(total, is_ascii && item.item() == Ty::Char)));
        }
        let args = self.exprs(args)?;
        if let ("format", Form::Text(template)) = (name, &text.form) {
            return self.brace_format(template, args, span);
        }
        let is_plain = |it: &Value| it.ty.item() == Ty::Char && it.ty.is_text();
        if let ("find" | "index" | "startswith", [part, first]) = (name, &args[..])
            && is_ascii
            && is_plain(part)
            && matches!(first.ty, Ty::Int(..))
        {
            let given = listed([&text.stringified(), &part.clone().stringified(), first]);
            return Ok(match name {
                "startswith" => Value::new(format!("starts_at({given})"), Ty::Bool),
                "index" => Value::int(format!("must_find(find_from({given}))"), length.with_zero()),
                _ => Value::int(format!("(int)find_from({given})"), Range::new(-1, length.high))
                    .at(Level::Unary)
                    .loose(true),
            });
        }
        if !is_ascii || !args.iter().all(is_plain) {
            return no_method(name, &text, span);
        }
        let class = match name {
            "isdigit" | "isalpha" | "isalnum" => name,
            "islower" | "isupper" if text.ty == Ty::Char => name,
            _ => "",
        };
        let (whole, strings) = (
            text.clone().stringified(),
            args.iter().cloned().map(Value::stringified).collect::<Vec<_>>(),
        );
        let call = |helper: &str, ty| {
            Value::new(format!("{helper}({})", listed([&whole].into_iter().chain(&strings))), ty)
        };
        Ok(match (name, &args[..]) {
            (_, []) if !class.is_empty() && text.ty == Ty::Char => {
                Value::new(format!("{class}({}) != 0", text.code), Ty::Bool).at(Level::Comparison)
            }
            (_, []) if !class.is_empty() => {
                Value::new(format!("is_all({}, {class})", text.code), Ty::Bool)
            }
            ("lower" | "upper", []) if text.ty == Ty::Char => {
                Value::new(format!("char(to{name}({}))", text.code), Ty::Char)
            }
            ("lower" | "upper", []) => {
                Value::new(format!("each_letter({}, to{name})", text.code), text.ty)
            }
            ("count", [letter]) if letter.ty == Ty::Char => Value::int(
                format!("count_of({}, {})", whole.exact(), letter.code),
                length.with_zero(),
            ),
            ("count", [_]) => call("occurrences", Ty::int(length.plus(Range::only(1)).with_zero())),
            ("index" | "rindex", [part]) => {
                let found =
                    format!("{}.{}({})", whole.whole(), name.replace("index", "find"), part.code);
                Value::int(format!("must_find({found})"), length.with_zero())
            }
            ("find" | "rfind", [part]) => {
                let code = format!("(int){}.{name}({})", whole.whole(), part.code);
                Value::int(code, Range::new(-1, length.high)).at(Level::Unary).loose(true)
            }
            ("startswith", [_]) => call("starts_with", Ty::Bool),
            ("endswith", [_]) => call("ends_with", Ty::Bool),
            ("lstrip" | "rstrip" | "strip", [_]) => call(name, Ty::Str(length.with_zero(), true)),
            ("split", [_]) => call(
                "split",
                Ty::list(Ty::Str(length.with_zero(), true), Range::new(1, length.high + 1)),
            ),
            ("replace", [old, new]) if old.ty.length().is_some_and(|it| it.low > 0) => {
                let longest =
                    new.ty.length().unwrap_or(Range::LENGTH).max(Range::only(1)).times(length);
                ascii(
                    format!(
                        "join({}, split({}, {}))",
                        strings[1].code, whole.code, strings[0].code
                    ),
                    longest.with_zero().as_length(),
                )
            }
            _ => return no_method(name, &text, span),
        })
    }
}
