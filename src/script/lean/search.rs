//! Depth-first search on an explicit stack, which holds only the moves whose values are not known.

mod descent;
mod fill;
mod sweep;
mod teamwork;

use std::ops::Range;

use descent::Descents;
use fill::Filler;

use super::{
    moves::{self, Move, Target},
    store::Store,
};
use crate::{
    Error,
    engine::{Budget, Outcome, Play, team::Member, when_stuck},
    language::{
        code::{self, Word},
        compiler::{Goal, Marks, Memo, OPEN, Stored},
    },
    script::{
        definitions::{Ending, Program},
        runner::Runner,
    },
};

/// The cell of a position that has no value.
const BLOCKED: i64 = 2;
/// A stack with room for more words than this is freed after its query.
const KEPT_STACK: usize = 1 << 16;
/// Once the stack takes this part of the memory, moves that no memo has cut are cut too. Until then
/// they are kept, which saves calling `moves` again.
const UNCUT_PART: usize = 64;

/// Why a search gave no value.
pub(super) enum Halt {
    Cycle,
    /// A move is of a kind that this search has no value for.
    Beyond,
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// Where a search gets its moves.
pub(super) struct Source<'a> {
    pub(super) runner: &'a mut Runner,
    pub(super) budget: &'a mut Budget,
    /// For the parts of sums, if the search is for outcomes and xor decides them.
    pub(super) parts: Option<&'a mut LeanSearch<i32>>,
}

impl Source<'_> {
    /// What a move to the sum of the positions within `span` is worth to the player who makes it.
    pub(super) fn worth_of_sum(
        &mut self,
        words: &[Word],
        span: Range<usize>,
        again: bool,
    ) -> Result<i64, Halt> {
        let (search, mut xor) = (self.parts.as_mut().ok_or(Halt::Beyond)?, 0);
        for part in moves::parts(words, span) {
            let source = &mut Source { runner: self.runner, budget: self.budget, parts: None };
            xor ^= search.solve(&words[part], 0, source).map_err(|halt| match halt {
                Halt::Cycle => Halt::Beyond,
                other => other,
            })?;
        }
        Ok(if (xor != 0) == again { Goal::WIN } else { 0 })
    }
}

/// A position on the stack. Its moves run from `start` to the next frame's.
#[derive(Clone, Copy)]
struct OpenPosition {
    /// The place of its code, which is within a move of the frame before it.
    position: u32,
    start: u32,
    /// The moves before this place have been taken into account.
    cursor: u32,
    player: u8,
    /// Whether it has only the first of its unknown moves, so that `moves` must be called again;
    /// and how often that has been so.
    is_cut: bool,
    cuts: u8,
    /// The best worth so far; for Grundy values, where its bits start in `seen`.
    best: i64,
}

/// What is known of a move.
enum Worth {
    Known(i64),
    /// It needs the position at this place, with this player to move, whose cell has this state.
    Needs(usize, u8, i64),
    /// It is to a sum whose parts start at this place.
    Sum(usize),
}

#[derive(Default)]
pub(super) struct LeanSearch<C> {
    /// By the player to move.
    pub(super) stores: [Store<C>; 2],
    /// 1 if the players take turns, and 0 if they are alike.
    pub(super) turn: u8,
    /// The value of a position with no moves.
    pub(super) stuck: i64,
    frames: Vec<OpenPosition>,
    words: Vec<Word>,
    /// For each frame, a bit for each Grundy value that a move is known to lead to.
    seen: Vec<u64>,
    pub(super) marks: Marks,
    /// How often a call was cut for moves that were known after all, outside the array.
    needless_cuts: u8,
    filler: Filler,
    descents: Descents,
    member: Option<Member>,
    /// The steps that had been taken when the search began, and those at which to think of its team.
    began_at: u64,
    confer_at: u64,
    /// Room for a copy of a long code.
    code: Vec<Word>,
    /// What the budget has been told of its memory, and the moves since then.
    reported: usize,
    unreported: usize,
}

impl<C: Stored> LeanSearch<C> {
    pub(super) fn new(program: &Program) -> Self {
        let stuck = if program.play == Play::Score { 0 } else { when_stuck(program.play) as i64 };
        Self { turn: program.is_partisan.into(), stuck, ..Self::default() }
    }

    pub(super) fn len(&self) -> usize {
        self.stores[0].count + self.stores[1].count
    }

    pub(super) fn forget(mut self, budget: &mut Budget) {
        budget.release(&mut self.reported, 0);
    }

