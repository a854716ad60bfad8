//! Rolls a receipt again, from its seed, under the revision and plugins of its day.

use pullsmith_ledger::{Event, Receipt, Rolls, StoredReceipt};
use pullsmith_rules::banner::{Banner, Pull};
use pullsmith_rules::dice::{ALGORITHM, Decided};
use pullsmith_rules::pack::{Print, Set};
use serde::Serialize;
use utoipa::ToSchema;

use super::archive::Archive;
use super::known_receipt;
use crate::handles::Admin;
use crate::rolls::Roll;
use crate::{Error, Result, Snapshot, requests};

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Replay {
    /// Whether rolling it again gives the very same result, pity and wallet.
    pub matches: bool,
    /// As it is stored.
    pub receipt: Receipt,
    /// What rolling again gave, where that differs.
    pub replayed: Option<Receipt>,
    /// The draws of each pull, pack or reward rule, or of all that an offer gave.
    pub rolls: Vec<Vec<Draw>>,
    /// The id of the refund that undid it.
    pub refunded_by: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Draw {
    /// Such as `Tier`.
    pub what: &'static str,
    pub outcome: String,
    /// The chance that it had at that moment, with pity and with what was drawn before it.
    pub chance: f64,
}

type Record = Vec<(Decided, Option<f64>)>;

/// Returns the finished roll of a receipt's seed, which has kept a record, and its event.
pub(super) fn replayed<'a>(snapshot: &'a Snapshot, stored: &Receipt) -> Result<(Roll<'a>, Event)> {
    if stored.algorithm != ALGORITHM {
        let message = format!("it was rolled by algorithm {}, which this version lacks", stored.algorithm);
        return Err(Error::Invalid(message));
    }
    let mut roll = Roll::new(snapshot, stored.time, Some(stored.seed))?;
    roll.dice.record = Some(Vec::new());
    requests::replay(stored, &mut roll).map(|event| (roll, event))
}

/// The receipt that its seed gives, and what the dice decided on the way.
pub fn roll_again(snapshot: &Snapshot, stored: &Receipt) -> Result<(Receipt, Record)> {
    let (mut roll, event) = replayed(snapshot, stored)?;
    let (record, mut again) =
        (roll.dice.record.take().unwrap_or_default(), roll.into_receipt(stored.player.clone(), event));
    (again.id, again.counterparty, again.giver) =
        (stored.id.clone(), stored.counterparty.clone(), stored.giver.clone());
    Ok((again, record))
}

fn either(is: bool, word: &str) -> String {
    if is { word.to_owned() } else { format!("not {word}") }
}

fn of_prize(decided: Decided) -> Option<(&'static str, String)> {
    Some(match decided {
        Decided::Level(level) => ("Level", level.to_string()),
        Decided::Shiny(is) => ("Shiny", either(is, "shiny")),
        Decided::Count(count) => ("Count", count.to_string()),
        _ => return None,
    })
}

fn of_pull(banner: &Banner, pull: &Pull, decided: Decided) -> Option<(&'static str, String)> {
    let pool = banner.tiers.iter().position(|tier| tier.id == pull.tier).map(|tier| &banner.pools[tier]);
    Some(match decided {
        Decided::Tier(tier) => ("Tier", banner.tiers[tier].name.clone()),
        Decided::Featured(_) if pool.is_some_and(|pool| pool.featured.is_empty()) => return None,
        Decided::Featured(is) => ("Featured", either(is, "featured")),
        Decided::Entry(tier, featured, entry) => {
            ("Prize", banner.pools[tier].entries(featured)[entry].prize.title())
        }
        Decided::Ivs => {
            let won = pull.reward.pokemon()?;
            ("IVs", won.ivs.to_array().map(|iv| iv.to_string()).join("/"))
        }
        _ => of_prize(decided)?,
    })
}

fn of_pack(set: &Set, decided: Decided) -> Option<(&'static str, String)> {
    Some(match decided {
        Decided::Layout(layout) => {
            ("Pack", set.layouts[layout].variant.clone().unwrap_or("ordinary".to_owned()))
        }
        Decided::Sheet(index) => match set.named_sheet(index) {
            Some(sheet) => ("Sheet", sheet.name.clone()),
            None => ("Rarity", set.rarities[index].name.clone()),
        },
        Decided::Group(index) => {
            let printing = set.printing(index);
            ("Group", format!("{} cards with the weight of {}", printing.rarity.name, printing.card.name))
        }
        Decided::Card(index) => {
            let printing = set.printing(index);
            let mut details = vec![printing.rarity.name.as_str()];
            details
                .extend((printing.print != Print::of(printing.rarity.holo)).then(|| printing.print.name()));
            details.extend(printing.own.is_none().then(|| printing.set.as_str()));
            ("Card", format!("{} ({})", printing.card.name, details.join(", ")))
        }
        _ => return None,
    })
}

fn explain(snapshot: &Snapshot, event: &Event, record: &Record) -> Vec<Vec<Draw>> {
    let (catalog, rules) =
        (snapshot.catalog(), event.rules().into_iter().map(|(_, rule)| rule.plugin.as_str()));
    let rules: Vec<&str> = rules.collect();
    let draw = |roll: usize, &(decided, chance): &(Decided, Option<f64>)| {
        if let (Decided::Earned(is_won), Event::Earn { rolls, .. }) = (decided, event) {
            let outcome = format!("`{}` {}", rolls[roll].rule, if is_won { "pays" } else { "does not pay" });
            return Some(Draw { what: "Reward rule", outcome, chance: chance.unwrap_or(1.0) });
        }
        let (what, outcome) = match (decided, event.rolls()) {
            (_, None) => of_prize(decided)?,
            (Decided::ByRule(rule, number), _) => {
                ("Rule", format!("a draw for `{}`, which gave {number}", rules.get(rule)?))
            }
            (Decided::ForRule, _) => ("Rule", format!("a draw for `{}`", rules.join("` or `"))),
            (_, Some(Rolls::Pulls { banner, pulls, .. })) => {
                of_pull(&catalog.banners[banner], &pulls[roll], decided)?
            }
            (_, Some(Rolls::Packs { set, .. })) => of_pack(&catalog.sets[set], decided)?,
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
    let rolls = rolls.map(|(roll, record)| Vec::from_iter(record.iter().filter_map(|step| draw(roll, step))));
    rolls.filter(|draws| event.rolls().is_some() || !draws.is_empty()).collect()
}

impl Admin<'_> {
    pub fn replay(&self, id: &str) -> Result<Replay> {
        self.engine.ledger.read(|books| {
            let StoredReceipt { id, receipt, .. } = known_receipt(books, id)?;
            let refunded_by = books.refund_of(id)?.map(|refund| refund.to_string());
            let snapshot = Archive::new(books).get(&receipt.revision)?;
            let (again, record) = roll_again(&snapshot, &receipt)?;
            let (matches, rolls) = (again == receipt, explain(&snapshot, &again.event, &record));
            Ok(Replay { matches, receipt, replayed: (!matches).then_some(again), rolls, refunded_by })
        })
    }
}
