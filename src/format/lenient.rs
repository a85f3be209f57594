//! Fields read from input as people bring it: the values are checked, and the layout is not.

use std::{collections::VecDeque, ops::RangeInclusive};

use super::{
    Arrangement, Edge, Fields,
    checks::{Forest, ListCheck, check_word},
};
use crate::{
    Error, Result,
    input::{Input, quoted},
};

pub(crate) struct Lenient<'a> {
    input: &'a mut Input,
    /// Tokens that were taken for the start of a terminator, and turned out to start a case.
    ahead: VecDeque<String>,
}

impl<'a> Lenient<'a> {
    pub(crate) fn new(input: &'a mut Input) -> Self {
        Self { input, ahead: VecDeque::new() }
    }

    /// An error at the token that was read last.
    fn fault(&self, message: String) -> Error {
        self.input
            .fault(self.input.tokens_read().saturating_sub(1 + self.ahead.len() as u64), message)
    }
}

impl Fields for Lenient<'_> {
    fn int(&mut self, name: &str, range: RangeInclusive<i64>) -> Result<i64> {
        let (&least, &greatest) = (range.start(), range.end());
        let Some(token) = self.ahead.pop_front() else {
            return self.input.signed(name, least, greatest);
        };
        token.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
            let expected = format!("{name} (a whole number from {least} to {greatest})");
            self.fault(format!("expected {expected}, found {}", quoted(&token)))
        })
    }

    fn ints(
        &mut self,
        name: &str,
        count: usize,
        range: RangeInclusive<i64>,
        arrangement: Arrangement,
    ) -> Result<Vec<i64>> {
        self.input.promise(count.saturating_sub(self.ahead.len()) as u128);
        let (mut list, mut check) = (Vec::new(), ListCheck::new(arrangement));
        for _ in 0..count {
            let value = self.int(name, range.clone())?;
            check.add(name, value).map_err(|rule| self.fault(rule))?;
            list.push(value);
        }
        Ok(list)
    }

    fn word(
        &mut self,
        name: &str,
        lengths: RangeInclusive<usize>,
        alphabet: &[char],
    ) -> Result<String> {
        let word = self.ahead.pop_front().map_or_else(|| self.input.word(name, alphabet), Ok)?;
        check_word(name, &word, &lengths, alphabet).map_err(|rule| self.fault(rule))?;
        Ok(word)
    }

    fn tree(&mut self, vertices: u32) -> Result<Vec<Edge>> {
        self.input.promise(2 * u128::from(vertices - 1));
        let mut forest = Forest::default();
        for _ in 1..vertices {
            let mut vertex =
                || self.int("a vertex", 1..=vertices.into()).map(|vertex| vertex as u32);
            let edge = (vertex()?, vertex()?);
            forest.add(edge).map_err(|rule| self.fault(rule))?;
        }
        Ok(forest.edges)
    }

    fn reject(&mut self, rule: String) -> Error {
        self.fault(rule)
    }

    fn newline(&mut self) -> Result<()> {
        Ok(())
    }

    fn has_case(&mut self, done: u32, _: u32, terminator: &[String]) -> Result<bool> {
        if terminator.is_empty() {
            // The first case is always asked for, so that an empty file is an error.
            return Ok(done == 0 || !self.input.at_end()?);
        }
        for (at, token) in terminator.iter().enumerate() {
            if at == self.ahead.len() && self.input.accept(token)? {
                self.ahead.push_back(token.clone());
            }
            if self.ahead.is_empty() && done > 0 && self.input.at_end()? {
                let last = quoted(&terminator.join(" "));
                let message =
                    format!("expected another case or the last line, {last}, but the input ends");
                return Err(self.input.fault(self.input.tokens_read(), message));
            }
            if self.ahead.get(at) != Some(token) {
                return Ok(true);
            }
        }
        self.ahead.clear();
        Ok(false)
    }

    fn finish(&mut self) -> Result<()> {
        self.input.finish()
    }
}
