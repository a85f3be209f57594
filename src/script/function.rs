//! The functions that a rules file defines, and the settings that a case passes to them.

use std::{
    ops::{Range, RangeInclusive},
    rc::Rc,
};

use crate::{
    Result,
    language::{
        case::Setting,
        code::{decode, items, push_data},
        compiler::SharedImage,
        interpreter::Machine,
        library,
        syntax::{Builtin, FunctionId, Module, ParameterKind},
        values::{Arguments, Caller, Data, Run, Value, freeze::freeze, index, meter, text::brief},
    },
};

/// A function of the file, with its signature.
#[derive(Clone)]
pub(crate) struct Function {
    /// The place of its name in [`Module::globals`].
    pub(crate) global: usize,
    /// Its place in the list that this global is, if it is in one.
    pub(crate) item: Option<usize>,
    /// Its `def` or `lambda`, inside any `@cache`. `None` if a built-in made it.
    pub(crate) id: Option<FunctionId>,
    /// The parameters that take a positional argument, the required ones first.
    pub(crate) positional: Vec<String>,
    pub(crate) required: usize,
    is_variadic: bool,
    /// The name of its `*` parameter.
    pub(crate) rest: Option<String>,
    keyword_only: Vec<String>,
    /// Where its name is defined in the source.
    pub(crate) bytes: Option<Range<usize>>,
}

impl Function {
    /// `None` if `value`, which is that of a global, is no function.
    pub(crate) fn new(module: &Module, global: usize, value: &Value) -> Option<Self> {
        let (positional, keyword_only) = Default::default();
        let bytes = Some(module.globals[global].span.bytes());
        let unknown = Self {
            global,
            item: None,
            id: None,
            positional,
            required: 0,
            is_variadic: true,
            rest: None,
            keyword_only,
            bytes,
        };
        let id = match library::unwrapped(value).data() {
            Some(Data::Function(closure)) => closure.id,
            Some(Data::Native(native)) if native.maker == Builtin::HeapMoves => {
                return Some(Self {
                    positional: vec!["n".into()],
                    required: 1,
                    is_variadic: false,
                    ..unknown
                });
            }
            _ => return (value.type_name() == "function").then_some(unknown),
        };
        let of_kinds = |kinds: RangeInclusive<_>| {
            module.functions[id].parameters.iter().filter(move |it| kinds.contains(&it.kind))
        };
        use ParameterKind::*;
        Some(Self {
            id: Some(id),
            positional: of_kinds(PositionalOnly..=Positional).map(|it| it.name.clone()).collect(),
            required: of_kinds(PositionalOnly..=Positional)
                .filter(|it| it.default.is_none())
                .count(),
            is_variadic: of_kinds(Rest..=Rest).count() > 0,
            rest: of_kinds(Rest..=Rest).map(|it| it.name.clone()).next(),
            keyword_only: of_kinds(KeywordOnly..=KeywordOnly).map(|it| it.name.clone()).collect(),
            ..unknown
        })
    }

    /// How many positional arguments it takes.
    pub(crate) fn arity(&self) -> RangeInclusive<usize> {
        self.required..=if self.is_variadic { usize::MAX } else { self.positional.len() }
    }

    /// Whether it has a parameter of this name besides the first so many, which are `filled`.
    pub(crate) fn takes(&self, name: &str, filled: usize) -> bool {
        self.positional.iter().skip(filled).chain(&self.keyword_only).any(|own| own == name)
    }

    /// Whether the player to move comes after the position.
    #[inline]
    pub(crate) fn takes_player(&self) -> bool {
        self.positional.get(1).is_some_and(|name| name == "player")
    }

    /// Calls it with `arguments`, and with each of the settings that it has a parameter for. With
    /// `lists_items`, an iterator that it gives becomes a list.
    #[inline(always)]
    pub(crate) fn call(
        &self,
        machine: &mut Machine,
        arguments: &mut Vec<Value>,
        settings: &Settings,
        lists_items: bool,
    ) -> Run<Value> {
        let (mut names, mut values) = (Vec::new(), Vec::new());
        for (name, value) in &settings.0 {
            // A positional argument is much the faster.
            if self.positional.get(arguments.len()) == Some(name) {
                arguments.push(value.clone());
            } else if self.takes(name, arguments.len()) {
                names.push(Value::text(name));
                values.push(value.clone());
            }
        }
        let mut function = machine.world().global(self.global);
        if let Some(at) = self.item {
            function = index::get(&function, &at.into(), machine)?;
        }
        let arguments = Arguments { positional: arguments, names: &names, values: &values };
        if lists_items {
            machine.call_to_end(&function, arguments)
        } else {
            machine.call(&function, arguments)
        }
    }
}

/// What the rules depend on in one case, by name. They are frozen, so that no call changes them.
/// With them come their copies for machine code.
#[derive(Clone, Default)]
pub(crate) struct Settings(pub(super) Vec<(String, Value)>, pub(super) Rc<SharedImage>);

impl Settings {
    pub(crate) fn new(codes: &[Setting]) -> Result<Self> {
        let mut settings = Self::default();
        settings.fill(codes).map(|()| settings)
    }

    /// What [`Self::new`] would make them from.
    pub(super) fn codes(&self) -> Option<Vec<Setting>> {
        let coded = |(name, value): &(String, Value)| {
            let mut code = Vec::new();
            meter::freely(|| push_data(value, &mut code)).ok().map(|()| (name.clone(), code))
        };
        self.0.iter().map(coded).collect()
    }

    /// Adds those of `codes` that it does not have.
    pub(crate) fn fill(&mut self, codes: &[Setting]) -> Result<()> {
        for (name, code) in codes {
            if let Some(item) = items(code).next().filter(|_| self.0.iter().all(|it| it.0 != *name))
            {
                let value = meter::freely(|| decode(item))?;
                freeze(&value);
                self.0.push((name.clone(), value));
            }
        }
        Ok(())
    }

    /// Those whose names `is_wanted` accepts, each as `name = value`.
    pub(crate) fn shown(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
        let taken = self.0.iter().filter(|(name, _)| is_wanted(name));
        taken.map(|(name, value)| format!("{name} = {}", brief(value))).collect()
    }
}
