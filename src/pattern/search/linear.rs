//! Sums of terms with small coefficients, found by elimination and not by trying them.

use num_integer::Integer;

use super::{
    lanes::{Bits, UNDEFINED},
    style::Kind,
    terms::Seed,
};
use crate::pattern::grammar::{Binary, Cost, Fold, Node, Op, binary, fold, int};

const PRIME: u64 = (1 << 31) - 1;
/// How many of the cheapest terms are tried.
const MOST_TRIED: usize = 500;
/// With fewer points than this to spare, a relation is an accident.
const SPARE_POINTS: usize = 30;
const MOST_TERMS: usize = 6;
const LARGEST_COEFFICIENT: i64 = 20;

/// A sum of terms, each given by its index and its coefficient. `None` is the constant 1.
type Relation = Vec<(Option<usize>, i64)>;

/// The span of some terms' values at some points, modulo a prime.
struct Span {
    points: Vec<usize>,
    /// The terms that are independent.
    members: Vec<Option<usize>>,
    /// For each, a place where it is 1 and later ones are 0; its reduced values; and after those,
    /// its coefficients in the members.
    rows: Vec<(usize, Vec<u64>)>,
}

impl Span {
    fn new(points: Bits) -> Self {
        let mut span = Self { points: points.points().collect(), members: vec![], rows: vec![] };
        span.add(None, &[1; super::lanes::POINTS]);
        span
    }

    /// Takes in a term, unless it is a sum of the members. Then gives the short relation that
    /// says so, if there is one.
    fn add(&mut self, term: Option<usize>, lanes: &[i32]) -> Option<Relation> {
        let count = self.points.len();
        let residue = |at: &usize| i64::from(lanes[*at]).rem_euclid(PRIME as i64) as u64;
        let mut row: Vec<u64> = self.points.iter().map(residue).collect();
        row.resize(count + self.members.len(), 0);
        row.push(1);
        for (place, other) in &self.rows {
            let times = PRIME - row[*place];
            if times != PRIME {
                row.iter_mut().zip(other).for_each(|(x, y)| *x = (*x + times * y) % PRIME);
            }
        }
        if let Some(place) = row[..count].iter().position(|x| *x != 0) {
            if self.members.len() + SPARE_POINTS < count {
                let inverse = (row[place] as i64).extended_gcd(&(PRIME as i64)).x;
                let inverse = inverse.rem_euclid(PRIME as i64) as u64;
                self.rows.push((place, row.iter().map(|x| x * inverse % PRIME).collect()));
                self.members.push(term);
            }
            return None;
        }
        let terms = self.members.iter().copied().chain([term]).zip(&row[count..]);
        let terms: Vec<_> = terms.filter(|(_, times)| **times != 0).collect();
        (1..=LARGEST_COEFFICIENT as u64).filter(|_| terms.len() <= MOST_TERMS).find_map(|scale| {
            let small = |&(term, times): &(Option<usize>, &u64)| {
                let times = ((times * scale + PRIME / 2) % PRIME) as i64 - PRIME as i64 / 2;
                (times.abs() <= LARGEST_COEFFICIENT).then_some((term, times))
            };
            terms.iter().map(small).collect()
        })
    }
}

/// The indices of the terms that are worth trying: those that add up, first. Or else only the
/// `differences` of two such, which give a shorter relation where there is one.
fn candidates(seeds: &[Seed], points: Bits, differences: bool) -> Vec<usize> {
    let is_defined = |seed: &Seed| points.points().all(|at| seed.lanes[at] != UNDEFINED);
    let rank = |seed: &Seed| match seed.expr.op {
        Op::Binary(Binary::Sub) if differences => {
            matches!(seed.expr.args[0].op, Op::Fold(Fold::Len | Fold::Sum)).then_some(seed.cost)
        }
        _ if differences => None,
        Op::Arg(_) | Op::Fold(Fold::Len | Fold::Sum | Fold::Alternating) => Some(seed.cost),
        Op::Binary(Binary::Add) if seed.cost <= 2 => Some(seed.cost),
        Op::Fold(Fold::Min | Fold::Max) | Op::At | Op::First(_) | Op::Diameter | Op::Overlap => {
            Some(seed.cost + 2)
        }
        _ => None,
    };
    let ranked = seeds.iter().enumerate().filter(|(_, seed)| seed.kind.is_number());
    let mut ranked: Vec<_> = ranked.filter_map(|(at, seed)| Some((rank(seed)?, at))).collect();
    ranked.sort_unstable();
    let usable = ranked.into_iter().map(|it| it.1).filter(|at| is_defined(&seeds[*at]));
    usable.take(MOST_TRIED).collect()
}

/// The terms with positive coefficients, those with negative ones, and the cost of writing both.
fn sides(relation: &[(Option<usize>, i64)], seeds: &[Seed]) -> ([Vec<Node>; 2], Cost) {
    let (mut sides, mut cost) = ([Vec::new(), Vec::new()], 0);
    for &(term, times) in relation.iter().rev() {
        let expr = match term.map(|at| &seeds[at].expr) {
            None => int(times.abs()),
            Some(expr) if times.abs() == 1 => expr.clone(),
            Some(expr) => binary(Binary::Mul, &int(times.abs()), expr),
        };
        cost += term.map_or(1, |at| seeds[at].cost.min(6) / 2) + 1 + Cost::from(times.abs() > 1);
        sides[usize::from(times < 0)].push(expr);
    }
    (sides, cost)
}

fn sum(terms: Vec<Node>) -> Node {
    if terms.is_empty() { int(0) } else { fold(Binary::Add, terms) }
}

/// Equations that hold at all the `inside` points and at few of the others.
pub(super) fn equations(
    seeds: &[Seed],
    [inside, outside]: [Bits; 2],
    differences: bool,
) -> Vec<(Node, Cost, Kind)> {
    let (mut span, mut found) = (Span::new(inside), Vec::new());
    if span.points.len() <= SPARE_POINTS {
        return found;
    }
    for term in candidates(seeds, inside, differences) {
        let Some(relation) = span.add(Some(term), &seeds[term].lanes) else { continue };
        let value = |at: usize| {
            let of = |term: Option<usize>| term.map_or(1, |term| seeds[term].lanes[at].into());
            relation.iter().map(|&(term, times)| times * of(term)).sum::<i64>()
        };
        if outside.points().filter(|at| value(*at) == 0).count() * 4 < outside.count() as usize {
            let (sides, cost) = sides(&relation, seeds);
            found.push((Op::Equal.of(&sides.map(sum)), cost + 4, Kind::Truth));
        }
    }
    found.sort_by_key(|it| it.1);
    found.truncate(8);
    found
}

/// A sum of terms that equals `target` at `points`.
pub(super) fn formula(seeds: &[Seed], target: &[i32], points: Bits) -> Option<(Node, Cost, Kind)> {
    let mut span = Span::new(points);
    for term in candidates(seeds, points, false) {
        span.add(Some(term), &seeds[term].lanes);
    }
    let mut relation = span.add(Some(usize::MAX), target)?;
    let (_, divisor) = relation.pop()?;
    let ([less, more], cost) = sides(&relation, seeds);
    let sum = less.iter().fold(sum(more), |sum, term| binary(Binary::Sub, &sum, term));
    let expr = if divisor == 1 { sum } else { binary(Binary::Div, &sum, &int(divisor)) };
    Some((expr, cost + 6, Kind::Size))
}
