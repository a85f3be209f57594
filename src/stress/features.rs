//! The simple things about a case on which solutions branch: parities, extremes, runs and the like.
//!
//! A wrong solution is usually right except where a few of them meet, so tests should have every
//! such meeting, with every answer that it can have.

use std::cmp::Ordering;

use num_integer::Integer;

use crate::format::{Case, Field, Kind, trees};

/// A feature's value is less than this.
pub(super) const VALUES: usize = 8;
/// A case has at most so many features.
pub(super) const MOST: usize = 64;

/// The features of `case`. Cases with the same fields have them in the same order.
pub(super) fn of(case: &Case) -> Vec<u8> {
    // A number that is read again and again, perhaps under numbered names, is in effect a list.
    let stem = |field: &Field| field.name.replace(|it: char| it.is_ascii_digit(), "");
    let mut groups: Vec<(String, Vec<&Field>)> = Vec::new();
    for field in case {
        let name = stem(field);
        match groups.iter_mut().find(|group| group.0 == name) {
            Some((_, group)) => group.push(field),
            None => groups.push((name, vec![field])),
        }
    }
    let (mut features, mut singles) = (Features::default(), Vec::new());
    let mut is_in_loop = false;
    for (_, group) in groups.iter().take(5) {
        let numbers: Vec<_> = group.iter().flat_map(|field| &field.numbers).copied().collect();
        let first = group[0];
        match first.kind {
            Kind::Tree | Kind::Graph(_) => features.edges(&first.numbers, first.greatest as usize),
            Kind::Count { .. } if first.least == first.greatest => {}
            Kind::Count { .. } | Kind::Value if numbers.len() == 1 && !is_in_loop => {
                features.single(first);
                singles.push(numbers[0]);
            }
            Kind::Grid { columns } => {
                features.grid(first, columns);
                features.list(&numbers, first.origin());
            }
            _ => features.list(&numbers, first.origin()),
        }
        // What a count is followed by to the end of the case is its items, even where it is 1.
        is_in_loop = matches!(first.kind, Kind::Count { .. })
            && groups.len() == 2
            && groups[1].1[0].kind == Kind::Value;
    }
    for (at, &one) in singles.iter().enumerate().take(3) {
        singles[..at].iter().for_each(|&other| features.pair(one.into(), other.into()));
    }
    features.0.truncate(MOST);
    features.0
}

#[derive(Default)]
struct Features(Vec<u8>);

impl Features {
    /// A small number as it is, and a greater one by its parity.
    fn count(&mut self, count: usize) {
        self.0.push(if count < VALUES { count } else { VALUES - 2 + count % 2 } as u8);
    }

    fn remainder(&mut self, number: impl TryInto<i128>, modulus: i128) {
        self.0.push(number.try_into().unwrap_or(0).rem_euclid(modulus) as u8);
    }

    fn flag(&mut self, is_so: bool) {
        self.0.push(is_so.into());
    }

    /// Less, less by 1, equal, greater by 1, or greater.
    fn comparison(&mut self, one: i128, other: i128) {
        self.0.push(((one - other).clamp(-2, 2) + 2) as u8);
    }

    fn magnitude(&mut self, number: i128) {
        let bounds = [4, 16, 100, 1 << 10, 1 << 16, 1 << 31, 1 << 53];
        self.0.push(bounds.partition_point(|bound| *bound <= number.abs()) as u8);
    }

    fn single(&mut self, field: &Field) {
        let number = field.numbers[0];
        self.remainder(number, 2);
        self.count(number.abs_diff(field.origin()) as usize);
        if field.kind == Kind::Value {
            self.remainder(number, 4);
            self.remainder(number, 3);
            self.magnitude(number.into());
            let size = number.unsigned_abs().max(1);
            let odd = size >> size.trailing_zeros();
            let is_prime =
                || (3..=odd.isqrt().min(1 << 15)).step_by(2).all(|it| !odd.is_multiple_of(it));
            self.count(size.trailing_zeros() as usize);
            self.count(
                [odd == 1, odd.isqrt().pow(2) == odd, is_prime()]
                    .iter()
                    .take_while(|it| !**it)
                    .count(),
            );
        }
    }

    fn pair(&mut self, one: i128, other: i128) {
        self.comparison(one, other);
        let (less, more) = (one.abs().min(other.abs()).max(1), one.abs().max(other.abs()));
        self.count((more / less) as usize);
        self.count((more % less).min(less - more % less + 3) as usize);
        self.flag(less.gcd(&more) > 1);
    }

