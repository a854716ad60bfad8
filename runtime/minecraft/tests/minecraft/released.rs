//! Each release's data pack and items keep working. The files in `tests/released` were recorded from
//! those builds, so they are never edited.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use pullsmith_engine::Request;
use pullsmith_minecraft::Verdict;
use pullsmith_testgame::{Hand, Version};

use crate::{CARD, PACK, Table, card_names, only_prizes};

/// The games on which all of that data pack works.
const GAMES: [Version; 4] = [Version::V1_21_1, Version::V1_21_4, Version::V1_21_5, Version::V1_21_11];

fn data_pack() -> BTreeMap<String, Vec<u8>> {
    let files = include_str!("../released/data-pack.txt").split("//- ").skip(1);
    let files = files.map(|file| file.split_once('\n').unwrap());
    files.map(|(path, text)| (path.trim().to_owned(), text.into())).collect()
}

/// The set that the items were recorded from.
fn two_cards() -> String {
    crate::set_of(&["Farfetch'd \"X\"", "Charizard"].map(String::from))
}

fn with_old_pack(version: Version, parts: &[&str], settings: &str) -> Table {
    let mut table = Table::on(version, parts, settings);
    table.game.world().install(&data_pack());
    table.run(2);
    table
}

/// Ash takes the released items whose `give` holds `mark` out of a chest.
fn unpack_chest(table: &Table, mark: &str) {
    let dialect = table.game.world().version.min(Version::V1_21_5);
    let uuid = table.player("Ash").uuid;
    let lines = include_str!("../released/items.txt").lines().filter(|line| line.contains(mark));
    for item in lines.filter_map(|line| line.strip_prefix(dialect.name())?.strip_prefix(' ')) {
        let reply = table.game.world().command(&format!("give Ash {}", item.replace("UUID", &uuid)));
        assert!(reply.starts_with("Gave"), "{reply}");
    }
}

