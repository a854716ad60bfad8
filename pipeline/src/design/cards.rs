//! Designs a card's face: its frame, its picture, the previous stage's portrait, and its text.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use pullsmith_rules::names::to_id;
use pullsmith_rules::pack::{Card, CardFinish, FULL_ART, STANDARD, Set, Supertype};
use serde::Serialize;
use serde_json::json;

use super::card_text::{CardText, look, previous_stage, supertype};
use super::figures::Figure;
use super::{CARD, WINDOW, template};
use crate::cobblemon::{Framing, Subject};
use crate::draw::{Art, Paint, Picture, SKIES, seed_of};
use crate::library::{Library, SetArt};
use crate::pixels::{Area, Size};

/// A full art's picture stops short of the card's edge, so that the frame hides its square corners.
const FULL_WINDOW: Area = Size::new(240, 336).at(8, 8);

const PORTRAIT: Area = Size::new(32, 24).at(14, 13);

/// The mod's portraits are square, with the bottom quarter unused.
const MOD_PORTRAIT: Area = Size::new(32, 32).at(14, 13);

/// The width of a real card divided by its height. Art of this shape is treated as a scan of the whole face.
const CARD_SHAPE: RangeInclusive<f64> = 0.7..=0.735;

/// What a frame's template is given.
#[derive(Serialize)]
struct Frame<'a> {
    #[serde(rename = "type")]
    look: &'a str,
    supertype: Supertype,
    holo: bool,
    finish: CardFinish,
}

/// What the template of a card's picture is given.
#[derive(Serialize)]
struct Scene<'a> {
    #[serde(rename = "type")]
    look: &'a str,
    supertype: Supertype,
    seed: u32,
    finish: CardFinish,
    figure: Option<Figure>,
    has_model: bool,
    subject: Option<u32>,
    initial: Option<String>,
    grandeur: usize,
}

pub struct Cards<'a, 'files> {
    set: &'a Set,
    library: &'a Library<'files>,
    art: &'a SetArt,
    /// The first card of each species.
    by_pokedex: HashMap<u32, &'a Card>,
    /// How many cards of the same species come before each card, by its number.
    earlier_cards: HashMap<u32, u32>,
}

/// Counts the cards of the same species that come before each card.
fn earlier_cards(set: &Set) -> HashMap<u32, u32> {
    let mut seen = HashMap::new();
    let count =
        |card: &Card| Some((card.number, *seen.entry(card.pokedex?).and_modify(|it| *it += 1).or_insert(0)));
    set.cards.iter().filter_map(count).collect()
}

/// Returns the Pokémon on a card, in a shot that the set's other cards of that species do not have.
fn subject_of(
    set: &Set,
    card: &Card,
    earlier_cards: &HashMap<u32, u32>,
    library: &Library<'_>,
) -> Option<Subject> {
    let subject = Subject::on_card(card)?;
    // Each set starts a species at a shot of its own, except where the owner has chosen the view.
    let is_chosen = library.models.has_own_view(&subject);
    let [low, high, ..] = *blake3::hash(format!("{} {}", set.id, subject.species).as_bytes()).as_bytes();
    let first = if is_chosen { 0 } else { u32::from(u16::from_le_bytes([low, high])) };
    Some(Subject { shot: first + earlier_cards[&card.number], ..subject })
}

