//! Proves who wins a game on a few integers, for all sizes, from its rules file.
//!
//! The rules are read as formulas, and the induction over their moves is decided with automata.
//!
//! ```
//! use std::time::Duration;
//!
//! use boyi::{engine::Limits, prove::{Goal, Verdict, prove}, script::RulesFile};
//!
//! let source = "def moves(n): return [n - take for take in (1, 3, 4) if take <= n]";
//! let rules = RulesFile::parse("sticks.py", source, Limits::default())?;
//! let verdict = prove(&rules, &[(0..).into()], Goal::Winner, Duration::from_secs(10))?;
//! let Verdict::Proved(proof) = verdict else { panic!("{verdict:?}") };
//! assert_eq!(proof.text(), "The player to move loses exactly when n mod 7 is 0 or 2.");
//! # Ok::<(), boyi::Error>(())
//! ```

mod arena;
mod argument;
mod attempt;
mod claim;
mod domain;
mod edge;
mod file;
mod game;
mod induction;
mod learn;
mod obstacle;
mod range;
mod rank;
mod read;
mod sample;
mod search;
mod state;
#[cfg(test)]
mod tests;
mod verdict;
mod words;

use std::time::Duration;

use attempt::Question;
use file::File;
use game::{Game, MOST_NUMBERS};
use obstacle::{Obstacle, Proving};
pub use range::Range;
use read::{Cause, Fault};
pub use verdict::{Proof, Reason, Refutation, Verdict};

use crate::{
    Error, Result,
    automata::{Formula, Formulas, Work},
    engine::Play,
    script::RulesFile,
};

/// About how much work an idle core does in a second.
const WORK_PER_SECOND: f64 = 160e6;

/// What a rule is to tell, where the file has no `claim`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Whether the player to move wins.
    Winner,
    /// The Grundy value.
    Grundy,
}

/// Proves the file's `claim` at all arguments of `start` within `ranges`. With no claim, it finds a
/// rule for `goal` and proves that.
///
/// `time` buys an amount of work, which takes at most about that long on an idle core. So the
/// verdict does not depend on the machine. It is an error if the ranges do not suit the file.
pub fn prove(rules: &RulesFile, ranges: &[Range], goal: Goal, time: Duration) -> Result<Verdict> {
    refuse_misuse(rules, ranges, goal)?;
    if rules.has_claim()
        && let Some(refutation) = search::refutation(rules, ranges)
    {
        return Ok(Verdict::Refuted(refutation));
    }
    let verdict = by_induction(rules, ranges, goal, time, time / 10)?;
    if let Verdict::Proved(proof) = &verdict
        && !rules.has_claim()
        && let Some(wrong) = search::refutation(&rules.with_appended(proof.claim())?, ranges)
    {
        let at = words::point(wrong.arguments());
        let text = format!("search disagrees with the formulas at {at}, which is a fault in boyi");
        return Ok(Verdict::Unknown(Reason { text, line: None, needs_time: false }));
    }
    Ok(verdict)
}

/// Whether the rules can be read as formulas with this many arguments, so that [`prove`] is worth
/// trying. It takes milliseconds, and promises no proof.
pub fn can_read(rules: &RulesFile, arguments: usize) -> bool {
    let (f, work) = (Formulas::new(), Work::new((WORK_PER_SECOND / 20.0) as u64));
    let is_beyond = |it: &Fault| {
        matches!(it.cause, Cause::Beyond(_) | Cause::Work) && it.condition != Formula::FALSE
    };
    let is_read = |file: File| {
        let vars: Vec<_> = (0..arguments).map(|_| f.var(false)).collect();
        Game::read(&file, &vars, false, &f, &work).is_ok_and(|game| {
            ![game.opening_faults, game.move_faults, game.ending_faults]
                .iter()
                .flatten()
                .any(is_beyond)
        })
    };
    (1..=MOST_NUMBERS).contains(&arguments)
        && rules.arity().contains(&arguments)
        && File::new(rules).is_ok_and(is_read)
}

fn refuse_misuse(rules: &RulesFile, ranges: &[Range], goal: Goal) -> Result<()> {
    let (name, arity, count) = (rules.name(), rules.arity(), ranges.len());
    let empty = ranges
        .iter()
        .find_map(|it| it.high.filter(|&high| high < it.low).map(|high| (it.low, high)));
    Err(Error::invalid(match empty {
        Some((low, high)) => format!("the range {low}..{high} is empty; write {high}..{low}"),
        _ if !arity.contains(&count) => {
            let wanted = count.clamp(*arity.start(), *arity.end());
            let plural = if wanted == 1 { "" } else { "s" };
            format!(
                "{name}: give {wanted} range{plural}, one for each argument of `start`, and not {count}"
            )
        }
        _ if goal == Goal::Grundy && rules.play() != Play::Normal && !rules.has_claim() => {
            format!("{name}: only normal play has Grundy values")
        }
        _ => return Ok(()),
    }))
}

/// The verdict of the formulas alone.
fn by_induction(
    rules: &RulesFile,
    ranges: &[Range],
    goal: Goal,
    time: Duration,
    guess_time: Duration,
) -> Result<Verdict> {
    let file = &File::new(rules)?;
    let whole = ((time.as_secs_f64() * WORK_PER_SECOND) as u64).min(1 << 60);
    let question = Question {
        file,
        ranges,
        wants_values: goal == Goal::Grundy,
        guess_time,
        work_for_words: whole / 10 + 1_000_000,
    };
    let work = &Work::new(whole / 10 * 8);
    let attempt = |scope: &[Range]| match question.attempt(scope, false, work) {
        Err(Obstacle::Fault(Fault { cause: Cause::Negative, .. }, _)) => {
            question.attempt(scope, true, work)
        }
        done => done,
    };
    let loose: Vec<_> = ranges.iter().map(|it| it.loosened()).collect();
    let result: Proving<_> = match loose == ranges {
        _ if !(1..=MOST_NUMBERS).contains(&ranges.len()) => {
            Err(Obstacle::Beyond("a proof takes from 1 to 9 arguments"))
        }
        true => attempt(ranges),
        false => work.at_most(work.left() / 3 * 2, || attempt(&loose)).or_else(|_| attempt(ranges)),
    };
    match result {
        Err(Obstacle::NoPosition) => Err(Error::invalid(format!(
            "{}: {}",
            rules.name(),
            Obstacle::NoPosition.reason(file).text
        ))),
        result => Ok(result.unwrap_or_else(|it| Verdict::Unknown(it.reason(file)))),
    }
}
