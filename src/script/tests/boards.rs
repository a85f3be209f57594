//! Playing on a rules file's positions.

use super::game;
use crate::{
    format::Choices,
    play::{Match, Options, Side},
    script::Example,
};

fn start(rules: &str, arguments: &[i64]) -> Match {
    game(rules).start(arguments, &Options::default()).unwrap_or_else(|error| panic!("{error}"))
}

const BOXES: &str = "PLAY = 'score'\ndef start(*parts): return split(*parts)\n\
    def moves(n): return [] if n == 0 else [again(gain(1, 0))] if n == 1 else \
    [split(k, n - 1 - k) for k in range(n)] + [chance([(1, gain(2, 0)), (2, again(n - 1))])]";
const HACKENBUSH: &str = "def start(*parts): return split(*[n + 1 for n in parts])\n\
    def moves(n, player): return [n >> k for k in range(1, 5) if n >> k and n >> (k - 1) & 1 == player]";

#[test]
fn advice_keeps_the_value_and_no_move_beats_it() {
    for rules in Example::all().iter().map(Example::name).chain([BOXES, HACKENBUSH]) {
        let game = game(rules);
        for seed in 0..4 {
            let mut position = game.deal(seed, &Options::default()).unwrap();
            let mut choices = Choices::seeded(seed);
            for _ in 0..12 {
                let Some(mover) = position.to_move() else { break };
                let (advice, names) = (position.advice().unwrap(), position.moves(1000).unwrap());
                assert!(!position.reason().unwrap().is_empty());
                assert!(names.contains(advice.best_move.as_ref().unwrap()), "{rules}");
                for name in names.iter().filter(|_| !position.awaits_luck()) {
                    let mut next = position.clone();
                    next.play(name).unwrap();
                    let after = next.advice().unwrap().value;
                    assert!(!advice.value.is_worse_for(mover, &after), "{rules}: {name}");
                    let is_best = Some(name) == advice.best_move.as_ref();
                    assert!(
                        !(is_best && after.is_worse_for(mover, &advice.value)),
                        "{rules}: {name}"
                    );
                }
                position.play(&names[choices.index(names.len())]).unwrap();
            }
        }
    }
}

#[test]
fn best_play_makes_progress_where_it_could_go_round() {
    let certain = "def moves(n): return [again(n), again(n % 3 + 1)] + ([WIN] if n == 3 else [])";
    let lucky = "def moves(n): return [again(n), chance([(1, WIN), (1, again(n))])]";
    for rules in [certain, lucky] {
        let mut position = start(rules, &[1]);
        for seed in 0..40 {
            if let Some(name) = position.computer_move(seed).unwrap() {
                position.play(&name).unwrap();
            }
        }
        assert_eq!(position.result().as_deref(), Some("first wins"), "{rules}");
    }
}

#[test]
fn moves_go_by_their_keys_or_by_what_they_lead_to() {
    assert_eq!(start("removal-game", &[4]).moves(9).unwrap(), ["left", "right"]);
    assert_eq!(start("nim", &[1, 2]).moves(9).unwrap(), ["1:0", "2:0", "2:1"]);
    let awkward = "def moves(n): return {1: 0, '1': 1, 'a, b': 2, '': 3} if n == 9 else [0, 0][:n]";
    assert_eq!(start(awkward, &[9]).moves(9).unwrap(), ["1", "1 #2", "a  b", "#4"]);
    assert_eq!(start(awkward, &[2]).moves(9).unwrap(), ["0"]);
    let mut wythoff = start("wythoff", &[3, 4]);
    assert_eq!(wythoff.advice().unwrap().best_move.as_deref(), Some("(1, 2)"));
    assert!(wythoff.play("(1, 1)").unwrap_err().message().contains("no move from (3, 4)"));
    wythoff.play("1 2").unwrap();
    assert_eq!(wythoff.to_move(), Some(Side::Second));
}

#[test]
fn a_game_ends_with_its_points_or_by_luck() {
    let mut removal = start("removal-game", &[4]);
    while let Some(name) = removal.advice().unwrap().best_move {
        assert_eq!(removal.advice().unwrap().verdict(), "score 3");
        removal.play(&name).unwrap();
    }
    assert_eq!(removal.result().as_deref(), Some("first wins, 8 to 5"));
    let mut mice = start("bag-of-mice", &[1, 3]);
    mice.play("draw").unwrap();
    assert!(mice.awaits_luck());
    assert_eq!(mice.moves(9).unwrap(), ["WIN", "(1, 2, 1)"]);
    assert_eq!(mice.advice().unwrap().verdict(), "first wins with chance 1/2");
    mice.play("win").unwrap();
    assert_eq!(mice.result().as_deref(), Some("first wins"));
}
