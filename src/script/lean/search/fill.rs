//! Filling the array in order, as a dynamic programme would.
//!
//! Where a position has few moves, the stack costs far more than they do. So once the search has
//! spent a part of what that would take, machine code goes through the whole box of positions. A
//! cell whose moves all lead to known values gets its own. Any other is left to the search, and so
//! is any error, since play may never reach that position.

use std::collections::BinaryHeap;

use hashbrown::HashSet;

use super::{
    Halt, LeanSearch, Source,
    sweep::{Course, Sweep, area},
};
use crate::language::{
    code::{Item, Word, items},
    compiler::{Bounds, Goal, Line, MOST_AXES, Stored, field},
    values::packed,
};

/// What a position costs besides its steps: on the stack, and as a cell to fill.
const STACK_COST: u64 = 60;
const CELL_COST: u64 = 4;
/// More queries than this are taken to be those of a table.
const MANY_QUERIES: u64 = 64;
/// A cell may take so many steps, or so many times those of a position on the stack.
const CELL_STEPS: (u64, u64) = (1 << 14, 64);

/// So many moves show in what order cells can be filled.
const ENOUGH_MOVES: usize = 4096;

/// What tells whether filling pays.
#[derive(Default)]
pub(super) struct Filler {
    /// The queries that needed a search, the positions put on the stack, and the steps and the
    /// words of moves of those.
    pub(super) queries: u64,
    pub(super) entered: u64,
    pub(super) steps: u64,
    pub(super) listed: u64,
    /// The values of `entered` and of `filled` at which to think of it again.
    due: u64,
    due_filled: u64,
    /// And at which to look for the far sides of the box again.
    scout_at: u64,
    /// How far play has been seen to go, if the arrays do not yet reach there.
    scouted: Option<Bounds>,
    /// The cells that all the fills have gone through, with each failure as four; and those that
    /// machine code has given a value.
    pub(super) scanned: u64,
    pub(super) filled: u64,
    /// The box of the last fill that went well.
    done: Vec<Course>,
}

impl Filler {
    /// The cells of a descent bring the next thought of a fill nearer, as the stack's positions do.
    pub(super) fn note_descent(&mut self, filled: u64) {
        self.filled += filled;
        if self.filled > self.due_filled {
            (self.due, self.scout_at, self.due_filled) =
                (0, 0, self.filled + self.filled / 2 + 4096);
        }
    }
}

/// A way through the box.
struct Order {
    /// From the outermost in, each with its direction.
    axes: Vec<(usize, i64)>,
    /// Whether the players differ, and some move stays in its row.
    is_interleaved: bool,
    /// Whether most positions have a move to the next cell along each axis, so that play reaches them all.
    reaches_neighbours: bool,
}

/// The packed positions of this `length` that moves lead to from another such. An error gives none.
fn successors((from, player): (Word, u8), length: usize, source: &mut Source) -> Vec<Word> {
    let mut moves = Vec::new();
    if packed::length(from) != length
        || source.runner.list_moves(&[from], player, None, &mut moves, source.budget).is_err()
    {
        return Vec::new();
    }
    let packed =
        items(&moves).filter_map(|item| if let Item::Packed(to) = item { Some(to) } else { None });
    packed.filter(|&to| packed::length(to) == length).collect()
}

impl<C: Stored> LeanSearch<C> {
    #[inline(always)]
    pub(super) fn fill_if_due(&mut self, source: &mut Source) -> Result<(), Halt> {
        self.filler.entered += 1;
        if self.filler.entered < self.filler.due { Ok(()) } else { self.fill_if_cheap(source) }
    }

