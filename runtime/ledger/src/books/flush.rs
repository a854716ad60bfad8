//! Writes the posted receipts, with one statement for each table however many receipts there are.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::transaction::{Books, Posted};
use crate::body;
use crate::driver::{Connection, Repeated, one_row};
use crate::error::Result;
use crate::event::GiftKind;
use crate::ids::{PlayerId, ReceiptId};
use crate::posting::Party;
use crate::rule_record::StateKind;
use crate::value::Params;

/// Stands for the id of the unwritten receipt at `index`, where another node may take the next ids first.
pub(super) fn provisional_id(index: usize) -> ReceiptId {
    ReceiptId(-1 - index as i64)
}

/// The ids that a flush gave to its receipts.
#[derive(Debug, Clone, Copy, Default)]
pub struct Numbering {
    /// The id before the first of them.
    before: i64,
}

impl Numbering {
    pub fn final_id(self, id: ReceiptId) -> ReceiptId {
        if id.0 < 0 { ReceiptId(self.before - id.0) } else { id }
    }
}

/// The `rarities` of a row of `history` have this character before and after each one.
pub(super) const RARITY_SEPARATOR: char = '\n';

fn send_each(connection: &dyn Connection, sql: &str, rows: &[impl Params]) -> Result<()> {
    connection.send_each(&Repeated::new(sql, rows))
}

type ReceiptRow<'a> =
    (ReceiptId, PlayerId, Option<PlayerId>, &'a str, Option<&'a str>, i64, &'a str, Vec<u8>);
type HistoryRow<'a> = (PlayerId, ReceiptId, bool, bool, &'a str, Option<&'a str>, String);

/// The rows that store receipts, and that let their players find them again.
#[derive(Default)]
pub(crate) struct ReceiptRows<'a> {
    pub receipts: Vec<ReceiptRow<'a>>,
    pub history: Vec<HistoryRow<'a>>,
}

impl<'a> ReceiptRows<'a> {
    pub fn add(&mut self, id: ReceiptId, posted: &'a Posted, body: Vec<u8>) {
        let Posted { player, counterparty, receipt, .. } = posted;
        let (kind, subject) = (receipt.event.kind(), receipt.event.subject());
        let time = receipt.time.map_or(0, Timestamp::as_millisecond);
        self.receipts.push((id, *player, *counterparty, kind, subject, time, &receipt.revision, body));
        let marked = |rarity| format!("{RARITY_SEPARATOR}{rarity}{RARITY_SEPARATOR}");
        let rarities = receipt.event.rarities().into_iter().map(marked).collect();
        self.history.push((*player, id, false, receipt.event.is_listed(), kind, subject, rarities));
        if let Some(counterparty) = counterparty {
            let is_listed =
                receipt.postings.iter().any(|it| it.party == Party::Counterparty && it.place.is_spendable());
            self.history.push((*counterparty, id, true, is_listed, kind, subject, String::new()));
        }
    }

    pub fn write(&self, connection: &dyn Connection) -> Result<()> {
        send_each(
            connection,
            "INSERT INTO receipts VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)",
            &self.receipts,
        )?;
        send_each(connection, "INSERT INTO history VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)", &self.history)
    }
}

impl Books<'_> {
    pub(crate) fn flush(&self) -> Result<Numbering> {
        let posted = self.unwritten.take();
        if posted.is_empty() {
            return Ok(Numbering::default());
        }
        self.empty_cache();
        posted.iter().for_each(|posted| self.activity.borrow_mut().count(&posted.receipt.event));
        self.watched(write(self.connection, &posted))
    }
}

fn write(connection: &dyn Connection, posted: &[Posted]) -> Result<Numbering> {
    let bodies = posted.iter().map(|posted| body::encode(&posted.receipt)).collect::<Result<Vec<_>>>()?;
    write_holdings(connection, posted)?;
    write_standings(connection, posted)?;

    // This row stays locked until the commit, so receipts become visible in the order of their ids, with none
    // missing. Other nodes wait from here on, so all that needs no id is done by now.
    let sql = "UPDATE ledger SET last_receipt = last_receipt + ?1 WHERE id = 1 RETURNING last_receipt - ?1";
    let (before,): (i64,) = one_row(connection, sql, [posted.len() as i64])?;
    let (mut rows, mut keys, mut rewards) = (ReceiptRows::default(), Vec::new(), Vec::new());
    for ((id, posted), body) in (before + 1..).map(ReceiptId).zip(posted).zip(bodies) {
        rows.add(id, posted, body);
        keys.extend(posted.key.iter().map(|(key, fingerprint)| (&key.scope, &key.key, fingerprint, id)));
        rewards.extend(
            posted.receipt.event.owed().into_iter().map(|(position, _)| (id, position, posted.player)),
        );
    }
    rows.write(connection)?;
    let sql = "INSERT INTO idempotency_keys (scope, key, fingerprint, receipt) VALUES (?1, ?2, ?3, ?4)";
    send_each(connection, sql, &keys)?;
    send_each(connection, "INSERT INTO rewards (receipt, position, player) VALUES (?1, ?2, ?3)", &rewards)?;

    let cancelled = posted.iter().flat_map(|posted| posted.receipt.event.cancelled());
    let sql = "UPDATE rewards SET status = 'closed', note = 'refunded' WHERE receipt = ?1 AND position = ?2";
    send_each(
        connection,
        sql,
        &cancelled.map(|reward| (reward.receipt, reward.position)).collect::<Vec<_>>(),
    )?;
    Ok(Numbering { before })
}

