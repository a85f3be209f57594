//! The fields that a game in Rust asks for, to state its judge's format.

use std::ops::RangeInclusive;

use super::{Arrangement, Fields, rooted};
use crate::{Error, Result};

/// The judge's input. The same calls read a file, validate one or generate one.
///
/// Each `name` is for messages. Fields share a line until [`newline`](Self::newline).
pub struct Reader<'a> {
    fields: &'a mut dyn Fields,
    is_line_open: bool,
}

impl<'a> Reader<'a> {
    /// Runs `read` on a file of one case.
    pub(crate) fn run<T>(
        fields: &'a mut dyn Fields,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        fields.begin_case();
        let mut reader = Self { fields, is_line_open: false };
        let case = read(&mut reader)?;
        reader.newline()?;
        reader.fields.finish().map(|()| case)
    }

    /// A number in `range`.
    pub fn int(&mut self, name: &str, range: RangeInclusive<i64>) -> Result<i64> {
        self.open(name, range.is_empty())?.int(name, range)
    }

    /// `count` numbers in `range`.
    pub fn ints(
        &mut self,
        name: &str,
        count: usize,
        range: RangeInclusive<i64>,
    ) -> Result<Vec<i64>> {
        self.open(name, range.is_empty())?.ints(name, count, range, Arrangement::default())
    }

    /// A word of one or more characters from `alphabet`, which has no spaces and none of `,;[]`.
    pub fn word(
        &mut self,
        name: &str,
        lengths: RangeInclusive<usize>,
        alphabet: &str,
    ) -> Result<String> {
        let alphabet: Vec<_> = alphabet.chars().collect();
        let is_separator = |&letter: &char| letter.is_whitespace() || ",;[]".contains(letter);
        let is_unreadable = alphabet.is_empty() || alphabet.iter().any(is_separator);
        let is_impossible = lengths.is_empty() || lengths.contains(&0) || is_unreadable;
        self.open(name, is_impossible)?.word(name, lengths, &alphabet)
    }

    /// A tree on vertices from 1, an edge a line. The edges come as (parent, child) seen from
    /// vertex 1, each after its parent's.
    pub fn tree(&mut self, vertices: u32) -> Result<Vec<(u32, u32)>> {
        if vertices == 0 {
            return Err(Error::invalid("a tree has at least one vertex"));
        }
        self.newline()?;
        Ok(rooted(&self.fields.tree(vertices)?))
    }

    /// Ends the line, unless it has no field yet.
    pub fn newline(&mut self) -> Result<()> {
        if std::mem::take(&mut self.is_line_open) { self.fields.newline() } else { Ok(()) }
    }

    /// The error to return where the fields so far break a `rule` of the format.
    pub fn reject(&mut self, rule: impl Into<String>) -> Error {
        self.fields.reject(rule.into())
    }

    fn open(&mut self, name: &str, is_impossible: bool) -> Result<&mut dyn Fields> {
        if is_impossible {
            return Err(Error::invalid(format!("the format allows no value of {name}")));
        }
        self.is_line_open = true;
        Ok(self.fields)
    }
}
