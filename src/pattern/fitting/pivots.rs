//! The numbers that a rule is most often built around: totals, extremes and their bits, and the
//! places where a list's items overtake their indices.

use crate::pattern::{
    grammar::{Binary, Expr, Fold, Node, Op, Unary, Var, binary, int, unary, var},
    idioms::Idiom,
    search::{self, Kind, Point, Reach, Root, Seed, Sort, Vocabulary},
};

/// Those that differ at `points`. Adds what it spends to `work`.
pub(super) fn pivots(points: &[Point], vocabulary: &Vocabulary, work: &mut u64) -> Vec<Root> {
    let mut seeds = search::features(points, vocabulary, Reach::plain(6, 1), work);
    seeds.sort_by_key(|seed| seed.cost);
    let has_lists =
        vocabulary.roots.iter().any(|root| root.sort == Sort::List && root.kind != Kind::Letter)
            && vocabulary.roots.iter().all(|root| root.sort != Sort::Tree);
    let compares_index = |part: &Expr| {
        let [x, i] = [Var::Item, Var::Index].map(var);
        matches!(part.op, Op::Less) && (part.args == [x.clone(), i.clone()] || part.args == [i, x])
    };
    let mut pivots = Vec::new();
    for Seed { expr, cost, kind, .. } in
        seeds.into_iter().filter(|_| has_lists && Idiom::Pivots.is_on())
    {
        let number = |expr: Node, kind| Root::new(expr, Sort::Number, kind);
        match (&expr.op, expr.args.first().map(|of| &of.op)) {
            (Op::Fold(fold), Some(Op::Arg(_))) if cost <= 3 => {
                if matches!(fold, Fold::Xor | Fold::Max) {
                    pivots.extend(
                        [Unary::HighBit, Unary::LowBit].map(|op| number(unary(op, &expr), kind)),
                    );
                }
                if matches!(fold, Fold::Len | Fold::Sum | Fold::Max) {
                    pivots.push(number(binary(Binary::Div, &expr, &int(2)), kind));
                }
                pivots.push(number(expr, kind));
            }
            (Op::Fold(Fold::Len), _) if cost <= 5 && expr.contains(&compares_index) => {
                pivots.push(number(expr, kind))
            }
            (Op::First(_), _)
                if cost <= 5
                    || expr.contains(&|it| matches!(it.op, Op::Fold(Fold::Min | Fold::Max))) =>
            {
                pivots.push(number(expr, kind));
            }
            _ => {}
        }
    }
    pivots.truncate(40);
    pivots
}
