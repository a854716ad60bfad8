//! The record of one request. Every change to a player's holdings is made by posting one.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use pullsmith_rules::banner::{Pull, TierPity};
use pullsmith_rules::catalog::Goods;
use pullsmith_rules::pack::OpenedPack;
use pullsmith_rules::plugin::Holdings;
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use crate::{Asset, Owed, Place, Posting};

/// A standing in one pity group, by tier.
pub type GroupPity = BTreeMap<String, TierPity>;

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
    pub changes: Changes,
    #[serde(flatten, deserialize_with = "giver_of_grant")]
    pub giver: Giver,
}

impl Receipt {
    /// Who made it by hand and why, as far as that is on record.
    pub fn signature(&self) -> (Option<&str>, Option<&str>) {
        match self.event.amendment() {
            Some(amendment) => (Some(&amendment.by), Some(&amendment.reason)),
            None => (self.giver.by.as_deref(), self.giver.reason.as_deref()),
        }
    }
}

/// Who made a grant and why. It is empty on every other kind of receipt.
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
    Ok(if kind == Event::Grant.kind() { Giver { by, reason } } else { Giver::default() })
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    Grant,
    Starter,
    Claim,
    Buy {
        set: String,
    },
    Open {
        set: String,
        packs: Vec<OpenedPack>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rule: Option<RuleRecord>,
    },
    Pull {
        banner: String,
        pulls: Vec<Pull>,
        pity_group: String,
        #[schema(value_type = BTreeMap<String, TierPity>)]
        pity_before: GroupPity,
        #[schema(value_type = BTreeMap<String, TierPity>)]
        pity_after: GroupPity,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rule: Option<RuleRecord>,
    },
    /// Packs or currency left the wallet for escrow, to be carried as items.
    Take {
        items: Vec<Taken>,
    },
    /// Such an item was used up, and came back into a wallet.
    Redeem {
        /// The UUID of the player who took it.
        taker: String,
    },
    /// Staff undid another receipt.
    Refund {
        /// That receipt's id.
        of: String,
        cancelled: Vec<Cancelled>,
        #[serde(flatten)]
        amendment: Amendment,
    },
    /// Staff set a balance or a counter.
    Correction {
        #[serde(flatten)]
        amendment: Amendment,
    },
    /// What was held under a name joined its UUID's holdings, and its receipts came with it. Its changes
    /// take back a second starter gift.
    Merge {
        name: String,
        /// By group, once the two were joined.
        #[schema(value_type = BTreeMap<String, BTreeMap<String, TierPity>>)]
        pity_after: BTreeMap<String, GroupPity>,
    },
}

impl Event {
    pub const KINDS: [&str; 11] = [
        "grant",
        "starter",
        "claim",
        "buy",
        "open",
        "pull",
        "take",
        "redeem",
        "refund",
        "correction",
        "merge",
    ];

    pub fn kind(&self) -> &'static str {
        match self {
            Self::Grant => "grant",
            Self::Starter => "starter",
            Self::Claim => "claim",
            Self::Buy { .. } => "buy",
            Self::Open { .. } => "open",
            Self::Pull { .. } => "pull",
            Self::Take { .. } => "take",
            Self::Redeem { .. } => "redeem",
            Self::Refund { .. } => "refund",
            Self::Correction { .. } => "correction",
            Self::Merge { .. } => "merge",
        }
    }

    /// The set or banner that it concerns.
    pub fn subject(&self) -> Option<&str> {
        match self {
            Self::Buy { set } | Self::Open { set, .. } => Some(set),
            Self::Pull { banner, .. } => Some(banner),
            _ => None,
        }
    }

    /// What staff set by hand.
    pub fn amendment(&self) -> Option<&Amendment> {
        match self {
            Self::Refund { amendment, .. } | Self::Correction { amendment } => Some(amendment),
            _ => None,
        }
    }

    /// The tiers of its pulls, or the rarities of its cards.
    pub(crate) fn rarities(&self) -> BTreeSet<&str> {
        match self {
            Self::Open { packs, .. } => {
                packs.iter().flat_map(|pack| &pack.cards).map(|card| card.rarity.as_str()).collect()
            }
            Self::Pull { pulls, .. } => pulls.iter().map(|pull| pull.tier.as_str()).collect(),
            _ => BTreeSet::new(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Taken {
    pub goods: Goods,
    pub count: u32,
}

/// Who changed a player's books by hand and why, and what they set besides the wallet.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Amendment {
    pub by: String,
    pub reason: String,
    /// By group, then by tier: only those that are set.
    #[schema(value_type = BTreeMap<String, BTreeMap<String, TierPity>>)]
    pub pity_after: BTreeMap<String, GroupPity>,
    #[schema(value_type = BTreeMap<String, BTreeMap<String, String>>)]
    pub rules_after: RuleStates,
}

/// A reward that a refund stopped before the game had it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Cancelled {
    /// In the refunded receipt.
    pub position: u32,
    pub reward: Owed,
}

/// All that a rule plugin knew of the player, and the state that it left.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RuleRecord {
    pub plugin: String,
    pub state_before: String,
    pub state_after: String,
    /// What it asked about and the player had before this request. Of anything else it asked, they had none.
    pub owned: Holdings,
}

/// By [`RuleScope`], then by plugin.
pub type RuleStates = BTreeMap<String, BTreeMap<String, String>>;

/// What a rule's state is kept for. On banners it goes where pity goes.
#[derive(Debug, Clone, Copy)]
pub enum RuleScope<'a> {
    Set(&'a str),
    PityGroup(&'a str),
}

impl std::fmt::Display for RuleScope<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Set(set) => write!(out, "set/{set}"),
            Self::PityGroup(group) => write!(out, "pity_group/{group}"),
        }
    }
}

/// What left and entered the wallet. The cost is taken first, so winnings cannot pay for their own pull.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Changes {
    pub paid: BTreeMap<String, u64>,
    pub received: BTreeMap<String, u64>,
    /// Or taken as items, or taken back.
    pub packs_opened: Vec<PackCount>,
    pub packs_received: Vec<PackCount>,
}

/// Sealed packs that are all alike.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct PackCount {
    pub set: String,
    pub wrapper: String,
    pub count: u64,
}

impl PackCount {
    pub fn add_one(counts: &mut Vec<Self>, set: &str, wrapper: &str) {
        match counts.iter_mut().find(|packs| packs.set == set && packs.wrapper == wrapper) {
            Some(packs) => packs.count += 1,
            None => counts.push(Self { set: set.to_owned(), wrapper: wrapper.to_owned(), count: 1 }),
        }
    }
}

/// The set or the banner that a receipt or a refusal concerns.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Set(pullsmith_rules::ids::SetId),
    Banner(pullsmith_rules::ids::BannerId),
}

impl std::fmt::Display for Subject {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Set(set) => set.fmt(out),
            Self::Banner(banner) => banner.fmt(out),
        }
    }
}

/// The wallet's postings.
pub fn postings_of(_: &Event, changes: &Changes) -> Vec<Posting> {
    let mut postings = Vec::new();
    for (sign, currencies, packs) in
        [(-1, &changes.paid, &changes.packs_opened), (1, &changes.received, &changes.packs_received)]
    {
        let currencies = currencies.iter().map(|(currency, &amount)| (Asset::currency(currency), amount));
        let packs = packs.iter().map(|packs| (Asset::pack(&packs.set, &packs.wrapper), packs.count));
        postings.extend(
            currencies
                .chain(packs)
                .map(|(asset, amount)| Posting::new(Place::Wallet, asset, sign * amount as i64)),
        );
    }
    postings
}
