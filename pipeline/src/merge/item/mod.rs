//! Merges the two files that choose an item's look. The game never merges them, and uses only the top pack's.

mod definition;
mod overrides;
mod steps;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use pullsmith_content::Place;
use pullsmith_rules::limits::ART_BYTES;
use serde_json::{Value, json};

use self::definition::Combiner;
pub use self::steps::Number;
use self::steps::{Conflict, Look, Steps, Strength, TooLarge};
use super::Versions;
use super::report::{Clash, Report, any_of, spans};
use super::source::{OURS, Source};
use crate::game::{self, Release};
use crate::game_json::{full_id, id_at, same};
use crate::pack::{FileContent, asset_path};
use crate::target::{Carrier, Role};

/// Keys of a model that only its editor reads.
const REMARKS: [&str; 5] = ["credit", "__comment", "format_version", "texture_size", "groups"];

/// How far a model's parents are followed.
const MOST_PARENTS: usize = 16;

/// Returns the JSON text of `object` with one more member, whose value `write` appends. That value can be megabytes
/// long, so it is written once, in its place.
fn object_with(
    object: &Value,
    key: &str,
    write: impl FnOnce(&mut String) -> Result<(), TooLarge>,
) -> Result<Vec<u8>, TooLarge> {
    let others: BTreeMap<&String, &Value> = object.as_object().into_iter().flatten().collect();
    let member = |(name, value): (&&String, &&Value)| format!("{}:{value}", json!(name));
    let mut text = "{".to_owned();
    text.extend(others.iter().filter(|(name, _)| name.as_str() < key).map(|one| member(one) + ","));
    text += &format!("{}:", json!(key));
    write(&mut text)?;
    text.extend(others.iter().filter(|(name, _)| name.as_str() > key).map(|one| format!(",{}", member(one))));
    text.push('}');
    Ok(text.into_boxed_str().into_boxed_bytes().into())
}

fn without(mut object: Value, keys: &[&str]) -> Value {
    object
        .as_object_mut()
        .into_iter()
        .for_each(|members| members.retain(|key, _| !keys.contains(&key.as_str())));
    object
}

/// Returns whether `release` finds each of the pack's own files that `model` is made of.
fn is_whole(source: &Source, model: &str, release: Release) -> bool {
    let is_elsewhere = |path: &str| source.files.contains_key(path) && source.file(path, release).is_none();
    let mut path = asset_path("models", model, "json");
    for _ in 0..MOST_PARENTS {
        let Some(Ok(file)) = source.json(&path, release) else { break };
        let mut textures =
            file["textures"].as_object().into_iter().flatten().filter_map(|(_, id)| id.as_str());
        if textures.any(|id| is_elsewhere(&asset_path("textures", id, "png"))) {
            return false;
        }
        path = asset_path("models", file["parent"].as_str().unwrap_or_default(), "json");
    }
    !is_elsewhere(&path)
}

pub struct Item<'a> {
    id: &'a str,
    /// The id of its own model.
    plain: String,
    model_path: String,
    definition_path: String,
    carriers: Vec<&'a Carrier>,
    /// The packs that have either file, the highest first.
    sources: Vec<&'a Source>,
}

/// The item's own model, without `overrides`.
struct Base<'a> {
    model: Value,
    /// The pack that made it look different from the game's, if one did.
    restyled_by: Option<&'a Source>,
}

impl<'a> Item<'a> {
    pub fn new(id: &'a str, carriers: &'a [Carrier], sources: &'a [Source]) -> Self {
        let [model_path, definition_path] = game::item_paths(id);
        let has_file = |source: &&Source| {
            [&model_path, &definition_path].iter().any(|path| source.files.contains_key(*path))
        };
        let sources = sources.iter().rev().filter(has_file).collect();
        let carriers = carriers.iter().filter(|carrier| carrier.item == id).collect();
        Self { id, plain: game::model_of(id), model_path, definition_path, carriers, sources }
    }

