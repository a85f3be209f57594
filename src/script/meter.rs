//! Holding a running script to the limits.

use std::{
    cell::Cell,
    io::{self, Write},
    rc::Rc,
};

use starlark::{PrintHandler, environment::Module, eval::Evaluator};

use crate::{Error, engine::Limits};

/// How deep a script's functions may call each other. It fits the smallest thread's stack.
pub(super) const MOST_CALLS: usize = 500;

/// Starlark looks at the meter once in so many calls or turns of a loop.
const STEPS_BETWEEN_LOOKS: u64 = 1000;

/// What one call into a script has spent.
#[derive(Default)]
pub(super) struct Meter {
    limits: Cell<Limits>,
    steps: Cell<u64>,
    tripped: Cell<Option<Error>>,
}

impl Meter {
    pub(super) fn new(limits: Limits) -> Rc<Self> {
        Rc::new(Self { limits: limits.into(), ..Self::default() })
    }

    #[inline]
    pub(super) fn restart(&self, limits: Limits) {
        self.limits.set(limits);
        self.steps.set(0);
    }

    pub(super) fn limits(&self) -> Limits {
        self.limits.get()
    }

    /// The limit that stopped the script, if one did.
    pub(super) fn tripped(&self) -> Option<Error> {
        self.tripped.take()
    }

    /// An evaluator that this meter watches.
    pub(super) fn watch<'v, 'a, 'e>(&'a self, module: &'a Module<'v>) -> Evaluator<'v, 'a, 'e> {
        let mut eval = Evaluator::new(module);
        eval.set_max_callstack_size(MOST_CALLS).expect("a new evaluator has no call stack yet");
        eval.set_print_handler(&ToStderr);
        eval.set_check_cancelled(Box::new(move || {
            let looked = self.look(module);
            looked.map_err(|error| self.tripped.set(Some(error))).is_err()
        }));
        eval
    }

    #[inline]
    fn look(&self, module: &Module) -> crate::Result<()> {
        let steps = self.steps.replace(self.steps.get() + STEPS_BETWEEN_LOOKS);
        // Starlark looks at the end of every call too, so the first look may follow no work.
        if steps == 0 {
            return Ok(());
        }
        let limits = self.limits.get();
        if module.heap().allocated_bytes() > limits.memory_bytes() {
            return Err(limits.out_of_memory());
        }
        if steps > limits.steps().saturating_add(STEPS_BETWEEN_LOOKS) {
            return Err(limits.out_of_steps());
        }
        limits.check_interruption()
    }
}

struct ToStderr;

impl PrintHandler for ToStderr {
    fn println(&self, text: &str) -> starlark::Result<()> {
        // `print` is for debugging, and a closed stderr is no reason to stop.
        let _ = writeln!(io::stderr(), "{text}");
        Ok(())
    }
}
