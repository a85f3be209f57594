//! Solving all small positions, with the moves that the automata list.
//!
//! A table only suggests a rule, so a wrong cell costs time and nothing more.

use num_traits::ToPrimitive;

use crate::{
    automata::{Automaton, Decided, Neighbours, Stop, Term, Var},
    prove::{
        arena::Arena,
        sample::{Point, Sample},
    },
};

const MOST_CELLS: usize = 1 << 22;
/// The cells of a move's parts share one number, with this many bits each.
const PART_BITS: usize = 32;

/// An arena with its numbers shifted, so that none is negative.
pub(super) struct Tabulator<'s> {
    arena: &'s Arena<'s>,
    has_values: bool,
    /// What 0 stands for, by place in the row.
    pub(super) lows: Vec<i64>,
    highs: Vec<Option<i64>>,
    /// The tracks of the row and of the value.
    pub(super) vars: Vec<Var>,
    pub(super) domain: Automaton,
    wins: Automaton,
    links: Vec<Link>,
    /// By how many digits a table must be larger than what is used of it, as moves may leave it.
    margin: usize,
}

/// An edge, seen from a row that is given: from the position for values, and otherwise backwards
/// from the result, since only the losses need to be followed.
struct Link {
    set: Automaton,
    /// By part and place in the row, whether the number is sought. If not, it is the given one.
    sought: Vec<Vec<bool>>,
}

impl<'s> Tabulator<'s> {
    /// `None` if a number has no lower bound, or a move has too many parts.
    pub(super) fn new(arena: &'s Arena<'s>, has_values: bool) -> Decided<Option<Self>> {
        let (d, f, position) = (&arena.d, arena.d.formulas, &arena.game.position);
        let (mut lows, mut highs) = (Vec::new(), Vec::new());
        for term in position.iter().map(|&it| Term::from(it)) {
            let Some(low) =
                d.minimum(&arena.domain, &term)?.and_then(|it| it.min(0.into()).to_i16())
            else {
                return Ok(None);
            };
            lows.push(i64::from(low));
            highs.push(d.maximum(&arena.domain, &term)?.and_then(|it| (it - low).to_i64()));
        }
        let vars: Vec<_> = (0..=position.len()).map(|_| f.var(false)).collect();
        let shifted = |set: &Automaton, old: &[(Var, i64)], new: &[Var]| {
            let mut set = set.clone();
            for (&(old, low), &new) in old.iter().zip(new) {
                set = match old.is_signed {
                    true => d.substitute(set, &[old], &[Term::from(new) + low])?,
                    false => set.renamed(&[old], &[new]),
                };
            }
            set.over(&new[..old.len()], d.work)
        };
        let with_lows = |row: &[Var]| Vec::from_iter(row.iter().copied().zip(lows.iter().copied()));
        let (mut wins, mut links) = (arena.sudden_wins.or(&arena.stuck_wins, d.work)?, Vec::new());
        let mut grows = false;
        for edge in &arena.edges {
            let (given, others) = match &edge.parts[..] {
                parts if parts.len() * PART_BITS > u128::BITS as usize => return Ok(None),
                parts if has_values => (position, parts),
                [part] => (part, std::slice::from_ref(position)),
                _ => {
                    wins = wins.or(&edge.set, d.work)?;
                    continue;
                }
            };
            let mut old = with_lows(given);
            old.extend(
                others.iter().flat_map(|it| with_lows(it)).filter(|it| !given.contains(&it.0)),
            );
            let new: Vec<_> = old.iter().map(|_| f.var(false)).collect();
            let sought = others
                .iter()
                .map(|row| row.iter().map(|it| !given.contains(it)).collect())
                .collect();
            links.push(Link { set: shifted(&edge.set, &old, &new)?, sought });
            for changed in edge.changed(position) {
                let is_below = position.iter().map(|&it| f.at_most(changed, it));
                grows = grows
                    || !d.always(&edge.set, f.any(is_below.chain([f.at_most(changed, 3)])))?;
            }
        }
        let domain = shifted(&arena.domain, &with_lows(position), &vars)?;
        let wins = shifted(&wins, &with_lows(position), &vars)?;
        let open = highs.iter().filter(|it| it.is_none()).count();
        let margin = usize::from(grows) * (1 + usize::from(open > 2));
        Ok(Some(Self { arena, has_values, lows, highs, vars, domain, wins, links, margin }))
    }

    /// The losses, or the positions with their values, that have at most `digits` digits.
    pub(super) fn sample(&self, digits: usize) -> Decided<Sample> {
        let (d, width) = (&self.arena.d, self.lows.len());
        let places = d.numeration.small_places(digits + self.margin + 1);
        let (size, reach) = (places[digits], places[digits + self.margin]);
        let extents =
            self.highs.iter().map(|it| it.map_or(reach, |it| reach.min(it.saturating_add(1))));
        let grid = Grid::new(extents.map(|it| it as usize).collect()).ok_or(Stop::Size)?;
        let digits = digits + self.margin;
        let mut cells = Vec::new();
        d.work.spend(grid.cells)?;
        grid.each(&self.domain, digits, self, |cell| {
            cells.push((self.height(&grid.row(cell), reach), cell as u32))
        })?;
        d.work.spend(cells.len() * 20)?;
        cells.sort_unstable();
        let mut links = Vec::new();
        for link in &self.links {
            let weights = grid.weights(&link.sought, true);
            let weights: Vec<_> = weights.into_iter().flatten().filter(|&it| it != 0).collect();
            links.push((
                Neighbours::new(&link.set, &weights, digits, d.work)?,
                grid.weights(&link.sought, false),
            ));
        }
        let order = cells.into_iter().map(|it| it.1 as usize);
        let mut members = match self.has_values {
            true => self.values(&grid, order, &mut links)?,
            false => self.losses(&grid, order, &mut links, digits)?,
        };
        members.retain(|it| it.iter().all(|&it| i64::from(it) < size));
        let open = self.highs.iter().filter(|it| it.is_none_or(|it| it >= size)).count();
        Sample::new(members, width + usize::from(self.has_values), open, size as i32, d.work)
    }

