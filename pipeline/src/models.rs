//! Supplies the models that a design asks for, with one warning for all that are missing.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use pullsmith_content::{Compilation, Diagnostic, Place, SERVER_FILE, species_ids, species_number};
use pullsmith_lang::counted;
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::names;
use rayon::prelude::*;

use crate::cobblemon::{Cobblemon, Framing, ModelLookup, Species, Subject};
use crate::draw::Paint;
use crate::inventory::Inventory;
use crate::listed;

#[derive(Default)]
struct ModelProblems {
    without_model: BTreeSet<String>,
    damaged: BTreeSet<String>,
    stray_bones: BTreeSet<String>,
}

pub struct ModelPainter {
    cobblemon: Option<Arc<Cobblemon>>,
    misses: RefCell<ModelProblems>,
}

fn settings_file() -> Place {
    Place::whole_file(SERVER_FILE)
}

/// Opens the model sources that `compilation` names. Returns `None` if it names none.
pub fn open(root: &Path, compilation: &Compilation, inventory: &Inventory) -> Option<Arc<Cobblemon>> {
    let settings = &compilation.pack;
    (!settings.cobblemon.is_empty())
        .then(|| Cobblemon::new(root, settings, inventory.settled_hash(&settings.cobblemon)).into())
}

/// A mistyped path would quietly take every model off the cards, so it is an error.
pub fn missing_sources(root: &Path, compilation: &Compilation) -> Vec<Diagnostic> {
    let missing = compilation.pack.cobblemon.iter().filter(|source| !root.join(source).exists());
    let hint = "name Cobblemon's jar, an add-on's zip or a folder with `cobblemon` under [pack], or with --cobblemon";
    missing.map(|source| Place::whole_file(source).error("there is no such file or folder", hint)).collect()
}

/// Warns of banners' Pokémon that the owner's Cobblemon would show as a Substitute doll or give in another form.
/// Only `check` does this.
pub fn check_models(root: &Path, compilation: &Compilation) -> Vec<Diagnostic> {
    let Some(revision) = compilation.revision.as_ref().filter(|_| !compilation.pack.cobblemon.is_empty())
    else {
        return Vec::new();
    };
    let missing = missing_sources(root, compilation);
    if !missing.is_empty() {
        let hint = "no pack is baked until `cobblemon` under [pack] names one that exists";
        return missing.into_iter().map(|found| found.place.warning(found.message, hint)).collect();
    }
    let cobblemon = Cobblemon::new(root, &compilation.pack, None);
    let (mut species, mut banners) = (BTreeSet::new(), BTreeSet::new());
    for banner in revision.catalog.banners.values() {
        let entries = banner.pools.iter().flat_map(|pool| pool.featured.iter().chain(&pool.others));
        for subject in entries.filter_map(Subject::in_pool).filter(|one| !cobblemon.has(&one.species)) {
            species.insert(subject.species.to_string());
            banners.insert(banner.id.clone());
        }
    }
    let unreadable = cobblemon.faults().into_iter().collect::<BTreeSet<_>>();
    let unreadable = (!unreadable.is_empty()).then(|| {
        let message = format!("some of Cobblemon's files cannot be read: {}", listed(&unreadable, "; "));
        settings_file().warning(message, "download them again")
    });
    let without_model = (!species.is_empty()).then(|| {
        let message = format!(
            "{} in banners' pools {} no model in `pack.cobblemon`: {} (in {})",
            species.len().to_string() + " Pokémon",
            if species.len() == 1 { "has" } else { "have" },
            listed(&species, ", "),
            listed(&banners, ", ")
        );
        let hint =
            "the game would show a stand-in; add the add-on that has them, or take them out of the pools";
        settings_file().warning(message, hint)
    });
    let warnings =
        unreadable.into_iter().chain(without_model).chain(check_traits(&revision.catalog, &cobblemon));
    warnings.chain(unknown_views(compilation, &cobblemon)).collect()
}

