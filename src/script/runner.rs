//! Calling a file's `start`, `moves` and `claim` on codes.
//!
//! A job has no effect but its [`Output`], so any job can be run again.

use std::{rc::Rc, sync::Arc};

use super::{
    definitions::{Ending, Program},
    function::{Function, Settings},
    tiers::{Role, Tier},
};
use crate::{
    Error, Result,
    engine::{
        Budget, Limits, Outcome, Play,
        team::Member,
        token::{self, Kind, Token},
        when_stuck,
    },
    error::shorten,
    language::{
        code::{self, Item, Word, decode, items, token_word},
        compiler::{CompiledMoves, Listed, Memo},
        interpreter::Machine,
        loaded::Loaded,
        results::{as_end, bounded, push_gain, push_parts, push_result},
        values::{
            Data, Fault, Run, Value,
            iterate::Walk,
            meter::{self, Meter},
            packed,
            text::{brief, to_literal},
        },
    },
    play::Claim,
    wording::pick,
};

/// Which function to call, and what to make of its result.
#[derive(Clone, Copy)]
pub(super) enum Job {
    /// Gives the codes of the parts.
    Start,
    /// Gives the codes of the moves, and their names if asked.
    Moves {
        player: u8,
        named: bool,
    },
    Claim,
}

/// What a job gave.
#[derive(Default)]
pub(super) struct Output {
    pub(super) words: Vec<Word>,
    /// The keys of a dict of moves.
    pub(super) names: Vec<String>,
    /// Whether there is no move, so that `words` is one that stands for the file's `ENDING`.
    pub(super) is_ending: bool,
    pub(super) claim: Option<Claim>,
    pub(super) steps: u64,
}

/// Runs jobs for one file and one case's settings.
pub(super) struct Runner {
    pub(super) program: Arc<Program>,
    pub(super) settings: Settings,
    /// From the first job on: the file's values, and the memory of all others on this thread then.
    loaded: Option<(Rc<Loaded>, usize)>,
    values: Vec<Value>,
    output: Output,
    tier: Tier,
    ending_tier: Tier,
}

impl Runner {
    pub(super) fn new(program: Arc<Program>, settings: Settings) -> Self {
        Self {
            program,
            settings,
            loaded: None,
            values: Vec::new(),
            output: Output::default(),
            tier: Tier::default(),
            ending_tier: Tier::default(),
        }
    }

    /// Appends the codes of the moves from a position, but for those that `memo` takes in, and
    /// charges their steps. It uses machine code where it can.
    #[inline]
    pub(super) fn list_moves(
        &mut self,
        position: &[Word],
        player: u8,
        memo: Option<&Memo>,
        words: &mut Vec<Word>,
        budget: &mut Budget,
    ) -> Result<Listed> {
        let (start, program) = (words.len(), &*self.program);
        if self.loaded.is_none() {
            self.settings.fill(&program.presets)?;
        }
        let compiled = self.tier.call(
            (program, &self.settings),
            Role::Moves,
            (position, player),
            memo,
            words,
            budget,
        );
        let compiled = match compiled {
            Some(listed) if listed.count == 0 && program.ending.is_some() => {
                self.list_ending((position, player), listed.steps, words, budget)
            }
            listed => listed.filter(|_| suits_rules(program, &words[start..]).is_ok()),
        };
        let listed = match compiled {
            Some(listed) => listed,
            None => {
                let output =
                    self.run(Job::Moves { player, named: false }, position, budget.limits)?;
                words.truncate(start);
                memo.inspect(|it| it.room.set(0));
                code::append(&output.words, words);
                Listed { count: output.words.len() as u64, best: i64::MIN, steps: output.steps }
            }
        };
        budget.spend(listed.steps).map_err(|error| code::while_expanding(error, position))?;
        Ok(listed)
    }

    /// Appends the move that stands for `ENDING`, if it can do without the interpreter.
    fn list_ending(
        &mut self,
        position: (&[Word], u8),
        mut steps: u64,
        words: &mut Vec<Word>,
        budget: &Budget,
    ) -> Option<Listed> {
        let (start, program) = (words.len(), &*self.program);
        let end = match program.ending.as_ref()? {
            Ending::Draw => token_word(Token::end(Outcome::Draw)),
            Ending::Function(_) => {
                steps += self
                    .ending_tier
                    .call((program, &self.settings), Role::Ending, position, None, words, budget)?
                    .steps;
                words.pop().filter(|_| words.len() == start)?
            }
        };
        match (code::as_token(end).map(Token::kind), program.play) {
            (Some(Kind::End(outcome)), Play::Normal | Play::Misere) => {
                words.extend((outcome != when_stuck(program.play)).then_some(end));
            }
            (None, Play::Score) if end == 0 => {}
            (None, Play::Score) if packed::length(end) == 0 => {
                token::push_gain(packed::integer(end).into(), |token| {
                    words.push(token_word(token))
                });
                words.push(token_word(Token::split(0)));
            }
            _ => return None,
        }
        Some(Listed { count: (words.len() - start) as u64, best: i64::MIN, steps })
    }

