//! Which rules are looked for, in what order, and with what shares of the work.

use std::cell::Cell;

use super::{
    answers::Answers,
    bench::{Supply, Target, Workbench},
    command::Brute,
    failures::if_possible,
    findings::{Checked, Findings, Wanted},
    guesser::{Attempt, Guesser},
    printing,
    subject::subject,
    trial::{Trial, Verdict},
};
use crate::{
    Result,
    engine::Limits,
    pattern::{
        guess::Guess,
        observer::Work,
        write::{Printed, Quantity, Token},
    },
    script::{Query, RulesFile},
};

/// The hundredths of the work that go into a round of the last test: by search, and by a command,
/// whose every answer takes a new process.
const ROUND: (Work, Work) = (4, 20);

struct Plan<'a> {
    rules: &'a RulesFile,
    wanted: Wanted,
    work: Work,
    trial: Trial,
    findings: &'a mut Findings,
    /// What the attempts so far have left to say.
    attempts: Vec<Attempt>,
}

/// Fills in `findings`. If it is cancelled, they hold the guesses made until then.
pub(super) fn run(
    (rules, brute): (&RulesFile, Brute),
    (wanted, work, limits): (Wanted, Work, Limits),
    findings: &mut Findings,
) -> Result<()> {
    let supply = Supply::new(rules, limits)?;
    let positions = match rules.has_moves() && brute.is_none() {
        true => Workbench::of_positions(rules, supply.clone(), limits)?,
        false => None,
    };
    let round = if brute.is_some() { ROUND.1 } else { ROUND.0 };
    let trial = Trial::new((rules, supply, Answers::new(brute)), (work, round), limits)?;
    let mut plan = Plan { rules, wanted, work, trial, findings, attempts: Vec::new() };
    let share = if positions.is_some() { work / 2 } else { work };
    plan.attempt_all(positions)?;
    if plan.findings.guesses.is_empty() {
        plan.attempt_tokens((share, round))?;
    }
    plan.conclude()
}

