//! The literal rules, from any point of a draft on, for every opponent and scoring.

use num_rational::BigRational;
use num_traits::{One, Signed};

use super::{
    Variant,
    draft::End,
    solver::mean,
    strengths::{Strengths, pair_count},
};
use crate::{
    Error, Limit, Result,
    engine::{Fraction, Limits, Next, Play, Rules, Search},
    play::{Amount, Opponent, Scoring, Side, Value},
};

/// The generals that the first and the second player have drafted since the search began, as
/// bits over those that were free then.
pub(in crate::games) type Armies = [u64; 2];

/// The strongest of some pairs, and their sum.
#[derive(Clone, Copy, Default)]
struct Pairs(Option<u64>, i128);

impl Pairs {
    fn one(strength: Option<u64>) -> Self {
        Self(strength, strength.unwrap_or(0).into())
    }

    fn and(self, other: Self) -> Self {
        Self(self.0.max(other.0), self.1 + other.1)
    }
}

#[derive(Clone)]
pub(in crate::games) struct Literal {
    pub(super) variant: Variant,
    /// The owners when the search began.
    owners: Vec<Option<Side>>,
    free: Vec<usize>,
    among_free: Vec<Vec<Option<u64>>>,
    /// For each side, the pairs that it had, and those that each free general makes with its army.
    had: [(Pairs, Vec<Pairs>); 2],
    /// Makes every payoff non-negative.
    offset: i128,
    /// Against the random computer a win adds this much: so much that the least gain in the
    /// chance of winning outweighs any loss of expected score.
    win_bonus: i128,
    /// Every chance is a whole number of these parts.
    lots: i128,
}

impl Literal {
    /// A search from `owners` on, unless there are so many free generals that it cannot finish.
    pub(super) fn search(
        table: &Strengths,
        owners: &[Option<Side>],
        variant: Variant,
        limits: Limits,
    ) -> Result<Search<Self>> {
        let of = |owner| (0..owners.len()).filter(|&g| owners[g] == owner).collect::<Vec<_>>();
        let free = of(None);
        let too_large = || {
            Error::reached(
                Limit::Positions,
                format!(
                    "{} free generals are too many to search in {} positions",
                    free.len(),
                    limits.positions()
                ),
            )
        };
        let growth: f64 = if variant.opponent == Opponent::Greedy { 2.25 } else { 3.0 };
        if growth.powi(free.len() as i32) / 4.0 > limits.positions() as f64 {
            return Err(too_large());
        }
        let links = |general: usize, army: &[usize]| {
            let pairs = army.iter().map(|&other| Pairs::one(table.get(general, other)));
            pairs.fold(Pairs::default(), Pairs::and)
        };
        let had = [Side::First, Side::Second].map(|side| {
            let army = of(Some(side));
            let within = (0..army.len()).map(|last| links(army[last], &army[..last]));
            let joining = free.iter().map(|&general| links(general, &army));
            (within.fold(Pairs::default(), Pairs::and), joining.collect())
        });
        let strongest = table.pairs().map(|pair| i128::from(pair.strength)).max().unwrap_or(0);
        let offset = strongest * pair_count(owners.len() / 2) as i128;
        let computers_turns = (1..=free.len()).filter(|left| (owners.len() - left) % 2 == 1);
        let lots = match variant.opponent {
            Opponent::Random => computers_turns.map(|left| left as i128).product(),
            _ => 1,
        };
        let win_bonus = (2 * offset + strongest + 1).checked_mul(lots);
        let win_bonus = win_bonus.filter(|bonus| bonus >> 120 == 0).ok_or_else(too_large)?;
        let row = |&one: &usize| free.iter().map(|&other| table.get(one, other)).collect();
        let among_free = free.iter().map(row).collect();
        let owners = owners.to_vec();
        let rules = Self { variant, owners, free, among_free, had, offset, win_bonus, lots };
        Ok(Search::new(rules, limits))
    }

    /// The position with these `owners`, if it comes after the search's beginning.
    pub(super) fn armies(&self, owners: &[Option<Side>]) -> Option<Armies> {
        let follows =
            self.owners.iter().zip(owners).all(|(then, now)| then.is_none() || then == now);
        let bits = |side| {
            let drafted = self.free.iter().enumerate().filter(|&(_, &g)| owners[g] == Some(side));
            drafted.map(|(bit, _)| 1 << bit).sum()
        };
        follows.then(|| [Side::First, Side::Second].map(bits))
    }

    fn members(&self, bits: u64) -> impl Iterator<Item = usize> + use<> {
        let rest = |&bits: &u64| Some(bits & bits.wrapping_sub(1));
        let all = bits & ((1 << self.free.len()) - 1);
        let sets = std::iter::successors(Some(all), rest).take_while(|&bits| bits != 0);
        sets.map(|bits| bits.trailing_zeros() as usize)
    }

    fn left(&self, armies: Armies) -> usize {
        self.free.len() - (armies[0] | armies[1]).count_ones() as usize
    }

    fn mover(&self, armies: Armies) -> Side {
        Side::First.if_wins((self.owners.len() - self.left(armies)).is_multiple_of(2))
    }

