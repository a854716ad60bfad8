//! The host's side of the imports. What never changes is answered here; the rest goes to the [`Host`].

mod host;
mod pack;
mod pull;

use std::sync::Arc;
use std::time::Duration;

use pullsmith_rules::plugin::{Binding, Cause, Hook, Host, PluginLimits, Query, Reply};
use wasmtime::{ResourceLimiter, Result};

use crate::clock::Stopwatch;
use crate::{PARTS, TABLE_ELEMENTS};

/// Wasmtime meters only the guest, so each import is charged by hand: this much, plus the size of its data.
const IMPORT_FUEL: u64 = 200;
/// Wasmtime interrupts only at loops and functions, so imports look at the time after this much fuel.
const FUEL_BETWEEN_LOOKS: u64 = 20_000;
const MESSAGE_CHARS: usize = 1_000;

scoped_tls_hkt::scoped_thread_local!(static mut HOST: for<'a> &'a mut (dyn Host + 'a));

/// Lends `host` to the imports while `run` runs. A store can hold only what it owns.
pub fn with_host<T>(host: &mut dyn Host, run: impl FnOnce() -> T) -> T {
    HOST.set(host, run)
}

/// Makes a plugin's text safe for a log or a terminal.
pub fn printable(text: &str) -> String {
    text.chars().take(MESSAGE_CHARS).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}

/// All that the host keeps for one call.
pub struct Guest {
    /// There is none while a plugin describes itself.
    binding: Option<Arc<Binding>>,
    hook: Hook,
    pub limits: PluginLimits,
    stopwatch: Stopwatch,
    pub import_fuel: u64,
    pub memory_fuel: u64,
    pub log: Vec<String>,
    logged_bytes: usize,
}

impl Guest {
    pub fn new(binding: Option<Arc<Binding>>, hook: Hook, limits: PluginLimits) -> Self {
        let (stopwatch, log) = (Stopwatch::start(&limits), Vec::new());
        Self { binding, hook, limits, stopwatch, import_fuel: 0, memory_fuel: 0, log, logged_bytes: 0 }
    }

    pub fn elapsed(&self) -> Duration {
        self.stopwatch.elapsed(self.import_fuel)
    }

    pub fn check_time(&self) -> Result<()> {
        Ok(self.stopwatch.check(self.import_fuel)?)
    }

    fn binding(&self) -> Result<&Binding> {
        self.binding.as_deref().ok_or_else(|| invalid("asked about its params, a set or a banner"))
    }

    fn charge(&mut self, size: usize) -> Result<()> {
        let looks = self.import_fuel / FUEL_BETWEEN_LOOKS;
        self.import_fuel += IMPORT_FUEL + size as u64;
        if self.import_fuel + self.memory_fuel > self.limits.fuel {
            return Err(Cause::Fuel(self.limits.fuel).into());
        }
        if self.import_fuel / FUEL_BETWEEN_LOOKS > looks { self.check_time() } else { Ok(()) }
    }

    fn ask(&mut self, query: Query) -> Result<Reply> {
        self.charge(0)?;
        Ok(HOST.with(|host| host.ask(&query))?)
    }

    fn ask_number<T: TryFrom<i64>>(&mut self, query: Query) -> Result<T> {
        number(self.ask(query)?)
    }

    fn ask_numbers(&mut self, query: Query) -> Result<Vec<u32>> {
        match self.ask(query)? {
            Reply::Numbers(numbers) => Ok(numbers.into_vec()),
            other => Err(unexpected(&other)),
        }
    }
}

fn number<T: TryFrom<i64>>(reply: Reply) -> Result<T> {
    match reply {
        Reply::Number(number) => T::try_from(number).map_err(|_| unexpected(&reply)),
        other => Err(unexpected(&other)),
    }
}

fn unexpected(reply: &Reply) -> wasmtime::Error {
    wasmtime::format_err!("the host replied with {reply:?}")
}

fn invalid(what: &str) -> wasmtime::Error {
    Cause::Invalid(what.to_owned()).into()
}

/// Exceeding a limit traps instead of failing the allocation, so that a plugin cannot see a limit and roll
/// differently under another.
impl ResourceLimiter for Guest {
    fn memory_growing(&mut self, current: usize, desired: usize, _: Option<usize>) -> Result<bool> {
        if desired > self.limits.memory_bytes {
            return Err(Cause::Memory(self.limits.memory_bytes).into());
        }
        // Each page that is touched has to be mapped and wiped again.
        self.memory_fuel += (desired - current) as u64 / 64;
        Ok(true)
    }

    fn memory_grow_failed(&mut self, error: wasmtime::Error) -> Result<()> {
        Err(error)
    }

    fn table_growing(&mut self, _: usize, desired: usize, _: Option<usize>) -> Result<bool> {
        if desired > TABLE_ELEMENTS {
            return Err(invalid(&format!("wanted a table of more than {TABLE_ELEMENTS} elements")));
        }
        Ok(true)
    }

    // The pool has these three limits too, but a sandbox may have to do without it.
    fn instances(&self) -> usize {
        PARTS as usize
    }

    fn tables(&self) -> usize {
        PARTS as usize
    }

    fn memories(&self) -> usize {
        1
    }
}
