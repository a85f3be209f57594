//! Iteration, for a game of chance in which a position can come back. Each position has an
//! estimate, which rounds over all of them improve until it stands still.

use super::{
    Search,
    valuer::{Method, Valuer},
};
use crate::{
    language::syntax::Span,
    program::tree::{Memo, Op, Script, Translated},
};

const NUMBER: &str = "
count = len(estimates)
positions.append((ARGUMENTS))
estimates.append(0.0)
return count";

const ESTIMATE: &str = "
at = number(ARGUMENTS)
return estimates[at]";

/// The first round finds the positions. The others go from the last found, which are nearer the
/// end. The error that is left is about the last change times the moves that a game lasts. Half a
/// step now and then stills estimates that swing, as rounding can make them do for ever.
const ROUNDS: &str = "
first = len(estimates)
opening = number(ARGUMENTS)
current = first
while current < len(estimates):
  value = improved(STORED)
  estimates[current] = value
  current += 1
has_changed = True
rounds = 0
while has_changed:
  has_changed = False
  rounds += 1
  for current in range(len(estimates) - 1, first - 1, -1):
    value = improved(STORED)
    if abs(value - estimates[current]) > 1e-13 * (1 + abs(value)): has_changed = True
    if rounds % 16 == 0: value = (value + estimates[current]) / 2
    estimates[current] = value
return estimates[opening]";

impl Search<'_> {
    pub(super) fn iterated(&mut self, asked: Span) -> Translated<Valuer> {
        let (span, (parameters, arguments, stored)) = (self.span, self.numbered_position());
        let mut holes =
            ["positions", "estimates"].map(|it| (it, self.variable(it, Script::TOP))).to_vec();
        self.reset.extend(holes.iter().map(|it| Op::List.at(span).assigned_to(it.1.clone())));
        let mut add = |this: &mut Self, name, comment, text: &str| {
            let (function, _) = this.declare(name, parameters, comment);
            let text = text.replace("ARGUMENTS", arguments).replace("STORED", stored);
            this.define(function, &text, &holes);
            holes.push((name, Op::Call(function).at(span)));
            function
        };
        let number = add(self, "number", "Each new position gets the next number.", NUMBER);
        self.script.functions[number].memo = Some(Memo::Search);
        let estimate = add(self, "estimate", "The value of a position so far.", ESTIMATE);
        let improved = self.forward(Method::Expected, Some(estimate), asked)?.function;
        let source = &mut self.script.functions[improved];
        let name = std::mem::replace(&mut source.name, "improved".into());
        let comment = std::mem::replace(
            &mut source.comment,
            "A better estimate, from those of the positions after its moves.",
        );
        holes.push(("improved", Op::Call(improved).at(span)));
        let (function, _) = self.declare(&name, parameters, comment);
        let text = ROUNDS.replace("ARGUMENTS", arguments).replace("STORED", stored);
        self.define(function, &text, &holes);
        Ok(Valuer { method: Method::Expected, function })
    }
}