    /// The pairs that the general at `bit` makes with `side`'s army, of which `army` is new.
    fn links(&self, side: usize, army: u64, bit: usize) -> Pairs {
        let new = self.members(army).map(|other| Pairs::one(self.among_free[bit][other]));
        new.fold(self.had[side].1[bit], Pairs::and)
    }

    /// What a finished draft is worth to the first player.
    fn payoff(&self, armies: Armies) -> i128 {
        let [first, second] = [0, 1].map(|side| {
            let joined = |bit: usize| self.links(side, armies[side] & ((1_u64 << bit) - 1), bit);
            self.members(armies[side]).map(joined).fold(self.had[side].0, Pairs::and)
        });
        let (lead, is_random) = (first.1 - second.1, self.variant.opponent == Opponent::Random);
        match (self.variant.scoring, End::of(first.0, second.0)) {
            (Scoring::Average, _) if is_random && lead > 0 => self.win_bonus + self.offset + lead,
            (Scoring::Average, _) => self.offset + lead,
            (Scoring::Best, End::Win(strength)) if is_random => {
                self.win_bonus + i128::from(strength)
            }
            (Scoring::Best, End::Win(strength)) => 2 + i128::from(strength),
            (Scoring::Best, End::Draw) if !is_random => 1,
            (Scoring::Best, _) => 0,
        }
    }

    /// The mover's draft of each free general, by its number.
    pub(super) fn drafts(&self, armies: Armies) -> impl Iterator<Item = (usize, Next<Armies>)> {
        self.members(!(armies[0] | armies[1])).map(move |bit| self.draft(armies, bit))
    }

    fn draft(&self, mut armies: Armies, bit: usize) -> (usize, Next<Armies>) {
        let is_first = self.mover(armies) == Side::First;
        armies[usize::from(!is_first)] |= 1 << bit;
        let next = match self.left(armies) {
            0 => Next::gain(if is_first { 1 } else { -1 } * self.payoff(armies), Next::To(armies)),
            _ => Next::To(armies),
        };
        (self.free[bit] + 1, next)
    }
}

impl Rules for Literal {
    type Position = Armies;
    /// A general's number, or 0 for the random computer's draw.
    type Move = usize;

    fn play(&self) -> Play {
        Play::Score
    }

    fn moves(&self, &armies: &Armies, moves: &mut Vec<(usize, Next<Armies>)>) -> Result<()> {
        match (self.mover(armies), self.variant.opponent) {
            _ if self.left(armies) == 0 => {}
            (Side::First, _) | (_, Opponent::Optimal) => moves.extend(self.drafts(armies)),
            (_, Opponent::Greedy) => {
                let threat = |&bit: &usize| std::cmp::Reverse(self.links(0, armies[0], bit).0);
                let choice = self.members(!(armies[0] | armies[1])).min_by_key(threat);
                moves.extend(choice.map(|bit| self.draft(armies, bit)));
            }
            (_, Opponent::Random) => {
                let results = self.drafts(armies).map(|(_, next)| (1, next));
                moves.push((0, Next::Chance(results.collect())));
            }
        }
        Ok(())
    }
}

/// The value of a position. Against the random computer, only a sure win has a winner.
pub(super) fn value(search: &mut Search<Literal>, armies: Armies) -> Result<Value> {
    let is_random = search.rules().variant.opponent == Opponent::Random;
    let whole = |number: i128| Fraction::from(number).0;
    let payoff = match search.rules().left(armies) {
        0 => whole(search.rules().payoff(armies)),
        _ if is_random => search.expected(&armies)?.0.abs(),
        _ => whole(search.score(&armies)?.abs()),
    };
    let rules = search.rules();
    let per_pair = |lead: BigRational| Fraction(lead * mean(1, rules.owners.len()).0);
    if !is_random {
        return Ok(match (rules.variant.scoring, Fraction(payoff.clone()).to_integer()) {
            (Scoring::Average, _) => margin_value(per_pair(payoff - whole(rules.offset))),
            (Scoring::Best, Some(points @ 2..)) => End::Win(points as u64 - 2).value(),
            (Scoring::Best, Some(1)) => End::Draw.value(),
            (Scoring::Best, _) => End::Loss.value(),
        });
    }
    let (bonus, lots) = (whole(rules.win_bonus), whole(rules.lots));
    let chance = (&payoff * &lots / &bonus).floor() / lots;
    let rest = payoff - bonus * &chance;
    let score = match rules.variant.scoring {
        Scoring::Average => per_pair(rest - whole(rules.offset)),
        Scoring::Best => Fraction(rest),
    };
    Ok(Value {
        winner: chance.is_one().then_some(Side::First),
        score: Some(Amount::Fraction(score)),
        win_probability: Some(Amount::Fraction(Fraction(chance))),
    })
}

/// The value where the first army's mean is ahead by `margin`.
pub(super) fn margin_value(margin: Fraction) -> Value {
    let is_level = margin == Fraction::from(0);
    let winner = (!is_level).then(|| Side::First.if_wins(margin.0.is_positive()));
    Value { winner, score: Some(Amount::Fraction(margin)), win_probability: None }
}
