//! Putting questions to a rules file in plain data, as the guesser does.

use std::sync::Arc;

use super::{
    RulesFile, checker,
    definitions::Program,
    hints::Hinted,
    judge::{Judge, Query},
};
use crate::{
    Error, Result,
    engine::{
        Graph, Limits,
        token::{Id, Token},
    },
    format::Lenient,
    input::Input,
    language::{
        case::Case,
        code::{Word, decode, items, push_data},
        values::{Run, Table, Value, meter},
    },
    play::Claim,
};

/// A value of a rules file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Data {
    Int(i64),
    Bool(bool),
    Text(String),
    Tuple(Vec<Data>),
    List(Vec<Data>),
    /// With the code of an empty one of the same kind.
    Set(Vec<Word>, Vec<Data>),
    Dict(Vec<Word>, Vec<(Data, Data)>),
    /// Anything else, by its code.
    Other(Vec<Word>),
}

/// What `read` returns for one case.
#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub(crate) arguments: Vec<Data>,
    pub(crate) settings: Vec<(String, Data)>,
}

impl Data {
    fn of(value: &Value) -> Self {
        if let Some(truth) = value.as_bool() {
            Self::Bool(truth)
        } else if let Some(whole) = value.as_int() {
            Self::Int(whole)
        } else if let Some(text) = value.as_str() {
            Self::Text(text.to_owned())
        } else if let Some(items) = value.as_sequence() {
            let items = items.iter().map(Self::of).collect();
            if value.is_tuple() { Self::Tuple(items) } else { Self::List(items) }
        } else if let Some((kind, table)) = value.as_table() {
            let (empty, table) =
                (encoded(&Value::table(kind.clone(), Table::default())), table.borrow());
            let entries = table.inner().iter().map(|it| (Self::of(&it.key), Self::of(&it.value)));
            match kind.is_set() {
                true => Self::Set(empty, entries.map(|it| it.0).collect()),
                false => Self::Dict(empty, entries.collect()),
            }
        } else {
            Self::Other(encoded(value))
        }
    }

    fn value(&self) -> Run<Value> {
        let all = |data: &[Self]| data.iter().map(Self::value).collect::<Run<Vec<_>>>();
        Ok(match self {
            Self::Int(whole) => Value::Int(*whole),
            Self::Bool(truth) => (*truth).into(),
            Self::Text(text) => Value::text(&**text),
            Self::Tuple(data) => Value::tuple(all(data)?.into()),
            Self::List(data) => Value::list(all(data)?.into()),
            Self::Set(empty, items) => {
                filled(empty, items.iter().map(|it| Ok((it.value()?, Value::None))))?
            }
            Self::Dict(empty, entries) => {
                filled(empty, entries.iter().map(|it| Ok((it.0.value()?, it.1.value()?))))?
            }
            Self::Other(code) => decoded(code)?,
        })
    }
}

fn encoded(value: &Value) -> Vec<Word> {
    let mut code = Vec::new();
    push_data(value, &mut code).expect("it was read from its code");
    code
}

fn decoded(code: &[Word]) -> Run<Value> {
    items(code).next().map_or(Ok(Value::None), decode)
}

/// The `empty` set or dict with that code, once it has these keys and values.
fn filled(empty: &[Word], entries: impl Iterator<Item = Run<(Value, Value)>>) -> Run<Value> {
    let whole = decoded(empty)?;
    let (_, table) = whole.as_table().expect("it is a set or a dict");
    for entry in entries {
        let (key, value) = entry?;
        table.borrow_mut().insert(key, value)?;
    }
    Ok(whole)
}

fn data_of(code: &[Word]) -> Vec<Data> {
    meter::freely(|| items(code).flat_map(decode).map(|value| Data::of(&value)).collect())
}

fn code_of(data: &[Data]) -> Result<Vec<Word>> {
    let mut code = Vec::new();
    meter::freely(|| data.iter().try_for_each(|it| push_data(&it.value()?, &mut code)))?;
    Ok(code)
}

impl Question {
    fn case(&self) -> Result<Case> {
        let setting = |(name, data): &(String, Data)| {
            Ok((name.clone(), code_of(std::slice::from_ref(data))?))
        };
        let settings = self.settings.iter().map(setting).collect::<Result<_>>()?;
        Ok(Case { arguments: code_of(&self.arguments)?, settings })
    }
}

