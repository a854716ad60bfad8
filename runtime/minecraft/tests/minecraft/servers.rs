//! Servers that behave in their own way: paused, on Paper, or telling operators of every command.

use pullsmith_minecraft::{GameError, Verdict};
use pullsmith_testgame::{PASSWORD, Version};

use crate::{CARD, Table};

#[test]
fn a_data_pack_that_waits_for_a_paused_server_is_no_fault() {
    let mut table = Table::on(Version::V1_21_4, &[], "");
    let game = pullsmith_testgame::TestGame::start(Version::V1_21_4, &Default::default());
    table.files.replace("config/server.toml", &table.game.address(), &game.address());
    table.game = game;
    table.restart_pullsmith();
    table.game.world().tick(1200);
    table.game.world().install(&pullsmith_datapack::files());
    assert_eq!(table.findings(Verdict::Failed), [""; 0]);
    assert!(matches!(table.bridge.round(), Err(GameError::Paused)));

    table.open("Ash");
    table.join("Ash");
    assert_eq!(table.player("Ash").count(CARD), 3);
}

#[test]
fn plugins_on_paper_cannot_take_over_the_commands_that_are_sent() {
    let mut table = Table::on(Version::V1_21_11, &[], "");
    table.game.world().paper_plugins = Some(["tag", "list", "tellraw", "data", "give", "item"].into());
    table.restart_pullsmith();
    table.open("Ash");
    table.say("Ash", "/trigger gacha");
    table.click("Ash", "Gacha", "Wallet");
    table.click("Ash", "✦ Wallet", "Settings");
    table.click("Ash", "✦ Settings", "Show off");
    let ash = table.player("Ash");
    assert_eq!((ash.count(CARD), ash.tags.contains("pullsmith.show_off")), (3, true));
    assert_eq!(table.findings(Verdict::Failed), [""; 0]);
}

#[test]
fn doctor_warns_if_operators_are_told_of_every_command() {
    let table = Table::new(&[]);
    let lines = [("broadcast-rcon-to-ops=true", 1), ("", 1), ("broadcast-rcon-to-ops = false", 0)];
    for (line, warnings) in lines {
        table.files.write("rcon.txt", format!("enable-rcon=true\r\n{line}\r\nrcon.password={PASSWORD}\r\n"));
        let found = table.findings(Verdict::Warning);
        assert_eq!(
            found.iter().filter(|text| text.contains("broadcast-rcon-to-ops")).count(),
            warnings,
            "{line}"
        );
    }
    table.files.write("rcon.txt", PASSWORD);
    assert!(table.findings(Verdict::Ok).iter().any(|text| text.starts_with("operators: not checked")));
}
