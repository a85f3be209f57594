//! The right answers: from a built-in solver, from search, or from a `claim` that passed a check.

use super::{answers, claim};
use crate::{
    ErrorKind, Result,
    engine::Limits,
    format::{Choices, Extent, Generator, Plan, Sample, reach},
    play::{Examiner, Game, LossFinder},
};

/// The steps of a search that takes about as long as starting a program.
const QUICK_STEPS: u64 = 100_000;

#[derive(Clone, Debug)]
pub(super) struct Answer {
    pub(super) text: String,
    pub(super) by_claim: bool,
}

pub(super) struct Oracle {
    pub(super) game: Game,
    pub(super) generator: Generator,
    /// The steps of search for one input.
    pub(super) steps: u64,
    /// The largest cases that can be answered.
    pub(super) corners: Vec<Extent>,
    /// How far the claim has been checked, if it is to be used past that.
    checked: Option<Extent>,
    /// What the user should know of how far the answers go, and where they come from.
    pub(super) notes: Vec<String>,
}

impl Oracle {
    /// Checks the claim, if there is one, but leaves the corners at the judge's limits.
    pub(super) fn unmeasured(game: &Game, limits: Limits, steps: u64) -> Result<Self> {
        let generator = game.generator(limits)?;
        let corners = vec![generator.most];
        let mut oracle = Self {
            game: game.clone(),
            generator,
            steps,
            corners,
            checked: None,
            notes: Vec::new(),
        };
        if game.0.has_claim() {
            let (checked, note) = claim::check(game, &oracle.generator, steps)?;
            oracle.checked = checked;
            oracle.notes.push(note);
        }
        Ok(oracle)
    }

    pub(super) fn new(game: &Game, limits: Limits, steps: u64) -> Result<Self> {
        let mut oracle = Self::unmeasured(game, limits, steps)?;
        if !game.0.searches() {
            return Ok(oracle);
        }
        let by_claim = oracle.checked.is_some();
        let is_answered = |sample: &Sample| Ok(oracle.ask(sample, by_claim, steps)?.is_some());
        oracle.corners = reach::corners(&oracle.generator, &is_answered)?;
        if oracle.corners == [oracle.generator.most] {
            let largest = oracle
                .generator
                .largest(Plan::full(oracle.generator.most), &mut Choices::seeded(0))?;
            oracle.notes.extend(oracle.generator.shortfall(&largest));
        } else {
            let (source, cure) = match by_claim {
                true => ("`claim`", "a faster one"),
                false => ("search", "a right `claim`"),
            };
            let reach = reach::describe(&oracle.corners, "to");
            oracle.notes.push(format!(
                "inputs stay short of the judge's limits: {source} reaches {reach}; {cure} would go further"
            ));
        }
        Ok(oracle)
    }

    pub(super) fn examiner(&self, by_claim: bool, steps: u64) -> Box<dyn Examiner> {
        answers::examiner(&self.game, self.generator.limits, by_claim, steps)
    }

    /// Tells losing inputs from winning ones, and gives up sooner than an answer does.
    pub(super) fn loss_finder(&self, is_patient: bool) -> LossFinder<'_> {
        let steps = if is_patient { self.steps / 4 } else { QUICK_STEPS };
        LossFinder::new(&self.generator, self.examiner(self.checked.is_some(), steps))
    }

    /// Whether every answer comes from search, so that large inputs are slow.
    pub(super) fn only_searches(&self) -> bool {
        self.checked.is_none() && self.game.0.searches()
    }

    /// `None` where the input is too hard, or the claim fails on it.
    fn ask(&self, sample: &Sample, by_claim: bool, steps: u64) -> Result<Option<Answer>> {
        match self.examiner(by_claim, steps).answer(&sample.text) {
            Ok(text) => Ok(Some(Answer { text, by_claim })),
            Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
            Err(error) if by_claim && error.kind() == ErrorKind::Invalid => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// The right answer, or `None` if it is out of reach.
    pub(super) fn answer(&self, sample: &Sample) -> Result<Option<Answer>> {
        let Some(checked) = self.checked else { return self.ask(sample, false, self.steps) };
        let extent = sample.extent();
        if extent.within(checked) == extent
            && let Some(answer) = self.ask(sample, false, QUICK_STEPS)?
        {
            return Ok(Some(answer));
        }
        self.ask(sample, true, self.steps)
    }

    /// What a longer search says of an input that the claim has answered.
    pub(super) fn second_opinion(&self, sample: &Sample) -> Result<Option<Answer>> {
        self.ask(sample, false, self.steps)
    }
}
