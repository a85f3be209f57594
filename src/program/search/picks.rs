//! `game.winning_moves()` and `game.best_move()`, with the names and the order that boyi gives.

use super::{
    Search,
    valuer::{Method, Valuer},
};
use crate::{
    language::syntax::{Builtin, CompareOp, Span},
    program::tree::{Node, Op, Question, Translated, refuse},
};

const WINNING: &str = "
found = []
for worth in MOVES:
  if IS_WON and PAIR not in found: found.append(PAIR)
return found";

const BEST: &str = "
best = None
best_worth = 0
for worth in MOVES:
  if best is None or IS_BETTER:
    best = PAIR
    best_worth = WORTH
return best";

/// The places of the questions about moves of whose answers `body` takes only the names.
pub(super) fn without_results(body: &Node) -> Vec<Span> {
    let asks = |it: &Node, question| it.op == Op::Ask(question);
    let is_unread = |pair: &Node| match pair.parts() {
        (Op::Tuple, [_, result]) => {
            result.var().is_some() && body.count(&|it| it.is_like(result)) == 1
        }
        _ => false,
    };
    let mut places = Vec::new();
    body.walk(&mut |node| match node.parts() {
        (Op::Index, [best, at]) if asks(best, Question::BestMove) && at.op == Op::Int(0) => {
            places.push(best.span)
        }
        (Op::Assign, [best, pair]) if asks(best, Question::BestMove) && is_unread(pair) => {
            places.push(best.span)
        }
        (Op::For, [all, pair, _]) if asks(all, Question::WinningMoves) && is_unread(pair) => {
            places.push(all.span)
        }
        (Op::Builtin(Builtin::Len), [all]) if asks(all, Question::WinningMoves) => {
            places.push(all.span)
        }
        (
            op,
            [Node { op: Op::Builtin(Builtin::Dict), args, .. }, ..]
            | [_, Node { op: Op::Builtin(Builtin::Dict), args, .. }],
        ) if takes_only_keys(op, &node.args[0].op) => {
            places.extend(
                args.iter().filter(|it| asks(it, Question::WinningMoves)).map(|it| it.span),
            );
        }
        _ => {}
    });
    places
}

/// Whether `op` has no use for the values of a dict among its operands, of which this is the `first`.
fn takes_only_keys(op: &Op, first: &Op) -> bool {
    use Builtin::*;
    match op {
        Op::Compare(ops) => {
            matches!(ops[..], [CompareOp::In | CompareOp::NotIn]) && *first != Op::Builtin(Dict)
        }
        Op::For | Op::Builtin(Len | List | Max | Min | Set | Sorted) => *first == Op::Builtin(Dict),
        _ => false,
    }
}

impl Search<'_> {
    /// The best move from `opening`, or else all that win.
    pub(super) fn picks(
        &mut self,
        valuer: &Valuer,
        opening: Node,
        wants_best: bool,
        needs_results: bool,
    ) -> Translated<Node> {
        let function = self.script.copy_function(self.rules.moves);
        let is_one_part = self.has_sums
            && valuer.method == Method::Grundy
            && matches!(opening.parts(), (Op::Tuple, [only]) if only.op != Op::Starred);
        let opening = if is_one_part { opening.args[0].clone() } else { opening };
        let site = self.site(valuer, function, self.has_sums && !is_one_part)?;
        let (mut has_results, mut has_nameless) = (false, false);
        self.script.functions[function].body.walk(&mut |it| {
            let is_special = it.op == Op::Yield && self.has_results(&it.args[0]);
            has_results |= is_special;
            has_nameless |= is_special && it.args.len() == 1;
        });
        if has_nameless || has_results && needs_results {
            let why = "a program gives a move that is more than a position only by its key in the dict of `moves`";
            return refuse(opening.span, why);
        }
        let (mut holes, mut text) =
            (Vec::new(), if wants_best { BEST } else { WINNING }.to_owned());
        let (mut name, mut worth) = ("MOVE_NAME", "worth");
        if let Some([parts, at]) = &site.sum {
            holes.extend([("parts", parts.clone()), ("i", at.clone())]);
            if opening.op != Op::Tuple
                || opening.args.len() != 1
                || opening.args[0].op == Op::Starred
            {
                name = "f'{i + 1}:{MOVE_NAME}' if len(parts) > 1 else MOVE_NAME";
            }
            if valuer.method == Method::Grundy {
                holes.extend([
                    ("TOTAL", self.xor_of(valuer, parts.clone())),
                    ("grundy", Op::Call(valuer.function).at(self.span)),
                ]);
                (text, worth) =
                    (format!("total = TOTAL{text}"), "(total ^ grundy(parts[i]) ^ worth)");
            }
        }
        let (is_won, is_better) = match valuer.method {
            // With no move to 0, the one that leaves the greatest value.
            Method::Grundy => {
                ("WORTH == 0", "best_worth != 0 and (WORTH == 0 or WORTH >= best_worth)")
            }
            Method::Wins => ("worth", ""),
            _ => ("worth > 0", "worth > best_worth"),
        };
        let pair = format!("({name}, {})", if has_results { "0" } else { "MOVE_RESULT" });
        let text = text
            .replace("IS_WON", is_won)
            .replace("IS_BETTER", is_better)
            .replace("WORTH", worth)
            .replace("PAIR", &pair);
        self.fill(site, &text, &holes)?;
        self.script.functions[function].name =
            if wants_best { "best_move" } else { "winning_moves" }.into();
        let first = self.rules.is_partisan.then(|| self.number(0));
        Ok(Op::Call(function).of([opening].into_iter().chain(first), self.span))
    }
}
