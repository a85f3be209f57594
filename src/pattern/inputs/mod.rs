//! Guessing over all the inputs that a rules file's `read` allows: lists, words, grids and trees.

mod bench;
mod derivation;
mod evidence;
mod findings;
mod fitting;
mod guesser;
mod induction;
mod integers;
mod listing;
mod parting;
mod refutation;
mod schema;
mod structure;
mod subject;
mod sums;
mod support;
#[cfg(test)]
mod tests;

use std::{io, time::Duration};

pub use findings::{Checked, Findings, Wanted};
use guesser::Guesser;
pub use listing::{Listed, smallest_inputs};

use super::observer::work_in;
use crate::{ErrorKind, Result, engine::Limits, script::RulesFile};

/// Looks for the rule behind a game, over every input that its file's `read` allows.
///
/// `time` buys an amount of work, which takes about that long on an idle core. So the result does
/// not depend on the machine's speed or load. Finding no rule is not an error, and nor is being
/// cancelled. A file without `read` is one, and so is a search that can solve too few inputs.
pub fn guess_rules(
    rules: &RulesFile,
    wanted: Wanted,
    time: Duration,
    limits: Limits,
) -> Result<Findings> {
    let mut findings = Findings::default();
    let ran = Guesser::new(rules, (work_in(time), limits), &mut findings)
        .and_then(|mut it| it.run(wanted));
    match ran {
        Err(error) if error.kind() == ErrorKind::Io(io::ErrorKind::Interrupted) => {
            findings.is_interrupted = true;
            if findings.guesses.is_empty() {
                findings.why_none = Some("the guess was interrupted".into());
            }
        }
        ran => ran?,
    }
    Ok(findings)
}
