//! The induction: labels are right if each follows from those one move later, and play ends.

use super::arena::Arena;
use crate::automata::{Automaton, Bitwise, Decided, Term, Var};

/// What is said of each position of an arena's domain.
#[derive(Clone)]
pub(super) struct Labels<'s> {
    pub(super) arena: &'s Arena<'s>,
    /// The losses; or, if it `has_values`, each position with its Grundy value.
    pub(super) set: Automaton,
    pub(super) has_values: bool,
}

/// What is known at some of the arguments, or positions.
pub(super) struct Truth {
    pub(super) known: Automaton,
    pub(super) losses: Automaton,
    /// With the arena's track for the value.
    pub(super) values: Option<Automaton>,
}

impl<'s> Labels<'s> {
    /// The labels that the rules give each position, from these labels of its moves' results.
    pub(super) fn implied(&self) -> Decided<Self> {
        let Arena { d, game, domain, edges, value, .. } = self.arena;
        let (f, work) = (d.formulas, d.work);
        if !self.has_values {
            let mut losses =
                domain.without(&self.arena.sudden_wins.or(&self.arena.stuck_wins, work)?, work)?;
            for edge in edges {
                let wins = self.arena.moves_to(edge, &self.set)?.only(&game.position, work)?;
                losses = losses.without(&wins, work)?;
            }
            return Ok(Self { set: losses, ..*self });
        }
        let options = d.union(edges.iter().map(|edge| {
            let parts = edge.parts.iter().map(|it| self.arena.at(&self.set, it)).collect();
            self.sum(parts, &edge.set, &edge.changed(&game.position))
        }))?;
        let (missing, less) =
            (domain.over(&[*value], work)?.without(&options, work)?, f.var(false));
        let is_above = d.filter(&missing.renamed(&[*value], &[less]), f.less(less, *value))?;
        Ok(Self { set: missing.without(&is_above.exists(&[less], work)?, work)?, ..*self })
    }

    /// Where the value is the xor of those of `parts`, for some `vars` at which `guard` holds.
    fn sum(&self, parts: Vec<Automaton>, guard: &Automaton, vars: &[Var]) -> Decided<Automaton> {
        let Arena { d, value, .. } = self.arena;
        let (f, mut vars, mut sets) = (d.formulas, vars.to_vec(), vec![guard.clone()]);
        let mut so_far: Option<Var> = None;
        for part in parts {
            let own = f.var(false);
            sets.push(part.renamed(&[*value], &[own]));
            vars.push(own);
            so_far = Some(match so_far {
                None => own,
                Some(before) => {
                    let both = f.var(false);
                    sets.push(d.set(
                        f.equal(both, f.bitwise(Bitwise::Xor, &before.into(), &own.into())),
                    )?);
                    vars.push(both);
                    both
                }
            });
        }
        let Some(total) = so_far else { return d.filter(guard, f.equal(*value, 0)) };
        vars.retain(|&it| it != total);
        Ok(d.eliminate(sets, &vars)?.renamed(&[total], &[*value]))
    }

    /// The positions at which the two differ.
    pub(super) fn difference(&self, other: &Self) -> Decided<Automaton> {
        let work = self.arena.d.work;
        self.set.xor(&other.set, work)?.exists(&[self.arena.value], work)
    }

    /// Whether they are proved right.
    pub(super) fn are_right(&self) -> Decided<bool> {
        // Most wrong labels fail this half, which needs no subset construction.
        for edge in self.arena.edges.iter().filter(|_| !self.has_values) {
            if !self.arena.moves_to(edge, &self.set)?.and(&self.set, self.arena.d.work)?.is_empty()
            {
                return Ok(false);
            }
        }
        Ok(self.set.xor(&self.implied()?.set, self.arena.d.work)?.is_empty())
    }

    /// The members of `failing` that have the least rank, if some have. No other can be reached from
    /// them, so the labels that are implied for them are right.
    pub(super) fn least(&self, failing: &Automaton) -> Decided<Option<Automaton>> {
        let Arena { d, game, rank, .. } = self.arena;
        let mut least = failing.clone();
        for term in rank.iter().map(|it| it.term(d.formulas, &game.position)) {
            let Some(minimum) = d.minimum(&least, &term)? else { return Ok(None) };
            least = d.filter(&least, d.formulas.equal(term, minimum))?;
        }
        Ok(Some(least))
    }

    /// With the labels of `other` on `positions`.
    pub(super) fn patched(&self, other: &Self, positions: &Automaton) -> Decided<Self> {
        let work = self.arena.d.work;
        let set = self.set.without(positions, work)?.or(&other.set.and(positions, work)?, work)?;
        Ok(Self { set, ..*self })
    }

    /// What they say of the positions.
    pub(super) fn of_positions(&self) -> Decided<Truth> {
        self.truth(self.arena.domain.clone(), self.set.clone())
    }

    /// What they say of the arguments in scope whose openings have all their parts in `positions`.
    pub(super) fn of_arguments(&self, positions: &Automaton) -> Decided<Truth> {
        let Arena { d, game, scope, .. } = self.arena;
        let at = |set: &Automaton, part: &[Term]| d.substitute(set.clone(), &game.position, part);
        let (mut known, mut labelled) = (Vec::new(), Vec::new());
        for opening in &game.openings {
            let mut guard = d.filter(scope, opening.guard)?;
            for part in &opening.parts {
                guard = guard.and(&at(positions, part)?, d.work)?;
            }
            let parts =
                opening.parts.iter().map(|it| at(&self.set, it)).collect::<Decided<Vec<_>>>()?;
            labelled.push(match self.has_values {
                true => self.sum(parts, &guard, &[]),
                false => parts.iter().try_fold(guard.clone(), |all, it| all.and(it, d.work)),
            });
            known.push(Ok(guard));
        }
        self.truth(d.union(known)?, d.union(labelled)?)
    }

    fn truth(&self, known: Automaton, labelled: Automaton) -> Decided<Truth> {
        let Arena { d, value, .. } = self.arena;
        if !self.has_values {
            return Ok(Truth { known, losses: labelled, values: None });
        }
        let losses = d.filter(&labelled, d.formulas.equal(*value, 0))?.exists(&[*value], d.work)?;
        Ok(Truth { known, losses, values: Some(labelled) })
    }
}
