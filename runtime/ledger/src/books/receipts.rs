//! Posts receipts, with the keys that name them and the rewards that they owe.

use pullsmith_rules::banner::Reward;
use pullsmith_rules::catalog::{Catalog, Goods};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Books, IdempotencyKey, PlayerId, Result, RewardId};
use crate::{Event, LedgerError, Receipt, RuleScope};

/// What the game still has to hand over, as meaning rather than as a command.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Owed {
    Card {
        set: String,
        number: u32,
        holo: bool,
    },
    Prize(Reward),
    /// Packs or currency, as items.
    Item {
        goods: Goods,
        count: u32,
    },
}

impl Owed {
    /// For staff.
    pub fn title(&self, catalog: &Catalog) -> String {
        match self {
            Self::Card { set, number, holo } => {
                let card = catalog.sets.get(set).and_then(|set| set.card(*number));
                let (name, print) =
                    (card.map_or("Card", |card| &card.name), if *holo { ", holo" } else { "" });
                format!("{name}{print} ({} {number})", catalog.set_name(set))
            }
            Self::Prize(reward) => reward.title(),
            Self::Item { goods, count } => format!("{} as items", goods.title(*count)),
        }
    }
}

pub(super) fn stored_receipt(id: i64, body: &str) -> Result<Receipt> {
    Ok(Receipt { id: Some(id.to_string()), ..serde_json::from_str(body)? })
}

impl Books<'_> {
    /// Stores a receipt and does all that it says: wallet, pity, rule state, collection and rewards owed. `key` comes
    /// with the fingerprint of the request that it names.
    pub fn post(
        &self,
        player: PlayerId,
        receipt: Receipt,
        key: Option<(&IdempotencyKey, &str)>,
    ) -> Result<Receipt> {
        let Receipt { changes, event, revision, .. } = &receipt;
        let time = receipt
            .time
            .ok_or_else(|| LedgerError::Failed("a preview cannot be posted".to_owned()))?
            .as_millisecond();
        changes.paid.iter().try_for_each(|(currency, &amount)| self.debit(player, currency, amount))?;
        changes.packs_opened.iter().try_for_each(|packs| self.take_packs(player, packs))?;
        changes.received.iter().try_for_each(|(currency, &amount)| self.credit(player, currency, amount))?;
        changes.packs_received.iter().try_for_each(|packs| self.add_packs(player, packs))?;
        let owed = self.apply(player, event, time)?;

        let sql = "INSERT INTO receipts (player, kind, subject, time, revision, body) VALUES (?1, ?2, ?3, ?4, ?5, ?6) RETURNING id";
        let body = serde_json::to_string(&receipt)?;
        let (id,): (i64,) =
            self.sure_row(sql, (player.0, event.kind(), event.subject(), time, revision, body))?;
        for rarity in event.rarities() {
            let sql = "INSERT INTO receipt_rarities VALUES (?1, ?2, ?3, ?4, ?5)";
            self.send(sql, (player.0, rarity, id, event.kind(), event.subject()))?;
        }
        for (position, reward) in owed {
            let sql = "INSERT INTO rewards (receipt, position, player, body) VALUES (?1, ?2, ?3, ?4)";
            self.send(sql, (id, position, player.0, serde_json::to_string(&reward)?))?;
        }
        if let Some((key, fingerprint)) = key {
            self.send(
                "INSERT INTO idempotency_keys VALUES (?1, ?2, ?3, ?4)",
                (&key.scope, &key.key, fingerprint, id),
            )?;
        }
        self.posted.borrow_mut().count(event);
        Ok(Receipt { id: Some(id.to_string()), ..receipt })
    }

    /// Does what the event means beyond the wallet. Gives the rewards owed, by their place in the receipt.
    fn apply(&self, player: PlayerId, event: &Event, time: i64) -> Result<Vec<(u32, Owed)>> {
        let mut owed = Vec::new();
        match event {
            Event::Open { set, packs, rule } => {
                self.set_rule_state(player, RuleScope::Set(set), rule.as_ref())?;
                for (position, card) in (0..).zip(packs.iter().flat_map(|pack| &pack.cards)) {
                    self.add_card(player, set, card.number, card.holo)?;
                    owed.push((
                        position,
                        Owed::Card { set: set.clone(), number: card.number, holo: card.holo },
                    ));
                }
            }
            Event::Pull { pulls, pity_group, pity_after, rule, .. } => {
                self.set_rule_state(player, RuleScope::PityGroup(pity_group), rule.as_ref())?;
                for pull in pulls {
                    if let Reward::Pokemon(won) = &pull.reward {
                        self.add_pokemon(player, &won.traits.pokemon)?;
                    }
                }
                pity_after
                    .iter()
                    .try_for_each(|(tier, &pity)| self.set_pity(player, pity_group, tier, pity))?;
                let in_game = (0..)
                    .zip(pulls)
                    .filter(|(_, pull)| !matches!(pull.reward, Reward::Pack(_) | Reward::Currency(_)));
                owed.extend(in_game.map(|(position, pull)| (position, Owed::Prize(pull.reward.clone()))));
            }
            Event::Starter => {
                self.send("UPDATE players SET starter_paid = 1 WHERE id = ?1", [player.0])?;
            }
            Event::Claim => {
                self.send("UPDATE players SET last_claim = ?2 WHERE id = ?1", (player.0, time))?;
            }
            Event::Take { items } => {
                for (position, item) in (0..).zip(items) {
                    self.add_escrow(player, &item.goods, item.count)?;
                    owed.push((position, Owed::Item { goods: item.goods.clone(), count: item.count }));
                }
            }
            Event::Refund { of, cancelled, amendment } => {
                let receipt =
                    of.parse().map_err(|_| LedgerError::Failed(format!("`{of}` is no receipt's id")))?;
                for one in cancelled {
                    self.cancel(player, RewardId { receipt, position: one.position }, &one.reward)?;
                }
                self.amend(player, amendment)?;
            }
            Event::Correction { amendment } => self.amend(player, amendment)?,
            Event::Grant | Event::Buy { .. } | Event::Redeem { .. } | Event::Merge { .. } => {}
        }
        Ok(owed)
    }

    pub fn count_rewards_owed(&self, player: PlayerId) -> Result<u64> {
        let (count,): (i64,) =
            self.sure_row("SELECT count(*) FROM rewards WHERE player = ?1 AND status = 'owed'", [player.0])?;
        Ok(count as u64)
    }
}
