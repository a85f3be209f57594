//! Alpha-beta on several threads, after Weill's ABDADA.
//!
//! All members search the same line. After a position's first move, each puts off the moves that
//! another is busy with, so they part where every move has to be tried.

use super::{
    AlphaBeta, Declined, Node, Passes, Play, Tree,
    ordering::{Trial, Weights},
    table::{Bounds, Key},
};
use crate::engine::team::Member;

/// So many positions are expanded between two exchanges.
const ROUND: u64 = 96;
/// Bounds that took fewer positions than this are found again sooner than they are passed on.
const LEAST_SENT: u64 = 2;
/// A move is shared out where searches at its depth have been taking so many positions.
const LEAST_SHARED: i64 = 24;

/// A search's part in a team.
#[derive(Default)]
pub(super) struct Teamwork {
    pub(super) member: Option<Member>,
    /// The count of expanded positions at which to exchange news, or to think of a team.
    pub(super) due: u64,
    /// The query's steps before this search.
    pub(super) start: u64,
    /// The positions that are being searched, from the root, each with its hash and its threshold.
    pub(super) line: Vec<(Node, u64, i64)>,
}

/// What a helper needs to join a search.
#[derive(Clone)]
pub(crate) struct Errand {
    play: Play,
    code: Vec<u64>,
    player: u8,
    passes: Passes,
    weights: Weights,
    trial: Trial,
}

impl Errand {
    pub(crate) fn run(self, tree: &mut impl Tree, member: Member) {
        let mut search = AlphaBeta::new(self.play);
        (search.weights, search.passes, search.is_last_resort) = (self.weights, self.passes, true);
        (search.trial, search.team.member) = (self.trial, Some(member));
        // The leader meets whatever stops a helper by itself.
        _ = search.make_passes(tree, (&self.code, self.player));
    }
}

impl Teamwork {
    /// The member, if moves whose searches take about `size` positions are to be shared out.
    #[inline(always)]
    pub(super) fn sharing(&self, size: i64) -> Option<&Member> {
        self.member.as_ref().filter(|_| size >= LEAST_SHARED)
    }

    /// Tells the team of the bounds of a position, which took `work` positions.
    #[inline(always)]
    pub(super) fn tell(&mut self, key: Key, bounds: Bounds, work: u64) {
        let Some(member) = &mut self.member else { return };
        if work >= LEAST_SENT {
            let head =
                work.min(1 << 30) << 32 | (key.code.len() as u64) << 1 | u64::from(key.player);
            member.outbox.extend([head, bounds.lower as u64, bounds.upper as u64]);
            member.outbox.extend_from_slice(key.code);
        }
        if work >= ROUND {
            self.due = 0;
        }
    }
}

/// Each position in `news`, with its bounds and its work.
fn entries(mut news: &[u64]) -> impl Iterator<Item = (Key<'_>, Bounds, u64)> {
    std::iter::from_fn(move || {
        let &[head, lower, upper] = news.split_off(..3)? else { return None };
        let key = Key { code: news.split_off(..head as u32 as usize / 2)?, player: head as u8 & 1 };
        Some((key, Bounds { lower: lower as i64, upper: upper as i64 }, head >> 32))
    })
}

impl AlphaBeta {
    /// Exchanges news with its team, or forms one. It fails if the news settles a position of its line.
    #[cold]
    pub(super) fn confer(&mut self, tree: &mut impl Tree) -> Result<(), Declined> {
        self.team.due = self.expanded + ROUND;
        let Some(member) = &mut self.team.member else {
            let (budget, root) = (tree.budget(), self.team.line[0].0);
            if Member::is_wanted(budget.limits, budget.query_steps() - self.team.start) {
                let (code, weights) = (root.code(&self.words).into(), self.weights.clone());
                let errand = Errand {
                    play: self.play,
                    code,
                    player: root.player,
                    passes: self.passes,
                    weights,
                    trial: self.trial.clone(),
                };
                self.team.member = tree.form_team(errand);
                self.team.due = if self.team.member.is_some() { 0 } else { u64::MAX };
            }
            return Ok(());
        };
        let (news, mut settled) = (member.exchange()?, usize::MAX);
        entries(&news).for_each(|(key, ..)| _ = self.table.prefetch(key));
        for (key, Bounds { lower, upper }, work) in entries(&news) {
            let hash = key.hash();
            let own = self.table.get(key, hash).bounds(self.widest());
            let both = Bounds { lower: lower.max(own.lower), upper: upper.min(own.upper) };
            self.table.set(key, hash, both, work, tree.budget());
            let is_settled = |&(_, own, threshold): &(Node, u64, i64)| {
                own == hash && (both.lower >= threshold || both.upper < threshold)
            };
            if work as i64 >= LEAST_SHARED / 2 {
                settled = self
                    .team
                    .line
                    .iter()
                    .position(is_settled)
                    .map_or(settled, |it| it.min(settled));
            }
        }
        if settled == usize::MAX { Ok(()) } else { Err(Declined::Overtaken(settled)) }
    }
}
