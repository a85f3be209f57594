//! The fast path: plain text to numbers.
//!
//! Text is *plain* if it has only digits, spaces, tabs and line ends, and no number of more than
//! 19 digits. Every kernel reads plain text alike and declines anything else.
//!
//! The vector kernels use `std::arch`: the portable vector crates have no byte compress, two-table
//! permute or multiply-add of adjacent bytes, and those are the whole method.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;

/// The most digits that always fit a `u64`.
const MAX_DIGITS: usize = 19;

/// How far a piece of text moves the place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Extent {
    /// Each of LF, CR and CRLF counts once.
    pub(super) line_ends: u64,
    /// Characters after the last line end.
    pub(super) tail: u64,
}

/// Replaces `values` with the numbers of a text, or returns `None` if it is not plain.
type Kernel = fn(&[u8], &mut Vec<u64>) -> Option<Extent>;

/// The kernels that this processor can run, fastest first.
fn kernels() -> impl Iterator<Item = Kernel> {
    #[cfg(target_arch = "x86_64")]
    let vector = [avx512::kernel(), avx2::kernel()];
    #[cfg(not(target_arch = "x86_64"))]
    let vector = [None];
    vector.into_iter().flatten().chain([portable::scan as Kernel])
}

/// Replaces `values` with the numbers of `text`, or returns `None` if it is not plain.
pub(super) fn scan(text: &[u8], values: &mut Vec<u64>) -> Option<Extent> {
    // On a statement's sample, asking a virtual processor what it supports outlasts the scan.
    let kernel = if text.len() < 4096 { portable::scan } else { kernels().next()? };
    kernel(text, values)
}

/// Finds where numbers and lines end, from one bit a byte of each 64-byte block in turn.
#[cfg(target_arch = "x86_64")]
#[derive(Default)]
struct Borders {
    after_digit: u64,
    after_cr: u64,
    line_ends: u64,
}

#[cfg(target_arch = "x86_64")]
impl Borders {
    /// Returns the bytes of this block that come right after a number.
    #[inline(always)]
    fn advance(&mut self, digits: u64, cr: u64, lf: u64) -> u64 {
        let number_ends = (digits << 1 | self.after_digit) & !digits;
        self.line_ends += u64::from((cr | lf & !(cr << 1 | self.after_cr)).count_ones());
        (self.after_digit, self.after_cr) = (digits >> 63, cr >> 63);
        number_ends
    }

    fn extent(&self, text: &[u8]) -> Extent {
        let line_start = memchr::memrchr2(b'\r', b'\n', text).map_or(0, |end| end + 1);
        Extent { line_ends: self.line_ends, tail: (text.len() - line_start) as u64 }
    }
}

/// The whole 64-byte blocks of `text`, and the rest padded with at least one space.
#[cfg(target_arch = "x86_64")]
fn blocks(text: &[u8]) -> (&[[u8; 64]], [u8; 64]) {
    let (whole, rest) = text.as_chunks();
    let mut last = [b' '; 64];
    last[..rest.len()].copy_from_slice(rest);
    (whole, last)
}

/// Indexed by its low four bits, this gives back each blank byte and no other byte.
#[cfg(target_arch = "x86_64")]
const BLANKS: [u8; 16] = *b" \0\0\0\0\0\0\0\0\t\n\0\0\r\0\0";

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        input::token,
        testing::{seeded, skipped},
    };

    fn check_all_kernels(text: &[u8]) {
        let plain = text.iter().all(|byte| b"0123456789 \t\r\n".contains(byte))
            && text.split(u8::is_ascii_whitespace).all(|word| word.len() <= MAX_DIGITS);
        let mut general = Vec::new();
        let extent = token::scan(text, &[], &mut general);
        for kernel in kernels() {
            let mut values = vec![7];
            let scanned = kernel(text, &mut values).map(|extent| (extent, values));
            assert_eq!(scanned, plain.then(|| (extent, general.clone())));
        }
    }

    proptest! {
        #![proptest_config(seeded(600))]

        #[test]
        fn kernels_agree_on_arbitrary_bytes(text in prop::collection::vec(any::<u8>(), 0..200)) {
            check_all_kernels(&text);
        }

        #[test]
        fn kernels_agree_on_plain_text_and_near_misses(
            text in "([0-9]{0,3}[ \t\r\n]|[0-9]{4,19}(\r\n| )){0,400}[0-9]{0,22}",
            flaw in prop::option::weighted(0.3, (any::<usize>(), any::<u8>())),
        ) {
            let mut text = text.into_bytes();
            if let (Some((at, byte)), length @ 1..) = (flaw, text.len()) {
                text[at % length] = byte;
            }
            check_all_kernels(&text);
        }
    }

    #[test]
    fn kernels_agree_on_every_length_and_byte_at_every_block_offset() {
        if kernels().count() < 3 {
            skipped("the AVX-512 or AVX2 scanner, which this processor cannot run");
        }
        for offset in 0..130 {
            for digits in 1..=26 {
                let number = &"98765432109876543210987654"[..digits];
                check_all_kernels(format!("{:offset$}{number}\r\n1 2 3 4", "").as_bytes());
            }
            for byte in 0..=255 {
                let mut text = b"12 ".repeat(44);
                text[offset] = byte;
                check_all_kernels(&text);
            }
        }
        check_all_kernels(&b"1 ".repeat(9000));
    }
}
