//! Works out from its path what each file is for.

use std::collections::BTreeMap;

use pullsmith_lang::{PSEUDO, canonical_tag};
use pullsmith_rules::names::{self, DEFAULT_NAMESPACE};

use crate::diagnostic::{Diagnostic, Place};
use crate::file_names::{CLIENT_FILE, COMMON_FILE, SERVER_FILE};
use crate::plugins::EXTENSIONS;
use crate::scan::PLUGIN_FOLDER;
use crate::shape::Id;
use crate::source::quoted;
use crate::syntax::extension;

/// SVG is left out, since it can hold scripts.
const IMAGE_EXTENSIONS: [&str; 4] = ["png", "jpg", "jpeg", "webp"];

#[derive(Debug, Clone, Default, PartialEq)]
pub struct SetFiles {
    pub definition: Option<String>,
    /// The card list, which is `cards.csv` or the same in JSON or RON.
    pub list: Option<String>,
    /// The files that hold one card each, as the mod has them.
    pub cards: Vec<String>,
}

/// Returns the folder that holds a set's `art/` and plugins. It is the folder of its definition if that is named
/// after the set. Otherwise it is a folder of that name beside the definition.
pub fn own_folder(definition: &str, id: &str) -> String {
    let (folder, name) = (definition.rsplit_once('/').map_or("", |(folder, _)| folder), names::bare_name(id));
    if folder.rsplit('/').next() == Some(name) { folder.to_owned() } else { format!("{folder}/{name}") }
}

impl SetFiles {
    pub fn paths(&self) -> impl Iterator<Item = &String> {
        self.definition.iter().chain(&self.list).chain(&self.cards)
    }
}

#[derive(Debug, Default)]
pub struct Layout {
    pub sets: BTreeMap<String, SetFiles>,
    pub banners: BTreeMap<String, Option<String>>,
    pub gacha: Option<String>,
    pub shop: Option<String>,
    /// Each file of reward rules, after its namespace and name.
    pub rewards: Vec<(String, String)>,
    /// The TOML files that exist.
    pub settings: Vec<String>,
    /// The plugin files in `plugins/` and beside sets.
    pub plugins: Vec<String>,
    /// The files in `config/lang`, by language tag.
    pub languages: BTreeMap<String, Option<String>>,
    /// The pictures in `config/images`.
    pub images: Vec<String>,
    pub diagnostics: Vec<Diagnostic>,
}

/// A path, taken apart.
struct PathParts<'a> {
    path: &'a str,
    folders: Vec<&'a str>,
    stem: &'a str,
    extension: String,
}

impl<'a> PathParts<'a> {
    fn of(path: &'a str) -> Self {
        let mut folders: Vec<&str> = path.split('/').collect();
        let name = folders.pop().unwrap_or_default();
        Self {
            path,
            folders,
            stem: name.rsplit_once('.').map_or(name, |(stem, _)| stem),
            extension: extension(name),
        }
    }

    fn is_document(&self) -> bool {
        matches!(self.extension.as_str(), "json" | "ron")
    }

    fn is_table(&self) -> bool {
        matches!(self.extension.as_str(), "csv" | "tsv")
    }

    /// Returns the id of the set `name` in this file's namespace, which is the folder above `tcg` if there is one.
    fn set_id(&self, name: &str) -> String {
        let namespace = self.folders[1..]
            .windows(2)
            .find(|pair| pair[1] == "tcg")
            .map_or(DEFAULT_NAMESPACE, |pair| pair[0]);
        format!("{namespace}:{name}")
    }

    /// Returns whether this file's folder holds just one document and one table, and the other of the two has its
    /// usual name.
    fn is_partner(&self, loose: &[&PathParts<'_>]) -> bool {
        let mut others =
            loose.iter().filter(|other| other.folders == self.folders && other.path != self.path);
        let fits = |other: &&PathParts<'_>| match other.stem {
            "set" => other.is_document() && self.is_table(),
            "cards" => other.is_table() && self.is_document(),
            _ => false,
        };
        (self.is_document() || self.is_table()) && others.next().is_some_and(fits) && others.next().is_none()
    }

    /// Returns whether `table` is this document's card list. It must have the same name, and be beside it or in
    /// `lists/`.
    fn goes_with(&self, table: &PathParts<'_>) -> bool {
        let beside = table.folders.strip_suffix(&["lists"]).unwrap_or(&table.folders);
        self.is_document() && table.is_table() && self.stem == table.stem && self.folders == beside
    }
}

