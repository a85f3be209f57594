//! An `answer` that asks many questions is begun again as machine code.

use super::{GAME, Judge, to_output};
use crate::{
    Error, Result,
    language::{
        code::{Word, decode, items},
        compiler::{ArrayHost, Layout},
        interpreter::Recall,
        library,
        values::{Run, Value, meter::Meter, packed},
    },
    script::{definitions::Program, function::Function, graph::ScriptGraph, lean::Lean},
};

/// An interpreted question costs about as much as so many steps.
const STEPS_A_QUESTION: u64 = 32;

// SAFETY: `Lean::array` takes each question to the search for its goal.
unsafe impl ArrayHost for Judge {
    fn array(&self, question: Recall) -> Option<&Layout> {
        let (layout, integers) = self.solver.graph().lean.as_ref()?.array(question)?;
        self.lean_for(integers).map(|_| layout)
    }

    fn find(&mut self, question: Recall, arguments: Word) -> Option<i64> {
        self.lean_for(packed::length(arguments).max(1))?;
        self.recall(question, arguments).or_else(|| {
            let (ScriptGraph { lean, runner, .. }, budget) = self.solver.start_query();
            let found = lean.as_mut()?.search_in_array((question, arguments), runner, budget);
            found.map_err(|failure| self.failure = Some(failure)).ok()?
        })
    }
}

impl Judge {
    /// The answer about the packed position that the arguments make, if that takes no search.
    #[inline]
    pub(super) fn recall(&self, question: Recall, arguments: Word) -> Option<i64> {
        self.lean_for(packed::length(arguments).max(1))?.recall(question, arguments)
    }

    /// The lean search, if a question about so many integers is simply about the position that they make.
    #[inline]
    fn lean_for(&self, integers: usize) -> Option<&Lean> {
        let is_position =
            self.program.start.is_none() || self.program.plain_start == Some(integers);
        self.solver
            .graph()
            .lean
            .as_ref()
            .filter(|_| is_position && !self.by_claim && self.log.is_none())
    }

    /// What `answer` prints for the case.
    pub(super) fn call_answer(&mut self, program: &Program, answer: &Function) -> Result<String> {
        let game = || Some(Value::host(&GAME, 0, ()));
        let may_compile = !(program.prints || self.by_claim || self.log.is_some())
            && self.limits.steps_before_shortcuts() < self.limits.steps();
        self.patience = may_compile.then_some(program.warm_up_steps / STEPS_A_QUESTION + 1);
        let text = self.call(program, answer, game());
        if self.patience.take() != Some(0) {
            return text;
        }
        let text = self.compiled_answer(program, answer);
        match (self.failure.take(), text) {
            (Some(failure), _) => Err(failure),
            (None, Some(text)) => Ok(text),
            (None, None) => self.call(program, answer, game()),
        }
    }

    /// Stops the interpreter at the question that uses up its patience.
    pub(super) fn count_question(&mut self) -> Run<()> {
        self.patience = self.patience.map(|left| left.saturating_sub(1));
        if self.patience == Some(0) { Err(Error::cancelled().into()) } else { Ok(()) }
    }

    fn compiled_answer(&mut self, program: &Program, answer: &Function) -> Option<String> {
        let (loaded, settings) = (program.script.loaded().ok()?, self.settings().ok()?);
        let compiler = loaded.compiler(&program.script, (program.moves.as_ref()?.id?, false));
        let (limits, function) =
            ((self.limits, loaded.other_bytes()), loaded.world.global(answer.global));
        let _meter = Meter::start(limits.0, limits.1);
        let arguments = [Ok(Value::host(&GAME, 0, ()))]
            .into_iter()
            .chain(items(&self.case.arguments).map(decode));
        let arguments = arguments.collect::<Run<Vec<_>>>().ok()?;
        let call = (library::unwrapped(&function), &arguments[..]);
        let (returned, steps) = compiler.answer(call, (&settings.0, &settings.1), limits, self)?;
        self.own_steps += steps;
        to_output(&returned?).ok()
    }
}
