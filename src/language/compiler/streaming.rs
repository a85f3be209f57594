//! Rewriting `moves` so that it yields each move, where it would build a list only to return it.

mod literals;
mod names;

use crate::language::syntax::*;

/// Whatever it still returns is more moves. With `is_single`, what it returns is one move.
pub(super) fn streamed(moves: &Function, is_single: bool) -> Function {
    let mut streamed = moves.clone();
    streamed.locals.push(Local { name: "item".into(), is_captured: false });
    let (at, sink) = sink(moves).filter(|_| !moves.is_generator && !is_single).unzip();
    let (at, rewriter) = (at.unwrap_or(0), Rewriter { moves, sink: None, is_single });
    streamed.body = rewriter.block(&moves.body[..at]);
    streamed.body.extend(Rewriter { sink, ..rewriter }.block(&moves.body[at..]));
    literals::make_tuples(&mut streamed);
    streamed
}

fn local(expr: &Expr) -> Option<usize> {
    match expr.kind {
        ExprKind::Name(Name { binding: Binding::Local(slot), .. }) => Some(slot),
        _ => None,
    }
}

/// A list or a dict such as `out`, which is made once, is then only added to, and is what every later
/// `return` gives: the place of the statement that makes it, and its slot.
fn sink(moves: &Function) -> Option<(usize, Sink)> {
    let StmtKind::Return(Some(returned)) = &moves.body.last()?.kind else { return None };
    let slot = local(returned).filter(|&slot| !moves.locals[slot].is_captured)?;
    let at = moves.body.iter().position(|statement| {
        matches!(&statement.kind, StmtKind::Assign { targets, value }
            if matches!(&targets[..], [only] if local(only) == Some(slot)) && (is_list(value) || is_new_dict(value)))
    })?;
    let mut uses = 0;
    moves.visit(&mut |expr| {
        let is_walrus =
            matches!(&expr.kind, ExprKind::Walrus(name, _) if name.binding == Binding::Local(slot));
        uses += usize::from(local(expr) == Some(slot) || is_walrus);
    });
    let is_dict =
        matches!(&moves.body[at].kind, StmtKind::Assign { value, .. } if is_new_dict(value));
    let (rest, sink) = (&moves.body[at + 1..], Sink { slot, is_dict });
    (plain_uses(rest, sink)? + 1 == uses && (!is_dict || names::differ_in(moves, rest, slot)))
        .then_some((at, sink))
}

#[derive(Clone, Copy)]
struct Sink {
    slot: usize,
    is_dict: bool,
}

fn is_new_dict(expr: &Expr) -> bool {
    matches!(&expr.kind, ExprKind::Dict(entries) if entries.is_empty())
}

/// How many statements add to the list or return it. `None` if one returns anything else.
fn plain_uses(block: &[Stmt], sink: Sink) -> Option<usize> {
    let uses = block.iter().map(|statement| match &statement.kind {
        StmtKind::Return(value) => (local(value.as_ref()?) == Some(sink.slot)).then_some(1),
        StmtKind::If { then: body, otherwise, .. }
        | StmtKind::While { body, otherwise, .. }
        | StmtKind::For { body, otherwise, .. } => {
            Some(plain_uses(body, sink)? + plain_uses(otherwise, sink)?)
        }
        _ => Some(addition(statement, sink).is_some().into()),
    });
    uses.sum()
}

