//! What one day's receipts add up to. It is stored as JSON, so a field added later needs a serde default.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use pullsmith_ledger::{Asset, Event, Place, Receipt, Rolls};
use pullsmith_rules::odds::Tally;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::trust::Rate;

/// By currency, and then by the kind of receipt.
pub type BySource = BTreeMap<String, BTreeMap<String, u64>>;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Totals {
    pub receipts: u64,
    pub pulls: u64,
    /// The packs that were opened.
    pub packs: u64,
    /// The currency that entered wallets, by currency and then by the kind of receipt. Items are left out.
    #[schema(value_type = BTreeMap<String, BTreeMap<String, u64>>)]
    pub made: BySource,
    #[schema(value_type = BTreeMap<String, BTreeMap<String, u64>>)]
    pub spent: BySource,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Day {
    pub players: u64,
    pub totals: Totals,
    /// By subject and outcome, as [`Tally::to_numbers`] gives them.
    pub rates: IndexMap<String, IndexMap<String, [f64; 5]>>,
}

fn add_amount(sums: &mut BySource, currency: &str, source: &str, amount: u64) {
    let sum = sums.entry(currency.to_owned()).or_default().entry(source.to_owned()).or_default();
    *sum = sum.saturating_add(amount);
}

impl Totals {
    pub(super) fn count(&mut self, receipt: &Receipt) {
        self.receipts += 1;
        match receipt.event.rolls() {
            Some(Rolls::Pulls { pulls, .. }) => self.pulls += pulls.len() as u64,
            Some(Rolls::Packs { packs, .. }) => self.packs += packs.len() as u64,
            None => {}
        }
        // A currency that is carried as an item is neither spent nor made anew.
        if matches!(receipt.event, Event::Take { .. } | Event::Redeem { .. }) {
            return;
        }
        for posting in receipt.postings.iter().filter(|it| it.place == Place::Wallet && it.amount != 0) {
            if let Asset::Currency { currency } = &posting.asset {
                let sums = if posting.amount > 0 { &mut self.made } else { &mut self.spent };
                add_amount(sums, currency, receipt.event.kind(), posting.amount.unsigned_abs());
            }
        }
    }

    fn add(&mut self, more: &Self) {
        (self.receipts, self.pulls, self.packs) =
            (self.receipts + more.receipts, self.pulls + more.pulls, self.packs + more.packs);
        for (sums, more) in [(&mut self.made, &more.made), (&mut self.spent, &more.spent)] {
            for (currency, sources) in more {
                sources.iter().for_each(|(source, &amount)| add_amount(sums, currency, source, amount));
            }
        }
    }
}

impl Day {
    pub fn add_rate(&mut self, subject: &str, outcome: &str, more: [f64; 5]) {
        let numbers =
            self.rates.entry(subject.to_owned()).or_default().entry(outcome.to_owned()).or_default();
        let mut sum = Tally::default();
        [*numbers, more].into_iter().for_each(|numbers| sum.merge(numbers));
        *numbers = sum.to_numbers();
    }

    /// Players are left as they are, since the same ones may be in both.
    pub fn add(&mut self, more: &Self) {
        self.totals.add(&more.totals);
        for (subject, outcomes) in &more.rates {
            outcomes.iter().for_each(|(outcome, &numbers)| self.add_rate(subject, outcome, numbers));
        }
    }

    pub fn rates_of(&self, subject: &str) -> Vec<Rate> {
        let rate = |(outcome, &numbers): (&String, &[f64; 5])| {
            let mut tally = Tally::default();
            tally.merge(numbers);
            Rate::new(subject.to_owned(), outcome.clone(), tally)
        };
        self.rates.get(subject).into_iter().flatten().map(rate).collect()
    }
}
