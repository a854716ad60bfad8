//! Reloads that must not wait: behind slow odds, and on a disk that is full.

use std::fs;
use std::time::Instant;

use anyhow::{Result, ensure};

use super::super::Target::AtMost;
use super::super::report;
use super::{Served, WAIT_MILLISECONDS, quiet_root, save};
use crate::program::Program;

const BANNER: &str = "config/banners/long_pity.ron";

/// As many tiers as a banner may have, each with a long pity, so that its odds take seconds.
fn slow_banner(best_chance: u32) -> String {
    let tier = |index: u32| {
        let (chance, hard) = (if index == 0 { best_chance } else { 1 }, 100_000 - 6000 * index);
        format!("(id: \"t{index}\", chance: \"{chance}/100000\", pity: (hard: {hard})),")
    };
    let tiers: String = (0..15).map(tier).collect();
    let pools: String = (0..16).map(|index| format!("\"t{index}\": (others: [\"abra\"]),")).collect();
    format!("(name: \"Long\", kind: \"permanent\", tiers: [{tiers} (id: \"t15\")], pools: {{{pools}}})")
}

pub fn behind_odds(program: &Program) -> Result<()> {
    let root = quiet_root(program)?;
    let served = Served::start(program, root.path())?;
    let what = "five edits to a banner of 16 tiers with long pity";
    let slowest = served.measure(what, || {
        (1..=5).try_fold(0.0, |slowest: f64, chance| {
            Ok(slowest.max(served.server.save_to_live(|| save(root.path(), BANNER, slow_banner(chance)))?))
        })
    })?;
    report(&format!("{what}: slowest from save to live"), slowest, "ms", AtMost(WAIT_MILLISECONDS));
    Ok(())
}

pub fn full_disk(program: &Program) -> Result<()> {
    let root = quiet_root(program)?;
    let good = program.json(root.path(), "banner reload")?["revision"].take();
    let rules = fs::read_to_string(root.path().join("config/gacha.ron"))?;
    save(root.path(), "config/gacha.ron", rules.replace("\"0.9%\"", "\"1%\""))?;
    // With that signal ignored, no file can grow past 32 KiB, which is SQLite's shared memory and no more.
    let full = program.under_ulimit("-v 4000000 && trap '' XFSZ && ulimit -f 64");
    let began = Instant::now();
    let status = full.serve(root.path())?.get("/v1/status")?;
    ensure!(status["revision"] == good && status["blocked"] == true, "the status is {status}");
    let what = "a restart on a full disk, until the last good revision serves";
    report(what, began.elapsed().as_secs_f64() * 1e3, "ms", AtMost(WAIT_MILLISECONDS));
    Ok(())
}
