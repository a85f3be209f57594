//! Finding a game's labels: fit automata to ever larger tables, until the induction proves one.

mod prefixes;
mod table;

use table::Tabulator;

use super::{
    arena::Arenas,
    induction::Labels,
    obstacle::{Obstacle, Proving},
    sample::{Point, Sample},
};
use crate::automata::{Automaton, DEAD, Decided, Numeration, SIGNS, State, Stop, Term, Work};

const DIGITS: std::ops::Range<usize> = 3..29;

/// Labels that are proved right.
pub(super) fn solve<'s>(arenas: &'s Arenas<'s>, has_values: bool) -> Proving<Labels<'s>> {
    let arena = arenas.in_either(Ok)?;
    let tabulator = Tabulator::new(arena, has_values)?.ok_or(Obstacle::NoRule(0))?;
    let mut learner =
        Learner { arenas, tabulator, has_values, work: arena.d.work, unfinished: Vec::new() };
    let (mut size, least_allowance) = (1, arena.d.work.left() / 100);
    for digits in DIGITS {
        let before = learner.work.spent();
        let round = learner.tabulator.sample(digits).and_then(|sample| {
            size = sample.size.into();
            learner.fit(&sample, least_allowance + learner.work.spent() - before)
        });
        match round {
            Ok(Some(labels)) => return Ok(labels),
            Ok(None) => {}
            Err(_) => break,
        }
    }
    Err(Obstacle::NoRule(size))
}

struct Learner<'s> {
    arenas: &'s Arenas<'s>,
    tabulator: Tabulator<'s>,
    has_values: bool,
    work: &'s Work,
    /// The numbers of states of the automata whose proofs ran out of work.
    unfinished: Vec<usize>,
}

impl<'s> Learner<'s> {
    /// Tries each kind of automaton on `sample`, with `allowance` for the proof of each.
    fn fit(&mut self, sample: &Sample, allowance: u64) -> Decided<Option<Labels<'s>>> {
        let work = self.work;
        if let Ok(Some(set)) = work.at_most(4 * allowance, || self.periodic(sample))
            && let Some(labels) = self.proved(&set, 4 * allowance)
        {
            return Ok(Some(labels));
        }
        for numeration in Numeration::ALL {
            let digits = numeration.places().take_while(|it| *it <= sample.size.into()).count() - 1;
            let learn =
                |digits| prefixes::learn(sample, numeration, digits, &self.tabulator.vars, work);
            let Some(set) = learn(digits)? else { continue };
            // The other arena is dear, so it is built only for an automaton that has stopped growing.
            let is_other = numeration != self.tabulator.domain.numeration;
            if is_other && learn(digits - 1)?.is_none_or(|it| it.states() != set.states()) {
                continue;
            }
            if is_other && work.at_most(work.left() / 2, || self.arenas.get(numeration)).is_err() {
                continue;
            }
            if let Some(labels) = self.proved(&set, allowance) {
                return Ok(Some(labels));
            }
        }
        Ok(None)
    }

    /// The set that goes on for ever with the sample's period.
    fn periodic(&self, sample: &Sample) -> Decided<Option<Automaton>> {
        let (Tabulator { domain, vars, .. }, width) = (&self.tabulator, sample.width);
        let is_binary = domain.numeration == Numeration::Binary;
        let Some(period) = sample.period(self.work)?.filter(|_| is_binary) else { return Ok(None) };
        let most_value = sample.members.iter().map(|it| it[domain.tracks.len()]).max().unwrap_or(0);
        let most_value = if most_value < period.threshold { most_value } else { i32::MAX };
        // A digit more keeps a wide gap wide, so points that are alike stay alike.
        let step = |(state, point): &(State, Point), letter: usize| {
            let state = domain.row(*state)[letter % domain.letters()];
            let longer: Point = std::array::from_fn(|at| 2 * point[at] + (letter >> at & 1) as i32);
            let _ = self.work.spend(2 * Work::LOOKUP);
            (state != DEAD && longer[domain.tracks.len()] <= most_value)
                .then(|| (state, period.reduced(&longer, width)))
        };
        let begin = |_| Some((domain.row(SIGNS)[0], Point::default()));
        let accepts = |(_, point): &(State, Point)| sample.contains(point);
        Automaton::of_machine(
            Numeration::Binary,
            vars[..width].to_vec(),
            self.work,
            begin,
            step,
            accepts,
        )
        .map(Some)
    }

    /// The labels of a set on the table's tracks, if they are right.
    fn proved(&mut self, set: &Automaton, allowance: u64) -> Option<Labels<'s>> {
        let (arena, work) = (self.arenas.get(set.numeration).ok()?, self.work);
        let Tabulator { vars, lows, .. } = &self.tabulator;
        let check = || {
            let mut set = set.renamed(&vars[lows.len()..], &[arena.value]);
            for ((&var, &own), &low) in vars.iter().zip(&arena.game.position).zip(lows) {
                set = match own.is_signed {
                    true => arena.d.substitute(set, &[var], &[Term::from(own) - low])?,
                    false => set.renamed(&[var], &[own]),
                };
            }
            let labels =
                Labels { arena, set: set.and(&arena.domain, work)?, has_values: self.has_values };
            Ok(labels.are_right()?.then_some(labels))
        };
        // One that has come again from a larger table deserves more.
        let allowance =
            if self.unfinished.contains(&set.states()) { work.left() / 4 * 3 } else { allowance };
        let result: Decided<_> = work.at_most(allowance, check);
        self.unfinished.extend(matches!(result, Err(Stop::Work)).then(|| set.states()));
        result.ok().flatten()
    }
}
