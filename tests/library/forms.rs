//! Sums of random partisan games, solved by their forms and by plain search.

use boyi::{
    Result,
    engine::{Limits, Next, Outcome, OutcomeClass, Rules, Search},
    games::{Game, Options, Problem, Reader, Side},
};
use proptest::{prelude::*, test_runner::RngSeed};

/// For each node and side, the moves; each leaves up to two earlier nodes.
type Nodes = Vec<[Vec<Vec<usize>>; 2]>;

/// A position is some nodes and the side to move. Only if it `splits` does the engine see parts.
#[derive(Clone)]
struct Sum {
    nodes: Nodes,
    splits: bool,
}

impl Rules for Sum {
    type Position = (Vec<usize>, usize);
    type Move = String;

    fn is_partisan(&self) -> bool {
        true
    }

    fn passed(&self, (parts, side): &Self::Position) -> Option<Self::Position> {
        Some((parts.clone(), 1 - side))
    }

    fn moves(
        &self,
        (parts, side): &Self::Position,
        moves: &mut Vec<(String, Next<Self::Position>)>,
    ) -> Result<()> {
        for (at, &part) in parts.iter().enumerate() {
            for (index, left) in self.nodes[part][*side].iter().enumerate() {
                let mut after = [&parts[..at], left, &parts[at + 1..]].concat();
                after.sort_unstable();
                let next = match self.splits {
                    true => Next::Split(after.iter().map(|&it| (vec![it], 1 - side)).collect()),
                    false => Next::To((after, 1 - side)),
                };
                moves.push((format!("{at}.{index}"), next));
            }
        }
        Ok(())
    }
}

impl Problem for Sum {
    const ARGUMENTS: &[&str] = &["a", "b", "c"];

    fn start(&self, arguments: &[i64]) -> Result<Self::Position> {
        Ok((arguments.iter().map(|&node| node as usize).collect(), 0))
    }

    fn read(&self, _: &mut Reader) -> Result<Self::Position> {
        self.start(&[0])
    }
}

fn nodes() -> impl Strategy<Value = Nodes> {
    let node = |number: usize| {
        let one_move = prop::collection::vec(0..number.max(1), 0..=2);
        [(); 2].map(|()| prop::collection::vec(one_move.clone(), 0..=number.min(3)))
    };
    Vec::from_iter((0..7).map(node))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn forms_agree_with_plain_search(nodes in nodes(), parts in [3..7usize, 0..7, 0..7]) {
        let [by_forms, plain] = [true, false].map(|splits| Sum { nodes: nodes.clone(), splits });
        let game = Game::from_problem("sum", by_forms.clone());
        let [mut by_forms, mut plain] = [by_forms, plain].map(|it| Search::new(it, Limits::default()));
        let starts = [0, 1].map(|side| (parts.to_vec(), side));
        let outcomes = starts.each_ref().map(|start| plain.outcome(start).unwrap());
        prop_assert_eq!(starts.each_ref().map(|start| by_forms.outcome(start).unwrap()), outcomes);

        let form = by_forms.form(&starts[0]).unwrap();
        let class = match outcomes.map(|outcome| outcome == Outcome::Win) {
            [true, true] => OutcomeClass::First,
            [true, false] => OutcomeClass::Left,
            [false, true] => OutcomeClass::Right,
            [false, false] => OutcomeClass::Second,
        };
        prop_assert_eq!(form.outcome_class(), class);
        prop_assert_eq!(&form, &plain.form(&starts[0]).unwrap());

        // Best play by forms keeps the winner to the end.
        let winner = if outcomes[0] == Outcome::Win { Side::First } else { Side::Second };
        let mut played = game.start(&parts.map(|part| part as i64), &Options::default()).unwrap();
        while let Some(best) = played.advice().unwrap().best_move {
            played.play(&best).unwrap();
            prop_assert_eq!(played.advice().unwrap().value.winner, Some(winner));
        }
    }
}
