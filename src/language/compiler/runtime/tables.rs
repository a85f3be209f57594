//! Sets and dicts, which keep the order of their keys.
//!
//! One of capacity `c` has `c` words of keys, `c` of values, and `2c` of an index by hash, in which
//! 0 is free and any other number is a key's place plus one.

use std::cell::Cell;

use super::{
    arena::Arena,
    object::{Kind, Object, Tagged},
};

/// Up to so many keys are searched in a row, with no index.
const FEW: usize = 8;
/// Keys are tuples of tuples at most this deep, so that hashing one is quick.
const MOST_DEPTH: u32 = 3;

/// `None` for what cannot be a key here.
#[inline]
fn hash(key: Tagged, depth: u32) -> Option<u64> {
    let mix = |word: u64| word.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(32);
    let of_item = |item: Tagged| match item.object() {
        None => Some(item.bits() as u64 >> 1),
        Some(_) => hash(item, depth + 1),
    };
    match key.object() {
        None => Some(mix(key.bits() as u64 >> 1)),
        Some(it)
            if matches!(it.kind, Kind::Tuple | Kind::Str)
                && depth < MOST_DEPTH
                && it.length.get() <= 256 =>
        {
            it.items().iter().try_fold(1, |all, &item| Some(mix(all ^ of_item(item)?)))
        }
        Some(_) => None,
    }
}

/// Whether two keys, which have hashes, are equal.
#[inline]
fn is_same_key(left: Tagged, right: Tagged) -> bool {
    match left.object().zip(right.object()) {
        Some((a, b)) => {
            a.kind == b.kind
                && a.length == b.length
                && a.items()
                    .iter()
                    .zip(b.items())
                    .all(|(&a, &b)| a == b || (a.bits() | b.bits()) & 1 == 1 && is_same_key(a, b))
        }
        None => left == right || left.as_number().is_some_and(|it| Some(it) == right.as_number()),
    }
}

impl Object {
    #[inline]
    fn words(&self) -> &[Cell<Tagged>] {
        // SAFETY: a table has four words for each of its capacity, which `rebuild` has written.
        unsafe { std::slice::from_raw_parts(self.first.get().cast(), 4 * self.extra.get()) }
    }

    #[inline]
    pub(super) fn value(&self, place: usize) -> Tagged {
        self.words()[self.extra.get() + place].get()
    }

    /// The words of the index, in the order in which a key with this hash tries them.
    #[inline]
    fn probes(&self, hash: u64) -> impl Iterator<Item = &Cell<Tagged>> {
        let index = &self.words()[2 * self.extra.get()..];
        (hash as u32 as usize..).map(move |at| &index[at & (index.len() - 1)])
    }

    /// The place of a key, if the table has it.
    #[inline]
    pub(super) fn find(&self, key: Tagged) -> Option<Option<usize>> {
        let (hash, keys) = (hash(key, 0)?, self.items());
        if self.extra.get() <= FEW {
            return Some(keys.iter().position(|&other| is_same_key(other, key)));
        }
        let mut places =
            self.probes(hash).map_while(|it| (it.get().bits() as usize >> 2).checked_sub(1));
        Some(places.find(|&place| is_same_key(keys[place], key)))
    }

    /// Adds a key that it does not have, and has room for.
    #[inline]
    fn push(&self, key: Tagged, value: Tagged) -> Option<()> {
        let (place, capacity) = (self.length.get(), self.extra.get());
        self.words()[place].set(key);
        self.words()[capacity + place].set(value);
        if capacity > FEW {
            self.probes(hash(key, 0)?)
                .find(|it| it.get().bits() == 0)?
                .set(Tagged::count(place + 1));
        }
        self.length.set(place + 1);
        self.number.set(self.number.get().wrapping_add(1));
        Some(())
    }
}

impl Arena {
    /// Gives `table` new room, with the entries of `source` that `keeps` accepts by their places.
    pub(super) fn rebuild(
        &mut self,
        table: &Object,
        source: &Object,
        mut keeps: impl FnMut(usize) -> Option<bool>,
    ) -> Option<()> {
        let capacity = (source.length.get() + 1).next_power_of_two().max(FEW);
        let (new, room) = (self.empty(table.kind, 0)?, self.room(4 * capacity)?);
        // SAFETY: the room has so many words.
        unsafe { room.write_bytes(0, 4 * capacity) };
        new.first.set(room);
        new.extra.set(capacity);
        for (place, &key) in source.items().iter().enumerate() {
            if keeps(place)? {
                new.push(key, source.value(place))?;
            }
        }
        table.first.set(room);
        table.extra.set(capacity);
        table.length.set(new.length.get());
        table.number.set(table.number.get().wrapping_add(1));
        Some(())
    }

    #[inline]
    pub(super) fn insert(&mut self, table: &Object, key: Tagged, value: Tagged) -> Option<()> {
        if let Some(place) = table.find(key)? {
            table.words()[table.extra.get() + place].set(value);
            return Some(());
        }
        if table.length == table.extra {
            self.rebuild(table, table, |_| Some(true))?;
        }
        table.push(key, value)
    }

    pub(super) fn set_of<'a>(&mut self, kind: Kind, items: &[Tagged]) -> Option<&'a Object> {
        let set = self.empty(kind, 0)?;
        items.iter().try_for_each(|&item| self.insert(set, item, Tagged::NONE))?;
        Some(set)
    }
}
