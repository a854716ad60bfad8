//! The figures by which two versions of a set, a banner, the gifts or the economy are compared.
//!
//! Some are stated in the files, and cost nothing to read. The rest come from the odds engine, and are
//! present only where the caller had the time to work the odds out.

use indexmap::IndexMap;
use pullsmith_rules::banner::{Banner, Entry, Pool, Prize, Tier};
use pullsmith_rules::catalog::{Price, Settings};
use pullsmith_rules::chance::{Chance, percent, significant};
use pullsmith_rules::economy::Economy;
use pullsmith_rules::odds::{BannerOdds, PackOdds};
use pullsmith_rules::pack::{RARE_HOLO, Set, Slot};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Measure {
    Price,
    /// A tier's chance without pity.
    Base,
    /// A tier's share of pulls, with pity.
    Overall,
    HardPity,
    SoftFrom,
    SoftStep,
    FeaturedChance,
    PullsToFeatured,
    AnyShiny,
    PrizeOverall,
    /// A prize's share of its list in a pool.
    PrizeShare,
    PrizeShiny,
    /// How much a prize or a gift gives, or an offer or a card costs.
    Amount,
    PerPack,
    PerCard,
    VariantChance,
    RewardChance,
}

pub(super) struct Figure {
    pub name: String,
    pub value: f64,
    pub shown: String,
}

/// Figures are keyed by the measure and the id of what is measured, so that they still match after a change of name.
#[derive(Default)]
pub(super) struct Figures(pub IndexMap<(Measure, String), Figure>);

fn about(is_exact: bool) -> &'static str {
    if is_exact { "" } else { "about " }
}

impl Figures {
    pub fn get(&self, measure: Measure, id: &str) -> Option<&Figure> {
        self.0.get(&(measure, id.to_owned()))
    }

    fn add(&mut self, measure: Measure, id: &str, name: String, value: f64, shown: String) {
        self.0.insert((measure, id.to_owned()), Figure { name, value, shown });
    }

    fn add_chance(&mut self, measure: Measure, id: &str, name: String, chance: f64, is_exact: bool) {
        self.add(measure, id, name, chance, format!("{}{}", about(is_exact), percent(chance)));
    }

    fn add_count(&mut self, measure: Measure, id: &str, name: String, count: u64) {
        self.add(measure, id, name, count as f64, count.to_string());
    }

    fn add_price(&mut self, name: &str, Price { currency, amount }: &Price) {
        self.add(Measure::Price, "", name.to_owned(), *amount as f64, format!("{amount} {currency}"));
    }

    /// `id` and `name` are those of whatever gives the `prizes`.
    fn add_amounts(&mut self, id: &str, name: &str, prizes: &[Prize], times: u32) {
        for prize in prizes.iter().flat_map(Prize::parts) {
            let (Some([_, most]), (_, what)) = (prize.amounts(), prize.kind_and_id()) else { continue };
            let name = format!("{name}, amount of {what}");
            self.add_count(Measure::Amount, &format!("{id}/{what}"), name, most * u64::from(times));
        }
    }

    pub fn of_banner(banner: &Banner, odds: Option<&BannerOdds>) -> Self {
        let mut figures = Self::default();
        figures.add_price("Cost of a pull", &banner.cost);
        let mut rest = Chance::ALWAYS;
        for (index, Tier { id, name, chance, .. }) in banner.tiers.iter().enumerate() {
            let base = if index + 1 == banner.tiers.len() { rest } else { rest.min(*chance) };
            rest = rest.minus(base);
            figures.add_chance(Measure::Base, id, format!("{name}, base"), base.to_f64(), true);
            if let Some(odds) = odds {
                let name = format!("{name}, with pity");
                figures.add_chance(Measure::Overall, id, name, odds.tiers[id].overall, odds.exact);
            }
        }
        for (tier, pool) in banner.tiers.iter().zip(&banner.pools) {
            figures.add_tier(tier, pool);
            figures.add_entries(tier, "featured", &pool.featured);
            figures.add_entries(tier, "others", &pool.others);
        }
        if let Some(odds) = odds {
            figures.add_banner_odds(odds);
        }
        figures
    }