/// Amounts are added and subtracted, never set, so that the table's own check stands behind the one in `post`.
fn write_holdings(connection: &dyn Connection, posted: &[Posted]) -> Result<()> {
    let mut sums: BTreeMap<_, i64> = BTreeMap::new();
    for posted in posted {
        for posting in &posted.receipt.postings {
            *sums.entry((posted.player_of(posting.party), posting.place, &posting.asset)).or_default() +=
                posting.amount;
        }
    }
    let (mut credits, mut debits) = (Vec::new(), Vec::new());
    for ((player, place, asset), sum) in sums {
        let (kind, subject, detail) = asset.columns();
        if sum < 0 { &mut debits } else { &mut credits }.push((
            player,
            place.name(),
            kind,
            subject,
            detail,
            sum,
        ));
    }
    let sql = "INSERT INTO holdings VALUES (?1, ?2, ?3, ?4, ?5, ?6)
               ON CONFLICT (player, place, kind, subject, detail) DO UPDATE SET amount = holdings.amount + excluded.amount";
    send_each(connection, sql, &credits)?;
    let sql = "UPDATE holdings SET amount = amount + ?6 WHERE player = ?1 AND place = ?2 AND kind = ?3 AND subject = ?4 AND detail = ?5";
    send_each(connection, sql, &debits)
}

/// Writes pity, rule state and which gifts are paid. Where two receipts set one of them, the later one counts.
fn write_standings(connection: &dyn Connection, posted: &[Posted]) -> Result<()> {
    let (mut pity, mut states, mut shared) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
    let (mut starters, mut claims) = (BTreeMap::new(), BTreeMap::new());
    for Posted { player, receipt, .. } in posted {
        for (group, tiers) in receipt.event.pity_after() {
            for (tier, to) in tiers {
                pity.insert((player, group, tier), (player, group, tier, to.count, to.guarantee));
            }
        }
        for (scope, plugin, state) in receipt.event.states_after(StateKind::Player) {
            states.insert((player, scope.clone(), plugin), (player, scope, plugin, state));
        }
        for (scope, plugin, state) in receipt.event.states_after(StateKind::Shared) {
            shared.insert((plugin, scope.clone()), (plugin, scope, state));
        }
        match receipt.event.gift() {
            Some(GiftKind::Starter) => starters.extend([(player, [player])]),
            Some(GiftKind::Daily) => {
                claims.extend([(player, (player, receipt.time.map(Timestamp::as_millisecond)))])
            }
            None => {}
        }
    }
    fn send_values<K>(connection: &dyn Connection, sql: &str, rows: BTreeMap<K, impl Params>) -> Result<()> {
        send_each(connection, sql, &rows.into_values().collect::<Vec<_>>())
    }
    let sql = "INSERT INTO pity VALUES (?1, ?2, ?3, ?4, ?5)
               ON CONFLICT (player, pity_group, tier) DO UPDATE SET count = excluded.count, guarantee = excluded.guarantee";
    send_values(connection, sql, pity)?;
    let sql = "INSERT INTO rule_states VALUES (?1, ?2, ?3, ?4)
               ON CONFLICT (player, scope, plugin) DO UPDATE SET state = excluded.state";
    send_values(connection, sql, states)?;
    let sql = "INSERT INTO shared_states VALUES (?1, ?2, ?3)
               ON CONFLICT (plugin, scope) DO UPDATE SET state = excluded.state";
    send_values(connection, sql, shared)?;
    send_values(connection, "UPDATE players SET starter_paid = 1 WHERE id = ?1", starters)?;
    send_values(connection, "UPDATE players SET last_claim = ?2 WHERE id = ?1", claims)
}
