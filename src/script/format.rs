//! Running a file's `read`: its `input` object, over any source of [`Fields`].

#![allow(clippy::too_many_arguments, reason = "a method has its script's arguments")]

use std::{fmt, ops::RangeInclusive};

use allocative::Allocative;
use hashbrown::HashMap;
use starlark::{
    environment::{Methods, MethodsBuilder, Module},
    eval::Evaluator,
    starlark_module, starlark_simple_value,
    values::{
        NoSerialize, ProvidesStaticType, StarlarkValue, Value, ValueLike, none::NoneType,
        starlark_value,
    },
};

use super::{
    case::{Case, Cases},
    code::items,
    fault::brief,
    file::Program,
    function::{Function, Settings},
    meter::Meter,
    results::bounded,
};
use crate::{
    Error, Result,
    engine::Limits,
    format::{Arrangement, Edge, Fields, rooted},
};

impl Program {
    /// Every case of one file, read to its end.
    pub(super) fn read_cases(&self, fields: &mut dyn Fields, limits: Limits) -> Result<Vec<Case>> {
        let Some(read) = &self.read else {
            let message = "there is no `def read(input):` to state the judge's format; without one, \
                           use `boyi table`, or `explain` and `play` with --start";
            return Err(self.source.point_at(None, &Error::invalid(message)));
        };
        let mut reading = Reading::new(fields);
        let (count, most, terminator) = match &self.cases {
            None => (Some(1), 1, &[][..]),
            Some(Cases::Until { terminator, most }) => (None, *most, &terminator[..]),
            Some(Cases::Counted { least, most }) => {
                let count = reading.fields.case_count(*least, *most)?;
                reading.fields.newline()?;
                (Some(count), *most, &[][..])
            }
        };
        let (mut cases, mut bytes) = (Vec::new(), 0);
        loop {
            let done = cases.len() as u32;
            let most = if reading.is_total_spent { done } else { most };
            if !count.map_or_else(
                || reading.fields.has_case(done, most, terminator),
                |count| Ok(done < count),
            )? {
                reading.fields.finish()?;
                return Ok(cases);
            }
            reading.cases_after = count.map_or(0, |count| count - done - 1);
            let case = self.read_case(read, &mut reading, limits)?;
            bytes += case.bytes();
            if bytes > limits.memory_bytes() {
                return Err(limits.out_of_memory());
            }
            cases.push(case);
        }
    }

    fn read_case(&self, read: &Function, reading: &mut Reading, limits: Limits) -> Result<Case> {
        let meter = Meter::new(limits);
        let blame =
            |message: String| self.source.point_at(read.bytes.clone(), &Error::invalid(message));
        reading.has_read = false;
        reading.fields.begin_case();
        let mut rejection = None;
        let case = Module::with_temp_heap(|module| {
            let mut eval = meter.watch(&module);
            eval.extra_mut = Some(reading);
            let mut arguments = vec![module.heap().alloc(InputObject)];
            let returned =
                read.call(&mut eval, &mut arguments, &Settings::default()).map_err(|failure| {
                    if let starlark::ErrorKind::Fail(rule) = failure.kind() {
                        rejection = Some(rule.to_string().trim().to_owned());
                    }
                    self.source.explain(&failure, &meter, read.bytes.clone())
                })?;
            returned.downcast_ref::<Case>().cloned().ok_or_else(|| {
                let found = brief(returned);
                blame(format!(
                    "`read` must return case(…) with the arguments of `start`, and not {found}"
                ))
            })
        });
        if let Some(rule) = rejection.filter(|_| reading.has_read) {
            return Err(reading.fields.reject(rule));
        }
        let case = reading.fault.take().map_or(case, Err)?;
        if !reading.has_read {
            return Err(blame("`read` must read at least one field".into()));
        }
        reading.end_line()?;
        let count = items(&case.arguments).count();
        let others = [(&self.start, count), (&self.claim, count), (&self.answer, count + 1)];
        let is_unused = |name: &str| {
            let takes =
                |(it, filled): &(&Option<Function>, _)| it.iter().any(|it| it.takes(name, *filled));
            !self.moves.takes(name, 1) && !others.iter().any(takes)
        };
        match case.settings.iter().find(|(name, _)| is_unused(name)) {
            Some((name, _)) => Err(blame(format!(
                "the case gives `{name}`, but none of moves, start, claim and answer has a \
                 parameter of that name left for it"
            ))),
            None => Ok(case),
        }
    }
}

