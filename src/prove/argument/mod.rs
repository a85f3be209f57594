//! The induction in words. Each thing that it says of the game has been decided on the automata.

mod kinds;
mod strategy;

use kinds::Kind;

use super::{arena::Arena, induction::Labels, state::Subject, words};
use crate::automata::Decided;

/// A longer statement of the positions' labels is no help to a reader.
const MOST_LETTERS: usize = 1500;

/// `text` states the rule, which is about values if `has_values`.
pub(super) fn write(labels: &Labels, text: &str, has_values: bool) -> Vec<String> {
    let work = labels.arena.d.work;
    let attempt = |task: &dyn Fn() -> Decided<String>, plain: &str| {
        work.at_most(work.left() / 2, task).unwrap_or_else(|_| plain.to_owned())
    };
    let first = attempt(
        &|| labelling(labels, text, has_values),
        "Call a position a loss if the rule says so.",
    );
    let mut steps = vec![first];
    if labels.has_values {
        steps.extend(about_values(labels.arena));
    } else {
        let kinds = work.at_most(work.left() / 2, || Kind::all(labels)).unwrap_or_default();
        steps.push(staying(labels.arena, &kinds));
        let wins =
            if labels.arena.stuck_wins.is_empty() { "win" } else { "win that is not yet over" };
        let advice = attempt(&|| strategy::advice(labels, &kinds), "");
        steps.push(format!(
            "Each {wins} has a move to a loss{}.{advice}",
            match labels.arena.sudden_wins.is_empty() {
                true => "",
                false => ", or one that wins at once",
            }
        ));
    }
    steps.push(ending(labels.arena));
    steps
}

/// What each position is said to be.
fn labelling(labels: &Labels, text: &str, has_values: bool) -> Decided<String> {
    let Arena { game, domain, openings, d, .. } = labels.arena;
    let is_all = game.opens_at_arguments() && domain.without(openings, d.work)?.is_empty();
    if is_all && has_values == labels.has_values {
        let what = if has_values {
            "Give each position the value"
        } else {
            "Call a position a loss or a win"
        };
        let link = if has_values { "that" } else { "as" };
        return Ok(format!("{what} {link} the rule says."));
    }
    let truth = labels.of_positions()?;
    let subject =
        Subject { arena: labels.arena, truth: &truth, vars: &game.position, names: &game.names };
    let own = match subject.by_cases().filter(|it| it.text.len() < MOST_LETTERS) {
        Some(statement) => statement.text,
        None if game.opens_at_arguments() && has_values == labels.has_values => {
            return Ok("The rule is extended to the positions that play reaches from the ranges."
                .to_owned());
        }
        None => subject.by_digits()?.text,
    };
    let point = words::point(&game.names);
    Ok(match own == text {
        true => format!("The rule is claimed of each position {point} that play reaches."),
        false => format!("This is claimed of each position {point} that play reaches. {own}"),
    })
}

fn about_values(arena: &Arena) -> Vec<String> {
    let game = arena.game;
    let mut kept = "No move keeps the value.".to_owned();
    if game.splits() {
        kept += " The value of several parts is the xor of theirs (Sprague and Grundy).";
    }
    let mut reached = "Each smaller value is reached by some move. So each value is the mex of those one \
                       move later, and a position is lost exactly when it is 0. To win, move to value 0."
        .to_owned();
    if game.splits() {
        reached += " In a sum whose xor is x, take a part whose value v has the highest bit of x, and \
                    move it to v xor x.";
    }
    vec![kept, reached]
}

fn staying(arena: &Arena, kinds: &[Kind]) -> String {
    let mut text = "No move leads from a loss to a loss".to_owned();
    text += if arena.sudden_wins.is_empty() { "." } else { ", and none from a loss wins at once." };
    let mut reasons: Vec<_> = kinds.iter().filter_map(|it| it.why_it_leaves.as_deref()).collect();
    reasons.dedup();
    let is_whole = kinds.iter().all(|it| it.why_it_leaves.is_some());
    if reasons.len() <= 8 && !reasons.is_empty() {
        text += &format!(" {}", reasons.join(" "));
        text += if is_whole { "" } else { " For the other moves, the automata show it." };
    }
    text
}

fn ending(arena: &Arena) -> String {
    let measures: Vec<_> = arena.rank.iter().map(|it| it.text(&arena.game.names)).collect();
    let parts = match arena.edges.iter().any(|it| it.parts.len() > 1) {
        true => " in each part that it leaves",
        false => "",
    };
    let reason = match measures.is_empty() {
        true => "no move leads to another position".to_owned(),
        false => format!(
            "each move lowers {}{parts}, which cannot go on for ever",
            measures.join(", or keeps that and lowers ")
        ),
    };
    format!("Play ends: {reason}. So the rule holds, by induction from the end of play.")
}
