//! Lists, positions and sums in words.

use std::fmt::Display;

/// `a, b or c`
pub(super) fn list<T: Display>(items: impl IntoIterator<Item = T>, last_word: &str) -> String {
    let mut items: Vec<_> = items.into_iter().map(|it| it.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {last_word} {last}", items.join(", ")) }
}

/// `a, b, c`
pub(super) fn commas<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|it| it.to_string()).collect::<Vec<_>>().join(", ")
}

/// `3` or `(3, 5)`
pub(super) fn point<T: Display>(numbers: &[T]) -> String {
    if let [only] = numbers { only.to_string() } else { format!("({})", commas(numbers)) }
}

/// `a + 2 * b - 1`, with the positive terms first.
pub(super) fn sum(weights: &[i64], names: &[String], constant: i64) -> String {
    let times = |(&weight, name): (&i64, &String)| match weight.abs() {
        1 => (weight, name.clone()),
        size => (weight, format!("{size} * {name}")),
    };
    let mut terms: Vec<_> = weights.iter().zip(names).map(times).collect();
    terms.sort_by_key(|it| it.0 < 0);
    terms.push((constant, constant.unsigned_abs().to_string()));
    let signed =
        |(weight, text): &(i64, String)| format!(" {} {text}", if *weight < 0 { '-' } else { '+' });
    let text: String = terms.iter().filter(|it| it.0 != 0).map(signed).collect();
    match text.split_at_checked(3) {
        Some((" - ", rest)) => format!("-{rest}"),
        Some((_, rest)) => rest.to_owned(),
        None => "0".to_owned(),
    }
}

/// Names for numbers that the file does not name.
pub(super) fn letters(count: usize) -> Vec<String> {
    if count == 1 {
        vec!["n".to_owned()]
    } else {
        ('a'..='z').take(count).map(String::from).collect()
    }
}
