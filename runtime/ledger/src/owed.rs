//! What a receipt leaves for the game to hand over.

use std::iter::repeat_n;

use pullsmith_rules::banner::{CardReward, Payout, Reward};
use pullsmith_rules::catalog::{Catalog, Goods};
use pullsmith_rules::pack::Print;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::asset::Asset;

/// What the game still has to hand over, as meaning rather than as a command.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Owed {
    Card {
        set: String,
        number: u32,
        holo: bool,
        /// Whether it is a reverse print. `holo` is then false.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        reverse: bool,
    },
    Prize(Reward),
    /// Packs, currency or a card from the binder, as items that can be redeemed.
    Item {
        goods: Goods,
        count: u32,
    },
}

impl Owed {
    pub(crate) fn card(set: &str, number: u32, print: Print) -> Self {
        Self::Card {
            set: set.to_owned(),
            number,
            holo: print == Print::Holo,
            reverse: print == Print::Reverse,
        }
    }

    /// Returns an element for each position that a reward takes in its receipt. What goes into the wallet is `None`.
    pub(crate) fn of_reward(reward: &Reward) -> impl Iterator<Item = Option<Self>> {
        reward.payouts().flat_map(|payout| match payout {
            Payout::Currency(_) | Payout::Packs(_) => repeat_n(None, 1),
            Payout::InGame(reward) => repeat_n(Some(Self::Prize(reward.clone())), 1),
            Payout::Cards(CardReward { id, count, .. }) => {
                repeat_n(Some(Self::card(&id.set, id.number, id.print)), *count as usize)
            }
        })
    }

    /// Names it in English, for staff.
    pub fn title(&self, catalog: &Catalog) -> String {
        match self {
            Self::Card { set, number, holo, reverse } => {
                let card = catalog.sets.get(set).and_then(|set| set.card(*number));
                let name = card.map_or("Card", |card| &card.name);
                let print = match Print::from_flags(*holo, *reverse) {
                    Print::Regular => "",
                    Print::Holo => ", holo",
                    Print::Reverse => ", reverse holo",
                };
                format!("{name}{print} ({} {number})", catalog.set_name(set))
            }
            Self::Prize(reward) => reward.title(),
            Self::Item { goods, count } => format!("{} as items", goods.title(*count)),
        }
    }

    /// What it counts as in the player's collection, if it counts there.
    #[doc(hidden)]
    pub fn collected(&self) -> Option<Asset> {
        match self {
            Self::Card { set, number, holo, reverse } => Some(Asset::Card {
                set: set.into(),
                number: *number,
                print: Print::from_flags(*holo, *reverse),
            }),
            Self::Prize(reward) => {
                reward.pokemon().map(|pokemon| Asset::Pokemon { species: pokemon.traits.pokemon.clone() })
            }
            Self::Item { .. } => None,
        }
    }
}
