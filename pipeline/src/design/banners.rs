//! Designs a banner's artwork: a landscape, its featured Pokémon, and lettering.

use pullsmith_content::Place;
use pullsmith_lang::{NameKind, t};
use pullsmith_rules::banner::{Banner, BannerKind, Entry};
use serde_json::json;

use super::portraits::stand_in;
use super::template;
use crate::cobblemon::Subject;
use crate::draw::{Paint, Picture, seed_of};
use crate::library::Library;
use crate::pixels::{Area, Size};

pub const BANNER: Size = Size::new(640, 272);

/// The folder that holds a banner's `artwork`. It may be in any namespace.
pub const ARTWORK_FOLDER: &str = "assets/pullsmith/textures/gacha/banner";

/// Where one, two or three featured Pokémon stand. The first is in front.
const STARS: [&[Area]; 3] = [
    &[Size::new(256, 240).at(362, 16)],
    &[Size::new(176, 204).at(452, 52), Size::new(176, 204).at(340, 20)],
    &[Size::new(170, 190).at(405, 70), Size::new(140, 150).at(344, 22), Size::new(140, 150).at(490, 22)],
];

/// Rate-up Pokémon stand at the feet of a lone star.
const COMPANIONS: [Area; 2] = [Size::new(88, 88).at(352, 172), Size::new(88, 88).at(540, 172)];

#[derive(Clone)]
pub struct BannerArt {
    /// The artwork without lettering, for a page that shows the name itself.
    pub plain: Picture,
    lettering: Option<Paint>,
}

/// Returns the featured Pokémon of the best tier or, if it features none, the first of its other Pokémon.
fn stars(banner: &Banner) -> impl Iterator<Item = Subject> {
    let best = &banner.pools[0];
    best.entries(!best.featured.is_empty()).iter().filter_map(Subject::in_pool).take(STARS.len())
}

fn rate_up(banner: &Banner) -> impl Iterator<Item = &Entry> {
    banner.pools[1..].iter().flat_map(|pool| &pool.featured)
}

fn companions(banner: &Banner) -> impl Iterator<Item = Subject> {
    rate_up(banner).filter_map(Subject::in_pool).take(COMPANIONS.len())
}

pub fn subjects(banner: &Banner) -> impl Iterator<Item = Subject> {
    stars(banner).chain(companions(banner))
}

fn own_artwork(banner: &Banner, library: &Library<'_>) -> Option<Paint> {
    let file = banner.artwork.as_deref();
    let own = library.named_picture("gacha/banner", file.unwrap_or(&format!("{}.png", banner.id)));
    if let Some(file) = file.filter(|_| own.is_none()) {
        let message = format!(
            "the banner `{}` names this artwork, but it is missing, so artwork is drawn for it",
            banner.id
        );
        library.note(
            Place::whole_file(&format!("{ARTWORK_FOLDER}/{file}"))
                .warning(message, "add it, or remove `artwork`"),
        );
    }
    own.map(Paint::Cover)
}

/// Returns the layers of the Pokémon, lowest first.
fn models(banner: &Banner, library: &Library<'_>) -> Vec<(Area, Paint)> {
    let draw = |(area, subject): (Area, Subject)| {
        let side = area.size.width.min(area.size.height);
        let square =
            Size::new(side, side).at(area.x + (area.size.width - side) / 2, area.y + area.size.height - side);
        library.models.whole(&subject).map_or_else(|| (square, stand_in(&subject)), |model| (area, model))
    };
    let stars: Vec<Subject> = stars(banner).collect();
    let Some(places) = stars.len().checked_sub(1).map(|index| STARS[index]) else { return Vec::new() };
    let mut layers: Vec<(Area, Paint)> = places.iter().copied().zip(stars).rev().map(draw).collect();
    if layers.len() == 1 {
        layers.extend(COMPANIONS.into_iter().zip(companions(banner)).map(draw));
    }
    layers
}

impl BannerArt {
    pub fn of(banner: &Banner, library: &Library<'_>) -> Self {
        if let Some(own) = own_artwork(banner, library) {
            return Self { plain: Picture::of(BANNER, own), lettering: None };
        }
        let look = banner.theme.clone().unwrap_or_else(|| banner.id.to_string())
            + banner.accent.as_deref().unwrap_or_default();
        let models = models(banner, library);
        let backdrop = json!({ "type": look, "seed": seed_of(&banner.id), "has_model": !models.is_empty() });
        let mut plain = Picture::of(BANNER, template("banner.svg", backdrop));
        plain.layers.extend(models);
        let title = |entry: &Entry| entry.prize.title();
        let (language, rate_up) = (&library.language, rate_up(banner).map(title).collect::<Vec<_>>());
        let given = json!({
            "name": language.name(NameKind::Banner, &banner.id, &banner.name),
            "description": banner.description.as_ref().map(|it| language.name(NameKind::Description, &banner.id, it)),
            "type": look,
            "featured": banner.pools[0].featured.iter().map(title).collect::<Vec<_>>(),
            "rate_up": rate_up,
            "rate_up_line": t!(language, "lettering-rate-up", names = rate_up.join(", ")),
            "permanent": banner.kind == BannerKind::Permanent,
        });
        Self { plain, lettering: Some(template("banner_text.svg", given)) }
    }

    pub fn lettered(self) -> Picture {
        self.plain.with(BANNER.at(0, 0), self.lettering)
    }
}
