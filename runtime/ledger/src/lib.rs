//! The books: who has what, and the receipts that prove it. This is the only crate with SQL, and no type
//! in its interface is a database's.
//!
//! Internal: it may change in any release. Programs embed `pullsmith-engine`.

mod activity;
mod asset;
mod batch;
mod body;
mod books;
mod changes;
mod driver;
mod error;
mod event;
mod format;
mod ids;
mod key;
mod lease;
mod ledger;
mod location;
mod owed;
mod player;
mod postgres;
mod posting;
mod readers;
mod receipt;
mod rule_record;
mod schema;
mod sqlite;
mod transfer;
mod value;
mod writer;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use activity::Activity;
pub use asset::Asset;
pub use books::{
    AccountRequest, Books, CardCount, CollectionPart, Cursor, DeliveryStatus, FirstResult, FirstUse,
    GameMark, LiveRow, Message, Node, Player, Prints, Publication, PublisherRow, ReceiptFilter, Redemption,
    RefusedGrant, Role, Search, SignIn, SignInKind, StoredReceipt, StoredTrade, Token, TradeStatus,
    UnsettledRedemption, UnsettledReward,
};
pub use changes::{Changes, PackCount};
pub use error::LedgerError;
pub use event::{Amendment, Cancelled, Event, GroupPity, RefundPolicy, RewardRoll, Rolls, Taken, Winnings};
pub use ids::{PlayerId, ReceiptId, RewardId};
pub use key::{ITEM_SCOPE, IdempotencyKey, REFUND_SCOPE};
pub use lease::{Lease, LeaseMode};
pub use ledger::Ledger;
pub use location::{Location, LocationError, without_password};
pub use owed::Owed;
pub use player::{PlayerRef, PlayerRefError};
pub use posting::{Party, Place, Posting, Postings};
pub use receipt::{Giver, Receipt, Subject};
pub use rule_record::{RuleRecord, RuleScope, RuleStates, StateChange, StateKind};
pub use transfer::{Copied, TransferError};

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
