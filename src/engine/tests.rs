//! The engine against plain fixed-point iteration, on seeded random games.

use std::collections::BTreeMap;

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::*;
use crate::Limit;
use crate::{ErrorKind, Result};

/// A game given as a table of each position's moves.
#[derive(Clone, Debug)]
struct Table(Play, Vec<Vec<Next<usize>>>);

impl Rules for Table {
    type Position = usize;
    type Move = ();

    fn play(&self) -> Play {
        self.0
    }

    fn moves(&self, &position: &usize, moves: &mut Vec<((), Next<usize>)>) -> Result<()> {
        moves.extend(self.1[position].iter().map(|next| ((), next.clone())));
        Ok(())
    }
}

/// Makes games. Splits lead only into the lowest positions, which have none, so sums are finite.
struct Dealer {
    random: ChaCha8Rng,
    play: Play,
    cycles: bool,
    luck: bool,
    irregular: bool,
}

impl Dealer {
    const SIZE: usize = 8;
    const UNSPLIT: usize = 4;

    fn game(seed: u64, play: Play, cycles: bool, luck: bool) -> Table {
        let random = ChaCha8Rng::seed_from_u64(seed);
        let mut dealer = Self { random, play, cycles, luck, irregular: !seed.is_multiple_of(3) };
        let moves = |from| {
            let count = if from == 0 { 0 } else { dealer.below(4) };
            (0..count).map(|_| dealer.next(from)).collect()
        };
        Table(play, (0..Self::SIZE).map(moves).collect())
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    fn next(&mut self, from: usize) -> Next<usize> {
        let layer = if from < Self::UNSPLIT { Self::UNSPLIT } else { Self::SIZE };
        match self.below(16) {
            0..3 if from >= Self::UNSPLIT => {
                Next::Split((0..self.below(4)).map(|_| self.below(Self::UNSPLIT)).collect())
            }
            3 if self.irregular => Next::again(self.next(from)),
            4..9 if self.play == Play::Score => {
                Next::gain(self.below(19) as i128 - 9, self.next(from))
            }
            4 if self.irregular => [Next::Win, Next::Loss, Next::Draw][self.below(3)].clone(),
            9..12 if self.luck => {
                Next::Chance(vec![(self.below(3) as u64, self.next(from)), (2, self.next(from))])
            }
            _ => Next::To(self.below(if self.cycles { layer } else { from })),
        }
    }
}

/// What the side to move in a sum can make sure of for itself, and what the other side can.
type Values = BTreeMap<Vec<usize>, [f64; 2]>;

fn worth(next: &Next<usize>, rest: &[usize], again: bool, values: &mut Values) -> [f64; 2] {
    let mut sum = |parts: &[usize]| {
        let mut parts = [parts, rest].concat();
        parts.sort_unstable();
        let [own, other] = *values.entry(parts).or_default();
        if again { [own, other] } else { [other, own] }
    };
    match next {
        Next::To(position) => sum(&[*position]),
        Next::Split(parts) => sum(parts),
        Next::Again(next) => worth(next, rest, true, values),
        Next::Gain(points, next) => {
            let [own, other] = worth(next, rest, again, values);
            [own + *points as f64, other - *points as f64]
        }
        Next::Chance(results) => {
            let total: u64 = results.iter().map(|result| result.0).sum();
            results.iter().fold([0.0; 2], |sum, (weight, next)| {
                let worth = worth(next, rest, again, values);
                [0, 1].map(|side| sum[side] + worth[side] * *weight as f64 / total as f64)
            })
        }
        Next::Win => [1.0, 0.0],
        Next::Loss => [0.0, 1.0],
        Next::Draw => [0.0, 0.0],
    }
}

/// Iterates the rules from zero, with every sum taken whole.
fn fixed_point(game: &Table) -> Vec<[f64; 2]> {
    let stuck = match game.0 {
        Play::Normal => [0.0, 1.0],
        Play::Misere => [1.0, 0.0],
        Play::Score => [0.0, 0.0],
    };
    let mut values: Values = (0..game.1.len()).map(|position| (vec![position], [0.0; 2])).collect();
    // Scores with cycles may never stand still.
    for _ in 0..if game.0 == Play::Score { 1000 } else { u32::MAX } {
        let before = values.clone();
        for parts in before.keys() {
            let mut best: Option<[f64; 2]> = None;
            for chosen in 0..parts.len() {
                let rest = [&parts[..chosen], &parts[chosen + 1..]].concat();
                for next in &game.1[parts[chosen]] {
                    let new = worth(next, &rest, false, &mut values);
                    best = Some(best.map_or(new, |old| [old[0].max(new[0]), old[1].min(new[1])]));
                }
            }
            values.insert(parts.clone(), best.unwrap_or(stuck));
        }
        if values == before {
            break;
        }
    }
    (0..game.1.len()).map(|position| values[&vec![position]]).collect()
}

#[test]
fn outcomes_are_the_fixed_point_with_and_without_cycles() {
    for seed in 0..3000 {
        let play = [Play::Normal, Play::Misere][seed as usize % 2];
        let game = Dealer::game(seed, play, seed % 4 < 2, false);
        let mut search = Search::new(game.clone(), Limits::default());
        for (position, values) in fixed_point(&game).into_iter().enumerate() {
            let expected = match values {
                [1.0, _] => Outcome::Win,
                [_, 1.0] => Outcome::Loss,
                _ => Outcome::Draw,
            };
            assert_eq!(search.outcome(&position), Ok(expected), "{position} of {game:?}");
            let alone = Search::new(game.clone(), Limits::default()).outcome(&position);
            assert_eq!(alone, Ok(expected), "{position} of {game:?}");
            assert_eq!(search.distance(&position).unwrap().is_none(), expected == Outcome::Draw);
            if let Ok(grundy) = search.grundy(&position) {
                assert_eq!(grundy.outcome(), expected);
            }
        }
    }
}

#[test]
fn margins_and_chances_are_the_fixed_point() {
    for seed in 0..1500 {
        let play = [Play::Normal, Play::Misere, Play::Score, Play::Score][seed as usize % 4];
        let luck = seed % 4 < 3;
        let game = Dealer::game(seed, play, false, luck);
        let mut search = Search::new(game.clone(), Limits::default());
        for (position, [value, _]) in fixed_point(&game).into_iter().enumerate().rev() {
            assert!((search.expected(&position).unwrap().to_f64() - value).abs() < 1e-9);
            assert!((search.estimate(&position).unwrap().value() - value).abs() < 1e-9);
            if !luck {
                assert_eq!(search.score(&position), Ok(value as i128));
            }
        }
    }
}

#[test]
fn chances_with_cycles_are_within_their_tolerance_or_refused() {
    let (mut solved, mut refused) = (0, 0);
    for seed in 0..400 {
        let game = Dealer::game(seed, Play::Normal, true, true);
        let mut search = Search::new(game.clone(), Limits::default());
        for (position, [value, _]) in fixed_point(&game).into_iter().enumerate() {
            match search.estimate(&position) {
                Ok(found) => {
                    assert!((found.value() - value).abs() <= found.tolerance(), "{game:?}");
                    solved += 1;
                }
                Err(error) => {
                    assert!(error.message().contains("endless play"), "{error}");
                    refused += 1;
                }
            }
        }
    }
    assert!(solved > 20 * refused, "{solved} solved, {refused} refused");
}

#[test]
fn margins_with_cycles_are_the_fixed_point_where_luck_ends_each_cycle() {
    let mut with_cycles = 0;
    for seed in 0..150 {
        let game = Dealer::game(seed, Play::Score, true, true);
        let mut search = Search::new(game.clone(), Limits::default());
        for (position, [value, _]) in fixed_point(&game).into_iter().enumerate() {
            match search.estimate(&position) {
                Ok(found) => {
                    assert!((found.value() - value).abs() <= found.tolerance(), "{game:?}");
                    with_cycles += u32::from(search.expected(&position).is_err());
                }
                Err(error) => assert!(error.message().contains("for ever"), "{error}"),
            }
        }
    }
    assert!(with_cycles >= 10, "{with_cycles}");
}

#[test]
fn a_fair_walk_takes_the_product_of_the_distances_to_its_ends() {
    let step = |to| (1, Next::gain(1, Next::again(Next::To(to))));
    let moves = (0..=30).map(|at: usize| {
        Vec::from_iter(
            (1..30).contains(&at).then(|| Next::Chance(vec![step(at - 1), step(at + 1)])),
        )
    });
    let mut search = Search::new(Table(Play::Score, moves.collect()), Limits::default());
    assert!((search.estimate(&12).unwrap().value() - 12.0 * 18.0).abs() < 1e-8);
}

#[test]
fn distances_are_shortest_for_the_winner_and_longest_for_the_loser() {
    for seed in 0..500 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut below = |bound| random.next_u32() as usize % bound;
        let targets: Vec<Vec<usize>> =
            (0..12).map(|_| (0..below(4)).map(|_| below(12)).collect()).collect();
        let moves = targets.iter().map(|row| row.iter().copied().map(Next::To).collect());
        let mut search = Search::new(Table(Play::Normal, moves.collect()), Limits::default());
        let mut distances = [None::<u64>; 12];
        for round in 0..12 {
            let before = distances;
            for (distance, row) in distances.iter_mut().zip(&targets) {
                let parity = |&to: &usize| before[to].map(|distance| distance % 2);
                let wins = row.iter().any(|to| parity(to) == Some(0));
                if wins || row.iter().all(|to| parity(to) == Some(1)) {
                    distance.get_or_insert(round);
                }
            }
        }
        for (position, expected) in distances.into_iter().enumerate() {
            assert_eq!(search.distance(&position), Ok(expected), "{position} of {targets:?}");
        }
    }
}

