//! Reads entries, which name the prizes of banners, offers, reward rules and finished sets.

mod aspects;
mod commands;
mod components;
mod count;
mod format;
mod items;
mod kind;
mod pokemon;

use std::collections::BTreeMap;
use std::sync::Arc;

use pullsmith_rules::banner::{CardReward, CommandReward, CurrencyReward, PackReward, Prize, PrizeKind};
use pullsmith_rules::catalog::{NotFound, find_set_id};
use pullsmith_rules::limits::{BUNDLE, CARDS_PER_ENTRY, ROLLS_PER_REQUEST};
use pullsmith_rules::pack::{NamedCard, Set};

use self::count::Count;
use self::format::EntryFile;
pub use self::format::{EntryForm, Level, PerfectIvs};
pub use self::pokemon::PokemonDefaults;
use crate::faults::Faults;
use crate::reward_check::RewardCheck;
use crate::shape::{At, Field, List};
use crate::source::Span;
use crate::species::Species;

/// Every set by its id, with its own cards unless an error hides them.
pub type KnownSets = BTreeMap<String, Option<Arc<Set>>>;

/// The sets, species and commands that entries may name.
#[derive(Clone, Copy)]
pub struct KnownNames<'a> {
    /// What a message calls the entries' owner, such as "the banner `psychic_storm`".
    pub owner: &'a str,
    pub sets: &'a KnownSets,
    pub species: &'a Species,
    /// The allowed commands, or `None` if an error in `server.toml` leaves them unknown.
    pub command_prefixes: Option<&'a [String]>,
    pub reward_check: RewardCheck,
}

impl KnownNames<'_> {
    pub fn set_id(&self, typed: &str) -> Result<&str, NotFound> {
        find_set_id(typed, self.sets.keys().map(String::as_str))
    }
}

/// A prize whose Pokémon still lack their tier's defaults.
pub struct PrizeSpec {
    is_bundle: bool,
    bundle_name: Option<String>,
    /// A prize that is no bundle is its own only part.
    parts: Vec<(Prize, PokemonDefaults)>,
}

impl PrizeSpec {
    pub fn read(file: &EntryFile, span: Span, names: &KnownNames<'_>, faults: &mut Faults) -> Option<Self> {
        if faults.is_full() {
            return None;
        }
        let mut own = PokemonDefaults::default();
        let prize = match kind::of(file, span, faults)? {
            PrizeKind::Bundle => return Self::bundle(file, names, faults),
            PrizeKind::Pokemon => {
                let recipe;
                (recipe, own) = pokemon::read(file, names, faults)?;
                Prize::Pokemon(recipe.into())
            }
            PrizeKind::Item => items::read(file, span, faults)?,
            PrizeKind::Pack => pack(file, names, faults)?,
            PrizeKind::Card => card(file, names, faults)?,
            PrizeKind::Currency => {
                let amount = file.amount.or(Count::ONE);
                amount.of(Prize::Currency(CurrencyReward {
                    currency: file.currency.text()?,
                    amount: amount.least,
                }))
            }
            PrizeKind::Command => {
                let name = file.name.text().unwrap_or_else(|| "Special reward".to_owned());
                Prize::Command(CommandReward {
                    command: commands::read(file.command.at()?, names, faults)?,
                    name,
                })
            }
        };
        if let Some(objection) = (names.reward_check.prize)(&prize.most()) {
            faults.error(span, objection.message, objection.hint);
        }
        Some(Self { is_bundle: false, bundle_name: None, parts: vec![(prize, own)] })
    }

    /// A bundle within a bundle only adds its parts.
    fn bundle(file: &EntryFile, names: &KnownNames<'_>, faults: &mut Faults) -> Option<Self> {
        let (list, span) = (file.bundle.items().iter().map(|part| (&part.0, part.span)), file.bundle.span()?);
        if file.bundle.is_empty() {
            faults.error(span, "the bundle is empty", "list the entries that it gives");
        }
        let parts = all_given(list, span, names, faults).into_iter().flat_map(|spec| spec.parts).collect();
        Some(Self { is_bundle: true, bundle_name: file.name.text(), parts })
    }