/// Fills `slot`, or reports that another file already has.
fn claim(slot: &mut Option<String>, path: &str, what: &str, diagnostics: &mut Vec<Diagnostic>) {
    match slot {
        None => *slot = Some(path.to_owned()),
        Some(first) => {
            let error = Place::whole_file(path)
                .error(format!("{what} is given twice: here and in {first}"), "keep one of the two");
            diagnostics.push(error.also(&Place::whole_file(first), "first here"));
        }
    }
}

/// Warns of a name that Windows reserves. It is not an error, since the content works on other systems.
fn reserved_name(place: &Place, id: &str) -> Option<Diagnostic> {
    Id::windows_objection(id).map(|(message, hint)| place.warning(message, hint))
}

impl Layout {
    pub fn of(paths: &[String]) -> Self {
        let mut layout = Self::default();
        let files: Vec<PathParts<'_>> = paths.iter().map(|path| PathParts::of(path)).collect();
        let is_card = |file: &&PathParts<'_>| matches!(file.folders[..], [.., "tcg", "cards", _]);
        let loose: Vec<&PathParts<'_>> =
            files.iter().filter(|file| !is_card(file) && (file.is_document() || file.is_table())).collect();
        let tables: Vec<&PathParts<'_>> = loose.iter().copied().filter(|file| file.is_table()).collect();
        for file in &files {
            match file.folders[0] {
                "config" => layout.add_config(file),
                _ if EXTENSIONS.contains(&file.extension.as_str()) => {
                    layout.plugins.push(file.path.to_owned())
                }
                PLUGIN_FOLDER => {}
                _ => layout.add_data(file, &loose, &tables),
            }
        }
        layout.drop_unusable_sets();
        layout
    }

    pub fn paths(&self) -> Vec<&str> {
        let sets = self.sets.values().flat_map(SetFiles::paths);
        sets.chain(self.banners.values().flatten())
            .chain(&self.gacha)
            .chain(self.economy_files())
            .chain(&self.settings)
            .chain(&self.plugins)
            .chain(self.presentation_files())
            .map(String::as_str)
            .collect()
    }

    fn economy_files(&self) -> impl Iterator<Item = &String> {
        self.shop.iter().chain(self.rewards.iter().map(|(_, path)| path))
    }

    fn presentation_files(&self) -> impl Iterator<Item = &String> {
        self.languages.values().flatten().chain(&self.images)
    }

    /// Returns each file, and the name of its set or banner in a revision's manifest.
    pub fn parts(&self) -> Vec<(String, Option<String>)> {
        let sets = (self.sets.iter())
            .flat_map(|(id, files)| files.paths().map(move |path| (path, Some(format!("set/{id}")))));
        let banners =
            self.banners.iter().filter_map(|(id, path)| Some((path.as_ref()?, Some(format!("banner/{id}")))));
        let shared = self.gacha.iter().chain(&self.settings).chain(&self.plugins);
        let shared =
            shared.chain(self.economy_files()).chain(self.presentation_files()).map(|path| (path, None));
        sets.chain(banners).chain(shared).map(|(path, part)| (path.clone(), part)).collect()
    }

    fn add_config(&mut self, file: &PathParts<'_>) {
        const KNOWN: [&str; 6] = [
            "config/gacha.ron",
            "config/gacha.json",
            "config/shop.ron",
            SERVER_FILE,
            COMMON_FILE,
            CLIENT_FILE,
        ];
        match file.folders[1..] {
            [] if file.stem == "gacha" && file.is_document() => {
                claim(&mut self.gacha, file.path, "the gacha file", &mut self.diagnostics);
            }
            [] if file.stem == "shop" && file.is_document() => {
                claim(&mut self.shop, file.path, "the shop", &mut self.diagnostics);
            }
            [] if KNOWN.contains(&file.path) => self.settings.push(file.path.to_owned()),
            ["banners"] if file.is_document() => match Id::objection(file.stem) {
                Some((message, hint)) => self
                    .diagnostics
                    .push(Place::whole_file(file.path).error(message, format!("rename the file; {hint}"))),
                None => {
                    self.diagnostics.extend(reserved_name(&Place::whole_file(file.path), file.stem));
                    let slot = self.banners.entry(file.stem.to_owned()).or_default();
                    claim(slot, file.path, &format!("the banner `{}`", file.stem), &mut self.diagnostics);
                }
            },
            ["banners" | "banner", ..] if file.is_document() || file.path.ends_with(".ron.txt") => {
                self.not_read(file, "a banner is config/banners/<id>.ron or .json");
            }
            ["lang"] if file.extension == "ftl" => self.add_language(file),
            ["images"] if IMAGE_EXTENSIONS.contains(&file.extension.as_str()) => {
                self.images.push(file.path.to_owned());
            }
            [] | ["lang" | "langs" | "language" | "languages" | "locale" | "locales", ..]
                if file.extension == "ftl" || file.path.ends_with(".ftl.txt") =>
            {
                self.not_read(file, "a language is config/lang/<tag>.ftl, such as config/lang/fr.ftl");
            }
            // Other programs keep their files here too, so only a near miss gets a warning.
            [] => {
                let name = |path: &'static str| &path["config/".len()..];
                if let Some(meant) = names::closest(&file.path["config/".len()..], KNOWN.map(name)) {
                    self.not_read(file, &format!("did you mean `{meant}`?"));
                }
            }
            _ => {}
        }
    }

