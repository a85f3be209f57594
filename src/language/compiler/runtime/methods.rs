//! The methods that games use most.

use super::{
    calls::Given,
    context::Context,
    object::{Kind, Object, Tagged},
};
use crate::language::{library, syntax::BinaryOp};

impl Context {
    /// `operands` are the receiver, and then all of `given`.
    pub(super) fn call_method(
        &mut self,
        name: &str,
        operands: &[Tagged],
        given: Given,
    ) -> Option<Tagged> {
        self.or_else(
            |this| this.method(operands[0], name, given),
            |this| {
                this.interpret(operands, |copies, machine| {
                    library::methods::call(&copies[0], name, given.copied(&copies[1..]), machine)
                })
            },
        )
    }

    fn method(&mut self, owner: Tagged, name: &str, given: Given) -> Option<Tagged> {
        if let ("sort", [], Some(list)) = (name, given.positional(), owner.changeable(Kind::List)) {
            // A key that looks at the list finds it empty, as in Python.
            let sorted = self.arena.joined(Kind::List, &[list.items()])?;
            (self.calls, _) = (self.calls + 1, list.length.replace(0));
            self.sort(sorted, given)?;
            (list.length.get() == 0 && !list.is_frozen.get()).then_some(())?;
            return self.arena.extend(list, sorted.items()).map(|()| Tagged::NONE);
        }
        given.keywords([])?;
        match (owner.as_sequence(), name, given.all) {
            (Some((Kind::Str, text)), ..) => self.text_method(text, name, given.all),
            (Some((_, items)), "index", &[item]) => {
                Some(Tagged::count(self.place_of(items, item)??))
            }
            (Some((_, items)), "count", &[item]) => {
                self.spend(items.len() / 4)?;
                let add =
                    |count, &other: &Tagged| Some(count + usize::from(self.equal(other, item)?));
                items.iter().try_fold(0, add).map(Tagged::count)
            }
            (Some((Kind::List, items)), "copy", []) => self
                .spend(items.len() / 16)
                .and(self.arena.joined(Kind::List, &[items]))
                .map(Object::tagged),
            (Some(_), ..) => self.list_method(owner, name, given.all),
            (None, ..) => {
                self.table_method(owner.object().filter(|it| it.is_table())?, name, given.all)
            }
        }
    }

    fn list_method(&mut self, owner: Tagged, name: &str, arguments: &[Tagged]) -> Option<Tagged> {
        let list = owner.changeable(Kind::List)?;
        match (name, arguments) {
            ("append", [_]) => self.arena.extend(list, arguments)?,
            ("extend", &[more]) => _ = self.update(BinaryOp::Add, owner, more)?,
            ("pop", []) => {
                let last = *list.items().last()?;
                list.length.set(list.length.get() - 1);
                return Some(last);
            }
            ("pop", &[index]) => return self.remove(owner, index),
            ("remove", &[item]) => {
                let place = self.place_of(list.items(), item)??;
                self.remove(owner, Tagged::count(place))?;
            }
            ("insert", &[place, item]) => {
                let only = self.arena.joined(Kind::Tuple, &[&[item]])?.tagged();
                place.as_number()?;
                self.splice(owner, &[place, place, Tagged::NONE], only)?;
            }
            ("reverse", []) => {
                self.spend(list.length.get() / 8).map(|()| list.edit(<[_]>::reverse))?
            }
            ("clear", []) => list.length.set(0),
            _ => return None,
        }
        Some(Tagged::NONE)
    }

