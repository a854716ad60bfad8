//! Chooses the layers of every picture: the owner's file where there is one, and else a template.

mod banners;
mod card_text;
mod cards;
mod figures;
mod glyphs;
mod portraits;
mod prizes;
mod wrappers;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use pullsmith_content::{Place, SERVER_FILE};
use pullsmith_lang::{Brand, Image};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::names::DEFAULT_NAMESPACE;
use pullsmith_rules::pack::Set;
use serde_json::json;

pub use self::banners::{ARTWORK_FOLDER, BANNER, BannerArt};
pub use self::glyphs::Glyphs;
pub use self::portraits::Portraits;
pub use self::prizes::{PRIZE_FOLDER, PrizePictures};
pub use self::wrappers::{MASCOT, WrapperLayers};
use crate::draw::{Art, Paint, Picture};
use crate::library::Library;
use crate::pixels::{Area, Size, decode};

/// These are the sizes that the Cobblemon: TCG mod uses, so that art made for it fits here.
pub const CARD: Size = Size::new(256, 352);
pub const WINDOW: Area = Size::new(208, 144).at(24, 40);
pub const WRAPPER: Size = Size::new(240, 368);

/// One frame of the foil over a whole card. It is smaller than a card, as it is soft and has many frames.
const FULL_FOIL: Size = Size::new(176, 240);

const FOIL_FRAMES: u32 = 12;
const MOST_FOIL_FRAMES: u32 = 64;

pub struct SetDesign<'a> {
    pub set: &'a Set,
    /// The cards' faces, in the order of the set's cards.
    pub cards: Vec<Picture>,
    pub wrappers: Vec<WrapperLayers>,
    /// The card back, if the set has one of its own.
    pub back: Option<Picture>,
    /// The numbers of the cards that the owner has a picture for.
    pub illustrated: BTreeSet<u32>,
}

/// The pictures that all sets share.
pub struct CommonPictures {
    pub card_back: Picture,
    pub wrapper_back: Picture,
    /// The foil over a card's window.
    pub foil: Foil,
    /// The foil over a whole card.
    pub full_foil: Foil,
    pub wish: Picture,
    pub icon: Picture,
}

pub struct Foil {
    /// The frames, one below the other.
    pub frames: Picture,
    pub frame: Size,
}

pub struct Design<'a> {
    pub sets: Vec<SetDesign<'a>>,
    pub singles: CommonPictures,
    pub banners: BTreeMap<&'a str, Picture>,
    pub glyphs: Glyphs,
}

fn template(name: impl Into<Cow<'static, str>>, given: impl serde::Serialize) -> Paint {
    Paint::Template { name: name.into(), given: crate::json_text(&given) }
}

/// Returns a picture that shows all of the art, undistorted, with nothing behind it.
fn whole(art: Art) -> Paint {
    Paint::Framed { art, backdrop: None }
}

impl<'a> Design<'a> {
    pub fn of(catalog: &'a Catalog, brand: &Brand, library: &Library<'_>) -> Self {
        let on_cards = catalog.sets.values().flat_map(|set| cards::subjects(set, library));
        library
            .models
            .prepare(on_cards.chain(catalog.banners.values().flat_map(|one| banners::subjects(one))));
        let banner = |banner| BannerArt::of(banner, library).lettered();
        Self {
            sets: catalog.sets.values().map(|set| SetDesign::of(set, library)).collect(),
            singles: CommonPictures::of(brand, library),
            banners: catalog.banners.values().map(|one| (one.id.as_str(), banner(one))).collect(),
            glyphs: Glyphs::of(catalog, library),
        }
    }
}

impl CommonPictures {
    pub fn of(brand: &Brand, library: &Library<'_>) -> Self {
        let single = |size: Size, file: &str, fit: fn(Art) -> Paint, name: &'static str| {
            Picture::of(
                size,
                library.texture(DEFAULT_NAMESPACE, file).map_or_else(|| template(name, json!({})), fit),
            )
        };
        let own_foil = library.texture(DEFAULT_NAMESPACE, "tcg/holo_overlay");
        let full_foil = match (library.texture(DEFAULT_NAMESPACE, "tcg/holo_overlay_full"), &own_foil) {
            // The owner's foil is stretched over the card, so that all their prints shine alike.
            (None, Some(_)) => Foil::of(WINDOW.size, own_foil.clone(), "foil.svg"),
            (own, _) => Foil::of(FULL_FOIL, own, "foil_full.svg"),
        };
        Self {
            card_back: single(CARD, "tcg/card_back", Paint::Cover, "back.svg"),
            wrapper_back: single(WRAPPER, "tcg/pack/back", Paint::Cover, "wrapper_back.svg"),
            foil: Foil::of(WINDOW.size, own_foil, "foil.svg"),
            full_foil,
            wish: single(Size::new(64, 64), "gacha/wish", whole, "wish.svg"),
            icon: Picture::of(Size::new(128, 128), icon(brand, library)),
        }
    }
}

impl<'a> SetDesign<'a> {
    pub fn of(set: &'a Set, library: &Library<'_>) -> Self {
        let art = library.set_art(set, &[wrappers::file_names(set), vec!["back".to_owned()]].concat());
        let cards = cards::Cards::new(set, library, &art);
        Self {
            set,
            cards: set.cards.iter().map(|card| cards.face(card)).collect(),
            wrappers: set
                .wrappers
                .iter()
                .map(|wrapper| WrapperLayers::of(set, wrapper, &cards, library, &art))
                .collect(),
            illustrated: set
                .cards
                .iter()
                .filter(|card| cards.has_own_art(card))
                .map(|card| card.number)
                .collect(),
            back: art.others.get("back").map(|back| Picture::of(CARD, Paint::Cover(back.clone()))),
        }
    }
}

/// A picture that was made to be the icon comes first, then the brand's logo, and then the template.
fn icon(brand: &Brand, library: &Library<'_>) -> Paint {
    let own = library.texture(DEFAULT_NAMESPACE, "tcg/icon").map(Paint::Cover);
    let logo = || Some(whole(logo_art(brand.logo.as_ref()?, library)?));
    own.or_else(logo).unwrap_or_else(|| template("icon.svg", json!({ "accent": brand.accent })))
}

fn logo_art(logo: &Image, library: &Library<'_>) -> Option<Art> {
    let unusable = |cause| {
        let message = format!("the brand's logo cannot be the resource pack's icon: {cause}");
        library.note(Place::whole_file(SERVER_FILE).warning(message, "save it again as a PNG, JPEG or WebP"));
    };
    let size = decode::decode(&logo.bytes, |pixels| Size::new(pixels.width(), pixels.height()))
        .map_err(unusable)
        .ok()?;
    Some(Art {
        path: SERVER_FILE.to_owned(),
        bytes: Some(logo.bytes.clone()),
        hash: logo.digest.clone(),
        size,
    })
}

impl Foil {
    fn of(frame: Size, own: Option<Art>, name: &'static str) -> Self {
        let strip = |frames: u32| Size::new(frame.width, frame.height * frames);
        if let Some(art) = own {
            let count = ((frame.shape() / art.size.shape()).round() as u32).clamp(1, MOST_FOIL_FRAMES);
            return Self { frames: Picture::of(strip(count), Paint::Cover(art)), frame };
        }
        let frames = (0..FOIL_FRAMES).fold(Picture::new(strip(FOIL_FRAMES)), |picture, index| {
            let phase = f64::from(index) / f64::from(FOIL_FRAMES);
            picture.with(frame.at(0, index * frame.height), template(name, json!({ "phase": phase })))
        });
        Self { frames, frame }
    }
}
