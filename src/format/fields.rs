//! A judge's format, stated once as the fields that it asks for in order.
//!
//! The same statement reads a file, checks one or makes one up, by what answers the calls.

use std::ops::RangeInclusive;

use crate::{Error, Result, engine::Limits};

/// The statement of a judge's input format.
pub(crate) trait Format: Send + Sync {
    /// The name that finds its game again: a built-in name or a path.
    fn name(&self) -> &str;

    /// Asks for the fields of one whole file, within the judge's limits.
    fn read(&self, fields: &mut dyn Fields, limits: Limits) -> Result<()>;
}

/// What a list's numbers must be besides in range.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Arrangement {
    pub(crate) distinct: bool,
    /// No number is less than the one before it.
    pub(crate) sorted: bool,
}

/// An edge between two vertices, which count from 1.
pub(crate) type Edge = (u32, u32);

/// The source of a format's fields. Fields on one line have a space between them.
///
/// Callers ask only for what exists: no range is empty, and a distinct list fits in its range.
pub(crate) trait Fields {
    /// A number. `name` is for messages.
    fn int(&mut self, name: &str, range: RangeInclusive<i64>) -> Result<i64>;

    /// A number whose `range` has been narrowed so that its sum over the file is at most `total`.
    fn int_within_total(
        &mut self,
        name: &str,
        range: RangeInclusive<i64>,
        total: i64,
    ) -> Result<i64> {
        self.int(&format!("{name}, whose total in a file is at most {total},"), range)
    }

    /// `count` numbers, on the current line.
    fn ints(
        &mut self,
        name: &str,
        count: usize,
        range: RangeInclusive<i64>,
        arrangement: Arrangement,
    ) -> Result<Vec<i64>>;

    /// A word of characters from `alphabet`, of a length in `lengths`, which starts at 1 or more.
    fn word(
        &mut self,
        name: &str,
        lengths: RangeInclusive<usize>,
        alphabet: &[char],
    ) -> Result<String>;

    /// The edges of a tree on `vertices` vertices, one or more, each edge on a line of its own.
    /// The line before them has been ended.
    fn tree(&mut self, vertices: u32) -> Result<Vec<Edge>>;

    /// Ends the current line, which is empty only if it has just an empty list.
    fn newline(&mut self) -> Result<()>;

    /// The number of cases, where the file starts with it.
    fn case_count(&mut self, least: u32, most: u32) -> Result<u32> {
        Ok(self.int("the number of cases", least.into()..=most.into())? as u32)
    }

    /// The next field is a case's first.
    fn begin_case(&mut self) {}

    /// The error for a `rule` of the format that the fields so far break.
    fn reject(&mut self, rule: String) -> Error {
        Error::invalid(rule)
    }

    /// At the start of a line, after `done` of at most `most` cases: whether another follows.
    /// If not, the `terminator` has been passed: a line of tokens, or none at the end of the file.
    fn has_case(&mut self, done: u32, most: u32, terminator: &[String]) -> Result<bool>;

    /// The file ends here, after a whole line.
    fn finish(&mut self) -> Result<()>;

    /// An even number, in a range with even ends.
    fn even(&mut self, name: &str, range: RangeInclusive<i64>) -> Result<i64> {
        match self.int(name, range)? {
            odd if odd % 2 != 0 => Err(self.reject(format!("{name} must be even, but is {odd}"))),
            even => Ok(even),
        }
    }

    /// A distinct number for each two of `items` items: the upper triangle, a row a line.
    fn pairs(&mut self, name: &str, items: usize, range: RangeInclusive<i64>) -> Result<()> {
        let mut seen = hashbrown::HashSet::new();
        for length in (1..items).rev() {
            for _ in 0..length {
                let value = self.int(name, range.clone())?;
                if !seen.insert(value) {
                    let rule = format!("{name} must be distinct, but {value} comes twice");
                    return Err(self.reject(rule));
                }
            }
            self.newline()?;
        }
        Ok(())
    }

    /// A line with a count from `counts`, and a line with that many numbers. Returns the count.
    fn counted_line(
        &mut self,
        counts: RangeInclusive<i64>,
        name: &str,
        range: RangeInclusive<i64>,
    ) -> Result<u32> {
        let count = self.int("n", counts)?;
        self.newline()?;
        self.ints(name, count as usize, range, Arrangement::default())?;
        self.newline().map(|()| count as u32)
    }
}

/// A tree's edges as (parent, child) seen from vertex 1, each after its parent's.
pub(crate) fn rooted(edges: &[Edge]) -> Vec<Edge> {
    let mut neighbours = vec![Vec::new(); edges.len() + 2];
    for &(one, other) in edges {
        neighbours[one as usize].push(other);
        neighbours[other as usize].push(one);
    }
    let mut found = vec![(0, 1)];
    for next in 0..=edges.len() {
        let (above, vertex) = found[next];
        let children = neighbours[vertex as usize].iter().filter(|&&child| child != above);
        found.extend(children.map(|&child| (vertex, child)));
    }
    found.split_off(1)
}