    #[cold]
    fn fill_if_cheap(&mut self, source: &mut Source) -> Result<(), Halt> {
        let Filler { queries, entered, steps, scanned, filled, .. } = self.filler;
        self.filler.due = entered + (entered / 16).min(2048) + 16;
        let (limits, steps_each) = (source.budget.limits, steps / entered);
        // A search for outcomes lists more moves than it needs, and a fill stops at the first that wins.
        let is_heavy = C::GOAL != Goal::Outcome && steps_each > STACK_COST;
        let cell_cost = CELL_COST + steps_each.min(STACK_COST);
        // These are signs that play reaches most of the box.
        let is_solid =
            4 * (self.stores[0].neighbours + self.stores[1].neighbours + queries) > entered;
        let is_worthwhile = (C::GOAL == Goal::Outcome || !self.stores[0].array.is_summarised())
            && source.budget.spent() >= limits.steps_before_shortcuts()
            && source.runner.has_machine_code()
            && self.member.is_none()
            && scanned <= 2 * filled + STACK_COST / 4 * entered
            && (is_solid || self.stores[0].is_dense());
        let Some(length) = self.stores[0].length.filter(|&it| is_worthwhile && it <= MOST_AXES)
        else {
            return Ok(());
        };
        if is_heavy {
            self.filler.due = 2 * entered;
        }
        // Where a position has many moves, one that play never reaches would cost too much.
        let found = self.order(length, source).filter(|it| it.reaches_neighbours || !is_heavy);
        let Some(Order { axes: order, is_interleaved, .. }) = found else { return Ok(()) };
        let allowance = (entered * STACK_COST + 2 * steps + filled * cell_cost)
            * if is_solid { 256 } else { 12 };
        let allowance =
            allowance.min(limits.steps().saturating_sub(source.budget.query_steps()) / 2);
        if is_solid && entered >= self.filler.scout_at {
            self.filler.scout_at = entered + entered / 2;
            self.filler.scouted = Some(self.scout((&order, length), source));
        }
        if let Some(bounds) = self.filler.scouted {
            let most = (allowance / cell_cost)
                .min(2 * limits.positions())
                .min((limits.memory_bytes() / 4 / size_of::<C>()) as u64);
            if !self.stores[..=self.turn.into()]
                .iter_mut()
                .all(|it| it.reserve(length, bounds, most))
            {
                return Ok(());
            }
            self.filler.scouted = None;
        }
        // With more axes, play seldom keeps to a box, and a descent meets only what it reaches.
        if length > 2 && queries <= MANY_QUERIES {
            return Ok(());
        }
        for from_edges in [false, true] {
            let whole = self.courses(&order, from_edges);
            let mut rest = whole.clone();
            if let [outer, inner @ ..] = &self.filler.done[..]
                && (Course { count: outer.count, ..whole[0] }, &whole[1..]) == (*outer, inner)
            {
                rest[0].first += outer.step * outer.count;
                rest[0].count -= outer.count;
            }
            let cells = rest.iter().map(|it| it.count.max(0) as u64).product::<u64>() << self.turn;
            let cost = cells.saturating_mul(cell_cost);
            if cells == 0 || cost > allowance || cells > 2 * limits.positions() {
                break;
            }
            source.budget.go_on();
            let Some((&inner, outer)) = rest.split_last() else { break };
            let model = Line {
                first: [0; MOST_AXES],
                length,
                axis: inner.axis,
                step: inner.step,
                count: 0,
                player: 0,
                stuck: self.stuck_value(source),
                cell_steps: (CELL_STEPS.1 * steps_each).clamp(CELL_STEPS.0, 1 << 20) as u32,
                // The box of a table's queries grows too often for each to get machine code of its own.
                area: match queries > MANY_QUERIES {
                    true => self.stores[0].array.layout().bounds(),
                    false => area(&whole),
                },
            };
            if self.sweep(&Sweep { outer, inner, model, is_interleaved }, cells, source)? {
                (self.filler.done, self.filler.due) = (whole, entered + 16);
                break;
            }
            self.filler.due = entered + entered / 2 + 16;
        }
        Ok(())
    }

