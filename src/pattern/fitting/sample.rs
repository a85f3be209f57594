//! The few cases on which the search compares rules.

use std::collections::BTreeMap;

use crate::{
    format::Choices,
    pattern::store::{Case, Store},
};

/// How many cases the sample starts with, and how many of those are the very smallest.
pub(super) const SAMPLE: (usize, usize) = (216, 24);
/// Larger values would overflow the search's lanes.
const LARGEST_SAMPLED: u64 = 1 << 20;

pub(super) fn fits_lanes(case: &Case) -> bool {
    case.magnitude() <= LARGEST_SAMPLED
}

/// The very smallest cases, and others of every size: for outcomes, as many of each.
pub(super) fn first_sample(
    evidence: &Store,
    (aim, is_truth): (fn(i64) -> Option<i64>, bool),
) -> Vec<usize> {
    let mut choices = Choices::seeded(evidence.cases.len() as u64);
    let mut groups = BTreeMap::<_, BTreeMap<_, Vec<usize>>>::new();
    let usable = evidence.cases.iter().enumerate().filter(|(_, case)| fits_lanes(case));
    let usable: Vec<_> =
        usable.filter_map(|(at, case)| Some((at, case, aim(case.value)?))).collect();
    let mut bulks: Vec<_> = usable.iter().map(|it| it.1.bulk()).collect();
    bulks.sort_unstable();
    let bulkiest = bulks.get(bulks.len() / 2).map_or(0, |median| (*median).max(12));
    // Exceptions lie among the very first.
    let stride =
        if evidence.early.is_some() { 1 } else { (usable.len().min(300) / SAMPLE.1).max(1) };
    let mut sample: Vec<_> = usable
        .iter()
        .take(6)
        .chain(usable.iter().skip(6).step_by(stride))
        .take(SAMPLE.1)
        .map(|it| it.0)
        .collect();
    for (at, case, value) in usable.into_iter().filter(|it| !sample.contains(&it.0)) {
        let is_awkward = case.bulk() > bulkiest || case.magnitude() > 5000;
        let stratum = (
            case.bulk(),
            (case.magnitude() + 1).ilog2().min(if bulks[0] < bulks[bulks.len() - 1] {
                4
            } else {
                12
            }),
        );
        let class = (is_awkward, if is_truth { value } else { 0 });
        groups.entry(class).or_default().entry(stratum).or_default().push(at);
    }
    for is_awkward in [false, true] {
        let mut classes: Vec<Vec<_>> = groups
            .iter()
            .filter(|it| it.0.0 == is_awkward)
            .map(|it| it.1.values().cloned().collect())
            .collect();
        while sample.len() < SAMPLE.0 && !classes.is_empty() {
            for strata in &mut classes {
                let stratum = choices.index(strata.len());
                let place = choices.index(strata[stratum].len());
                sample.push(strata[stratum].swap_remove(place));
                strata.retain(|stratum| !stratum.is_empty());
            }
            classes.retain(|strata| !strata.is_empty());
        }
    }
    sample
}
