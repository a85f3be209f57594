//! The course of a guess: evidence, structure, a rule, its refutation, and again.

use super::{
    bench::{Input, Workbench, if_possible, within_reach},
    evidence::Evidence,
    findings::{Checked, Findings, Wanted},
    fitting::{Fitting, STAGES, Stage},
    integers,
    parting::Parted,
    refutation::{self, FEWEST_CASES, Refutation, Verdict},
    schema::Slot,
    structure::Structure,
    subject::{extent, subject, vocabulary},
};
use crate::{
    Error, Limit, Result,
    engine::{Limits, Outcome, Play},
    pattern::{
        grammar::{Cost, DRAW, Op, Rule, int, signed},
        guess::Guess,
        observer::Work,
        search::difficulty,
        write::{Passing, Quantity, describe_terms},
    },
    play::Claim,
    script::{Inquiry, Query, RulesFile},
};

/// How many rules may be refuted. A game that keeps refuting them has more to it than search shows.
const MOST_REFUTED: usize = 4;
/// For each integer of an input, the difficulty of a formula that no period would improve on.
const PLAIN: Cost = 8;
/// The work that the other shares are sized for: ten seconds'.
const USUAL_WORK: Work = 400_000_000;

/// A rule that has stood up, or why there is none.
type Outcomes = std::result::Result<(Rule, usize), &'static str>;

/// At how many unsolved inputs a rule was tried against the moves, and what else it was checked on.
type Checks<'a> = (usize, Option<&'a str>);

const NONE_FITS: &str = "none fits";

pub(super) struct Guesser<'a> {
    rules: &'a RulesFile,
    bench: Workbench,
    work: Work,
    unsolved: Vec<Input>,
    pub(super) findings: &'a mut Findings,
}

impl<'a> Guesser<'a> {
    pub(super) fn new(
        rules: &'a RulesFile,
        (work, limits): (Work, Limits),
        findings: &'a mut Findings,
    ) -> Result<Self> {
        let mut bench = Workbench::new(rules, limits)?;
        let unsolved = refutation::unsolved(&mut bench)?;
        let slots = &bench.schema.slots;
        let is_integer = |it: &Slot| it.is_number() && it.parameter.passing == Passing::Position;
        findings.integers = slots.iter().all(is_integer).then_some(slots.len());
        Ok(Self { rules, bench, work, unsolved, findings })
    }

    /// So many hundredths of the work.
    fn share(&self, hundredths: Work) -> Work {
        self.work / 100 * hundredths
    }

    fn gather(&mut self, mut evidence: Evidence, hundredths: Work) -> Result<Evidence> {
        let work = self.share(hundredths);
        let most = (1000 * hundredths * self.work.div_ceil(USUAL_WORK)).min(200_000) as usize;
        evidence.gather(&mut self.bench, work, most)?;
        Ok(evidence)
    }