/// The moves that a statement adds to the sink, if that is all it does.
fn addition(statement: &Stmt, Sink { slot, is_dict }: Sink) -> Option<Expr> {
    let list = |item| Expr { kind: ExprKind::List(vec![item]), span: statement.span };
    let all = |items: &Expr| {
        list(Expr { kind: ExprKind::Starred(items.clone().into()), span: items.span })
    };
    match &statement.kind {
        _ if is_dict => names::entry(statement, slot).map(|(_, value)| list(value.clone())),
        StmtKind::Update { target, op: BinaryOp::Add, value } if local(target) == Some(slot) => {
            Some(all(value))
        }
        StmtKind::Expr(Expr { kind: ExprKind::Method(owner, name, arguments), .. })
            if local(owner) == Some(slot)
                && arguments.keywords.is_empty()
                && !Expr::has_star(&arguments.positional) =>
        {
            match (&**name, &arguments.positional[..]) {
                ("append", [item]) => Some(list(item.clone())),
                ("extend", [items]) => Some(all(items)),
                _ => None,
            }
        }
        _ => None,
    }
}

#[derive(Clone, Copy)]
struct Rewriter<'a> {
    moves: &'a Function,
    sink: Option<Sink>,
    is_single: bool,
}

impl Rewriter<'_> {
    fn block(self, block: &[Stmt]) -> Vec<Stmt> {
        let (Self { moves, sink, .. }, spare, mut new) =
            (self, self.moves.locals.len(), Vec::new());
        for statement in block {
            let span = statement.span;
            let no_more = || Stmt {
                kind: StmtKind::Return(Some(Expr { kind: ExprKind::List(Vec::new()), span })),
                span,
            };
            match &statement.kind {
                StmtKind::Yield(item) => new.push(yield_of(item)),
                StmtKind::Return(_) if moves.is_generator => new.push(statement.clone()),
                StmtKind::Return(_) if sink.is_some() => new.push(no_more()),
                StmtKind::Return(Some(value)) if self.is_single => {
                    new.extend([yield_of(value), no_more()])
                }
                StmtKind::Return(Some(value)) if let Some(each) = returned(value, moves) => {
                    new.extend(each.into_iter().chain([no_more()]))
                }
                StmtKind::Assign { targets, value }
                    if let Some(sink) = sink.filter(|it| local(&targets[0]) == Some(it.slot)) =>
                {
                    new.extend(if sink.is_dict { Vec::new() } else { yields(value, spare) })
                }
                _ if let Some(added) = sink.and_then(|sink| addition(statement, sink)) => {
                    new.extend(yields(&added, spare))
                }
                other => {
                    let mut kind = other.clone();
                    if let StmtKind::If { then: body, otherwise, .. }
                    | StmtKind::While { body, otherwise, .. }
                    | StmtKind::For { body, otherwise, .. } = &mut kind
                    {
                        (*body, *otherwise) = (self.block(body), self.block(otherwise));
                    }
                    new.push(Stmt { kind, span });
                }
            }
        }
        new
    }
}

/// Whether its value is surely a new list.
fn is_list(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::List(_) => true,
        ExprKind::Comprehension(it) => it.kind == ComprehensionKind::List,
        ExprKind::Binary(BinaryOp::Add, a, b) | ExprKind::If { then: a, otherwise: b, .. } => {
            is_list(a) && is_list(b)
        }
        ExprKind::Call(callee, Arguments { positional, keywords }) => {
            callee.builtin() == Some(Builtin::List)
                && positional.len() == 1
                && keywords.is_empty()
                && !Expr::has_star(positional)
        }
        _ => false,
    }
}

/// Statements that yield the moves in a returned value, if its form shows them.
fn returned(value: &Expr, moves: &Function) -> Option<Vec<Stmt>> {
    let spare = moves.locals.len();
    match &value.kind {
        ExprKind::Call(callee, _) if callee.builtin() == Some(Builtin::Range) => {
            Some(yields(value, spare))
        }
        ExprKind::Dict(entries) => {
            let mut names = hashbrown::HashSet::new();
            let each = entries.iter().map(|(key, value)| match &key.as_ref()?.kind {
                ExprKind::Str(name) if names.insert(name) => Some(yield_of(value)),
                _ => None,
            });
            each.collect()
        }
        ExprKind::Comprehension(it) if let Some(result) = &it.value => {
            names::differ_over(moves, it).then(|| looped(&it.clauses, result, value.span))
        }
        _ => is_list(value).then(|| yields(value, spare)),
    }
}

