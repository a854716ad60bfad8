//! Gives the receipts of format 1 their postings, and moves its escrow among the holdings.
//!
//! In format 1 a receipt stated only the changes to its player's wallet. The rest followed from its event.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::thread;

use jiff::Timestamp;
use pullsmith_rules::catalog::Goods;
use pullsmith_rules::dice::ALGORITHM;

use super::progress::Progress;
use crate::asset::Asset;
use crate::body;
use crate::books::{Posted, ReceiptRows};
use crate::changes::Changes;
use crate::driver::{Connection, Repeated, all_rows, one_row};
use crate::error::{LedgerError, Result};
use crate::event::{Amendment, Event};
use crate::ids::{PlayerId, ReceiptId};
use crate::key::ITEM_SCOPE;
use crate::posting::{Party, Place, Posting, Postings};
use crate::receipt::{Giver, Receipt};
use crate::value::{Param, Params};

/// Receipts that are converted at once. The largest receipt is under a megabyte.
const PAGE: u32 = 500;

/// A row of `old_receipts`: its id, player, kind, subject, time, revision and body.
type OldRow = (ReceiptId, PlayerId, String, Option<String>, i64, String, String);

/// Amounts in escrow, by the player who took them.
type Escrow = BTreeMap<(PlayerId, Asset), i64>;

struct Converter {
    players_by_uuid: HashMap<String, PlayerId>,
    /// These redemptions drew on an escrow. Staff honoured the others, which had gone beyond theirs.
    covered: HashSet<ReceiptId>,
}

pub fn convert(connection: &dyn Connection, last_receipt: i64, progress: &mut Progress) -> Result<()> {
    let players = all_rows(connection, "SELECT uuid, id FROM players WHERE uuid IS NOT NULL", [])?;
    let covered = all_rows(connection, "SELECT receipt FROM old_keys WHERE scope = ?1", [ITEM_SCOPE])?;
    let converter = Converter {
        players_by_uuid: players.into_iter().collect(),
        covered: covered.into_iter().map(|(id,)| id).collect(),
    };
    let (mut after, mut summed) = (ReceiptId::default(), Escrow::new());
    loop {
        let sql = "SELECT id, player, kind, subject, time, revision, body FROM old_receipts WHERE id > ?1 ORDER BY id LIMIT ?2";
        let page: Vec<OldRow> = all_rows(connection, sql, (after, PAGE))?;
        let Some(last) = page.last() else { break };
        after = last.0;
        converter.write_page(connection, &page, &mut summed)?;
        progress.advance(page.len());
    }
    let last_receipt = convert_escrow(connection, summed, last_receipt)?;
    connection.send("UPDATE ledger SET last_receipt = ?1", &[last_receipt.value()])?;
    for (id, goods) in all_rows::<(i64, String)>(connection, "SELECT id, body FROM redemptions", [])? {
        let asset = serde_json::to_string(&asset_of(&goods)?)?;
        connection.send("UPDATE redemptions SET body = ?2 WHERE id = ?1", &(id, asset).values())?;
    }
    Ok(())
}

fn asset_of(goods: &str) -> Result<Asset> {
    Ok(Asset::from(&serde_json::from_str::<Goods>(goods)?))
}

impl Converter {
    fn write_page(&self, connection: &dyn Connection, page: &[OldRow], summed: &mut Escrow) -> Result<()> {
        let mut converted = self.convert_on_all_cores(page)?;
        let bodies: Vec<_> = converted.iter_mut().map(|(_, body)| std::mem::take(body)).collect();
        let mut rows = ReceiptRows::default();
        for (((id, player, kind, subject, time, revision, _), (posted, _)), body) in
            page.iter().zip(&converted).zip(bodies)
        {
            let Some(posted) = posted else {
                // One damaged receipt must not keep the whole ledger from opening.
                tracing::warn!("receipt {id} is damaged, so it is kept as it is, without postings");
                rows.receipts.push((*id, *player, None, kind, subject.as_deref(), *time, revision, body));
                rows.history.push((*player, *id, false, true, kind, subject.as_deref(), String::new()));
                continue;
            };
            for posting in posted.receipt.postings.iter().filter(|posting| posting.place == Place::Escrow) {
                let taker = posted.player_of(posting.party).unwrap_or(*player);
                *summed.entry((taker, posting.asset.clone())).or_default() += posting.amount;
            }
            rows.add(*id, posted, body);
        }
        rows.write(connection)
    }

    /// Gives each receipt, if it can be read, and its new body.
    fn convert_on_all_cores(&self, page: &[OldRow]) -> Result<Vec<(Option<Posted>, Vec<u8>)>> {
        let convert = |rows: &[OldRow]| {
            let one = |(id, player, .., json): &OldRow| match serde_json::from_str(json) {
                Ok(receipt) => {
                    let posted = self.with_postings(*id, *player, receipt);
                    body::encode(&posted.receipt).map(|body| (Some(posted), body))
                }
                Err(_) => body::compress(json.as_bytes()).map(|body| (None, body)),
            };
            rows.iter().map(one).collect::<Result<Vec<_>>>()
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| {
            let shares = page.chunks(page.len().div_ceil(cores));
            let workers: Vec<_> = shares.map(|rows| scope.spawn(move || convert(rows))).collect();
            let mut converted = Vec::new();
            for worker in workers {
                let stopped = |_| LedgerError::Failed("the upgrade stopped on an internal error".to_owned());
                converted.extend(worker.join().map_err(stopped)??);
            }
            Ok(converted)
        })
    }

