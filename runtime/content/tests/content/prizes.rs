use pullsmith_fixture::{Fixture, GACHA, MINI, MINI_CARDS};
use pullsmith_rules::banner::{PokemonRecipe, Prize};
use pullsmith_rules::chance::Chance;

use crate::banners::{prizes, with_entries};
use crate::{check, check_edit};

fn pokemon(species: &str, keys: &str) -> Fixture {
    with_entries(&format!("(pokemon: \"{species}\", {keys})"))
}

fn recipe(fixture: &Fixture) -> PokemonRecipe {
    let Prize::Pokemon(recipe) = prizes(fixture).remove(0) else { panic!("it is no Pokémon") };
    *recipe
}

#[test]
fn a_feature_and_its_value_are_stored_as_written() {
    for (species, aspect) in
        [("rotom", "appliance=wash"), ("oricorio", "dance_style=pa'u"), ("eevee", "hat=party")]
    {
        let fixture = pokemon(species, &format!("aspects: [\"{aspect}\"]"));
        check(&fixture, &[]);
        assert_eq!(recipe(&fixture).traits.aspects, [aspect]);
    }
}

#[test]
fn shiny_and_a_gender_among_aspects_do_what_they_say() {
    let eevee = recipe(&pokemon("eevee", r#"aspects: ["shiny", "female"]"#));
    assert_eq!((eevee.shiny_chance, eevee.traits.gender.as_deref()), (Chance::ALWAYS, Some("female")));
    assert!(eevee.traits.aspects.is_empty());
}

#[test]
fn an_aspect_that_would_not_be_given_says_what_to_write() {
    for (keys, found) in [
        (r#"aspects: ["wash-appliance"]"#, "warning … write `appliance=wash`"),
        (r#"aspects: ["alola"]"#, "warning … did you mean `alolan`?"),
        (r#"aspects: ["party_hat"]"#, "warning … `party_hat=true`"),
        (r#"aspects: ["appliance=wsah"]"#, "warning … not one of Cobblemon's own forms"),
        (r#"aspects: ["Appliance = Wash"]"#, "error … write `appliance=wash`"),
        (r#"aspects: ["level=100"]"#, "error … not a form"),
        (r#"aspects: ["shiny=true"]"#, "error … `shiny_chance`"),
        (r#"aspects: ["shiny"], shiny_chance: 0"#, "error … contradicts `shiny_chance`"),
        (r#"aspects: ["male"], gender: "female""#, "error … contradicts the gender"),
        (r#"aspects: ["appliance=wash", "appliance=fan"]"#, "error … contradicts `appliance=wash`"),
    ] {
        check(&pokemon("rotom", keys), &[found]);
    }
}

#[test]
fn more_than_a_hundred_stacks_are_refused() {
    for (item, most) in
        [("diamond_sword", 100), ("ender_pearl", 1600), ("pig_spawn_egg", 6400), ("mod:axe", 6400)]
    {
        check(&with_entries(&format!("(item: \"{item}\", count: {most})")), &[]);
        check(
            &with_entries(&format!("(item: \"{item}\", count: {})", most + 1)),
            &[&format!("error … {most}")],
        );
    }
}

#[test]
fn another_programs_placeholder_gets_ours_suggested() {
    let with = |command: &str| {
        let fixture = with_entries(&format!("(command: {command:?})"));
        fixture.write("config/server.toml", "commands.allow = [\"give\", \"execute\", \"tellraw\"]");
        fixture
    };
    for winner in
        ["%player%", "%player_name%", "{Player}", "${player}", "{{player}}", "<player>", "$player", "@s"]
    {
        check(&with(&format!("give {winner} emerald")), &["error … write `{player}`"]);
    }
    check(&with("give @p emerald"), &["warning … write `{player}`"]);
    check(&with("give {player} emerald %amount%"), &["warning … `%amount%` is not filled in"]);
    for command in [
        r#"tellraw @a {"text":"Go","clickEvent":{"action":"run_command","value":"/tp @s 0 64 0"}}"#,
        "execute as {player} at @s run give @s emerald",
        "give {player} stick[custom_data={name:1}]",
        r#"tellraw @a {"text":"<red>{player} won 50% or 100%"}"#,
    ] {
        check(&with(command), &[]);
    }
}

#[test]
fn colour_codes_in_names_get_the_plain_name_suggested() {
    let named = |name: &str, found: &[&str]| check_edit(&[GACHA], "config/banners/a.ron", "A", name, found);
    for name in [
        "<red>Vote &6Crate",
        "&b&lVote Crate",
        "§aVote Crate",
        "&#ff00aaVote Crate",
        "<gradient:red:blue>Vote Crate</gradient>",
    ] {
        named(name, &["warning … shown to players as text … write `Vote Crate`"]);
    }
    for name in ["Sun & Moon", "R&D", "Q&A", "black&blue", "I <3 Mew", "<Unown>"] {
        named(name, &[]);
    }
    check_edit(&[MINI], MINI_CARDS, "Onix", "&7Onix", &["warning … cards.csv:6 … write `Onix`"]);
}
