//! From a formula to its automaton.

use std::cell::RefCell;

use hashbrown::HashMap;
use num_bigint::BigInt;

use super::{
    atoms,
    automaton::Automaton,
    formula::{Definition, Formula, Formulas, Node},
    numeration::Numeration,
    term::{Term, Var},
    work::{Decided, Stop, Work},
};

/// A constant of more bits is read from a track of its own, with a state for each digit.
const MOST_INLINE_BITS: u64 = 7;

/// Builds automata in one numeration, and remembers them.
pub(crate) struct Decider<'a> {
    pub(crate) numeration: Numeration,
    pub(crate) formulas: &'a Formulas,
    pub(crate) work: &'a Work,
    sets: RefCell<HashMap<Formula, Automaton>>,
    graphs: RefCell<HashMap<Var, Automaton>>,
}

impl<'a> Decider<'a> {
    pub(crate) fn new(numeration: Numeration, formulas: &'a Formulas, work: &'a Work) -> Self {
        Self { numeration, formulas, work, sets: RefCell::default(), graphs: RefCell::default() }
    }

    /// Where `formula` holds. Each track is a free variable with no definition.
    pub(crate) fn set(&self, formula: Formula) -> Decided<Automaton> {
        if let Some(known) = self.sets.borrow().get(&formula) {
            return Ok(known.clone());
        }
        let set = stacker::maybe_grow(1 << 17, 1 << 22, || self.build(formula))?;
        self.sets.borrow_mut().insert(formula, set.clone());
        Ok(set)
    }

    /// The members of `set` at which `formula` holds.
    pub(crate) fn filter(&self, set: &Automaton, formula: Formula) -> Decided<Automaton> {
        set.and(&self.set(formula)?, self.work)
    }

    fn build(&self, formula: Formula) -> Decided<Automaton> {
        let (numeration, work) = (self.numeration, self.work);
        if formula.is_negated {
            return self.set(!formula)?.not(work);
        }
        let atom = match self.formulas.node(formula) {
            Node::All(_) => return self.eliminate(self.conjuncts(formula)?, &[]),
            Node::Exists(vars, body) => return self.eliminate(self.conjuncts(body)?, &vars),
            Node::Zero(term) => self.comparison(term, true)?,
            Node::Negative(term) => self.comparison(term, false)?,
            Node::Multiple(term, modulus) => atoms::multiple(numeration, &term, &modulus, work)?,
            Node::Ones { .. } if numeration != Numeration::Binary => return Err(Stop::Numeration),
            Node::Ones { term, count, bound, wraps } => {
                let x = self.formulas.var(false);
                self.substitute(atoms::ones(x, count, bound, wraps, work)?, &[x], &[term])?
            }
        };
        let (mut parts, mut defined) = (vec![atom.clone()], Vec::new());
        for &var in &atom.tracks {
            if let Some(definition) = self.formulas.definition(var) {
                parts.push(self.graph(var, definition)?);
                defined.push(var);
            }
        }
        self.eliminate(parts, &defined)
    }

    pub(crate) fn conjuncts(&self, formula: Formula) -> Decided<Vec<Automaton>> {
        match self.formulas.node(formula) {
            Node::All(parts) if !formula.is_negated => {
                parts.iter().map(|&it| self.set(it)).collect()
            }
            _ => Ok(vec![self.set(formula)?]),
        }
    }

    fn comparison(&self, mut term: Term, is_equation: bool) -> Decided<Automaton> {
        if term.constant.bits() <= MOST_INLINE_BITS {
            return atoms::comparison(self.numeration, &term, is_equation, self.work);
        }
        let (sign, size) = std::mem::take(&mut term.constant).into_parts();
        let var = self.formulas.var(false);
        term.multiples.insert(var, BigInt::from_biguint(sign, 1_u8.into()));
        let open = atoms::comparison(self.numeration, &term, is_equation, self.work)?;
        let fixed = atoms::constant(self.numeration, var, &size.into(), self.work)?;
        self.eliminate(vec![open, fixed], &[var])
    }

