//! Designs a card's face: its frame, its picture, the previous stage's portrait, and its text.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use pullsmith_content::species_name;
use pullsmith_rules::names::{title_case, to_id};
use pullsmith_rules::pack::{Card, Set, Supertype};
use serde_json::json;

use super::{CARD, WINDOW, template};
use crate::cobblemon::Subject;
use crate::draw::{Art, Paint, Picture, seed_of};
use crate::library::{Library, SetArt};
use crate::pixels::{Area, Size};

const PORTRAIT: Area = Size::new(32, 24).at(14, 13);

/// The mod's portraits are square, with the bottom quarter unused.
const MOD_PORTRAIT: Area = Size::new(32, 32).at(14, 13);

/// The width of a real card divided by its height. Art of this shape is treated as a scan of the whole face.
const CARD_SHAPE: RangeInclusive<f64> = 0.7..=0.735;

pub struct Cards<'a, 'files> {
    set: &'a Set,
    library: &'a Library<'files>,
    art: &'a SetArt,
    /// The first card of each species.
    by_pokedex: HashMap<u32, &'a Card>,
}

fn supertype(card: &Card) -> Supertype {
    card.supertype.unwrap_or(Supertype::Pokemon)
}

/// Returns the species that a card evolves from. A Mega or LV.X card has none, because it evolves from its own
/// species.
fn previous_stage(card: &Card) -> Option<u32> {
    card.evolves_from_pokedex.filter(|&pokedex| Some(pokedex) != card.pokedex)
}

/// Returns every Pokémon that may be drawn on a set's cards.
pub fn subjects(set: &Set) -> impl Iterator<Item = Subject> {
    set.cards
        .iter()
        .flat_map(|card| [Subject::on_card(card), previous_stage(card).map(Subject::numbered)])
        .flatten()
}

/// Returns the value that chooses a card's colours.
pub fn look(card: &Card) -> &str {
    match supertype(card) {
        Supertype::Trainer => "trainer",
        _ => card.energy_type.as_deref().unwrap_or("colorless"),
    }
}

/// Returns the seed of a card's crest, which cards of one species share. It is never 0, because a template would
/// read that as no crest.
pub fn subject(pokedex: Option<u32>, name: &str) -> u32 {
    pokedex.unwrap_or_else(|| seed_of(name)).max(1)
}

impl<'a, 'files> Cards<'a, 'files> {
    pub fn new(set: &'a Set, library: &'a Library<'files>, art: &'a SetArt) -> Self {
        Self {
            set,
            library,
            art,
            by_pokedex: set.cards.iter().rev().filter_map(|card| Some((card.pokedex?, card))).collect(),
        }
    }

