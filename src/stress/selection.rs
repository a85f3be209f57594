//! Choosing a game's tests, the most valuable first, so that any judge's limit leaves a good suite.

use super::{
    oracle::{Answer, Oracle},
    schedule::Schedule,
};
use crate::{Result, format::Sample};

/// The steps of work for finding small cases: about a second.
const POOL_STEPS: u64 = 40_000_000;
/// A suite has at most so many tests of small cases.
const MOST_SMALL: usize = 36;
const TINY_TESTS: usize = 4;
const MEDIUM_TESTS: usize = 6;

/// A kind of input, such as `tiny` or `largest`, an input of that kind, and its answer.
pub(super) type Chosen = (&'static str, Sample, Answer);

type Source<'a> = Box<dyn Iterator<Item = (&'static str, Sample)> + 'a>;

/// At most `most` different tests. They depend only on the game and the seed.
pub(super) fn choose(oracle: &Oracle, seed: u64, most: usize) -> Result<Vec<Chosen>> {
    let mut schedule = Schedule::new(oracle, seed);
    schedule.find_varied(POOL_STEPS)?;
    let (schedule, mut choices) = (&schedule, schedule.choices(0));

    let tiny = schedule.smallest.iter().take(TINY_TESTS).map(|it| ("tiny", it.clone()));
    let small = schedule.varied.iter().take(MOST_SMALL).map(|it| ("small", it.clone()));
    let medium = (0..200).filter_map(move |_| schedule.random(2000, &mut choices));
    let medium = medium.filter(|sample| sample.extent().size.max(sample.extent().span) > 16);
    let medium = medium.take(MEDIUM_TESTS).map(|it| ("medium", it));
    let large = (0..schedule.limit_count()).filter_map(|which| {
        let (kind, sample) = schedule.at_limit(which, &mut schedule.choices(1 + which as u64));
        Some((kind, sample?))
    });
    let mut sources: [Source; 4] =
        [Box::new(tiny), Box::new(small), Box::new(medium), Box::new(large)];

    // The sources take turns in this pattern, each for as long as it lasts.
    const TURNS: [usize; 14] = [0, 3, 1, 1, 3, 1, 1, 3, 1, 2, 1, 3, 1, 1];
    let (mut chosen, mut idle) = (Vec::<Chosen>::new(), 0);
    for &turn in TURNS.iter().cycle() {
        if chosen.len() == most || idle == TURNS.len() {
            break;
        }
        idle += 1;
        for (kind, sample) in &mut sources[turn] {
            if chosen.iter().all(|(_, other, _)| other.text != sample.text)
                && let Some(answer) = oracle.answer(&sample)?
            {
                chosen.push((kind, sample, answer));
                idle = 0;
                break;
            }
        }
    }
    oracle.check_interruption().map(|()| chosen)
}
