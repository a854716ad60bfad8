//! The speed of drawing Cobblemon's models, from the jar that `COBBLEMON_JAR` names.

use anyhow::{Context, Result};

use super::Target::AtMost;
use super::{quantile, report};
use crate::program::Program;

pub fn models(program: &Program) -> Result<()> {
    let Some(jar) = std::env::var_os("COBBLEMON_JAR") else {
        println!("models: not measured, as COBBLEMON_JAR does not name a copy of Cobblemon");
        return Ok(());
    };
    let root = tempfile::tempdir()?;
    std::fs::copy(jar, root.path().join("cobblemon.jar")).context("COBBLEMON_JAR cannot be read")?;
    let drawn = program.json(root.path(), "portrait --cobblemon cobblemon.jar --size 224")?;
    let portraits = drawn["portraits"].as_array().context("no portrait was drawn")?;
    let time = |index: usize| portraits[index]["milliseconds"].as_f64().context("a portrait has no time");
    for (share, name) in [(0.5, "median"), (1.0, "slowest")] {
        let what = format!("models: read, pose and draw at 224x224, {name} of {}", portraits.len());
        report(&what, quantile(share, portraits.len(), time)?, "ms", AtMost(10.0));
    }
    Ok(())
}
