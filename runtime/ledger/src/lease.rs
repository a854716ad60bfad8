//! Rights that one node has at a time, such as to publish.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LeaseMode {
    Exclusive,
    /// Any number of nodes may have it in this mode.
    Shared,
}

/// A lock in a database server, which is released when it is dropped.
pub(crate) trait ServerLock: Send + Sync {
    fn is_held(&self) -> bool;
}

/// A lease ends when it is dropped, and when its process ends or goes silent. On a ledger that is one
/// machine's file it is always given, and file locks do its work.
pub struct Lease(pub(crate) Option<Box<dyn ServerLock>>);

impl Lease {
    /// It is false as soon as the database is out of touch, which is well before another node is given the lease.
    pub fn is_held(&self) -> bool {
        self.0.as_ref().is_none_or(|lock| lock.is_held())
    }
}
