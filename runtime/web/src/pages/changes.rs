//! What has changed in a banner's or a set's terms since a page showed them.

use std::collections::HashMap;

use axum::response::Response;
use pullsmith_engine::{banner_terms, set_terms};
use pullsmith_rules::banner::{Banner, Between, PokemonRecipe, Prize, Tier};
use pullsmith_rules::catalog::{Catalog, Price};
use pullsmith_rules::chance::{Chance, grouped, percent};
use pullsmith_rules::names::{bare_name, title_case};
use pullsmith_rules::pack::{RARE_HOLO, Set, Slot};
use pullsmith_rules::plugin::RuleRef;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::prizes::Shown;
use crate::extract::{PathParam, Query};
use crate::page::PlayerPage;
use crate::templates::in_url;

const ROWS_LISTED: usize = 20;

#[derive(Deserialize)]
pub struct Since {
    /// A revision's id.
    since: String,
}

/// Each thing that a player pays for, as a label and its value in words.
type Facts = Vec<(String, String)>;

#[derive(Serialize)]
struct Row {
    label: String,
    before: Option<String>,
    now: Option<String>,
}

fn chance(chance: Chance) -> String {
    percent(chance.to_f64())
}

fn price_fact(price: Option<&Price>) -> (String, String) {
    let words = |price: &Price| format!("{} {}", grouped(price.amount), title_case(&price.currency));
    ("Price of one".to_owned(), price.map_or_else(|| "Not for sale".to_owned(), words))
}

fn range(Between { min, max }: Between) -> String {
    if min == max { min.to_string() } else { format!("{min} to {max}") }
}

fn pokemon_facts(name: &str, recipe: &PokemonRecipe) -> Facts {
    let traits = &recipe.traits;
    let named = |id: &Option<String>, unset: &str| {
        id.as_deref().map_or_else(|| unset.to_owned(), |id| title_case(bare_name(id)))
    };
    let ivs = recipe.ivs.map(|iv| iv.map_or_else(|| "any".to_owned(), |iv| iv.to_string()));
    let facts = [
        ("level", range(recipe.level)),
        ("shiny chance", chance(recipe.shiny_chance)),
        ("perfect IVs", range(recipe.perfect_ivs)),
        ("IVs", ivs.join(" / ")),
        ("nature", named(&traits.nature, "Any")),
        ("ability", named(&traits.ability, "Any")),
        ("gender", named(&traits.gender, "Any")),
        ("held item", named(&traits.held_item, "None")),
    ];
    facts.into_iter().map(|(what, value)| (format!("{name}: {what}"), value)).collect()
}

fn tier_facts(tier: &Tier, base: Chance) -> Facts {
    let soft = tier.pity.soft.map(|soft| format!("From pull {}, by {}", soft.from, chance(soft.step)));
    let facts = [
        ("chance", chance(base)),
        ("rising chance", soft.unwrap_or_else(|| "None".to_owned())),
        ("pity", tier.pity.hard.map_or_else(|| "None".to_owned(), |hard| format!("By pull {hard}"))),
        ("rate-up share", chance(tier.featured_chance)),
        ("guarantee", if tier.guarantee { "Yes" } else { "No" }.to_owned()),
    ];
    facts.into_iter().map(|(what, value)| (format!("{} {what}", tier.name), value)).collect()
}

/// The banner's own facts and its prizes, and then the prizes' details.
fn banner_facts(catalog: &Catalog, banner: &Banner) -> (Facts, Facts) {
    let pity_group = ("Pity counts with".to_owned(), format!("{} banners", title_case(&banner.pity_group)));
    let (mut facts, mut details) = (vec![price_fact(Some(&banner.cost)), pity_group], Facts::new());
    let mut rest = Chance::ALWAYS;
    for (index, (tier, pool)) in banner.tiers.iter().zip(&banner.pools).enumerate() {
        let base = if index + 1 == banner.tiers.len() { rest } else { tier.chance.min(rest) };
        rest = rest.minus(base);
        facts.extend(tier_facts(tier, base));
        for (entries, group) in
            [(&pool.featured, format!("{} rate-up", tier.name)), (&pool.others, tier.name.clone())]
        {
            let total: f64 = entries.iter().map(|entry| entry.weight as f64).sum();
            for entry in entries {
                let name = Shown::prize(catalog, &entry.prize).name;
                if let Prize::Pokemon(recipe) = &entry.prize {
                    details.extend(pokemon_facts(&name, recipe));
                }
                facts.push((name, format!("{} of {group} prizes", percent(entry.weight as f64 / total))));
            }
        }
    }
    (facts, details)
}

fn slot_words(set: &Set, slot: &Slot) -> String {
    let holo = slot.holo_chance.filter(|_| slot.weights.len() > 1);
    let weights = slot.weights.iter().filter(|(rank, _)| holo.is_none() || *rank != RARE_HOLO);
    let total: f64 = weights.clone().map(|&(_, weight)| weight as f64).sum();
    let rest = 1.0 - holo.map_or(0.0, Chance::to_f64);
    let shares = weights.map(|&(rank, weight)| (rank, rest * weight as f64 / total));
    let shares = shares.chain(holo.map(|holo| (RARE_HOLO, holo.to_f64())));
    let shares = shares.map(|(rank, share)| format!("{} {}", set.rarities[rank].name, percent(share)));
    format!("{} × {}", slot.count, shares.collect::<Vec<_>>().join(", "))
}