impl Plan<'_> {
    /// The rule of one position is the one to have, unless the answer asks about so many that the
    /// program would be slow, or shows so little of a value that it has a simpler rule of its own.
    fn attempt_all(&mut self, positions: Option<Workbench>) -> Result<()> {
        let printed = printing::of(&self.trial);
        let Some(positions) = positions else {
            return printed.map_or(Ok(()), |printed| self.attempt_answers(printed, 90));
        };
        self.findings.integers = positions.schema.integers();
        let shows_little = |printed: &Printed| {
            matches!(printed.token, Token::Words(_))
                && matches!(positions.target, Target::Positions { query: Query::Margin, .. })
        };
        match printed.filter(|it| positions.asks_others() || shows_little(it)) {
            None => self.attempt_positions(positions, 96),
            Some(printed) if printed.prefixes.is_some() => {
                self.attempt_answers(printed, 80)?;
                if self.findings.guesses.is_empty() {
                    self.attempt_positions(positions, 40)
                } else {
                    Ok(())
                }
            }
            Some(printed) => {
                self.attempt_positions(positions, 65)?;
                match self.findings.guesses.first() {
                    Some(first) if !self.trial.is_slow(&first.rules)? => Ok(()),
                    _ => self.attempt_answers(printed, 50),
                }
            }
        }
    }

    /// Where an answer has a few tokens, guesses each as if it were the whole, and then tests them together.
    fn attempt_tokens(&mut self, (work, round): (Work, Work)) -> Result<()> {
        let Some(separators) = printing::separators(&self.trial) else { return Ok(()) };
        let (Self { rules, trial, .. }, mut guesses) = (&mut *self, Vec::new());
        let (Workbench { supply, limits, .. }, work) =
            (&trial.bench, work / (separators.len() as Work + 1));
        for place in 0..=separators.len() {
            let answers = trial.bench.answers().expect("a trial is of answers").tokens_at(place);
            let trial = Trial::new((rules, supply.clone(), answers), (work, round), *limits)?;
            let (findings, wanted) = (&mut Findings::default(), Wanted::Answer);
            let mut plan = Plan { rules, wanted, work, trial, findings, attempts: Vec::new() };
            plan.attempt_all(None)?;
            let Some(checked) = plan.findings.guesses.pop() else {
                self.attempts.append(&mut plan.attempts);
                self.attempts
                    .iter_mut()
                    .for_each(|it| (it.structure, it.unchecked) = (Vec::new(), None));
                return Ok(());
            };
            guesses.push(checked.guess);
        }
        let subject = subject(Quantity::Answer, &trial.evidence, &[]);
        let whole = |comment: &str| Guess::of_tokens((&guesses, &separators), &subject, comment);
        if let Verdict::Agrees { inputs, coverage, unreached: None } =
            trial.test(&rules.with_guess(whole("").claim())?)?
        {
            let guess = whole(&Checked::comment(&coverage));
            let rules = rules.with_guess(guess.claim())?;
            self.findings.guesses.push(Checked { guess, inputs, coverage, rules });
        }
        Ok(())
    }

    fn attempt_answers(&mut self, printed: Printed, hundredths: Work) -> Result<()> {
        self.attempt(&|this| this.trial.bench_for(printed.clone()).map(Some), hundredths)
    }

    fn attempt_positions(&mut self, first: Workbench, hundredths: Work) -> Result<()> {
        let first = Cell::new(Some(first));
        let bench = |this: &mut Self| match first.take() {
            None => Workbench::of_positions(
                this.rules,
                this.trial.bench.supply.clone(),
                this.trial.bench.limits,
            ),
            first => Ok(first),
        };
        self.attempt(&bench, hundredths)
    }

    /// Tries with the file's hints, and then without: those keep a game from being seen as a sum,
    /// a period or a recurrence.
    fn attempt(
        &mut self,
        bench: &dyn Fn(&mut Self) -> Result<Option<Workbench>>,
        mut hundredths: Work,
    ) -> Result<()> {
        if !self.rules.0.hints.is_empty()
            && let Some(mut hinted) = bench(self)?
        {
            // Hints are for the arguments of `start`, and a case may have others.
            let may_misfit =
                self.rules.has_moves() && hinted.answers().is_some() && !self.attempts.is_empty();
            let taken = hinted.take_hints(self.rules);
            let taken = if may_misfit { if_possible(taken)? } else { Some(taken?) };
            if taken.is_some() && self.run_guesser(hinted, hundredths * 3 / 4)? {
                return Ok(());
            }
            hundredths /= 2;
        }
        bench(self)?.map_or(Ok(()), |bench| self.run_guesser(bench, hundredths).map(drop))
    }

    /// Says whether it found any guesses. They go before those that there are.
    fn run_guesser(&mut self, bench: Workbench, hundredths: Work) -> Result<bool> {
        let (mut attempt, work) = (Attempt::default(), self.work / 100 * hundredths);
        let ran = Guesser::new((self.rules, &mut self.trial), (bench, work), &mut attempt)
            .and_then(|mut guesser| guesser.run(self.wanted));
        let has_found = !attempt.guesses.is_empty();
        self.findings.guesses.splice(..0, attempt.guesses.drain(..));
        self.attempts.push(attempt);
        ran.map(|()| has_found)
    }

    /// Tells the findings that stand up, and why there is no guess.
    fn conclude(&mut self) -> Result<()> {
        let has_guess = !self.findings.guesses.is_empty();
        let mut told: Vec<&str> = Vec::new();
        for attempt in &self.attempts {
            // An experiment on small sums says nothing of what a large constant does to them.
            if !attempt.sum.is_empty() && (has_guess || self.trial.boundaries()?.are_near()) {
                self.findings
                    .structure
                    .extend(attempt.sum.iter().take(2 - usize::from(has_guess)).cloned());
            }
            for finding in &attempt.structure {
                if !told.contains(&&*finding.text) {
                    told.push(&finding.text);
                    // One that was picked from many for fitting the evidence is the likeliest accident.
                    let hundredths = if finding.is_picked { 6 } else { 1 };
                    self.findings
                        .structure
                        .extend(self.trial.confirmed(finding, (self.work, hundredths))?);
                }
            }
        }
        if has_guess {
            return Ok(());
        }
        let first = self
            .attempts
            .iter_mut()
            .rev()
            .max_by_key(|it| it.obstacle.as_ref().map(|it| it.rank()));
        let Some(Attempt { obstacle: Some(obstacle), unchecked, .. }) = first else {
            self.findings.why_none = Some(self.trial.why_unreadable());
            self.findings.is_thin = self.trial.evidence.cases.is_empty();
            return Ok(());
        };
        (self.findings.is_thin, self.findings.may_gain_from_time) =
            (obstacle.is_thin(), obstacle.may_yield_to_time());
        self.findings.why_none = Some(obstacle.to_string());
        self.findings.unchecked = unchecked.take();
        Ok(())
    }
}
