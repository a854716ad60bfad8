//! One receipt in full, and a history of them in brief.

use std::collections::BTreeMap;

use jiff::tz::TimeZone;
use pullsmith_engine::History;
use pullsmith_ledger::{Changes, Event, GroupPity, PackCount, Receipt};
use pullsmith_rules::banner::{Banner, MAX_IV, Pull, Reward, TierPity};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::names::{bare_name, counted, title_case};
use pullsmith_rules::pack::{OpenedPack, Set};

use super::style::{BOLD, DIM, GOLD, paint, rarity, table, tier, time};

/// Highlights on one line of a history.
const HIGHLIGHTS: usize = 3;

/// `catalog` lends names. A retried request can be older than it, so nothing relies on it.
pub fn receipt(receipt: &Receipt, catalog: Option<&Catalog>) -> String {
    let body = match &receipt.event {
        Event::Open { set, packs, .. } => {
            let set = catalog.and_then(|catalog| catalog.sets.get(set));
            packs.iter().map(|one| pack(one, set.map(|set| &**set)) + "\n").collect()
        }
        Event::Pull { banner, pulls: won, pity_after, .. } => pulls(
            won,
            pity_after,
            catalog.and_then(|catalog| catalog.banners.get(banner)).map(|banner| &**banner),
        ),
        _ => String::new(),
    };
    body + &match (&receipt.id, &receipt.player) {
        (Some(id), Some(player)) => {
            format!("{player}: {} {}", changes(&receipt.changes), paint(DIM, format!("(receipt {id})")))
        }
        _ => paint(
            DIM,
            format!("A preview with seed {}; nothing is stored. Add --player to keep it.", receipt.seed),
        ),
    }
}

fn pack(pack: &OpenedPack, set: Option<&Set>) -> String {
    let rows = pack.cards.iter().map(|card| {
        let printed = card.label.clone().unwrap_or_else(|| card.number.to_string());
        let name = set
            .and_then(|set| set.rarities.iter().find(|rarity| rarity.id == card.rarity))
            .map(|rarity| rarity.name.as_str());
        vec![
            set.map_or(printed.clone(), |set| format!("{printed}/{}", set.total)),
            if card.holo { paint(GOLD, format!("{} ✧ holo", card.name)) } else { card.name.clone() },
            rarity(&card.rarity, name),
        ]
    });
    let title = paint(BOLD, format!("{} Booster Pack", set.map_or(&pack.set, |set| &set.name)));
    let variant = pack.variant.as_ref().map_or(String::new(), |name| paint(GOLD, format!("  {name}!")));
    format!(
        "{title} {}{variant}\n{}",
        paint(DIM, format!("{} wrapper", pack.wrapper)),
        table(&[">No.", "Card", "Rarity"], rows)
    )
}

fn pulls(pulls: &[Pull], pity: &GroupPity, banner: Option<&Banner>) -> String {
    let tiers = banner.map_or(&[][..], |banner| &banner.tiers);
    let rows = pulls.iter().map(|pull| {
        let label = match tiers.iter().position(|tier| tier.id == pull.tier) {
            Some(index) => tier(&tiers[index].name, index, tiers.len()),
            None => title_case(&pull.tier),
        };
        let mut row = vec![label, prize(pull)];
        if let Reward::Pokemon(pokemon) = &pull.reward {
            let ivs = pokemon
                .ivs
                .to_array()
                .map(|iv| if iv == MAX_IV { paint(GOLD, format!("{iv:>3}")) } else { format!("{iv:>3}") });
            row.extend([pokemon.level.to_string(), ivs.join(" ")]);
        }
        row
    });
    let progress = tiers.iter().filter_map(|tier| {
        let (pity, hard) = pity.get(&tier.id).zip(tier.pity.hard)?;
        Some(format!(
            "{} {}/{hard}{}",
            tier.name,
            pity.count,
            if pity.guarantee { " (featured is guaranteed)" } else { "" }
        ))
    });
    let progress: Vec<String> = progress.collect();
    let mut text = banner.map_or(String::new(), |banner| paint(BOLD, &banner.name) + "\n");
    text += &table(&["Tier", "Prize", ">Level", " HP Atk Def SpA SpD Spe"], rows);
    text + &if progress.is_empty() { "\n".to_owned() } else { format!("\nPity: {}\n", progress.join(", ")) }
}

fn prize(pull: &Pull) -> String {
    let is_shiny = matches!(&pull.reward, Reward::Pokemon(pokemon) if pokemon.shiny);
    let marks =
        [(pull.featured, " ▲ featured"), (is_shiny, " ✧ shiny")].into_iter().filter(|(applies, _)| *applies);
    marks.fold(pull.reward.title(), |text, (_, mark)| text + &paint(GOLD, mark))
}

