use pullsmith_testgame::{Hand, Player, Version};

use crate::{CARD, Table, eleven_cards};

const NO_SOUNDS: &str = "//- config/cobblemontcg-common.toml\neffects.soundsEnabled = false";
const NO_ANIMATION: &str = "//- config/cobblemontcg-client.toml\npackOpening.animation = false";

fn effects(player: &Player, kind: &str) -> Vec<(u64, String)> {
    let of_kind =
        |(tick, effect): &(u64, String)| Some((*tick, effect.strip_prefix(kind)?.trim().to_owned()));
    player.effects.iter().filter_map(of_kind).collect()
}

#[test]
fn cards_arrive_at_once_and_are_revealed_in_turn_with_the_holo_shared() {
    let mut table = Table::new(&[&eleven_cards()]);
    table.join("Misty");
    let opened = table.open("Ash");
    table.run(1);
    assert_eq!((table.player("Ash").count(CARD), table.player("Ash").effects.len()), (11, 0));
    assert_eq!(table.commands_during(|table| table.game.world().tick(300)), [""; 0]);

    let (ticks, titles): (Vec<u64>, Vec<String>) = effects(&table.player("Ash"), "title").into_iter().unzip();
    assert_eq!((titles, ticks[10] - ticks[0]), (opened, 120));
    assert_eq!(effects(&table.player("Ash"), "sound").len(), 11);
    let misty = table.player("Misty");
    assert_eq!(effects(&misty, "sound"), [(ticks[10], "minecraft:ui.toast.challenge_complete".to_owned())]);
    assert_eq!((effects(&misty, "particle").len(), effects(&misty, "title").len()), (2, 0));
}

#[test]
fn a_ten_pull_builds_to_its_best_prize_and_shows_what_went_to_the_wallet() {
    let tiers = r#"[(id: "legendary", chance: 0, pity: (hard: 3)), (id: "common")]"#;
    let pools = r#"{"legendary": (others: ["mew"]), "common": (others: [(currency: "coin", amount: 5)])}"#;
    let banner = format!(
        "//- config/banners/always.ron\n(name: \"Always\", kind: \"permanent\", tiers: {tiers}, pools: {pools})"
    );
    let mut table = Table::new(&[&banner]);
    table.grant("Ash", "wish", 12);
    table.say("Ash", "/trigger gacha");
    table.click("Ash", "Always", "Pull ×10");
    table.game.world().tick(400);
    let ash = table.player("Ash");
    let titles = effects(&ash, "title").into_iter().map(|(_, title)| title.replace("✦ Shiny ", ""));
    assert_eq!(titles.collect::<Vec<_>>(), [vec!["Always"], vec!["5 Coins"; 7], vec!["Mew"; 3]].concat());
    assert!(
        ash.chat_text().contains("10 pulls · 2 Wishes left")
            && ash.chat_text().contains("Mew Legendary · Lv. 5 IVs ")
    );
}

#[test]
fn sounds_can_be_turned_off_for_everybody() {
    let mut table = Table::new(&[&eleven_cards(), NO_SOUNDS]);
    table.take_packs("Ash", 1, Hand::Main);
    table.right_click("Ash");
    table.game.world().tick(300);
    let ash = table.player("Ash");
    assert_eq!((effects(&ash, "title").len(), effects(&ash, "sound").len()), (13, 0));
}

#[test]
fn a_player_turns_the_show_off_or_on_whatever_the_default() {
    let choices = [("", "Show off", 0), (NO_ANIMATION, "Menu", 0), (NO_ANIMATION, "Show on", 11)];
    for (default, choice, titles) in choices {
        let mut table = Table::on(Version::V1_21_5, &[&eleven_cards(), default], "");
        table.say("Ash", "/trigger gacha");
        table.click("Ash", "Gacha", "Wallet");
        table.click("Ash", "✦ Wallet", "Settings");
        table.click("Ash", "✦ Settings", choice);
        table.open("Ash");
        table.run(1);
        table.game.world().tick(300);
        let ash = table.player("Ash");
        assert_eq!(
            (effects(&ash, "title").len(), ash.chat_text().matches("Professor Oak").count()),
            (titles, 11)
        );
    }
}
