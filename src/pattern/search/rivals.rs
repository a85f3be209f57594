//! The rules that differ from a rule in one place: to simplify it, and to try it against.

use super::{collected::Collected, plainness::difficulty};
use crate::pattern::grammar::{
    Binary, Family, Fold, Node, Op, Unary, Var, View, binary, choose, count, each, folded,
    has_residue, int, parts, replaced, signed, truth, var,
};

/// Other ways to say what one part of a rule says, or nearly so.
fn paraphrases(part: &Node) -> Vec<Node> {
    let both = |test: Node| [true, false].map(|holds| signed(test.clone(), holds));
    let times = |factor: i64, term: &Node| {
        if factor == 1 { term.clone() } else { binary(Binary::Mul, &int(factor), term) }
    };
    let mut found = Vec::new();
    match (&part.op, &part.args[..]) {
        (Op::If, [guard, then, otherwise]) if then.is_condition() => {
            let unless = signed(guard.clone(), false);
            for (guard, unless, one, other) in
                [(guard, &unless, then, otherwise), (&unless, guard, otherwise, then)]
            {
                found.push(Op::Or.of([other, &Op::And.of([guard, one])]));
                found.push(Op::And.of([other, &Op::Or.of([unless, one])]));
            }
        }
        (Op::Binary(Binary::Add | Binary::Sub), _) => found.push(Collected::of(part, None).expr()),
        (Op::Binary(Binary::Mod), [x, by]) if let Op::Int(modulus) = by.op => {
            found.push(binary(Binary::Mod, &Collected::of(x, None).modulo(modulus).expr(), by));
        }
        (Op::Fold(Fold::Sum), [of]) if of.op == Op::View(View::Middle) => {
            let list = &of.args[0];
            found.push(Op::At.of([list, &binary(Binary::Div, &folded(Fold::Len, list), &int(2))]));
        }
        (Op::Equal | Op::Less, [x, y]) => {
            found.push(part.op.clone().of(&Collected::of(x, Some(y)).sides()));
            for (term, constant) in [(x, y), (y, x)] {
                let Op::Int(value) = constant.op else { continue };
                let compared = |term: &Node, other: &Node| {
                    part.op.clone().of(if constant == x { [other, term] } else { [term, other] })
                };
                match (&term.op, &term.args[..]) {
                    (Op::Binary(op @ (Binary::Add | Binary::Sub)), [of, by])
                        if let Op::Int(by) = by.op =>
                    {
                        found.push(compared(
                            of,
                            &int(if *op == Binary::Add { value - by } else { value + by }),
                        ));
                    }
                    (Op::Binary(Binary::Sub), [left, right]) if value == 0 => {
                        found.push(compared(left, right))
                    }
                    (Op::Binary(Binary::Div), [top, bottom]) => {
                        found.extend(
                            (value.max(1)..=value + 1)
                                .flat_map(|it| both(Op::Less.of([top, &times(it, bottom)]))),
                        );
                    }
                    (Op::Binary(Binary::Mod), [of, by])
                        if let (Op::Fold(Fold::Gcd | Fold::Or), Op::Int(by)) = (&of.op, &by.op) =>
                    {
                        let is_not_multiple = signed(has_residue(&var(Var::Item), *by, 0), false);
                        found.push(Op::Equal.of([
                            &count(&[(Var::Item, of.args[0].clone())], &is_not_multiple),
                            constant,
                        ]));
                    }
                    (Op::Binary(Binary::Mul), [left, right]) => {
                        found.push(Op::Or.of(&[left, right].map(|it| compared(it, constant))));
                    }
                    (Op::Fold(_), [of]) if of.op == Op::View(View::Middle) => {
                        found.extend(both(has_residue(&folded(Fold::Len, &of.args[0]), 2, 0)));
                    }
                    (Op::Unary(_), [of]) => found.extend(both(has_residue(of, 2, 0))),
                    _ => {}
                }
            }
        }
        (Op::Fold(Fold::Sum), [of])
            if let (Op::Each(vars), [body, filter, lists @ ..]) = (&of.op, &of.args[..]) =>
        {
            let columns: Vec<_> = vars.iter().copied().zip(lists.iter().cloned()).collect();
            match (&body.op, &body.args[..]) {
                _ if filter.op != Op::Bool(true) => {}
                (Op::Binary(Binary::Mod), [x, _]) => {
                    found.push(count(&columns, &signed(has_residue(x, 2, 0), false)))
                }
                (Op::Binary(op @ (Binary::Add | Binary::Sub)), [x, by])
                    if let Op::Int(by) = by.op =>
                {
                    let (sum, length) =
                        (folded(Fold::Sum, &each(&columns, x, None)), folded(Fold::Len, &lists[0]));
                    found.push(binary(*op, &sum, &times(by, &length)));
                }
                _ => {}
            }
        }
        _ => {}
    }
    found
}

