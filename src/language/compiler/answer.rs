//! Running a file's `answer` as machine code.
//!
//! Its questions to `game` change nothing but what the search remembers. So it too may give up at
//! any point, and the interpreter repeats the call.

use super::{array::ArrayHost, runtime::Context, settings::SharedImage, units::Compiler};
use crate::{
    engine::Limits,
    language::values::{Data, Value},
};

impl Compiler {
    /// What `function` returns, unless its machine code gives up, and the steps that it took.
    /// `host` answers the methods of its first argument.
    pub(crate) fn answer(
        &self,
        (function, arguments): (&Value, &[Value]),
        (settings, image): (&[(String, Value)], &SharedImage),
        (limits, other_bytes): (Limits, usize),
        host: &mut dyn ArrayHost,
    ) -> Option<(Option<Value>, u64)> {
        let Data::Function(closure) = function.data()? else { return None };
        let slots = image.arguments(
            (function, self.world.code(closure.id)),
            arguments,
            settings,
            limits,
        )?;
        // SAFETY: its words are not used after this one call.
        let mut context = unsafe { Context::new(self.world.clone(), other_bytes) };
        context.bodies = self.bodies(closure.id)?;
        let body = context.bodies[closure.id]?;
        // SAFETY: the body was compiled for this function, and `slots` has all that it reads.
        Some(context.with_host((*slots.first()?, host), &limits, |context| unsafe {
            body(context, slots.as_ptr())
        }))
    }
}
