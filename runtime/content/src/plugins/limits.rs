//! The `[plugins]` table of `server.toml`.

use pullsmith_rules::plugin::PluginLimits;

use crate::shape::{Int, record};

const CEILING: PluginLimits = PluginLimits::CEILING;

record! {
    /// What a rule plugin may use. Fuel is about one unit for each instruction.
    pub struct LimitsFile {
        /// Fuel for one call of a hook. By default 10,000,000.
        optional fuel: Int<1, { CEILING.fuel }>,
        /// Fuel for all the calls of one request. By default 500,000,000.
        optional request_fuel: Int<1, { CEILING.request_fuel }>,
        /// Fuel for one answer's odds, past which they are estimated. By default 2,000,000,000.
        optional odds_fuel: Int<1, { CEILING.odds_fuel }>,
        /// Bytes of memory. By default 16 MiB, which is also the most.
        optional memory_bytes: Int<65_536, { CEILING.memory_bytes as u64 }>,
        /// Bytes of call stack. By default 256 KiB.
        optional stack_bytes: Int<16_384, { CEILING.stack_bytes as u64 }>,
        /// Bytes in one answer, or in the arguments of one question. By default 128 KiB.
        optional output_bytes: Int<1, { CEILING.output_bytes as u64 }>,
        /// Bytes of one rule's state for one player, and of its shared state. By default 1,024.
        optional state_bytes: Int<0, { CEILING.state_bytes as u64 }>,
        /// Bytes that one call may log. By default 1,024.
        optional log_bytes: Int<256, { CEILING.log_bytes as u64 }>,
        /// Milliseconds of CPU time to compile one plugin. By default 2,000.
        optional compile_milliseconds: Int<1, { CEILING.compile_milliseconds }>,
        /// Bytes of memory to compile one plugin. By default 320 MiB.
        optional compile_bytes: Int<1_048_576, { CEILING.compile_bytes as u64 }>,
    }
}

impl LimitsFile {
    pub fn limits(&self) -> PluginLimits {
        let default = PluginLimits::default();
        PluginLimits {
            fuel: self.fuel.number().unwrap_or(default.fuel),
            request_fuel: self.request_fuel.number().unwrap_or(default.request_fuel),
            odds_fuel: self.odds_fuel.number().unwrap_or(default.odds_fuel),
            memory_bytes: self.memory_bytes.number().unwrap_or(default.memory_bytes),
            stack_bytes: self.stack_bytes.number().unwrap_or(default.stack_bytes),
            output_bytes: self.output_bytes.number().unwrap_or(default.output_bytes),
            state_bytes: self.state_bytes.number().unwrap_or(default.state_bytes),
            log_bytes: self.log_bytes.number().unwrap_or(default.log_bytes),
            compile_milliseconds: self.compile_milliseconds.number().unwrap_or(default.compile_milliseconds),
            compile_bytes: self.compile_bytes.number().unwrap_or(default.compile_bytes),
        }
    }
}
