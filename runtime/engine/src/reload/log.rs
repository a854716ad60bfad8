//! Logs what a reload changed, with the odds before and after.

use indexmap::IndexMap;
use pullsmith_content::Diagnostic;
use pullsmith_rules::banner::Banner;
use pullsmith_rules::pack::{Layout, Set};
use serde::Serialize;
use tracing::{info, warn};

use super::compare::{Comparison, ContentVersion, FigureChange, OddsChange, differing};
use super::figures::{Figures, Measure};
use crate::Snapshot;

/// The most figures on one line. An edit to a large pool moves every prize in it.
const MOST_FIGURES: usize = 24;

/// The most sets and banners of one reload whose odds are worked out immediately.
const MOST_QUICK: usize = 32;

/// Odds that walk no more states or entries than this take milliseconds.
const QUICK_STATES: u64 = 50_000;

pub(super) fn swap(before: Option<&Snapshot>, after: &Snapshot) {
    let (catalog, previous) = (after.catalog(), before.map(|before| before.revision().id.as_str()));
    let (sets, cards, banners) = (catalog.sets.len(), catalog.card_count(), catalog.banners.len());
    info!(revision = after.revision().id, previous, sets, cards, banners, "revision is live");
    let rules = catalog.economy.rewards.len();
    if rules > 0 && before.is_none_or(|before| before.catalog().economy.rewards.is_empty()) {
        // A root may have held the mod's files since before Pullsmith read them.
        let hint = "`pullsmith rewards` lists them; `enabled = false` under [rewards] in config/server.toml stops them";
        let message = "the reward rules in tcg/rewards now pay players for what they do in the game";
        if before.is_some() { warn!(rules, hint, "{message}") } else { info!(rules, hint, "{message}") }
    }
}

pub(super) fn diagnostics(diagnostics: &[Diagnostic]) {
    diagnostics.iter().for_each(Diagnostic::log);
}

fn is_quick_banner(banner: &Banner) -> bool {
    let counts = banner.tiers.iter().map(|tier| u64::from(tier.horizon()) + 1);
    let entries: usize = banner.pools.iter().map(|pool| pool.featured.len() + pool.others.len()).sum();
    // The wait for the best tier grows faster than its states do.
    banner.rules.is_empty()
        && banner.tiers[0].horizon() <= 1000
        && counts.fold(1, u64::saturating_mul).max(entries as u64) <= QUICK_STATES
}

fn is_quick_set(set: &Set) -> bool {
    let outcomes = |layout: &Layout| {
        let by_slot = layout.slots.iter().map(|slot| (slot.weights.len() as u64).saturating_pow(slot.count));
        by_slot.fold(1, u64::saturating_mul)
    };
    set.rules.is_empty()
        && set.is_by_rarity()
        && set.layouts.iter().map(outcomes).fold(0, u64::saturating_add) <= QUICK_STATES
}

/// Logs every change, and every leap in a figure that the files state. Returns the ids of the sets and banners whose
/// odds would have taken too long, for [`slow_odds`].
pub(super) fn changes(before: &Snapshot, after: &Snapshot) -> Vec<String> {
    let (old, new, revision) = (before.catalog(), after.catalog(), &after.revision().id);
    let (mut quick, mut slow) = (0, Vec::new());
    let mut compare = |id: &str, is_quick: bool| {
        if is_quick && quick < MOST_QUICK {
            quick += 1;
            return Comparison::new(
                ContentVersion::WorkedOut(before),
                ContentVersion::WorkedOut(after),
                id,
                None,
            );
        }
        slow.push(id.to_owned());
        Comparison::new(ContentVersion::Stated(old), ContentVersion::Stated(new), id, None)
    };
    for (set, was, now) in differing(&old.sets, &new.sets) {
        let comparison = compare(set, was.into_iter().chain(now).all(is_quick_set));
        let (odds_before, odds_after) = moved(&comparison);
        let (changed, cards) =
            (changed_keys(was, now), was.zip(now).and_then(|(was, now)| card_changes(was, now)));
        info!(revision, set, changed, cards, odds_before, odds_after, "set {}", verb(was, now));
        warn_of_leaps(revision, &comparison.change());
    }
    let are_models_quick = old.banners.values().all(|banner| is_quick_banner(banner));
    for (banner, was, now) in differing(&old.banners, &new.banners) {
        // A new banner is compared with one of the old.
        let is_quick = was.map_or(are_models_quick, is_quick_banner) && now.is_none_or(is_quick_banner);
        let comparison = compare(banner, is_quick);
        let ((odds_before, odds_after), changed) = (moved(&comparison), changed_keys(was, now));
        info!(revision, banner, changed, odds_before, odds_after, "banner {}", verb(was, now));
        warn_of_leaps(revision, &comparison.change());
    }
    if old.settings != new.settings {
        info!(revision, changed = changed_keys(Some(&old.settings), Some(&new.settings)), "settings changed");
        warn_of_leaps(revision, &Comparison::of_gifts(old, new).change());
    }
    if old.economy != new.economy {
        info!(revision, changed = changed_keys(Some(&old.economy), Some(&new.economy)), "economy changed");
        warn_of_leaps(revision, &Comparison::of_economy(old, new).change());
    }
    if old.presentation != new.presentation {
        let changed = changed_keys(Some(&old.presentation), Some(&new.presentation));
        info!(revision, changed, "presentation changed");
    }
    slow.retain(|id| new.sets.contains_key(id) || new.banners.contains_key(id));
    slow
}

