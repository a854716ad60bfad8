//! One receipt in full, and a history of them in brief.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::tz::TimeZone;
use pullsmith_engine::{History, Snapshot};
use pullsmith_ledger::{Asset, Changes, Event, GroupPity, PackCount, Receipt, Rolls};
use pullsmith_rules::banner::{MAX_IV, Pull, Reward, TierPity};
use pullsmith_rules::pack::{OpenedPack, Print};
use pullsmith_view::{Amount, ReceiptView, View, Win};

use super::style::{BOLD, DIM, GOLD, graded, paint, table, time};

/// One line of a history names this many wins, and as many costs and gains.
const HIGHLIGHTS: usize = 3;

pub fn receipt(content: Option<&Snapshot>, receipt: &Receipt) -> String {
    let view = &super::view_if_any(content);
    let words = view.receipt(receipt);
    let body = match receipt.event.rolls() {
        Some(Rolls::Packs { packs, .. }) => packs.iter().map(|one| pack(view, one) + "\n").collect(),
        Some(Rolls::Pulls { banner, pulls: won, pity_after, .. }) => {
            pulls(view, content, banner, won, pity_after)
        }
        None if matches!(
            receipt.event,
            Event::Choose { .. }
                | Event::Shop { .. }
                | Event::Complete { .. }
                | Event::Earn { .. }
                | Event::Trade { .. }
        ) =>
        {
            summary(&words, Vec::new()) + "\n"
        }
        None => String::new(),
    };
    let bonuses: String = view.bonuses(&receipt.event).iter().map(|line| paint(GOLD, line) + "\n").collect();
    let stopped = words.stopped.as_ref().map(|note| format!("{note}\n")).unwrap_or_default();
    body + &bonuses
        + &stopped
        + &match (&receipt.id, &receipt.player) {
            (Some(id), Some(player)) => {
                format!("{player}: {} {}", wallet(&words), paint(DIM, format!("(receipt {id})")))
            }
            _ => paint(
                DIM,
                format!("A preview with seed {}; nothing is stored. Add --player to keep it.", receipt.seed),
            ),
        }
}

fn pack(view: &View<'_>, pack: &OpenedPack) -> String {
    let rows = pack.cards.iter().map(|card| {
        let set = view.catalog.sets.get(card.set_or(&pack.set));
        let name = card
            .set
            .as_ref()
            .map_or_else(|| card.name.clone(), |set| format!("{} ({})", card.name, view.set_name(set)));
        let printed = card.label.clone().unwrap_or_else(|| card.number.to_string());
        let rank = view.card_rank(&pack.set, card);
        vec![
            set.map_or(printed.clone(), |set| format!("{printed}/{}", set.total)),
            match card.print {
                Print::Regular => name,
                foil => paint(GOLD, format!("{name} ✧ {}", foil.name())),
            },
            graded(&rank.name, rank.grade),
        ]
    });
    let variant = pack.variant.as_ref().map(|name| paint(GOLD, format!("  {}!", view.variant_name(name))));
    format!(
        "{} {}{}\n{}",
        paint(BOLD, view.pack_name(&pack.set)),
        paint(DIM, format!("{} wrapper", pack.wrapper)),
        variant.unwrap_or_default(),
        table(&[">No.", "Card", "Rarity"], rows)
    )
}

fn pulls(view: &View<'_>, content: Option<&Snapshot>, id: &str, pulls: &[Pull], pity: &GroupPity) -> String {
    let banner = view.catalog.banners.get(id).map(|banner| &**banner);
    let rows = pulls.iter().map(|pull| {
        let (rank, prize) = (view.tier(banner, &pull.tier), view.reward(&pull.reward));
        let marks = [(pull.featured, " ▲ featured"), (prize.shiny, " ✧ shiny")];
        let marks: String =
            marks.iter().filter(|(applies, _)| *applies).map(|(_, mark)| paint(GOLD, mark)).collect();
        let mut row = vec![graded(&rank.name, rank.grade), prize.name + &marks];
        if let Reward::Pokemon(pokemon) = &pull.reward {
            let ivs = pokemon
                .ivs
                .to_array()
                .map(|iv| if iv == MAX_IV { paint(GOLD, format!("{iv:>3}")) } else { format!("{iv:>3}") });
            row.extend([pokemon.level.to_string(), ivs.join(" ")]);
        }
        row
    });
    let with_pity = banner.filter(|banner| content.is_some_and(|content| content.heeds_pity(banner)));
    let meters = with_pity.into_iter().flat_map(|banner| view.pity(banner, Some(pity)));
    let progress = meters.filter_map(|meter| {
        let guarantee = if meter.guarantee { " (featured is guaranteed)" } else { "" };
        Some(format!("{} {}/{}{guarantee}", meter.rank.name, meter.count, meter.hard?))
    });
    let progress: Vec<String> = progress.collect();
    let text = paint(BOLD, view.banner_name(id))
        + "\n"
        + &table(&["Tier", "Prize", ">Level", " HP Atk Def SpA SpD Spe"], rows);
    text + &if progress.is_empty() { "\n".to_owned() } else { format!("\nPity: {}\n", progress.join(", ")) }
}

