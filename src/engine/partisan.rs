//! The canonical forms of a game's positions, and sums decided by them.
//!
//! A position has a form if play is normal, and whatever the order of turns it can reach no cycle,
//! chance, extra turn or sudden end. Here the player to move is always Left.

use hashbrown::HashMap;

use super::{
    Limits, Play,
    form::Form,
    fraction::Fraction,
    limits::Budget,
    memo::{Obstacle, Stop, refuse_gain},
    space::{Graph, Space},
    token::{Id, Kind, Token},
};
use crate::{
    Error, ErrorKind, Limit, Result,
    forms::{Calculator, FormId, OutcomeClass, Store},
};

#[derive(Clone, Copy)]
enum State {
    Unknown,
    OnStack,
    Known(FormId),
    Blocked(Obstacle),
}

/// A position on the stack.
struct Frame {
    /// With each side to move.
    ids: [Id; 2],
    /// Where each side's moves start. The second's run to the next frame's.
    starts: [usize; 2],
    /// The tokens before this one lead to known forms.
    cursor: usize,
}

/// What forms are tried for. A sum may be decided though its form is too large to show.
#[derive(Clone, Copy, PartialEq)]
enum Task {
    Decide,
    Show,
}

/// Arithmetic on forms can take exponentially longer than a search over the sum, or the other way
/// round. So where either would do, they take turns: the arithmetic earns steps from all other work.
#[derive(Default)]
struct Turns {
    /// The steps of arithmetic that went into deciding sums.
    used: u64,
    /// Whether they ran out in the last turn.
    is_waiting: bool,
}

impl Turns {
    const AT_FIRST: u64 = 1 << 24;
    const FOR_EACH_OTHER_STEP: u64 = 4;

    fn left(&self, budget: &Budget) -> u64 {
        let earned = Self::FOR_EACH_OTHER_STEP * (budget.spent() - self.used);
        (Self::AT_FIRST + earned).saturating_sub(self.used)
    }

    /// Each turn is longer than the last, since one that runs out loses its unfinished work.
    fn may_begin(&mut self, budget: &Budget) -> bool {
        self.is_waiting &= self.left(budget) < self.used / 2;
        !self.is_waiting
    }
}

#[derive(Default)]
pub(super) struct Forms {
    store: Store,
    states: Vec<State>,
    shown: HashMap<FormId, Form>,
    shown_bytes: usize,
    /// Whether some move has led to several parts.
    pub(super) has_split: bool,
    turns: Turns,
    /// The task that is being tried, and the steps of arithmetic that it has taken.
    trial: Option<(Task, u64)>,
    /// For each task, under which limits it was given up, and why.
    given_up: [Option<(Limits, Error)>; 2],
    /// The bytes last reported: of the store, and of the rest.
    reported: [usize; 2],
}

impl Forms {
    /// Who wins the sum of `parts` less the sum of `negated`, unless that is left to search.
    pub(super) fn outcome<G: Graph>(
        &mut self,
        space: &mut Space<G>,
        parts: &[Id],
        negated: &[Id],
    ) -> Result<Option<OutcomeClass>> {
        let has_forms = space.graph.is_partisan() && space.graph.play() == Play::Normal;
        if !has_forms || !self.turns.may_begin(&space.budget) {
            return Ok(None);
        }
        let outcome = self.attempt(space, Task::Decide, |this, space| {
            let mut forms = this.of_parts(space, negated)?;
            forms.iter_mut().for_each(|form| *form = this.store.negative(*form));
            forms.extend(this.of_parts(space, parts)?);
            Ok(this.calculate(space, |calculator, _| calculator.outcome(&forms))?)
        });
        Ok(outcome?.ok())
    }

    /// The form of the sum of `parts`.
    pub(super) fn form<G: Graph>(&mut self, space: &mut Space<G>, parts: &[Id]) -> Result<Form> {
        self.show(space, parts, true).map_err(explain)
    }

    /// As [`Self::form`], for an answer that can do without it. The inner error says why there is
    /// none.
    pub(super) fn optional_form<G: Graph>(
        &mut self,
        space: &mut Space<G>,
        parts: &[Id],
        mover_is_left: bool,
    ) -> Result<Result<Form>> {
        let show = |this: &mut Self, space: &mut _| this.show(space, parts, mover_is_left);
        Ok(self.attempt(space, Task::Show, show)?.map_err(explain))
    }

    /// The number that the sum of `parts` is, if it is one.
    pub(super) fn number<G: Graph>(
        &mut self,
        space: &mut Space<G>,
        parts: &[Id],
    ) -> Result<Option<Fraction>> {
        let sum = self.sum(space, parts).map_err(explain)?;
        Ok(self.store.value(sum).map(|number| Fraction(number.to_rational())))
    }

