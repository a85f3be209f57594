//! Guessing over all the inputs that a rules file's `read` allows: lists, words, grids and trees.

mod answers;
mod attempts;
mod bench;
mod boundaries;
mod command;
mod constants;
mod derivation;
mod evidence;
mod failures;
mod findings;
mod guesser;
mod induction;
mod integers;
mod links;
mod listing;
mod obstacle;
mod parting;
mod printing;
mod refutation;
mod schema;
mod sentences;
mod subject;
mod sums;
#[cfg(test)]
mod tests;
mod trial;

use std::{io, time::Duration};

use answers::Answers;
use bench::Supply;
pub use command::{Brute, Command, Reply};
pub use findings::{Checked, Findings, Wanted};
pub use listing::{Listed, smallest_inputs};
use trial::Trial;
pub(crate) use trial::Verdict;

use super::observer::work_in;
use crate::{Error, ErrorKind, Limit, Result, engine::Limits, script::RulesFile, wording::pick};

/// Looks for the rule behind a game, over every input that its file's `read` allows.
///
/// `time` buys an amount of work, which takes about that long on an idle core. So the result does
/// not depend on the machine's speed or load. Finding no rule is not an error, and nor is being
/// cancelled. A file without `read` is one.
pub fn guess_rules(
    rules: &RulesFile,
    wanted: Wanted,
    time: Duration,
    limits: Limits,
) -> Result<Findings> {
    guess_with(rules, None, wanted, time, limits)
}

/// As [`guess_rules`], where `brute` may answer the inputs. The time that it takes counts as work.
pub fn guess_with(
    rules: &RulesFile,
    brute: Brute,
    wanted: Wanted,
    time: Duration,
    limits: Limits,
) -> Result<Findings> {
    let mut findings = Findings::default();
    match attempts::run((rules, brute), (wanted, work_in(time), limits), &mut findings) {
        Err(error) if error.kind() == ErrorKind::Io(io::ErrorKind::Interrupted) => {
            findings.is_interrupted = true;
            if findings.guesses.is_empty() {
                findings.why_none = Some(pick("the guess was interrupted", "猜测被中断了").into());
            }
        }
        ran => ran?,
    }
    Ok(findings)
}

/// Puts the file's own `SOLUTION` or `claim` to the last test that a guess with this `time` gets,
/// with more random inputs in place of the guess's own evidence. It is an error if no input can be
/// solved.
pub(crate) fn check_claim(
    rules: &RulesFile,
    brute: Brute,
    time: Duration,
    limits: Limits,
) -> Result<Verdict> {
    let supply = Supply::new(rules, limits)?;
    match Trial::new((rules, supply, Answers::new(brute)), (work_in(time), 15), limits)?
        .test(rules)?
    {
        Verdict::Agrees { inputs: 0, .. } => Err(Error::reached(
            Limit::Effort,
            pick(
                "no input could be answered both ways; let `read` allow smaller inputs",
                "没有一组输入能同时用两种方法求解；请让 `read` 允许更小的输入",
            ),
        )),
        verdict => Ok(verdict),
    }
}
