//! What players read in each language.

use std::collections::BTreeSet;

use pullsmith_engine::Request;
use pullsmith_testgame::{Hand, Version};
use pullsmith_view::{PSEUDO, Wording};

use crate::tour::{table_for_tour, tour};
use crate::{PACK, Table, eleven_cards, named, set_of};

fn game_messages() -> Vec<String> {
    let english = Wording::built_in().english();
    english.ids().filter(|id| id.starts_with("chat-") || id.starts_with("pack-")).map(str::to_owned).collect()
}

/// An owner's file that overrides every message of the game.
fn overrides(tag: &str, text: impl Fn(&str) -> String) -> String {
    let messages: String = game_messages().iter().map(|id| format!("{id} = {}\n", text(id))).collect();
    format!("//- config/lang/{tag}.ftl\n{messages}")
}

fn choose(table: &mut Table, name: &str, language: &str) {
    table.engine.play().set_language(&named(name), Some(language)).unwrap();
}

fn click_while_away(table: &Table, name: &str) -> String {
    table.game.world().tick(70);
    assert!(table.game.world().trigger(name, "/trigger gacha"));
    table.game.world().tick(1);
    table.player(name).chat_text().lines().last().unwrap().to_owned()
}

#[test]
fn the_pseudo_language_leaves_no_english_on_any_page_or_notice() {
    let mut table = table_for_tour(Version::V1_21_5, PSEUDO, "");
    let revision = table.engine.live().unwrap().revision().id.clone();
    let mut read = tour(&mut table);
    // Cards, players, revisions and languages have the same names for everybody, and diagnostics are in English.
    let live = table.engine.live().unwrap();
    let cards =
        ["Charizard", "Dragonair", "Abra", "Flabébé", "Onix", "Bill", "Misty", "Ash"].map(String::from);
    let languages = live.wording().languages().iter().map(|language| language.own_name());
    for name in languages.chain(cards).chain([revision, live.revision().id.clone()]) {
        read = read.replace(&name, "");
    }
    let is_english = |line: &&str| line.contains(|letter: char| letter.is_ascii_alphabetic());
    let english: BTreeSet<&str> =
        read.lines().filter(is_english).filter(|line| !line.starts_with("config/")).collect();
    assert!(read.matches('⟦').count() > 500 && english.is_empty(), "{english:#?}");
}

#[test]
fn the_tour_meets_nearly_every_message() {
    let read = tour(&mut table_for_tour(Version::V1_21_1, "de", &overrides("de", |id| format!("<{id}>"))));
    let mut unseen = game_messages();
    // These need a slow machine, a rule plugin, a change of language, the resource pack, a screen or a stand.
    let out_of_reach = "chat-please-wait chat-busy chat-rates-estimated chat-rates-first-pull chat-language-set pack-description \
        chat-menus-are-in-chat chat-menus-are-on-screen chat-menus-in-chat chat-menus-on-screen chat-settings-menus \
        chat-stand-click chat-stand-empty";
    unseen
        .retain(|id| !read.contains(&format!("<{id}>")) && !out_of_reach.split(' ').any(|other| other == id));
    assert_eq!(unseen, [""; 0]);
}

#[test]
fn every_page_and_delivery_fits_rcon_in_every_language() {
    for (language, version) in Wording::built_in().languages().iter().zip(Version::ALL.into_iter().cycle()) {
        let read = tour(&mut table_for_tour(version, language.tag(), ""));
        let cut: Vec<&str> = read
            .lines()
            .filter(|line| line.replace(&language.text("chat-please-wait"), "").contains('…'))
            .collect();
        assert!(cut.is_empty(), "{cut:#?}");
        assert!(!read.contains("chat-") && !read.contains(['\u{a0}', '\u{202f}']), "{read}");
        assert!(read.contains(&language.text("pack-away").replace('\u{a0}', " ")), "{read}");
    }
}

#[test]
fn very_long_overrides_are_cut_to_fit_and_stay_text() {
    let long = format!("\"}},'\\\"selector\":\"@a 100%% §k{}", "가\\🎴'".repeat(300)).replace('}', "{\"}\"}");
    let names =
        ["name-set-mini", "name-rarity-common", "name-currency-wish", "name-banner-always", "name-tier-rare"];
    let names: String = names.map(|id| format!("{id} = {long}\n")).concat();
    for version in [Version::V1_21_1, Version::V1_21_5] {
        let files = overrides("en", |_| long.clone()) + &names;
        let read = tour(&mut table_for_tour(version, "en", &files));
        assert!(read.contains("\"},'\\\"selector\":\"@a 100%% k가\\🎴'") && read.contains('…'));
    }
}

#[test]
fn a_player_chooses_a_language_in_the_menu_and_others_keep_the_default() {
    let mut table = Table::on(Version::V1_21_1, &[], "language = \"es\"");
    table.join("Misty");
    table.grant("Ash", "wish", 1200);
    assert!(table.say("Ash", "/trigger gacha").contains("[Cartera]"));
    assert!(table.click("Ash", "Gacha", "Idioma").contains("[Español] ✔"));
    assert!(table.click("Ash", "✦ Idioma", "Français").contains("Langue : Français."));
    assert_eq!(table.engine.play().language(&named("Ash")).unwrap().as_deref(), Some("fr"));
    let home = table.say("Ash", "/trigger gacha");
    assert!(home.contains("1 200 Vœux") && home.contains("[Tirer ×10 : 10 Vœux]"), "{home}");
    assert!(table.say("Misty", "/trigger gacha").contains("Tu cartera está vacía"));

    table.click("Ash", "Gacha", "Langue");
    assert!(table.click("Ash", "✦ Langue", "Langue du serveur").contains("Idioma: Español."));
    assert!(click_while_away(&table, "Ash").starts_with("Los sobres"));
}

