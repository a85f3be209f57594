use super::{StoneTree, rules};
use crate::{
    engine::Search,
    games::battery::{Tested, won_or_lost},
    play::{Options, Side, Value},
};

impl Tested for StoneTree {
    type Oracle = rules::Literal;

    const SAMPLES: &[(&str, &str)] = &[
        ("3\n1 2 3\n1 2\n2 3\n", "2\n"),
        ("5\n5 4 1 2 3\n1 2\n1 3\n2 4\n2 5\n", "1 2\n"),
        ("3\n1 1 1\n1 2\n2 3\n", "\n"),
    ];
    const TINY: (usize, u64) = (4, 2);
    const SMALL: (usize, u64) = (6, 4);
    const LARGE: (usize, u64) = (300, 30);

    fn oracle(&self, _: &Options) -> (Self::Oracle, rules::Position) {
        (rules::Literal::new(&self.tree), (None, self.stones.clone()))
    }

    fn value(search: &mut Search<Self::Oracle>, position: &rules::Position, mover: Side) -> Value {
        won_or_lost(search, position, mover)
    }
}

#[test]
fn a_long_rising_path_alternates() {
    let count = 300_000;
    let stones: Vec<u64> = (0..count as u64).collect();
    let edges: Vec<_> = (1..count).map(|vertex| (vertex, vertex + 1)).collect();
    let starts = super::winning_starts(&stones, &edges).unwrap();
    assert!(starts.into_iter().eq((2..=count).step_by(2)));
}