    /// Returns both paths, each with its content in each of the `eras`.
    pub fn merge(&self, eras: &[RangeInclusive<Release>], report: &mut Report) -> [(String, Versions); 2] {
        // The mod runs only on 1.21.1.
        let is_the_mods = self.carriers.iter().any(|carrier| carrier.role == Role::ModList);
        let (mut models, mut definitions) = (Versions::new(), Versions::new());
        for era in eras {
            let release = *era.start();
            let base = self.base(release, report);
            let has_definition = release.has_definitions() && !is_the_mods;
            let merged = match has_definition {
                true => self.definition(base.as_ref(), release, report),
                false => self.model(base.as_ref(), release, report),
            };
            let Ok(merged) = merged else {
                let message = format!("merging the looks of {} would pass {} MiB", self.id, ART_BYTES >> 20);
                let place = Place::whole_file(self.sources.first().map_or(OURS, |source| &source.name));
                report.add(place.error(message, "choose by number at the top of the item's definition"));
                break;
            };
            let merged = (era.clone(), merged.map(FileContent::Bytes));
            if has_definition {
                definitions.push(merged);
                models.push((era.clone(), base.map(|base| FileContent::json(&base.model))));
            } else {
                models.push(merged);
            }
        }
        [(self.model_path.clone(), models), (self.definition_path.clone(), definitions)]
    }

