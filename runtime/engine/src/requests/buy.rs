//! A player buys sealed packs at their set's price, or at the price that its rules set.

use pullsmith_ledger::{Event, GroupPity, Receipt, RuleScope, Subject};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::ids::SetId;
use pullsmith_rules::limits::ROLLS_PER_REQUEST;
use pullsmith_rules::plugin::{self, Hook};

use super::action::{Action, Transaction};
use super::open::{ensure_fillable, ruled_set};
use super::under_rules::UnderRules;
use crate::error::within;
use crate::limits::Counter;
use crate::refusal::Refusal;
use crate::rolls::Roll;
use crate::terms::set_terms;
use crate::{Result, Standing};

pub(super) struct Buy {
    pub set: SetId,
    pub count: u32,
}

impl Action for Buy {
    type Inputs = (Standing, Option<Counter>);

    fn check(&self) -> Result<()> {
        within("the number of packs", self.count, ROLLS_PER_REQUEST)
    }

    fn terms(&self, catalog: &Catalog) -> Result<Option<(Subject, String)>> {
        let set = catalog.set(&self.set)?;
        Ok(Some((Subject::Set(set.id.clone()), set_terms(set))))
    }

    fn prepare(&self, transaction: &Transaction<'_>) -> Result<Self::Inputs> {
        let set = transaction.catalog().set(&self.set)?;
        if set.price.is_none() {
            return Err(Refusal::NotForSale { set: set.id.clone() }.into());
        }
        if set.price_at(transaction.now).is_none() {
            let opens = set.next_sale_change(transaction.now);
            return Err(Refusal::SaleClosed { set: set.id.clone(), opens }.into());
        }
        ensure_fillable(set)?;
        let counter = transaction.limits().of_set(set)?;
        counter.iter().try_for_each(|counter| counter.ensure_room(self.count))?;
        let subject = plugin::Subject::Set(set.clone());
        Ok((Standing::for_request(transaction.books, Some(transaction.player.id), &subject)?, counter))
    }

    fn roll(&self, (standing, counter): &Self::Inputs, roll: &mut Roll<'_>) -> Result<Event> {
        counter.iter().for_each(|counter| counter.spend(self.count, &mut roll.postings));
        let set = roll.catalog().set(&self.set)?;
        let unit = set.price.as_ref().ok_or_else(|| Refusal::NotForSale { set: set.id.clone() })?;
        if let Some(ruled) = roll.snapshot.rules_of_set(set) {
            let mut rules = UnderRules::new(ruled, standing, roll)?;
            if ruled.stack()?.has_any(&[Hook::Refusal, Hook::Price, Hook::Paid]) {
                rules.pay((self.count, unit), None, roll)?;
                roll.seal(&set.id, self.count.into())?;
                rules.runner.end_request(&mut rules.player, None, &mut roll.dice)?;
                let rules = rules.finish(Some(RuleScope::Set(&set.id)), roll)?;
                return Ok(Event::Buy { set: set.id.to_string(), count: Some(self.count), rules });
            }
        }
        roll.pay(&unit.times(self.count));
        roll.seal(&set.id, self.count.into())?;
        Ok(Event::Buy { set: set.id.to_string(), count: None, rules: Vec::new() })
    }

    fn ruled_subject(&self, catalog: &Catalog) -> Option<plugin::Subject> {
        ruled_set(catalog, &self.set)
    }
}

pub(super) fn replay(set: &str, count: Option<u32>, stored: &Receipt, roll: &mut Roll<'_>) -> Result<Event> {
    let count =
        count.unwrap_or_else(|| stored.changes.packs_received.iter().map(|packs| packs.count as u32).sum());
    let subject = plugin::Subject::Set(roll.catalog().set(set)?.clone());
    Buy { set: set.into(), count }
        .roll(&(Standing::before(&stored.event, &subject, &GroupPity::new()), None), roll)
}
