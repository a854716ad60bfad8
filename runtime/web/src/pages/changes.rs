//! What has changed in a banner's or a set's terms since a page showed them.

use std::collections::HashMap;

use axum::response::Response;
use pullsmith_engine::{Engine, PlayerRef, QuotedPrice, Snapshot, Target, banner_terms, set_terms};
use pullsmith_rules::banner::{Banner, Between, PokemonRecipe, Prize, SoftPity, Tier};
use pullsmith_rules::catalog::Price;
use pullsmith_rules::chance::Chance;
use pullsmith_rules::pack::{RARE_HOLO, Set, Sheet, Slot};
use pullsmith_rules::plugin::{RuleRef, Rules};
use pullsmith_view::{View, t};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::offers::priced;
use crate::extract::{PathParam, Query};
use crate::page::PlayerPage;
use crate::problem::Problem;
use crate::urls::in_url;

const ROWS_LISTED: usize = 20;

#[derive(Deserialize)]
pub struct ChangesQuery {
    /// The id of the revision that the page showed.
    since: String,
    /// The size of the order, and the price that it was shown at.
    count: Option<u32>,
    amount: Option<u64>,
    currency: Option<String>,
}

/// Each thing that a player pays for, as a label and its value in words.
type Facts = Vec<(String, String)>;

#[derive(Serialize)]
struct Row {
    label: String,
    before: Option<String>,
    now: Option<String>,
}

fn chance(view: &View<'_>, chance: Chance) -> String {
    view.percent(chance.to_f64())
}

fn price_fact(view: &View<'_>, price: Option<&Price>) -> (String, String) {
    (
        view.text("page-fact-price"),
        price.map_or_else(|| view.text("page-not-for-sale"), |price| view.price(price, 1)),
    )
}

fn pokemon_facts(view: &View<'_>, name: &str, recipe: &PokemonRecipe) -> Facts {
    let (traits, any) = (&recipe.traits, || view.text("page-fact-any"));
    let range = |Between { min, max }| {
        if min == max { min.to_string() } else { t!(view, "page-fact-range", min = min, max = max) }
    };
    let ivs = recipe.ivs.map(|iv| iv.map_or_else(any, |iv| iv.to_string()));
    let held_item = traits.held_item.as_ref().map(|id| view.item_name(id));
    let facts = [
        ("page-fact-level", range(recipe.level)),
        ("page-fact-shiny-chance", chance(view, recipe.shiny_chance)),
        ("page-fact-perfect-ivs", range(recipe.perfect_ivs)),
        ("page-fact-ivs", ivs.join(" / ")),
        ("page-fact-nature", traits.nature.as_ref().map_or_else(any, |id| view.nature(id))),
        ("page-fact-ability", traits.ability.as_ref().map_or_else(any, |id| view.ability(id))),
        ("page-fact-gender", traits.gender.as_ref().map_or_else(any, |id| view.gender(id))),
        ("page-fact-held-item", held_item.unwrap_or_else(|| view.text("page-fact-none"))),
    ];
    facts.into_iter().map(|(label, value)| (t!(view, label, name = name), value)).collect()
}

fn tier_facts(view: &View<'_>, name: &str, tier: &Tier, base: Chance) -> Facts {
    let none = || view.text("page-fact-none");
    let rises =
        |soft: SoftPity| t!(view, "page-fact-rises", count = soft.from, step = chance(view, soft.step));
    let facts = [
        ("page-fact-chance", chance(view, base)),
        ("page-fact-rising-chance", tier.pity.soft.map_or_else(none, rises)),
        (
            "page-fact-pity",
            tier.pity.hard.map_or_else(none, |hard| t!(view, "page-fact-by-pull", count = hard)),
        ),
        ("page-fact-featured-share", chance(view, tier.featured_chance)),
        ("page-fact-guarantee", view.text(if tier.guarantee { "page-fact-yes" } else { "page-fact-no" })),
    ];
    facts.into_iter().map(|(label, value)| (t!(view, label, tier = name), value)).collect()
}

