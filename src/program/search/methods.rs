//! The search for each kind of value, as the few lines of Python that an editorial would give.
//!
//! In them `for worth in MOVES` stands for the rules' own loops, and `STUCK` for the value of a
//! position with no move.

use super::{
    Search,
    listing::replace,
    valuer::{FAR, Method, TIMED, Valuer},
    worth::Site,
};
use crate::{
    engine::Play,
    language::syntax::{BinaryOp, Builtin, CompareOp, Span},
    program::{
        linear::Linear,
        simplify::{inline, propagate, simplify, simplify_number},
        tree::{Fun, Memo, Node, Op, Question, Translated, refuse},
    },
};

const WINS: &str = "
for worth in MOVES:
  if worth: return True
return False";

const WINS_IF_STUCK: &str = "
has_move = False
for worth in MOVES:
  if worth: return True
  has_move = True
return not has_move and STUCK";

const GRUNDY: &str = "
seen = EMPTY
for worth in MOVES:
  seen.add(worth)
return mex(seen)";

const ONLY_MOVE: &str = "
for worth in MOVES:
  return worth
return STUCK";

/// For worths of which none is below that of having no move.
const BEST_FROM_STUCK: &str = "
best = STUCK
for worth in MOVES:
  best = max(best, worth)
  EXIT
return best";

const BEST: &str = "
best = ZERO
has_move = False
for worth in MOVES:
  best = max(best, worth) if has_move else worth
  has_move = True
  EXIT
return best if has_move else STUCK";

/// Asks for the residue itself where `body` takes a fraction only to reduce it modulo a prime.
pub(super) fn ask_for_residues(body: &mut Node) {
    let whole = body.clone();
    whole.walk(&mut |node| {
        let (Op::Assign, [asked, Node { op: Op::Tuple, args, .. }]) = node.parts() else { return };
        let (Op::Ask(Question::Fraction), [top, bottom]) = (&asked.op, &args[..]) else { return };
        let uses = |it: &Node| whole.count(&|other| it.var().is_some() && other.is_like(it));
        let mut prime = None;
        let mut changed = body.clone();
        changed.rewrite(&mut |it| {
            if let Some(modulus) = reduction(it, top, bottom) {
                (prime, *it) = (Some(modulus.clone()), top.clone());
            }
        });
        if let (Some(prime), 2, 2) = (prime, uses(top), uses(bottom)) {
            let residue = Op::Ask(Question::Modulo).of([asked.args[0].clone(), prime], asked.span);
            changed.rewrite(&mut |it| {
                if it.is_like(node) {
                    *it = residue.clone().assigned_to(top.clone());
                }
            });
            *body = changed;
        }
    });
}

/// The `p` of `top * pow(bottom, p - 2, p) % p`, if `node` is that or says the same.
fn reduction<'a>(node: &'a Node, top: &Node, bottom: &Node) -> Option<&'a Node> {
    let (Op::Binary(BinaryOp::Modulo), [product, prime]) = node.parts() else { return None };
    let (Op::Binary(BinaryOp::Multiply), [one, other]) = product.parts() else { return None };
    let is = |it: &Node, wanted: &Node| {
        it.is_like(wanted) || it.is_like(&wanted.clone().binary(BinaryOp::Modulo, prime.clone()))
    };
    let is_inverse = |it: &Node| match it.parts() {
        (Op::Builtin(Builtin::Pow), [base, power, modulus]) => {
            let short = Linear::of(prime).plus(&Linear::of(power), -1);
            is(base, bottom)
                && modulus.is_like(prime)
                && (power.op == Op::Int(-1) || short.terms.is_empty() && short.constant == 2)
        }
        _ => false,
    };
    (is(one, top) && is_inverse(other) || is(other, top) && is_inverse(one)).then_some(prime)
}

/// The most moves that `statements` yield on a way to their end, and on any way, counted up to 2.
fn most_moves(statements: &[Node]) -> (Option<u8>, u8) {
    let (mut through, mut most) = (Some(0), 0);
    for statement in statements {
        let Some(before) = through else { break };
        let (own_through, own_most) = match statement.parts() {
            (Op::Yield, _) => (Some(1), 1),
            (Op::Return, _) => (None, 0),
            (Op::If, [_, then, otherwise]) => {
                let (then, otherwise) = (most_moves(&then.args), most_moves(&otherwise.args));
                (then.0.max(otherwise.0), then.1.max(otherwise.1))
            }
            (Op::For | Op::While, [.., body]) => match most_moves(&body.args) {
                (Some(1..), _) => (Some(2), 2),
                (_, most) => (Some(0), most),
            },
            _ => (Some(0), 0),
        };
        most = most.max(before + own_most).min(2);
        through = own_through.map(|it| (before + it).min(2));
    }
    (through, most)
}

