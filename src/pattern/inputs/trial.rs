//! The last test of a claim or a `SOLUTION`, a guess's or the user's: on whole inputs and whole
//! answers, as the judge will have them.

use std::{cell::RefCell, collections::BTreeMap, sync::Arc};

use super::{
    answers::{Answers, are_alike},
    bench::{Input, Supply, Workbench},
    boundaries::{Boundaries, DEMANDED, line_of},
    command::on_one_line,
    constants::{Constant, Constants},
    evidence::Evidence,
    failures::within_reach,
    subject::extremes,
};
use crate::{
    ErrorKind, Result,
    engine::Limits,
    format::{Choices, Extent, Plan, Values, reach},
    pattern::{
        observer::Work,
        write::{Printed, Quantity},
    },
    script::{Inquiry, RulesFile},
    wording::pick,
};

/// The steps that a claim gets for an input that search has solved.
const CLAIM_STEPS: Work = 3_000_000;
/// The least work for a round of inputs, however little the guess has.
const LEAST_ROUND: Work = 2_000_000;
/// The least count, such as a list's length, that says anything of greater ones.
const TELLING_COUNT: u64 = 4;
/// A bound on values up to this may be the size of an alphabet, of which a few letters tell enough.
const MOST_LETTERS: u64 = 128;
/// The positions that search keeps, so that inputs near a far one are quick.
const MOST_KEPT: usize = 4_000_000;

/// What came of the test.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// It is right on every input that was solved.
    Agrees {
        /// How many those are.
        inputs: u64,
        /// What they were, in words that can follow "checked on".
        coverage: String,
        /// Which line of the rules they did not put to the test, if one, as a sentence's rest.
        unreached: Option<String>,
    },
    /// It is wrong.
    Wrong {
        /// The smallest input that was found to show it.
        input: String,
        /// Its answer, or the error that it ends in.
        claimed: String,
        /// A right answer.
        searched: String,
    },
}

/// Whole inputs with their answers.
pub(super) struct Trial {
    rules: RulesFile,
    pub(super) constants: Constants,
    pub(super) bench: Workbench,
    pub(super) evidence: Evidence,
    /// From when they are first needed.
    boundaries: Option<Boundaries>,
    /// The work for one round of random inputs, and that for the boundaries.
    round_work: Work,
    boundary_work: Work,
    /// The inputs at which the last claim was wrong, the smallest first.
    pub(super) refuters: Vec<Input>,
    /// Whether the inputs so far have had a part in the making of a rule.
    has_been_seen: bool,
    /// Whether a claim has passed. The inputs that were sought for its answers serve the next, too.
    has_passed_one: bool,
}

/// A claim, and what it has been compared on.
struct Claimant {
    inquiry: Inquiry,
    /// How many of the cases it has met, and on how many of those it gave an answer in time.
    met: usize,
    agreed: u64,
}

impl Trial {
    /// Solves a first round of inputs. `work` is that of the whole guess, and `hundredths` of it
    /// go into each round.
    pub(super) fn new(
        (rules, supply, answers): (&RulesFile, Supply, Answers),
        (work, hundredths): (Work, Work),
        limits: Limits,
    ) -> Result<Self> {
        let mut bench = Workbench::of_answers(rules, supply, answers, limits)?;
        (bench.choices, bench.inquiry.most_kept) = (Choices::seeded(1), MOST_KEPT);
        let (mut evidence, round_work) = (
            Evidence::new(&bench, Quantity::Answer, None),
            (work / 100 * hundredths).max(LEAST_ROUND),
        );
        evidence.gather(&mut bench, round_work, 3200.max(round_work as usize / 4000))?;
        Ok(Self {
            rules: rules.clone(),
            constants: Constants::of(rules)?,
            bench,
            evidence,
            boundaries: None,
            round_work,
            boundary_work: work / 100 * 55,
            refuters: Vec::new(),
            has_been_seen: false,
            has_passed_one: false,
        })
    }

    /// A workbench for guessing the whole answer, which knows the answers so far.
    pub(super) fn bench_for(&mut self, printed: Printed) -> Result<Workbench> {
        let mut answers = self.bench.answers().expect("a trial is of answers").clone();
        (answers.printed, self.has_been_seen) = (Some(printed), true);
        Workbench::of_answers(&self.rules, self.bench.supply.clone(), answers, self.bench.limits)
    }

    pub(super) fn is_by_command(&self) -> bool {
        self.bench.answers().is_some_and(Answers::are_by_command)
    }