    fn add_tier(&mut self, tier: &Tier, pool: &Pool) {
        let Tier { id, name, pity, .. } = tier;
        let (hard, shown) =
            pity.hard.map_or((f64::INFINITY, "none".to_owned()), |hard| (hard.into(), hard.to_string()));
        self.add(Measure::HardPity, id, format!("{name}, hard pity"), hard, shown);
        if let Some(soft) = pity.soft {
            self.add_count(Measure::SoftFrom, id, format!("{name}, start of soft pity"), soft.from.into());
            self.add_chance(
                Measure::SoftStep,
                id,
                format!("{name}, step of soft pity"),
                soft.step.to_f64(),
                true,
            );
        }
        if !pool.featured.is_empty() && !pool.others.is_empty() {
            let chance = tier.featured_chance.to_f64();
            self.add_chance(Measure::FeaturedChance, id, format!("{name}, featured"), chance, true);
        }
    }

    fn add_entries(&mut self, tier: &Tier, list: &str, entries: &[Entry]) {
        let total: f64 = entries.iter().map(|entry| entry.weight as f64).sum();
        // A list may hold one prize several times, so its entries are added up.
        let mut weights: IndexMap<String, (f64, Option<f64>)> = IndexMap::new();
        let mut amounts: IndexMap<&str, u64> = IndexMap::new();
        for Entry { weight, prize, .. } in entries {
            let (all, shiny) = weights.entry(prize.title()).or_default();
            *all += *weight as f64;
            if let Some(recipe) = prize.pokemon() {
                *shiny.get_or_insert(0.0) += *weight as f64 * recipe.shiny_chance.to_f64();
            }
            if let Some([_, amount]) = prize.amounts() {
                let largest = amounts.entry(prize.kind_and_id().1).or_default();
                *largest = amount.max(*largest);
            }
        }
        let id = |prize: &str| format!("{}/{list}/{prize}", tier.id);
        for (title, (weight, shiny)) in weights {
            let name = format!("Share of its pool: {title}");
            self.add_chance(Measure::PrizeShare, &id(&title), name, weight / total, true);
            if let Some(shiny) = shiny {
                let name = format!("Shiny chance: {title}");
                self.add_chance(Measure::PrizeShiny, &id(&title), name, shiny / weight, true);
            }
        }
        for (prize, amount) in amounts {
            self.add_count(
                Measure::Amount,
                &id(prize),
                format!("Amount of {prize} in {}", tier.name),
                amount,
            );
        }
    }

    fn add_banner_odds(&mut self, odds: &BannerOdds) {
        if let Some(mean) = odds.featured.as_ref().and_then(|wait| wait.mean) {
            self.add(
                Measure::PullsToFeatured,
                "",
                "Pulls to the featured".to_owned(),
                mean,
                significant(mean, 4),
            );
        }
        self.add_chance(Measure::AnyShiny, "", "Any shiny".to_owned(), odds.shiny, odds.exact);
        let entries = odds.tiers.values().flat_map(|tier| &tier.entries);
        let featured: std::collections::HashSet<&str> =
            entries.filter(|entry| entry.featured).map(|entry| entry.prize.name.as_str()).collect();
        let mut prizes: Vec<_> = odds.prizes.iter().collect();
        prizes.sort_by_key(|prize| !featured.contains(prize.name.as_str()));
        for prize in prizes {
            self.add_chance(
                Measure::PrizeOverall,
                &prize.name,
                prize.name.clone(),
                prize.overall,
                odds.exact,
            );
        }
    }

    pub fn of_set(set: &Set, odds: Option<&PackOdds>) -> Self {
        let mut figures = Self::default();
        set.price.iter().for_each(|price| figures.add_price("Price", price));
        let (sizes, about) = (set.rarity_sizes(), about(odds.is_some_and(|odds| odds.exact)));
        let stated = stated_per_pack(set);
        for (rank, rarity) in set.rarities.iter().enumerate().filter(|(rank, _)| sizes[*rank] > 0) {
            let odds = odds.and_then(|odds| odds.rarities.get(&rarity.id));
            let per_pack = odds.map_or(stated[rank], |odds| odds.per_pack);
            let shown = format!("{about}{}", significant(per_pack, 4));
            figures.add(Measure::PerPack, &rarity.id, format!("{}, a pack", rarity.name), per_pack, shown);
            if let Some(odds) = odds {
                let name = format!("{}, each card", rarity.name);
                figures.add_chance(Measure::PerCard, &rarity.id, name, odds.per_card, about.is_empty());
            }
        }
        for (sheet, &cards) in set.sheets.iter().zip(&stated_by_sheet(set)[set.rarities.len()..]) {
            let (id, name) = (format!("sheet/{}", sheet.name), format!("The sheet {}, a pack", sheet.name));
            figures.add(Measure::PerPack, &id, name, cards, significant(cards, 4));
        }
        for (rarity, rate) in set.dust.iter().flat_map(|dust| &dust.rarities) {
            for (verb, amount) in [("sell", rate.sell), ("craft", rate.craft)] {
                let name = format!("Dust to {verb} {rarity}");
                amount.into_iter().for_each(|it| figures.add_count(Measure::Amount, &name, name.clone(), it));
            }
        }
        figures.add_amounts("completion", "Completion", &set.completion, 1);
        for layout in &set.layouts {
            let Some(name) = &layout.variant else { continue };
            figures.add_chance(
                Measure::VariantChance,
                name,
                format!("Chance of {name}"),
                layout.chance.to_f64(),
                true,
            );
        }
        figures
    }

