//! A player buys sealed packs at their set's price.

use pullsmith_ledger::{Event, Receipt, Subject};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::ids::SetId;
use pullsmith_rules::limits::ROLLS_PER_REQUEST;

use super::action::{Action, Transaction};
use super::open::ensure_fillable;
use crate::Result;
use crate::error::within;
use crate::refusal::Refusal;
use crate::rolls::Roll;
use crate::terms::set_terms;

pub(super) struct Buy {
    pub set: SetId,
    pub count: u32,
}

impl Action for Buy {
    type Inputs = ();

    fn check(&self) -> Result<()> {
        within("the number of packs", self.count, ROLLS_PER_REQUEST)
    }

    fn terms(&self, catalog: &Catalog) -> Result<Option<(Subject, String)>> {
        let set = catalog.set(&self.set)?;
        Ok(Some((Subject::Set(set.id.clone()), set_terms(set))))
    }

    fn prepare(&self, transaction: &Transaction<'_>) -> Result<()> {
        let set = transaction.catalog().set(&self.set)?;
        if set.price.is_none() {
            return Ok(());
        }
        if set.price_at(transaction.now).is_none() {
            let opens = set.next_sale_change(transaction.now);
            return Err(Refusal::SaleClosed { set: set.id.clone(), opens }.into());
        }
        ensure_fillable(set)
    }

    fn roll(&self, (): &(), roll: &mut Roll<'_>) -> Result<Event> {
        let set = roll.catalog().set(&self.set)?;
        roll.pay(set.price.as_ref().ok_or_else(|| Refusal::NotForSale { set: set.id.clone() })?, self.count);
        roll.seal(&set.id, self.count.into())?;
        Ok(Event::Buy { set: set.id.to_string() })
    }
}

pub(super) fn replay(set: &str, stored: &Receipt, roll: &mut Roll<'_>) -> Result<Event> {
    let count = stored.changes.packs_received.iter().map(|packs| packs.count as u32).sum();
    Buy { set: set.into(), count }.roll(&(), roll)
}
