//! The `input` object that a file's `read` asks for fields.

mod lines;

use std::ops::RangeInclusive;

use hashbrown::HashMap;

use crate::{
    Error, Result,
    format::{Arrangement, Decimals, Fields},
    input::is_separator,
    language::{
        interpreter::Host,
        results::bounded,
        subtasks,
        syntax::LIST_LINE,
        values::{Arguments, HostType, Items, Run, Value, meter},
    },
};

pub(super) static INPUT: HostType = HostType {
    name: "input",
    methods: "blank_line choice float graph grid int ints matrix newline parents permutation rest_of_line rows tree word",
    attributes: &[],
};

/// The state of reading one file.
pub(super) struct Reading<'a> {
    pub(super) fields: &'a mut dyn Fields,
    /// What is wrong with the input, which is no fault of the line that reads it.
    pub(super) fault: Option<Error>,
    /// Whether this case has taken a token yet.
    pub(super) has_read: bool,
    pub(super) is_total_spent: bool,
    /// How many cases are known to follow this one.
    pub(super) cases_after: u32,
    /// A subtask's upper bounds, by the fields' names.
    bounds: &'a [(String, i64)],
    is_line_open: bool,
    /// Whether the line has a list that a loop reads, which may have no items.
    has_list: bool,
    /// By name, the sum so far of each field that has a `total`.
    totals: HashMap<String, i128>,
}

impl Host for Reading<'_> {
    fn ask(&mut self, _: &Value, method: &str, arguments: Arguments) -> Run<Option<Value>> {
        meter::spend(4)?;
        Ok(Some(match method {
            "int" => self.int(arguments)?,
            "ints" => self.ints(arguments)?,
            "word" => self.word(arguments)?,
            "choice" => self.choice(arguments)?,
            "float" => self.float(arguments)?,
            "rest_of_line" => self.rest_of_line(arguments)?,
            "rows" => self.rows(arguments)?,
            "permutation" => self.permutation(arguments)?,
            "parents" => self.parents(arguments)?,
            "grid" => self.grid(arguments)?,
            "matrix" => self.matrix(arguments)?,
            "tree" => self.tree(arguments)?,
            "graph" => self.graph(arguments)?,
            "newline" => {
                arguments.exactly(method, [])?;
                self.end_line().map(|()| Value::None)?
            }
            "blank_line" => {
                arguments.exactly(method, [])?;
                self.take_lines(0, |fields| fields.blank_line()).map(|()| Value::None)?
            }
            LIST_LINE => {
                self.has_list = true;
                Value::None
            }
            _ => return Ok(None),
        }))
    }
}

impl<'a> Reading<'a> {
    pub(super) fn new(fields: &'a mut dyn Fields, bounds: &'a [(String, i64)]) -> Self {
        Self {
            fields,
            fault: None,
            has_read: false,
            is_total_spent: false,
            cases_after: 0,
            bounds,
            is_line_open: false,
            has_list: false,
            totals: HashMap::new(),
        }
    }

    pub(super) fn begin_case(&mut self) {
        self.has_read = false;
        self.fields.begin_case();
    }

    pub(super) fn end_line(&mut self) -> Result<()> {
        let ended = match [&mut self.is_line_open, &mut self.has_list].map(std::mem::take) {
            [true, _] => self.fields.newline(),
            [_, true] => self.fields.empty_list_line(),
            _ => Ok(()),
        };
        ended.inspect_err(|fault| self.fault = Some(fault.clone()))
    }

    fn request<T>(&mut self, field: impl FnOnce(&mut dyn Fields) -> Result<T>) -> Run<T> {
        Ok(field(self.fields).inspect_err(|fault| self.fault = Some(fault.clone()))?)
    }