fn set_facts(set: &Set) -> Facts {
    let mut facts = vec![price_fact(set.price.as_ref())];
    for layout in &set.layouts {
        let name = layout.variant.as_deref().unwrap_or("Ordinary pack");
        facts.push((name.to_owned(), format!("{} of packs", chance(layout.chance))));
        for (index, slot) in layout.slots.iter().enumerate() {
            facts.push((format!("{name}, slot {}", index + 1), slot_words(set, slot)));
        }
    }
    for card in &set.cards {
        let number = card.label.clone().unwrap_or_else(|| card.number.to_string());
        facts.push((format!("{} (no. {number})", card.name), set.rarities[card.rarity].name.clone()));
    }
    facts
}

/// A prize that is listed twice has both of its values.
fn by_label(facts: &Facts) -> HashMap<&str, Vec<&str>> {
    let mut values = HashMap::<_, Vec<_>>::new();
    for (label, value) in facts {
        values.entry(label.as_str()).or_default().push(value.as_str());
    }
    values
}

fn compare(before: &Facts, now: &Facts) -> Vec<Row> {
    let (mut old, mut new) = (by_label(before), by_label(now));
    let row = |(label, _): &(String, String)| {
        let [before, now] =
            [&mut old, &mut new].map(|values| values.remove(label.as_str()).map(|values| values.join("; ")));
        (before != now).then(|| Row { label: label.clone(), before, now })
    };
    let mut rows: Vec<Row> = now.iter().chain(before).filter_map(row).collect();
    // One new prize moves the share of every other, so what came or went is listed first.
    rows.sort_by_key(|row| row.label != price_fact(None).0 && row.before.is_some() && row.now.is_some());
    rows
}

fn rule_row(before: Option<&RuleRef>, now: Option<&RuleRef>) -> Option<Row> {
    let name = |rule: &RuleRef| title_case(&rule.plugin);
    let is_same_plugin = before.map(name) == now.map(name);
    let altered = |rule| if is_same_plugin { format!("{}, altered", name(rule)) } else { name(rule) };
    (before != now).then(|| Row { label: "Rule".to_owned(), before: before.map(name), now: now.map(altered) })
}

fn banner_rows((old_catalog, old): (&Catalog, &Banner), (catalog, new): (&Catalog, &Banner)) -> Vec<Row> {
    let (before, now) = (banner_facts(old_catalog, old), banner_facts(catalog, new));
    // The details of a prize that came or went would only repeat that.
    let details =
        compare(&before.1, &now.1).into_iter().filter(|row| row.before.is_some() && row.now.is_some());
    let rule = rule_row(old.rule.as_ref(), new.rule.as_ref());
    rule.into_iter().chain(compare(&before.0, &now.0)).chain(details).collect()
}

fn set_rows(old: &Set, new: &Set) -> Vec<Row> {
    let rule = rule_row(old.rule.as_ref(), new.rule.as_ref());
    rule.into_iter().chain(compare(&set_facts(old), &set_facts(new))).collect()
}

/// The terms of a set or a banner as they stand, and how they differ from those that were shown.
#[derive(Serialize)]
struct Changes<'a> {
    name: &'a str,
    terms: String,
    price: Option<&'a Price>,
    /// The path of its odds.
    odds: String,
    rows: Vec<Row>,
}

impl Changes<'_> {
    fn into_context(mut self, revision: &str) -> Value {
        let more = self.rows.len().saturating_sub(ROWS_LISTED);
        self.rows.truncate(ROWS_LISTED);
        json!({ "changes": self, "more": more, "revision": revision })
    }
}

pub async fn banner(
    PlayerPage(page, _): PlayerPage,
    PathParam(id): PathParam,
    Query(query): Query<Since>,
) -> Response {
    page.render("changes.html", move |engine| {
        let live = engine.live()?;
        let (catalog, banner) = (live.catalog(), live.catalog().banner(&id)?);
        // A ledger that was restored from a backup may lack the revision, and the new terms are still needed.
        let rows = engine.play().revision_shown(&query.since).ok().and_then(|shown| {
            let old = shown.catalog.banners.get(&banner.id)?;
            Some(banner_rows((&shown.catalog, old), (catalog, banner)))
        });
        let changes = Changes {
            name: &banner.name,
            terms: banner_terms(banner),
            price: Some(&banner.cost),
            odds: format!("/banners/{}/odds", in_url(&banner.id)),
            rows: rows.unwrap_or_default(),
        };
        Ok(changes.into_context(&live.revision().id))
    })
    .await
}

pub async fn set(
    PlayerPage(page, _): PlayerPage,
    PathParam(id): PathParam,
    Query(query): Query<Since>,
) -> Response {
    page.render("changes.html", move |engine| {
        let live = engine.live()?;
        let set = live.catalog().set(&id)?;
        let shown = engine.play().revision_shown(&query.since).ok();
        let rows = shown.and_then(|shown| Some(set_rows(shown.catalog.sets.get(&set.id)?, set)));
        let changes = Changes {
            name: &set.name,
            terms: set_terms(set),
            price: set.price.as_ref(),
            odds: format!("/sets/{}/odds", in_url(&set.id)),
            rows: rows.unwrap_or_default(),
        };
        Ok(changes.into_context(&live.revision().id))
    })
    .await
}
