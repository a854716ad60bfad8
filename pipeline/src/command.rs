//! The `pack` command, which is shared by `pullsmith pack` and `cargo xtask pack`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use indicatif::{HumanBytes, ProgressBar, ProgressStyle};
use pullsmith_content::{Compilation, Compiler, Diagnostic, PackTarget, Place, ResourcePackSettings};
use pullsmith_lang::counted;
use serde::Serialize;

use crate::atlas::AtlasUse;
use crate::bake::{Baked, Progress, RESOURCE_PACK, bake};
use crate::draw::TEMPLATES;
use crate::host::Changes;
use crate::inventory::input_holding;

const TEMPLATE_FOLDER: &str = "assets/pullsmith/templates";

#[derive(clap::Args)]
pub(crate) struct Sources {
    /// Draw Pokémon from Cobblemon's jar. Give it again for each add-on's zip or folder; the later win
    /// [default: pack.cobblemon]
    #[arg(long, value_name = "JAR")]
    cobblemon: Vec<PathBuf>,
}

impl Sources {
    pub fn apply(&self, settings: &mut ResourcePackSettings) {
        if !self.cobblemon.is_empty() {
            settings.cobblemon = self.cobblemon.iter().map(absolute).collect();
        }
    }
}

/// Makes a flag's path absolute. It is relative to the working directory, whereas a setting's path is relative to
/// the root.
fn absolute(path: &PathBuf) -> String {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.clone());
    absolute.to_string_lossy().trim_end_matches(std::path::is_separator).to_owned()
}

pub(crate) fn content_root(root: &Path) -> io::Result<PathBuf> {
    root.canonicalize()
        .map_err(|_| io::Error::other(format!("the content root {} is not a folder", root.display())))
}

#[derive(clap::Args)]
pub struct PackArgs {
    /// The folder to write to [default: dist in the root]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// vanilla, for any client, or cobblemontcg, for that mod's own items [default: pack.target, or vanilla]
    #[arg(long)]
    target: Option<PackTarget>,
    /// Fold in another pack or a mod's jar. It may be given more than once
    #[arg(long, value_name = "ZIP")]
    merge: Vec<PathBuf>,
    #[command(flatten)]
    sources: Sources,
    /// Make the pictures smaller with oxipng. It is slow the first time
    #[arg(long)]
    optimize: bool,
    /// Also write a contact sheet of each set, to sheets/ beside the pack
    #[arg(long)]
    sheets: bool,
    /// Bake again whenever sets or art change
    #[arg(long)]
    watch: bool,
    /// Bake nothing, and copy the built-in templates into assets/ to be edited
    #[arg(long, conflicts_with_all = ["out", "target", "merge", "cobblemon", "optimize", "sheets", "watch"])]
    copy_templates: bool,
}

#[derive(Serialize)]
struct Report {
    path: PathBuf,
    sha1: String,
    bytes: u64,
    /// Pictures that were drawn, rather than found in the cache.
    rebuilt: usize,
    pictures: usize,
    atlas: AtlasUse,
    url: String,
    data_pack: PathBuf,
    sheets: Vec<PathBuf>,
    diagnostics: Vec<Diagnostic>,
}

impl Progress for ProgressBar {
    fn begin(&self, pictures: usize) {
        self.set_length(pictures as u64);
    }

    fn advance(&self) -> bool {
        self.inc(1);
        true
    }
}

/// Bakes, with a progress bar if standard error is a terminal.
pub fn bake_with_progress(root: &Path, compilation: &Compilation) -> Result<Baked, Vec<Diagnostic>> {
    let style = ProgressStyle::with_template("{bar:40} {human_pos} of {human_len} pictures, {eta} left")
        .expect("the template is valid");
    let bar = ProgressBar::no_length().with_style(style);
    let baked = bake(root, compilation, &bar);
    bar.finish_and_clear();
    baked
}

fn unwritable(path: &Path, error: &io::Error) -> Vec<Diagnostic> {
    vec![Place::whole_file(&path.to_string_lossy()).error(
        format!("this cannot be written: {error}"),
        "check its permissions and that no program has it open, or choose another --out",
    )]
}

impl PackArgs {
    /// Returns the compilation with these flags in place of its settings.
    fn applied_to(&self, compilation: &Compilation) -> Compilation {
        let mut compilation = compilation.clone();
        let settings = &mut compilation.pack;
        settings.target = self.target.unwrap_or(settings.target);
        settings.optimize |= self.optimize;
        settings.merge.extend(self.merge.iter().map(absolute));
        self.sources.apply(settings);
        compilation
    }

