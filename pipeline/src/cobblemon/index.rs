//! Finds a species' files among the sources. Models, posers and animation groups are identified by file name alone.

use std::collections::{BTreeMap, HashMap};
use std::sync::OnceLock;

use pullsmith_content::{fold_species, species_id, species_number};
use serde::Deserialize;

use super::forms::SpeciesData;
use super::resolver::Resolver;
use super::source_files::SourceFiles;

/// Paths, keyed by bare file name.
type PathsByName = BTreeMap<String, String>;

pub struct Index {
    pub files: SourceFiles,
    pub models: PathsByName,
    pub posers: PathsByName,
    pub animations: PathsByName,
    /// Each species' resolvers in the order in which they apply, each with the number of its folder.
    resolvers: BTreeMap<String, Vec<(Resolver, Option<u32>)>>,
    species_files: Vec<String>,
    by_number: OnceLock<HashMap<u32, String>>,
    data: OnceLock<SpeciesData>,
}

#[derive(Deserialize)]
struct SpeciesFile {
    #[serde(rename = "nationalPokedexNumber")]
    number: u32,
}

/// Returns the bare name: `cobblemon:charizard.geo` and `a/b/charizard.geo.json` both give `charizard`.
pub fn bare(id: &str) -> String {
    let name = id.rsplit([':', '/']).next().unwrap_or(id).trim_end_matches(".json");
    name.trim_end_matches(".geo").trim_end_matches(".animation").to_lowercase()
}

fn folder_number(path: &str) -> Option<u32> {
    path.rsplit('/').nth(1)?.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

impl Index {
    pub fn of(files: SourceFiles, faults: &mut Vec<String>) -> Self {
        let [mut models, mut posers, mut animations]: [PathsByName; 3] = Default::default();
        let mut resolvers: BTreeMap<String, Vec<(Resolver, Option<u32>)>> = BTreeMap::new();
        let mut species_files = Vec::new();
        for path in files.paths().into_iter().filter(|path| path.ends_with(".json")) {
            let parts: Vec<&str> = path.split('/').collect();
            // Add-ons made for early releases have no `pokemon` folder, and call resolvers `species`.
            let kind = match parts[..] {
                ["assets", _, "bedrock", "pokemon", kind, _, ..] | ["assets", _, "bedrock", kind, _, ..] => {
                    kind
                }
                ["data", _, "species", _, ..] => "numbers",
                _ => continue,
            };
            match kind {
                "models" => drop(models.insert(bare(path), path.to_owned())),
                "posers" => drop(posers.insert(bare(path), path.to_owned())),
                "animations" => drop(animations.insert(bare(path), path.to_owned())),
                "numbers" => species_files.push(path.to_owned()),
                "resolvers" | "variations" | "species" => match files.json::<Resolver>(path) {
                    Ok(resolver) => {
                        let species = fold_species(&bare(&resolver.species));
                        resolvers.entry(species).or_default().push((resolver, folder_number(path)));
                    }
                    Err(fault) => faults.push(fault),
                },
                _ => {}
            }
        }
        resolvers.values_mut().for_each(|files| files.sort_by_key(|(resolver, _)| resolver.order));
        Self {
            files,
            models,
            posers,
            animations,
            resolvers,
            species_files,
            by_number: OnceLock::new(),
            data: OnceLock::new(),
        }
    }

    pub fn data(&self) -> &SpeciesData {
        self.data.get_or_init(|| SpeciesData::read(&self.files))
    }

    pub fn resolvers(&self, species: &str) -> impl Iterator<Item = &Resolver> {
        self.resolvers.get(species).into_iter().flatten().map(|(resolver, _)| resolver)
    }

    pub fn species(&self) -> impl Iterator<Item = &str> {
        self.resolvers.keys().map(String::as_str)
    }

    pub fn has(&self, species: &str) -> bool {
        self.resolvers.contains_key(species)
    }

    pub fn species_numbered(&self, number: u32) -> Option<&str> {
        let known = species_id(number).filter(|id| self.has(id));
        known
            .or_else(|| self.by_number.get_or_init(|| self.number_species()).get(&number).map(String::as_str))
    }

    /// Numbers the species that add-ons bring. Their data files are preferred to their folders' numbers, because
    /// Cobblemon itself numbers some folders wrongly.
    fn number_species(&self) -> HashMap<u32, String> {
        let is_added = |species: &str| self.has(species) && species_number(species).is_none();
        let by_folder = self.resolvers.iter().filter(|(species, _)| is_added(species));
        let by_folder = by_folder.filter_map(|(species, files)| Some((files[0].1?, species.clone())));
        let by_data = self.species_files.iter().filter_map(|path| {
            let species = Some(fold_species(&bare(path))).filter(|species| is_added(species))?;
            Some((self.files.json::<SpeciesFile>(path).ok()?.number, species))
        });
        let by_data: Vec<(u32, String)> = by_data.collect();
        let lacks_data = |(_, species): &(u32, String)| by_data.iter().all(|(_, other)| other != species);
        by_folder.filter(lacks_data).chain(by_data.iter().cloned()).collect()
    }

    /// Returns the animation groups in folders with the same number as the species' own, shortest name first.
    pub fn groups_beside(&self, species: &str) -> Vec<&str> {
        let number = self.resolvers.get(species).and_then(|files| files[0].1);
        let beside =
            self.animations.iter().filter(|(_, path)| number.is_some() && folder_number(path) == number);
        let mut groups: Vec<&str> = beside.map(|(group, _)| group.as_str()).collect();
        groups.sort_by_key(|group| group.len());
        groups
    }
}
