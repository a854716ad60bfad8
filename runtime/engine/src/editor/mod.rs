//! Edits content files for an admin. The files remain the source of truth: an edit is compiled with them, saved into
//! them, and then goes live like any other change.

mod files;
mod odds;

use std::collections::BTreeSet;
use std::sync::Arc;

use pullsmith_content::{
    Compilation, Compiler, Diagnostic, DocumentName, edit_document, read_json, write_document,
};
use pullsmith_sandbox::World;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use self::files::File;
use crate::handles::Publishing;
use crate::plugins::{PluginInfo, Vetted};
use crate::refusal::StaffRefusal;
pub use crate::reload::{FigureChange, OddsChange};
use crate::reload::{effects, loops};
use crate::{Engine, Error, Result, Snapshot, Status, locked};

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Document {
    /// The path from the content root.
    pub path: String,
    /// A value that changes whenever any byte of the file does.
    pub version: String,
    /// What the file says, with no defaults filled in.
    pub value: Value,
}

#[derive(Debug, Clone, PartialEq, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Edit {
    /// The version of the file that was edited. Null creates a banner, the shop or a file of reward rules.
    pub version: Option<String>,
    pub value: Value,
    /// For a new banner: the id of one whose comments and layout it starts from.
    pub copy_of: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Review {
    pub path: String,
    pub can_save: bool,
    /// The diagnostics of this file, and any others that the edit causes or that keep it from going live.
    pub diagnostics: Vec<Diagnostic>,
    /// The change to the file, as a unified diff.
    pub diff: String,
    /// The live odds beside those that saving would put live. It covers the first few sets and banners that change,
    /// and any other with a figure that changes at least threefold.
    pub odds: Vec<OddsChange>,
    /// The names of the other sets and banners that change.
    pub also_changed: Vec<String>,
    /// The messages of those `diagnostics` that are about what players already have.
    pub affects_players: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Saved {
    pub document: Document,
    /// `blocked` means that the edit is saved, but that another file keeps it from going live.
    pub status: Status,
}

/// An edit that has been compiled with the other files.
struct CompiledEdit {
    path: String,
    before: Vec<u8>,
    after: Vec<u8>,
    diagnostics: Vec<Diagnostic>,
    can_save: bool,
    /// The compilations of all the files, without the edit and with it.
    on_disk: Arc<Compilation>,
    edited: Vetted,
}

/// Returns each server command in a document, and each item's components that could run one.
fn commands(value: &Value) -> BTreeSet<String> {
    // A text may hold JSON, whose escapes could hide one of the other words.
    let is_risky = |json: &str| ["entity_data", "run_command", "\\u"].iter().any(|word| json.contains(word));
    let within = |(key, value): (&String, &Value)| match key.as_str() {
        "command" if !value.is_object() => [value.to_string()].into(),
        "components" if is_risky(&value.to_string()) => [value.to_string()].into(),
        _ => commands(value),
    };
    match value {
        Value::Array(items) => items.iter().flat_map(commands).collect(),
        Value::Object(members) => members.iter().flat_map(within).collect(),
        _ => BTreeSet::new(),
    }
}

impl Publishing<'_> {
    /// `name` is `gacha`, `shop`, `banners/<id>`, `sets/<id>` or `rewards/<name>`.
    pub fn document(&self, name: &str) -> Result<Document> {
        let name = name.parse::<DocumentName>().map_err(Error::Invalid)?;
        File::read(self.engine.root(), &self.engine.root().compiler().path_of(&name)?)?.document()
    }

    /// The name of each file of reward rules.
    pub fn reward_files(&self) -> Vec<String> {
        self.engine.root().compiler().reward_files()
    }

    /// Lists the wanted plugins that a document's rules can use. Each has to be compiled, and one that does not load
    /// is left out.
    pub fn plugins_for(&self, name: &str, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<PluginInfo>> {
        let name = name.parse::<DocumentName>().map_err(Error::Invalid)?;
        let kind = if matches!(name, DocumentName::Set(_)) { World::Slot } else { World::Banner };
        let files = locked(&self.engine.context.edit_compiler).plugins_for(&name);
        let wanted = files.iter().filter(|(name, _)| is_wanted(name));
        let described = wanted.flat_map(|(name, file)| self.engine.context.plugins.describe(name, file));
        Ok(described.flatten().filter(|plugin| plugin.kind == kind.name()).collect())
    }

    /// Reports what saving would do, without changing anything.
    pub fn review(&self, name: &str, edit: &Edit) -> Result<Review> {
        let name = name.parse::<DocumentName>().map_err(Error::Invalid)?;
        let compiled = self.compile_edit(&mut locked(&self.engine.context.edit_compiler), &name, edit)?;
        let mut review = Review {
            diff: files::diff(&compiled.before, &compiled.after),
            path: compiled.path,
            can_save: compiled.can_save,
            diagnostics: compiled.diagnostics,
            odds: Vec::new(),
            also_changed: Vec::new(),
            affects_players: Vec::new(),
        };
        if !review.can_save {
            return Ok(review);
        }
        let (live, nothing, edited) =
            (self.engine.live().ok(), Default::default(), &compiled.edited.compilation);
        let old = live.as_deref().map_or(&nothing, Snapshot::catalog);
        let after = edited
            .revision
            .clone()
            .map(|it| Snapshot::new(it, live.as_deref(), &self.engine.context.plugins));
        let new = match &after {
            Some(after) => after.catalog().clone(),
            None => odds::with_edit(old, &compiled.on_disk.partial_catalog, &edited.partial_catalog),
        };
        let snapshots = live.as_deref().zip(after.as_ref()).map(Into::into);
        (review.odds, review.also_changed) =
            odds::changes([old, &new], snapshots, &name, edit.copy_of.as_deref());
        let effects = self.engine.ledger.read(|books| effects(books, old, &new, edited))?;
        review.affects_players = effects.iter().map(|found| found.message.clone()).collect();
        review.diagnostics.extend(effects.into_iter().chain(loops::warnings(edited)));
        Ok(review)
    }

    /// Writes the edit into its file, unless it has errors or the file has changed, and waits for the reload.
    /// Saving the same edit again gives the same answer, so a save whose reply was lost can be sent again.
    pub fn save(&self, name: &str, edit: &Edit) -> Result<Saved> {
        let name = name.parse::<DocumentName>().map_err(Error::Invalid)?;
        let mut compiler = locked(&self.engine.context.edit_compiler);
        let on_disk =
            compiler.path_of(&name).ok().and_then(|path| File::read(self.engine.root(), &path).ok());
        let is_saved = |file: &File| Some(file.version()) != edit.version && file.says(&edit.value);
        let file = match on_disk.filter(is_saved) {
            Some(file) => file,
            None => self.write_edit(&mut compiler, &name, edit)?,
        };
        drop(compiler);
        let status = match self.rescan()? {
            Some(status) => status,
            None => Engine::open(self.engine.root())?.1,
        };
        Ok(Saved { document: file.document()?, status })
    }

    fn write_edit(&self, compiler: &mut Compiler, name: &DocumentName, edit: &Edit) -> Result<File> {
        let compiled = self.compile_edit(compiler, name, edit)?;
        if !compiled.can_save {
            return Err(Error::Content(compiled.diagnostics));
        }
        let file = File { path: compiled.path, bytes: compiled.after };
        file.replace(self.engine.root(), edit.version.as_deref())?;
        tracing::info!(file = file.path, "an edit is saved");
        Ok(file)
    }

    fn compile_edit(
        &self,
        compiler: &mut Compiler,
        name: &DocumentName,
        edit: &Edit,
    ) -> Result<CompiledEdit> {
        let is_banner = matches!(name, DocumentName::Banner(_));
        let (path, before, after) = match (&edit.version, compiler.path_of(name)) {
            (Some(version), Ok(path)) => {
                let file = File::read(self.engine.root(), &path)?;
                if file.version() != *version {
                    return Err(StaffRefusal::FileChanged { path }.into());
                }
                let after = edit_document(&path, &file.bytes, &edit.value).map_err(Error::Content)?;
                (path, file.bytes, after)
            }
            (None, Ok(path)) => return Err(StaffRefusal::FileExists { path }.into()),
            (None, Err(unknown)) => {
                let path = name.new_path().ok_or(unknown)?.map_err(Error::Invalid)?;
                let (path, after) =
                    self.new_file(compiler, path, edit.copy_of.as_ref().filter(|_| is_banner), edit)?;
                (path, Vec::new(), after)
            }
            (_, Err(unknown)) => return Err(unknown.into()),
        };
        if !commands(&edit.value).is_subset(&commands(&read_json(&path, &before).unwrap_or_default())) {
            return Err(StaffRefusal::CommandInEditor { path }.into());
        }

        let on_disk = compiler.compile();
        let live = self.engine.live().ok();
        let trusted = live.as_ref().map(|live| live.revision().manifest.clone()).unwrap_or_default();
        let vetted =
            self.engine.context.plugins.vet(&Arc::new(compiler.compile_with(&path, &after)), &trusted);
        let is_ours = |found: &Diagnostic| found.place.file == path || !on_disk.diagnostics.contains(found);
        let mut diagnostics = vetted.compilation.diagnostics.clone();
        diagnostics.retain(|found| found.is_error() || is_ours(found));
        // If two files are broken, either may be fixed first.
        let can_save = !diagnostics.iter().any(|found| found.is_error() && is_ours(found));
        Ok(CompiledEdit { path, before, after, diagnostics, can_save, on_disk, edited: vetted })
    }

    /// A copy of a banner keeps the format of its original, and so may get another extension than `path` has.
    fn new_file(
        &self,
        compiler: &Compiler,
        path: String,
        copy_of: Option<&String>,
        edit: &Edit,
    ) -> Result<(String, Vec<u8>)> {
        let Some(original) = copy_of else { return Ok((path.clone(), write_document(&path, &edit.value))) };
        let original =
            File::read(self.engine.root(), &compiler.path_of(&DocumentName::Banner(original.clone()))?)?;
        let path =
            path.trim_end_matches("ron").to_owned() + original.path.rsplit('.').next().unwrap_or_default();
        Ok((path.clone(), edit_document(&path, &original.bytes, &edit.value).map_err(Error::Content)?))
    }
}