#[test]
fn a_search_stays_sound_after_running_out() {
    for seed in 0..300 {
        let game = Dealer::game(seed, Play::Normal, seed % 2 == 0, false);
        let expected = Search::new(game.clone(), Limits::default()).outcome(&7).unwrap();
        let mut search = Search::new(game, Limits::default());
        let found = (0..).find_map(|steps| {
            search.set_limits(Limits::default().with_steps(3 * steps).with_positions(steps));
            search.outcome(&7).inspect_err(|error| assert_eq!(error.kind(), ErrorKind::Limit)).ok()
        });
        assert_eq!(found, Some(expected));
    }
}

/// Each position leads to the next, up to the last.
struct Chain(u32);

impl Rules for Chain {
    type Position = u32;
    type Move = ();

    fn moves(&self, &position: &u32, moves: &mut Vec<((), Next<u32>)>) -> Result<()> {
        moves.extend((position < self.0).then_some(((), Next::To(position + 1))));
        Ok(())
    }
}

#[test]
fn depth_is_no_limit_and_each_limit_is_named() {
    assert_eq!(Search::new(Chain(300_001), Limits::default()).grundy(&0), Ok(Nimber(1)));
    let limits = Limits::default();
    for (limits, named) in [
        (limits.with_positions(1000), Limit::Positions),
        (limits.with_steps(1000), Limit::Steps),
        (limits.with_memory_mib(1), Limit::Memory),
        (limits.with_deadline(Some(std::time::Instant::now())), Limit::Time),
    ] {
        let error = Search::new(Chain(u32::MAX), limits).outcome(&0).unwrap_err();
        assert_eq!((error.kind(), error.limit_reached()), (ErrorKind::Limit, Some(named)));
    }
}

