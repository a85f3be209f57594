//! What is printed for whole inputs, and how that is read as a number which a rule can give.

use std::sync::Arc;

use hashbrown::HashMap;

use super::{
    command::{Brute, Runs},
    failures::within_reach,
};
use crate::{
    Result,
    format::Sample,
    pattern::{
        grammar::{Datum, no_memory},
        observer::Work,
        write::{Printed, Token},
    },
    script::Inquiry,
};

/// Two decimal numbers that are nearer than this, in all or in proportion, are one answer.
const TOLERANCE: f64 = 1e-6;

#[derive(Clone)]
pub(super) struct Answers {
    /// `None` where the file itself answers.
    runs: Option<Runs>,
    /// By the input's text.
    known: HashMap<String, Arc<str>>,
    /// A number for each different answer, in the order met.
    numbered: HashMap<Arc<str>, i64>,
    /// How a rule's value is printed. With none, an answer's value is just its number.
    pub(super) printed: Option<Printed>,
    /// If only the token at this place of each answer counts.
    pub(super) only: Option<usize>,
}

impl Answers {
    pub(super) fn new(brute: Brute) -> Self {
        let (known, numbered) = Default::default();
        Self { runs: brute.map(Runs::new), known, numbered, printed: None, only: None }
    }

    /// The same answers, each cut down to its token at `place`.
    pub(super) fn tokens_at(&self, place: usize) -> Self {
        let token = |text: &str| pieces(text, " ").get(place).copied().unwrap_or_default().into();
        let known = self.known.iter().map(|(input, text)| (input.clone(), token(text))).collect();
        Self { known, numbered: HashMap::new(), only: Some(place), ..self.clone() }
    }

    pub(super) fn are_by_command(&self) -> bool {
        self.runs.is_some()
    }

    /// Whether [`Self::value`] gives back the value that was printed, however large that is.
    pub(super) fn is_exact(&self) -> bool {
        !self
            .printed
            .as_ref()
            .is_some_and(|it| matches!(it.token, Token::Fraction { .. } | Token::Residue(_)))
    }

    /// The answer to an input that has been solved.
    pub(super) fn known(&self, sample: &Sample) -> Option<&Arc<str>> {
        self.known.get(&sample.text)
    }

    /// What is printed for `sample`, with no blanks at its ends; `None` if that is out of reach.
    pub(super) fn of(
        &mut self,
        sample: &Sample,
        steps: Work,
        (inquiry, work): (&mut Inquiry, &mut Work),
    ) -> Result<Option<Arc<str>>> {
        if let Some(known) = self.known(sample) {
            return Ok(Some(known.clone()));
        }
        let text = match &mut self.runs {
            Some(runs) => runs.answer(sample, steps, work)?,
            None => within_reach(inquiry.answer(&sample.text, steps))?,
        };
        let text = text.map(|text| match self.only {
            Some(place) => pieces(&text, " ").get(place).copied().unwrap_or_default().into(),
            None => Arc::<str>::from(text.trim()),
        });
        self.known.extend(text.clone().map(|text| (sample.text.clone(), text)));
        Ok(text)
    }

    /// Takes over the answer that `others` have for `sample`, and gives its value at `point`.
    pub(super) fn adopt(&mut self, others: &Self, sample: &Sample, point: &[Datum]) -> Option<i64> {
        let text = others.known(sample)?;
        self.known.insert(sample.text.clone(), text.clone());
        self.value(text, point)
    }

    /// The value that a rule must give at `point` for `text` to be printed.
    pub(super) fn value(&mut self, text: &Arc<str>, point: &[Datum]) -> Option<i64> {
        let Some(printed) = &self.printed else {
            let count = self.numbered.len() as i64;
            return Some(*self.numbered.entry(text.clone()).or_insert(count));
        };
        let token = match &printed.prefixes {
            Some(prefixes) => *pieces(text, prefixes.separator).last()?,
            None => text,
        };
        match &printed.token {
            Token::Number | Token::Residue(_) => token.parse().ok(),
            // No rule gives a word that was not foreseen.
            Token::Words(words) => {
                Some(words.iter().position(|it| it == token).unwrap_or(3) as i64)
            }
            Token::Fraction { denominator, modulus } => {
                numerator(token, denominator.eval(point, &no_memory)?, *modulus)
            }
        }
    }
}

/// The letters of `text` if `separator` is empty, and otherwise its tokens.
pub(super) fn pieces<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    match separator {
        "" => text.split_inclusive(|_| true).collect(),
        _ => text.split_ascii_whitespace().collect(),
    }
}

/// The numerator over `denominator` of a residue by `modulus`, or else of a decimal number.
pub(super) fn numerator(token: &str, denominator: i64, modulus: Option<i64>) -> Option<i64> {
    match modulus {
        _ if denominator < 1 => None,
        Some(modulus) => {
            let (modulus, half) = (i128::from(modulus), i128::from(modulus / 2));
            let product = i128::from(token.parse::<i64>().ok()?) * i128::from(denominator);
            Some(((product + half).rem_euclid(modulus) - half) as i64)
        }
        None => {
            let product = token.parse::<f64>().ok()? * denominator as f64;
            let slack = TOLERANCE * denominator as f64;
            (slack < 0.02 && (product - product.round()).abs() <= slack)
                .then_some(product.round() as i64)
        }
    }
}

/// Whether a judge would take one answer for the other.
pub(super) fn are_alike(one: &str, other: &str) -> bool {
    let is_near = |(one, other): (&str, &str)| match (one.parse::<f64>(), other.parse::<f64>()) {
        (Ok(x), Ok(y)) if one.contains('.') || other.contains('.') => {
            (x - y).abs() <= TOLERANCE * x.abs().max(1.0)
        }
        _ => one == other,
    };
    let [one, other] = [one, other].map(|text| pieces(text, " "));
    one.len() == other.len() && one.into_iter().zip(other).all(is_near)
}
