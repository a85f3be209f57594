//! A loaded file, and calls of its functions.

mod execute;
mod rare;

use std::{
    cell::{Cell, RefCell},
    io::{self, Write},
    rc::{Rc, Weak},
};

use super::{ops::Code, translate::translate};
use crate::language::{
    library,
    syntax::{Builtin, FunctionId, Module, ParameterKind},
    values::{
        Arguments, Caller, Closure, Data, Items, Object, Run, Suspended, Table, TableKind, Value,
        freeze::freeze, iterate::collect, meter, raise,
    },
};

/// How many sets of registers a function keeps for its next calls.
const MOST_SPARE: usize = 64;

/// A file whose top level has run, on one thread.
pub(crate) struct World {
    codes: Vec<Code>,
    globals: RefCell<Vec<Value>>,
    is_loaded: Cell<bool>,
}

impl World {
    /// Runs the top level, and freezes what it made. With `is_quiet`, `print` writes nothing.
    pub(crate) fn load(module: &Module, is_quiet: bool) -> Run<Self> {
        let codes = module.functions.iter().map(|it| translate(module, it)).collect();
        // Until the file defines it, a name means what it would without that.
        let globals = module
            .globals
            .iter()
            .map(|it| Builtin::named(&it.name).map_or(Value::Unset, library::value_of));
        let world =
            Self { codes, globals: RefCell::new(globals.collect()), is_loaded: false.into() };
        let top_level =
            Closure { id: Module::TOP_LEVEL, defaults: Items::default(), cells: Items::default() };
        let mut machine = Machine::new(&world, None);
        machine.is_quiet = is_quiet;
        machine.call(&Value::new(Data::Function(top_level.into())), Arguments::default())?;
        world.globals.borrow().iter().for_each(freeze);
        drop(machine);
        world.is_loaded.set(true);
        Ok(world)
    }

    pub(crate) fn code(&self, function: FunctionId) -> &Code {
        &self.codes[function]
    }

    /// The value at this place of [`Module::globals`]; `Unset` if it has none.
    #[inline]
    pub(crate) fn global(&self, place: usize) -> Value {
        self.globals.borrow()[place].clone()
    }
}

/// What answers the methods of `input` or of `game`.
pub(crate) trait Host {
    /// `None` if there is no such method.
    fn ask(&mut self, receiver: &Value, method: &str, arguments: Arguments) -> Run<Option<Value>>;
}

/// The questions to `game` that are asked by the million. `Wins` gives 1 or 0, and `Outcome` 2, 1 or 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Recall {
    Wins,
    Outcome,
    Grundy,
    Margin,
}

impl Recall {
    pub(crate) const ALL: [Self; 4] = [Self::Wins, Self::Outcome, Self::Grundy, Self::Margin];

    pub(crate) fn named(method: &str) -> Option<Self> {
        match method {
            "wins" => Some(Self::Wins),
            "outcome" => Some(Self::Outcome),
            "grundy" => Some(Self::Grundy),
            "margin" => Some(Self::Margin),
            _ => None,
        }
    }
}

/// Runs one call from outside. The functions that the call made do not outlive it.
pub(crate) struct Machine<'a> {
    world: &'a World,
    host: Option<&'a mut dyn Host>,
    /// The cells that hold functions. A function that calls itself would never be freed.
    knots: Vec<Weak<Object>>,
    is_quiet: bool,
}

impl Drop for Machine<'_> {
    #[inline]
    fn drop(&mut self) {
        for knot in self.knots.iter().filter_map(Weak::upgrade) {
            if let (Data::Cell(cell), false) = (&knot.data, knot.is_frozen.get()) {
                cell.take();
            }
        }
    }
}

/// How running some operations ended.
enum Exit {
    Returned(Value),
    /// With the place of the next operation.
    Yielded(Value, usize),
}