/// Returns the banner's own facts with its prizes, and separately the prizes' details.
fn banner_facts(view: &View<'_>, banner: &Banner) -> (Facts, Facts) {
    let group = t!(view, "page-fact-group-banners", name = view.group_name(&banner.pity_group));
    let mut facts = vec![price_fact(view, Some(&banner.cost)), (view.text("page-fact-pity-group"), group)];
    let (mut details, mut rest) = (Facts::new(), Chance::ALWAYS);
    for (index, (tier, pool)) in banner.tiers.iter().zip(&banner.pools).enumerate() {
        let base = if index + 1 == banner.tiers.len() { rest } else { tier.chance.min(rest) };
        rest = rest.minus(base);
        let tier_name = view.tier(Some(banner), &tier.id).name;
        facts.extend(tier_facts(view, &tier_name, tier, base));
        for (entries, message) in
            [(&pool.featured, "page-fact-share-of-featured"), (&pool.others, "page-fact-share-of-tier")]
        {
            let total: f64 = entries.iter().map(|entry| entry.weight as f64).sum();
            for entry in entries {
                let name = view.in_full(&view.prize(&entry.prize));
                // The name of any other prize already says all that a player is shown of it.
                for recipe in entry.prize.parts().iter().filter_map(Prize::pokemon) {
                    details.extend(pokemon_facts(view, &name, recipe));
                }
                details.push((
                    t!(view, "page-fact-limit", name = &name),
                    entry.limit.map_or_else(|| view.text("page-fact-none"), |it| view.limit(it)),
                ));
                let share = view.percent(entry.weight as f64 / total);
                facts.push((name, t!(view, message, share = share, tier = &tier_name)));
            }
        }
    }
    (facts, details)
}

fn slot_words(view: &View<'_>, set: &Set, slot: &Slot) -> String {
    let holo = slot.holo_chance.filter(|_| slot.weights.len() > 1);
    let weights = slot.weights.iter().filter(|(rank, _)| holo.is_none() || *rank != RARE_HOLO);
    let total: f64 = weights.clone().map(|&(_, weight)| weight as f64).sum();
    let rest = 1.0 - holo.map_or(0.0, Chance::to_f64);
    let shares = weights.map(|&(rank, weight)| (rank, rest * weight as f64 / total));
    let shares = shares.chain(holo.map(|holo| (RARE_HOLO, holo.to_f64())));
    let name = |index: usize| match set.named_sheet(index) {
        Some(sheet) => view.sheet_name(&sheet.name),
        None => view.rarity(&set.id, &set.rarities[index].id).name,
    };
    let shares = shares.map(|(rank, share)| format!("{} {}", name(rank), view.percent(share)));
    format!("{} × {}", slot.count, view.list(shares))
}

fn set_facts(view: &View<'_>, set: &Set) -> Facts {
    let mut facts = vec![price_fact(view, set.price.as_ref())];
    for layout in &set.layouts {
        let variant = layout.variant.as_deref().map(|name| view.variant_name(name));
        let name = variant.unwrap_or_else(|| view.text("page-fact-ordinary-pack"));
        facts.push((name.clone(), t!(view, "page-share-of-packs", share = chance(view, layout.chance))));
        for (index, slot) in layout.slots.iter().enumerate() {
            facts.push((
                t!(view, "page-fact-slot", name = &name, number = index + 1),
                slot_words(view, set, slot),
            ));
        }
    }
    let rarities: Vec<_> = set.rarities.iter().map(|rarity| view.rarity(&set.id, &rarity.id).name).collect();
    for card in &set.cards {
        let number = card.label.clone().unwrap_or_else(|| card.number.to_string());
        let mut rarity = rarities[card.rarity].clone();
        if !card.wrappers.is_empty() {
            let wrappers = view.list(card.wrappers.iter().map(|id| view.wrapper_name(id)));
            rarity = t!(view, "page-fact-only-in", rarity = rarity, wrappers = wrappers);
        }
        facts.push((t!(view, "page-fact-card", name = &card.name, number = number), rarity));
    }
    if set.has_tied_cards() {
        facts.push((
            view.text("page-wrappers"),
            view.list(set.wrappers.iter().map(|it| view.wrapper_name(&it.name))),
        ));
    }
    facts.extend(set.sheets.iter().flat_map(|sheet| sheet_facts(view, set, sheet)));
    facts
}

