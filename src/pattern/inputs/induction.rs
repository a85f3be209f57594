//! Beyond the reach of search, a rule is tried against the moves themselves: no move may lead from
//! a loss to a loss, and one must from each win. That needs positions that can be read as inputs.

use super::{
    bench::{Input, Workbench},
    evidence::Evidence,
    failures::if_possible,
};
use crate::{
    Result,
    engine::{
        Outcome,
        token::{self, Id, Kind, Token},
    },
    pattern::{
        grammar::{DRAW, Datum, Fold, Rule},
        observer::Work,
        search::Point,
        slot::Slot,
        write::{Passing, Quantity},
    },
    script::Data,
};

/// The steps for listing one position's moves.
const STEPS: Work = 100_000;
/// The moves of one position that are read. With more, only some of the conditions can be tried.
const MOST_MOVES: usize = 300;
/// On how many solved inputs the check is itself checked.
const TRIALS: usize = 150;

/// Tries `rule` at `unsolved` inputs until the work reaches `until`. Gives how many it could be
/// tried at, or `Err` if it fails at one. That input then joins the evidence, if it can be solved.
pub(super) fn check(
    (bench, evidence): (&mut Workbench, &mut Evidence),
    rule: &Rule,
    unsolved: &[Input],
    until: Work,
) -> Result<Result<usize, ()>> {
    let Some(reading) = Reading::learn(bench, evidence, rule)? else { return Ok(Ok(0)) };
    // A move may lead to what no input can be, and there the rule need not hold.
    let (cases, halfway) = (&evidence.cases, bench.spent().midpoint(until));
    let trials =
        (0..cases.len().min(TRIALS / 3)).chain((0..cases.len()).step_by(cases.len() / TRIALS + 1));
    for at in trials {
        match reading.agrees(bench, evidence, &cases[at].point)? {
            Some(false) => return Ok(Ok(0)),
            _ if bench.spent() > halfway => break,
            _ => {}
        }
    }
    let mut count = 0;
    let mut order: Vec<_> = unsolved.iter().collect();
    bench.choices.shuffle(&mut order);
    for input in order {
        let Some(point) = evidence.points_of(input).into_iter().find(|it| !evidence.is_known(it))
        else {
            continue;
        };
        match reading.agrees(bench, evidence, &point)? {
            Some(false) => {
                evidence.add(bench, (&point, &input.sample), 50 * evidence.steps)?;
                return Ok(Err(()));
            }
            agrees => count += usize::from(agrees.is_some()),
        }
        if bench.spent() > until {
            break;
        }
    }
    Ok(Ok(count))
}

/// How a position is read as an input.
struct Reading<'a> {
    rule: &'a Rule,
    /// For each parameter, the place in a position that holds it, if any does.
    places: Vec<Option<Place>>,
    /// For each, the least length and the least number that an input has had.
    least: Vec<(usize, i64)>,
}

#[derive(Clone, Copy)]
enum Place {
    Whole,
    Field(usize),
}

impl Place {
    fn of(self, position: &Data) -> Option<&Data> {
        match (self, position) {
            (Self::Whole, _) => Some(position),
            (Self::Field(at), Data::Tuple(fields)) => fields.get(at),
            _ => None,
        }
    }
}

/// The one position that a point of the evidence stands for.
fn position_of(bench: &mut Workbench, evidence: &Evidence, point: &[Datum]) -> Result<Option<Id>> {
    let Some(question) = evidence.whole(point).and_then(|it| bench.schema.question(&it)) else {
        return Ok(None);
    };
    bench.spend(2000 + 100 * point.iter().map(|it| it.numbers().count() as u64).sum::<u64>())?;
    let parts = if_possible(bench.inquiry.start(&question, STEPS))?;
    Ok(parts.filter(|parts| parts.len() == 1).map(|parts| parts[0]))
}

impl<'a> Reading<'a> {
    fn learn(bench: &mut Workbench, evidence: &Evidence, rule: &'a Rule) -> Result<Option<Self>> {
        let mut examples = Vec::new();
        for case in evidence.cases.iter().rev().take(12) {
            let position = position_of(bench, evidence, &case.point)?;
            let Some(position) = position.and_then(|id| bench.inquiry.position(id)) else {
                return Ok(None);
            };
            examples.push((&case.point, position));
        }
        let bag = |datum: &Datum| {
            let mut numbers: Vec<_> = datum.numbers().collect();
            numbers.sort_unstable();
            numbers
        };
        let are_numbers = evidence.slots.iter().all(|slot| slot.is_number() || slot.is_hint());
        let place = |(at, slot): (usize, &Slot)| {
            let holds = |place: &Place| {
                let read = |position| slot.shape.datum(place.of(position)?);
                examples.iter().all(|(point, position)| {
                    read(position).is_some_and(|it| bag(&it) == bag(&point[at]))
                })
            };
            let found = [Place::Whole].into_iter().chain((0..6).map(Place::Field)).find(holds);
            found
                .or(are_numbers.then_some(Place::Field(at)))
                .filter(|_| slot.parameter.passing != Passing::Keyword && !slot.is_hint())
        };
        let places: Vec<_> = evidence.slots.iter().enumerate().map(place).collect();
        let least = |at: usize| {
            let data = evidence.cases.iter().map(|case| &case.point[at]);
            (
                data.clone().filter_map(Datum::len).min().unwrap_or(0),
                data.flat_map(Datum::numbers).min().unwrap_or(0),
            )
        };
        let least = (0..places.len()).map(least).collect();
        Ok(places.iter().any(Option::is_some).then_some(Self { rule, places, least }))
    }

