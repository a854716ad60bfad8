//! The speed of baking, beside a Pillow script and beet in the same run.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::Target::AtMost;
use super::{compare, report};
use crate::program::Program;

const CARDS: u32 = 1000;
const TYPES: [&str; 7] = ["grass", "fire", "water", "lightning", "psychic", "fighting", "colorless"];
const SET_FOLDER: &str = "data/bench/tcg/sets/big";

fn run(command: &mut Command) -> Result<()> {
    ensure!(command.status()?.success(), "{command:?} failed");
    Ok(())
}

/// A Python of its own, with Pillow and beet.
fn python() -> Result<PathBuf> {
    let folder = crate::checkout().join("target/baseline-python");
    if !folder.exists() {
        run(Command::new("python3").args(["-m", "venv"]).arg(&folder))?;
    }
    let install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--requirement"];
    let python = folder.join("bin/python");
    run(Command::new(&python).args(install).arg(crate::checkout().join("xtask/baseline/requirements.txt")))?;
    Ok(python)
}

/// One set with the atlas budget lifted. Past the pictures in `art`, they repeat, but every card differs.
fn root(cards: u32, art: &Path) -> Result<TempDir> {
    let root = tempfile::tempdir()?;
    let folder = root.path().join(SET_FOLDER);
    fs::create_dir_all(folder.join("art")).and_then(|()| fs::create_dir(root.path().join("config")))?;
    fs::write(root.path().join("config/server.toml"), "pack.atlas = 65536")?;
    let slots = r#"[{"count": 1, "rarities": {"common": 1}}]"#;
    fs::write(
        folder.join("set.json"),
        format!(r#"{{"name": "Bench", "total": {cards}, "model_data_base": 1000, "pack_slots": {slots}}}"#),
    )?;
    let row = |n: u32| {
        format!(
            "{n},Monster {n},common,pokemon,{},{},{n}\n",
            TYPES[(n as usize - 1) % TYPES.len()],
            30 + n % 10 * 10
        )
    };
    fs::write(
        folder.join("cards.csv"),
        format!("number,name,rarity,supertype,type,hp,pokedex\n{}", (1..=cards).map(row).collect::<String>()),
    )?;
    for n in 1..=cards {
        fs::hard_link(art.join(format!("{}.png", (n - 1) % CARDS + 1)), folder.join(format!("art/{n}.png")))?;
    }
    Ok(root)
}

/// Gives the baseline our own frames, by baking a card of each type with no text.
fn copy_frames(program: &Program, work: &Path) -> Result<()> {
    let root = root(TYPES.len() as u32, &work.join("art"))?;
    let templates = root.path().join("assets/bench/templates");
    fs::create_dir_all(&templates).and_then(|()| fs::create_dir(work.join("frames")))?;
    fs::write(
        templates.join("card.svg"),
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 256 352"/>"#,
    )?;
    program.run(root.path(), "pack")?;
    let mut pack = zip::ZipArchive::new(fs::File::open(root.path().join("dist/resource-pack.zip"))?)?;
    for (number, name) in (1..).zip(TYPES) {
        let mut frame =
            pack.by_name(&format!("assets/pullsmith/textures/item/card/bench/big/{number}.png"))?;
        std::io::copy(&mut frame, &mut fs::File::create(work.join(format!("frames/{name}.png")))?)?;
    }
    Ok(())
}

pub fn pack(program: &Program) -> Result<()> {
    let (python, work) = (python()?, tempfile::tempdir()?);
    let script = |step: &str, folder: &Path| {
        let mut command = Command::new(&python);
        command.arg(crate::checkout().join("xtask/baseline/bake.py")).arg(step).arg(folder);
        command
    };
    let (work, art) = (work.path(), work.path().join("art"));
    fs::create_dir(&art)?;
    run(script("art", &art).arg(CARDS.to_string()))?;
    let small = root(CARDS, &art)?;
    copy_frames(program, work)?;
    fs::write(work.join("bold.ttf"), dejavu::sans_condensed::bold())?;
    fs::copy(small.path().join(SET_FOLDER).join("cards.csv"), work.join("cards.csv"))?;
    let began = Instant::now();
    run(&mut script("bake", work))?;
    let baseline = began.elapsed().as_secs_f64();
    let megabytes = |path: PathBuf| path.metadata().map(|metadata| metadata.len() as f64 / 1e6);
    let baseline_size = megabytes(work.join("baseline.zip"))?;
    println!("pack: the baseline bakes 1,000 cards in {baseline:.1} s, to a zip of {baseline_size:.1} MB");

    let cold = program.run(small.path(), "pack")?;
    let size = megabytes(small.path().join("dist/resource-pack.zip"))?;
    println!(
        "pack: Pullsmith bakes them in {:.1} s ({:.1} CPU s), to {size:.1} MB",
        cold.milliseconds / 1e3,
        cold.cpu_seconds
    );
    report(
        "pack: 1,000 cards, cold, against the baseline's time",
        cold.milliseconds / 10.0 / baseline,
        "%",
        AtMost(12.0),
    );
    report("pack: 1,000 cards, against the baseline's zip", 100.0 * size / baseline_size, "%", AtMost(100.0));
    report("pack: 1,000 cards, peak memory", cold.megabytes, "MB", AtMost(300.0));
    compare("pack: 1,000 cards, one changed picture", program, (15, 35.0), |program| {
        let (root, art) = (root(CARDS, &art)?, &art);
        program.run(root.path(), "pack")?;
        Ok(move |run: usize| {
            let changed = root.path().join(SET_FOLDER).join("art/500.png");
            fs::remove_file(&changed)
                .and_then(|()| fs::copy(art.join(format!("{}.png", run + 1)), &changed))?;
            Ok(program.run(root.path(), "pack")?.milliseconds)
        })
    })?;

    let large = program.run(root(10 * CARDS, &art)?.path(), "pack")?;
    report(
        "pack: 10,000 cards, cold, against 1,000",
        large.milliseconds / cold.milliseconds,
        "times",
        AtMost(11.0),
    );
    report("pack: 10,000 cards, peak memory", large.megabytes, "MB", AtMost(300.0));
    Ok(())
}