/// Returns every Pokémon that may be drawn on a set's cards.
pub fn subjects(set: &Set, library: &Library<'_>) -> Vec<Subject> {
    let earlier_cards = earlier_cards(set);
    let both =
        |card| [subject_of(set, card, &earlier_cards, library), previous_stage(card).map(Subject::numbered)];
    set.cards.iter().flat_map(both).flatten().collect()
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
            earlier_cards: earlier_cards(set),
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
        match self.set.rarities[card.rarity].layout() {
            STANDARD => self.standard_face(card),
            layout => self.full_face(card, layout),
        }
    }

    /// Lays a layout's template over a picture that fills the card.
    fn full_face(&self, card: &Card, layout: &str) -> Picture {
        let is_known = self.library.template_names.contains(&layout);
        let name = format!("{}.svg", if is_known { layout } else { FULL_ART });
        let (picture, model) = self.picture(card, "full_picture.svg", Framing::FullArt);
        let text =
            self.at_mod_path("", card).map_or_else(|| template(name, self.text(card, false)), Paint::Cover);
        Picture::new(CARD).with(FULL_WINDOW, picture).with(FULL_WINDOW, model).with(CARD.at(0, 0), text)
    }

    fn standard_face(&self, card: &Card) -> Picture {
        let own_portrait = self.at_mod_path("evolution/", card);
        let earlier = previous_stage(card).filter(|_| own_portrait.is_none());
        let (drawn_portrait, head) = earlier.map(|pokedex| self.portrait(card, pokedex)).unzip();
        let (picture, model) = self.picture(card, "picture.svg", Framing::Whole);
        let text = self
            .at_mod_path("", card)
            .map_or_else(|| template("card.svg", self.text(card, own_portrait.is_some())), Paint::Cover);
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
        let given = || Frame {
            look: look(card),
            supertype: supertype(card),
            holo: self.set.rarities[card.rarity].holo,
            finish: self.set.finish(card.rarity),
        };
        let own = self.library.texture(self.set.id.split(':').next().unwrap_or_default(), &file);
        own.map_or_else(
            || Paint::Shared { name: "frame.svg", given: crate::json_text(&given()) },
            Paint::Cover,
        )
    }

    /// Returns the picture for the card's window, and the model to lay over it if there is one.
    fn picture(&self, card: &Card, name: &'static str, framing: Framing) -> (Paint, Option<Paint>) {
        let own = self.illustration(card);
        let shown = subject_of(self.set, card, &self.earlier_cards, self.library).filter(|_| own.is_none());
        let model = shown.and_then(|subject| self.library.models.paint(&subject, framing));
        let is_drawn = own.is_none() && model.is_none();
        // Neighbours get different skies and poses, and so do the cards of one species.
        let first = card.pokedex.and_then(|pokedex| self.of_species(pokedex)).unwrap_or(card);
        let turn =
            first.number + self.earlier_cards.get(&card.number).unwrap_or(&0) + seed_of(&self.set.id) % 60;
        let skies = SKIES.len() as u32;
        let seed = seed_of(&format!("{} {}", self.set.id, card.number)) / skies * skies + turn % skies;
        let initial = card
            .name
            .chars()
            .find(|letter| letter.is_alphanumeric())
            .filter(|_| supertype(card) == Supertype::Trainer);
        let drawn = template(
            name,
            Scene {
                look: look(card),
                supertype: supertype(card),
                seed,
                finish: self.set.finish(card.rarity),
                figure: is_drawn.then(|| Figure::on_card(card, turn)),
                has_model: model.is_some(),
                subject: is_drawn.then(|| subject(card.pokedex, &card.name)),
                initial: initial.map(|letter| letter.to_uppercase().to_string()),
                grandeur: card.rarity.min(2),
            },
        );
        match own {
            Some(art) => (Paint::Framed { art, backdrop: Some(Box::new(drawn)) }, None),
            None => (drawn, model),
        }
    }

    fn portrait(&self, card: &Card, pokedex: u32) -> (Paint, Option<Paint>) {
        let earlier = self.of_species(pokedex);
        let drawn = |subject: Option<u32>| {
            let figure = subject.map(|pokedex| Figure::creature(pokedex, 0, false));
            template(
                "portrait.svg",
                json!({ "type": look(earlier.unwrap_or(card)), "subject": subject, "figure": figure }),
            )
        };
        if let Some(art) = earlier.and_then(|earlier| self.illustration(earlier)) {
            return (Paint::Framed { art, backdrop: Some(Box::new(drawn(None))) }, None);
        }
        // An Alolan Ninetales evolves from an Alolan Vulpix.
        let aspects = Subject::on_card(card).map(|own| own.aspects).unwrap_or_default();
        let head =
            self.library.models.paint(&Subject { aspects, ..Subject::numbered(pokedex) }, Framing::Head);
        (drawn(head.is_none().then_some(pokedex)), head)
    }

    fn text<'c>(&'c self, card: &'c Card, has_own_portrait: bool) -> CardText<'c> {
        let earlier = previous_stage(card).and_then(|pokedex| self.of_species(pokedex));
        CardText::of(self.set, card, earlier, has_own_portrait, &self.library.language)
    }
}
