//! What a player has done.

use std::collections::BTreeMap;

use pullsmith_ledger::{Event, PlayerId, PlayerRef, Receipt, ReceiptFilter, ReceiptId, StoredReceipt};
use pullsmith_rules::catalog::{Catalog, NotFound};
use pullsmith_rules::names;
use serde::Serialize;
use utoipa::ToSchema;

use crate::error::{parse_cursor, within};
use crate::handles::{Admin, Play};
use crate::trust::restore_parts;
use crate::{Engine, Error, Result};

/// The most receipts or rewards in one answer.
pub(crate) const LARGEST_PAGE: u32 = 1000;

#[derive(Debug, Clone, Default, PartialEq, Serialize, ToSchema)]
pub struct History {
    /// Newest first.
    pub receipts: Vec<Receipt>,
    /// The cursor of the next page; null on the last.
    pub next: Option<String>,
    /// For each of these receipts that was refunded, the id of its refund.
    pub refunded: BTreeMap<String, String>,
}

impl History {
    /// How many receipts to list, unless another number is asked for.
    pub const PAGE: u32 = 50;

    /// The id of the refund that undid one of its receipts.
    pub fn refund_of(&self, receipt: &Receipt) -> Option<&str> {
        self.refunded.get(receipt.id.as_ref()?).map(String::as_str)
    }
}

/// Which receipts are wanted. An empty text, as a form sends it, asks for all.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct HistoryFilter {
    pub kind: Option<String>,
    /// The id of a set or a banner.
    pub subject: Option<String>,
    /// A tier of pulls, or a rarity of cards.
    pub rarity: Option<String>,
}

impl Engine {
    /// Up to `limit` receipts, of one `kind` or of all, from where an earlier page's `next` left off.
    pub fn history(
        &self,
        named: &PlayerRef,
        cursor: Option<&str>,
        kind: Option<&str>,
        limit: u32,
    ) -> Result<History> {
        let filter = HistoryFilter { kind: kind.map(str::to_owned), ..HistoryFilter::default() };
        self.play().filtered_history(named, cursor, &filter, limit)
    }
}

impl Play<'_> {
    pub fn filtered_history(
        &self,
        named: &PlayerRef,
        cursor: Option<&str>,
        filter: &HistoryFilter,
        limit: u32,
    ) -> Result<History> {
        within("`limit`", limit, LARGEST_PAGE)?;
        let [kind, subject, rarity] = [&filter.kind, &filter.subject, &filter.rarity]
            .map(|wanted| wanted.clone().filter(|text| !text.is_empty()));
        if let Some(kind) = kind.as_deref().filter(|kind| !Event::KINDS.contains(kind)) {
            return Err(Error::Invalid(format!(
                "there is no such kind of receipt; {}",
                names::hint(kind, Event::KINDS)
            )));
        }
        let before = parse_cursor(cursor)?;
        let filter = ReceiptFilter { before, kind, subject, rarity, limit: limit + 1 };
        self.engine.ledger.read(|books| {
            let Some(player) = books.player(named)? else { return Ok(History::default()) };
            let mut receipts = books.history(player.id, &filter)?;
            let has_more = receipts.len() > limit as usize;
            receipts.truncate(limit as usize);
            let ids: Vec<ReceiptId> = receipts.iter().filter_map(Receipt::stored_id).collect();
            let refunds = books.refunds_of(&ids)?.into_iter();
            let refunded = refunds.map(|(of, refund)| (of.to_string(), refund.to_string())).collect();
            Ok(History {
                next: ids.last().filter(|_| has_more).map(ReceiptId::to_string),
                receipts,
                refunded,
            })
        })
    }

    /// One of the player's own receipts, and the id of its refund. Another's is not found, like one that does
    /// not exist.
    pub fn receipt_of(&self, named: &PlayerRef, id: &str) -> Result<(Receipt, Option<String>)> {
        let found = self.engine.ledger.read(|books| match (books.player(named)?, id.parse()) {
            (Some(player), Ok(id)) => {
                let refund = books.refund_of(id)?.map(|refund| refund.to_string());
                books.receipt_of(player.id, id).map(|found| found.map(|receipt| (receipt, refund)))
            }
            _ => Ok(None),
        })?;
        Ok(found.ok_or_else(|| NotFound {
            message: "the player has no such receipt".to_owned(),
            hint: "their history lists them all".to_owned(),
        })?)
    }

    /// The live catalog, and with it each deleted set and banner in the player's history, as it was at their
    /// last receipt of it.
    pub fn catalog_of_history(&self, named: &PlayerRef) -> Result<Catalog> {
        self.engine.ledger.read(|books| {
            let mut catalog = self.engine.context.live(books)?.snapshot.catalog().clone();
            let Some(player) = books.player(named)? else { return Ok(catalog) };
            for (id, revision) in books.subjects(player.id)? {
                if !catalog.sets.contains_key(&id) && !catalog.banners.contains_key(&id) {
                    let parts = [format!("set/{id}"), format!("banner/{id}")];
                    let past = restore_parts(books, &books.manifest(&revision)?, &[&parts[0], &parts[1]])?;
                    catalog.sets.extend(past.sets);
                    catalog.banners.extend(past.banners);
                }
            }
            Ok(catalog)
        })
    }

    /// The receipts for the sets that `cause` finished, which were posted with it.
    pub fn completions_of(&self, named: &PlayerRef, cause: &Receipt) -> Result<Vec<Receipt>> {
        if !cause.postings.iter().any(|posting| posting.amount > 0 && posting.asset.as_card().is_some()) {
            return Ok(Vec::new());
        }
        let Some(ReceiptId(id)) = cause.stored_id() else { return Ok(Vec::new()) };
        self.engine.ledger.read(|books| {
            let (player, mut found) = (books.player_id(named)?, Vec::new());
            // They follow it without a gap, though in a trade some may be the other player's.
            for next in id + 1.. {
                let is_completion = |it: &StoredReceipt| matches!(it.receipt.event, Event::Complete { .. });
                let Some(stored) = books.receipt(ReceiptId(next))?.filter(is_completion) else { break };
                found.extend((Some(stored.player) == player).then_some(stored.receipt));
            }
            Ok(found)
        })
    }

    /// A mark for the next call, and who has had a receipt since the mark `seen`.
    pub fn players_since(&self, seen: Option<ReceiptId>) -> Result<(ReceiptId, Vec<PlayerId>)> {
        Ok(self.engine.ledger.read(|books| books.players_since(seen))?)
    }
}

impl Admin<'_> {
    /// Every player's receipts past the id `after`, oldest first. Receipts commit in the order of their ids, so a
    /// reader that carries on from the last id it saw skips none.
    pub fn receipts_after(&self, after: u64, limit: u32) -> Result<Vec<Receipt>> {
        within("`limit`", limit, LARGEST_PAGE)?;
        let after = after.try_into().map_or(ReceiptId::MAX, ReceiptId);
        let page = self.engine.ledger.read(|books| books.receipts_after(after, limit))?;
        Ok(page.into_iter().map(|stored| stored.receipt).collect())
    }
}
