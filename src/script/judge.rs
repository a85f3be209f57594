//! Answering a judge's cases: the file's `answer`, and the `game` object that it asks.

mod compiled;
mod moves;
mod values;

use std::sync::Arc;

use num_bigint::BigInt;

use self::{
    moves::Wanted,
    values::{residue, to_output, to_pair},
};
use super::{
    definitions::Program,
    function::{Function, Settings},
    graph::ScriptGraph,
    runner::Runner,
};
use crate::{
    Error, ErrorKind, Result,
    engine::{self, Fraction, Graph, Limits, Nimber, Outcome, Play, Purpose, Solver, token::Id},
    input::quoted,
    language::{
        case::{Case, Setting},
        code::{Word, decode, items, push_data},
        interpreter::{Host, Machine, Recall},
        results::bounded,
        values::{
            Arguments, HostType, Run, Value,
            meter::{self, Meter},
            packed,
        },
    },
    play::{Claim, Standing, plain_answer},
    wording::pick,
};

/// What `answer` may ask of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Query {
    Wins,
    Outcome,
    Grundy,
    Margin,
    /// A chance, a canonical form, or a move that no claim can judge.
    Other,
}

/// Queries, each with the codes of the arguments that it is about.
type Log = Vec<(Query, Vec<Word>)>;

/// Answers cases one after another, and keeps what it has found while the rules stay the same.
pub(super) struct Judge {
    pub(super) program: Arc<Program>,
    pub(super) solver: Solver<ScriptGraph>,
    /// The parts of the position that is asked about.
    parts: Vec<Id>,
    pub(super) limits: Limits,
    /// Whether answers come from `SOLUTION`, or else values from `claim`, and not from search.
    pub(super) by_claim: bool,
    /// The case that is being answered.
    pub(super) case: Case,
    number: usize,
    /// The codes of the arguments that are being asked about.
    asked: Vec<Word>,
    /// Why the search failed, which is no fault of the line that asked.
    pub(super) failure: Option<Error>,
    /// Kept only for [`Self::queries`].
    log: Option<Log>,
    /// The steps that `answer` and `SOLUTION` have taken themselves.
    own_steps: u64,
    /// How many more questions an interpreted `answer` may ask before it is run as machine code.
    patience: Option<u64>,
}

impl Judge {
    pub(super) fn new(program: Arc<Program>, limits: Limits, by_claim: bool) -> Self {
        let solver = Solver::new(ScriptGraph::new(program.clone(), Settings::default()), limits);
        let (parts, asked) = Default::default();
        let case = Case::default();
        Self {
            program,
            solver,
            parts,
            limits,
            by_claim,
            case,
            number: 0,
            asked,
            failure: None,
            log: None,
            own_steps: 0,
            patience: None,
        }
    }

    /// The steps so far, of search and of the file's own answers.
    pub(super) fn spent(&self) -> u64 {
        self.solver.spent() + self.own_steps
    }

    /// What the judge wants printed for case `number`, from 1, with no line break at its end.
    pub(super) fn answer(&mut self, case: Case, number: usize) -> Result<String> {
        self.turn_to(case, number)?;
        let has_earlier_positions = self.solver.graph().len() > 0;
        match self.answer_once() {
            // The limits are for one case, and not for what the ones before it left behind.
            Err(error) if error.kind() == ErrorKind::Limit && has_earlier_positions => {
                self.restart(self.settings()?);
                self.answer_once()
            }
            answer => answer,
        }
    }

    /// How `case` stands for the first player.
    pub(super) fn standing(&mut self, case: Case) -> Result<Standing> {
        self.turn_to(case, 1)?;
        self.asked.clone_from(&self.case.arguments);
        let has_no_values = self.by_claim && self.program.claim.is_none();
        if self.program.has_chance || has_no_values || !self.program.has_position(&self.case) {
            return Ok(Standing::default());
        }
        if self.by_claim
            && let Claim::Number(number) = self.claim()?
        {
            match (self.program.play, number.try_into()) {
                (Play::Normal, Ok(grundy)) => {
                    return Ok(Standing::of(&engine::Value::Grundy(Nimber(grundy))));
                }
                (Play::Score, _) => return Ok(Standing::of(&engine::Value::Score(number))),
                _ => {}
            }
        }
        let value = self.value()?;
        // The parts of a sum have been given their Grundy values already, if they have any.
        let is_sum = !self.by_claim && self.parts.len() > 1 && self.program.play == Play::Normal;
        let grundy = if is_sum { self.solver.grundy(&self.parts)? } else { None };
        Ok(Standing::of(&grundy.map_or(value, engine::Value::Grundy)))
    }