    /// Runs `work`, whose failure is not the end of the query: what follows has its steps anew,
    /// and half of the positions and of the memory.
    fn attempt<G: Graph, T>(
        &mut self,
        space: &mut Space<G>,
        task: Task,
        work: impl FnOnce(&mut Self, &mut Space<G>) -> Result<T, Stop>,
    ) -> Result<Result<T, Stop>> {
        let limits = space.budget.limits;
        let mut failures = self.given_up[..=task as usize].iter().flatten();
        if let Some((_, error)) = failures.find(|(then, _)| *then == limits) {
            return Ok(Err(error.clone().into()));
        }
        let half = limits.with_positions(limits.positions() / 2);
        space.budget.limits = half.with_memory_mib(limits.memory_mib().div_ceil(2));
        self.trial = Some((task, 0));
        let result = work(self, space);
        (space.budget.limits, self.trial) = (limits, None);
        let Err(Stop::Error(error)) = result else { return Ok(result) };
        if task == Task::Decide && self.turns.is_waiting {
            return Ok(Err(error.into()));
        }
        let error = match (error.kind(), error.limit_reached()) {
            (ErrorKind::Io(_), _) | (_, Some(Limit::Time)) => return Err(error),
            (_, Some(_)) => error.reworded("the canonical form is beyond the limits".into()),
            _ => error,
        };
        self.given_up[task as usize] = Some((limits, error.clone()));
        space.budget.start_query();
        Ok(Err(error.into()))
    }

    fn sum<G: Graph>(&mut self, space: &mut Space<G>, parts: &[Id]) -> Result<FormId, Stop> {
        let forms = self.of_parts(space, parts)?;
        Ok(self.calculate(space, |calculator, _| calculator.sum(&forms))?)
    }

    fn show<G: Graph>(
        &mut self,
        space: &mut Space<G>,
        parts: &[Id],
        mover_is_left: bool,
    ) -> Result<Form, Stop> {
        let sum = self.sum(space, parts)?;
        let form = if mover_is_left { sum } else { self.store.negative(sum) };
        if let Some(shown) = self.shown.get(&form) {
            return Ok(shown.clone());
        }
        let shown = self.calculate(space, |calculator, _| Form::new(calculator, form))?;
        self.shown_bytes += shown.bytes();
        self.shown.insert(form, shown.clone());
        self.report(space, 0)?;
        Ok(shown)
    }

    fn calculate<G: Graph, T>(
        &mut self,
        space: &mut Space<G>,
        work: impl FnOnce(&mut Calculator, &[State]) -> Result<T>,
    ) -> Result<T> {
        let mut meter = |steps, bytes| {
            space.budget.hold(&mut self.reported[0], bytes)?;
            space.budget.spend(steps)?;
            let is_over = match &mut self.trial {
                Some((Task::Decide, _)) => {
                    self.turns.used += steps;
                    self.turns.is_waiting = self.turns.left(&space.budget) == 0;
                    self.turns.is_waiting
                }
                Some((Task::Show, taken)) => {
                    *taken += steps;
                    *taken > space.budget.limits.steps() / 4
                }
                None => false,
            };
            if is_over { Err(space.budget.limits.out_of_steps()) } else { Ok(()) }
        };
        work(&mut self.store.calculator(&mut meter), &self.states)
    }

    fn report<G: Graph>(&mut self, space: &mut Space<G>, stack_bytes: usize) -> Result<()> {
        let bytes = size_of_val(&*self.states) + self.shown_bytes + stack_bytes;
        space.budget.hold(&mut self.reported[1], bytes)
    }

    fn of_parts<G: Graph>(
        &mut self,
        space: &mut Space<G>,
        parts: &[Id],
    ) -> Result<Vec<FormId>, Stop> {
        match space.graph.play() {
            Play::Normal => parts.iter().map(|&part| self.of_position(space, part)).collect(),
            Play::Misere => Err(no_form("play is misère").into()),
            Play::Score => Err(no_form("the game is played for score").into()),
        }
    }

    fn state(&self, id: Id) -> State {
        self.states.get(id as usize).copied().unwrap_or(State::Unknown)
    }

