//! Large arrays: reserved without aborting, and cheap to fill and to visit at random.

use crate::{Error, Result};

/// An empty vector with room for `capacity` items, on huge pages where the system has them.
pub(crate) fn reserved<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::<T>::new();
    let bytes = capacity.saturating_mul(size_of::<T>());
    items.try_reserve_exact(capacity).map_err(|_| {
        Error::limit(format!("the system refused {} MiB of memory", bytes.div_ceil(1 << 20)))
    })?;
    prefer_huge_pages(&mut items);
    Ok(items)
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn prefer_huge_pages<T>(_: &mut Vec<T>) {}

#[cfg(target_os = "linux")]
pub(crate) fn prefer_huge_pages<T>(items: &mut Vec<T>) {
    let bytes = items.capacity() * size_of::<T>();
    if bytes >= 3 << 20 {
        const PAGE: usize = 4096;
        let start = items.as_mut_ptr().cast::<u8>();
        let skipped = start.align_offset(PAGE);
        // SAFETY: the range lies within our allocation, and the advice changes no contents.
        unsafe { libc::madvise(start.add(skipped).cast(), bytes - PAGE, libc::MADV_HUGEPAGE) };
    }
}

/// `count` copies of `item`, reserved as by [`reserved`].
pub(crate) fn filled<T: Clone>(count: usize, item: T) -> Result<Vec<T>> {
    let mut items = reserved(count)?;
    items.resize(count, item);
    Ok(items)
}

/// Makes room for `more` items in a vector that may reach `total`: at most 16 times what it needs.
pub(crate) fn grow_towards<T: Copy>(items: &mut Vec<T>, more: usize, total: usize) -> Result<()> {
    let needed = items.len() + more;
    if needed > items.capacity() {
        let mut capacity = total.max(needed);
        while capacity / 16 >= needed {
            capacity /= 16;
        }
        let mut larger = reserved(capacity)?;
        larger.extend_from_slice(items);
        *items = larger;
    }
    Ok(())
}

/// Appends to a vector that may grow large, and is visited at random.
#[cfg(feature = "script")]
#[inline(always)]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) {
    if items.len() == items.capacity() {
        items.reserve(1);
        prefer_huge_pages(items);
    }
    items.push(item);
}

/// Asks for `items[index]` to be brought into the cache. Any index is harmless.
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    let address = items.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch is a hint that never faults, and every x86-64 processor has it.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}

/// A user's number as a size or a place. One that is negative, or too large for this machine's
/// addresses, becomes the greatest, and so never a small one.
#[cfg(feature = "script")]
#[inline(always)]
pub(crate) fn saturated(number: impl TryInto<usize>) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}

/// An amount of memory, in words.
pub(crate) fn mebibytes(bytes: u64) -> String {
    match bytes % (1 << 20) {
        0 => format!("{} MiB", bytes >> 20),
        _ => format!("{bytes} bytes"),
    }
}
