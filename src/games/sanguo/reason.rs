//! Why a draft's value is what it is.

use super::{
    solver::Peaks,
    strategy::{Finding, Method, Position},
    strengths::Pair,
};
use crate::{
    Result,
    games::print::listed,
    play::{Amount, Board, Opponent, Scoring, Side},
};

pub(super) fn reason(position: &Position) -> Result<String> {
    let finding = position.finding()?;
    if position.to_move().is_none() {
        return Ok(format!("{} The draft is over: {}.", held(position), position.result()));
    }
    let is_opening = position.draft.owners.iter().all(Option::is_none);
    let theorem = is_opening.then(|| opening(position, &finding)).flatten();
    let is_by_theorem = theorem.is_some();
    let sentences = [
        match position.variant.scoring {
            Scoring::Best => theorem.unwrap_or_else(|| strong_pairs(position)),
            Scoring::Average => row_sums(position),
        },
        greedy_reply(position),
        conclusion(position, &finding, is_by_theorem),
    ];
    Ok(sentences.into_iter().filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" "))
}

/// The pairs that could still decide the game, strongest first, down to the one that does.
pub(super) fn deciding_pairs(position: &Position) -> Vec<Pair> {
    const MOST: usize = 6;
    let draft = &position.draft;
    let (mut pairs, mut is_paired) = (Vec::new(), vec![false; draft.owners.len()]);
    let sure = position.finding().ok().filter(|_| position.variant.opponent != Opponent::Random);
    let score = sure.and_then(|finding| finding.value.score);
    for pair in draft.live_pairs() {
        pairs.push(pair);
        let is_held = !draft.owners_of(pair).contains(&None);
        let joins =
            pair.ends().map(|end| std::mem::replace(&mut is_paired[end], true)) != [false; 2];
        let is_last = match score {
            Some(Amount::Whole(strength)) => {
                i128::from(pair.strength) <= strength && draft.is_open_to(Side::First, pair)
            }
            _ => is_held || joins,
        };
        if is_last {
            break;
        }
    }
    // Of a long list, keep the pairs that touch the last one, or that a side has begun.
    if let Some(&last) = pairs.last().filter(|_| pairs.len() > MOST) {
        let touches = |pair: &Pair| pair.generals.iter().any(|end| last.generals.contains(end));
        pairs.sort_by_key(|pair| {
            (*pair != last, !touches(pair), draft.owners_of(*pair) == [None; 2])
        });
        pairs.truncate(MOST);
        pairs.sort_by_key(|pair| (!pair.strength, *pair == last));
    }
    pairs
}

/// The theorem in this board's numbers, where it holds.
fn opening(position: &Position, finding: &Finding) -> Option<String> {
    let draft = &position.draft;
    let opponent = position.variant.opponent;
    let Some(answer) = Peaks::of(&draft.table).answer(opponent).ok()? else {
        return Some("No general is in two pairs, so each pair is broken once it is begun.".into());
    };
    let stronger: Vec<_> = draft.live_pairs().take_while(|pair| pair.strength > answer).collect();
    let kept = draft.live_pairs().nth(stronger.len())?;
    let has = |pair: &Pair, general: usize| pair.ends().contains(&general);
    let advised = finding.general.filter(|&general| has(&kept, general));
    let blocked = stronger.iter().find(|pair| advised.is_some_and(|general| has(pair, general)));
    let blocked =
        blocked.or(stronger.iter().find(|pair| kept.ends().iter().any(|&g| has(pair, g))))?;
    let general = blocked.ends().into_iter().find(|&general| has(&kept, general))?;
    let partner = |pair: &Pair| pair.ends().iter().sum::<usize>() - general + 1;
    Some(format!(
        "The computer can break a general's strongest pair, but then not the second-strongest. The \
         largest second-strongest pair is general {0}'s: once first has {0}, the computer must \
         take {1} to break {blocked}, and first takes {2} for {kept}. {3}, so if the computer \
         begins one, first breaks it.",
        general + 1,
        partner(blocked),
        partner(&kept),
        match stronger.len() {
            1 => "No other pair is stronger, and stronger pairs never share a general".into(),
            _ => format!("The stronger pairs, {}, share no general", listed(&stronger)),
        },
    ))
}

