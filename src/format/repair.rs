//! Making an input that a format's own rules accept, as `fail` in a `read` states them.
//!
//! A rule cannot be looked into. All that shows is after which field it rejects an input, so the
//! fields there are changed in ways that satisfy the usual rules, and the rest is kept.

use super::{
    Choices, Constants,
    constants::Column,
    drafts::{Draft, Drafter},
    plan::{Order, Plan, Values},
    remedies::{self, Piece},
    sample::{Field, Form, Kind, Sample},
};
use crate::{Error, ErrorKind, Result};

/// How often the last fields are drawn again, before there is said to be no input.
const MOST_DRAWS: u64 = 5000;
/// How often the remedies may all fail, before only drawing again is left.
const MOST_FAILURES: u64 = 12;
/// The fields that repairing one case may replay, before a smaller one is tried.
const MOST_WORK: usize = 300_000;
/// After so many draws that get no further, the format's own constants are tried.
const STALLS_BEFORE_CONSTANTS: u32 = 12;
/// The length of the pieces from which a long list is put together.
const PIECE: usize = 4;

/// Why the repair is over: with an input, or with an error that no repair can help.
type Ending = Result<Sample>;
/// Whether a change got the reading further, unless the repair is over.
type Progress = Result<bool, Ending>;

/// An input of one case, or of as few as are allowed, that is as near to `plan` as can be found.
pub(super) fn make(drafter: Drafter, plan: Plan, choices: &mut Choices) -> Result<Sample> {
    let (fields, words, accepted_words) = Default::default();
    let mut repair = Repair {
        drafter,
        plan,
        choices,
        fields,
        work: 0,
        allowance: 0,
        error: None,
        constants: None,
        words,
        accepted_words,
    };
    match repair.run() {
        Ok(()) => Err(repair.error.expect("every draw failed")),
        Err(ending) => ending,
    }
}

struct Repair<'a> {
    drafter: Drafter<'a>,
    plan: Plan,
    choices: &'a mut Choices,
    /// The fields up to the rejection.
    fields: Vec<Field>,
    work: usize,
    allowance: usize,
    /// The first rejection.
    error: Option<Error>,
    /// The format's constants, from when they are first needed.
    constants: Option<Constants>,
    /// The constant words that are still drawn, and those that have got past it.
    words: Vec<String>,
    accepted_words: Vec<String>,
}

fn cost(fields: &[Field]) -> usize {
    fields.iter().map(|field| 1 + field.numbers.len() / 16).sum()
}

