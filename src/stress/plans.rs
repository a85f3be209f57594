//! Random plans, so that inputs have every kind of structure.

use crate::format::{Choices, Extent, Generator, Order, Plan, Tree, Values};

/// A plan for a case whose first count is the size of `extent`.
pub(super) fn any(generator: &Generator, extent: Extent, choices: &mut Choices) -> Plan {
    use {Order::*, Tree::*, Values::*};
    let values = [
        Ties, Ties, Extreme, Top, Bottom, Landmarks, Twins, Equal, Magnitudes, Sparse, Multiples,
        Dominant,
    ];
    let orders = [
        Rising,
        Falling,
        Valley,
        Peak,
        NearlySorted,
        Stretches,
        Zigzag,
        Runs,
        Periodic,
        Palindrome,
        Balanced,
    ];
    Plan {
        lead: (!generator.lead.holds_values()).then_some(extent.size),
        values: mostly(Uniform, &values, choices),
        order: mostly(Any, &orders, choices),
        tree: choices.pick(&[Random, Random, Deep, Deep, Path, Star, Caterpillar, Binary]),
        is_shuffled: choices.index(2) == 0,
        ..Plan::uniform(extent)
    }
}

/// `usual` three times in five, and otherwise one of `others`.
fn mostly<T: Copy>(usual: T, others: &[T], choices: &mut Choices) -> T {
    if choices.index(5) < 3 { usual } else { choices.pick(others) }
}