fn held(position: &Position) -> String {
    if position.variant.scoring == Scoring::Average {
        let army = |side| listed(position.draft.generals(Some(side)).map(|general| general + 1));
        return format!("First has {}; second has {}.", army(Side::First), army(Side::Second));
    }
    let best = |side| match position.draft.strongest_held(side) {
        Some(pair) => format!("'s best pair is {pair}"),
        None => " has no pair".into(),
    };
    format!("First{}; second{}.", best(Side::First), best(Side::Second))
}

fn strong_pairs(position: &Position) -> String {
    let describe = |pair: Pair| match (position.draft.owners_of(pair), pair.ends()) {
        ([None, None], _) => format!("{pair}, both free"),
        ([Some(side), None], [_, free]) | ([None, Some(side)], [free, _]) => {
            format!("{pair}, for which {side} needs {}", free + 1)
        }
        ([Some(side), _], _) => format!("{pair}, which {side} has"),
    };
    let pairs: Vec<_> = deciding_pairs(position).into_iter().map(describe).collect();
    match &pairs[..] {
        [] => "No pair can be completed any more.".into(),
        [pair] => format!("The pair that matters most is {pair}."),
        _ => format!("The pairs that matter most are {}.", pairs.join("; ")),
    }
}

fn row_sums(position: &Position) -> String {
    let sums = &position.shared.row_sums.0;
    let mut free: Vec<_> = position.draft.generals(None).collect();
    free.sort_by_key(|&general| !sums[general]);
    format!(
        "A pair that is split counts for neither army, so the armies' totals differ by half the \
         difference of their row sums, and a general is worth its row sum. The free generals, \
         with theirs, are {}.",
        listed(free.iter().map(|&general| format!("{} ({})", general + 1, sums[general])))
    )
}

fn greedy_reply(position: &Position) -> String {
    let is_its_turn =
        (position.variant.opponent, position.draft.mover) == (Opponent::Greedy, Side::Second);
    match position.draft.greedy_choice().filter(|_| is_its_turn) {
        Some((general, Some(pair))) => {
            format!("The greedy computer takes {}, to break {pair}.", general + 1)
        }
        Some((general, None)) => {
            format!("With no pair to break, the greedy computer takes {}.", general + 1)
        }
        None => String::new(),
    }
}

fn conclusion(position: &Position, finding: &Finding, is_by_theorem: bool) -> String {
    let (value, opponent) = (&finding.value, position.variant.opponent);
    let computer = match opponent {
        Opponent::Greedy => "the greedy computer",
        Opponent::Optimal => "the optimal computer",
        Opponent::Random => "a computer that drafts at random",
    };
    let free = position.draft.generals(None).count();
    match (finding.method, position.variant.scoring, &value.score) {
        (Method::Proof, Scoring::Average, _) => {
            format!("Both sides draft in that order, and the result is: {value}.")
        }
        (Method::Proof, ..) if is_by_theorem => String::new(),
        (Method::Proof, ..) => format!(
            "A pair that shares no general with another is broken as soon as it is begun. Playing \
             out the others against {computer} gives: {value}."
        ),
        (Method::Search, ..) => {
            format!("A search of every draft against {computer} gives: {value}.")
        }
        (Method::Bound, _, Some(score)) => format!(
            "First can be sure of {score}. That is a bound: {free} free generals are too many to \
             search (see --max-positions), and {computer} may allow more."
        ),
        (Method::Bound, _, None) => format!(
            "No sure win was found for first. That is a bound: {free} free generals are too many \
             to search (see --max-positions), and {computer} may allow one."
        ),
    }
}
