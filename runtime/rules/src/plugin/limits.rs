//! The limits on what a plugin may use. A limit can be raised to its ceiling, but never turned off.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// Fuel is about one unit for each instruction.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PluginLimits {
    /// The fuel for one call of a hook.
    pub fuel: u64,
    /// The fuel for all the calls of one request.
    pub request_fuel: u64,
    /// The fuel for one set of odds. Beyond it they are estimated.
    pub odds_fuel: u64,
    pub memory_bytes: usize,
    pub stack_bytes: usize,
    /// The largest answer, and the largest arguments of one question.
    pub output_bytes: usize,
    pub state_bytes: usize,
    /// The most that one call of a hook may log.
    pub log_bytes: usize,
    /// The CPU time for compiling one plugin.
    pub compile_milliseconds: u64,
    /// The memory for compiling one plugin.
    pub compile_bytes: usize,
}

impl PluginLimits {
    /// The highest limits. A plugin cannot see its limits, so a roll that succeeded under any limits is the same
    /// under these.
    pub const CEILING: Self = Self {
        fuel: 1_000_000_000,
        request_fuel: 10_000_000_000,
        odds_fuel: 100_000_000_000,
        memory_bytes: 16 << 20,
        stack_bytes: 1 << 20,
        output_bytes: 1 << 20,
        state_bytes: 64 << 10,
        log_bytes: 64 << 10,
        compile_milliseconds: 60_000,
        compile_bytes: 2 << 30,
    };

    /// Returns the CPU time that one call may take: 20 ns for each unit of its fuel, and 200 ms at least.
    pub fn call_time(&self) -> Duration {
        Duration::from_nanos(self.fuel.saturating_mul(20)).max(Duration::from_millis(200))
    }
}

impl Default for PluginLimits {
    fn default() -> Self {
        Self {
            fuel: 10_000_000,
            request_fuel: 500_000_000,
            odds_fuel: 2_000_000_000,
            memory_bytes: Self::CEILING.memory_bytes,
            stack_bytes: 256 << 10,
            // A list of every card of the largest set fits.
            output_bytes: 128 << 10,
            state_bytes: 1 << 10,
            log_bytes: 1 << 10,
            compile_milliseconds: 2_000,
            compile_bytes: 320 << 20,
        }
    }
}
