//! Makes a call wait its turn, since wasmtime's pool fails at once when it is full.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

pub struct Permits {
    counts: Mutex<Counts>,
    freed: Condvar,
}

struct Counts {
    free: u32,
    waiting: u32,
}

pub struct Permit<'a>(&'a Permits);

impl Permits {
    pub fn new(free: u32) -> Self {
        Self { counts: Mutex::new(Counts { free, waiting: 0 }), freed: Condvar::new() }
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn take(&self) -> Permit<'_> {
        let mut counts = self.counts();
        counts.waiting += 1;
        counts =
            self.freed.wait_while(counts, |counts| counts.free == 0).unwrap_or_else(PoisonError::into_inner);
        counts.waiting -= 1;
        counts.free -= 1;
        Permit(self)
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        let mut counts = self.0.counts();
        counts.free += 1;
        // Waking is a system call even when nobody waits.
        if counts.waiting > 0 {
            self.0.freed.notify_one();
        }
    }
}