/// Says whether a sheet repeats, and what share of it each card has.
fn sheet_facts(view: &View<'_>, set: &Set, sheet: &Sheet) -> Facts {
    let title = t!(view, "page-fact-sheet", name = view.sheet_name(&sheet.name));
    let repeats = view.text(if sheet.repeats { "page-fact-repeats" } else { "page-fact-no-repeats" });
    let total: u64 = sheet.printings.iter().map(|&(_, weight)| weight).sum();
    let cards = sheet.printings.iter().map(|&(index, weight)| {
        let printing = set.printing(index);
        let card = view.card_name(printing.set, printing.card.number, printing.print);
        (format!("{title} · {card}"), view.percent(weight as f64 / total as f64))
    });
    [(title.clone(), repeats)].into_iter().chain(cards).collect()
}

/// A prize that is listed twice has both of its values.
fn by_label(facts: &Facts) -> HashMap<&str, Vec<&str>> {
    let mut values = HashMap::<_, Vec<_>>::new();
    for (label, value) in facts {
        values.entry(label.as_str()).or_default().push(value.as_str());
    }
    values
}

fn compare(view: &View<'_>, before: &Facts, now: &Facts) -> Vec<Row> {
    let (mut old, mut new) = (by_label(before), by_label(now));
    let row = |(label, _): &(String, String)| {
        let [before, now] =
            [&mut old, &mut new].map(|values| values.remove(label.as_str()).map(|values| values.join("; ")));
        (before != now).then(|| Row { label: label.clone(), before, now })
    };
    let mut rows: Vec<Row> = now.iter().chain(before).filter_map(row).collect();
    // One new prize moves the share of every other, so what came or went is listed first.
    let price = view.text("page-fact-price");
    rows.sort_by_key(|row| row.label != price && row.before.is_some() && row.now.is_some());
    rows
}

fn rule_row(view: &View<'_>, before: &Rules, now: &Rules) -> Option<Row> {
    let name = |rule: &RuleRef| view.rule_name(&rule.plugin);
    let altered =
        |rule: &RuleRef| match !before.contains(rule) && before.iter().any(|old| old.plugin == rule.plugin) {
            true => t!(view, "page-fact-rule-altered", name = name(rule)),
            false => name(rule),
        };
    (before != now).then(|| Row {
        label: view.text("page-fact-rule"),
        before: (!before.is_empty()).then(|| view.list(before.iter().map(name))),
        now: (!now.is_empty()).then(|| view.list(now.iter().map(altered))),
    })
}

fn banner_rows((old_view, old): (&View<'_>, &Banner), (view, new): (&View<'_>, &Banner)) -> Vec<Row> {
    let (before, now) = (banner_facts(old_view, old), banner_facts(view, new));
    // The details of a prize that came or went would only repeat that.
    let details =
        compare(view, &before.1, &now.1).into_iter().filter(|row| row.before.is_some() && row.now.is_some());
    let rule = rule_row(view, &old.rules, &new.rules);
    rule.into_iter().chain(compare(view, &before.0, &now.0)).chain(details).collect()
}

fn set_rows((old_view, old): (&View<'_>, &Set), (view, new): (&View<'_>, &Set)) -> Vec<Row> {
    let rule = rule_row(view, &old.rules, &new.rules);
    rule.into_iter().chain(compare(view, &set_facts(old_view, old), &set_facts(view, new))).collect()
}

