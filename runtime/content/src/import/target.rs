//! The set that an import writes to, as it is before the import.

use std::path::Path;
use std::sync::Arc;

use jiff::tz::TimeZone;
use pullsmith_rules::names::{DEFAULT_NAMESPACE, bare_name};
use pullsmith_rules::pack::{Card, Rarity, Set};

use super::{ReadOptions, list};
use crate::compiler::{Compiler, known_sets};
use crate::diagnostic::{Diagnostic, Place};
use crate::layout::SetFiles;
use crate::mod_config::{CommonFile, PackSettings};
use crate::plugins::PluginFiles;
use crate::prizes::KnownSets;
use crate::reward_check::RewardCheck;
use crate::scan::{Files, is_leftover};
use crate::sets::{self, SetPlaces};
use crate::shape::Id;

pub struct TargetSet<'a> {
    pub id: String,
    /// The set's folder. It and the two files are paths from the content root.
    pub folder: String,
    pub set_file: String,
    pub list_file: String,
    /// The set and the bytes of its file, unless it is new.
    pub existing: Option<(&'a Set, &'a [u8])>,
    pub others: Vec<(&'a Set, &'a SetPlaces)>,
    known_sets: KnownSets,
    settings: PackSettings,
    plugin_files: Arc<PluginFiles>,
}

fn refusal(file: &str, message: String, hint: impl Into<String>) -> Vec<Diagnostic> {
    vec![Place::whole_file(file).error(message, hint)]
}

/// Resolves a set's id. A bare name means the one set that has it, or else a new set in the default namespace.
fn full_id(typed: &str, compiler: &Compiler) -> Result<String, Vec<Diagnostic>> {
    let namesakes: Vec<&str> =
        compiler.cached_sets().keys().map(String::as_str).filter(|id| bare_name(id) == typed).collect();
    let id = match namesakes[..] {
        _ if typed.contains(':') => typed.to_owned(),
        [] => format!("{DEFAULT_NAMESPACE}:{typed}"),
        [only] => only.to_owned(),
        _ => {
            let hint = format!("choose from {}", namesakes.join(", "));
            return Err(refusal("--set", format!("several sets are called `{typed}`"), hint));
        }
    };
    for part in id.splitn(2, ':') {
        if let Some((message, hint)) = Id::objection(part) {
            return Err(refusal("--set", message, hint));
        }
        // A set that is already there can still be brought up to date.
        let is_new = !compiler.cached_sets().contains_key(&id);
        if let Some((message, hint)) = Id::windows_objection(part).filter(|_| is_new) {
            return Err(refusal("--set", message, hint));
        }
        if is_leftover(part) {
            let hint = "choose a name that neither begins with `_` nor ends like a backup";
            return Err(refusal("--set", format!("a folder called `{part}` would never be read"), hint));
        }
    }
    Ok(id)
}

impl<'a> TargetSet<'a> {
    pub fn find(typed: &str, compiler: &'a Compiler) -> Result<Self, Vec<Diagnostic>> {
        let id = full_id(typed, compiler)?;
        let sets = compiler.cached_sets();
        let others = sets
            .iter()
            .filter(|(other, _)| **other != id)
            .filter_map(|(_, cached)| cached.built.set.as_ref());
        let cached = sets.get(&id);
        let definition = cached.and_then(|cached| cached.paths.definition.clone());
        let own_folder = definition.as_ref().map(|path| crate::layout::own_folder(path, &id));
        let folder = own_folder.unwrap_or_else(|| format!("data/{}", id.replace(':', "/tcg/sets/")));
        let mut target = Self {
            set_file: definition.unwrap_or_else(|| format!("{folder}/set.json")),
            list_file: format!("{folder}/cards.csv"),
            existing: None,
            others: others.map(|(set, places)| (&**set, places)).collect(),
            settings: cached.map_or_else(|| CommonFile::default().pack_settings(), |cached| cached.settings),
            plugin_files: cached.map(|cached| cached.plugin_files.clone()).unwrap_or_default(),
            known_sets: known_sets(sets),
            id,
            folder,
        };
        let Some(cached) = cached else { return Ok(target) };
        if let Some(path) = cached.paths.paths().skip(1).find(|path| **path != target.list_file) {
            let message =
                format!("`{}` keeps its cards here, and an import writes {}", target.id, target.list_file);
            return Err(refusal(
                path,
                message,
                "import under another id, or move these cards out of data/ first",
            ));
        }
        match (&cached.built.set, &cached.contents[0]) {
            (Some((set, _)), Ok(bytes)) if !cached.built.diagnostics.iter().any(Diagnostic::is_error) => {
                target.existing = Some((set, bytes));
                Ok(target)
            }
            _ => {
                let message = format!("`{}` has errors, so its cards' numbers cannot be kept", target.id);
                let refusal = refusal(&target.set_file, message, "fix them, then import again");
                Err([cached.built.diagnostics.clone(), refusal].concat())
            }
        }
    }

    /// Returns the path of the list of cards that imports have removed. The scanner skips it because of its name.
    pub fn retired_file(&self) -> String {
        format!("{}/_retired.csv", self.folder)
    }

    /// Returns the set as `check` would find it with these two files, and the warnings that it would give.
    pub fn compile(
        &self,
        set_file: &[u8],
        list: &[u8],
        reward_check: RewardCheck,
    ) -> Result<(Arc<Set>, Vec<Diagnostic>), Vec<Diagnostic>> {
        let files = Files::in_memory(&[(&self.set_file, set_file), (&self.list_file, list)]);
        let (definition, list) = (Some(self.set_file.clone()), Some(self.list_file.clone()));
        let built = sets::build(
            &self.id,
            &SetFiles { definition, list, cards: Vec::new() },
            &files,
            &self.plugin_files,
            &self.settings,
            reward_check,
            // An import only checks a schedule, so any zone will do.
            Some(&sets::Surroundings { sets: &self.known_sets, names: None, time_zone: TimeZone::UTC }),
        );
        let mut diagnostics = built.diagnostics;
        let Some((set, places)) = built.set else { return Err(diagnostics) };
        let clashes = sets::check_ranges([&self.others[..], &[(&*set, &places)]].concat());
        diagnostics.extend(clashes.into_iter().filter(|clash| {
            let related = clash.related.iter().map(|related| &related.place);
            related.chain([&clash.place]).any(|place| place.file == self.set_file)
        }));
        if diagnostics.iter().any(Diagnostic::is_error) { Err(diagnostics) } else { Ok((set, diagnostics)) }
    }
}

/// Reads the numbered cards of a list that no set is built from. A missing file has none.
pub fn loose_cards(path: &Path, rarities: &[Rarity]) -> Result<Vec<Card>, Vec<Diagnostic>> {
    let rows = if path.is_file() { list::read(path, &ReadOptions::default())?.rows } else { Vec::new() };
    let card = |row: list::Row| {
        let rank = row.rarity.and_then(|typed| rarities.iter().position(|rarity| rarity.id == *typed));
        Card { rarity: rank.unwrap_or(0), ..row.card }
    };
    let mut cards: Vec<Card> = rows.into_iter().map(card).filter(|card| card.number > 0).collect();
    cards.sort_by_key(|card| card.number);
    cards.dedup_by_key(|card| card.number);
    Ok(cards)
}
