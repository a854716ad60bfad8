//! The event that explains a receipt. Amounts are the postings' business, so an event holds only what was rolled
//! and what it means for pity, rule state and delivery.

use std::collections::{BTreeMap, BTreeSet};

use pullsmith_rules::banner::{Payout, Pull, TierPity};
use pullsmith_rules::catalog::Goods;
use pullsmith_rules::pack::{OpenedPack, Print};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::ids::RewardId;
use crate::owed::Owed;
use crate::rule_record::{RuleRecord, RuleScope, RuleStates, StateKind};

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
}

impl Event {
    pub const KINDS: [&str; 12] = [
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
        "choose",
    ];

    /// This is the one place that tells the books what each kind of event means.
    fn meaning(&self) -> Meaning<'_> {
        let plain = |kind| Meaning { kind, ..Meaning::default() };
        match self {
            Self::Grant => Meaning { refund: Some(RefundPolicy::Whole), ..plain("grant") },
            Self::Starter => Meaning { gift: Some(GiftKind::Starter), ..plain("starter") },
            Self::Claim => Meaning { gift: Some(GiftKind::Daily), ..plain("claim") },
            Self::Buy { set, rules, .. } => Meaning {
                subject: Some(set),
                rules: Some((RuleScope::Set(set), None, rules)),
                refund: Some(RefundPolicy::ProRata),
                ..plain("buy")
            },
            Self::Open { set, packs, rule, more_rules } => Meaning {
                subject: Some(set),
                rolls: Some(Rolls::Packs { set, packs }),
                rules: Some((RuleScope::Set(set), rule.as_ref(), more_rules)),
                refund: Some(RefundPolicy::Whole),
                ..plain("open")
            },
            Self::Pull { banner, pulls, pity_group, pity_before, pity_after, rule, more_rules } => Meaning {
                subject: Some(banner),
                rolls: Some(Rolls::Pulls { banner, pulls, pity_group, pity_before, pity_after }),
                rules: Some((RuleScope::PityGroup(pity_group), rule.as_ref(), more_rules)),
                pity: vec![(pity_group, pity_after)],
                refund: Some(RefundPolicy::Whole),
                ..plain("pull")
            },
            Self::Choose { banner, set, rule, .. } => Meaning {
                subject: banner.as_deref().or(set.as_deref()),
                rules: Some((set.as_deref().map_or(RuleScope::Server, RuleScope::Set), Some(rule), &[])),
                refund: Some(RefundPolicy::Whole),
                ..plain("choose")
            },
            Self::Take { items } => Meaning { items, ..plain("take") },
            Self::Redeem { .. } => plain("redeem"),
            Self::Refund { of, cancelled, amendment } => {
                Meaning { cancelled: Some((of, cancelled)), ..amendment.meaning("refund") }
            }
            Self::Correction { amendment } => amendment.meaning("correction"),
            Self::Merge { pity_after, .. } => Meaning { pity: pity_after.iter().collect(), ..plain("merge") },
        }
    }

    pub fn kind(&self) -> &'static str {
        self.meaning().kind
    }

    /// The set or banner that it concerns.
    pub fn subject(&self) -> Option<&str> {
        self.meaning().subject
    }

    /// What staff set by hand.
    pub fn amendment(&self) -> Option<&Amendment> {
        self.meaning().amendment
    }
}

