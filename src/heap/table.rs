//! Answers from a table of nim-values.

use super::{
    ArithmeticPeriod, MAX_HEAP, Period, Rule,
    moves::Moves,
    nim::{Nim, Values, each_width},
};
use crate::{Error, Result, engine::Nimber};

/// The nim-values of a game's first heaps and, once a period is proved, of all its heaps.
///
/// A question about a heap whose value is unknown is an error of kind
/// [`Limit`](crate::ErrorKind::Limit). With an arithmetic period the values outgrow 32 bits: past
/// the heaps that the table [covers](Self::covers), ask [`nimber`](Self::nimber) and
/// [`largest`](Self::largest) for them.
#[derive(Clone, Debug)]
pub struct Table {
    pub(super) rule: Rule,
    pub(super) values: Values,
    pub(super) period: Option<Period>,
    pub(super) arithmetic: Option<ArithmeticPeriod>,
    /// The last heap that the search was asked for, or 0.
    pub(super) asked: u64,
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

    /// The arithmetic period, if one is proved. Only a hexadecimal game can have one.
    pub fn arithmetic_period(&self) -> Option<ArithmeticPeriod> {
        self.arithmetic
    }

    /// Whether [`value`](Self::value) answers for `heap`, and so for every smaller heap.
    pub fn covers(&self, heap: u64) -> bool {
        match self.arithmetic {
            Some(_) => self.maximum(heap).is_ok(),
            None => self.knows(heap),
        }
    }

    pub(super) fn knows(&self, heap: u64) -> bool {
        self.period.is_some()
            || heap < self.computed()
            || self.arithmetic.is_some() && heap <= MAX_HEAP
    }

    /// The nim-value of `heap`. The player to move wins exactly when it is not 0. O(1).
    pub fn value(&self, heap: u64) -> Result<u32> {
        self.narrow(self.nimber(heap)?, heap)
    }

    /// As [`value`](Self::value), for values of any size.
    pub fn nimber(&self, heap: u64) -> Result<Nimber> {
        self.require(heap)?;
        Ok(Nimber(self.known(heap)))
    }

    /// The values of heaps 0, 1, 2, … for as long as they are known: for ever, with a period. With
    /// an arithmetic period they go to the heap that was asked for, while they fit.
    pub fn values(&self) -> impl Iterator<Item = u32> + Clone {
        let (end, again) = match (self.period, self.arithmetic) {
            (Some(Period { length, start }), _) => (start + length, start..start + length),
            (_, Some(_)) => (self.computed().max(self.asked + 1), 0..0),
            _ => (self.computed(), 0..0),
        };
        (0..end).chain(again.cycle()).map_while(|heap| self.known(heap).try_into().ok())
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
            // An arithmetic period is proved only once the values have left 0 behind.
            _ => {
                let beyond = (last + 1).saturating_sub(self.computed());
                wins_in(0, last + 1 - beyond) + beyond
            }
        })
    }

    /// The largest value of a heap in `0..=last`. O(computed).
    pub fn maximum(&self, last: u64) -> Result<Maximum> {
        let (value, heap) = self.largest(last)?;
        Ok(Maximum { value: self.narrow(value, heap)?, heap })
    }

    /// As [`maximum`](Self::maximum), for values of any size: the value, and its first heap.
    pub fn largest(&self, last: u64) -> Result<(Nimber, u64)> {
        self.require(last)?;
        let stored = last.min(self.computed() - 1) as usize;
        let mut best = each_width!(&self.values, values => {
            let largest = values[..=stored].iter().copied().fold(0, Ord::max);
            let heap = values.iter().take_while(|&&value| value != largest).count();
            (Nimber(largest.index() as u64), heap as u64)
        });
        if let Some(period) = self.arithmetic {
            for heap in (last + 1).saturating_sub(period.length)..=last {
                if self.known(heap) > best.0.0 {
                    best = (Nimber(self.known(heap)), heap);
                }
            }
        }
        Ok(best)
    }

    /// The nim-value of a sum of heaps: the xor of their values.
    pub fn sum(&self, heaps: &[u64]) -> Result<u32> {
        heaps.iter().try_fold(0, |sum, &heap| Ok(sum ^ self.value(heap)?))
    }

    /// A move that wins a sum of heaps, or `None` if the player to move loses.
    pub fn winning_move(&self, heaps: &[u64]) -> Result<Option<Move>> {
        heaps.iter().try_for_each(|&heap| self.require(heap))?;
        let sum = heaps.iter().fold(0, |sum, &heap| sum ^ self.known(heap));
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
    fn parts_worth(&self, heap: u64, wanted: u64) -> Option<Vec<u64>> {
        let moves = Moves::new(&self.rule, heap.min(self.computed()) as usize);
        if let Some(period) = self.arithmetic.filter(|_| heap >= self.computed()) {
            return period.parts_worth(&moves, &self.values, heap, wanted);
        }
        let rests = |amounts: &[usize]| -> Vec<u64> {
            amounts.iter().filter_map(|&take| heap.checked_sub(take as u64)).collect()
        };
        // A period can be moved from any part past this size to the largest part.
        let enough = self.period.map_or(u64::MAX, |period| period.start + period.length);
        let two_parts = |rest: u64, least: u64, wanted: u64| {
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

    fn narrow(&self, value: Nimber, heap: u64) -> Result<u32> {
        value.0.try_into().map_err(|_| {
            Error::limit(format!("{}: the value of heap {heap} does not fit in 32 bits", self.rule))
        })
    }

    fn require(&self, heap: u64) -> Result<()> {
        if self.knows(heap) {
            return Ok(());
        }
        if self.arithmetic.is_some() {
            return Err(Error::limit("a heap may have at most 10^18 tokens"));
        }
        Err(Error::limit(format!(
            "{}: the values go to heap {} and no period is proved, so heap {heap} is unknown",
            self.rule,
            self.computed() - 1
        )))
    }

    /// The value of a heap that the table knows.
    fn known(&self, heap: u64) -> u64 {
        if let Some(period) = self.arithmetic {
            return period.value(&self.values, heap);
        }
        let stored = match self.period {
            Some(Period { length, start }) if heap >= start => start + (heap - start) % length,
            _ => heap,
        };
        self.values.get(stored as usize).into()
    }
}
