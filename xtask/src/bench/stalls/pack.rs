//! What a visitor with no token can do through the resource pack and the pictures.

use std::{fs, thread};

use anyhow::{Context, Result};

use super::super::Target::AtMost;
use super::super::report;
use super::{Served, quiet_root, save};
use crate::program::Program;

const SHELF_MIB: u64 = 128;
const VISITORS: usize = 64;
const LARGE_PICTURES: usize = 12;

/// Each pack is asked for by its hash as soon as it is baked, until they come to three times the bound.
pub fn shelf(program: &Program) -> Result<()> {
    const SOUND_MIB: u64 = 8;
    let root = quiet_root(program)?;
    save(root.path(), "config/server.toml", format!("pack = {{ host = false, shelf_mib = {SHELF_MIB} }}"))?;
    let Served { server, .. } = Served::start(program, root.path())?;
    let (packs, mut most_bytes) = (if program.is_trial { 2 } else { 3 * SHELF_MIB / SOUND_MIB }, 0);
    for version in 0..packs {
        save(root.path(), "assets/demo/sounds/long.ogg", vec![version as u8; (SOUND_MIB << 20) as usize])?;
        let baked = program.json(root.path(), "pack")?;
        let url = format!("{}/pack/{}.zip", server.url, baked["sha1"].as_str().context("there is no hash")?);
        server.agent.head(&url).call()?;
        server.agent.get(&url).header("Range", "bytes=0-0").call()?;
        let files = fs::read_dir(root.path().join("state/pack/shelf"))?;
        most_bytes = most_bytes.max(files.map(|file| Ok(file?.metadata()?.len())).sum::<Result<u64>>()?);
    }
    let mebibytes = most_bytes as f64 / f64::from(1 << 20);
    report("every pack asked for by its hash: the shelf", mebibytes, "MiB", AtMost(SHELF_MIB as f64));
    Ok(())
}

/// Many connections at once ask for large pictures that have not been drawn, and for made-up forms.
pub fn pictures(program: &Program) -> Result<()> {
    let root = quiet_root(program)?;
    let served = Served::start(program, root.path())?;
    let visit = |visitor: usize| {
        let forms = (0..4).map(|form| format!("pokemon/pikachu.png?aspects=made_up_{visitor}_{form}"));
        let card = (visitor < LARGE_PICTURES).then(|| format!("card/base1/{}.png?scale=3", visitor + 1));
        for picture in forms.chain(card) {
            let url = format!("{}/art/{picture}", served.server.url);
            served.server.agent.get(url).call()?.body_mut().read_to_vec()?;
        }
        anyhow::Ok(())
    };
    let visitors = if program.is_trial { 4 } else { VISITORS };
    served.measure(&format!("{visitors} connections that want new pictures"), || {
        thread::scope(|threads| {
            let visits: Vec<_> = (0..visitors).map(|visitor| threads.spawn(move || visit(visitor))).collect();
            visits.into_iter().try_for_each(|visit| visit.join().expect("it does not panic"))
        })
    })
}
