//! A rules file as a game for alpha-beta, on the codes of its positions.

use super::moves::{self, Target};
use crate::{
    engine::{
        Budget, Play,
        bounds::{Declined, Errand, Moves, Node, Tree},
        team::Member,
    },
    language::{
        code::{self, Word},
        syntax::Builtin,
        values::packed,
    },
    script::runner::Runner,
};

pub(in crate::script) struct CodeTree<'a> {
    runner: &'a mut Runner,
    budget: &'a mut Budget,
    /// Room for a copy of a position's code.
    code: Vec<Word>,
}

impl<'a> CodeTree<'a> {
    pub(in crate::script) fn new(
        runner: &'a mut Runner,
        budget: &'a mut Budget,
    ) -> Result<Self, Declined> {
        // Xor does far more for a sum than pruning could.
        if runner.program.play != Play::Score && runner.program.script.module.uses(Builtin::Split) {
            return Err(Declined::Unsuited);
        }
        Ok(Self { runner, budget, code: Vec::new() })
    }
}

impl Tree for CodeTree<'_> {
    #[inline(always)]
    fn expand(
        &mut self,
        position: Node,
        words: &mut Vec<Word>,
        moves: &mut Moves,
    ) -> Result<(), Declined> {
        self.code.clear();
        code::append(position.code(words), &mut self.code);
        let (mut at, turn) = (words.len(), u8::from(self.runner.program.is_partisan));
        self.runner.list_moves(&self.code, position.player, None, words, self.budget)?;
        if size_of_val(&**words) > self.budget.limits.memory_bytes() / 16 {
            return Err(Declined::TooDeep);
        }
        while at < words.len() {
            let own = moves::read(words, at);
            let player = if own.again { position.player } else { position.player ^ turn };
            match own.target {
                Target::Position(first) => {
                    moves.add((own.points, own.again), first..own.end, player)?
                }
                Target::Sum(first) if first == own.end => moves.add_last(own.points)?,
                Target::End(outcome) => moves.add_end(outcome)?,
                _ => return Err(Declined::Unsuited),
            }
            at = own.end;
        }
        Ok(())
    }

    /// Of a short tuple: the change in its last integer, in its first, and in the xor of all, which
    /// is the same whichever side's pieces come first. Of a longer code: the first word that changes.
    #[inline(always)]
    fn changes(before: &[Word], after: &[Word]) -> [u64; 3] {
        if let (&[before], &[after]) = (before, after) {
            let (changed, length) = (before ^ after, packed::length(after).max(1) as u32);
            let bits = packed::WIDTHS[packed::length(after)];
            let [last, first] =
                [0, length - 1].map(|at| changed >> (at * bits) & ((1 << bits) - 1));
            return match length {
                1 => [changed, before.wrapping_sub(after), 0],
                2 => [last, first, last ^ first],
                _ => [changed, before.wrapping_sub(after), changed.leading_zeros().into()],
            };
        }
        let changed = before.iter().zip(after).skip(1).map(|(before, after)| before ^ after);
        if code::as_wide(after).is_some() {
            let [first, last] = [changed.clone().next(), changed.clone().next_back()];
            return [last.unwrap_or(0), first.unwrap_or(0), changed.fold(0, |all, it| all ^ it)];
        }
        let (at, word) = (0..).zip(changed).find(|it| it.1 != 0).unwrap_or((0, 0));
        [word.rotate_left(3) ^ at, 8 * at + u64::from(word.trailing_zeros() / 8), 0]
    }

    fn budget(&mut self) -> &mut Budget {
        self.budget
    }

    fn form_team(&mut self, errand: Errand) -> Option<Member> {
        self.runner.form_team(self.budget.limits, move |runner, member, budget| {
            errand.clone().run(&mut CodeTree { runner, budget, code: Vec::new() }, member);
        })
    }
}
