//! The types of a case's parts, learned from examples, and the cases as the grammar's data.

use std::sync::Arc;

use hashbrown::HashMap;

use super::links::Links;
use crate::{
    format::{Case, Sample},
    pattern::{
        grammar::{Datum, List, Measure, Op, int},
        search::Point,
        slot::{Container, Shape, Slot},
        write::{Hint, Passing, join, usable_names},
    },
    script::{Data, Question},
};

/// A dict whose keys go past this is not taken for a list.
const LAST_KEY: i64 = 1 << 20;

/// The index that a key of a dict stands for.
fn index_of(key: &Data) -> Option<usize> {
    if let Data::Int(key @ 0..=LAST_KEY) = key { Some(*key as usize) } else { None }
}

impl Shape {
    fn sequence<'a>(kind: Container, items: impl IntoIterator<Item = &'a Data>) -> Self {
        let of = items.into_iter().fold(Self::Unseen, |shape, it| shape.with(Self::of(it, true)));
        Self::Sequence { kind, of: of.into() }
    }

    fn of(data: &Data, is_item: bool) -> Self {
        match data {
            Data::Int(_) => Self::Int,
            Data::Bool(_) => Self::Bool,
            Data::Text(text) if is_item && text.chars().count() == 1 => Self::Letter,
            Data::Text(_) => Self::Word,
            Data::Tuple(items) => Self::sequence(Container::Tuple, items),
            Data::List(items) => Self::sequence(Container::List, items),
            Data::Set(empty, items) => Self::sequence(Container::Set(empty.clone()), items),
            Data::Dict(empty, entries)
                if entries.iter().all(|(key, row)| {
                    index_of(key).is_some()
                        && matches!(row, Data::List(_) | Data::Tuple(_) | Data::Set(..))
                }) =>
            {
                let first = entries.iter().all(|it| it.0 != Data::Int(0)).into();
                Self::sequence(
                    Container::Dict(empty.clone(), first),
                    entries.iter().map(|it| &it.1),
                )
            }
            Data::Dict(..) | Data::Other(_) => Self::Opaque,
        }
    }

    /// The shape that covers both.
    fn with(self, other: Self) -> Self {
        match (self, other) {
            (Self::Unseen, shape) | (shape, Self::Unseen) => shape,
            (Self::Letter, Self::Word) | (Self::Word, Self::Letter) => Self::Word,
            (Self::Sequence { kind, of }, Self::Sequence { kind: other_kind, of: other }) => {
                let kind =
                    if matches!(other_kind, Container::Dict(_, 0)) { other_kind } else { kind };
                Self::Sequence { kind, of: of.with(*other).into() }
            }
            (one, other) if one == other => one,
            _ => Self::Opaque,
        }
    }

    /// `data` as the grammar has it, if it has this shape. A tuple will do for a list.
    pub(super) fn datum(&self, data: &Data) -> Option<Datum> {
        Some(match (self, data) {
            (Self::Int | Self::Unseen, Data::Int(value)) => Datum::Int(*value),
            (Self::Bool, Data::Bool(value)) => Datum::Int((*value).into()),
            (Self::Letter, Data::Text(text)) => Datum::Int(text.parse::<char>().ok()? as i64),
            (Self::Word, Data::Text(text)) => {
                Datum::List(text.chars().map(|it| it as i64).collect())
            }
            (
                Self::Sequence { of, .. },
                Data::Tuple(items) | Data::List(items) | Data::Set(_, items),
            ) => {
                let mut items = items.iter().map(|it| of.datum(it)).collect::<Option<Vec<_>>>()?;
                if let Data::Set(..) = data {
                    items.sort();
                }
                match of.depth()?.0 {
                    0 => Datum::List(items.iter().map(Datum::int).collect::<Option<_>>()?),
                    _ => Datum::Rows(
                        items.iter().map(|it| it.list().cloned()).collect::<Option<_>>()?,
                    ),
                }
            }
            (Self::Sequence { kind: Container::Dict(..), of }, Data::Dict(_, entries)) => {
                let mut rows = vec![List::from([])];
                for (key, row) in entries {
                    let at = index_of(key)?;
                    rows.resize(rows.len().max(at + 1), List::from([]));
                    rows[at] = of.datum(row)?.list()?.clone();
                }
                Datum::Rows(rows.into())
            }
            _ => return None,
        })
    }

    /// The Python that makes of `value`, which has this shape, the lists that a rule sees.
    fn as_lists(&self, value: &str) -> String {
        let Self::Sequence { kind, of } = self else { return value.into() };
        match (kind, of.as_lists("row")) {
            (Container::Set(_), _) => format!("sorted({value})"),
            (Container::Dict(..), _) => {
                let row = of.as_lists(&format!("{value}[key]"));
                format!(
                    "[{row} if key in {value} else [] for key in range(max({value}, default=0) + 1)]"
                )
            }
            (_, row) if row != "row" => format!("[{row} for row in {value}]"),
            _ => value.into(),
        }
    }

    fn data(&self, datum: &Datum) -> Option<Data> {
        let letter = |code: i64| char::from_u32(code.try_into().ok()?);
        Some(match self {
            Self::Int | Self::Unseen => Data::Int(datum.int()?),
            Self::Bool => Data::Bool(datum.int()? != 0),
            Self::Letter => Data::Text(letter(datum.int()?)?.into()),
            Self::Word => Data::Text(datum.numbers().map(letter).collect::<Option<_>>()?),
            Self::Sequence { kind, of } => {
                let items: Vec<_> =
                    (0..datum.len()?).map(|at| of.data(&datum.get(at)?)).collect::<Option<_>>()?;
                match kind {
                    Container::List => Data::List(items),
                    Container::Tuple => Data::Tuple(items),
                    Container::Set(empty) => {
                        let is_set = (1..items.len()).all(|at| datum.get(at - 1) < datum.get(at));
                        is_set.then(|| Data::Set(empty.clone(), items))?
                    }
                    Container::Dict(empty, first) => {
                        let entries = (0..).map(Data::Int).zip(items).skip(*first as usize);
                        Data::Dict(empty.clone(), entries.collect())
                    }
                }
            }
            Self::Opaque => return None,
        })
    }
}