impl RulesFile {
    pub(crate) fn has_answer(&self) -> bool {
        self.0.answer.is_some()
    }

    /// The file with a guess's source at its end, which answers in place of the file's own.
    pub(crate) fn with_guess(&self, source: &str) -> Result<Self> {
        let mut program = self.0.with_appended(source)?;
        if !source.lines().any(|line| line.starts_with("SOLUTION")) {
            program.solution = None;
        }
        Ok(Self(program.into()))
    }
}

/// A search over a rules file's cases, which remembers what it has found while there is room.
pub(crate) struct Inquiry {
    program: Arc<Program>,
    judge: Judge,
    limits: Limits,
    /// The positions of the searches that have been forgotten.
    forgotten: u64,
    /// Positions are forgotten when there are more than this, between one question and the next.
    pub(crate) most_kept: usize,
    /// The steps that search does not count: those of `read`, `answer` and `CHECKER`.
    other_steps: u64,
}

impl Inquiry {
    pub(crate) fn new(rules: &RulesFile, limits: Limits) -> Self {
        Self {
            program: rules.0.clone(),
            judge: Judge::new(rules.0.clone(), limits, false),
            limits,
            forgotten: 0,
            most_kept: 400_000,
            other_steps: 0,
        }
    }

    /// One that answers by the file's `SOLUTION` or `claim`.
    pub(crate) fn by_claim(rules: &RulesFile, limits: Limits) -> Self {
        Self { judge: Judge::new(rules.0.clone(), limits, true), ..Self::new(rules, limits) }
    }

    /// The steps so far, and the positions met.
    pub(crate) fn spent(&self) -> (u64, u64) {
        (self.judge.spent() + self.other_steps, self.forgotten + self.kept() as u64)
    }

