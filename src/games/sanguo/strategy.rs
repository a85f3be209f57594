//! Best play at any position: by proof where there is one, then by search, and otherwise a bound.

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
};

use super::{
    Variant,
    draft::{Draft, End},
    rules::{self, Literal, margin_value},
    solver::RowSums,
    strengths::Strengths,
    strong_pairs,
};
use crate::{
    ErrorKind, Result,
    engine::{Fraction, Limits, Search},
    play::{Amount, Opponent, Scoring, Side, Value},
};

/// How a value was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    Proof,
    Search,
    Bound,
}

#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub(super) value: Value,
    pub(super) general: Option<usize>,
    pub(super) method: Method,
}

/// What all the positions of one game share.
pub(super) struct Shared {
    pub(super) row_sums: RowSums,
    limits: Limits,
    search: RefCell<Option<Search<Literal>>>,
    /// The fewest free generals with which a search has run out.
    hopeless: Cell<usize>,
}

#[derive(Clone)]
pub(super) struct Position {
    pub(super) draft: Draft,
    pub(super) variant: Variant,
    pub(super) shared: Rc<Shared>,
    /// Whether the computer's moves so far were all the greedy ones. Once they were not, a bound
    /// counts on nothing from it, unless there is no other way to win.
    has_been_greedy: bool,
    finding: OnceCell<Result<Finding>>,
}

impl Position {
    pub(super) fn new(table: Strengths, variant: Variant, limits: Limits) -> Result<Self> {
        let (row_sums, hopeless) = (RowSums::of(&table), Cell::new(usize::MAX));
        let shared = Rc::new(Shared { row_sums, limits, search: RefCell::default(), hopeless });
        let draft = Draft::new(table)?;
        Ok(Self { draft, variant, shared, has_been_greedy: true, finding: OnceCell::new() })
    }

    pub(super) fn after(&self, general: usize) -> Self {
        let is_greedy = || self.draft.greedy_choice().is_some_and(|(choice, _)| choice == general);
        Self {
            draft: self.draft.after(general),
            has_been_greedy: self.has_been_greedy
                && (self.draft.mover == Side::First || is_greedy()),
            finding: OnceCell::new(),
            ..self.clone()
        }
    }

    pub(super) fn finding(&self) -> Result<Finding> {
        self.finding.get_or_init(|| self.find()).clone()
    }

    fn find(&self) -> Result<Finding> {
        let opponent = self.variant.opponent;
        if (opponent, self.draft.mover) == (Opponent::Greedy, Side::Second)
            && let Some((general, _)) = self.draft.greedy_choice()
        {
            return Ok(Finding { general: Some(general), ..self.after(general).find()? });
        }
        let sure = match self.variant.scoring {
            Scoring::Best => self.by_strong_pairs(),
            Scoring::Average => self.by_row_sums(),
        };
        if sure.method == Method::Proof {
            return Ok(sure);
        }
        match self.by_search(&sure) {
            Err(error) if error.kind() == ErrorKind::Limit => Ok(self.as_bound(sure)),
            searched => searched,
        }
    }

    /// What the first player can be sure of; a proof if no more can be had.
    fn by_strong_pairs(&self) -> Finding {
        let opponent = self.variant.opponent;
        let solved = strong_pairs::solve(&self.draft);
        let (mut end, mut general) =
            solved.unwrap_or((End::Loss, self.draft.generals(None).next()));
        let mut is_proved = solved.is_some() && opponent == Opponent::Optimal;
        if opponent == Opponent::Greedy {
            let ceiling = strong_pairs::ceiling(&self.draft);
            if end < ceiling && (self.has_been_greedy || !matches!(end, End::Win(_))) {
                (end, general) = outwit_greedy(&self.draft, (end, general), ceiling, 2);
            }
            is_proved = end == ceiling;
        }
        Finding { value: end.value(), general, method: proof_if(is_proved) }
    }

    fn by_row_sums(&self) -> Finding {
        let (sums, draft) = (&self.shared.row_sums, &self.draft);
        let general = draft.generals(None).min_by_key(|&general| !sums.0[general]);
        let value = margin_value(sums.margin(&draft.owners, draft.mover));
        Finding { value, general, method: proof_if(self.variant.opponent == Opponent::Optimal) }
    }

    /// Among equally good moves, it keeps the one that is `sure` against any opponent.
    fn by_search(&self, sure: &Finding) -> Result<Finding> {
        let searched = self.searched(&self.draft)?;
        let mut best: Option<(usize, Value)> = None;
        for general in sure.general.into_iter().chain(self.draft.generals(None)) {
            let value = self.searched(&self.draft.after(general))?;
            if best.as_ref().is_none_or(|(_, best)| best.is_worse_for(self.draft.mover, &value)) {
                best = Some((general, value));
            }
        }
        let cannot_win = searched.win_probability == Some(Amount::Fraction(Fraction::from(0)));
        let winner = if cannot_win { sure.value.winner } else { searched.winner };
        let general = best.map(|(general, _)| general);
        Ok(Finding { value: Value { winner, ..searched }, general, method: Method::Search })
    }

    fn searched(&self, draft: &Draft) -> Result<Value> {
        let Shared { limits, search, hopeless, .. } = &*self.shared;
        let mut search = search.borrow_mut();
        if let Some(earlier) = &mut *search
            && let Some(armies) = earlier.rules().armies(&draft.owners)
            && let Ok(value) = rules::value(earlier, armies)
        {
            return Ok(value);
        }
        let free = draft.generals(None).count();
        let limits = if free < hopeless.get() { *limits } else { limits.with_positions(0) };
        let mut fresh = Literal::search(&draft.table, &draft.owners, self.variant, limits)?;
        let value = rules::value(&mut fresh, [0, 0]).inspect_err(|_| hopeless.set(free))?;
        *search = Some(fresh);
        Ok(value)
    }

    /// A bound names a winner only where the first player is sure to win.
    fn as_bound(&self, mut sure: Finding) -> Finding {
        let value = &mut sure.value;
        value.winner = value.winner.filter(|&winner| winner == Side::First);
        if self.variant.opponent == Opponent::Random {
            value.win_probability = value.winner.map(|_| Amount::Fraction(Fraction::from(1)));
            if let Some(Amount::Whole(strength)) = value.score {
                value.score = Some(Amount::Fraction(Fraction::from(strength)));
            }
        }
        sure
    }
}

fn proof_if(is_proved: bool) -> Method {
    if is_proved { Method::Proof } else { Method::Bound }
}

/// Improves on `sure` by counting on the greedy reply to each of the next `moves` moves, which are
/// tried among the sure move and the generals of the strongest pairs.
fn outwit_greedy(
    draft: &Draft,
    mut sure: (End, Option<usize>),
    ceiling: End,
    moves: usize,
) -> (End, Option<usize>) {
    const CANDIDATES: usize = 7;
    let mut tried = Vec::new();
    for general in sure.1.into_iter().chain(draft.live_pairs().flat_map(|pair| pair.ends())) {
        if moves == 0 || sure.0 == ceiling || tried.len() == CANDIDATES {
            break;
        }
        if draft.owners[general].is_some() || tried.contains(&general) {
            continue;
        }
        tried.push(general);
        let moved = draft.after(general);
        let replied = moved.greedy_choice().map_or(moved.clone(), |(reply, _)| moved.after(reply));
        // Where equal strengths defeat the proof, they would defeat it for each move tried.
        let Some(solved) = strong_pairs::solve(&replied) else { break };
        let (end, _) = outwit_greedy(&replied, solved, ceiling, moves - 1);
        if end > sure.0 {
            sure = (end, Some(general));
        }
    }
    sure
}
