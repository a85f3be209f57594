//! One pass of alpha-beta, which tells whether a position's value reaches a threshold.

use super::{
    AlphaBeta, Declined, Edge, Node, Tree, WON, ordering,
    table::{Bounds, Known},
};
use crate::engine::{Play, when_stuck};

/// A line of more positions, or with more moves from them all, is that of a table or of a cycle.
pub(super) const MOST_DEPTH: usize = 400;
const MOST_EDGES: usize = 1 << 14;
/// A position with more moves is taken to be a cell of a table.
const MOST_MOVES: usize = 400;
/// The rank of a move that another thread was busy with.
const PUT_OFF: i64 = i64::MIN;
/// Replies are counted where a search takes at least so many positions.
const WORTH_COUNTING: i64 = 6;

/// Where in the line a position is.
#[derive(Clone, Copy)]
pub(super) struct Place {
    depth: u32,
    /// Whose turn it is, counting from the root.
    is_second: bool,
    /// Whether the moves that leave the fewest replies come first, if a position above has settled that.
    counts_replies: Option<bool>,
}

impl Place {
    pub(super) const ROOT: Self = Self { depth: 0, is_second: false, counts_replies: None };
}

impl AlphaBeta {
    /// The bounds of a position that nothing is known of.
    #[inline(always)]
    pub(super) fn widest(&self) -> Bounds {
        let most = if self.play == Play::Score { WON << 20 } else { WON };
        Bounds { lower: -most, upper: most }
    }

    /// What a move to a position of this value is worth to the player who makes it.
    #[inline(always)]
    fn worth(&self, edge: &Edge, value: i64) -> i64 {
        let value = if edge.again { value } else { -value };
        if self.play == Play::Score {
            i64::from(edge.points) + value
        } else {
            value - value.signum()
        }
    }

    /// The threshold after a move that tells whether the move is worth `threshold`.
    #[inline(always)]
    fn threshold_after(&self, edge: &Edge, threshold: i64) -> i64 {
        let needed = match self.play {
            Play::Score => threshold - i64::from(edge.points),
            _ => threshold + if threshold > 0 { 1 } else { -1 },
        };
        if edge.again { needed } else { 1 - needed }
    }

    /// A lower bound of a position's value if that reaches `threshold`, and else an upper bound.
    /// `found` is what the table has of it, if that has just been looked up.
    #[inline(always)]
    pub(super) fn reach<T: Tree>(
        &mut self,
        tree: &mut T,
        (node, hash, mut found): (Node, u64, Option<Known>),
        threshold: i64,
        place: Place,
    ) -> Result<i64, Declined> {
        let (words, edges) = (self.words.len(), self.moves.edges.len());
        loop {
            let found = match found.take() {
                Some(found) => found,
                None => self.table.get(node.key(&self.words), hash),
            };
            let known = found.bounds(self.widest());
            if known.lower >= threshold || known.upper < threshold {
                return Ok(if known.lower >= threshold { known.lower } else { known.upper });
            }
            self.repeated += u64::from(found != Known::NONE);
            self.team.line.push((node, hash, threshold));
            let bound = self.search(tree, (node, hash, known), threshold, place);
            self.team.line.pop();
            self.words.truncate(words);
            self.moves.edges.truncate(edges);
            if !matches!(bound, Err(Declined::Overtaken(at)) if at == place.depth as usize) {
                return bound;
            }
        }
    }

    /// Lists the moves of a position. Gives the best worth of those that end the game, or else its
    /// value if it has no move.
    #[inline(always)]
    fn expand(&mut self, tree: &mut impl Tree, node: Node) -> Result<i64, Declined> {
        let first = self.moves.edges.len();
        self.moves.best_end = None;
        tree.expand(node, &mut self.words, &mut self.moves)?;
        let count = self.moves.edges.len() - first;
        tree.budget().spend(2 * count as u64 + 4)?;
        Ok(self.moves.best_end.unwrap_or(match self.play {
            _ if count > 0 => i64::MIN,
            Play::Score => 0,
            play => (when_stuck(play) as i64 - 1) * WON,
        }))
    }

