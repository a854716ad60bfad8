//! Tells the owner how a migration is getting on. A small ledger is migrated without a word.

use std::time::{Duration, Instant};

use crate::format::FORMAT;

/// From this many receipts on, a migration takes long enough to be noticed.
const LARGE: i64 = 5_000;

const INTERVAL: Duration = Duration::from_secs(5);

pub struct Progress {
    total: i64,
    done: i64,
    began: Instant,
    last_told: Instant,
}

impl Progress {
    pub fn begin(total: i64) -> Self {
        if total >= LARGE {
            tracing::info!(
                "upgrading the ledger's {total} receipts to format {FORMAT}; if this is stopped, nothing is changed"
            );
        }
        Self { total, done: 0, began: Instant::now(), last_told: Instant::now() }
    }

    pub fn advance(&mut self, receipts: usize) {
        self.done += receipts as i64;
        let Self { total, done, .. } = *self;
        if total >= LARGE && done == total {
            tracing::info!("upgrading the ledger: the receipts are done, and the rewards and keys are next");
        } else if total >= LARGE && self.last_told.elapsed() >= INTERVAL {
            tracing::info!("upgrading the ledger: {done} of {total} receipts ({}%)", 100 * done / total);
            self.last_told = Instant::now();
        }
    }

    pub fn end(&self) {
        if self.total >= LARGE {
            tracing::info!("the ledger was upgraded in {:.1} seconds", self.began.elapsed().as_secs_f64());
        }
    }
}