    /// How `claim` differs from search on `case`, if it does: in its value, or in the answer.
    /// `agree` says whether the claim's answer is as good as that of search.
    pub(super) fn claim_fault(
        &mut self,
        case: Case,
        number: usize,
        agree: impl FnOnce(&mut Self, &str, &str) -> Result<bool>,
    ) -> Result<Option<String>> {
        let searched = self.answer(case, number)?;
        self.by_claim = true;
        let claimed = self.answer_once();
        self.by_claim = false;
        let agrees =
            claimed.as_ref().map_or(Ok(false), |claimed| agree(self, claimed, &searched))?;
        self.asked.clone_from(&self.case.arguments);
        let fault = match claimed {
            Err(error) if error.kind() != ErrorKind::Invalid => return Err(error),
            Err(error) => say!("it fails: {error}", "它出错了：{error}"),
            Ok(claimed) if !agrees => {
                say!(
                    "it gives {}, and search {}",
                    "它给出 {}，而搜索给出 {}",
                    quoted(&claimed),
                    quoted(&searched)
                )
            }
            Ok(_) if self.program.solution.is_some() || !self.program.has_position(&self.case) => {
                return Ok(None);
            }
            Ok(_) => match (self.claim(), self.program.play) {
                (Ok(Claim::Number(claimed)), play) => {
                    let value = if play == Play::Score { self.margin()? } else { self.grundy()? };
                    return Ok((claimed != value).then(|| {
                        say!(
                            "it gives {claimed}, and search {value}",
                            "它给出 {claimed}，而搜索给出 {value}"
                        )
                    }));
                }
                (Ok(Claim::Outcome(claimed)), Play::Normal | Play::Misere) => {
                    let (claimed, searched) = (claimed.word(), self.outcome()?.word());
                    return Ok((claimed != searched).then(|| {
                        say!(
                            "it gives a {claimed}, and search a {searched}",
                            "它给出 {claimed}，而搜索给出 {searched}"
                        )
                    }));
                }
                _ => return Ok(None),
            },
        };
        Ok(Some(fault))
    }

    pub(super) fn forget(&mut self) {
        self.restart(self.solver.graph().runner.settings.clone());
    }

    /// Turns to the case's own position, with these limits for each query.
    pub(super) fn allow(&mut self, limits: Limits) {
        self.limits = limits;
        self.solver.set_limits(limits);
        self.asked.clone_from(&self.case.arguments);
    }

    /// The first things that answering the case asks, as far as the limits let it go.
    pub(super) fn queries(&mut self) -> Result<Log> {
        if self.program.answer.is_none() {
            let query = match self.program.play {
                _ if self.program.has_chance => Query::Other,
                Play::Score => Query::Margin,
                _ => Query::Outcome,
            };
            return Ok(vec![(query, self.case.arguments.clone())]);
        }
        self.log = Some(Vec::new());
        match (self.answer_once(), self.log.take().unwrap_or_default()) {
            (Err(error), _) if error.kind() != ErrorKind::Limit => Err(error),
            (_, log) => Ok(log),
        }
    }

    fn note_query(&mut self, method: &str) -> Result<()> {
        const MOST_LOGGED: usize = 24;
        let Some(log) = &mut self.log else { return Ok(()) };
        let query = match method {
            "wins" => Query::Wins,
            "outcome" => Query::Outcome,
            "grundy" => Query::Grundy,
            "margin" => Query::Margin,
            // The positions after the moves are noted as they are asked about.
            "winning_moves" | "best_move" => Query::Outcome,
            _ => Query::Other,
        };
        log.push((query, self.asked.clone()));
        if log.len() < MOST_LOGGED { Ok(()) } else { Err(self.limits.out_of_steps()) }
    }

