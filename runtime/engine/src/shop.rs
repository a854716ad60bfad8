//! The shop and the reward rules, as players are shown them.

use jiff::Timestamp;
use pullsmith_ledger::PlayerRef;
use pullsmith_rules::banner::Prize;
use pullsmith_rules::calendar::schedule;
use pullsmith_rules::catalog::Price;
use pullsmith_rules::economy::{Conditions, Offer, RewardRule, Trigger};
use pullsmith_rules::limit::Allowance;
use serde::Serialize;
use utoipa::ToSchema;

use crate::handles::Play;
use crate::limits::Limits;
use crate::terms::offer_terms;
use crate::{Result, Snapshot};

#[derive(Debug, Clone, Default, PartialEq, Serialize, ToSchema)]
pub struct Shop {
    /// The offers that are on sale or will be, in the owner's order.
    pub offers: Vec<ShopOffer>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct ShopOffer {
    pub id: String,
    pub name: String,
    pub description: Option<String>,
    /// All of these are paid.
    pub cost: Vec<Price>,
    pub gives: Vec<PrizeSummary>,
    /// What its `limit` still allows the player, or else a new one.
    pub limit: Option<Allowance>,
    pub on_sale: bool,
    /// When its sale ends, or else when it begins.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub changes: Option<Timestamp>,
    /// With these `terms`, a purchase costs and gives what is shown here, or else is refused.
    pub terms: String,
    #[serde(skip)]
    pub prizes: Vec<Prize>,
}

/// A prize, without the text of a command.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct PrizeSummary {
    pub kind: &'static str,
    pub id: String,
    pub name: String,
    /// The least and the most of it, where it can be counted. Each count between them is equally likely.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<[u64; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(no_recursion)]
    pub bundle: Vec<PrizeSummary>,
}

impl PrizeSummary {
    fn of(prize: &Prize) -> Self {
        let (kind, id) = prize.kind_and_id();
        let parts = if let Prize::Bundle { prizes, .. } = prize { &prizes[..] } else { &[] };
        let bundle = parts.iter().map(Self::of).collect();
        Self { kind: kind.name(), id: id.to_owned(), name: prize.title(), count: prize.amounts(), bundle }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct RewardOdds {
    pub rules: Vec<RewardRuleOdds>,
    /// The most packs that the rules pay one player in a UTC day. Past it, they are not rolled.
    pub daily_pack_cap: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct RewardRuleOdds {
    pub id: String,
    pub trigger: Trigger,
    pub conditions: Conditions,
    /// Whether it is rolled only once for each milestone.
    pub milestone: bool,
    /// The exact chance of each roll. Every rule whose conditions hold is rolled by itself.
    pub chance: f64,
    /// How many times a win pays `gives`.
    pub amount: u32,
    pub gives: Vec<PrizeSummary>,
}

impl Snapshot {
    /// What playing earns, and at what chance.
    pub fn reward_odds(&self) -> RewardOdds {
        let odds = |rule: &RewardRule| RewardRuleOdds {
            id: rule.id.clone(),
            trigger: rule.trigger,
            conditions: rule.conditions.clone(),
            milestone: rule.is_milestone(),
            chance: rule.chance.to_f64(),
            amount: rule.amount,
            gives: rule.gives.iter().map(PrizeSummary::of).collect(),
        };
        let economy = &self.catalog().economy;
        RewardOdds {
            rules: economy.rewards.iter().map(odds).collect(),
            daily_pack_cap: economy.daily_pack_cap,
        }
    }
}

impl Play<'_> {
    pub fn shop(&self, named: Option<&PlayerRef>) -> Result<Shop> {
        self.engine.ledger.read(|books| {
            let (live, now) = (self.engine.context.live(books)?, self.engine.root().now());
            let player = named.map(|named| books.player_id(named)).transpose()?.flatten();
            let limits = Limits::new(books, &live, player, now);
            let shown = |offer: &Offer| {
                Ok(ShopOffer {
                    id: offer.id.clone(),
                    name: offer.name.clone(),
                    description: offer.description.clone(),
                    cost: offer.cost.clone(),
                    gives: offer.gives.iter().map(PrizeSummary::of).collect(),
                    limit: limits.of_offer(offer)?.map(|counter| counter.allowance),
                    on_sale: schedule::is_open(&offer.schedule, now),
                    changes: schedule::next_change(&offer.schedule, now),
                    terms: offer_terms(offer),
                    prizes: offer.gives.clone(),
                })
            };
            let is_to_come =
                |offer: &Offer| offer.schedule.is_empty() || offer.schedule.iter().any(|it| it.ends > now);
            let offers =
                live.snapshot.catalog().economy.offers.iter().filter(|it| it.listed && is_to_come(it));
            Ok(Shop { offers: offers.map(shown).collect::<Result<_>>()? })
        })
    }
}