#[test]
fn scores_use_all_128_bits_and_refuse_overflow_and_cycles() {
    let gain = |points, to| vec![Next::gain(points, Next::again(Next::To(to)))];
    let moves = vec![vec![], gain(i128::MAX, 0), gain(1, 1), gain(i128::MIN, 1), gain(0, 4)];
    let mut search = Search::new(Table(Play::Score, moves), Limits::default());
    assert_eq!(search.score(&1), Ok(i128::MAX));
    assert_eq!(search.score(&2).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(search.score(&3), Ok(-1));
    assert!(search.score(&4).unwrap_err().message().contains("scores together with cycles"));
}

#[test]
fn alpha_beta_finds_what_exhaustive_search_does() {
    for seed in 0..1500 {
        let play = [Play::Normal, Play::Misere, Play::Score][seed as usize % 3];
        let game = Dealer::game(seed / 3, play, play != Play::Score && seed % 10 == 0, false);
        let [mut plain, mut pruning] = [u32::MAX, 0].map(|steps| {
            Search::new(game.clone(), Limits::default().with_steps_before_shortcuts(steps))
        });
        for position in (0..Dealer::SIZE).rev() {
            let [expected, found] = [&mut plain, &mut pruning]
                .map(|it| (it.outcome(&position), it.distance(&position), it.score(&position)));
            assert_eq!(found, expected, "{position} of {game:?}");
        }
    }
}

/// A counter that may go up for ever, and that loses for whoever must move from `self.0`.
struct Endless(u64);

impl Rules for Endless {
    type Position = (u64, u64);
    type Move = ();

    fn moves(
        &self,
        &(far, near): &(u64, u64),
        moves: &mut Vec<((), Next<(u64, u64)>)>,
    ) -> Result<()> {
        let wanders = (near % 2 == 0).then_some((far + 1, near));
        let all = wanders.into_iter().chain([(far, near + 1)]).filter(|_| near < self.0);
        moves.extend(all.map(|next| ((), Next::To(next))));
        Ok(())
    }
}

#[test]
fn a_quick_win_is_found_among_endlessly_many_positions() {
    let mut search = Search::new(Endless(7), Limits::default().with_steps_before_shortcuts(20_000));
    assert_eq!(search.outcome(&(0, 0)), Ok(Outcome::Win));
    assert_eq!(search.distance(&(0, 0)), Ok(Some(7)));
}