    /// Does `work`, and counts the steps that it takes besides those of search.
    fn counting<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.judge.spent();
        let (result, steps) = meter::counting(|| work(self));
        self.other_steps += steps.saturating_sub(self.judge.spent() - before);
        result
    }

    fn kept(&self) -> usize {
        self.judge.solver.graph().positions()
    }

    /// The names that the file gives the positional arguments of `start`, or else those `of_case`;
    /// and then the name of the parameter that takes the rest, if there is one.
    pub(crate) fn argument_names(&self, of_case: bool) -> (Vec<String>, Option<String>) {
        let Program { start, answer, moves, .. } = &*self.program;
        match (start.as_ref().filter(|_| !of_case || answer.is_none()), answer) {
            (Some(start), _) => (start.positional.clone(), start.rest.clone()),
            (None, Some(answer)) => {
                (answer.positional.iter().skip(1).cloned().collect(), answer.rest.clone())
            }
            (None, None) => {
                (moves.iter().flat_map(|it| &it.positional).take(1).cloned().collect(), None)
            }
        }
    }

    fn cases(&self, text: &str) -> Result<Vec<Case>> {
        self.program.read_cases(&mut Lenient::new(&mut Input::from_text(text)), self.limits)
    }

    /// The first case of an input.
    pub(crate) fn read(&mut self, text: &str) -> Result<Question> {
        let cases = self.counting(|this| this.cases(text))?;
        let case = cases.first().ok_or_else(|| Error::invalid("the input has no case"))?;
        let setting = |(name, code): &(String, Vec<Word>)| (name.clone(), data_of(code).remove(0));
        Ok(Question {
            arguments: data_of(&case.arguments),
            settings: case.settings.iter().map(setting).collect(),
        })
    }

    /// What the judge wants printed for an input, within so many steps for each case.
    pub(crate) fn answer(&mut self, text: &str, steps: u64) -> Result<String> {
        self.counting(|this| {
            let mut lines = Vec::new();
            for (number, case) in (1..).zip(this.cases(text)?) {
                this.turn_to(case, number, steps)?;
                lines.push(this.judge.answer_once()?);
            }
            Ok(lines.join("\n"))
        })
    }

    /// What the judge wants printed for a case that is the first of its input.
    pub(crate) fn answer_case(&mut self, question: &Question, steps: u64) -> Result<String> {
        self.turn_to(question.case()?, 1, steps)?;
        self.counting(|this| this.judge.answer_once())
    }

    /// Whether the file has a `CHECKER`, and that takes `output` as the answer to an input.
    pub(crate) fn accepts(&mut self, text: &str, output: &str, steps: u64) -> Result<bool> {
        let Some(check) = self.program.checker.clone() else { return Ok(false) };
        self.counting(|this| {
            let cases = this.cases(text)?.into_iter().zip(1..).collect();
            this.allow(steps);
            Ok(checker::check(&mut this.judge, &check, cases, output)?.is_none())
        })
    }

    fn turn_to(&mut self, case: Case, number: usize, steps: u64) -> Result<()> {
        let before = self.kept();
        self.judge.turn_to(case, number)?;
        if self.kept() < before {
            self.forgotten += before as u64;
        } else if before > self.most_kept {
            self.forget();
        }
        self.allow(steps);
        Ok(())
    }

    /// Frees the positions that it has met.
    pub(crate) fn forget(&mut self) {
        self.forgotten += self.kept() as u64;
        self.judge.forget();
    }

    /// Gives all the queries from now on so many steps together.
    fn allow(&mut self, steps: u64) {
        self.judge.allow(self.limits);
        self.judge.solver.start_query();
        self.judge.allow(self.limits.with_steps_in_all(steps.min(self.limits.steps())));
    }

    /// What the file's `answer` asks of a case, and about which arguments, within so many steps.
    pub(crate) fn queries(
        &mut self,
        question: &Question,
        steps: u64,
    ) -> Result<Vec<(Query, Vec<Data>)>> {
        self.turn_to(question.case()?, 1, steps)?;
        let asked = self.counting(|this| this.judge.queries())?;
        Ok(asked.into_iter().map(|(query, code)| (query, data_of(&code))).collect())
    }

    /// The value of a case's position, within so many steps. An outcome is -1, 0 or 1. It is `None`
    /// where the game has no such value.
    pub(crate) fn value(
        &mut self,
        question: &Question,
        query: Query,
        steps: u64,
    ) -> Result<Option<i128>> {
        self.turn_to(question.case()?, 1, steps)?;
        // A call of the rules that runs out of steps has told the search of none.
        self.counting(|this| {
            let (solver, parts) = this.judge.search()?;
            Ok(match query {
                Query::Wins | Query::Outcome => Some(solver.outcome(parts)? as i128 - 1),
                Query::Grundy => solver.grundy(parts)?.map(|it| it.0.into()),
                Query::Margin => Some(solver.score(parts)?),
                Query::Other => None,
            })
        })
    }

    /// The most telling value of a case's position, within the limits.
    pub(crate) fn evaluate(&mut self, question: &Question) -> Result<crate::engine::Value> {
        self.turn_to(question.case()?, 1, self.limits.steps())?;
        let (solver, parts) = self.judge.search()?;
        Ok(solver.evaluate(parts, crate::engine::Purpose::Table)?.value)
    }

    /// What hint number `at` gives for a case, within so many steps.
    pub(crate) fn hint(&mut self, at: usize, question: &Question, steps: u64) -> Result<Data> {
        let (case, limits) = (question.case()?, self.limits.with_steps(steps));
        Ok(match self.counting(|this| this.program.hint(at, &case, limits))?.0 {
            Hinted::Number(number) => Data::Int(number),
            Hinted::List(items) => Data::List(items.into_iter().map(Data::Int).collect()),
        })
    }

    /// What the file's `claim` says of a case.
    pub(crate) fn claim(&mut self, question: &Question, steps: u64) -> Result<Claim> {
        self.turn_to(question.case()?, 1, steps)?;
        self.judge.claim()
    }

    /// The parts of a case's position. Their numbers hold until a value is next asked for.
    pub(crate) fn start(&mut self, question: &Question, steps: u64) -> Result<Vec<Id>> {
        self.judge.turn_to(question.case()?, 1)?;
        self.allow(steps);
        Ok(self.judge.search()?.1.to_vec())
    }

    pub(crate) fn moves(&mut self, position: Id) -> Result<Vec<Token>> {
        let ((graph, budget), mut moves) = (self.judge.solver.start_query(), Vec::new());
        graph.expand(position, &mut moves, budget).map(|()| moves)
    }

    pub(crate) fn position(&self, position: Id) -> Option<Data> {
        data_of(self.judge.solver.graph().code_of(position)).pop()
    }
}
