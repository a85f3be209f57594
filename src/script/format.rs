//! Running a file's `read`: its `input` object, over any source of [`Fields`].

use std::ops::RangeInclusive;

use hashbrown::HashMap;

use super::{
    case::{Case, Cases},
    code::items,
    definitions::Program,
    function::{Function, Settings},
    interpreter::{Host, Machine},
    results::bounded,
    values::{
        Arguments, Cause, FaultKind, HostType, Items, Run, Value,
        meter::{self, Meter},
        text::brief,
    },
};
use crate::{
    Error, Result,
    engine::Limits,
    format::{Arrangement, Fields, rooted},
};

impl Program {
    /// Every case of one file, read to its end.
    pub(super) fn read_cases(&self, fields: &mut dyn Fields, limits: Limits) -> Result<Vec<Case>> {
        let Some(read) = &self.read else {
            let message = "there is no `def read(input):` to state the judge's format; without one, \
                           use `boyi table`, or `explain` and `play` with --start";
            return Err(self.script.source.point_at(None, &Error::invalid(message)));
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
        let blame = |message: String| {
            self.script.source.point_at(read.bytes.clone(), &Error::invalid(message))
        };
        reading.has_read = false;
        reading.fields.begin_case();
        let loaded = self.script.loaded()?;
        let returned = {
            let _meter = Meter::start(limits, loaded.other_bytes());
            let mut machine = Machine::new(&loaded.world, Some(reading));
            read.call(
                &mut machine,
                &mut vec![Value::host(&INPUT, 0, ())],
                &Settings::default(),
                false,
            )
        };
        let case = match returned {
            Ok(returned) => returned.as_host::<Case>().cloned().ok_or_else(|| {
                let found = brief(&returned);
                blame(format!(
                    "`read` must return case(…) with the arguments of `start`, and not {found}"
                ))
            }),
            Err(fault) => match fault.cause() {
                Cause::Raised(FaultKind::Fail, rule) if reading.has_read => {
                    return Err(reading.fields.reject(rule.trim().to_owned()));
                }
                Cause::Raised(FaultKind::Assertion, rule) if reading.has_read => {
                    let written =
                        fault.span().map_or("", |span| &self.script.source.text[span.bytes()]);
                    return Err(reading
                        .fields
                        .reject(if rule.is_empty() { written } else { rule }.to_owned()));
                }
                _ => Err(self.script.source.explain(fault, read.bytes.clone())),
            },
        };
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
            !self.is_shaped_by(name) && !others.iter().any(takes)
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

    fn request<T>(&mut self, field: impl FnOnce(&mut dyn Fields) -> Result<T>) -> Run<T> {
        Ok(field(self.fields).inspect_err(|fault| self.fault = Some(fault.clone()))?)
    }

    /// Asks for a field of so many tokens on the current line.
    fn take<T>(
        &mut self,
        tokens: usize,
        field: impl FnOnce(&mut dyn Fields) -> Result<T>,
    ) -> Run<T> {
        self.is_line_open = true;
        self.has_read |= tokens > 0;
        self.request(field)
    }

    fn end_line(&mut self) -> Result<()> {
        if std::mem::take(&mut self.is_line_open) {
            self.fields.newline().inspect_err(|fault| self.fault = Some(fault.clone()))?;
        }
        Ok(())
    }

    /// A number whose sum over the file is at most `total`. It leaves room for the cases to come.
    fn int_with_total(&mut self, name: &str, range: RangeInclusive<i64>, total: i64) -> Run<i64> {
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
                return self.request(|fields| Err(fields.reject(rule)));
            }
            self.take(1, |fields| fields.int_within_total(name, least..=room as i64, total))?
        };
        *self.totals.entry_ref(name).or_default() += i128::from(value);
        self.is_total_spent |= left - i128::from(value) < least.into();
        Ok(value)
    }
}

fn whole(value: &Value, what: &str) -> Run<i64> {
    bounded(value, what, "that fits in 64 bits")
}

fn refuse<T>(message: impl Into<String>) -> Run<T> {
    Err(Error::invalid(message).into())
}

fn between(name: &str, least: &Value, greatest: &Value) -> Run<RangeInclusive<i64>> {
    let (least, greatest) = (whole(least, "a bound")?, whole(greatest, "a bound")?);
    if least > greatest {
        return refuse(format!("{name} cannot be from {least} to {greatest}"));
    }
    Ok(least..=greatest)
}

