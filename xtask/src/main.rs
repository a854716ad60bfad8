//! Chores of the checkout: `cargo xtask <chore>`.

mod bench;
mod cargo;
mod dist;
mod plugins;
mod program;
mod schemas;
mod show;
mod stand_in;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use pullsmith_pipeline::command::PackArgs;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Chores of the Pullsmith checkout")]
enum Chore {
    /// Build in release mode, and measure each speed figure beside its target
    Bench {
        /// Only the groups whose name holds this
        filter: Option<String>,
        /// Try the benchmarks themselves, on the debug build and a small ledger. The figures mean nothing
        #[arg(long)]
        trial: bool,
    },
    /// Build in release mode, and write an archive to install from
    Dist {
        /// The folder for it [default: the checkout's dist/]
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    /// Bake the resource pack, as `pullsmith pack` does
    Pack {
        /// The folder that holds data/ and config/ [default: the current one if it has either, or else the checkout]
        #[arg(long, env = "PULLSMITH_ROOT", value_name = "DIR")]
        root: Option<PathBuf>,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        args: PackArgs,
    },
    /// Build the examples that have changed into plugins/*.wasm
    Plugins {
        /// Build nothing, and fail if one is stale
        #[arg(long)]
        check: bool,
        /// A Rust installation that has the wasm32-unknown-unknown target, if the usual one has not
        #[arg(long, value_name = "DIR")]
        rust: Option<PathBuf>,
    },
    /// Write docs/schemas from the definitions of the content files
    Schemas {
        /// Write nothing, and fail if a schema is stale
        #[arg(long)]
        check: bool,
    },
    /// Run the show on the stand-in game, and draw frames of it from the player's eye
    Show {
        /// The picture to write [default: docs/screens/show.jpg]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
}

fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the checkout")
}

fn main() -> Result<ExitCode> {
    let done = match Chore::parse() {
        Chore::Pack { root, json, args } => {
            let here =
                ["data", "config"].iter().any(|folder| Path::new(folder).is_dir()).then(|| Path::new("."));
            return Ok(args.run(root.as_deref().or(here).unwrap_or(checkout()), json)?);
        }
        Chore::Bench { filter, trial } => bench::run(filter.as_deref().unwrap_or_default(), trial),
        Chore::Dist { out } => dist::run(&out.unwrap_or_else(|| checkout().join("dist"))),
        Chore::Plugins { check, rust } => {
            plugins::run(check, rust.map(std::path::absolute).transpose()?.as_deref())
        }
        Chore::Schemas { check } => schemas::run(check),
        Chore::Show { out } => show::run(&out.unwrap_or_else(|| checkout().join("docs/screens/show.jpg"))),
    };
    done.map(|()| ExitCode::SUCCESS)
}
