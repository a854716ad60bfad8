//! Reads `config/shop.ron`.

use std::collections::HashMap;

use jiff::tz::TimeZone;
use pullsmith_rules::catalog::Price;
use pullsmith_rules::economy::Offer;
use pullsmith_rules::limits::{BUNDLE, OFFERS};

use crate::faults::Faults;
use crate::price::{LimitFile, PriceFile};
use crate::prizes::{self, EntryForm, KnownNames};
use crate::schedule::{WindowFile, window};
use crate::shape::{At, Id, List, Map, OneOrMore, Paragraph, PlayerText, Text, read_file, record};
use crate::source::Span;

record! {
    /// The shop.
    pub struct ShopFile {
        /// Each offer by its id, in the order in which players see them.
        required offers: Map<OfferFile>,
    }
}

record! {
    /// Something that the shop sells.
    pub struct OfferFile {
        /// What players see.
        required name: PlayerText<Text>,
        /// A line or two for players.
        optional description: PlayerText<Paragraph>,
        /// What it costs, such as [(currency: "spark", amount: 200)]. All of these are paid, and [] is free.
        required cost: OneOrMore<PriceFile>,
        /// The entries that it gives, written like those of a banner.
        required gives: List<EntryForm>,
        /// How often one player may buy it.
        optional limit: LimitFile,
        /// When it is on sale. By default always.
        optional schedule: List<WindowFile>,
        /// Whether players see it and can buy it. One that is not listed can only be granted. By default true.
        optional listed: bool,
    }
}

pub fn read(names: &KnownNames<'_>, zone: &TimeZone, faults: &mut Faults) -> Vec<(Offer, Span)> {
    let Some(file) = read_file::<ShopFile>(faults) else { return Vec::new() };
    if let Some((extra, _)) = file.offers.entries().get(OFFERS) {
        faults.error(extra.span, format!("the shop may have at most {OFFERS} offers"), "remove some");
        return Vec::new();
    }
    let read = |(id, file): &(At<String>, Option<At<OfferFile>>)| {
        if let Some((message, hint)) = Id::objection(id) {
            faults.error(id.span, message, hint);
        }
        let (file, names) =
            (file.as_ref()?, KnownNames { owner: &format!("the offer `{}`", **id), ..*names });
        if let Some(span) = file.gives.span().filter(|_| file.gives.is_empty()) {
            faults.error(span, "the offer gives nothing", "list its entries, such as `[(pack: \"base1\")]`");
        }
        let offer = Offer {
            id: id.to_string(),
            name: file.name.text().unwrap_or_default(),
            description: file.description.text(),
            cost: cost(file.cost.get().map_or(&[], |cost| &cost.0), faults),
            gives: prizes::list(&file.gives, &names, faults),
            limit: file.limit.limit(),
            schedule: file.schedule.items().iter().filter_map(|file| window(file, zone, faults)).collect(),
            listed: file.listed.or(true),
        };
        Some((offer, id.span))
    };
    file.offers.entries().iter().filter_map(read).collect()
}

fn cost(files: &[At<PriceFile>], faults: &mut Faults) -> Vec<Price> {
    if let Some(extra) = files.get(BUNDLE) {
        faults.error(extra.span, format!("an offer may cost at most {BUNDLE} currencies"), "remove some");
    }
    let mut seen = HashMap::new();
    let read = |file: &At<PriceFile>| {
        let price = file.price()?;
        if let Some(first) = seen.insert(price.currency.clone(), file.span) {
            faults.repeated(file.span, first, &format!("the currency `{}`", price.currency));
        }
        Some(price)
    };
    files.iter().take(BUNDLE).filter_map(read).filter(|price| price.amount > 0).collect()
}
