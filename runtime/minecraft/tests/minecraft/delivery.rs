use std::time::Duration;

use pullsmith_datapack::POLL;
use pullsmith_engine::game::Remedy;
use pullsmith_fixture::{Fixture, GACHA, MINI, MINI_CARDS};
use pullsmith_ledger::Event;
use pullsmith_minecraft::GameError;
use pullsmith_rules::banner::Reward;
use pullsmith_testgame::{Fault, Nbt, Version};

use crate::{
    CARD, PATIENCE, STEP, Table, bridge_to, card_names, eleven_cards, new_game, only_prizes, server_entry,
    set_of,
};

const PERK: &str = r#"(command: "eco give {player} gold", name: "Gold")"#;

#[test]
fn a_card_has_its_name_lore_and_model_in_every_dialect() {
    let names = [
        "Farfetch'd \"X\" \\ é",
        "@a",
        "<b>&\"'",
        "$(t) §kx",
        "\"},{\"selector\":\"@a",
        "'] 64",
        "Charizard",
    ];
    for version in Version::ALL {
        let mut table = Table::on(version, &[&set_of(&names.map(String::from))], "");
        let opened = table.open("Ash");
        table.run(200);
        let ash = table.player("Ash");
        assert_eq!(card_names(&ash), opened.iter().map(|name| name.replace('§', "")).collect::<Vec<_>>());
        let holo = ash.inventory.last().unwrap();
        assert_eq!(holo.lines, ["Charizard", "7/7", "Mini · Rare Holo"]);
        let model = &holo.components["minecraft:custom_model_data"];
        assert_eq!(model.pasted(), if version == Version::V1_21_1 { "1015" } else { "{floats:[1015.0f]}" });
        for name in card_names(&ash) {
            assert!(ash.effects.iter().any(|(_, effect)| *effect == format!("title {name}")), "{name}");
        }
        assert_eq!(table.books("Ash").rewards_owed, 0);
    }
}

