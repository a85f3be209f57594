//! The smaller inputs at which a rule may call itself.

use crate::pattern::{
    grammar::{Binary, Cost, Fold, Node, Var, arg, binary, each, folded, int, plus, var},
    store::Store,
};

/// The steps that reduce an input in few repeats: halving, dividing by the gcd, Euclid's step, and
/// for one integer some other fractions. Each has the cost of the rule's value there.
pub(super) fn reductions(evidence: &Store) -> Vec<(Vec<Node>, Cost)> {
    let own: Vec<_> = (0..evidence.slots.len()).map(arg).collect();
    let with = |at: usize, reduced: Node| [&own[..at], &[reduced], &own[at + 1..]].concat();
    let divided = |list: &Node, by: &Node| {
        each(&[(Var::Item, list.clone())], &binary(Binary::Div, &var(Var::Item), by), None)
    };
    let mut found = Vec::new();
    for (at, slot) in evidence.slots.iter().enumerate().filter(|_| own.len() <= 3) {
        match slot.shape.depth() {
            Some((0, false)) if evidence.slots.iter().all(|it| it.is_number()) => {
                found.push(with(at, binary(Binary::Div, &own[at], &int(2))));
            }
            Some((1, false)) if slot.tree.is_none() => {
                let halves = divided(&own[at], &int(2));
                found.extend(
                    [divided(&halves, &folded(Fold::Gcd, &halves)), halves].map(|it| with(at, it)),
                );
            }
            _ => {}
        }
    }
    // A table's recurrence is checked by induction along one argument.
    let varying: Vec<_> =
        (0..own.len()).filter(|at| !evidence.slots[*at].roots(*at).is_empty()).collect();
    if let &[at] = &varying[..]
        && evidence.slots[at].is_number()
    {
        let n = &own[at];
        let fractions = [
            (n.clone(), 2, 4),
            (plus(n, 1), 2, 5),
            (plus(n, -1), 2, 5),
            (n.clone(), 3, 5),
            (n.clone(), 4, 6),
            (binary(Binary::Mul, &int(2), n), 3, 6),
        ];
        return fractions
            .map(|(top, bottom, cost)| (with(at, binary(Binary::Div, &top, &int(bottom))), cost))
            .into();
    } else if evidence.early.is_some() {
        return Vec::new();
    }
    if let [one, other] = &own[..]
        && evidence.slots.iter().all(|it| it.is_number())
    {
        let [less, more] = [Binary::Min, Binary::Max].map(|op| binary(op, one, other));
        found.push(vec![binary(Binary::Mod, &more, &less), less]);
    }
    found.into_iter().map(|args| (args, 5)).collect()
}
