//! Turns a card list and a folder of art into a set's folder. What it would write is compiled first, so an
//! import that succeeds never breaks the root, and one that fails writes nothing.

mod amend;
mod art;
mod booster;
mod cells;
mod columns;
mod database;
mod filter;
mod json_list;
mod ladder;
mod list;
mod merge;
mod modern;
mod new_set;
mod numbers;
mod options;
mod rarities;
mod rarity_names;
mod records;
mod repeats;
mod report;
mod slots;
mod species;
mod table;
mod target;
mod titles;
mod wrappers;
mod write;

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use pullsmith_rules::names::{bare_name, title_case};
use pullsmith_rules::pack::{Card, Rarity, Set};

use self::amend::SetDocument;
pub use self::booster::BoosterLayout;
use self::list::{List, Row};
pub use self::options::{ColumnChoice, ReadOptions, RowFilter};
pub use self::report::{ArtReport, CardName, Imported, RarityCount, Renamed};
use self::target::{TargetSet, loose_cards};
use self::write::Change;
use crate::compiler::Compiler;
use crate::diagnostic::{Diagnostic, Place};
use crate::reward_check::RewardCheck;

#[derive(Debug, Clone, Default)]
pub struct Import {
    pub list: PathBuf,
    /// The set's id as `namespace:name`, or its bare name.
    pub set: String,
    pub name: Option<String>,
    pub art: Option<PathBuf>,
    pub options: ReadOptions,
    /// The booster to write. Without one, a new set gets the classic booster, and an existing set keeps its own.
    pub layout: Option<BoosterLayout>,
    /// Whether to do everything except write the files.
    pub dry_run: bool,
    /// The model numbers that each set has ever had, by its id. Items in the game may still carry them.
    pub used_model_ranges: Vec<(String, RangeInclusive<u32>)>,
    pub reward_check: RewardCheck,
}

impl Import {
    pub fn run(&self, root: &Path) -> Result<Imported, Vec<Diagnostic>> {
        let mut list = list::read(&self.list, &self.options)?;
        let is_of_pokemon = species::is_of_pokemon(&mut list);
        let List { mut rows, mut faults, columns, mut guesses, .. } = list;
        wrappers::settle(&mut rows);
        let art = self.art.as_deref().map(art::Folder::open).transpose()?;
        // Two imports at once would pick the same model numbers. If the lock is not available, `check` reports the
        // clash later.
        let _turn = write::lock(root);
        let mut compiler = Compiler::with_reward_check(root, self.reward_check);
        let before = compiler.compile();
        let target = TargetSet::find(&self.set, &compiler)?;
        let was = target.existing.map(|(set, _)| set);

        let mut rarities = was.map_or_else(Rarity::built_in, |was| was.rarities.clone());
        rarities::settle(&mut rows, &mut rarities, &mut faults, &mut guesses);
        if faults.has_errors() {
            return Err(faults.finish());
        }
        let current = match was {
            Some(was) => was.cards.clone(),
            None => loose_cards(&root.join(&target.list_file), &rarities)?,
        };
        let mut retired = loose_cards(&root.join(target.retired_file()), &rarities)?;
        retired.retain(|card| current.binary_search_by_key(&card.number, |card| card.number).is_err());
        let merged = merge::merge(&rows, &current, &retired, is_of_pokemon);
        if merged.renamed.len() > (current.len() / 2).max(2) {
            let (renamed, id) = (merged.renamed.len(), &target.id);
            let message = format!(
                "this list renames {renamed} cards of `{id}`, including copies that players already own"
            );
            let hint = "if it is another set's list, import the right one to undo this, and give this one its own --set";
            faults.add(|source| Place::whole_file(&source.path).warning(message, hint));
        }

        let mut planned = self.planned_set(&target, &rows, merged.cards, rarities, art.as_ref());
        wrappers::untie_shared(&mut planned);
        let mut document = match target.existing {
            Some((was, bytes)) => amend::amend(&target.set_file, bytes, was, &planned, self.layout)?,
            None => {
                new_set::document(&target.set_file, &planned, self.layout.unwrap_or(BoosterLayout::Classic))
            }
        };
        let list_file = table::write(&planned.cards, &planned.rarities);
        let (set, warnings) = target.compile(&document.bytes, &list_file, self.reward_check)?;

        let folder = root.join(&target.folder);
        let (art, mut changes) = art.map(|art| art.plan(&set, &folder.join("art"))).transpose()?.unzip();
        let changes = changes.get_or_insert_default();
        let retired = (!merged.retired.is_empty()).then(|| table::write(&merged.retired, &planned.rarities));
        changes.extend(file_changes(root, &target, &mut document, list_file, retired));
        if !self.dry_run {
            write::apply(&folder, changes).map_err(|(path, error)| {
                let place = Place::whole_file(&path.display().to_string());
                vec![place.error(
                    format!("this cannot be written: {error}"),
                    "check its permissions and the free space, and close any program that has it open",
                )]
            })?;
        }

        let blocker = before.diagnostics.iter().find(|found| found.is_error()).map(|error| {
            let message = format!("nothing goes live while the root has an error: {}", error.message);
            error.place.warning(message, "`pullsmith check` lists them all")
        });
        let rarity = |(rarity, cards): (&Rarity, u32)| {
            (cards > 0).then(|| RarityCount {
                id: rarity.id.clone(),
                name: rarity.name.clone(),
                holo: rarity.holo,
                cards,
            })
        };
        Ok(Imported {
            set: target.id.clone(),
            name: set.name.clone(),
            folder: target.folder.clone(),
            created: was.is_none(),
            dry_run: self.dry_run,
            files_changed: changes.len(),
            cards: set.cards.len(),
            total: set.total,
            model_data_base: set.model_data_base,
            pack_size: set.layouts[0].slots.iter().map(|slot| slot.count).sum(),
            wrappers: set.wrappers.iter().map(|wrapper| wrapper.name.clone()).collect(),
            rarities: set.rarities.iter().zip(set.rarity_sizes()).filter_map(rarity).collect(),
            without_rarity: merged.without_rarity,
            added: merged.added,
            removed: merged.removed,
            renamed: merged.renamed,
            labelled: set.cards.iter().filter(|card| card.label.is_some()).map(CardName::of).collect(),
            layout: document.layout,
            suggested_layout: BoosterLayout::suiting(&set),
            set_file_changes: document.changes,
            art,
            columns,
            guesses,
            diagnostics: faults.finish().into_iter().chain(warnings).chain(blocker).collect(),
        })
    }

