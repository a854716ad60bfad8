use pullsmith_engine::Request;
use pullsmith_engine::game::Remedy;
use pullsmith_testgame::{Fault, Hand, Version};

use crate::{CARD, PACK, STEP, Table, eleven_cards, named};

fn counts(table: &Table, name: &str) -> (u32, u32) {
    (table.player(name).count(PACK), table.player(name).count(CARD))
}

fn in_escrow(table: &Table, name: &str) -> u32 {
    table.books(name).escrow.iter().map(|out| out.count).sum()
}

#[test]
fn a_right_click_in_either_hand_opens_one_pack_of_a_stack_of_16() {
    for (version, hand) in
        Version::ALL.into_iter().flat_map(|version| [(version, Hand::Main), (version, Hand::Off)])
    {
        let mut table = Table::on(version, &[&eleven_cards()], "");
        table.take_packs("Ash", 16, hand);
        let ash = table.player("Ash");
        let stacks: Vec<_> = ash.stacks().map(|stack| (stack.count, stack.lines[0].as_str())).collect();
        assert_eq!(stacks, [(16, "Mini Booster Pack")]);
        table.right_click("Ash");
        assert_eq!((counts(&table, "Ash"), in_escrow(&table, "Ash")), ((15, 11), 15));
        assert_eq!(table.books("Ash").packs["demo:mini"], 0);
    }
}

#[test]
fn a_held_button_or_a_pack_in_each_hand_opens_only_one() {
    let mut table = Table::new(&[&eleven_cards()]);
    table.take_packs("Ash", 2, Hand::Off);
    table.take_packs("Ash", 2, Hand::Main);
    for _ in 0..3 {
        table.game.world().right_click("Ash");
        table.run(4);
    }
    assert_eq!(counts(&table, "Ash"), (3, 11));
}

#[test]
fn while_pullsmith_is_away_players_are_told_and_nothing_is_consumed() {
    let mut table = Table::new(&[&eleven_cards()]);
    table.take_packs("Ash", 2, Hand::Main);
    table.game.world().tick(70);
    table.game.world().right_click("Ash");
    assert!(table.game.world().trigger("Ash", "/trigger gacha"));
    table.game.world().tick(1);
    table.settle();
    assert_eq!(table.player("Ash").chat_text().matches("Nothing was used up").count(), 2);
    assert_eq!(counts(&table, "Ash"), (2, 0));
}

#[test]
fn a_full_queue_refuses_more_and_is_then_worked_off_whole() {
    let mut table = Table::new(&[]);
    let names: Vec<String> = (0..130).map(|number| format!("Player{number}")).collect();
    names.iter().for_each(|name| table.game.world().player(name).is_online = true);
    table.run(2);
    names.iter().for_each(|name| assert!(table.game.world().trigger(name, "/trigger gacha")));
    table.run(1);
    let told = |text: &str| names.iter().filter(|name| table.player(name).chat_text().contains(text)).count();
    assert_eq!((told("Gacha"), told("very busy")), (100, 30));
}

#[test]
fn a_crash_of_pullsmith_neither_drops_nor_repeats_a_request() {
    let faults = [("execute store", Fault::LoseReply), (STEP, Fault::LoseCommand), (STEP, Fault::LoseReply)];
    for (command, fault) in faults {
        let mut table = Table::new(&[&eleven_cards()]);
        table.take_packs("Ash", 2, Hand::Main);
        table.grant("Ash", "wish", 30);
        table.say("Ash", "/trigger gacha");
        let ten_pull = table.button("Ash", "Always", "Pull ×10");
        table.game.world().right_click("Ash");
        assert!(table.game.world().trigger("Ash", &ten_pull));
        table.game.world().tick(1);
        table.game.fail_next(command, fault);
        table.bridge.round().unwrap_err();
        table.restart_pullsmith();
        table.settle();
        assert_eq!((counts(&table, "Ash"), table.player("Ash").pokemon.len()), ((1, 11), 10));
        assert_eq!((table.books("Ash").balances["wish"], in_escrow(&table, "Ash")), (20, 1));
        assert!(table.game.world().command("data get storage pullsmith:bridge state.queue").ends_with("[]"));
    }
}

