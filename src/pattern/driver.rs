//! The one loop of every guess: experiments on the evidence, the simplest rule that fits it, the
//! source's own test of that rule, and again with the cases that refute it.

use super::{
    fitting::{Fitting, Stage},
    grammar::{Cost, DRAW, Op, Rule, signed},
    observer::Work,
    search::Vocabulary,
    store::Ground,
    structure::Structure,
};
use crate::Result;

/// How many rules may be refuted. A game that keeps refuting them has more to it than search shows.
const MOST_REFUTED: usize = 6;

/// How far the search for one rule goes.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub(super) stages: &'static [Stage],
    pub(super) until: Work,
    /// The difficulty past which a rule is not worth testing.
    pub(super) hardest: Cost,
}

/// What a rule may be built from.
pub(super) type Words<'a> = (&'a Structure, &'a Vocabulary);

/// What a source makes of a rule that fits its store.
pub(super) enum Tested {
    Taken,
    /// It is wrong at these cases of the store, which are new. With none, no other is to be tried.
    Wrong(Vec<usize>),
}

/// Where evidence comes from, and how a rule is put to the test there.
pub(super) trait Source: Ground {
    /// How many stages come before the two methods that follow.
    fn quick_stages(&self) -> usize {
        usize::MAX
    }

    /// The plainer of the rule that those `found`, and any that it has another way to.
    fn plainest(&mut self, found: Option<Rule>) -> Result<Option<Rule>> {
        Ok(found)
    }

    /// Adds cases, since no plain rule has shown in those so far. Says whether it did.
    fn widen(&mut self) -> Result<bool> {
        Ok(false)
    }

    fn test(&mut self, rule: &Rule, words: Words) -> Result<Tested>;
}

/// How a search ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Taken,
    /// A rule fitted, and was not taken.
    Withheld,
    NoneFits,
}

/// Looks for a rule that `source` takes. It also gives what the last experiments found.
pub(super) fn settle(
    source: &mut dyn Source,
    vocabulary: &Vocabulary,
    effort: Effort,
) -> Result<(Ending, Structure)> {
    let (mut fittings, mut refuted) = (Fitting::for_evidence(source.store()), 0);
    // The root sets with which the quick stages have found nothing.
    let mut spent_roots = None;
    loop {
        let structure = Structure::of(source.store(), vocabulary);
        source.spend(structure.work)?;
        let words = (&structure, vocabulary);
        let (quick, slow) = effort.stages.split_at(source.quick_stages().min(effort.stages.len()));
        let mut rule = None;
        if spent_roots.take() != Some(structure.reduced_exprs()) {
            rule = fit(source, &mut fittings, words, Effort { stages: quick, ..effort })?;
            rule = source.plainest(rule)?;
        }
        if rule.is_none() && source.widen()? {
            (fittings, spent_roots) =
                (Fitting::for_evidence(source.store()), Some(structure.reduced_exprs()));
            continue;
        } else if rule.is_none() {
            rule = fit(source, &mut fittings, words, Effort { stages: slow, ..effort })?;
        }
        let Some(rule) = rule else { return Ok((Ending::NoneFits, structure)) };
        let Tested::Wrong(wrong) = source.test(&rule, words)? else {
            return Ok((Ending::Taken, structure));
        };
        refuted += 1;
        if wrong.is_empty() || refuted == MOST_REFUTED {
            return Ok((Ending::Withheld, structure));
        }
        let store = source.store();
        let has_draw =
            !store.quantity.is_number() && wrong.iter().any(|at| store.cases[*at].value == DRAW);
        if has_draw && fittings.len() == 1 {
            fittings = Fitting::for_evidence(store);
        }
        for fitting in &mut fittings {
            fitting.learn(store, &wrong);
        }
    }
}

/// The simplest rule found that is right on all of a store.
pub(super) fn fit(
    ground: &mut dyn Ground,
    fittings: &mut [Fitting],
    words: Words,
    effort: Effort,
) -> Result<Option<Rule>> {
    let halfway = ground.spent().midpoint(effort.until);
    let mut find = |fitting: &mut Fitting, until| {
        fitting.find(ground, words, (effort.stages, until, effort.hardest))
    };
    let [draws, winners, wins, losses] = fittings else {
        return Ok(find(&mut fittings[0], effort.until)?.map(Rule::from));
    };
    let (draws, wins) = if let Some(draws) = find(draws, halfway)? {
        let Some(wins) = find(winners, effort.until)? else { return Ok(None) };
        (draws, wins)
    } else {
        let Some(wins) = find(wins, effort.until)? else { return Ok(None) };
        let Some(losses) = find(losses, effort.until)? else { return Ok(None) };
        (Op::And.of(&[&wins, &losses].map(|it| signed(it.clone(), false))), wins)
    };
    Ok(Some(Op::If.of([&draws, &Op::Draw.of([]), &wins]).into()))
}
