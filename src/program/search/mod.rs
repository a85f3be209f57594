//! Exact search, as a part of the judge's program.
//!
//! `listing` rewrites the file's `moves` as loops that yield one result at a time. `methods` puts
//! those loops into the few lines that each kind of value needs, and `worth` replaces each `yield`
//! by what that move is worth. So a result is never stored, and a search stops at its first win.

mod backward;
mod iteration;
mod listing;
mod methods;
mod picks;
mod ranges;
mod reductions;
mod slices;
mod sums;
mod valuer;
mod variables;
mod worth;

use std::collections::BTreeSet;

use self::valuer::{Method, Valuer};
use super::{
    Tuning,
    lower::{Ending, Rules, snippet},
    tree::{Fun, Memo, Node, Op, Question, Script, Translated, Var, refuse},
};
use crate::{
    engine::Play,
    language::syntax::{BinaryOp, Builtin, Span},
};

struct Search<'a> {
    script: &'a mut Script,
    rules: Rules,
    tuning: Tuning,
    /// Where `moves` is written. Our own statements are said to be there too.
    span: Span,
    /// The results that the rules name, such as `again` and `DRAW`.
    named: Vec<Builtin>,
    /// Whether a position may fall into parts.
    has_sums: bool,
    /// Whether a question is about moves, which must then keep their order and their names.
    names_moves: bool,
    /// Whether a question needs to know how long play takes.
    is_timed: bool,
    /// The variables that may hold a result other than a position, and the functions that may give one.
    result_variables: BTreeSet<Var>,
    result_functions: BTreeSet<Fun>,
    /// For each part of the position, its row if it is a stretch of one. Empty if none is.
    stretches: Vec<Option<slices::Stretch>>,
    /// Each row whose slices are summed, and the variable with its running sums.
    running_sums: Vec<(Node, Node)>,
    valuers: Vec<Valuer>,
    /// Our other functions, by name.
    helpers: Vec<(&'static str, Fun)>,
    /// What runs once the rules of a case are known, and what runs where they have changed.
    preparation: Vec<Node>,
    reset: Vec<Node>,
}

/// Replaces each question to `game` by a call of a search.
pub(super) fn build(script: &mut Script, rules: Rules, tuning: Tuning) -> Translated<()> {
    let span = script.functions[rules.moves].body.span;
    let (named, valuers, helpers, preparation, reset) = Default::default();
    let (result_variables, result_functions) = Default::default();
    let mut search = Search {
        script,
        rules,
        tuning,
        span,
        named,
        has_sums: false,
        names_moves: false,
        is_timed: false,
        result_variables,
        result_functions,
        stretches: Vec::new(),
        running_sums: Vec::new(),
        valuers,
        helpers,
        preparation,
        reset,
    };
    search.survey();
    search.list_moves()?;
    let askers: Vec<_> = (0..search.script.functions.len()).collect();
    for function in askers {
        let mut body = search.script.functions[function].body.clone();
        if body.has(&|it| matches!(it.op, Op::Ask(_))) {
            methods::ask_for_residues(&mut body);
            search.answer_all(&mut body);
            search.script.functions[function].body = body;
        }
    }
    search.prepare();
    search.keep_running_sums();
    Ok(())
}

/// The result that `node` makes, if it is more than a position.
fn constructor(node: &Node) -> Option<Builtin> {
    use Builtin::*;
    match node.op {
        Op::Named(it @ (Win | Loss | Draw)) | Op::Builtin(it @ (Split | Again | Gain | Chance)) => {
            Some(it)
        }
        _ => None,
    }
}

