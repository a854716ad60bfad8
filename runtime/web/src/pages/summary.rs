//! What every page says of a receipt: what was done, all that it changed, and who did it by hand and why.

use std::collections::BTreeMap;

use pullsmith_ledger::{Event, Owed, PackCount, Receipt};
use pullsmith_rules::banner::TierPity;
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::names::{counted, title_case};
use serde_json::{Value, json};

use super::prizes::Shown;

pub fn subject_name(catalog: &Catalog, event: &Event) -> Option<String> {
    match event {
        Event::Pull { banner, .. } => {
            Some(catalog.banners.get(banner).map_or_else(|| title_case(banner), |banner| banner.name.clone()))
        }
        _ => event.subject().map(|set| catalog.set_name(set)),
    }
}

/// The number of packs of each set, by the set's id, whatever their wrappers.
pub fn by_set(packs: &[PackCount]) -> BTreeMap<&str, u64> {
    let mut sets = BTreeMap::new();
    for packs in packs {
        *sets.entry(packs.set.as_str()).or_default() += packs.count;
    }
    sets
}

/// A sentence for each pity group that a refund, a correction or a merge has set.
pub fn pity_set(catalog: &Catalog, event: &Event) -> Vec<String> {
    let groups = match event {
        Event::Merge { pity_after, .. } => Some(pity_after),
        _ => event.amendment().map(|amendment| &amendment.pity_after),
    };
    let sentence = |(group, tiers): (&String, &BTreeMap<String, TierPity>)| {
        let banners = catalog.banners.values().filter(|banner| banner.pity_group == *group);
        let known: Vec<_> =
            banners.flat_map(|banner| banner.tiers.iter().map(move |tier| (banner, tier))).collect();
        let mut standings = Vec::new();
        for (id, pity) in tiers {
            let place = known.iter().position(|(_, tier)| tier.id == *id);
            // A banner's last tier has nothing to count towards.
            let is_last = place.is_some_and(|place| known[place].0.tiers.last() == Some(known[place].1));
            if !is_last || tiers.len() == 1 || pity.guarantee {
                let name = place.map_or_else(|| title_case(id), |place| known[place].1.name.clone());
                let guarantee = if pity.guarantee { ", featured guaranteed" } else { "" };
                standings.push((place.unwrap_or(usize::MAX), format!("{name} {}{guarantee}", pity.count)));
            }
        }
        standings.sort();
        let standings: Vec<String> = standings.into_iter().map(|(_, standing)| standing).collect();
        format!("Pity on {} banners is set to: {}", title_case(group), standings.join(" · "))
    };
    groups.into_iter().flatten().map(sentence).collect()
}

/// The names of the rewards that a refund kept from reaching the game.
pub fn cancelled(catalog: &Catalog, event: &Event) -> Vec<String> {
    let Event::Refund { cancelled, .. } = event else { return Vec::new() };
    let name = |reward: &Owed| match reward {
        Owed::Prize(prize) => Shown::reward(catalog, prize).name,
        Owed::Card { .. } | Owed::Item { .. } => reward.title(catalog),
    };
    cancelled.iter().map(|one| name(&one.reward)).collect()
}

pub fn heading(catalog: &Catalog, receipt: &Receipt) -> Value {
    let Receipt { event, changes, .. } = receipt;
    let action = match event {
        Event::Pull { pulls, .. } => counted(pulls.len(), "pull"),
        Event::Open { packs, .. } => counted(packs.len(), "pack") + " opened",
        Event::Buy { .. } => "Bought".to_owned(),
        Event::Claim => "Daily gift".to_owned(),
        Event::Starter => "Starter gift".to_owned(),
        Event::Grant => "Received".to_owned(),
        Event::Refund { of, .. } => format!("Refund of receipt {of}"),
        Event::Correction { .. } => "Correction".to_owned(),
        Event::Merge { name, .. } => format!("Joined with {name}"),
        Event::Take { .. } => "Taken as items".to_owned(),
        Event::Redeem { .. } => "Item redeemed".to_owned(),
    };
    let named = |packs| -> Vec<(String, u64)> {
        by_set(packs).into_iter().map(|(set, count)| (catalog.set_name(set), count)).collect()
    };
    let (by, reason) = receipt.signature();
    json!({
        "id": receipt.id,
        "time": receipt.time,
        "kind": event.kind(),
        "action": action,
        "subject": subject_name(catalog, event),
        "paid": changes.paid,
        "received": changes.received,
        "packs": named(&changes.packs_received),
        "packs_taken": named(&changes.packs_opened),
        "by": by,
        "reason": reason,
        "pity": pity_set(catalog, event),
        "cancelled": cancelled(catalog, event),
    })
}