    #[inline(always)]
    pub(super) fn recall(&self, position: Word) -> Option<i64> {
        Some(self.stores[0].get(&[position]))
            .filter(|&cell| cell < 0)
            .map(|cell| !cell - C::GOAL.bias())
    }

    /// Whatever stops it, all that is remembered stays true.
    #[inline]
    pub(super) fn solve(
        &mut self,
        position: &[Word],
        player: u8,
        source: &mut Source,
    ) -> Result<i64, Halt> {
        match self.stores[player as usize].get(position) {
            cell @ ..0 => Ok(!cell - C::GOAL.bias()),
            BLOCKED => Err(Halt::Beyond),
            _ => {
                code::append(position, &mut self.words);
                self.filler.queries += 1;
                self.began_at = source.budget.spent();
                let value = self.search(player, source);
                self.member = None;
                self.unwind(&value, source.budget);
                value
            }
        }
    }

    fn search(&mut self, player: u8, source: &mut Source) -> Result<i64, Halt> {
        self.enter(0, player, source)?;
        loop {
            let top = self.frames.len() - 1;
            let mut frame = self.frames[top];
            while (frame.cursor as usize) < self.words.len() && !Self::is_settled(&frame) {
                let own = moves::read(&self.words, frame.cursor as usize);
                let worth = match self.worth(&own, frame.player)? {
                    Worth::Known(worth) => worth,
                    Worth::Sum(first) => {
                        source.worth_of_sum(&self.words, first..own.end, own.again)?
                    }
                    Worth::Needs(_, _, OPEN) => return Err(Halt::Cycle),
                    Worth::Needs(position, player, _) => {
                        let [child, parent] =
                            [position, frame.position as usize].map(|at| self.words[at]);
                        self.stores[player as usize].note_step(parent, child);
                        self.frames[top] = frame;
                        self.enter(position, player, source)?;
                        break;
                    }
                };
                self.take(&mut frame, worth);
                frame.cursor = own.end as u32;
            }
            if self.frames.len() == top + 1 && frame.is_cut && !Self::is_settled(&frame) {
                self.words.truncate(frame.start as usize);
                if C::GOAL == Goal::Grundy {
                    self.seen.truncate(frame.best as usize);
                }
                self.expand(
                    OpenPosition { cursor: frame.start, cuts: frame.cuts + 1, ..frame },
                    source,
                )?;
            } else if self.frames.len() == top + 1 {
                let value = self.leave(&frame, source.budget)?;
                if top == 0 {
                    return Ok(value);
                }
            }
        }
    }

    /// The value of a position with no moves, unless the file's `ENDING` has to be called for it.
    fn stuck_value(&self, source: &Source) -> Option<i64> {
        match source.runner.program.ending {
            None => Some(self.stuck),
            Some(Ending::Draw) if C::GOAL == Goal::Outcome => Some(Outcome::Draw as i64),
            Some(_) => None,
        }
    }

    #[inline(always)]
    fn is_settled(frame: &OpenPosition) -> bool {
        C::GOAL == Goal::Outcome && frame.best == Goal::WIN
    }

    /// The value of the position whose code is at these places.
    #[inline(always)]
    fn known(&self, code: Range<usize>, player: u8) -> Result<i64, Worth> {
        match self.stores[player as usize].get(&self.words[code.clone()]) {
            cell @ ..0 => Ok(!cell - C::GOAL.bias()),
            state => Err(Worth::Needs(code.start, player, state)),
        }
    }

    /// The Grundy value of the sum of the positions within `span`.
    #[inline(always)]
    fn known_sum(&self, span: Range<usize>, player: u8) -> Result<i64, Worth> {
        let mut xor = 0;
        for part in moves::parts(&self.words, span) {
            xor ^= self.known(part, player)?;
        }
        Ok(xor)
    }

