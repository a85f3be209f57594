//! The lean search on several threads. Each takes the moves in another order, and so values other
//! positions first.

use super::{Halt, LeanSearch, OpenPosition, Source, moves};
use crate::{
    engine::team::Member,
    language::{
        code::{self, Word},
        compiler::{Goal, Stored},
    },
};

/// About so many steps pass between two exchanges.
const ROUND: u64 = 3000;

impl<C: Stored> LeanSearch<C> {
    /// Exchanges values with its team, or forms one. An outcome often rests on one move, so that a
    /// search for it has no use for the others.
    #[cold]
    pub(super) fn confer(&mut self, source: &mut Source) -> Result<(), Halt> {
        let Source { runner, budget, .. } = source;
        self.confer_at = budget.spent() + ROUND;
        // The positions of an array depend on each other too closely for two to part ways.
        let is_array = self.stores[0].is_dense() || self.stores[0].fits_a_box();
        self.member.take_if(|it| is_array && it.place == 0);
        let Some(member) = &mut self.member else {
            // A helper starts with no values, so most of the work so far must be this query's.
            let steps = budget.spent() - self.began_at;
            if C::GOAL != Goal::Outcome
                && !is_array
                && 2 * steps > budget.spent()
                && Member::is_wanted(budget.limits, steps)
            {
                let root = self.words[..code::length(self.words[0])].to_vec();
                let player = self.frames[0].player;
                self.member = runner.form_team(budget.limits, move |runner, member, budget| {
                    let mut search = Self { member: Some(member), ..Self::new(&runner.program) };
                    // The leader meets whatever stops a helper by itself.
                    _ = search.solve(&root, player, &mut Source { runner, budget, parts: None });
                });
            }
            return Ok(());
        };
        let news = member.exchange()?;
        entries(&news).for_each(|(_, player, code)| self.stores[player].prefetch(code));
        for (cell, player, code) in entries(&news) {
            if self.stores[player].get(code) == 0 {
                self.stores[player].set(code, cell, budget.limits.memory_bytes() / 4);
            }
        }
        Ok(())
    }

    /// Tells its team, if it has one, what the cell of the position of `frame` holds.
    #[inline(always)]
    pub(super) fn tell(&mut self, frame: &OpenPosition, cell: i64) {
        if let Some(member) = &mut self.member {
            let words = &self.words[frame.position as usize..];
            member.outbox.extend([cell as Word, frame.player.into()]);
            member.outbox.extend_from_slice(&words[..code::length(words[0])]);
        }
    }

    /// Makes a helper begin elsewhere among the moves from `start` on.
    pub(super) fn vary(&mut self, start: usize) {
        if let Some(Member { place: place @ 1.., .. }) = self.member {
            let draw =
                (self.filler.entered << 2 | place as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48;
            let (aim, mut at) =
                (start + (((self.words.len() - start) * draw as usize) >> 16), start);
            while at < aim {
                at = moves::read(&self.words, at).end;
            }
            self.words[start..].rotate_left(at - start);
        }
    }
}

/// Each cell in `news`, with the player to move and the code of its position.
fn entries(mut news: &[Word]) -> impl Iterator<Item = (i64, usize, &[Word])> {
    std::iter::from_fn(move || {
        let &[cell, player] = news.split_off(..2)? else { return None };
        Some((cell as i64, player as usize, news.split_off(..code::length(news[0]))?))
    })
}