/// For an xor over the items of a list, the test that they pair off. Then it is 0 whatever its term.
fn paired_off(xor: &Node) -> Option<Node> {
    let (Op::Fold(Fold::Xor), [of]) = (&xor.op, &xor.args[..]) else { return None };
    let list = match (&of.op, &of.args[..]) {
        (Op::Each(_), [_, _, list]) => list,
        (Op::Each(_), _) => return None,
        _ => of,
    };
    Some(has_residue(&folded(Fold::Or, &Op::View(View::Multiplicities).of([list])), 2, 0))
}

/// What one part of a rule might be taken for, where the evidence is thin.
fn alternatives(part: &Node) -> Vec<Node> {
    let with = |op: Op| op.of(&part.args);
    let mut found = paraphrases(part);
    match (&part.op, &part.args[..]) {
        (Op::And | Op::Or | Op::Differ, [p, q]) | (Op::If, [_, p, q]) => {
            found.extend([p, q].map(Node::clone));
        }
        (Op::Equal | Op::Less, [x, y]) => {
            let less = |x: &Node, y: &Node| Op::Less.of([x, y]);
            let orders = [less(x, y), less(y, x), with(Op::Equal)];
            found.extend(
                orders.iter().flat_map(|p| [true, false].map(|holds| signed(p.clone(), holds))),
            );
            for (term, constant) in [(x, y), (y, x)] {
                let Op::Int(value) = constant.op else { continue };
                for modulus in 2..=4 {
                    found.push(has_residue(term, modulus, value.rem_euclid(modulus)));
                }
                found.extend(paired_off(term).filter(|_| part.op == Op::Equal && value == 0));
            }
        }
        (Op::Member(_), [x]) => {
            found.extend((0..=4).map(|value| Op::Equal.of([x, &int(value)])));
            found.extend(Family::ALL.map(|family| with(Op::Member(family))));
            found.extend([true, false].map(|holds| signed(has_residue(x, 2, 0), holds)));
        }
        (Op::Unary(_), [x]) => {
            found.push(x.clone());
            found.extend(Unary::ALL.map(|op| with(Op::Unary(op))));
        }
        // `a xor b xor c` is read as one thing.
        (Op::Binary(_), [x, y])
            if x.op == part.op
                && matches!(y.op, Op::Arg(_))
                && x.args.iter().all(|it| it.op == part.op || matches!(it.op, Op::Arg(_))) =>
        {
            found.push(x.clone());
        }
        (Op::Binary(_), [x, y]) => {
            found.extend([x, y].map(Node::clone));
            found.extend(Binary::ALL.map(|op| with(Op::Binary(op))));
        }
        (Op::Fold(_), [of]) if !matches!(of.op, Op::Each(_)) || of.args[0].op != Op::Bool(true) => {
            use Fold::*;
            found.extend(
                [Len, Sum, Xor, Min, Max, Gcd, Or, Mex, Alternating].map(|it| with(Op::Fold(it))),
            );
        }
        (Op::View(how), [of]) if *how != View::Indices => {
            use View::*;
            found.push(of.clone());
            let kin: &[View] = match how {
                Tail | Init | Evens | Odds | FirstHalf | LastHalf => {
                    &[Tail, Init, Evens, Odds, FirstHalf, LastHalf]
                }
                Distinct | RunValues | Cancelled => &[Distinct, RunValues, Cancelled],
                Multiplicities | RunLengths => &[Multiplicities, RunLengths],
                _ => &[],
            };
            found.extend(kin.iter().map(|it| with(Op::View(*it))));
        }
        _ => {}
    }
    for (index, constant) in part.args.iter().enumerate() {
        let Op::Int(value) = constant.op else { continue };
        for near in [value - 1, value + 1] {
            let mut args = part.args.clone();
            args[index] = int(near);
            found.push(part.op.clone().of(&args));
        }
    }
    if part.is_test() {
        found.extend([true, false].map(truth));
    }
    found
}