    /// Where `var` has the value that its definition gives.
    fn graph(&self, var: Var, definition: Definition) -> Decided<Automaton> {
        if let Some(known) = self.graphs.borrow().get(&var) {
            return Ok(known.clone());
        }
        let f = self.formulas;
        let new_for = |term: &Term| f.var(!term.is_natural());
        // It is built on a stand-in, which has no definition to unfold.
        let operands = match &definition {
            Definition::Bitwise(_, a, b) => [new_for(a), new_for(b)],
            _ => [f.var(false), f.var(false)],
        };
        let value = f.var(var.is_signed);
        let graph = match (definition, self.numeration) {
            (Definition::Cases(cases), _) => {
                self.set(f.any(cases.iter().map(|(test, it)| f.all([*test, f.equal(value, it)]))))?
            }
            (Definition::Quotient(of, by), _) => {
                let rest = of - Term::from(value) * &by;
                self.set(f.all([f.at_most(0, &rest), f.less(&rest, by)]))?
            }
            (Definition::Remainder(of, by), _) => {
                self.set(f.all([f.multiple(of - value, &by), f.less(value, by)]))?
            }
            (Definition::Bitwise(op, a, b), Numeration::Binary) => {
                let relation = atoms::bitwise(op, [operands[0], operands[1], value], self.work)?;
                self.substitute(relation, &operands, &[a, b])?
            }
            // For n > 0, floor(phi * n) - 1 has the digits of n - 1 and then a 0.
            (Definition::TimesPhi(n), Numeration::Zeckendorf) => {
                let less_one = [n.clone() - 1, Term::from(value) - 1];
                let shifted = atoms::shifted(operands, self.work)?;
                let at_zero = self.set(f.all([f.equal(n, 0), f.equal(value, 0)]))?;
                self.substitute(shifted, &operands, &less_one)?.or(&at_zero, self.work)?
            }
            _ => return Err(Stop::Numeration),
        };
        let graph = graph.renamed(&[value], &[var]);
        self.graphs.borrow_mut().insert(var, graph.clone());
        Ok(graph)
    }

    /// `set` with terms in place of `vars`, which the terms must not mention.
    pub(crate) fn substitute(
        &self,
        set: Automaton,
        vars: &[Var],
        terms: &[Term],
    ) -> Decided<Automaton> {
        let mut parts = self.conjuncts(self.formulas.assigned(vars, terms))?;
        parts.push(set);
        self.eliminate(parts, vars)
    }

    /// Where some values of `vars` satisfy all of `parts`. Each variable goes as early as it can,
    /// since each track doubles the size of a table.
    pub(crate) fn eliminate(&self, mut parts: Vec<Automaton>, vars: &[Var]) -> Decided<Automaton> {
        let width = |parts: &[Automaton], var: &Var| {
            let with = parts.iter().filter(|it| it.tracks.contains(var));
            let mut tracks: Vec<_> = with.flat_map(|it| &it.tracks).collect();
            tracks.sort();
            tracks.dedup();
            tracks.len()
        };
        loop {
            let widths = vars.iter().map(|var| (width(&parts, var), var));
            let Some((_, var)) = widths.filter(|it| it.0 > 0).min() else {
                return self.intersection(parts);
            };
            let (with, rest): (Vec<_>, Vec<_>) =
                parts.into_iter().partition(|it| it.tracks.contains(var));
            let done: Vec<_> = vars.iter().copied().filter(|it| width(&rest, it) == 0).collect();
            parts = rest;
            parts.push(self.intersection(with)?.exists(&done, self.work)?);
        }
    }

    fn intersection(&self, mut parts: Vec<Automaton>) -> Decided<Automaton> {
        parts.sort_by_key(|it| (!it.is_empty(), it.tracks.len(), it.states()));
        let Some((first, rest)) = parts.split_first() else {
            return Automaton::everything(self.numeration, Vec::new(), self.work);
        };
        rest.iter().try_fold(first.clone(), |all, it| match all.is_empty() {
            true => Ok(Automaton::nothing(self.numeration)),
            false => all.and(it, self.work),
        })
    }

    pub(crate) fn union(
        &self,
        sets: impl IntoIterator<Item = Decided<Automaton>>,
    ) -> Decided<Automaton> {
        let nothing = Automaton::nothing(self.numeration);
        sets.into_iter().try_fold(nothing, |all, set| all.or(&set?, self.work))
    }

    /// Whether `formula` holds on all of `set`.
    pub(crate) fn always(&self, set: &Automaton, formula: Formula) -> Decided<bool> {
        Ok(self.filter(set, !formula)?.is_empty())
    }

    /// The greatest value of `term` on `set`: `None` if the set is empty or there is no bound.
    pub(crate) fn maximum(&self, set: &Automaton, term: &Term) -> Decided<Option<BigInt>> {
        Ok(self.minimum(set, &-term.clone())?.map(|it| -it))
    }

    /// The least value of `term` on `set`: `None` if the set is empty or there is no bound.
    pub(crate) fn minimum(&self, set: &Automaton, term: &Term) -> Decided<Option<BigInt>> {
        let value = self.formulas.var(!term.is_natural());
        let graph = self.set(self.formulas.equal(value, term))?;
        let values = set.only(&graph.tracks, self.work)?.and(&graph, self.work)?;
        Ok(values.only(&[value], self.work)?.minimum())
    }
}
