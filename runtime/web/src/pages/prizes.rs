//! How prizes, cards and their rarities are shown.

use pullsmith_rules::banner::{Banner, PokemonTraits, Prize, Reward};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::chance::grouped;
use pullsmith_rules::names::{bare_name, title_case};
use pullsmith_rules::pack::Set;
use serde::Serialize;

use crate::templates::in_url;

/// The colour and the fanfare of a tier or a rarity. Their names are the owner's, so it goes by their place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Common,
    Uncommon,
    Rare,
    Ultra,
    Legendary,
}

#[derive(Serialize)]
pub struct Rank {
    pub id: String,
    pub name: String,
    pub grade: Grade,
}

impl Rank {
    /// A receipt may name a banner or a tier that is gone.
    pub fn of_tier(banner: Option<&Banner>, id: &str) -> Self {
        let tiers = banner.map_or(&[][..], |banner| &banner.tiers);
        let place = tiers.iter().position(|tier| tier.id == id);
        let grade = match (place, id) {
            (Some(place), _) if place + 1 == tiers.len() => Grade::Common,
            (Some(0), _) | (None, "legendary") => Grade::Legendary,
            (Some(1), _) | (None, "ultra") => Grade::Ultra,
            (Some(_), _) | (None, "rare") => Grade::Rare,
            (None, _) => Grade::Common,
        };
        let name = place.map_or_else(|| title_case(id), |place| tiers[place].name.clone());
        Self { id: id.to_owned(), name, grade }
    }

    pub fn of_rarity(set: Option<&Set>, id: &str) -> Self {
        let known = set.and_then(|set| set.rarities.iter().find(|rarity| rarity.id == id));
        let grade = match id {
            "common" => Grade::Common,
            "uncommon" => Grade::Uncommon,
            "rare" => Grade::Rare,
            "rare_holo" => Grade::Legendary,
            _ if known.is_some_and(|rarity| rarity.holo) => Grade::Legendary,
            _ => Grade::Ultra,
        };
        Self {
            id: id.to_owned(),
            name: known.map_or_else(|| title_case(id), |rarity| rarity.name.clone()),
            grade,
        }
    }
}

#[derive(Serialize)]
pub struct Shown {
    pub kind: &'static str,
    pub name: String,
    /// A path, where there is art for it.
    picture: Option<String>,
    currency: Option<String>,
}

pub fn card_picture(set: &str, number: u32) -> String {
    format!("/art/card/{}/{number}.png", in_url(set))
}

pub fn wrapper_picture(set: &str, wrapper: &str) -> String {
    format!("/art/wrapper/{}/{}.png", in_url(set), in_url(wrapper))
}

fn several(name: String, count: u32) -> String {
    if count == 1 { name } else { format!("{name} ×{count}") }
}

impl Shown {
    pub fn prize(catalog: &Catalog, prize: &Prize) -> Self {
        let reward = match prize {
            Prize::Pokemon(recipe) => return Self::pokemon(&recipe.traits, prize.title(), false),
            Prize::Item(item) => Reward::Item(item.clone()),
            Prize::Pack(pack) => Reward::Pack(pack.clone()),
            Prize::Currency(currency) => Reward::Currency(currency.clone()),
            Prize::Command(command) => Reward::Command(command.clone()),
        };
        Self::reward(catalog, &reward)
    }

    pub fn reward(catalog: &Catalog, reward: &Reward) -> Self {
        let plain = |kind, name| Self { kind, name, picture: None, currency: None };
        match reward {
            Reward::Pokemon(won) => Self::pokemon(&won.traits, reward.title(), won.shiny),
            Reward::Item(won) => plain("item", several(title_case(bare_name(&won.item)), won.count)),
            Reward::Pack(won) => Self {
                picture: catalog
                    .sets
                    .get(&won.pack)
                    .map(|set| wrapper_picture(&set.id, &set.wrappers[0].name)),
                ..plain("pack", several(catalog.set_name(&won.pack) + " pack", won.count))
            },
            Reward::Currency(won) => Self {
                currency: Some(won.currency.clone()),
                ..plain("currency", format!("{} {}", grouped(won.amount), title_case(&won.currency)))
            },
            Reward::Command(won) => plain("command", won.name.clone()),
        }
    }

    fn pokemon(traits: &PokemonTraits, name: String, shiny: bool) -> Self {
        let aspects = traits.aspects.iter().map(String::as_str).chain(shiny.then_some("shiny"));
        let aspects = aspects.map(in_url).collect::<Vec<_>>().join(",");
        let query = if aspects.is_empty() { "" } else { "?aspects=" };
        let picture = format!("/art/pokemon/{}.png{query}{aspects}", in_url(&traits.pokemon));
        Self { kind: "pokemon", name, picture: Some(picture), currency: None }
    }
}