#[doc(hidden)]
impl Event {
    /// The packs or pulls that were left to chance.
    pub fn rolls(&self) -> Option<Rolls<'_>> {
        self.meaning().rolls
    }

    /// The rules that had a say in it, in order, each with what its states are kept for.
    pub fn rules(&self) -> Vec<(String, &RuleRecord)> {
        let Some((usual, first, more)) = self.meaning().rules else { return Vec::new() };
        let scope = |rule: &RuleRecord| rule.scope.clone().unwrap_or_else(|| usual.to_string());
        first.into_iter().chain(more).map(|rule| (scope(rule), rule)).collect()
    }

    /// The counters that it sets, by pity group.
    pub fn pity_after(&self) -> Vec<(&String, &GroupPity)> {
        self.meaning().pity
    }

    /// None if it cannot be refunded.
    pub fn refund_policy(&self) -> Option<RefundPolicy> {
        self.meaning().refund
    }

    /// What the game has to hand over, each with its position in the receipt. The ledger stores only the positions.
    pub fn owed(&self) -> Vec<(u32, Owed)> {
        let Meaning { rolls, items, .. } = self.meaning();
        match rolls {
            Some(Rolls::Packs { set, packs }) => {
                let cards = packs.iter().flat_map(|pack| &pack.cards);
                let owed = cards.map(|card| Owed::Card {
                    set: card.set_or(set).to_owned(),
                    number: card.number,
                    holo: card.holo,
                    reverse: card.print == Print::Reverse,
                });
                (0..).zip(owed).collect()
            }
            Some(Rolls::Pulls { pulls, .. }) => {
                let owed = |(position, pull): (u32, &Pull)| match pull.reward.payout() {
                    Payout::InGame { .. } => Some((position, Owed::Prize(pull.reward.clone()))),
                    Payout::Currency(_) | Payout::Packs(_) => None,
                };
                (0..).zip(pulls).filter_map(owed).collect()
            }
            None => {
                let owed =
                    items.iter().map(|item| Owed::Item { goods: item.goods.clone(), count: item.count });
                (0..).zip(owed).collect()
            }
        }
    }

    /// The states that it sets, each as a scope, a rule and the state.
    pub(crate) fn states_after(&self, kind: StateKind) -> Vec<(String, &str, &str)> {
        let changes = self
            .rules()
            .into_iter()
            .filter_map(|(scope, rule)| Some((scope, &*rule.plugin, rule.change(kind)?[1])));
        let mut states: Vec<_> = changes.collect();
        let by_hand = self
            .amendment()
            .map(|it| if kind == StateKind::Shared { &it.shared_after } else { &it.rules_after });
        for (scope, plugins) in by_hand.into_iter().flatten() {
            states.extend(
                plugins.iter().map(|(plugin, state)| (scope.clone(), plugin.as_str(), state.as_str())),
            );
        }
        states
    }

    pub(crate) fn gift(&self) -> Option<GiftKind> {
        self.meaning().gift
    }

    /// The rewards of another receipt that it stops.
    pub(crate) fn cancelled(&self) -> impl Iterator<Item = RewardId> {
        let of = self.meaning().cancelled.and_then(|(of, rewards)| Some((of.parse().ok()?, rewards)));
        of.into_iter().flat_map(|(receipt, rewards)| {
            rewards.iter().map(move |one| RewardId { receipt, position: one.position })
        })
    }

    /// The tiers of its pulls, or the rarities of its cards.
    pub(crate) fn rarities(&self) -> BTreeSet<&str> {
        match self.rolls() {
            Some(Rolls::Packs { packs, .. }) => {
                packs.iter().flat_map(|pack| &pack.cards).map(|card| card.rarity.as_str()).collect()
            }
            Some(Rolls::Pulls { pulls, .. }) => pulls.iter().map(|pull| pull.tier.as_str()).collect(),
            None => BTreeSet::new(),
        }
    }
}

#[derive(Default)]
struct Meaning<'a> {
    kind: &'static str,
    subject: Option<&'a str>,
    rolls: Option<Rolls<'a>>,
    /// The scope of the records that name none, the first record, and the others.
    rules: Option<(RuleScope<'a>, Option<&'a RuleRecord>, &'a [RuleRecord])>,
    pity: Vec<(&'a String, &'a GroupPity)>,
    items: &'a [Taken],
    gift: Option<GiftKind>,
    amendment: Option<&'a Amendment>,
    /// The id of a refunded receipt, and those of its rewards that are stopped.
    cancelled: Option<(&'a str, &'a [Cancelled])>,
    refund: Option<RefundPolicy>,
}

/// What an event left to chance.
#[derive(Debug, Clone, Copy)]
pub enum Rolls<'a> {
    Packs {
        set: &'a str,
        packs: &'a [OpenedPack],
    },
    Pulls {
        banner: &'a str,
        pulls: &'a [Pull],
        pity_group: &'a str,
        pity_before: &'a GroupPity,
        pity_after: &'a GroupPity,
    },
}

impl Rolls<'_> {
    /// The number of packs or pulls.
    pub fn count(self) -> u64 {
        match self {
            Self::Packs { packs, .. } => packs.len() as u64,
            Self::Pulls { pulls, .. } => pulls.len() as u64,
        }
    }
}

/// How much of its cost a refund returns when the player no longer has all that the receipt gave.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RefundPolicy {
    Whole,
    /// It returns the share that could be taken back.
    ProRata,
}

/// A gift whose payment is noted with the player, so that it is not paid twice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum GiftKind {
    Starter,
    Daily,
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

    fn meaning(&self, kind: &'static str) -> Meaning<'_> {
        Meaning { kind, amendment: Some(self), pity: self.pity_after.iter().collect(), ..Meaning::default() }
    }
}

/// A reward that a refund stopped before the game had it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Cancelled {
    /// Its position in the refunded receipt.
    pub position: u32,
    pub reward: Owed,
}
