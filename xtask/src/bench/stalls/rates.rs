//! A player clicks [Rates] on a banner whose odds are slow to work out, while the game must still be polled.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::Result;
use pullsmith_datapack::POLL;
use pullsmith_testgame::{Fault, PASSWORD, TestGame, Version};
use serde_json::{Value, json};

use super::super::Target::AtMost;
use super::super::game::find_button;
use super::super::report;
use super::{Served, WAIT_MILLISECONDS, quiet_root, save};
use crate::program::Program;
use crate::stand_in::wait_for;

/// It has the most tiers that are allowed. Each `pity` gives other odds, so none can come from a cache.
fn slow_banner(pity: u32) -> String {
    let tier = |index: u32| match index {
        15 => json!({ "id": "t15" }),
        _ => {
            json!({ "id": format!("t{index}"), "chance": "0.01%", "pity": { "hard": pity - 97 * index }, "guarantee": true })
        }
    };
    let pool = |index| (format!("t{index}"), json!({ "featured": ["mew"], "others": ["abra"] }));
    let (tiers, pools): (Value, Value) = ((0..16).map(tier).collect(), (0..16).map(pool).collect());
    json!({ "name": "Abyss", "kind": "permanent", "pity_group": "abyss", "tiers": tiers, "pools": pools })
        .to_string()
}

pub fn row(program: &Program) -> Result<()> {
    let (root, game) =
        (quiet_root(program)?, TestGame::start(Version::V1_21_1, &pullsmith_datapack::files()));
    let server = format!("{{ address = \"{}\", password_file = \"rcon.txt\" }}", game.address());
    save(
        root.path(),
        "config/server.toml",
        format!("pack.host = false\ngame.menus = \"chat\"\ngame.servers.main = {server}"),
    )?;
    save(root.path(), "rcon.txt", PASSWORD)?;
    let polls = Arc::new(Mutex::new(Vec::new()));
    let seen = polls.clone();
    game.intercept(move |command, _| {
        seen.lock().expect("no holder panics").extend((command == POLL).then(Instant::now));
        Fault::None
    });
    game.world().join("Ash");
    game.start_clock();
    let served = Served::start(program, root.path())?;
    let take_polls = || std::mem::take(&mut *polls.lock().expect("no holder panics"));

    for (what, pity) in [("[Rates] with 16 tiers", 100_000), ("[Rates] again after an edit", 99_000)] {
        let before = served.server.get("/v1/status")?["revision"].clone();
        save(root.path(), "config/banners/abyss.json", slow_banner(pity))?;
        served.await_status(|status| status["revision"] != before)?;
        take_polls();
        wait_for(&game, |_| (!take_polls().is_empty()).then_some(()))?;
        game.world().player("Ash").chat.clear();
        let rates = find_button(&game, "/trigger gacha", "Abyss", "Rates")?;
        take_polls();
        let began = Instant::now();
        served.measure(what, || find_button(&game, &rates, "T15", "Menu"))?;
        let times = [vec![began], take_polls(), vec![Instant::now()]].concat();
        let longest = times.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(Duration::ZERO);
        report(
            &format!("{what}: the longest gap between polls"),
            longest.as_secs_f64() * 1e3,
            "ms",
            AtMost(WAIT_MILLISECONDS),
        );
    }
    Ok(())
}
