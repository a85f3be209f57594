//! The structure that a careful setter gives to a list or a grid, and that random ones lack.

use super::{
    Choices,
    plan::{Order, Values},
};

/// `count` numbers in `window`, if `values` is a way to draw them that relates them to each other.
pub(super) fn related(
    values: Values,
    count: usize,
    window @ (least, greatest): (i64, i64),
    choices: &mut Choices,
) -> Option<Vec<i64>> {
    let mut list = Vec::with_capacity(count);
    match values {
        Values::Sparse => {
            let any = choices.within(window);
            list.resize(count, choices.pick(&[least, least, any, greatest]));
            for _ in 0..1 + choices.of_any_magnitude(count as u64 / 3) {
                list[choices.index(count)] = choices.within(window);
            }
        }
        Values::Multiples => {
            let any = choices.of_any_magnitude(greatest.unsigned_abs() / 2) as i64;
            let power = 1 << choices.between(0, any.max(1).ilog2().into());
            let factor = choices.pick(&[2, 2, 3, power, power, any]).max(2);
            let any = choices.within((0, factor - 1));
            let shift = choices.pick(&[0, 0, 0, 1, any]);
            let multiples = (least.div_euclid(factor) + 1, greatest.div_euclid(factor));
            let multiples = (multiples.0.min(multiples.1), multiples.1);
            list.resize_with(count, || {
                choices.within(multiples).saturating_mul(factor).saturating_sub(shift)
            });
            // One item may be the exception.
            let at = choices.index(count);
            list[at] = list[at].saturating_add(choices.pick(&[0, 0, 1, -1]));
        }
        Values::Dominant => {
            let share = (greatest / count as i64).saturating_mul(2).clamp(least, greatest);
            list.resize_with(count - 1, || choices.within((least, share)));
            let sum = list.iter().fold(0, |sum: i64, item| sum.saturating_add(*item));
            list.insert(choices.index(count), sum.saturating_add(choices.within((-2, 2))));
        }
        _ => return None,
    }
    Some(list.into_iter().map(|item| item.clamp(least, greatest)).collect())
}

/// The items of `list` in that order. Where it repeats items, distinct ones are left as they are.
pub(super) fn arranged(
    mut list: Vec<i64>,
    order: Order,
    is_distinct: bool,
    choices: &mut Choices,
) -> Vec<i64> {
    let count = list.len();
    match order {
        Order::Any => {}
        Order::Rising => list.sort_unstable(),
        Order::Falling => list.sort_unstable_by(|one, other| other.cmp(one)),
        Order::Valley | Order::Peak => {
            let slope = if order == Order::Peak { Order::Rising } else { Order::Falling };
            let sorted = arranged(list, slope, is_distinct, choices);
            let back = sorted.iter().skip(1).step_by(2).rev();
            return sorted.iter().step_by(2).chain(back).copied().collect();
        }
        Order::NearlySorted => {
            let slope = choices.pick(&[Order::Rising, Order::Rising, Order::Falling]);
            list = arranged(list, slope, is_distinct, choices);
            for _ in 0..choices.between(1, 2) {
                let item = list.remove(choices.index(count));
                list.insert(choices.index(count), item);
            }
        }
        Order::Stretches => each_stretch(&mut list, choices, |stretch, choices| {
            stretch.sort_unstable();
            if choices.index(2) == 0 {
                stretch.reverse();
            }
        }),
        Order::Zigzag => {
            list.sort_unstable();
            let (low, high) = list.split_at_mut(count.div_ceil(2));
            choices.shuffle(low);
            choices.shuffle(high);
            return (0..count)
                .map(|at| if at % 2 == 0 { low[at / 2] } else { high[at / 2] })
                .collect();
        }
        _ if is_distinct => {}
        Order::Runs => each_stretch(&mut list, choices, |run, _| run.fill(run[0])),
        Order::Periodic => each_stretch(&mut list, choices, |stretch, choices| {
            let period = choices.pick(&[2, 2, 2, 3, 4]);
            // Two equal items would make it a run.
            if let Some(other) = stretch.iter().position(|item| *item != stretch[0]) {
                stretch.swap(1, other);
            }
            (period..stretch.len()).for_each(|at| stretch[at] = stretch[at - period]);
        }),
        Order::Palindrome | Order::Balanced => {
            (0..count / 2).for_each(|at| list[count - 1 - at] = list[at]);
            if order == Order::Balanced && count >= 4 {
                let half = &mut list[count - count / 2..];
                choices.shuffle(half);
                // The sums stay equal, and the items do not.
                let (one, other) = (half[0], half[1]);
                let moved = choices.within((0, (one / 2).abs_diff(other / 2) as i64));
                let moved = if one < other { moved } else { -moved };
                (half[0], half[1]) = (one + moved, other - moved);
            }
        }
    }
    list
}

/// Cuts `list` into stretches, of lengths around one that is drawn for the whole list.
fn each_stretch(
    mut list: &mut [i64],
    choices: &mut Choices,
    mut change: impl FnMut(&mut [i64], &mut Choices),
) {
    let longest = choices.of_any_magnitude(list.len() as u64).max(4).saturating_mul(2);
    while !list.is_empty() {
        let length = (choices.between(1, longest) as usize).min(list.len());
        change(list.split_off_mut(..length).expect("it is no longer than the list"), choices);
    }
}

/// The cells of a grid, row by row, in that order along both of its sides.
pub(super) fn arranged_grid(
    mut cells: Vec<i64>,
    columns: usize,
    order: Order,
    choices: &mut Choices,
) -> Vec<i64> {
    let rows = cells.len() / columns;
    match order {
        // Whole rows and columns of one value.
        Order::Runs => {
            let (fill, odds) = (choices.pick(&cells), choices.between(2, 4) as usize);
            let filled = [rows, columns]
                .map(|count| Vec::from_iter((0..count).map(|_| choices.index(odds) == 0)));
            let is_filled = |at: &usize| filled[0][at / columns] || filled[1][at % columns];
            (0..rows * columns).filter(is_filled).for_each(|at| cells[at] = fill);
        }
        Order::Periodic => {
            let period = choices.pick(&[2, 2, 3]).min(cells.len());
            let tile = cells[..period].to_vec();
            (0..cells.len())
                .for_each(|at| cells[at] = tile[(at / columns + at % columns) % period]);
        }
        Order::Balanced if rows == columns => {
            let below = (0..rows * columns).filter(|at| at / columns > at % columns);
            below.for_each(|at| cells[at] = cells[at % columns * columns + at / columns]);
        }
        _ => return arranged(cells, order, false, choices),
    }
    cells
}
