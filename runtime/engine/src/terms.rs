//! The price and odds that a player was shown, so that nobody is charged under others.

use pullsmith_rules::banner::Banner;
use pullsmith_rules::catalog::Price;
use pullsmith_rules::economy::Offer;
use pullsmith_rules::pack::Set;
use pullsmith_rules::plugin::{Power, Rules, Subject};
use serde::Serialize;

fn digest(terms: impl Serialize) -> String {
    let json = serde_json::to_vec(&terms).expect("a catalog is plain data");
    blake3::hash(&json).to_hex()[..16].to_owned()
}

/// Changes with the banner's cost or odds, and not with its name, look or dates.
pub fn banner_terms(banner: &Banner) -> String {
    digest((&banner.cost, &banner.pity_group, &banner.tiers, &banner.pools, &banner.rules))
}

/// Changes with the set's price or odds, and not with its names or the look of its wrappers.
pub fn set_terms(set: &Set) -> String {
    let cards: Vec<_> = set.cards.iter().map(|card| (card.number, card.rarity)).collect();
    let by_rarity = (&set.price, &set.layouts, cards, &set.rules);
    set.sheet_terms().map_or_else(|| digest(&by_rarity), |sheets| digest((&by_rarity, sheets)))
}

pub(crate) fn digest_of(subject: &Subject) -> String {
    match subject {
        Subject::Set(set) => set_terms(set),
        Subject::Banner(banner) => banner_terms(banner),
    }
}

/// Where a rule may set the price, the digest does not fix it, so the terms also name it.
pub(crate) fn with_price(digest: &str, rules: &Rules, Price { currency, amount }: &Price) -> String {
    if rules.any_may(Power::Price) { format!("{digest}/{amount}/{currency}") } else { digest.to_owned() }
}

/// The terms that came with a request.
#[derive(Clone, Copy)]
pub(crate) struct ShownTerms<'a>(pub &'a str);

impl<'a> ShownTerms<'a> {
    pub fn digest(self) -> &'a str {
        self.0.split('/').next().unwrap_or_default()
    }

    /// Terms that name no price were shown beside the `usual` one, and so they allow no more than that.
    pub fn allow(self, price: &Price, usual: &Price) -> bool {
        match self.0.split_once('/') {
            Some((_, shown)) => shown == format!("{}/{}", price.amount, price.currency),
            None => price.currency == usual.currency && price.amount <= usual.amount,
        }
    }
}

/// Changes with what the offer costs or gives, and not with its name or dates.
pub fn offer_terms(offer: &Offer) -> String {
    digest((&offer.cost, &offer.gives))
}

/// The terms of selling or making cards, which are what is paid for them.
pub fn dust_terms<'a>(prices: impl IntoIterator<Item = &'a Price>) -> String {
    digest(prices.into_iter().collect::<Vec<_>>())
}