    fn add_language(&mut self, file: &PathParts<'_>) {
        match canonical_tag(file.stem).filter(|tag| tag != PSEUDO) {
            Some(tag) => {
                let what = format!("the language `{tag}`");
                claim(self.languages.entry(tag).or_default(), file.path, &what, &mut self.diagnostics);
            }
            None => self.diagnostics.push(Place::whole_file(file.path).error(
                format!("{} is not the tag of a language", quoted(file.stem)),
                "name the file after its language's code, such as de.ftl or pt-BR.ftl",
            )),
        }
    }

    fn add_data(&mut self, file: &PathParts<'_>, loose: &[&PathParts<'_>], tables: &[&PathParts<'_>]) {
        let named = |word: &str| file.stem.eq_ignore_ascii_case(word);
        let (name, is_definition) = match file.folders[1..] {
            [.., "tcg", "cards", set] if file.is_document() => {
                return self.sets.entry(file.set_id(set)).or_default().cards.push(file.path.to_owned());
            }
            [.., "tcg", "sets"] if file.is_document() => (file.stem, true),
            [.., folder] if named("set") && file.is_document() => (folder, true),
            [.., folder] if named("cards") && (file.is_document() || file.is_table()) => (folder, false),
            _ if tables.iter().any(|table| file.goes_with(table)) => (file.stem, true),
            _ if file.is_table() && loose.iter().any(|document| document.goes_with(file)) => {
                (file.stem, false)
            }
            // A set's folder may keep one of the two files under the name that it came with.
            [.., folder] if file.is_partner(loose) => (folder, file.is_document()),
            _ if file.is_document() && file.folders.windows(2).any(|pair| pair == ["tcg", "rewards"]) => {
                return self.rewards.push((file.set_id(file.stem), file.path.to_owned()));
            }
            _ => return self.skip_data(file),
        };
        let id = file.set_id(name);
        let set = self.sets.entry(id.clone()).or_default();
        let (slot, what) =
            if is_definition { (&mut set.definition, "set") } else { (&mut set.list, "card list of") };
        claim(slot, file.path, &format!("the {what} `{id}`"), &mut self.diagnostics);
    }

    /// Skips a file in `data/`. A data pack has many files for other programs, so only one that looks like a set
    /// gets a warning.
    fn skip_data(&mut self, file: &PathParts<'_>) {
        let in_tcg = file.folders.contains(&"tcg");
        let is_disguised =
            matches!(extension(file.stem).as_str(), "json" | "ron" | "csv") && file.extension == "txt";
        if matches!(file.extension.as_str(), "xlsx" | "xls" | "ods" | "zip") {
            self.not_read(file, "save a spreadsheet as cards.csv, and unpack an archive");
        } else if file.is_table()
            || is_disguised
            || (file.is_document() && (in_tcg || file.folders.len() <= 2))
        {
            self.not_read(
                file,
                "a set is a folder with set.json and cards.csv, such as data/cobblemontcg/tcg/sets/<set>/",
            );
        }
    }

    fn not_read(&mut self, file: &PathParts<'_>, hint: &str) {
        self.diagnostics.push(Place::whole_file(file.path).warning("this file is not read", hint));
    }

    fn drop_unusable_sets(&mut self) {
        let diagnostics = &mut self.diagnostics;
        self.sets.retain(|id, files| {
            let place = Place::whole_file(files.paths().next().map_or("data", String::as_str));
            if files.definition.is_none() {
                let hint = format!("add its set.json, or sets/{}.json", names::bare_name(id));
                diagnostics
                    .push(place.warning(format!("these cards are ignored, as there is no set `{id}`"), hint));
                return false;
            }
            diagnostics.extend(id.splitn(2, ':').find_map(|part| reserved_name(&place, part)));
            let objection = id.splitn(2, ':').find_map(Id::objection);
            objection
                .map(|(message, hint)| {
                    diagnostics.push(place.error(message, format!("rename the folder or file; {hint}")))
                })
                .is_none()
        });
    }
}
