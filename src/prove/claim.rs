//! A `claim` as formulas: as labels to prove, and against what is known.

use super::{
    arena::{Arena, rule_out},
    domain,
    file::File,
    induction::{Labels, Truth},
    obstacle::Proving,
    read::{self, Fault, Reader},
    verdict::Refutation,
};
use crate::{
    automata::{Automaton, Decided, Formula, Formulas, Var, Work},
    engine::Outcome,
};

/// How many times the least failing positions are put right before the claim's labels are given up.
const MOST_PATCHES: usize = 40;

pub(super) struct Claim {
    pub(super) says: read::Claim,
    faults: Vec<Fault>,
    /// The ranges that it must be right in. They lie within an arena's scope.
    bounds: Vec<Formula>,
}

/// What the induction makes of a claim.
pub(super) enum Finding<'s> {
    /// These labels are right, and agree with the claim.
    Right(Labels<'s>),
    Wrong(Refutation),
}

impl Claim {
    pub(super) fn read(
        file: &File,
        arguments: &[Var],
        bounds: &[Formula],
        f: &Formulas,
        work: &Work,
    ) -> Self {
        let mut reader = Reader::new(file, f, work);
        Self {
            says: reader.claim(arguments),
            faults: reader.take_faults(),
            bounds: bounds.to_vec(),
        }
    }

    pub(super) fn has_values(&self) -> bool {
        !self.says.values.is_empty()
    }

    /// Fails unless its formulas are exact within the ranges.
    pub(super) fn check_faults(&self, arena: &Arena) -> Proving<()> {
        let vars = (&arena.game.arguments[..], &arena.game.argument_names[..]);
        rule_out(&self.faults, &arena.scope, vars, &arena.d)
            .or_else(|_| rule_out(&self.faults, &self.within(arena, &arena.scope)?, vars, &arena.d))
    }

    fn within(&self, arena: &Arena, set: &Automaton) -> Decided<Automaton> {
        self.bounds.iter().try_fold(set.clone(), |set, &it| arena.d.filter(&set, it))
    }

    /// That it gives the arena's value.
    fn gives_value(&self, arena: &Arena) -> Formula {
        let f = arena.d.formulas;
        f.any(self.says.values.iter().map(|(test, it)| f.all([*test, f.equal(arena.value, it)])))
    }

    /// Arguments within the ranges at which it does not say what is known.
    pub(super) fn refutation(&self, arena: &Arena, truth: &Truth) -> Proving<Option<Refutation>> {
        let (d, arguments) = (&arena.d, &arena.game.arguments);
        self.check_faults(arena)?;
        let wins = truth.known.without(&truth.losses, d.work)?;
        let mut right = d
            .filter(&wins, self.says.wins)?
            .or(&d.filter(&truth.losses, self.says.loses)?, d.work)?;
        if let Some(values) = &truth.values {
            right = right
                .or(&d.filter(values, self.gives_value(arena))?.only(arguments, d.work)?, d.work)?;
        }
        let wrong = self.within(arena, &truth.known.without(&right, d.work)?)?;
        let Some(example) = wrong.example_of(arguments) else { return Ok(None) };
        let terms: Vec<_> = example.iter().map(|it| it.clone().into()).collect();
        let there = |set| d.filter(set, d.formulas.assigned(arguments, &terms));
        let values = truth.values.as_ref().filter(|_| self.has_values()).map(there).transpose()?;
        let value = values.and_then(|it| it.example_of(&[arena.value])).map(|it| it[0].to_string());
        let outcome = if there(&wins)?.is_empty() { Outcome::Loss } else { Outcome::Win };
        Ok(Some(Refutation::new(&example, outcome, value)))
    }

    /// How it compares with labels that are right.
    pub(super) fn judge<'s>(&self, labels: Labels<'s>) -> Proving<Finding<'s>> {
        let refutation =
            self.refutation(labels.arena, &labels.of_arguments(&labels.arena.domain)?)?;
        Ok(refutation.map_or(Finding::Right(labels), Finding::Wrong))
    }

    /// What it says of the openings, even beyond the ranges, since play may lead there.
    fn labels<'s>(&self, arena: &'s Arena<'s>, has_values: bool) -> Decided<Labels<'s>> {
        let (d, game) = (&arena.d, arena.game);
        let says = if has_values { self.gives_value(arena) } else { self.says.loses };
        let set = domain::opened(game, says, d)?.and(&arena.domain, d.work)?;
        let set = if has_values { set.over(&[arena.value], d.work)? } else { set };
        Ok(Labels { arena, set, has_values })
    }

    /// The induction on its own labels. Where that fails, it is wrong at the least failing
    /// positions; if they are no openings within the ranges, they are put right, and it goes on.
    pub(super) fn induct<'s>(
        &self,
        arena: &'s Arena<'s>,
        has_values: bool,
    ) -> Proving<Option<Finding<'s>>> {
        if has_values != self.has_values()
            || arena.game.openings.iter().any(|it| it.parts.len() > 1)
        {
            return Ok(None);
        }
        let mut labels = self.labels(arena, has_values)?;
        for _ in 0..MOST_PATCHES {
            let implied = labels.implied()?;
            let failing = labels.difference(&implied)?;
            if failing.is_empty() {
                return self.judge(labels).map(Some);
            }
            let Some(least) = labels.least(&failing)? else { break };
            if let Some(refutation) = self.refutation(arena, &implied.of_arguments(&least)?)? {
                return Ok(Some(Finding::Wrong(refutation)));
            }
            labels = labels.patched(&implied, &least)?;
        }
        Ok(None)
    }
}