    /// One in which the moves of some positions on the stack all lead to earlier cells.
    fn order(&self, length: usize, source: &mut Source) -> Option<Order> {
        let (mut changes, mut axes) = (Vec::new(), Vec::from_iter(0..length.max(1)));
        // How many more of those positions lead to a neighbour along every axis than do not.
        let mut neighbourly = 0;
        for frame in self.frames.iter().rev().step_by(self.frames.len() / 16 + 1) {
            let (from, before) = (self.words[frame.position as usize], changes.len());
            if before > ENOUGH_MOVES {
                break;
            }
            for to in successors((from, frame.player), length, source) {
                let mut change = [0; MOST_AXES];
                for &axis in &axes {
                    change[axis] = field(to, length, axis) - field(from, length, axis);
                }
                changes.push(change);
            }
            let units =
                changes[before..].iter().filter(|it| it.map(i64::abs).iter().sum::<i64>() == 1);
            let is_neighbourly = axes.iter().all(|&axis| units.clone().any(|it| it[axis] != 0));
            neighbourly += if is_neighbourly { 1 } else { -i32::from(changes.len() > before) };
        }
        let (mut order, mut stays_in_row) = (Vec::new(), false);
        while !axes.is_empty() {
            let mut choices = axes.iter().flat_map(|&axis| [(axis, 1), (axis, -1)]);
            let (axis, step) =
                choices.find(|&(axis, step)| changes.iter().all(|it| it[axis] * step <= 0))?;
            stays_in_row = !changes.is_empty();
            changes.retain(|it| it[axis] == 0);
            axes.retain(|&other| other != axis);
            order.push((axis, step));
        }
        let is_interleaved = stays_in_row && self.turn > 0;
        Some(Order { axes: order, is_interleaved, reaches_neighbours: neighbourly > 0 })
    }

    /// Follows play as far as it goes along each axis. A fill must begin where play ends.
    fn scout(&self, (order, length): (&[(usize, i64)], usize), source: &mut Source) -> Bounds {
        let (root, mut bounds) = (self.frames[0], self.stores[0].bounds);
        for &(axis, step) in order {
            let progress = |word| -step * field(word, length, axis);
            let first = self.words[root.position as usize];
            // Play that counts down is taken to end at 0.
            if step > 0 && bounds[axis].0 >= 0 || packed::length(first) != length {
                bounds[axis].0 = bounds[axis].0.min(0);
                continue;
            }
            let (mut waiting, mut seen) =
                (BinaryHeap::from([(progress(first), first, root.player)]), HashSet::new());
            let (mut furthest, mut patience, until) =
                (progress(first), 0, source.budget.spent() + 2 * self.filler.steps);
            while let Some((reached, word, player)) =
                waiting.pop().filter(|_| patience < 64 && source.budget.spent() < until)
            {
                (furthest, patience) =
                    if reached > furthest { (reached, 0) } else { (furthest, patience + 1) };
                let next = successors((word, player), length, source)
                    .into_iter()
                    .filter(|&it| seen.insert(it));
                waiting.extend(next.map(|it| (progress(it), it, player ^ self.turn)));
                source.budget.spend(8).ok();
            }
            let far = -step * furthest;
            bounds[axis] = (bounds[axis].0.min(far), bounds[axis].1.max(far));
        }
        bounds
    }

    /// The box around the positions that have been met. Its inner courses begin at the array's
    /// edges, and `from_edges` the outermost does too.
    fn courses(&self, order: &[(usize, i64)], from_edges: bool) -> Vec<Course> {
        let stores = &self.stores[..=self.turn.into()];
        let course = |(depth, &(axis, step)): (usize, &(usize, i64))| {
            let (mut low, mut high, mut least, mut most) = (i64::MAX, i64::MIN, i64::MIN, i64::MAX);
            for store in stores {
                let layout = store.array.layout();
                (low, high) = (low.min(store.bounds[axis].0), high.max(store.bounds[axis].1));
                least = least.max(layout.lows[axis]);
                most = most.min(layout.lows[axis] + layout.extents[axis] as i64 - 1);
            }
            // Queries that have been working their way outwards will most likely go on.
            let part = if order.len() > 1 { 4 } else { 32 };
            let ahead =
                if self.filler.queries > MANY_QUERIES { (high - low) / part + 1 } else { 0 };
            let from_edges = from_edges || depth > 0;
            let (first, last) = match step {
                1 => (if from_edges { least } else { low.max(least) }, (high + ahead).min(most)),
                _ => (if from_edges { most } else { high.min(most) }, (low - ahead).max(least)),
            };
            Course { axis, step, first, count: (last - first) * step + 1 }
        };
        order.iter().enumerate().map(course).collect()
    }
}