    /// What the subtask leaves of `range`. The input is rejected if that is under `needed` numbers.
    fn narrowed(
        &mut self,
        name: &str,
        range: RangeInclusive<i64>,
        needed: usize,
    ) -> Run<RangeInclusive<i64>> {
        let (least, greatest) =
            (*range.start(), subtasks::lowered(self.bounds, name, *range.end()));
        match i128::from(greatest) - i128::from(least) + 1 {
            _ if needed == 0 => Ok(range),
            room if room >= needed as i128 => Ok(least..=greatest),
            _ => self.request(|fields| {
                Err(fields.reject(format!("{name} cannot be at most {greatest}")))
            }),
        }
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

    /// Asks for a field of so many lines of its own.
    fn take_lines<T>(
        &mut self,
        lines: usize,
        field: impl FnOnce(&mut dyn Fields) -> Result<T>,
    ) -> Run<T> {
        self.end_line()?;
        self.has_read |= lines > 0;
        self.request(field)
    }

    /// Reads with `read` a field whose sizes, which are in `range`, add up to at most `total` over
    /// the file. `read` is given the field's name for messages, and the sizes that still fit.
    fn within_total<T>(
        &mut self,
        name: &str,
        range: RangeInclusive<i64>,
        total: Option<&Value>,
        read: impl FnOnce(&mut dyn Fields, &str, RangeInclusive<i64>) -> Result<(T, i64)>,
    ) -> Run<T> {
        let range = self.narrowed(name, range, 1)?;
        let Some(total) = total.and_then(Value::given) else {
            return Ok(self.take(1, |fields| read(fields, name, range))?.0);
        };
        let (total, (least, greatest)) = (whole(total, "a total")?, range.into_inner());
        let left = i128::from(total) - self.totals.get(name).unwrap_or(&0);
        if left < least.into() {
            let rule = format!(
                "the input has too many cases for {name}, whose total in a file is at most {total}"
            );
            return self.request(|fields| Err(fields.reject(rule)));
        }
        let (mut room, mut shown) = (left, name.to_owned());
        if self.fields.is_generating() {
            room -= i128::from(least.max(0)) * i128::from(self.cases_after);
        } else if left < greatest.into() {
            shown = format!("{name}, whose total in a file is at most {total},");
        }
        let fitting = least..=room.clamp(least.into(), greatest.into()) as i64;
        let (value, size) = self.take(1, |fields| read(fields, &shown, fitting))?;
        *self.totals.entry_ref(name).or_default() += i128::from(size);
        self.is_total_spent |= left - i128::from(size) < least.into();
        Ok(value)
    }

    fn int(&mut self, arguments: Arguments) -> Run<Value> {
        let ([name, least, greatest], [total, step]) =
            arguments.bind("int", ["name", "least", "greatest"], ["total", "step"])?;
        let name = name.to_text()?;
        let range = between(name, least, greatest)?;
        let step = step.and_then(Value::given).map_or(Ok(1), |step| whole(step, "a step"))?;
        if step < 1 {
            return refuse(format!("a step must be 1 or more, and not {step}"));
        }
        self.within_total(name, range, total, |fields, name, range| {
            fields.stepped(name, range, step).map(|value| (Value::Int(value), value))
        })
    }

    fn ints(&mut self, arguments: Arguments) -> Run<Value> {
        let ([name, count, least, greatest], flags) = arguments.bind(
            "ints",
            ["name", "count", "least", "greatest"],
            ["distinct", "sorted"],
        )?;
        let arrangement @ Arrangement { distinct, .. } = arrangement(flags);
        let (name, count) = (name.to_text()?, count_of(count, "a list's length")? as usize);
        let range = if count == 0 { 0..=0 } else { between(name, least, greatest)? };
        let (least, greatest) = (*range.start(), *range.end());
        if distinct && count > room_in(&range) {
            return refuse(format!(
                "{name} cannot be {count} distinct numbers from {least} to {greatest}"
            ));
        }
        let range = self.narrowed(name, range, if distinct { count } else { count.min(1) })?;
        numbers(self.take(count, |fields| fields.ints(name, count, range, arrangement))?)
    }

    fn word(&mut self, arguments: Arguments) -> Run<Value> {
        let ([name, shortest, longest, alphabet], [total]) =
            arguments.bind("word", ["name", "shortest", "longest", "alphabet"], ["total"])?;
        let [shortest, longest] = [shortest, longest].map(|it| count_of(it, "a word's length"));
        let (name, shortest, longest) = (name.to_text()?, shortest?, longest?);
        if shortest == 0 || shortest > longest {
            return refuse(format!("{name} cannot have {shortest} to {longest} characters"));
        }
        let alphabet = letters(alphabet)?;
        self.within_total(name, shortest.into()..=longest.into(), total, |fields, name, range| {
            let word =
                fields.word(name, *range.start() as usize..=*range.end() as usize, &alphabet)?;
            let length = word.chars().count() as i64;
            Ok((Value::text(word), length))
        })
    }

    fn rest_of_line(&mut self, arguments: Arguments) -> Run<Value> {
        let ([name, fewest, most, least, greatest], flags) = arguments.bind(
            "rest_of_line",
            ["name", "fewest", "most", "least", "greatest"],
            ["distinct", "sorted"],
        )?;
        let [fewest, most] = [fewest, most].map(|it| count_of(it, "a list's length"));
        let (name, fewest, mut most) = (name.to_text()?, fewest? as usize, most? as usize);
        let arrangement = arrangement(flags);
        let range = self.narrowed(name, between(name, least, greatest)?, 1)?;
        if arrangement.distinct {
            most = most.min(room_in(&range));
        }
        if fewest > most {
            return refuse(format!("{name} cannot be {fewest} to {most} such numbers"));
        }
        let list =
            self.take(1, |fields| fields.rest_of_line(name, fewest..=most, range, arrangement))?;
        self.end_line()?;
        numbers(list)
    }

    fn choice(&mut self, arguments: Arguments) -> Run<Value> {
        let [name, words] = arguments.exactly("choice", ["name", "words"])?;
        let (name, words) = (name.to_text()?, words.as_sequence());
        let texts: Option<Vec<_>> =
            words.as_deref().and_then(|all| all.iter().map(Value::as_str).collect());
        let is_word = |text: &&str| !text.is_empty() && !text.contains(is_separator);
        let Some(texts) = texts.filter(|all| !all.is_empty() && all.iter().all(is_word)) else {
            return refuse(
                "a choice is among a list of words; spaces and `,;[]` come between words",
            );
        };
        meter::spend(texts.len())?;
        Ok(Value::text(texts[self.take(1, |fields| fields.choice(name, &texts))?]))
    }

    fn float(&mut self, arguments: Arguments) -> Run<Value> {
        let [name, least, greatest, decimals] =
            arguments.exactly("float", ["name", "least", "greatest", "decimals"])?;
        let (name, least, greatest) = (name.to_text()?, least.to_float()?, greatest.to_float()?);
        let decimals = count_of(decimals, "a number of decimals")?;
        let Some(allowed) = Decimals::new(least, greatest, decimals) else {
            return refuse(format!(
                "{name} cannot be from {least} to {greatest} with {decimals} decimals and at most 18 digits"
            ));
        };
        // Its bounds and its value go through text, which takes far longer than an integer does.
        meter::spend(60)?;
        Ok(self.take(1, |fields| fields.float(name, &allowed))?.into())
    }

    fn permutation(&mut self, arguments: Arguments) -> Run<Value> {
        let [name, count] = arguments.exactly("permutation", ["name", "n"])?;
        let (name, count) = (name.to_text()?, count_of(count, "a permutation's length")? as usize);
        numbers(self.take(count, |fields| fields.permutation(name, count))?)
    }

    fn parents(&mut self, arguments: Arguments) -> Run<Value> {
        let ([name, vertices], [ordered]) =
            arguments.bind("parents", ["name", "n"], ["ordered"])?;
        let (name, vertices) = (name.to_text()?, tree_size(vertices)?);
        let is_ordered = ordered.is_none_or(Value::is_true);
        numbers(
            self.take(vertices as usize - 1, |fields| fields.parents(name, vertices, is_ordered))?,
        )
    }
}

fn refuse<T>(message: impl Into<String>) -> Run<T> {
    Err(Error::invalid(message).into())
}

fn whole(value: &Value, what: &str) -> Run<i64> {
    bounded(value, what, "that fits in 64 bits")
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

fn tree_size(vertices: &Value) -> Run<u32> {
    match count_of(vertices, "a tree's size")? {
        0 => refuse("a tree has at least one vertex"),
        vertices => Ok(vertices),
    }
}

fn arrangement(flags: [Option<&Value>; 2]) -> Arrangement {
    let [distinct, sorted] = flags.map(|flag| flag.is_some_and(Value::is_true));
    Arrangement { distinct, sorted }
}

/// How many numbers a range has, as far as a list can have so many.
fn room_in(range: &RangeInclusive<i64>) -> usize {
    range.start().abs_diff(*range.end()).saturating_add(1).try_into().unwrap_or(usize::MAX)
}

fn letters(alphabet: &Value) -> Run<Vec<char>> {
    meter::spend(alphabet.to_text()?.len())?;
    let mut letters: Vec<_> = alphabet.to_text()?.chars().collect();
    letters.sort_unstable();
    letters.dedup();
    if letters.is_empty() || letters.iter().any(|&it| it.is_whitespace() || ",;[]".contains(it)) {
        return refuse(
            "an alphabet lists a word's characters; spaces and `,;[]` come between words",
        );
    }
    Ok(letters)
}

fn list_of<T>(items: Vec<T>, value: impl Fn(T) -> Run<Value>) -> Run<Value> {
    let mut values = Items::with_capacity(items.len())?;
    items.into_iter().try_for_each(|item| values.push(value(item)?))?;
    Ok(Value::list(values))
}

fn numbers(numbers: Vec<impl Into<i64>>) -> Run<Value> {
    list_of(numbers, |number| Ok(Value::Int(number.into())))
}