    #[inline(always)]
    fn worth(&self, own: &Move, mover: u8) -> Result<Worth, Halt> {
        let player = if own.again { mover } else { mover ^ self.turn };
        let value = match (&own.target, C::GOAL) {
            (_, Goal::Grundy) if own.again => return Err(Halt::Beyond),
            (&Target::Position(first), _) => self.known(first..own.end, player),
            (&Target::Sum(first), Goal::Grundy) => self.known_sum(first..own.end, player),
            (&Target::Sum(first), Goal::Outcome) => return Ok(Worth::Sum(first)),
            (&Target::Sum(first), Goal::Margin) if first == own.end => Ok(0),
            (&Target::End(outcome), Goal::Outcome) => return Ok(Worth::Known(outcome as i64)),
            _ => return Err(Halt::Beyond),
        };
        Ok(Worth::Known(match (value, C::GOAL) {
            (Err(Worth::Needs(_, _, BLOCKED)), _) => return Err(Halt::Beyond),
            (Err(needs), _) => return Ok(needs),
            (Ok(value), Goal::Grundy) => value,
            (Ok(value), Goal::Outcome) => {
                if own.again {
                    value
                } else {
                    Goal::WIN - value
                }
            }
            (Ok(_), Goal::Margin) if own.points.unsigned_abs() >= Goal::MARGIN_BOUND as u128 => {
                return Err(Halt::Beyond);
            }
            (Ok(value), Goal::Margin) => own.points as i64 + if own.again { value } else { -value },
        }))
    }

    /// Takes the worth of a move of the top frame into account.
    #[inline(always)]
    fn take(&mut self, frame: &mut OpenPosition, worth: i64) {
        if C::GOAL != Goal::Grundy {
            frame.best = frame.best.max(worth);
        } else if let Some(bits) = self.seen.get_mut((frame.best + (worth >> 6)) as usize) {
            *bits |= 1 << (worth & 63);
        }
    }

    /// Puts a position on the stack.
    #[inline(always)]
    fn enter(&mut self, place: usize, player: u8, source: &mut Source) -> Result<(), Halt> {
        let (position, start) = (place as u32, self.words.len() as u32);
        let frame = OpenPosition {
            position,
            start,
            cursor: start,
            player,
            is_cut: false,
            cuts: 0,
            best: 0,
        };
        self.set(&frame, OPEN, source.budget);
        self.frames.push(frame);
        self.fill_if_due(source)?;
        if source.budget.spent() >= self.confer_at {
            self.confer(source)?;
        }
        let Some(mut best) = self.descend_if_due(place, player, source)? else {
            return self.expand(frame, source);
        };
        if C::GOAL == Goal::Grundy {
            // Every value below the one that was found counts as seen.
            let first = self.seen.len();
            self.seen.resize(first + best as usize / 64, u64::MAX);
            self.seen.push((1_u64 << (best % 64)) - 1);
            best = first as i64;
        }
        self.frames.last_mut().expect("it was pushed").best = best;
        Ok(())
    }

    /// Gives the top frame those of its moves that lead to no known value. Of many it gets only the
    /// first, which tend to settle the rest: all of them would fill the memory in a deep search.
    #[inline(always)]
    fn expand(&mut self, mut frame: OpenPosition, source: &mut Source) -> Result<(), Halt> {
        let (place, start, player) = (frame.position as usize, frame.start as usize, frame.player);
        let least_room = if C::GOAL == Goal::Outcome { 256 } else { 16 };
        let room = least_room << (2 * frame.cuts + self.needless_cuts).min(40);
        let first = [self.words[place]];
        let position = match code::length(first[0]) {
            1 => &first[..],
            length => {
                self.code.clear();
                self.code.extend_from_slice(&self.words[place..][..length]);
                &self.code
            }
        };
        let (Source { runner, budget, .. }, target) = (source, (player ^ self.turn) as usize);
        let array = &self.stores[target].array;
        let memo = Memo::new(array, &mut self.marks, room);
        let used = (array.bytes() > 0).then_some(&memo);
        let listed = runner.list_moves(position, player, used, &mut self.words, budget)?;
        let has_marks = used.is_some() && runner.has_machine_code();
        frame.is_cut = memo.room.get() < 0;
        self.stores[target].array.uses += listed.steps + 8;
        self.filler.steps += listed.steps;
        self.filler.listed += (self.words.len() - start) as u64;
        self.stores[target].prefetch(&self.words[start..]);
        self.charge(self.words.len() - start, budget)
            .map_err(|error| code::while_expanding(error, &self.words[place..]))?;

        frame.best = match C::GOAL {
            Goal::Grundy => self.seen.len() as i64,
            _ if listed.count == 0 => self.stuck,
            _ => listed.best,
        };
        if C::GOAL == Goal::Grundy {
            self.seen.resize(self.seen.len() + listed.count as usize / 64 + 1, 0);
            if has_marks && !frame.is_cut {
                self.marks
                    .copy_to(&mut self.seen[frame.best as usize..], self.words.len() == start);
            }
        }
        if C::GOAL != Goal::Margin || self.words.len() - start >= 16 {
            let is_deep = start * size_of::<Word>() > budget.limits.memory_bytes() / UNCUT_PART;
            self.sift(&mut frame, if is_deep { room } else { i64::MAX })?;
        }
        if frame.is_cut && self.words.len() == start && !Self::is_settled(&frame) {
            self.needless_cuts = (self.needless_cuts + 1).min(40);
        }
        self.vary(start);
        *self.frames.last_mut().expect("it was pushed") = frame;
        Ok(())
    }