    pub fn picture_key(&self) -> String {
        self.finish(&PokemonDefaults::default()).picture_key()
    }

    pub fn finish(&self, tier: &PokemonDefaults) -> Prize {
        let mut prizes = self.parts.iter().cloned().map(|(mut prize, own)| {
            if let Prize::Pokemon(recipe) = &mut prize {
                own.fill(recipe, tier);
            }
            prize
        });
        match self.is_bundle {
            true => Prize::Bundle { name: self.bundle_name.clone(), prizes: prizes.collect() },
            false => prizes.next().expect("a prize that is no bundle has one part"),
        }
    }
}

/// Reads entries that are all given, where none is drawn by its weight.
pub fn list(list: &Field<List<EntryForm>>, names: &KnownNames<'_>, faults: &mut Faults) -> Vec<Prize> {
    let Some(At { value, span }) = list.at() else { return Vec::new() };
    let specs = all_given(value.items.iter().map(|form| (&form.value, form.span)), *span, names, faults);
    specs.iter().map(|spec| spec.finish(&PokemonDefaults::default())).collect()
}

fn all_given<'f>(
    forms: impl Iterator<Item = (&'f EntryForm, Span)>,
    span: Span,
    names: &KnownNames<'_>,
    faults: &mut Faults,
) -> Vec<PrizeSpec> {
    let (mut specs, mut parts) = (Vec::new(), 0);
    for (EntryForm(file), own_span) in forms {
        for (key, span) in [("weight", file.weight.span()), ("picture", file.picture.span())] {
            if let Some(span) = span {
                faults.warning(
                    span,
                    format!("`{key}` does nothing here, where every entry is given"),
                    "remove it",
                );
            }
        }
        if let Some(span) = file.limit.span() {
            let hint = "put it on the offer, or on the entry that is in the pool";
            faults.error(span, "only an entry of a banner's pool can have a `limit`", hint);
        }
        let Some(spec) = PrizeSpec::read(file, own_span, names, faults) else { continue };
        parts += spec.parts.len();
        if parts > BUNDLE {
            faults.error(span, format!("at most {BUNDLE} entries can be given together"), "remove some");
            break;
        }
        specs.push(spec);
    }
    specs
}

fn check_count(file: &EntryFile, most: u32, what: &str, faults: &mut Faults) -> Count<6400> {
    let count = file.count.or(Count::ONE);
    if let Some(span) = file.count.span().filter(|_| count.most > most.into()) {
        faults.error(span, format!("an entry may give at most {most} {what}"), "lower `count`");
    }
    count
}

fn pack(file: &EntryFile, names: &KnownNames<'_>, faults: &mut Faults) -> Option<Prize> {
    let (count, typed) = (check_count(file, ROLLS_PER_REQUEST, "packs", faults), file.pack.at()?);
    match names.set_id(typed) {
        Ok(id) => Some(count.of(Prize::Pack(PackReward { pack: id.to_owned(), count: count.least as u32 }))),
        Err(unknown) => {
            let hint = format!("restore the set or change the entry; {}", unknown.hint);
            faults.error(typed.span, format!("{} awards a pack, but {}", names.owner, unknown.message), hint);
            None
        }
    }
}

fn card(file: &EntryFile, names: &KnownNames<'_>, faults: &mut Faults) -> Option<Prize> {
    let (count, typed) = (check_count(file, CARDS_PER_ENTRY, "copies of a card", faults), file.card.at()?);
    let find_set = |typed: &str| {
        let id = names.set_id(typed)?;
        let broken =
            || NotFound { message: format!("`{id}` has errors"), hint: "mend the set first".to_owned() };
        names.sets[id].as_deref().ok_or_else(broken)
    };
    let found = NamedCard::find(typed, find_set)
        .and_then(|named| Ok(CardReward::new(named.to_make()?, &named.card.name, count.least as u32)));
    let report = |unknown: NotFound| {
        faults.error(
            typed.span,
            format!("{} awards a card, but {}", names.owner, unknown.message),
            unknown.hint,
        )
    };
    found.map_err(report).ok().map(|card| count.of(Prize::Card(card)))
}
