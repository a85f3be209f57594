//! Where the evidence is thin, a rule may be one of many that fit. So the search is run again, as
//! if a larger input had gone the other way.

use super::{Guesser, PLAIN};
use crate::{
    Result,
    pattern::{
        driver::{Effort, Words, fit},
        fitting::{Fitting, STAGES},
        grammar::{DRAW, Rule},
        inputs::evidence::Evidence,
        search::difficulty,
        store::Case,
    },
};

/// On how many inputs the other outcome is supposed, and with how many hundredths of the work.
const SUPPOSED: usize = 6;
const SHARE: u64 = 20;

impl Guesser<'_> {
    /// Whether a rule about as plain as `rule` fits the evidence too, and gives a larger input
    /// another outcome. A number says too much to be fitted by accident.
    pub(super) fn has_rival(
        &mut self,
        rule: &Rule,
        evidence: &Evidence,
        words: Words,
    ) -> Result<bool> {
        let (longest, is_short) =
            (evidence.longest(), evidence.is_short(self.bench.supply.most.size));
        if evidence.quantity.is_number() || evidence.is_ample(&self.bench) {
            return Ok(false);
        }
        let has_draws = evidence.cases.iter().any(|case| case.value == DRAW);
        let beyond = self.unsolved.iter().filter(|input| {
            !evidence.is_known(&input.point) && (!is_short || input.sample.extent().size > longest)
        });
        let supposed = beyond.filter_map(|input| {
            let value = match rule.value(&input.point)? {
                own if has_draws => {
                    if own == DRAW {
                        1
                    } else {
                        DRAW
                    }
                }
                own => 1 - own,
            };
            Some(Case { point: input.point.clone(), value, sample: input.sample.clone() })
        });
        let supposed: Vec<_> = supposed.filter(|case| case.magnitude() < 1 << 20).collect();
        let (until, hardest) = (self.bench.spent() + self.share(SHARE), difficulty(&rule.expr) + 1);
        let stages = &STAGES[..if hardest <= 2 * PLAIN { 1 } else { 2 }];
        for case in supposed.iter().step_by(supposed.len() / (2 * SUPPOSED) + 1).take(SUPPOSED) {
            let mut other = evidence.clone();
            other.push(case.clone());
            let mut fittings = Fitting::for_evidence(&other);
            for fitting in &mut fittings {
                fitting.learn(&other, &[evidence.cases.len()]);
            }
            let effort = Effort { stages, until, hardest };
            let rival = fit(&mut (&mut self.bench, &mut other), &mut fittings, words, effort)?;
            if rival.is_some_and(|rival| difficulty(&rival.expr) <= hardest) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