    /// Takes the new moves that lead to known values into account, and drops them. Of the others it
    /// keeps as many as there is `room` for.
    #[inline(always)]
    fn sift(&mut self, frame: &mut OpenPosition, mut room: i64) -> Result<(), Halt> {
        let (mut at, mut kept) = (frame.start as usize, frame.start as usize);
        while at < self.words.len() && !Self::is_settled(frame) {
            let own = moves::read(&self.words, at);
            match self.worth(&own, frame.player)? {
                Worth::Known(worth) => self.take(frame, worth),
                _ if room == 0 => frame.is_cut = true,
                _ => {
                    room -= 1;
                    if kept < at {
                        self.words.copy_within(at..own.end, kept);
                    }
                    kept += own.end - at;
                }
            }
            at = own.end;
        }
        self.words.truncate(kept);
        Ok(())
    }

    /// Takes the top frame off the stack, and gives its value.
    #[inline(always)]
    fn leave(&mut self, frame: &OpenPosition, budget: &Budget) -> Result<i64, Halt> {
        let mut value = frame.best;
        if C::GOAL == Goal::Grundy {
            let bits = &self.seen[frame.best as usize..];
            let full = bits.iter().take_while(|&&bits| bits == u64::MAX).count();
            value = 64 * full as i64 + i64::from(bits[full].trailing_ones());
            self.seen.truncate(frame.best as usize);
            self.marks.make_room_for(value);
            self.marks.greatest = self.marks.greatest.max(value);
        } else if value.unsigned_abs() >= Goal::MARGIN_BOUND as u64 {
            return Err(Halt::Beyond);
        }
        self.frames.pop();
        self.words.truncate(frame.start as usize);
        self.set(frame, !(value + C::GOAL.bias()), budget);
        self.tell(frame, !(value + C::GOAL.bias()));
        Ok(value)
    }

    #[inline(always)]
    fn set(&mut self, frame: &OpenPosition, cell: i64, budget: &Budget) {
        let words = &self.words[frame.position as usize..];
        self.stores[frame.player as usize].set(
            &words[..code::length(words[0])],
            cell,
            budget.limits.memory_bytes() / 4,
        );
        // Machine code that sets cells needs both players' arrays to be packed alike.
        if self.turn > 0 && self.stores[0].is_wide != self.stores[1].is_wide {
            self.stores.iter_mut().for_each(Store::widen);
        }
    }

    /// Charges a position whose moves have so many words.
    #[inline(always)]
    fn charge(&mut self, words: usize, budget: &mut Budget) -> crate::Result<()> {
        if self.len() as u64 > budget.limits.positions() {
            return Err(budget.limits.out_of_positions());
        }
        self.unreported += words + 8;
        if self.unreported > 1024 {
            self.report(budget)?;
        }
        budget.spend(words as u64 + 1)
    }

    pub(super) fn report(&mut self, budget: &mut Budget) -> crate::Result<()> {
        if self.words.len() >> 31 > 0 || self.stores.iter().any(Store::is_full) {
            return Err(Error::limit("the search holds more than 2^31 words of positions"));
        }
        let stores: usize = self.stores.iter().map(Store::bytes).sum();
        let stack =
            size_of_val(&*self.frames) + size_of_val(&*self.words) + size_of_val(&*self.seen);
        self.unreported = 0;
        budget.hold(&mut self.reported, stores + stack)
    }

    /// Empties the stack. What has no Grundy value blocks every position on it, since each leads there.
    #[inline]
    fn unwind(&mut self, searched: &Result<i64, Halt>, budget: &mut Budget) {
        let is_blocked =
            C::GOAL == Goal::Grundy && matches!(searched, Err(Halt::Cycle | Halt::Beyond));
        while let Some(frame) = self.frames.pop() {
            self.set(&frame, if is_blocked { BLOCKED } else { 0 }, budget);
        }
        self.words.clear();
        self.seen.clear();
        if self.words.capacity() > KEPT_STACK {
            (self.frames, self.words, self.seen) = Default::default();
            let bytes = self.stores.iter().map(Store::bytes).sum();
            budget.release(&mut self.reported, bytes);
        }
    }
}
