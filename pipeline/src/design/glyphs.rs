//! Designs the pictures that the game draws as letters: those of the show, of stands and of the menu.

use std::collections::BTreeMap;

use pullsmith_content::Place;
use pullsmith_datapack::glyphs;
use pullsmith_rules::banner::Banner;
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::chance::Chance;
use serde_json::json;

use super::{Portraits, PrizePictures, template};
use crate::cobblemon::Subject;
use crate::draw::Picture;
use crate::library::Library;
use crate::pixels::Size;

/// The game draws no letter that is more than 256 pixels along a side.
const FRAME: Size = Size::new(174, 240);
const EFFECT: Size = Size::new(240, 240);
const PRIZE: Size = Size::new(120, 120);
const MARK: Size = Size::new(32, 32);
const CELL: Size = Size::new(20, 32);

/// A client keeps every letter in memory, and this many prizes take 56 MiB.
const MOST_PRIZES: usize = 1024;

pub struct Glyphs {
    /// The pictures that entities show, by their names in [`glyphs`].
    pub staged: BTreeMap<String, Picture>,
    /// The marks of the styles, commonest first.
    pub marks: Vec<Picture>,
    /// A full and an empty cell of a pity bar.
    pub cells: [Picture; 2],
}

fn shape(size: Size, name: &str) -> Picture {
    Picture::of(size, template("glyphs.svg", json!({ "shape": name })))
}

/// The game centres a letter by its last column that is not clear. So each gets a dot there, too faint to be drawn.
fn full_width(picture: Picture, size: Size) -> Picture {
    let corner = Size::new(4, 4).at(picture.canvas.width - 4, picture.canvas.height - 4);
    Picture { size, ..picture.with(corner, template("glyphs.svg", json!({ "shape": "edge" }))) }
}

/// Returns each look that a banner's Pokémon can be won in, with its name and the rank of its tier.
fn pokemon(banner: &Banner) -> impl Iterator<Item = (usize, String, Subject)> {
    let entries = banner.pools.iter().enumerate().flat_map(|(rank, pool)| {
        pool.featured
            .iter()
            .chain(&pool.others)
            .flat_map(|entry| entry.prize.parts())
            .map(move |prize| (rank, prize))
    });
    entries.filter_map(|(rank, prize)| Some((rank, prize.pokemon()?))).flat_map(|(rank, recipe)| {
        let looks = [
            (recipe.shiny_chance != Chance::ALWAYS, None),
            (recipe.shiny_chance != Chance::NEVER, Some("shiny")),
        ];
        looks.into_iter().filter(|(can_be_won, _)| *can_be_won).map(move |(_, shiny)| {
            let (species, aspects) =
                (&recipe.traits.pokemon, recipe.traits.aspects.iter().map(String::as_str).chain(shiny));
            (rank, glyphs::pokemon(species, aspects.clone()), Subject::named(species).with(aspects))
        })
    })
}

/// If there are too many, the best tiers keep theirs.
fn portraits(catalog: &Catalog, library: &Library<'_>) -> BTreeMap<String, Picture> {
    let mut looks: Vec<_> = catalog.banners.values().flat_map(|banner| pokemon(banner)).collect();
    looks.sort_by_key(|(rank, ..)| *rank);
    let (mut subjects, mut has_more) = (BTreeMap::new(), false);
    for (_, name, subject) in looks {
        if subjects.len() < MOST_PRIZES {
            subjects.insert(name, subject);
        } else {
            has_more |= !subjects.contains_key(&name);
        }
    }
    if has_more {
        library.note(Place::whole_file("config/banners").warning(
            format!("banners have more than {MOST_PRIZES} looks of Pokémon, so the game shows the commonest as a gift"),
            "a shiny look counts apart; remove banners that will not run again",
        ));
    }
    library.models.prepare(subjects.values().cloned());
    let own = Portraits::of(library);
    subjects.into_iter().map(|(name, subject)| (name, own.picture(&subject, &library.models))).collect()
}

impl Glyphs {
    pub fn of(catalog: &Catalog, library: &Library<'_>) -> Self {
        let own = PrizePictures::of(library);
        let files = catalog.banners.values().flat_map(|banner| banner.pictures.values());
        let mut prizes = portraits(catalog, library);
        prizes.extend(files.map(|file| (glyphs::named(file), own.named(Some(file)))));
        prizes.extend([
            (glyphs::GIFT.to_owned(), own.named(None)),
            (glyphs::COIN.to_owned(), shape(PRIZE, "coin")),
        ]);

        let mut staged: BTreeMap<_, _> =
            prizes.into_iter().map(|(name, picture)| (name, full_width(picture, PRIZE))).collect();
        staged.extend(
            ["light", "star", glyphs::SHOP]
                .map(|name| (name.to_owned(), full_width(shape(EFFECT, name), EFFECT))),
        );
        let frame = |style| Picture::of(FRAME, template("prize_card.svg", json!({ "style": style })));
        staged.extend((1..=5).map(|style| (glyphs::frame(style), frame(style))));
        let marks = (1..=5).map(|style| full_width(shape(MARK, &glyphs::mark(style)), MARK)).collect();
        Self { staged, marks, cells: [shape(CELL, "full"), shape(CELL, "empty")] }
    }
}