    pub(super) fn run(&mut self, wanted: Wanted) -> Result<()> {
        let quantity = match self.bench.query {
            Query::Wins => Quantity::Wins,
            Query::Outcome => Quantity::Outcome,
            Query::Grundy => Quantity::Grundy,
            Query::Margin => Quantity::Margin,
            Query::Other => {
                self.findings.why_none = Some(
                    "only outcomes and whole numbers are guessed, and `answer` asks for more"
                        .into(),
                );
                return Ok(());
            }
        };
        let mut evidence = self.gather(Evidence::new(&self.bench, quantity, None), 14)?;
        if evidence.cases.len() < FEWEST_CASES {
            return self.refuse(&evidence);
        }
        let mut values = match self.rules.play() == Play::Normal
            && quantity != Quantity::Grundy
            && !evidence.has_draws
        {
            true => self.grundy_values(&evidence)?,
            false => None,
        };
        let with_values = values.as_ref().or((quantity == Quantity::Grundy).then_some(&evidence));
        let alphabet = vocabulary(self.rules.text(), &evidence).alphabet;
        let parted = with_values.map(|it| Parted::of(&mut self.bench, it, &alphabet));
        let mut found = Err(NONE_FITS);
        if let Some(parted) = parted.transpose()?.flatten() {
            self.findings.structure.push(parted.finding.clone());
            // Where a part's place matters, a rule for the whole often reads better.
            if !parted.sum.is_by_items() {
                found = self.find(&mut evidence, (&STAGES[..2], self.share(42)), false)?;
            }
            if found.is_err() && self.guess_sum(parted, &mut evidence, values.as_mut())? {
                return Ok(());
            }
        }
        if found.is_err() {
            found = self.find(&mut evidence, (&STAGES, self.work), true)?;
        }
        if let Ok((rule, unsearched)) = &found {
            self.offer(rule, (&evidence, &[]), (*unsearched, None))?;
        }
        let is_worthwhile = self.findings.guesses.is_empty() || wanted == Wanted::All;
        if let Some(values) =
            values.as_mut().filter(|_| is_worthwhile && self.bench.spent() < self.share(88))
        {
            let (until, work) =
                ((self.bench.spent() + self.share(22)).min(self.work), self.share(5));
            values.gather(&mut self.bench, work, 4000)?;
            if let Ok((grundy, unsearched)) = self.find(values, (&STAGES[..1], until), false)? {
                if self.findings.guesses.is_empty() {
                    self.offer_implied(&grundy, (&mut evidence, &[]), (unsearched, None))?;
                }
                if !self.findings.guesses.is_empty() {
                    self.offer(&grundy, (values, &[]), (unsearched, None))?;
                }
            }
        }
        if self.findings.guesses.is_empty() && self.findings.why_none.is_none() {
            let (why, count) = (found.err().unwrap_or(NONE_FITS), evidence.cases.len());
            let why = format!(
                "of the rules that were tried, {why}. Search solved {count} inputs, with {}",
                extent(&evidence)
            );
            self.findings.why_none = Some(why);
        }
        Ok(())
    }

    fn refuse(&mut self, evidence: &Evidence) -> Result<()> {
        let count = evidence.cases.len();
        if self.unsolved.iter().all(|input| evidence.is_known(&input.point))
            && !self.unsolved.is_empty()
        {
            self.findings.why_none = Some(format!(
                "`read` allows only {count} inputs, and a rule must be tested on {FEWEST_CASES}. Widen its bounds, or list them all with `boyi table`"
            ));
            return Ok(());
        }
        Err(Error::reached(
            Limit::Effort,
            format!(
                "search could solve only {count} inputs, and a rule must be tested on {FEWEST_CASES}\n\
                 Let `read` allow smaller inputs, make like positions equal by sorting them, or `split` \
                 the game into its independent parts."
            ),
        ))
    }

    /// The Grundy values of some of the cases, if the game has them.
    fn grundy_values(&mut self, outcomes: &Evidence) -> Result<Option<Evidence>> {
        let mut values = Evidence::new(&self.bench, Quantity::Grundy, None);
        let (until, mut failures) = (self.bench.spent() + self.share(1), 0);
        let mut order: Vec<_> = outcomes.cases.iter().collect();
        self.bench.choices.shuffle(&mut order);
        // The smallest cost next to nothing, and may be all that can be had.
        for case in outcomes.cases.iter().take(200).chain(order).take(1200) {
            failures += usize::from(!values.add(
                &mut self.bench,
                (&case.point, &case.sample),
                outcomes.steps / 2,
            )?);
            if self.bench.spent() > until
                || failures > 20 + 4 * values.cases.len().saturating_sub(150)
            {
                break;
            }
        }
        Ok((values.cases.len() > failures / 4 + 20).then_some(values))
    }

    /// Guesses one part's Grundy value, and from it the whole. False if that gives nothing.
    fn guess_sum(
        &mut self,
        Parted { sum, derivation, .. }: Parted,
        evidence: &mut Evidence,
        values: Option<&mut Evidence>,
    ) -> Result<bool> {
        let mut parts = Evidence::new(&self.bench, Quantity::Grundy, Some(sum.clone()));
        parts.derivation = derivation;
        let mut parts = self.gather(parts, 6)?;
        let Ok((part, unsearched)) = self.find(&mut parts, (&STAGES, self.share(80)), true)? else {
            return Ok(false);
        };
        let grundy = Rule::from(sum.grundy(&part));
        let aside = format!("{} single parts, with {}", parts.cases.len(), extent(&parts));
        let checks = (unsearched, Some(&*aside));
        let before = self.findings.guesses.len();
        match values {
            Some(values) => {
                self.offer_implied(&grundy, (evidence, &sum.slots), checks)?;
                if self.findings.guesses.len() > before && fits(&grundy, values) {
                    self.offer(&grundy, (values, &sum.slots), checks)?;
                }
            }
            None if fits(&grundy, evidence) => {
                self.offer(&grundy, (evidence, &sum.slots), checks)?
            }
            None => {}
        }
        Ok(self.findings.guesses.len() > before)
    }

