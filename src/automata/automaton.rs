//! Minimal deterministic automata, and the operations of logic on them.

use std::{hash::Hash, rc::Rc};

use hashbrown::HashMap;

use super::{
    numeration::Numeration,
    term::Var,
    work::{Decided, Stop, Work},
};

pub(crate) type State = u32;
/// The one state from which nothing is accepted.
pub(crate) const DEAD: State = 0;
/// The first state, which reads the signs and is never entered again.
pub(crate) const SIGNS: State = 1;

const MOST_TRACKS: usize = 14;
/// A table of this many cells takes 128 MB.
const MOST_CELLS: usize = 1 << 25;

/// A set of tuples of integers. Bit `i` of a letter belongs to track `i`.
///
/// It is minimal, accepts only well-formed numbers, and takes no notice of leading zeros.
#[derive(Clone, Debug)]
pub(crate) struct Automaton {
    pub(crate) numeration: Numeration,
    /// In rising order.
    pub(crate) tracks: Vec<Var>,
    next: Rc<[State]>,
    accepts: Rc<[bool]>,
}

/// Gives each key the next number, from 2, when it is first seen.
struct Numbering<K> {
    keys: Vec<K>,
    states: HashMap<K, State>,
}

impl<K: Clone + Eq + Hash> Numbering<K> {
    fn new() -> Self {
        Self { keys: Vec::new(), states: HashMap::new() }
    }

    fn state(&mut self, key: K) -> State {
        *self.states.entry(key).or_insert_with_key(|key| {
            self.keys.push(key.clone());
            self.keys.len() as State + 1
        })
    }
}

/// A transition table that is filled row by row, after those of `DEAD` and `SIGNS`.
struct Draft {
    letters: usize,
    next: Vec<State>,
    accepts: Vec<bool>,
}

impl Draft {
    fn new(tracks: usize) -> Decided<Self> {
        if tracks > MOST_TRACKS {
            return Err(Stop::Size);
        }
        Ok(Self { letters: 1 << tracks, next: vec![DEAD; 1 << tracks], accepts: vec![false; 2] })
    }

    /// Which key's row comes next.
    fn due(&self) -> usize {
        self.accepts.len() - 2
    }

    fn begin_row(&mut self, accepts: bool) -> Decided<()> {
        self.accepts.push(accepts);
        if self.next.len() > MOST_CELLS { Err(Stop::Size) } else { Ok(()) }
    }

    /// Merges equivalent states, by Moore's refinement.
    fn finish(self, numeration: Numeration, tracks: Vec<Var>, work: &Work) -> Decided<Automaton> {
        let Self { letters, next, accepts } = self;
        let mut class: Vec<State> = accepts.iter().map(|&it| 2 * State::from(it)).collect();
        class[SIGNS as usize] = SIGNS;
        let mut rows = vec![0; accepts.len() * (letters + 1)];
        let mut count = 0;
        loop {
            work.spend(next.len() / 2 + accepts.len() * Work::LOOKUP / 2 + 50)?;
            let pairs = rows.chunks_exact_mut(letters + 1).zip(next.chunks_exact(letters));
            for ((row, targets), &own) in pairs.zip(&class) {
                row[letters] = own;
                row.iter_mut().zip(targets).for_each(|(cell, &to)| *cell = class[to as usize]);
            }
            let mut classes: HashMap<&[State], State> = HashMap::with_capacity(2 * count);
            let mut firsts = Vec::new();
            for (state, row) in rows.chunks_exact(letters + 1).enumerate() {
                class[state] = *classes.entry(row).or_insert_with(|| {
                    firsts.push(state);
                    firsts.len() as State - 1
                });
            }
            if std::mem::replace(&mut count, firsts.len()) == firsts.len() {
                let targets = firsts.iter().flat_map(|it| &next[it * letters..][..letters]);
                let next = targets.map(|&to| class[to as usize]).collect();
                let accepts = firsts.iter().map(|&it| accepts[it]).collect();
                return Ok(Automaton { numeration, tracks, next, accepts });
            }
        }
    }
}

