//! The rules that differ from a rule in one place: to simplify it, and to try it against.

use super::{
    collected::Collected,
    conditions::Conditions,
    lanes::lane,
    plainness::difficulty,
    terms::{Seed, Terms},
    vocabulary::Point,
};
use crate::pattern::grammar::{
    Binary, Family, Fold, Node, Op, Unary, Var, View, binary, choose, count, each, folded,
    has_residue, int, no_memory, parts, plus, replaced, signed, truth, var,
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
        // "Less or equal" is one test, and so is its negation.
        (Op::And | Op::Or, sides) => {
            for less in sides.iter().map(|it| it.without_nots()).filter(|it| it.op == Op::Less) {
                found.extend(both(Op::Less.of(less.args.iter().rev())));
            }
        }
        // Two tests of one number may come to a single test of another.
        (Op::Differ, sides) => {
            let tests = sides.iter().map(|it| it.without_nots()).filter(|it| it.op == Op::Equal);
            let terms = tests.flat_map(|it| &it.args).filter(|it| !it.args.is_empty());
            found.extend(terms.flat_map(|term| both(Op::Equal.of([term, &int(0)]))));
        }
        (Op::Fold(Fold::Len), [of]) => {
            let halved = |list: &Node, up: i64| {
                binary(Binary::Div, &plus(&folded(Fold::Len, list), up), &int(2))
            };
            found.extend(match (&of.op, &of.args[..]) {
                (Op::View(View::Odds), [list]) => Some(halved(list, 0)),
                (Op::View(View::Evens | View::EvensFromEnd), [list]) => Some(halved(list, 1)),
                (Op::Each(_), [_, filter, list, ..]) if filter.op == Op::Bool(true) => {
                    Some(folded(Fold::Len, list))
                }
                _ => None,
            });
        }
        (Op::Binary(Binary::Add | Binary::Sub), _) => found.push(Collected::of(part, None).expr()),
        (Op::Binary(Binary::Mod), [x, by]) if let Op::Int(modulus) = by.op => {
            found.push(binary(Binary::Mod, &Collected::of(x, None).modulo(modulus).expr(), by));
        }
        (Op::Fold(Fold::Sum), [of]) if of.op == Op::View(View::Middle) => {
            let list = &of.args[0];
            found.push(Op::At.of([list, &binary(Binary::Div, &folded(Fold::Len, list), &int(2))]));
        }
        (Op::Pass(..), [start, ..]) if start.op == Op::At => {
            let list = &start.args[0];
            let (sum, first) = (folded(Fold::Sum, list), Op::At.of([list, &int(0)]));
            let extremes = list.args.iter().flat_map(|of| {
                [Fold::Min, Fold::Max].map(|it| [folded(it, of), folded(Fold::Sum, of)])
            });
            let less_rest = |[first, sum]: [Node; 2]| binary(Binary::Sub, &times(2, &first), &sum);
            found.extend(extremes.chain([[first, sum]]).map(less_rest));
        }
        (Op::Fold(Fold::Sum), [of]) if let Op::View(View::RunsOf(letter)) = of.op => {
            let is_own = Op::Equal.of([&var(Var::Item), &Op::Letter(letter).of([])]);
            found.push(count(&[(Var::Item, of.args[0].clone())], &is_own));
        }
        (Op::Fold(Fold::Sum), [of])
            if matches!(of.op, Op::View(View::RunLengths | View::Multiplicities)) =>
        {
            found.push(folded(Fold::Len, &of.args[0]));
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
                found.push(signed(Op::Equal.of([term, &int(0)]), constant == y));
                for modulus in 2..=4 {
                    found.push(has_residue(term, modulus, value.rem_euclid(modulus)));
                }
                // While two numbers are near, their remainder or their quotient tells which is the greater.
                if let (Op::Binary(_), [x, y]) = (&term.op, &term.args[..]) {
                    let orders = [less(x, y), less(y, x)];
                    found.extend(
                        orders.iter().flat_map(|p| [true, false].map(|it| signed(p.clone(), it))),
                    );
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
        (Op::View(_), [of, size]) => {
            found.extend([-1, 1].map(|by| part.op.clone().of([of, &plus(size, by)])));
            found.extend((part.op != Op::View(View::DigitsIn)).then(|| of.clone()));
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

/// `expr`, with each number or test that is a plainer one in disguise replaced, if the result is
/// `taken`. The plainer ones are made of `seeds`, and may differ at a few of the `points`, where
/// another part of the rule may settle the matter.
pub(crate) fn restated(
    mut expr: Node,
    (seeds, points): (Vec<Seed>, &[Point]),
    taken: &mut dyn FnMut(&Node) -> bool,
) -> Node {
    let terms = Terms::enumerate(seeds, 0, 0);
    let conditions = Conditions::enumerate(&terms, 4000, 6);
    let is_compound = |it: &Node| it.free == 0 && it.args.iter().any(|arg| !arg.args.is_empty());
    for part in parts(&expr).into_iter().rev().filter(is_compound) {
        let values: Vec<_> = points.iter().map(|at| lane(part.eval(at, &no_memory))).collect();
        let is_near = |value_at: &dyn Fn(usize) -> i32| {
            let mut differing = (0..points.len()).filter(|at| value_at(*at) != values[*at]);
            differing.nth(points.len() / 8).is_none()
        };
        let others: Vec<_> = if part.is_test() {
            let signs = (0..conditions.list.len()).flat_map(|at| [(at, true), (at, false)]);
            let bit = |side: &[u64], at: usize| (side[at / 64] >> (at % 64) & 1) as i32;
            let near = signs
                .filter(|(index, holds)| is_near(&|at| bit(conditions.side(*index, *holds), at)));
            near.take(12).map(|(index, holds)| conditions.expr(index, holds)).collect()
        } else {
            let near = terms.list.iter().enumerate().filter(|it| is_near(&|at| it.1.lanes[at]));
            near.filter(|_| !part.is_condition()).take(4).map(|it| terms.expr(it.0)).collect()
        };
        let with =
            |other: Node| pruned(&replaced(&expr, &|it| (*it == part).then(|| other.clone())));
        expr = others
            .into_iter()
            .map(with)
            .find(|it| rank(it) < rank(&expr) && taken(it))
            .unwrap_or(expr);
    }
    expr
}
