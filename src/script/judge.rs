//! Answering a judge's cases: the file's `answer`, and the `game` object that it asks.

use std::{fmt, sync::Arc};

use allocative::Allocative;
use num_bigint::BigInt;
use starlark::{
    environment::{Methods, MethodsBuilder, Module},
    eval::{Arguments, Evaluator},
    starlark_module, starlark_simple_value,
    values::{
        NoSerialize, ProvidesStaticType, StarlarkValue, Value, ValueLike, float::StarlarkFloat,
        starlark_value,
    },
};

use super::{
    Claim,
    case::{Case, Setting},
    code::{Word, decode, items, push_data},
    fault::{brief, with_note},
    file::Program,
    function::{Function, Settings},
    graph::ScriptGraph,
    meter::Meter,
    results::sequence,
    runner::Runner,
};
use crate::{
    Error, ErrorKind, Result,
    engine::{self, Fraction, Graph, Limits, Outcome, Play, Purpose, Solver, token::Id},
    input::quoted,
    play::{Standing, plain_answer},
};

/// Answers cases one after another, and keeps what it has found while the rules stay the same.
#[derive(ProvidesStaticType)]
pub(super) struct Judge {
    program: Arc<Program>,
    solver: Solver<ScriptGraph>,
    /// The parts of the position that is asked about.
    parts: Vec<Id>,
    limits: Limits,
    /// Whether values come from `claim`, and not from search.
    by_claim: bool,
    /// The case that is being answered.
    case: Case,
    number: usize,
    /// The codes of the arguments that are being asked about.
    asked: Vec<Word>,
    /// Why the search failed, which is no fault of the line that asked.
    failure: Option<Error>,
}

impl Judge {
    pub(super) fn new(program: Arc<Program>, limits: Limits, by_claim: bool) -> Self {
        let solver = Solver::new(ScriptGraph::new(program.clone(), Settings::default()), limits);
        let (parts, asked) = Default::default();
        let case = Case { arguments: Vec::new(), settings: Vec::new() };
        Self { program, solver, parts, limits, by_claim, case, number: 0, asked, failure: None }
    }

    /// The steps of search so far.
    pub(super) fn spent(&self) -> u64 {
        self.solver.spent()
    }

    /// What the judge wants printed for case `number`, from 1, with no line break at its end.
    pub(super) fn answer(&mut self, case: Case, number: usize) -> Result<String> {
        self.turn_to(case, number)?;
        let has_earlier_positions = self.solver.graph().len() > 0;
        match self.answer_once() {
            // The limits are for one case, and not for what the ones before it left behind.
            Err(error) if error.kind() == ErrorKind::Limit && has_earlier_positions => {
                self.restart(self.settings());
                self.answer_once()
            }
            answer => answer,
        }
    }

    /// How `case` stands for the first player.
    pub(super) fn standing(&mut self, case: Case) -> Result<Standing> {
        self.turn_to(case, 1)?;
        self.asked.clone_from(&self.case.arguments);
        if self.program.has_chance {
            return Ok(Standing::default());
        }
        Ok(Standing::of(&self.value()?))
    }

    /// How `claim` differs from search on `case`, if it does: in its value, or in the answer.
    pub(super) fn claim_fault(&mut self, case: Case, number: usize) -> Result<Option<String>> {
        let searched = self.answer(case, number)?;
        self.by_claim = true;
        let claimed = self.answer_once();
        self.by_claim = false;
        self.asked.clone_from(&self.case.arguments);
        let fault = match claimed {
            Err(error) if error.kind() != ErrorKind::Invalid => return Err(error),
            Err(error) => format!("it fails: {error}"),
            Ok(claimed) if claimed != searched => {
                format!("it gives {}, and search {}", quoted(&claimed), quoted(&searched))
            }
            Ok(_) => match (self.claim(), self.program.play) {
                (Ok(Claim::Number(claimed)), play) => {
                    let value = if play == Play::Score { self.margin()? } else { self.grundy()? };
                    return Ok((claimed != value)
                        .then(|| format!("it gives {claimed}, and search {value}")));
                }
                _ => return Ok(None),
            },
        };
        Ok(Some(fault))
    }

    fn settings(&self) -> Settings {
        self.solver.graph().runner.settings.clone()
    }

    fn restart(&mut self, settings: Settings) {
        self.solver.restart(ScriptGraph::new(self.program.clone(), settings));
    }

