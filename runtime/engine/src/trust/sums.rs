//! What one player's receipts add up to, worked out apart from the code that posts them.

use std::collections::{BTreeMap, BTreeSet};

use pullsmith_ledger::{Books, Event, GroupPity, Owed, PlayerId, Receipt};
use pullsmith_rules::banner::Reward;

use crate::Result;

/// Every holding as a number, by its name for people. One that is absent is 0.
#[derive(Default)]
pub struct Sums(BTreeMap<String, i128>);

const REWARDS: &str = "rewards on record";

fn packs(set: &str, wrapper: &str) -> String {
    format!("packs of {set} in the wrapper {wrapper}")
}

fn card(set: &str, number: u32) -> String {
    format!("copies of card {number} of {set}")
}

fn wins(species: &str) -> String {
    format!("wins of {species}")
}

impl Sums {
    fn add(&mut self, what: String, amount: impl Into<i128>) {
        *self.0.entry(what).or_default() += amount.into();
    }

    fn set_pity<'a>(&mut self, groups: impl IntoIterator<Item = (&'a String, &'a GroupPity)>) {
        for (group, tiers) in groups {
            for (tier, pity) in tiers {
                self.0.insert(format!("pity of {group}/{tier}"), pity.count.into());
                self.0.insert(format!("guarantee of {group}/{tier}"), pity.guarantee.into());
            }
        }
    }

    pub fn post(&mut self, Receipt { changes, event, .. }: &Receipt) {
        for (amounts, sign) in [(&changes.received, 1), (&changes.paid, -1)] {
            amounts
                .iter()
                .for_each(|(currency, &amount)| self.add(currency.clone(), sign * i128::from(amount)));
        }
        for (counts, sign) in [(&changes.packs_received, 1), (&changes.packs_opened, -1)] {
            counts.iter().for_each(|it| self.add(packs(&it.set, &it.wrapper), sign * i128::from(it.count)));
        }
        match event {
            Event::Open { set, packs, .. } => {
                for pulled in packs.iter().flat_map(|pack| &pack.cards) {
                    self.add(card(set, pulled.number), 1);
                    self.add(REWARDS.to_owned(), 1);
                }
            }
            Event::Pull { pulls, pity_group, pity_after, .. } => {
                for pull in pulls {
                    if let Reward::Pokemon(won) = &pull.reward {
                        self.add(wins(&won.traits.pokemon), 1);
                    }
                    self.add(
                        REWARDS.to_owned(),
                        !matches!(pull.reward, Reward::Pack(_) | Reward::Currency(_)),
                    );
                }
                self.set_pity([(pity_group, pity_after)]);
            }
            Event::Take { items } => self.add(REWARDS.to_owned(), items.len() as u64),
            Event::Merge { pity_after, .. } => self.set_pity(pity_after),
            Event::Correction { amendment } => self.set_pity(&amendment.pity_after),
            Event::Refund { amendment, cancelled, .. } => {
                self.set_pity(&amendment.pity_after);
                for cancelled in cancelled {
                    match &cancelled.reward {
                        Owed::Card { set, number, .. } => self.add(card(set, *number), -1),
                        Owed::Prize(Reward::Pokemon(won)) => self.add(wins(&won.traits.pokemon), -1),
                        _ => {}
                    }
                }
            }
            Event::Grant | Event::Starter | Event::Claim | Event::Buy { .. } | Event::Redeem { .. } => {}
        }
    }

    /// Sums all of a player's receipts, without letting go of the view.
    pub fn of(books: &Books<'_>, player: PlayerId) -> Result<Self> {
        let (mut sums, mut page) = (Self::default(), books.filed_after(player, 0)?);
        while let Some(last) = page.last() {
            page.iter().for_each(|filed| sums.post(&filed.receipt));
            page = books.filed_after(player, last.id)?;
        }
        Ok(sums)
    }

    fn held(books: &Books<'_>, player: PlayerId) -> Result<Self> {
        let mut held = Self::default();
        books.balances(player)?.into_iter().for_each(|(currency, amount)| held.add(currency, amount));
        books.sealed_packs(player)?.iter().for_each(|it| held.add(packs(&it.set, &it.wrapper), it.count));
        books.collection(player)?.iter().for_each(|it| held.add(card(&it.set, it.number), it.count));
        books.pokemon_won(player)?.iter().for_each(|(species, &count)| held.add(wins(species), count));
        held.set_pity(&books.pity(player)?);
        held.add(REWARDS.to_owned(), books.count_rewards(player)?);
        Ok(held)
    }

    /// A sentence for each holding that is not its sum.
    pub fn differences(&self, books: &Books<'_>, player: PlayerId) -> Result<Vec<String>> {
        let held = Self::held(books, player)?;
        let differs = |what: &String| {
            let [held, summed] = [&held, self].map(|sums| sums.0.get(what).copied().unwrap_or(0));
            (held != summed)
                .then(|| format!("{what}: the books hold {held}, and the receipts come to {summed}"))
        };
        Ok(held
            .0
            .keys()
            .chain(self.0.keys())
            .collect::<BTreeSet<_>>()
            .into_iter()
            .filter_map(differs)
            .collect())
    }
}
