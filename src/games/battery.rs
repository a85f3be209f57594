//! The tests that every registered game gets. The engine over the literal rules is the oracle.

use std::{collections::HashSet, fmt::Debug, fmt::Display};

use super::builtin::Builtin;
use crate::{
    Result,
    engine::{Limits, Next, Outcome, Rules, Search},
    format::Choices,
    input::Input,
    play::{Match, Options, Side, Value},
};

type Position<G> = <<G as Tested>::Oracle as Rules>::Position;
type Moves<G> = Vec<(<<G as Tested>::Oracle as Rules>::Move, Next<Position<G>>)>;

/// What a game tells the battery. Each pair of numbers is a size and a greatest value.
pub(super) trait Tested: Builtin + Clone + Debug + PartialEq {
    type Oracle: Rules<Move: Display, Position: Debug>;

    /// Inputs with their answers, from the statement.
    const SAMPLES: &[(&str, &str)];
    const LEAST: usize = 1;
    /// Every input up to this is tried.
    const TINY: (usize, u64);
    /// Random inputs up to this are searched.
    const SMALL: (usize, u64);
    /// Random inputs of this size are played out.
    const LARGE: (usize, u64);

    fn instance(choices: &mut Choices, size: usize, greatest: u64) -> Self {
        Self::random(choices, size, greatest)
    }

    fn variants(&self) -> Vec<Options> {
        vec![Options::default()]
    }

    /// The literal rules and the opening position.
    fn oracle(&self, options: &Options) -> (Self::Oracle, Position<Self>);

    /// The engine's value, in the terms of the game's advice.
    fn value(search: &mut Search<Self::Oracle>, position: &Position<Self>, mover: Side) -> Value;

    /// The legal moves, where a policy allows fewer.
    fn legal(rules: &Self::Oracle, position: &Position<Self>) -> Moves<Self> {
        allowed(rules, position)
    }

    fn holds_against_any_reply(_: &Options) -> bool {
        true
    }
}

macro_rules! tests {
    ($module:ident :: $game:ident) => {
        crate::games::battery::tests!($module::$game:
            samples_are_answered,
            solver_equals_engine,
            printing_and_reading_are_inverse,
            advice_equals_engine_at_every_position,
            advice_keeps_its_promise_against_random_replies
        );
    };
    ($module:ident :: $game:ident : $($test:ident),*) => {
        mod $module {
            $(#[test]
            fn $test() {
                crate::games::battery::$test::<crate::games::$module::$game>();
            })*
        }
    };
}
pub(super) use tests;

pub(super) fn won_or_lost<R: Rules>(
    search: &mut Search<R>,
    at: &R::Position,
    mover: Side,
) -> Value {
    Value::won_by(mover.if_wins(search.outcome(at).unwrap() == Outcome::Win))
}

/// What the tuned path prints.
pub(super) fn answer<G: Builtin>(text: &str, options: &Options) -> Result<String> {
    let mut out = Vec::new();
    G::solve(&mut Input::from_text(text), options, &mut out)?;
    Ok(String::from_utf8(out).unwrap())
}

fn searched<G: Builtin>(game: &G, options: &Options) -> Result<String> {
    let mut out = Vec::new();
    game.search(options, &mut out)?;
    Ok(String::from_utf8(out).unwrap())
}

fn allowed<R: Rules>(rules: &R, position: &R::Position) -> Vec<(R::Move, Next<R::Position>)> {
    let mut moves = Vec::new();
    rules.moves(position, &mut moves).unwrap();
    moves
}

/// Every tiny input, and `count` small random ones.
fn inputs<G: Tested>(count: usize) -> Vec<G> {
    let tiny = |size| Choices::every(|choices| G::instance(choices, size, G::TINY.1));
    let mut inputs: Vec<G> = (G::LEAST..=G::TINY.0).flat_map(tiny).collect();
    let mut choices = Choices::seeded(1);
    inputs.extend((0..count).map(|_| {
        let size = G::SMALL.0 - choices.index((G::SMALL.0 - G::LEAST) / 2 + 1);
        let greatest = choices.between(1, G::SMALL.1);
        G::instance(&mut choices, size, greatest)
    }));
    inputs
}

fn opened<G: Tested>(game: &G, options: &Options) -> Match {
    Match::new(G::ABOUT.name, game.clone().board(options).unwrap())
}

