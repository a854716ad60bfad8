use pullsmith_engine::Stop;
use pullsmith_testgame::Version;

use crate::{CARD, Table};

#[test]
fn the_menu_pulls_once_and_ten_times_in_every_dialect() {
    for (version, trigger) in Version::ALL.into_iter().zip(["gacha", "gachamenu"].into_iter().cycle()) {
        let mut table = Table::on(version, &[], "");
        table.grant("Ash", "wish", 12);
        let home = table.say("Ash", &format!("/trigger {trigger}"));
        assert!(
            home.contains("12 Wishes") && home.contains(" A · Mewtwo · ends in") && !home.contains("Admin"),
            "{home}"
        );
        table.click("Ash", "Always", "Pull: 1 Wish");
        table.click("Ash", "Gacha", "Pull ×10: 10 Wishes");
        assert_eq!((table.player("Ash").pokemon.len(), table.books("Ash").balances["wish"]), (11, 1));
        assert!(table.click("Ash", "Gacha", "Pull ×10").contains("That needs 10 Wishes, but you have 1."));
    }
}

#[test]
fn rates_upcoming_and_history_are_those_of_the_engine() {
    let mut table = Table::new(&[]);
    table.engine.admin().stop_banner("b", Stop { upcoming: false, force: true }, None).unwrap();
    table.pull("Ash", 3);
    table.settle();
    table.say("Ash", "/trigger gacha");
    let rates = table.click("Ash", "Gacha", "Rates");
    assert!(
        rates.contains("Legendary 1.944% (0.9% before pity) · your pity ")
            && rates.contains("▲ Mewtwo 1.296%"),
        "{rates}"
    );
    let upcoming = table.click("Ash", "Gacha", "Upcoming");
    assert!(upcoming.contains(" B · Mewtwo · in "), "{upcoming}");
    let history = table.click("Ash", "Gacha", "History");
    assert!(history.contains("Always, 3 pulls: ") && history.contains("Received: 3 Wishes"), "{history}");
}

#[test]
fn the_wallet_claims_buys_and_opens() {
    let mut table = Table::on(Version::V1_21_1, &[], "daily.currencies = { coin = 100 }");
    table.say("Ash", "/trigger gacha");
    assert!(table.click("Ash", "Gacha", "Daily gift").contains("100 Coins went into your wallet."));
    assert!(table.click("Ash", "Gacha", "Daily gift").contains("already claimed"));
    table.click("Ash", "Gacha", "Wallet");
    assert!(table.click("Ash", "Mini pack", "Buy: 100 Coins").contains("1 Mini pack"));
    table.click("Ash", "Gacha", "Wallet");
    table.click("Ash", "Mini pack", "Open");
    assert_eq!((table.player("Ash").count(CARD), table.books("Ash").balances["coin"]), (3, 0));
}

#[test]
fn an_old_button_outlives_a_restart_but_not_a_new_price_or_its_banner() {
    let mut table = Table::new(&[]);
    table.grant("Ash", "wish", 100);
    table.say("Ash", "/trigger gacha");
    let (always, limited) = (table.button("Ash", "Always", "Pull:"), table.button("Ash", " B", "Pull:"));
    table.restart_pullsmith();
    table.say("Ash", &always);
    table.files.replace(
        "config/banners/always.ron",
        "kind:",
        "cost: (currency: \"wish\", amount: 50), kind:",
    );
    table.engine.reload().unwrap();
    table.engine.admin().stop_banner("b", Stop { upcoming: false, force: true }, None).unwrap();
    assert!(table.say("Ash", &always).contains("out of date"));
    assert!(table.say("Ash", &limited).contains("has closed"));
    assert_eq!(table.books("Ash").balances["wish"], 99);
}

#[test]
fn any_number_may_be_typed() {
    let mut table = Table::new(&[]);
    for code in
        [i32::MIN, -1, i32::MAX, i32::MAX - 30, i32::MAX - 29, i32::MAX - 27].into_iter().chain(1..=33)
    {
        assert!(!table.say("Ash", &format!("/trigger gacha set {code}")).is_empty(), "{code}");
    }
    assert_eq!((table.books("Ash").rewards_owed, table.books("Ash").balances.len()), (0, 0));
}

#[test]
fn a_link_signs_in_only_the_player_who_asked() {
    for version in [Version::V1_21_1, Version::V1_21_5] {
        let mut table = Table::on(version, &[], "public_url = \"https://example.org/cards\"");
        table.join("Oak");
        for (name, trigger, label) in [("Ash", "gacha", "Web app"), ("Oak", "gachabanner", "Editor")] {
            table.say(name, &format!("/trigger {trigger}"));
            table.click(name, "✦", label);
            let url = table.button(name, "[Open the", "[Open the");
            let secret = url.strip_prefix("https://example.org/cards/sign-in#").unwrap();
            let session = table.engine.access().follow_link(secret).unwrap().unwrap();
            let signed_in = table.engine.access().session(&session.secret).unwrap().unwrap();
            assert_eq!(signed_in.admin, name == "Oak");
            assert!(format!("{signed_in:?}").contains(&table.player(name).uuid));
        }
        assert!(!table.player("Ash").chat_text().contains("editor"));
    }
}