impl Search<'_> {
    pub(super) fn valuer(&mut self, method: Method, asked: Span) -> Translated<Valuer> {
        let is_same = |it: &&Valuer| match (&it.method, &method) {
            (Method::Residue(one), Method::Residue(other)) => one.is_like(other),
            (one, other) => one == other,
        };
        if let Some(known) = self.valuers.iter().find(is_same) {
            return Ok(known.clone());
        }
        let valuer = match (self.tuning.has_cycles, &method) {
            (true, Method::Outcome | Method::Timed) => self.backward(method)?,
            (true, Method::Expected) => self.iterated(asked)?,
            (true, _) => {
                return refuse(
                    asked,
                    "a position can come back, and a program then finds only who wins, how soon, and a chance as a float",
                );
            }
            (false, _) => self.forward(method, None, asked)?,
        };
        self.valuers.push(valuer.clone());
        Ok(valuer)
    }

    /// A memoised recursion; or, with a function that `estimates` each position, one step of it.
    pub(super) fn forward(
        &mut self,
        method: Method,
        estimates: Option<Fun>,
        asked: Span,
    ) -> Translated<Valuer> {
        let (is_scored, is_sum) =
            (self.rules.play == Play::Score, self.has_sums && method != Method::Grundy);
        let has_one_move =
            !is_sum && most_moves(&self.script.functions[self.rules.moves].body.args).1 < 2;
        let loses_if_stuck = self.rules.play == Play::Normal && self.rules.ending.is_none();
        let best = if loses_if_stuck { BEST_FROM_STUCK } else { BEST };
        let (name, comment, text) = match &method {
            Method::Wins => (
                "wins",
                "Whether the player to move wins.",
                if loses_if_stuck { WINS } else { WINS_IF_STUCK },
            ),
            Method::Outcome => (
                "outcome_of",
                "1 if the player to move wins, -1 for a loss, and 0 for a draw.",
                best,
            ),
            Method::Timed => ("timed", TIMED, best),
            Method::Grundy => (
                "grundy",
                "The Grundy value: the least number that is the value of no move.",
                GRUNDY,
            ),
            Method::Margin => {
                ("margin", "The points of the player to move, less the opponent's.", BEST)
            }
            Method::Residue(_) if !has_one_move => {
                return refuse(
                    asked,
                    "where a player may have a choice, the best chance cannot be told modulo a prime",
                );
            }
            _ if is_scored => (
                "expected",
                "The expected points of the player to move, less the opponent's.",
                best,
            ),
            _ => ("chance", "The chance that the player to move wins.", best),
        };
        let text = match &method {
            Method::Residue(_) => ONLY_MOVE
                .replace("return worth", "return worth % PRIME")
                .replace("STUCK", "STUCK % PRIME"),
            Method::Expected if has_one_move => ONLY_MOVE.into(),
            Method::Outcome => text.replace("EXIT", "if best == 1: return 1"),
            _ => text.replace("EXIT", "pass"),
        };
        let function = self.script.copy_function(self.rules.moves);
        let source = &mut self.script.functions[function];
        (source.name, source.comment, source.memo) =
            (name.into(), comment, estimates.is_none().then_some(Memo::Search));
        let zero =
            if method == Method::Expected { Op::Float(0.0) } else { Op::Int(0) }.at(self.span);
        let prime = if let Method::Residue(prime) = &method { prime.clone() } else { zero.clone() };
        let holes = [("EMPTY", Op::GrundyValues.at(self.span)), ("ZERO", zero), ("PRIME", prime)];
        let valuer = Valuer { method, function };
        let called = Valuer { function: estimates.unwrap_or(function), ..valuer.clone() };
        let site = self.site(&called, function, is_sum)?;
        self.fill(site, &text, &holes)?;
        Ok(valuer)
    }

    /// Where `function`, a copy of `moves`, values moves. If `is_sum`, it is made to take a tuple of
    /// parts, and to list the moves of each.
    pub(super) fn site(
        &mut self,
        valuer: &Valuer,
        function: Fun,
        is_sum: bool,
    ) -> Translated<Site> {
        self.find_results();
        let parameters = self.script.functions[function].parameters.clone();
        let player = parameters.get(1).map(|&it| Op::Var(it).at(self.span));
        let mut site = Site {
            valuer: valuer.clone(),
            owner: function,
            player,
            sum: None,
            explored: None,
            is_again: false,
            valued: Vec::new(),
        };
        if is_sum {
            let [parts, at] = ["parts", "i"].map(|it| self.variable(it, function));
            let mut moves = std::mem::take(&mut self.script.functions[function].body.args);
            replace(&mut moves, &mut |it| match it.op {
                Op::Return => Ok(Some(vec![Op::Continue.at(it.span)])),
                Op::For | Op::While if it.has(&|it| it.op == Op::Return) => refuse(
                    it.span,
                    "the parts of this sum are searched together, and then `moves` cannot return from a loop",
                ),
                _ => Ok(None),
            })?;
            let holes = [
                ("parts", parts.clone()),
                ("i", at.clone()),
                ("part", Op::Var(parameters[0]).at(self.span)),
            ];
            let mut each = self.snippet(function, "for i, part in enumerate(parts): pass", &holes);
            each[0].args[2].args = moves;
            let source = &mut self.script.functions[function];
            (source.body.args, source.parameters[0]) = (each, parts.var().unwrap_or_default());
            site.sum = Some([parts, at]);
        }
        Ok(site)
    }

    /// Puts the moves of `site`'s function into `text`, which becomes its body. Its loop may also
    /// name `MOVE_NAME` and `MOVE_RESULT`.
    pub(super) fn fill(
        &mut self,
        mut site: Site,
        text: &str,
        holes: &[(&str, Node)],
    ) -> Translated<()> {
        let (function, span) = (site.owner, self.span);
        let position = Op::Var(self.script.functions[function].parameters[0]).at(span);
        let stuck =
            if text.contains("STUCK") { self.stuck(&position, &site)? } else { Op::None.at(span) };
        let text = &match stuck.is_literal() {
            true => {
                text.replace("best = ZERO", "best = STUCK").replace(" if has_move else STUCK", "")
            }
            false => text.to_owned(),
        };
        let first_own = self.script.variables.len();
        let [all, name, result, has_move, best] =
            ["moves", "name", "result", "has_move", "best"].map(|it| self.variable(it, function));
        let own = [
            ("MOVES", all.clone()),
            ("MOVE_NAME", name.clone()),
            ("MOVE_RESULT", result.clone()),
            ("STUCK", stuck),
            ("has_move", has_move.clone()),
            ("best", best.clone()),
        ];
        let mut statements = self.snippet(function, text, &[holes, &own].concat());
        self.script.variables[first_own..].iter_mut().for_each(|it| it.is_running = true);
        let at = statements
            .iter()
            .position(|it| it.op == Op::For && it.args[0].is_like(&all))
            .unwrap_or_default();
        let (after, each) = (statements.split_off(at + 1), statements.remove(at));
        let (worth, body) = (&each.args[1], &each.args[2]);
        let mut moves = std::mem::take(&mut self.script.functions[function].body.args);
        self.value_lists(&mut moves, &mut site)?;
        self.summarise(&mut moves, &mut site, false)?;
        let mut worths = Vec::new();
        let is_named_once =
            body.count(&|it| it.is_like(worth)) == 1 && body.args[0].has(&|it| it.is_like(worth));
        replace(&mut moves, &mut |statement| {
            let (Op::Yield, [own_result, key @ ..]) = statement.parts() else {
                return Ok((statement.op == Op::Return).then(|| after.clone()));
            };
            let own_name =
                key.first().cloned().unwrap_or_else(|| Op::MoveName.of([own_result.clone()], span));
            let consumed = self.emit(own_result, &site, &mut |this, value| {
                let mut body = body.clone();
                for (hole, value) in [(&name, &own_name), (&result, own_result)] {
                    body.substitute(hole.var().unwrap_or_default(), value);
                }
                if is_named_once || value.args.is_empty() {
                    body.substitute(worth.var().unwrap_or_default(), &value);
                } else {
                    let own = this.variable("worth", function);
                    body.substitute(worth.var().unwrap_or_default(), &own);
                    body.args.insert(0, value.assigned_to(own.clone()));
                    worths.push(own);
                }
                body.rewrite(&mut |it| {
                    if it.span == span {
                        simplify_number(it)
                    }
                });
                body.args
            });
            consumed.map(Some)
        })?;
        // A contestant takes the position apart first.
        let opens =
            moves.first().is_some_and(|it| it.op == Op::Assign && it.args[0].is_like(&position));
        let first = moves.drain(..usize::from(opens)).collect();
        let mut statements = [first, statements, moves, after].concat();
        for flag in [has_move, best].iter().filter_map(Node::var) {
            propagate(&mut statements, flag, None);
        }
        let body = &mut self.script.functions[function].body;
        body.args = statements;
        body.rewrite(&mut simplify);
        body.rewrite(&mut |block| worths.iter().for_each(|it| inline(&mut block.args, it)));
        Ok(())
    }

    /// The answer to `question`, given the position's value by `method`.
    pub(super) fn worded(
        &mut self,
        question: Question,
        method: &Method,
        value: Node,
    ) -> Translated<Node> {
        let span = value.span;
        let word = |it: &str| Op::Str(it.into()).at(span);
        let call = |function: Fun, value| Op::Call(function).of([value], span);
        Ok(match (question, method) {
            (Question::Wins, Method::Grundy) => value.compared(CompareOp::NotEqual, self.number(0)),
            (Question::Wins, Method::Outcome | Method::Timed) => {
                value.compared(CompareOp::Greater, self.number(0))
            }
            (Question::Outcome, Method::Outcome | Method::Timed) => {
                let text = "return 'win' if value > 0 else 'loss' if value < 0 else 'draw'";
                call(self.helper("in_words", &["value"], "", text, &[]), value)
            }
            (Question::Outcome, _) => Op::Choose.of([value, word("win"), word("loss")], span),
            (Question::Length, _) => {
                let is_always_decided = !self.names(Builtin::Draw) && !self.tuning.has_cycles;
                let text = format!(
                    "return {FAR} - abs(value){}",
                    if is_always_decided { "" } else { " if value else None" }
                );
                call(
                    self.helper(
                        "length",
                        &["value"],
                        "The moves that best play takes.",
                        &text,
                        &[],
                    ),
                    value,
                )
            }
            _ => value,
        })
    }
}