impl<'a> Machine<'a> {
    #[inline]
    pub(crate) fn new(world: &'a World, host: Option<&'a mut dyn Host>) -> Self {
        Self { world, host, knots: Vec::new(), is_quiet: false }
    }

    pub(crate) fn world(&self) -> &'a World {
        self.world
    }

    /// As [`Caller::call`], but gives a list for an iterator or a view.
    #[inline]
    pub(crate) fn call_to_end(&mut self, function: &Value, arguments: Arguments) -> Run<Value> {
        match function.data() {
            Some(Data::Function(closure)) if self.world.codes[closure.id].is_generator => {
                let mut items = Items::default();
                self.enter(closure, arguments, Some(&mut items))?;
                Ok(Value::list(items))
            }
            _ => match self.call(function, arguments)? {
                lazy if matches!(lazy.data(), Some(Data::Iterator(_) | Data::View(..))) => {
                    collect(&lazy, self).map(Value::list)
                }
                other => Ok(other),
            },
        }
    }

    #[inline(always)]
    fn enter(
        &mut self,
        closure: &Closure,
        arguments: Arguments,
        yielded: Option<&mut Items>,
    ) -> Run<Value> {
        let code = &self.world.codes[closure.id];
        let mut registers = registers_for(code, closure, arguments)?;
        let exit = meter::descend(|| self.execute(code, &mut registers, 0, yielded))?;
        release(code, registers);
        let (Exit::Returned(value) | Exit::Yielded(value, _)) = exit;
        Ok(value)
    }

    fn tie(&mut self, cell: &Rc<Object>) {
        if self.knots.len() == self.knots.capacity() {
            self.knots.retain(|knot| knot.strong_count() > 0);
            self.knots.sort_unstable_by_key(Weak::as_ptr);
            self.knots.dedup_by_key(|knot| knot.as_ptr());
            self.knots.reserve(self.knots.len());
        }
        self.knots.push(Rc::downgrade(cell));
    }
}

impl Caller for Machine<'_> {
    fn call(&mut self, function: &Value, arguments: Arguments) -> Run<Value> {
        meter::step()?;
        match (function, function.data()) {
            (_, Some(Data::Function(closure))) => {
                let (id, code) = (closure.id, &self.world.codes[closure.id]);
                if !code.is_generator {
                    return self.enter(closure, arguments, None);
                }
                let mut generator =
                    Suspended { id, registers: registers_for(code, closure, arguments)?, next: 0 };
                Ok(Value::iterator(move |caller| caller.resume(&mut generator)))
            }
            (Value::Builtin(builtin), _) => {
                meter::descend(|| library::call(*builtin, arguments, self))
            }
            (_, Some(Data::Native(native))) => {
                meter::descend(|| (native.call)(&native.held, arguments, self))
            }
            _ => raise!(Type, "'{}' object is not callable", function.type_name()),
        }
    }

    fn resume(&mut self, generator: &mut Suspended) -> Run<Option<Value>> {
        if generator.registers.is_empty() {
            return Ok(None);
        }
        let code = &self.world.codes[generator.id];
        if let Exit::Yielded(item, next) =
            self.execute(code, &mut generator.registers, generator.next, None)?
        {
            generator.next = next;
            return Ok(Some(item));
        }
        release(code, std::mem::take(&mut generator.registers));
        Ok(None)
    }

    fn ask(&mut self, receiver: &Value, method: &str, arguments: Arguments) -> Run<Option<Value>> {
        self.host.as_mut().map_or(Ok(None), |host| host.ask(receiver, method, arguments))
    }

    fn print(&mut self, text: &str) {
        // `print` is for debugging, and a closed stderr is no reason to stop.
        let _ = (!self.is_quiet).then(|| io::stderr().write_all(text.as_bytes()));
    }
}

