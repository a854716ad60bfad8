//! Long reads and large refunds, beside players who go on pulling.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use anyhow::{Result, ensure};
use serde_json::json;

use super::super::Target::AtMost;
use super::super::report;
use super::{Served, quiet_root};
use crate::program::Program;

fn ten_pulls(served: &Served, count: usize, mut after_each: impl FnMut() -> Result<()>) -> Result<()> {
    served.post("/v1/players/Ash/grants", &json!({ "currency": "wish", "amount": 10 * count }))?;
    (0..count).try_for_each(|_| {
        served.post("/v1/players/Ash/pulls", &json!({ "banner": "wishing_well", "count": 10 }))?;
        after_each()
    })
}

pub fn write_ahead_log(program: &Program) -> Result<()> {
    let root = quiet_root(program)?;
    let served = Served::start(program, root.path())?;
    ten_pulls(&served, 200, || Ok(()))?;
    let (log, is_over, mut largest) =
        (root.path().join("state/ledger.sqlite-wal"), AtomicBool::new(false), 0);
    let read = || {
        while !is_over.load(Ordering::Relaxed) {
            let luck = served.server.agent.get(format!("{}/v1/players/Ash/luck", served.server.url));
            luck.header("Authorization", format!("Bearer {}", served.token))
                .call()?
                .body_mut()
                .read_to_vec()?;
        }
        anyhow::Ok(())
    };
    thread::scope(|threads| {
        let readers = [threads.spawn(read), threads.spawn(read)];
        let pulled = ten_pulls(&served, 800, || {
            largest = largest.max(log.metadata()?.len());
            Ok(())
        });
        is_over.store(true, Ordering::Relaxed);
        readers.into_iter().try_for_each(|reader| reader.join().expect("it does not panic")).and(pulled)
    })?;
    report("800 ten-pulls under overlapping readers: largest log", largest as f64 / 1e6, "MB", AtMost(10.0));
    Ok(())
}

pub fn refund(program: &Program) -> Result<()> {
    let root = quiet_root(program)?;
    let served = Served::start(program, root.path())?;
    ten_pulls(&served, 2000, || Ok(()))?;
    let order = json!({ "select": { "player": "Ash" }, "confirm": true, "reason": "A benchmark" });
    let done = served.measure("a refund of 2,000 ten-pulls", || served.post("/v1/refunds", &order))?;
    ensure!(done["refunds"].as_array().is_some_and(|refunds| refunds.len() == 2000), "not all were refunded");
    Ok(())
}
