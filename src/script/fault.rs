//! A script's errors as messages, with the line and a caret.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use starlark::{
    codemap::Span,
    values::{Value, ValueLike},
};

use super::{hints, meter::Meter, source::Source};
pub(super) use crate::error::shorten;
use crate::{Error, Place};

/// A value as a message shows it. Only its start is looked at, however large or deep it is.
pub(super) fn brief(value: Value) -> String {
    fn write(value: Value, text: &mut String) {
        let Some(items) = super::results::sequence(value) else { return value.collect_repr(text) };
        let is_list = value.get_type() == "list";
        text.push(if is_list { '[' } else { '(' });
        for (at, &item) in items.iter().enumerate() {
            if text.len() > 400 {
                return;
            }
            text.push_str(if at > 0 { ", " } else { "" });
            write(item, text);
        }
        text.push_str(if is_list {
            "]"
        } else if items.len() == 1 {
            ",)"
        } else {
            ")"
        });
    }
    let mut text = String::new();
    write(value, &mut text);
    shorten(text)
}

pub(super) fn bytes_of(span: Span) -> Range<usize> {
    span.begin().get() as usize..span.end().get() as usize
}

/// An error with one more line, which says what was going on.
pub(super) fn with_note(error: &Error, note: &str) -> Error {
    error.clone().with_note(note)
}

impl Source {
    /// `error`, with the line that `bytes` start on and a caret under them.
    pub(super) fn point_at(&self, bytes: Option<Range<usize>>, error: &Error) -> Error {
        let Some(bytes) = bytes else {
            return error.reworded(format!("{}: {}", self.name, error.message()));
        };
        let last = self.text.trim_end().len();
        let start = self.text.floor_char_boundary(bytes.start.min(last));
        let line = self.line_around(start);
        let end = self.text.ceil_char_boundary(bytes.end.clamp(start, line.end));
        let number = self.text[..start].matches('\n').count() + 1;
        let snippet = Snippet::source(&self.text[line.clone()])
            .line_start(number)
            .annotation(AnnotationKind::Primary.span(start - line.start..end - line.start));
        let picture = Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]);
        error.reworded(format!("{}\n{picture}", error.message())).at(Place {
            file: self.name.clone(),
            line: number as u64,
            column: self.text[line.start..start].chars().count() as u64 + 1,
        })
    }

    fn line_around(&self, at: usize) -> Range<usize> {
        let start = self.text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        start..self.text[at..].find('\n').map_or(self.text.len(), |length| at + length)
    }

    /// A message for what Starlark reports. An error with no place of its own is put at `around`.
    #[cold]
    pub(super) fn explain(
        &self,
        failure: &starlark::Error,
        meter: &Meter,
        around: Option<Range<usize>>,
    ) -> Error {
        let bytes = failure.span().map(|span| bytes_of(span.span)).or(around);
        let own = match failure.kind() {
            starlark::ErrorKind::Native(cause) | starlark::ErrorKind::Other(cause) => {
                cause.downcast_ref::<Error>().cloned()
            }
            starlark::ErrorKind::StackOverflow(_) => Some(Error::limit(format!(
                "functions call each other more than {} deep; `moves` only lists the next \
                 positions, and the search does the rest",
                super::meter::MOST_CALLS
            ))),
            _ => None,
        };
        if let Some(own) = meter.tripped().or(own) {
            return self.point_at(bytes, &own);
        }
        let message = failure.without_diagnostic().to_string();
        let at = self.text.floor_char_boundary(bytes.as_ref().map_or(0, |bytes| bytes.start));
        let line = self.line_around(at);
        let hint = hints::find(&message, &self.text[line.start..at], &self.text[at..line.end]);
        let error = self.point_at(bytes, &Error::invalid(hints::tidy(&message)));
        match (hint, error.place()) {
            (Some(hint), Some(place)) => {
                Error::invalid(format!("{}\nhint: {hint}", error.message())).at(place.clone())
            }
            _ => error,
        }
    }
}