    /// What the rule says of a position that follows `parent`, if `start` gives it for some input.
    fn value(
        &self,
        bench: &mut Workbench,
        evidence: &Evidence,
        (id, parent): (Id, &Point),
    ) -> Result<Option<i64>> {
        let Some(position) = bench.inquiry.position(id) else { return Ok(None) };
        let read = |at: usize| {
            let Some(place) = self.places[at] else { return Some(parent[at].clone()) };
            let (datum, least) =
                (evidence.slots[at].shape.datum(place.of(&position)?)?, self.least[at]);
            let is_like = datum.len().is_none_or(|len| len >= least.0)
                && datum.numbers().all(|x| x >= least.1);
            is_like.then_some(datum)
        };
        let Some(mut point) = (0..parent.len()).map(read).collect::<Option<Point>>() else {
            return Ok(None);
        };
        if let Some(question) = bench.schema.question(&point).filter(|_| evidence.has_hints()) {
            let Some(hinted) = if_possible(bench.point(&question))?.flatten() else {
                return Ok(None);
            };
            point = hinted;
        }
        Ok(if position_of(bench, evidence, &point)? == Some(id) {
            self.rule.value(&point)
        } else {
            None
        })
    }

    /// What a move is worth to the player who makes it; for Grundy values, what it leads to.
    fn worth(
        &self,
        bench: &mut Workbench,
        evidence: &Evidence,
        (mut tokens, parent): (&[Token], &Point),
    ) -> Result<Option<i64>> {
        let gain = if tokens[0].kind() == Kind::Gain {
            token::take_gain(&mut tokens).try_into().ok()
        } else {
            Some(0)
        };
        let mut value = |id: Id| self.value(bench, evidence, (id, parent));
        Ok(match (evidence.quantity, tokens[0].kind()) {
            (Quantity::Grundy, Kind::To(_) | Kind::Split(_)) => {
                let values = tokens
                    .iter()
                    .filter_map(|it| it.id())
                    .map(value)
                    .collect::<Result<Option<Vec<_>>>>()?;
                values.and_then(|values| Fold::Xor.apply(&values))
            }
            (Quantity::Margin, Kind::To(id)) => {
                value(id)?.zip(gain).and_then(|(value, gain): (i64, i64)| gain.checked_sub(value))
            }
            (_, Kind::To(id)) => {
                value(id)?.map(|value| if value == DRAW { DRAW } else { 1 - value })
            }
            (Quantity::Wins | Quantity::Outcome, Kind::End(end)) => {
                Some([0, DRAW, 1][end as usize - Outcome::Loss as usize])
            }
            _ => None,
        })
    }

    /// Whether the rule's value at `point` is what its values after the moves make it. `None` if
    /// too few of those can be read to tell.
    fn agrees(
        &self,
        bench: &mut Workbench,
        evidence: &Evidence,
        point: &Point,
    ) -> Result<Option<bool>> {
        let (Some(own), Some(id)) = (self.rule.value(point), position_of(bench, evidence, point)?)
        else {
            return Ok(None);
        };
        let Some(tokens) = if_possible(bench.inquiry.moves(id))? else {
            return bench.spend(10 * STEPS).map(|()| None);
        };
        let (mut rest, mut worths) = (&tokens[..], Vec::new());
        while !rest.is_empty() && worths.len() < MOST_MOVES {
            worths.push(self.worth(bench, evidence, (token::take_move(&mut rest), point))?);
        }
        let is_whole = rest.is_empty() && !worths.contains(&None);
        let worths: Vec<_> = worths.into_iter().flatten().collect();
        let rank = |value: i64| {
            if evidence.quantity == Quantity::Margin { value } else { [0, 2, 1][value as usize] }
        };
        Ok(match evidence.quantity {
            _ if worths.is_empty() => None,
            Quantity::Grundy if worths.contains(&own) => Some(false),
            Quantity::Grundy => Some(!is_whole || Fold::Mex.apply(&worths) == Some(own)),
            _ => match worths.into_iter().map(rank).max().cmp(&Some(rank(own))) {
                std::cmp::Ordering::Less if !is_whole => None,
                order => Some(order.is_eq()),
            },
        })
    }
}
