//! Matching the arguments of a call with a built-in's parameters.

use super::{
    fault::{Run, raise},
    value::{Arguments, Data, Value},
};

impl<'a> Arguments<'a> {
    /// One value for each parameter of `function`. Any may be given by its name.
    #[inline]
    pub(crate) fn bind<const R: usize, const O: usize>(
        self,
        function: &str,
        required: [&str; R],
        optional: [&str; O],
    ) -> Run<([&'a Value; R], [Option<&'a Value>; O])> {
        if !self.names.is_empty() || !(R..=R + O).contains(&self.positional.len()) {
            self.check(function, &required, &optional)?;
        }
        let find = |at: usize, name: &str| self.positional.get(at).or_else(|| self.keyword(name));
        Ok((
            std::array::from_fn(|at| find(at, required[at]).expect("it was checked")),
            std::array::from_fn(|at| find(R + at, optional[at])),
        ))
    }

    /// As [`Self::bind`], with no optional parameter.
    #[inline]
    pub(crate) fn exactly<const R: usize>(
        self,
        function: &str,
        required: [&str; R],
    ) -> Run<[&'a Value; R]> {
        Ok(self.bind(function, required, [])?.0)
    }

    /// The keywords of a function that takes any number of positional arguments.
    #[inline]
    pub(crate) fn keywords<const O: usize>(
        self,
        function: &str,
        names: [&str; O],
    ) -> Run<[Option<&'a Value>; O]> {
        Ok(Self { positional: &[], ..self }.bind(function, [], names)?.1)
    }

    #[inline]
    fn keyword(self, name: &str) -> Option<&'a Value> {
        self.names.iter().position(|it| it.as_str() == Some(name)).map(|at| &self.values[at])
    }

    fn check(self, function: &str, required: &[&str], optional: &[&str]) -> Run<()> {
        let (given, most) = (self.positional.len(), required.len() + optional.len());
        if given > most {
            return raise!(
                Type,
                "{function}() is given {given} arguments, and takes at most {most}"
            );
        }
        for name in self.names.iter().filter_map(Value::as_str) {
            match required.iter().chain(optional).position(|it| *it == name) {
                None => return raise!(Type, "{function}() has no parameter `{name}`"),
                Some(at) if at < given => {
                    return raise!(Type, "{function}() is given `{name}` twice");
                }
                Some(_) => {}
            }
        }
        match required.iter().skip(given).find(|name| self.keyword(name).is_none()) {
            Some(name) => raise!(Type, "{function}() is missing the argument `{name}`"),
            None => Ok(()),
        }
    }
}

impl Value {
    pub(crate) fn to_text(&self) -> Run<&str> {
        self.as_str()
            .map_or_else(|| raise!(Type, "a string is needed, and not '{}'", self.type_name()), Ok)
    }

    /// The end of a message that refuses an iterator or a view where a list would do.
    pub(crate) fn list_hint(&self) -> &'static str {
        match self.data() {
            Some(Data::Iterator(_) | Data::View(..) | Data::Deque(..)) => {
                "\nhint: put list(…) around it"
            }
            _ => "",
        }
    }

    /// `None` for Python's `None`, which stands for an argument that is left out.
    pub(crate) fn given(&self) -> Option<&Self> {
        Some(self).filter(|it| !it.is_none())
    }
}
