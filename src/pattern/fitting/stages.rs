//! The stages of the search for a rule, from the quickest to the most thorough.

use crate::pattern::{
    grammar::Cost,
    observer::Work,
    search::{Effort, Reach},
};

/// What the runs of a stage build on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Basis {
    /// The input, and what the experiments have reduced it to.
    Input,
    /// Each pivot in turn: a number drawn from the input, which is then as cheap as the input's own.
    Pivots,
    /// The value of the input's list less one item.
    Carried,
}

pub(in crate::pattern) struct Stage {
    pub(super) basis: Basis,
    pub(super) reach: Reach,
    pub(super) effort: Effort,
    /// How often it is run again with counterexamples.
    pub(super) reruns: usize,
    /// The difficulty of a rule that makes later stages needless.
    pub(super) simple_enough: Cost,
}

impl Stage {
    /// About what one run takes, in steps of search.
    pub(super) fn price(&self) -> Work {
        400 * self.effort.terms as Work
    }
}

const fn far(feature: Cost, views: Cost) -> Reach {
    Reach { recurs: true, ..Reach::plain(feature, views) }
}

const PLAIN: Effort =
    Effort { terms: 0, conditions: 0, beam: 0, is_linear: false, promotes: false };
const FULL: Effort = Effort { is_linear: true, promotes: true, ..PLAIN };

pub(in crate::pattern) const STAGES: [Stage; 7] = [
    Stage {
        basis: Basis::Input,
        reach: Reach::plain(5, 2),
        effort: Effort { terms: 2_000, conditions: 30_000, beam: 8, ..PLAIN },
        reruns: 5,
        simple_enough: 9,
    },
    Stage {
        basis: Basis::Input,
        reach: far(7, 3),
        effort: Effort { terms: 12_000, conditions: 120_000, beam: 16, promotes: false, ..FULL },
        reruns: 3,
        simple_enough: 21,
    },
    Stage {
        basis: Basis::Pivots,
        reach: Reach::plain(6, 1),
        effort: Effort { terms: 4_000, conditions: 8_000, beam: 4, ..PLAIN },
        reruns: 1,
        simple_enough: 34,
    },
    Stage {
        basis: Basis::Carried,
        reach: Reach::plain(1, 1),
        effort: Effort { terms: 10_000, conditions: 40_000, beam: 8, ..PLAIN },
        reruns: 2,
        simple_enough: 24,
    },
    Stage {
        basis: Basis::Input,
        reach: far(9, 5),
        effort: Effort { terms: 40_000, conditions: 400_000, beam: 24, ..FULL },
        reruns: 2,
        simple_enough: Cost::MAX,
    },
    Stage {
        basis: Basis::Input,
        reach: far(10, 6),
        effort: Effort { terms: 120_000, conditions: 1_200_000, beam: 48, ..FULL },
        reruns: 3,
        simple_enough: Cost::MAX,
    },
    Stage {
        basis: Basis::Input,
        reach: far(11, 6),
        effort: Effort { terms: 400_000, conditions: 4_000_000, beam: 96, ..FULL },
        reruns: 4,
        simple_enough: Cost::MAX,
    },
];
