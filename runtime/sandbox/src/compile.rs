//! Compiles a plugin's file to machine code, within limits on time and memory.

use std::sync::Arc;

use pullsmith_rules::plugin::PluginLimits;
use wasmtime::component::Component;

use crate::load::LoadError;
use crate::prepare::{COMPILER_STACK, prepare};
use crate::{Sandbox, WasmPlugin, child};

impl Sandbox {
    /// Compiles a component, a core module, or the text of either.
    pub fn compile(self: &Arc<Self>, file: &[u8]) -> Result<WasmPlugin, LoadError> {
        self.compile_within(file, &self.limits, &mut || true)
    }

    /// Compiles within other `limits` than the sandbox's own, and stops once `is_wanted` says no. Only a
    /// child process can be timed or stopped: see [`crate::compile_in_child_processes`].
    pub fn compile_within(
        self: &Arc<Self>,
        file: &[u8],
        limits: &PluginLimits,
        is_wanted: &mut dyn FnMut() -> bool,
    ) -> Result<WasmPlugin, LoadError> {
        let engine = self.linker.engine();
        let component = match child::program() {
            Some(program) => child::compile(program, engine, file, limits, is_wanted)?,
            None => stacker::maybe_grow(COMPILER_STACK / 8, COMPILER_STACK, || {
                Component::new(engine, prepare(file, limits.compile_bytes)?).map_err(LoadError::misfit)
            })?,
        };
        WasmPlugin::link(self, &component)
    }
}
