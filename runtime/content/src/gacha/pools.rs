//! Checks pools and their entries.

use pullsmith_rules::banner::{
    Between, CommandReward, CurrencyReward, Entry, ItemReward, PackReward, PokemonRecipe, PokemonTraits,
    Pool, Prize, PrizeKind,
};
use pullsmith_rules::catalog::find_set_id;
use pullsmith_rules::chance::Chance;
use pullsmith_rules::limits::ROLLS_PER_REQUEST;
use pullsmith_rules::names;

use super::aspects::Appearance;
use super::format::{EntryFile, EntryForm, PoolFile};
use super::tiers::TierSpec;
use super::{items, placeholders};
use crate::reward_check::RewardCheck;
use crate::shape::{At, Field, Id, List, Paragraph, Text, Weight, whole_weights};
use crate::source::{Faults, Span, quoted};
use crate::species::{Species, fold};

/// The sets, species and commands that entries may name.
pub struct KnownNames<'a> {
    /// What a message calls the pool's owner, such as "the banner `psychic_storm`".
    pub owner: &'a str,
    pub sets: &'a [&'a str],
    pub species: &'a Species,
    /// The allowed commands, or `None` if an error in `server.toml` leaves them unknown.
    pub command_prefixes: Option<&'a [String]>,
    pub reward_check: RewardCheck,
}

/// An entry that still lacks its tier's defaults, as one pool can serve the tiers of several banners.
struct EntrySpec {
    entry: Entry,
    level: Option<Between>,
    shiny_chance: Option<Chance>,
    perfect_ivs: Option<Between>,
    picture: Option<String>,
}

#[derive(Default)]
pub struct PoolSpec {
    featured: Vec<EntrySpec>,
    others: Vec<EntrySpec>,
}

impl PoolSpec {
    pub fn check(file: &At<PoolFile>, names: &KnownNames<'_>, faults: &mut Faults) -> Self {
        if file.featured.is_empty() && file.others.is_empty() {
            faults.error(
                file.span,
                "the pool is empty",
                "give it `featured` or `others`, such as `others: [\"pidgey\"]`",
            );
        }
        let mut specs = |list: &Field<List<EntryForm>>| {
            let weight = |form: &At<EntryForm>| {
                form.0.weight.at().cloned().unwrap_or(At { value: Weight(1.0), span: form.span })
            };
            let weights = whole_weights(&list.items().iter().map(weight).collect::<Vec<_>>(), faults);
            let spec = |(form, weight): (&At<EntryForm>, u64)| {
                if faults.is_full() { None } else { entry(&form.0, weight, form.span, names, faults) }
            };
            list.items().iter().zip(weights).filter_map(spec).collect()
        };
        Self { featured: specs(&file.featured), others: specs(&file.others) }
    }

    /// Returns the title of each prize that names a picture, with that picture.
    pub fn pictures(&self) -> impl Iterator<Item = (String, String)> {
        let specs = self.featured.iter().chain(&self.others);
        specs.filter_map(|spec| spec.picture.clone().map(|picture| (spec.entry.prize.title(), picture)))
    }

    pub fn for_tier(&self, tier: &TierSpec) -> Pool {
        let finish = |spec: &EntrySpec| {
            let mut entry = spec.entry.clone();
            if let Some(recipe) = entry.prize.pokemon_mut() {
                recipe.level = spec.level.unwrap_or(tier.level);
                recipe.shiny_chance = spec.shiny_chance.unwrap_or(tier.shiny_chance);
                recipe.perfect_ivs = spec.perfect_ivs.unwrap_or(tier.perfect_ivs);
            }
            entry
        };
        Pool {
            featured: self.featured.iter().map(finish).collect(),
            others: self.others.iter().map(finish).collect(),
        }
    }
}

