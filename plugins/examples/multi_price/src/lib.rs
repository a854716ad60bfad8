//! So many pulls or packs at once have a price of their own.

use pullsmith_sdk::*;

#[derive(serde::Deserialize, Params)]
#[serde(deny_unknown_fields)]
struct MultiPrice {
    /// The number of pulls or packs at once.
    #[params(min = 1, max = 100)]
    count: u32,
    /// What they cost together, in the usual currency.
    #[params(max = 1_000_000_000_000)]
    amount: u64,
}

impl MultiPrice {
    fn with_own_size(&self, request: &Context<()>) -> Option<Vec<u32>> {
        Some([request.offered_sizes(), vec![self.count]].concat())
    }

    fn own_price(&self, request: &Context<()>) -> Option<Price> {
        (request.request_size() == self.count)
            .then(|| Price { amount: self.amount, ..request.request_price() })
    }
}

impl BannerRule for MultiPrice {
    type State = ();
    const NEEDS: &[Power] = &[Power::Price];

    fn sizes(&self, pull: &Pull<()>) -> Option<Vec<u32>> {
        self.with_own_size(pull)
    }

    fn price(&self, pull: &Pull<()>) -> Option<Price> {
        self.own_price(pull)
    }
}

impl SlotRule for MultiPrice {
    type State = ();
    const NEEDS: &[Power] = &[Power::Price];

    fn sizes(&self, pack: &Pack<()>) -> Option<Vec<u32>> {
        self.with_own_size(pack)
    }

    fn price(&self, pack: &Pack<()>) -> Option<Price> {
        self.own_price(pack)
    }
}

banner_rule!(MultiPrice);
slot_rule!(MultiPrice);

#[cfg(test)]
mod tests;
