//! Whether the evidence can vouch for a rule's arithmetic.
//!
//! Ten thousand lists of up to 13 items give a count only 14 values, and many a formula fits 14
//! numbers by accident. So what counts is the variety that each operation has met.

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use crate::pattern::{
    grammar::{Binary, Datum, Expr, Fold, Node, Op, Rule, arg, parts, replaced},
    store::information,
};

/// The bits of evidence that each symbol of a rule must explain, and those that come free.
const BITS: (f64, f64) = (4.0, 28.0);
/// The different operands that an irregular operation must have met.
const ENOUGH_OPERANDS: usize = 16;
/// And where they are the input's own integers, unless the cases have fewer classes than that.
const ENOUGH_OF_INPUT: usize = 8;
const ENOUGH_OVERLAP: u64 = 5;

/// Whether `cases`, at which `rule` is right, are varied enough to tell it from an accident.
pub(in crate::pattern) fn is_supported<'a>(
    rule: &'a Rule,
    cases: impl ParallelIterator<Item = (&'a [Datum], i64)>,
) -> bool {
    let new = || {
        let (features, classes, operands) = Default::default();
        Survey { rule, point: &[], features, classes, operands }
    };
    let survey = cases.fold(new, Survey::with_case).reduce(new, Survey::with_all);
    let all = parts(&rule.expr);
    let place = |part: &Node| all.iter().position(|it| it == part).map(arg);
    let arithmetic = replaced(&rule.expr, &|part| place(part).filter(|_| is_feature(part)));
    let classes = survey.classes.len();
    information(survey.classes.into_values()) + BITS.1 >= BITS.0 * f64::from(arithmetic.size())
        && survey.operands.iter().all(|(part, operands)| has_met_enough(part, operands, classes))
}

/// Whether it is a number that comes from the input itself, and not from other numbers.
fn is_feature(expr: &Expr) -> bool {
    matches!(
        expr.op,
        Op::Arg(_)
            | Op::Fold(_)
            | Op::At
            | Op::First(_)
            | Op::Pass(..)
            | Op::Diameter
            | Op::Overlap
            | Op::Recall
            | Op::Part(_)
    )
}

/// Less is asked of the input's own integers, since they have been taken as far as the format or the
/// search goes; but not where two meet in a remainder or the like, which may decide only a few cases.
fn has_met_enough(part: &Expr, operands: &HashSet<[i64; 2]>, classes: usize) -> bool {
    let constant = part
        .args
        .iter()
        .enumerate()
        .find_map(|(at, it)| if let Op::Int(value) = it.op { Some((at, value)) } else { None });
    let spread = |at: usize| {
        let values = operands.iter().map(|it| it[at]);
        values.clone().max().zip(values.min()).map_or(0, |(most, least)| most.abs_diff(least))
    };
    let is_of_inputs = !part.contains(&|it| is_feature(it) && !matches!(it.op, Op::Arg(_)));
    let is_varied =
        operands.len() >= ENOUGH_OF_INPUT.min(classes) || matches!(part.op, Op::Equal | Op::Less);
    match (&part.op, constant) {
        // Random lists have little in common, whatever the judge's have.
        (Op::Overlap, _) => spread(0) >= ENOUGH_OVERLAP,
        _ if is_of_inputs && is_varied && (constant.is_some() || part.args.len() == 1) => true,
        // The size of an xor says something only while its items are small.
        (Op::Less, Some((at, 1..))) if part.args[1 - at].op == Op::Fold(Fold::Xor) => false,
        (
            Op::Binary(Binary::Add | Binary::Sub | Binary::Min | Binary::Max | Binary::Distance),
            _,
        ) => true,
        (Op::Binary(Binary::Mul), Some(_)) | (Op::Equal | Op::Less, None) => true,
        // It has done nothing, and will be tidied away.
        (Op::Binary(Binary::Mod), Some((1, by))) if spread(0) < by.unsigned_abs() => true,
        (Op::Binary(Binary::Mod | Binary::Div), Some((1, by))) => {
            spread(0) >= 2 * by.unsigned_abs()
        }
        // A value that is singled out may be the first of many that repeat.
        (Op::Equal | Op::Less, Some((at, value))) => {
            let is_remainder = part.args[1 - at].op == Op::Binary(Binary::Mod);
            value.abs() <= 2 || is_remainder || spread(1 - at) > 2 * value.unsigned_abs()
        }
        _ => {
            operands.len() >= ENOUGH_OPERANDS * (part.args.len() - usize::from(constant.is_some()))
        }
    }
}

struct Survey<'a> {
    rule: &'a Rule,
    point: &'a [Datum],
    /// Those that the rule has looked at in this point.
    features: Vec<Option<i64>>,
    /// The rule's value for each list of those.
    classes: HashMap<Vec<Option<i64>>, i64>,
    /// For each operation, all that it has been applied to.
    operands: Vec<(&'a Expr, HashSet<[i64; 2]>)>,
}

impl<'a> Survey<'a> {
    fn with_case(mut self, (point, value): (&'a [Datum], i64)) -> Self {
        self.point = point;
        self.follow(&self.rule.expr);
        if !self.classes.contains_key(&self.features) {
            self.classes.insert(self.features.clone(), value);
        }
        self.features.clear();
        self
    }

    fn with_all(mut self, other: Self) -> Self {
        self.classes.extend(other.classes);
        other.operands.into_iter().for_each(|(expr, operands)| self.note(expr, operands));
        self
    }

    fn note(&mut self, expr: &'a Expr, operands: impl IntoIterator<Item = [i64; 2]>) {
        match self.operands.iter_mut().find(|it| std::ptr::eq(it.0, expr)) {
            Some((_, known)) => known.extend(operands),
            None => self.operands.push((expr, HashSet::from_iter(operands))),
        }
    }

    /// The value of `expr`. Only the parts that it takes to find that are noted.
    fn follow(&mut self, expr: &'a Expr) -> Option<i64> {
        let (rule, point) = (self.rule, self.point);
        let mut of = |at: usize| self.follow(&expr.args[at]);
        let operands = match expr.op {
            Op::Not => return Some(1 - of(0)?),
            // A side is put to no test where the other one would settle the matter anyway.
            Op::And | Op::Or => {
                let settles = Some(i64::from(expr.op == Op::Or));
                let value = |at: usize| expr.args[at].eval(point, &|smaller| rule.value(smaller));
                return match [value(0) == settles, value(1) == settles] {
                    [true, true] => settles,
                    [true, false] => of(0),
                    [false, true] => value(0).and(of(1)),
                    [false, false] => of(0).and(of(1)),
                };
            }
            Op::Differ => return Some((of(0)? != of(1)?).into()),
            Op::If => return if of(0)? == 1 { of(1) } else { of(2) },
            Op::Unary(_) | Op::Member(_) => [of(0)?, 0],
            Op::Binary(_) | Op::Equal | Op::Less => [of(0)?, of(1)?],
            _ => {
                let value = expr.eval(point, &|smaller| rule.value(smaller));
                self.features.push(value);
                if expr.op == Op::Overlap {
                    self.note(expr, [[value?, 0]]);
                }
                return value;
            }
        };
        self.note(expr, [operands]);
        let [x, y] = operands;
        match expr.op {
            Op::Unary(op) => op.apply(x),
            Op::Member(family) => family.contains(x).map(i64::from),
            Op::Binary(op) => op.apply(x, y),
            _ => Some(if expr.op == Op::Equal { x == y } else { x < y }.into()),
        }
    }
}
