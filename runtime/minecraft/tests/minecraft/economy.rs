//! Grants and events that begin in the game, and the pages of the shop, the binder and trades.

use pullsmith_engine::Request;
use pullsmith_engine::game::Remedy;
use pullsmith_fixture::{ECONOMY, REWARDS, TO_BINDER};
use pullsmith_minecraft::Verdict;
use pullsmith_testgame::{Fault, Hand, PASSWORD, Version};

use crate::{CARD, Table, card_names, only_prizes};

fn table() -> Table {
    Table::on(Version::V1_21_1, &[ECONOMY], TO_BINDER)
}

fn call(table: &Table, function: &str) {
    table.game.world().command(&format!("function pullsmith:grant/{function}"));
}

fn balance(table: &Table, name: &str, currency: &str) -> u64 {
    table.books(name).balances.get(currency).copied().unwrap_or(0)
}

fn held(table: &Table, name: &str) -> Vec<(u32, u64)> {
    table.books(name).binder.into_values().flatten().map(|card| (card.number, card.count)).collect()
}

fn grant_cards(table: &Table, name: &str, number: u32, amount: u64) {
    table.ask(name, Request::GrantCards { card: format!("mini/{number}"), amount });
}

#[test]
fn each_kind_of_grant_pays_in_every_version() {
    for version in Version::ALL {
        let mut table = Table::on(version, &[ECONOMY], "");
        call(&table, r#"pack {player:"Ash",set:"mini",amount:2}"#);
        call(&table, r#"currency {player:"ash",currency:"wish",amount:10}"#);
        call(&table, r#"card {player:"Ash",card:"mini/4",amount:1}"#);
        call(&table, r#"offer {player:"Ash",offer:"vote"}"#);
        table.drain();
        let (ash, books) = (table.player("Ash"), table.books("Ash"));
        assert_eq!(
            (books.packs["demo:mini"], books.balances["wish"], held(&table, "Ash")),
            (2, 10, vec![(4, 1)])
        );
        assert_eq!(ash.count("minecraft:diamond_sword"), 1, "{version:?}: {:?}", table.cases());
        assert!(ash.chat_text().contains("You got 10 Wishes."), "{}", ash.chat_text());
    }
}

#[test]
fn grants_wait_for_pullsmith_through_a_restart_and_need_no_player_online() {
    let mut table = table();
    (0..300).for_each(|_| call(&table, r#"currency {player:"Gary",currency:"wish",amount:1}"#));
    table.game.world().restart();
    table.bridge.round().unwrap_err();
    table.join("Ash");
    assert!(table.say("Ash", "/trigger gacha").contains("✦ Gacha"), "a backlog leaves room for a click");
    table.drain();
    assert_eq!(balance(&table, "Gary", "wish"), 300);
}

#[test]
fn a_grant_pays_once_though_its_acknowledgement_is_lost_or_the_world_rolls_back() {
    let mut table = table();
    call(&table, r#"currency {player:"Ash",currency:"wish",amount:5}"#);
    table.game.world().save();
    table.drain();
    table.game.world().crash();
    table.restart_pullsmith();
    table.game.intercept(|command, _| if command.contains("ack") { Fault::LoseCommand } else { Fault::None });
    call(&table, r#"currency {player:"Ash",currency:"wish",amount:20}"#);
    (0..5).for_each(|_| drop(table.bridge.round()));
    table.game.intercept(|_, _| Fault::None);
    table.restart_pullsmith();
    table.drain();
    assert_eq!(balance(&table, "Ash", "wish"), 25);
}

#[test]
fn a_wrong_grant_is_listed_for_staff_who_can_pay_it_once_the_content_has_it() {
    let mut table = table();
    call(&table, r#"currency {player:"Ash",currency:"wsh",amount:1}"#);
    call(&table, r#"pack {player:"Ash",set:"nini",amount:1}"#);
    call(&table, r#"pack {player:"@a",set:"mini",amount:1}"#);
    call(&table, r#"pack {player:"Ash",set:"mini",amount:-1}"#);
    call(&table, &format!(r#"offer {{player:"Ash",offer:"{}"}}"#, "x".repeat(5000)));
    table.drain();
    let reasons: Vec<String> = table.cases().into_iter().map(|case| case.why).collect();
    let expected = ["did you mean `wish`?", "nini", "@a", "a whole number above 0", "(too long)"];
    assert!(
        reasons.len() == 5 && reasons.iter().zip(expected).all(|(why, part)| why.contains(part)),
        "{reasons:#?}"
    );

    table.files.write(
        "config/server.toml",
        table.files.read("config/server.toml") + "[currencies.wsh]\nname = \"Wsh\"",
    );
    table.engine.reload().unwrap();
    let first = vec![table.cases().remove(0).id];
    table.engine.admin().settle_cases(first, Remedy::Resend, None).unwrap();
    table.settle_cases(Remedy::Close);
    table.drain();
    assert_eq!(
        (balance(&table, "Ash", "wsh"), table.books("Ash").packs.len(), table.cases().len()),
        (1, 0, 0)
    );
}

#[test]
fn no_number_that_a_player_can_trigger_is_a_grant() {
    let mut table = Table::new(&[]);
    for (trigger, code) in
        ["gacha", "gachacard"].into_iter().flat_map(|it| (-40..40).map(move |code| (it, code)))
    {
        table.say("Ash", &format!("/trigger {trigger} set {code}"));
    }
    assert_eq!(table.engine.admin().receipts_after(0, 10).unwrap(), []);
}

#[test]
fn catches_levels_and_the_pokedex_earn_and_gifts_do_not() {
    let mut table = Table::new(&[ECONOMY, &only_prizes(r#""mew""#)]);
    table.pull("Ash", 1);
    table.drain();
    for species in ["abra", "abra"] {
        table.game.world().catch("Ash", species, 5, false);
    }
    table.drain();
    assert_eq!(
        (
            balance(&table, "Ash", "coin"),
            balance(&table, "Ash", "wish"),
            table.books("Ash").packs["demo:mini"]
        ),
        (6, 0, 1)
    );
    table.game.world().catch("Ash", "onix", 5, true);
    table.game.world().level_up("Ash", "abra", 18, 21);
    table.drain();
    assert_eq!((balance(&table, "Ash", "wish"), table.books("Ash").packs["demo:mini"]), (1, 3));
    assert!(
        table.player("Ash").chat_text().contains("you earned 3 Coins!"),
        "{}",
        table.player("Ash").chat_text()
    );
    assert_eq!(table.game.world().complaints, [""; 0]);
}

#[test]
fn time_played_and_an_advancement_earn() {
    let mut table = table();
    table.game.world().player("Ash").advancements.insert("minecraft:story/mine_diamond".into());
    table.game.world().tick(2 * 1200 - 100);
    table.drain();
    assert_eq!((balance(&table, "Ash", "coin"), held(&table, "Ash")), (0, vec![(1, 1)]));
    table.game.world().tick(3 * 1200);
    table.drain();
    assert_eq!((balance(&table, "Ash", "coin"), held(&table, "Ash")), (100, vec![(1, 1)]));
}

#[test]
fn minutes_that_a_crash_rewinds_are_not_paid_again() {
    let mut table = table();
    table.drain();
    table.game.world().save();
    for _ in 0..2 {
        table.game.world().tick(2 * 1200);
        table.drain();
        assert_eq!(balance(&table, "Ash", "coin"), 50);
        table.game.world().crash();
        table.restart_pullsmith();
        table.join("Ash");
    }
}

#[test]
fn the_doctor_warns_where_catches_would_fill_the_operators_chat() {
    let table = table();
    table.files.write("rcon.txt", format!("rcon.password={PASSWORD}\nbroadcast-rcon-to-ops=false"));
    let warnings = table.findings(Verdict::Warning);
    assert!(warnings.len() == 1 && warnings[0].contains("broadcast-console-to-ops is on"), "{warnings:?}");
}

#[test]
fn events_that_no_rule_wants_cost_no_command() {
    let mut table = table();
    table.files.remove(REWARDS);
    table.engine.reload().unwrap();
    table.drain();
    table.game.world().catch("Ash", "abra", 5, false);
    table.game.world().tick(3000);
    table.run(1);
    assert_eq!(table.commands_during(|table| table.run(1)).len(), 1);
    assert_eq!(table.engine.admin().receipts_after(0, 10).unwrap(), []);
}

#[test]
fn the_doctor_warns_where_the_mod_would_pay_too() {
    let table = table();
    let warned = || table.findings(Verdict::Warning).iter().any(|it| it.contains("pay"));
    assert!(!warned());
    table.game.world().mods.insert("cobblemontcg".into());
    assert!(warned(), "{:#?}", table.findings(Verdict::Warning));
}

#[test]
fn an_offer_is_bought_from_the_menu_on_the_terms_shown() {
    let mut table = table();
    table.grant("Ash", "coin", 100);
    table.grant("Ash", "wish", 5);
    table.say("Ash", "/trigger gacha");
    let shop = table.click("Ash", "✦ Gacha", "Shop");
    assert!(shop.contains("Weekly Deal") && !shop.contains("Vote Crate"), "{shop}");
    table.click("Ash", "Starter Bundle", "Buy");
    table.say("Ash", "/trigger gacha");
    table.click("Ash", "✦ Gacha", "Shop");
    let deal = table.button("Ash", "Weekly Deal", "Buy");
    assert!(table.say("Ash", &deal).contains("Abra"));
    table.files.replace(pullsmith_fixture::SHOP, "amount: 30", "amount: 60");
    table.engine.reload().unwrap();
    table.say("Ash", &deal);
    assert_eq!(
        (balance(&table, "Ash", "coin"), balance(&table, "Ash", "wish"), held(&table, "Ash")),
        (70, 14, vec![(3, 1)])
    );
}

#[test]
fn a_card_is_taken_out_and_put_back_once_even_if_the_item_is_copied() {
    for version in Version::ALL {
        let mut table = Table::on(version, &[ECONOMY], TO_BINDER);
        grant_cards(&table, "Ash", 5, 1);
        table.say("Ash", "/trigger gacha");
        table.click("Ash", "✦ Gacha", "Binder");
        let put_back = table.button("Ash", "✦ Binder", "Put back");
        assert!(table.say("Ash", &put_back).contains("Hold a card"));
        table.click("Ash", "✦ Binder", "Cards");
        table.click("Ash", "Onix", "Take 1");
        table.run(2);
        assert_eq!(
            (card_names(&table.player("Ash")), held(&table, "Ash")),
            (vec!["Onix".to_owned()], vec![])
        );

        table.game.world().player("Ash").inventory[0].count = 2;
        table.game.world().hold("Ash", CARD, Hand::Main);
        assert!(
            table.say("Ash", &put_back).contains("Onix (Mini 5) is in your binder"),
            "{}",
            table.player("Ash").chat_text()
        );
        table.settle();
        table.say("Ash", &put_back);
        table.settle();
        assert_eq!((held(&table, "Ash"), table.statuses()), (vec![(5, 1)], vec!["held"]));
        assert_eq!(table.engine.admin().audit(None, true).unwrap().faults, [""; 0]);
    }
}

#[test]
fn duplicates_are_sold_and_a_missing_card_is_made_from_the_menu() {
    let mut table = table();
    grant_cards(&table, "Ash", 3, 10);
    table.say("Ash", "/trigger gacha");
    table.click("Ash", "✦ Gacha", "Binder");
    let sell = table.button("Ash", "✦ Binder", "Sell duplicates (9): 45 Dust");
    table.click("Ash", "✦ Binder", "Missing");
    let make = table.button("Ash", "Bill", "Make: 40 Dust");
    [&sell, &sell, &make, &make].into_iter().for_each(|button| drop(table.say("Ash", button)));
    assert_eq!((balance(&table, "Ash", "dust"), held(&table, "Ash")), (5, vec![(3, 1), (6, 1)]));
}

#[test]
fn two_players_trade_in_chat() {
    let mut table = table();
    table.join("Misty");
    grant_cards(&table, "Ash", 3, 1);
    grant_cards(&table, "Misty", 2, 1);
    table.say("Ash", "/trigger gacha");
    let steps = [
        ("✦ Gacha", "Binder"),
        ("✦ Binder", "Trades"),
        ("✦ Trades", "New trade"),
        ("✦ New trade", "Misty"),
        ("You give", "Add"),
        ("Abra", "Add"),
    ];
    steps.into_iter().for_each(|(after, label)| drop(table.click("Ash", after, label)));
    let send_too_early = table.button("Ash", "You give", "Send the offer");
    table.click("Ash", "You get", "Add");
    table.click("Ash", "Dragonair", "Add");
    let send = table.button("Ash", "You give", "Send the offer");
    [&send_too_early, &send, &send].into_iter().for_each(|button| drop(table.say("Ash", button)));
    assert_eq!(table.engine.play().trades(&crate::named("Misty")).unwrap().trades.len(), 1);

    let offer = table.click("Misty", "Ash offers you a trade", "Trades");
    assert!(offer.contains("You give: Dragonair") && offer.contains("You get: Abra"), "{offer}");
    assert!(table.click("Misty", "✦ Trades", "Accept").contains("You have traded with Ash."));
    table.drain();
    assert!(table.player("Ash").chat_text().contains("You have traded with Misty."));
    assert_eq!((held(&table, "Ash"), held(&table, "Misty")), (vec![(2, 1)], vec![(3, 1)]));
}

#[test]
fn a_top_pull_is_announced_to_the_others_if_the_owner_asks() {
    for (settings, told) in [("game.announce = \"pulls\"", 1), ("", 0)] {
        let banner = only_prizes(r#""mew""#)
            .replace("tiers: [(id: \"rare\")]", "tiers: [(id: \"rare\", chance: 1), (id: \"common\")]");
        let mut table = Table::on(Version::V1_21_1, &[&banner], settings);
        table.join("Misty");
        table.pull("Ash", 1);
        table.drain();
        let news = ["Misty", "Ash"].map(|name| table.player(name).chat_text().matches("✦ Ash").count());
        assert_eq!(news, [told, 0], "{}", table.player("Misty").chat_text());
    }
}

#[test]
fn a_kit_with_a_named_and_enchanted_sword_is_spelt_for_each_version() {
    let kit = r##"(name: "Kit", bundle: [(item: "bread", count: (min: 4, max: 6)), (card: "mini/2"),
        (item: "diamond_sword", name: "It's \"Edge\"", components: {"enchantments": {"sharpness": 5}, "unbreakable": true, "lore": ["Keen"],
            "custom_model_data": 7, "dyed_color": "#b45cff", "attribute_modifiers": [(type: "attack_damage", amount: 2.5)]})])"##;
    for version in Version::ALL {
        let mut table = Table::on(version, &[&only_prizes(kit)], "");
        table.pull("Ash", 1);
        table.drain();
        let ash = table.player("Ash");
        let sword = ash
            .stacks()
            .find(|it| it.item == "minecraft:diamond_sword")
            .unwrap_or_else(|| panic!("{version:?}: {:?}", table.cases()));
        assert!(
            sword.components.len() >= 7 && format!("{:?}", sword.components).contains("Edge"),
            "{sword:?}"
        );
        assert!((4..=6).contains(&ash.count("minecraft:bread")) && card_names(&ash) == ["Dragonair"]);
    }
}
