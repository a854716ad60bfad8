//! Whether a long run of reloads leaks memory.

use std::fs;

use anyhow::Result;

use super::shop::{Bench, Shop};
use crate::bench::Target::AtMost;
use crate::bench::load::Client;
use crate::bench::roots::save_edited;
use crate::bench::{note, report};

/// Edits a banner and a set in turn. The first fifth of the reloads warm the process up.
pub fn memory(bench: &Bench<'_>) -> Result<()> {
    let Shop { root, token, server } = Bench { players: 0, ..*bench }.shop(None)?;
    let reloads = bench.scaled(1000) as usize;
    let mut client = Client::connect(&server.url, &token)?;
    let edits = [
        ("config/banners/psychic_storm.ron", "Psychic Storm"),
        ("data/cobblemontcg/tcg/sets/base1/cards.csv", "Charizard"),
    ];
    let originals = edits.map(|(file, _)| fs::read_to_string(root.path().join(file)).unwrap_or_default());
    let mut reload = |runs: std::ops::Range<usize>| {
        for run in runs {
            let ((file, name), original) = (edits[run % 2], &originals[run % 2]);
            save_edited(&root.path().join(file), original, name, &format!("{name} {run}"))?;
            client.post("/v1/reload", "")?;
        }
        server.await_pack().map(|()| server.resident_megabytes())
    };
    let (Some(early), Some(late)) = (reload(0..reloads / 5)?, reload(reloads / 5..reloads)?) else {
        println!("Memory over reloads is not measured, as this system does not tell it as Linux does");
        return Ok(());
    };
    note(&format!("memory after {reloads} reloads"), late, "MB");
    report(
        &format!("memory: growth since reload {}", reloads / 5),
        100.0 * (late / early - 1.0),
        "%",
        AtMost(10.0),
    );
    Ok(())
}
