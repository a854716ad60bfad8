//! What rules say to players, and what a receipt says of them.

use pullsmith_engine::{Engine, Event, Gift, PlayerRef, Quote, Result, RuleText, Snapshot, Target};
use pullsmith_lang::{NameKind, t};
use pullsmith_rules::plugin::plugin_of;

use crate::View;

impl View<'_> {
    pub fn rule_name(&self, rule: &str) -> String {
        self.name_from_id(NameKind::Rule, plugin_of(rule))
    }

    pub fn rule_text(&self, text: &RuleText) -> String {
        text.format(
            self,
            |banner, tier| self.tier(Some(banner), &tier.id).name,
            |banner, prize| self.prize_on(banner, prize).title,
        )
    }

    /// The prices, the status and the choices that a player, or else a new one, has on a set or a banner of `live`.
    pub fn quote(
        &self,
        (engine, live): (&Engine, &Snapshot),
        player: Option<&PlayerRef>,
        target: Target<'_>,
    ) -> Result<Quote> {
        engine.play().quote(live, player, target, None, &|text| self.rule_text(text))
    }

    /// What the value of a past choice is called. It is most often the id of one of a banner's prizes.
    pub fn chosen_name(&self, banner: Option<&str>, value: &str) -> String {
        let prize = banner.and_then(|id| self.catalog.banners.get(id)).and_then(|banner| {
            let (_, entry) = banner.entries().find(|(_, entry)| entry.prize.kind_and_id().1 == value)?;
            Some(self.prize_on(banner, &entry.prize).title)
        });
        prize.unwrap_or_else(|| value.to_owned())
    }

    /// A gift's currencies and packs as one phrase.
    pub fn gift(&self, gift: &Gift) -> String {
        let currencies = gift.currencies.iter().map(|(currency, &amount)| self.money(currency, amount));
        self.list(currencies.chain(gift.packs.iter().map(|(set, &count)| self.packs(set, count))))
    }

    /// A line for each rule that added a bonus to an event.
    pub fn bonuses(&self, event: &Event) -> Vec<String> {
        let line = |(_, rule): (String, &pullsmith_engine::RuleRecord)| {
            let bonus = self.gift(rule.bonus.as_ref()?);
            Some(t!(self, "receipt-bonus", rule = self.rule_name(&rule.plugin), bonus = bonus))
        };
        event.rules().into_iter().filter_map(line).collect()
    }
}
