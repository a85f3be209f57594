//! The form of a problem's answers, as the solved inputs show it: a word, a number or a fraction,
//! once or for each prefix of a list.

use std::collections::BTreeMap;

use hashbrown::HashMap;

use super::{
    answers::{numerator, pieces},
    subject::vocabulary,
    trial::Trial,
};
use crate::pattern::{
    grammar::{Datum, Family, Op},
    idioms::Idiom,
    search::{self, POINTS, Point, Reach, Vocabulary},
    store::Case,
    write::{Prefixes, Printed, Token},
};

/// On how many inputs an answer must be seen to start with that of a shorter input.
const ENOUGH_PREFIXES: usize = 10;
/// An answer may have up to so many tokens, each with a rule of its own.
const MOST_TOKENS: usize = 4;
/// A modulus of answers is at least this.
const LEAST_MODULUS: u64 = 1_000_000;

/// `None` if no rule could give the answers.
pub(super) fn of(trial: &Trial) -> Option<Printed> {
    let answers = trial.bench.answers()?;
    let solved =
        trial.evidence.cases.iter().map(|it| Some((&it.point, &**answers.known(&it.sample)?)));
    let solved: Vec<_> = solved.collect::<Option<_>>()?;
    let slots = trial.evidence.slots.iter().enumerate();
    let lists = slots.filter(|(_, slot)| matches!(slot.shape.depth(), Some((1, _))));
    let ways = lists.flat_map(|(list, _)| {
        let is_length = |at: &usize| {
            solved.iter().all(|it| it.0[*at].int() == it.0[list].len().map(|n| n as i64))
        };
        let length = (0..trial.evidence.slots.len()).find(is_length);
        [" ", ""].map(|separator| Prefixes { list, length, separator })
    });
    let prefixes = ways.filter(|_| Idiom::Prefixes.is_on()).find(|it| are_by_prefix(&solved, it));
    let Some(prefixes) = prefixes else {
        return Some(Printed { token: token(trial, &solved)?, prefixes: None });
    };
    let last = |&(point, text)| Some((point, *pieces(text, prefixes.separator).last()?));
    let token = token(trial, &solved.iter().filter_map(last).collect::<Vec<_>>())?;
    let is_by_line = solved.iter().any(|it| it.1.contains('\n'));
    let separator = if is_by_line { "\n" } else { prefixes.separator };
    Some(Printed { token, prefixes: Some(Prefixes { separator, ..prefixes }) })
}

/// What stands between the tokens, if every answer has the same few, with the same blanks.
pub(super) fn separators(trial: &Trial) -> Option<Vec<String>> {
    let between = |case: &Case| {
        let text = trial.bench.answers()?.known(&case.sample)?;
        let blanks = text.split(|it: char| !it.is_ascii_whitespace()).filter(|it| !it.is_empty());
        Some(blanks.map(|it| if it.contains('\n') { "\n" } else { " " }.to_owned()).collect())
    };
    let first: Vec<String> = between(trial.evidence.cases.first()?)?;
    let is_fixed = trial.evidence.cases.iter().all(|it| between(it).as_ref() == Some(&first));
    (is_fixed && (1..MOST_TOKENS).contains(&first.len())).then_some(first)
}

/// Whether each answer has a piece for each item of a list, which no later item changes.
fn are_by_prefix(
    solved: &[(&Point, &str)],
    &Prefixes { list, length, separator }: &Prefixes,
) -> bool {
    let by_point: HashMap<&[Datum], &str> = solved.iter().map(|it| (&it.0[..], it.1)).collect();
    let mut confirmed = 0;
    for (point, text) in solved {
        let (own, Some(items)) = (pieces(text, separator), point[list].list()) else {
            return false;
        };
        if own.len() != items.len() || items.is_empty() {
            return false;
        }
        let mut shorter = point.to_vec();
        shorter[list] = Datum::List(items[..items.len() - 1].into());
        length.into_iter().for_each(|at| shorter[at] = Datum::Int(items.len() as i64 - 1));
        match by_point.get(&shorter[..]) {
            Some(earlier) if !own.starts_with(&pieces(earlier, separator)) => return false,
            earlier => confirmed += usize::from(earlier.is_some()),
        }
    }
    confirmed >= ENOUGH_PREFIXES
}

fn token(trial: &Trial, solved: &[(&Point, &str)]) -> Option<Token> {
    let mut counts = BTreeMap::<&str, usize>::new();
    solved.iter().for_each(|it| *counts.entry(it.1).or_default() += 1);
    if (1..=3).contains(&counts.len()) && solved.len() > 2 * counts.len() {
        let mut words: Vec<_> = counts.keys().map(|it| it.to_string()).collect();
        words.sort_by_key(|word| std::cmp::Reverse(counts[&**word]));
        return Some(Token::Words(words));
    }
    let numbers: Option<Vec<i64>> = counts.keys().map(|it| it.parse().ok()).collect();
    let Some(greatest) = numbers.map(|all| all.into_iter().max()) else {
        return fraction(trial, solved, None);
    };
    let moduli = trial.constants.numbers.iter().map(|it| it.value).filter(|it| *it > LEAST_MODULUS);
    let usual = [998_244_353, 1_000_000_007].into_iter().filter(|_| trial.is_by_command());
    let is_modulus = |it: &i64| {
        greatest.is_some_and(|greatest| (it / 2..*it).contains(&greatest))
            && Family::Prime.contains(*it) == Some(true)
    };
    let mut moduli = moduli.chain(usual).map(|it| it as i64).filter(is_modulus);
    let fraction = moduli.find_map(|modulus| fraction(trial, solved, Some(modulus)));
    // Search seldom gets as far as answers that the modulus changes.
    let is_unreached = |it: &i64| {
        *it > LEAST_MODULUS as i64
            && counts.keys().all(|text| text.parse().is_ok_and(|x: i64| (0..*it).contains(&x)))
    };
    let residue = trial.constants.moduli.iter().copied().find(is_unreached).map(Token::Residue);
    fraction.or(greatest.map(|_| residue.unwrap_or(Token::Number)))
}

/// The simplest term that makes every answer a small whole number when it is multiplied by that.
fn fraction(trial: &Trial, solved: &[(&Point, &str)], modulus: Option<i64>) -> Option<Token> {
    let is_small =
        |it: &&(&Point, &str)| it.0.iter().flat_map(Datum::numbers).all(|x| x.abs() < 100);
    let small: Vec<_> = solved.iter().filter(is_small).collect();
    let sample = small.iter().step_by(small.len() / POINTS + 1);
    let (points, texts): (Vec<Point>, Vec<&str>) = sample.map(|it| (it.0.clone(), it.1)).unzip();
    if points.len() < 20 || !Idiom::Fractions.is_on() {
        return None;
    }
    let roots = trial.evidence.slots.iter().enumerate().flat_map(|(at, slot)| slot.roots(at));
    let vocabulary =
        Vocabulary { roots: roots.collect(), ..vocabulary(&trial.constants, &trial.evidence) };
    let seeds = search::features(&points, &vocabulary, Reach::plain(3, 1), &mut 0);
    let is_whole = |(text, denominator): (&&str, &i32)| {
        numerator(text, (*denominator).into(), modulus)
            .is_some_and(|it| modulus.is_none_or(|modulus| it.abs() < modulus / 64))
    };
    let found =
        search::terms_such_that(seeds, 20_000, |lanes| texts.iter().zip(lanes).all(is_whole));
    let denominator = found.into_iter().next()?.0;
    let is_needed = modulus.is_none() || denominator.op != Op::Int(1);
    is_needed.then_some(Token::Fraction { denominator, modulus })
}