    fn bake(&self, root: &Path, compilation: &Compilation) -> Result<Report, Vec<Diagnostic>> {
        let out = self.out.clone().unwrap_or_else(|| root.join("dist"));
        let out = std::path::absolute(&out).unwrap_or(out);
        if let Some(input) = input_holding(root, compilation, &out.join(RESOURCE_PACK)) {
            return Err(vec![Place::whole_file(&out.to_string_lossy()).error(
                format!("a bake reads {input}, so each pack written here would go into the next"),
                "choose an --out that lies outside it",
            )]);
        }
        let baked = bake_with_progress(root, compilation)?;
        let (path, data_pack) = baked.write(&out).map_err(|error| unwritable(&out, &error))?;
        let sheets = if self.sheets {
            baked.write_sheets(&out.join("sheets")).map_err(|error| unwritable(&out, &error))?
        } else {
            Vec::new()
        };
        let listen = compilation.server.as_ref().map(|server| format!("http://{}", server.listen));
        let url = format!(
            "{}/pack/{}.zip",
            compilation.pack.url.clone().or(listen).unwrap_or_default().trim_end_matches('/'),
            baked.sha1
        );
        let diagnostics = [&compilation.diagnostics[..], &baked.diagnostics].concat();
        Ok(Report {
            path,
            sha1: baked.sha1,
            bytes: baked.bytes,
            rebuilt: baked.rebuilt,
            pictures: baked.pictures,
            atlas: baked.atlas,
            url,
            data_pack,
            sheets,
            diagnostics,
        })
    }

    /// Returns whether there is a new pack.
    fn bake_and_tell(&self, root: &Path, compilation: &Compilation, json: bool) -> io::Result<bool> {
        let began = Instant::now();
        let outcome = self.bake(root, compilation);
        let diagnostics = outcome.as_ref().map_or_else(|faults| faults, |report| &report.diagnostics);
        let (mut out, mut err) = (anstream::stdout(), anstream::stderr());
        match (&outcome, json) {
            (Ok(report), true) => writeln!(out, "{}", serde_json::to_string(report)?)?,
            (Err(_), true) => writeln!(
                err,
                "{}",
                serde_json::json!({ "error": "nothing was baked", "code": "bad_content", "diagnostics": diagnostics })
            )?,
            (_, false) => {
                diagnostics.iter().try_for_each(|found| writeln!(err, "{}\n", found.render()))?;
                match &outcome {
                    Ok(report) => write!(
                        out,
                        "{}",
                        report.for_people(began.elapsed().as_secs_f64(), compilation.pack.url.is_some())
                    )?,
                    Err(_) => writeln!(err, "Nothing was baked, and any earlier pack is unchanged.")?,
                }
            }
        }
        Ok(outcome.is_ok())
    }

    pub fn run(&self, root: &Path, json: bool) -> io::Result<ExitCode> {
        let root = &content_root(root)?;
        if self.copy_templates {
            return copy_templates(root, json).map(|()| ExitCode::SUCCESS);
        }
        let mut compiler = Compiler::new(root);
        if !self.watch {
            let is_baked = self.bake_and_tell(root, &self.applied_to(&compiler.compile()), json)?;
            return Ok(if is_baked { ExitCode::SUCCESS } else { ExitCode::FAILURE });
        }
        let mut changes = Changes::new(root, true);
        let mut compiled = compiler.compile();
        let mut applied = std::sync::Arc::new(self.applied_to(&compiled));
        loop {
            if changes.is_new(&applied) {
                self.bake_and_tell(root, &applied, json)?;
            }
            while !changes.is_due() {}
            let latest = compiler.compile();
            if !std::sync::Arc::ptr_eq(&latest, &compiled) {
                (applied, compiled) = (self.applied_to(&latest).into(), latest);
            }
        }
    }
}

impl Report {
    fn for_people(&self, seconds: f64, has_public_url: bool) -> String {
        let AtlasUse { side, sprites, used, card } = self.atlas;
        let mut text = format!(
            "Baked {} ({}) in {seconds:.2} s: {} drawn, {} from the cache.\nAtlas: {} take {:.0}% of {side}x{side}, with cards at {}x{}.\n",
            self.path.display(),
            HumanBytes(self.bytes),
            counted(self.rebuilt, "picture"),
            self.pictures - self.rebuilt,
            counted(sprites, "sprite"),
            used * 100.0,
            card.width,
            card.height,
        );
        text += &format!("Put {} in the world's datapacks folder.\n", self.data_pack.display());
        text += &format!(
            "For /gacha on Paper, Carpet or KubeJS, see {}.\n",
            self.data_pack.with_file_name("aliases").display()
        );
        text.extend(
            self.sheets
                .first()
                .and_then(|sheet| sheet.parent())
                .map(|folder| format!("Contact sheets are in {}.\n", folder.display())),
        );
        let reach = if has_public_url { "" } else { " (set `public_url` to where players reach `serve`)" };
        text + &format!(
            "\nFor server.properties{reach}:\nresource-pack={}\nresource-pack-sha1={}\n",
            self.url, self.sha1
        )
    }
}

/// Copies the built-in templates into `assets/`. A template that is already there belongs to the owner and is not
/// replaced.
fn copy_templates(root: &Path, json: bool) -> io::Result<()> {
    let folder = root.join(TEMPLATE_FOLDER);
    let missing: Vec<_> = TEMPLATES.iter().filter(|(name, _)| !folder.join(name).exists()).collect();
    missing
        .iter()
        .try_for_each(|(name, text)| crate::cache::write_by_rename(&folder.join(name), text.as_bytes()))?;
    let for_people = format!(
        "Copied {} to {}. Delete those that you do not change.",
        counted(missing.len(), "template"),
        folder.display()
    );
    writeln!(
        io::stdout(),
        "{}",
        if json {
            serde_json::json!({ "path": folder, "copied": missing.len() }).to_string()
        } else {
            for_people
        }
    )
}