/// The state of reading one file.
#[derive(ProvidesStaticType)]
struct Reading<'a> {
    fields: &'a mut dyn Fields,
    /// What is wrong with the input, which is no fault of the line that reads it.
    fault: Option<Error>,
    is_line_open: bool,
    /// Whether this case has taken a token yet.
    has_read: bool,
    /// By name, the sum so far of each field that has a `total`.
    totals: HashMap<String, i128>,
    is_total_spent: bool,
    /// How many cases are known to follow this one.
    cases_after: u32,
}

impl<'a> Reading<'a> {
    fn new(fields: &'a mut dyn Fields) -> Self {
        Self {
            fields,
            fault: None,
            is_line_open: false,
            has_read: false,
            totals: HashMap::new(),
            is_total_spent: false,
            cases_after: 0,
        }
    }

    fn of<'r>(eval: &'r mut Evaluator<'_, '_, 'a>) -> anyhow::Result<&'r mut Self> {
        let reading = eval.extra_mut.as_deref_mut().and_then(|extra| extra.downcast_mut());
        reading.ok_or_else(|| Error::invalid("the input can be read only while `read` runs").into())
    }

    fn ask<T>(&mut self, field: impl FnOnce(&mut dyn Fields) -> Result<T>) -> anyhow::Result<T> {
        Ok(field(self.fields).inspect_err(|fault| self.fault = Some(fault.clone()))?)
    }

    /// Asks for a field of so many tokens on the current line.
    fn take<T>(
        &mut self,
        tokens: usize,
        field: impl FnOnce(&mut dyn Fields) -> Result<T>,
    ) -> anyhow::Result<T> {
        self.is_line_open = true;
        self.has_read |= tokens > 0;
        self.ask(field)
    }

    fn end_line(&mut self) -> Result<()> {
        if std::mem::take(&mut self.is_line_open) {
            self.fields.newline().inspect_err(|fault| self.fault = Some(fault.clone()))?;
        }
        Ok(())
    }

    /// A number whose sum over the file is at most `total`. It leaves room for the cases to come.
    fn int_with_total(
        &mut self,
        name: &str,
        range: RangeInclusive<i64>,
        total: i64,
    ) -> anyhow::Result<i64> {
        let least = *range.start();
        let left = i128::from(total) - self.totals.get(name).unwrap_or(&0);
        let room = left - i128::from(least.max(0)) * i128::from(self.cases_after);
        let value = if room >= (*range.end()).into() {
            self.take(1, |fields| fields.int(name, range))?
        } else {
            if room < least.into() {
                let rule = format!(
                    "the input has too many cases for {name}, whose total in a file is at most {total}"
                );
                return self.ask(|fields| Err(fields.reject(rule)));
            }
            self.take(1, |fields| fields.int_within_total(name, least..=room as i64, total))?
        };
        *self.totals.entry_ref(name).or_default() += i128::from(value);
        self.is_total_spent |= left - i128::from(value) < least.into();
        Ok(value)
    }
}

fn whole(value: Value, what: &str) -> Result<i64> {
    bounded(value, what, "that fits in 64 bits")
}

fn between(name: &str, least: Value, greatest: Value) -> Result<RangeInclusive<i64>> {
    let (least, greatest) = (whole(least, "a bound")?, whole(greatest, "a bound")?);
    if least > greatest {
        return Err(Error::invalid(format!("{name} cannot be from {least} to {greatest}")));
    }
    Ok(least..=greatest)
}

fn count_of(value: Value, what: &str) -> Result<u32> {
    bounded(value, what, "from 0 to 2^32 - 1")
}