    pub fn of_economy(economy: &Economy) -> Self {
        let mut figures = Self::default();
        for offer in &economy.offers {
            for Price { currency, amount } in &offer.cost {
                let name = format!("{}, cost in {currency}", offer.name);
                figures.add_count(Measure::Amount, &format!("cost/{}/{currency}", offer.id), name, *amount);
            }
            figures.add_amounts(&format!("offer/{}", offer.id), &offer.name, &offer.gives, 1);
        }
        for rule in &economy.rewards {
            // A rule's id can pass to one that is added before it, so what it pays tells it from the others.
            let prizes: Vec<&str> = rule.gives.iter().map(|prize| prize.kind_and_id().1).collect();
            let key = format!("{} {}", rule.milestones_name(), prizes.join(" "));
            let key = if figures.get(Measure::RewardChance, &key).is_some() { &rule.id } else { &key };
            let (name, chance) = (format!("The rule {}", rule.id), rule.chance.to_f64());
            figures.add_chance(Measure::RewardChance, key, format!("{name}, chance"), chance, true);
            figures.add_amounts(&format!("rule/{key}"), &name, &rule.gives, rule.amount);
        }
        figures
    }

    pub fn of_gifts(settings: &Settings) -> Self {
        let mut figures = Self::default();
        let daily = settings.daily.iter().map(|daily| ("Daily gift", &daily.gift));
        for (title, gift) in daily.chain([("Starter gift", &settings.starter)]) {
            let currencies = gift.currencies.iter().map(|(currency, amount)| (currency.as_str(), amount));
            for (what, amount) in
                currencies.chain(gift.packs.iter().map(|(set, count)| (set.as_str(), count)))
            {
                let name = format!("{title}, {what}");
                figures.add_count(Measure::Amount, &name, name.clone(), *amount);
            }
        }
        figures
    }
}

/// Returns how many cards of each rarity a pack would hold if none ever ran out and there were no rule.
fn stated_per_pack(set: &Set) -> Vec<f64> {
    let mut per_pack = vec![0.0; set.rarities.len()];
    for (sheet, cards) in stated_by_sheet(set).into_iter().enumerate() {
        per_pack.iter_mut().zip(set.rank_shares(sheet)).for_each(|(total, share)| *total += cards * share);
    }
    per_pack
}

/// Returns how many cards a pack would take from each sheet, on the same terms.
fn stated_by_sheet(set: &Set) -> Vec<f64> {
    let mut sizes = set.rarity_sizes();
    sizes.extend(set.sheets.iter().map(|sheet| sheet.printings.len() as u32));
    let mut per_pack = vec![0.0; sizes.len()];
    for layout in &set.layouts {
        for Slot { count, weights, holo_chance } in &layout.slots {
            let cards = layout.chance.to_f64() * f64::from(*count);
            let holo = holo_chance.filter(|_| sizes[RARE_HOLO] > 0).map(Chance::to_f64);
            let by_weight = || {
                weights.iter().filter(|&&(rank, _)| sizes[rank] > 0 && (rank != RARE_HOLO || holo.is_none()))
            };
            let total: f64 = by_weight().map(|&(_, weight)| weight as f64).sum();
            let holo = holo.map_or(0.0, |chance| if total > 0.0 { chance } else { 1.0 });
            per_pack[RARE_HOLO] += cards * holo;
            for &(rank, weight) in by_weight() {
                per_pack[rank] += cards * (1.0 - holo) * weight as f64 / total;
            }
        }
    }
    per_pack
}