    fn table_method(&mut self, table: &Object, name: &str, arguments: &[Tagged]) -> Option<Tagged> {
        let (keys, can_change) = (table.items(), !table.is_frozen.get());
        let listed = match (table.kind, name, arguments) {
            (Kind::Set, "add", &[key]) if can_change => {
                return self.arena.insert(table, key, Tagged::NONE).map(|()| Tagged::NONE);
            }
            (Kind::Set, "update", [source]) if can_change => {
                let items = self.items(source)?;
                let more = self.arena.set_of(Kind::Set, items)?;
                return self.combine(BinaryOp::Or, table, table, more).map(|()| Tagged::NONE);
            }
            (Kind::Set, "pop", []) => {
                return keys
                    .last()
                    .copied()
                    .filter(|&last| self.remove(table.tagged(), last).is_some());
            }
            (Kind::Set, "discard", &[key]) if can_change && table.find(key)?.is_none() => {
                return Some(Tagged::NONE);
            }
            (Kind::Set, "discard" | "remove", &[key]) => return self.remove(table.tagged(), key),
            (Kind::Dict, "get" | "pop" | "setdefault", [key, default @ ..])
                if default.len() <= 1 && (can_change || name == "get") =>
            {
                let or_none = default.first().copied().unwrap_or(Tagged::NONE);
                return match (table.find(*key)?, name) {
                    (Some(_), "pop") => self.remove(table.tagged(), *key),
                    (Some(place), _) => Some(table.value(place)),
                    (None, "get") => Some(or_none),
                    (None, "pop") => default.first().copied(),
                    (None, _) => self.arena.insert(table, *key, or_none).map(|()| or_none),
                };
            }
            (kind, "copy", []) => {
                let copy = self.arena.empty(kind, 0)?;
                self.arena.rebuild(copy, table, |_| Some(true)).map(|()| copy)
            }
            _ => return None,
        };
        self.spend(keys.len()).and(listed).map(Object::tagged)
    }

    fn text_method(&mut self, text: &[Tagged], name: &str, arguments: &[Tagged]) -> Option<Tagged> {
        let (argument, more) = arguments.split_first()?;
        if let ("join", []) = (name, more) {
            let pieces = self.items(argument)?;
            return self.join(text, pieces);
        }
        let part = argument.as_text()?;
        self.spend(text.len() / 8)?;
        match (name, part, more) {
            ("count", [letter], []) => {
                Some(Tagged::count(text.iter().filter(|&it| it == letter).count()))
            }
            ("find" | "index", _, [] | [_]) => {
                let start =
                    usize::try_from(more.first().map_or(Some(0), |it| it.as_int())?).ok()?;
                let place = self.place_in_text(text.get(start..)?, part)?;
                place
                    .map(|it| Tagged::count(start + it))
                    .or(Tagged::int(-1).filter(|_| name == "find"))
            }
            ("startswith", _, []) => Some(Tagged::truth(text.starts_with(part))),
            ("endswith", _, []) => Some(Tagged::truth(text.ends_with(part))),
            ("split", [_, ..], []) => self.pieces(text, part).map(Object::tagged),
            ("replace", [_, ..], [new]) => {
                let pieces = self.pieces(text, part)?;
                self.join(new.as_text()?, pieces.items())
            }
            _ => None,
        }
    }

    /// The list of what stands between the places of `mark` in `text`.
    fn pieces<'a>(&mut self, mut text: &[Tagged], mark: &[Tagged]) -> Option<&'a Object> {
        let pieces = self.arena.empty(Kind::List, 8)?;
        self.spend(text.len() * mark.len() / 4)?;
        loop {
            let place = text.windows(mark.len()).position(|it| it.iter().eq(mark));
            let piece = self.arena.joined(Kind::Str, &[&text[..place.unwrap_or(text.len())]])?;
            self.arena.extend(pieces, &[piece.finished()])?;
            let Some(place) = place else { return Some(pieces) };
            text = &text[place + mark.len()..];
        }
    }

    pub(super) fn join(&mut self, between: &[Tagged], pieces: &[Tagged]) -> Option<Tagged> {
        if between.is_empty() && pieces.iter().all(|piece| piece.as_letter().is_some()) {
            return Some(self.arena.joined(Kind::Str, &[pieces])?.finished());
        }
        let letters = self.arena.empty(Kind::List, 2 * pieces.len())?;
        for (at, piece) in pieces.iter().enumerate() {
            self.arena.extend(letters, if at > 0 { between } else { &[] })?;
            self.arena.extend(letters, piece.as_text()?)?;
        }
        self.spend(pieces.len() + letters.length.get() / 8)?;
        Some(self.arena.view(Kind::Str, letters.items())?.finished())
    }
}