#[test]
fn with_the_mods_target_cards_are_its_items_and_its_packs_are_never_given() {
    let mut table = Table::on(Version::V1_21_1, &[&eleven_cards()], "pack.target = \"cobblemontcg\"");
    table.game.world().mods.insert("cobblemontcg".into());
    table.take_packs("Ash", 1, pullsmith_testgame::Hand::Main);
    table.right_click("Ash");
    let ash = table.player("Ash");
    assert_eq!((ash.count("cobblemontcg:tcg_card"), ash.stacks().count()), (11, 11));
    let holo = &ash.inventory[10].components;
    assert_eq!(holo["cobblemontcg:tcg_card"].pasted(), r#"{holo:1b,number:11,set:"demo:mini"}"#);
    assert_eq!(holo["minecraft:custom_model_data"], Nbt::Int(1023));
}

#[test]
fn a_pokemon_is_spelt_out_as_it_was_rolled() {
    let vulpix = r#"(pokemon: "vulpix", aspects: ["alolan"], level: 30, shiny_chance: 1, nature: "timid""#;
    for (extra, written) in
        [("", ""), (r#", held_item: "cobblemon:leftovers""#, " held_item=cobblemon:leftovers")]
    {
        let mut table = Table::new(&[&only_prizes(&format!("{vulpix}{extra})"))]);
        let Event::Pull { pulls, .. } = table.pull("Ash", 1).event else { panic!("not a pull") };
        let Reward::Pokemon(won) = &pulls[0].reward else { panic!("not a Pokémon") };
        let [a, b, c, d, e, f] = won.ivs.to_array();
        table.run(1);
        let ivs = format!(
            "hp_iv={a} attack_iv={b} defence_iv={c} special_attack_iv={d} special_defence_iv={e} speed_iv={f}"
        );
        assert_eq!(
            table.player("Ash").pokemon,
            [format!("vulpix alolan level=30 shiny=true nature=timid{written} {ivs}")]
        );
        assert_eq!(table.statuses(), [""; 0]);
    }
}

#[test]
fn a_pack_or_a_ten_pull_is_one_command_and_idling_is_one_a_poll() {
    let mut table = Table::new(&[&eleven_cards()]);
    (0..200).for_each(|number| table.game.world().player(&format!("Player{number}")).is_online = true);
    table.run(2);
    assert_eq!(table.commands_during(|table| table.run(20)), [POLL; 20]);
    table.open("Ash");
    assert_eq!(table.commands_during(|table| table.run(1)).len(), 2);
    table.pull("Ash", 10);
    assert_eq!(table.commands_during(|table| table.run(1)).len(), 2);
    assert_eq!((table.player("Ash").count(CARD), table.player("Ash").pokemon.len()), (11, 10));
}

#[test]
fn rewards_wait_for_a_player_who_is_offline_or_dead_and_follow_a_new_name() {
    let mut table = Table::new(&[]);
    table.open("Misty");
    table.settle();
    table.join("Misty");
    assert_eq!(table.player("Misty").count(CARD), 3);

    table.game.world().player("Misty").is_dead = true;
    table.open("Misty");
    table.settle();
    assert_eq!(table.books("Misty").rewards_owed, 3);
    table.game.world().leave("Misty");
    table.game.world().player("Misty").is_dead = false;
    table.game.world().player("Misty").name = ".New_Name".into();
    table.join(".New_Name");
    table.settle();
    assert_eq!((table.player(".New_Name").count(CARD), table.books(".New_Name").rewards_owed), (6, 0));
}

#[test]
fn a_full_inventory_drops_the_rest_but_in_creative_mode_they_wait() {
    for is_creative in [false, true] {
        let mut table = Table::new(&[&eleven_cards()]);
        table.game.world().command(&format!("give Ash minecraft:dirt {}", 32 * 64));
        table.game.world().player("Ash").is_creative = is_creative;
        table.open("Ash");
        table.run(1);
        let (dropped, owed) = (table.player("Ash").dropped.len(), table.books("Ash").rewards_owed);
        assert_eq!((dropped, owed), if is_creative { (0, 7) } else { (7, 0) });
        table.game.world().player("Ash").inventory.retain(|stack| stack.item == CARD);
        table.settle();
        assert_eq!(table.player("Ash").count(CARD), 11);
    }
}

#[test]
fn when_a_player_leaves_after_4_of_11_cards_7_wait_and_none_is_repeated() {
    let names: Vec<String> = (10..21).map(|number| format!("{}{number}", "가".repeat(85))).collect();
    let mut table = Table::new(&[&set_of(&names)]);
    let opened = table.open("Ash");
    table.game.fail_next(STEP, Fault::Then(|world| world.leave("Ash")));
    table.settle();
    assert_eq!((table.player("Ash").count(CARD), table.books("Ash").rewards_owed), (4, 7));
    assert_eq!(table.commands_during(|table| table.run(100)), [POLL; 100]);
    table.join("Ash");
    assert_eq!((card_names(&table.player("Ash")), table.statuses()), (opened, vec![]));
}

#[test]
fn a_step_that_is_cut_off_is_settled_by_the_marker() {
    let delays = (0..6).map(Fault::Delay);
    for fault in
        [Fault::LoseCommand, Fault::LoseReply, Fault::BlankReply, Fault::Stall].into_iter().chain(delays)
    {
        for crashes in [false, true] {
            let mut table = Table::new(&[&eleven_cards()]);
            if matches!(fault, Fault::Stall) {
                table.bridge = bridge_to(&table.engine, 0, Duration::from_millis(500));
            }
            let opened = table.open("Ash");
            table.game.fail_next(STEP, fault);
            while !table.game.world().received.iter().any(|command| command.starts_with(STEP)) {
                table.bridge.round().ok();
            }
            if crashes || matches!(fault, Fault::Stall) {
                table.restart_pullsmith();
            }
            table.settle();
            assert_eq!((card_names(&table.player("Ash")), table.statuses()), (opened, vec![]), "{fault:?}");
        }
    }
}

#[test]
fn a_step_that_the_game_saved_before_it_restarted_is_not_in_doubt() {
    let mut table = Table::new(&[]);
    table.open("Ash");
    table.game.fail_next(STEP, Fault::Then(|world| world.restart()));
    table.bridge.round().unwrap_err();
    table.join("Ash");
    assert_eq!((table.player("Ash").count(CARD), table.statuses()), (3, vec![]));
}

#[test]
fn a_step_that_a_crash_may_have_swallowed_is_unknown_and_never_resent_blind() {
    let mut table = Table::new(&[]);
    table.open("Ash");
    // Leaving saves the player, but not the marker.
    table.game.fail_next(
        STEP,
        Fault::Then(|world| {
            world.leave("Ash");
            world.crash();
        }),
    );
    table.bridge.round().unwrap_err();
    table.join("Ash");
    table.settle();
    assert_eq!((table.player("Ash").count(CARD), table.statuses()), (3, vec!["unknown"; 3]));
    table.settle_cases(Remedy::Close);
    table.settle();
    assert_eq!((table.player("Ash").count(CARD), table.statuses()), (3, vec![]));
}

#[test]
fn a_rollback_flags_just_what_it_undid_and_staff_resend_it_once() {
    let mut table = Table::new(&[]);
    table.open("Ash");
    table.run(1);
    table.game.world().save();
    let lost = table.open("Ash");
    table.run(1);
    table.game.world().crash();
    table.bridge.round().unwrap_err();
    table.join("Ash");
    let cases = table.cases();
    assert_eq!((table.player("Ash").count(CARD), table.statuses()), (3, vec!["rolled_back"; 3]));
    assert!(cases.iter().zip(&lost).all(|(case, name)| case.what.starts_with(name) && case.player == "Ash"));

    let ids: Vec<String> = cases.into_iter().map(|case| case.id).collect();
    let with_a_slip = [ids.clone(), vec!["1-0".into()]].concat();
    assert_eq!(
        table.engine.admin().settle_cases(with_a_slip, Remedy::Resend, None).unwrap_err().code(),
        "not_found"
    );
    table.engine.admin().settle_cases(ids.clone(), Remedy::Resend, None).unwrap();
    table.run(1);
    assert_eq!(table.engine.admin().settle_cases(ids, Remedy::Resend, None).unwrap_err().code(), "not_found");
    assert_eq!((table.player("Ash").count(CARD), table.statuses()), (6, vec![]));
}

#[test]
fn a_reload_or_a_restart_flags_nothing() {
    let mut table = Table::new(&[]);
    table.open("Ash");
    let mut is_due = true;
    table.game.intercept(move |command, world| {
        if command.starts_with(STEP) && std::mem::take(&mut is_due) {
            world.reload();
        }
        Fault::None
    });
    table.run(2);
    table.game.world().restart();
    table.bridge.round().unwrap_err();
    table.join("Ash");
    assert_eq!((table.player("Ash").count(CARD), table.statuses()), (3, vec![]));
}

#[test]
fn a_command_is_run_once_and_is_unknown_if_its_reply_is_lost() {
    let mut table = Table::new(&[&only_prizes(PERK)]);
    table.pull("Ash", 2);
    table.run(1);
    assert_eq!((table.player("Ash").perks, table.statuses()), (vec!["gold".to_owned(); 2], vec![]));
    table.pull("Ash", 1);
    table.game.fail_next("eco give Ash", Fault::LoseReply);
    table.bridge.round().unwrap_err();
    table.settle();
    assert_eq!((table.player("Ash").perks.len(), table.statuses()), (3, vec!["unknown"]));
}

#[test]
fn a_command_waits_for_a_player_who_left_just_before_it() {
    let mut table = Table::new(&[&only_prizes(PERK)]);
    table.pull("Ash", 1);
    table.game.fail_next("execute as", Fault::Then(|world| world.leave("Ash")));
    table.settle();
    assert_eq!((table.books("Ash").rewards_owed, table.statuses()), (1, vec![]));
    table.join("Ash");
    assert_eq!(table.player("Ash").perks, ["gold"]);
}

#[test]
fn what_the_game_refuses_is_listed_and_holds_up_nothing_else() {
    let addon = GACHA.replacen("tiers:", "addon_species: [\"missingno\"], tiers:", 1);
    let refused = [
        (r#"(item: "minecraft:missingno")"#, "failed"),
        (r#"(item: "cobblemon:unstackable", count: 101)"#, "failed"),
        (r#"(command: "nonsense {player}")"#, "failed"),
        (r#"(command: "give {player} dirt 6401")"#, "failed"),
        (r#""missingno""#, "unknown"),
    ];
    for (entry, status) in refused {
        let mut table = Table::new(&[&addon, &only_prizes(entry)]);
        table.open("Ash");
        table.pull("Ash", 1);
        table.open("Ash");
        table.run(2);
        assert_eq!((table.player("Ash").count(CARD), table.statuses()), (6, vec![status]), "{entry}");
    }
    let mut table = Table::new(&[]);
    table.game.world().mods.remove("cobblemon");
    table.pull("Ash", 10);
    table.run(2);
    assert_eq!(table.statuses(), ["failed"; 10]);
    table.game.world().mods.insert("cobblemon".into());
    table.settle_cases(Remedy::Resend);
    table.run(1);
    assert_eq!(table.player("Ash").pokemon.len(), 10);
}

#[test]
fn without_the_data_pack_rewards_stay_owed() {
    let mut table = Table::new(&[]);
    table.game.world().install(&Default::default());
    table.open("Ash");
    (0..2).for_each(|_| assert!(matches!(table.bridge.round(), Err(GameError::NoDataPack))));
    assert_eq!(table.books("Ash").rewards_owed, 3);
    table.game.world().install(&pullsmith_datapack::files());
    table.run(1);
    assert_eq!((table.player("Ash").count(CARD), table.statuses()), (3, vec![]));
}

#[test]
fn a_card_is_still_given_after_its_set_is_deleted() {
    let mut table = Table::new(&[]);
    let opened = table.open("Misty");
    table.files.remove("data/demo");
    table.engine.reload().unwrap();
    table.join("Misty");
    assert_eq!(card_names(&table.player("Misty")), opened);
}

#[test]
fn of_two_servers_that_race_only_one_gives_each_reward() {
    let (mut table, other) = (Table::new(&[]), new_game(Version::V1_21_11));
    table
        .files
        .write("config/server.toml", table.files.read("config/server.toml") + &server_entry("other", &other));
    let mut second = bridge_to(&table.engine, 1, PATIENCE);
    other.world().join("Ash");
    (0..5).for_each(|_| drop(table.pull("Ash", 100)));
    std::thread::scope(|threads| {
        threads.spawn(|| while second.round().unwrap() {});
        table.run(1);
    });
    table.run(1);
    let given = table.player("Ash").pokemon.len() + other.world().player("Ash").pokemon.len();
    assert_eq!((given, table.books("Ash").rewards_owed, table.statuses()), (500, 0, vec![]));
}

#[test]
fn long_korean_text_is_measured_in_bytes_and_caught_before_it_is_owed() {
    let errors = |files: &Fixture| -> Vec<String> {
        let found = crate::root_of(files).check().diagnostics.into_iter();
        found.filter(|found| found.is_error()).map(|found| found.message).collect()
    };
    let files = Fixture::new(&[GACHA, MINI, "//- config/server.toml\ncommands.allow = [\"eco\"]"]);
    files.replace(MINI_CARDS, "Onix", &"가".repeat(250));
    assert_eq!(errors(&files), [""; 0]);
    files.replace(pullsmith_fixture::MINI_SET, "Mini", &"나".repeat(160));
    files.add(&only_prizes(&format!("(command: \"eco give {{player}} {}\")", "다".repeat(480))));
    let found = errors(&files);
    assert_eq!(found[0], "giving this prize in the game takes 1486 bytes, past RCON's limit of 1446");
    assert!(
        found[1].starts_with("giving card 5 of `demo:mini` in the game takes 14") && found.len() == 2,
        "{found:?}"
    );
}

#[test]
fn a_reward_that_staff_resent_is_not_given_again_if_the_game_turns_out_to_have_it() {
    let mut table = Table::new(&[]);
    table.open("Ash");
    table.game.fail_next(STEP, Fault::LoseReply);
    table.bridge.round().unwrap_err();
    let later = table.engine.root().now() + std::time::Duration::from_secs(600);
    let root = crate::root_of(&table.files).with_clock(std::sync::Arc::new(move || later));
    let resent = pullsmith_engine::Engine::open(&root)
        .unwrap()
        .0
        .admin()
        .settle_all_cases(Remedy::Resend, None)
        .unwrap();
    table.settle();
    assert_eq!((resent.ids.len(), table.player("Ash").count(CARD)), (3, 3));
}
