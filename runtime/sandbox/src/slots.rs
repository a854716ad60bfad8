//! Makes a call wait its turn, since wasmtime's pool fails at once when it is full.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

scoped_tls_hkt::scoped_thread_local!(static HAS_RESERVED: ());

/// Lets the calls in `run` use a slot that others may not, so that odds and previews never hold up a
/// stored request. Of the threads that share a sandbox, only one may do so at a time.
pub fn with_reserved_slot<T>(run: impl FnOnce() -> T) -> T {
    HAS_RESERVED.set(&(), run)
}

pub struct Slots {
    counts: Mutex<Counts>,
    freed: Condvar,
}

struct Counts {
    free: u32,
    waiting: u32,
}

pub struct Slot<'a>(&'a Slots);

impl Slots {
    /// One of the `total` is kept for [`with_reserved_slot`].
    pub fn new(total: u32) -> Self {
        Self { counts: Mutex::new(Counts { free: total - 1, waiting: 0 }), freed: Condvar::new() }
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// None where the thread has the reserved one.
    pub fn take(&self) -> Option<Slot<'_>> {
        if HAS_RESERVED.is_set() {
            return None;
        }
        let mut counts = self.counts();
        counts.waiting += 1;
        counts =
            self.freed.wait_while(counts, |counts| counts.free == 0).unwrap_or_else(PoisonError::into_inner);
        counts.waiting -= 1;
        counts.free -= 1;
        Some(Slot(self))
    }
}

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        let mut counts = self.0.counts();
        counts.free += 1;
        // Waking is a system call even when nobody waits.
        if counts.waiting > 0 {
            self.0.freed.notify_one();
        }
    }
}
