//! The built-in functions that games use most.

use std::{cmp::Ordering, rc::Rc};

use hashbrown::HashMap;
use num_integer::Integer;

use super::{
    calls::Given,
    context::Context,
    object::{Kind, Object, Tagged},
};
use crate::{
    Error,
    language::{
        library,
        syntax::{BinaryOp, Builtin},
        values::Value,
    },
};

impl Context {
    pub(super) fn call_builtin(&mut self, builtin: Builtin, given: Given) -> Option<Tagged> {
        if builtin == Builtin::Deepcopy {
            // The library's operands would no longer show which of their parts are one.
            let &[value] = given.positional() else { return None };
            given.names.is_empty().then_some(())?;
            return self.deep_copy(value, &mut HashMap::new(), 0);
        }
        self.or_else(
            |this| this.builtin(builtin, given),
            |this| {
                this.interpret(given.all, |copies, machine| {
                    library::call(builtin, given.copied(copies), machine)
                })
            },
        )
    }

    /// For tuples and lists. `copies` are by the address of the original, as the interpreter has it if it does.
    fn deep_copy(
        &mut self,
        value: Tagged,
        copies: &mut HashMap<usize, Tagged>,
        depth: u32,
    ) -> Option<Tagged> {
        let Some(object) = value.object().filter(|it| it.kind != Kind::Str) else {
            return Some(value);
        };
        (object.kind <= Kind::List && depth < 32).then_some(())?;
        let address = match object.origin() {
            Some(Value::Object(origin)) => Rc::as_ptr(origin).addr(),
            _ => value.bits() as usize,
        };
        if let Some(&copy) = copies.get(&address) {
            return Some(copy);
        }
        self.spend(4 + object.length.get())?;
        let copy = self.arena.joined(object.kind, &[object.items()])?;
        copies.insert(address, copy.tagged());
        for (at, &item) in object.items().iter().enumerate() {
            let item = self.deep_copy(item, copies, depth + 1)?;
            copy.edit(|items| items[at] = item);
        }
        Some(copy.tagged())
    }

    fn builtin(&mut self, builtin: Builtin, given: Given) -> Option<Tagged> {
        use Builtin::*;
        let made = |object: Option<&Object>| object.map(Object::tagged);
        match (builtin, given.positional()) {
            (Max | Min, _) => self.extreme(builtin == Max, given),
            (Sorted, [source]) => {
                let items = self.items(source)?;
                let list = self.arena.joined(Kind::List, &[items])?;
                self.sort(list, given).map(|()| list.tagged())
            }
            _ if !given.names.is_empty() => None,
            (Split | Again | Gain | Chance, parts) => self.result(builtin, parts),
            (Tuple, [source]) if source.kind() == Some(Kind::Tuple) => Some(*source),
            (Tuple | List, [source]) => {
                let items = self.items(source)?;
                made(
                    self.arena
                        .joined(if builtin == Tuple { Kind::Tuple } else { Kind::List }, &[items]),
                )
            }
            (Set, []) => made(self.arena.empty(Kind::Set, 0)),
            (Set | Frozenset, [source]) => {
                let items = self.items(source)?;
                self.spend(items.len())?;
                made(
                    self.arena
                        .set_of(if builtin == Set { Kind::Set } else { Kind::Frozenset }, items),
                )
            }
            (Sum, [source]) => {
                let add = |total: i64, item: &Tagged| total.checked_add(item.as_number()?);
                Tagged::int(self.items(source)?.iter().try_fold(0, add)?)
            }
            (Any, [source]) => {
                Some(Tagged::truth(self.items(source)?.iter().any(|it| it.is_true())))
            }
            (All, [source]) => {
                Some(Tagged::truth(self.items(source)?.iter().all(|it| it.is_true())))
            }
            (Iter, [source]) if source.kind() == Some(Kind::Iterator) => Some(*source),
            (Iter, [source]) if source.object()?.kind <= Kind::Dict => {
                self.freeze(*source, 0)?;
                made(self.arena.view(Kind::Iterator, source.object()?.items()))
            }
            (Next, [source, default @ ..]) if default.len() <= 1 => {
                let iterator = source.changeable(Kind::Iterator)?;
                let item = iterator.items().get(iterator.extra.get());
                iterator.extra.set(iterator.extra.get() + usize::from(item.is_some()));
                item.or(default.first()).copied()
            }
            (Enumerate | Filter | Map | Reversed | Zip, _) => {
                let list = self.adapt(builtin, given.all, true)?;
                made(self.arena.view(Kind::Iterator, list.items()))
            }
            (Combinations, &[source, two]) if two.as_number() == Some(2) => {
                let items = self.items(&source)?;
                let mut pairs = (0..items.len())
                    .flat_map(|a| (a + 1..items.len()).map(move |b| [items[a], items[b]]));
                let count = items.len() * items.len().saturating_sub(1) / 2;
                self.spend(count)?;
                made(self.arena.filled(Kind::Iterator, count, |arena, _| {
                    made(arena.joined(Kind::Tuple, &[&pairs.next()?]))
                }))
            }
            (Reduce, [function, source, initial @ ..]) if initial.len() <= 1 => {
                let items = self.steady_items(source)?;
                let mut items = initial.iter().chain(items).copied();
                let first = items.next()?;
                items.try_fold(first, |total, item| self.apply(*function, &[total, item]))
            }
            (BisectLeft | BisectRight, &[row, item]) => {
                let (items, mut low) = (row.as_sequence()?.1, 0);
                let mut high = items.len();
                while low < high {
                    let middle = low.midpoint(high);
                    match self.order(items[middle], item)? {
                        Ordering::Less => low = middle + 1,
                        Ordering::Equal if builtin == BisectRight => low = middle + 1,
                        _ => high = middle,
                    }
                }
                Some(Tagged::count(low))
            }
            (Len, [source]) => Some(Tagged::count(source.as_sequence()?.1.len())),
            (Bool, [value]) => Some(Tagged::truth(value.is_true())),
            (Ord, [letter]) => Tagged::int(letter.as_letter()? as i64),
            (Int, [letter]) if let Some(letter) = letter.as_letter() => {
                Tagged::int(letter.to_digit(10)?.into())
            }
            (Str, [text]) if text.as_text().is_some() => Some(*text),
            (Str, [whole]) => self.digits(whole.as_int()?),
            (Add, &[a, b]) => self.binary(BinaryOp::Add, a, b),
            (Xor, &[a, b]) => self.binary(BinaryOp::Xor, a, b),
            (Or, &[a, b]) => self.binary(BinaryOp::Or, a, b),
            (Gcd, all) => {
                self.spend(4 * all.len())?;
                Tagged::int(
                    all.iter().try_fold(0, |common: i64, it| Some(common.gcd(&it.as_number()?)))?,
                )
            }
            (_, [only]) => match (builtin, only.as_number()?) {
                (Int, whole) => Tagged::int(whole),
                (Abs, whole) => Tagged::int(whole.abs()),
                (Isqrt, whole) => Tagged::int(whole.checked_isqrt()?),
                (Popcount, whole @ 0..) => Tagged::int(whole.count_ones().into()),
                (Chr, code) => Some(Tagged::letter(char::from_u32(code.try_into().ok()?)?)),
                _ => None,
            },
            _ => None,
        }
    }

