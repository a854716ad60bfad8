//! What an import did, or would do.

use std::collections::BTreeMap;

use pullsmith_rules::pack::Card;
use serde::Serialize;

use super::booster::BoosterLayout;
use crate::art_names::AmbiguousArt;
use crate::diagnostic::Diagnostic;

#[derive(Debug, Serialize)]
pub struct Imported {
    pub set: String,
    pub name: String,
    /// The set's folder, from the content root.
    pub folder: String,
    pub created: bool,
    pub dry_run: bool,
    /// The number of files written or removed. Zero means that the set was up to date.
    pub files_changed: usize,
    pub cards: usize,
    pub total: u32,
    pub model_data_base: u32,
    pub pack_size: u32,
    /// The layout of the set's booster, or `None` if the owner has edited it.
    pub layout: Option<BoosterLayout>,
    /// The layout that suits the set's rarities.
    pub suggested_layout: BoosterLayout,
    pub wrappers: Vec<String>,
    /// The rarities that have cards, commonest first.
    pub rarities: Vec<RarityCount>,
    /// The number of cards that are common because the list gives them no rarity.
    pub without_rarity: usize,
    pub added: Vec<CardName>,
    pub removed: Vec<CardName>,
    pub renamed: Vec<Renamed>,
    /// Cards whose number is not the one printed on them.
    pub labelled: Vec<CardName>,
    /// A sentence for each edit to an existing set file.
    pub set_file_changes: Vec<String>,
    pub art: Option<ArtReport>,
    /// The title of the column that each key was read from.
    pub columns: BTreeMap<String, String>,
    /// A sentence for each thing that was guessed about the list.
    pub guesses: Vec<String>,
    /// The warnings.
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Debug, Serialize)]
pub struct RarityCount {
    pub id: String,
    pub name: String,
    pub holo: bool,
    pub cards: u32,
}

#[derive(Debug, Serialize)]
pub struct CardName {
    pub number: u32,
    pub name: String,
    pub label: Option<String>,
}

impl CardName {
    pub(super) fn of(card: &Card) -> Self {
        Self { number: card.number, name: card.name.clone(), label: card.label.clone() }
    }
}

#[derive(Debug, Serialize)]
pub struct Renamed {
    pub number: u32,
    pub from: String,
    pub to: String,
}

#[derive(Debug, Serialize)]
pub struct ArtReport {
    /// The number of pictures in use for cards, wrappers and the back.
    pub matched: usize,
    /// Cards with a picture neither in the owner's folder nor already in the set's.
    pub missing: Vec<CardName>,
    pub spare: Vec<String>,
    pub ambiguous: Vec<AmbiguousArt>,
}
