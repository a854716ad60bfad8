//! What players call sets, banners and amounts of things.

use pullsmith_engine::{Asset, CardId, Goods, Price, Print};
use pullsmith_lang::{NameKind, t};
use pullsmith_rules::banner::Banner;
use pullsmith_rules::names::{title_case, to_id};

use crate::View;

impl View<'_> {
    pub fn set_name(&self, id: &str) -> String {
        self.name(NameKind::Set, id, &self.catalog.set_name(id))
    }

    pub fn banner_name(&self, id: &str) -> String {
        match self.catalog.banners.get(id) {
            Some(banner) => self.name(NameKind::Banner, id, &banner.name),
            None => self.name_from_id(NameKind::Banner, id),
        }
    }

    pub fn banner_description(&self, banner: &Banner) -> Option<String> {
        banner.description.as_ref().map(|text| self.name(NameKind::Description, &banner.id, text))
    }

    /// The name of a pity group.
    pub fn group_name(&self, id: &str) -> String {
        self.name_from_id(NameKind::Group, id)
    }

    /// The name of a special kind of pack, such as `God Pack`.
    pub fn variant_name(&self, written: &str) -> String {
        self.name(NameKind::Variant, &to_id(written), written)
    }

    /// The name of a sheet. Sheets are often named after rarities, so they share those names.
    pub fn sheet_name(&self, id: &str) -> String {
        self.name_from_id(NameKind::Rarity, id)
    }

    pub fn wrapper_name(&self, id: &str) -> String {
        title_case(id)
    }

    pub fn print_name(&self, print: Print) -> String {
        self.text(match print {
            Print::Regular => "prize-mark-regular",
            Print::Holo => "prize-mark-holo",
            Print::Reverse => "prize-mark-reverse",
        })
    }

    /// The name of a print, unless it is the regular one.
    pub fn foil_name(&self, print: Print) -> Option<String> {
        (print != Print::Regular).then(|| self.print_name(print))
    }

    pub fn item_name(&self, id: &str) -> String {
        self.name_from_id(NameKind::Item, id)
    }

    pub fn nature(&self, id: &str) -> String {
        self.name_from_id(NameKind::Nature, id)
    }

    pub fn ability(&self, id: &str) -> String {
        self.name_from_id(NameKind::Ability, id)
    }

    pub fn gender(&self, id: &str) -> String {
        self.name_from_id(NameKind::Gender, id)
    }

    /// What one sealed pack is called, such as `Jungle pack`.
    pub fn pack_name(&self, set: &str) -> String {
        self.packs_name(set, 1)
    }

    pub(crate) fn packs_name(&self, set: &str, count: u64) -> String {
        t!(self, "amount-pack-name", count = count, set = self.set_name(set))
    }

    /// A number of sealed packs, such as `2 Jungle packs`.
    pub fn packs(&self, set: &str, count: u64) -> String {
        t!(self, "amount-packs", count = count, set = self.set_name(set))
    }

    /// What it costs to pay a price so many times, such as `10 Wishes`.
    pub fn price(&self, price: &Price, times: u64) -> String {
        self.money(&price.currency, price.amount.saturating_mul(times))
    }

    /// Prices that are paid together, such as `10 Wishes, 5 Dust`.
    pub fn prices(&self, prices: &[Price]) -> String {
        if prices.is_empty() {
            self.text("amount-free")
        } else {
            self.list(prices.iter().map(|it| self.price(it, 1)))
        }
    }

    pub fn offer_name(&self, id: &str) -> String {
        match self.catalog.economy.offers.iter().find(|offer| offer.id == id) {
            Some(offer) => self.name(NameKind::Offer, id, &offer.name),
            None => self.name_from_id(NameKind::Offer, id),
        }
    }

    /// Names each card of a sorted list once, with its number of copies.
    pub fn cards(&self, cards: &[CardId]) -> Vec<String> {
        cards.chunk_by(PartialEq::eq).map(|same| self.asset(&(&same[0]).into(), same.len() as u64)).collect()
    }

    pub fn goods(&self, goods: &Goods, count: u64) -> String {
        self.asset(&goods.into(), count)
    }

    /// An amount of an asset, such as `10 Wishes`.
    pub fn asset(&self, asset: &Asset, count: u64) -> String {
        match asset {
            Asset::Currency { currency } => self.money(currency, count),
            Asset::Pack { set, .. } => self.packs(set, count),
            Asset::Card { .. } | Asset::Pokemon { .. } | Asset::Tally { .. } => {
                self.several(self.asset_name(asset, count), count)
            }
        }
    }

    /// What `count` of an asset are called, without the number.
    pub fn asset_name(&self, asset: &Asset, count: u64) -> String {
        match asset {
            Asset::Currency { currency } => self.currency_name(currency, count),
            Asset::Pack { set, .. } => self.packs_name(set, count),
            Asset::Card { set, number, print } => self.card_name(set, *number, *print),
            Asset::Pokemon { species } => self.name_from_id(NameKind::Pokemon, species),
            Asset::Tally { name, .. } => name.clone(),
        }
    }

    /// A card with its place in its set, such as `Charizard, holo (Base Set 4)`.
    pub fn card_name(&self, set: &str, number: u32, print: Print) -> String {
        let card = self.catalog.sets.get(set).and_then(|set| set.card(number));
        let name = card.map_or_else(|| self.text("prize-unknown-card"), |card| card.name.clone());
        let id = match print {
            Print::Regular => "prize-card",
            Print::Holo => "prize-holo-card",
            Print::Reverse => "prize-reverse-card",
        };
        t!(self, id, name = name, set = self.set_name(set), number = number.to_string())
    }

    /// For things whose names have no plural, such as `Poké Ball ×5`.
    pub(crate) fn several(&self, name: String, count: u64) -> String {
        if count == 1 { name } else { t!(self, "amount-several", name = name, count = count) }
    }
}
