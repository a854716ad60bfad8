//! Times a hook's call. Some work is slow but burns little fuel, such as a page fault or a cache miss, so
//! fuel alone cannot bound a call. It is CPU time that counts, so that a busy machine fails no plugin.

use std::time::Duration;

use cpu_time::ThreadTime;
use pullsmith_rules::plugin::{Cause, PluginLimits};
use wasmtime::Engine;

/// How often a running hook is made to look at its stopwatch.
const TICK: Duration = Duration::from_millis(25);

/// A debug build runs the host's code many times slower, though not the plugin's. So it leaves out
/// these nanoseconds for each call, and for each unit of fuel that its imports burn.
const UNCOUNTED_PER_CALL: u64 = if cfg!(debug_assertions) { 1_000_000 } else { 0 };
const UNCOUNTED_PER_FUEL: u64 = if cfg!(debug_assertions) { 60 } else { 0 };

/// Returns the CPU time that this thread has used.
pub fn thread_time() -> Duration {
    ThreadTime::now().as_duration()
}

/// Advances the engine's epoch for as long as the engine lives.
pub(crate) fn start_ticking(engine: &Engine) -> std::io::Result<()> {
    let engine = engine.weak();
    let tick = move || {
        while engine.upgrade().map(|engine| engine.increment_epoch()).is_some() {
            std::thread::sleep(TICK);
        }
    };
    std::thread::Builder::new().name("plugin clock".to_owned()).spawn(tick).map(drop)
}

#[derive(Clone, Copy)]
pub(crate) struct Stopwatch {
    began: Duration,
    limit: Duration,
}

impl Stopwatch {
    pub fn start(limits: &PluginLimits) -> Self {
        Self { began: thread_time(), limit: limits.call_time() }
    }

    /// `import_fuel` is what the call's imports have burnt.
    pub fn elapsed(&self, import_fuel: u64) -> Duration {
        let uncounted = Duration::from_nanos(UNCOUNTED_PER_CALL + UNCOUNTED_PER_FUEL * import_fuel);
        thread_time().saturating_sub(self.began + uncounted)
    }

    pub fn check(&self, import_fuel: u64) -> Result<(), Cause> {
        if self.elapsed(import_fuel) > self.limit { Err(Cause::Time(self.limit)) } else { Ok(()) }
    }
}
