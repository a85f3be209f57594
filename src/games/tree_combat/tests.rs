use std::collections::BTreeSet;

use super::{ColouredTree, rules, solver};
use crate::{
    engine::Search,
    format::Choices,
    games::{
        battery::{Tested, won_or_lost},
        tree::Tree,
    },
    play::{Options, Side, Value},
};

impl Tested for ColouredTree {
    type Oracle = rules::Literal;

    const SAMPLES: &[(&str, &str)] =
        &[("8\n1 1 0 1 0 0 1 0\n1 2\n1 3\n2 6\n3 4\n3 5\n5 7\n7 8\n", "5\n"), ("1\n1\n", "-1\n")];
    const TINY: (usize, u64) = (5, 1);
    const SMALL: (usize, u64) = (12, 2);
    const LARGE: (usize, u64) = (400, 2);

    fn oracle(&self, _: &Options) -> (Self::Oracle, Vec<bool>) {
        (rules::Literal::new(&self.tree), self.white.clone())
    }

    fn value(search: &mut Search<Self::Oracle>, white: &Vec<bool>, mover: Side) -> Value {
        won_or_lost(search, white, mover)
    }
}

/// Values past one word need trees that no literal search can reach.
#[test]
fn deep_trees_agree_with_plain_sets() {
    let mut choices = Choices::seeded(1);
    for reach in [1, 2, 3, 5, 9, 30] {
        let count = 1200;
        let parent = |child: usize| (child - choices.index(reach.min(child)), child + 1);
        let tree = Tree::from_edges(count, &(1..count).map(parent).collect::<Vec<_>>()).unwrap();
        let white: Vec<_> = (0..count).map(|_| choices.index(4) > 0).collect();

        let (mut grundy, mut options) = (vec![0; count], vec![BTreeSet::<u32>::new(); count]);
        for place in (0..count).rev() {
            let children = || (place + 1..count).filter(|&at| tree.parents[at] as usize == place);
            let all = children().fold(0, |all, child| all ^ grundy[child]);
            let mut own: BTreeSet<_> = white[place].then_some(all).into_iter().collect();
            for child in children() {
                own.extend(options[child].iter().map(|value| value ^ all ^ grundy[child]));
            }
            grundy[place] = (0..).find(|value| !own.contains(value)).unwrap();
            options[place] = own;
        }

        let analysis = solver::analyse(&tree, &white).unwrap();
        assert_eq!(analysis.grundy, grundy);
        let picks = (0..count).filter(|&place| white[place]);
        assert_eq!(picks.map(|place| analysis.leaves[place]).collect::<BTreeSet<_>>(), options[0]);
    }
}