/// The parameters of `claim`: first those that are passed by position, and then the keywords.
#[derive(Clone)]
pub(super) struct Schema {
    pub(super) slots: Vec<Slot>,
    /// How many of the slots take one positional argument each.
    single: usize,
    /// The values that no rule can speak of. In a point, each stands as its index here.
    opaque: Vec<Data>,
    opaque_indices: HashMap<Data, usize>,
    links: Links,
}

impl Schema {
    /// From the `cases` of some inputs and from `others`, one or more in all, where the file names
    /// positional arguments so, and the rest so.
    pub(super) fn learn(
        cases: &[(Question, Arc<Sample>)],
        others: &[Question],
        (names, rest): (Vec<String>, Option<String>),
    ) -> Self {
        let examples: Vec<_> = cases.iter().map(|it| &it.0).chain(others).collect();
        let named = names.len();
        let counts = examples.iter().map(|example| example.arguments.len());
        let (fewest, most) = (counts.clone().min().unwrap_or(0), counts.max().unwrap_or(0));
        let has_rest = fewest < most || (rest.is_some() && most > names.len() + 3);
        let single = if has_rest { fewest.min(names.len()) } else { most };
        let mut names: Vec<_> =
            match names.len() >= single {
                true => names[..single].to_vec(),
                false => (0..single)
                    .map(|at| {
                        if at < 20 { char::from(b'a' + at as u8).into() } else { format!("a{at}") }
                    })
                    .collect(),
            };
        names.extend(has_rest.then(|| rest.unwrap_or_else(|| "items".into())));
        let passing = |at: usize| if at < single { Passing::Position } else { Passing::Rest };
        let positional = usable_names(&names).into_iter().enumerate();
        let mut slots: Vec<_> =
            positional.map(|(at, name)| Slot::new(&name, passing(at), Shape::Unseen)).collect();
        slots.extend(
            examples[0].settings.iter().map(|it| Slot::new(&it.0, Passing::Keyword, Shape::Unseen)),
        );
        let (opaque, opaque_indices, links) = Default::default();
        let mut schema = Self { slots, single, opaque, opaque_indices, links };
        for values in
            examples.iter().filter_map(|example| schema.values(example)).collect::<Vec<_>>()
        {
            for (slot, value) in schema.slots.iter_mut().zip(&values) {
                slot.shape = slot.shape.clone().with(Shape::of(value, false));
            }
        }
        let points: Vec<_> = examples.iter().filter_map(|example| schema.point(example)).collect();
        for (index, slot) in schema.slots.iter_mut().enumerate() {
            slot.tree = slot.readings_as_tree(index).into_iter().find(|edges| {
                let degrees = Op::Vertices(Measure::Degree).of([edges, &int(1)]);
                let sizes: Option<Vec<_>> =
                    points.iter().map(|point| degrees.datum(point)?.len()).collect();
                sizes.is_some_and(|sizes| sizes.iter().any(|size| *size > 4))
            });
        }
        let linked = cases.iter().filter_map(|it| Some((schema.point(&it.0)?, &it.1.cases[0])));
        let linked: Vec<_> = linked.collect();
        schema.links = Links::learn(&linked);
        // Arguments that the file gives no names have those of their fields.
        let fields = (0..single).map(|at| schema.links.name(at).filter(|_| named < single));
        if let Some(names) = fields.collect::<Option<Vec<_>>>() {
            let keywords = schema.slots[single..].iter().map(Slot::name);
            let all: Vec<_> = names.iter().map(String::as_str).chain(keywords).collect();
            if (0..all.len()).all(|at| !all[..at].contains(&all[at])) {
                let names = usable_names(&names);
                schema
                    .slots
                    .iter_mut()
                    .zip(names)
                    .for_each(|(slot, name)| slot.parameter.name = name);
            }
        }
        for Slot { parameter, shape, .. } in &mut schema.slots {
            let lists = Some(shape.as_lists(&parameter.name)).filter(|_| shape.depth().is_some());
            parameter.conversion = lists.filter(|it| *it != parameter.name);
        }
        schema
    }

