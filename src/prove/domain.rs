//! A set of positions that has the openings, and that no move leaves.

use num_bigint::BigInt;

use super::{
    edge::{Edge, after},
    game::Game,
};
use crate::automata::{Automaton, Decided, Decider, Formula, Stop, Term};

/// For how many moves the positions are followed exactly.
const MOST_ROUNDS: usize = 8;
/// A bound that a move breaks is raised to the next of these, and after the last it is dropped.
const THRESHOLDS: [i64; 11] = [-2, -1, 0, 1, 2, 4, 8, 16, 64, 256, 4096];
/// A larger bound on a sum or a difference costs more states than it is worth.
const MOST_SLANTED: u64 = 64;

/// The parts of the openings whose arguments satisfy `test`.
pub(super) fn opened(game: &Game, test: Formula, d: &Decider) -> Decided<Automaton> {
    let f = d.formulas;
    let parts =
        game.openings.iter().flat_map(|step| step.parts.iter().map(move |it| (step.guard, it)));
    d.union(parts.map(|(guard, part)| {
        d.set(f.exists(&game.arguments, f.all([test, guard, f.assigned(&game.position, part)])))
    }))
}

/// What play reaches from `openings`, or else a simple set that holds all of that.
pub(super) fn closure(
    game: &Game,
    openings: &Automaton,
    edges: &[Edge],
    d: &Decider,
) -> Decided<Automaton> {
    let grown = |set: &Automaton| after(set, edges, &game.position, d);
    let (mut reached, mut allowance) = (openings.clone(), d.work.left());
    for _ in 0..MOST_ROUNDS {
        let round = || {
            let more = grown(&reached)?.without(&reached, d.work)?;
            (!more.is_empty()).then(|| reached.or(&more, d.work)).transpose()
        };
        match d.work.at_most(allowance, round) {
            Ok(None) => return Ok(reached),
            Ok(Some(more)) => reached = more,
            Err(Stop::Numeration) => return Err(Stop::Numeration),
            Err(_) => break,
        }
        allowance = d.work.left() / 64;
    }
    let mut hull = Hull::around(game, &reached, d)?;
    loop {
        let set = hull.set(d)?;
        let next = grown(&set)?;
        if next.without(&set, d.work)?.is_empty() {
            return next.or(openings, d.work);
        }
        hull.widen(&next, d)?;
    }
}

/// Simple facts that hold on all the positions that have been seen.
struct Hull {
    /// Each term is at most its number.
    bounds: Vec<(Term, BigInt)>,
    sets: Vec<Automaton>,
}

impl Hull {
    fn around(game: &Game, seen: &Automaton, d: &Decider) -> Decided<Self> {
        let (f, position) = (d.formulas, &game.position);
        let mut terms: Vec<Term> = position.iter().map(|&it| it.into()).collect();
        let total: Term = terms.iter().cloned().sum();
        let mut hull = Self { bounds: Vec::new(), sets: vec![opened(game, Formula::TRUE, d)?] };
        for (at, &a) in position.iter().enumerate() {
            for &b in &position[..at] {
                terms.extend([Term::from(a) - b, Term::from(a) + b]);
                hull.sets.push(d.set(!f.equal(a, b))?);
            }
        }
        terms.extend((position.len() > 2).then_some(total));
        for term in terms {
            for signed in [term.clone(), -term.clone()] {
                hull.bounds.extend(d.maximum(seen, &signed)?.map(|most| (signed, most)));
            }
            for parity in [0, 1] {
                hull.sets.push(d.set(f.multiple(term.clone() - parity, &2.into()))?);
            }
        }
        hull.widen(seen, d).map(|()| hull)
    }

    fn set(&self, d: &Decider) -> Decided<Automaton> {
        let bounds = self.bounds.iter().map(|(term, most)| d.formulas.at_most(term, most.clone()));
        d.eliminate([d.conjuncts(d.formulas.all(bounds))?, self.sets.clone()].concat(), &[])
    }

    /// Weakens the facts until they hold on `more` too.
    fn widen(&mut self, more: &Automaton, d: &Decider) -> Decided<()> {
        for set in std::mem::take(&mut self.sets) {
            self.sets.extend(more.without(&set, d.work)?.is_empty().then_some(set));
        }
        for (term, old) in std::mem::take(&mut self.bounds) {
            let new = d.maximum(more, &term)?.and_then(|most| match most <= old {
                true => Some(old),
                false => THRESHOLDS.into_iter().map(BigInt::from).find(|it| *it >= most),
            });
            let is_cheap =
                |it: &BigInt| term.multiples.len() == 1 || *it.magnitude() <= MOST_SLANTED.into();
            self.bounds.extend(new.filter(is_cheap).map(|it| (term.clone(), it)));
        }
        Ok(())
    }
}