#[derive(Debug, ProvidesStaticType, NoSerialize, Allocative)]
struct InputObject;

starlark_simple_value!(InputObject);
starlark::methods_static!(METHODS = methods);

#[starlark_value(type = "input")]
impl<'v> StarlarkValue<'v> for InputObject {
    fn get_methods() -> Option<&'static Methods> {
        Some(METHODS.methods())
    }
}

impl fmt::Display for InputObject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("input")
    }
}

#[starlark_module]
fn methods(builder: &mut MethodsBuilder) {
    fn int<'v>(
        #[starlark(this)] _this: Value<'v>,
        #[starlark(require = pos)] name: &str,
        #[starlark(require = pos)] least: Value<'v>,
        #[starlark(require = pos)] greatest: Value<'v>,
        #[starlark(require = named)] total: Option<Value<'v>>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> anyhow::Result<i64> {
        let (range, reading) = (between(name, least, greatest)?, Reading::of(eval)?);
        match total {
            Some(total) => reading.int_with_total(name, range, whole(total, "a total")?),
            None => reading.take(1, |fields| fields.int(name, range)),
        }
    }

    fn ints<'v>(
        #[starlark(this)] _this: Value<'v>,
        #[starlark(require = pos)] name: &str,
        #[starlark(require = pos)] count: Value<'v>,
        #[starlark(require = pos)] least: Value<'v>,
        #[starlark(require = pos)] greatest: Value<'v>,
        #[starlark(require = named, default = false)] distinct: bool,
        #[starlark(require = named, default = false)] sorted: bool,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> anyhow::Result<Vec<i64>> {
        let (count, reading) = (count_of(count, "a list's length")? as usize, Reading::of(eval)?);
        let range = if count == 0 { 0..=0 } else { between(name, least, greatest)? };
        if distinct && count as u64 > range.start().abs_diff(*range.end()).saturating_add(1) {
            let message =
                format!("{name} cannot be {count} distinct numbers from {least} to {greatest}");
            return Err(Error::invalid(message).into());
        }
        reading
            .take(count, |fields| fields.ints(name, count, range, Arrangement { distinct, sorted }))
    }

    fn word<'v>(
        #[starlark(this)] _this: Value<'v>,
        #[starlark(require = pos)] name: &str,
        #[starlark(require = pos)] shortest: Value<'v>,
        #[starlark(require = pos)] longest: Value<'v>,
        #[starlark(require = pos)] alphabet: &str,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> anyhow::Result<String> {
        let [shortest, longest] = [shortest, longest].map(|it| count_of(it, "a word's length"));
        let (shortest, longest) = (shortest? as usize, longest? as usize);
        if shortest == 0 || shortest > longest {
            let message = format!("{name} cannot have {shortest} to {longest} characters");
            return Err(Error::invalid(message).into());
        }
        let mut alphabet: Vec<_> = alphabet.chars().collect();
        alphabet.sort_unstable();
        alphabet.dedup();
        if alphabet.is_empty()
            || alphabet.iter().any(|&it| it.is_whitespace() || ",;[]".contains(it))
        {
            let message =
                "an alphabet lists a word's characters; spaces and `,;[]` come between words";
            return Err(Error::invalid(message).into());
        }
        Reading::of(eval)?.take(1, |fields| fields.word(name, shortest..=longest, &alphabet))
    }

    fn tree<'v>(
        #[starlark(this)] _this: Value<'v>,
        #[starlark(require = pos)] vertices: Value<'v>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> anyhow::Result<Vec<Edge>> {
        let (vertices, reading) = (count_of(vertices, "a tree's size")?, Reading::of(eval)?);
        if vertices == 0 {
            return Err(Error::invalid("a tree has at least one vertex").into());
        }
        reading.end_line()?;
        reading.has_read |= vertices > 1;
        Ok(rooted(&reading.ask(|fields| fields.tree(vertices))?))
    }

    fn newline<'v>(
        #[starlark(this)] _this: Value<'v>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> anyhow::Result<NoneType> {
        Reading::of(eval)?.end_line()?;
        Ok(NoneType)
    }
}
