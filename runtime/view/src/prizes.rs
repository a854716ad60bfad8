//! What a prize is called, and which picture shows it.

use pullsmith_engine::{Owed, Print};
use pullsmith_lang::{NameKind, t};
use pullsmith_rules::banner::{
    Aspect, Banner, CurrencyReward, ItemReward, PackReward, PokemonTraits, Prize, Reward,
};
use pullsmith_rules::chance::Chance;
use pullsmith_rules::names::to_id;
use serde::Serialize;

use crate::View;

/// A prize that is on offer, or a reward that was won.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct PrizeView {
    /// This is the `kind` of the API's JSON, such as `pokemon`.
    pub kind: &'static str,
    /// It includes the amount and the form, but not the word for shiny.
    pub name: String,
    pub shiny: bool,
    /// The name, with the word for shiny where that applies.
    pub title: String,
    pub art: Art,
}

/// The picture of a prize.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Art {
    Pokemon {
        species: String,
        aspects: Vec<String>,
    },
    Wrapper {
        set: String,
        wrapper: String,
    },
    Currency {
        currency: String,
    },
    Item {
        id: String,
    },
    /// A file that the prize's entry names.
    Named {
        file: String,
    },
    /// The icon of whatever has no picture of its own.
    Gift,
}

impl PrizeView {
    fn new(kind: &'static str, name: String, art: Art) -> Self {
        Self { kind, title: name.clone(), name, shiny: false, art }
    }

    /// Takes the picture that the banner names for the prize of this `title`, if it names one.
    fn on(self, banner: Option<&Banner>, title: impl FnOnce() -> String) -> Self {
        let pictures = banner.map(|banner| &banner.pictures).filter(|pictures| !pictures.is_empty());
        match pictures.and_then(|pictures| pictures.get(&title())) {
            Some(file) => Self { art: Art::Named { file: file.clone() }, ..self },
            None => self,
        }
    }
}

impl View<'_> {
    pub fn prize(&self, prize: &Prize) -> PrizeView {
        match prize {
            Prize::Pokemon(recipe) => {
                self.pokemon_prize(&recipe.traits, recipe.shiny_chance == Chance::ALWAYS)
            }
            Prize::Item(item) => self.item_prize(item),
            Prize::Pack(pack) => self.pack_prize(pack),
            Prize::Currency(currency) => self.currency_prize(currency),
            Prize::Command(command) => self.command_prize(&command.name),
        }
    }

    pub fn reward(&self, reward: &Reward) -> PrizeView {
        match reward {
            Reward::Pokemon(pokemon) => self.pokemon_prize(&pokemon.traits, pokemon.shiny),
            Reward::Item(item) => self.item_prize(item),
            Reward::Pack(pack) => self.pack_prize(pack),
            Reward::Currency(currency) => self.currency_prize(currency),
            Reward::Command(command) => self.command_prize(&command.name),
        }
    }

    /// One of a banner's prizes, with the picture that the banner gives it.
    pub fn prize_on(&self, banner: &Banner, prize: &Prize) -> PrizeView {
        self.prize(prize).on(Some(banner), || prize.title())
    }

    /// A reward from a banner, which may since have been deleted.
    pub fn reward_from(&self, banner: Option<&Banner>, reward: &Reward) -> PrizeView {
        self.reward(reward).on(banner, || reward.title())
    }

    /// Something that the game has yet to hand over.
    pub fn owed(&self, owed: &Owed) -> String {
        match owed {
            Owed::Card { set, number, holo, reverse } => {
                self.card_name(set, *number, Print::from_flags(*holo, *reverse))
            }
            Owed::Prize(reward) => self.reward(reward).title,
            Owed::Item { goods, count } => {
                t!(self, "prize-as-items", goods = self.goods(goods, (*count).into()))
            }
        }
    }

    /// The featured prizes of a banner's best tier.
    pub fn featured(&self, banner: &Banner) -> Vec<String> {
        banner.pools[0].featured.iter().map(|entry| self.prize(&entry.prize).title).collect()
    }

    /// Whichever of its nature, ability, gender and held item a Pokémon is given with.
    pub fn traits(&self, traits: &PokemonTraits) -> Vec<String> {
        let named = [
            traits.nature.as_ref().map(|id| self.nature(id)),
            traits.ability.as_ref().map(|id| self.ability(id)),
            traits.gender.as_ref().map(|id| self.gender(id)),
            traits.held_item.as_ref().map(|id| self.item_name(id)),
        ];
        named.into_iter().flatten().collect()
    }

    fn pokemon_prize(&self, traits: &PokemonTraits, is_shiny: bool) -> PrizeView {
        let species = self.name(NameKind::Pokemon, &traits.pokemon, &traits.name);
        let forms = traits.read_aspects().filter(|aspect| *aspect != Aspect::Shiny);
        let name = forms.rfold(species, |name, form| {
            self.form_name(&form.drawn_as(), &name).unwrap_or_else(|| form.title(&name))
        });
        let has_aspect = traits.read_aspects().any(|aspect| aspect == Aspect::Shiny);
        let mut aspects = traits.aspects.clone();
        aspects.extend((is_shiny && !has_aspect).then(|| "shiny".to_owned()));
        let shiny = is_shiny || has_aspect;
        let title = if shiny { t!(self, "prize-shiny", name = &name) } else { name.clone() };
        let art = Art::Pokemon { species: traits.pokemon.clone(), aspects };
        PrizeView { kind: "pokemon", name, shiny, title, art }
    }

    fn item_prize(&self, ItemReward { item, count }: &ItemReward) -> PrizeView {
        PrizeView::new(
            "item",
            self.several(self.item_name(item), (*count).into()),
            Art::Item { id: item.clone() },
        )
    }

    fn pack_prize(&self, PackReward { pack, count }: &PackReward) -> PrizeView {
        let wrapper = self.catalog.sets.get(pack).map(|set| set.wrappers[0].name.clone());
        let art = wrapper.map_or(Art::Gift, |wrapper| Art::Wrapper { set: pack.clone(), wrapper });
        PrizeView::new("pack", self.packs(pack, (*count).into()), art)
    }

    fn currency_prize(&self, CurrencyReward { currency, amount }: &CurrencyReward) -> PrizeView {
        PrizeView::new(
            "currency",
            self.money(currency, *amount),
            Art::Currency { currency: currency.clone() },
        )
    }

    fn command_prize(&self, name: &str) -> PrizeView {
        PrizeView::new("command", self.name(NameKind::Command, &to_id(name), name), Art::Gift)
    }
}
