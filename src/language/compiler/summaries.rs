//! Moves over a range, as in `(x, b) for x in range(a)`, lead to a stretch of one line of an array.
//!
//! Each line keeps a summary of the last stretch that was asked about. The next one most often
//! holds that, or overlaps it, so only its few other cells have to be read.

use std::ops::Range;

use super::{
    array::{Layout, MOST_AXES},
    goal::Goal,
    lines::{Summaries, Summary},
    memo::Memo,
};

/// All are forgotten once they take about so many words.
const MOST_WORDS: usize = 1 << 22;

/// The positions after some moves: the first one's integers, how each changes, and how many there are.
pub(super) struct Moves {
    pub(super) first: [i64; MOST_AXES],
    pub(super) slopes: [i64; MOST_AXES],
    /// The length of a position as it is packed.
    pub(super) length: usize,
    pub(super) count: i64,
}

impl Moves {
    /// The line that they lie in, and their places along it. `None` unless all are in the array.
    #[inline(always)]
    fn locate(&self, layout: &Layout) -> Option<((usize, usize), Range<i64>)> {
        let (mut last, axes) = (self.first, self.length.max(1));
        for (last, slope) in last.iter_mut().zip(self.slopes).take(axes) {
            *last = last.checked_add(slope.checked_mul(self.count - 1)?)?;
        }
        let (one, other) =
            layout.place_of(&self.first, self.length).zip(layout.place_of(&last, self.length))?;
        let (start, sign) = if one < other { (&self.first, 1) } else { (&last, -1) };
        let mut before = i64::MAX;
        for axis in (0..axes).filter(|&axis| self.slopes[axis] != 0) {
            let (slope, offset) = (sign * self.slopes[axis], start[axis] - layout.lows[axis]);
            let room = if slope > 0 { offset } else { layout.extents[axis] as i64 - 1 - offset };
            before = before.min(if slope.abs() == 1 { room } else { room / slope.abs() });
        }
        let stride = (0..axes)
            .map(|axis| sign * self.slopes[axis] * layout.strides[axis] as i64)
            .sum::<i64>() as usize;
        (one != other).then(|| {
            ((one.min(other) - before as usize * stride, stride), before..before + self.count)
        })
    }
}

impl Memo<'_> {
    /// Takes all the moves into account, if their values are known, and adds to `steps`. For
    /// outcomes it gives their best worth. Grundy values go into the marks.
    #[inline(always)]
    pub(super) fn take_line(&self, moves: &Moves, steps: &mut usize) -> Option<i64> {
        let ((origin, stride), wanted) = moves.locate(self.layout)?;
        let summaries = &mut *self.summaries.borrow_mut();
        if summaries.words > MOST_WORDS {
            *summaries = Summaries::default();
        }
        summaries.have_served = true;
        let summary = summaries.lines.entry((origin, stride)).or_insert_with(|| {
            summaries.words += 12;
            Summary::default()
        });
        let Summary { cells, values } = summary;
        // Where all the cells have one value, any part of them has the same summary.
        if let [only] = values[..]
            && only.is_power_of_two()
        {
            *cells = cells.start.max(wanted.start)..cells.end.min(wanted.end);
        }
        if cells.is_empty() || cells.start < wanted.start || cells.end > wanted.end {
            *cells = wanted.start..wanted.start;
            values.clear();
        }
        while *cells != wanted && !(self.goal == Goal::Outcome && values.first() == Some(&1)) {
            let at = if cells.end < wanted.end { cells.end } else { cells.start - 1 };
            *steps += 1;
            // SAFETY: it lies between two cells of the array that `layout` describes.
            let value =
                usize::try_from(!unsafe { self.layout.read(origin + at as usize * stride) })
                    .ok()?;
            if self.goal == Goal::Outcome && value == 0 {
                *cells = at..at;
                values.clear();
            }
            if value / 64 >= values.len() {
                summaries.words += (value / 64 + 1).saturating_sub(values.capacity());
                values.resize(value / 64 + 1, 0);
            }
            values[value / 64] |= 1 << (value % 64);
            *cells = cells.start.min(at)..cells.end.max(at + 1);
        }
        if self.goal == Goal::Outcome {
            return Some(Goal::WIN - i64::from(values[0].trailing_zeros()));
        }
        let mut marked = self.marked.borrow_mut();
        if marked.len() < values.len() {
            marked.resize(values.len(), 0);
        }
        marked.iter_mut().zip(&*values).for_each(|(all, own)| *all |= own);
        *steps += values.len() / 4;
        Some(0)
    }
}