impl Automaton {
    /// The automaton of a machine whose states are `S`, on the well-formed words. `None` rejects.
    /// The machine must take no notice of leading zeros.
    pub(crate) fn of_machine<S: Clone + Eq + Hash>(
        numeration: Numeration,
        tracks: Vec<Var>,
        work: &Work,
        begin: impl Fn(usize) -> Option<S>,
        step: impl Fn(&S, usize) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) -> Decided<Self> {
        let mut draft = Draft::new(tracks.len())?;
        let signed: usize =
            (0..tracks.len()).filter(|&i| tracks[i].is_signed).map(|i| 1 << i).sum();
        // Beside each state are the tracks that must next have a 0.
        let mut numbering = Numbering::new();
        let barring = if numeration == Numeration::Zeckendorf { usize::MAX } else { 0 };
        for signs in 0..draft.letters {
            let first = (signs & !signed == 0).then(|| begin(signs)).flatten();
            draft.next.push(first.map_or(DEAD, |it| numbering.state((it, 0))));
        }
        while let Some((state, barred)) = numbering.keys.get(draft.due()).cloned() {
            draft.begin_row(accepts(&state))?;
            work.spend(draft.letters + (draft.letters >> usize::count_ones(barred)) * 8 + 20)?;
            for letter in 0..draft.letters {
                let after = (letter & barred == 0).then(|| step(&state, letter)).flatten();
                draft.next.push(after.map_or(DEAD, |it| numbering.state((it, letter & barring))));
            }
        }
        draft.finish(numeration, tracks, work)
    }

    pub(crate) fn everything(numeration: Numeration, on: Vec<Var>, work: &Work) -> Decided<Self> {
        Self::of_machine(numeration, on, work, |_| Some(()), |_, _| Some(()), |_| true)
    }

    pub(crate) fn nothing(numeration: Numeration) -> Self {
        Self { numeration, tracks: Vec::new(), next: [DEAD; 2].into(), accepts: [false; 2].into() }
    }

    pub(crate) fn letters(&self) -> usize {
        1 << self.tracks.len()
    }

    pub(crate) fn states(&self) -> usize {
        self.accepts.len()
    }

    pub(crate) fn row(&self, state: State) -> &[State] {
        &self.next[(state as usize) << self.tracks.len()..][..self.letters()]
    }

    pub(crate) fn accepts(&self, state: State) -> bool {
        self.accepts[state as usize]
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.states() == 2
    }

    pub(crate) fn and(&self, other: &Self, work: &Work) -> Decided<Self> {
        self.product(other, |a, b| a && b, work)
    }

    pub(crate) fn or(&self, other: &Self, work: &Work) -> Decided<Self> {
        self.over(&other.tracks, work)?.product(
            &other.over(&self.tracks, work)?,
            |a, b| a || b,
            work,
        )
    }

    pub(crate) fn without(&self, other: &Self, work: &Work) -> Decided<Self> {
        self.over(&other.tracks, work)?.product(other, |a, b| a && !b, work)
    }

    /// What is in just one of the two.
    pub(crate) fn xor(&self, other: &Self, work: &Work) -> Decided<Self> {
        self.over(&other.tracks, work)?.product(
            &other.over(&self.tracks, work)?,
            |a, b| a != b,
            work,
        )
    }

    pub(crate) fn not(&self, work: &Work) -> Decided<Self> {
        Self::everything(self.numeration, self.tracks.clone(), work)?.without(self, work)
    }

    /// The same set with a track for each of `vars` too.
    pub(crate) fn over(&self, vars: &[Var], work: &Work) -> Decided<Self> {
        let mut more: Vec<_> =
            vars.iter().copied().filter(|it| !self.tracks.contains(it)).collect();
        if more.is_empty() {
            return Ok(self.clone());
        }
        more.sort();
        more.dedup();
        self.and(&Self::everything(self.numeration, more, work)?, work)
    }

    /// Where `keeps` holds though one side rejects, the other must have all the tracks.
    fn product(&self, other: &Self, keeps: fn(bool, bool) -> bool, work: &Work) -> Decided<Self> {
        debug_assert_eq!(self.numeration, other.numeration);
        let mut tracks = [&self.tracks[..], &other.tracks].concat();
        tracks.sort();
        tracks.dedup();
        let mut draft = Draft::new(tracks.len())?;
        let (left, right) =
            (restriction(&tracks, &self.tracks), restriction(&tracks, &other.tracks));
        let (needs_left, needs_right) = (!keeps(false, true), !keeps(true, false));
        let mut numbering = Numbering::new();
        let mut pair = (SIGNS, SIGNS);
        loop {
            let (row, other_row, mut live) = (self.row(pair.0), other.row(pair.1), 0);
            for (&i, &j) in left.iter().zip(&right) {
                let (a, b) = (row[i], other_row[j]);
                let is_dead =
                    (a == DEAD && (needs_left || b == DEAD)) || (b == DEAD && needs_right);
                live += usize::from(!is_dead);
                draft.next.push(if is_dead { DEAD } else { numbering.state((a, b)) });
            }
            work.spend(draft.letters + 3 * live + Work::LOOKUP)?;
            let Some(&due) = numbering.keys.get(draft.due()) else { break };
            pair = due;
            draft.begin_row(keeps(self.accepts(pair.0), other.accepts(pair.1)))?;
        }
        draft.finish(self.numeration, tracks, work)
    }

