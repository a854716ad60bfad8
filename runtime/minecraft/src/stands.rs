//! What each kind of stand shows, in the server's default language, and which page a click on it opens.

use jiff::Timestamp;
use pullsmith_datapack::{Stand, StandLook, glyphs, shortened};
use pullsmith_rules::banner::Banner;
use pullsmith_rules::calendar::Opening;
use pullsmith_rules::pack::{PACK_ITEM, Set};
use pullsmith_view::{View, t};
use serde_json::json;

use crate::chat::{Line, component, span};
use crate::game::Game;
use crate::menu::buttons::{self, Verb};

pub struct Exhibitor<'a> {
    pub view: View<'a>,
    pub open: &'a [Opening],
    pub upcoming: &'a [Opening],
    pub now: Timestamp,
}

struct Display {
    glyph: Option<String>,
    /// The model number of a wrapper.
    wrapper: Option<u32>,
    /// Each line's colour and text.
    lines: Vec<(String, String)>,
    /// The verb is always that of a page, so a click spends nothing.
    page: (Verb, u32),
}

impl Display {
    fn notice(color: &str, text: String) -> Self {
        Self { glyph: None, wrapper: None, lines: vec![(color.to_owned(), text)], page: (Verb::Home, 0) }
    }

    fn with(mut self, color: &str, text: Option<String>) -> Self {
        self.lines.extend(text.map(|text| (color.to_owned(), text)));
        self
    }
}

impl Exhibitor<'_> {
    fn banner(&self, banner: &Banner) -> Display {
        let view = &self.view;
        let find = |openings: &[Opening]| openings.iter().find(|opening| opening.id == banner.id).cloned();
        let until = |message, time| t!(view, message, time = view.between(self.now, time));
        let when = match (find(self.open), find(self.upcoming).and_then(|opening| opening.starts)) {
            (Some(opening), _) => opening.ends.map(|ends| until("chat-ends-in", ends)),
            (None, Some(starts)) => Some(until("chat-opens-in", starts)),
            (None, None) => Some(view.text("chat-banner-closed")),
        };
        let featured = view.featured(banner);
        let name =
            Display::notice(banner.accent.as_deref().unwrap_or("light_purple"), view.banner_name(&banner.id));
        Display {
            glyph: Some(glyphs::banner(&banner.id)),
            page: (Verb::Banner, buttons::of_id(&banner.id)),
            ..name
        }
        .with("gold", (!featured.is_empty()).then(|| view.list(&featured)))
        .with("white", when)
    }

    fn packs(&self, set: &Set) -> Display {
        let wrapper = Some(set.pack_model_data(&set.wrappers[0].name));
        let name = Display::notice("yellow", self.view.pack_name(&set.id));
        // A rule may set each player's price, which only their own page can tell.
        let price = set.price_at(self.now).filter(|_| set.rules.is_empty());
        Display { wrapper, page: (Verb::Packs, buttons::of_id(&set.id)), ..name }
            .with("white", price.map(|price| self.view.price(price, 1)))
    }

    /// A mistake in an id is for staff, so it is told in English.
    fn display(&self, stand: Stand<'_>) -> Display {
        let (view, catalog) = (&self.view, self.view.catalog);
        let found = match stand {
            Stand::Banner(id) => {
                catalog.banner(id).map(|banner| self.banner(banner)).map_err(|error| error.to_string())
            }
            Stand::Packs(set) => {
                catalog.set(set).map(|set| self.packs(set)).map_err(|error| error.to_string())
            }
            Stand::Rotation(place) => {
                match place.parse::<usize>().ok().and_then(|place| place.checked_sub(1)) {
                    Some(index) => {
                        let limited = self.open.iter().filter(|opening| opening.ends.is_some()).nth(index);
                        let banner = limited.and_then(|opening| catalog.banners.get(&opening.id));
                        Ok(banner.map_or_else(
                            || Display::notice("white", view.text("chat-stand-empty")),
                            |it| self.banner(it),
                        ))
                    }
                    None => Err(format!("`{place}` is not a place; the first is 1")),
                }
            }
            Stand::Shop => {
                let name = Display::notice("yellow", view.text("chat-shop"));
                Ok(Display { glyph: Some(glyphs::SHOP.to_owned()), page: (Verb::Shop, 0), ..name })
            }
        };
        found.map_or_else(
            |why| Display::notice("red", why),
            |it| it.with("gray", Some(view.text("chat-stand-click"))),
        )
    }

    /// Returns the command that describes a stand. Its lines are shortened until it fits.
    pub fn command(&self, key: &str, stand: Stand<'_>, game: &Game) -> String {
        let Display { glyph, wrapper, lines, page } = self.display(stand);
        let art = glyph.map_or(
            json!({ "text": "" }),
            |name| json!({ "translate": glyphs::on_stage(&name), "fallback": "" }),
        );
        let command = |letters| {
            let lines: Vec<Line> =
                lines.iter().map(|(color, text)| vec![span(color, shortened(text, letters))]).collect();
            let (art, caption) = (art.clone(), component(&lines, game.pack.dialect));
            let (item, code) = (wrapper.map(|model| (PACK_ITEM, model)), buttons::code(page.0, page.1));
            StandLook { art, caption, item, code }.store_command(key, game.pack.dialect)
        };
        [80, 40]
            .into_iter()
            .map(command)
            .find(|it| it.len() <= game.vanilla_budget())
            .unwrap_or_else(|| command(16))
    }
}
