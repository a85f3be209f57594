//! Handing an operation to the interpreter's library, on copies of its operands.
//!
//! The copies are frozen, so an operation that would change one fails. Where the library keeps a
//! copy, the original is frozen too, so that the two can never differ.

use std::rc::Rc;

use hashbrown::HashMap;

use super::{
    context::Context,
    image::Importer,
    object::{Kind, Object, Tagged},
};
use crate::language::{
    interpreter::Machine,
    results,
    values::{Items, Run, Table, TableKind, Value, meter::Meter},
};

const MOST_DEPTH: u32 = 64;

/// The copies of lists, sets and dicts with their originals, each after all that it holds.
type Copies<'a> = Vec<(Value, &'a Object)>;

impl Context {
    #[inline(never)]
    pub(super) fn interpret(
        &mut self,
        operands: &[Tagged],
        operation: impl FnOnce(&[Value], &mut Machine) -> Run<Value>,
    ) -> Option<Tagged> {
        let meter = Meter::start(self.limits.with_steps(self.fuel.max(0) as u64), self.other_bytes);
        let mut copies = Copies::new();
        let values: Option<Vec<_>> =
            operands.iter().map(|&it| self.export(it, &mut copies, 0)).collect();
        // SAFETY: the machine ends with this statement, and runs no machine code of this context.
        let result = operation(
            &values?,
            &mut Machine::new(&self.world, unsafe { self.host() }.map(|it| it as _)),
        )
        .ok()?;
        let address =
            |copy: &Value| if let Value::Object(it) = copy { Some(Rc::as_ptr(it)) } else { None };
        let mut known = HashMap::new();
        if let Value::Object(_) = result {
            known
                .extend(copies.iter().filter_map(|(copy, it)| Some((address(copy)?, it.tagged()))));
        }
        let mut importer =
            Importer { arena: &mut self.arena, known: &mut known, is_lasting: false, words: 0 };
        let (imported, words) = (importer.import(&result, true, 0), importer.words);
        drop(result);
        for (copy, original) in copies.into_iter().rev() {
            if matches!(&copy, Value::Object(it) if Rc::strong_count(it) > 1) {
                self.freeze(original.tagged(), 0)?;
            }
        }
        self.spend(8 + words + meter.steps() as usize).and(imported)
    }

    pub(super) fn export<'a>(
        &mut self,
        value: Tagged,
        copies: &mut Copies<'a>,
        depth: u32,
    ) -> Option<Value> {
        self.spend(1)?;
        let Some(object) = value.object() else {
            return Some(match value {
                Tagged::NONE => Value::None,
                Tagged::UNSET => Value::Unset,
                _ if let Some(whole) = value.as_int() => Value::Int(whole),
                _ if let Some(truth) = value.as_number() => (truth == 1).into(),
                _ => value.as_letter()?.into(),
            });
        };
        if let Some(origin) = object.origin() {
            return Some(origin.clone());
        }
        (depth < MOST_DEPTH).then_some(())?;
        let mut all = |this: &mut Self, items: &[Tagged]| {
            items.iter().map(|&it| this.export(it, copies, depth + 1)).collect::<Option<Vec<_>>>()
        };
        let copy = match object.kind {
            Kind::Tuple => return Some(Value::tuple(all(self, object.items())?.into())),
            Kind::Str => {
                self.spend(object.length.get() / 4)?;
                let letters = object.items().iter().map(|it| it.as_letter());
                return Some(Value::text(letters.collect::<Option<String>>()?));
            }
            Kind::Result => {
                return Some(results::result(
                    &object.code().collect::<Vec<_>>(),
                    object.number.get() as u8,
                ));
            }
            Kind::Iterator => {
                // Its items are handed out over time, so they are kept.
                let items = self.items(&value)?;
                let (items, mut place) = (Items::from(all(self, items)?), 0..);
                return Some(Value::iterator(move |_| {
                    Ok(place.next().and_then(|at| items.get(at).cloned()))
                }));
            }
            Kind::List => Value::list(all(self, object.items())?.into()),
            Kind::Set | Kind::Frozenset | Kind::Dict => {
                let mut table = Table::default();
                for (place, &key) in object.items().iter().enumerate() {
                    let [key, value] =
                        [key, object.value(place)].map(|it| self.export(it, copies, depth + 1));
                    table.insert(key?, value?).ok()?;
                }
                let kinds = [TableKind::Set, TableKind::Frozenset, TableKind::Dict];
                Value::table(kinds[object.kind as usize - Kind::Set as usize].clone(), table)
            }
            _ => return None,
        };
        if let Value::Object(copy) = &copy {
            copy.is_frozen.set(true);
        }
        copies.push((copy.clone(), object));
        Some(copy)
    }

    /// Makes the call give up if `value`, or anything in it, is ever changed. Work that Python
    /// would put off can then be done at once.
    pub(super) fn freeze(&mut self, value: Tagged, depth: u32) -> Option<()> {
        let Some(object) = value.object().filter(|it| !it.is_frozen.get()) else { return Some(()) };
        if object.kind == Kind::Foreign {
            let origin = object.origin()?;
            return (origin.is_frozen() || origin.data().is_none() || origin.as_number().is_some())
                .then_some(());
        }
        (depth < MOST_DEPTH).then_some(())?;
        self.spend(1 + object.length.get() / 4)?;
        object.is_frozen.set(true);
        match object.kind {
            Kind::Str | Kind::Range | Kind::Result => Some(()),
            Kind::Dict => {
                (0..object.length.get()).try_for_each(|at| self.freeze(object.value(at), depth + 1))
            }
            _ => object.items().iter().try_for_each(|&item| self.freeze(item, depth + 1)),
        }
    }

    /// All the items of a value. An iterator is spent by it.
    #[inline]
    pub(super) fn items<'a>(&mut self, source: &'a Tagged) -> Option<&'a [Tagged]> {
        let items = match source.object() {
            None => source.as_sequence()?.1,
            Some(object) if object.kind <= Kind::Dict => object.items(),
            Some(object) => {
                (object.kind == Kind::Iterator && !object.is_frozen.replace(true)).then_some(())?;
                &object.items()[object.extra.get()..]
            }
        };
        self.spend(1 + items.len() / 4).map(|()| items)
    }
}
