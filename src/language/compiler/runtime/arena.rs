//! Memory that is handed out in a row, and taken back all at once.

use std::{cell::Cell, mem::MaybeUninit, ptr};

use super::object::{Kind, Object, Tagged};
use crate::language::values::Value;

const HEADER: usize = size_of::<Object>() / size_of::<Tagged>();

/// A few items go one by one: most have just been written so, and a wider read of them would stall.
///
/// # Safety
/// `to` has room for the items, and overlaps none.
#[inline(always)]
unsafe fn copy(items: &[Tagged], to: *mut Tagged) {
    // SAFETY: the caller's promise.
    unsafe {
        match items.len() {
            ..=12 => (0..items.len())
                .for_each(|at| to.add(at).write(items.as_ptr().add(at).read_volatile())),
            length => ptr::copy_nonoverlapping(items.as_ptr(), to, length),
        }
    }
}

pub(super) struct Arena {
    pub(super) next: *mut Tagged,
    /// The words that are left from `next` on.
    pub(super) left: usize,
    /// Each is larger than those before it. They stay empty, and only their room is used.
    chunks: Vec<Vec<MaybeUninit<Tagged>>>,
    #[expect(clippy::vec_box, reason = "objects point to them")]
    origins: Vec<Box<Value>>,
    /// The size of the largest chunk that it may take.
    pub(super) most_words: usize,
}

impl Arena {
    /// # Safety
    /// No object of the arena, and no word that refers to one, may be used once it is cleared or dropped.
    pub(super) unsafe fn new(most_words: usize) -> Self {
        Self {
            next: ptr::dangling_mut(),
            left: 0,
            chunks: Vec::new(),
            origins: Vec::new(),
            most_words,
        }
    }

    /// Ends the life of all its objects.
    #[inline(always)]
    pub(super) fn clear(&mut self) {
        if !self.chunks.is_empty() || !self.origins.is_empty() {
            self.rewind();
        }
    }

    fn rewind(&mut self) {
        if self.chunks.len() > 1 {
            self.chunks.drain(..self.chunks.len() - 1);
        }
        if let Some(chunk) = self.chunks.first_mut() {
            (self.next, self.left) = (chunk.as_mut_ptr().cast(), chunk.capacity());
        }
        self.origins.clear();
    }

    /// Room for so many words, which are not yet written.
    #[inline(always)]
    pub(super) fn room(&mut self, words: usize) -> Option<*mut Tagged> {
        if words > self.left {
            self.grow(words)?;
        }
        let room = self.next;
        (self.next, self.left) = (room.wrapping_add(words), self.left - words);
        Some(room)
    }

    #[cold]
    fn grow(&mut self, words: usize) -> Option<()> {
        let size = words.max(self.chunks.last().map_or(512, |last| 2 * last.capacity()));
        let mut chunk = Vec::<MaybeUninit<Tagged>>::new();
        (size <= self.most_words).then(|| chunk.try_reserve_exact(size).ok())??;
        crate::memory::prefer_huge_pages(&mut chunk);
        (self.next, self.left) = (chunk.as_mut_ptr().cast(), chunk.capacity());
        self.chunks.push(chunk);
        Some(())
    }

    /// An object with no items, and room for `capacity`.
    #[inline(always)]
    pub(super) fn empty<'a>(&mut self, kind: Kind, capacity: usize) -> Option<&'a Object> {
        let room = self.room(HEADER.checked_add(capacity)?)?;
        let object = Object {
            kind,
            is_frozen: Cell::new(false),
            number: Cell::new(0),
            length: Cell::new(0),
            first: Cell::new(room.wrapping_add(HEADER)),
            extra: Cell::new(if kind == Kind::List { capacity } else { 0 }),
            origin: Cell::new(ptr::null()),
        };
        // SAFETY: the room is ours, and large enough and aligned for an object.
        unsafe {
            room.cast::<Object>().write(object);
            Some(&*room.cast())
        }
    }

    /// An object with the items of all the parts.
    #[inline(always)]
    pub(super) fn joined<'a>(&mut self, kind: Kind, parts: &[&[Tagged]]) -> Option<&'a Object> {
        let length = parts.iter().map(|part| part.len()).sum();
        let object = self.empty(kind, length)?;
        let mut next = object.first.get();
        for part in parts {
            // SAFETY: the new room holds all the parts, and overlaps none.
            unsafe { copy(part, next) };
            next = next.wrapping_add(part.len());
        }
        object.length.set(length);
        Some(object)
    }

    /// An object with `length` items, which `item` gives by their places.
    #[inline(always)]
    pub(super) fn filled<'a>(
        &mut self,
        kind: Kind,
        length: usize,
        mut item: impl FnMut(&mut Self, usize) -> Option<Tagged>,
    ) -> Option<&'a Object> {
        let object = self.empty(kind, length)?;
        for at in 0..length {
            let item = item(self, at)?;
            // SAFETY: it has room for `length` items.
            unsafe { object.first.get().add(at).write(item) };
        }
        object.length.set(length);
        Some(object)
    }

    /// An object that shares items which will never change.
    #[inline(always)]
    pub(super) fn view<'a>(&mut self, kind: Kind, items: &[Tagged]) -> Option<&'a Object> {
        let object = self.empty(kind, 0)?;
        object.first.set(items.as_ptr().cast_mut());
        object.length.set(items.len());
        Some(object)
    }

    /// Appends to a list.
    #[inline(always)]
    pub(super) fn extend(&mut self, list: &Object, more: &[Tagged]) -> Option<()> {
        let (before, after) = (list.length.get(), list.length.get() + more.len());
        if after > list.extra.get() {
            let capacity = after.max(2 * before).max(8);
            let room = self.room(capacity)?;
            // SAFETY: the new room is larger than the items, and overlaps none.
            unsafe { ptr::copy_nonoverlapping(list.first.get(), room, before) };
            list.first.set(room);
            list.extra.set(capacity);
        }
        // SAFETY: the list has room for `after` items, and `more` is not in its unused part.
        unsafe {
            ptr::copy_nonoverlapping(more.as_ptr(), list.first.get().add(before), more.len())
        };
        list.length.set(after);
        Some(())
    }

    /// Notes that `object` stands for `value`.
    pub(super) fn with_origin(&mut self, object: &Object, value: &Value) -> Tagged {
        self.origins.push(Box::new(value.clone()));
        object.origin.set(self.origins.last().map_or(ptr::null(), |kept| &raw const **kept));
        object.tagged()
    }

    pub(super) fn foreign(&mut self, value: &Value) -> Option<Tagged> {
        let object = self.empty(Kind::Foreign, 0)?;
        Some(self.with_origin(object, value))
    }
}

impl Object {
    /// The value of a sequence that has just been made: a string of one character is no object.
    #[inline(always)]
    pub(super) fn finished(&self) -> Tagged {
        match self.items() {
            &[only] if self.kind == Kind::Str => only,
            _ => self.tagged(),
        }
    }
}
