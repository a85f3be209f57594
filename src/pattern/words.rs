//! A rule in words.

use super::{
    expr::{Cycle, Expr, arg, binary, int, plus},
    notation::{Dialect, Notation, comparison, join, next_end, shorter_side, tuple},
    observer::Observation,
    ops::{Binary, Family},
    series::{Run, Series},
    subject::{Quantity, Subject},
    trial::Rule,
};
use crate::engine::Outcome;

/// More exceptions than this are left to the claim to list.
const LISTED: usize = 8;
/// Likewise the entries of a longer period.
const LISTED_PERIOD: i64 = 100;

pub(super) fn describe(rule: &Rule, subject: &Subject) -> String {
    let notation = Notation::new(Dialect::Words, subject.names);
    let statement = match subject.quantity {
        quantity
            if let Expr::Lookup(cycle) | Expr::Residues(cycle) = &*rule.expr
                && let [(key, period)] = &cycle.keys[..]
                && *period > LISTED_PERIOD =>
        {
            let (noun, key) = (quantity.noun(), notation.term(key));
            format!("{noun} has period {period} in {key}; the claim lists one period")
        }
        Quantity::Outcome => outcome(&notation, &rule.expr, subject),
        quantity => number(&notation, &rule.expr, quantity.noun()),
    };
    let held = subject.named_axes().filter(|(_, axis)| !axis.stretches || axis.low > 2);
    let scope = join(held.map(|(name, axis)| match axis.stretches {
        true => format!("{name} >= {}", axis.low),
        false => Subject::range(name, axis),
    }));
    let mut text = match scope.is_empty() {
        true => format!("T{}.", &statement[1..]),
        false => format!("For {scope}, {statement}."),
    };
    text += &exceptions(rule, subject);
    let meanings = notation.helpers().into_iter().map(|helper| helper.meaning);
    let meanings: Vec<_> = meanings.filter(|meaning| !meaning.is_empty()).collect();
    if !meanings.is_empty() {
        text += &format!(" Here {}.", meanings.join("; "));
    }
    text
}

fn has_draws(subject: &Subject) -> bool {
    subject.evidence.seen.contains(&Observation::Outcome(Outcome::Draw))
}

/// Says when the mover loses, unless wins are much the rarer, or the rest are not all losses.
fn outcome(notation: &Notation, expr: &Expr, subject: &Subject) -> String {
    let (seen, draws) = (&subject.evidence.seen, has_draws(subject));
    let wins = seen.iter().filter(|seen| seen.wins() == Some(true)).count();
    let of_wins = match expr.without_nots() {
        Expr::InSeries(..) => draws || matches!(expr, Expr::InSeries(..)),
        _ => draws || wins * 5 < seen.len() * 2,
    };
    let verb = if of_wins { "wins" } else { "loses" };
    match expr {
        Expr::Bool(true) => "the player to move always wins".to_owned(),
        Expr::Bool(false) if draws => "the player to move never wins".to_owned(),
        Expr::Bool(false) => "the player to move always loses".to_owned(),
        _ => {
            let rest = if draws { ", and otherwise draws or loses" } else { "" };
            let condition = condition(notation, expr, of_wins);
            format!("the player to move {verb} exactly when {condition}{rest}")
        }
    }
}

fn number(notation: &Notation, mut expr: &Expr, quantity: &str) -> String {
    if let Expr::Lookup(cycle) = expr
        && let [(key, period)] = &cycle.keys[..]
    {
        let (key, table) = (notation.term(key), notation.term(expr));
        return format!("{quantity} has period {period} in {key}: it is {table}");
    }
    let mut cases = Vec::new();
    while let Expr::If(guard, then, otherwise) = expr {
        cases.push(format!("{} if {}", notation.term(then), condition(notation, guard, true)));
        expr = otherwise;
    }
    cases.push(notation.term(expr));
    format!("{quantity} is {}", cases.join("; otherwise "))
}

fn exceptions(rule: &Rule, subject: &Subject) -> String {
    let key = subject.key(subject.names);
    let count = rule.exceptions.len();
    match (&rule.exceptions[..], subject.evidence.only_axis()) {
        ([], _) => return String::new(),
        ([.., (last, _)], Some(axis)) if count > LISTED => {
            let from = last[axis] + 1;
            return format!(
                " That holds from {key} = {from} on; the claim lists the {count} exceptions before it."
            );
        }
        _ => {}
    }
    let mut values: Vec<i64> = rule.exceptions.iter().map(|exception| exception.1).collect();
    values.sort_unstable();
    values.dedup();
    let group = |value: i64| {
        let listed = rule.exceptions.iter().filter(|exception| exception.1 == value);
        let result = match (subject.is_outcome(), value) {
            (true, 1) => "a win".to_owned(),
            (true, _) if has_draws(subject) => "no win".to_owned(),
            (true, _) => "a loss".to_owned(),
            (false, _) => format!("it is {value}"),
        };
        format!("{result} at {key} = {}", join(listed.map(|(args, _)| subject.key(args))))
    };
    let groups: Vec<_> = values.into_iter().map(group).collect();
    format!(" Exception{}: {}.", if count == 1 { "" } else { "s" }, groups.join("; "))
}

