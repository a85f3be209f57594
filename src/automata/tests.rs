//! The decision procedure against plain evaluation.

use num_bigint::BigInt;
use num_integer::Integer;
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::*;

/// The value at some values of the variables in scope, worked out with no help from the formula.
type Plain<T> = Box<dyn Fn(&[i64]) -> T>;

struct Maker<'a> {
    f: &'a Formulas,
    numeration: Numeration,
    scope: Vec<Var>,
    random: ChaCha8Rng,
}

impl Maker<'_> {
    fn pick(&mut self, least: i64, greatest: i64) -> i64 {
        least + (self.random.next_u64() % (greatest - least + 1) as u64) as i64
    }

    fn term(&mut self, depth: u32) -> (Term, Plain<i64>) {
        let (f, at) = (self.f, self.pick(0, self.scope.len() as i64 - 1) as usize);
        let k = [-3, -2, 2, 3, 4, 5][self.pick(0, 5) as usize];
        if depth == 0 {
            let c = [0, 0, 0, 1, -1, 7, -200][self.pick(0, 6) as usize];
            return (Term::from(self.scope[at]) + c, Box::new(move |v| v[at] + c));
        }
        let ((a, x), (b, y)) = (self.term(depth - 1), self.term(0));
        match self.pick(0, 11) {
            0 => (a + b, Box::new(move |v| x(v) + y(v))),
            1 => (a - b, Box::new(move |v| x(v) - y(v))),
            2 => (a * &k.into(), Box::new(move |v| x(v) * k)),
            3 => (f.quotient(&a, &k.into()), Box::new(move |v| Integer::div_floor(&x(v), &k))),
            4 => (f.remainder(&a, &k.into()), Box::new(move |v| x(v).mod_floor(&k))),
            5 => (f.min(a, b), Box::new(move |v| x(v).min(y(v)))),
            6 => (f.max(a, b), Box::new(move |v| x(v).max(y(v)))),
            7 => (f.abs(&a), Box::new(move |v| x(v).abs())),
            8 => (k.into(), Box::new(move |_| k)),
            _ if self.numeration == Numeration::Zeckendorf => {
                let phi = (1.0 + 5_f64.sqrt()) / 2.0;
                (f.times_phi(&a), Box::new(move |v| (x(v).abs() as f64 * phi) as i64))
            }
            9 => (f.bitwise(Bitwise::And, &a, &b), Box::new(move |v| x(v) & y(v))),
            10 => (f.bitwise(Bitwise::Or, &a, &b), Box::new(move |v| x(v) | y(v))),
            _ => (f.bitwise(Bitwise::Xor, &a, &b), Box::new(move |v| x(v) ^ y(v))),
        }
    }

    fn formula(&mut self, depth: u32) -> (Formula, Plain<bool>) {
        let f = self.f;
        if depth == 0 {
            let deep = self.pick(0, 2) as u32;
            let ((a, x), (b, y)) = (self.term(deep), self.term(u32::from(deep < 2)));
            return match self.pick(0, 4) {
                0 | 1 => (f.equal(a, b), Box::new(move |v| x(v) == y(v))),
                2 if self.numeration == Numeration::Binary => {
                    (f.ones(&a, 1, 2, false), Box::new(move |v| x(v).abs().count_ones() == 1))
                }
                _ => (f.less(a, b), Box::new(move |v| x(v) < y(v))),
            };
        }
        if self.scope.len() == 2 && self.pick(0, 1) == 0 {
            // Plain evaluation needs a bound, here one that is longer than the free variables.
            let bound = f.var(true);
            let reach = f.abs(&self.scope[0].into()) + 20;
            self.scope.push(bound);
            let (body, holds) = self.formula(depth - 1);
            self.scope.pop();
            let within = f.all([f.at_most(-reach.clone(), bound), f.at_most(bound, reach), body]);
            let reach = |v: &[i64]| -v[0].abs() - 20..=v[0].abs() + 20;
            let plain = move |v: &[i64]| reach(v).any(|it| holds(&[v[0], v[1], it]));
            return (f.exists(&[bound], within), Box::new(plain));
        }
        let ((a, x), (b, y)) = (self.formula(depth - 1), self.formula(0));
        match self.pick(0, 2) {
            0 => (f.all([a, b]), Box::new(move |v| x(v) && y(v))),
            1 => (f.any([a, b]), Box::new(move |v| x(v) || y(v))),
            _ => (!a, Box::new(move |v| !x(v))),
        }
    }
}

