//! From the work of one case to that of a file with as many as the judge allows.

use super::{Gauge, Measure, RUN_STEPS, Rung, TELLING_STEPS};
use crate::solution::{costs::Work, flaw::Flaw, hardest::Recipe};

/// No judge's file has more items than this, since even reading them would take too long.
const MOST_ITEMS: u64 = 4_000_000;

impl Gauge<'_> {
    /// The work of a whole file, in which one case takes `one_case` and the others are usual ones.
    pub(super) fn of_all_cases(&mut self, one_case: Work, rungs: &[Rung]) -> Result<Work, Flaw> {
        let mut others = (self.generator.most_cases as u64)
            .min(self.draft.full_cases().unwrap_or(u64::MAX))
            .saturating_sub(1);
        let quick = rungs
            .iter()
            .filter(|it| it.work.steps < TELLING_STEPS / 4.0)
            .max_by(|one, other| one.work.steps.total_cmp(&other.work.steps));
        let Some(rung) = quick.or(rungs.first()).filter(|_| others > 0) else {
            return Ok(one_case);
        };
        let (extent, all) = (self.extent(rung.level), Recipe::all());
        let items = self.made(&rung.recipe, extent)?.map_or(0, |it| it.count() as u64);
        let full_items = (items / extent.size.max(8)).saturating_mul(self.generator.most.size);
        others = others.min(MOST_ITEMS / full_items.max(1));
        if others == 0 {
            return Ok(one_case);
        }
        let tried = others.min(16) as usize;
        let usual =
            (1..).zip([&all[0], &all[3]].into_iter().cycle()).map(|(seed, it)| it.reseeded(seed));
        let mut cases = Vec::new();
        for recipe in [rung.recipe.clone()].into_iter().chain(usual).take(1 + tried) {
            let made = match self.made(&recipe, extent)? {
                None => self.made(&rung.recipe.reseeded(cases.len() as u64), extent)?,
                made => made,
            };
            cases.extend(made.into_iter().flat_map(|it| it.cases).take(1));
        }
        // What so many cases add to the first. With a shared memo that grows slower than their number.
        let mut added = [Work::default(); 2];
        for (added, count) in added.iter_mut().zip([tried.div_ceil(4), tried]) {
            let file = self.generator.replay(&cases[..cases.len().min(1 + count)]).ok();
            *added = match self.measure(file, RUN_STEPS / 4)? {
                Measure::Done(work) => {
                    work.combined(rung.work, |all, first| (all - first).max(0.0))
                }
                _ => rung.work.combined(rung.work, |first, _| first * count as f64),
            };
        }
        let (others, each) =
            (others as f64, added[1].combined(added[1], |all, _| all / tried as f64));
        let power = |all: f64, few: f64| (all / few.max(1.0)).max(1.0).log(4.0).min(1.0);
        let added = added[1]
            .combined(added[0], |all, few| all * (others / tried as f64).powf(power(all, few)));
        let share = added.combined(rung.work, |added, hardest| added / hardest.max(1.0));
        let mut whole = one_case.combined(share, |one, share| one * (1.0 + share));
        let most_positions = self.costs.facts.as_ref().and_then(|it| it.most_positions);
        if !self.draft.shares_memo {
            whole.positions = one_case.positions;
        } else if let Some(most) =
            most_positions.map(|it| it as f64).filter(|&it| it < whole.positions)
        {
            // A shared memo is full at some point. A case then costs only what it does beside the search.
            let beside = (each.steps
                - each.positions * rung.work.steps / rung.work.positions.max(1.0))
            .max(20.0);
            whole = one_case.combined(one_case, |it, _| it * most / one_case.positions.max(1.0));
            whole.steps += others
                * beside
                * (self.generator.most.size as f64 / extent.size.max(1) as f64).max(1.0);
        }
        Ok(whole)
    }
}
