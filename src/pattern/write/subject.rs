//! What a rule is about.

use std::{fmt::Display, ops::RangeInclusive};

use crate::{pattern::grammar::Node, wording::pick};

/// What a rule predicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Quantity {
    /// Whether the player to move wins.
    Wins,
    /// A win, a loss or a draw.
    Outcome,
    Grundy,
    Margin,
    /// The number that is printed for a whole input.
    Answer,
}

impl Quantity {
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Wins | Self::Outcome => pick("the outcome", "胜负"),
            Self::Grundy => pick("the Grundy value", "SG 值"),
            Self::Margin => pick("the margin of the player to move", "先手的分差"),
            Self::Answer => pick("the answer", "答案"),
        }
    }

    pub(crate) fn is_number(self) -> bool {
        !matches!(self, Self::Wins | Self::Outcome)
    }
}

/// A parameter of `claim`.
#[derive(Clone, Debug)]
pub(crate) struct Parameter {
    pub(crate) name: String,
    pub(crate) passing: Passing,
    /// The only values that the rule was checked on, where the game may have others.
    pub(crate) held: Option<RangeInclusive<i64>>,
    /// The least value that it was checked on, where that is worth saying.
    pub(crate) from: Option<i64>,
    /// If it holds a set or a dict: the Python that makes lists of it.
    pub(crate) conversion: Option<String>,
    /// If it is no parameter of the source, but what one of the file's `HINTS` gives.
    pub(crate) hint: Option<Hint>,
}

/// One of the file's `HINTS`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hint {
    /// Its name, or a `lambda`, or else its place in the list.
    pub(crate) function: String,
    /// What it is called with.
    pub(crate) arguments: String,
    /// Where it is the guesser's own and not the file's: its definition, and what it gives in words.
    pub(crate) source: String,
    pub(crate) meaning: String,
}

impl Hint {
    pub(super) fn is_lambda(&self) -> bool {
        self.function.contains(':')
    }
}

/// How a parameter gets its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passing {
    Position,
    /// As the list of all the positional arguments that are left.
    Rest,
    Keyword,
}

impl Parameter {
    pub(crate) fn new(name: impl Into<String>, passing: Passing) -> Self {
        Self { name: name.into(), passing, held: None, from: None, conversion: None, hint: None }
    }

    /// `n in 1..400`, or `k = 3`.
    pub(crate) fn range(name: &str, range: &RangeInclusive<i64>) -> String {
        match range.start() == range.end() {
            true => format!("{name} = {}", range.start()),
            false => say!("{name} in {}..{}", "{name} ∈ {}..{}", range.start(), range.end()),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Subject {
    pub(crate) quantity: Quantity,
    pub(crate) parameters: Vec<Parameter>,
    /// The input's own names for expressions, such as `n` for a list's length.
    pub(crate) aliases: Vec<(Node, String)>,
    /// Those of the rule for one part of a sum.
    pub(crate) part_parameters: Vec<Parameter>,
    pub(crate) has_draws: bool,
    pub(crate) wins_are_rare: bool,
    /// Whether some list or row of the input may be empty.
    pub(crate) may_be_empty: bool,
    /// For a rule that gives the whole answer, how that is printed.
    pub(crate) printed: Option<Printed>,
}

impl Subject {
    pub(crate) fn new(quantity: Quantity, parameters: Vec<Parameter>) -> Self {
        let (aliases, part_parameters, has_draws, wins_are_rare, may_be_empty) = Default::default();
        Self {
            quantity,
            parameters,
            aliases,
            part_parameters,
            has_draws,
            wins_are_rare,
            may_be_empty,
            printed: None,
        }
    }

    /// The word that is printed for an outcome, if the rule is for such words.
    pub(super) fn word(&self, outcome: i64) -> Option<String> {
        self.printed.as_ref()?.word(outcome)
    }

    /// What the source returns for an outcome.
    pub(super) fn result(&self, outcome: i64) -> String {
        let results = if self.quantity == Quantity::Wins {
            ["False", "True", ""]
        } else {
            ["LOSS", "WIN", "DRAW"]
        };
        self.word(outcome).unwrap_or_else(|| results[outcome as usize].into())
    }

    /// What the rule for one part of a sum is about.
    pub(super) fn part(&self) -> Self {
        Self {
            may_be_empty: self.may_be_empty,
            ..Self::new(Quantity::Grundy, self.part_parameters.clone())
        }
    }

    /// The parameters that the source has.
    pub(super) fn given(&self) -> impl Iterator<Item = &Parameter> {
        self.parameters.iter().filter(|it| it.hint.is_none())
    }

    /// The parameters that take more than one value.
    pub(super) fn varying(&self) -> Vec<usize> {
        let varies = |it: &Parameter| it.held.as_ref().is_none_or(|held| held.start() < held.end());
        (0..self.parameters.len()).filter(|at| varies(&self.parameters[*at])).collect()
    }

    /// The entries of `args` that vary, which tell one position from another.
    pub(super) fn key(&self, args: &[impl Display]) -> String {
        tuple(&self.varying().into_iter().map(|at| &args[at]).collect::<Vec<_>>())
    }
}

pub(crate) fn join(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// One item as it is, and several as a tuple.
pub(super) fn tuple(items: &[impl Display]) -> String {
    match items {
        [only] => only.to_string(),
        _ => format!("({})", join(items)),
    }
}

/// How a rule for the whole answer is printed.
#[derive(Clone, Debug)]
pub(crate) struct Printed {
    pub(crate) token: Token,
    /// If a token is printed for each prefix of a list, and the rule gives the last.
    pub(crate) prefixes: Option<Prefixes>,
}

/// What is printed for one value of a rule.
#[derive(Clone, Debug)]
pub(crate) enum Token {
    Number,
    /// The value's remainder by this number.
    Residue(i64),
    /// One to three words, for the values 0, 1 and 2.
    Words(Vec<String>),
    /// The value over a term: as a residue by a prime, or else as a decimal number.
    Fraction {
        denominator: Node,
        modulus: Option<i64>,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Prefixes {
    /// The index of the list among the parameters.
    pub(crate) list: usize,
    /// That of a parameter which is the list's length, if one is.
    pub(crate) length: Option<usize>,
    pub(crate) separator: &'static str,
}

impl Printed {
    /// A word is guessed as an outcome is.
    pub(crate) fn quantity(&self) -> Quantity {
        if matches!(self.token, Token::Words(_)) { Quantity::Outcome } else { Quantity::Answer }
    }

    /// The literal of the word for `value`, if the tokens are words.
    pub(super) fn word(&self, value: i64) -> Option<String> {
        let Token::Words(words) = &self.token else { return None };
        let word = words.get(value as usize).unwrap_or(&words[0]);
        let is_number =
            |it: &String| it.parse::<i64>().is_ok_and(|number| number.to_string() == *it);
        Some(if words.iter().all(is_number) { word.clone() } else { quoted(word) })
    }
}

/// A string literal.
pub(crate) fn quoted(text: &str) -> String {
    format!(
        "\"{}\"",
        text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r")
    )
}
