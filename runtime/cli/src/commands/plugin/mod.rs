//! The commands with which an author creates, builds and tests a plugin.

mod build;
mod rules;
mod scaffold;
mod watch;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use pullsmith_content::PLUGIN_FOLDER;
use pullsmith_engine::{Diagnostic, Error, PluginInfo, PluginReport, PluginTest, Root, Snapshot, Target};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::plugin::RuleRef;
use serde_json::json;

use self::build::Built;
use crate::args::{Plugin, PluginTrial};
use crate::output::Output;
use crate::show;

/// `with_ledger` gives the root as commands that open the ledger use it.
pub fn run(
    root: &Path,
    with_ledger: &dyn Fn() -> Result<Root, Error>,
    command: Plugin,
    output: Output,
) -> Result<ExitCode> {
    match command {
        Plugin::New { dir, kind } => scaffold::write(&dir, kind, output),
        Plugin::Build { dir } => build_into(content_root(root, &dir).as_deref(), &dir, output),
        Plugin::Add { rule, settings } => rules::add(&super::open(&with_ledger()?)?, &rule, settings, output),
        Plugin::Remove(rule) => rules::remove(&super::open(&with_ledger()?)?, &rule, output),
        Plugin::Test(trial) => {
            let (root, given) = (root_of(root, &trial), Path::new(&trial.plugin));
            let files = trial.at.apply(Root::new(&root)?).snapshot()?;
            let built = match given.join("Cargo.toml").is_file() {
                true => build::cargo_build(given)?,
                false => find(&trial.plugin, &root, files.catalog())?,
            };
            output.show(&test(&files, &built, &trial)?, |report| {
                show::plugin_report(&show::view_of(&files), report)
            })
        }
        Plugin::Watch { trial, install } => watch::run(&root_of(root, &trial), &trial, install, output),
    }
}

fn build_into(content: Option<&Path>, dir: &Path, output: Output) -> Result<ExitCode> {
    let (built, root) = (build::cargo_build(dir)?, Root::new(content.unwrap_or(dir))?);
    // A file that does not load would hold up every other edit to a running server.
    let kinds = root.load_plugin(&built.name, &built.bytes)?;
    let path = content.map_or(Ok(built.path.clone()), |root| build::install(&built, root))?;
    let (name, bytes, path) = (&built.name, built.bytes.len(), path.display().to_string());
    let is_used =
        content.is_some() && root.snapshot().is_ok_and(|files| rule_of(name, files.catalog()).is_some());
    // It is installed even if it fails, since its new params may be the next thing to be saved.
    let mut errors = if is_used { root.check().diagnostics } else { Vec::new() };
    errors.retain(Diagnostic::is_error);
    let next = match content {
        None => "With --root DIR it goes into that content's plugins/ folder.".to_owned(),
        Some(_) if !is_used => {
            format!("To use it, run `pullsmith plugin add {name}{}`.", flags_to_add(&kinds))
        }
        Some(_) if errors.is_empty() => {
            "It passes its trial runs, so a running `serve` puts it live.".to_owned()
        }
        Some(_) => format!("It cannot go live until this is mended:\n\n{}", show::diagnostics(&errors)),
    };
    let result = json!({ "plugin": name, "path": path, "bytes": bytes, "installed": content.is_some(), "diagnostics": errors });
    output.show(&result, |_| format!("Built {path} ({} KiB). {next}", bytes.div_ceil(1024)))
}

/// Finds a rule that uses the plugin.
fn rule_of<'a>(plugin: &str, catalog: &'a Catalog) -> Option<&'a RuleRef> {
    let of_banners = catalog.banners.values().map(|banner| &*banner.rules);
    catalog
        .sets
        .values()
        .map(|set| &*set.rules)
        .chain(of_banners)
        .flatten()
        .find(|rule| rule.plugin == plugin)
}

/// Returns the flags that `plugin add` needs for a plugin of these kinds.
fn flags_to_add(kinds: &[PluginInfo]) -> String {
    let Some(PluginInfo { kind, needs, params_schema, .. }) = kinds.last() else { return String::new() };
    let needs: Vec<&str> = needs.iter().map(|power| power.name()).collect();
    let has_params = params_schema.as_ref().is_some_and(|schema| schema["required"].get(0).is_some());
    let mut flags = if *kind == "slot" { " --set SET" } else { " --banner ID" }.to_owned();
    flags.extend(has_params.then_some(" --params JSON"));
    flags.extend((!needs.is_empty()).then(|| format!(" --may {}", needs.join(","))));
    flags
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

fn root_of(root: &Path, trial: &PluginTrial) -> PathBuf {
    content_root(root, Path::new(&trial.plugin)).unwrap_or_else(|| root.to_owned())
}

fn test(files: &Snapshot, built: &Built, trial: &PluginTrial) -> Result<PluginReport, Error> {
    files.test_plugin(PluginTest {
        name: &built.name,
        file: built.bytes[..].into(),
        target: trial.set.as_deref().map(Target::Set).or(trial.banner.as_deref().map(Target::Banner)),
        params: trial.settings.params.clone(),
        may: trial.settings.may.clone(),
        state: &trial.state,
        shared_state: &trial.shared_state,
        choice: trial.choice.as_deref(),
        rolls: trial.count,
        copies: trial.copies,
    })
}

/// Finds a plugin's file by its path, or by its name in the content.
fn find(plugin: &str, root: &Path, catalog: &Catalog) -> Result<Built> {
    let in_folder = ["wasm", "wat"].map(|end| root.join(PLUGIN_FOLDER).join(format!("{plugin}.{end}")));
    if let Some(rule) = rule_of(plugin, catalog) {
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