    /// Returns the set as it should be after the import, except for its slots.
    fn planned_set(
        &self,
        target: &TargetSet<'_>,
        rows: &[Row],
        cards: Vec<Card>,
        rarities: Vec<Rarity>,
        art: Option<&art::Folder>,
    ) -> Set {
        let facts = database::set_facts(&self.list, rows).unwrap_or_default();
        // A set with fewer cards than its total looks half uploaded, and its reload would be deferred.
        let count = cards.len() as u32;
        let total = rows.iter().find_map(|row| row.total).or(facts.printed_total).unwrap_or(count).min(count);
        if let Some((was, _)) = target.existing {
            let follows_count = was.total as usize == was.cards.len() && was.total != count;
            let total = if follows_count { total } else { was.total.min(count) };
            let name = self.name.clone().unwrap_or_else(|| was.name.clone());
            // Sheets name cards by index, so they would be wrong for other cards. The set's file keeps them.
            let (sheets, extra_printings) = Default::default();
            let wrappers = wrappers::extended(was.wrappers.clone(), &cards);
            return Set { name, total, wrappers, cards, rarities, sheets, extra_printings, ..was.clone() };
        }
        let mut set = Set {
            id: target.id.as_str().into(),
            name: self.name.clone().or(facts.name).unwrap_or_else(|| title_case(bare_name(&target.id))),
            total,
            model_data_base: 0,
            wrappers: wrappers::of_new_set(&cards, art.map(art::Folder::wrappers).unwrap_or_default()),
            rarities,
            cards,
            layouts: Vec::new(),
            price: None,
            rules: Default::default(),
            sheets: Vec::new(),
            extra_printings: Vec::new(),
            schedule: Vec::new(),
            featured: false,
            limit: None,
            dust: None,
            completion: Vec::new(),
        };
        let used =
            self.used_model_ranges.iter().filter(|(id, _)| *id != set.id).map(|(_, range)| range.clone());
        let others: Vec<_> =
            target.others.iter().map(|(other, _)| other.model_data_range()).chain(used).collect();
        set.model_data_base = new_set::free_base(&set, &others);
        set
    }
}

/// Each backup gets a new name, since an earlier one may be all that is left of the owner's own edits.
fn backup_name(root: &Path, file: &str) -> String {
    let name = |count: u32| if count == 1 { format!("{file}.bak") } else { format!("{file}.{count}.bak") };
    (1..)
        .map(name)
        .find(|name| !root.join(name).exists())
        .expect("a folder has fewer files than there are numbers")
}

/// The two files that the watcher reads come last, so that it sees them change together.
fn file_changes(
    root: &Path,
    target: &TargetSet<'_>,
    document: &mut SetDocument,
    list_file: Vec<u8>,
    retired: Option<Vec<u8>>,
) -> Vec<Change> {
    let replaced_list = fs::read(root.join(&target.list_file)).ok().filter(|old| *old != list_file);
    let mut backups =
        Vec::from_iter(replaced_list.map(|old| (backup_name(root, &target.list_file), Some(old))));
    if let Some((_, old)) = target.existing.filter(|_| document.replaces_edits) {
        let name = backup_name(root, &target.set_file);
        document.changes.push(format!("your own booster is kept in {name}"));
        backups.push((name, Some(old.to_vec())));
    }
    let wanted = [
        (target.retired_file(), retired),
        (target.set_file.clone(), Some(document.bytes.clone())),
        (target.list_file.clone(), Some(list_file)),
    ];
    let change = |(file, bytes): (String, Option<Vec<u8>>)| {
        let path = root.join(file);
        // The link is resolved, so that writing replaces its target and not the link.
        let to = path.canonicalize().unwrap_or(path);
        match bytes {
            same if same == fs::read(&to).ok() => None,
            Some(bytes) => Some(Change::Write { to, bytes }),
            None => Some(Change::Remove(to)),
        }
    };
    backups.into_iter().chain(wanted).filter_map(change).collect()
}
