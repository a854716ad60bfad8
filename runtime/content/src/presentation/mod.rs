//! The owner's brand, currencies and default language, which `server.toml` sets, and their messages.

mod images;
mod messages;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use pullsmith_lang::{PSEUDO, built_in_sources, canonical_tag};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::names;
use pullsmith_rules::presentation::{BrandSettings, CurrencySettings, Presentation};

use self::images::Images;
use crate::diagnostic::{Diagnostic, Place};
use crate::faults::Faults;
use crate::gacha::colour;
use crate::layout::Layout;
use crate::scan::Files;
use crate::server::ServerFile;
use crate::shape::{At, Id, Text};
use crate::source::quoted;

/// What `server.toml` gives of a catalog's presentation.
#[derive(Default)]
pub(crate) struct Appearance {
    presentation: Presentation,
    images: BTreeMap<String, Arc<[u8]>>,
    currency_places: Vec<(String, Place)>,
}

impl Appearance {
    pub fn read(file: &ServerFile, layout: &Layout, files: &Files, faults: &mut Faults) -> Self {
        let mut images = Images::new(layout, files);
        let brand = file.brand.get().map(|brand| BrandSettings {
            name: brand.name.text(),
            accent: brand.accent.at().and_then(|accent| colour(accent, faults)),
            logo: brand.logo.at().and_then(|logo| images.add(logo, faults)),
        });
        let (mut currencies, mut currency_places) = (BTreeMap::new(), Vec::new());
        for (id, currency) in file.currencies.entries() {
            match (Id::objection(id), currency) {
                (Some((message, hint)), _) => faults.error(id.span, message, hint),
                (None, Some(currency)) => {
                    if let Some(plural) = currency.plural.span().filter(|_| currency.name.is_absent()) {
                        faults.error(
                            plural,
                            "this `plural` has no `name`",
                            "add `name`, for what one is called",
                        );
                    }
                    let icon = currency.icon.at().and_then(|icon| images.add(icon, faults));
                    let (name, plural) = (currency.name.text(), currency.plural.text());
                    currencies.insert(id.value.as_str().into(), CurrencySettings { name, plural, icon });
                    currency_places.push((id.value.clone(), faults.place(id.span)));
                }
                (None, None) => {}
            }
        }
        let language = file.language.at().and_then(|typed| default_language(typed, layout, faults));
        let presentation = Presentation {
            language,
            brand: brand.unwrap_or_default(),
            currencies,
            messages: BTreeMap::new(),
        };
        Self { presentation, images: images.used, currency_places }
    }

    /// Completes a catalog that has its sets and banners, with this and with the files in `config/lang`.
    pub fn add_to(
        self,
        catalog: &mut Catalog,
        layout: &Layout,
        files: &Files,
        diagnostics: &mut Vec<Diagnostic>,
    ) {
        // A currency that only staff grant is in no content, so only a near miss is worth a warning.
        for (id, place) in &self.currency_places {
            let used: BTreeSet<&str> = catalog.currencies().collect();
            if let Some(meant) =
                names::closest(id, used).filter(|meant| !self.presentation.currencies.contains_key(*meant))
            {
                let message = format!("nothing costs or gives the currency `{id}`");
                diagnostics.push(place.warning(message, format!("did you mean `{meant}`?")));
            }
        }
        let messages = messages::read(catalog, layout, files, diagnostics);
        catalog.presentation = Arc::new(Presentation { messages, ..self.presentation });
        catalog.images = self.images;
    }
}

fn default_language(typed: &At<Text>, layout: &Layout, faults: &mut Faults) -> Option<String> {
    let owners = layout.languages.keys().map(String::as_str);
    let known: BTreeSet<&str> = built_in_sources().keys().copied().chain(owners).collect();
    let tag = canonical_tag(typed).filter(|tag| known.contains(tag.as_str()) || tag == PSEUDO);
    if tag.is_none() {
        let tags = Vec::from_iter(known).join("`, `");
        let hint = format!("choose from `{tags}`, or add a file to config/lang");
        faults.error(typed.span, format!("there is no language {}", quoted(typed)), hint);
    }
    tag
}
