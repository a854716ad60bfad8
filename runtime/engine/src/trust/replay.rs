//! Rolls a receipt again, from its seed, under the revision and plugins of its day.

use std::collections::BTreeMap;

use pullsmith_ledger::{Event, Filed, Receipt, RuleRecord, RuleScope};
use pullsmith_rules::banner::{Banner, Pull, Reward};
use pullsmith_rules::dice::{ALGORITHM, Decided};
use pullsmith_rules::pack::Set;
use serde::Serialize;
use utoipa::ToSchema;

use super::archive::Archive;
use super::known_receipt;
use crate::handles::Admin;
use crate::rolls::Roll;
use crate::{Error, Result, Snapshot, Standing};

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Replay {
    /// Whether rolling it again gives the very same result, pity and wallet.
    pub matches: bool,
    /// As it is stored.
    pub receipt: Receipt,
    /// What rolling again gave, where that differs.
    pub replayed: Option<Receipt>,
    /// The draws of each pull or pack.
    pub rolls: Vec<Vec<Draw>>,
    /// The id of the refund that undid it.
    pub refunded_by: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Draw {
    /// Such as `Tier`.
    pub what: &'static str,
    pub outcome: String,
    /// That it had at that moment, with pity and with what was drawn before it.
    pub chance: f64,
}

type Record = Vec<(Decided, Option<f64>)>;

fn with_rule(scope: RuleScope<'_>, rule: Option<&RuleRecord>) -> Standing {
    let states =
        rule.map(|rule| (scope.to_string(), [(rule.plugin.clone(), rule.state_before.clone())].into()));
    Standing { rules: states.into_iter().collect(), ..Standing::default() }
}

/// The receipt that its seed gives, and what the dice decided on the way.
pub fn roll_again(snapshot: &Snapshot, stored: &Receipt) -> Result<(Receipt, Record)> {
    if stored.algorithm != ALGORITHM {
        return Err(Error::Invalid(format!(
            "it was rolled by algorithm {}, which this version lacks",
            stored.algorithm
        )));
    }
    let (catalog, mut roll) = (snapshot.catalog(), Roll::new(snapshot, stored.time, Some(stored.seed))?);
    roll.dice.record = Some(Vec::new());
    let sealed = || stored.changes.packs_received.iter().map(|packs| packs.count).sum::<u64>();
    let owned =
        |rule: &Option<RuleRecord>| rule.as_ref().map(|rule| rule.owned.0.clone()).unwrap_or_default();
    let mut event = stored.event.clone();
    match &stored.event {
        Event::Open { set, packs, rule } => {
            let cards =
                owned(rule).into_iter().filter_map(|(number, count)| Some((number.parse().ok()?, count)));
            let cards = [(set.clone(), cards.collect::<BTreeMap<u32, u64>>())].into();
            let standing = Standing { cards, ..with_rule(RuleScope::Set(set), rule.as_ref()) };
            let wrappers: Vec<&str> = packs.iter().map(|pack| pack.wrapper.as_str()).collect();
            event = roll.open(catalog.set(set)?, &wrappers, &standing)?;
        }
        Event::Pull { banner, pulls, pity_group, pity_before, rule, .. } => {
            let (pity, pokemon) = ([(pity_group.clone(), pity_before.clone())].into(), owned(rule));
            let standing =
                Standing { pity, pokemon, ..with_rule(RuleScope::PityGroup(pity_group), rule.as_ref()) };
            event = roll.pull(catalog.banner(banner)?, &standing, pulls.len() as u32)?;
        }
        Event::Buy { set } => {
            catalog.set(set)?.price.iter().for_each(|price| roll.pay(price, sealed() as u32));
            roll.seal(set, sealed())?;
        }
        Event::Starter => roll.give(&catalog.settings.starter)?,
        Event::Claim => catalog.settings.daily.iter().try_for_each(|daily| roll.give(&daily.gift))?,
        Event::Grant if sealed() > 0 => roll.seal(&stored.changes.packs_received[0].set, sealed())?,
        // Nothing of these is rolled.
        _ => roll.changes = stored.changes.clone(),
    }
    let (record, mut again) =
        (roll.dice.record.take().unwrap_or_default(), roll.into_receipt(stored.player.clone(), event));
    (again.id, again.giver) = (stored.id.clone(), stored.giver.clone());
    Ok((again, record))
}

fn of_pull(banner: &Banner, pull: &Pull, decided: Decided) -> Option<(&'static str, String)> {
    let either = |is: bool, word: &str| if is { word.to_owned() } else { format!("not {word}") };
    let pool = banner.tiers.iter().position(|tier| tier.id == pull.tier).map(|tier| &banner.pools[tier]);
    Some(match decided {
        Decided::Tier(tier) => ("Tier", banner.tiers[tier].name.clone()),
        Decided::Featured(_) if pool.is_some_and(|pool| pool.featured.is_empty()) => return None,
        Decided::Featured(is) => ("Featured", either(is, "featured")),
        Decided::Entry(tier, featured, entry) => {
            ("Prize", banner.pools[tier].entries(featured)[entry].prize.title())
        }
        Decided::Level(level) => ("Level", level.to_string()),
        Decided::Shiny(is) => ("Shiny", either(is, "shiny")),
        Decided::Ivs => {
            let Reward::Pokemon(won) = &pull.reward else { return None };
            ("IVs", won.ivs.to_array().map(|iv| iv.to_string()).join("/"))
        }
        _ => return None,
    })
}

fn of_pack(set: &Set, decided: Decided) -> Option<(&'static str, String)> {
    Some(match decided {
        Decided::Layout(layout) => {
            ("Pack", set.layouts[layout].variant.clone().unwrap_or("ordinary".to_owned()))
        }
        Decided::Rarity(rank) => ("Rarity", set.rarities[rank].name.clone()),
        Decided::Card(index) => {
            let card = &set.cards[index as usize];
            ("Card", format!("{} ({})", card.name, set.rarities[card.rarity].name))
        }
        _ => return None,
    })
}

fn explain(snapshot: &Snapshot, event: &Event, record: &Record) -> Vec<Vec<Draw>> {
    let catalog = snapshot.catalog();
    let draw = |roll: usize, &(decided, chance): &(Decided, Option<f64>)| {
        let (what, outcome) = match (event, decided) {
            (
                Event::Open { rule: Some(rule), .. } | Event::Pull { rule: Some(rule), .. },
                Decided::ForRule,
            ) => ("Rule", format!("a draw for `{}`", rule.plugin)),
            (Event::Pull { banner, pulls, .. }, _) => {
                of_pull(&catalog.banners[banner], &pulls[roll], decided)?
            }
            (Event::Open { set, .. }, _) => of_pack(&catalog.sets[set], decided)?,
            _ => return None,
        };
        // That pity or a guarantee left no choice is worth saying; that a level is fixed is not.
        let is_telling = matches!(
            decided,
            Decided::Tier(_) | Decided::Featured(_) | Decided::Entry(..) | Decided::Card(_)
        );
        let chance = chance.unwrap_or(1.0);
        (is_telling || chance < 1.0).then_some(Draw { what, outcome, chance })
    };
    let rolls = record.split(|(decided, _)| *decided == Decided::Next).skip(1).enumerate();
    rolls.map(|(roll, record)| record.iter().filter_map(|step| draw(roll, step)).collect()).collect()
}

impl Admin<'_> {
    pub fn replay(&self, id: &str) -> Result<Replay> {
        self.engine.ledger.read(|books| {
            let Filed { id, receipt, .. } = known_receipt(books, id)?;
            let refunded_by = books.refund_of(id)?;
            let snapshot = Archive::new(books).get(&receipt.revision)?;
            let (again, record) = roll_again(&snapshot, &receipt)?;
            let (matches, rolls) = (again == receipt, explain(&snapshot, &again.event, &record));
            Ok(Replay { matches, receipt, replayed: (!matches).then_some(again), rolls, refunded_by })
        })
    }
}
