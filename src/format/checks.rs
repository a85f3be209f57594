//! The rules that lists, words and trees keep to. Each error is the rule that is broken.

use std::ops::RangeInclusive;

use hashbrown::{HashMap, HashSet};

use super::trees::Edge;
use crate::input::quoted;

/// What a list's numbers must be besides in range.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Arrangement {
    pub(crate) distinct: bool,
    /// No number is less than the one before it.
    pub(crate) sorted: bool,
}

/// The numbers of a list so far.
pub(crate) struct ListCheck {
    arrangement: Arrangement,
    seen: HashSet<i64>,
    last: i64,
}

impl ListCheck {
    pub(crate) fn new(arrangement: Arrangement) -> Self {
        Self { arrangement, seen: HashSet::new(), last: i64::MIN }
    }

    pub(crate) fn add(&mut self, name: &str, value: i64) -> Result<(), String> {
        if self.arrangement.distinct && !self.seen.insert(value) {
            return Err(format!("{name} must be distinct, but {value} comes twice"));
        }
        let last = std::mem::replace(&mut self.last, value);
        if self.arrangement.sorted && last > value {
            return Err(format!("{name} must be sorted, but {value} follows {last}"));
        }
        Ok(())
    }
}

pub(crate) fn check_word(
    name: &str,
    word: &str,
    lengths: &RangeInclusive<usize>,
    alphabet: &[char],
) -> Result<(), String> {
    let length = word.chars().count();
    let mut is_allowed = [false; 256];
    alphabet.iter().filter(|it| it.is_ascii()).for_each(|&it| is_allowed[it as usize] = true);
    let plain = word.bytes().take_while(|&byte| is_allowed[usize::from(byte)]).count();
    let expected = match word[plain..].chars().find(|letter| !alphabet.contains(letter)) {
        Some(letter) => {
            let alphabet = quoted(&String::from_iter(alphabet));
            format!("a word of {alphabet}, which has no {}", quoted(&letter.to_string()))
        }
        None if lengths.contains(&length) => return Ok(()),
        None if lengths.start() == lengths.end() => {
            format!("{} characters, not {length}", lengths.end())
        }
        None => format!("{} to {} characters, not {length}", lengths.start(), lengths.end()),
    };
    Err(format!("expected {name} ({expected}), found {}", quoted(word)))
}

/// The place of `token` among `words`.
pub(super) fn check_choice(name: &str, token: &str, words: &[&str]) -> Result<usize, String> {
    words.iter().position(|word| *word == token).ok_or_else(|| {
        let words: Vec<_> = words.iter().map(|word| quoted(word)).collect();
        format!("expected {name} ({}), found {}", words.join(" or "), quoted(token))
    })
}

/// The edges of a tree so far.
#[derive(Default)]
pub(crate) struct Forest {
    /// A map, since a count reserves no memory on its word.
    leaders: HashMap<u32, u32>,
}

impl Forest {
    pub(crate) fn add(&mut self, edge @ (one, other): Edge) -> Result<(), String> {
        if !self.join(edge) {
            return Err(format!("the edges are no tree: {one} {other} closes a cycle"));
        }
        Ok(())
    }

    /// Joins the ends of an edge, and returns whether they were apart.
    pub(super) fn join(&mut self, (one, other): Edge) -> bool {
        let [from, to] = [one, other].map(|vertex| self.leader(vertex));
        from != to && self.leaders.insert(from, to).is_none()
    }

    pub(super) fn are_joined(&mut self, one: u32, other: u32) -> bool {
        self.leader(one) == self.leader(other)
    }

    /// The vertex that stands for all that are joined to `vertex`.
    fn leader(&mut self, mut vertex: u32) -> u32 {
        while let Some(&parent) = self.leaders.get(&vertex) {
            let above = self.leaders.get(&parent).copied().unwrap_or(parent);
            self.leaders.insert(vertex, above);
            vertex = above;
        }
        vertex
    }
}
