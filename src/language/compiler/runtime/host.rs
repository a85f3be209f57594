//! Questions to `game`, from the machine code of `answer`.

use std::ptr::NonNull;

use super::{
    context::{Context, Hosted},
    object::Tagged,
};
use crate::{
    engine::Limits,
    language::{
        compiler::array::{ArrayHost, Goal},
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
        self.hosted = Some(Hosted { game, host, arrays: Default::default(), steps: 0, fuel });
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
        hosted.arrays.take();
        // SAFETY: `with_host` has it on loan for as long as the call lasts.
        Some(unsafe { &mut *hosted.host.as_ptr() })
    }

    /// The answer to a question about a position of integers, if the search has it at hand.
    #[inline(always)]
    pub(super) fn recall(&mut self, question: Recall, operands: &[Tagged]) -> Option<Tagged> {
        let (hosted, (&receiver, arguments)) = (self.hosted.as_mut()?, operands.split_first()?);
        (receiver == hosted.game).then_some(())?;
        if hosted.fuel - self.fuel > STEPS_BETWEEN_LOOKS {
            hosted.steps += (hosted.fuel - self.fuel) as u64;
            let left = self
                .limits
                .check_interruption()
                .map_or(0, |()| self.limits.steps().saturating_sub(hosted.steps));
            hosted.fuel = hosted.fuel.min(left.min(1 << 62) as i64);
            self.fuel = hosted.fuel;
        }
        let array = &mut hosted.arrays.get_mut()[question as usize];
        if array.is_none() {
            // SAFETY: the array is forgotten before the host can change, in `Self::host`.
            *array = unsafe { hosted.host.as_ref() }.array(question);
        }
        let known = if let Some(array) = array {
            array.value(arguments.iter().map(|it| it.as_int()))
        } else {
            None
        };
        let value = match known {
            Some(outcome) if question == Recall::Wins => (outcome == Goal::WIN).into(),
            Some(value) => value,
            None => self.ask_host(question, arguments)?,
        };
        if question == Recall::Wins { Some(Tagged::truth(value == 1)) } else { Tagged::int(value) }
    }

    #[inline(never)]
    fn ask_host(&mut self, question: Recall, arguments: &[Tagged]) -> Option<i64> {
        let word = packed::pack_arguments(arguments.iter().map(|it| it.as_int()))?;
        // SAFETY: it is used at once.
        unsafe { self.host() }?.find(question, word)
    }
}