    /// A number that each move lowers.
    fn height(&self, row: &Point, reach: i64) -> i64 {
        let numbers: [i64; size_of::<Point>() / 4] =
            std::array::from_fn(|at| self.lows.get(at).map_or(0, |low| low + i64::from(row[at])));
        let values = self.arena.rank.iter().map(|it| it.value(&numbers[..self.lows.len()]));
        values.fold(0, |height, it| height.wrapping_mul(32 * reach).wrapping_add(it))
    }

    fn losses(
        &self,
        grid: &Grid,
        order: impl Iterator<Item = usize>,
        links: &mut [Listed],
        digits: usize,
    ) -> Decided<Vec<Point>> {
        let (mut is_won, mut losses) = (vec![false; grid.cells], Vec::new());
        grid.each(&self.wins, digits, self, |cell| is_won[cell] = true)?;
        for cell in order {
            if !is_won[cell] {
                let row = grid.row(cell);
                for link in &mut *links {
                    self.follow(link, &row, |earlier| is_won[earlier as usize] = true)?;
                }
                losses.push(row);
            }
        }
        Ok(losses)
    }

    fn values(
        &self,
        grid: &Grid,
        order: impl Iterator<Item = usize>,
        links: &mut [Listed],
    ) -> Decided<Vec<Point>> {
        let (mut values, mut points) = (vec![0_u32; grid.cells], Vec::new());
        // By value, the last cell that has a move to it.
        let mut seen = vec![usize::MAX; grid.cells + 1];
        for cell in order {
            let mut row = grid.row(cell);
            for link in &mut *links {
                let count = link.1.len();
                self.follow(link, &row, |parts| {
                    let part = |at| values[(parts >> (at * PART_BITS)) as u32 as usize];
                    if let Some(last) =
                        seen.get_mut((0..count).fold(0, |all, at| all ^ part(at)) as usize)
                    {
                        *last = cell;
                    }
                })?;
            }
            values[cell] = seen.iter().take_while(|&&it| it == cell).count() as u32;
            row[self.lows.len()] = values[cell] as i32;
            points.push(row);
        }
        Ok(points)
    }

    /// Shows `see` the cells at the other end of each move.
    fn follow(
        &self,
        (neighbours, kept): &mut Listed,
        row: &Point,
        mut see: impl FnMut(u128),
    ) -> Decided<()> {
        let base: u128 =
            kept.iter().flat_map(|it| it.iter().zip(row)).map(|(by, &it)| by * it as u128).sum();
        neighbours.each(&row[..self.lows.len()], self.arena.d.work, |sum| see(base + sum))
    }
}

/// A link's moves, and by part the weights of the numbers that it keeps.
type Listed = (Neighbours, Vec<Vec<u128>>);

/// Rows as places in an array.
struct Grid {
    extents: Vec<usize>,
    strides: Vec<usize>,
    cells: usize,
}

impl Grid {
    fn new(extents: Vec<usize>) -> Option<Self> {
        let (mut strides, mut cells) = (Vec::new(), 1_usize);
        for &extent in &extents {
            strides.push(cells);
            cells = cells.checked_mul(extent).filter(|&it| it <= MOST_CELLS)?;
        }
        Some(Self { extents, strides, cells })
    }

    fn row(&self, cell: usize) -> Point {
        let mut row = Point::default();
        for ((number, &stride), &extent) in row.iter_mut().zip(&self.strides).zip(&self.extents) {
            *number = (cell as u32 / stride as u32 % extent as u32) as i32;
        }
        row
    }

    /// By part, the weight of each number that `is_sought` or is not, and 0 for the others.
    fn weights(&self, sought: &[Vec<bool>], is_sought: bool) -> Vec<Vec<u128>> {
        let of_part = |(part, row): (usize, &Vec<bool>)| {
            let weight = |(&it, &stride)| {
                u128::from(it == is_sought) * ((stride as u128) << (part * PART_BITS))
            };
            row.iter().zip(&self.strides).map(weight).collect()
        };
        sought.iter().enumerate().map(of_part).collect()
    }

    /// Shows `see` the cell of each member of a set of rows.
    fn each(
        &self,
        set: &Automaton,
        digits: usize,
        of: &Tabulator,
        mut see: impl FnMut(usize),
    ) -> Decided<()> {
        let (weights, work) =
            (Vec::from_iter(self.strides.iter().map(|&it| it as u128)), of.arena.d.work);
        Neighbours::new(set, &weights, digits, work)?.each(&[], work, |cell| see(cell as usize))
    }
}
