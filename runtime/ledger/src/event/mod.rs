//! The event that explains a receipt. Amounts are the postings' business, so an event holds only what was rolled
//! and what it means for pity, rule state and delivery.

mod meaning;

use std::collections::BTreeMap;

use pullsmith_rules::banner::{PrizesWon, Pull, Reward, TierPity};
use pullsmith_rules::catalog::Goods;
use pullsmith_rules::economy::GameEvent;
use pullsmith_rules::pack::OpenedPack;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub(crate) use self::meaning::GiftKind;
pub use self::meaning::{RefundPolicy, Rolls};
use crate::owed::Owed;
use crate::rule_record::{RuleRecord, RuleStates};

/// A player's counters in one pity group, by tier.
pub type GroupPity = BTreeMap<String, TierPity>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    Grant,
    Starter,
    Claim,
    Buy {
        set: String,
        /// The packs that were bought, where rules had a say and so may have added more.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        count: Option<u32>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        rules: Vec<RuleRecord>,
    },
    Open {
        set: String,
        packs: Vec<OpenedPack>,
        /// The first rule, and then the others in order.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rule: Option<RuleRecord>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        more_rules: Vec<RuleRecord>,
        /// Whether the cards went into the binder, and are not owed as items.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        in_binder: bool,
    },
    Pull {
        banner: String,
        pulls: Vec<Pull>,
        pity_group: String,
        #[schema(value_type = BTreeMap<String, TierPity>)]
        pity_before: GroupPity,
        #[schema(value_type = BTreeMap<String, TierPity>)]
        pity_after: GroupPity,
        /// The first rule, and then the others in order.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rule: Option<RuleRecord>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        more_rules: Vec<RuleRecord>,
        /// Whether cards among the prizes went into the binder.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        in_binder: bool,
        /// The player's earlier wins of prizes that have a `limit`.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        #[schema(value_type = BTreeMap<String, u64>)]
        prizes_won: PrizesWon,
        /// The pulls that were asked for, if a tier ran out of prizes before the last. The others were not charged.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        asked: Option<u32>,
    },
    /// The player took one of the options that a rule offered, on a `banner` or in a `set`.
    Choose {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        banner: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        set: Option<String>,
        plugin: String,
        value: String,
        /// The player's counters on the banner, which a rule can read.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        #[schema(value_type = BTreeMap<String, TierPity>)]
        pity: GroupPity,
        rule: RuleRecord,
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
    /// The holdings and receipts of a name joined those of its UUID. The postings take back a second starter gift.
    Merge {
        name: String,
        /// By group, once the two were joined.
        #[schema(value_type = BTreeMap<String, BTreeMap<String, TierPity>>)]
        pity_after: BTreeMap<String, GroupPity>,
    },
    /// The player bought an offer of the shop so many times, or was granted it.
    Shop {
        offer: String,
        count: u32,
        /// Whether it was granted, so that it cost nothing and used none of its limit.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        granted: bool,
        #[serde(flatten)]
        winnings: Winnings,
    },
    /// Reward rules were rolled for what the player did in the game. A history lists it only if it paid.
    Earn {
        event: GameEvent,
        rolls: Vec<RewardRoll>,
        #[serde(flatten)]
        winnings: Winnings,
    },
    /// The player has had every card of a set.
    Complete {
        set: String,
        #[serde(flatten)]
        winnings: Winnings,
    },
    /// The player sold cards from their binder.
    Dust,
    /// The player paid to make a card.
    Craft {
        #[serde(flatten)]
        winnings: Winnings,
    },
    /// The player accepted the counterparty's trade.
    Trade {
        /// That trade's id.
        trade: String,
    },
}

/// The rewards of a receipt that has neither packs nor pulls.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Winnings {
    pub rewards: Vec<Reward>,
    /// Whether cards among them went into the binder.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_binder: bool,
}

/// One roll of a reward rule.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RewardRoll {
    /// The rule's id.
    pub rule: String,
    pub chance: f64,
    /// How many times a win pays its prizes. It is less than the rule's `amount` where the daily cap leaves no more room.
    pub times: u32,
    pub won: bool,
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
    /// The states that all players share.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[schema(value_type = BTreeMap<String, BTreeMap<String, String>>)]
    pub shared_after: RuleStates,
}

impl Amendment {
    /// Explains a rise in escrow, which lets an item that a rollback brought back be used once more.
    #[doc(hidden)]
    pub fn for_resent_item() -> Self {
        let reason = "A rollback may have brought back an item that was used, so it can be used once more.";
        Self { by: "staff".to_owned(), reason: reason.to_owned(), ..Self::default() }
    }
}

/// A reward that a refund stopped before the game had it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Cancelled {
    /// Its position in the refunded receipt.
    pub position: u32,
    pub reward: Owed,
}