    /// As [`Self::reach`], where what is `known` does not tell. Many positions need no more than their moves.
    #[inline(always)]
    fn search<T: Tree>(
        &mut self,
        tree: &mut T,
        (node, hash, known): (Node, u64, Bounds),
        threshold: i64,
        place: Place,
    ) -> Result<i64, Declined> {
        self.expanded += 1;
        if self.expanded >= self.team.due {
            self.confer(tree)?;
        }
        let first = self.moves.edges.len();
        match self.expand(tree, node)? {
            // This is found again sooner than it is looked up, and would crowd the table.
            best if best >= threshold && self.moves.edges.len() > first => Ok(best),
            best => self.search_moves(tree, (node, hash, known), (first, best), threshold, place),
        }
    }

    /// The rest of [`Self::search`], for the moves from `first` on, where others are worth `best`.
    fn search_moves<T: Tree>(
        &mut self,
        tree: &mut T,
        (node, hash, known): (Node, u64, Bounds),
        (first, mut best): (usize, i64),
        threshold: i64,
        mut place: Place,
    ) -> Result<i64, Declined> {
        let (depth, before) = (place.depth as usize, self.expanded);
        let (count, size) = (self.moves.edges.len() - first, self.sizes[depth] >> 4);
        self.most_moves = self.most_moves.max(count);
        if depth > MOST_DEPTH || first > MOST_EDGES {
            return Err(Declined::TooDeep);
        } else if !self.is_last_resort && self.is_repetitive(depth) {
            return Err(Declined::Repetitive);
        }
        self.rank::<T>(node, first, place.is_second);
        best = self.sift(first, best, threshold);
        let is_on_trial = place.counts_replies.is_none() && ordering::TRIAL_SIZES.contains(&size);
        if is_on_trial {
            place.counts_replies = Some(self.trial.draw(hash));
        }
        if best < threshold
            && size >= WORTH_COUNTING
            && place.counts_replies.unwrap_or_else(|| self.trial.leader())
        {
            self.count_replies(tree, first)?;
        }
        let (mut next, has_sifted) = (first, self.moves.edges.len() < first + count);
        while best < threshold && next < self.moves.edges.len() {
            let waiting = &mut self.moves.edges[next..];
            let (mut chosen, mut highest) = (0, waiting[0].rank);
            for (at, edge) in waiting.iter().enumerate().skip(1) {
                chosen = std::hint::select_unpredictable(edge.rank > highest, at, chosen);
                highest = highest.max(edge.rank);
            }
            waiting.swap(0, chosen);
            let (edge, start) = (waiting[0], self.expanded);
            let is_shared = match self.team.sharing(self.sizes[depth + 1] >> 4) {
                Some(member)
                    if (next > first || has_sifted)
                        && edge.rank != PUT_OFF
                        && member.is_busy(edge.hash) =>
                {
                    waiting[0].rank = PUT_OFF;
                    continue;
                }
                member => member.inspect(|it| it.set_busy(edge.hash, true)).is_some(),
            };
            if edge.rank == PUT_OFF {
                self.team.due = 0;
            }
            let below =
                Place { depth: place.depth + 1, is_second: place.is_second == edge.again, ..place };
            // A short search is unlikely to have met the position.
            let to = (edge.to, edge.hash, (start - before < 3).then_some(edge.known));
            let value = self.reach(tree, to, self.threshold_after(&edge, threshold), below);
            if is_shared && let Some(member) = &self.team.member {
                member.set_busy(edge.hash, false);
            }
            (best, self.moves.edges[next].rank) =
                (best.max(self.worth(&edge, value?)), (self.expanded - start) as i64);
            next += 1;
        }
        if let ([failed @ .., good], true) = (&self.moves.edges[first..next], best >= threshold) {
            for failed in failed.iter().filter(|it| it.rank > 1) {
                self.weights.learn(&good.features, &failed.features, failed.rank as u64);
            }
        }
        if best.abs() > WON {
            return Err(Declined::Unsuited);
        }
        let known = match best >= threshold {
            _ if count == 0 => Bounds { lower: best, upper: best },
            true => Bounds { lower: best, ..known },
            false => Bounds { upper: best, ..known },
        };
        let (key, work) = (node.key(&self.words), self.expanded - before);
        if let Some(counts_replies) = place.counts_replies.filter(|_| is_on_trial) {
            self.trial.note(counts_replies, work, size);
        }
        self.sizes[depth] += (16 * work.min(1 << 30) as i64 - self.sizes[depth]) >> 3;
        self.table.set(key, hash, known, work, tree.budget());
        self.team.tell(key, known, work);
        Ok(best)
    }