#[test]
fn the_released_data_pack_still_delivers_shows_the_menu_and_redeems() {
    let prizes = only_prizes(r#""mew", (pokemon: "mew", held_item: "apple")"#);
    for version in GAMES {
        let mut table = with_old_pack(version, &[&prizes], "");
        let opened = table.open("Ash");
        table.run(1);
        assert_eq!(card_names(&table.player("Ash")), opened);

        table.grant("Ash", "wish", 11);
        table.say("Ash", "/trigger gacha");
        table.click("Ash", "Always", "Pull ×10");
        table.click("Ash", "✦ Gacha", "Wallet");
        table.click("Ash", "✦ Wallet", "Settings");
        table.click("Ash", "✦ Settings", "Show off");
        let ash = table.player("Ash");
        assert_eq!((ash.pokemon.len(), ash.tags.contains("pullsmith.show_off")), (10, true));

        table.take_packs("Ash", 1, Hand::Off);
        table.right_click("Ash");
        table.click("Ash", "✦ Wallet", "Take 1");
        table.game.world().hold("Ash", PACK, Hand::Main);
        table.right_click("Ash");
        let (ash, books) = (table.player("Ash"), table.books("Ash"));
        assert_eq!((ash.count(CARD), ash.count(PACK), books.balances["wish"]), (6, 0, 1));
        assert_eq!((books.rewards_owed, table.statuses()), (0, vec![]));
    }
}

#[test]
fn the_released_data_pack_has_chat_in_the_players_language_and_items_in_the_servers() {
    let mut table = with_old_pack(Version::V1_21_1, &[], "language = \"fr\"");
    table.engine.play().set_language(&crate::named("Ash"), Some("ko")).unwrap();
    assert!(table.say("Ash", "/trigger gacha").contains("[지갑]"));
    table.take_packs("Ash", 1, Hand::Main);
    assert_eq!(table.player("Ash").inventory[0].lines, ["Booster Mini", "Clic droit pour ouvrir"]);
}

#[test]
fn doctor_advises_an_upgrade_and_fails_only_where_a_right_click_would_do_nothing() {
    for version in Version::ALL {
        let table = with_old_pack(version, &[], "");
        let (warnings, failed) = (table.findings(Verdict::Warning), table.findings(Verdict::Failed));
        assert!(warnings.iter().any(|text| text.starts_with("data pack: version 1,")), "{warnings:?}");
        assert_eq!(failed.len(), usize::from(!GAMES.contains(&version)), "{failed:?}");
        assert!(failed.iter().all(|text| text.starts_with("right-click:")), "{failed:?}");
    }
}

#[test]
fn the_released_data_pack_gives_paper_until_it_is_replaced_under_a_running_serve() {
    let mut table = with_old_pack(Version::V1_21_1, &[], "pack.card_item = \"ominous_trial_key\"");
    table.open("Ash");
    table.run(1);
    table.game.world().install(&pullsmith_datapack::files());
    table.open("Ash");
    table.run(2);
    let ash = table.player("Ash");
    assert_eq!((ash.count(CARD), ash.count("minecraft:ominous_trial_key"), table.statuses()), (3, 3, vec![]));
}

#[test]
fn more_than_100_stacks_are_not_recorded_as_given_by_the_released_data_pack() {
    for (count, given, statuses) in [(101, 0, vec!["failed"]), (100, 100, vec![])] {
        let prize = only_prizes(&format!(r#"(item: "cobblemon:unstackable", count: {count})"#));
        let mut table = with_old_pack(Version::V1_21_1, &[&prize], "");
        table.pull("Ash", 1);
        table.run(2);
        assert_eq!((table.player("Ash").count("cobblemon:unstackable"), table.statuses()), (given, statuses));
    }
}

#[test]
fn released_packs_and_wishes_are_redeemed_by_the_current_data_pack() {
    for version in Version::ALL {
        let mut table = Table::on(version, &[&two_cards()], "");
        // The ledger holds them in escrow, as it does for items in chests.
        table.take_packs("Ash", 2, Hand::Main);
        table.grant("Ash", "wish", 2);
        table.ask("Ash", Request::TakeCurrency { currency: "wish".into(), count: 2 });
        table.run(1);
        for (mark, cards, wishes) in [("Booster Pack", 2, 0), ("currency wish", 0, 1)] {
            table.game.world().player("Ash").inventory.clear();
            unpack_chest(&table, mark);
            let held = table.player("Ash").count(PACK);
            table.right_click("Ash");
            let ash = table.player("Ash");
            assert_eq!((held - ash.count(PACK), ash.count(CARD)), (1, cards), "{mark}");
            assert_eq!((table.books("Ash").balances["wish"], table.statuses()), (wishes, vec![]));
        }
    }
}

#[test]
fn released_cards_are_protected_once_they_are_carried_and_read_like_new_ones() {
    for version in Version::ALL {
        let mut table = Table::on(version, &[&two_cards()], "");
        unpack_chest(&table, CARD);
        table.game.world().command("give Ash minecraft:paper 2");
        let before = table.player("Ash").inventory;
        table.run(1);
        assert_eq!(table.game.world().player("Ash").craft_book(), 2);
        let mut after = table.player("Ash").inventory;
        assert!(after.iter_mut().all(|card| card.components.remove("minecraft:custom_name").is_some()));
        assert_eq!(after, before[..2]);

        table.open("Ash");
        table.run(1);
        // They do not stack, since only the new ones have translation keys.
        let lines: Vec<_> = table.player("Ash").stacks().map(|stack| stack.lines.clone()).collect();
        assert_eq!((lines.len(), &lines[..2]), (4, &lines[2..]));
    }
}

#[test]
fn the_released_data_pack_gives_a_named_item_and_leaves_a_binder_card_to_staff() {
    let sword = r#"(item: "diamond_sword", name: "Edge", components: {"enchantments": {"sharpness": 5}})"#;
    for version in GAMES {
        let mut table = with_old_pack(version, &[pullsmith_fixture::ECONOMY, &only_prizes(sword)], "");
        table.pull("Ash", 1);
        table.ask("Ash", Request::GrantCards { card: "mini/3".into(), amount: 1 });
        table.ask("Ash", Request::TakeCards { card: "mini/3".into(), count: 1 });
        table.run(3);
        assert_eq!(
            (table.player("Ash").count("minecraft:diamond_sword"), table.statuses()),
            (1, vec!["failed"])
        );
        assert!(table.cases()[0].why.contains("data pack"), "{:?}", table.cases());
    }
}

/// The data pack of the release with ledger format 2.
fn fifth_data_pack() -> BTreeMap<String, Vec<u8>> {
    let mut zip = zip::ZipArchive::new(Cursor::new(include_bytes!("../released/data-pack-5.zip"))).unwrap();
    let read = |index: usize| {
        let (mut file, mut bytes) = (zip.by_index(index).ok()?, Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        Some((file.name().unwrap().into_owned(), bytes))
    };
    (0..).map_while(read).collect()
}

#[test]
fn the_fifth_data_pack_delivers_and_its_items_are_redeemed_by_the_current_one() {
    for version in Version::ALL {
        let mut table = Table::on(version, &[], "");
        table.game.world().install(&fifth_data_pack());
        table.run(2);
        let opened = table.open("Ash");
        table.run(1);
        assert_eq!(card_names(&table.player("Ash")), opened);
        table.take_packs("Ash", 1, Hand::Main);

        table.game.world().install(&pullsmith_datapack::files());
        table.run(2);
        table.right_click("Ash");
        let ash = table.player("Ash");
        assert_eq!((ash.count(CARD), ash.count(PACK), table.statuses()), (6, 0, vec![]));
    }
}
