//! Idempotency keys, each with the first result of the request that it names.

use super::receipts::stored_receipt;
use super::{Books, Result};
use crate::Receipt;

/// A caller's name for a request, so that a retry gets the first outcome.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct IdempotencyKey {
    /// Whose key it is: a role's, a token's or a player's.
    pub scope: String,
    pub key: String,
}

/// What a key was first used for.
#[derive(Debug, Clone, PartialEq)]
pub struct FirstUse {
    /// Identifies the request.
    pub fingerprint: String,
    pub result: FirstResult,
}

#[derive(Debug, Clone, PartialEq)]
pub enum FirstResult {
    Receipt(Box<Receipt>),
    /// The JSON of an answer that is not one receipt.
    Answer(String),
}

impl Books<'_> {
    pub fn first_use(&self, key: &IdempotencyKey) -> Result<Option<FirstUse>> {
        let sql = "SELECT fingerprint, id, body FROM idempotency_keys JOIN receipts ON id = receipt WHERE scope = ?1 AND key = ?2
                   UNION ALL SELECT fingerprint, NULL, body FROM answers WHERE scope = ?1 AND key = ?2";
        let first_use = |(fingerprint, receipt, body): (String, Option<i64>, String)| {
            let result = match receipt {
                Some(id) => FirstResult::Receipt(stored_receipt(id, &body)?.into()),
                None => FirstResult::Answer(body),
            };
            Ok(FirstUse { fingerprint, result })
        };
        self.row(sql, (&key.scope, &key.key))?.map(first_use).transpose()
    }

    /// The receipt that was posted with `key`, after the fingerprint of its request.
    pub fn keyed_receipt(&self, key: &IdempotencyKey) -> Result<Option<(String, Receipt)>> {
        Ok(self.first_use(key)?.and_then(|first| match first.result {
            FirstResult::Receipt(receipt) => Some((first.fingerprint, *receipt)),
            FirstResult::Answer(_) => None,
        }))
    }

    pub fn store_answer(&self, key: &IdempotencyKey, fingerprint: &str, json: &str) -> Result<()> {
        self.send("INSERT INTO answers VALUES (?1, ?2, ?3, ?4)", (&key.scope, &key.key, fingerprint, json))
    }
}
