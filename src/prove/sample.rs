//! The small members of a set of natural tuples, and the period that they show.

use hashbrown::HashSet;

use super::game::MOST_NUMBERS;
use crate::automata::{Decided, Work};

/// A row and a value, padded with zeros.
pub(super) type Point = [i32; MOST_NUMBERS + 1];

/// All the members whose numbers are below `size`.
pub(super) struct Sample {
    pub(super) width: usize,
    pub(super) size: i32,
    /// How many of the numbers have no bound below `size`.
    pub(super) open: usize,
    /// Roughly from the least.
    pub(super) members: Vec<Point>,
    index: HashSet<Point>,
}

/// Put 0 and a tuple's numbers in order. A gap between neighbours that is `threshold` or more can be
/// widened by `period`, and the tuple stays in the set or out of it.
///
/// That covers what can be said by remainders, and by comparing numbers and their differences.
#[derive(Clone, Copy, Debug)]
pub(super) struct Period {
    pub(super) threshold: i32,
    pub(super) period: i32,
}

impl Sample {
    pub(super) fn new(
        members: Vec<Point>,
        width: usize,
        open: usize,
        size: i32,
        work: &Work,
    ) -> Decided<Self> {
        work.spend(members.len() * 2 * Work::LOOKUP)?;
        Ok(Self { width, size, open, index: members.iter().copied().collect(), members })
    }

    pub(super) fn contains(&self, point: &Point) -> bool {
        self.index.contains(point)
    }

    /// The least period that the sample is large enough to show.
    pub(super) fn period(&self, work: &Work) -> Decided<Option<Period>> {
        let room = self.size / (self.open.max(1) as i32 + 1);
        'periods: for period in 1..room {
            let mut threshold = 1;
            for member in self.members.iter().rev() {
                work.spend(3 * self.width * Work::LOOKUP)?;
                let can_grow = member.iter().all(|it| it + period < self.size);
                for (level, gap) in gaps(member, self.width) {
                    let lacks = |change| !self.contains(&lifted(member, level, change));
                    if gap >= threshold && can_grow && lacks(period) {
                        threshold = gap + 1;
                    } else if gap - period >= threshold && lacks(-period) {
                        threshold = gap - period + 1;
                    }
                }
                if threshold + period > room {
                    continue 'periods;
                }
            }
            return Ok(Some(Period { threshold, period }));
        }
        Ok(None)
    }
}

impl Period {
    /// The least point that is like `point`.
    pub(super) fn reduced(self, point: &Point, width: usize) -> Point {
        gaps(point, width).rev().fold(*point, |point, (level, gap)| {
            lifted(&point, level, -((gap - self.threshold).max(0) / self.period * self.period))
        })
    }
}

/// Each number from the least, with how far it is above the one before it, or above 0.
fn gaps(point: &Point, width: usize) -> impl DoubleEndedIterator<Item = (i32, i32)> + use<> {
    let mut sorted = *point;
    sorted[..width].sort_unstable();
    (0..width)
        .map(move |at| (sorted[at], sorted[at] - at.checked_sub(1).map_or(0, |it| sorted[it])))
}

/// With `change` added to the numbers from `level` up. Unless `change` is 0, `level` is positive.
fn lifted(point: &Point, level: i32, change: i32) -> Point {
    point.map(|it| if it >= level { it + change } else { it })
}
