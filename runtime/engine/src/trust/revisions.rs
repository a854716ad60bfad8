//! Lists when each revision was live and what it changed, so that staff can find the pulls of a bad edit.

use std::collections::{BTreeSet, HashMap};

use jiff::Timestamp;
use pullsmith_content::Manifest;
use pullsmith_ledger::{Books, Publication};
use pullsmith_rules::banner::Tier;
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::names::title_case;
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::Result;
use crate::error::{parse_cursor, within};
use crate::handles::Admin;
use crate::reload::{Comparison, ContentVersion, FigureChange, changed_keys};

const LARGEST_PAGE: u32 = 100;

/// For one set or banner. An edit to a large pool can move every prize in it.
const MOST_FIGURES: usize = 12;

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Revisions {
    /// Newest first. A revision that was live twice is listed twice.
    pub revisions: Vec<LivePeriod>,
    /// The cursor of the next page; null on the last.
    pub next: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct LivePeriod {
    pub revision: String,
    #[schema(value_type = String, format = DateTime)]
    pub since: Timestamp,
    /// Null while it is live.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub until: Option<Timestamp>,
    /// Against the revision before it.
    pub changes: Vec<PartChange>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct PartChange {
    /// `banner`, `set`, `settings`, `economy` or `presentation`.
    pub kind: String,
    /// Empty for the last three.
    pub id: String,
    pub name: String,
    /// `added`, `removed` or `changed`.
    pub change: &'static str,
    /// Whether it has odds that it did not have before, which a refund's `odds_of` can select.
    pub new_odds: bool,
    /// For people, such as `Legendary, base: 0.9% → 9%`.
    pub details: Vec<String>,
}

/// A catalog that holds only the `parts` of an archived revision that are named.
pub(crate) fn restore_parts(books: &Books<'_>, manifest: &Manifest, parts: &[&str]) -> Result<Catalog> {
    let wanted = parts.iter().filter_map(|&part| Some((part.to_owned(), manifest.get(part)?.clone())));
    Ok(crate::archived::restore(books, "", wanted.collect(), None)?.catalog)
}

/// All that decides what a pull or a pack of `part` gives. Its price, names, look and dates do not.
fn odds_of(catalog: &Catalog, part: &str) -> Option<Value> {
    match part.split_once('/')? {
        ("banner", id) => catalog.banners.get(id).map(|banner| {
            let tiers: Vec<Tier> =
                banner.tiers.iter().map(|tier| Tier { name: String::new(), ..tier.clone() }).collect();
            json!([tiers, banner.pools, banner.rules])
        }),
        (_, id) => catalog.sets.get(id).map(|set| {
            let cards: Vec<_> = set.cards.iter().map(|card| (card.number, card.rarity)).collect();
            json!([set.layouts, cards, set.rules, set.sheet_terms()])
        }),
    }
}

/// Every revision in which `part` had the odds that it had in `revision`. None if it was not in that one.
pub(super) fn with_same_odds(
    books: &Books<'_>,
    revision: &str,
    part: &str,
) -> Result<Option<BTreeSet<String>>> {
    let odds_in = |manifest: &Manifest| restore_parts(books, manifest, &[part]).map(|it| odds_of(&it, part));
    let Some(wanted) = odds_in(&books.manifest(revision)?)? else { return Ok(None) };
    let (mut found, mut is_same_by_hash) = (BTreeSet::new(), HashMap::new());
    for id in books.revisions()? {
        let manifest = books.manifest(&id)?;
        let Some(hash) = manifest.get(part) else { continue };
        if !is_same_by_hash.contains_key(hash) {
            is_same_by_hash.insert(hash.clone(), odds_in(&manifest)?.as_ref() == Some(&wanted));
        }
        if is_same_by_hash[hash] {
            found.insert(id);
        }
    }
    Ok(Some(found))
}

fn definition(catalog: &Catalog, part: &str) -> Value {
    match part.split_once('/') {
        Some(("banner", id)) => json!(catalog.banners.get(id)),
        Some((_, id)) => json!(catalog.sets.get(id)),
        None if part == "presentation" => json!(catalog.presentation),
        None if part == "economy" => json!(catalog.economy),
        None => json!(catalog.settings),
    }
}

fn part_change(books: &Books<'_>, manifests: [&Manifest; 2], part: &str) -> Result<PartChange> {
    let [before, after] = manifests.map(|manifest| restore_parts(books, manifest, &[part]));
    let (before, after) = (before?, after?);
    let (was, now) = (definition(&before, part), definition(&after, part));
    let change = match manifests.map(|manifest| manifest.contains_key(part)) {
        [false, _] => "added",
        [_, false] => "removed",
        _ => "changed",
    };
    let (kind, id) = part.split_once('/').unwrap_or((part, ""));
    let mut details = Vec::new();
    // An absent presentation or economy holds the defaults, so it can be compared too.
    if change == "changed" || ["presentation", "economy"].contains(&kind) {
        let comparison = match kind {
            "economy" => Comparison::of_economy(&before, &after),
            _ => Comparison::new(ContentVersion::Stated(&before), ContentVersion::Stated(&after), id, None),
        };
        let figures = comparison.change().figures;
        let moved = figures.into_iter().filter(|figure| figure.before != figure.after).take(MOST_FIGURES);
        details.extend(moved.map(|FigureChange { name, before, after, .. }| {
            let [before, after] = [before, after].map(|shown| shown.unwrap_or_else(|| "none".to_owned()));
            format!("{name}: {before} → {after}")
        }));
        details.extend(changed_keys(Some(&was), Some(&now)).map(|keys| format!("Edited: {keys}")));
    }
    let name = now["name"].as_str().or(was["name"].as_str()).map_or_else(|| title_case(kind), str::to_owned);
    let new_odds = odds_of(&after, part).is_some_and(|odds| Some(odds) != odds_of(&before, part));
    Ok(PartChange { kind: kind.to_owned(), id: id.to_owned(), name, change, new_odds, details })
}

fn changes(books: &Books<'_>, before: Option<&Publication>, after: &Publication) -> Result<Vec<PartChange>> {
    let old = before.map(|before| books.manifest(&before.revision)).transpose()?.unwrap_or_default();
    let new = books.manifest(&after.revision)?;
    let parts: BTreeSet<&String> = old.keys().chain(new.keys()).collect();
    // A new build of a plugin shows as a change to the `rule` of whatever uses it, and a new image as a change
    // to the presentation.
    let is_file = |part: &str| part.starts_with("plugin/") || part.starts_with("image/");
    let differs = |part: &&String| old.get(*part) != new.get(*part) && !is_file(part);
    parts.into_iter().filter(differs).map(|part| part_change(books, [&old, &new], part)).collect()
}

impl Revisions {
    /// How many revisions to list, unless another number is asked for.
    pub const PAGE: u32 = 20;
}

impl Admin<'_> {
    /// Up to `limit` of them, from where an earlier page's `next` left off.
    pub fn revisions(&self, cursor: Option<&str>, limit: u32) -> Result<Revisions> {
        within("`limit`", limit, LARGEST_PAGE)?;
        // A cursor is the last publication of the page before, which tells when this page's first one ended.
        let cursor = parse_cursor(cursor)?;
        let newest = cursor.unwrap_or(i64::MAX);
        self.engine.ledger.read(|books| {
            let (log, first) = (books.publications(newest, limit + 2)?, usize::from(cursor.is_some()));
            let (end, mut revisions) = (log.len().min(first + limit as usize), Vec::new());
            for index in first..end {
                revisions.push(LivePeriod {
                    revision: log[index].revision.clone(),
                    since: log[index].time,
                    until: index.checked_sub(1).map(|next| log[next].time),
                    changes: changes(books, log.get(index + 1), &log[index])?,
                });
                books.renew_view()?;
            }
            Ok(Revisions { revisions, next: (end < log.len()).then(|| log[end - 1].id.to_string()) })
        })
    }
}
