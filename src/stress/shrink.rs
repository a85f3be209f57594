//! From a failing input to the smallest one that can be found in the time.

use std::time::Instant;

use super::{
    edits::{Edit, PASSES},
    tester::{Failure, Tester, Until},
};
use crate::{
    Result,
    format::{Choices, Extent, Plan, Sample, Tree, Values, ascending},
};

/// How many other small inputs are tried once no edit helps.
const MOST_UNRELATED: usize = 600;

/// The smallest failure found by `deadline`, and whether the search ended before that.
pub(super) fn shrink(
    tester: &Tester,
    failure: Failure,
    deadline: Option<Instant>,
) -> Result<(Failure, bool)> {
    let until = Until { deadline, is_abrupt: true, ..Until::done(0) };
    let mut shrinker = Shrinker { tester, best: failure, until };
    shrinker.try_plain_shapes()?;
    while !until.is_late() {
        let mut has_shrunk = false;
        for pass in PASSES {
            has_shrunk |= shrinker.apply(&pass(&shrinker.best.sample))?;
        }
        if !has_shrunk && !shrinker.try_unrelated()? {
            break;
        }
    }
    Ok((shrinker.best, !until.is_late()))
}

struct Shrinker<'a> {
    tester: &'a Tester<'a>,
    best: Failure,
    until: Until,
}

impl Shrinker<'_> {
    /// Adopts the first of `count` candidates that is smaller and fails too, and gives its index.
    fn adopt(
        &mut self,
        count: usize,
        candidate: impl Fn(&Sample, usize) -> Option<Sample> + Sync,
    ) -> Result<Option<usize>> {
        let (best, until) = (&self.best.sample, Until { count: count as u64, ..self.until });
        let weight = best.weight();
        let smaller =
            |index: u64| candidate(best, index as usize).filter(|sample| sample.weight() < weight);
        Ok(self.tester.run(until, smaller)?.failure.map(|failure| {
            self.best = failure;
            self.best.index as usize
        }))
    }

    /// Makes each edit in turn, again and again while it helps. Returns whether any did.
    fn apply(&mut self, mut edits: &[Edit]) -> Result<bool> {
        let (generator, mut has_shrunk) = (&self.tester.oracle.generator, false);
        loop {
            let edited = |best: &Sample, index: usize| {
                let mut cases = best.cases.clone();
                edits[index](&mut cases)?;
                generator.replay(&cases).ok()
            };
            match self.adopt(edits.len(), edited)? {
                Some(index) => (edits, has_shrunk) = (&edits[index..], true),
                None => return Ok(has_shrunk),
            }
        }
    }

    /// What first shows in a large random input is often in a small plain one, such as a path.
    fn try_plain_shapes(&mut self) -> Result<()> {
        let (generator, own) = (&self.tester.oracle.generator, self.best.sample.extent());
        let sizes = std::iter::successors(Some(4), |size| Some(size * 3 / 2 + 1));
        let trees =
            [Tree::Path, Tree::Star].into_iter().take(if generator.has_tree { 2 } else { 1 });
        let shapes: Vec<_> = trees
            .flat_map(|tree| {
                [Values::Least, Values::Greatest, Values::Uniform].map(|values| (tree, values))
            })
            .collect();
        let plans =
            sizes.clone().take_while(|&size| size < own.size.min(5000) / 2).flat_map(|size| {
                let plan = Plan { is_shuffled: false, ..Plan::full(Extent { size, ..own }) };
                shapes.iter().map(move |&(tree, values)| Plan { tree, values, ..plan })
            });
        // One part that holds everything, where a case is made of parts.
        let inner = sizes
            .take_while(|&size| generator.has_inner_counts && size < generator.most.size.min(5000));
        let single = |size| Plan {
            lead: Some(1),
            ..Plan::full(Extent { size, ..own }).with(Values::Greatest)
        };
        let plans: Vec<_> = inner.map(single).chain(plans).collect();
        self.adopt(plans.len(), |_, index| {
            generator.make(plans[index], &mut Choices::seeded(0)).ok()
        })
        .map(drop)
    }

    /// Edits stop at an input whose neighbours all pass. This tries smaller ones that are unlike
    /// it: all of them where there are few.
    fn try_unrelated(&mut self) -> Result<bool> {
        if self.until.is_late() {
            return Ok(false);
        }
        let (generator, best) = (&self.tester.oracle.generator, &self.best.sample);
        let (own, weight, mut choices) = (best.extent(), best.weight(), Choices::seeded(0));
        let size = own.size.min(12);
        let extents = [
            Extent { size, ..own },
            Extent { size, span: own.span.saturating_sub(1).min(3) },
            Extent { size: size.saturating_sub(1), span: own.span.max(size + 1) },
            Extent { size: size.saturating_sub(2), span: own.span.max(2 * size) },
        ];
        let mut unrelated = Vec::new();
        for extent in extents {
            unrelated.extend(generator.survey(extent, [1500, 400], &mut choices).0);
        }
        let landmarks = Plan::uniform(extents[0]).with(Values::Landmarks);
        unrelated.extend((0..200).flat_map(|_| generator.make(landmarks, &mut choices)));
        unrelated.retain(|other| other.weight() < weight);
        let unrelated = ascending(unrelated);
        let stride = unrelated.len().div_ceil(MOST_UNRELATED).max(1);
        let chosen = |_: &Sample, index: usize| Some(unrelated[index * stride].clone());
        Ok(self.adopt(unrelated.len().div_ceil(stride), chosen)?.is_some())
    }
}