    /// Returns the packs that have `path` in `release`, highest first, each with the file's content.
    fn files(&self, path: &str, release: Release, report: &mut Report) -> Vec<(&'a Source, Value)> {
        let read = |source: &&'a Source| {
            let file = source.json(path, release)?;
            let file = file.map_err(|faults| faults.into_iter().for_each(|fault| report.add(fault))).ok()?;
            let fault = (path == self.definition_path).then(|| definition::fault(&file["model"], release));
            if let Some(fault) = fault.flatten() {
                report.add(Place::whole_file(&source.name).warning(
                    format!("{path} is left out where the game would refuse it: {fault}"),
                    "fix it in that pack",
                ));
                return None;
            }
            file.is_object().then_some((*source, file))
        };
        self.sources.iter().filter_map(read).collect()
    }

    /// A pack has to restate the model to add overrides, so one that changes it wins over those that do not.
    fn base(&self, release: Release, report: &mut Report) -> Option<Base<'a>> {
        let is_restated = |model: &Value| {
            let is_flat =
                matches!(id_at(model, "parent"), "item/generated" | "item/handheld" | "item/handheld_rod");
            let own_texture = json!({ "textures": { "layer0": self.plain } });
            let rest = without(model.clone(), &["parent"]);
            (is_flat && same(&rest, &own_texture)) || self.carriers.iter().any(|ours| same(&ours.base, model))
        };
        let files = self.files(&self.model_path, release, report).into_iter();
        let models: Vec<_> = files.map(|(source, file)| (source, without(file, &["overrides"]))).collect();
        let drawn = |model: &Value| without(model.clone(), &REMARKS);
        let (restyled, restated): (Vec<_>, Vec<_>) =
            models.iter().partition(|(_, model)| !is_restated(&drawn(model)));
        let rivals = if restyled.is_empty() { &restated } else { &restyled };
        let (winner, model) = rivals.first()?;
        for (loser, _) in rivals.iter().filter(|(_, other)| !same(&drawn(other), &drawn(model))) {
            self.lose_unnumbered(loser, &winner.name, report);
        }
        Some(Base { model: model.clone(), restyled_by: restyled.first().map(|(source, _)| *source) })
    }

    fn lose_unnumbered(&self, loser: &Source, winner: &str, report: &mut Report) {
        report.lose(&loser.name, winner, "looks", format!("{} with no number", self.id));
    }

    /// Returns the item's model for a release that reads `overrides`.
    fn model(
        &self,
        base: Option<&Base<'_>>,
        release: Release,
        report: &mut Report,
    ) -> Result<Option<Vec<u8>>, TooLarge> {
        let ours = self.carriers.first().map(|carrier| &carrier.base);
        let Some(model) = base.map(|base| &base.model).or(ours) else { return Ok(None) };
        let (mut all, mut unnumbered, mut higher) = (Vec::new(), Vec::new(), Vec::new());
        let (mut has_mod_list, mut hides_own_base) = (false, Vec::new());
        for (source, file) in self.files(&self.model_path, release, report) {
            if file.get("overrides").is_none() {
                continue;
            }
            let parsed = overrides::read(&file, &self.plain)?;
            if !parsed.out_of_order.is_empty() {
                let numbers = spans(&parsed.out_of_order);
                report.add(Place::whole_file(&source.name).warning(
                    format!(
                        "the overrides of {} are merged in ascending order, so {numbers} will show",
                        self.id
                    ),
                    "without merging, a lower number later in the list hides them; sort them, or remove them",
                ));
            }
            hides_own_base.extend((!overrides::shows_base(&parsed.unnumbered)).then_some(&source.name));
            if !overrides::combine(&mut unnumbered, parsed.unnumbered, &self.plain) {
                self.lose_unnumbered(source, &any_of(&higher), report);
            }
            has_mod_list |= ours.is_some_and(|ours| same(ours, &without(file, &["overrides"])));
            all.push(Steps::new(&source.name, parsed.looks));
            higher.push(source);
        }
        let restyled_by = base.and_then(|base| base.restyled_by);
        if let Some(loser) = restyled_by.filter(|source| !hides_own_base.contains(&&source.name))
            && !overrides::shows_base(&unnumbered)
        {
            self.lose_unnumbered(loser, &any_of(&higher), report);
        }
        all.extend(self.borrowed(&higher, release, report)?);
        // The list in the mod's own jar is more reliable than the built-in copy of it.
        all.extend(self.our_steps(|carrier| carrier.role != Role::ModList || !has_mod_list));
        overrides::write(model, &self.join(&all, report), &unnumbered, &self.plain).map(Some)
    }

    /// Returns the item's definition for a release that reads one, or `None` to leave the game's own in place.
    fn definition(
        &self,
        base: Option<&Base<'_>>,
        release: Release,
        report: &mut Report,
    ) -> Result<Option<Vec<u8>>, TooLarge> {
        let files = self.files(&self.definition_path, release, report);
        let (mut all, mut unnumbered, mut higher) = (Vec::new(), game::model_node(&self.plain), Vec::new());
        let mut hides_own_base = Vec::new();
        for (source, file) in &files {
            let parsed = definition::read(file, &self.plain)?;
            hides_own_base
                .extend((!definition::shows_base(&parsed.unnumbered, &self.plain)).then_some(&source.name));
            let mut combiner = Combiner { plain: &self.plain, has_lost: false };
            unnumbered = combiner.over(&unnumbered, &parsed.unnumbered);
            if combiner.has_lost {
                self.lose_unnumbered(source, &any_of(&higher), report);
            }
            all.push(Steps::new(&source.name, parsed.looks));
            higher.push(*source);
        }
        let restyled_by = base.and_then(|base| base.restyled_by);
        if let Some(loser) = restyled_by.filter(|source| !hides_own_base.contains(&&source.name))
            && !definition::shows_base(&unnumbered, &self.plain)
        {
            self.lose_unnumbered(loser, &any_of(&higher), report);
        }
        all.extend(self.borrowed(&higher, release, report)?);
        all.extend(self.our_steps(|_| true));
        if all.is_empty() {
            return Ok(None);
        }
        definition::write(&self.settings(&files, report), &self.join(&all, report), &unnumbered).map(Some)
    }

    /// Returns the keys beside `model`, which apply to all of the item's looks. A pack that sets one wins over those
    /// that leave it at its default.
    fn settings(&self, files: &[(&Source, Value)], report: &mut Report) -> Value {
        let mut settings = json!({});
        for (winner, file) in files {
            for (key, value) in file.as_object().into_iter().flatten().filter(|(key, _)| *key != "model") {
                let default = definition::default_setting(key);
                if settings.get(key).is_some() || same(value, &default) {
                    continue;
                }
                settings[key] = value.clone();
                let differs =
                    |other: &Value| !default.is_null() && !same(other.get(key).unwrap_or(&default), value);
                for (loser, _) in files.iter().filter(|(_, other)| differs(other)) {
                    report.lose(&loser.name, &winner.name, "settings", format!("`{key}` of {}", self.id));
                }
            }
        }
        settings
    }

    fn our_steps(&self, is_wanted: impl Fn(&Carrier) -> bool) -> impl Iterator<Item = Steps<'a>> {
        self.carriers.iter().filter(move |carrier| is_wanted(carrier)).map(|carrier| {
            let strength = match carrier.role {
                Role::Current => Strength::Claim,
                Role::Former => Strength::Former,
                Role::ModList | Role::Spare => Strength::Filler,
            };
            Steps::of_models(OURS, strength, &carrier.models)
        })
    }

    /// Converts the numbers of packs that were made for the other file format, where they are plain models. `native`
    /// are the packs that `release` can read as they are.
    fn borrowed(
        &self,
        native: &[&Source],
        release: Release,
        report: &mut Report,
    ) -> Result<Vec<Steps<'a>>, TooLarge> {
        let (path, nearest) = match release.has_definitions() {
            true => (&self.model_path, Release::LAST_WITH_OVERRIDES),
            false => (&self.definition_path, Release::FIRST_WITH_DEFINITIONS),
        };
        // A generated definition would lose a bow's animation or a potion's colour.
        if self.carriers.is_empty() && !game::is_one_model(self.id) {
            return Ok(Vec::new());
        }
        let mut all = Vec::new();
        for (source, file) in self.files(path, nearest, report) {
            if native.iter().any(|other| std::ptr::eq(*other, source)) {
                continue;
            }
            let looks = match release.has_definitions() {
                true => overrides::read(&file, &self.plain)?.looks,
                false => definition::read(&file, &self.plain)?.looks,
            };
            let mut steps = Steps { strength: Strength::Borrowed, ..Steps::new(&source.name, looks) };
            steps.looks.retain(|number, _| *number > Number::ZERO && number.value().fract() == 0.0);
            let is_usable =
                |look: &mut Look| matches!(look, Look::Model(id) if is_whole(source, &full_id(id), release));
            steps.looks.values_mut().for_each(|look| *look = look.take_if(is_usable));
            all.extend(steps.looks.values().any(Option::is_some).then_some(steps));
        }
        Ok(all)
    }

    fn join<'s>(&self, all: &'s [Steps<'s>], report: &mut Report) -> Vec<(Number, Option<&'s Look>)> {
        if !self.carriers.is_empty() {
            let theirs = all.iter().filter(|steps| steps.pack != OURS).flat_map(|steps| &steps.looks);
            report.taken.extend(theirs.filter(|(_, look)| look.is_some()).map(|(number, _)| *number));
        }
        let mut inside_ranges: BTreeMap<(&str, &str), BTreeSet<Number>> = BTreeMap::new();
        let joined = steps::join(all, &self.plain, |Conflict { number, winner, loser, is_exact }| {
            if is_exact {
                let (pack, other) = if loser == OURS { (winner, loser) } else { (loser, winner) };
                report.clash(Clash { pack: pack.into(), other: other.into(), item: self.id.into() }, number);
            } else {
                inside_ranges.entry((loser, winner)).or_default().insert(number);
            }
        });
        for ((loser, winner), numbers) in inside_ranges {
            report.lose(loser, winner, "looks", format!("{} at {}", self.id, spans(&numbers)));
        }
        joined
    }
}
