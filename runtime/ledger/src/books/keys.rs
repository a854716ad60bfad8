//! The first result of the request that each idempotency key names.

use std::collections::BTreeMap;

use super::transaction::{Books, ReadAhead};
use crate::body;
use crate::error::Result;
use crate::ids::ReceiptId;
use crate::key::{IdempotencyKey, REFUND_SCOPE};
use crate::receipt::Receipt;

const FIRST_USE: &str = "SELECT fingerprint, receipt, (SELECT body FROM receipts WHERE id = receipt), answer
                         FROM idempotency_keys WHERE scope = ?1 AND key = ?2";

/// What a key was first used for.
#[derive(Debug, Clone, PartialEq)]
pub struct FirstUse {
    /// It identifies the request.
    pub fingerprint: String,
    pub result: FirstResult,
}

#[derive(Debug, Clone, PartialEq)]
pub enum FirstResult {
    Receipt(Box<Receipt>),
    /// The JSON of an answer that is not one receipt.
    Answer(String),
}

pub(super) fn read_ahead<'k>(keys: impl Iterator<Item = &'k IdempotencyKey>) -> ReadAhead {
    ReadAhead::new(FIRST_USE, keys.map(|key| (&key.scope, &key.key)))
}

impl Books<'_> {
    pub fn first_use(&self, key: &IdempotencyKey) -> Result<Option<FirstUse>> {
        for posted in self.unwritten().iter() {
            if let Some((_, fingerprint)) = posted.key.as_ref().filter(|(used, _)| used == key) {
                let result = FirstResult::Receipt(posted.receipt.clone().into());
                return Ok(Some(FirstUse { fingerprint: fingerprint.clone(), result }));
            }
        }
        type Row = (String, Option<ReceiptId>, Option<Vec<u8>>, Option<String>);
        let first_use = |(fingerprint, receipt, stored, answer): Row| {
            let result = match receipt {
                Some(id) => FirstResult::Receipt(body::decode(id, &stored.unwrap_or_default())?.into()),
                None => FirstResult::Answer(answer.unwrap_or_default()),
            };
            Ok(FirstUse { fingerprint, result })
        };
        self.cached(FIRST_USE, (&key.scope, &key.key))?.pop().map(first_use).transpose()
    }

    /// The receipt that was posted with `key`.
    pub fn keyed_receipt(&self, key: &IdempotencyKey) -> Result<Option<Receipt>> {
        Ok(self.first_use(key)?.and_then(|first| match first.result {
            FirstResult::Receipt(receipt) => Some(*receipt),
            FirstResult::Answer(_) => None,
        }))
    }

    pub fn store_answer(&self, key: &IdempotencyKey, fingerprint: &str, json: &str) -> Result<()> {
        let sql = "INSERT INTO idempotency_keys (scope, key, fingerprint, answer) VALUES (?1, ?2, ?3, ?4)";
        self.send(sql, (&key.scope, &key.key, fingerprint, json))
    }

    /// For each of these receipts that was refunded, the id of its refund.
    pub fn refunds_of(&self, receipts: &[ReceiptId]) -> Result<BTreeMap<ReceiptId, ReceiptId>> {
        let sql =
            "SELECT receipt FROM idempotency_keys WHERE scope = ?1 AND key = ?2 AND receipt IS NOT NULL";
        let keys: Vec<_> = receipts.iter().map(|id| (REFUND_SCOPE, id.to_string())).collect();
        let found = receipts.iter().zip(self.rows_for_each::<(ReceiptId,)>(sql, &keys)?);
        Ok(found.filter_map(|(&id, mut rows)| Some((id, rows.pop()?.0))).collect())
    }

    /// The id of the refund that undid a receipt.
    pub fn refund_of(&self, receipt: ReceiptId) -> Result<Option<ReceiptId>> {
        Ok(self.refunds_of(&[receipt])?.remove(&receipt))
    }
}
