//! The Grundy values that the moves of one position lead to, as machine code marks them.

use std::cell::RefCell;

/// A value is marked if its place holds the stamp. Machine code lists a move whose value has no place.
#[derive(Clone, Default)]
pub(crate) struct Marks {
    /// The greatest value that the search has given a position.
    pub(crate) greatest: i64,
    pub(super) places: Vec<u32>,
    pub(super) stamp: u32,
    /// A bit for each further value, which came from the summary of a line.
    pub(super) by_lines: RefCell<Vec<u64>>,
}

impl Marks {
    /// Unmarks every value, for so many positions. The stamp is then the last one's.
    #[inline(always)]
    pub(super) fn clear(&mut self, positions: u32) {
        self.stamp = self.stamp.checked_add(positions).unwrap_or_else(|| {
            self.places.fill(0);
            positions
        });
        self.make_room_for(0);
        self.by_lines.get_mut().clear();
    }

    /// Gives a place to the xor of `value` with any values that have one.
    #[inline(always)]
    pub(crate) fn make_room_for(&mut self, value: i64) {
        if value as usize >= self.places.len() {
            self.places.resize((value as usize + 1).next_power_of_two().max(64), 0);
        }
    }

    /// Sets one of the clear `bits` for each marked value. If those are `all` that there will be, it
    /// may stop at the first gap.
    #[inline]
    pub(crate) fn copy_to(&self, bits: &mut [u64], all: bool) {
        // A line may hold values that have no place, since machine code gives values to cells itself.
        bits.iter_mut().zip(&*self.by_lines.borrow()).for_each(|(bits, line)| *bits = *line);
        for (bits, marks) in bits.iter_mut().zip(self.places.as_chunks::<64>().0) {
            if *bits == u64::MAX {
                continue;
            }
            let is_set = marks.map(|mark| u8::from(mark == self.stamp));
            // The product gathers the low bits of eight bytes in its top byte.
            let gather = |eight: &[u8; 8]| {
                u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56
            };
            *bits |= is_set.as_chunks().0.iter().rfold(0, |high, eight| high << 8 | gather(eight));
            if all && *bits != u64::MAX {
                break;
            }
        }
    }
}
