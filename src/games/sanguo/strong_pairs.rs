//! The exact value of any position against best play, from its strongest pairs alone.
//!
//! The strongest pair that is completed decides the game. So leave out every pair below some
//! strength: if one side can still force a win, that is the true value, and otherwise lower the
//! bar. Two more things leave the value alone, since an extra general never hurts its owner:
//! generals in no pair, and *lone* pairs, of two free generals in no other pair, which the side
//! that did not start them breaks at once. What remains is a handful of generals unless many
//! strengths are equal.

use super::{
    draft::{Draft, End},
    strengths::Pair,
};
use crate::play::Side;

/// Pairs looked at before giving up.
const EFFORT: usize = 1_000_000;
const DEEPEST: usize = 64;

/// The end under best play by both, and a general with which the mover keeps it.
pub(super) fn solve(draft: &Draft) -> Option<(End, Option<usize>)> {
    let (lead, general) = Contest::new(draft, Side::Second).settle()?;
    if lead >= 0 {
        return Some((if lead > 0 { End::Win(lead as u64 - 1) } else { End::Draw }, general));
    }
    // Counting equal pairs for the first player tells a draw from a loss.
    let (lead, other) = Contest::new(draft, Side::First).settle()?;
    let is_draw = lead >= 0;
    let general = if is_draw == (draft.mover == Side::Second) { general } else { other };
    Some((if is_draw { End::Draw } else { End::Loss }, general))
}

/// The most that the first player, to move, can get from a computer that breaks the strongest
/// pair that they could complete: as the greedy one does, and the optimal one may.
pub(super) fn ceiling(draft: &Draft) -> End {
    let mut is_paired = vec![false; draft.owners.len()];
    let reachable = draft.live_pairs().find(|&pair| {
        let is_lone = draft.owners_of(pair) == [None; 2]
            && pair.ends().map(|end| std::mem::replace(&mut is_paired[end], true)) == [false; 2];
        draft.is_open_to(Side::First, pair) && !is_lone
    });
    let [first, second] = [reachable, draft.strongest_held(Side::Second)];
    End::of(first.map(|pair| pair.strength), second.map(|pair| pair.strength))
}

/// A *lead* is the first player's winning strength plus 1, or −1 where the second player has the
/// strongest pair, or 0 where nobody completes one.
struct Contest {
    draft: Draft,
    wins_ties: Side,
    effort_left: usize,
}

impl Contest {
    fn new(draft: &Draft, wins_ties: Side) -> Self {
        Self { draft: draft.clone(), wins_ties, effort_left: EFFORT }
    }

    /// Lowers the bar until the lead is not 0, or no pair is left out.
    fn settle(mut self) -> Option<(i128, Option<usize>)> {
        let opening = self.draft.clone();
        let mut live = opening.live_pairs().peekable();
        let mut lone: Vec<Option<Pair>> = vec![None; opening.owners.len()];
        let mut is_paired = vec![false; opening.owners.len()];
        let (mut contested, mut searched, mut found) = (Vec::new(), 0, (0, None));
        while found.0 == 0
            && let Some(pair) = live.next()
        {
            let was_paired = pair.ends().map(|end| std::mem::replace(&mut is_paired[end], true));
            if was_paired == [false; 2] && opening.owners_of(pair) == [None; 2] {
                pair.ends().into_iter().for_each(|end| lone[end] = Some(pair));
            } else {
                for end in pair.ends() {
                    if let Some(joined) = lone[end] {
                        joined.ends().into_iter().for_each(|end| lone[end] = None);
                        contested.push(joined);
                    }
                }
                contested.push(pair);
            }
            let is_last_of_its_strength =
                live.peek().is_none_or(|next| next.strength < pair.strength);
            if is_last_of_its_strength && contested.len() > searched {
                contested.sort_by_key(|pair| std::cmp::Reverse(pair.strength));
                searched = contested.len();
                found = self.search(&contested, None, [-1, i128::MAX], 0)?;
            }
        }
        // With nothing at stake, start the strongest pair left, in case the opponent slips.
        let strongest =
            |pair: Pair| pair.ends().into_iter().find(|&end| opening.owners[end].is_none());
        let spare = || opening.live_pairs().find_map(strongest).or(opening.generals(None).next());
        Some((found.0, found.1.or_else(spare)))
    }

    /// Orders completed pairs: the last in this order decides the game.
    fn claim(&self, pair: Pair, side: Side) -> (u64, bool) {
        (pair.strength, side == self.wins_ties)
    }

    /// Alpha-beta over the free generals of `pairs`, where `held` is the best claim so far.
    fn search(
        &mut self,
        pairs: &[Pair],
        mut held: Option<(u64, bool)>,
        [mut alpha, mut beta]: [i128; 2],
        depth: usize,
    ) -> Option<(i128, Option<usize>)> {
        self.effort_left = self.effort_left.checked_sub(pairs.len()).filter(|_| depth < DEEPEST)?;
        for &pair in pairs {
            if let [Some(side), Some(same)] = self.draft.owners_of(pair)
                && side == same
            {
                held = held.max(Some(self.claim(pair, side)));
            }
        }
        let matters = |&pair: &Pair| {
            let could_win =
                |side| self.draft.is_open_to(side, pair) && Some(self.claim(pair, side)) > held;
            could_win(Side::First) || could_win(Side::Second)
        };
        let pairs: Vec<_> = pairs.iter().copied().filter(matters).collect();
        let Some(strongest) = pairs.first() else {
            let lead = |(strength, won_tie): (u64, bool)| match self.wins_ties.if_wins(won_tie) {
                Side::First => i128::from(strength) + 1,
                Side::Second => -1,
            };
            return Some((held.map_or(0, lead), None));
        };
        beta = beta.min(i128::from(strongest.strength) + 1);

        let mover = self.draft.mover;
        let mut tried = vec![false; self.draft.owners.len()];
        let mut best: Option<(i128, usize)> = None;
        for general in pairs.iter().flat_map(|pair| pair.ends()) {
            if self.draft.owners[general].is_some() || std::mem::replace(&mut tried[general], true)
            {
                continue;
            }
            (self.draft.owners[general], self.draft.mover) = (Some(mover), !mover);
            let (lead, _) = self.search(&pairs, held, [alpha, beta], depth + 1)?;
            (self.draft.owners[general], self.draft.mover) = (None, mover);
            if best.is_none_or(
                |(best, _)| if mover == Side::First { lead > best } else { lead < best },
            ) {
                best = Some((lead, general));
            }
            match mover {
                Side::First => alpha = alpha.max(lead),
                Side::Second => beta = beta.min(lead),
            }
            if alpha >= beta {
                break;
            }
        }
        best.map(|(lead, general)| (lead, Some(general)))
    }
}
