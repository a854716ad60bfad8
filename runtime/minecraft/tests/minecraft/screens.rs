//! The menu's pictures and tooltips, and the menu on real screens.

use pullsmith_testgame::{Screen, Version};

use crate::stage::TIERS;
use crate::{Table, eleven_cards};

pub const ON_SCREEN: &str = "game.menus = \"screen\"";

impl Table {
    fn screen(&self) -> Screen {
        self.player("Ash")
            .screen
            .unwrap_or_else(|| panic!("no screen after {}", self.player("Ash").chat_text()))
    }

    /// Ash turns the sheets of a dialogue until one has this button, and presses it.
    pub fn press(&mut self, label: &str) {
        for _ in 0..6 {
            let is_there = self.screen().labels().iter().any(|own| own.contains(label));
            assert!(
                self.game.world().press("Ash", if is_there { label } else { "More" }),
                "{:?}",
                self.screen()
            );
            self.run(22);
            if is_there {
                return;
            }
        }
        panic!("no {label} on {:?}", self.screen());
    }
}

#[test]
fn a_banners_page_has_its_art_marks_a_pity_bar_and_tooltips() {
    for (version, hover, shown) in
        [(Version::V1_21_1, "hoverEvent", "contents"), (Version::V1_21_5, "hover_event", "value")]
    {
        let mut table = Table::on(version, &[&TIERS.replacen("(others:", "(featured:", 1)], "");
        table.pull("Ash", 5);
        table.say("Ash", "/trigger gacha");
        table
            .game
            .world()
            .player("Ash")
            .chat
            .retain(|message| message.iter().any(|part| part["text"] == " Always"));
        let page = table.click("Ash", "Always", "Always");
        assert!(page.contains("Within 5 pulls") && page.contains("Pull ×10"), "{page}");
        let parts = table.player("Ash").chat.split_off(1).concat();
        let pictures: Vec<_> =
            parts.iter().filter_map(|it| it["translate"].as_str().zip(it["fallback"].as_str())).collect();
        let expected = [("banner/always", ""), ("mark.5", "★"), ("bar.5", "■■■■■□□□□□")];
        let pictures: Vec<_> =
            pictures.iter().map(|(key, text)| (key.trim_start_matches("pullsmith.text."), *text)).collect();
        assert_eq!(pictures, expected);
        let vulpix = parts.iter().find(|part| part["text"] == " Alolan Vulpix").unwrap();
        assert_eq!(table.player("Ash").translations.read(&vulpix[hover][shown]), "Lv. 50");
    }
}

#[test]
fn a_pull_is_made_from_a_dialog_or_a_dialogue_with_nothing_in_chat() {
    for version in [Version::V1_21_1, Version::V1_21_11, Version::V26_3] {
        let banner = TIERS.replace("\"Always\"", r#""It's \"Always\"; \\ $(on)""#);
        let mut table = Table::on(version, &[&eleven_cards(), &banner], ON_SCREEN);
        table.grant("Ash", "wish", 11);
        assert_eq!(table.say("Ash", "/trigger gacha"), "");
        assert!(table.screen().lines.concat().contains("11 Wishes"));
        table.press("Always");
        let title = if version == Version::V1_21_1 {
            "It’s ”Always”; / $(on)"
        } else {
            r#"It's "Always"; \ $(on)"#
        };
        assert!(table.screen().lines[0].contains(title), "{:?}", table.screen());
        table.press("Pull ×10");
        assert_eq!((table.books("Ash").balances["wish"], table.player("Ash").screen), (1, None));
        assert!(!table.game.world().entities().is_empty());

        // Its buttons went with it, so a second press buys nothing.
        table.grant("Ash", "wish", 20);
        (0..4).for_each(|option| {
            drop(
                table.game.world().command(&format!(
                    "execute as Ash run function pullsmith:dialogue/pick {{option:{option}}}"
                )),
            )
        });
        table.run(3);
        assert_eq!(table.books("Ash").balances["wish"], 21);
    }
}

#[test]
fn every_button_of_the_chat_menu_is_on_the_screens() {
    let mut in_chat = Table::new(&[&eleven_cards(), TIERS]);
    let chat = in_chat.say("Ash", "/trigger gacha");
    let labels: Vec<&str> =
        chat.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0)).collect();
    assert!(labels.len() > 10);
    for version in [Version::V1_21_1, Version::V1_21_11] {
        let mut table = Table::on(version, &[&eleven_cards(), TIERS], ON_SCREEN);
        table.say("Ash", "/trigger gacha");
        let stored = table.game.world().command("data get storage pullsmith:screens viewer1");
        let everything = format!("{:?}{stored}", table.screen());
        assert!(labels.iter().all(|label| everything.contains(label)), "{labels:?} {everything}");
        assert!(version > Version::V1_21_1 || table.screen().labels().len() <= 4);
    }
}

#[test]
fn the_menu_is_in_chat_where_no_screen_opens_or_the_player_prefers_it() {
    let breaks: [fn(&mut pullsmith_testgame::World); 3] = [
        |world| world.mods.retain(|name| name != "cobblemon"),
        |world| world.has_scripts = false,
        |world| world.has_dialogues = false,
    ];
    for break_it in breaks {
        let mut table = Table::on(Version::V1_21_1, &[TIERS], ON_SCREEN);
        break_it(&mut table.game.world());
        assert!(
            table.say("Ash", "/trigger gacha").contains("[Pull ×10") && table.player("Ash").screen.is_none()
        );
    }
    for version in [Version::V1_21_1, Version::V1_21_11] {
        let mut table = Table::on(version, &[TIERS], ON_SCREEN);
        table.say("Ash", "/trigger gacha");
        ["Wallet", "Settings"]
            .into_iter()
            .chain((version == Version::V1_21_1).then_some("Menus"))
            .for_each(|it| table.press(it));
        table.press("In chat");
        assert!(
            table.say("Ash", "/trigger gacha").contains("[Pull ×10") && table.player("Ash").screen.is_none()
        );
        table.click("Ash", "Gacha", "Wallet");
        table.click("Ash", "✦ Wallet", "Settings");
        table.click("Ash", "✦ Settings", "On a screen");
        assert!(table.say("Ash", "/trigger gacha").is_empty() && table.player("Ash").screen.is_some());
    }
}

#[test]
fn a_player_who_clicks_each_dialog_at_once_is_never_kicked() {
    let mut table = Table::on(Version::V1_21_11, &[TIERS], ON_SCREEN);
    table.say("Ash", "/trigger gacha");
    let mut clicks = 0;
    for _ in 0..400 {
        clicks += u32::from(["Wallet", "Menu"].iter().any(|label| table.game.world().press("Ash", label)));
        table.run(1);
        assert!(table.player("Ash").is_online, "kicked after {clicks} clicks");
    }
    assert!(clicks >= 25, "{clicks}");
}
