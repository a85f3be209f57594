//! The least automaton that fits a sample: leading digits share a state if the sample has the same
//! endings after both (Trakhtenbrot and Barzdin).

use hashbrown::HashMap;

use crate::{
    automata::{Automaton, Decided, Numeration, Var, Work},
    prove::sample::Sample,
};

const MOST_STATES: usize = 20_000;
/// A state counts only if the sample shows this many digits after it.
const LEAST_ENDING: usize = 2;

/// Letters from the highest, so that leading zeros vanish.
type Word = u128;

/// The automaton on `vars` for the members of at most `digits` digits, unless they are too few to
/// show all its states.
pub(super) fn learn(
    sample: &Sample,
    numeration: Numeration,
    digits: usize,
    vars: &[Var],
    work: &Work,
) -> Decided<Option<Automaton>> {
    let width = sample.width;
    if width * digits > Word::BITS as usize {
        return Ok(None);
    }
    let levels = levels(sample, numeration, digits, work)?;
    // For each length of endings, a hash of all that are no longer; 0 if there is none.
    let hashes = |prefix: Word, depth: usize| {
        levels[..=digits - depth].iter().scan(0, move |hash, level| {
            let own = level.binary_search_by_key(&prefix, |it| it.0).map_or(0, |at| level[at].1);
            *hash = mix(*hash, own);
            Some(*hash)
        })
    };
    let mut known: HashMap<(usize, u64), usize> =
        hashes(0, 0).enumerate().map(|it| (it, 0)).collect();
    let (mut prefixes, mut next) = (vec![(0, 0)], Vec::new());
    while let Some(&(prefix, depth)) = prefixes.get(next.len() >> width) {
        work.spend(((digits - depth) * Work::LOOKUP) << width)?;
        for longer in (0..1 << width).map(|letter| prefix << width | letter) {
            let key = (digits - depth - 1, hashes(longer, depth + 1).last().unwrap_or(0));
            if longer == 0 || key.1 == 0 || known.contains_key(&key) {
                next.push(if longer == 0 {
                    Some(0)
                } else {
                    known.get(&key).copied().filter(|_| key.1 != 0)
                });
                continue;
            }
            if key.0 < LEAST_ENDING || prefixes.len() == MOST_STATES {
                return Ok(None);
            }
            hashes(longer, depth + 1)
                .enumerate()
                .for_each(|it| _ = known.entry(it).or_insert(prefixes.len()));
            next.push(Some(prefixes.len()));
            prefixes.push((longer, depth + 1));
        }
    }
    let step = |&state: &usize, letter| next[state << width | letter];
    let accepts = |&state: &usize| hashes(prefixes[state].0, digits).any(|it| it != 0);
    Automaton::of_machine(numeration, vars[..width].to_vec(), work, |_| Some(0), step, accepts)
        .map(Some)
}

/// For each length, the prefixes in order that have endings of that length, with a hash of those.
fn levels(
    sample: &Sample,
    numeration: Numeration,
    digits: usize,
    work: &Work,
) -> Decided<Vec<Vec<(Word, u64)>>> {
    let (places, width) = (numeration.small_places(digits + 1), sample.width);
    work.spend(sample.members.len() * (digits * width / 2 + 2 * Work::LOOKUP))?;
    let mut words = Vec::new();
    for member in
        sample.members.iter().filter(|it| it.iter().all(|&it| i64::from(it) < places[digits]))
    {
        let mut word = 0;
        for (track, mut rest) in member[..width].iter().map(|&it| i64::from(it)).enumerate() {
            for (at, &place) in places[..digits].iter().enumerate().rev() {
                word |= Word::from(rest >= place) << (at * width + track);
                rest -= if rest >= place { place } else { 0 };
            }
        }
        words.push((word, 1));
    }
    words.sort_unstable();
    let shorter = |level: &Vec<(Word, u64)>| {
        let letter = |word: Word| 1 + (word % (1 << width)) as u64;
        let hash = |group: &[(Word, u64)]| {
            group.iter().fold(0, |all, it| mix(mix(all, letter(it.0)), it.1))
        };
        let groups = level.chunk_by(|a, b| a.0 >> width == b.0 >> width);
        Some(groups.map(|it| (it[0].0 >> width, hash(it))).collect())
    };
    Ok(std::iter::successors(Some(words), shorter).take(digits + 1).collect())
}

/// Two zeros give 0. A collision could only make a rule that then fails its proof.
fn mix(hash: u64, more: u64) -> u64 {
    (hash.rotate_left(23) ^ more).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