pub(super) fn samples_are_answered<G: Tested>() {
    for &(text, expected) in G::SAMPLES {
        let game = G::read(&mut Input::from_text(text)).unwrap();
        assert_eq!(answer::<G>(text, &Options::default()).unwrap(), expected);
        assert_eq!(searched(&game, &Options::default()).unwrap(), expected);
        let last_token = text.trim_end().rfind([' ', '\n']).map_or(0, |gap| gap + 1);
        for bad in [&text[..last_token], &format!("{text} 1"), &format!("{}x", text.trim_end())] {
            assert!(answer::<G>(bad, &Options::default()).unwrap_err().place().is_some());
        }
    }
}

pub(super) fn solver_equals_engine<G: Tested>() {
    for game in inputs::<G>(300) {
        for options in game.variants() {
            assert_eq!(
                answer::<G>(&game.to_string(), &options),
                searched(&game, &options),
                "{game}"
            );
        }
    }
}

pub(super) fn printing_and_reading_are_inverse<G: Tested>() {
    for game in inputs::<G>(100) {
        assert_eq!(G::read(&mut Input::from_text(game.to_string())), Ok(game));
    }
}

pub(super) fn advice_equals_engine_at_every_position<G: Tested>() {
    for game in inputs::<G>(40) {
        for options in game.variants() {
            let (rules, opening) = game.oracle(&options);
            let mut search = Search::new(rules, Limits::default());
            let mut seen = HashSet::new();
            let mut pending = vec![(opened(&game, &options), opening, Side::First)];
            while let Some((played, position, mover)) = pending.pop() {
                let context = format_args!("{position:?}, {mover} to move, {options:?}, of {game}");
                let (advice, legal) =
                    (played.advice().unwrap(), G::legal(search.rules(), &position));
                assert_eq!(advice.value, G::value(&mut search, &position, mover), "{context}");
                assert!(advice.exact, "{context}");
                assert_eq!(played.to_move(), (!legal.is_empty()).then_some(mover), "{context}");
                assert_eq!(advice.best_move.is_none(), legal.is_empty(), "{context}");

                let mut names: Vec<_> = legal.iter().map(|(name, _)| name.to_string()).collect();
                let mut offered = played.moves(usize::MAX).unwrap();
                names.sort();
                offered.sort();
                assert_eq!(offered, names, "{context}");

                if played.board.odds().is_none()
                    && let Some(best) = &advice.best_move
                {
                    let mut policy = allowed(search.rules(), &position).into_iter();
                    let (_, next) = policy.find(|(name, _)| name.to_string() == *best).unwrap();
                    let (after, mover) = reached(next, !mover);
                    assert_eq!(G::value(&mut search, &after, mover), advice.value, "{context}");
                }
                if seen.len() % 16 == 1 {
                    describes_itself(&played);
                }
                for (name, next) in legal {
                    let (after, mover) = reached(next, !mover);
                    if seen.insert((after.clone(), mover)) {
                        let mut played = played.clone();
                        played.play(&name.to_string()).unwrap();
                        pending.push((played, after, mover));
                    }
                }
            }
        }
    }
}

/// The position in `next` and who moves there, where `mover` is the side after an ordinary move.
fn reached<P>(next: Next<P>, mover: Side) -> (P, Side) {
    match next {
        Next::To(position) => (position, mover),
        Next::Again(next) => reached(*next, !mover),
        Next::Gain(_, next) => reached(*next, mover),
        _ => panic!("an oracle's legal move leads to one position"),
    }
}

fn describes_itself(played: &Match) {
    assert!(played.reason().unwrap().ends_with('.'));
    for marked in [false, true] {
        assert!(!played.board.figure(marked).unwrap().caption.is_empty());
    }
    for illegal in ["", "0", "-1", "99999999999999999999", "pass"] {
        assert!(played.clone().play(illegal).is_err());
    }
}

pub(super) fn advice_keeps_its_promise_against_random_replies<G: Tested>() {
    let mut choices = Choices::seeded(2);
    for advised in [Side::First, Side::Second].repeat(3) {
        let game = G::instance(&mut choices, G::LARGE.0, G::LARGE.1);
        for options in game.variants().into_iter().filter(G::holds_against_any_reply) {
            let mut played = opened(&game, &options);
            let mut promised = played.advice().unwrap();
            describes_itself(&played);
            while let Some(mover) = played.to_move() {
                let mut moves = played.moves(usize::MAX).unwrap();
                let random = moves.swap_remove(choices.index(moves.len()));
                let name = promised.best_move.filter(|_| mover == advised).unwrap_or(random);
                played.play(&name).unwrap();
                let now = played.advice().unwrap();
                assert!(now.exact && !now.value.is_worse_for(advised, &promised.value), "{game}");
                promised = now;
            }
            describes_itself(&played);
        }
    }
}