/// `expr` if `holds`, and otherwise its negation.
fn condition(notation: &Notation, expr: &Expr, holds: bool) -> String {
    let is = if holds { "is" } else { "is not" };
    match expr {
        Expr::Not(p) => condition(notation, p, !holds),
        Expr::And(..) | Expr::Or(..) => {
            let is_and = matches!(expr, Expr::And(..)) == holds;
            parts(notation, expr, holds, is_and).join(if is_and { " and " } else { " or " })
        }
        Expr::If(guard, then, otherwise) => {
            let case = |taken: bool, result: &Expr| {
                let parts =
                    [parts(notation, guard, taken, true), parts(notation, result, holds, true)];
                format!("({})", parts.concat().join(" and "))
            };
            format!("{} or {}", case(true, then), case(false, otherwise))
        }
        Expr::Equal(x, y) | Expr::Less(x, y) => {
            match comparison(x, matches!(expr, Expr::Equal(..)), y, holds) {
                (Expr::Binary(Binary::Mod, x, modulus), "=" | "!=", Expr::Int(0)) => {
                    let x = notation.side(x);
                    match **modulus {
                        Expr::Int(2) => format!("{x} is {}", if holds { "even" } else { "odd" }),
                        _ => format!("{x} {is} a multiple of {}", notation.term(modulus)),
                    }
                }
                (x, symbol, y) => format!("{} {symbol} {}", notation.side(x), notation.side(y)),
            }
        }
        Expr::Member(family, x) => {
            let noun = match family {
                Family::PowerOfTwo => "a power of 2",
                Family::Fibonacci => "a Fibonacci number",
                Family::Square => "a square",
                Family::Prime => "prime",
                Family::Triangular => "a triangular number",
            };
            format!("{} {is} {noun}", notation.term(x))
        }
        Expr::InSeries(series, x) => format!("{} {is} {}", notation.term(x), member_of(series)),
        Expr::Residues(Cycle { keys, table })
            if let [(key, period)] = &keys[..]
                && table[1..].iter().all(|entry| *entry != table[0]) =>
        {
            let divides = Expr::Equal(binary(Binary::Mod, key, &int(*period)), int(0));
            condition(notation, &divides, holds == (table[0] == 1))
        }
        Expr::Residues(cycle) => {
            let (listed_holds, listed) = shorter_side(cycle, holds);
            let key = tuple(&notation.residues(cycle));
            match (&listed[..], listed_holds == holds) {
                ([only], true) => format!("{key} = {only}"),
                ([only], false) => format!("{key} != {only}"),
                ([others @ .., last], true) => format!("{key} is {} or {last}", join(others)),
                _ => format!("{key} is none of {}", join(listed)),
            }
        }
        Expr::Recall(_, x) => format!("{} {is} a win", notation.term(x)),
        _ => unreachable!("a number or a bare truth value is no part of a condition"),
    }
}

/// The parts of `expr` as a conjunction, or as a disjunction.
fn parts(notation: &Notation, expr: &Expr, holds: bool, is_and: bool) -> Vec<String> {
    match expr {
        Expr::Not(p) => parts(notation, p, !holds, is_and),
        Expr::And(p, q) | Expr::Or(p, q) if (matches!(expr, Expr::And(..)) == holds) == is_and => {
            [parts(notation, p, holds, is_and), parts(notation, q, holds, is_and)].concat()
        }
        Expr::And(..) | Expr::Or(..) => vec![format!("({})", condition(notation, expr, holds))],
        Expr::If(..) if is_and => vec![format!("({})", condition(notation, expr, holds))],
        _ => vec![condition(notation, expr, holds)],
    }
}

fn member_of(series: &Series) -> String {
    match series {
        Series::Geometric { first, times, over, offsets } => {
            member_of_runs(series, *first, (*times, *over), *offsets)
        }
        Series::Sums { first, lag } => {
            let terms: Vec<_> = series.runs().take(first.len() + 3).map(|run| run.0).collect();
            let (from, terms) = (terms[first.len()], join(&terms));
            format!("one of {terms}, ..., where from {from} on t(i) = t(i - 1) + t(i - {lag})")
        }
    }
}

fn member_of_runs(series: &Series, first: Run, ratio: (i64, i64), offsets: (i64, i64)) -> String {
    let (times, over) = ratio;
    let terms = |count: usize| join(series.runs().take(count).map(|run| run.0));
    // Where the recurrence has a whole fixed point, an end is `scale * times^i + shift`.
    let closed = |end: i64, offset: i64| {
        let shift = -offset / (times - 1);
        let scaled = match end - shift {
            1 => arg(0),
            scale => binary(Binary::Mul, &int(scale), &arg(0)),
        };
        let text =
            Notation::new(Dialect::Words, &[format!("{times}^i")]).term(&plus(&scaled, shift));
        (over == 1 && offset % (times - 1) == 0).then_some(text)
    };
    let ends = closed(first.0, offsets.0).zip(closed(first.1, offsets.1));
    let next = |name: &str, offset: i64| next_end(Dialect::Words, name, times, offset, over);
    let runs = join(series.runs().take(3).map(|(low, high)| format!("{low}..{high}")));
    match (ends, first.0 == first.1 && offsets.0 == offsets.1) {
        (Some((term, _)), true) => format!("{term} for some i >= 0 ({}, ...)", terms(4)),
        (Some((low, high)), false) => format!("from {low} to {high} for some i >= 0 ({runs}, ...)"),
        (None, true) => {
            format!("one of {}, ..., where t is followed by {}", terms(7), next("t", offsets.0))
        }
        (None, false) => {
            let (low, high) = (next("low", offsets.0), next("high", offsets.1));
            format!("in one of {runs}, ..., where low..high is followed by {low}..{high}")
        }
    }
}
