//! Plans the copying of the owner's pictures into a set's `art/` folder.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::{fs, io};

use pullsmith_rules::names::{is_id, to_id};
use pullsmith_rules::pack::{Card, Set};

use super::cells::card_number;
use super::list::printed;
use super::report::{ArtReport, CardName};
use super::write::Change;
use crate::art_names::{AmbiguousArt, ArtMatch, is_set_art, match_art, picture_stem};
use crate::diagnostic::{Diagnostic, Place};
use crate::scan;
use crate::syntax::extension;

pub struct Folder {
    path: PathBuf,
    files: Vec<String>,
}

fn file_names(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.path().is_dir() {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    names.sort();
    Ok(names)
}

/// Returns the tidy stem of a picture of a wrapper or the back. `Wrapper_Red Mascot.PNG` gives `wrapper_red_mascot`.
fn set_art_stem(file: &str) -> Option<String> {
    let stem = picture_stem(file).filter(|stem| is_set_art(stem))?.to_lowercase();
    Some(if is_id(&stem) { stem } else { to_id(&stem) })
}

fn wrapper_of(stem: &str) -> Option<&str> {
    let name = stem.strip_prefix("wrapper_")?;
    Some(name.strip_suffix("_mascot").or(name.strip_suffix("_overlay")).unwrap_or(name))
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self, Vec<Diagnostic>> {
        let files = file_names(path).map_err(|error| {
            let message = format!("this folder cannot be read: {error}");
            vec![
                Place::whole_file(&path.display().to_string())
                    .error(message, "give --art a folder of pictures"),
            ]
        })?;
        Ok(Self { path: path.to_owned(), files })
    }

    /// Returns the names of the wrappers that the folder has pictures of.
    pub fn wrappers(&self) -> Vec<String> {
        let names = self.files.iter().filter_map(|file| Some(wrapper_of(&set_art_stem(file)?)?.to_owned()));
        names.filter(|name| is_id(name)).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Returns what must change in `target`, the set's `art/` folder.
    pub fn plan(&self, set: &Set, target: &Path) -> Result<(ArtReport, Vec<Change>), Vec<Diagnostic>> {
        let is_target = target.canonicalize().ok() == self.path.canonicalize().ok();
        let ArtMatch { matched, mut spare, mut ambiguous } = if is_target {
            match_art(&set.cards, &self.files)
        } else {
            match_as_printed(&set.cards, &self.files)
        };
        let mut copies: Vec<(String, &String)> =
            matched.iter().map(|(number, file)| (number.to_string(), file)).collect();
        let mut set_art: BTreeMap<String, Vec<&String>> = BTreeMap::new();
        for (stem, file) in self.files.iter().filter_map(|file| Some((set_art_stem(file)?, file))) {
            set_art.entry(stem).or_default().push(file);
        }
        for (stem, files) in set_art {
            let is_used =
                stem == "back" || set.wrappers.iter().any(|ours| wrapper_of(&stem) == Some(&ours.name));
            match files[..] {
                _ if !is_used => spare.extend(files.into_iter().cloned()),
                [file] => copies.push((stem, file)),
                _ => ambiguous
                    .push(AmbiguousArt { files: files.into_iter().cloned().collect(), cards: Vec::new() }),
            }
        }
        let present = file_names(target).unwrap_or_default();
        let changes = if is_target { Vec::new() } else { self.changes(&copies, target, &present)? };
        let drawn = match_art(&set.cards, &present).matched;
        let is_missing =
            |card: &&Card| !matched.contains_key(&card.number) && !drawn.contains_key(&card.number);
        let missing = set.cards.iter().filter(is_missing).map(CardName::of).collect();
        Ok((ArtReport { matched: copies.len(), missing, spare, ambiguous }, changes))
    }

    fn changes(
        &self,
        copies: &[(String, &String)],
        target: &Path,
        present: &[String],
    ) -> Result<Vec<Change>, Vec<Diagnostic>> {
        let read = |path: &Path| scan::read_limited(path, pullsmith_rules::limits::ART_BYTES);
        let mut by_stem: HashMap<String, Vec<&String>> = HashMap::new();
        for (stem, file) in present.iter().filter_map(|file| Some((picture_stem(file)?, file))) {
            by_stem.entry(stem.trim_start_matches('0').to_lowercase()).or_default().push(file);
        }
        let (mut changes, mut errors) = (Vec::new(), Vec::new());
        for (stem, file) in copies {
            let (from, name) = (self.path.join(file), format!("{stem}.{}", extension(file)));
            // An older `004.jpg` is removed, because beside the new `4.png` it would make both ambiguous.
            let older: Vec<&String> = by_stem.remove(stem).unwrap_or_default();
            changes.extend(
                older.iter().filter(|old| ***old != name).map(|old| Change::Remove(target.join(old))),
            );
            match read(&from) {
                Err(cause) => errors.push(scan::unreadable(&from.display().to_string(), &cause)),
                same if older.contains(&&name) && same == read(&target.join(&name)) => {}
                Ok(_) => changes.push(Change::Copy { from, to: target.join(name) }),
            }
        }
        if errors.is_empty() { Ok(changes) } else { Err(errors) }
    }
}

/// The owner's `12.png` means the card with 12 printed on it, which need not be card number 12.
fn match_as_printed(cards: &[Card], files: &[String]) -> ArtMatch {
    let printed_number = |card: &Card| card_number(&printed(card)?);
    let mut printings: HashMap<u32, usize> = HashMap::new();
    cards.iter().filter_map(printed_number).for_each(|number| *printings.entry(number).or_default() += 1);
    let stand_in = |card: &Card| {
        let number = match printed_number(card) {
            Some(number) if printings[&number] == 1 => number,
            _ if !printings.contains_key(&card.number) => card.number,
            _ => u32::MAX - card.number,
        };
        Card { number, label: printed(card), ..card.clone() }
    };
    let stand_ins: Vec<Card> = cards.iter().map(stand_in).collect();
    let real: HashMap<u32, u32> =
        stand_ins.iter().zip(cards).map(|(stand_in, card)| (stand_in.number, card.number)).collect();
    let mut found = match_art(&stand_ins, files);
    found.matched = found.matched.into_iter().map(|(number, file)| (real[&number], file)).collect();
    for doubt in &mut found.ambiguous {
        doubt.cards = doubt.cards.iter().map(|number| real[number]).collect();
        doubt.cards.sort_unstable();
    }
    found
}
