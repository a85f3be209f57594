//! A rule as it is handed over.

use super::{
    grammar::{Binary, Node, Op, Rule, View, binary, replaced},
    write::{self, Subject},
};

/// A rule that is right on every position that was solved.
#[derive(Clone, Debug)]
pub struct Guess {
    text: String,
    claim: String,
}

impl Guess {
    /// `comment` goes above the source.
    pub(super) fn new(rule: &Rule, subject: &Subject, comment: &str) -> Self {
        let rule = &Rule { expr: with_remainders(&rule.expr), exceptions: rule.exceptions.clone() };
        Self { text: write::describe(rule, subject), claim: write::claim(rule, subject, comment) }
    }

    /// From the guesses for the tokens of an answer, and what stands between those.
    #[cfg(feature = "script")]
    pub(super) fn of_tokens(
        (tokens, separators): (&[Self], &[String]),
        subject: &Subject,
        comment: &str,
    ) -> Self {
        let told = (1..).zip(tokens).map(|(place, Self { text, .. })| {
            say!("Token {place} of the answer: {text}", "答案的第 {place} 项：{text}")
        });
        let sources: Vec<_> = tokens.iter().map(Self::claim).collect();
        Self {
            text: told.collect::<Vec<_>>().join(crate::wording::pick(" ", "")),
            claim: write::in_turn((&sources, separators), subject, comment),
        }
    }

    /// The rule in words.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The rule as the source of a `claim` function or of a `SOLUTION`, ready to append to a rules file.
    pub fn claim(&self) -> &str {
        &self.claim
    }
}

/// `expr`, where a number's last digit in a base is said as a remainder.
fn with_remainders(expr: &Node) -> Node {
    replaced(expr, &|part| match (&part.op, &part.args[..]) {
        (Op::At, [digits, place])
            if digits.op == Op::View(View::DigitsIn) && place.op == Op::Int(-1) =>
        {
            Some(binary(Binary::Mod, &with_remainders(&digits.args[0]), &digits.args[1]))
        }
        _ => None,
    })
}
