//! Writing an input as its format asks for the fields.
//!
//! Whatever numbers are supplied, the recorder bends them to the format's bounds. So no generator
//! and no shrinking step can make an invalid input.

use std::{ops::RangeInclusive, sync::Arc};

use hashbrown::HashSet;

use super::{
    Arrangement, Edge, Fields,
    sample::{Case, Field, Kind, Sample},
    trees,
};
use crate::{Error, Result, input::is_separator};

/// The most numbers in one input.
const MOST_NUMBERS: usize = 20_000_000;

/// Proposes the numbers of an input.
pub(super) trait Supply {
    fn case_count(&self) -> usize;

    fn begin_case(&mut self, index: usize);

    /// `count` numbers for `field`, which is still empty; for a tree, that many vertices.
    fn numbers(&mut self, field: &Field, count: usize, is_distinct: bool) -> Vec<i64>;

    /// Whether a case's first number may be above its bound.
    fn passes_limits(&self) -> bool {
        false
    }
}

/// Proposes the numbers of earlier cases again.
pub(super) struct Replay<'a> {
    cases: &'a [Case],
    ahead: &'a [Field],
}

impl<'a> Replay<'a> {
    pub(super) fn new(cases: &'a [Case]) -> Self {
        Self { cases, ahead: &[] }
    }
}

impl Supply for Replay<'_> {
    fn case_count(&self) -> usize {
        self.cases.len()
    }

    fn begin_case(&mut self, index: usize) {
        self.ahead = self.cases.get(index).map_or(&[], |case| case);
    }

    fn numbers(&mut self, wanted: &Field, _: usize, _: bool) -> Vec<i64> {
        let is_tree = |field: &Field| field.kind == Kind::Tree;
        let fits = |field: &Field| field.name == wanted.name && is_tree(field) == is_tree(wanted);
        let Some(found) = self.ahead.iter().position(fits) else { return Vec::new() };
        let field = &self.ahead[found];
        self.ahead = &self.ahead[found + 1..];
        field.numbers.clone()
    }
}

pub(super) struct Recorder<'a> {
    supply: &'a mut dyn Supply,
    /// The names of the numbers that are counts.
    counts: &'a [Arc<str>],
    pub(super) sample: Sample,
    /// The most cases that the format allows.
    pub(super) most_cases: u32,
    /// Whether the format refused the numbers, and did not fail for a fault of its own.
    pub(super) is_rejected: bool,
    asked: usize,
    is_line_open: bool,
    /// Where the text of the last case starts.
    case_start: usize,
}

impl<'a> Recorder<'a> {
    pub(super) fn new(supply: &'a mut dyn Supply, counts: &'a [Arc<str>]) -> Self {
        let sample = Sample::default();
        Self {
            supply,
            counts,
            sample,
            most_cases: 1,
            is_rejected: false,
            asked: 0,
            is_line_open: false,
            case_start: 0,
        }
    }

    fn case(&mut self) -> &mut Case {
        self.sample.cases.last_mut().expect("a format begins a case before its fields")
    }

    fn record(
        &mut self,
        (name, kind): (&str, Kind),
        count: usize,
        range: RangeInclusive<i64>,
        arrangement: Arrangement,
    ) -> Result<Vec<i64>> {
        self.asked += count;
        if self.asked > MOST_NUMBERS {
            return Err(Error::limit(format!("an input may have at most {MOST_NUMBERS} numbers")));
        }
        let (least, greatest) = range.into_inner();
        let mut field = Field { name: name.into(), kind, least, greatest, numbers: Vec::new() };
        if self.supply.passes_limits() && self.case().is_empty() {
            field.greatest = i64::MAX;
        }
        let numbers = self.supply.numbers(&field, count, arrangement.distinct);
        field.numbers = match kind {
            Kind::Tree => trees::resized(numbers, count),
            _ => bent(numbers, &field, count, arrangement),
        };
        let numbers = field.numbers.clone();
        self.case().push(field);
        Ok(numbers)
    }

    fn number(&mut self, field: (&str, Kind), range: RangeInclusive<i64>) -> Result<i64> {
        let number = self.record(field, 1, range, Arrangement::default())?[0];
        self.write(&[number]);
        Ok(number)
    }

    fn write_token(&mut self, token: &str) {
        if std::mem::replace(&mut self.is_line_open, true) {
            self.sample.text.push(' ');
        }
        self.sample.text.push_str(token);
    }

    fn write(&mut self, numbers: &[i64]) {
        numbers.iter().for_each(|&number| self.write_token(itoa::Buffer::new().format(number)));
    }
}

