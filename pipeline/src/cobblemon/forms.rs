//! Reads a species' features, forms and abilities from the sources' `data/` folders.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::OnceLock;

use pullsmith_content::fold_species;
use serde_json::Value;

use super::index::bare;
use super::source_files::SourceFiles;

/// A property such as `appliance=wash` or `alolan`, which gives a Pokémon an aspect.
#[derive(Clone)]
pub struct Feature {
    pub keys: Vec<String>,
    /// Each value with its aspect, which is empty if the value gives none. A flag has the values `true` and `false`,
    /// and a numeric feature lists none.
    pub choices: Vec<(String, String)>,
    default: String,
    pub is_flag: bool,
}

/// All that the sources say of one species.
#[derive(Default)]
pub struct Traits {
    pub features: Vec<Feature>,
    /// The aspects of each form, by its folded name.
    pub forms: BTreeMap<String, Vec<String>>,
    /// The folded names of the abilities of all its forms.
    pub abilities: BTreeSet<String>,
}

#[derive(Default)]
pub struct SpeciesData {
    /// The features, keyed by file name.
    features: HashMap<String, Feature>,
    global_features: Vec<Feature>,
    /// The names of the features that are assigned to each species.
    assigned: HashMap<String, Vec<String>>,
    /// The paths of each species' file and of the additions to it.
    files: HashMap<String, Vec<String>>,
    abilities: OnceLock<BTreeSet<String>>,
}

fn words(list: &Value) -> impl Iterator<Item = String> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).map(str::to_lowercase)
}

impl Feature {
    fn read(file: &Value) -> Option<Self> {
        let (keys, is_flag) = (Vec::from_iter(words(&file["keys"])), file["type"] == "flag");
        let format =
            if is_flag { keys.first()? } else { file["aspectFormat"].as_str().unwrap_or("{{choice}}") };
        let values: Vec<String> = match &file["choices"] {
            _ if is_flag => vec!["true".to_owned(), "false".to_owned()],
            Value::Object(weights) => weights.keys().cloned().collect(),
            list => words(list).collect(),
        };
        let with_aspect = |value: String| {
            let gives_one = file["isAspect"] != false && !(is_flag && value == "false");
            let aspect =
                if gives_one { format.replace("{{choice}}", &value).to_lowercase() } else { String::new() };
            (value, aspect)
        };
        let choices = values.into_iter().map(with_aspect).collect();
        let default = file["default"].as_str().map_or_else(|| file["default"].to_string(), str::to_lowercase);
        (!keys.is_empty()).then_some(Self { keys, choices, default, is_flag })
    }

    pub fn aspect_of(&self, value: &str) -> Option<&str> {
        self.choices.iter().find(|(choice, _)| choice == value).map(|(_, aspect)| aspect.as_str())
    }

    pub fn value_of(&self, aspect: &str) -> Option<&str> {
        self.choices.iter().find(|(_, own)| own == aspect).map(|(value, _)| value.as_str())
    }

    /// Returns the aspect that a Pokémon gets when no value is given, or `None` if the game rolls one.
    pub fn default_aspect(&self) -> Option<&str> {
        self.aspect_of(&self.default)
    }
}

impl Traits {
    pub fn feature(&self, key: &str) -> Option<&Feature> {
        self.features.iter().find(|feature| feature.keys.iter().any(|own| own == key))
    }
}

impl SpeciesData {
    /// Reads the features. Files that cannot be read are skipped.
    pub fn read(files: &SourceFiles) -> Self {
        let mut data = Self::default();
        for path in files.paths() {
            let ["data", _, kind, _, ..] = path.split('/').collect::<Vec<_>>()[..] else { continue };
            let file = || files.json::<Value>(path).unwrap_or_default();
            let id = |name: &str| fold_species(&bare(name));
            match kind {
                "species" => data.files.entry(id(path)).or_default().push(path.to_owned()),
                "species_additions" => {
                    let target = id(file()["target"].as_str().unwrap_or_default());
                    data.files.entry(target).or_default().push(path.to_owned());
                }
                "species_features" => {
                    data.features.extend(Feature::read(&file()).map(|one| (bare(path), one)))
                }
                "global_species_features" => data.global_features.extend(Feature::read(&file())),
                "species_feature_assignments" => {
                    let file = file();
                    for species in words(&file["pokemon"]) {
                        data.assigned.entry(id(&species)).or_default().extend(words(&file["features"]));
                    }
                }
                _ => {}
            }
        }
        data
    }

    /// Returns false if the sources hold only models, in which case forms cannot be checked.
    pub fn has_features(&self) -> bool {
        !self.features.is_empty()
    }

    pub fn traits(&self, files: &SourceFiles, species: &str) -> Traits {
        let mut traits = Traits::default();
        let mut names: BTreeSet<String> = self.assigned.get(species).into_iter().flatten().cloned().collect();
        for file in
            self.files.get(species).into_iter().flatten().filter_map(|path| files.json::<Value>(path).ok())
        {
            names.extend(words(&file["features"]));
            for form in file["forms"].as_array().into_iter().flatten().chain([&file]) {
                // `h:` marks a hidden ability.
                traits
                    .abilities
                    .extend(words(&form["abilities"]).map(|ability| fold_species(&bare(&ability))));
                let name = fold_species(form["name"].as_str().unwrap_or_default());
                traits.forms.insert(name, words(&form["aspects"]).collect());
            }
        }
        let own = names.iter().filter_map(|name| self.features.get(&bare(name)));
        traits.features = own.chain(&self.global_features).cloned().collect();
        traits
    }

    /// Returns the abilities of every species.
    pub fn abilities(&self, files: &SourceFiles) -> &BTreeSet<String> {
        let of = |species: &String| self.traits(files, species).abilities;
        self.abilities.get_or_init(|| self.files.keys().flat_map(of).collect())
    }
}
