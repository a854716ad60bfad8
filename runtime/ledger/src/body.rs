//! A receipt as it is stored: JSON, without what can be worked out again, compressed with zlib.

use std::borrow::Cow;
use std::cell::RefCell;
use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::changes::Changes;
use crate::error::LedgerError;
use crate::error::Result;
use crate::event::Event;
use crate::ids::ReceiptId;
use crate::posting::Posting;
use crate::receipt::{Giver, Receipt};

#[derive(Serialize, Deserialize)]
struct Body<'a> {
    player: Cow<'a, Option<String>>,
    counterparty: Cow<'a, Option<String>>,
    time: Option<Timestamp>,
    revision: Cow<'a, str>,
    seed: u64,
    algorithm: u32,
    event: Cow<'a, Event>,
    postings: Cow<'a, [Posting]>,
    giver: Cow<'a, Giver>,
}

thread_local! {
    /// Setting zlib up costs more than compressing a receipt, so each thread keeps its encoder.
    static ENCODER: RefCell<ZlibEncoder<Vec<u8>>> = ZlibEncoder::new(Vec::new(), Compression::fast()).into();
}

/// A ten-pull's JSON fits in this many bytes, and its stored form in a quarter of them.
const USUAL_BYTES: usize = 4096;

pub fn encode(receipt: &Receipt) -> Result<Vec<u8>> {
    let Receipt {
        id: _,
        changes: _,
        player,
        counterparty,
        time,
        revision,
        seed,
        algorithm,
        event,
        postings,
        giver,
    } = receipt;
    let body = Body {
        player: Cow::Borrowed(player),
        counterparty: Cow::Borrowed(counterparty),
        time: *time,
        revision: revision.into(),
        seed: *seed,
        algorithm: *algorithm,
        event: Cow::Borrowed(event),
        postings: postings.into(),
        giver: Cow::Borrowed(giver),
    };
    let mut json = Vec::with_capacity(USUAL_BYTES);
    serde_json::to_writer(&mut json, &body)?;
    compress(&json)
}

pub fn compress(json: &[u8]) -> Result<Vec<u8>> {
    let compressed = ENCODER.with_borrow_mut(|encoder| {
        encoder.write_all(json)?;
        encoder.reset(Vec::with_capacity(USUAL_BYTES / 4))
    });
    compressed.map_err(|error| LedgerError::Failed(error.to_string()))
}

pub fn decode(id: ReceiptId, stored: &[u8]) -> Result<Receipt> {
    let read = || -> std::io::Result<Body<'static>> {
        let mut json = Vec::new();
        ZlibDecoder::new(stored).read_to_end(&mut json)?;
        Ok(serde_json::from_slice(&json)?)
    };
    let body =
        read().map_err(|error| LedgerError::Failed(format!("receipt {id} cannot be read: {error}")))?;
    Ok(Receipt {
        id: Some(id.to_string()),
        player: body.player.into_owned(),
        counterparty: body.counterparty.into_owned(),
        time: body.time,
        revision: body.revision.into_owned(),
        seed: body.seed,
        algorithm: body.algorithm,
        event: body.event.into_owned(),
        changes: Changes::of(&body.postings),
        postings: body.postings.into_owned(),
        giver: body.giver.into_owned(),
    })
}