/// Logs the odds that [`changes`] left out, and the leaps that only they show. It can take seconds.
pub(super) fn slow_odds(before: &Snapshot, after: &Snapshot, id: &str) {
    let revision = &after.revision().id;
    let comparison =
        Comparison::new(ContentVersion::WorkedOut(before), ContentVersion::WorkedOut(after), id, None);
    if let Some(error) = &comparison.fault {
        // The fault is in a branch that the trial run did not take, but that a player may.
        return warn!(revision, of = id, error, "the odds cannot be stated");
    }
    let (odds_before, odds_after) = moved(&comparison);
    if odds_before.is_some() || odds_after.is_some() {
        info!(revision, of = id, odds_before, odds_after, "odds worked out");
    }
    let stated = Comparison::new(
        ContentVersion::Stated(before.catalog()),
        ContentVersion::Stated(after.catalog()),
        id,
        None,
    );
    let (logged, mut change) = (stated.change(), comparison.change());
    change.figures.retain(|figure| logged.leaps().all(|leap| leap.name != figure.name));
    warn_of_leaps(revision, &change);
}

/// Warns of figures that may be typos. The web editors ask before they save such a change, but a text editor cannot.
fn warn_of_leaps(revision: &str, change: &OddsChange) {
    let mut leaps = change.leaps();
    let Some(first) = leaps.next() else { return };
    let describe = |FigureChange { name, before, after, .. }: &FigureChange| {
        format!(
            "{name} {} to {}",
            before.as_deref().unwrap_or_default(),
            after.as_deref().unwrap_or_default()
        )
    };
    warn!(
        revision,
        of = change.name,
        compared_with = change.compared_with,
        figure = first.name,
        before = first.before,
        after = first.after,
        also = listed(leaps.map(describe).collect(), "; "),
        "In {}, \"{}\" went from {} to {}. If that is a typo, fix it and run `pullsmith refund`.",
        change.name,
        first.name,
        first.before.as_deref().unwrap_or_default(),
        first.after.as_deref().unwrap_or_default()
    );
}

fn verb<T>(was: Option<T>, now: Option<T>) -> &'static str {
    match (was, now) {
        (None, _) => "added",
        (_, None) => "removed",
        _ => "changed",
    }
}

pub(crate) fn changed_keys<T: Serialize>(was: Option<&T>, now: Option<&T>) -> Option<String> {
    let (was, now) = (serde_json::to_value(was?).ok()?, serde_json::to_value(now?).ok()?);
    let keys = now.as_object()?.iter().filter(|(key, value)| was[key] != **value);
    // These figures have other names in the files.
    let keys = keys.map(|(key, _)| key.replace("layouts", "slots").replace("_seconds", ""));
    Some(keys.collect::<Vec<_>>().join(", "))
}

fn card_changes(was: &Set, now: &Set) -> Option<String> {
    let added = now.cards.iter().filter(|card| was.card(card.number).is_none()).count();
    let edited =
        now.cards.iter().filter(|card| was.card(card.number).is_some_and(|old| old != *card)).count();
    let removed = was.cards.len() + added - now.cards.len();
    (added + edited + removed > 0).then(|| format!("{added} added, {edited} edited, {removed} removed"))
}

/// Returns one phrase for each tier, prize and rarity, keyed by its id.
fn phrases(figures: &Figures) -> IndexMap<&str, String> {
    let mut phrases = IndexMap::new();
    for ((measure, id), figure) in &figures.0 {
        let beside = |measure: Measure, unit: &str| {
            figures.get(measure, id).map(|other| format!(" ({} {unit})", other.shown)).unwrap_or_default()
        };
        let rest = match measure {
            Measure::Base => beside(Measure::Overall, "overall"),
            Measure::PerPack => format!(" a pack{}", beside(Measure::PerCard, "a card")),
            Measure::PrizeOverall => String::new(),
            _ => continue,
        };
        phrases.insert(id.as_str(), format!("{id} {}{rest}", figure.shown));
    }
    phrases
}

/// Returns each side's odds, without those that are the same on both sides.
fn moved(comparison: &Comparison) -> (Option<String>, Option<String>) {
    let before =
        if comparison.compared_with.is_none() { phrases(&comparison.before) } else { IndexMap::new() };
    let after = phrases(&comparison.after);
    let side = |own: &IndexMap<&str, String>, other: &IndexMap<&str, String>| {
        let differing = own.iter().filter(|(id, phrase)| other.get(*id) != Some(phrase));
        listed(differing.map(|(_, phrase)| phrase.clone()).collect(), ", ")
    };
    (side(&before, &after), side(&after, &before))
}

fn listed(mut phrases: Vec<String>, separator: &str) -> Option<String> {
    if phrases.len() > MOST_FIGURES {
        let more = phrases.split_off(MOST_FIGURES).len();
        phrases.push(format!("{more} more"));
    }
    (!phrases.is_empty()).then(|| phrases.join(separator))
}