#[test]
fn the_data_pack_speaks_each_players_language_while_pullsmith_is_away_and_follows_an_edit() {
    for version in Version::ALL {
        let mut table = Table::on(version, &[], "language = \"fr\"");
        table.join("Misty");
        choose(&mut table, "Misty", "ko");
        table.say("Misty", "/trigger gacha");
        table.game.world().restart();
        ["Ash", "Misty", "Gary"].iter().for_each(|name| table.game.world().join(name));
        assert!(click_while_away(&table, "Misty").starts_with("지금은 팩과 배너를"));
        assert!(click_while_away(&table, "Gary").starts_with("Les boosters et les bannières"));

        table.files.write("config/lang/ko.ftl", "pack-away = 점검 중 \"100%\"");
        table.engine.reload().unwrap();
        table.bridge.round().unwrap_err();
        table.run(2);
        assert_eq!(click_while_away(&table, "Misty"), "점검 중 \"100%\"");
    }
}

#[test]
fn a_crowd_that_is_online_at_the_start_costs_a_command_for_each_who_reads_another_language() {
    let mut table = Table::new(&[]);
    (0..40).for_each(|number| table.join(&format!("Player{number}")));
    ["Player3", "Player30"].into_iter().for_each(|name| choose(&mut table, name, "fr"));
    table.restart_pullsmith();
    let assignments = |table: &mut Table| {
        let commands = table.commands_during(|table| table.run(1));
        commands.iter().filter(|command| command.contains("pullsmith.language")).count()
    };
    let by_round: Vec<usize> = (0..6).map(|_| assignments(&mut table)).collect();
    assert!(
        by_round.iter().sum::<usize>() == 3 && by_round[1..].iter().all(|&count| count <= 1),
        "{by_round:?}"
    );
    let away = |tag: &str| Wording::built_in().find(tag).unwrap().text("pack-away").replace('\u{a0}', " ");
    assert!(click_while_away(&table, "Player30").ends_with(&away("fr")));
    assert!(click_while_away(&table, "Player4").ends_with(&away("en")));
}

#[test]
fn a_data_pack_that_has_never_met_pullsmith_speaks_english() {
    let game = crate::new_game(Version::V1_21_1);
    game.world().join("Ash");
    assert!(game.world().trigger("Ash", "/trigger gacha"));
    game.world().tick(1);
    assert!(game.world().player("Ash").chat_text().starts_with("Packs and banners are away"));
}

#[test]
fn the_brand_makes_the_prefix_of_pages_and_notices() {
    let brand = "brand = { name = \"Pallet \\\"Town\\\"\", accent = \"#12ab34\" }\ncurrencies.wish = { name = \"Star\", plural = \"Stars\" }";
    let mut table = Table::on(Version::V1_21_5, &[], brand);
    assert!(table.say("Ash", "/trigger gacha").starts_with("[Pallet \"Town\"] ✦ Gacha"));
    let refusal = table.click("Ash", "Always", "Pull ×10: 10 Stars");
    assert_eq!(refusal.trim(), "[Pallet \"Town\"] That needs 10 Stars, but you have 0. [Menu]");
    assert!(click_while_away(&table, "Ash").starts_with("[Pallet \"Town\"] Packs and banners are away"));
    let chat = table.player("Ash").chat;
    let prefixes = chat.iter().flatten().filter(|part| part["text"] == "[Pallet \"Town\"] ");
    assert_eq!(prefixes.map(|part| &part["color"]).collect::<Vec<_>>(), ["#12ab34"; 3]);
}

#[test]
fn items_are_the_same_for_readers_of_any_language_and_the_show_is_in_their_own() {
    let cards = set_of(&["100%% Abra", "50% \"Mew\""].map(String::from)).replace("Mini", "Mini %s");
    for version in Version::ALL {
        let mut table = Table::on(version, &[&cards], "language = \"fr\"");
        let mut inventories = Vec::new();
        for language in ["fr", "ko"] {
            choose(&mut table, "Ash", language);
            table.open("Ash");
            table.take_packs("Ash", 1, Hand::Main);
            table.grant("Ash", "wish", 1);
            table.ask("Ash", Request::TakeCurrency { currency: "wish".into(), count: 1 });
            table.run(1);
            inventories.push(std::mem::take(&mut table.game.world().player("Ash").inventory));
        }
        assert_eq!(inventories[0], inventories[1]);
        let lines: BTreeSet<String> = inventories[0].iter().map(|stack| stack.lines.join(" | ")).collect();
        let expected = [
            "100%% Abra | 1/2 | Mini %s · Commune",
            "50% \"Mew\" | 2/2 | Mini %s · Rare holo",
            "Booster Mini %s | Clic droit pour ouvrir",
            "Vœu | Clic droit pour l’ajouter à votre portefeuille",
        ];
        assert_eq!(Vec::from_iter(lines), expected);
        table.game.world().tick(400);
        assert!(table.player("Ash").chat_text().contains("Mini %s 부스터 팩 우클릭하여 열기"));
        assert_eq!(inventories[0].iter().filter(|stack| stack.item == PACK).count(), 2);
    }
}

#[test]
fn a_pack_of_eleven_cards_is_one_command_within_a_networks_budget_in_every_language() {
    let mut table = Table::on(Version::V1_21_1, &[&eleven_cards()], "pack.card_item = \"ominous_trial_key\"");
    for language in Wording::built_in().languages() {
        choose(&mut table, "Ash", language.tag());
        table.open("Ash");
        let mut steps = table.commands_during(|table| table.run(1));
        steps.retain(|command| command.starts_with(crate::STEP));
        assert!(steps.len() == 1 && steps[0].len() <= 1190, "{steps:?}");
    }
}