/// The registers of a new call, with its arguments and its cells in them.
#[inline(always)]
fn registers_for(code: &Code, closure: &Closure, arguments: Arguments) -> Run<Items> {
    // A step stands for a few operations, and so a long function costs more.
    meter::spend(code.registers / 64)?;
    let spare = code.spare.borrow_mut().pop();
    let mut registers = spare.map_or_else(|| new_registers(code), Ok)?;
    let slots = &mut registers[code.constants.len()..][..code.parameters.len()];
    let given = arguments.positional;
    let defaults = closure.defaults.get(given.len()..).unwrap_or(&[Value::Unset]);
    if slots.len() == code.positional
        && arguments.names.is_empty()
        && !matches!(defaults, [Value::Unset, ..])
    {
        for (at, slot) in slots.iter_mut().enumerate() {
            *slot = given.get(at).unwrap_or_else(|| &closure.defaults[at]).clone();
        }
    } else {
        bind(code, closure, arguments, slots)?;
    }
    registers[code.first_cell..]
        .iter_mut()
        .zip(&*closure.cells)
        .for_each(|(slot, it)| *slot = it.clone());
    Ok(registers)
}

/// It takes no steps, or a call's would depend on the calls before it.
fn new_registers(code: &Code) -> Run<Items> {
    meter::check_room(code.registers * size_of::<Value>())?;
    let mut registers = Items::from(Vec::with_capacity(code.registers));
    registers.extend(&code.constants)?;
    registers.edit(|registers| registers.resize(code.registers, Value::Unset));
    Ok(registers)
}

#[inline(always)]
fn release(code: &Code, mut registers: Items) {
    registers[code.constants.len()..].iter_mut().for_each(|it| *it = Value::Unset);
    let mut spare = code.spare.borrow_mut();
    if spare.len() < MOST_SPARE {
        spare.push(registers);
    }
}

/// Gives each parameter its argument, by Python's rules.
fn bind(code: &Code, closure: &Closure, arguments: Arguments, slots: &mut [Value]) -> Run<()> {
    let (name, place_of) = (&code.name, |kind| code.parameters.iter().position(|it| it.1 == kind));
    let (given, surplus) =
        arguments.positional.split_at(arguments.positional.len().min(code.positional));
    slots[..given.len()].clone_from_slice(given);
    match place_of(ParameterKind::Rest) {
        Some(rest) => slots[rest] = Value::tuple_of(surplus)?,
        None if surplus.is_empty() => {}
        None => {
            let (count, most) = (arguments.positional.len(), code.positional);
            return raise!(
                Type,
                "{name}() is given {count} positional arguments, and takes at most {most}"
            );
        }
    }
    let mut others = place_of(ParameterKind::Keywords).map(|at| (at, Table::default()));
    meter::spend(arguments.names.len() * slots.len() / 8)?;
    for (keyword, value) in arguments.names.iter().zip(arguments.values) {
        let text = keyword.to_text()?;
        let is_named = |(own, kind): &(String, _)| {
            own == text && matches!(kind, ParameterKind::Positional | ParameterKind::KeywordOnly)
        };
        match (code.parameters.iter().position(is_named), &mut others) {
            (Some(at), _) if at < given.len() => {
                return raise!(Type, "{name}() is given `{text}` twice");
            }
            (Some(at), _) => slots[at] = value.clone(),
            (None, Some((_, others))) => others.insert(keyword.clone(), value.clone())?,
            (None, None) => return raise!(Type, "{name}() has no parameter `{text}`"),
        }
    }
    if let Some((at, others)) = others {
        slots[at] = Value::table(TableKind::Dict, others);
    }
    for ((slot, default), (own, _)) in
        slots.iter_mut().zip(&*closure.defaults).zip(&code.parameters)
    {
        match (&slot, default) {
            (Value::Unset, Value::Unset) => {
                return raise!(Type, "{name}() is missing the argument `{own}`");
            }
            (Value::Unset, _) => *slot = default.clone(),
            _ => {}
        }
    }
    Ok(())
}
