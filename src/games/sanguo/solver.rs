//! The answer is the largest of the generals' second-strongest pairs. Stronger pairs share no
//! general, so whichever side starts one, the other side breaks it.
//!
//! By mean strength, the armies differ by half the difference of their row sums, so both sides
//! draft by row sum.

use super::strengths::{Pair, Strengths, pair_count};
use crate::{
    engine::Fraction,
    input::DASH,
    play::{Opponent, Side},
};

/// One pass over the table. Only a pair at least as strong as the answer so far is looked at.
#[derive(Default)]
pub(super) struct Peaks {
    /// Each general's strongest pair, of those looked at.
    strongest: Vec<Option<u64>>,
    answer: Option<u64>,
    /// Every pair above the answer, and up to two at it; between prunings, others too.
    strong: Vec<Pair>,
}

impl Peaks {
    pub(super) fn of(table: &Strengths) -> Self {
        let mut peaks = Self::default();
        (0..table.generals()).for_each(|row| peaks.add(row, row + 1, table.row(row)));
        peaks
    }

    /// Adds the strengths of general `row` with general `column` and those after it.
    pub(super) fn add(&mut self, row: usize, column: usize, run: &[u64]) {
        const BLOCK: usize = 64;
        let mut done = 0;
        while done < run.len() {
            // Strengths are below 2^63, so the sign of a difference compares them.
            let floor = self.answer.unwrap_or(0);
            let is_weak = |block: &&[u64; BLOCK]| {
                let signs = block.iter().map(|strength| strength.wrapping_sub(floor) & !strength);
                signs.fold(u64::MAX, |all, sign| all & sign) >> 63 == 1
            };
            done += BLOCK * run[done..].as_chunks().0.iter().take_while(is_weak).count();
            for (offset, &strength) in run.iter().enumerate().skip(done).take(BLOCK) {
                if strength >= floor && strength != DASH {
                    self.look_at(Pair {
                        strength,
                        generals: [row, column + offset].map(|g| g as u32),
                    });
                }
            }
            done += BLOCK;
        }
    }

    fn look_at(&mut self, pair: Pair) {
        self.strongest.resize(self.strongest.len().max(pair.ends()[1] + 1), None);
        for general in pair.ends() {
            let strongest = &mut self.strongest[general];
            self.answer = self.answer.max((*strongest).min(Some(pair.strength)));
            *strongest = (*strongest).max(Some(pair.strength));
        }
        self.strong.push(pair);
        if self.strong.len() > 2 * self.strongest.len() {
            self.prune();
        }
    }

    fn prune(&mut self) {
        let mut at_answer = 0;
        self.strong.retain(|pair| {
            at_answer += usize::from(Some(pair.strength) == self.answer);
            Some(pair.strength) > self.answer
                || Some(pair.strength) == self.answer && at_answer <= 2
        });
    }

    /// The theorem's answer, or two equal pairs that keep it from holding against `opponent`.
    pub(super) fn answer(mut self, opponent: Opponent) -> Result<Option<u64>, [Pair; 2]> {
        let Some(answer) = self.answer else { return Ok(None) };
        self.prune();
        self.strong.sort_by_key(|pair| pair.strength);
        let matters = |[one, other]: &&[Pair; 2]| {
            one.strength == other.strength
                && (one.strength == answer || opponent != Opponent::Greedy)
        };
        self.strong.array_windows().find(matters).map_or(Ok(Some(answer)), |&tie| Err(tie))
    }
}

/// The sum of each general's strengths.
#[derive(Clone, Default)]
pub(super) struct RowSums(pub(super) Vec<u128>);

impl RowSums {
    pub(super) fn of(table: &Strengths) -> Self {
        let mut sums = Self::default();
        (0..table.generals()).for_each(|row| sums.add(row, row + 1, table.row(row)));
        sums
    }

    /// As [`Peaks::add`].
    pub(super) fn add(&mut self, row: usize, column: usize, run: &[u64]) {
        self.0.resize(self.0.len().max(column + run.len()), 0);
        let mut own = 0;
        for (sum, &strength) in self.0[column..].iter_mut().zip(run) {
            let strength = u128::from(if strength == DASH { 0 } else { strength });
            (*sum, own) = (*sum + strength, own + strength);
        }
        self.0[row] += own;
    }

    /// The first army's mean less the second's, once the free generals go by row sum.
    pub(super) fn margin(&self, owners: &[Option<Side>], mut mover: Side) -> Fraction {
        let signed =
            |side, sum: u128| if side == Side::First { sum as i128 } else { -(sum as i128) };
        let (mut lead, mut free) = (0, Vec::new());
        for (&sum, owner) in self.0.iter().zip(owners) {
            match owner {
                Some(side) => lead += signed(*side, sum),
                None => free.push(sum),
            }
        }
        free.sort_unstable();
        for sum in free.into_iter().rev() {
            (lead, mover) = (lead + signed(mover, sum), !mover);
        }
        mean(lead / 2, owners.len())
    }
}

/// `total` shared among the pairs of one army, of `generals` in both.
pub(super) fn mean(total: i128, generals: usize) -> Fraction {
    Fraction::new(total, pair_count(generals / 2) as i128).expect("an army has two generals")
}