#[test]
fn only_admins_list_start_stop_and_reload_whatever_others_type() {
    let mut table = Table::new(&["//- config/banners/extra.ron\n(name: \"Extra\")"]);
    let is_open =
        |table: &Table| table.engine.banners(None).unwrap().active.iter().any(|open| open.id == "extra");
    table.join("Oak");
    assert!(table.say("Oak", "/trigger gachabanner").contains("Extra · closed"));
    let buttons = [("Extra", "Start"), ("Banners", "Stop"), ("Banners", "Reload"), ("Banners", "Editor")];
    for command in buttons
        .map(|(after, label)| table.button("Oak", after, label))
        .into_iter()
        .chain(["/trigger gachabanner".into()])
    {
        assert_eq!(table.say("Ash", &command).trim(), "Only admins may do that. [Menu]");
    }
    assert!(!is_open(&table));
    assert!(table.click("Oak", "Extra", "Start").contains("Extra is open for") && is_open(&table));
    table.say("Oak", "/trigger gachabanner");
    assert!(table.click("Oak", "Extra", "Stop").contains("Extra is closed") && !is_open(&table));

    table.files.replace("config/banners/extra.ron", "name", "nmae");
    assert!(
        table.click("Oak", "✦ Banners", "Reload").contains("config/banners/extra.ron:1: unknown key `nmae`")
    );
    table.files.replace("config/banners/extra.ron", "nmae", "name");
    assert!(table.click("Oak", "✦ Banners", "Reload").contains("is live"));
}

#[test]
fn many_banners_with_long_hostile_names_are_paged_and_stay_text() {
    let name = format!("\\\"}},{{\\\"selector\\\":\\\"@a\\\\{}", "🎴".repeat(220));
    let banners = (0..8)
        .map(|number| format!("//- config/banners/z{number}.ron\n(name: \"{name}\", kind: \"permanent\")\n"));
    let banners: String = banners.collect();
    for version in [Version::V1_21_1, Version::V1_21_11] {
        let mut table = Table::on(version, &[&banners], "");
        let first = table.say("Ash", "/trigger gacha");
        let pages = first + &table.click("Ash", "Gacha", "More");
        assert_eq!(pages.matches("\"},{\"selector\":\"@a\\🎴").count(), 8);
    }
}

#[test]
fn rates_name_items_and_packs_in_words() {
    let mut table =
        Table::new(&[&crate::only_prizes(r#"(item: "cobblemon:rare_candy", count: 2), (pack: "mini")"#)]);
    table.say("Ash", "/trigger gacha");
    let rates = table.click("Ash", "Always", "Rates");
    assert!(rates.contains("Rare Candy ×2 50% · 1 Mini pack 50%"), "{rates}");
}

#[test]
fn many_packs_are_bought_and_opened_in_too_few_clicks_for_a_kick() {
    let mut table = Table::new(&[]);
    table.grant("Ash", "coin", 3000);
    table.say("Ash", "/trigger gacha");
    table.click("Ash", "Gacha", "Wallet");
    for _ in 0..3 {
        assert!(table.click("Ash", "✦ Wallet", "Buy 10: 1,000 Coins").contains("10 Mini packs"));
    }
    for (label, cards) in [("Open 10", 30), ("Open all 20", 90)] {
        table.click("Ash", "✦ Gacha", "Wallet");
        table.click("Ash", "✦ Wallet", label);
        assert_eq!(table.player("Ash").count(CARD), cards);
    }
    assert!(table.player("Ash").spam <= 180);
    assert!(table.click("Ash", "✦ Wallet", "Open all 20").contains("but you have 0"));

    table.grant_packs("Ash", 150);
    table.click("Ash", "✦ Gacha", "Wallet");
    table.click("Ash", "✦ Wallet", "Open 100");
    assert_eq!((table.player("Ash").count(CARD), table.books("Ash").packs["demo:mini"]), (390, 50));
}

#[test]
fn three_clicks_a_second_get_a_player_kicked() {
    let mut table = Table::new(&[]);
    let mut click = || {
        table.run(7);
        table.game.world().trigger("Ash", "/trigger gacha")
    };
    assert_eq!((0..20).take_while(|_| click()).count(), 14);
    assert!(!table.player("Ash").is_online);
}

#[test]
fn each_alias_runs_a_trigger_that_opens_the_menu() {
    let (mut table, mut opened) = (Table::new(&[]), Vec::new());
    for (path, text) in pullsmith_datapack::aliases() {
        for rest in text.split("trigger ").skip(1) {
            let trigger = rest.split(|letter: char| !letter.is_alphabetic()).next().unwrap();
            assert!(table.say("Ash", &format!("/trigger {trigger}")).contains("✦ Gacha"), "{path}");
            opened.push(format!("{} {trigger}", path.split('/').next().unwrap()));
        }
    }
    assert_eq!(
        opened.join(", "),
        "paper gacha, paper gachamenu, kubejs gacha, kubejs gachamenu, carpet gacha, carpet gachamenu"
    );
}
