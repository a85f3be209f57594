//! Games with a sparse space: one thread guesses a chunk while the others verify the chunk before.
//!
//! A guess is wrong only at a rare heap. The values from there on are then thrown away.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{
    Nim,
    census::Mask,
    cpu::Team,
    game::Game,
    guess::Guesser,
    verify::{self, Draft, Verifier},
};

/// Chunks start this short, so that a wrong guess wastes little, and grow with each success.
const SHORTEST_CHUNK: usize = verify::LANES;
const LONGEST_CHUNK: usize = 1 << 15;
/// Shorter chunks are not worth waking a thread for.
const SHARED_CHUNK: usize = 1024;

#[derive(Default)]
pub(super) struct Speculation {
    guesser: Option<Guesser>,
    /// The guesses before this heap were right.
    right: usize,
    /// The last guesser, and how far it was right. The next one takes over its planes.
    retired: Option<(Guesser, usize)>,
    /// One for each thread.
    verifiers: Vec<Verifier>,
    /// Heaps guessed rightly since the last wrong guess.
    streak: usize,
    /// The review of the census that the guesser and the witnesses date from.
    reviewed: usize,
}

impl Speculation {
    /// Whether rare heaps have thinned out so far that guessing pays.
    pub(super) fn suits(game: Game, computed: usize) -> bool {
        let is_calm = |rare: &[(usize, usize)]| {
            let fourth_last = rare.len().checked_sub(4).map_or(0, |index| rare[index].0);
            computed - fourth_last >= 2 * SHORTEST_CHUNK
        };
        game.census.sparse.as_ref().is_some_and(|sparse| is_calm(&sparse.rare))
            && Guesser::suits(game, computed)
    }

    /// Must be called when values are added in any other way.
    pub(super) fn interrupt(&mut self) {
        self.retire_guesser();
        self.streak = 0;
    }

    fn retire_guesser(&mut self) {
        if let Some(guesser) = self.guesser.take() {
            self.retired = Some((guesser, self.right));
        }
    }

    /// Adds values up to `until`. Returns false if it stopped before one that it cannot guess.
    pub(super) fn advance<V: Nim>(
        &mut self,
        game: Game,
        mask: Mask,
        team: &Team,
        values: &mut Vec<V>,
        until: usize,
    ) -> bool {
        if self.reviewed != game.census.reviewed {
            // Newer statistics give better witnesses, and perhaps another mask.
            self.reviewed = game.census.reviewed;
            self.retire_guesser();
            self.verifiers.clear();
        }
        let guesser =
            self.guesser.get_or_insert_with(|| Guesser::new(game, values, self.retired.take()));
        let (mut certain, mut guessed, mut stuck) = (values.len(), values.len(), false);
        // The first chunk is guessed, and the last verified, with nothing beside it.
        let quarter = (until - certain) / 4;
        while certain < guessed || guessed < until && !stuck {
            let chunk = (self.streak / 8).min(quarter).clamp(SHORTEST_CHUNK, LONGEST_CHUNK);
            let chunk = chunk.next_multiple_of(verify::LANES);
            let threads = if chunk >= SHARED_CHUNK { team.size() } else { 1 };
            // One thread gains nothing by guessing ahead of its checks.
            let pause = stuck || threads == 1 && certain < guessed;
            values.resize(if pause { guessed } else { until.min(guessed + chunk) }, V::ZERO);
            let (earlier, out) = values.split_at_mut(guessed);

            let draft = Draft { game, mask, values: earlier, certain };
            let first_wrong = AtomicUsize::new(guessed);
            let verify = |verifier: &mut Verifier, start: usize| {
                let heaps = start..guessed.min(start + verify::LANES);
                if start < first_wrong.load(Relaxed)
                    && let Some(wrong) = verifier.first_wrong(draft, heaps)
                {
                    first_wrong.fetch_min(wrong, Relaxed);
                }
            };
            if self.verifiers.len() < threads {
                self.verifiers.resize(threads, Verifier::default());
            }
            let blocks = (certain..guessed).step_by(verify::LANES);
            let count = team.share(&mut self.verifiers[..threads], blocks, verify, || {
                if out.is_empty() { 0 } else { guesser.guess(game, earlier, out) }
            });
            stuck |= count < out.len();

            self.right = first_wrong.into_inner();
            if self.right < guessed {
                values.truncate(self.right);
                return false;
            }
            self.streak += guessed - certain;
            (certain, guessed) = (guessed, guessed + count);
        }
        values.truncate(certain);
        !stuck
    }
}