    fn of_position<G: Graph>(&mut self, space: &mut Space<G>, root: Id) -> Result<FormId, Stop> {
        let (mut frames, mut moves) = (Vec::new(), Vec::new());
        let searched = self.search(space, root, &mut frames, &mut moves);
        // An obstacle blocks every position on the stack, since each leads there.
        for id in frames.iter().flat_map(|frame| frame.ids) {
            self.states[id as usize] = match searched {
                Err(Stop::Obstacle(obstacle)) => State::Blocked(obstacle),
                _ => State::Unknown,
            };
        }
        let bytes = size_of_val(&*self.states) + self.shown_bytes;
        space.budget.release(&mut self.reported[1], bytes);
        searched
    }

    fn search<G: Graph>(
        &mut self,
        space: &mut Space<G>,
        root: Id,
        frames: &mut Vec<Frame>,
        moves: &mut Vec<Token>,
    ) -> Result<FormId, Stop> {
        loop {
            let next = match frames.last() {
                None => root,
                Some(frame) if frame.cursor == moves.len() => {
                    let (ids, [own, opposing]) = (frame.ids, frame.starts);
                    let sides = [&moves[own..opposing], &moves[opposing..]];
                    let form = self.calculate(space, |it, states| combine(it, sides, states))?;
                    self.states[ids[1] as usize] = State::Known(self.store.negative(form));
                    self.states[ids[0] as usize] = State::Known(form);
                    moves.truncate(own);
                    frames.pop();
                    continue;
                }
                Some(frame) => match moves[frame.cursor].kind() {
                    Kind::To(id) => id,
                    Kind::Split(count) => {
                        self.has_split |= count > 1;
                        frames.last_mut().into_iter().for_each(|frame| frame.cursor += 1);
                        continue;
                    }
                    Kind::Gain => return Err(refuse_gain()),
                    Kind::Chance(_) => return Err(Stop::Obstacle(Obstacle::Chance)),
                    _ => return Err(Stop::Obstacle(Obstacle::Irregular)),
                },
            };
            match (self.state(next), frames.last_mut()) {
                (State::Known(form), None) => return Ok(form),
                (State::Known(_), Some(frame)) => frame.cursor += 1,
                (State::OnStack, _) => return Err(Stop::Obstacle(Obstacle::Cycle)),
                (State::Blocked(obstacle), _) => return Err(Stop::Obstacle(obstacle)),
                (State::Unknown, _) => self.enter(space, next, frames, moves)?,
            }
        }
    }

    /// Puts a position on the stack, with the moves of both sides.
    fn enter<G: Graph>(
        &mut self,
        space: &mut Space<G>,
        id: Id,
        frames: &mut Vec<Frame>,
        moves: &mut Vec<Token>,
    ) -> Result<()> {
        if !space.graph.can_pass(id) {
            return Err(no_form("the rules do not implement `passed`"));
        }
        let (ids, mut starts) = ([id, space.graph.pass(id)], [0; 2]);
        for (id, start) in ids.into_iter().zip(&mut starts) {
            *start = moves.len();
            space.expand(id, moves)?;
        }
        if self.states.len() < space.graph.len() {
            self.states.resize(space.graph.len() + 64, State::Unknown);
        }
        ids.iter().for_each(|&id| self.states[id as usize] = State::OnStack);
        frames.push(Frame { ids, starts, cursor: starts[0] });
        self.report(space, size_of_val(&**frames) + size_of_val(&**moves))
    }
}

/// The form of a position, from each side's moves. They lead to forms that the opponent sees.
fn combine(calculator: &mut Calculator, sides: [&[Token]; 2], states: &[State]) -> Result<FormId> {
    let (mut options, mut forms) = (sides.map(|moves| Vec::with_capacity(moves.len())), Vec::new());
    for (mut moves, options) in sides.into_iter().zip(&mut options) {
        while let [first, rest @ ..] = moves {
            let parts;
            (parts, moves) = match first.kind() {
                Kind::Split(count) => rest.split_at(count),
                _ => moves.split_at(1),
            };
            forms.clear();
            forms.extend(parts.iter().map(|part| match states[part.part() as usize] {
                State::Known(form) => calculator.store.negative(form),
                _ => unreachable!("the search has been through every move"),
            }));
            options.push(calculator.sum(&forms)?);
        }
    }
    calculator.canonical(options)
}

fn explain(stop: Stop) -> Error {
    match stop {
        Stop::Error(error) => error,
        Stop::Obstacle(Obstacle::Cycle) => no_form("a position can come back, in a cycle"),
        Stop::Obstacle(Obstacle::Chance) => no_form("chance plays a part"),
        Stop::Obstacle(Obstacle::Irregular) => {
            no_form("a move gives an extra turn, or ends the game with WIN, LOSS or DRAW")
        }
    }
}

fn no_form(why: &str) -> Error {
    Error::invalid(format!("there is no canonical form: {why}"))
}