/// `expr` without the cases and clauses that constants have made idle.
fn pruned(expr: &Node) -> Node {
    let args: Vec<_> = expr.args.iter().map(pruned).collect();
    let value = |at: usize| if let Op::Bool(value) = args[at].op { Some(value) } else { None };
    match &expr.op {
        Op::Not => signed(args[0].clone(), false),
        Op::If if let Some(holds) = value(0) => args[if holds { 1 } else { 2 }].clone(),
        Op::If => choose(args[0].clone(), args[1].clone(), args[2].clone()),
        Op::And | Op::Or if let Some(at) = (0..2).find(|at| value(*at).is_some()) => {
            args[if value(at) == Some(expr.op == Op::Or) { at } else { 1 - at }].clone()
        }
        op => op.clone().of(&args),
    }
}

/// The rules that differ from `expr` in one part, wherever that part occurs.
pub(crate) fn rivals(expr: &Node) -> Vec<Node> {
    let mut found = Vec::new();
    for part in parts(expr) {
        for other in alternatives(&part) {
            let rival = pruned(&replaced(expr, &|it| (*it == part).then(|| other.clone())));
            if rival != *expr && !found.contains(&rival) {
                found.push(rival);
            }
        }
    }
    found
}

/// How hard a rule is to read; and between two that are as hard, how unusual its parts are.
fn rank(expr: &Node) -> impl Ord + Copy + use<> {
    let oddness = |part: &Node| match part.op {
        Op::Member(_) | Op::Unary(_) => 3,
        Op::Binary(Binary::Xor | Binary::And | Binary::Or | Binary::Mul | Binary::Div) => 2,
        Op::Less | Op::Fold(Fold::Xor | Fold::Alternating) => 1,
        _ => 0,
    };
    (difficulty(expr), parts(expr).iter().map(oddness).sum::<usize>())
}

/// `expr`, changed one part at a time for as long as an easier rule is `taken`.
pub(crate) fn tidied(mut expr: Node, taken: &mut dyn FnMut(&Node) -> bool) -> Node {
    loop {
        let mut easier: Vec<_> = rivals(&expr).into_iter().map(|it| (rank(&it), it)).collect();
        let own = rank(&expr);
        easier.retain(|it| it.0 < own);
        easier.sort_by_key(|it| it.0);
        match easier.into_iter().find(|it| taken(&it.1)) {
            Some((_, next)) => expr = next,
            None => return expr,
        }
    }
}

/// `expr`, with each number that is one of `seeds` in disguise replaced, if the result is `taken`.
#[cfg(feature = "script")]
pub(crate) fn restated(
    mut expr: Node,
    (seeds, points): (&[super::terms::Seed], &[super::vocabulary::Point]),
    taken: &mut dyn FnMut(&Node) -> bool,
) -> Node {
    for part in parts(&expr)
        .into_iter()
        .rev()
        .filter(|it| it.free == 0 && it.args.iter().any(|arg| !arg.args.is_empty()))
    {
        let value = |at: &super::vocabulary::Point| {
            super::lanes::lane(part.eval(at, &crate::pattern::grammar::no_memory))
        };
        let values: Vec<_> = points.iter().map(value).collect();
        let same =
            seeds.iter().find(|seed| !part.is_condition() && seed.lanes.starts_with(&values));
        let other =
            same.map(|seed| replaced(&expr, &|it| (*it == part).then(|| seed.expr.clone())));
        expr = other.filter(|other| rank(other) < rank(&expr) && taken(other)).unwrap_or(expr);
    }
    expr
}
