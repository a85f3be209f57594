//! The Starlark that is written for a rule means what the rule means.

use super::win_if;
use crate::{
    Error,
    engine::Limits,
    pattern::{
        Region,
        evidence::Evidence,
        expr::{Cycle, Expr, Node, arg, binary, choose, int, no_memory, signed, unary},
        observer::OracleObserver,
        ops::{Binary, Family, Unary},
        series::Series,
        source::claim,
        subject::{Quantity, Subject},
        trial::Rule,
        usable_names, words,
    },
    script::{Claim, RulesFile},
};

/// Runs each rule's source, after a file that has a claim and no final line break, wherever the rule
/// is defined.
fn assert_sources_agree(quantity: Quantity, exprs: impl IntoIterator<Item = Node>) {
    let mut oracle = |args: &[i64], _| match args[0] {
        ..40 => Ok(win_if(true)),
        _ => Err(Error::limit("out of reach")),
    };
    let table = Region::new([0..=3, 0..=3]).unwrap();
    let evidence =
        &Evidence::gather(&table, &mut OracleObserver::new(&mut oracle), 1 << 56).unwrap();
    let names = &usable_names(&["max", "x"]);
    let subject = Subject { quantity, names, evidence };
    let firsts = (-3..=40).chain([89, 1024, 2917, 5833, 832_040, 1_000_003, 1 << 31]);
    for expr in exprs {
        let exceptions = vec![(vec![5, 2], 0), (vec![6, 2], 1), (vec![7, 3], 1)];
        let rule = Rule { expr, exceptions, cost: 0 };
        let source = claim(&rule, &subject, &words::describe(&rule, &subject));
        let text = format!("def moves(p): return []\ndef claim(a, b): return 77{source}");
        let rules = RulesFile::parse("test.star", &text, Limits::default()).unwrap();
        let mut evaluator = rules.evaluator(Limits::default());
        for args in firsts.clone().flat_map(|a| [-2, 0, 1, 2, 3, 10].map(|b| [a, b])) {
            let listed = rule.exceptions.iter().find(|exception| exception.0 == args);
            let Some(value) = listed.map(|e| e.1).or(rule.expr.eval(&args, &no_memory)) else {
                continue;
            };
            let expected = match quantity {
                Quantity::Outcome => Claim::Wins(value == 1),
                _ => Claim::Number(value.into()),
            };
            assert_eq!(evaluator.claim(&args), Ok(expected), "at {args:?} in\n{source}");
        }
    }
}

fn tile(table: &[i64]) -> Cycle {
    Cycle {
        keys: vec![(binary(Binary::Sub, &arg(0), &arg(1)), 2), (arg(1), 3)],
        table: table.into(),
    }
}

#[test]
fn every_operation_is_written_as_it_is_computed() {
    let (a, b) = (arg(0), arg(1));
    let mut terms: Vec<Node> = Unary::ALL.map(|op| unary(op, &a)).into();
    for (outer, inner) in
        Binary::ALL.into_iter().flat_map(|op| Binary::ALL.map(|inner| (op, inner)))
    {
        let inner = binary(inner, &a, &b);
        terms.extend([binary(outer, &inner, &int(3)), binary(outer, &b, &inner)]);
    }
    let three = vec![a.clone(), b.clone(), int(5)];
    let others = [
        Expr::Ranked(1, three.clone()),
        Expr::UnbalancedBits(3, three),
        Expr::Lookup(tile(&[4, -5, 6, 7, 8, 9])),
        Expr::If(Expr::Less(int(2), b.clone()).into(), a, b),
    ];
    assert_sources_agree(Quantity::Margin, terms.into_iter().chain(others.map(Node::from)));
}

#[test]
fn every_condition_and_its_negation_is_written_as_it_is_computed() {
    let (a, b) = (arg(0), arg(1));
    let series = [
        Series::Geometric { first: (10, 18), times: 18, over: 1, offsets: (-17, 0) },
        Series::Geometric { first: (1, 1), times: 3, over: 2, offsets: (2, 2) },
        Series::Sums { first: vec![2, 3, 4, 6], lag: 4 },
    ];
    let mut atoms = vec![
        Expr::Less(int(2), a.clone()),
        Expr::Less(b.clone(), binary(Binary::Mod, &a, &b)),
        Expr::Equal(int(0), binary(Binary::And, &a, &b)),
        Expr::Residues(tile(&[1, 0, 0, 1, 0, 0])),
        Expr::Residues(tile(&[1, 1, 1, 1, 0, 1])),
    ];
    atoms.extend(Family::ALL.map(|family| Expr::Member(family, a.clone())));
    atoms.extend(series.map(|series| Expr::InSeries(series, a.clone())));
    let mut all: Vec<Node> = atoms.into_iter().map(Node::from).collect();
    let [p, q, r] = [0, 2, 3].map(|index| all[index].clone());
    let or = choose(q.clone(), Expr::Bool(true).into(), r.clone());
    let branch = choose(p.clone(), or.clone(), r);
    all.extend([
        choose(p, Expr::Bool(false).into(), or),
        choose(q, Expr::Bool(true).into(), branch.clone()),
        branch,
    ]);
    let both = all.into_iter().flat_map(|p| [true, false].map(|holds| signed(p.clone(), holds)));
    assert_sources_agree(Quantity::Outcome, both);
}
