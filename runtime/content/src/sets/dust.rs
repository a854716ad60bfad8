//! Reads a set's `dust`.

use pullsmith_rules::pack::{Dust, DustRate};

use super::format::DustFile;
use super::rarities::Rarities;
use crate::faults::Faults;

pub fn read(file: &DustFile, rarities: &Rarities, faults: &mut Faults) -> Option<Dust> {
    let mut dust = Dust { currency: file.currency.text()?, rarities: Default::default() };
    let mut seen = std::collections::HashMap::new();
    for (typed, rate) in file.rarities.entries() {
        let Some((rank, rate)) = rarities.rank(typed, typed.span, faults).zip(rate.as_ref()) else {
            continue;
        };
        let id = &rarities.list[rank].id;
        if let Some(first) = seen.insert(rank, typed.span) {
            faults.repeated(typed.span, first, &format!("the rarity `{id}`"));
        }
        let sell = rate.sell.number().filter(|&amount| amount > 0);
        dust.rarities.insert(id.clone(), DustRate { sell, craft: rate.craft.number() });
    }
    Some(dust)
}
