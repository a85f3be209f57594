//! How large the cases of a rules file may be for an answer to be found.

use std::thread;

use super::{Choices, Extent, Generator, Plan, Sample, Values};
use crate::Result;

/// The size and the span that stay small while the other one grows.
const SMALL: u64 = 4;

/// The largest extents at which `is_answered` holds: for large values in short lists, for long
/// lists of small values, and for both together.
pub(crate) fn corners(
    generator: &Generator,
    is_answered: &(impl Fn(&Sample) -> Result<bool> + Sync),
) -> Result<Vec<Extent>> {
    let most = generator.most;
    let mut ceilings = vec![most];
    if most.size > SMALL && most.span > SMALL {
        ceilings.extend([Extent { size: SMALL, ..most }, Extent { span: SMALL, ..most }]);
    }
    let mut corners = thread::scope(|scope| {
        let start = |&ceiling: &Extent| scope.spawn(move || climb(generator, ceiling, is_answered));
        let climbs: Vec<_> = ceilings.iter().map(start).collect();
        let joined = climbs.into_iter().map(thread::ScopedJoinHandle::join);
        joined
            .map(|climbed| climbed.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect::<Result<Vec<_>>>()
    })?;
    // Often only one of the two makes a case hard.
    let widest = corners.iter().copied().fold(Extent::default(), Extent::with);
    if corners.contains(&widest) || is_reached(generator, widest, is_answered)? {
        return Ok(vec![widest]);
    }
    corners.dedup();
    let all = corners.clone();
    corners.retain(|&own| !all.iter().any(|&other| other != own && own.within(other) == own));
    Ok(corners)
}

fn is_reached(
    generator: &Generator,
    extent: Extent,
    is_answered: impl Fn(&Sample) -> Result<bool>,
) -> Result<bool> {
    // The greatest value can make a case trivial, as `k = n` does where play ends at `k` items.
    let full = Plan::full(extent);
    for plan in [full.with(Values::Uniform), full] {
        let Ok(sample) = generator.make(plan, &mut Choices::seeded(0)) else { return Ok(false) };
        if !is_answered(&sample)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Tries ever larger cases, by steps that end on `ceiling`.
fn climb(
    generator: &Generator,
    ceiling: Extent,
    is_answered: impl Fn(&Sample) -> Result<bool>,
) -> Result<Extent> {
    // Searches of small cases tend to be exponential, so the first steps are short.
    let lower = |&rung: &u64| (rung > 1).then(|| if rung > 64 { rung / 4 } else { rung * 2 / 3 });
    let rungs: Vec<_> =
        std::iter::successors(Some(ceiling.size.max(ceiling.span)), lower).collect();
    let mut reached = Extent::default();
    for &rung in rungs.iter().rev() {
        let extent = ceiling.within(Extent { size: rung, span: rung });
        if !is_reached(generator, extent, &is_answered)? {
            break;
        }
        reached = extent;
    }
    Ok(reached)
}

/// The corners in words, as in "counts to 1250 with values to 4" for the `preposition` "to".
pub(crate) fn describe(corners: &[Extent], preposition: &str) -> String {
    let words = corners.iter().map(|corner| match corner {
        Extent { size: 0, span } => format!("values {preposition} {span}"),
        Extent { size, span: 0 } => format!("counts {preposition} {size}"),
        Extent { size, span } => {
            format!("counts {preposition} {size} with values {preposition} {span}")
        }
    });
    words.collect::<Vec<_>>().join(", or ")
}