    /// Why no rule for the whole answer can be looked for, as the rest of a sentence.
    pub(super) fn why_unreadable(&self) -> String {
        let last = self.evidence.cases.get(self.evidence.cases.len() / 2);
        match last.and_then(|case| self.bench.answers()?.known(&case.sample)) {
            Some(answer) => say!(
                "an answer such as `{}` is not one that a rule can give: a whole number, one of \
                 three words, or a fraction with a simple denominator; up to four of those; or one \
                 for each prefix of a list",
                "`{}` 这样的答案不是规律能给出的：它只能是整数、三个单词之一，或者分母简单的分数；可以输出固定的至多四个，也可以对列表的每个前缀各输出一次",
                on_one_line(answer)
            ),
            None => {
                say!(
                    "{} could solve no input; let `read` allow smaller inputs",
                    "{}求解不了任何输入；请让 `read` 允许更小的输入",
                    self.solver()
                )
            }
        }
    }

    pub(super) fn boundaries(&mut self) -> Result<&Boundaries> {
        let found = match self.boundaries.take() {
            Some(found) => found,
            None => {
                let until = self.bench.spent() + self.boundary_work;
                let rules = (&self.rules, &self.constants);
                Boundaries::find((&mut self.bench, &mut self.evidence), rules, until)?
            }
        };
        Ok(self.boundaries.insert(found))
    }

    /// Tests the `SOLUTION` or the claim of `claimed`, which is the file with or without additions.
    pub(super) fn test(&mut self, claimed: &RulesFile) -> Result<Verdict> {
        let inquiry = Inquiry::by_claim(claimed, self.bench.limits);
        let claimant = &mut Claimant { inquiry, met: 0, agreed: 0 };
        self.has_been_seen |= !std::mem::take(&mut self.refuters).is_empty();
        for step in 0..4 {
            match step {
                1 if self.has_been_seen => {
                    let until = self.bench.spent() + self.round_work / 2;
                    let (most, steps) = (self.evidence.cases.len() + 2000, self.evidence.steps);
                    self.evidence.explore(&mut self.bench, (until, most), steps)?;
                }
                2 => drop(self.boundaries()?),
                3 if !self.has_passed_one || claimed.0.solution.is_some() => {
                    self.seek_rare_answers(claimant)?;
                    self.seek_edges(claimant)?;
                }
                _ => {}
            }
            self.compare(claimant)?;
            if !self.refuters.is_empty() {
                return self.smallest_refuter(claimant);
            }
        }
        if let Some(wrong) = self.try_several_cases(claimant)? {
            return Ok(wrong);
        }
        let mut unreached = self.boundaries()?.unreached.clone().or_else(|| self.sizes_unseen());
        if unreached.is_none() && claimed.0.solution.is_some() {
            unreached = self.constant_passed(claimant)?;
        }
        self.has_passed_one |= unreached.is_none() && claimed.0.solution.is_none();
        Ok(Verdict::Agrees {
            inputs: claimant.agreed,
            coverage: self.coverage(claimant),
            unreached,
        })
    }

    /// Holds the claim against the cases that it has not met, and notes where it is wrong.
    fn compare(&mut self, claimant: &mut Claimant) -> Result<()> {
        let until = claimant.inquiry.spent().0 + 4 * self.round_work;
        for at in std::mem::replace(&mut claimant.met, self.evidence.cases.len())..claimant.met {
            if self.refuters.len() > 40 || claimant.inquiry.spent().0 > until {
                break;
            }
            let input = self.evidence.cases[at].input();
            match fault(&mut self.bench, &mut claimant.inquiry, &input, 0)? {
                Some(Some(_)) => self.refuters.push(input),
                compared => claimant.agreed += u64::from(compared.is_some()),
            }
        }
        self.refuters.sort_by_cached_key(|input| input.sample.weight());
        Ok(())
    }

    fn smallest_refuter(&mut self, claimant: &mut Claimant) -> Result<Verdict> {
        let (until, steps) = (self.bench.spent() + self.round_work / 2, 20 * self.evidence.steps);
        let mut is_wrong = |bench: &mut Workbench, input: &Input| {
            Ok(fault(bench, &mut claimant.inquiry, input, steps)?.flatten().is_some())
        };
        let input = self.bench.shrunk(self.refuters[0].clone(), until, &mut is_wrong)?;
        let wrong = fault(&mut self.bench, &mut claimant.inquiry, &input, steps)?.flatten();
        self.refuters.insert(0, input);
        Ok(wrong.expect("a claim is as wrong the second time"))
    }

