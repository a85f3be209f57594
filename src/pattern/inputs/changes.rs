//! Inputs that are near a given one. The format bends whatever is proposed here to its bounds.

use crate::format::{Case, Choices, Field, Kind, Sample, trees};

/// The first case of `sample`, with one thing changed.
pub(super) fn neighbour(sample: &Sample, choices: &mut Choices) -> Vec<Case> {
    let mut case = sample.cases[0].clone();
    match choices.index(16) {
        0..=1 => grow(&mut case, choices),
        2 => {
            let twin = choices.index(usize::MAX);
            (0..2).for_each(|_| grow_by(&mut case, twin, None, choices));
        }
        3 => shrink(&mut case, choices),
        4..=5 => rearrange(&mut case, choices),
        6 => scale(&mut case, choices),
        _ => change_value(&mut case, choices),
    }
    vec![case]
}

/// The first case of `sample`, with fewer numbers or smaller ones.
pub(super) fn smaller(sample: &Sample, choices: &mut Choices) -> Vec<Case> {
    let mut case = sample.cases[0].clone();
    match (choices.index(8), pick(&case, choices, Field::holds_values)) {
        (0..=1, _) | (_, None) => shrink(&mut case, choices),
        (2, _) => (0..2).for_each(|_| shrink(&mut case, choices)),
        (3, _) => values(&mut case).for_each(|value| *value /= 2),
        (4, _) => {
            let modulus = choices.pick(&[2, 4, 8, 12, 60, 1024]);
            values(&mut case).for_each(|value| *value %= modulus);
        }
        (how, Some(at)) => {
            let place = choices.index(case[at].numbers.len());
            let value = &mut case[at].numbers[place];
            *value =
                if how == 5 { *value - value.signum() * choices.pick(&[1, 2]) } else { *value / 2 };
        }
    }
    vec![case]
}

fn values(case: &mut Case) -> impl Iterator<Item = &mut i64> {
    case.iter_mut().filter(|field| field.holds_values()).flat_map(|field| &mut field.numbers)
}

/// The index of a field that has numbers and passes `test`.
fn pick(case: &Case, choices: &mut Choices, test: impl Fn(&Field) -> bool) -> Option<usize> {
    let fit: Vec<_> =
        (0..case.len()).filter(|at| !case[*at].numbers.is_empty() && test(&case[*at])).collect();
    (!fit.is_empty()).then(|| choices.pick(&fit))
}

fn is_count(field: &Field) -> bool {
    matches!(field.kind, Kind::Count { .. })
}

fn change_value(case: &mut Case, choices: &mut Choices) {
    let is_tree = |field: &Field| field.kind == Kind::Tree;
    let Some(at) = pick(case, choices, |it| it.holds_values() || is_tree(it)) else { return };
    if is_tree(&case[at]) {
        return rehang(&mut case[at].numbers, choices);
    }
    let all: Vec<i64> = values(case).map(|value| *value).collect();
    let (field, greatest) = (&mut case[at], all.iter().copied().max().unwrap_or(0));
    let place = choices.index(field.numbers.len());
    let (own, least) = (field.numbers[place], field.origin());
    let others = field.numbers.iter().enumerate().filter(|it| it.0 != place).map(|it| *it.1);
    let step = choices.pick(&[1, 1, 1, 2, 2, 3, 4, 6]) * choices.pick(&[-1, 1]);
    field.numbers[place] = match choices.index(12) {
        0..=3 => own.saturating_add(step),
        4..=5 => choices.pick(&all),
        6 => choices.pick(&all).saturating_add(step.signum()),
        7 => least + choices.between(0, 3) as i64,
        8 => others.fold(0, |xor, x| xor ^ x),
        9 => own.saturating_mul(choices.pick(&[2, 3])) >> choices.index(3),
        _ => least.saturating_add_unsigned(
            choices.between(0, greatest.saturating_add(1).abs_diff(least)),
        ),
    };
}