    /// Offers "loses where the Grundy value is 0", if the outcomes bear it out.
    fn offer_implied(
        &mut self,
        grundy: &Rule,
        (outcomes, parts): (&mut Evidence, &[Slot]),
        checks: Checks,
    ) -> Result<()> {
        let rule = Rule::from(signed(Op::Equal.of([&grundy.expr, &int(0)]), false));
        if grundy.exceptions.is_empty() && grundy.expr.op != Op::If && fits(&rule, outcomes) {
            self.offer(&rule, (outcomes, parts), checks)?;
        }
        Ok(())
    }

    /// The first rule that fits `evidence` and stands up. If it `tells`, what the experiments show
    /// of the game's structure goes into the findings.
    fn find(
        &mut self,
        evidence: &mut Evidence,
        (stages, until): (&[Stage], Work),
        tells: bool,
    ) -> Result<Outcomes> {
        if evidence.cases.len() < if evidence.sum.is_some() { 30 } else { FEWEST_CASES } {
            return Ok(Err(NONE_FITS));
        }
        let (vocabulary, told) =
            (vocabulary(self.rules.text(), evidence), self.findings.structure.len());
        let mut fittings = Fitting::for_evidence(evidence, &mut self.bench.choices);
        let trial_work = self.share(if tells { 12 } else { 6 });
        let mut has_table = tells && integers::have_table(evidence);
        for _ in 0..MOST_REFUTED {
            let structure = Structure::of(evidence, &vocabulary);
            self.bench.spend(structure.work)?;
            if tells {
                self.findings.structure.truncate(told);
                self.findings.structure.extend(structure.findings.iter().cloned());
            }
            let mut fit = |guesser: &mut Self,
                           evidence: &mut Evidence,
                           stages: &[Stage]|
             -> Result<Option<Rule>> {
                let mut exprs = Vec::new();
                for fitting in &mut fittings {
                    let search = (stages, until.saturating_sub(trial_work));
                    let Some(expr) = fitting.find(
                        (&mut guesser.bench, evidence),
                        (&structure, &vocabulary),
                        search,
                    )?
                    else {
                        return Ok(None);
                    };
                    exprs.push(expr);
                }
                Ok(Some(Rule::from(match &exprs[..] {
                    [draws, wins] => Op::If.of([draws, &Op::Draw.of([]), wins]),
                    _ => exprs.remove(0),
                })))
            };
            // A table costs more than the first stages, and less than the last.
            let (early, late) =
                stages.split_at(if has_table { evidence.slots.len() } else { stages.len() });
            let mut rule = fit(self, evidence, early)?;
            let is_plain = rule
                .as_ref()
                .is_some_and(|rule| difficulty(&rule.expr) <= PLAIN * evidence.slots.len() as Cost);
            if !is_plain && std::mem::take(&mut has_table) {
                let work =
                    self.share(36).min(until.saturating_sub(self.bench.spent() + trial_work));
                let read_off = integers::rule(&mut self.bench, evidence, work)?;
                rule = rule
                    .into_iter()
                    .chain(read_off)
                    .min_by_key(|it| difficulty(&it.expr) + it.exceptions.len() as Cost);
            }
            let Some(rule) =
                rule.map_or_else(|| fit(self, evidence, late), |rule| Ok(Some(rule)))?
            else {
                let told = structure.determinants.filter(|_| tells).map(|(terms, pairs)| {
                    let terms = describe_terms(&terms, &subject(evidence.quantity, evidence, &[]));
                    format!("Nothing matters but {terms} (checked on {pairs} pairs of inputs).")
                });
                self.findings.structure.extend(told);
                break;
            };
            let spare = until.saturating_sub(self.bench.spent());
            let refutation = Refutation {
                bench: &mut self.bench,
                evidence,
                rule: &rule,
                unsolved: &self.unsolved,
            };
            // The harder a rule is to read, the likelier it is to be an accident.
            let doubt = difficulty(&rule.expr).saturating_sub(PLAIN).min(12);
            let work = (trial_work + trial_work * Work::from(doubt) / 6).min(spare).max(trial_work);
            let verdict = refutation.run(work)?;
            match verdict {
                Verdict::Stands(unsearched) => return Ok(Ok((rule, unsearched))),
                Verdict::Doubted(why) => return Ok(Err(why)),
                Verdict::Refuted(wrong) => {
                    if fittings.len() == 1
                        && !evidence.quantity.is_number()
                        && wrong.iter().any(|at| evidence.cases[*at].value == DRAW)
                    {
                        fittings = Fitting::for_evidence(evidence, &mut self.bench.choices);
                    }
                    for fitting in &mut fittings {
                        fitting.learn(evidence, &wrong);
                    }
                }
            }
        }
        Ok(Err(NONE_FITS))
    }