    fn with_postings(&self, id: ReceiptId, player: PlayerId, mut receipt: Receipt) -> Posted {
        let wallet = wallet_postings(&receipt.changes);
        let (mut postings, mut counterparty) = (Postings::default(), None);
        postings.extend(wallet.iter().cloned());
        for asset in receipt.event.owed().iter().filter_map(|(_, owed)| owed.collected()) {
            postings.credit(Place::Collection, asset, 1);
        }
        let into_escrow = |party| {
            move |posting: Posting| Posting {
                party,
                place: Place::Escrow,
                amount: -posting.amount,
                ..posting
            }
        };
        if let Event::Take { .. } = &receipt.event {
            postings.extend(wallet.into_iter().map(into_escrow(Party::Player)));
        } else if let Event::Redeem { taker } = &receipt.event
            && self.covered.contains(&id)
        {
            counterparty = self.players_by_uuid.get(taker).copied().filter(|&taker| taker != player);
            receipt.counterparty = counterparty.map(|_| taker.clone());
            let party = if counterparty.is_some() { Party::Counterparty } else { Party::Player };
            postings.extend(wallet.into_iter().map(into_escrow(party)));
        } else if let Event::Refund { cancelled, .. } = &receipt.event {
            for asset in cancelled.iter().filter_map(|cancelled| cancelled.reward.collected()) {
                postings.debit(Place::Collection, asset, 1);
            }
        }
        receipt.postings = postings.into_list();
        Posted { player, counterparty, receipt, key: None }
    }
}

fn wallet_postings(changes: &Changes) -> Vec<Posting> {
    let mut postings = Vec::new();
    for (sign, currencies, packs) in
        [(-1, &changes.paid, &changes.packs_opened), (1, &changes.received, &changes.packs_received)]
    {
        let currencies = currencies.iter().map(|(currency, &amount)| (Asset::currency(currency), amount));
        let packs = packs.iter().map(|packs| (Asset::pack(&packs.set, &packs.wrapper), packs.count));
        let posting =
            |(asset, amount): (Asset, u64)| Posting::new(Place::Wallet, asset, sign * amount as i64);
        postings.extend(currencies.chain(packs).map(posting));
    }
    postings
}

/// Copies the escrow into `holdings`, and gives the last receipt id that is then in use.
///
/// When staff let a rolled-back item be used again, format 1 raised the escrow without a receipt. Each such rise gets
/// its receipt here. A rise that no closed redemption can explain is left for the audit to report.
fn convert_escrow(connection: &dyn Connection, summed: Escrow, mut last_receipt: i64) -> Result<i64> {
    let sql = "SELECT players.id, body, count(*) FROM redemptions JOIN players ON uuid = taker
               WHERE status = 'closed' GROUP BY 1, 2";
    let closed = all_rows::<(PlayerId, String, i64)>(connection, sql, [])?.into_iter();
    let closed: HashMap<_, _> = closed.map(|(player, goods, count)| ((player, goods), count)).collect();
    let sql = "SELECT player, uuid, body, count FROM escrow JOIN players ON id = player ORDER BY 1, 3";
    for (player, uuid, goods, count) in
        all_rows::<(PlayerId, Option<String>, String, i64)>(connection, sql, [])?
    {
        let asset = asset_of(&goods)?;
        let (kind, subject, detail) = asset.columns();
        let row = [(player, kind, subject, detail, count)];
        connection
            .send_each(&Repeated::new("INSERT INTO holdings VALUES (?1, 'escrow', ?2, ?3, ?4, ?5)", &row))?;
        let unexplained = count - summed.get(&(player, asset.clone())).copied().unwrap_or(0);
        let resent = unexplained.min(closed.get(&(player, goods)).copied().unwrap_or(0));
        if resent > 0 {
            last_receipt += 1;
            let receipt = resent_items(connection, uuid, Posting::new(Place::Escrow, asset.clone(), resent))?;
            let (posted, mut rows) =
                (Posted { player, counterparty: None, receipt, key: None }, ReceiptRows::default());
            rows.add(ReceiptId(last_receipt), &posted, body::encode(&posted.receipt)?);
            rows.write(connection)?;
        }
    }
    Ok(last_receipt)
}

fn resent_items(connection: &dyn Connection, player: Option<String>, posting: Posting) -> Result<Receipt> {
    let (revision,) = one_row(connection, "SELECT revision FROM live", [])?;
    Ok(Receipt {
        id: None,
        player,
        time: Timestamp::from_millisecond(Timestamp::now().as_millisecond()).ok(),
        revision,
        seed: 0,
        algorithm: ALGORITHM,
        event: Event::Correction { amendment: Amendment::for_resent_item() },
        counterparty: None,
        postings: vec![posting],
        changes: Changes::default(),
        giver: Giver::default(),
    })
}