/// What left and entered a wallet, such as `-10 Wishes, +25 Coins`.
pub fn wallet(receipt: &ReceiptView) -> String {
    signed(&receipt.paid, &receipt.received, &receipt.prizes, usize::MAX)
}

/// The same for a refund, which in a dry run has no receipt.
pub fn changes(view: &View<'_>, changes: &Changes) -> String {
    let amounts = |currencies: &BTreeMap<String, u64>, packs: &[PackCount]| {
        let currencies = currencies.iter().map(|(currency, &amount)| (Asset::currency(currency), amount));
        let packs = packs.iter().map(|packs| (Asset::pack(&packs.set, &packs.wrapper), packs.count));
        let all: Vec<(Asset, u64)> = currencies.chain(packs).collect();
        view.sums(all.iter().map(|(asset, count)| (asset, *count)))
    };
    signed(
        &amounts(&changes.paid, &changes.packs_opened),
        &amounts(&changes.received, &changes.packs_received),
        &[],
        usize::MAX,
    )
}

/// Names the `most` first of each side, and counts the rest.
fn signed(paid: &[Amount], received: &[Amount], prizes: &[String], most: usize) -> String {
    let side = |sign: char, all: Vec<&String>| {
        let more = (all.len() > most).then(|| format!("{sign}{} more", all.len() - most));
        all.iter().take(most).map(|text| format!("{sign}{text}")).chain(more).collect::<Vec<_>>()
    };
    let paid = paid.iter().map(|amount| &amount.text);
    let gained = received.iter().map(|amount| &amount.text).chain(prizes);
    let all = [side('-', paid.collect()), side('+', gained.collect())].concat();
    if all.is_empty() { "no change".to_owned() } else { all.join(", ") }
}

/// Each tier's counter by the id that `correct --pity` takes, such as `legendary 61 (guaranteed)`.
pub fn standings<'a>(tiers: impl IntoIterator<Item = (&'a String, &'a TierPity)>) -> String {
    let standing = |(tier, pity): (&String, &TierPity)| {
        format!("{tier} {}{}", pity.count, if pity.guarantee { " (guaranteed)" } else { "" })
    };
    tiers.into_iter().map(standing).collect::<Vec<_>>().join(", ")
}

/// Who made a receipt by hand and why, and the pity that they set.
pub fn by_hand(receipt: &ReceiptView) -> Vec<String> {
    let signature = match (&receipt.by, &receipt.reason) {
        (Some(by), Some(reason)) => Some(format!("by {by}: {reason}")),
        (Some(by), None) => Some(format!("by {by}")),
        (None, reason) => reason.clone(),
    };
    signature.into_iter().chain(receipt.pity.iter().cloned()).collect()
}

/// The best of what was won, with holos and shinies first.
fn highlights(mut wins: Vec<Win>) -> Option<String> {
    wins.sort_by_key(|win| Reverse((win.mark.is_some(), win.rank.grade)));
    let name = |win: &Win| {
        if win.mark.is_some() { paint(GOLD, format!("{} ✧", win.name)) } else { win.name.clone() }
    };
    let mut names: Vec<String> = wins.iter().take(HIGHLIGHTS).map(name).collect();
    names.extend((wins.len() > HIGHLIGHTS).then(|| "…".to_owned()));
    (!names.is_empty()).then(|| names.join(", "))
}

fn summary(receipt: &ReceiptView, wins: Vec<Win>) -> String {
    let mut text = receipt.action.clone();
    text.extend(receipt.subject.iter().map(|subject| format!(" ({subject})")));
    text.extend(receipt.counterparty.iter().map(|other| format!(" with {other}")));
    text.extend(highlights(wins).map(|best| format!(": {best}")));
    text.extend(by_hand(receipt).iter().map(|note| format!("; {note}")));
    text
}

pub fn history(view: &View<'_>, history: &History) -> String {
    if history.receipts.is_empty() {
        return "No receipts.".to_owned();
    }
    let rows = history.receipts.iter().map(|receipt| {
        let words = view.receipt(receipt);
        let refunded = history.refund_of(receipt).map(|refund| format!("(refunded by {refund}) "));
        vec![
            words.id.clone().unwrap_or_default(),
            words.time.map(|when| time(when, &TimeZone::UTC)).unwrap_or_default(),
            words.kind.to_owned(),
            // A long list would widen this column for every row.
            signed(&words.paid, &words.received, &words.prizes, HIGHLIGHTS),
            refunded.unwrap_or_default() + &summary(&words, view.wins(receipt)),
        ]
    });
    let more = history
        .next
        .as_ref()
        .map_or(String::new(), |cursor| paint(DIM, format!("\nFor older ones, add --cursor {cursor}")));
    table(&[">Receipt", "Time", "Kind", "Wallet", "Result"], rows) + &more
}
