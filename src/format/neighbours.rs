//! Cases that differ from a given one in one thing. A replay bends them to the format's bounds.

use super::{
    Choices,
    sample::{Case, Field, Form, Kind},
    trees,
};

/// The place of a value: a field's index, and an index in its numbers.
pub(crate) type Place = (usize, usize);

/// The place of a random value of `case`, if it has any.
pub(crate) fn any_value(case: &Case, choices: &mut Choices) -> Option<Place> {
    let can_vary = |&at: &usize| {
        let field = &case[at];
        field.holds_values() && !field.numbers.is_empty() && field.least < field.greatest
    };
    let fields: Vec<_> = (0..case.len()).filter(can_vary).collect();
    // Of two fields the longer is taken, so that a list gets more turns than a single number.
    let two = [(); 2].map(|()| (!fields.is_empty()).then(|| choices.pick(&fields)));
    let at = two.into_iter().flatten().max_by_key(|&at| case[at].numbers.len())?;
    Some((at, choices.index(case[at].numbers.len())))
}

/// Another value for `place`, often one that balances the others in some way.
pub(crate) fn other_value(
    case: &Case,
    (at, index): Place,
    span: u64,
    choices: &mut Choices,
) -> i64 {
    let field = &case[at];
    let own = field.numbers[index];
    let window = field.window(if field.form == Form::Plain { span } else { u64::MAX }, 2);
    let is_peer =
        |it: &&Field| it.name == field.name || field.kind == Kind::Value && it.kind == Kind::Value;
    let all: Vec<_> = case.iter().filter(is_peer).flat_map(|it| &it.numbers).copied().collect();
    let sum = |items: &[i64]| items.iter().fold(0, |sum: i64, item| sum.wrapping_add(*item));
    let nudge = choices.pick(&[1, -1]);
    let value = match choices.index(14) {
        0..=2 => own.saturating_add(nudge * choices.pick(&[1, 1, 1, 2, 2, 3, 4])),
        3 | 4 => choices.pick(&all),
        5 => choices.pick(&all).saturating_add(nudge),
        6 | 7 => all.iter().fold(own, |xor, item| xor ^ item),
        8 => sum(&all).wrapping_sub(own).saturating_add(choices.pick(&[0, nudge])),
        9 => {
            let (front, back) = all.split_at(all.len() / 2);
            own.wrapping_add(sum(front).wrapping_sub(sum(back)).wrapping_mul(nudge))
        }
        10 => choices.pick(&[window.0, window.0, window.0.saturating_add(1), window.1]),
        11 => choices.pick(&[own / 2, own.saturating_mul(2), own.saturating_mul(3)]),
        _ => own,
    };
    let is_new = value != own && (window.0..=window.1).contains(&value);
    if is_new { value } else { choices.within(window) }
}

/// Changes one thing in `case`. New values keep within `span`, unless all are scaled.
pub(crate) fn change(case: &mut Case, span: u64, choices: &mut Choices) {
    let edges = case.iter().position(|field| field.holds_edges() && !field.numbers.is_empty());
    let (value, way) = (any_value(case, choices), choices.index(16));
    match (way, value, edges) {
        (0..=3, ..) => resize(case, way > 0, choices),
        (4, ..) => (0..2).for_each(|_| resize(case, true, choices)),
        (5..=8, _, Some(at)) | (_, None, Some(at)) => move_edge(&mut case[at], choices),
        (5, Some((at, index)), _) => {
            let other = choices.index(case[at].numbers.len());
            case[at].numbers.swap(index, other);
        }
        (6, Some((at, index)), _) => case[at].numbers[choices.pick(&[0, index])..].reverse(),
        (7, Some((at, index)), _) => {
            let name = case[at].name.clone();
            let (factor, peers) =
                (choices.pick(&[2, 2, 3]), case.iter_mut().filter(|it| it.name == name));
            peers.flat_map(|it| &mut it.numbers).for_each(|it| *it = it.saturating_mul(factor));
            let exception = &mut case[at].numbers[index];
            *exception = exception.saturating_add(choices.pick(&[0, 1]));
        }
        (_, Some(place @ (at, index)), _) => {
            case[at].numbers[index] = other_value(case, place, span, choices);
        }
        (_, None, None) => {}
    }
}

/// Gives `case` fewer numbers, or smaller ones.
#[cfg(feature = "script")]
pub(crate) fn lessen(case: &mut Case, choices: &mut Choices) {
    let (way, value) = (choices.index(8), any_value(case, choices));
    let modulus = choices.pick(&[2, 4, 8, 12, 60, 1024]);
    match (way, value) {
        (0..=1, _) | (_, None) => resize(case, false, choices),
        (2, _) => (0..2).for_each(|_| resize(case, false, choices)),
        (3..=4, _) => {
            let all = case.iter_mut().filter(|it| it.holds_values()).flat_map(|it| &mut it.numbers);
            all.for_each(|it| *it = if way == 3 { *it / 2 } else { *it % modulus });
        }
        (_, Some((at, index))) => {
            let own = &mut case[at].numbers[index];
            *own = if way == 5 { *own - own.signum() * choices.pick(&[1, 2]) } else { *own / 2 };
        }
    }
}

/// Raises or lowers a count by 1. Each list that it counts repeats an item, or loses one.
fn resize(case: &mut Case, grows: bool, choices: &mut Choices) {
    let is_count = |&at: &usize| matches!(case[at].kind, Kind::Count { .. });
    let counts: Vec<_> = (0..case.len()).filter(is_count).collect();
    let Some(&at) = counts.get(choices.index(counts.len().max(1))) else { return };
    let count = case[at].numbers[0].max(1) as usize;
    let (source, target) = (choices.index(count), choices.index(count + 1));
    let target = choices.pick(&[source, target]);
    for field in case.iter_mut() {
        match field.kind {
            Kind::Count { .. } if field.numbers == [count as i64] && choices.index(8) > 0 => {
                field.numbers[0] += if grows { 1 } else { -1 };
            }
            Kind::List if field.numbers.len() == count => match grows {
                true => field.numbers.insert(target, field.numbers[source]),
                false => drop(field.numbers.remove(source)),
            },
            Kind::Tree if trees::vertex_count(&field.numbers) == count && count > 1 => {
                match grows {
                    true => field.numbers.extend([source as i64 + 1, count as i64 + 1]),
                    false => field.numbers = trees::without(&field.numbers, source..source + 1),
                }
            }
            _ => {}
        }
    }
}

/// Gives an edge of a graph another end, or a vertex of a tree another parent.
fn move_edge(field: &mut Field, choices: &mut Choices) {
    if field.kind != Kind::Tree {
        let at = choices.index(field.numbers.len());
        field.numbers[at] = choices.within((1, field.greatest));
        return;
    }
    let mut edges = trees::rooted(&trees::edges(&field.numbers));
    let moved = choices.index(edges.len());
    // No vertex that comes earlier can be under it.
    edges[moved].0 = choices.index(moved + 1).checked_sub(1).map_or(1, |at| edges[at].1);
    field.numbers = trees::ends(edges);
}
