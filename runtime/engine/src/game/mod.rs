//! The books' side of delivery into a game. Nothing here knows a command or a connection.

mod cases;
mod grants;
mod parcels;

use jiff::Timestamp;
use pullsmith_ledger::{Books, LedgerError};

pub use self::cases::{Case, Cases, Remedy, Settled};
pub use self::grants::{BY_THE_GAME, GameGrant};
pub use self::parcels::{Contents, Parcel, TierWon};
use crate::handles::Outbox;
pub use crate::keys::request_key;

/// A front end that delivers rewards has a protocol of its own, and keeps its progress through these two.
impl Outbox<'_> {
    pub fn read<T, E: From<LedgerError>>(
        &self,
        work: impl FnOnce(&Books<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        self.engine.ledger.read(work)
    }

    /// Runs `work` in one durable transaction, and tells it the time. No other delivery changes meanwhile.
    pub fn write<T: Send + 'static, E: From<LedgerError> + Send + 'static>(
        &self,
        work: impl FnOnce(&Books<'_>, Timestamp) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        let context = self.engine.context.clone();
        self.engine.ledger.write(move |books| work(books, context.root.now()))
    }
}
