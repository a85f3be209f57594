//! Answers from a table of nim-values.

use super::{
    Period, Rule,
    moves::Moves,
    nim::{Nim, Values, each_width},
};
use crate::{Error, Result};

/// The nim-values of a game's first heaps and, once a period is proved, of all its heaps.
///
/// A question about a heap that the table does not [cover](Self::covers) is an error of kind
/// [`Limit`](crate::ErrorKind::Limit).
#[derive(Clone, Debug)]
pub struct Table {
    pub(super) rule: Rule,
    pub(super) values: Values,
    pub(super) period: Option<Period>,
}

/// The largest nim-value in a range of heaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Maximum {
    /// The value.
    pub value: u32,
    /// The first heap that has it.
    pub heap: u64,
}

/// A move in a sum of heaps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Which heap is moved in, counting from 0.
    pub index: usize,
    /// How many tokens are removed.
    pub take: u64,
    /// The non-empty heaps left in its place, smallest first.
    pub parts: Vec<u64>,
}

impl Table {
    /// The game's rule.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// How many values were worked out: those of heaps `0..computed`. At least 1.
    pub fn computed(&self) -> u64 {
        self.values.len() as u64
    }

    /// The period, if one is proved.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// Whether the value of `heap`, and so of every smaller heap, is known.
    pub fn covers(&self, heap: u64) -> bool {
        self.period.is_some() || heap < self.computed()
    }

    /// The nim-value of `heap`. The player to move wins exactly when it is not 0. O(1).
    pub fn value(&self, heap: u64) -> Result<u32> {
        self.require(heap)?;
        Ok(self.known(heap))
    }

    /// The values of heaps 0, 1, 2, … for as long as they are known: for ever, with a period.
    pub fn values(&self) -> impl Iterator<Item = u32> + Clone {
        let (end, again) = match self.period {
            Some(Period { length, start }) => (start + length, start..start + length),
            None => (self.computed(), 0..0),
        };
        (0..end).chain(again.cycle()).map(|heap| self.values.get(heap as usize))
    }

    /// How many heaps in `1..=last` the player to move wins. O(computed).
    pub fn wins(&self, last: u64) -> Result<u64> {
        self.require(last)?;
        let wins_in = |from: u64, to: u64| {
            each_width!(&self.values, values => {
                let heaps = &values[from as usize..to as usize];
                heaps.iter().filter(|&&value| value != 0).count() as u64
            })
        };
        Ok(match self.period {
            Some(Period { length, start }) if last >= start => {
                let (rounds, into_round) = ((last - start) / length, (last - start) % length);
                wins_in(0, start + into_round + 1) + rounds * wins_in(start, start + length)
            }
            _ => wins_in(0, last + 1),
        })
    }

    /// The largest value of a heap in `0..=last`. O(computed).
    pub fn maximum(&self, last: u64) -> Result<Maximum> {
        self.require(last)?;
        let last = last.min(self.computed() - 1) as usize;
        Ok(each_width!(&self.values, values => {
            let largest = values[..=last].iter().copied().fold(0, Ord::max);
            let heap = values.iter().take_while(|&&value| value != largest).count();
            Maximum { value: largest.index() as u32, heap: heap as u64 }
        }))
    }

    /// The nim-value of a sum of heaps: the xor of their values.
    pub fn sum(&self, heaps: &[u64]) -> Result<u32> {
        heaps.iter().try_fold(0, |sum, &heap| Ok(sum ^ self.value(heap)?))
    }

    /// A move that wins a sum of heaps, or `None` if the player to move loses.
    pub fn winning_move(&self, heaps: &[u64]) -> Result<Option<Move>> {
        let sum = self.sum(heaps)?;
        // A heap has a move to every value below its own.
        let Some(index) = heaps.iter().position(|&heap| self.known(heap) ^ sum < self.known(heap))
        else {
            return Ok(None);
        };
        let heap = heaps[index];
        let parts = self.parts_worth(heap, self.known(heap) ^ sum).ok_or_else(|| {
            Error::invalid(format!("the value of heap {heap} does not follow from the rule"))
        })?;
        Ok(Some(Move { index, take: heap - parts.iter().sum::<u64>(), parts }))
    }

    /// What some move from `heap` to a position of value `wanted` leaves.
    fn parts_worth(&self, heap: u64, wanted: u32) -> Option<Vec<u64>> {
        let moves = Moves::new(&self.rule, heap.min(self.computed()) as usize);
        let rests = |amounts: &[usize]| -> Vec<u64> {
            amounts.iter().filter_map(|&take| heap.checked_sub(take as u64)).collect()
        };
        // A period can be moved from any part past this size to the largest part.
        let enough = self.period.map_or(u64::MAX, |period| period.start + period.length);
        let two_parts = |rest: u64, least: u64, wanted: u32| {
            let half = rest.saturating_sub(u64::from(moves.unequal)) / 2;
            (least..=half.min(enough))
                .find(|&part| self.known(part) ^ self.known(rest - part) == wanted)
                .map(|part| vec![part, rest - part])
        };
        let three_parts = |rest: u64| {
            (1..=enough.min(rest / 3)).find_map(|part| {
                let others = two_parts(rest - part, part, wanted ^ self.known(part))?;
                Some([vec![part], others].concat())
            })
        };
        if wanted == 0 && rests(&moves.whole).contains(&0) {
            return Some(Vec::new());
        }
        let one_part = |rest: u64| (rest > 0 && self.known(rest) == wanted).then(|| vec![rest]);
        (rests(&moves.takes).into_iter().find_map(one_part))
            .or_else(|| rests(&moves.splits).iter().find_map(|&rest| two_parts(rest, 1, wanted)))
            .or_else(|| rests(&moves.triples).into_iter().find_map(three_parts))
    }

    fn require(&self, heap: u64) -> Result<()> {
        if self.covers(heap) {
            return Ok(());
        }
        Err(Error::limit(format!(
            "{}: the values go to heap {} and no period is proved, so heap {heap} is unknown",
            self.rule,
            self.computed() - 1
        )))
    }

    /// The value of a heap that the table covers.
    fn known(&self, heap: u64) -> u32 {
        let stored = match self.period {
            Some(Period { length, start }) if heap >= start => start + (heap - start) % length,
            _ => heap,
        };
        self.values.get(stored as usize)
    }
}