    fn list(&mut self, list: &[i64], origin: i64) {
        let list = if list.is_empty() { &[origin] } else { list };
        let sum = |items: &[i64]| items.iter().map(|&item| i128::from(item)).sum::<i128>();
        let count =
            |is_counted: &dyn Fn(i64) -> bool| list.iter().filter(|it| is_counted(**it)).count();
        let mut sorted = list.to_vec();
        sorted.sort_unstable();
        let (least, greatest) = (sorted[0], sorted[sorted.len() - 1]);
        let groups: Vec<_> = sorted.chunk_by(i64::eq).map(<[_]>::len).collect();

        self.remainder(sum(list), 2);
        self.count(count(&|item| item % 2 != 0));
        self.count(count(&|item| item % 2 == 0));
        let xor = list.iter().fold(0, |xor, item| xor ^ item);
        self.count(
            [xor == 0, xor == 1, xor ^ greatest > xor].iter().take_while(|it| !**it).count(),
        );
        self.count(groups.len());
        self.count(groups.iter().filter(|size| *size % 2 == 1).count().min(3));
        self.count(groups[0]);
        self.count(groups[groups.len() - 1]);
        self.count(least.abs_diff(origin).min(3) as usize);
        self.remainder(greatest, 2);
        self.magnitude(greatest.into());
        self.comparison(2 * i128::from(greatest), sum(list));
        let factor =
            |shift: i64| sorted.iter().fold(0, |gcd: u64, it| gcd.gcd(&it.abs_diff(shift)));
        self.count(factor(0).min(5) as usize);
        self.count(factor(least).min(5) as usize);
        // Whole powers of two in all items but one.
        let mut zeros: Vec<_> = list.iter().map(|item| item.trailing_zeros()).collect();
        zeros.sort_unstable();
        self.count(zeros[1.min(zeros.len() - 1)].min(4) as usize);

        for extreme in [least, greatest] {
            let places = [
                list.iter().position(|it| *it == extreme),
                list.iter().rposition(|it| *it == extreme),
            ];
            self.count(places.iter().flatten().fold(0, |both, place| 2 * both + place % 2));
        }
        let steps: Vec<_> = list.array_windows().map(|[one, next]| one.cmp(next)).collect();
        for (is_reversed, inward) in [(false, Ordering::Less), (true, Ordering::Greater)] {
            let mut steps = steps.clone();
            if is_reversed {
                steps.reverse();
            }
            let rising = steps.iter().take_while(|step| **step == inward).count();
            self.count(rising);
            self.flag(steps.get(rising) == Some(&Ordering::Equal));
            self.count(steps.iter().take_while(|step| step.is_eq()).count().min(4));
        }
        self.count(steps.split(|step| step.is_eq()).map(<[_]>::len).max().unwrap_or(0));
        self.flag(list[0] == origin);
        self.flag(list[list.len() - 1] == origin);
        let (front, back) = (&list[..list.len() / 2], &list[list.len().div_ceil(2)..]);
        self.flag(front.iter().eq(back.iter().rev()));
        self.comparison(sum(front), sum(back));
        let tops = |half: &[i64]| half.iter().filter(|it| **it == greatest).count() as i128;
        self.comparison(tops(front), tops(back));
        self.comparison(2 * tops(list), list.len() as i128);
    }

    fn grid(&mut self, field: &Field, columns: usize) {
        let cells = &field.numbers;
        for plain in [field.least, field.greatest] {
            let rows =
                cells.chunks(columns).filter(|row| row.iter().all(|it| *it == plain)).count();
            let is_plain =
                |&at: &usize| cells.iter().skip(at).step_by(columns).all(|it| *it == plain);
            let columns = (0..columns).filter(is_plain).count();
            self.count(rows);
            self.count(columns);
            self.comparison(rows as i128, columns as i128);
        }
    }

    fn edges(&mut self, ends: &[i64], vertices: usize) {
        let mut near = vec![Vec::new(); vertices.max(1) + 1];
        for (one, other) in trees::edges(ends) {
            near[one as usize].push(other as usize);
            near[other as usize].push(one as usize);
        }
        // The furthest vertex from one, its distance, and how many vertices are reached.
        let furthest = |from: usize| {
            let (mut found, mut is_seen) = (vec![(from, 0)], vec![false; near.len()]);
            is_seen[from] = true;
            let mut next = 0;
            while let Some(&(vertex, distance)) = found.get(next) {
                let new =
                    near[vertex].iter().filter(|&&to| !std::mem::replace(&mut is_seen[to], true));
                found.extend(new.map(|&to| (to, distance + 1)));
                next += 1;
            }
            (found[next - 1].0, found[next - 1].1, next)
        };
        let (end, depth, reached) = furthest(1);
        let diameter = furthest(end).1;
        self.count(depth);
        self.count(diameter);
        self.remainder(diameter, 3);
        self.comparison(2 * depth as i128, diameter as i128);
        self.comparison(depth as i128, diameter as i128);
        self.flag(reached == vertices);
        self.count(near[1].len());
        self.count(near.iter().map(Vec::len).max().unwrap_or(0));
        self.count(near.iter().filter(|own| own.len() == 1).count());
        self.flag(ends.chunks(2).all(|edge| edge[0] < edge[1]));
    }
}
