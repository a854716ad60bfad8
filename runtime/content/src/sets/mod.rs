//! Builds one set from its files.

mod cards;
mod dust;
pub mod format;
mod misfits;
mod model_data;
mod rarities;
mod sheets;
mod slots;

use std::sync::Arc;

use jiff::tz::TimeZone;
use pullsmith_lang::counted;
use pullsmith_rules::calendar::Window;
use pullsmith_rules::limit::Limit;
use pullsmith_rules::limits::DISTINCT_WRAPPERS;
use pullsmith_rules::names;
use pullsmith_rules::pack::{Set, Wrapper};

use self::format::SetFile;
pub use self::model_data::{FIRST_FREE_BASE, check_ranges, check_ranges_avoiding, free_model_base};
use self::rarities::{Rarities, layout_name};
use crate::diagnostic::{Diagnostic, Place};
use crate::faults::Faults;
use crate::layout::SetFiles;
use crate::mod_config::PackSettings;
use crate::plugins::{PluginFiles, RuleList, rules_of};
use crate::prizes::{self, KnownNames, KnownSets};
use crate::reward_check::RewardCheck;
use crate::scan::Files;
use crate::schedule::window;
use crate::shape::{Field, Id, read_file};
use crate::source::quoted;

/// Where a set's file says the things that a later check may have to point at.
#[derive(Debug, Clone, PartialEq)]
pub struct SetPlaces {
    pub total: Place,
    pub model_data_base: Place,
    pub price: Place,
    pub dust: Place,
    /// Each layout that a rarity names, with its place.
    pub layouts: Vec<(String, Place)>,
}

#[derive(Default)]
pub struct BuiltSet {
    /// The set, if its model numbers are known. It is kept even if there are errors, so that a clash of ranges is
    /// found too.
    pub set: Option<(Arc<Set>, SetPlaces)>,
    pub diagnostics: Vec<Diagnostic>,
    /// Whether it has a `rule` or `rules` key, and so depends on the plugin files.
    pub names_a_rule: bool,
    pub rules: RuleList,
    /// Whether it has a `schedule`, a `completion` or a sheet with a `set`, and so depends on its [`Surroundings`].
    pub reads_surroundings: bool,
}

/// What a set may take from the rest of the content.
pub struct Surroundings<'a> {
    pub sets: &'a KnownSets,
    /// Without them, its `completion` is not read.
    pub names: Option<KnownNames<'a>>,
    /// The zone of a window that names none.
    pub time_zone: TimeZone,
}

/// Without `surroundings`, a set that reads them is incomplete, and must be built again once they are known.
pub fn build(
    id: &str,
    paths: &SetFiles,
    files: &Files,
    plugin_files: &PluginFiles,
    settings: &PackSettings,
    reward_check: RewardCheck,
    surroundings: Option<&Surroundings<'_>>,
) -> BuiltSet {
    let mut diagnostics = Vec::new();
    let Some(mut faults) = paths.definition.as_ref().and_then(|path| files.open(path, &mut diagnostics))
    else {
        return BuiltSet { diagnostics, ..BuiltSet::default() };
    };
    let file = read_file::<SetFile>(&mut faults);
    let rarities = Rarities::declared(file.as_deref(), &mut faults);
    let wrappers = file.as_ref().map(|file| wrappers(file, &mut faults));
    let has_all_wrappers = file.as_ref().is_some_and(|file| {
        !file.wrappers.is_faulty() && file.wrappers.get().is_none_or(|list| list.items.len() == list.written)
    });
    let known_wrappers = wrappers.as_deref().filter(|_| has_all_wrappers);
    let cards = cards::read(paths, files, &rarities, known_wrappers, &mut diagnostics);
    let has_all_cards = rarities.complete && !diagnostics.iter().any(Diagnostic::is_error);
    let reads_surroundings = file.as_deref().is_some_and(|file| {
        sheets::borrows(file) || !file.schedule.is_absent() || !file.completion.is_absent()
    });
    let names_a_rule = file.as_ref().is_some_and(|file| !file.rule.is_absent() || !file.rules.is_absent());
    let own_folder = crate::layout::own_folder(&faults.source.path, id);
    let rules = file.as_ref().map_or_else(Vec::new, |file| {
        plugin_files.resolve_all(&Vec::new(), (&file.rule, &file.rules), Some(&own_folder), &mut faults)
    });
    let set = file.zip(wrappers).and_then(|(file, wrappers)| {
        let mut set = Set {
            id: id.into(),
            name: file.name.text().unwrap_or_default(),
            total: file.total.number().unwrap_or(1),
            wrappers,
            layouts: slots::layouts(&file, &rarities, settings, &mut faults),
            dust: file.dust.get().and_then(|dust| dust::read(dust, &rarities, &mut faults)),
            rarities: rarities.list,
            cards,
            price: file.price.get().and_then(|price| price.price()),
            rules: rules_of(&rules),
            model_data_base: file.model_data_base.number()?,
            sheets: Vec::new(),
            extra_printings: Vec::new(),
            schedule: surroundings.map_or(Vec::new(), |it| schedule(&file, &it.time_zone, &mut faults)),
            featured: file.featured.or(false),
            limit: limit(&file, &mut faults),
            completion: surroundings.and_then(|it| it.names).map_or(Vec::new(), |names| {
                let names = KnownNames { owner: &format!("finishing `{id}`"), ..names };
                prizes::list(&file.completion, &names, &mut faults)
            }),
        };
        sheets::add(&mut set, &file, surroundings.map(|it| it.sets), has_all_cards, &mut faults);
        if let Some(extra) = file.wrappers.items().get(DISTINCT_WRAPPERS).filter(|_| set.has_tied_cards()) {
            let message =
                format!("a set whose cards name wrappers may have at most {DISTINCT_WRAPPERS} of them");
            faults.error(extra.span, message, "remove some, or split it into several sets");
        }
        let places = SetPlaces {
            total: faults.place(file.total.span().unwrap_or(file.span)),
            model_data_base: faults.place(file.model_data_base.span()?),
            dust: faults.place(file.dust.span().unwrap_or(file.span)),
            price: faults.place(file.price.span().unwrap_or(file.span)),
            layouts: (file.rarities.items().iter().filter_map(|rarity| rarity.layout.at()))
                .map(|typed| (layout_name(typed).to_owned(), faults.place(typed.span)))
                .collect(),
        };
        // These checks would raise false alarms if an error has left a card or a slot out.
        if !faults.has_errors() && !diagnostics.iter().any(Diagnostic::is_error) {
            diagnostics.extend(shortage(&set, &places));
            diagnostics.extend(undeliverable_cards(&set, &places, reward_check));
            misfits::report(&set, &file, &mut faults);
        }
        Some((Arc::new(set), places))
    });
    diagnostics.extend(faults.finish());
    BuiltSet { set, diagnostics, names_a_rule, rules, reads_surroundings }
}