#[test]
fn a_request_that_was_carried_out_but_not_yet_recorded_is_not_paid_twice() {
    for name_after in ["main", "renamed"] {
        let mut table = Table::new(&[&only_command()]);
        table.take_packs("Ash", 2, Hand::Main);
        table.pull("Ash", 1);
        table.game.world().right_click("Ash");
        table.game.world().tick(1);
        // The check that comes before a command, and so before any step.
        table.game.fail_next("execute as", Fault::LoseCommand);
        table.bridge.round().unwrap_err();
        table.files.replace("config/server.toml", "servers.main", &format!("servers.{name_after}"));
        table.restart_pullsmith();
        table.settle();
        assert_eq!((counts(&table, "Ash"), in_escrow(&table, "Ash")), ((1, 3), 1), "{name_after}");
    }
}

fn only_command() -> String {
    crate::only_prizes(r#"(command: "eco give {player} gold")"#)
}

#[test]
fn items_can_be_traded_and_copies_are_held_without_harming_anyone_else() {
    let mut table = Table::new(&[&eleven_cards()]);
    table.join("Misty");
    table.join("Gary");
    table.take_packs("Misty", 1, Hand::Main);
    table.take_packs("Ash", 1, Hand::Main);
    let mut copied = table.game.world().player("Ash").inventory.remove(0);
    copied.count = 3;
    table.game.world().player("Gary").inventory.push(copied);
    (0..3).for_each(|_| table.right_click("Gary"));
    table.right_click("Misty");
    assert_eq!(
        (counts(&table, "Gary"), counts(&table, "Misty"), table.statuses()),
        ((0, 11), (0, 11), vec!["held"; 2])
    );
    assert!(table.player("Gary").chat_text().contains("waits for staff to review"));

    let cases = table.cases();
    assert_eq!((cases[0].player.as_str(), cases[0].why.contains("than Ash took")), ("Gary", true));
    table.engine.admin().settle_cases(vec![cases[0].id.clone(); 2], Remedy::Resend, None).unwrap();
    table.settle_cases(Remedy::Close);
    assert_eq!((table.books("Gary").packs["demo:mini"], table.statuses()), (1, vec![]));
}

#[test]
fn a_pack_that_a_rollback_brings_back_is_flagged_and_cannot_be_opened_twice() {
    let mut table = Table::new(&[&eleven_cards()]);
    table.take_packs("Ash", 1, Hand::Main);
    table.game.world().save();
    table.right_click("Ash");
    table.game.world().crash();
    table.bridge.round().unwrap_err();
    table.join("Ash");
    assert_eq!((counts(&table, "Ash"), table.statuses()), ((1, 0), vec!["rolled_back"; 12]));
    table.right_click("Ash");
    assert_eq!((counts(&table, "Ash"), table.statuses().last()), ((0, 0), Some(&"held")));

    table.engine.admin().settle_cases(vec![table.cases()[11].id.clone()], Remedy::Resend, None).unwrap();
    assert_eq!(in_escrow(&table, "Ash"), 1);
}

#[test]
fn wishes_are_taken_and_redeemed_as_items() {
    let mut table = Table::new(&[]);
    table.grant("Ash", "wish", 20);
    table.say("Ash", "/trigger gacha");
    table.click("Ash", "Gacha", "Wallet");
    table.click("Ash", "Wish", "Take 16");
    let stack = table.player("Ash").inventory.remove(0);
    assert_eq!(
        (stack.count, stack.components["minecraft:custom_model_data"].pasted()),
        (16, "777001".into())
    );
    assert!(table.click("Ash", " 20 Wishes", "Take 16").contains("That needs 16 Wishes, but you have 4."));
    table.right_click("Ash");
    assert_eq!(
        (table.books("Ash").balances["wish"], counts(&table, "Ash"), in_escrow(&table, "Ash")),
        (5, (15, 0), 15)
    );
}

#[test]
fn a_forged_item_gives_nothing_and_blocks_nobody() {
    let mut table = Table::new(&[]);
    let uuid = table.player("Ash").uuid;
    let forgeries = [
        (r#"'"}], \\ \''"#.to_owned(), 0),
        (format!("\"currency wish {uuid}\""), 0),
        (format!("\"{}\"", "x".repeat(300)), 1),
        ("{a:[1]}".to_owned(), 1),
    ];
    for (voucher, left) in forgeries {
        table.game.world().player("Ash").inventory.clear();
        table
            .game
            .world()
            .command(&format!("give Ash {PACK}[custom_data={{pullsmith:{{redeem:1b,voucher:{voucher}}}}}]"));
        table.right_click("Ash");
        assert_eq!(counts(&table, "Ash"), (left, 0));
    }
    assert_eq!((table.statuses(), table.books("Ash").balances.len()), (vec!["held"], 0));
    assert!(table.say("Ash", "/trigger gacha").contains("Always"));
}

#[test]
fn a_pack_that_cannot_be_opened_stays_sealed_in_the_wallet() {
    let mut table = Table::new(&[]);
    table.take_packs("Ash", 1, Hand::Main);
    table.files.remove("data/demo");
    table.engine.reload().unwrap();
    table.right_click("Ash");
    assert!(table.player("Ash").chat_text().contains("still sealed"));
    assert_eq!(table.books("Ash").packs["demo:mini"], 1);
}

#[test]
fn no_more_can_be_taken_than_is_held_or_stacks() {
    let table = Table::new(&[]);
    table.grant_packs("Ash", 3);
    table.grant_packs("Misty", 3);
    let take = |name: &str, count| {
        table.engine.execute(&named(name), Request::TakePacks { set: "mini".into(), count }, None)
    };
    let refusals =
        [take("Ash", 4), take("Ash", 17), take("Misty", 1)].map(|outcome| outcome.unwrap_err().code());
    assert_eq!(refusals, ["cannot_pay", "invalid", "never_joined"]);
    take("Ash", 3).unwrap();
    assert_eq!((table.books("Ash").packs["demo:mini"], in_escrow(&table, "Ash")), (0, 3));
}

#[test]
fn packs_that_are_out_as_items_count_when_their_model_number_moves() {
    let mut table = Table::new(&[]);
    table.take_packs("Ash", 5, Hand::Main);
    table.files.replace(pullsmith_fixture::MINI_SET, "1000", "2000");
    let warnings = table.engine.reload().unwrap().diagnostics;
    assert!(warnings.iter().any(|found| found.message.contains("5 sealed packs")), "{warnings:?}");
}

#[test]
fn packs_under_a_rule_are_rolled_beside_the_bridge_and_each_is_opened_once() {
    let mut table = Table::new(&[]);
    table.files.write("plugins/holo.wasm", include_bytes!("../../../../plugins/holo_pity.wasm"));
    let rule = r#""rule": {"plugin": "holo", "params": {"packs": 3}}, "total""#;
    table.files.replace(pullsmith_fixture::MINI_SET, "\"total\"", rule);
    table.files.replace(pullsmith_fixture::MINI_SET, ", \"blue\"", "");
    table.engine.reload().unwrap();
    table.join("Misty");
    table.take_packs("Ash", 3, Hand::Main);
    for _ in 0..2 {
        table.game.world().right_click("Ash");
        table.game.world().tick(11);
    }
    assert!(table.game.world().trigger("Misty", "/trigger gacha"));
    table.run(1);
    // Both of Ash's packs are ahead of her in the queue.
    assert!(table.player("Misty").chat_text().contains("Gacha"));
    pullsmith_fixture::eventually("the cards", || {
        table.run(1);
        // Cards can arrive before their roll is collected, and only then is the queue acknowledged.
        (counts(&table, "Ash") == (1, 6) && !table.bridge.has_slow_work()).then_some(())
    });
    table.restart_pullsmith();
    table.settle();
    assert_eq!((counts(&table, "Ash"), in_escrow(&table, "Ash")), ((1, 6), 1));
    assert_eq!(table.player("Misty").chat_text().matches("Gacha").count(), 1);
}