/// `numbers` changed as little as makes them `count` valid numbers of `field`.
fn bent(mut numbers: Vec<i64>, field: &Field, count: usize, wanted: Arrangement) -> Vec<i64> {
    numbers.resize(count, field.origin());
    for number in &mut numbers {
        *number = (*number).clamp(field.least, field.greatest);
        if let Kind::Count { step } = field.kind {
            *number -= *number % step;
        }
    }
    if wanted.distinct {
        let mut used = HashSet::with_capacity(count);
        let repeats: Vec<_> = numbers.iter_mut().filter(|number| !used.insert(**number)).collect();
        let simplest = (field.origin()..=field.greatest).chain((field.least..field.origin()).rev());
        let unused = simplest.filter(|number| !used.contains(number));
        repeats.into_iter().zip(unused).for_each(|(repeat, number)| *repeat = number);
    }
    if wanted.sorted {
        numbers.sort_unstable();
    }
    numbers
}

impl Fields for Recorder<'_> {
    fn int(&mut self, name: &str, range: RangeInclusive<i64>) -> Result<i64> {
        let is_count = self.counts.iter().any(|count| **count == *name);
        self.number((name, if is_count { Kind::Count { step: 1 } } else { Kind::Value }), range)
    }

    fn int_within_total(&mut self, name: &str, range: RangeInclusive<i64>, _: i64) -> Result<i64> {
        self.int(name, range)
    }

    fn ints(
        &mut self,
        name: &str,
        count: usize,
        range: RangeInclusive<i64>,
        arrangement: Arrangement,
    ) -> Result<Vec<i64>> {
        self.record((name, Kind::List), count, range, arrangement).inspect(|list| self.write(list))
    }

    fn word(
        &mut self,
        name: &str,
        lengths: RangeInclusive<usize>,
        alphabet: &[char],
    ) -> Result<String> {
        if let Some(&letter) = alphabet.iter().find(|&&letter| is_separator(letter)) {
            let message =
                format!("{name} cannot hold {letter:?}, which is read as coming between words");
            return Err(Error::invalid(message));
        }
        let (any, lengths) =
            (Arrangement::default(), *lengths.start() as i64..=*lengths.end() as i64);
        let count = (&*format!("the length of {name}"), Kind::Count { step: 1 });
        let length = self.record(count, 1, lengths, any)?[0] as usize;
        let letters =
            self.record((name, Kind::List), length, 0..=alphabet.len() as i64 - 1, any)?;
        let word: String = letters.into_iter().map(|letter| alphabet[letter as usize]).collect();
        self.write_token(&word);
        Ok(word)
    }

    fn tree(&mut self, vertices: u32) -> Result<Vec<Edge>> {
        let (range, any) = (1..=vertices.into(), Arrangement::default());
        let ends = self.record(("the tree", Kind::Tree), vertices as usize, range, any)?;
        for edge in ends.chunks_exact(2) {
            self.write(edge);
            self.newline()?;
        }
        Ok(trees::edges(&ends))
    }

    fn newline(&mut self) -> Result<()> {
        self.is_line_open = false;
        self.sample.text.push('\n');
        Ok(())
    }

    fn case_count(&mut self, least: u32, most: u32) -> Result<u32> {
        let count = self.supply.case_count().clamp(least as usize, most as usize) as u32;
        self.most_cases = most;
        self.write(&[count.into()]);
        Ok(count)
    }

    fn begin_case(&mut self) {
        self.supply.begin_case(self.sample.cases.len());
        self.sample.cases.push(Vec::new());
        self.case_start = self.sample.text.len();
    }

    fn has_case(&mut self, done: u32, most: u32, terminator: &[String]) -> Result<bool> {
        self.most_cases = self.most_cases.max(most);
        let last_case = self.sample.text[self.case_start..].split_ascii_whitespace();
        if !terminator.is_empty() && last_case.take(terminator.len()).eq(terminator) {
            return Err(self.reject("a case would read as the line that ends the file".into()));
        }
        let has_case = done == 0 || (done < most && (done as usize) < self.supply.case_count());
        if !has_case && !terminator.is_empty() {
            self.write_token(&terminator.join(" "));
            self.newline()?;
        }
        Ok(has_case)
    }

    fn finish(&mut self) -> Result<()> {
        Ok(())
    }

    fn reject(&mut self, rule: String) -> Error {
        self.is_rejected = true;
        Error::invalid(rule)
    }

    fn even(&mut self, name: &str, range: RangeInclusive<i64>) -> Result<i64> {
        self.number((name, Kind::Count { step: 2 }), range)
    }

    fn pairs(&mut self, name: &str, items: usize, range: RangeInclusive<i64>) -> Result<()> {
        let count = items.saturating_mul(items - 1) / 2;
        let distinct = Arrangement { distinct: true, sorted: false };
        let mut rest = &self.record((name, Kind::Pairs(items)), count, range, distinct)?[..];
        for length in (1..items).rev() {
            self.write(rest.split_off(..length).expect("the rows make up the triangle"));
            self.newline()?;
        }
        Ok(())
    }
}