/// Warns of prizes' forms and abilities that Cobblemon would silently drop.
fn check_traits(catalog: &Catalog, cobblemon: &Cobblemon) -> Vec<Diagnostic> {
    let mut banners_by_objection: BTreeMap<_, BTreeSet<&str>> = BTreeMap::new();
    for banner in catalog.banners.values() {
        for entry in banner.pools.iter().flat_map(|pool| pool.featured.iter().chain(&pool.others)) {
            let Some(recipe) = entry.prize.pokemon() else { continue };
            let traits = &recipe.traits;
            let species = Subject::named(&traits.pokemon).species;
            // A species with no model already has its own warning.
            if (traits.aspects.is_empty() && traits.ability.is_none()) || !cobblemon.has(&species) {
                continue;
            }
            let species = species.to_string();
            let forms = cobblemon.forms(&species);
            let aspects = traits.aspects.iter().filter_map(|written| forms.check_aspect(written));
            for objection in aspects.chain(traits.ability.iter().filter_map(|one| forms.check_ability(one))) {
                banners_by_objection.entry(objection).or_default().insert(&banner.id);
            }
        }
    }
    let warn = |((message, hint), banners)| {
        Place::whole_file("config/banners").warning(format!("{message} (in {})", listed(banners, ", ")), hint)
    };
    banners_by_objection.into_iter().map(warn).collect()
}

fn unknown_views(compilation: &Compilation, cobblemon: &Cobblemon) -> Vec<Diagnostic> {
    let is_unknown =
        |id: &&String| species_number(id).is_none() && !cobblemon.has(&Species::Id((*id).clone()));
    let warn = |id: &String| {
        let meant = names::closest(id, species_ids()).map(|meant| format!("did you mean `{meant}`?"));
        let hint = meant.unwrap_or_else(|| "name a species, or give its Pokédex number".to_owned());
        settings_file().warning(format!("[pack.species.{id}] names no species"), hint)
    };
    compilation.pack.species.keys().filter(is_unknown).map(warn).collect()
}

impl ModelPainter {
    pub fn new(cobblemon: Option<Arc<Cobblemon>>) -> Self {
        Self { cobblemon, misses: RefCell::default() }
    }

    /// Poses subjects on all cores, so that asking for them one by one is quick.
    pub fn prepare(&self, subjects: impl Iterator<Item = Subject>) {
        if let Some(cobblemon) = &self.cobblemon {
            subjects.collect::<BTreeSet<_>>().par_iter().for_each(|subject| drop(cobblemon.look_up(subject)));
        }
    }

    pub fn has_own_view(&self, subject: &Subject) -> bool {
        self.cobblemon.as_ref().is_some_and(|cobblemon| cobblemon.has_own_view(&subject.species))
    }

    pub fn whole(&self, subject: &Subject) -> Option<Paint> {
        self.paint(subject, Framing::Whole)
    }

    pub fn paint(&self, subject: &Subject, framing: Framing) -> Option<Paint> {
        let (cobblemon, misses) = (self.cobblemon.as_ref()?, &mut *self.misses.borrow_mut());
        match cobblemon.look_up(subject) {
            ModelLookup::Posed { species, stray_bones, .. } => {
                misses.stray_bones.extend(stray_bones.iter().map(|bone| format!("`{bone}` of {species}")))
            }
            ModelLookup::NoModel => {
                misses.without_model.insert(subject.species.to_string());
            }
            ModelLookup::Damaged(cause) => {
                misses.damaged.insert(format!("{} ({cause})", subject.species));
            }
        }
        cobblemon.figure(subject, framing).map(|figure| Paint::Model(figure.into()))
    }

    pub fn finish(self, compilation: &Compilation) -> Vec<Diagnostic> {
        let (Some(cobblemon), mut misses) = (self.cobblemon, self.misses.into_inner()) else {
            return Vec::new();
        };
        misses.damaged.extend(cobblemon.faults());
        let mut notes = unknown_views(compilation, &cobblemon);
        cobblemon.remember();
        let ModelProblems { without_model, damaged, stray_bones } = misses;
        let causes = [
            (!without_model.is_empty()).then(|| {
                format!("no model for {} species: {}", without_model.len(), listed(&without_model, ", "))
            }),
            (!damaged.is_empty())
                .then(|| format!("{}: {}", counted(damaged.len(), "damaged file"), listed(&damaged, "; "))),
        ];
        let causes: Vec<String> = causes.into_iter().flatten().collect();
        if !causes.is_empty() {
            notes.push(Place::whole_file(&compilation.pack.cobblemon[0]).warning(
                format!("some Pokémon get a drawn stand-in; {}", causes.join("; ")),
                "add a newer Cobblemon or an add-on that has them, or give their cards art of your own",
            ));
        }
        if !stray_bones.is_empty() {
            notes.push(settings_file().warning(
                format!("`hide` names bones that the model lacks: {}", listed(&stray_bones, ", ")),
                "`pullsmith portrait SPECIES --json` lists a model's bones",
            ));
        }
        notes
    }
}
