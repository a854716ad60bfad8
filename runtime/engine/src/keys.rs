//! Idempotency keys: a request that is sent again gets its first result, and changes nothing.

use pullsmith_ledger::{Books, FirstResult, IdempotencyKey, LedgerError, Receipt};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::engine::Context;
use crate::error::within;
use crate::{Engine, Error, Result};

const KEY_BYTES: u64 = 255;

/// Names a player's request without their server's name, since one game may come to be known by two.
pub fn request_key(scope: &str, uuid: &str, key: &str) -> IdempotencyKey {
    IdempotencyKey { scope: scope.to_owned(), key: format!("{key}.{uuid}") }
}

impl Engine {
    /// Runs `work` in one durable transaction, unless the key has its answer already.
    pub(crate) fn write_once<T: Serialize + DeserializeOwned + Send + 'static>(
        &self,
        keyed: Keyed,
        work: impl FnOnce(&Context, &Books<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.write(move |context, books| keyed.once(books, || work(context, books)))
    }
}

/// A key, with the fingerprint of the request that it names. A request without a key is carried out each time.
#[derive(Clone)]
pub(crate) struct Keyed {
    key: Option<IdempotencyKey>,
    pub fingerprint: String,
}

impl Keyed {
    /// Fingerprints are stored for good, so the JSON of a released `request` must never change.
    pub fn new(key: Option<IdempotencyKey>, request: &impl Serialize) -> Result<Self> {
        if let Some(key) = &key {
            within("the idempotency key's length", key.key.len() as u64, KEY_BYTES)?;
        }
        let json = serde_json::to_vec(request).expect("a request is plain data");
        Ok(Self { key, fingerprint: blake3::hash(&json).to_hex()[..32].to_owned() })
    }

    pub fn key(&self) -> Option<&IdempotencyKey> {
        self.key.as_ref()
    }

    /// What [`Books::post`] takes, to store a receipt as the first result.
    pub fn for_receipt(&self) -> Option<(&IdempotencyKey, &str)> {
        self.key.as_ref().map(|key| (key, self.fingerprint.as_str()))
    }

    fn first_result(&self, books: &Books<'_>) -> Result<Option<FirstResult>> {
        match self.key.as_ref().map(|key| books.first_use(key)).transpose()?.flatten() {
            Some(first) if first.fingerprint != self.fingerprint => Err(Error::KeyReused),
            first => Ok(first.map(|first| first.result)),
        }
    }

    pub fn first_receipt(&self, books: &Books<'_>) -> Result<Option<Receipt>> {
        match self.first_result(books)? {
            Some(FirstResult::Receipt(receipt)) => Ok(Some(*receipt)),
            Some(FirstResult::Answer(_)) => Err(Error::KeyReused),
            None => Ok(None),
        }
    }

    pub fn first_answer<T: DeserializeOwned>(&self, books: &Books<'_>) -> Result<Option<T>> {
        match self.first_result(books)? {
            Some(FirstResult::Answer(json)) => Ok(serde_json::from_str(&json).map_err(LedgerError::from)?),
            Some(FirstResult::Receipt(_)) => Err(Error::KeyReused),
            None => Ok(None),
        }
    }

    /// Runs `work` in the caller's write transaction and stores its answer, unless the key has one already.
    pub fn once<T: Serialize + DeserializeOwned>(
        &self,
        books: &Books<'_>,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        if let Some(first) = self.first_answer(books)? {
            return Ok(first);
        }
        let answer = work()?;
        if let Some(key) = &self.key {
            books.store_answer(
                key,
                &self.fingerprint,
                &serde_json::to_string(&answer).map_err(LedgerError::from)?,
            )?;
        }
        Ok(answer)
    }
}