    pub(super) fn settings(&self) -> Result<Settings> {
        let mut settings = self.solver.graph().runner.settings.clone();
        settings.fill(&self.program.presets).map(|()| settings)
    }

    fn restart(&mut self, settings: Settings) {
        self.solver.restart(ScriptGraph::new(self.program.clone(), settings));
    }

    pub(super) fn turn_to(&mut self, case: Case, number: usize) -> Result<()> {
        if case.settings != self.case.settings {
            let (program, settings) = (self.program.clone(), Settings::new(&case.settings)?);
            let shapes_moves = |(name, _): &&Setting| program.is_shaped_by(name);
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

    pub(super) fn answer_once(&mut self) -> Result<String> {
        let program = self.program.clone();
        match (&program.solution, &program.answer) {
            (Some(solution), _) if self.by_claim => return self.call(&program, solution, None),
            (_, Some(answer)) => {
                return self.call_answer(&program, answer);
            }
            _ => {}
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
            _ => engine::Value::Outcome(self.claimed_outcome()?.unwrap_or(Outcome::Loss)),
        })
    }

    /// What `answer`, which is given `game` first, or `SOLUTION` prints for the case.
    fn call(
        &mut self,
        program: &Program,
        answer: &Function,
        game: Option<Value>,
    ) -> Result<String> {
        let (loaded, settings) = (program.script.loaded()?, self.settings()?);
        let meter = Meter::start(self.limits, loaded.other_bytes());
        let arguments: Run<Vec<_>> =
            game.into_iter().map(Ok).chain(items(&self.case.arguments).map(decode)).collect();
        let text = arguments.and_then(|mut arguments| {
            to_output(&answer.call(
                &mut Machine::new(&loaded.world, Some(self)),
                &mut arguments,
                &settings,
                true,
            )?)
        });
        self.own_steps += meter.steps();
        let text = text.map_err(|fault| program.script.source.explain(fault, answer.bytes.clone()));
        self.failure.take().map_or(text, Err)
    }

    /// The search, and the parts of the position that is asked about.
    pub(super) fn search(&mut self) -> Result<(&mut Solver<ScriptGraph>, &[Id])> {
        self.program.moves()?;
        let (graph, budget) = self.solver.start_query();
        graph.start_with(&self.asked, &mut self.parts, budget)?;
        Ok((&mut self.solver, &self.parts))
    }

    pub(super) fn claim(&mut self) -> Result<Claim> {
        let (graph, budget) = self.solver.start_query();
        graph.claim_with(&self.asked, budget)
    }

    fn claimed_number(&mut self, wanted: &str) -> Result<i128> {
        match self.claim()? {
            Claim::Number(number) => Ok(number),
            _ => Err(Error::invalid(format!("`claim` says who wins, and not {wanted}"))),
        }
    }

    /// `None` where it says only that the mover does not win.
    fn claimed_outcome(&mut self) -> Result<Option<Outcome>> {
        let claim = self.claim()?;
        self.program.outcome_of(claim)
    }

    fn wins(&mut self) -> Result<bool> {
        let outcome = if self.by_claim { self.claimed_outcome()? } else { Some(self.outcome()?) };
        Ok(outcome == Some(Outcome::Win))
    }

    fn outcome(&mut self) -> Result<Outcome> {
        if self.by_claim {
            return self.claimed_outcome()?.ok_or_else(|| {
                Error::invalid(
                    "`claim` cannot tell a loss from a draw; let it return WIN, LOSS or DRAW, or \
                     ask game.wins()",
                )
            });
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
        } else if self.program.play != Play::Score {
            return Err(Error::invalid(pick(
                "the game is played to win, and has no score; for `game.margin()`, write PLAY = \"score\"",
                "这个游戏比的是胜负，没有得分；要用 `game.margin()`，请写 PLAY = \"score\"",
            )));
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

    fn length(&mut self) -> Result<Option<u32>> {
        if self.by_claim {
            return Err(Error::invalid("`claim` cannot give a game's length"));
        }
        let (solver, parts) = self.search()?;
        Ok(solver.length(parts)?)
    }

    fn search_for_form(&mut self) -> Result<(&mut Solver<ScriptGraph>, &[Id])> {
        if self.by_claim {
            return Err(Error::invalid("`claim` cannot give a canonical form"));
        }
        self.search()
    }

    fn refuse_claim(&self) -> Result<()> {
        if self.by_claim {
            Err(Error::invalid("`claim` cannot give an expected value"))
        } else {
            Ok(())
        }
    }
}

pub(super) static GAME: HostType = HostType {
    name: "game",
    methods: "best_move case expected form fraction grundy length margin modulo number outcome winning_moves wins",
    attributes: &["case"],
};

impl Host for Judge {
    /// A question is about these arguments of `start`, or else about the case's.
    fn ask(&mut self, _: &Value, method: &str, mut arguments: Arguments) -> Run<Option<Value>> {
        self.count_question()?;
        if let (Some(question), []) = (Recall::named(method), arguments.names)
            && let wholes = arguments
                .positional
                .iter()
                .map(|it| if let Value::Int(whole) = *it { Some(whole) } else { None })
            && let Some(value) =
                packed::pack_arguments(wholes).and_then(|it| self.recall(question, it))
        {
            meter::spend(2)?;
            return Ok(Some(match question {
                Recall::Wins => (value == 1).into(),
                Recall::Outcome => {
                    Value::text([Outcome::Loss, Outcome::Draw, Outcome::Win][value as usize].word())
                }
                Recall::Grundy | Recall::Margin => Value::Int(value),
            }));
        }
        if let Some(failure) = &self.failure {
            return Err(failure.clone().into());
        }
        let mut modulus = None;
        let question: fn(&mut Self) -> Result<Value> = match method {
            "modulo" => {
                let given = arguments.positional.split_off_first().unwrap_or(&Value::None);
                modulus = Some(bounded::<u64>(given, "the modulus", "from 2 to 2^64 - 1")?);
                |this| this.fraction().map(to_pair)
            }
            "length" => |this| Ok(this.length()?.map_or(Value::None, |it| Value::Int(it.into()))),
            "case" => return Ok(Some(self.number.into())),
            "wins" => |this| this.wins().map(Value::from),
            "outcome" => |this| this.outcome().map(|outcome| Value::text(outcome.word())),
            "grundy" => |this| this.grundy().map(|value| BigInt::from(value).into()),
            "margin" => |this| this.margin().map(|value| BigInt::from(value).into()),
            "expected" => |this| this.expected().map(Value::from),
            "winning_moves" => |this| this.moves(Wanted::Winning),
            "best_move" => |this| this.moves(Wanted::Best),
            "fraction" => |this| this.fraction().map(to_pair),
            "form" => |this| {
                let (solver, parts) = this.search_for_form()?;
                Ok(Value::text(solver.form(parts)?.to_string()))
            },
            "number" => |this| {
                let (solver, parts) = this.search_for_form()?;
                Ok(solver.number(parts)?.map_or(Value::None, to_pair))
            },
            _ => return Ok(None),
        };
        arguments.keywords(method, [])?;
        self.asked.clear();
        arguments.positional.iter().try_for_each(|it| push_data(it, &mut self.asked))?;
        if self.asked.is_empty() {
            meter::spend(self.case.arguments.len())?;
            self.asked.clone_from(&self.case.arguments);
        }
        // A file with only a SOLUTION has no fast way to its CHECKER's questions.
        let by_claim = self.by_claim;
        self.by_claim &= self.program.claim.is_some() || self.program.solution.is_none();
        let answer = self.note_query(method).and_then(|()| question(self));
        self.by_claim = by_claim;
        let answer = answer.inspect_err(|failure| self.failure = Some(failure.clone()))?;
        modulus.map_or(Ok(answer.clone()), |modulus| residue(&answer, modulus)).map(Some)
    }
}
