//! How hard a whole rule is to read. Many are right by a trick, such as "the gcd is even" for
//! "every item is even", and the reader then has to undo the trick before proving anything.

use super::collected::Collected;
use crate::pattern::grammar::{Binary, Cost, Expr, Fold, Node, Op, Var, View, parts};

/// Its size, with more for tricks, and less for the idioms that are read at a glance.
pub(crate) fn difficulty(expr: &Node) -> Cost {
    let is_idiom = |part: &&Node| match (&part.op, &part.args[..]) {
        (Op::Equal, [x, y]) => {
            is_number(y) && x.op == Op::Binary(Binary::Mod) && is_number(&x.args[1])
        }
        (Op::Fold(Fold::Len), [of]) => matches!(of.op, Op::Each(_)),
        _ => false,
    };
    (expr.size() + surcharge(expr))
        .saturating_sub(2 * parts(expr).iter().filter(is_idiom).count() as Cost)
}

/// What its tricks add.
pub(super) fn surcharge(expr: &Node) -> Cost {
    parts(expr).iter().map(trick).sum()
}

fn is_number(expr: &Expr) -> bool {
    matches!(expr.op, Op::Int(_))
}

/// Whether it is a term plus or minus a constant.
fn is_shifted(expr: &Expr) -> bool {
    matches!(expr.op, Op::Binary(Binary::Add | Binary::Sub)) && is_number(&expr.args[1])
}

/// Whether its length is about half that of a list.
fn is_half(list: &Expr) -> bool {
    use View::*;
    matches!(list.op, Op::View(Evens | Odds | EvensFromEnd | FirstHalf | LastHalf))
}

/// Whether its sum is a length or a count.
fn is_tally(list: &Expr) -> bool {
    matches!(list.op, Op::View(View::Multiplicities | View::RunLengths | View::RunsOf(_)))
}

/// What it takes to see the meaning of a remainder of `term`.
fn remainder_of(term: &Expr) -> Cost {
    match (&term.op, &term.args[..]) {
        (Op::Binary(Binary::Add | Binary::Sub | Binary::Min | Binary::Max), [x, y]) => {
            remainder_of(x) + remainder_of(y)
        }
        (Op::Fold(Fold::Gcd | Fold::Or), _) => 7,
        (Op::Fold(Fold::Alternating), _) => 4,
        (Op::Fold(Fold::Min | Fold::Max), [of]) if matches!(of.op, Op::View(_) | Op::Each(_)) => 5,
        _ => 0,
    }
}

fn trick(part: &Node) -> Cost {
    use Binary::*;
    match (&part.op, &part.args[..]) {
        // That a gcd equals or divides another number is a riddle for "the list has one item".
        (Op::Binary(Mod | Sub) | Op::Equal | Op::Less, [x, y])
            if !is_number(x)
                && !is_number(y)
                && part.args.iter().any(|it| it.op == Op::Fold(Fold::Gcd)) =>
        {
            7
        }
        (Op::Binary(Mod), [x, by]) if is_number(by) => remainder_of(x),
        (Op::Binary(Mod), [_, by]) if matches!(by.op, Op::Fold(_) | Op::Binary(Max)) => 3,
        (Op::Binary(Div), [_, by]) if matches!(by.op, Op::Fold(Fold::Sum | Fold::Max)) => 9,
        (Op::Binary(Add | Sub), _) if Collected::of(part, None).had_repeats => 3,
        (Op::Fold(Fold::Len), [of]) if is_half(of) => 3,
        (Op::Fold(Fold::Sum), [of]) if is_tally(of) => 6,
        (Op::Binary(Add | Sub | Mul | Div), _)
            if part.args.iter().any(|it| matches!(it.op, Op::Fold(Fold::Xor | Fold::Or))) =>
        {
            5
        }
        // To take each item away in turn is a riddle for a sum.
        (Op::Pass(..), [_, step, ..])
            if step.op == Op::Binary(Sub) && step.args[0].op == Op::Var(Var::SoFar) =>
        {
            6
        }
        (Op::Differ, _) | (Op::View(View::Ranks(_)), _) => 2,
        (Op::Equal | Op::Less, [x, y]) => {
            let against_number = |term: &Expr| match term.op {
                Op::Binary(Div) | Op::Unary(_) => 2,
                Op::Fold(Fold::Alternating) => 9,
                Op::Binary(Mul) if !term.args.iter().any(|it| is_number(it)) => 4,
                Op::Fold(_) if term.args[0].op == Op::View(View::Middle) => 6,
                _ => 2 * Cost::from(is_shifted(term)),
            };
            let is_xor = |term: &Node| matches!(term.op, Op::Fold(Fold::Xor) | Op::Binary(Xor));
            let is_bound =
                part.op == Op::Less || part.args.iter().any(|it| matches!(it.op, Op::Int(1..)));
            let orders_xor = is_bound && part.args.iter().any(is_xor);
            let sides = [(x, y), (y, x)].into_iter().filter(|(_, other)| is_number(other));
            let repeats = 3 * Cost::from(Collected::of(x, Some(y)).had_repeats);
            repeats
                + 6 * Cost::from(orders_xor)
                + sides.map(|(term, _)| against_number(term)).sum::<Cost>()
        }
        (Op::Fold(fold @ (Fold::Sum | Fold::Min | Fold::Max)), [of])
            if matches!(of.op, Op::Each(_)) =>
        {
            let body = &of.args[0];
            let adds_index = body.op == Op::Binary(Add)
                && body.args.iter().any(|it| it.op == Op::Var(Var::Index));
            let is_parity =
                *fold == Fold::Sum && body.op == Op::Binary(Mod) && body.args[1].op == Op::Int(2);
            let is_quotient =
                *fold == Fold::Sum && body.op == Op::Binary(Div) && !is_number(&body.args[1]);
            3 * Cost::from(is_shifted(body) || adds_index || is_quotient) + Cost::from(is_parity)
        }
        (Op::Fold(Fold::Xor), [of]) if matches!(of.op, Op::Each(_)) => {
            let body = &of.args[0];
            12 * Cost::from(body.op == Op::Binary(Sub) && is_number(&body.args[0]))
        }
        (Op::Each(vars), _) => {
            2 * Cost::from(vars.iter().filter(|var| **var != Var::Index).count() > 1)
        }
        (Op::View(View::Take | View::Drop), [of, _])
            if matches!(of.op, Op::View(View::Sorted | View::Descending)) =>
        {
            4
        }
        (Op::View(outer), [of]) => match of.op {
            Op::View(inner) if inner.needs_numbers() && outer.needs_numbers() => 5,
            Op::View(View::Sorted | View::Descending) => 0,
            Op::View(_) => 1,
            _ => Cost::from(outer.needs_numbers()),
        },
        (Op::If, [_, then, _]) if then.is_condition() => 2,
        _ => 0,
    }
}