    /// Has other threads `help`, each with a runner of its own for the same file and settings.
    pub(super) fn form_team(
        &self,
        limits: Limits,
        help: impl Fn(&mut Self, Member, &mut Budget) + Send + Sync + 'static,
    ) -> Option<Member> {
        let (program, codes) = (self.program.clone(), self.settings.codes()?);
        Some(Member::lead(limits, move |member, budget| {
            if let Ok(settings) = Settings::new(&codes) {
                help(&mut Self::new(program.clone(), settings), member, budget);
            }
        }))
    }

    pub(super) fn machine_code(&mut self) -> Option<&mut CompiledMoves> {
        if let Tier::Compiled(moves, _) = &mut self.tier { Some(moves) } else { None }
    }

    pub(super) fn has_machine_code(&self) -> bool {
        matches!(self.tier, Tier::Compiled(..))
    }

    /// Whether its last moves came from machine code.
    #[cfg(test)]
    pub(super) fn is_compiled(&self) -> bool {
        matches!(self.tier, Tier::Compiled(_, Tier::PATIENCE))
    }

    /// Runs `job` on the arguments whose codes are given.
    #[inline]
    pub(super) fn run(
        &mut self,
        job: Job,
        arguments: &[Word],
        limits: Limits,
    ) -> Result<&mut Output> {
        let Self { program, settings, loaded, values, output, .. } = self;
        let (loaded, other_bytes) = match loaded {
            Some(loaded) => loaded,
            None => {
                settings.fill(&program.presets)?;
                let own = program.script.loaded()?;
                loaded.insert((own.clone(), own.other_bytes()))
            }
        };
        let meter = Meter::start(limits, *other_bytes);
        let mut call = Call {
            machine: Machine::new(&loaded.world, None),
            program,
            settings,
            arguments,
            values,
        };
        output.words.clear();
        let done = match job {
            Job::Start => call.start(output),
            Job::Moves { player, named } => call.moves(player, named, output),
            Job::Claim => call.claim(output),
        };
        call.values.clear();
        output.steps = meter.steps();
        // A table may meet millions of arguments with no position, and shows none of their errors.
        done.map(|()| output).map_err(|error| match error.is_no_position() {
            true => error,
            false => situate(error, (program, settings), job, arguments),
        })
    }
}

struct Call<'a> {
    machine: Machine<'a>,
    program: &'a Program,
    settings: &'a Settings,
    arguments: &'a [Word],
    /// Room for the values of the arguments.
    values: &'a mut Vec<Value>,
}

