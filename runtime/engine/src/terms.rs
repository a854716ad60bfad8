//! The price and odds that a player was shown, so that nobody is charged under others.

use pullsmith_content::Revision;
use pullsmith_rules::banner::Banner;
use pullsmith_rules::pack::Set;
use serde::Serialize;

use crate::Result;
use crate::handles::Play;

fn digest(terms: impl Serialize) -> String {
    let json = serde_json::to_vec(&terms).expect("a catalog is plain data");
    blake3::hash(&json).to_hex()[..16].to_owned()
}

/// Changes with the banner's cost or odds, and not with its name, look or dates.
pub fn banner_terms(banner: &Banner) -> String {
    digest((&banner.cost, &banner.pity_group, &banner.tiers, &banner.pools, &banner.rule))
}

/// Changes with the set's price or odds, and not with its names or the look of its wrappers.
pub fn set_terms(set: &Set) -> String {
    let cards: Vec<_> = set.cards.iter().map(|card| (card.number, card.rarity)).collect();
    let by_rarity = (&set.price, &set.layouts, cards, &set.rule);
    set.sheet_terms().map_or_else(|| digest(&by_rarity), |sheets| digest((&by_rarity, sheets)))
}

impl Play<'_> {
    /// The archived revision that a page was drawn from, to tell its player what has changed since.
    pub fn revision_shown(&self, id: &str) -> Result<Revision> {
        let live = self.engine.live()?;
        self.engine.ledger.read(|books| crate::archived::revision(books, id, Some(live.revision())))
    }
}
