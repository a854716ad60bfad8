//! Checks against other people's programs. `.ci/game` installs those, and runs these.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use pullsmith_content::{Compiler, GameSettings, Menus};
use pullsmith_minecraft::self_test;
use pullsmith_rcon::{Rcon, RconError};
use pullsmith_testgame::{Hand, PASSWORD, Version};

use crate::{PATIENCE, Table, new_game, only_prizes, set_of};

fn setting(name: &str) -> PathBuf {
    std::env::var_os(name).unwrap_or_else(|| panic!("{name} is not set; run .ci/game")).into()
}

fn peer(role: &str) -> Command {
    let mut command = Command::new(setting("PEER_PYTHON"));
    command.args([concat!(env!("CARGO_MANIFEST_DIR"), "/tests/peers.py"), role, PASSWORD]);
    command
}

#[test]
#[ignore = "needs Python and rconx; .ci/game runs it"]
fn the_client_works_with_the_rconx_server() {
    // It stops when its input closes.
    let mut server = peer("serve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let address = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(matches!(Rcon::connect(&address, "wrong", PATIENCE), Err(RconError::WrongPassword)));
    let mut rcon = Rcon::connect(&address, PASSWORD, PATIENCE).unwrap();
    for (count, text) in [
        (1, "Flabébé"),
        (0, "x"),
        (4086, "x"),
        (4096, "x"),
        (10_000, "x"),
        (10_000, "가"),
        (1, &"x".repeat(1444)),
    ] {
        assert_eq!(rcon.run(&format!("{count} {text}")).unwrap(), text.repeat(count));
    }
    drop((rcon, server.stdin.take()));
    assert!(server.wait().unwrap().success());
}

#[test]
#[ignore = "needs Python, rconx and rcon; .ci/game runs it"]
fn other_clients_work_with_the_test_game() {
    let game = new_game(Version::V1_21_1);
    game.world().join("Ash");
    for (key, letter) in [("text", "x"), ("accented", "é")] {
        game.world()
            .command(&format!("data modify storage demo:a {key} set value \"{}\"", letter.repeat(10_000)));
    }
    assert!(peer("vouch").arg(game.address()).status().unwrap().success());
    assert_eq!(game.world().player("Ash").count("minecraft:paper"), 2);
}

fn earn_and_be_granted(table: &mut Table) {
    let grants = [
        ("pack", "set", "mini"),
        ("currency", "currency", "wish"),
        ("card", "card", "mini/1"),
        ("offer", "offer", "vote"),
    ];
    for (kind, key, id) in grants {
        table
            .game
            .world()
            .command(&format!(r#"function pullsmith:grant/{kind} {{player:"Ash",{key}:"{id}",amount:1}}"#));
    }
    table.game.world().catch("Ash", "abra", 5, false);
    table.game.world().level_up("Ash", "abra", 19, 20);
    table.game.world().player("Ash").advancements.insert("minecraft:story/mine_diamond".into());
    table.drain();
    assert_eq!((table.cases(), table.game.world().complaints.clone()), (vec![], vec![]));
    table.ask("Ash", pullsmith_engine::Request::TakeCards { card: "mini/1".into(), count: 1 });
    table.drain();
}

/// Plays through everything that makes Pullsmith send a command, or the data pack expand a macro.
fn tour(table: &mut Table) {
    table.grant("Ash", "wish", 500);
    table.grant("Ash", "coin", 500);
    for hand in [Hand::Main, Hand::Off] {
        table.take_packs("Ash", 1, hand);
        table.right_click("Ash");
    }
    table
        .game
        .world()
        .player("Ash")
        .inventory
        .iter_mut()
        .for_each(|card| drop(card.components.remove("minecraft:custom_name")));
    table.join("Oak");
    table.say("Oak", "/trigger gachabanner");
    ["Stop", "Reload", "Editor"].iter().for_each(|label| drop(table.click("Oak", "✦ Banners", label)));
    table.say("Ash", "/trigger gachamenu");
    for label in ["Pull ×10", "Rates", "Upcoming", "History", "Web app", "Daily gift", "Wallet"] {
        table.click("Ash", "✦ Gacha", label);
    }
    ["Take 1", "Buy", "Buy 10", "Settings"]
        .iter()
        .for_each(|label| drop(table.click("Ash", "✦ Wallet", label)));
    ["Show off", "Titles only", "Show on"]
        .iter()
        .for_each(|label| drop(table.click("Ash", "✦ Settings", label)));
    earn_and_be_granted(table);
    table.game.world().tick(1000);
    table.pull("Ash", 60);
    table.settle();
    table.game.world().tick(2000);
    assert!(table.game.world().trigger("Ash", "/trigger gacha"));
    table.game.world().command(
        r#"execute as Ash run function pullsmith:notices/show {notice:"pc_full",place:"actionbar"}"#,
    );
    table.game.world().tick(1);
    table.run(2);
    watch_shows(table);
    use_stands_and_screens(table);
    table.game.world().player("Ash").inventory.clear();
    assert!(self_test(table.engine.root(), Some("Ash")).unwrap().ok && table.cases().is_empty());
}

fn watch_shows(table: &mut Table) {
    table.use_pack("Ash");
    table.game.world().tick(90);
    assert!(table.game.world().left_click("Ash"));
    table.game.world().tick(600);
    table.run(2);
    table.say("Ash", "/trigger gacha");
    table.click("Ash", "✦ Gacha", "Wallet");
    table.click("Ash", "Mini", "Open 10");
    table.game.world().tick(900);
    table.pull_ten("Ash");
    table.game.world().tick(900);
    table.run(2);
}

fn use_stands_and_screens(table: &mut Table) {
    for call in [r#"packs {set:"mini"}"#, "rotation {place:1}", "shop", r#"banner {id:"always"}"#] {
        table.place_stand(0.0, call);
    }
    let settings = Compiler::server_settings(table.files.root()).unwrap().game;
    table.bridge.follow(GameSettings { menus: Menus::Screen, ..settings });
    table.game.world().right_click("Ash");
    table.run(5);
    if table.player("Ash").screen.is_some() {
        ["Menu", "Always", "Rates"].iter().for_each(|label| table.press(label));
    }
}

#[test]
#[ignore = "only writes the input of Spyglass; .ci/game runs it"]
fn every_kind_of_command_is_written_out() {
    let cards = set_of(&["Farfetch'd \"X\" \\ é", "@a", "리자몽"].map(String::from)).replacen(
        "\"total\"",
        "\"price\": {\"currency\": \"coin\", \"amount\": 1}, \"total\"",
        1,
    );
    let prizes = only_prizes(
        r#""mew", (pokemon: "mew", held_item: "apple"), (item: "diamond", count: 3), (pack: "mini")"#,
    );
    let components = r##"{"unbreakable": true, "lore": ["It's \"keen\""], "custom_model_data": 7, "dyed_color": "#b45cff",
        "attribute_modifiers": [(type: "attack_damage", amount: 2.5)], "rarity": "epic", "enchantments""##;
    let economy = pullsmith_fixture::ECONOMY.replace("{\"enchantments\"", components);
    let tiers = pullsmith_fixture::GACHA
        .replace("hard: 80", "hard: 9")
        .replace("soft_from: 65, soft_step: \"6%\", ", "");
    let tiers = tiers
        .replace("hard: 40", "hard: 4")
        .replace("hard: 10", "hard: 2")
        .replace("(name: \"A\")", "(name: \"A\", accent: \"#b45cff\")");
    // Spyglass has no data for later games.
    for version in Version::ALL.into_iter().filter(|&version| version <= Version::V1_21_11) {
        let mut lines = BTreeSet::new();
        for target in ["vanilla", "cobblemontcg"] {
            let settings = format!(
                "daily.currencies = {{ coin = 1 }}\npack.target = \"{target}\"\ngame.announce = \"all\""
            );
            let mut table = Table::on(version, &[&tiers, &economy, &cards, &prizes], &settings);
            table.game.world().mods.insert("cobblemontcg".into());
            table.game.world().expansions = Some(BTreeSet::new());
            tour(&mut table);
            let mut world = table.game.world();
            lines.extend(world.expansions.take().into_iter().flatten().chain(world.received.clone()));
        }
        // Each macro line of this version's functions must have been expanded at least once.
        let is_used = |path: &str| match path.split_once("/function/screen/") {
            Some(_) if version < Version::V1_21_11 => false,
            _ => path.starts_with("data/"),
        };
        for (path, bytes) in pullsmith_datapack::files().iter().filter(|(path, _)| is_used(path)) {
            for template in String::from_utf8_lossy(bytes).lines().filter_map(|line| line.strip_prefix('$')) {
                let start = template.split("$(").next().unwrap().split('[').next().unwrap();
                assert!(lines.iter().any(|line| line.starts_with(start)), "{path}: {template}");
            }
        }
        // Spyglass knows neither Cobblemon's scripts nor Paper's prefix.
        lines.retain(|line| {
            !["runmolang", "opendialogue ", "minecraft:"].iter().any(|start| line.starts_with(start))
        });
        let text: String = lines.into_iter().map(|line| line + "\n").collect();
        std::fs::write(setting("COMMAND_FOLDER").join(format!("{}.txt", version.name())), text).unwrap();
    }
}
