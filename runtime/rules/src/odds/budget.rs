//! Limits on the work that a figure may take.
//!
//! Work is counted and never timed, so that every machine gives the same figure. One unit is about a
//! nanosecond on a small server. The budgets of one answer add up to less than three seconds.

use std::cell::Cell;

/// A million units, or about a millisecond.
pub(super) const MILLI: u64 = 1_000_000;

/// The work that is still allowed.
pub(super) struct Budget(Cell<u64>);

impl Budget {
    pub fn new(work: u64) -> Self {
        Self(Cell::new(work))
    }

    pub fn left(&self) -> u64 {
        self.0.get()
    }

    /// Takes `work` from the budget. If less is left, it takes nothing and returns `None`.
    #[must_use]
    pub fn spend(&self, work: u64) -> Option<()> {
        self.left().checked_sub(work).map(|left| self.0.set(left))
    }

    pub fn add(&self, work: u64) {
        self.0.set(self.left().saturating_add(work));
    }
}
