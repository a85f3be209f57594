//! Questions to `game`, from the machine code of `answer`.

use std::ptr::{self, NonNull};

use super::{
    context::{Context, Hosted},
    object::{Kind, Tagged},
};
use crate::{
    engine::{Limits, Outcome},
    language::{
        compiler::array::ArrayHost,
        interpreter::Recall,
        values::{Value, packed},
    },
};

/// Between two looks at the limits, a call takes at most about so many steps.
const STEPS_BETWEEN_LOOKS: i64 = 1 << 22;

impl Context {
    /// What `call` returns unless it gives up, and its steps. `host` answers for `game` meanwhile.
    pub(crate) fn with_host(
        &mut self,
        (game, host): (Tagged, &mut dyn ArrayHost),
        limits: &Limits,
        call: impl FnOnce(&mut Self) -> Tagged,
    ) -> (Option<Value>, u64) {
        let fuel = self.begin(&mut Vec::new(), limits);
        // SAFETY: only the lifetime changes, and the pointer is dropped before this returns.
        let host = unsafe {
            std::mem::transmute::<NonNull<dyn ArrayHost + '_>, NonNull<dyn ArrayHost>>(host.into())
        };
        self.hosted = Some(Hosted { host, steps: 0, fuel });
        (self.asking.game, self.asking.least_fuel) = (game, fuel - STEPS_BETWEEN_LOOKS);
        for (at, outcome) in [Outcome::Loss, Outcome::Draw, Outcome::Win].into_iter().enumerate() {
            let word = outcome.word().as_bytes();
            let letter = |_: &mut _, at: usize| Some(Tagged::letter(word[at].into()));
            let Some(word) = self.arena.filled(Kind::Str, word.len(), letter) else {
                return (None, 0);
            };
            self.asking.outcomes[at] = word.tagged();
        }
        let returned = Some(call(self)).filter(|&it| it != Tagged::FAILED);
        let value = returned
            .and_then(|it| self.export(it, &mut Vec::new(), 0))
            .filter(|it| !it.is_iterator());
        (value, self.hosted.take().map_or(0, |it| it.steps + (it.fuel - self.fuel) as u64))
    }

    /// # Safety
    /// The result must be dropped before this is called again, and before the call ends.
    pub(super) unsafe fn host<'a>(&self) -> Option<&'a mut dyn ArrayHost> {
        let hosted = self.hosted.as_ref()?;
        self.asking.layouts.set([ptr::null(); 4]);
        // SAFETY: `with_host` has it on loan for as long as the call lasts.
        Some(unsafe { &mut *hosted.host.as_ptr() })
    }

    /// The answer to a question about a position of integers, if the search has a short way to it.
    pub(super) fn recall(&mut self, question: Recall, operands: &[Tagged]) -> Option<Tagged> {
        let (hosted, (&receiver, arguments)) = (self.hosted.as_mut()?, operands.split_first()?);
        (receiver == self.asking.game).then_some(())?;
        if self.fuel < self.asking.least_fuel {
            hosted.steps += (hosted.fuel - self.fuel) as u64;
            let left = self
                .limits
                .check_interruption()
                .map_or(0, |()| self.limits.steps().saturating_sub(hosted.steps));
            hosted.fuel = hosted.fuel.min(left.min(1 << 62) as i64);
            (self.fuel, self.asking.least_fuel) = (hosted.fuel, hosted.fuel - STEPS_BETWEEN_LOOKS);
        }
        let word = packed::pack_arguments(arguments.iter().map(|it| it.as_int()))?;
        // SAFETY: it is used at once.
        let host = unsafe { self.host() }?;
        let value = host.find(question, word)?;
        self.asking
            .layouts
            .set(Recall::ALL.map(|it| host.array(it).map_or(ptr::null(), ptr::from_ref)));
        match question {
            Recall::Wins => Some(Tagged::truth(value == 1)),
            Recall::Outcome => Some(self.asking.outcomes[value as usize]),
            Recall::Grundy | Recall::Margin => Tagged::int(value),
        }
    }
}
