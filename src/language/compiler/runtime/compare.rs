//! Truth, equality, order and `in`.

use std::cmp::Ordering;

use super::{
    context::Context,
    object::{Kind, Tagged},
};
use crate::language::syntax::CompareOp;

const MOST_DEPTH: u32 = 64;

impl Tagged {
    pub(crate) fn is_true(self) -> bool {
        match self.object() {
            None => self.as_number().map_or(self != Self::NONE, |number| number != 0),
            Some(object) if object.kind <= Kind::Dict => object.length.get() > 0,
            Some(object) => object.origin().is_none_or(|origin| origin.is_true()),
        }
    }
}

impl Context {
    #[inline(always)]
    pub(super) fn equal(&mut self, left: Tagged, right: Tagged) -> Option<bool> {
        self.equal_within(left, right, 0)
    }

    #[inline(always)]
    fn equal_within(&mut self, left: Tagged, right: Tagged, depth: u32) -> Option<bool> {
        if (left.bits() | right.bits()) & 1 == 0 {
            return Some(left == right);
        }
        // Cells of a board are compared so often that they are spared a call.
        if let Some((one, other)) = left.of_kind(Kind::Tuple).zip(right.of_kind(Kind::Tuple))
            && let (&[a, b], &[c, d]) = (one.items(), other.items())
            && (a.bits() | b.bits() | c.bits() | d.bits()) & 1 == 0
        {
            return Some((a == c) & (b == d));
        }
        self.equal_others(left, right, depth)
    }

    fn equal_others(&mut self, left: Tagged, right: Tagged, depth: u32) -> Option<bool> {
        // Only the interpreter compares the kinds from a range on.
        (left.kind().max(right.kind()) < Some(Kind::Range) && depth < MOST_DEPTH).then_some(())?;
        let Some((a, b)) = left.object().zip(right.object()) else {
            return Some(left.as_number().is_some_and(|it| Some(it) == right.as_number()));
        };
        if a.kind != b.kind || a.length != b.length {
            return Some(false);
        }
        self.spend(1 + a.length.get() / 8)?;
        for (&a, &b) in a.items().iter().zip(b.items()) {
            if !self.equal_within(a, b, depth + 1)? {
                return Some(false);
            }
        }
        Some(true)
    }

    #[inline(always)]
    pub(super) fn order(&mut self, left: Tagged, right: Tagged) -> Option<Ordering> {
        match left.as_number().zip(right.as_number()) {
            Some((a, b)) => Some(a.cmp(&b)),
            None => self.order_others(left, right),
        }
    }

    fn order_others(&mut self, mut left: Tagged, mut right: Tagged) -> Option<Ordering> {
        loop {
            match left.as_number().zip(right.as_number()) {
                Some((a, b)) => return Some(a.cmp(&b)),
                None if left.as_letter().and(right.as_letter()).is_some() => {
                    return Some(left.bits().cmp(&right.bits()));
                }
                None => {}
            }
            let ((kind, a), (other, b)) = left.as_sequence().zip(right.as_sequence())?;
            (kind == other && kind != Kind::Range).then_some(())?;
            let mut at = 0;
            while at < a.len().min(b.len()) && self.equal(a[at], b[at])? {
                at += 1;
            }
            self.spend(1 + at / 8)?;
            match a.get(at).zip(b.get(at)) {
                Some((&a, &b)) => (left, right) = (a, b),
                None => return Some(a.len().cmp(&b.len())),
            }
        }
    }

    /// The first place of `item`, if it is among `items`.
    #[inline]
    pub(super) fn place_of(&mut self, items: &[Tagged], item: Tagged) -> Option<Option<usize>> {
        // Among a few integers or letters, a scan with no branch is the quickest.
        if items.len() <= 32 {
            let (tags, places) = items.iter().rfold((item.bits(), 0_u32), |(tags, places), &it| {
                (tags | it.bits(), places << 1 | u32::from(it == item))
            });
            if tags & 1 == 0 {
                let place = (places != 0).then(|| places.trailing_zeros() as usize);
                return self.spend(items.len() / 4).map(|()| place);
            }
        }
        for (place, &other) in items.iter().enumerate() {
            if self.equal(other, item)? {
                return self.spend(place / 4).map(|()| Some(place));
            }
        }
        self.spend(items.len() / 4).map(|()| None)
    }

    /// The first place of `part` in `text`, if it is there.
    pub(super) fn place_in_text(
        &mut self,
        text: &[Tagged],
        part: &[Tagged],
    ) -> Option<Option<usize>> {
        self.spend(text.len() * part.len() / 8)?;
        Some(match part {
            [] => Some(0),
            _ => text.windows(part.len()).position(|it| it.iter().eq(part)),
        })
    }

    #[inline(always)]
    pub(super) fn contains(&mut self, whole: Tagged, item: Tagged) -> Option<bool> {
        let place = match whole.as_sequence() {
            Some((Kind::Str, text)) => self.place_in_text(text, item.as_text()?),
            Some((_, items)) => self.place_of(items, item),
            None => whole.object().filter(|it| it.is_table())?.find(item),
        };
        Some(place?.is_some())
    }

    #[inline]
    pub(super) fn compare(&mut self, op: CompareOp, left: Tagged, right: Tagged) -> Option<bool> {
        use CompareOp::*;
        Some(match op {
            Equal | NotEqual => self.equal(left, right)? == (op == Equal),
            In | NotIn => self.contains(right, left)? == (op == In),
            Less => self.order(left, right)?.is_lt(),
            LessOrEqual => self.order(left, right)?.is_le(),
            Greater => self.order(left, right)?.is_gt(),
            GreaterOrEqual => self.order(left, right)?.is_ge(),
            Is | IsNot => {
                // Copies would not tell which objects are the same.
                let is_small = |it: Tagged| it.object().is_none();
                (is_small(left) || is_small(right)).then_some((left == right) == (op == Is))?
            }
        })
    }
}