    /// Whether valuing each position once would be quicker. A long game of two moves a turn leaves
    /// little to prune, and its margin takes many passes. A game of very many moves can be solved
    /// only if they keep leading to the same positions, and each is dearer to rank than to look up.
    #[inline(always)]
    fn is_repetitive(&self, depth: usize) -> bool {
        self.repeated > 7 * (self.expanded - self.repeated) + 50_000
            || self.most_moves > MOST_MOVES
            || self.play == Play::Score && depth > 64 && self.most_moves <= 2
    }

    /// Gives the moves from `first` on their priorities: extra turns come first, then points.
    /// Meanwhile their entries are on their way from memory.
    #[inline(always)]
    fn rank<T: Tree>(&mut self, node: Node, first: usize, is_second: bool) {
        let (edges, words) = (&mut self.moves.edges[first..], &self.words[..]);
        for edge in edges.iter_mut() {
            edge.hash = self.table.prefetch(edge.to.key(words));
        }
        let before = node.code(words);
        for (place, edge) in edges.iter_mut().enumerate() {
            edge.features = ordering::features(T::changes(before, edge.to.code(words)), is_second);
            let greed = i64::from(edge.again) * 2 * WON + i64::from(edge.points);
            edge.rank = (greed << 32) + self.weights.priority(&edge.features, place);
        }
    }

    /// Drops those moves from `first` on that are known to fall short of `threshold`, unless one
    /// is known to reach it. Gives the `best` worth with theirs.
    #[inline(always)]
    fn sift(&mut self, first: usize, mut best: i64, threshold: i64) -> i64 {
        let (mut kept, widest) = (first, self.widest());
        for at in first..self.moves.edges.len() {
            let mut edge = self.moves.edges[at];
            edge.known = self.table.get(edge.to.key(&self.words), edge.hash);
            let known = edge.known.bounds(widest);
            let (one, other) = (self.worth(&edge, known.lower), self.worth(&edge, known.upper));
            if one.min(other) >= threshold {
                return one.min(other);
            }
            let falls_short = one.max(other) < threshold;
            best = best.max(std::hint::select_unpredictable(falls_short, one.max(other), best));
            self.moves.edges[kept] = edge;
            kept += usize::from(!falls_short);
        }
        self.moves.edges.truncate(kept);
        best
    }

    /// Lowers the priority of each move from `first` on by the replies that it leaves.
    #[inline(never)]
    fn count_replies(&mut self, tree: &mut impl Tree, first: usize) -> Result<(), Declined> {
        let (words, last) = (self.words.len(), self.moves.edges.len());
        for at in (first..last).filter(|_| last > first + 1) {
            let Edge { to, again, .. } = self.moves.edges[at];
            self.expand(tree, to)?;
            self.expanded += 1;
            let replies = if again { 0 } else { self.moves.edges.len() - last };
            self.moves.edges[at].rank -= ordering::REPLY_WEIGHT * replies as i64;
            self.moves.edges.truncate(last);
            self.words.truncate(words);
        }
        Ok(())
    }
}