/// Moves a subtree, or gives two vertices each other's numbers.
fn rehang(ends: &mut [i64], choices: &mut Choices) {
    let vertices = trees::vertex_count(ends);
    let [one, other] = [0, 1].map(|_| 1 + choices.index(vertices) as i64);
    let degree = ends.iter().filter(|end| **end == one).count();
    match ends.iter().position(|end| *end == one) {
        Some(at) if degree == 1 && one != other => ends[at ^ 1] = other,
        _ => ends
            .iter_mut()
            .filter(|end| [one, other].contains(end))
            .for_each(|end| *end = one + other - *end),
    }
}

fn rearrange(case: &mut Case, choices: &mut Choices) {
    let Some(at) = pick(case, choices, |it| it.kind == Kind::List && it.numbers.len() > 1) else {
        // A list may be read one number at a time.
        let Some(one) = pick(case, choices, Field::holds_values) else {
            return change_value(case, choices);
        };
        let other = pick(case, choices, |it| it.name == case[one].name).unwrap_or(one);
        return case.swap(one, other);
    };
    let list = &mut case[at].numbers;
    let [one, other] = [0, 1].map(|_| choices.index(list.len()));
    match choices.index(5) {
        0 => list.reverse(),
        1 => choices.shuffle(list),
        2 => (0..list.len() / 2).for_each(|at| list[at] = list[list.len() - 1 - at]),
        _ => list.swap(one, other),
    }
}

/// Multiplies all the values, or moves them all up.
fn scale(case: &mut Case, choices: &mut Choices) {
    let (times, shift, noise) =
        choices.pick(&[(2, 0, 0), (2, 0, 1), (2, 0, 1), (3, 0, 0), (1, 1, 0), (1, 2, 0)]);
    for value in values(case) {
        *value =
            value.saturating_mul(times).saturating_add(shift + choices.between(0, noise) as i64);
    }
}

fn grow(case: &mut Case, choices: &mut Choices) {
    let (source, offset) = (choices.index(usize::MAX), choices.pick(&[-1, 0, 0, 1]));
    grow_by(case, source, Some(offset), choices);
}

/// Raises a count by 1. Each list that it counts gets a copy of the item at `source`, give or take.
fn grow_by(case: &mut Case, source: usize, offset: Option<i64>, choices: &mut Choices) {
    let Some(at) = pick(case, choices, is_count) else { return change_value(case, choices) };
    let count = case[at].numbers[0].max(0) as usize;
    case[at].numbers[0] += 1;
    let place = if offset.is_some() { choices.index(count + 1) } else { count };
    for field in &mut case[at + 1..] {
        match field.kind {
            Kind::Tree if trees::vertex_count(&field.numbers) == count => {
                field.numbers.extend([1 + choices.index(count) as i64, count as i64 + 1]);
            }
            Kind::List if field.numbers.len() == count && count > 0 => {
                let source = if offset.is_none() && source.is_multiple_of(2) {
                    count - 1
                } else {
                    source % count
                };
                field
                    .numbers
                    .insert(place, field.numbers[source].saturating_add(offset.unwrap_or(0)));
            }
            _ => {}
        }
    }
    // Fields that are read once for each item come again at the end.
    let tail = case[at + 1..].to_vec();
    case.extend(tail.into_iter().skip(source % 2));
}

/// Lowers a count by 1, and takes an item out of each list that it counts.
fn shrink(case: &mut Case, choices: &mut Choices) {
    let Some(at) = pick(case, choices, |it| is_count(it) && it.numbers[0] > it.least.max(0)) else {
        return;
    };
    let count = case[at].numbers[0] as usize;
    case[at].numbers[0] -= 1;
    let place = choices.index(count);
    for field in &mut case[at + 1..] {
        match field.kind {
            Kind::Tree if trees::vertex_count(&field.numbers) == count && count > 1 => {
                field.numbers = trees::without(&field.numbers, place..place + 1);
            }
            Kind::List if field.numbers.len() == count => drop(field.numbers.remove(place)),
            _ => {}
        }
    }
}
