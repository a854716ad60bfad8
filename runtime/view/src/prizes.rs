//! What a prize is called, and which picture shows it.

use pullsmith_engine::{CardId, Owed, Print};
use pullsmith_lang::{NameKind, t};
use pullsmith_rules::banner::{
    Aspect, Banner, CardReward, CurrencyReward, ItemReward, PackReward, PokemonTraits, Prize, Reward,
};
use pullsmith_rules::chance::Chance;
use pullsmith_rules::names::to_id;
use serde::{Deserialize, Serialize};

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
    /// What is in a bundle that has a name of its own.
    pub contents: Vec<String>,
}

/// The picture of a prize.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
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
    Card(CardId),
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
        Self { kind, title: name.clone(), name, shiny: false, art, contents: Vec::new() }
    }

    /// Takes the picture that the banner has under the first of these keys that it knows.
    fn on<K: IntoIterator<Item = String>>(self, banner: Option<&Banner>, keys: impl FnOnce() -> K) -> Self {
        let pictures = banner.map(|banner| &banner.pictures).filter(|pictures| !pictures.is_empty());
        match pictures.and_then(|pictures| keys().into_iter().find_map(|key| pictures.get(&key))) {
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
            Prize::Card(card) => self.card_prize(card),
            Prize::Bundle { name, prizes } => {
                self.bundle_prize(name.as_deref(), prizes.iter().map(|it| self.prize(it)))
            }
            Prize::Range { least, most } => {
                let (one, from) = (self.prize(least), least.amounts().unwrap_or_default()[0]);
                let name =
                    t!(self, "amount-range", name = self.plural_name(least), least = from, most = *most);
                PrizeView::new(one.kind, name, one.art)
            }
        }
    }

    pub fn reward(&self, reward: &Reward) -> PrizeView {
        match reward {
            Reward::Pokemon(pokemon) => self.pokemon_prize(&pokemon.traits, pokemon.shiny),
            Reward::Item(item) => self.item_prize(item),
            Reward::Pack(pack) => self.pack_prize(pack),
            Reward::Currency(currency) => self.currency_prize(currency),
            Reward::Command(command) => self.command_prize(&command.name),
            Reward::Card(card) => self.card_prize(card),
            Reward::Bundle(it) => {
                self.bundle_prize(it.name.as_deref(), it.bundle.iter().map(|it| self.reward(it)))
            }
        }
    }

    /// One of a banner's prizes, with the picture that the banner gives it.
    pub fn prize_on(&self, banner: &Banner, prize: &Prize) -> PrizeView {
        self.prize(prize).on(Some(banner), || [prize.picture_key()])
    }

    /// A reward from a banner, which may since have been deleted.
    pub fn reward_from(&self, banner: Option<&Banner>, reward: &Reward) -> PrizeView {
        self.reward(reward).on(banner, || [reward.title()].into_iter().chain(reward.title_of_any_count()))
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
        PrizeView { kind: "pokemon", name, shiny, title, art, contents: Vec::new() }
    }

    /// What many of a prize are called, without a number.
    fn plural_name(&self, prize: &Prize) -> String {
        const MANY: u64 = 10;
        match prize {
            Prize::Item(item) => self.name_on_item(item),
            Prize::Pack(pack) => self.packs_name(&pack.pack, MANY),
            Prize::Currency(prize) => self.currency_name(&prize.currency, MANY),
            Prize::Card(CardReward { id, .. }) => self.card_name(&id.set, id.number, id.print),
            Prize::Pokemon(_) | Prize::Command(_) | Prize::Bundle { .. } | Prize::Range { .. } => {
                self.prize(prize).name
            }
        }
    }

    fn own_name_of_prize(&self, name: &str) -> String {
        self.name(NameKind::Command, &to_id(name), name)
    }

    fn name_on_item(&self, item: &ItemReward) -> String {
        item.name.as_ref().map_or_else(|| self.item_name(&item.item), |name| self.own_name_of_prize(name))
    }

    fn item_prize(&self, item: &ItemReward) -> PrizeView {
        let name = self.several(self.name_on_item(item), item.count.into());
        PrizeView::new("item", name, Art::Item { id: item.item.clone() })
    }

    fn card_prize(&self, CardReward { id, name, count, .. }: &CardReward) -> PrizeView {
        let is_live = self.catalog.sets.get(&id.set).is_some_and(|set| set.card(id.number).is_some());
        match is_live {
            true => PrizeView::new("card", self.asset(&id.into(), (*count).into()), Art::Card(id.clone())),
            false => PrizeView::new("card", self.several(name.clone(), (*count).into()), Art::Gift),
        }
    }

    fn bundle_prize(&self, name: Option<&str>, parts: impl Iterator<Item = PrizeView>) -> PrizeView {
        let contents: Vec<String> = parts.map(|part| part.title).collect();
        match name {
            Some(name) => {
                PrizeView { contents, ..PrizeView::new("bundle", self.own_name_of_prize(name), Art::Gift) }
            }
            None => PrizeView::new("bundle", contents.join(" + "), Art::Gift),
        }
    }

    /// A prize's title, and then what is in it if the title does not say.
    pub fn in_full(&self, prize: &PrizeView) -> String {
        match prize.contents.is_empty() {
            true => prize.title.clone(),
            false => t!(self, "prize-bundle", name = &prize.title, contents = self.list(&prize.contents)),
        }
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
        PrizeView::new("command", self.own_name_of_prize(name), Art::Gift)
    }
}
