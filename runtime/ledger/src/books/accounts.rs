//! Locks and reads the accounts of a whole batch of requests, in a few trips however many they are.
//!
//! An account is one player's holdings, pity and rule state. Only an exclusive transaction ties a name to a UUID,
//! so within this one a name always means the same player.

use std::collections::BTreeMap;

use super::flush::Numbering;
use super::holdings::{self, CollectionPart};
use super::transaction::{Books, ReadAhead};
use super::{keys, live, players, standing};
use crate::driver::Repeated;
use crate::error::{LedgerError, Result};
use crate::format::ensure_known;
use crate::ids::PlayerId;
use crate::key::IdempotencyKey;
use crate::player::PlayerRef;
use crate::value::Param;

const STATE: &str = "SELECT format, moved_to FROM ledger WHERE id = ?1";

/// What a request will read and change, which is known before it runs.
#[derive(Debug, Clone)]
pub struct AccountRequest {
    /// They are entered in the books if they are new, and stay there only if they get a receipt.
    pub players: Vec<PlayerRef>,
    pub key: Option<IdempotencyKey>,
    /// The part of their collections that it is likely to ask about. A wrong guess only costs a trip.
    pub collection: Option<CollectionPart>,
    /// Whether it may change a state that all players share.
    pub shares_state: bool,
}

impl Books<'_> {
    /// Refuses a ledger that another process has moved, or has upgraded past this version.
    pub(crate) fn ensure_in_use(&self) -> Result<()> {
        for (format, moved_to) in self.cached::<(u32, Option<String>)>(STATE, [1])? {
            ensure_known(format)?;
            moved_to.map_or(Ok(()), |place| Err(LedgerError::Moved(place)))?;
        }
        Ok(())
    }

    /// Makes a write that means nothing, to learn whether the ledger can be written.
    pub(crate) fn probe(&self) -> Result<()> {
        self.send("UPDATE ledger SET probes = probes + 1", [])
    }

    /// Locks all that the requests name, and gives the players who were entered in the books for them. Every writer
    /// locks names and keys, then players, and then the shared states, so no two can wait for each other.
    pub(crate) fn open_accounts(&self, requests: &[&AccountRequest]) -> Result<Vec<PlayerId>> {
        let keys = || requests.iter().filter_map(|request| request.key.as_ref());
        // The first spelling of a name is the one that is kept.
        let named: BTreeMap<String, &PlayerRef> = requests
            .iter()
            .rev()
            .flat_map(|request| &request.players)
            .map(|named| (named.key(), named))
            .collect();
        let locks = keys().map(|key| format!("key/{}/{}", key.scope, key.key));
        self.lock(locks.chain(named.keys().map(|name| format!("name/{name}"))))?;
        let named: Vec<&PlayerRef> = named.into_values().collect();
        let identify = || {
            self.read_ahead(|| {
                let mut queries =
                    vec![ReadAhead::new(STATE, [[1]]), live::read_ahead(), keys::read_ahead(keys())];
                queries.extend(players::read_ahead(&named));
                queries
            })
        };
        identify()?;
        self.ensure_in_use()?;
        let mut strangers = Vec::new();
        for &named in &named {
            strangers.extend(self.player_id(named)?.is_none().then_some(named));
        }
        if !strangers.is_empty() {
            let rows: Vec<_> = strangers.iter().map(|named| players::new_row(named)).collect();
            self.watched(self.connection.send_each(&Repeated::new(players::INSERT, &rows)))?;
            self.empty_cache();
            identify()?;
        }

        let players = self.player_ids(named)?;
        self.lock(players.iter().map(|player| format!("player/{}", player.0)))?;
        if requests.iter().any(|request| request.shares_state) {
            self.lock(["shared states".to_owned()].into_iter())?;
            self.has_shared_lock.set(true);
        }
        let mut collections = Vec::new();
        for AccountRequest { players, collection, .. } in requests {
            if let Some(part) = collection {
                collections.extend(self.player_ids(players)?.into_iter().map(|player| (player, part)));
            }
        }
        self.read_ahead(|| {
            let mut queries = accounts_of(&players);
            queries.extend(holdings::read_collections_ahead(&collections));
            queries
        })?;
        self.locked.borrow_mut().extend(players);
        self.player_ids(strangers)
    }

    /// Reads these players' accounts in one trip, for work that will post many receipts to them.
    pub fn read_accounts_ahead(&self, players: &[PlayerId]) -> Result<()> {
        self.read_ahead(|| accounts_of(players))
    }

    /// Forgets the receipts that `work` posts, unless it tells to keep them.
    pub(crate) fn undo_unless(&self, work: impl FnOnce() -> bool) {
        let before = self.unwritten().len();
        if !work() {
            self.unwritten.borrow_mut().truncate(before);
        }
    }

    /// Writes the receipts, and removes the `newcomers` whose requests were all refused.
    pub(crate) fn close_accounts(&self, newcomers: &[PlayerId]) -> Result<Numbering> {
        for &player in newcomers {
            if !self.unwritten().iter().any(|it| it.player == player || it.counterparty == Some(player)) {
                self.watched(self.connection.send("DELETE FROM players WHERE id = ?1", &[player.value()]))?;
            }
        }
        self.flush()
    }

    fn lock(&self, names: impl Iterator<Item = String>) -> Result<()> {
        self.watched(self.connection.lock(&names.collect::<Vec<_>>()))
    }

    fn player_ids<'n>(&self, named: impl IntoIterator<Item = &'n PlayerRef>) -> Result<Vec<PlayerId>> {
        named.into_iter().filter_map(|named| self.player_id(named).transpose()).collect()
    }
}

fn accounts_of(players: &[PlayerId]) -> Vec<ReadAhead> {
    let [pity, rules] = standing::read_ahead(players);
    vec![players::read_rows_ahead(players), holdings::read_wallets_ahead(players), pity, rules]
}
