//! Sums with their like terms collected, as in `2 * a > b` for `a - b + a > 0`.

use crate::pattern::grammar::{Binary, Node, Op, binary, int, plus};

/// A constant, plus some terms, each so many times.
#[derive(Default)]
pub(super) struct Collected {
    terms: Vec<(Node, i64)>,
    constant: i64,
    /// Whether a term came more than once.
    pub(super) had_repeats: bool,
}

impl Collected {
    /// The terms of `more - less`.
    pub(super) fn of(more: &Node, less: Option<&Node>) -> Self {
        let mut collected = Self::default();
        collected.add(more, 1);
        less.into_iter().for_each(|less| collected.add(less, -1));
        collected
    }

    fn add(&mut self, expr: &Node, sign: i64) {
        match (&expr.op, &expr.args[..]) {
            (Op::Int(value), _) => self.constant = self.constant.saturating_add(sign * value),
            (Op::Binary(op @ (Binary::Add | Binary::Sub)), [x, y]) => {
                self.add(x, sign);
                self.add(y, if *op == Binary::Add { sign } else { -sign });
            }
            _ => match self.terms.iter_mut().find(|it| it.0 == *expr) {
                Some((_, times)) => (*times, self.had_repeats) = (*times + sign, true),
                None => self.terms.push((expr.clone(), sign)),
            },
        }
    }

    /// Without the terms that are multiples of `modulus`.
    pub(super) fn modulo(mut self, modulus: i64) -> Self {
        self.terms.retain(|it| it.1.checked_rem(modulus) != Some(0));
        self
    }

    fn with_sign(&self, sign: i64) -> impl Iterator<Item = Node> {
        self.terms.iter().filter(move |it| it.1 * sign > 0).map(|(term, times)| match times.abs() {
            1 => term.clone(),
            times => binary(Binary::Mul, &int(times), term),
        })
    }

    fn sum(&self, sign: i64) -> Node {
        self.with_sign(sign).reduce(|x, y| binary(Binary::Add, &x, &y)).unwrap_or_else(|| int(0))
    }

    pub(super) fn expr(&self) -> Node {
        let less = |sum, term| binary(Binary::Sub, &sum, &term);
        plus(&self.with_sign(-1).fold(self.sum(1), less), self.constant)
    }

    /// Two sums whose difference it is, with nothing subtracted in either.
    pub(super) fn sides(&self) -> [Node; 2] {
        [1, -1].map(|sign| plus(&self.sum(sign), self.constant.saturating_mul(sign).max(0)))
    }
}
