//! The ways in which players earn, spend and swap things, apart from packs and pulls. These types are archived with
//! each revision, so a field added later needs a serde default.

mod game_event;
mod offer;
mod reward_rule;

use serde::{Deserialize, Serialize};

pub use self::game_event::{GameEvent, Trigger};
pub use self::offer::Offer;
pub use self::reward_rule::{Conditions, Progress, RewardRule};
use crate::banner::Prize;
use crate::names;
use crate::not_found::NotFound;
use crate::time::DAY_SECONDS;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Economy {
    pub cards: CardSettings,
    /// They are in the order of their file.
    pub offers: Vec<Offer>,
    /// Only the rules that are switched on.
    pub rewards: Vec<RewardRule>,
    /// The most packs that reward rules pay one player in a UTC day.
    pub daily_pack_cap: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CardSettings {
    /// Whether cards that are won stay in the ledger, and are not given as items.
    pub in_binder: bool,
    pub trading: bool,
    /// How long a trade stays on offer.
    pub trade_seconds: i64,
}

impl Default for CardSettings {
    fn default() -> Self {
        Self { in_binder: false, trading: true, trade_seconds: 2 * DAY_SECONDS }
    }
}

impl Economy {
    pub fn offer(&self, typed: &str) -> Result<&Offer, NotFound> {
        self.offers.iter().find(|offer| offer.id.eq_ignore_ascii_case(typed)).ok_or_else(|| NotFound {
            message: format!("there is no offer `{:.80}`", typed.escape_debug().to_string()),
            hint: names::hint(typed, self.offers.iter().map(|offer| offer.id.as_str())),
        })
    }

    pub fn reward_rule(&self, id: &str) -> Option<&RewardRule> {
        self.rewards.iter().find(|rule| rule.id == id)
    }

    pub fn prizes(&self) -> impl Iterator<Item = &Prize> {
        let offered = self.offers.iter().flat_map(|offer| &offer.gives);
        offered.chain(self.rewards.iter().flat_map(|rule| &rule.gives))
    }
}
