//! What a guess over a file's inputs gives back.

use crate::{pattern::guess::Guess, script::RulesFile};

/// Which rules to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wanted {
    /// Only one that is enough for the file's `answer`.
    Answer,
    /// That, and then one for the Grundy values.
    All,
}

/// A guess, and how far it was checked.
#[derive(Clone, Debug)]
pub struct Checked {
    pub(super) guess: Guess,
    pub(super) inputs: u64,
    pub(super) coverage: String,
    /// The file with the guess's claim at its end.
    pub(super) rules: RulesFile,
}

impl Checked {
    /// What stands above the source of a guess with this `coverage`.
    pub(super) fn comment(coverage: &str) -> String {
        say!("A guess, checked on {coverage}.", "这是猜想，验证范围：{coverage}。")
    }

    /// The rule, in words and as source.
    pub fn guess(&self) -> &Guess {
        &self.guess
    }

    /// The file, with the guess's `claim` or `SOLUTION` at its end.
    pub fn rules(&self) -> &RulesFile {
        &self.rules
    }

    /// On how many whole inputs its answer agrees with search.
    pub fn inputs(&self) -> u64 {
        self.inputs
    }

    /// All that it was checked on, in words that can follow "checked on".
    pub fn coverage(&self) -> &str {
        &self.coverage
    }
}

/// All that was learned of a game.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub(super) guesses: Vec<Checked>,
    pub(super) structure: Vec<String>,
    pub(super) why_none: Option<String>,
    pub(super) unchecked: Option<Checked>,
    pub(super) is_thin: bool,
    pub(super) may_gain_from_time: bool,
    pub(super) is_interrupted: bool,
    pub(super) integers: Option<usize>,
}

impl Findings {
    /// The first, if there is one, is enough for the file's `answer`.
    pub fn guesses(&self) -> &[Checked] {
        &self.guesses
    }

    /// What experiments showed of the game, a sentence each.
    pub fn structure(&self) -> &[String] {
        &self.structure
    }

    /// Why there is no guess, if there is none.
    pub fn why_none(&self) -> Option<&str> {
        self.why_none.as_deref()
    }

    /// Whether there is no guess because too few inputs could be solved to test any rule.
    pub fn is_thin(&self) -> bool {
        self.is_thin
    }

    /// In that case, the simplest rule that fits them. Its coverage lists them with their answers.
    pub fn unchecked(&self) -> Option<&Checked> {
        self.unchecked.as_ref()
    }

    /// Whether there is no guess, and more time could change that.
    pub fn may_gain_from_time(&self) -> bool {
        self.may_gain_from_time
    }

    /// How many arguments `start` gets, if an input is nothing but so many integers.
    pub fn integers(&self) -> Option<usize> {
        self.integers
    }

    /// Whether the work was cancelled, so that this is only what was learned until then.
    pub fn is_interrupted(&self) -> bool {
        self.is_interrupted
    }
}