pub fn changes(changes: &Changes) -> String {
    let amounts = |sign: char, amounts: &BTreeMap<String, u64>| -> Vec<String> {
        amounts.iter().map(|(currency, amount)| format!("{sign}{amount} {currency}")).collect()
    };
    let packs = |sign: char, packs: &[PackCount]| -> Vec<String> {
        let mut by_set: BTreeMap<&str, u64> = BTreeMap::new();
        packs.iter().for_each(|packs| *by_set.entry(&packs.set).or_default() += packs.count);
        by_set
            .into_iter()
            .map(|(set, count)| format!("{sign}{}", counted(count, &format!("{} pack", bare_name(set)))))
            .collect()
    };
    let all = [
        amounts('-', &changes.paid),
        packs('-', &changes.packs_opened),
        amounts('+', &changes.received),
        packs('+', &changes.packs_received),
    ];
    let all = all.concat();
    if all.is_empty() { "no change".to_owned() } else { all.join(", ") }
}

/// Such as `legendary 61 (guaranteed)`, for each tier.
pub fn standings<'a>(tiers: impl IntoIterator<Item = (&'a String, &'a TierPity)>) -> String {
    let standing = |(tier, pity): (&String, &TierPity)| {
        format!("{tier} {}{}", pity.count, if pity.guarantee { " (guaranteed)" } else { "" })
    };
    tiers.into_iter().map(standing).collect::<Vec<_>>().join(", ")
}

/// Who made a receipt by hand and why, and the pity that they set.
pub fn by_hand(receipt: &Receipt) -> Vec<String> {
    let signature = match receipt.signature() {
        (Some(by), Some(reason)) => Some(format!("by {by}: {reason}")),
        (Some(by), None) => Some(format!("by {by}")),
        (None, reason) => reason.map(str::to_owned),
    };
    let groups = receipt.event.amendment().into_iter().flat_map(|amendment| &amendment.pity_after);
    let pity = groups.map(|(group, tiers)| format!("{group} pity set to {}", standings(tiers)));
    signature.into_iter().chain(pity).collect()
}

fn summary(receipt: &Receipt, catalog: &Catalog) -> String {
    let brief = |lead: String, mut best: Vec<String>| {
        let more = if best.len() > HIGHLIGHTS { ", …" } else { "" };
        best.truncate(HIGHLIGHTS);
        if best.is_empty() { lead } else { format!("{lead}: {}{more}", best.join(", ")) }
    };
    match &receipt.event {
        Event::Open { set, packs, .. } => {
            let mut rares: Vec<_> = packs.iter().filter_map(|pack| pack.cards.last()).collect();
            rares.sort_by_key(|card| !card.holo);
            let names = rares.iter().map(|card| {
                if card.holo { paint(GOLD, format!("{} ✧", card.name)) } else { card.name.clone() }
            });
            brief(format!("{} of {}", counted(packs.len(), "pack"), bare_name(set)), names.collect())
        }
        Event::Pull { banner, pulls, .. } => {
            let tiers = catalog.banners.get(banner).map_or(&[][..], |banner| &banner.tiers);
            let mut best: Vec<&Pull> = pulls.iter().collect();
            best.sort_by_key(|pull| (tiers.iter().position(|tier| tier.id == pull.tier), !pull.featured));
            brief(
                format!("{} of {banner}", counted(pulls.len(), "pull")),
                best.into_iter().map(prize).collect(),
            )
        }
        Event::Merge { name, .. } => format!("joined what was held as {name}"),
        Event::Refund { of, .. } => format!("of {of}, {}", by_hand(receipt).join("; ")),
        Event::Grant | Event::Correction { .. } => by_hand(receipt).join("; "),
        Event::Take { .. } => "taken as items".to_owned(),
        Event::Redeem { .. } => "redeemed an item".to_owned(),
        Event::Starter | Event::Claim | Event::Buy { .. } => String::new(),
    }
}

pub fn history(history: &History, catalog: &Catalog) -> String {
    if history.receipts.is_empty() {
        return "No receipts.".to_owned();
    }
    let rows = history.receipts.iter().map(|receipt| {
        let when = receipt.time.map(|when| time(when, &TimeZone::UTC)).unwrap_or_default();
        vec![
            receipt.id.clone().unwrap_or_default(),
            when,
            receipt.event.kind().to_owned(),
            changes(&receipt.changes),
            match history.refund_of(receipt) {
                Some(refund) => format!("(refunded by {refund}) {}", summary(receipt, catalog)),
                None => summary(receipt, catalog),
            },
        ]
    });
    let more = history
        .next
        .as_ref()
        .map_or(String::new(), |cursor| paint(DIM, format!("\nFor older ones, add --cursor {cursor}")));
    table(&[">Receipt", "Time", "Kind", "Wallet", "Result"], rows) + &more
}