    fn turn_to(&mut self, case: Case, number: usize) -> Result<()> {
        if case.settings != self.case.settings {
            let (program, settings) = (self.program.clone(), Settings::new(&case.settings)?);
            let shapes_moves = |(name, _): &&Setting| program.moves.takes(name, 1);
            let [old, new] = [&self.case, &case].map(|it| it.settings.iter().filter(shapes_moves));
            if old.eq(new) {
                self.solver.start_query().0.runner = Runner::new(program, settings);
            } else {
                self.restart(settings);
            }
        }
        (self.case, self.number) = (case, number);
        Ok(())
    }

    fn answer_once(&mut self) -> Result<String> {
        let program = self.program.clone();
        if let Some(answer) = &program.answer {
            return self.call(&program, answer);
        }
        self.asked.clone_from(&self.case.arguments);
        Ok(plain_answer(&self.value()?))
    }

    /// The value that a judge asks for, unless the file's `answer` asks for another.
    fn value(&mut self) -> Result<engine::Value> {
        if !self.by_claim {
            let (solver, parts) = self.search()?;
            return Ok(solver.evaluate(parts, Purpose::Answer)?.value);
        }
        if self.program.has_chance {
            self.refuse_claim()?;
        }
        Ok(match self.program.play {
            Play::Score => engine::Value::Score(self.margin()?),
            _ => engine::Value::Outcome(if self.wins()? { Outcome::Win } else { Outcome::Loss }),
        })
    }

    fn call(&mut self, program: &Program, answer: &Function) -> Result<String> {
        let (meter, settings) = (Meter::new(self.limits), self.settings());
        let text = Module::with_temp_heap(|module| {
            let heap = module.heap();
            let mut arguments = vec![heap.alloc(GameObject { number: self.number })];
            arguments.extend(items(&self.case.arguments).map(|item| decode(item, heap)));
            let mut eval = meter.watch(&module);
            eval.extra_mut = Some(self);
            let returned =
                answer.call(&mut eval, &mut arguments, &settings).map_err(|failure| {
                    program.source.explain(&failure, &meter, answer.bytes.clone())
                })?;
            to_output(returned)
                .map_err(|error| program.source.point_at(answer.bytes.clone(), &error))
        });
        self.failure.take().map_or(text, Err)
    }

    /// The search, and the parts of the position that is asked about.
    fn search(&mut self) -> Result<(&mut Solver<ScriptGraph>, &[Id])> {
        let (graph, budget) = self.solver.start_query();
        graph.start_with(&self.asked, &mut self.parts, budget)?;
        Ok((&mut self.solver, &self.parts))
    }

    fn claim(&mut self) -> Result<Claim> {
        let (graph, budget) = self.solver.start_query();
        graph.claim_with(&self.asked, budget)
    }

    fn claimed_number(&mut self, wanted: &str) -> Result<i128> {
        match self.claim()? {
            Claim::Number(number) => Ok(number),
            Claim::Wins(_) => {
                Err(Error::invalid(format!("`claim` gives a bool, and not {wanted}")))
            }
        }
    }

    fn wins(&mut self) -> Result<bool> {
        if !self.by_claim {
            return Ok(self.outcome()? == Outcome::Win);
        }
        match (self.claim()?, self.program.play) {
            (Claim::Wins(wins), _) => Ok(wins),
            (Claim::Number(grundy), Play::Normal) => Ok(grundy != 0),
            _ => Err(Error::invalid("`claim` gives a number, and not who wins")),
        }
    }

    fn outcome(&mut self) -> Result<Outcome> {
        if self.by_claim {
            return Err(Error::invalid("`claim` cannot tell a loss from a draw; ask game.wins()"));
        }
        let (solver, parts) = self.search()?;
        Ok(solver.outcome(parts)?)
    }

    fn grundy(&mut self) -> Result<i128> {
        if self.by_claim {
            return self.claimed_number("a Grundy value");
        }
        let (solver, parts) = self.search()?;
        Ok(solver.required_grundy(parts)?.0.into())
    }

    fn margin(&mut self) -> Result<i128> {
        if self.by_claim {
            return self.claimed_number("a margin");
        }
        let (solver, parts) = self.search()?;
        Ok(solver.score(parts)?)
    }

    fn expected(&mut self) -> Result<f64> {
        self.refuse_claim()?;
        let (solver, parts) = self.search()?;
        Ok(solver.estimate(parts)?.value())
    }

    fn fraction(&mut self) -> Result<Fraction> {
        self.refuse_claim()?;
        let (solver, parts) = self.search()?;
        Ok(solver.expected(parts)?)
    }