impl Repair<'_> {
    /// Where no remedy helps, the last fields are drawn again, and more of them while that gets no
    /// further. Each time that all are, the plan is loosened.
    fn run(&mut self) -> Result<(), Ending> {
        let (mut furthest, mut stalls, mut restarts, mut failures) = (0, 0, 0, 0);
        let mut needs_constants = false;
        for draws in 0..MOST_DRAWS {
            // In a short case, each few draws are a new start and no stall.
            let is_due = draws % 200 == 50;
            let kept = std::mem::take(&mut self.fields);
            self.fields = self.draw(self.plan, &kept)?;
            stalls = if self.fields.len() > furthest { 0 } else { stalls + 1 };
            if stalls == 0 && failures < MOST_FAILURES {
                failures += u64::from(self.apply_remedies()?);
            }
            // Once constants have helped, the next rejection is likely to be of the same kind.
            let is_due =
                is_due || stalls == STALLS_BEFORE_CONSTANTS || needs_constants && stalls == 0;
            while is_due && self.try_constants()? {
                (needs_constants, stalls) = (true, 0);
                self.apply_remedies()?;
            }
            furthest = furthest.max(self.fields.len());
            if self.is_spent() {
                let counts = self.fields.iter().filter(|it| matches!(it.kind, Kind::Count { .. }));
                let size = counts.map(|it| it.numbers[0].unsigned_abs()).max().unwrap_or(0);
                let reached = self.fields.iter().map(|it| it.numbers.len() as u64).sum();
                (self.plan.extent.size, self.work) = (size.min(reached) / 3, MOST_WORK / 2);
                self.plan.lead = self.plan.lead.filter(|_| restarts < 8);
                self.fields.clear();
            }
            self.fields.truncate(self.fields.len().saturating_sub(2 << (stalls / 6).min(32)));
            if stalls > 1 || restarts > 2 {
                (self.plan.values, self.plan.order) = (Values::Uniform, Order::Any);
            }
            if self.fields.is_empty() {
                (furthest, restarts) = (0, restarts + 1);
                self.plan.is_full &= restarts < 8;
                self.plan.extent.size = self.plan.extent.size.max((restarts / 8).min(12));
                self.plan.extent.span = self.plan.extent.span.max(restarts / 4);
            }
        }
        Ok(())
    }

    fn is_spent(&self) -> bool {
        self.work > MOST_WORK + self.allowance
    }

    /// The fields up to the rejection of a case that starts with `kept`.
    fn draw(&mut self, plan: Plan, kept: &[Field]) -> Result<Vec<Field>, Ending> {
        let draft = Drafter { words: &self.words, ..self.drafter }.draw(plan, kept, self.choices);
        // A word that has only ever come just before a rejection is not drawn again.
        if let Some((last, earlier)) = draft.words.split_last() {
            self.accepted_words.extend(earlier.iter().cloned());
            self.accepted_words.sort_unstable();
            self.accepted_words.dedup();
            self.words.retain(|word| word != last || self.accepted_words.contains(word));
        }
        self.rejected(draft, kept)
    }

    fn rejected(&mut self, draft: Draft, kept: &[Field]) -> Result<Vec<Field>, Ending> {
        let is_rejection = draft.error.as_ref().is_some_and(|it| it.kind() == ErrorKind::Invalid);
        if !is_rejection || draft.sample.fields().next().is_none() {
            return Err(draft.finished());
        }
        self.error = self.error.take().or(draft.error.clone());
        let fields = draft.into_fields();
        self.work += cost(&fields).max(cost(kept));
        Ok(fields)
    }

    /// Goes on from `changed`, if that gets further.
    fn attempt(&mut self, changed: &[Field]) -> Progress {
        if self.is_spent() {
            return Ok(false);
        }
        let fields = self.draw(self.plan, changed)?;
        let is_further = fields.len() > self.fields.len();
        if is_further {
            self.fields = fields;
        }
        Ok(is_further)
    }

    /// Attempts each of `proposals` as the numbers of the field `at`, until one helps.
    fn attempt_each(
        &mut self,
        at: usize,
        mut proposals: impl FnMut(&mut Choices) -> Option<Vec<i64>>,
    ) -> Progress {
        let mut changed = self.fields.clone();
        while let Some(numbers) = proposals(self.choices).filter(|_| !self.is_spent()) {
            changed[at].numbers = numbers;
            if self.attempt(&changed)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Applies remedies for as long as one helps. Returns whether some were tried in vain.
    fn apply_remedies(&mut self) -> Result<bool, Ending> {
        loop {
            // A long list is given the work for about a hundred readings.
            let numbers: usize = self.fields.iter().map(|field| field.numbers.len()).sum();
            self.allowance = 6 * numbers;
            let is_further = match remedies::lines(&self.fields) {
                _ if self.order_pairs()? => true,
                Some((_, count)) if count < 8 => return Ok(false),
                Some((period, count)) => self.imitate_lines(period, count)?,
                None => self.change_last_number()? || self.change_lists()?,
            };
            if !is_further {
                return Ok(remedies::lines(&self.fields).is_none());
            }
        }
    }

    /// The last resort: the format's own words from here on, its numbers and the neighbours of the
    /// last one, and one value for a whole list or a column of lines.
    fn try_constants(&mut self) -> Progress {
        let constants =
            self.constants.get_or_insert_with(|| self.drafter.format.constants()).clone();
        let Some(last) = self.fields.last().cloned() else { return Ok(false) };
        let at = self.fields.len() - 1;
        if let Some(word) = self.fields.iter().rev().take(6).position(|it| it.form == Form::Letters)
        {
            self.words.clone_from(&constants.words);
            // The field before a word's letters is its length.
            let before = self.fields[..(at - word).saturating_sub(1)].to_vec();
            for _ in 0..constants.words.len().min(12) {
                if self.attempt(&before)? {
                    return Ok(true);
                }
            }
        }
        let mut near = remedies::around(&last, 1..=40);
        if !near.is_empty() {
            near.extend(constants.values_for(&last));
        }
        let mut near = near.into_iter();
        if self.attempt_each(at, |_| Some(vec![near.next()?]))?
            || self.change_columns(&constants)?
        {
            return Ok(true);
        }
        let mut far = remedies::around(&last, 41..=400).into_iter();
        self.attempt_each(at, |_| Some(vec![far.next()?]))
    }

    /// Gives all the numbers of one of the last names one value, and may make the others' distinct.
    fn change_columns(&mut self, constants: &Constants) -> Progress {
        let mut columns: Vec<Field> = Vec::new();
        for field in self
            .fields
            .iter()
            .rev()
            .take(6)
            .filter(|it| it.holds_values() && it.form == Form::Plain)
        {
            columns.extend(columns.iter().all(|it| it.name != field.name).then(|| field.clone()));
        }
        let values: Vec<_> = columns.iter().map(|column| constants.values_for(column)).collect();
        for round in 0..values.iter().map(Vec::len).max().unwrap_or(0) {
            for (column, values) in columns.iter().zip(&values).filter(|it| round < it.1.len()) {
                let mut changed = self.fields.clone();
                Column::Equal(values[round]).apply(&mut changed, &column.name, self.choices);
                if self.attempt(&changed)? {
                    return Ok(true);
                }
                for other in columns.iter().filter(|other| other.name != column.name) {
                    Column::Distinct.apply(&mut changed, &other.name, self.choices);
                }
                if self.is_spent() || columns.len() > 1 && self.attempt(&changed)? {
                    return Ok(!self.is_spent());
                }
            }
        }
        Ok(false)
    }

    /// For a rule about each line of many: goes on with lines like those that were accepted.
    fn imitate_lines(&mut self, period: usize, count: usize) -> Progress {
        let before = self.fields.len();
        for is_copy in [false, true] {
            let Some((_, count)) = remedies::lines(&self.fields).filter(|it| it.1 < 2 * count)
            else {
                break;
            };
            let mut changed = self.fields[..self.fields.len() - period].to_vec();
            let accepted = &self.fields[changed.len() - count * period..changed.len()];
            for _ in 0..4 * count {
                let model = &accepted[self.choices.index(count) * period..][..period];
                changed.extend(match is_copy {
                    true => model.to_vec(),
                    false => remedies::imitation(model, self.plan.extent.span, self.choices),
                });
            }
            self.attempt(&changed)?;
        }
        Ok(self.fields.len() > before)
    }

    /// For lines that are the edges of a graph with no cycle, or with none twice: makes them
    /// different pairs with the smaller number first, and adds more such.
    fn order_pairs(&mut self) -> Progress {
        let Some(longer) = remedies::rising_pairs(&self.fields, self.choices) else {
            return Ok(false);
        };
        self.attempt(&longer)
    }

    fn change_last_number(&mut self) -> Progress {
        let at = self.fields.len() - 1;
        let mut near = remedies::near(&self.fields[at]).into_iter();
        self.attempt_each(at, |_| Some(vec![near.next()?]))
    }

    /// The changes that keep most come first. A rule about a count may be checked only after its
    /// list, so each round of them is also tried with an item fewer.
    fn change_lists(&mut self) -> Progress {
        let count = self.fields.iter().position(|it| matches!(it.kind, Kind::Count { .. }));
        let mut fewer = None;
        for is_thorough in [false, true] {
            if self.remedy_lists(is_thorough)? {
                return Ok(true);
            }
            let Some(at) = count.filter(|_| !self.is_spent()) else { continue };
            let own = self.fields.clone();
            self.fields = match fewer.take() {
                Some(fewer) => fewer,
                None => {
                    let mut changed = own.clone();
                    changed[at].numbers[0] -= 1;
                    self.draw(self.plan, &changed)?
                }
            };
            if self.fields.len() > own.len()
                || self.fields.len() == own.len() && self.remedy_lists(is_thorough)?
            {
                return Ok(true);
            }
            fewer = Some(std::mem::replace(&mut self.fields, own));
        }
        Ok(false)
    }

    /// The rule may be about any of the last few lists.
    fn remedy_lists(&mut self, is_thorough: bool) -> Progress {
        let is_list = |&at: &usize| {
            matches!(self.fields[at].kind, Kind::List | Kind::Grid { .. })
                && !self.fields[at].numbers.is_empty()
        };
        let last = (0..self.fields.len()).rev().take(6).filter(is_list);
        let mut lists: Vec<_> = last.take(3).collect();
        lists.dedup_by_key(|at| self.fields[*at].name.clone());
        let span = self.plan.extent.span;
        let apply = |this: &mut Self, remedy: remedies::Remedy| -> Progress {
            for &at in &lists {
                let (field, mut rounds) = (this.fields[at].clone(), 0..);
                if this.attempt_each(at, |choices| remedy(&field, span, rounds.next()?, choices))? {
                    return Ok(true);
                }
            }
            Ok(false)
        };
        if !is_thorough {
            return Ok(apply(self, remedies::one_value)? || apply(self, remedies::redrawn)?);
        }
        Ok(apply(self, remedies::ordered)?
            || lists.first().map_or(Ok(false), |&at| self.splice(at))?
            || apply(self, remedies::rare_letters)?
            || apply(self, remedies::lowered)?)
    }

    /// For a rule about neighbours, or one such as balanced brackets: puts the list `at` together
    /// from short pieces that are accepted, so that only a rejected joint is made again.
    fn splice(&mut self, at: usize) -> Progress {
        let length = self.fields[at].numbers.len();
        if self.fields[at].kind != Kind::List || length < 2 * PIECE {
            return Ok(false);
        }
        let frame = remedies::Frame::new(&self.fields, length, self.plan.extent.span.max(3));
        let first = PIECE + length % PIECE;
        let Some(mut whole) = self.accepted(&frame, |choices| frame.piece(first, choices))? else {
            return Ok(false);
        };
        let mut pieces: Vec<Piece> = Vec::new();
        // The pieces double in length, and one of them is used for each bit of what is missing.
        let mut missing = (length - first) / PIECE;
        while missing > 0 {
            let shorter = std::mem::take(&mut pieces);
            for _ in 0..(missing + 3).min(128) {
                let piece = self.accepted(&frame, |choices| match shorter.len() {
                    0 => frame.piece(PIECE, choices),
                    count => shorter[choices.index(count)].then(&shorter[choices.index(count)]),
                })?;
                let Some(piece) = piece else { return Ok(false) };
                pieces.push(piece);
            }
            if missing % 2 == 1 {
                let longer = self.accepted(&frame, |choices| {
                    let piece = &pieces[choices.index(pieces.len())];
                    if choices.index(2) == 0 { whole.then(piece) } else { piece.then(&whole) }
                })?;
                let Some(longer) = longer else { return Ok(false) };
                whole = longer;
            }
            missing /= 2;
        }
        self.attempt(&frame.placed(&whole, &self.fields))
    }

    /// The first piece from `propose` with which a small case gets past the rejection.
    fn accepted(
        &mut self,
        frame: &remedies::Frame,
        mut propose: impl FnMut(&mut Choices) -> Piece,
    ) -> Result<Option<Piece>, Ending> {
        for _ in 0..200 {
            if self.is_spent() {
                break;
            }
            let piece = propose(self.choices);
            let kept = frame.around(&piece);
            let draft = self.drafter.draw(Plan::default(), &kept, self.choices);
            if draft.error.is_none() {
                self.work += cost(&draft.into_fields()).max(cost(&kept));
                return Ok(Some(piece));
            }
            if self.rejected(draft, &kept)?.len() > kept.len() {
                return Ok(Some(piece));
            }
        }
        Ok(None)
    }
}