    /// How many slots the input itself gives.
    pub(super) fn given(&self) -> usize {
        self.slots.iter().filter(|slot| !slot.is_hint()).count()
    }

    /// Adds a slot for a hint whose value is like `example`. It is called with the positional
    /// arguments, and with the keywords that it `takes`.
    pub(super) fn add_hint(
        &mut self,
        function: &str,
        takes: impl Fn(&str, usize) -> bool,
        example: &Data,
    ) {
        let argument = |slot: &Slot| match (slot.parameter.passing, slot.name()) {
            (Passing::Position, name) => Some(name.to_owned()),
            (Passing::Rest, name) => Some(format!("*{name}")),
            (Passing::Keyword, name) => takes(name, self.single).then(|| format!("{name}={name}")),
        };
        let arguments = join(self.slots[..self.given()].iter().filter_map(argument));
        let shape = match example {
            Data::List(_) => Shape::Sequence { kind: Container::List, of: Shape::Int.into() },
            _ => Shape::Int,
        };
        let name = format!("hint{}", self.slots.len() - self.given() + 1);
        let mut slot = Slot::new(&name, Passing::Position, shape);
        slot.parameter.hint =
            Some(Hint { function: function.into(), arguments, ..Hint::default() });
        self.slots.push(slot);
    }

    /// How many arguments there are, if they are all integers that are passed by position.
    pub(super) fn integers(&self) -> Option<usize> {
        let is_integer = |it: &Slot| it.is_number() && it.parameter.passing == Passing::Position;
        self.slots.iter().all(is_integer).then_some(self.slots.len())
    }

    /// The fields of `model`, with those that the slots come from changed to give `point`.
    pub(super) fn fields(&self, model: &Case, point: &[Datum]) -> Option<Case> {
        self.links.fields(model, point)
    }

    /// The value of each slot.
    fn values(&self, question: &Question) -> Option<Vec<Data>> {
        let (single, rest) = question.arguments.split_at_checked(self.single)?;
        let mut values = single.to_vec();
        for slot in &self.slots[self.single..self.given()] {
            values.push(match slot.parameter.passing {
                Passing::Rest => Data::Tuple(rest.to_vec()),
                _ => question.settings.iter().find(|it| it.0 == slot.name())?.1.clone(),
            });
        }
        Some(values)
    }

    /// The case, with no hints. `None` if it is of another shape than the examples.
    pub(super) fn point(&mut self, question: &Question) -> Option<Point> {
        let values = self.values(question)?;
        let datum = |(slot, value): (&Slot, Data)| match slot.shape.depth() {
            Some(_) => slot.shape.datum(&value),
            None => {
                Some(Datum::Int(*self.opaque_indices.entry(value).or_insert_with_key(|value| {
                    self.opaque.push(value.clone());
                    self.opaque.len() - 1
                }) as i64))
            }
        };
        self.slots.iter().zip(values).map(datum).collect()
    }

    pub(super) fn question(&self, point: &[Datum]) -> Option<Question> {
        let mut question = Question { arguments: Vec::new(), settings: Vec::new() };
        for (slot, datum) in self.slots[..self.given()].iter().zip(point) {
            let data = match slot.shape.depth() {
                Some(_) => slot.shape.data(datum)?,
                None => self.opaque.get(datum.int()? as usize)?.clone(),
            };
            match (slot.parameter.passing, data) {
                (Passing::Rest, Data::Tuple(rest)) => question.arguments.extend(rest),
                (Passing::Keyword, data) => question.settings.push((slot.name().to_owned(), data)),
                (_, data) => question.arguments.push(data),
            }
        }
        Some(question)
    }
}