fn count_of(value: &Value, what: &str) -> Run<u32> {
    bounded(value, what, "from 0 to 2^32 - 1")
}

fn list_of(values: impl ExactSizeIterator<Item = Run<Value>>) -> Run<Value> {
    let mut items = Items::with_capacity(values.len())?;
    values.into_iter().try_for_each(|value| items.push(value?))?;
    Ok(Value::list(items))
}

static INPUT: HostType =
    HostType { name: "input", methods: "int ints newline tree word", attributes: &[] };

impl Host for Reading<'_> {
    fn ask(&mut self, _: &Value, method: &str, arguments: Arguments) -> Run<Option<Value>> {
        meter::spend(4)?;
        Ok(Some(match method {
            "int" => self.int(arguments)?,
            "ints" => self.ints(arguments)?,
            "word" => self.word(arguments)?,
            "tree" => self.tree(arguments)?,
            "newline" => {
                arguments.exactly(method, [])?;
                self.end_line().map(|()| Value::None)?
            }
            _ => return Ok(None),
        }))
    }
}

impl Reading<'_> {
    fn int(&mut self, arguments: Arguments) -> Run<Value> {
        let ([name, least, greatest], [total]) =
            arguments.bind("int", ["name", "least", "greatest"], ["total"])?;
        let name = name.to_text()?;
        let range = between(name, least, greatest)?;
        Ok(Value::Int(match total.and_then(Value::given) {
            Some(total) => self.int_with_total(name, range, whole(total, "a total")?)?,
            None => self.take(1, |fields| fields.int(name, range))?,
        }))
    }

    fn ints(&mut self, arguments: Arguments) -> Run<Value> {
        let ([name, count, least, greatest], flags) = arguments.bind(
            "ints",
            ["name", "count", "least", "greatest"],
            ["distinct", "sorted"],
        )?;
        let [distinct, sorted] = flags.map(|flag| flag.is_some_and(Value::is_true));
        let (name, count) = (name.to_text()?, count_of(count, "a list's length")? as usize);
        let range = if count == 0 { 0..=0 } else { between(name, least, greatest)? };
        let (least, greatest) = (*range.start(), *range.end());
        if distinct && count as u64 > least.abs_diff(greatest).saturating_add(1) {
            return refuse(format!(
                "{name} cannot be {count} distinct numbers from {least} to {greatest}"
            ));
        }
        let numbers = self.take(count, |fields| {
            fields.ints(name, count, range, Arrangement { distinct, sorted })
        })?;
        list_of(numbers.into_iter().map(|number| Ok(Value::Int(number))))
    }

    fn word(&mut self, arguments: Arguments) -> Run<Value> {
        let [name, shortest, longest, alphabet] =
            arguments.exactly("word", ["name", "shortest", "longest", "alphabet"])?;
        let [shortest, longest] = [shortest, longest].map(|it| count_of(it, "a word's length"));
        let (name, shortest, longest) = (name.to_text()?, shortest? as usize, longest? as usize);
        if shortest == 0 || shortest > longest {
            return refuse(format!("{name} cannot have {shortest} to {longest} characters"));
        }
        meter::spend(alphabet.to_text()?.len())?;
        let mut alphabet: Vec<_> = alphabet.to_text()?.chars().collect();
        alphabet.sort_unstable();
        alphabet.dedup();
        if alphabet.is_empty()
            || alphabet.iter().any(|&it| it.is_whitespace() || ",;[]".contains(it))
        {
            return refuse(
                "an alphabet lists a word's characters; spaces and `,;[]` come between words",
            );
        }
        self.take(1, |fields| fields.word(name, shortest..=longest, &alphabet)).map(Value::text)
    }

    fn tree(&mut self, arguments: Arguments) -> Run<Value> {
        let vertices = count_of(arguments.exactly("tree", ["n"])?[0], "a tree's size")?;
        if vertices == 0 {
            return refuse("a tree has at least one vertex");
        }
        self.end_line()?;
        self.has_read |= vertices > 1;
        let edges = rooted(&self.request(|fields| fields.tree(vertices))?);
        list_of(edges.into_iter().map(|(parent, child)| {
            Value::tuple_of(&[parent, child].map(|it| Value::Int(it.into())))
        }))
    }
}