/// The terms of a set or a banner as they stand, and how they differ from those that were shown.
#[derive(Serialize)]
struct Changes<'a> {
    name: String,
    terms: String,
    price: Option<&'a Price>,
    /// The path of its odds.
    odds: String,
    rows: Vec<Row>,
}

impl ChangesQuery {
    /// Returns the order's price as it is now, if a rule sets it.
    fn requote(
        &self,
        (engine, live): (&Engine, &Snapshot),
        player: &PlayerRef,
        target: Target<'_>,
    ) -> Result<Option<QuotedPrice>, Problem> {
        let quote = self
            .count
            .map(|count| engine.play().quote(live, Some(player), target, Some(count), &|_| String::new()));
        Ok(quote.transpose()?.and_then(|mut quote| quote.prices.pop()).filter(QuotedPrice::is_set_by_rule))
    }
}

impl Changes<'_> {
    fn into_context(
        mut self,
        view: &View<'_>,
        revision: &str,
        (query, offer): (ChangesQuery, Option<QuotedPrice>),
    ) -> Value {
        if let Some(QuotedPrice { count, price, .. }) = &offer {
            let before =
                query.currency.zip(query.amount).map(|(currency, amount)| view.money(&currency, amount));
            let (label, now) = (t!(view, "page-fact-price-of", count = *count), view.price(price, 1));
            self.rows.retain(|row| row.label != view.text("page-fact-price"));
            self.rows.splice(
                ..0,
                (before.as_ref() != Some(&now)).then_some(Row { label, before, now: Some(now) }),
            );
        }
        let more = self.rows.len().saturating_sub(ROWS_LISTED);
        self.rows.truncate(ROWS_LISTED);
        json!({ "changes": self, "offer": offer.as_ref().map(priced), "more": more, "revision": revision })
    }
}

pub async fn banner(
    PlayerPage(page, player): PlayerPage,
    PathParam(id): PathParam,
    Query(query): Query<ChangesQuery>,
) -> Response {
    page.render("changes.html", move |engine, language| {
        let live = engine.live()?;
        let (view, banner) = (View::new(live.catalog(), language.clone()), live.catalog().banner(&id)?);
        // A ledger that was restored from a backup may lack the revision, and the new terms are still needed.
        let rows = engine.play().revision_shown(&query.since).ok().and_then(|shown| {
            let old = shown.catalog.banners.get(&banner.id)?;
            Some(banner_rows((&View::new(&shown.catalog, language.clone()), old), (&view, banner)))
        });
        let changes = Changes {
            name: view.banner_name(&banner.id),
            terms: banner_terms(banner),
            price: Some(&banner.cost),
            odds: format!("/banners/{}/odds", in_url(&banner.id)),
            rows: rows.unwrap_or_default(),
        };
        let offer = query.requote((engine, &live), &player, Target::Banner(&banner.id))?;
        Ok(changes.into_context(&view, &live.revision().id, (query, offer)))
    })
    .await
}

pub async fn set(
    PlayerPage(page, player): PlayerPage,
    PathParam(id): PathParam,
    Query(query): Query<ChangesQuery>,
) -> Response {
    page.render("changes.html", move |engine, language| {
        let live = engine.live()?;
        let (view, set) = (View::new(live.catalog(), language.clone()), live.catalog().set(&id)?);
        let shown = engine.play().revision_shown(&query.since).ok();
        let rows = shown.and_then(|shown| {
            let old = shown.catalog.sets.get(&set.id)?;
            Some(set_rows((&View::new(&shown.catalog, language.clone()), old), (&view, set)))
        });
        let changes = Changes {
            name: view.set_name(&set.id),
            terms: set_terms(set),
            price: set.price.as_ref(),
            odds: format!("/sets/{}/odds", in_url(&set.id)),
            rows: rows.unwrap_or_default(),
        };
        let offer = query.requote((engine, &live), &player, Target::Set(&set.id))?;
        Ok(changes.into_context(&view, &live.revision().id, (query, offer)))
    })
    .await
}