fn entry(
    file: &EntryFile,
    weight: u64,
    span: Span,
    names: &KnownNames<'_>,
    faults: &mut Faults,
) -> Option<EntrySpec> {
    let is_given = |kind: &PrizeKind| match kind {
        PrizeKind::Pokemon => !file.pokemon.is_absent(),
        PrizeKind::Item => !file.item.is_absent(),
        PrizeKind::Pack => !file.pack.is_absent(),
        PrizeKind::Currency => !file.currency.is_absent(),
        PrizeKind::Command => !file.command.is_absent(),
    };
    let given: Vec<PrizeKind> = PrizeKind::ALL.into_iter().filter(is_given).collect();
    let [kind] = given[..] else {
        let message = match given.len() {
            0 => "the entry names no prize".to_owned(),
            _ => format!("the entry names more than one prize: {}", listed(&given)),
        };
        faults.error(span, message, format!("give it exactly one of {}", listed(&PrizeKind::ALL)));
        return None;
    };
    refuse_foreign_keys(file, kind, faults);
    let count = file.count.number().unwrap_or(1);
    let mut shiny_chance = None;
    let prize = match kind {
        PrizeKind::Pokemon => {
            let species = file.pokemon.get().and_then(|typed| names.species.find(typed));
            let appearance = Appearance::read(file, species.map_or("", |(id, _)| id), faults);
            shiny_chance = appearance.shiny_chance;
            Prize::Pokemon(Box::new(recipe(file, appearance, names, faults)?))
        }
        PrizeKind::Item => {
            let item = ItemReward { item: item_id(file.item.at()?, faults)?, count };
            items::check_count(&item, file.count.span().unwrap_or(span), faults);
            Prize::Item(item)
        }
        PrizeKind::Pack => Prize::Pack(pack(file, count, names, faults)?),
        PrizeKind::Currency => Prize::Currency(CurrencyReward {
            currency: file.currency.text()?,
            amount: file.amount.number().unwrap_or(1),
        }),
        PrizeKind::Command => {
            let name = file.name.text().unwrap_or_else(|| "Special reward".to_owned());
            Prize::Command(CommandReward { command: command(file.command.at()?, names, faults)?, name })
        }
    };
    if let Some(objection) = (names.reward_check.prize)(&prize) {
        faults.error(span, objection.message, objection.hint);
    }
    Some(EntrySpec {
        entry: Entry { weight, prize },
        level: file.level.get().map(|level| level.0),
        shiny_chance,
        perfect_ivs: file.perfect_ivs.get().map(|count| count.0),
        picture: file.picture.at().map(|typed| picture_name("picture", typed, faults)),
    })
}

/// Reads the name of a picture in one of the folders under `assets/`.
pub fn picture_name(key: &str, typed: &At<Text>, faults: &mut Faults) -> String {
    if typed.contains(['/', '\\', ':']) || typed.starts_with('.') {
        let message = format!("`{key}` must be a bare file name, not a path");
        faults.error(typed.span, message, "write it like \"psychic_storm.png\"");
    }
    if let Some((message, _)) = Id::windows_objection(&typed.to_ascii_lowercase()) {
        faults.warning(typed.span, message, "rename the picture");
    }
    typed.to_string()
}

/// Lists the keys of one or more kinds for a message, with "and" before the last.
fn listed(kinds: &[PrizeKind]) -> String {
    let keys: Vec<String> = kinds.iter().map(|kind| format!("`{}`", kind.name())).collect();
    match keys.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => keys.concat(),
    }
}

/// Refuses the keys of other kinds of prize. Otherwise `amount: 5` on an item would silently give one item.
fn refuse_foreign_keys(file: &EntryFile, kind: PrizeKind, faults: &mut Faults) {
    use PrizeKind::{Command, Currency, Item, Pack, Pokemon};
    let keys = [
        ("count", file.count.span(), &[Item, Pack][..]),
        ("amount", file.amount.span(), &[Currency]),
        ("name", file.name.span(), &[Command]),
        ("level", file.level.span(), &[Pokemon]),
        ("shiny_chance", file.shiny_chance.span(), &[Pokemon]),
        ("nature", file.nature.span(), &[Pokemon]),
        ("ability", file.ability.span(), &[Pokemon]),
        ("gender", file.gender.span(), &[Pokemon]),
        ("aspects", file.aspects.span(), &[Pokemon]),
        ("held_item", file.held_item.span(), &[Pokemon]),
        ("ivs", file.ivs.span(), &[Pokemon]),
        ("perfect_ivs", file.perfect_ivs.span(), &[Pokemon]),
    ];
    let own: Vec<&str> =
        keys.iter().filter(|(.., kinds)| kinds.contains(&kind)).map(|(key, ..)| *key).collect();
    let kind = kind.name();
    for (key, span, _) in keys.iter().filter(|(key, ..)| !own.contains(key)) {
        if let Some(span) = span {
            faults.error(
                *span,
                format!("`{key}` does not go with `{kind}`"),
                format!("`{kind}` takes `weight`, `{}`", own.join("`, `")),
            );
        }
    }
}

