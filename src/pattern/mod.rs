//! Guesses the rule behind a table of a game's values, and tries to refute it.
//!
//! A guess is checked, never proved. It is offered only if it is right on every position solved,
//! and a formula is drawn from the smallest quarter of them. [`Table::guess`] guesses for any game.
//!
//! ```
//! use std::time::Duration;
//!
//! use boyi::{engine::Nimber, pattern::{Observation, Region, guess}};
//!
//! // A real oracle would search the game's rules, and give up at the deadline.
//! let mut nim = |heaps: &[i64], _deadline| Ok(Observation::Grundy(Nimber((heaps[0] ^ heaps[1]) as u64)));
//! let table = Region::new([0..=7, 0..=7])?;
//! let report = guess(&table, &["a", "b"], Duration::from_secs(10), &mut nim)?;
//! assert_eq!(report.guesses()[1].text(), "The Grundy value is a xor b.");
//! # Ok::<(), boyi::Error>(())
//! ```

mod cases;
mod conditions;
mod evidence;
mod expr;
mod helpers;
mod notation;
mod observer;
mod ops;
mod periods;
mod probes;
mod sample;
mod search;
mod series;
mod source;
mod style;
mod subject;
mod terms;
#[cfg(test)]
mod tests;
mod trial;
mod words;

use std::time::Duration;

use evidence::Evidence;
pub use observer::{Observation, Oracle};
use observer::{Observer, OracleObserver, SearchObserver, Work, work_in};
use subject::{Quantity, Subject};

pub use crate::table::Region;
use crate::{
    Error, ErrorKind, Result,
    engine::Limits,
    table::{self, Table},
};

/// On how many of a table's cells a guess's source is run before it is offered.
const CELLS_RERUN: usize = 1000;

/// A rule that is right on every position that was solved.
#[derive(Clone, Debug)]
pub struct Guess {
    text: String,
    claim: String,
}

impl Guess {
    /// The rule in words.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The rule as the source of a `claim` function, ready to append to a rules file.
    pub fn claim(&self) -> &str {
        &self.claim
    }
}

/// The guesses, and the positions that they were checked on.
#[derive(Clone, Debug)]
pub struct Report {
    guesses: Vec<Guess>,
    checked: Region,
    checked_to: i64,
    coverage: String,
    notes: Vec<String>,
}

impl Report {
    /// The simplest rule found for the outcomes, and then the simplest for the values. Either may
    /// be missing.
    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    /// The region in which every position was solved. It has at least four times the table's cells.
    pub fn checked(&self) -> &Region {
        &self.checked
    }

    /// The largest value in that region of an argument that was taken past the table.
    pub fn checked_to(&self) -> i64 {
        self.checked_to
    }

    /// That region and the probes beyond it, in words.
    pub fn coverage(&self) -> &str {
        &self.coverage
    }

    /// What went wrong on the way: an error of the rules beyond the table, or a guess left out.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

/// Looks for the rule behind `table`, in about `time` at most.
///
/// `names` has an identifier for each argument. An argument whose range is one number keeps it, and
/// the others are taken far past the table.
///
/// Finding no rule is not an error. Being unable to solve four times the table's cells is one.
pub fn guess(
    table: &Region,
    names: &[impl AsRef<str>],
    time: Duration,
    oracle: &mut Oracle,
) -> Result<Report> {
    if names.len() != table.ranges.len() {
        return Err(Error::invalid("each argument needs one name"));
    }
    guess_from(table, names, work_in(time), Limits::default(), &mut OracleObserver::new(oracle))
}

impl Table {
    /// Looks for the rule behind the table, as [`guess`] does.
    ///
    /// `time` buys an amount of work, which takes about that long on an idle core. So the result
    /// does not depend on the machine's speed or load. It is an error if the values are chances.
    pub fn guess(&mut self, time: Duration) -> Result<Report> {
        let (quantity, work) = (self.quantity(), work_in(time));
        if matches!(quantity, table::Quantity::Chance | table::Quantity::ExpectedMargin) {
            return Err(Error::invalid("only outcomes and whole numbers are guessed"));
        }
        let (region, names) = (self.region().clone(), self.names().to_vec());
        let only_outcomes = quantity == table::Quantity::Outcome;
        let mut observer = SearchObserver::new(&mut self.evaluator, self.limits, only_outcomes);
        observer.pace =
            (quantity == table::Quantity::Grundy).then_some((4 * region.size(), work / 2));
        let mut report = guess_from(&region, &names, work, self.limits, &mut observer)?;
        drop(observer);
        for guess in std::mem::take(&mut report.guesses) {
            match self.rerun(&guess) {
                Ok(()) => report.guesses.push(guess),
                Err(error) if matches!(error.kind(), ErrorKind::Io(_)) => return Err(error),
                Err(error) => report.notes.push(format!(
                    "left out a guess whose claim does not run in {}, which may redefine a \
                     built-in name: {}\n{error}",
                    self.game.name(),
                    guess.text
                )),
            }
        }
        Ok(report)
    }

    /// Appends the guess's source to a rules file, as the user will, and runs it all over the table.
    fn rerun(&self, guess: &Guess) -> Result<()> {
        let Some(game) = self.game.0.with_appended(&guess.claim) else { return Ok(()) };
        let mut evaluator = game?.evaluator(self.limits)?;
        let stride = (self.region().size() as usize).div_ceil(CELLS_RERUN) | 1;
        let mut indices = 0_usize..;
        self.visit(|arguments, value| {
            let is_due = indices.next().is_some_and(|index| index.is_multiple_of(stride));
            if is_due && evaluator.claim(arguments)?.agrees_with(value) != Some(true) {
                return Err(Error::invalid(format!("it is wrong at {arguments:?}")));
            }
            Ok(())
        })
    }
}

/// `limits` serve only to cancel the search for a rule.
fn guess_from(
    table: &Region,
    names: &[impl AsRef<str>],
    work: Work,
    limits: Limits,
    observer: &mut dyn Observer,
) -> Result<Report> {
    let evidence = &Evidence::gather(table, observer, work)?;
    let names = &usable_names(names);
    let subject = |quantity| Subject { quantity, names, evidence };
    let checked_to = evidence.stretched().map(|axis| axis.high).max().unwrap_or(0);
    let coverage = subject(Quantity::Outcome).coverage();

    let comment = format!("A guess, checked to {checked_to}: {coverage}.");
    let written = |(quantity, rule)| Guess {
        text: words::describe(&rule, &subject(quantity)),
        claim: source::claim(&rule, &subject(quantity), &comment),
    };
    let left = (work / 20 * 19).saturating_sub(observer.spent());
    let guesses = search::rules(evidence, left, limits).into_iter().map(written).collect();
    limits.check_interruption()?;
    let note =
        |error| format!("the rules fail beyond the table, so nothing is checked there: {error}");
    let notes = evidence.refusal.iter().map(note).collect();
    Ok(Report { guesses, checked: evidence.region(), checked_to, coverage, notes })
}

/// The names, changed where a written rule may need one for something else.
fn usable_names(given: &[impl AsRef<str>]) -> Vec<String> {
    let is_given = |name: &str| given.iter().any(|other| other.as_ref() == name);
    let usable = |name: &str| {
        let mut usable = name.to_owned();
        while helpers::is_reserved(&usable) || (usable != name && is_given(&usable)) {
            usable.push('_');
        }
        usable
    };
    given.iter().map(|name| usable(name.as_ref())).collect()
}