    /// Where some values of `vars` are accepted, by the subset construction.
    pub(crate) fn exists(&self, vars: &[Var], work: &Work) -> Decided<Self> {
        let tracks: Vec<_> = self.tracks.iter().copied().filter(|it| !vars.contains(it)).collect();
        if tracks.len() == self.tracks.len() {
            return Ok(self.clone());
        }
        let mut draft = Draft::new(tracks.len())?;
        let kept = restriction(&self.tracks, &tracks);
        work.spend(self.next.len())?;
        let edges_of = |state| {
            let all = kept.iter().copied().zip(self.row(state).iter().copied());
            let mut edges: Vec<_> = all.filter(|it| it.1 != DEAD).collect();
            edges.sort_unstable();
            edges.dedup();
            edges
        };
        let edges: Vec<Vec<(usize, State)>> = (0..self.states() as State).map(edges_of).collect();
        let mut numbering: Numbering<Rc<[State]>> = Numbering::new();
        let mut reached: Vec<Vec<State>> = vec![Vec::new(); draft.letters];
        let (mut seen, mut stamp, mut stored) = (vec![0_usize; self.states()], 0, 0);
        let mut subset: Rc<[State]> = [SIGNS].into();
        loop {
            let mut cost = draft.letters;
            for &state in &*subset {
                cost += edges[state as usize].len() + 1;
                edges[state as usize].iter().for_each(|&(letter, to)| reached[letter].push(to));
            }
            for set in &mut reached {
                stamp += 1;
                let mut is_new =
                    |it: State| std::mem::replace(&mut seen[it as usize], stamp) != stamp;
                set.retain(|&it| is_new(it));
                // What is quantified may be longer than the rest, which then has more leading zeros.
                let mut done = 0;
                while subset[0] == SIGNS && done < set.len() {
                    let zeros = edges[set[done] as usize].iter().take_while(|it| it.0 == 0);
                    set.extend(zeros.map(|it| it.1).filter(|&it| is_new(it)));
                    done += 1;
                }
                set.sort_unstable();
                cost += 3 * set.len() + if set.is_empty() { 0 } else { Work::LOOKUP };
                draft.next.push(match numbering.states.get(&set[..]) {
                    _ if set.is_empty() => DEAD,
                    Some(&state) => state,
                    None => {
                        stored += set.len() + 16;
                        numbering.state(set[..].into())
                    }
                });
                set.clear();
            }
            work.spend(cost)?;
            if stored > 2 * MOST_CELLS {
                return Err(Stop::Size);
            }
            let Some(due) = numbering.keys.get(draft.due()) else { break };
            subset = due.clone();
            draft.begin_row(subset.iter().any(|&it| self.accepts(it)))?;
        }
        draft.finish(self.numeration, tracks, work)
    }

    /// Where some values of all tracks but `vars` are accepted.
    pub(crate) fn only(&self, vars: &[Var], work: &Work) -> Decided<Self> {
        let others: Vec<_> = self.tracks.iter().copied().filter(|it| !vars.contains(it)).collect();
        self.exists(&others, work)
    }

    /// With each of `from` replaced by its like in `to`. No two tracks may become one.
    pub(crate) fn renamed(&self, from: &[Var], to: &[Var]) -> Self {
        let new_name = |var: &Var| from.iter().position(|it| it == var).map_or(*var, |at| to[at]);
        let names: Vec<_> = self.tracks.iter().map(new_name).collect();
        let mut tracks = names.clone();
        tracks.sort();
        assert!(tracks.is_sorted_by(|a, b| a < b), "two tracks were given one name");
        assert!(names.iter().zip(&self.tracks).all(|(new, old)| new.is_signed == old.is_signed));
        let old = restriction(&tracks, &names);
        let rows = self.next.chunks_exact(self.letters());
        let next = rows.flat_map(|row| old.iter().map(|&letter| row[letter])).collect();
        Self { numeration: self.numeration, tracks, next, accepts: self.accepts.clone() }
    }
}

/// For each letter on the tracks `whole`, its letter on the tracks `part`.
fn restriction(whole: &[Var], part: &[Var]) -> Vec<usize> {
    let mut letters = vec![0];
    for var in whole {
        let bit = part.iter().position(|it| it == var).map_or(0, |at| 1 << at);
        letters.extend(letters.clone().into_iter().map(|letter| letter | bit));
    }
    letters
}