    /// Solves new inputs to which the claim gives its rarer answers, near those that lie far out
    /// and elsewhere. Random inputs are mostly wins, on which a wrong rule for the losses is right.
    fn seek_rare_answers(&mut self, claimant: &mut Claimant) -> Result<()> {
        let far = self.boundaries()?.far.clone();
        let usual = self.evidence.cases.iter().rev().step_by(7).take(200);
        let usual: Vec<_> = usual.map(|case| (case.input(), self.evidence.steps)).collect();
        for (bases, work) in [(far, self.round_work), (usual, self.round_work / 4)] {
            let start = self.bench.spent();
            let mut by_answer = BTreeMap::<String, Vec<(Input, Work)>>::new();
            for _ in 0..(40 * bases.len()).min(1500) {
                let (base, steps) = &bases[self.bench.choices.index(bases.len())];
                let Some(near) = self.bench.neighbour(&base.sample)? else { continue };
                let before = claimant.inquiry.spent().0;
                let answer = claimant.inquiry.answer(&near.sample.text, CLAIM_STEPS / 30);
                self.bench.work += claimant.inquiry.spent().0 - before;
                if !self.evidence.is_known(&near.point) {
                    by_answer.entry(answer.unwrap_or_default()).or_default().push((near, *steps));
                }
                if self.bench.spent() > start + work / 3 {
                    break;
                }
            }
            let mut groups: Vec<_> = by_answer.into_values().collect();
            groups.sort_by_key(Vec::len);
            for (input, steps) in groups.iter().flat_map(|group| group.iter().take(150)) {
                if self.bench.spent() < start + work {
                    let point = (&input.point, &input.sample);
                    self.evidence.add(&mut self.bench, point, (*steps).min(work / 16))?;
                }
            }
        }
        Ok(())
    }

    /// Solves new inputs on both sides of a place where the claim's answer turns, if the answers
    /// are a few words. A claim whose threshold is a little off is right everywhere else.
    fn seek_edges(&mut self, claimant: &mut Claimant) -> Result<()> {
        let has_few_answers = self.evidence.cases.iter().all(|case| case.value < 3);
        let (until, most) = (self.bench.spent() + self.round_work / 4, self.bench.supply.most);
        let inquiry = RefCell::new(&mut claimant.inquiry);
        let claimed =
            |input: &Input| inquiry.borrow_mut().answer(&input.sample.text, CLAIM_STEPS / 100).ok();
        for _ in (0..2000).filter(|_| has_few_answers) {
            let size = self.bench.choices.between(2, 7);
            let span = self.bench.choices.pick(&[4, 6, 9, 14, 30, 100]);
            if self.bench.spent() > until {
                break;
            }
            let Some(input) = self.bench.deal(Extent { size, span }.within(most))? else {
                continue;
            };
            let before = inquiry.borrow().spent().0;
            let own = claimed(&input);
            for Input { sample, point } in self.bench.edge(&input, &|it| claimed(it) == own)? {
                let steps = self.evidence.steps;
                self.evidence.add(&mut self.bench, (&point, &sample), steps)?;
            }
            self.bench.work += inquiry.borrow().spent().0 - before;
        }
        Ok(())
    }

    /// Says so, if only the shortest lists or the least values were solved, and the judge has more.
    /// Many rules agree on two or three items or values, so that any number of such inputs shows little.
    pub(super) fn sizes_unseen(&self) -> Option<String> {
        let solved = self.evidence.cases.iter().map(|it| it.sample.extent());
        let (solved, most) = (solved.reduce(|all, it| all.with(it))?, self.bench.supply.most);
        let (what, solved, most) = if solved.size < TELLING_COUNT.min(most.size) {
            (pick("count", "数量"), solved.size, most.size)
        } else if solved.span < TELLING_COUNT && most.span > MOST_LETTERS {
            (pick("value", "数值"), solved.span, most.span)
        } else {
            return None;
        };
        Some(say!(
            "no solved input has a {what} above {solved}, and `read` allows {most}",
            "已求解的输入的{what}都不超过 {solved}，而 `read` 允许到 {most}"
        ))
    }

    /// Says so, if a `SOLUTION` gives a large input an answer past a constant of the rules that no
    /// solved answer reaches. What `answer` does at its end shows only where search ends.
    fn constant_passed(&mut self, claimant: &mut Claimant) -> Result<Option<String>> {
        let size = |text: &str| {
            let numbers = text.split_ascii_whitespace().filter_map(|it| it.parse::<i128>().ok());
            numbers.map(i128::unsigned_abs).max().unwrap_or(0)
        };
        let solved =
            self.evidence.cases.iter().filter_map(|it| self.bench.answers()?.known(&it.sample));
        let reached = solved.map(|text| size(text)).max().unwrap_or(0).max(DEMANDED.start.into());
        let is_beyond = |it: &&Constant| it.is_stated && u128::from(it.value) > reached;
        let Some(&Constant { value, byte, .. }) = self.constants.numbers.iter().find(is_beyond)
        else {
            return Ok(None);
        };
        for input in self.large_inputs(50_000)? {
            let answer = claimant.inquiry.answer(&input.sample.text, CLAIM_STEPS);
            if answer.is_ok_and(|text| size(&text) > u128::from(value)) {
                let line = line_of(&self.rules, byte);
                return Ok(Some(say!(
                    "its answers to large inputs pass the {value} of line {line}, and no solved answer does",
                    "它在大输入上的答案超过了第 {line} 行的 {value}，而已求解的答案都没有超过"
                )));
            }
        }
        Ok(None)
    }