/// Each side of a conditional is yielded by itself, so that the compiler sees what form it has.
fn yield_of(item: &Expr) -> Stmt {
    let split = |test: &Expr, then, otherwise| StmtKind::If {
        test: test.clone(),
        then: vec![yield_of(&then)],
        otherwise: vec![yield_of(&otherwise)],
    };
    let kind = match &item.kind {
        ExprKind::If { test, then, otherwise } => {
            split(test, (**then).clone(), (**otherwise).clone())
        }
        ExprKind::Call(callee, Arguments { positional, keywords })
            if let (Some(Builtin::Gain), [points, inner], []) =
                (callee.builtin(), &positional[..], &keywords[..])
                && let ExprKind::If { test, then, otherwise } = &inner.kind
                && is_plain(points)
                && is_plain(test) =>
        {
            let gain = |result: &Expr| {
                let arguments = Arguments {
                    positional: vec![points.clone(), result.clone()],
                    keywords: Vec::new(),
                };
                Expr { kind: ExprKind::Call(callee.clone(), arguments), span: item.span }
            };
            split(test, gain(then), gain(otherwise))
        }
        _ => StmtKind::Yield(item.clone()),
    };
    Stmt { kind, span: item.span }
}

/// Whether evaluating it changes nothing, so that it may trade places with another such.
fn is_plain(expr: &Expr) -> bool {
    use ExprKind::*;
    let mut is_plain = true;
    expr.visit(&mut |part| {
        let is_comparison = matches!(&part.kind, Compare(_, rest) if rest.iter().all(|it| (it.0 as u8) < CompareOp::In as u8));
        is_plain &= is_comparison || matches!(part.kind, Int(_) | Name(_) | Unary(..) | Binary(..) | And(_) | Or(_));
    });
    is_plain
}

/// Statements that yield `item` wherever a comprehension's clauses let it.
fn looped(clauses: &[Clause], item: &Expr, span: Span) -> Vec<Stmt> {
    clauses.iter().cloned().rfold(vec![yield_of(item)], |body, clause| {
        let kind = match clause {
            Clause::For { target, iterable } => {
                StmtKind::For { target, iterable, body, otherwise: Vec::new() }
            }
            Clause::If(test) => StmtKind::If { test, then: body, otherwise: Vec::new() },
        };
        vec![Stmt { kind, span }]
    })
}

/// Statements that yield each item of a value. A loop that they need has the local `spare`.
fn yields(items: &Expr, spare: usize) -> Vec<Stmt> {
    let only = |kind| vec![Stmt { kind, span: items.span }];
    match &items.kind {
        ExprKind::List(all) => (all.iter())
            .flat_map(|item| match &item.kind {
                ExprKind::Starred(inner) => yields(inner, spare),
                _ => vec![yield_of(item)],
            })
            .collect(),
        ExprKind::Comprehension(it)
            if matches!(it.kind, ComprehensionKind::List | ComprehensionKind::Generator) =>
        {
            looped(&it.clauses, &it.element, items.span)
        }
        ExprKind::Binary(_, left, right) if is_list(items) => {
            [yields(left, spare), yields(right, spare)].concat()
        }
        ExprKind::If { test, then, otherwise } => only(StmtKind::If {
            test: (**test).clone(),
            then: yields(then, spare),
            otherwise: yields(otherwise, spare),
        }),
        ExprKind::Call(_, arguments) if is_list(items) => yields(&arguments.positional[0], spare),
        _ => {
            let target = Expr {
                kind: ExprKind::Name(Name { text: "item".into(), binding: Binding::Local(spare) }),
                span: items.span,
            };
            only(StmtKind::For {
                body: vec![yield_of(&target)],
                target,
                iterable: items.clone(),
                otherwise: Vec::new(),
            })
        }
    }
}
