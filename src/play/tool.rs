//! What a setter adds to a game: subtasks, and the programs that a judge runs beside a solution.

/// How a judge starts a checker or a validator, and learns its verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Convention {
    /// The exit code is 0 for what is right. A checker gets the input, the output and the answer.
    Testlib,
    /// The exit code is 42 or 43. A checker gets the input, the answer and a folder for feedback.
    Kattis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    /// Judges a solution's output.
    Checker(Convention),
    /// Says whether its standard input is valid.
    Validator(Convention),
}

/// A group of tests that is scored as one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Subtask {
    pub(crate) points: u32,
    /// Upper bounds on fields, by their names.
    pub(crate) bounds: Vec<(String, i64)>,
}