#[test]
fn random_formulas_agree_with_plain_evaluation() {
    let mut decided = 0;
    for seed in 0..300 {
        let (f, work) = (Formulas::new(), Work::new(10_000_000));
        let numeration = Numeration::ALL[seed as usize % 2];
        let scope = vec![f.var(true), f.var(false)];
        let random = ChaCha8Rng::seed_from_u64(seed);
        let mut maker = Maker { f: &f, numeration, scope: scope.clone(), random };
        let (formula, plain) = maker.formula(seed as u32 % 3);
        let set = Decider::new(numeration, &f, &work).set(formula);
        let Ok(set) = set.and_then(|it| it.over(&scope, &work)) else { continue };
        decided += 1;
        let far = (0..40).map(|_| [maker.pick(-500, 500), maker.pick(0, 500)]);
        for point in (-6..7).flat_map(|x| (0..9).map(move |y| [x, y])).chain(far) {
            let is_member = set.contains(&point.map(BigInt::from));
            assert_eq!(is_member, plain(&point), "seed {seed} at {point:?}");
        }
        for member in set.first_members(30, &Work::new(u64::MAX)).unwrap() {
            assert!(member[0].abs() > 500 || plain(&member), "seed {seed} lists {member:?}");
        }
    }
    assert!(decided > 250, "only {decided} were decided");
}

#[test]
fn finds_least_values_of_any_size() {
    for numeration in Numeration::ALL {
        let (f, work) = (Formulas::new(), Work::new(u64::MAX));
        let (decider, x) = (Decider::new(numeration, &f, &work), f.var(true));
        let least = |formula| decider.minimum(&decider.set(formula).unwrap(), &x.into()).unwrap();
        let thirds = f.multiple(x.into(), &3.into());
        for bound in [-BigInt::from(3).pow(50), (-3).into(), 0.into(), BigInt::from(3).pow(50)] {
            assert_eq!(least(f.all([thirds, f.less(bound.clone(), x)])), Some(&bound + 3));
            assert_eq!(least(f.all([thirds, f.less(x, bound)])), None);
        }
        assert_eq!(least(f.less(-2, x)), Some((-1).into()));
        assert_eq!(least(Formula::FALSE), None);
    }
}

#[test]
fn decides_beatty_s_theorem_for_the_golden_ratio() {
    let (f, work) = (Formulas::new(), Work::new(u64::MAX));
    let (m, n) = (f.var(false), f.var(false));
    let lower = f.exists(&[n], f.equal(m, f.times_phi(&n.into())));
    let upper = f.exists(&[n], f.equal(m, f.times_phi(&n.into()) + n));
    let in_both_or_neither = f.either(lower, upper, !upper);
    let decider = Decider::new(Numeration::Zeckendorf, &f, &work);
    assert_eq!(decider.set(in_both_or_neither).unwrap().first_members(9, &work).unwrap(), [[0]]);
    let binary = Decider::new(Numeration::Binary, &f, &work);
    assert_eq!(binary.set(lower).unwrap_err(), Stop::Numeration);
}

#[test]
fn stops_at_the_budget() {
    let (f, work) = (Formulas::new(), Work::new(100_000));
    let (decider, x) = (Decider::new(Numeration::Binary, &f, &work), f.var(false));
    assert_eq!(decider.set(f.multiple(x.into(), &(1_i64 << 40).into())).unwrap_err(), Stop::Size);
    assert_eq!(decider.set(f.multiple(x.into(), &999_983.into())).unwrap_err(), Stop::Work);
}
