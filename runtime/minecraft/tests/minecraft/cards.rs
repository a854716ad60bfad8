//! The item that cards are made of.

use pullsmith_engine::Request;
use pullsmith_fixture::{MODERN, MODERN_SET};
use pullsmith_minecraft::Verdict;
use pullsmith_testgame::Version;

use crate::{CARD, Table, eleven_cards, set_of};

const KEY: &str = "minecraft:ominous_trial_key";
const ON_KEYS: &str = "pack.card_item = \"ominous_trial_key\"";

#[test]
fn the_recipe_book_passes_over_paper_cards() {
    for version in Version::ALL {
        let mut table = Table::on(version, &[], "");
        table.open("Ash");
        table.run(1);
        let mut ash = table.player("Ash");
        assert_eq!((ash.craft_book(), ash.count(CARD)), (0, 3));
        // This is why paper is not the item for new roots.
        assert_eq!(ash.sell_paper(), 3);
    }
}

#[test]
fn cards_on_another_item_are_safe_from_librarians_and_still_take_one_command() {
    for version in Version::ALL {
        let mut table = Table::on(version, &[&eleven_cards()], ON_KEYS);
        table.open("Ash");
        assert_eq!(table.commands_during(|table| table.run(1)).len(), 2);
        let mut ash = table.player("Ash");
        assert_eq!((ash.craft_book(), ash.sell_paper(), ash.count(KEY)), (0, 0, 11));
        assert_eq!(ash.inventory[10].lines, ["Professor Oak 11", "11/11", "Mini · Rare Holo"]);
    }
}

#[test]
fn a_card_that_fits_rcon_only_as_paper_is_given_as_paper() {
    let cards = set_of(&["Abra".to_owned(), "🎴".repeat(250)]).replace("Mini", &"x".repeat(205));
    let mut table = Table::on(Version::V1_21_1, &[&cards], ON_KEYS);
    table.open("Ash");
    table.run(2);
    let ash = table.player("Ash");
    assert_eq!((ash.count(KEY), ash.count(CARD), table.statuses()), (1, 1, vec![]));
}

#[test]
fn doctor_finds_a_card_item_that_the_game_lacks() {
    let table = Table::on(Version::V1_21_1, &[], "pack.card_item = \"missingno\"");
    let failed = table.findings(Verdict::Failed);
    assert!(failed.len() == 1 && failed[0].contains("Unknown item 'minecraft:missingno'"), "{failed:?}");
}

#[test]
fn a_reverse_print_and_a_borrowed_card_say_what_they_are() {
    for version in Version::ALL {
        let mut table = Table::on(version, &[MODERN], "");
        let slots = r#"{ "reverse": 1 } }, { "count": 1, "sheets": { "energy": 1 }"#;
        table.files.replace(MODERN_SET, r#"{ "reverse": 92.5, "energy": 7.5 }"#, slots);
        table.engine.reload().unwrap();
        table.ask("Ash", Request::GrantPacks { set: "modern".into(), amount: 1 });
        table.ask("Ash", Request::Open { set: "modern".into(), count: 1, wrapper: None });
        table.run(2);
        let ash = table.player("Ash");
        let lore: Vec<&str> = ash.inventory.iter().map(|item| item.lines[2].as_str()).collect();
        assert_eq!(
            lore,
            [
                "Energies · Common",
                "Modern · Common",
                "Modern · Common",
                "Modern · Common, reverse holo",
                "Modern · Rare"
            ]
        );
    }
}
