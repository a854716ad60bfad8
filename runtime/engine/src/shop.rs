//! The shop, as players are shown it.

use jiff::Timestamp;
use pullsmith_ledger::PlayerRef;
use pullsmith_rules::banner::Prize;
use pullsmith_rules::calendar::schedule;
use pullsmith_rules::catalog::Price;
use pullsmith_rules::economy::Offer;
use pullsmith_rules::limit::Allowance;
use serde::Serialize;
use utoipa::ToSchema;

use crate::Result;
use crate::handles::Play;
use crate::limits::Limits;
use crate::terms::offer_terms;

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
    pub(crate) fn of(prize: &Prize) -> Self {
        let (kind, id) = prize.kind_and_id();
        let parts = if let Prize::Bundle { prizes, .. } = prize { &prizes[..] } else { &[] };
        let bundle = parts.iter().map(Self::of).collect();
        Self { kind: kind.name(), id: id.to_owned(), name: prize.title(), count: prize.amounts(), bundle }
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
