//! A player buys an offer of the shop, or is granted one.

use pullsmith_ledger::Event;
use pullsmith_rules::calendar::schedule;
use pullsmith_rules::limits::ROLLS_PER_REQUEST;

use super::action::{Action, Transaction};
use crate::Result;
use crate::error::within;
use crate::limits::Counter;
use crate::refusal::Refusal;
use crate::rolls::Roll;
use crate::terms::offer_terms;

pub(super) struct TakeOffer {
    pub offer: String,
    pub count: u32,
    /// A grant may have been paid for elsewhere, so neither the cost, the schedule nor the limit applies to it.
    pub granted: bool,
}

impl Action for TakeOffer {
    type Inputs = Option<Counter>;

    fn check(&self) -> Result<()> {
        within("the number of purchases", self.count, ROLLS_PER_REQUEST)
    }

    fn prepare(&self, transaction: &Transaction<'_>) -> Result<Option<Counter>> {
        let offer = transaction.catalog().economy.offer(&self.offer)?;
        if self.granted {
            return Ok(None);
        }
        if !offer.listed || !schedule::is_open(&offer.schedule, transaction.now) {
            let opens = schedule::next_change(&offer.schedule, transaction.now).filter(|_| offer.listed);
            return Err(Refusal::OfferClosed { offer: offer.id.clone(), opens }.into());
        }
        let counter = transaction.limits().of_offer(offer)?;
        counter.iter().try_for_each(|counter| counter.ensure_room(self.count))?;
        Ok(counter)
    }

    fn roll(&self, counter: &Option<Counter>, roll: &mut Roll<'_>) -> Result<Event> {
        let (offer, &Self { count, granted, .. }) = (roll.catalog().economy.offer(&self.offer)?, self);
        roll.ensure_terms(|| offer_terms(offer))?;
        offer.cost.iter().filter(|_| !granted).for_each(|price| roll.pay(&price.times(count)));
        counter.iter().for_each(|counter| counter.spend(count, &mut roll.postings));
        let winnings = roll.settle((0..count).flat_map(|_| &offer.gives));
        roll.award(Event::Shop { offer: offer.id.clone(), count, granted, winnings })
    }
}
