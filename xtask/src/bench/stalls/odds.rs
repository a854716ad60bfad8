//! Odds at the stated limits, a visitor who floods `serve` with them, and luck under a long pity.

use std::fmt::Write;
use std::path::Path;
use std::thread;
use std::time::Instant;

use anyhow::Result;
use serde_json::{Value, json};

use super::super::Target::AtMost;
use super::super::report;
use super::{Served, WAIT_MILLISECONDS, quiet_root, report_cost, save};
use crate::program::Program;

const RARITIES: usize = 64;
const VARIANTS: usize = 32;
const CARDS_PER_PACK: usize = 64;

/// Writes `limits:set`, each of whose slots can give every rarity.
fn save_set(root: &Path, cards_per_rarity: usize, rule: Option<Value>) -> Result<()> {
    let own = (4..RARITIES).map(|rank| format!("r{rank}"));
    let ids: Vec<String> =
        ["common", "uncommon", "rare", "rare_holo"].map(String::from).into_iter().chain(own).collect();
    let weights: serde_json::Map<_, _> =
        ids.iter().cloned().zip((1..=RARITIES).rev().map(Value::from)).collect();
    let slots = json!([{ "count": CARDS_PER_PACK, "rarities": weights }]);
    let variant = |index| json!({ "name": format!("variant {index}"), "chance": "1%", "pack_slots": slots });
    let set = json!({
        "name": "Limits", "total": 1, "model_data_base": 1_000_000, "pack_size": CARDS_PER_PACK, "rule": rule,
        "rarities": Value::from_iter(ids[4..].iter().map(|id| json!({ "id": id }))),
        "pack_slots": slots, "variants": Value::from_iter((0..VARIANTS).map(variant)),
    });
    let mut cards = String::from("number,name,rarity\n");
    for number in 1..=RARITIES * cards_per_rarity {
        writeln!(cards, "{number},Card {number},{}", ids[number % RARITIES])?;
    }
    save(root, "data/limits/tcg/sets/set/cards.csv", cards)?;
    save(root, "data/limits/tcg/sets/set/set.json", set.to_string())
}

/// Writes the permanent banner `limits`, whose best tier has a hard pity of 100,000.
fn save_banner(root: &Path, name: &str, tiers: u32, chance: &str, rule: Option<Value>) -> Result<()> {
    let with_pity = |index: u32| json!({ "id": format!("t{index}"), "chance": chance, "guarantee": true, "pity": { "hard": 100_000 - 6000 * index } });
    let tiers: Vec<Value> =
        (0..tiers - 1).map(with_pity).chain([json!({ "id": format!("t{}", tiers - 1) })]).collect();
    let pool = |index| (format!("t{index}"), json!({ "featured": ["mew"], "others": ["abra"] }));
    let pools: serde_json::Map<_, _> = (0..tiers.len()).map(pool).collect();
    let banner = json!({
        "name": name, "kind": "permanent", "pity_group": "limits", "tiers": tiers, "pools": pools, "rule": rule,
    });
    save(root, "config/banners/limits.json", banner.to_string())
}

pub fn of_sets(program: &Program) -> Result<()> {
    let holo_pity = json!({ "plugin": "holo_pity", "params": { "packs": 10 } });
    for (cards, rule) in
        [(3, None), (40, None), (312, None), (3, Some(holo_pity.clone())), (312, Some(holo_pity))]
    {
        let (root, ruled) = (quiet_root(program)?, if rule.is_some() { ", under a rule" } else { "" });
        save_set(root.path(), cards, rule)?;
        let what = format!("odds of 64 rarities of {cards} cards, 32 variants{ruled}");
        report_cost(&what, &program.run(root.path(), "odds set limits:set")?);
    }
    Ok(())
}

pub fn of_banners(program: &Program) -> Result<()> {
    for rule in [None, Some(json!({ "plugin": "streak_rescue" }))] {
        let (root, ruled) = (quiet_root(program)?, if rule.is_some() { ", under a rule" } else { "" });
        save_banner(root.path(), "Limits", 16, "0.001%", rule)?;
        for copies in [1, 20] {
            let cost = program.run(root.path(), &format!("odds banner limits --copies {copies}"))?;
            report_cost(&format!("odds of 16 tiers with long pity, --copies {copies}{ruled}"), &cost);
        }
    }
    Ok(())
}

fn milliseconds(ask: impl FnOnce() -> Result<()>) -> Result<f64> {
    let began = Instant::now();
    ask().map(|()| began.elapsed().as_secs_f64() * 1e3)
}

/// One address asks for many slow figures at once, while it and another ask for quick ones.
pub fn flood(program: &Program) -> Result<()> {
    const SLOW_FIGURES: u32 = 16;
    let root = quiet_root(program)?;
    save_banner(root.path(), "Limits", 16, "0.001%", None)?;
    let served = Served::start(program, root.path())?;
    let (server, slow) = (&served.server, |copies: u32| format!("/v1/banners/limits/odds?copies={copies}"));
    server.get(&slow(1))?;
    let ask_as_another = |copies: u32| {
        let url = format!("{}/v1/banners/wishing_well/odds?copies={copies}", server.url);
        Ok(server.agent.get(url).header("X-Forwarded-For", "192.0.2.7").call().map(drop)?)
    };
    let (mut known, mut others) = (0.0_f64, 0.0_f64);
    thread::scope(|threads| {
        let ask = |copies| threads.spawn(move || server.get(&slow(copies)));
        let flood: Vec<_> = (2..=SLOW_FIGURES).map(ask).collect();
        // Each slow answer is a sign that the rest are still queued.
        for (answer, copies) in flood.into_iter().zip(1..) {
            known = known.max(milliseconds(|| server.get(&slow(1)).map(drop))?);
            others = others.max(milliseconds(|| ask_as_another(copies))?);
            answer.join().expect("it does not panic")?;
        }
        anyhow::Ok(())
    })?;
    report("a flood of slow odds: known odds", known, "ms", AtMost(WAIT_MILLISECONDS));
    report("a flood of slow odds: another visitor's new odds", others, "ms", AtMost(WAIT_MILLISECONDS));

    server.save_to_live(|| save_banner(root.path(), "Renamed", 16, "0.001%", None))?;
    let again = milliseconds(|| server.get(&slow(SLOW_FIGURES)).map(drop))?;
    report("slow odds again after a rename", again, "ms", AtMost(100.0));
    Ok(())
}

pub fn luck(program: &Program) -> Result<()> {
    let root = quiet_root(program)?;
    save_banner(root.path(), "Limits", 2, "1%", None)?;
    let served = Served::start(program, root.path())?;
    let mut seconds = Vec::new();
    for (player, pulls) in [("Few", 1000), ("Many", 5000)] {
        served
            .post(&format!("/v1/players/{player}/grants"), &json!({ "currency": "wish", "amount": pulls }))?;
        for _ in 0..pulls / 100 {
            served
                .post(&format!("/v1/players/{player}/pulls"), &json!({ "banner": "limits", "count": 100 }))?;
        }
        let cost = program.run(root.path(), &format!("luck {player}"))?;
        report_cost(&format!("luck of {pulls} pulls under a pity of 100,000"), &cost);
        seconds.push(cost.cpu_seconds);
    }
    report("luck: CPU for five times the pulls", seconds[1] / seconds[0], "times", AtMost(5.0));
    Ok(())
}