impl Search<'_> {
    /// Finds which results the game has.
    fn survey(&mut self) {
        let ending =
            if let Some(Ending::Function(it)) = self.rules.ending { Some(it) } else { None };
        let roots = [Script::SOLVE, self.rules.moves].into_iter().chain(ending);
        for function in self.script.reached_from(roots) {
            self.script.functions[function].body.walk(&mut |node| {
                self.named.extend(constructor(node));
                self.has_sums |= node.op == Op::Builtin(Builtin::Split) && !node.args.is_empty();
                self.names_moves |=
                    matches!(node.op, Op::Ask(Question::BestMove | Question::WinningMoves));
                self.is_timed |= matches!(node.op, Op::Ask(Question::BestMove | Question::Length));
            });
        }
        self.named.extend(matches!(self.rules.ending, Some(Ending::Draw)).then_some(Builtin::Draw));
    }

    fn names(&self, result: Builtin) -> bool {
        self.named.contains(&result)
    }

    /// Whether the theorem of Sprague and Grundy holds.
    fn has_grundy_values(&self) -> bool {
        self.rules.play == Play::Normal
            && !(self.rules.is_partisan || self.rules.ending.is_some() || self.tuning.has_cycles)
            && self.named.iter().all(|&it| it == Builtin::Split)
    }

    fn number(&self, number: i128) -> Node {
        Op::Int(number).at(self.span)
    }

    fn variable(&mut self, name: &str, owner: Fun) -> Node {
        Op::Var(self.script.add_variable(name, owner)).at(self.span)
    }

    fn snippet(&mut self, owner: Fun, text: &str, holes: &[(&str, Node)]) -> Vec<Node> {
        snippet(self.script, owner, text, holes, self.span)
    }

    /// A function of ours, with its parameters. Its body comes from [`Self::define`].
    fn declare(
        &mut self,
        name: &str,
        parameters: &[&str],
        comment: &'static str,
    ) -> (Fun, Vec<Node>) {
        let function = self.script.add_function(name, Script::TOP);
        let parameters: Vec<_> = parameters.iter().map(|it| self.variable(it, function)).collect();
        let source = &mut self.script.functions[function];
        (source.parameters, source.comment) =
            (parameters.iter().filter_map(Node::var).collect(), comment);
        (function, parameters)
    }

    /// Gives `function` the body `text`, which calls the parameters by their names.
    fn define(&mut self, function: Fun, text: &str, holes: &[(&str, Node)]) {
        let parameters = self.script.functions[function].parameters.iter();
        let parameters: Vec<_> =
            parameters.map(|&it| (self.script.variables[it].name.clone(), it)).collect();
        let mut holes = holes.to_vec();
        for (name, var) in parameters.iter().filter(|it| it.0.is_ascii()) {
            if holes.iter().all(|it| it.0 != name) && text.contains(name.as_str()) {
                holes.push((name, Op::Var(*var).at(self.span)));
            }
        }
        self.script.functions[function].body =
            Op::Block.of(self.snippet(function, text, &holes), self.span);
    }

    /// The function called `name`, which is made the first time.
    fn helper(
        &mut self,
        name: &'static str,
        parameters: &[&str],
        comment: &'static str,
        text: &str,
        holes: &[(&str, Node)],
    ) -> Fun {
        if let Some(known) = self.helpers.iter().find(|it| it.0 == name) {
            return known.1;
        }
        let (function, _) = self.declare(name, parameters, comment);
        self.define(function, text, holes);
        self.helpers.push((name, function));
        function
    }

    /// A question that cannot be answered matters only if the program needs it.
    fn answer_all(&mut self, body: &mut Node) {
        let unused = picks::without_results(body);
        body.rewrite(&mut |node| {
            if let Op::Ask(question) = node.op {
                let needs_results = !unused.contains(&node.span);
                *node = self.answer(question, node, needs_results).unwrap_or_else(|refusal| {
                    Op::Refused(refusal.message).at(refusal.span.unwrap_or(node.span))
                });
            }
        });
    }

    fn answer(
        &mut self,
        question: Question,
        asked: &Node,
        needs_results: bool,
    ) -> Translated<Node> {
        let (span, is_scored) = (asked.span, self.rules.play == Play::Score);
        let method = match question {
            Question::Expected => Method::Expected,
            Question::Modulo => match asked.args.get(1) {
                Some(prime) if self.is_constant(prime) => Method::Residue(prime.clone()),
                _ => return refuse(span, "the prime must be a constant of the file"),
            },
            Question::Fraction => {
                return refuse(
                    span,
                    "exact fractions grow too long for a program; ask `game.modulo(p)` or `game.expected()`",
                );
            }
            _ if self.names(Builtin::Chance) => {
                return refuse(span, "a game of chance has no answer to this");
            }
            Question::Margin | Question::WinningMoves | Question::BestMove if is_scored => {
                Method::Margin
            }
            _ if is_scored || question == Question::Margin => {
                return refuse(
                    span,
                    "a game has either a margin or a winner, and this asks for the other",
                );
            }
            Question::Grundy if !self.has_grundy_values() => {
                return refuse(span, "this game has no Grundy values");
            }
            Question::Grundy => Method::Grundy,
            Question::Length => Method::Timed,
            Question::BestMove => {
                if self.has_grundy_values() {
                    Method::Grundy
                } else {
                    Method::Timed
                }
            }
            _ if self.has_sums && self.has_grundy_values() => Method::Grundy,
            _ if self.tuning.has_cycles && self.is_timed => Method::Timed,
            _ if self.names(Builtin::Draw) || self.tuning.has_cycles => Method::Outcome,
            _ => Method::Wins,
        };
        let (valuer, opening) = (self.valuer(method, span)?, self.opening(&asked.args[0])?);
        if matches!(question, Question::WinningMoves | Question::BestMove) {
            return self.picks(&valuer, opening, question == Question::BestMove, needs_results);
        }
        let value = match self.stretches.is_empty() {
            true => self.value_of(&valuer, opening),
            false => self.with_rows(opening, |this, ends| this.value_of(&valuer, ends)),
        };
        self.worded(question, &valuer.method, value)
    }

    fn is_constant(&self, node: &Node) -> bool {
        let is_global = |var: Var| self.script.variables[var].owner == Script::TOP;
        !node.has(&|it| {
            it.var().is_some_and(|it| !is_global(it)) || matches!(it.op, Op::Read(_) | Op::Ask(_))
        })
    }

    /// The position of a question; if the game has sums, the tuple of its parts.
    fn opening(&mut self, start: &Node) -> Translated<Node> {
        let mut position = self.inlined(start).unwrap_or_else(|| start.clone());
        match position.op {
            _ if !self.has_sums => {}
            Op::Call(start) if self.result_functions.contains(&start) => {
                let copy = self.script.copy_function(start);
                let mut body = self.script.functions[copy].body.clone();
                self.substitute_results(&mut body, copy);
                body.rewrite(&mut |it| {
                    if let (Op::Return, [result]) = (&it.op, &mut it.args[..]) {
                        *result = worth::parts_of(result.clone());
                    }
                });
                (self.script.functions[copy].body, position.op) = (body, Op::Call(copy));
            }
            _ => position = worth::parts_of(position),
        }
        let as_opening = |it: Node| {
            Op::Opening.of([if it.op == Op::Copy { it.args[0].clone() } else { it }], start.span)
        };
        Ok(match position.parts() {
            (Op::Tuple, parts) if parts.iter().all(|it| it.op != Op::Starred) => {
                Op::Tuple.of(position.args.into_iter().map(as_opening), start.span)
            }
            _ => as_opening(position),
        })
    }

    /// What a call of `start` gives, if that is one expression in which its arguments can stand.
    fn inlined(&self, call: &Node) -> Option<Node> {
        let Op::Call(start) = call.op else { return None };
        let source = &self.script.functions[start];
        let [Node { op: Op::Return, args, .. }] = &source.body.args[..] else { return None };
        let is_simple = |it: &Node| {
            !it.has(&|it| {
                matches!(
                    it.op,
                    Op::Call(_)
                        | Op::Method(_)
                        | Op::Walrus
                        | Op::Read(_)
                        | Op::Ask(_)
                        | Op::For
                        | Op::Lambda
                )
            })
        };
        let mut position =
            args.first().filter(|it| is_simple(it) && call.args.iter().all(is_simple))?.clone();
        for (&parameter, value) in source.parameters.iter().zip(&call.args) {
            position.substitute(parameter, value);
        }
        position.rewrite(&mut |it| match it.parts() {
            (Op::Copy, [value]) => *it = value.clone(),
            (Op::Builtin(Builtin::Split) | Op::Tuple, [Node { op: Op::Starred, args, .. }])
                if args[0].op == Op::Tuple =>
            {
                it.args = args[0].args.clone();
            }
            _ => {}
        });
        Some(position)
    }

    /// The value of what [`Self::opening`] gave, for the first player.
    fn value_of(&mut self, valuer: &Valuer, opening: Node) -> Node {
        let first = self.rules.is_partisan.then(|| self.number(0));
        match (self.has_sums, &valuer.method) {
            (true, Method::Grundy) => self.xor_of(valuer, opening),
            (true, _) => valuer.call(worth::in_order(opening), first),
            (false, _) => valuer.call(opening, first),
        }
    }

    /// The Grundy value of a tuple of parts.
    fn xor_of(&mut self, valuer: &Valuer, parts: Node) -> Node {
        if parts.op == Op::Tuple && parts.args.iter().all(|it| it.op != Op::Starred) {
            let values = parts.args.into_iter().map(|it| valuer.call(it, None));
            return values
                .reduce(|all, it| all.binary(BinaryOp::Xor, it))
                .unwrap_or(self.number(0));
        }
        let text = "total = 0\nfor part in parts:\n  total ^= grundy(part)\nreturn total";
        let holes = [("grundy", Op::Call(valuer.function).at(self.span))];
        let comment = "The Grundy value of a sum is the xor of its parts' values.";
        Op::Call(self.helper("grundy_of_sum", &["parts"], comment, text, &holes))
            .of([parts], self.span)
    }

    /// Puts in, where each case has set its rules, what must follow that.
    fn prepare(&mut self) {
        self.script.has_varying_rules = self.rules.vary;
        let forgets = self.rules.vary && self.script.cases.is_some();
        let forget = Op::Forget(Memo::Search).at(self.span);
        let mut statements =
            if forgets { [vec![forget], self.reset.clone()].concat() } else { Vec::new() };
        statements.append(&mut self.preparation);
        self.script.functions[Script::TOP].body.args.append(&mut self.reset);
        let solve = &mut self.script.functions[Script::SOLVE].body;
        solve.rewrite(&mut |it| it.replace_statement(&Op::Forget(Memo::Search), &statements));
    }
}
