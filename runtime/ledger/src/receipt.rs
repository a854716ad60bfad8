//! The record of one request. Every change to a player's holdings is made by posting one.

use std::fmt;

use jiff::Timestamp;
use pullsmith_rules::ids::{BannerId, SetId};
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use crate::changes::Changes;
use crate::event::Event;
use crate::ids::ReceiptId;
use crate::posting::Posting;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Receipt {
    /// Null in a preview.
    pub id: Option<String>,
    /// As the request named them. Null in a preview.
    pub player: Option<String>,
    /// Null in a preview, so that a seed gives the same bytes on every run.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub time: Option<Timestamp>,
    pub revision: String,
    /// With `algorithm` and `revision`, it fixes every roll.
    pub seed: u64,
    pub algorithm: u32,
    #[serde(flatten)]
    pub event: Event,
    /// The second player, if the receipt has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub counterparty: Option<String>,
    /// Every amount that it changed.
    #[serde(default)]
    pub postings: Vec<Posting>,
    /// A summary of the postings to the player's wallet.
    pub changes: Changes,
    #[serde(flatten, deserialize_with = "giver_of_grant")]
    pub giver: Giver,
}

impl Receipt {
    /// None in a preview.
    #[doc(hidden)]
    pub fn stored_id(&self) -> Option<ReceiptId> {
        self.id.as_ref()?.parse().ok()
    }

    /// The same receipt with its two players swapped, as the counterparty's history shows it.
    pub(crate) fn mirrored(mut self) -> Self {
        std::mem::swap(&mut self.player, &mut self.counterparty);
        self.postings.iter_mut().for_each(|posting| posting.party = posting.party.other());
        Self { changes: Changes::of(&self.postings), ..self }
    }

    /// Who made it by hand and why, as far as that is on record.
    #[doc(hidden)]
    pub fn signature(&self) -> (Option<&str>, Option<&str>) {
        match self.event.amendment() {
            Some(amendment) => (Some(&amendment.by), Some(&amendment.reason)),
            None => (self.giver.by.as_deref(), self.giver.reason.as_deref()),
        }
    }
}

/// Who made a grant, even of an offer, and why. It is empty on every other kind of receipt.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Giver {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// A refund and a correction have the same two fields, which belong to their [`Amendment`].
fn giver_of_grant<'de, D: Deserializer<'de>>(fields: D) -> Result<Giver, D::Error> {
    #[derive(Deserialize)]
    struct Fields {
        kind: String,
        by: Option<String>,
        reason: Option<String>,
    }
    let Fields { kind, by, reason } = Fields::deserialize(fields)?;
    Ok(if ["grant", "shop"].contains(&kind.as_str()) { Giver { by, reason } } else { Giver::default() })
}

/// The set or the banner that a receipt or a refusal concerns.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Set(SetId),
    Banner(BannerId),
}

impl fmt::Display for Subject {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Set(set) => set.fmt(out),
            Self::Banner(banner) => banner.fmt(out),
        }
    }
}
