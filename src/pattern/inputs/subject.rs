//! What the file and the evidence say about the words for a rule, and about how far it was checked.

use std::{collections::BTreeSet, sync::Arc};

use super::{constants::Constants, evidence::Evidence};
use crate::{
    format::Kind,
    pattern::{
        grammar::{Datum, Fold, Node, View, arg, folded, no_memory, plus, view},
        search::Vocabulary,
        slot::Slot,
        write::{Quantity, Subject},
    },
    wording::listed,
};

/// The letters of the evidence, and the constants that the rules mention.
pub(super) fn vocabulary(constants: &Constants, evidence: &Evidence) -> Vocabulary {
    let words = (0..evidence.slots.len()).filter(|at| evidence.slots[*at].is_text());
    let letters =
        words.flat_map(|at| evidence.cases.iter().flat_map(move |case| case.point[at].numbers()));
    let alphabet: BTreeSet<char> = letters.filter_map(|code| char::from_u32(code as u32)).collect();
    let stated = constants.numbers.iter().filter(|it| it.is_stated && it.value <= 1 << 20);
    // A bound on a move is often one less than a period.
    let with_next = |value: i64| value..=value + i64::from(value >= 10);
    let numbers: BTreeSet<_> = stated.take(5).flat_map(|it| with_next(it.value as i64)).collect();
    let strings = constants.strings.iter().map(String::as_str);
    let is_class = |text: &&str| {
        (1..alphabet.len()).contains(&text.chars().count())
            && text.chars().all(|it| alphabet.contains(&it))
    };
    let classes: BTreeSet<Arc<str>> = strings.filter(is_class).map(Arc::from).collect();
    Vocabulary {
        roots: Vec::new(),
        largest_constant: 10,
        constants: numbers.into_iter().collect(),
        alphabet: alphabet.into_iter().collect(),
        classes: classes.into_iter().take(4).collect(),
    }
}

pub(super) fn subject(quantity: Quantity, evidence: &Evidence, part_slots: &[Slot]) -> Subject {
    let parameters = |slots: &[Slot]| slots.iter().map(|slot| slot.parameter.clone()).collect();
    let is_empty = |datum: &Datum| {
        datum.len() == Some(0)
            || datum.rows().is_some_and(|rows| rows.iter().any(|it| it.is_empty()))
    };
    let lists = || (0..evidence.slots.len()).filter(|at| evidence.slots[*at].tree.is_none());
    // The cases that were sought out for their rare answer come last.
    let dealt = &evidence.cases[..evidence.cases.len().div_ceil(3)];
    Subject {
        aliases: aliases(evidence),
        part_parameters: parameters(part_slots),
        has_draws: evidence.has_draws,
        wins_are_rare: dealt.iter().filter(|case| case.value == 1).count() * 5 < dealt.len() * 2,
        may_be_empty: evidence.cases.iter().any(|case| lists().any(|at| is_empty(&case.point[at]))),
        ..Subject::new(quantity, parameters(&evidence.slots))
    }
}

/// The lengths that the format has a name for.
fn aliases(evidence: &Evidence) -> Vec<(Node, String)> {
    let Some(last) = evidence.cases.last() else { return Vec::new() };
    let lengths = (0..evidence.slots.len()).map(arg).flat_map(|list| {
        let length = folded(Fold::Len, &list);
        [folded(Fold::Len, &view(View::Columns, &list)), plus(&length, 1), length]
    });
    let counts = last.sample.cases[0]
        .iter()
        .enumerate()
        .filter(|it| matches!(it.1.kind, Kind::Count { .. }));
    let counts: Vec<_> = counts
        .filter(|it| it.1.name.chars().all(|it| it.is_ascii_alphabetic() || it == '_'))
        .collect();
    let name = |length: Node| {
        let is_always = |&&(at, _): &&(usize, _)| {
            evidence.cases.iter().step_by(37).all(|case| {
                let count = case.sample.cases[0].get(at).and_then(|it| it.numbers.first().copied());
                count.is_some() && count == length.eval(&case.point, &no_memory)
            })
        };
        let (_, field) = counts.iter().find(is_always)?;
        Some((length.clone(), field.name.to_string()))
    };
    lengths.filter_map(name).collect()
}

/// How far the solved inputs went, as a clause such as `, whose extremes were len(a) = 12, k = 30`.
/// No one input need have them all.
pub(super) fn extremes(evidence: &Evidence) -> String {
    let describe = |(at, slot): (usize, &Slot)| {
        let data = || evidence.cases.iter().map(|case| &case.point[at]);
        let (name, length) = (slot.name(), data().filter_map(Datum::len).max().unwrap_or(0));
        let greatest = data().flat_map(Datum::numbers).max().unwrap_or(0);
        Some(match slot.shape.depth()? {
            _ if let Some(tree) = &slot.tree => {
                let edges = evidence.cases.iter().filter_map(|it| tree.datum(&it.point)?.len());
                say!("a tree of {} vertices", "{} 个结点的树", edges.max().unwrap_or(0) + 1)
            }
            (0, _) => format!("{name} = {greatest}"),
            (_, true) => format!("len({name}) = {length}"),
            _ => say!(
                "len({name}) = {length}, a value of {greatest} in {name}",
                "len({name}) = {length}，{name} 中的值达到 {greatest}"
            ),
        })
    };
    match listed(
        evidence.slots.iter().enumerate().filter(|it| !it.1.is_hint()).filter_map(describe),
    ) {
        all if all.is_empty() => all,
        all => say!(", whose extremes were {all}", "，其中最大的是 {all}"),
    }
}
