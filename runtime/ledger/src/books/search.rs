//! Finds the receipts that staff want to refund.

use std::collections::BTreeSet;

use jiff::Timestamp;

use super::transaction::Books;
use crate::error::Result;
use crate::ids::{PlayerId, ReceiptId};
use crate::key::REFUND_SCOPE;

/// How many ids a search covers in one view of the books.
const SEARCH_PAGE: u32 = 20_000;

/// A receipt is found if it meets all of these conditions.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Search {
    pub player: Option<PlayerId>,
    pub kind: Option<String>,
    pub subject: Option<String>,
    /// Any one of these revisions.
    pub revisions: Option<BTreeSet<String>>,
    pub since: Option<Timestamp>,
    /// Exclusive upper bound.
    pub until: Option<Timestamp>,
}

impl Search {
    /// The kinds of receipt that a search can find. Any other is refunded only by its id.
    pub const KINDS: [&str; 3] = ["pull", "open", "buy"];
}

impl Books<'_> {
    /// The receipts that are found and not yet refunded, newest first.
    pub fn refundable(&self, search: &Search) -> Result<Vec<ReceiptId>> {
        let page = match search.player {
            Some(_) => {
                "id IN (SELECT receipt FROM history WHERE player = ?1 AND receipt > ?2 AND receipt <= ?2 + ?3) AND player = ?1"
            }
            None => "id > ?2 AND id <= ?2 + ?3",
        };
        let sql = format!(
            "SELECT id, revision FROM receipts WHERE {page} AND kind IN ('{}')
             AND ?4 IN ('', subject) AND ?5 IN ('', kind) AND time >= ?6 AND time < ?7
             AND NOT EXISTS (SELECT 1 FROM idempotency_keys WHERE scope = ?8 AND key = CAST(id AS TEXT)) ORDER BY id",
            Search::KINDS.join("', '")
        );
        let [kind, subject] = [&search.kind, &search.subject].map(|text| text.as_deref().unwrap_or_default());
        let since = search.since.map_or(i64::MIN, Timestamp::as_millisecond);
        let until = search.until.map_or(i64::MAX, Timestamp::as_millisecond);
        let is_wanted =
            |revision: &String| search.revisions.as_ref().is_none_or(|wanted| wanted.contains(revision));
        let mut found = Vec::new();
        for after in (0..self.newest_receipt()?.0).step_by(SEARCH_PAGE as usize) {
            let rows: Vec<(ReceiptId, String)> = self
                .rows(&sql, (search.player, after, SEARCH_PAGE, subject, kind, since, until, REFUND_SCOPE))?;
            found.extend(rows.into_iter().filter(|(_, revision)| is_wanted(revision)).map(|(id, _)| id));
            self.renew_view()?;
        }
        found.reverse();
        Ok(found)
    }
}