    fn refuse_claim(&self) -> Result<()> {
        if self.by_claim {
            Err(Error::invalid("`claim` cannot give an expected value"))
        } else {
            Ok(())
        }
    }

    /// Answers a method of `game`, which is about these arguments of `start` or else the case's.
    fn ask<'v, T>(
        arguments: &Arguments<'v, '_>,
        eval: &mut Evaluator<'v, '_, '_>,
        question: fn(&mut Self) -> Result<T>,
    ) -> starlark::Result<T> {
        arguments.no_named_args()?;
        let heap = eval.heap();
        let judge = eval.extra_mut.as_deref_mut().and_then(|extra| extra.downcast_mut::<Self>());
        let judge =
            judge.ok_or_else(|| anyhow::anyhow!("`game` answers only while `answer` runs"))?;
        judge.asked.clear();
        for argument in arguments.positions(heap)? {
            push_data(argument, &mut judge.asked).map_err(anyhow::Error::from)?;
        }
        if judge.asked.is_empty() {
            judge.asked.clone_from(&judge.case.arguments);
        }
        let answer = question(judge).inspect_err(|failure| judge.failure = Some(failure.clone()));
        Ok(answer.map_err(anyhow::Error::from)?)
    }
}

/// What `answer` returned, as it is printed.
fn to_output(returned: Value) -> Result<String> {
    let token = |value: Value| match (value.get_type(), value.downcast_ref::<StarlarkFloat>()) {
        (_, Some(float)) => Ok(format!("{:.9}", float.0)),
        ("string" | "int", _) => Ok(value.to_str()),
        _ => {
            let found = brief(returned);
            let message = format!(
                "`answer` must return a string, a number or a list of them, and not {found}"
            );
            Err(with_note(
                &Error::invalid(message),
                "what it returns is printed; `print` is for debugging",
            ))
        }
    };
    let tokens = sequence(returned).unwrap_or(std::slice::from_ref(&returned));
    let mut text = tokens.iter().copied().map(token).collect::<Result<Vec<_>>>()?.join(" ");
    text.truncate(text.strip_suffix('\n').map_or(text.len(), str::len));
    Ok(text)
}

#[derive(Debug, ProvidesStaticType, NoSerialize, Allocative)]
struct GameObject {
    number: usize,
}

starlark_simple_value!(GameObject);
starlark::methods_static!(METHODS = methods);

#[starlark_value(type = "game")]
impl<'v> StarlarkValue<'v> for GameObject {
    fn get_methods() -> Option<&'static Methods> {
        Some(METHODS.methods())
    }
}

impl fmt::Display for GameObject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("game")
    }
}

#[starlark_module]
fn methods(builder: &mut MethodsBuilder) {
    #[starlark(attribute)]
    fn case(this: &GameObject) -> starlark::Result<u64> {
        Ok(this.number as u64)
    }

    fn wins<'v>(
        #[starlark(this)] _this: Value<'v>,
        arguments: &Arguments<'v, '_>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> starlark::Result<bool> {
        Judge::ask(arguments, eval, Judge::wins)
    }

    fn outcome<'v>(
        #[starlark(this)] _this: Value<'v>,
        arguments: &Arguments<'v, '_>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> starlark::Result<&'static str> {
        Judge::ask(arguments, eval, Judge::outcome).map(Outcome::word)
    }

    fn grundy<'v>(
        #[starlark(this)] _this: Value<'v>,
        arguments: &Arguments<'v, '_>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> starlark::Result<BigInt> {
        Judge::ask(arguments, eval, Judge::grundy).map(BigInt::from)
    }

    fn margin<'v>(
        #[starlark(this)] _this: Value<'v>,
        arguments: &Arguments<'v, '_>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> starlark::Result<BigInt> {
        Judge::ask(arguments, eval, Judge::margin).map(BigInt::from)
    }

    fn expected<'v>(
        #[starlark(this)] _this: Value<'v>,
        arguments: &Arguments<'v, '_>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> starlark::Result<f64> {
        Judge::ask(arguments, eval, Judge::expected)
    }

    fn fraction<'v>(
        #[starlark(this)] _this: Value<'v>,
        arguments: &Arguments<'v, '_>,
        eval: &mut Evaluator<'v, '_, '_>,
    ) -> starlark::Result<(BigInt, BigInt)> {
        Judge::ask(arguments, eval, Judge::fraction).map(|fraction| fraction.0.into_raw())
    }
}
