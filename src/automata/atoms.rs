//! The automata of single relations: comparisons, remainders, and operations on digits.

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};

use super::{
    automaton::Automaton,
    formula::Bitwise,
    numeration::Numeration::{self, Binary, Zeckendorf},
    term::{Term, Var},
    work::{Decided, Stop, Work},
};

/// A comparison has about as many states as its multipliers and its constant add up to.
const MOST_FACTOR: i64 = 1 << 22;

/// A term in machine integers.
struct Sum {
    tracks: Vec<Var>,
    factors: Vec<i64>,
    constant: i64,
}

impl Sum {
    fn new(term: &Term) -> Decided<Self> {
        let factors = term.multiples.values().map(small).collect::<Decided<_>>()?;
        let tracks = term.multiples.keys().copied().collect();
        Ok(Self { tracks, factors, constant: small(&term.constant)? })
    }

    fn of(&self, letter: usize) -> i64 {
        self.factors.iter().enumerate().map(|(i, times)| times * (letter >> i & 1) as i64).sum()
    }

    /// What a letter adds. A negative `x` is `-1` less its digits.
    fn digit(&self, signs: usize, letter: usize) -> i64 {
        self.of(letter & !signs) - self.of(letter & signs)
    }

    fn offset(&self, signs: usize) -> i64 {
        self.constant - self.of(signs)
    }
}

fn small(number: &BigInt) -> Decided<i64> {
    number.to_i64().filter(|it| (-MOST_FACTOR..=MOST_FACTOR).contains(it)).ok_or(Stop::Size)
}

/// The digits read so far are worth `p` of the last place read and `q` of the place after it. At
/// the end that is `p + q`.
fn append(numeration: Numeration, (p, q): (i64, i64), digit: i64) -> (i64, i64) {
    match numeration {
        Binary => (2 * p + digit, 0),
        Zeckendorf => (p + q + digit, p),
    }
}

/// `term == 0` if `is_equation`, and otherwise `term < 0`.
pub(super) fn comparison(
    numeration: Numeration,
    term: &Term,
    is_equation: bool,
    work: &Work,
) -> Decided<Automaton> {
    #[derive(Clone, PartialEq, Eq, Hash)]
    enum Total {
        Open(usize, (i64, i64)),
        Negative,
    }
    let sum = Sum::new(term)?;
    let reach: i64 = sum.factors.iter().map(|it| it.abs()).sum();
    // From here on, no digits can make the total any less.
    let only_grows = |p: i64, q: i64| p >= reach && (numeration == Binary || q >= reach);
    let step = |total: &Total, letter| {
        let &Total::Open(signs, pair) = total else { return Some(Total::Negative) };
        let (p, q) = append(numeration, pair, sum.digit(signs, letter));
        match p + q + sum.offset(signs) {
            1.. if only_grows(p, q) => None,
            ..=-1 if only_grows(-p, -q) => (!is_equation).then_some(Total::Negative),
            _ => Some(Total::Open(signs, (p, q))),
        }
    };
    let accepts = |total: &Total| match *total {
        Total::Open(signs, (p, q)) if is_equation => p + q + sum.offset(signs) == 0,
        Total::Open(signs, (p, q)) => p + q + sum.offset(signs) < 0,
        Total::Negative => true,
    };
    let begin = |signs| Some(Total::Open(signs, (0, 0)));
    Automaton::of_machine(numeration, sum.tracks.clone(), work, begin, step, accepts)
}

/// `term % modulus == 0`, for a positive modulus.
pub(super) fn multiple(
    numeration: Numeration,
    term: &Term,
    modulus: &BigInt,
    work: &Work,
) -> Decided<Automaton> {
    let (sum, modulus) = (Sum::new(term)?, small(modulus)?);
    let step = |&(signs, pair): &(usize, (i64, i64)), letter| {
        let (p, q) = append(numeration, pair, sum.digit(signs, letter));
        Some((signs, (p.rem_euclid(modulus), q)))
    };
    let accepts =
        |&(signs, (p, q)): &(usize, (i64, i64))| (p + q + sum.offset(signs)) % modulus == 0;
    let begin = |signs| Some((signs, (0, 0)));
    Automaton::of_machine(numeration, sum.tracks.clone(), work, begin, step, accepts)
}

/// `var == number`, with a state for each digit.
pub(super) fn constant(
    numeration: Numeration,
    var: Var,
    number: &BigInt,
    work: &Work,
) -> Decided<Automaton> {
    work.spend((number.bits() as usize).saturating_pow(2) / 16)?;
    let digits = numeration.digits(number);
    let begin = |signs| ((signs == 1) == number.is_negative()).then_some(digits.len());
    let step = |&left: &usize, letter| match left == digits.len() && letter == 0 {
        true => Some(left),
        false => left.checked_sub(1).filter(|&place| digits[place] == (letter == 1)),
    };
    Automaton::of_machine(numeration, vec![var], work, begin, step, |&left| left == 0)
}

/// `z == x op y`, where `x < y < z` as variables.
pub(super) fn bitwise(op: Bitwise, [x, y, z]: [Var; 3], work: &Work) -> Decided<Automaton> {
    // A sign is the bit that two's complement repeats for ever, and it flips each digit.
    let holds = |bits: usize| op.apply(bits & 1, bits >> 1 & 1) == bits >> 2;
    let begin = |signs| holds(signs).then_some(signs);
    let step = |&signs: &usize, letter| holds(letter ^ signs).then_some(signs);
    Automaton::of_machine(Binary, vec![x, y, z], work, begin, step, |_| true)
}

/// `y` has the Zeckendorf digits of `x` and then a 0, where `x < y` as natural variables.
pub(super) fn shifted([x, y]: [Var; 2], work: &Work) -> Decided<Automaton> {
    let step = |&due: &usize, letter: usize| (letter & 1 == due).then_some(letter >> 1);
    Automaton::of_machine(Zeckendorf, vec![x, y], work, |_| Some(0), step, |&due| due == 0)
}

/// The number of ones of the natural `x` is `count`: modulo `bound` if it `wraps`, and otherwise
/// with any number above `bound` taken for `bound`.
pub(super) fn ones(
    x: Var,
    count: usize,
    bound: usize,
    wraps: bool,
    work: &Work,
) -> Decided<Automaton> {
    let step = |&seen: &usize, one: usize| {
        Some(if wraps { (seen + one) % bound } else { (seen + one).min(bound) })
    };
    Automaton::of_machine(Binary, vec![x], work, |_| Some(0), step, |&seen| seen == count)
}