    /// Inputs of up to about `count` items, with values up to the judge's limits.
    fn large_inputs(&mut self, count: u64) -> Result<Vec<Input>> {
        let size =
            if self.bench.supply.generator().has_inner_counts { count.isqrt() } else { count };
        let plan = Plan::full(Extent { size, span: u64::MAX }.within(self.bench.supply.most));
        let plans = [Values::Large, Values::Uniform, Values::Twins].map(|values| plan.with(values));
        plans.into_iter().filter_map(|plan| self.bench.make(plan).transpose()).collect()
    }

    /// Tries a file of several cases, whose answers may be numbered.
    fn try_several_cases(&mut self, claimant: &mut Claimant) -> Result<Option<Verdict>> {
        if self.bench.answers().is_some_and(|it| it.only.is_some()) {
            return Ok(None);
        }
        let cases = self.evidence.cases.iter().take(3).map(|it| it.sample.cases[0].clone());
        let cases: Vec<_> = cases.take(self.bench.supply.generator().most_cases).collect();
        let Some(input) = self.bench.replay(&cases)? else { return Ok(None) };
        Ok(fault(&mut self.bench, &mut claimant.inquiry, &input, 20 * self.evidence.steps)?
            .flatten())
    }

    /// Whether `claimed` takes far more steps on a large input than its size accounts for.
    pub(super) fn is_slow(&mut self, claimed: &RulesFile) -> Result<bool> {
        let mut inquiry = Inquiry::by_claim(claimed, self.bench.limits);
        let is_too_much = |input: &Input| {
            inquiry
                .answer(&input.sample.text, CLAIM_STEPS)
                .is_err_and(|it| it.kind() == ErrorKind::Limit)
        };
        Ok(self.large_inputs(2500)?.iter().any(is_too_much))
    }

    /// Who answers the inputs, as the subject of a sentence.
    pub(super) fn solver(&self) -> &'static str {
        if self.rules.has_moves() && !self.is_by_command() {
            pick("search", "搜索")
        } else {
            pick("the brute force", "暴力程序")
        }
    }

    fn coverage(&self, claimant: &Claimant) -> String {
        let (count, extremes) = (claimant.agreed, extremes(&self.evidence));
        let solved =
            say!("{count} inputs that {} solved", "{}求解的 {count} 组输入", self.solver());
        let has_all = count as usize == self.evidence.cases.len();
        let complete =
            self.evidence.complete.iter().max_by_key(|it| it.size.max(1) * it.span.max(1));
        match complete
            .filter(|_| has_all)
            .map(|extent| reach::describe(&[*extent], "up to").replace(" with ", " and "))
        {
            _ if !has_all => solved,
            Some(_) if complete == Some(&self.bench.supply.most) => {
                say!(
                    "{solved}, which are all that `read` allows",
                    "{solved}，也就是 `read` 允许的全部输入"
                )
            }
            Some(all) => say!(
                "{solved}: all with {all}, and a sample of the rest{extremes}",
                "{solved}：包括 {all} 的全部输入，以及其余输入的抽样{extremes}"
            ),
            None => say!("{solved}: a sample{extremes}", "{solved}：抽样得到{extremes}"),
        }
    }
}

/// What is wrong with the claim's answer to `input`, if anything. `None` if it has no answer in
/// time, or search has none in `steps`.
fn fault(
    bench: &mut Workbench,
    claim: &mut Inquiry,
    input: &Input,
    steps: Work,
) -> Result<Option<Option<Verdict>>> {
    let text = &input.sample.text;
    let Some(searched): Option<Arc<str>> = bench.answer(&input.sample, steps)? else {
        return Ok(None);
    };
    let claimed = match claim.answer(text, CLAIM_STEPS + 100 * input.sample.count() as u64) {
        Ok(claimed) if are_alike(&claimed, &searched) => return Ok(Some(None)),
        Ok(claimed) => match within_reach(bench.inquiry.accepts(text, &claimed, CLAIM_STEPS))? {
            Some(false) => claimed,
            accepted => return Ok(accepted.map(|_| None)),
        },
        Err(error) if error.kind() == ErrorKind::Invalid => error.to_string(),
        Err(error) => return within_reach(Err(error)),
    };
    Ok(Some(Some(Verdict::Wrong { input: text.clone(), claimed, searched: searched.to_string() })))
}
