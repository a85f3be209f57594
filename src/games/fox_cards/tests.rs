use super::{Cards, rules, solver::sum};
use crate::{
    engine::Search,
    games::battery::Tested,
    play::{Options, Side, Value},
};

impl Tested for Cards {
    type Oracle = rules::Literal;

    const SAMPLES: &[(&str, &str)] = &[
        ("2\n1 100\n2 1 10\n", "101 10\n"),
        ("1\n9 2 8 6 5 9 4 7 1 3\n", "30 15\n"),
        ("3\n3 1 3 2\n3 5 4 6\n2 8 7\n", "18 18\n"),
    ];
    const TINY: (usize, u64) = (2, 3);
    const SMALL: (usize, u64) = (3, 30);
    const LARGE: (usize, u64) = (25, 1000);

    fn oracle(&self, _: &Options) -> (Self::Oracle, rules::Position) {
        let rules = rules::Literal(self.0.clone());
        let opening = rules.opening();
        (rules, opening)
    }

    fn value(search: &mut Search<Self::Oracle>, position: &rules::Position, mover: Side) -> Value {
        let lead = search.score(position).unwrap() * if mover == Side::First { 1 } else { -1 };
        let piles = || search.rules().0.iter().zip(&position.left);
        let taken: u128 = piles().map(|(pile, left)| sum(&pile[..left.start])).sum();
        let rest: u128 = piles().map(|(pile, left)| sum(&pile[left.clone()])).sum();
        Value::scored(taken as i128 + (rest as i128 + lead) / 2)
    }
}

#[test]
fn totals_pass_64_bits() {
    let most = u128::from(u64::MAX);
    assert_eq!(super::totals(&[vec![u64::MAX; 7], vec![]]), (4 * most, 3 * most));
}

#[test]
fn a_pile_may_arrive_in_any_two_runs() {
    for size in 1..=6 {
        let pile: Vec<u64> = (0..size).map(|depth| 10_u64.pow(depth)).collect();
        for cut in 0..=pile.len() {
            let mut shares = super::solver::Shares::default();
            shares.add(&pile[..cut], 0, pile.len());
            shares.add(&pile[cut..], cut, pile.len());
            assert_eq!(shares.totals(Side::First), super::totals(&[&pile]));
        }
    }
}
