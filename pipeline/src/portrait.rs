//! The `portrait` command, which saves Cobblemon's models as plain pictures.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use pullsmith_content::{Compiler, Diagnostic, SERVER_FILE, species_ids};
use pullsmith_lang::counted;
use pullsmith_rules::names;
use rayon::prelude::*;
use serde::Serialize;

use crate::cache::write_by_rename;
use crate::cobblemon::{Cobblemon, Framing, ModelLookup, Subject};
use crate::command::{Sources, content_root};
use crate::pixels::{Size, canvas};

#[derive(clap::Args)]
pub struct PortraitArgs {
    /// Names or Pokédex numbers [default: every species that has a model]
    species: Vec<String>,
    /// Such as shiny, alolan or female
    #[arg(long, value_name = "ASPECT,…", value_delimiter = ',')]
    aspects: Vec<String>,
    /// The side of each picture, in pixels
    #[arg(long, default_value_t = 256, value_parser = clap::value_parser!(u32).range(16..=2048))]
    size: u32,
    /// The folder to write to [default: dist/portraits in the root]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    sources: Sources,
}

#[derive(Serialize)]
struct Portrait {
    species: String,
    path: PathBuf,
    /// The least and greatest corner of the posed model, in sixteenths of a block.
    bounds: [[f32; 3]; 2],
    bones: Vec<String>,
    /// The time taken to read, pose and draw it, not counting saving.
    milliseconds: f64,
}

impl PortraitArgs {
    fn draw(&self, cobblemon: &Cobblemon, name: &str, folder: &Path) -> Result<Portrait, String> {
        let began = Instant::now();
        let subject = Subject::named(name).with(self.aspects.iter().map(String::as_str));
        let id = subject.species.to_string();
        let species = match cobblemon.look_up(&subject) {
            ModelLookup::Posed { species, .. } => species,
            ModelLookup::Damaged(cause) => return Err(format!("{id}: {cause}")),
            ModelLookup::NoModel => {
                let meant = names::closest(&id, species_ids()).filter(|meant| *meant != id);
                let hint = meant.map(|meant| format!("; did you mean `{meant}`?")).unwrap_or_default();
                return Err(format!("{id}: there is no model of it{hint}"));
            }
        };
        let figure = cobblemon.figure(&subject, Framing::Whole).ok_or("its files changed")?;
        let pixmap = cobblemon.draw(&figure, Size::new(self.size, self.size))?;
        let milliseconds = began.elapsed().as_secs_f64() * 1e3;
        let stem =
            subject.aspects.iter().fold(species.clone(), |stem, aspect| stem + "_" + &names::to_id(aspect));
        let path = folder.join(stem + ".png");
        write_by_rename(&path, &canvas::encode(pixmap, false))
            .map_err(|error| format!("{} cannot be written: {error}", path.display()))?;
        let model = cobblemon.posed_model(&figure)?;
        Ok(Portrait {
            species,
            path,
            bounds: model.bounds.map(Into::into),
            bones: model.bones.clone(),
            milliseconds,
        })
    }

    pub fn run(&self, root: &Path, json: bool) -> io::Result<ExitCode> {
        let root = &content_root(root)?;
        let compilation = Compiler::new(root).compile();
        let is_fault = |found: &&Diagnostic| found.is_error() && found.place.file == SERVER_FILE;
        if let Some(fault) = compilation.diagnostics.iter().find(is_fault) {
            return Err(io::Error::other(format!("{}: {}; {}", fault.place, fault.message, fault.hint)));
        }
        let mut settings = compilation.pack.clone();
        self.sources.apply(&mut settings);
        if settings.cobblemon.is_empty() {
            let hint = "give --cobblemon JAR, or set `cobblemon` under [pack] in config/server.toml";
            return Err(io::Error::other(format!("there are no models to draw; {hint}")));
        }
        let cobblemon = Cobblemon::new(root, &settings, None);
        let mut faults = cobblemon.faults();
        let names = if self.species.is_empty() { cobblemon.species() } else { self.species.clone() };
        let folder = self.out.clone().unwrap_or_else(|| root.join("dist/portraits"));
        let drawn: Vec<_> = names.par_iter().map(|name| self.draw(&cobblemon, name, &folder)).collect();
        let portraits: Vec<Portrait> =
            drawn.into_iter().filter_map(|drawn| drawn.map_err(|fault| faults.push(fault)).ok()).collect();
        if json {
            writeln!(io::stdout(), "{}", serde_json::json!({ "portraits": portraits, "faults": faults }))?;
        } else {
            faults.iter().try_for_each(|fault| writeln!(io::stderr(), "{fault}"))?;
            writeln!(io::stdout(), "Drew {} in {}.", counted(portraits.len(), "portrait"), folder.display())?;
        }
        Ok(if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
