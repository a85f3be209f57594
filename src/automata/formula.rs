//! Formulas on integers, with Python's meaning for each operation.
//!
//! What is not linear, such as `x // 3` or `min(x, y)`, is a variable with a [`Definition`]. Each is
//! a total function of other variables, so it means the same under any negation or quantifier.

use std::{
    cell::RefCell,
    ops::{BitAnd, BitOr, BitXor, Not},
};

use hashbrown::HashMap;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::term::{Term, Var};

/// A [`Node`] of some [`Formulas`], or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Formula {
    index: u32,
    pub(crate) is_negated: bool,
}

impl Formula {
    pub(crate) const TRUE: Self = Self { index: 0, is_negated: false };
    pub(crate) const FALSE: Self = Self { index: 0, is_negated: true };

    pub(crate) fn as_constant(self) -> Option<bool> {
        (self.index == 0).then_some(!self.is_negated)
    }
}

impl From<bool> for Formula {
    fn from(holds: bool) -> Self {
        if holds { Self::TRUE } else { Self::FALSE }
    }
}

impl Not for Formula {
    type Output = Self;

    fn not(self) -> Self {
        Self { is_negated: !self.is_negated, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Node {
    Zero(Term),
    Negative(Term),
    /// The term is a multiple of the positive number.
    Multiple(Term, BigInt),
    /// The natural term has `count` binary ones: modulo `bound` if it `wraps`, and otherwise with
    /// any number above `bound` taken for `bound`.
    Ones {
        term: Term,
        count: usize,
        bound: usize,
        wraps: bool,
    },
    All(Vec<Formula>),
    Exists(Vec<Var>, Formula),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Definition {
    /// Exactly one of the conditions holds.
    Cases(Vec<(Formula, Term)>),
    /// By a positive number, rounded down.
    Quotient(Term, BigInt),
    Remainder(Term, BigInt),
    Bitwise(Bitwise, Term, Term),
    /// floor(phi * term), for a term that is never negative.
    TimesPhi(Term),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Bitwise {
    And,
    Or,
    Xor,
}

impl Bitwise {
    pub(crate) fn apply<T>(self, a: T, b: T) -> T
    where
        T: BitAnd<Output = T> + BitOr<Output = T> + BitXor<Output = T>,
    {
        match self {
            Self::And => a & b,
            Self::Or => a | b,
            Self::Xor => a ^ b,
        }
    }
}

/// Makes formulas and terms, folds what is constant, and keeps one copy of each.
pub(crate) struct Formulas(RefCell<Store>);

#[derive(Default)]
struct Store {
    nodes: Vec<Node>,
    formulas: HashMap<Node, Formula>,
    /// By variable.
    definitions: Vec<Option<Definition>>,
    defined: HashMap<Definition, Var>,
}

impl Formulas {
    pub(crate) fn new() -> Self {
        Self(RefCell::new(Store { nodes: vec![Node::All(Vec::new())], ..Store::default() }))
    }

    /// What `formula` states, or denies if it is negated.
    pub(crate) fn node(&self, formula: Formula) -> Node {
        self.0.borrow().nodes[formula.index as usize].clone()
    }

    pub(crate) fn definition(&self, var: Var) -> Option<Definition> {
        self.0.borrow().definitions[var.index as usize].clone()
    }

    pub(crate) fn var(&self, is_signed: bool) -> Var {
        let definitions = &mut self.0.borrow_mut().definitions;
        definitions.push(None);
        Var { index: definitions.len() as u32 - 1, is_signed }
    }

    /// New variables, signed as `vars` are.
    pub(crate) fn vars_like(&self, vars: &[Var]) -> Vec<Var> {
        vars.iter().map(|it| self.var(it.is_signed)).collect()
    }

    fn formula(&self, node: Node) -> Formula {
        let Store { nodes, formulas, .. } = &mut *self.0.borrow_mut();
        *formulas.entry(node).or_insert_with_key(|node| {
            nodes.push(node.clone());
            Formula { index: nodes.len() as u32 - 1, is_negated: false }
        })
    }

    fn define(&self, definition: Definition, is_natural: bool) -> Term {
        let Store { definitions, defined, .. } = &mut *self.0.borrow_mut();
        Term::from(*defined.entry(definition).or_insert_with_key(|definition| {
            definitions.push(Some(definition.clone()));
            Var { index: definitions.len() as u32 - 1, is_signed: !is_natural }
        }))
    }

    pub(crate) fn equal(&self, a: impl Into<Term>, b: impl Into<Term>) -> Formula {
        let difference = a.into() - b;
        let content = difference.content();
        if content.is_zero() || !difference.constant.is_multiple_of(&content) {
            return (content.is_zero() && difference.constant.is_zero()).into();
        }
        let term = difference.map(|it| it / &content);
        let value = -&term.constant;
        match (term.clone() + value.clone()).as_var().and_then(|it| self.definition(it)) {
            Some(Definition::Remainder(_, by)) if value.is_negative() || value >= by => {
                false.into()
            }
            Some(Definition::Remainder(of, by)) => self.multiple(of - value, &by),
            _ if term.is_natural() && term.constant.is_positive() => Formula::FALSE,
            _ => self.formula(Node::Zero(term)),
        }
    }

    pub(crate) fn less(&self, a: impl Into<Term>, b: impl Into<Term>) -> Formula {
        let difference = a.into() - b;
        let content = difference.content();
        if difference.is_natural() || content.is_zero() {
            return (!difference.is_natural()).into();
        }
        if content.is_negative() {
            return !self.less(-difference, 1);
        }
        self.formula(Node::Negative(difference.map(|it| it.div_floor(&content))))
    }

    pub(crate) fn at_most(&self, a: impl Into<Term>, b: impl Into<Term>) -> Formula {
        !self.less(b, a)
    }

    /// `modulus` is positive.
    pub(crate) fn multiple(&self, term: Term, modulus: &BigInt) -> Formula {
        let term = term.map(|it| it.mod_floor(modulus));
        match term.as_constant() {
            Some(constant) => constant.is_zero().into(),
            None => self.formula(Node::Multiple(term, modulus.clone())),
        }
    }

    /// See [`Node::Ones`]. The ones are those of the term's absolute value.
    pub(crate) fn ones(&self, term: &Term, count: usize, bound: usize, wraps: bool) -> Formula {
        self.formula(Node::Ones { term: self.abs(term), count, bound, wraps })
    }

    pub(crate) fn all(&self, parts: impl IntoIterator<Item = Formula>) -> Formula {
        let (parts, mut flat) = (Vec::from_iter(parts), Vec::new());
        for &part in &parts {
            match &self.0.borrow().nodes[part.index as usize] {
                Node::All(inner) if !part.is_negated => flat.extend(inner),
                _ => flat.push(part),
            }
        }
        flat.sort_unstable();
        flat.dedup();
        let is_denied = |it: &Formula| flat.binary_search(&!*it).is_ok();
        if flat.first() == Some(&Formula::FALSE) || parts.iter().chain(&flat).any(is_denied) {
            return Formula::FALSE;
        }
        match flat[..] {
            [] => Formula::TRUE,
            [only] => only,
            _ => self.formula(Node::All(flat)),
        }
    }

    pub(crate) fn any(&self, parts: impl IntoIterator<Item = Formula>) -> Formula {
        !self.all(parts.into_iter().map(Not::not))
    }

    pub(crate) fn either(&self, test: Formula, then: Formula, otherwise: Formula) -> Formula {
        match (then, otherwise) {
            _ if then == otherwise => then,
            (Formula::TRUE, _) => self.any([test, otherwise]),
            (_, Formula::TRUE) => self.any([!test, then]),
            _ => self.any([self.all([test, then]), self.all([!test, otherwise])]),
        }
    }

    pub(crate) fn exists(&self, vars: &[Var], body: Formula) -> Formula {
        match vars.is_empty() || body.as_constant().is_some() {
            true => body,
            false => self.formula(Node::Exists(vars.to_vec(), body)),
        }
    }

    /// That each of `vars` equals its term.
    pub(crate) fn assigned(&self, vars: &[Var], terms: &[Term]) -> Formula {
        self.all(vars.iter().zip(terms).map(|(&var, term)| self.equal(var, term)))
    }

    /// The term of the one condition that holds, or 0 if none does. No two may hold at once.
    pub(crate) fn cases(&self, mut cases: Vec<(Formula, Term)>) -> Term {
        cases.push((!self.any(cases.iter().map(|it| it.0)), Term::default()));
        self.whole_cases(cases, false)
    }

    fn whole_cases(&self, mut cases: Vec<(Formula, Term)>, is_natural: bool) -> Term {
        cases.retain(|it| it.0 != Formula::FALSE);
        if cases.iter().all(|it| it.1 == cases[0].1) {
            return cases.swap_remove(0).1;
        }
        let is_natural = is_natural || cases.iter().all(|it| it.1.is_natural());
        self.define(Definition::Cases(cases), is_natural)
    }

    pub(crate) fn choose(&self, test: Formula, then: Term, otherwise: Term) -> Term {
        self.whole_cases(vec![(test, then), (!test, otherwise)], false)
    }

    pub(crate) fn abs(&self, term: &Term) -> Term {
        let is_negative = self.less(term, 0);
        self.whole_cases(vec![(is_negative, -term.clone()), (!is_negative, term.clone())], true)
    }

    pub(crate) fn min(&self, a: Term, b: Term) -> Term {
        self.choose(self.less(&a, &b), a, b)
    }

    pub(crate) fn max(&self, a: Term, b: Term) -> Term {
        let (is_less, is_natural) = (self.less(&a, &b), a.is_natural() || b.is_natural());
        self.whole_cases(vec![(is_less, b), (!is_less, a)], is_natural)
    }

    /// Rounded down. `divisor` is not 0.
    pub(crate) fn quotient(&self, term: &Term, divisor: &BigInt) -> Term {
        if divisor.is_negative() {
            self.quotient(&-term.clone(), &-divisor)
        } else if term.content().is_multiple_of(divisor) {
            term.map(|it| it.div_floor(divisor))
        } else {
            self.define(Definition::Quotient(term.clone(), divisor.clone()), term.is_natural())
        }
    }

    /// With the sign of `divisor`, which is not 0.
    pub(crate) fn remainder(&self, term: &Term, divisor: &BigInt) -> Term {
        if divisor.is_negative() {
            -self.remainder(&-term.clone(), &-divisor)
        } else if term.content().is_multiple_of(divisor) {
            term.constant.mod_floor(divisor).into()
        } else {
            self.define(Definition::Remainder(term.clone(), divisor.clone()), true)
        }
    }

    pub(crate) fn bitwise(&self, op: Bitwise, a: &Term, b: &Term) -> Term {
        let is_low_mask = |it: &BigInt| it.bits() <= 4 && (it + 1_u8).magnitude().count_ones() == 1;
        match (a.as_constant(), b.as_constant()) {
            (Some(a), Some(b)) => op.apply(a.clone(), b.clone()).into(),
            (Some(_), None) => self.bitwise(op, b, a),
            (_, Some(b)) if b.is_zero() && op != Bitwise::And => a.clone(),
            // As a remainder, it can be read in either numeration.
            (_, Some(b)) if op == Bitwise::And && b.is_positive() && is_low_mask(b) => {
                self.remainder(a, &(b + BigInt::one()))
            }
            _ => {
                let is_natural = match op {
                    Bitwise::And => a.is_natural() || b.is_natural(),
                    _ => a.is_natural() && b.is_natural(),
                };
                self.define(Definition::Bitwise(op, a.clone(), b.clone()), is_natural)
            }
        }
    }

    /// floor(phi * abs(term))
    pub(crate) fn times_phi(&self, term: &Term) -> Term {
        let size = self.abs(term);
        match size.as_constant() {
            Some(n) => ((n + (n * n * 5_u8).sqrt()) / 2_u8).into(),
            None => self.define(Definition::TimesPhi(size), true),
        }
    }
}