    /// Writes a rule out, and adds it to the guesses if its source does what the rule does.
    fn offer(
        &mut self,
        rule: &Rule,
        (evidence, parts): (&Evidence, &[Slot]),
        (unsearched, aside): Checks,
    ) -> Result<()> {
        let has_own_words = self.rules.text().contains("def answer") || evidence.has_draws;
        let quantity = match evidence.quantity {
            Quantity::Outcome if !has_own_words => Quantity::Wins,
            quantity => quantity,
        };
        let inputs = evidence.cases.len();
        let mut coverage = format!("{inputs} inputs that search solved, with {}", extent(evidence));
        coverage.extend(aside.map(|aside| format!("; on {aside}")));
        if unsearched > 0 {
            coverage += &format!("; and against the moves of {unsearched} larger positions");
        }
        let comment = format!("A guess, checked on {coverage}.");
        let guess = Guess::new(rule, &subject(quantity, evidence, parts), &comment);
        match self.rerun(&guess, rule, evidence) {
            Ok(rules) => self.findings.guesses.push(Checked {
                guess,
                inputs: inputs as u64,
                coverage,
                rules,
            }),
            Err(error) => {
                let error = if_possible::<()>(Err(error.clone())).map(|_| error)?;
                self.findings.why_none.get_or_insert(format!(
                    "a rule fits, but its claim does not run in this file, which may redefine a built-in name. {}\n{error}",
                    guess.text()
                ));
            }
        }
        if !self.findings.guesses.is_empty() {
            self.findings.why_none = None;
        }
        Ok(())
    }

    /// Appends the guess's source to the file, as the user will, and runs it on small and large inputs.
    fn rerun(&mut self, guess: &Guess, rule: &Rule, evidence: &Evidence) -> Result<RulesFile> {
        let rules = self.rules.with_appended(guess.claim())?;
        let mut inquiry = Inquiry::new(&rules, self.bench.limits);
        let cases = &evidence.cases;
        let solved = cases
            .iter()
            .take(100)
            .chain(cases.iter().step_by(cases.len() / 400 + 1))
            .map(|case| &case.point);
        for point in solved.chain(self.unsolved.iter().step_by(3).map(|input| &input.point)) {
            let Some(question) = self.bench.schema.question(point) else { continue };
            let Some(claim) = within_reach(inquiry.claim(&question, 100_000))? else { continue };
            let claimed = match claim {
                Claim::Wins(wins) => Some(wins.into()),
                Claim::Number(number) => number.try_into().ok(),
                Claim::Outcome(Outcome::Draw) => Some(DRAW),
                Claim::Outcome(outcome) => Some((outcome == Outcome::Win).into()),
            };
            if rule.value(point).is_some_and(|value| Some(value) != claimed) {
                return Err(Error::invalid(format!(
                    "it gives {claim:?} for {:?}",
                    question.arguments
                )));
            }
        }
        Ok(rules)
    }
}

fn fits(rule: &Rule, evidence: &Evidence) -> bool {
    evidence.cases.iter().all(|case| rule.value(&case.point) == Some(case.value))
}
