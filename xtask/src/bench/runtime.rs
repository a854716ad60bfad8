//! The speed of rolling, of odds, and of reloads.

use std::fs;

use anyhow::Result;

use super::Target::{AtLeast, AtMost};
use super::roots::{self, SetLayout, save_edited};
use super::{compare, quantile, report};
use crate::program::Program;

pub fn sim(program: &Program) -> Result<()> {
    const MILLIONS: u32 = 30;
    let root = roots::shipped(program)?;
    let args = format!("sim set base1 -n {MILLIONS}000000 --seed 1");
    let seconds = quantile(0.5, 3, |_| Ok(program.run(root.path(), &args)?.cpu_seconds))?;
    report("sim: Base Set packs a CPU second", f64::from(MILLIONS) / seconds, "million", AtLeast(5.0));
    Ok(())
}

pub fn odds(program: &Program) -> Result<()> {
    compare("odds banner --copies 7, the whole process", program, (41, 40.0), |program| {
        let root = roots::shipped(&program)?;
        Ok(move |_| Ok(program.run(root.path(), "odds banner psychic_storm --copies 7")?.milliseconds))
    })
}

/// Edits a banner, a set, and the tiers that every banner shares, in turn and with no pause.
pub fn reload(program: &Program) -> Result<()> {
    let root = roots::shipped(program)?;
    let server = program.serve(root.path())?;
    let edits = [
        ("config/banners/psychic_storm.ron", "Psychic Storm", "Psychic Storm #"),
        ("data/cobblemontcg/tcg/sets/base1/cards.csv", "Charizard", "Charizard #"),
        ("config/gacha.ron", "chance: \"0.9%\"", "chance: \"0.9#1%\""),
    ];
    let originals = edits
        .iter()
        .map(|(file, ..)| fs::read_to_string(root.path().join(file)))
        .collect::<Result<Vec<_>, _>>()?;
    let time = quantile(0.95, 99, |run| {
        let ((file, from, to), original) = (edits[run % edits.len()], &originals[run % edits.len()]);
        server.save_to_live(|| {
            save_edited(&root.path().join(file), original, from, &to.replace('#', &run.to_string()))
        })
    })?;
    report("save to live, shipped content, 95th percentile", time, "ms", AtMost(150.0));
    Ok(())
}

pub fn large(program: &Program) -> Result<()> {
    let layouts = [
        (SetLayout::Folders, "in CSV", "sets/s85/cards.csv"),
        (SetLayout::FilePerCard, "a file each", "cards/s85/7.json"),
    ];
    for (layout, name, file) in layouts {
        let root = roots::large(program, layout)?;
        let what = |figure: &str| format!("170 sets, 20,000 cards {name}: {figure}");
        let check = quantile(0.5, 7, |_| Ok(program.run(root.path(), "check")?.milliseconds))?;
        report(&what("check"), check, "ms", AtMost(500.0));

        let server = program.serve(root.path())?;
        let path = root.path().join("data/bench/tcg").join(file);
        let original = fs::read_to_string(&path)?;
        let time = quantile(0.95, 60, |run| {
            server.save_to_live(|| save_edited(&path, &original, "Card 7", &format!("Edit {run}")))
        })?;
        report(&what("one edit, 95th percentile"), time, "ms", AtMost(300.0));
        let megabytes = server.peak_megabytes()?.max(program.run(root.path(), "check")?.megabytes);
        report(&what("peak memory"), megabytes, "MB", AtMost(120.0));
    }
    // So many cards overflow the default atlas, so the bakes above stop before they draw or zip anything.
    let root = roots::large(program, SetLayout::Folders)?;
    fs::write(root.path().join("config/server.toml"), "pack.atlas = 16384")?;
    let server = program.serve(root.path())?;
    server.await_pack()?;
    report(
        "170 sets, 20,000 cards in CSV: peak memory of a whole bake",
        server.peak_megabytes()?,
        "MB",
        AtMost(120.0),
    );
    Ok(())
}
