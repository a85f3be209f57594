//! The numbers in a set: testing, finding and listing them.

use std::{collections::VecDeque, ops::ControlFlow};

use hashbrown::HashSet;
use num_bigint::BigInt;
use num_traits::Signed;

use super::{
    automaton::{Automaton, DEAD, SIGNS, State},
    term::Var,
    work::{Decided, Work},
};

impl Automaton {
    /// Whether it has these values of its tracks.
    pub(crate) fn contains(&self, values: &[BigInt]) -> bool {
        let digits: Vec<_> = values.iter().map(|it| self.numeration.digits(it)).collect();
        let length = digits.iter().map(Vec::len).max().unwrap_or(0);
        let letter = |bit: &dyn Fn(usize) -> bool| {
            (0..self.tracks.len()).map(|track| usize::from(bit(track)) << track).sum::<usize>()
        };
        let first = self.row(SIGNS)[letter(&|track| values[track].is_negative())];
        self.accepts((0..length).rev().fold(first, |state, place| {
            self.row(state)[letter(&|track| digits[track].get(place) == Some(&true))]
        }))
    }

    /// A member with the fewest digits, and the first of those.
    fn example(&self) -> Option<Vec<BigInt>> {
        let (signs, letters) = self.shortest_word(SIGNS).map(|mut it| (it.pop(), it))?;
        let number = |track: usize| {
            let digits = letters.iter().map(|letter| letter >> track & 1 == 1);
            self.numeration.number(signs.is_some_and(|it| it >> track & 1 == 1), digits)
        };
        Some((0..self.tracks.len()).map(number).collect())
    }

    /// The values of `vars` in [`Self::example`]. One that has no track is 0.
    pub(crate) fn example_of(&self, vars: &[Var]) -> Option<Vec<BigInt>> {
        self.example().map(|values| self.pick(&values, vars))
    }

    /// The values of `vars` in a member. One that has no track is 0.
    pub(crate) fn pick<T: Clone + Default>(&self, member: &[T], vars: &[Var]) -> Vec<T> {
        let track = |var| self.tracks.iter().position(|it| it == var);
        vars.iter().map(|var| track(var).map_or_else(T::default, |at| member[at].clone())).collect()
    }

    /// The first of the shortest words that are accepted from a state, last letter first.
    fn shortest_word(&self, from: State) -> Option<Vec<usize>> {
        let mut came_by = vec![None; self.states()];
        let mut queue = VecDeque::from([from]);
        while let Some(mut state) = queue.pop_front() {
            if self.accepts(state) {
                let mut word = Vec::new();
                while let Some((before, letter)) = came_by[state as usize] {
                    word.push(letter);
                    state = before;
                }
                return Some(word);
            }
            for (letter, &to) in self.row(state).iter().enumerate() {
                if to != from && came_by[to as usize].is_none() {
                    came_by[to as usize] = Some((state, letter));
                    queue.push_back(to);
                }
            }
        }
        None
    }

    /// The least member of a set of single numbers, if it has one.
    pub(super) fn minimum(&self) -> Option<BigInt> {
        let &[natural, negative] = self.row(SIGNS) else { return None };
        if negative == DEAD {
            let digits = self.shortest_word(natural)?;
            return Some(self.numeration.number(false, digits.iter().map(|&it| it == 1)));
        }
        // The least negative number has the greatest digits. After its first 1, keep the greatest
        // way to each state; one longer than the number of states has a loop.
        let mut greatest = Vec::new();
        let first = self.row(negative)[1];
        let mut ways = if first == DEAD { Vec::new() } else { vec![(first, vec![true])] };
        for _ in 0..self.states() {
            if let Some((_, digits)) = ways.iter().find(|it| self.accepts(it.0)) {
                greatest = digits.clone();
            }
            let mut longer: Vec<(State, Vec<bool>)> = Vec::new();
            for (state, digits) in &ways {
                for digit in [true, false] {
                    let to = self.row(*state)[usize::from(digit)];
                    if to != DEAD && longer.iter().all(|it| it.0 != to) {
                        longer.push((to, [&digits[..], &[digit]].concat()));
                    }
                }
            }
            ways = longer;
        }
        ways.is_empty().then(|| self.numeration.number(true, greatest.into_iter().rev()))
    }

    /// Shows `see` each member of at most `digits` digits (up to 62), until it breaks.
    pub(crate) fn each_member(
        &self,
        digits: usize,
        work: &Work,
        see: &mut dyn FnMut(&[i64]) -> ControlFlow<()>,
    ) -> Decided<()> {
        let places = self.numeration.small_places(digits);
        let mut walk = Walk { set: self, places, signs: 0, barren: HashSet::new(), work, see };
        for signs in 0..self.letters() {
            let mut values: Vec<_> =
                (0..self.tracks.len()).map(|i| -((signs >> i & 1) as i64)).collect();
            walk.signs = signs;
            if walk.descend(self.row(SIGNS)[signs], digits, &mut values)?.is_none() {
                break;
            }
        }
        Ok(())
    }

    /// About `most` members: all with up to some number of digits, or the first with the fewest.
    pub(crate) fn first_members(&self, most: usize, work: &Work) -> Decided<Vec<Vec<i64>>> {
        let mut members = Vec::new();
        for digits in 0..=40 {
            let mut more = Vec::new();
            self.each_member(digits, work, &mut |member| {
                more.push(member.to_vec());
                if more.len() > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })?;
            work.spend(more.len() * Work::LOOKUP)?;
            if more.len() > most {
                return Ok(if members.len() < most / 64 { more } else { members });
            }
            members = more;
        }
        Ok(members)
    }
}

struct Walk<'a> {
    set: &'a Automaton,
    places: Vec<i64>,
    signs: usize,
    /// The states and numbers of digits left that lead to no member.
    barren: HashSet<(State, usize)>,
    work: &'a Work,
    see: &'a mut dyn FnMut(&[i64]) -> ControlFlow<()>,
}

impl Walk<'_> {
    /// Whether a member was found, or `None` to stop.
    fn descend(&mut self, state: State, left: usize, values: &mut [i64]) -> Decided<Option<bool>> {
        let Some(place) = left.checked_sub(1) else {
            let is_member = self.set.accepts(state);
            return Ok((!is_member || (self.see)(values).is_continue()).then_some(is_member));
        };
        if state == DEAD || self.barren.contains(&(state, left)) {
            return Ok(Some(false));
        }
        self.work.spend(self.set.letters() + 2 * Work::LOOKUP)?;
        let mut is_fruitful = false;
        for letter in 0..self.set.letters() {
            let to = self.set.row(state)[letter];
            if to != DEAD {
                self.add(letter, self.places[place], values);
                let Some(found) = self.descend(to, place, values)? else { return Ok(None) };
                is_fruitful |= found;
                self.add(letter, -self.places[place], values);
            }
        }
        if !is_fruitful {
            self.barren.insert((state, left));
        }
        Ok(Some(is_fruitful))
    }

    fn add(&self, letter: usize, worth: i64, values: &mut [i64]) {
        for (track, value) in values.iter_mut().enumerate().filter(|it| letter >> it.0 & 1 == 1) {
            *value += if self.signs >> track & 1 == 1 { -worth } else { worth };
        }
    }
}
