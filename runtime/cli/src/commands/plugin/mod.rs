//! The commands with which an author creates, builds and tests a plugin.

mod build;
mod scaffold;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use pullsmith_content::PLUGIN_FOLDER;
use pullsmith_engine::{PluginTest, Root, Target};
use pullsmith_rules::catalog::Catalog;
use serde_json::json;

use self::build::Built;
use crate::args::{Plugin, PluginTrial};
use crate::output::Output;
use crate::show;

pub fn run(root: &Path, command: Plugin, output: Output) -> Result<ExitCode> {
    match command {
        Plugin::New { dir, kind } => scaffold::write(&dir, kind, output),
        Plugin::Build { dir } => {
            let built = build::cargo_build(&dir)?;
            let content = content_root(root, &dir);
            // A file that does not load would hold up every other edit to a running server.
            Root::new(content.as_deref().unwrap_or(&dir))?.load_plugin(&built.name, &built.bytes)?;
            let path =
                content.as_deref().map_or(Ok(built.path.clone()), |root| build::install(&built, root))?;
            let (name, bytes, path) = (&built.name, built.bytes.len(), path.display().to_string());
            let next = match content {
                Some(_) => format!("A set or a banner uses it with \"rule\": {{\"plugin\": \"{name}\"}}."),
                None => "With --root DIR it goes into that content's plugins/ folder.".to_owned(),
            };
            let result =
                json!({ "plugin": name, "path": path, "bytes": bytes, "installed": content.is_some() });
            output.show(&result, |_| format!("Built {path} ({} KiB). {next}", bytes.div_ceil(1024)))
        }
        Plugin::Test(trial) => test(root, &trial, output),
    }
}

/// Returns `root`, unless it is the plugin's own crate, as when an author works in that folder. In that case it
/// returns the content root that contains the crate.
fn content_root(root: &Path, crate_dir: &Path) -> Option<PathBuf> {
    let is_content = |folder: &&Path| ["data", "config"].iter().any(|name| folder.join(name).is_dir());
    match (root.canonicalize(), crate_dir.canonicalize()) {
        (Ok(root), Ok(dir)) if root == dir => dir.ancestors().find(is_content).map(Path::to_owned),
        _ => Some(root.to_owned()),
    }
}

fn test(root: &Path, trial: &PluginTrial, output: Output) -> Result<ExitCode> {
    let given = Path::new(&trial.plugin);
    let root = content_root(root, given).unwrap_or_else(|| root.to_owned());
    let files = trial.at.apply(Root::new(&root)?).snapshot()?;
    let Built { name, bytes, .. } = match given.join("Cargo.toml").is_file() {
        true => build::cargo_build(given)?,
        false => find(&trial.plugin, &root, files.catalog())?,
    };
    let target = trial.set.as_deref().map(Target::Set).or(trial.banner.as_deref().map(Target::Banner));
    let (params, rolls, copies) = (trial.params.clone(), trial.count, trial.copies);
    let test = PluginTest { name: &name, file: bytes.into(), target, params, rolls, copies };
    output.show(&files.test_plugin(test)?, show::plugin_report)
}

/// Finds a plugin's file by its path, or by its name in the content.
fn find(plugin: &str, root: &Path, catalog: &Catalog) -> Result<Built> {
    let in_folder = ["wasm", "wat"].map(|end| root.join(PLUGIN_FOLDER).join(format!("{plugin}.{end}")));
    let rules =
        catalog.sets.values().map(|set| &set.rule).chain(catalog.banners.values().map(|banner| &banner.rule));
    if let Some(rule) = rules.flatten().find(|rule| rule.plugin == plugin) {
        return Ok(Built {
            name: plugin.to_owned(),
            path: PathBuf::new(),
            bytes: catalog.plugins[&rule.digest].to_vec(),
        });
    }
    let Some(path) = [PathBuf::from(plugin)].into_iter().chain(in_folder).find(|path| path.is_file()) else {
        bail!(
            "`{plugin}` is not a crate's folder, a file, or a plugin in {}",
            root.join(PLUGIN_FOLDER).display()
        );
    };
    let bytes = fs::read(&path).with_context(|| format!("{} cannot be read", path.display()))?;
    Ok(Built { name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), path, bytes })
}