    pub fn of_species(&self, pokedex: u32) -> Option<&'a Card> {
        self.by_pokedex.get(&pokedex).copied()
    }

    /// Finds a file at the mod's path `tcg/<set>/<folder><number>`.
    fn at_mod_path(&self, folder: &str, card: &Card) -> Option<Art> {
        let (namespace, name) = self.set.id.split_once(':')?;
        self.library.texture(namespace, &format!("tcg/{name}/{folder}{}", card.number))
    }

    pub fn has_own_art(&self, card: &Card) -> bool {
        self.art.cards.contains_key(&card.number)
            || ["", "illustration/", "evolution/"]
                .iter()
                .any(|folder| self.at_mod_path(folder, card).is_some())
    }

    /// Finds the owner's picture for the card's window.
    pub fn illustration(&self, card: &Card) -> Option<Art> {
        let in_set = self.art.cards.get(&card.number).filter(|art| !CARD_SHAPE.contains(&art.size.shape()));
        in_set.cloned().or_else(|| self.at_mod_path("illustration/", card))
    }

    pub fn face(&self, card: &Card) -> Picture {
        if let Some(scan) =
            self.art.cards.get(&card.number).filter(|art| CARD_SHAPE.contains(&art.size.shape()))
        {
            return Picture::of(CARD, Paint::Cover(scan.clone()));
        }
        let own_portrait = self.at_mod_path("evolution/", card);
        let earlier = previous_stage(card).filter(|_| own_portrait.is_none());
        let (drawn_portrait, head) = earlier.map(|pokedex| self.portrait(card, pokedex)).unzip();
        let (picture, model) = self.picture(card);
        let text =
            self.at_mod_path("", card).map_or_else(|| self.text(card, own_portrait.is_some()), Paint::Cover);
        let own_area = if own_portrait.as_ref().is_some_and(|art| art.size.width == art.size.height) {
            MOD_PORTRAIT
        } else {
            PORTRAIT
        };
        Picture::of(CARD, self.frame(card))
            .with(WINDOW, picture)
            .with(WINDOW, model)
            .with(PORTRAIT, drawn_portrait)
            .with(PORTRAIT, head.flatten())
            .with(CARD.at(0, 0), text)
            .with(own_area, own_portrait.map(Paint::Cover))
    }

    fn frame(&self, card: &Card) -> Paint {
        let file = match supertype(card) {
            Supertype::Pokemon => format!("tcg/frame/pokemon_{}", to_id(look(card))),
            Supertype::Trainer => "tcg/frame/trainer".to_owned(),
            Supertype::Energy => "tcg/frame/energy".to_owned(),
        };
        let given = || json!({ "type": look(card), "supertype": supertype(card), "holo": self.set.rarities[card.rarity].holo });
        let own = self.library.texture(self.set.id.split(':').next().unwrap_or_default(), &file);
        own.map_or_else(
            || Paint::Shared { name: "frame.svg", given: crate::json_text(&given()) },
            Paint::Cover,
        )
    }

    /// Returns the picture for the card's window, and the model to lay over it if there is one.
    fn picture(&self, card: &Card) -> (Paint, Option<Paint>) {
        let own = self.illustration(card);
        let shown = Subject::on_card(card).filter(|_| own.is_none());
        let model = shown.and_then(|subject| self.library.models.whole(&subject));
        let initial = card
            .name
            .chars()
            .find(|letter| letter.is_alphanumeric())
            .filter(|_| supertype(card) == Supertype::Trainer);
        let drawn = template(
            "picture.svg",
            json!({
                "type": look(card),
                "supertype": supertype(card),
                "seed": seed_of(&format!("{} {}", self.set.id, card.number)),
                "has_model": model.is_some(),
                "subject": (own.is_none() && model.is_none()).then(|| subject(card.pokedex, &card.name)),
                "initial": initial.map(|letter| letter.to_uppercase().to_string()),
                "grandeur": card.rarity.min(2),
            }),
        );
        match own {
            Some(art) => (Paint::Framed { art, backdrop: Some(Box::new(drawn)) }, None),
            None => (drawn, model),
        }
    }

    fn portrait(&self, card: &Card, pokedex: u32) -> (Paint, Option<Paint>) {
        let earlier = self.of_species(pokedex);
        let drawn = |subject: Option<u32>| {
            template("portrait.svg", json!({ "type": look(earlier.unwrap_or(card)), "subject": subject }))
        };
        if let Some(art) = earlier.and_then(|earlier| self.illustration(earlier)) {
            return (Paint::Framed { art, backdrop: Some(Box::new(drawn(None))) }, None);
        }
        // An Alolan Ninetales evolves from an Alolan Vulpix.
        let aspects = Subject::on_card(card).map(|own| own.aspects).unwrap_or_default();
        let head = self.library.models.head(&Subject { aspects, ..Subject::numbered(pokedex) });
        (drawn(head.is_none().then_some(pokedex)), head)
    }

    fn text(&self, card: &Card, has_own_portrait: bool) -> Paint {
        let earlier = |pokedex: u32| {
            self.of_species(pokedex).map(|earlier| earlier.name.as_str()).or_else(|| species_name(pokedex))
        };
        template(
            "card.svg",
            json!({
                "name": card.name,
                "number": format!("{}/{}", card.label.clone().unwrap_or_else(|| card.number.to_string()), self.set.total),
                "set": self.set.name,
                "type": look(card),
                "type_name": card.energy_type.as_deref().map(title_case),
                "supertype": supertype(card),
                "kind": card.supertype.or(card.pokedex.map(|_| Supertype::Pokemon)),
                "hp": card.hp,
                "pokedex": card.pokedex,
                "evolves_from": previous_stage(card).and_then(earlier),
                "has_portrait": has_own_portrait || previous_stage(card).is_some(),
                "text": card.text,
                "rarity": self.set.rarities[card.rarity],
            }),
        )
    }
}