impl Call<'_> {
    /// Calls `function`, and gives what it returns to `take`.
    #[inline]
    fn call(
        &mut self,
        function: &Function,
        player: Option<u8>,
        take: impl FnOnce(&Value, &mut Machine) -> Run<()>,
    ) -> Result<()> {
        let run = || {
            self.decode()?;
            if let Some(player) = player.filter(|_| function.takes_player()) {
                self.values.push(Value::Int(player.into()));
            }
            let returned =
                function.call(&mut self.machine, self.values, self.settings, player.is_some())?;
            take(&returned, &mut self.machine)
        };
        run().map_err(|fault| self.program.script.source.explain(fault, function.bytes.clone()))
    }

    #[inline(always)]
    fn decode(&mut self) -> Run<()> {
        self.values.clear();
        for item in items(self.arguments) {
            self.values.push(decode(item)?);
        }
        Ok(())
    }

    fn start(&mut self, output: &mut Output) -> Result<()> {
        let Some(start) = &self.program.start else {
            let pushed = self.decode().and_then(|()| match &self.values[..] {
                [only] => code::push_position(only, &mut output.words),
                several => code::push_position(&Value::tuple_of(several)?, &mut output.words),
            });
            return pushed.map_err(|fault| self.program.script.source.explain(fault, None));
        };
        let mut parts = None;
        self.call(start, None, |position, _| {
            parts = position
                .given()
                .map(|position| push_parts(position, &mut output.words))
                .transpose()?;
            Ok(())
        })?;
        match parts {
            None => {
                let name = &self.program.script.source.name;
                Err(Error::no_position(say!(
                    "{name}: there is no such position: `start` returned None",
                    "{name}：没有这个局面：`start` 返回了 None"
                )))
            }
            Some(parts) if parts != 1 && self.program.ending.is_some() => Err(self
                .program
                .script
                .source
                .explain(refuse(SPLIT_WITH_ENDING), start.bytes.clone())),
            Some(_) => Ok(()),
        }
    }

    #[inline]
    fn moves(&mut self, player: u8, named: bool, output: &mut Output) -> Result<()> {
        let program = self.program;
        self.call(program.moves()?, Some(player), |moves, machine| {
            push_moves(moves, named, machine, output)?;
            suits_rules(program, &output.words)
        })?;
        output.is_ending = false;
        if let (Some(ending), []) = (&program.ending, &output.words[..]) {
            match ending {
                Ending::Draw => output.words.push(token_word(Token::end(Outcome::Draw))),
                Ending::Function(ending) => self.call(ending, Some(player), |end, _| {
                    push_ending(end, program.play, &mut output.words)
                })?,
            }
            output.is_ending = !output.words.is_empty();
        }
        Ok(())
    }

    fn claim(&mut self, output: &mut Output) -> Result<()> {
        let Program { script, claim, claims_draws, .. } = self.program;
        let Some(claim) = claim else {
            return Err(script
                .source
                .point_at(None, &Error::invalid(pick("there is no `claim`", "没有 `claim`"))));
        };
        self.call(claim, None, |value, _| {
            output.claim = Some(match (value.as_bool(), as_end(value)) {
                (Some(false), _) if *claims_draws => Claim::Outcome(Outcome::Loss),
                (Some(wins), _) => Claim::Wins(wins),
                (_, Some(outcome)) => Claim::Outcome(outcome),
                _ => {
                    let bounds = "that fits in 128 bits, a bool, or WIN, LOSS or DRAW";
                    Claim::Number(bounded(value, "what `claim` returns", bounds)?)
                }
            });
            Ok(())
        })
    }
}

const SPLIT_WITH_ENDING: &str =
    "ENDING is about a whole position, so the game cannot `split`; keep the parts in one tuple";

fn refuse(message: impl Into<String>) -> Fault {
    Error::invalid(message).into()
}

/// Adds to an error which call it came from.
#[cold]
fn situate(
    error: Error,
    (program, settings): (&Program, &Settings),
    job: Job,
    arguments: &[Word],
) -> Error {
    let shown =
        |item| meter::freely(|| decode(item)).map(|value| brief(&value)).unwrap_or_default();
    let arguments = shorten(items(arguments).take(50).map(shown).collect::<Vec<_>>().join(", "));
    let Some(moves @ Function { positional, required, .. }) = &program.moves else { return error };
    let is_set = |name: &String| settings.0.iter().any(|it| *it.0 == **name);
    let are_set = positional.iter().take(*required).skip(1).all(is_set);
    error.with_note(match job {
        Job::Start => say!("in start({arguments})", "发生在 start({arguments}) 中"),
        Job::Claim => say!("in claim({arguments})", "发生在 claim({arguments}) 中"),
        Job::Moves { .. } if are_set || moves.takes_player() => {
            say!("while expanding the position {arguments}", "发生在展开局面 {arguments} 时")
        }
        Job::Moves { .. } if is_about_turn(&positional[1]) => say!("while expanding the position {arguments}; boyi keeps the turn only for a parameter \
             that is called `player`: write `def moves({}, player):`", "发生在展开局面 {arguments} 时；只有参数名叫 `player`，boyi 才会记录轮到谁：请写 `def moves({}, player):`",
            positional[0]
        ),
        Job::Moves { .. } => say!("while expanding the position {arguments}, which is one argument: write \
             `def moves(pos):` and then `a, b = pos`; any other parameter needs a default, a value \
             from `case(…, name=value)`, or the name `player`", "发生在展开局面 {arguments} 时，它是一个参数：请写 `def moves(pos):`，再写 `a, b = pos`；其他参数必须有默认值、由 `case` 给出，或者名叫 `player`"
        ),
    })
}

fn is_about_turn(name: &str) -> bool {
    const WORDS: [&str; 9] =
        ["turn", "side", "who", "play", "mover", "move", "colo", "first", "alice"];
    let name = name.to_lowercase();
    matches!(&*name, "me" | "p" | "pl") || WORDS.iter().any(|word| name.contains(word))
}

