//! Cranelift's module, which turns instructions into code that can be run.

use std::mem::ManuallyDrop;

use cranelift_jit::{JITBuilder, JITModule};
use cranelift_module::{Module as _, default_libcall_names};

use super::{
    generate::{self, Pool, Written},
    runtime::Body,
    signature::{Bodies, Entry, Signature, Source, Tuning},
};
use crate::language::syntax::FunctionId;

pub(super) struct Jit {
    module: ManuallyDrop<JITModule>,
    pool: Pool,
}

impl Drop for Jit {
    fn drop(&mut self) {
        // SAFETY: the module is not used again, and whoever runs a unit holds its compiler.
        unsafe { ManuallyDrop::take(&mut self.module).free_memory() };
    }
}

impl Jit {
    pub(super) fn new(memory_bytes: usize) -> Option<Self> {
        let flags = [
            ("opt_level", "speed"),
            // Windows grows a stack only a page at a time, so a larger frame must touch each.
            ("enable_probestack", "true"),
            ("probestack_strategy", "inline"),
            ("enable_verifier", if cfg!(test) { "true" } else { "false" }),
        ];
        let builder = JITBuilder::with_flags(&flags, default_libcall_names()).ok()?;
        Some(Self {
            module: ManuallyDrop::new(JITModule::new(builder)),
            pool: Pool::new(memory_bytes),
        })
    }

    /// Compiles `moves`, if there is a signature, and the functions that are `waiting`. The first
    /// comes with whether it calls the runtime.
    pub(super) fn compile(
        &mut self,
        source: Source,
        (signature, tuning): (Option<&Signature>, Option<Tuning>),
        mut waiting: Vec<FunctionId>,
    ) -> Option<(Option<(Entry, bool)>, Bodies)> {
        let (module, pool) = (&mut *self.module, &mut self.pool);
        let target = module.target_config();
        pool.takes_notes = signature.is_some();
        let mut define = |code, signature, waiting: &mut Vec<_>| {
            stacker::maybe_grow(1 << 20, 1 << 23, || {
                let Written { function, has_calls, called } =
                    generate::write(code, (signature, tuning), source.world, pool, target)?;
                waiting.extend(called);
                let id = module.declare_anonymous_function(&function.signature).ok()?;
                let mut context = cranelift_codegen::Context::for_function(function);
                let defined = module.define_function(id, &mut context);
                debug_assert!(defined.is_ok(), "{defined:?}");
                defined.ok().map(|()| (id, has_calls))
            })
        };
        let moves = match signature {
            Some(_) => Some(define(source.moves, signature, &mut waiting)?),
            None => None,
        };
        let mut helpers = vec![None; source.function_count];
        while let Some(id) = waiting.pop() {
            let code = source.world.code(id);
            if helpers[id].is_none() && !code.is_variadic() {
                helpers[id] = Some(define(code, None, &mut waiting)?.0);
            }
        }
        module.finalize_definitions().ok()?;
        // SAFETY: `generate::write` gave them these signatures, in the machine's own convention.
        unsafe {
            let body =
                |id| std::mem::transmute::<*const u8, Body>(module.get_finalized_function(id));
            let entry =
                |id| std::mem::transmute::<*const u8, Entry>(module.get_finalized_function(id));
            let moves = moves.map(|(id, has_calls)| (entry(id), has_calls));
            Some((moves, helpers.into_iter().map(|id| id.map(body)).collect()))
        }
    }
}