fn recipe(
    file: &EntryFile,
    appearance: Appearance,
    names: &KnownNames<'_>,
    faults: &mut Faults,
) -> Option<PokemonRecipe> {
    let held_item = file.held_item.at().and_then(|item| item_id(item, faults));
    if let Some(ability) = file.ability.at().filter(|ability| fold(ability).is_empty()) {
        faults.error(
            ability.span,
            format!("{} cannot be an ability", quoted(ability)),
            "use its English name, such as \"Flash Fire\"",
        );
    }
    let typed = file.pokemon.at()?;
    let Some((id, name)) = names.species.find(typed) else {
        let hint = match names.species.closest(typed) {
            Some(near) => format!("did you mean `{near}`?"),
            None => {
                "a regional form goes in `aspects`, and an add-on's species in `addon_species` in gacha.ron"
                    .to_owned()
            }
        };
        faults.error(typed.span, format!("unknown species {}", quoted(typed)), hint);
        return None;
    };
    let traits = PokemonTraits {
        pokemon: id.to_owned(),
        name: name.to_owned(),
        nature: file.nature.get().map(|nature| nature.0.to_owned()),
        ability: file.ability.get().map(|ability| fold(ability)),
        gender: appearance.gender,
        aspects: appearance.aspects,
        held_item,
    };
    let ivs = file.ivs.get().map_or([None; 6], |ivs| {
        [&ivs.hp, &ivs.attack, &ivs.defence, &ivs.special_attack, &ivs.special_defence, &ivs.speed]
            .map(Field::number)
    });
    Some(PokemonRecipe {
        traits,
        ivs,
        level: Between::default(),
        shiny_chance: Chance::NEVER,
        perfect_ivs: Between::default(),
    })
}

/// Reads an item's id, and adds the namespace `minecraft` if it has none.
fn item_id(typed: &At<Text>, faults: &mut Faults) -> Option<String> {
    let (namespace, path) = typed.split_once(':').unwrap_or(("minecraft", typed));
    if names::is_id(namespace) && path.split('/').all(names::is_id) {
        return Some(format!("{namespace}:{path}"));
    }
    faults.error(
        typed.span,
        format!("{} is not an item's id", quoted(typed)),
        "write it like \"cobblemon:poke_ball\"",
    );
    None
}

fn pack(file: &EntryFile, count: u32, names: &KnownNames<'_>, faults: &mut Faults) -> Option<PackReward> {
    if let Some(span) = file.count.span().filter(|_| count > ROLLS_PER_REQUEST) {
        faults.error(span, format!("an entry may give at most {ROLLS_PER_REQUEST} packs"), "lower `count`");
    }
    let typed = file.pack.at()?;
    match find_set_id(typed, names.sets.iter().copied()) {
        Ok(id) => Some(PackReward { pack: id.to_owned(), count }),
        Err(unknown) => {
            let hint = format!("restore the set or change the entry; {}", unknown.hint);
            faults.error(typed.span, format!("{} awards a pack, but {}", names.owner, unknown.message), hint);
            None
        }
    }
}

fn command(typed: &At<Paragraph>, names: &KnownNames<'_>, faults: &mut Faults) -> Option<String> {
    let command = typed.trim_start_matches('/');
    if command.contains(char::is_control) {
        faults.error(
            typed.span,
            "a command must be one line",
            "make each command an entry, or call a function",
        );
        return None;
    }
    // Allowing `give` must not allow `givepokemon`.
    let begins_with = |prefix: &String| {
        command.strip_prefix(prefix.as_str()).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
    };
    if names.command_prefixes.is_some_and(|allowed| !allowed.iter().any(begins_with)) {
        let word = command.split(' ').next().unwrap_or_default();
        let hint = format!(
            "if banners may run it, add \"{word}\" to `allow` under [commands] in config/server.toml"
        );
        faults.error(typed.span, format!("the command {} is not allowed", quoted(command)), hint);
        return None;
    }
    placeholders::check(command, typed.span, faults);
    Some(command.to_owned())
}