#[inline]
fn push_moves(moves: &Value, named: bool, machine: &mut Machine, output: &mut Output) -> Run<()> {
    let Output { words, names, .. } = output;
    names.clear();
    match moves.data() {
        Some(Data::List(results)) => {
            for result in results.borrow().iter() {
                push_result(result, words)?;
            }
        }
        Some(Data::Table(kind, table)) if !kind.is_set() => {
            for entry in table.borrow().inner().iter() {
                names.extend(
                    named
                        .then(|| {
                            entry
                                .key
                                .as_str()
                                .map_or_else(|| to_literal(&entry.key), |it| Ok(it.into()))
                        })
                        .transpose()?,
                );
                push_result(&entry.value, words)?;
            }
        }
        Some(Data::Table(..) | Data::Range(_) | Data::Deque(..)) => {
            meter::check_room((moves.length().unwrap_or(0) as usize).saturating_mul(32))?;
            let mut walk = Walk::whole(moves)?;
            while let Some(result) = walk.next(machine)? {
                push_result(&result, words)?;
            }
        }
        _ => {
            let hint = match moves.type_name() {
                "NoneType" => pick(
                    "; is a `return` missing? With no move, return []",
                    "；是不是漏了 `return`？没有走法时请返回 []",
                ),
                "tuple" => pick(
                    "; a tuple could be one position, so put `[` and `]` around the moves",
                    "；元组可能被当成一个局面，请用 `[` 和 `]` 把走法括起来",
                ),
                _ if as_end(moves).is_some() => pick(
                    "; to end the game so, put `[` and `]` around it",
                    "；要这样结束游戏，请用 `[` 和 `]` 把它括起来",
                ),
                _ => "",
            };
            let found = brief(moves);
            return Err(refuse(say!(
                "`moves` must return a list or a dict, or yield, and not {found}{hint}",
                "`moves` 必须返回列表或字典，或者使用 yield，而不是返回 {found}{hint}"
            )));
        }
    }
    code::check_room(words)
}

/// Appends a move that stands for what `ENDING` gave, unless that is what no move means anyway.
fn push_ending(end: &Value, play: Play, words: &mut Vec<Word>) -> Run<()> {
    match (as_end(end), play) {
        (Some(outcome), Play::Normal | Play::Misere) => {
            words.extend((outcome != when_stuck(play)).then(|| token_word(Token::end(outcome))));
        }
        (None, Play::Score) if end.as_big().is_some() => {
            if end.is_true() {
                push_gain(end, words)?;
                words.push(token_word(Token::split(0)));
            }
        }
        (_, Play::Score) => {
            return Err(refuse(say!(
                "the game is played for score, so ENDING gives points, and not {}",
                "这是比得分的游戏，所以 ENDING 应当给出得分，而不是 {}",
                brief(end)
            )));
        }
        _ => {
            let found = brief(end);
            return Err(refuse(say!(
                "ENDING gives WIN, LOSS or DRAW, and not {found}; for points, add PLAY = \"score\"",
                "ENDING 应当给出 WIN、LOSS 或 DRAW，而不是 {found}；要比得分，请加上 PLAY = \"score\""
            )));
        }
    }
    Ok(())
}

/// The engine would refuse most of these results too, but could not say where they come from.
#[inline]
fn suits_rules(program: &Program, moves: &[Word]) -> Run<()> {
    let misfit = |item| match (item, program.play) {
        (Item::Token(token), play) => match (token.kind(), play) {
            (Kind::End(_), Play::Score) => Some(pick(
                "a move ends in WIN, LOSS or DRAW, but the game is played for score; end it with \
                 a position that has no moves",
                "某一步以 WIN、LOSS 或 DRAW 结束，但这是比得分的游戏；请用没有走法的局面来结束它",
            )),
            (Kind::Gain, Play::Normal | Play::Misere) => Some(pick(
                "a move gains points, but the game is not played for score; add PLAY = \"score\"",
                "某一步有得分，但这不是比得分的游戏；请加上 PLAY = \"score\"",
            )),
            (Kind::Split(parts), _) if parts != 1 && program.ending.is_some() => {
                Some(SPLIT_WITH_ENDING)
            }
            _ => None,
        },
        _ => None,
    };
    let may_misfit = program.may_misfit || program.may_split_an_ending;
    may_misfit
        .then(|| items(moves).find_map(misfit))
        .flatten()
        .map_or(Ok(()), |message| Err(refuse(message)))
}
