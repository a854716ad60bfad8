//! Joins a Minecraft server's folder to the root. If any part fails, every file is put back as it was.

use std::io::{IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use pullsmith_connect::{BakedPacks, Edit, GameFolder, Options, Setup, Step, Undo, apply};
use pullsmith_content::{Compilation, Diagnostic, SERVER_FILE};
use pullsmith_engine::{Error, Root};
use pullsmith_pipeline::{DOWNLOAD_LIMIT, sha1_of};

use crate::args::Connect;
use crate::output::Output;
use crate::show::{self, Connected};

const DOWNLOAD_TIME: Duration = Duration::from_secs(600);

fn compile(root: &Root) -> Result<Arc<Compilation>> {
    let files = root.compiler().compile();
    match files.revision {
        Some(_) => Ok(files),
        None => Err(Error::Content(files.diagnostics.clone()).into()),
    }
}

fn is_agreed(url: &str) -> Result<bool> {
    eprint!(
        "The game already offers the resource pack {url}, and can offer only one.\nDownload it, and fold it into Pullsmith's? [y/N] "
    );
    std::io::stderr().flush()?;
    let answer = std::io::stdin().lines().next().transpose()?.unwrap_or_default();
    Ok(["y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}

/// Returns the pack that the game offers now, if the owner wants it merged. A dry run downloads nothing.
fn earlier_pack(setup: &Setup<'_>, args: &Connect, can_ask: bool) -> Result<Option<Vec<u8>>> {
    let Some((url, hash)) = setup.pack_to_merge()? else { return Ok(None) };
    let bytes = match &args.merge {
        Some(Some(copy)) => {
            return std::fs::read(copy)
                .map(Some)
                .with_context(|| format!("{} cannot be read", copy.display()));
        }
        None if !(can_ask && is_agreed(&url)?) => return Ok(None),
        _ if args.dry_run => return Ok(Some(Vec::new())),
        _ => pullsmith_minecraft::download(&url, DOWNLOAD_LIMIT + 1, DOWNLOAD_TIME).map_err(|cause| {
            anyhow!("{url} cannot be downloaded: {cause}; name a copy of it with --merge=ZIP")
        })?,
    };
    ensure!(
        bytes.len() as u64 <= DOWNLOAD_LIMIT,
        "{url} is larger than the {} MiB that the game downloads",
        DOWNLOAD_LIMIT >> 20
    );
    let is_same = hash.is_none_or(|hash| hash.eq_ignore_ascii_case(&sha1_of(&bytes)));
    ensure!(
        is_same,
        "{url} is not the pack that resource-pack-sha1 names; name the right one with --merge=ZIP"
    );
    Ok(Some(bytes))
}

fn bake(root: &Path, files: &Compilation) -> Result<(BakedPacks, Vec<Diagnostic>)> {
    let baked = pullsmith_pipeline::command::bake_with_progress(root, files).map_err(Error::Content)?;
    let (_, data_pack) = baked.write(&root.join("dist")).context("dist cannot be written")?;
    Ok((BakedPacks { sha1: Some(baked.sha1), data_pack: Some(std::fs::read(data_pack)?) }, baked.diagnostics))
}

/// The root is edited first, since the bake depends on it. The game's folder is not touched until the bake has worked.
fn carry_out(root: &Root, setup: &Setup<'_>, undo: &mut Undo) -> Result<(Vec<Step>, Vec<Diagnostic>)> {
    let only = |mut steps: Vec<Step>, is_in_root: bool| {
        steps.iter_mut().for_each(|step| step.edits.retain(|edit: &Edit| edit.is_in_root() == is_in_root));
        steps
    };
    let mut write =
        |steps: &[Step]| apply(setup.root, setup.game, steps.iter().flat_map(|step| &step.edits), undo);
    let mut steps = only(setup.steps(&BakedPacks::default())?, true);
    write(&steps)?;
    let files = compile(root)?;
    let (baked, warnings) = bake(setup.root, &files)?;
    let in_game = only(Setup { files: &files, ..*setup }.steps(&baked)?, false);
    write(&in_game)?;
    steps.iter_mut().zip(in_game).for_each(|(step, later)| step.edits.extend(later.edits));
    Ok((steps, warnings))
}

pub fn run(root: &Root, args: &Connect, output: Output) -> Result<ExitCode> {
    let (path, game) = (root.path().canonicalize()?, GameFolder::open(&args.dir, args.world.as_deref())?);
    ensure!(
        path != game.path,
        "Pullsmith needs a folder of its own: run `pullsmith init ../pullsmith`, and then this in there"
    );
    let has_content = path.join(SERVER_FILE).exists() || path.join("data").exists();
    ensure!(
        has_content,
        "{} has no sets or settings: run `pullsmith init .` first, or name your root with --root",
        path.display()
    );
    let mut options = Options {
        public_url: args.public_url.clone(),
        admins: args.admin.clone(),
        earlier_pack: None,
        without_models: args.no_models,
        without_sets: args.no_sets,
    };
    let (files, can_ask) = (compile(root)?, std::io::stdin().is_terminal() && !output.json && !args.dry_run);
    options.earlier_pack =
        earlier_pack(&Setup { root: &path, files: &files, game: &game, options: &options }, args, can_ask)?;
    let setup = Setup { root: &path, files: &files, game: &game, options: &options };
    let mut undo = Undo::default();
    let outcome = match args.dry_run {
        true => setup.steps(&BakedPacks::default()).map(|steps| (steps, Vec::new())),
        false => carry_out(root, &setup, &mut undo),
    };
    let (steps, diagnostics) = outcome.inspect_err(|_| undo.run())?;
    output.show(&Connected::of(&game, &steps, diagnostics, args.dry_run), show::connected)
}