/// Only the first few are reported, since one long name of the set can affect every card.
fn undeliverable_cards(set: &Set, places: &SetPlaces, check: RewardCheck) -> Vec<Diagnostic> {
    let file = Place::whole_file(&places.total.file);
    let objections = set.cards.iter().filter_map(|card| (check.card)(set, card)).take(10);
    objections.map(|objection| file.error(objection.message, objection.hint)).collect()
}

fn shortage(set: &Set, places: &SetPlaces) -> Option<Diagnostic> {
    let message =
        format!("`{}` has {}, but its `total` is {}", set.id, counted(set.cards.len(), "card"), set.total);
    let hint = match set.cards.len() {
        0 => "its packs cannot be opened until it has a cards.csv, or card files",
        _ => "add the missing cards, or lower `total`",
    };
    (set.cards.len() < set.total as usize).then(|| places.total.warning(message, hint))
}

fn limit(file: &SetFile, faults: &mut Faults) -> Option<Limit> {
    let in_price = file.price.get().map(|price| &price.limit);
    match (in_price.and_then(Field::span), file.limit.span()) {
        (Some(first), Some(span)) => faults.repeated(span, first, "the set's `limit`"),
        (None, Some(span)) if file.price.is_absent() => faults.warning(
            span,
            "a set without a `price` is never on sale, so its `limit` does nothing",
            "add a `price`, or remove the limit",
        ),
        _ => {}
    }
    in_price.and_then(Field::limit).or(file.limit.limit())
}

fn schedule(file: &SetFile, zone: &TimeZone, faults: &mut Faults) -> Vec<Window> {
    if let Some(span) = file.schedule.span().filter(|_| file.price.is_absent() && !file.schedule.is_empty()) {
        let message = "a set without a `price` is never on sale, so its `schedule` does nothing";
        faults.warning(span, message, "add a `price`, or remove the schedule");
    }
    file.schedule.items().iter().filter_map(|file| window(file, zone, faults)).collect()
}

fn wrappers(file: &SetFile, faults: &mut Faults) -> Vec<Wrapper> {
    let mut seen = std::collections::HashMap::new();
    let mut wrappers = Vec::new();
    for name in file.wrappers.items() {
        if let Some((message, hint)) = Id::windows_objection(name) {
            faults.warning(name.span, message, hint);
        }
        match seen.insert(&***name, name.span) {
            Some(first) => faults.repeated(name.span, first, &format!("the wrapper {}", quoted(name))),
            None => wrappers.push(Wrapper { name: name.to_string(), pokedex: None }),
        }
    }
    if wrappers.is_empty() {
        wrappers.push(Wrapper { name: "default".to_owned(), pokedex: None });
    }
    for (name, pokedex) in file.wrapper_pokedex.entries() {
        match wrappers.iter_mut().find(|wrapper| wrapper.name == **name) {
            Some(wrapper) => wrapper.pokedex = pokedex.as_ref().map(|number| number.0 as u32),
            None if faults.has_errors() => {}
            None => {
                let hint = names::hint(name, wrappers.iter().map(|wrapper| wrapper.name.as_str()));
                faults.warning(
                    name.span,
                    format!("{} is not one of the set's `wrappers`", quoted(name)),
                    hint,
                );
            }
        }
    }
    wrappers
}
