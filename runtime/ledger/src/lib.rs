//! The books: who has what, and the receipts that prove it. This is the only crate with SQL, and no type
//! in its interface is a database's.
//!
//! Internal: it may change in any release. Programs embed `pullsmith-engine`.

mod activity;
mod books;
mod driver;
mod error;
mod lease;
mod ledger;
mod location;
mod player;
mod postgres;
mod posting;
mod readers;
mod receipt;
mod schema;
mod sqlite;
mod transfer;
mod value;
mod writer;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use activity::Activity;
pub use books::Node;
pub use books::{
    Books, CardCount, IdempotencyKey, LiveRow, Owed, Player, PlayerId, PublisherRow, ReceiptFilter, Role,
    SignIn, SignInKind, Token,
};
pub use books::{DeliveryStatus, GameMark, Redemption, RewardId, UnsettledRedemption, UnsettledReward};
pub use books::{Filed, FirstResult, FirstUse, Publication, REFUND_SCOPE, Search};
pub use error::LedgerError;
pub use lease::{Hold, Lease};
pub use ledger::Ledger;
pub use location::{Location, LocationError, without_password};
pub use player::{PlayerRef, PlayerRefError};
pub use posting::{Asset, Party, Place, Posting};
pub use receipt::{
    Amendment, Cancelled, Changes, Event, Giver, GroupPity, PackCount, Receipt, RuleRecord, RuleScope,
    RuleStates, Subject, Taken, postings_of,
};
pub use transfer::{Copied, TransferError};

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
