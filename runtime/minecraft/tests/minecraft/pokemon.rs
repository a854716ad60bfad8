//! Forms, a full PC, and Cobblemon's own saves.

use pullsmith_engine::game::Remedy;
use pullsmith_rules::banner::{Ivs, Pokemon, PokemonTraits};
use pullsmith_testgame::aspects_of;

use crate::{CARD, Table, only_prizes};

#[test]
fn the_form_that_is_shown_is_the_form_that_is_given() {
    let forms = [
        ("rotom", "wash-appliance", "wash-appliance", "Wash Rotom"),
        ("rotom", "appliance=wash", "wash-appliance", "Wash Rotom"),
        ("oricorio", "pau-style", "pa'u-style", "Pa'u Style Oricorio"),
        ("ninetales", "alolan", "alolan", "Alolan Ninetales"),
        ("eevee", "party-hat", "party-hat", "Party Hat Eevee"),
        ("eevee", "shiny", "shiny", "Shiny Eevee"),
    ];
    for (species, written, aspect, title) in forms {
        // With a held item, it is sent as a command of its own.
        for extra in ["", r#", held_item: "apple""#] {
            let shiny = if written == "shiny" { "" } else { ", shiny_chance: 0" };
            let entry = format!(r#"(pokemon: "{species}", aspects: ["{written}"]{shiny}{extra})"#);
            let mut table = Table::new(&[&only_prizes(&entry)]);
            table.pull("Ash", 1);
            table.run(3);
            let ash = table.player("Ash");
            assert_eq!(Vec::from_iter(aspects_of(&ash.pokemon[0])), [aspect], "{entry}");
            assert!(ash.chat_text().contains(title), "{}", ash.chat_text());
        }
    }
}

#[test]
fn a_stored_reward_that_is_shiny_only_by_its_aspects_is_given_shiny() {
    let traits =
        PokemonTraits { pokemon: "eevee".into(), aspects: vec!["shiny".into()], ..Default::default() };
    let ivs = Ivs { hp: 1, attack: 1, defence: 1, special_attack: 1, special_defence: 1, speed: 1 };
    let command =
        pullsmith_datapack::pokemon_command("Ash", &Pokemon { traits, level: 5, shiny: false, ivs });
    assert_eq!(Vec::from_iter(aspects_of(&command)), ["shiny"]);
}

#[test]
fn pokemon_wait_for_room_in_a_full_pc_and_hold_up_nothing_else() {
    for entry in [r#""mew""#, r#"(pokemon: "mew", held_item: "apple")"#] {
        let mut table = Table::new(&[&only_prizes(entry)]);
        table.game.world().player("Ash").boxes = 1;
        table.game.world().player("Ash").pokemon = vec!["pidgey".to_owned(); 33];
        table.pull("Ash", 10);
        table.open("Ash");
        table.settle();
        let ash = table.player("Ash");
        assert_eq!((ash.pokemon.len(), ash.count(CARD), table.books("Ash").rewards_owed), (36, 3, 7));
        assert!(ash.effects.iter().any(|(_, effect)| effect.contains("Make room in your PC")));

        table.game.world().player("Ash").pokemon.retain(|pokemon| pokemon != "pidgey");
        table.settle();
        assert_eq!((table.player("Ash").pokemon.len(), table.statuses()), (10, vec![]), "{entry}");
    }
}

#[test]
fn pokemon_are_still_given_where_cobblemon_cannot_tell_whether_there_is_room() {
    let mut table = Table::new(&[&only_prizes(r#""mew", (pokemon: "mew", held_item: "apple")"#)]);
    table.game.world().has_scripts = false;
    table.pull("Ash", 20);
    table.run(2);
    assert_eq!((table.player("Ash").pokemon.len(), table.statuses()), (20, vec![]));
}

#[test]
fn after_a_hard_kill_pokemon_are_listed_as_probably_kept_and_resent_only_by_id() {
    let mut table = Table::new(&[]);
    table.game.world().save();
    table.pull("Ash", 2);
    table.open("Ash");
    table.run(1);
    table.game.world().tick(600);
    table.game.world().crash();
    table.bridge.round().unwrap_err();
    table.join("Ash");
    let kept: Vec<bool> = table.cases().iter().map(|case| case.why.contains("probably kept")).collect();
    assert_eq!((kept, table.statuses()), (vec![true, true, false, false, false], vec!["rolled_back"; 5]));

    table.settle_cases(Remedy::Resend);
    table.run(1);
    assert_eq!((table.player("Ash").pokemon.len(), table.player("Ash").count(CARD)), (2, 3));
    table.engine.admin().settle_cases(vec![table.cases()[0].id.clone()], Remedy::Resend, None).unwrap();
    table.settle_cases(Remedy::Close);
    table.run(1);
    assert_eq!((table.player("Ash").pokemon.len(), table.statuses()), (3, vec![]));
}