    #[inline(always)]
    pub(super) fn digits(&mut self, whole: i64) -> Option<Tagged> {
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(whole).as_bytes();
        let letter = |_: &mut _, at: usize| Some(Tagged::letter(digits[at].into()));
        Some(self.arena.filled(Kind::Str, digits.len(), letter)?.finished())
    }

    /// As [`Self::items`], for a pass during which the file's code runs.
    pub(super) fn steady_items<'a>(&mut self, source: &'a Tagged) -> Option<&'a [Tagged]> {
        if matches!(source.kind(), Some(Kind::List | Kind::Set | Kind::Dict)) {
            self.freeze(*source, 0)?;
        }
        self.items(source)
    }

    pub(super) fn key_of(&mut self, key: Tagged, item: Tagged) -> Option<Tagged> {
        if matches!(key, Tagged::UNSET | Tagged::NONE) {
            Some(item)
        } else {
            self.apply(key, &[item])
        }
    }

    fn extreme(&mut self, is_max: bool, given: Given) -> Option<Tagged> {
        let [key, default] = given.keywords(["key", "default"])?;
        let items = match given.positional() {
            [] => return None,
            [source] if key == Tagged::UNSET => self.items(source)?,
            [source] => self.steady_items(source)?,
            several => several,
        };
        let Some((&first, rest)) = items.split_first() else {
            return Some(default).filter(|&it| it != Tagged::UNSET);
        };
        let mut best = (first, self.key_of(key, first)?);
        for &item in rest {
            let own = self.key_of(key, item)?;
            if self.order(own, best.1)? == if is_max { Ordering::Greater } else { Ordering::Less } {
                best = (item, own);
            }
        }
        Some(best.0)
    }

    /// Sorts a list that the file's code cannot reach.
    pub(super) fn sort(&mut self, list: &Object, given: Given) -> Option<()> {
        let [key, reverse] = given.keywords(["key", "reverse"])?;
        let (is_reversed, length) =
            (reverse != Tagged::UNSET && reverse.is_true(), list.length.get());
        self.spend(length * (length | 1).ilog2() as usize / 4)?;
        let tags = list.items().iter().fold(0, |all, item| all | item.bits()) & 3;
        if key == Tagged::UNSET && tags == 0 {
            list.edit(|items| {
                items.sort_unstable_by_key(|item| item.bits() ^ -i64::from(is_reversed))
            });
            return Some(());
        }
        let (items, keys) = (self.arena.joined(Kind::Tuple, &[list.items()])?.items(), list);
        for (at, &item) in items.iter().enumerate() {
            let key = self.key_of(key, item)?;
            keys.edit(|keys| keys[at] = key);
        }
        let mut places: Vec<_> = (0..length).collect();
        let is_before = &mut |a: usize, b: usize| {
            let (lower, higher) = if is_reversed { (b, a) } else { (a, b) };
            let order = self.order(keys.items()[lower], keys.items()[higher]);
            order
                .map(Ordering::is_lt)
                .ok_or_else(|| Error::invalid("they have no order here").into())
        };
        library::merge_sort(&mut places, &mut Vec::new(), is_before).ok()?;
        list.edit(|sorted| sorted.iter_mut().zip(places).for_each(|(slot, at)| *slot = items[at]));
        Some(())
    }
}
