//! The operations that are rare or slow, and the uncommon cases of the others.

use super::Machine;
use crate::language::{
    interpreter::ops::{Code, Op, Register},
    library::{self, methods},
    values::{
        Arguments, Caller, Closure, Data, Fault, Items, Run, Table, TableKind, Value, index,
        iterate, meter, operators, packed, raise, template,
        text::{self, brief},
    },
};

const FROZEN: &str = "hint: a call cannot change what is outside it; put what changes in the \
                      position, give the input to `moves` by case(…, name=value), and \
                      for a memo use functools.cache";

impl Machine<'_> {
    #[cold]
    pub(super) fn unassigned(name: &Value) -> Run<()> {
        raise!(Name, "`{}` is used before it has a value", name.to_text()?)
    }

    #[inline(never)]
    pub(super) fn execute_rare(
        &mut self,
        code: &Code,
        op: &Op,
        registers: &mut [Value],
    ) -> Run<()> {
        let at = |register: Register| &registers[register as usize];
        let (to, value) = match *op {
            Op::Check(_, name) => return Self::unassigned(at(name)),
            Op::StoreGlobal(..) if self.world.is_loaded.get() => {
                return raise!(Runtime, "this global is frozen\n{FROZEN}");
            }
            Op::StoreGlobal(place, from) => {
                self.world.globals.borrow_mut()[place as usize] = at(from).clone();
                return Ok(());
            }
            Op::NewCell(local) => (local, Value::new(Data::Cell(at(local).clone().into()))),
            Op::StoreCell(cell, from) => return self.store(at(cell), at(from)),
            Op::Update(op, target, value) => {
                let value = at(value).clone();
                return operators::update(op, &mut registers[target as usize], &value, self);
            }
            Op::NewTable(true, to) => (to, Value::table(TableKind::Set, Table::default())),
            Op::NewTable(false, to) => (to, Value::table(TableKind::Dict, Table::default())),
            Op::Insert(whole, key, value) => {
                return building(at(whole)).insert(at(key).clone(), at(value).clone());
            }
            Op::Merge(is_call, whole, more) => {
                return merge(&mut building(at(whole)), at(more), is_call);
            }
            Op::DeleteIndex(whole, place) => return index::delete(at(whole), at(place)).map(drop),
            Op::Splice(whole, row, value) => {
                let value = Some(at(value)).filter(|it| !matches!(it, Value::Unset));
                return index::splice(at(whole), [at(row), at(row + 1), at(row + 2)], value, self);
            }
            Op::UnpackPair(first, second, from) => {
                return self.unpack(registers, [first, second].into_iter(), from);
            }
            Op::Unpack(row, count, from) => return self.unpack(registers, row..row + count, from),
            Op::UnpackStarred(row, before, after) => {
                let (items, [before, after]) =
                    (iterate::collect(at(row), self)?, [before, after].map(|it| it as usize));
                let Some(middle) = items.len().checked_sub(before + after) else {
                    let (least, got) = (before + after, items.len());
                    return raise!(
                        Value,
                        "not enough values to unpack (expected at least {least}, got {got})"
                    );
                };
                let row = &mut registers[row as usize..][..before + 1 + after];
                row[..before].clone_from_slice(&items[..before]);
                row[before] = Value::list(Items::copy_of(&items[before..][..middle])?);
                row[before + 1..].clone_from_slice(&items[before + middle..]);
                return Ok(());
            }
            Op::Format(conversion, to, value, spec) => {
                let spec = at(spec).as_str().unwrap_or_default();
                (to, Value::text(template::field(at(value), conversion.map(char::from), spec)?))
            }
            Op::Concatenate(to, row, count) => {
                (to, library::join("", &registers[row as usize..][..count as usize])?)
            }
            Op::CallSpread(to, function, row) => {
                let positional = at(row).as_list().map(|list| list.take()).unwrap_or_default();
                let keywords = std::mem::take(&mut *building(at(row + 1)));
                let (names, values): (Vec<_>, Vec<_>) =
                    keywords.inner().iter().map(|it| (it.key.clone(), it.value.clone())).unzip();
                names.iter().try_for_each(|name| name.to_text().map(drop))?;
                (
                    to,
                    self.call(
                        at(function),
                        Arguments { positional: &positional, names: &names, values: &values },
                    )?,
                )
            }
            Op::Attribute(to, owner, name) => {
                (to, methods::attribute(at(owner), at(name).to_text()?, self)?)
            }
            Op::Closure(to, recipe) => {
                let recipe = &code.recipes[recipe as usize];
                let gather = |all: &[Register]| {
                    all.iter().map(|&it| at(it).clone()).collect::<Vec<_>>().into()
                };
                let closure = Closure {
                    id: recipe.id,
                    defaults: gather(&recipe.defaults),
                    cells: gather(&recipe.cells),
                };
                (to, Value::new(Data::Function(closure.into())))
            }
            Op::Raise(kind, message) => {
                let message = at(message).given().map(text::to_str).transpose()?;
                return Err(Fault::new(kind, message.unwrap_or_default()));
            }
            _ => unreachable!("the main loop does the other operations"),
        };
        registers[to as usize] = value;
        Ok(())
    }

    fn store(&mut self, cell: &Value, value: &Value) -> Run<()> {
        let (Value::Object(object), Some(Data::Cell(contents))) = (cell, cell.data()) else {
            unreachable!("a captured variable has its cell from the start of its call");
        };
        if cell.is_frozen() {
            return raise!(Runtime, "this variable is frozen\n{FROZEN}");
        }
        if matches!(value.data(), Some(Data::Function(_) | Data::Native(_) | Data::Iterator(_))) {
            self.tie(object);
        }
        drop(contents.replace(value.clone()));
        Ok(())
    }

    #[inline]
    fn unpack(
        &mut self,
        registers: &mut [Value],
        targets: impl ExactSizeIterator<Item = Register>,
        from: Register,
    ) -> Run<()> {
        let (source, mut taken) = (registers[from as usize].clone(), None);
        let items = match (&source, source.data()) {
            (&Value::Packed(word), _) if packed::length(word) == targets.len() => {
                let fields = targets.zip(packed::fields(word));
                fields.for_each(|(target, field)| registers[target as usize] = Value::Int(field));
                return Ok(());
            }
            (_, Some(Data::Tuple(items))) if items.len() == targets.len() => &items[..],
            (_, Some(Data::List(items))) if items.borrow().len() == targets.len() => {
                let items = items.borrow();
                targets
                    .zip(items.iter())
                    .for_each(|(target, item)| registers[target as usize] = item.clone());
                return Ok(());
            }
            _ => &taken.insert(iterate::unpack(&source, targets.len(), self)?)[..],
        };
        targets.zip(items).for_each(|(target, item)| registers[target as usize] = item.clone());
        Ok(())
    }
}

/// The table of a set or a dict that nothing else can see yet.
fn building(whole: &Value) -> std::cell::RefMut<'_, Table> {
    whole.as_table().expect("it was made as a table").1.borrow_mut()
}

fn merge(whole: &mut Table, more: &Value, is_call: bool) -> Run<()> {
    let Some((_, more)) = more.as_table().filter(|(kind, _)| !kind.is_set()) else {
        return raise!(Type, "`**` takes a dict, and not '{}'", more.type_name());
    };
    for entry in more.borrow().inner().iter() {
        meter::step()?;
        if is_call && whole.find(&entry.key)?.is_some() {
            return raise!(Type, "the keyword {} is given twice", brief(&entry.key));
        }
        whole.insert_entry(entry.clone())?;
    }
    Ok(())
}
