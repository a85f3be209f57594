//! Writing a rule out, and putting what was written to the last test.

use super::Guesser;
use crate::{
    Error, Result,
    engine::Outcome,
    pattern::{
        grammar::{DRAW, Rule},
        guess::Guess,
        slot::Slot,
        write::{Quantity, Subject, join},
    },
    play::Claim,
    script::{Inquiry, RulesFile},
};
use crate::{
    pattern::inputs::{
        bench::{Input, Target},
        command::on_one_line,
        evidence::Evidence,
        failures::{if_possible, within_reach},
        findings::Checked,
        obstacle::Obstacle,
        subject::subject,
        trial::Verdict,
    },
    wording::pick,
};

/// On how many whole inputs a guess must be right.
const FEWEST_INPUTS: u64 = 12;
/// The steps that a guess's source gets, to show that it does what the rule does.
const RERUN_STEPS: u64 = 100_000;

/// A rule that has stood up to refutation.
#[derive(Clone, Copy)]
pub(super) struct Offer<'a> {
    pub(super) rule: &'a Rule,
    /// The parameters of one part, where the rule is for a sum.
    pub(super) part_slots: &'a [Slot],
    /// At how many unsolved inputs it was tried against the moves.
    pub(super) unsearched: usize,
    /// What else it was checked on.
    pub(super) aside: Option<&'a str>,
}

impl Guesser<'_> {
    /// Adds a rule to the guesses if its source does what it does, and passes the last test.
    pub(super) fn offer(&mut self, offer: Offer, evidence: &Evidence) -> Result<bool> {
        let subject = self.subject(evidence, offer.part_slots);
        let guess = Guess::new(offer.rule, &subject, "");
        let why = match self.rerun(&guess, offer.rule, evidence) {
            Err(error) => {
                if_possible::<()>(Err(error.clone()))?;
                say!(
                    "one fits, but its source does not run in this file, which may redefine a \
                     built-in name. {}\n{error}",
                    "有一条符合，但它的代码无法在这个文件中运行，可能是文件重新定义了某个内置的名字。{}\n{error}",
                    guess.text()
                )
            }
            Ok(rules) => match self.trial.test(&rules)? {
                Verdict::Wrong { input, .. } => say!(
                    "one fits the smaller inputs, but is wrong on the input `{}`",
                    "有一条符合较小的输入，但在输入 `{}` 上是错的",
                    on_one_line(&input)
                ),
                Verdict::Agrees { unreached: Some(why), .. } => {
                    say!("one fits, but {why}", "有一条符合，但是{why}")
                }
                Verdict::Agrees { inputs: ..FEWEST_INPUTS, .. } => pick(
                    "one fits, but too few whole inputs could be solved to test it",
                    "有一条符合，但能求解的完整输入太少，无法检验它",
                )
                .into(),
                Verdict::Agrees { inputs, mut coverage, .. } => {
                    let kind = if self.bench.answers().is_some() {
                        pick("inputs", "组输入")
                    } else {
                        pick("positions", "个局面")
                    };
                    coverage += &say!(
                        "; before that on {} {kind}",
                        "；此前还有 {} {kind}",
                        evidence.cases.len()
                    );
                    coverage.extend(offer.aside.map(|aside| say!("; on {aside}", "；{aside}")));
                    if offer.unsearched > 0 {
                        coverage += &say!(
                            "; and against the moves of {} larger positions",
                            "；并与 {} 个更大的局面的走法核对过",
                            offer.unsearched
                        );
                    }
                    let guess = Guess::new(offer.rule, &subject, &Checked::comment(&coverage));
                    let rules = self.rules.with_guess(guess.claim())?;
                    self.attempt.guesses.push(Checked { guess, inputs, coverage, rules });
                    return Ok(true);
                }
            },
        };
        self.attempt.obstacle = Some(Obstacle::Doubted(why));
        Ok(false)
    }

    /// A rule that only fits the few inputs of `evidence`, which are then listed.
    pub(super) fn unchecked(
        &mut self,
        rule: &Rule,
        evidence: &Evidence,
    ) -> Result<Option<Checked>> {
        let count = evidence.cases.len();
        let comment = say!(
            "Not checked: it only fits the {count} inputs that it came from.",
            "未经验证：它只是符合得出它的那 {count} 组输入。"
        );
        let guess = Guess::new(rule, &self.subject(evidence, &[]), &comment);
        let mut cases: Vec<_> = evidence.cases.iter().collect();
        cases.sort_by_cached_key(|case| case.sample.weight());
        let (until, mut listed) = (self.trial.bench.spent() + self.share(30), Vec::new());
        for case in cases.into_iter().take(24) {
            let steps = until.saturating_sub(self.trial.bench.spent());
            let answer = self.trial.bench.answer(&case.sample, steps)?;
            let input = on_one_line(&case.sample.text);
            listed.extend(answer.map(|answer| {
                say!("`{input}` gives {}", "`{input}` 的答案是 {}", on_one_line(&answer))
            }));
        }
        let (coverage, rules) = (join(listed), if_possible(self.rules.with_guess(guess.claim()))?);
        Ok(rules.map(|rules| Checked { guess, inputs: count as u64, coverage, rules }))
    }

    fn subject(&self, evidence: &Evidence, part_slots: &[Slot]) -> Subject {
        let printed = self.bench.answers().and_then(|it| it.printed.clone());
        let has_own_words = self.rules.has_answer() || evidence.has_draws || printed.is_some();
        let quantity = match evidence.quantity {
            Quantity::Outcome if !has_own_words => Quantity::Wins,
            quantity => quantity,
        };
        Subject { printed, ..subject(quantity, evidence, part_slots) }
    }

    /// Appends the guess's source to the file, as the user will, and runs it on small and large inputs.
    fn rerun(&mut self, guess: &Guess, rule: &Rule, evidence: &Evidence) -> Result<RulesFile> {
        let rules = self.rules.with_guess(guess.claim())?;
        let mut inquiry = Inquiry::by_claim(&rules, self.bench.limits);
        let cases = &evidence.cases;
        let solved = cases.iter().take(100).chain(cases.iter().step_by(cases.len() / 400 + 1));
        let unsolved = self.unsolved.iter().step_by(3).cloned();
        for Input { sample, point } in solved.map(|case| case.input()).chain(unsolved) {
            let Some(value) = rule.value(&point) else { continue };
            let claimed = if let Target::Answers(answers) = &mut self.bench.target {
                let text = within_reach(inquiry.answer(&sample.text, RERUN_STEPS))?;
                let Some(text) = text else { continue };
                answers
                    .value(&text.trim().into(), &point)
                    .filter(|_| answers.is_exact())
                    .or(Some(value))
            } else {
                let Some(question) = self.bench.schema.question(&point) else { continue };
                match within_reach(inquiry.claim(&question, RERUN_STEPS))? {
                    None => continue,
                    Some(Claim::Wins(wins)) => Some(wins.into()),
                    Some(Claim::Number(number)) => number.try_into().ok(),
                    Some(Claim::Outcome(Outcome::Draw)) => Some(DRAW),
                    Some(Claim::Outcome(outcome)) => Some((outcome == Outcome::Win).into()),
                }
            };
            if claimed != Some(value) {
                let input = on_one_line(&sample.text);
                return Err(Error::invalid(format!(
                    "it differs from the rule on the input `{input}`"
                )));
            }
        }
        Ok(rules)
    }
}
