//! The SVG templates, built in or the owner's, and the functions that they may call.

use std::collections::BTreeMap;
use std::sync::Arc;

use minijinja::value::Serde;
use minijinja::{AutoEscape, Environment, HtmlEscape, Value};
use pullsmith_content::{Diagnostic, Place};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, ImageHrefResolver, Resolvers};
use serde_json::value::RawValue;

use super::fonts::Fonts;
use super::theme::Theme;
use super::{crest, scene};
use crate::pixels::{Size, canvas};

macro_rules! built_in {
    ($($name:literal)+) => { &[$(($name, include_str!(concat!("../../templates/", $name)))),+] };
}

pub const TEMPLATES: &[(&str, &str)] = built_in!(
    "back.svg" "banner.svg" "banner_text.svg" "card.svg" "creatures.svg" "figures.svg" "finishes.svg" "foil.svg"
    "foil_full.svg" "frame.svg" "full_art.svg" "full_picture.svg" "glyphs.svg" "icon.svg" "objects.svg" "parts.svg"
    "picture.svg" "pokemon.svg" "portrait.svg" "prize.svg" "prize_card.svg" "wish.svg" "wrapper.svg" "wrapper_back.svg"
    "wrapper_mascot.svg" "wrapper_overlay.svg"
);

/// The most steps that one template may take. The built-in ones take a few thousand.
const FUEL: u64 = 500_000;

/// The fixed lettering in the server's language, which every template has as `words`.
pub type Words = BTreeMap<&'static str, String>;

pub struct Templates {
    environment: Environment<'static>,
    fonts: Arc<Fonts>,
    /// The owner's file, by the name of the template that it replaces.
    paths: BTreeMap<String, String>,
}

fn add_functions(environment: &mut Environment<'static>, fonts: &Arc<Fonts>) {
    let (for_fit, for_wrap) = (fonts.clone(), fonts.clone());
    let side = |length: f64| (length as f32).clamp(1.0, 2048.0);
    environment.add_function("look_of", |name: &str| Value::from(Serde(Theme::named(name).swatches())));
    environment.add_function("fit", move |text: &str, width: f64, size: f64, bold: bool| {
        Value::from(Serde(for_fit.fit(text, width as f32, size as f32, bold)))
    });
    environment.add_function("wrap", move |text: &str, width: f64, height: f64, size: f64| {
        Value::from(Serde(for_wrap.wrap(text, width as f32, height as f32, side(size))))
    });
    environment.add_function("scene", move |name: &str, seed: u32, width: f64, height: f64| {
        Value::from_safe_string(scene::scene(Theme::named(name), seed, side(width), side(height)))
    });
    environment.add_function("motes", move |name: &str, seed: u32, width: f64, height: f64| {
        Value::from_safe_string(scene::motes(Theme::named(name), seed, side(width), side(height)))
    });
    // The template engine passes at most five arguments to a function.
    environment.add_function(
        "crest",
        |name: &str, seed: u32, place: Vec<f64>, grandeur: u32, initial: Option<&str>| {
            let place = [0, 1, 2].map(|index| place.get(index).map_or(0.0, |&value| value as f32));
            let letter = initial.map(|letter| {
                format!(
                    r#"<text y="7" font-size="19" font-weight="700" text-anchor="middle">{}</text>"#,
                    HtmlEscape(letter)
                )
            });
            Value::from_safe_string(crest::crest(Theme::named(name), seed, place, grandeur, letter))
        },
    );
}

impl Templates {
    /// `own` holds the path and text of each template that the owner replaces, by name.
    pub fn new(
        fonts: Arc<Fonts>,
        words: &Words,
        own: BTreeMap<String, (String, String)>,
    ) -> Result<Self, Vec<Diagnostic>> {
        let mut environment = Environment::new();
        environment.set_auto_escape_callback(|_| AutoEscape::Html);
        environment.set_fuel(Some(FUEL));
        add_functions(&mut environment, &fonts);
        environment.add_global("words", Value::from(Serde(words)));
        let paths = own.iter().map(|(name, (path, _))| (name.clone(), path.clone())).collect();
        let mut templates = Self { environment, fonts, paths };
        let built_in = TEMPLATES.iter().map(|&(name, text)| (name.to_owned(), text.to_owned()));
        let mut faults = Vec::new();
        for (name, text) in built_in.chain(own.into_iter().map(|(name, (_, text))| (name, text))) {
            if let Err(error) = templates.environment.add_template_owned(name.clone(), text) {
                faults.push(templates.fault(&name, &error));
            }
        }
        if faults.is_empty() { Ok(templates) } else { Err(faults) }
    }

    fn place(&self, name: &str) -> Place {
        Place::whole_file(self.paths.get(name).map_or(name, String::as_str))
    }

    fn fault(&self, name: &str, error: &minijinja::Error) -> Diagnostic {
        let mut place = Place { line: error.line().unwrap_or(1), ..self.place(error.name().unwrap_or(name)) };
        let line = error.template_source().and_then(|source| source.lines().nth(place.line - 1));
        place.excerpt = line.unwrap_or_default().chars().take(300).collect();
        place.mark = [0, place.excerpt.len()];
        let cause = error
            .detail()
            .map_or_else(|| error.kind().to_string(), |detail| format!("{}: {detail}", error.kind()));
        place.error(
            format!("this template cannot be filled in: {cause}"),
            "templates are SVG with Jinja tags; delete the file to use the built-in one",
        )
    }

    /// Fills the template in, and draws it stretched to `size`.
    pub fn draw(&self, name: &str, given: &RawValue, size: Size) -> Result<Pixmap, Box<Diagnostic>> {
        let given: serde_json::Value = serde_json::from_str(given.get()).expect("a recipe holds JSON");
        let filled = self.environment.get_template(name).and_then(|template| template.render(Serde(&given)));
        let svg = filled.map_err(|error| self.fault(name, &error))?;
        // The default resolver would read any file that a template names.
        let image_href = ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        };
        let tree = usvg::Tree::from_str(
            svg.trim_start(),
            &usvg::Options::default(),
            &Resolvers { image_href, font: &*self.fonts },
        );
        let hint =
            "look for a tag or a quote that is not closed; the position counts from the filled-in text";
        let tree = tree.map_err(|error| {
            self.place(name).error(format!("this template is not valid SVG: {error}"), hint)
        })?;
        let mut pixmap = canvas::blank(size);
        let stretch = Transform::from_scale(
            size.width as f32 / tree.size().width(),
            size.height as f32 / tree.size().height(),
        );
        resvg::render(&tree, stretch, &mut pixmap.as_mut());
        Ok(pixmap)
    }
}
