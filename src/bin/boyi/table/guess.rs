//! `--guess`: prints the guesses, or why there is none.

use std::io::{self, Write};

use boyi::{
    ErrorKind, Result,
    pattern::{Guess, Report},
};
use serde_json::json;

use crate::{limits::with_advice, text::note};

pub(super) enum Guessed {
    /// At least one guess, and where they were checked.
    Found(Report),
    /// Why there is none, as the rest of a sentence.
    Nothing(String),
}

impl Guessed {
    /// The table stands whatever keeps a guess from being made, so that is no error.
    pub(super) fn of(report: Result<Report>) -> Result<Self> {
        let report = match report {
            Err(error) if matches!(error.kind(), ErrorKind::Io(_)) => return Err(error),
            Err(error) => return Ok(Self::Nothing(with_advice(&error, "--guess-time"))),
            Ok(report) => report,
        };
        report.notes().iter().for_each(note);
        Ok(match report.guesses() {
            [] => Self::Nothing(format!(
                "none of the rules that were tried fits {}",
                report.coverage()
            )),
            _ => Self::Found(report),
        })
    }

    pub(super) fn why_none(&self) -> Option<&str> {
        match self {
            Self::Found(..) => None,
            Self::Nothing(reason) => Some(reason),
        }
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Nothing(reason) => writeln!(out, "\nNo pattern found: {reason}."),
            Self::Found(report) => report.guesses().iter().try_for_each(|guess| {
                let (to, text, claim) = (report.checked_to(), guess.text(), guess.claim());
                write!(out, "\nGuess, checked to {to}: {text}\n\n{claim}")
            }),
        }
    }

    /// Only the first guess's source goes to `out`.
    pub(super) fn write_claim(&self, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Nothing(reason) => writeln!(io::stderr(), "No pattern found: {reason}."),
            Self::Found(report) => {
                let (to, text) = (report.checked_to(), report.guesses()[0].text());
                writeln!(io::stderr(), "Guess, checked to {to}: {text}")?;
                write!(out, "\n{}", report.guesses()[0].claim())
            }
        }
    }

    pub(super) fn json(&self) -> serde_json::Value {
        let Self::Found(report) = self else { return json!([]) };
        let ranges = report.checked().ranges().iter().map(|range| [range.start(), range.end()]);
        let ranges: Vec<_> = ranges.collect();
        let object = |guess: &Guess| {
            json!({
                "text": guess.text(),
                "checked_to": report.checked_to(),
                "checked_ranges": ranges,
                "claim": guess.claim(),
            })
        };
        report.guesses().iter().map(object).collect()
    }
}
