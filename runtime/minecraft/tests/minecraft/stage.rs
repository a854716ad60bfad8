//! The show in the world: what a player sees of it, and that nothing of it is ever left.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};
use pullsmith_datapack::glyphs::WITHOUT_PACK;
use pullsmith_rules::dice::{Dice, SeededDice};
use pullsmith_testgame::{Content, EntityKind, GROUND, Hand, Place, Sighting, Translations, Version, World};

use crate::{CARD, PACK, Table, eleven_cards, only_prizes, set_of};

/// The game's default field of view is 70 degrees high. This window is 4:3, and so narrower than most.
const VIEW: Vec2 = Vec2::new(0.7 * 4.0 / 3.0, 0.7);
const CARD_SHAPE: f32 = 256.0 / 352.0;

/// No show lasts this long.
const WHOLE_SHOW: u32 = 900;

pub const TIERS: &str = r#"//- config/banners/always.ron
(name: "Always", kind: "permanent", tiers: [(id: "legendary", chance: 0, pity: (hard: 10)), (id: "common")],
 pools: {"legendary": (others: [(pokemon: "vulpix", aspects: ["alolan"], level: 50, shiny_chance: 0)]),
  "common": (others: [(currency: "coin", amount: 5), (item: "diamond"), (pack: "mini"), (pokemon: "abra", shiny_chance: 0)])})"#;

fn with_pack() -> Translations {
    let file = format!(r#"{{"{WITHOUT_PACK}": ""}}"#).into_bytes();
    Translations::load(&BTreeMap::from([("assets/pullsmith/lang/en_us.json".to_owned(), file)]), "en_us")
}

impl Table {
    fn put(&self, name: &str, place: Place) {
        self.game.world().player(name).place = place;
    }

    /// Uses a pack, and runs until its cards have arrived.
    pub fn use_pack(&mut self, name: &str) {
        self.game.world().player(name).inventory.clear();
        self.take_packs(name, 1, Hand::Main);
        self.run(20);
        self.game.world().player(name).effects.clear();
        self.game.world().right_click(name);
        self.run(2);
    }

    pub fn pull_ten(&mut self, name: &str) {
        self.grant(name, "wish", 10);
        self.run(2);
        self.say(name, "/trigger gacha");
        self.click(name, "Always", "Pull ×10");
    }

    fn sight(&self, name: &str) -> Vec<Sighting> {
        let viewer = self.player(name);
        self.game.world().sight(&viewer)
    }

    /// Returns what a player sees in each tick, until the show has ended.
    fn film(&self, name: &str) -> Vec<Vec<Sighting>> {
        let frame = |_| {
            self.game.world().tick(1);
            let is_running = !self.game.world().entities().is_empty();
            is_running.then(|| self.sight(name))
        };
        let frames: Vec<_> = (0..WHOLE_SHOW).map_while(frame).collect();
        assert!(self.game.world().entities().is_empty());
        frames
    }

    fn tagged(&self, tag: &str) -> usize {
        self.game
            .world()
            .entities()
            .iter()
            .filter(|entity| entity.tags.contains(&format!("pullsmith.{tag}")))
            .count()
    }

    fn titles(&self, name: &str) -> Vec<String> {
        self.player(name)
            .effects
            .iter()
            .filter_map(|(_, it)| Some(it.strip_prefix("title ")?.to_owned()))
            .collect()
    }

    fn tick_until(&self, what: &str, is_reached: impl Fn(&Self) -> bool) {
        let ticks =
            (0..WHOLE_SHOW).take_while(|_| !is_reached(self)).inspect(|_| self.game.world().tick(1)).count();
        assert!(ticks < WHOLE_SHOW as usize, "{what} never came");
    }
}

fn parts<'a>(frame: &'a [Sighting], tag: &str) -> Vec<&'a Sighting> {
    frame.iter().filter(|it| it.tags.contains(&format!("pullsmith.{tag}"))).collect()
}

fn faces_eye(part: &Sighting) -> bool {
    part.matrix.z_axis.normalize().z > 0.999
}

fn words(part: &Sighting) -> String {
    let Content::Text { text, .. } = &part.content else { panic!("{part:?} is no text") };
    Translations::default().read(text)
}

/// Returns a card's corners on a screen that is one block from the eye, against the clock from the lower left.
fn outline(card: &Sighting) -> [Vec2; 4] {
    [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| {
        let corner = card.matrix.transform_point3(Vec3::new(x * CARD_SHAPE / 2.0, y / 2.0, 0.0));
        assert!(corner.z < -0.3);
        corner.truncate() / -corner.z
    })
}

/// Two convex shapes are apart if all of one lies beyond an edge of the other.
fn are_apart(one: [Vec2; 4], other: [Vec2; 4]) -> bool {
    let beyond = |own: [Vec2; 4], rest: [Vec2; 4]| {
        (0..4)
            .any(|at| rest.iter().all(|point| (own[(at + 1) % 4] - own[at]).perp_dot(*point - own[at]) < 0.0))
    };
    beyond(one, other) || beyond(other, one)
}

/// Returns the first frame in which all `count` cards are at rest and face up, having checked how they lie.
fn spread(frames: &[Vec<Sighting>], count: usize) -> &[Sighting] {
    let is_spread = |pair: &&[Vec<Sighting>]| {
        let is_still = pair[0].iter().zip(&pair[1]).all(|(one, other)| one.matrix == other.matrix);
        is_still
            && parts(&pair[0], "label").len() == count
            && parts(&pair[0], "body").into_iter().all(faces_eye)
    };
    let frame = &frames.windows(2).find(is_spread).expect("a frame with every card face up")[0];
    let cards: Vec<[Vec2; 4]> = parts(frame, "body").into_iter().map(outline).collect();
    assert_eq!(cards.len(), count);
    for (index, card) in cards.iter().enumerate() {
        let (along, up) = ((card[1] - card[0]).normalize(), (card[3] - card[0]).normalize());
        assert!(along.x > 0.99 && up.y > 0.99, "mirrored or tilted: {card:?}");
        assert!(card.iter().all(|corner| corner.abs().cmplt(VIEW).all()), "out of view: {card:?}");
        assert!(
            cards[..index].iter().all(|other| are_apart(*card, *other)),
            "card {index} of {count} overlaps"
        );
    }
    assert!(
        frame.iter().all(|part| faces_eye(part) && part.matrix.x_axis.x > 0.0 && part.matrix.y_axis.y > 0.0)
    );
    frame
}

#[test]
fn a_pack_tears_and_its_cards_turn_commons_first_and_the_holo_ends_large() {
    for version in Version::ALL {
        let mut table = Table::on(version, &[&eleven_cards()], "");
        table.game.world().player("Ash").translations = with_pack();
        table.join("Misty");
        table.put("Misty", Place::at(-3.0, 0.5));
        table.use_pack("Ash");
        assert_eq!(table.player("Ash").count(CARD), 11);
        let mut frames = Vec::new();
        assert_eq!(table.commands_during(|table| frames = table.film("Ash")), [""; 0]);

        let model = |part: &Sighting| {
            if let Content::Item { model_data, .. } = part.content { model_data } else { 0 }
        };
        let mut wrappers: Vec<u32> =
            frames.iter().flat_map(|frame| parts(frame, "packet")).map(model).collect();
        wrappers.dedup();
        assert_eq!(wrappers, [1000, pullsmith_datapack::torn_model_data(1000).unwrap()[1]]);
        let is_dealt = |frame: &&Vec<Sighting>| parts(frame, "body").len() == 11;
        assert!(
            parts(frames.iter().find(is_dealt).unwrap(), "body")
                .iter()
                .all(|card| card.matrix.z_axis.z < 0.0)
        );
        let first_name = frames.iter().find_map(|frame| parts(frame, "label").pop()).unwrap();
        assert!(words(first_name).starts_with("Professor Oak") && words(first_name) != "Professor Oak 11");

        let spread = spread(&frames, 11);
        assert_eq!(
            (parts(spread, "light").len(), words(parts(spread, "heading")[0])),
            (1, "Mini · Booster Pack".into())
        );
        let finale = &frames[frames.len() - 30];
        let ([best], [name]) = (&parts(finale, "body")[..], &parts(finale, "label")[..]) else {
            panic!("{finale:?}")
        };
        assert_eq!((model(best), words(name)), (1023, "Professor Oak 11".into()));
        assert!(best.matrix.y_axis.length() > 2.0 * parts(spread, "body")[0].matrix.y_axis.length());

        // Nothing jumps, so the client's own interpolation does the moving.
        for pair in frames.windows(2) {
            for part in &pair[1] {
                let before = pair[0]
                    .iter()
                    .find(|it| it.tags == part.tags)
                    .map_or(0.0, |it| it.matrix.y_axis.length());
                assert!((part.matrix.y_axis.length() - before).abs() < 0.45, "{part:?}");
            }
        }
        let heard: Vec<String> =
            table.player("Misty").effects.into_iter().map(|(_, effect)| effect).collect();
        for effect in [
            "sound pullsmith:show.tear",
            "sound pullsmith:show.shimmer",
            "particle minecraft:totem_of_undying",
        ] {
            assert!(heard.contains(&effect.to_owned()), "{effect}");
        }
        assert_eq!(
            (table.titles("Ash"), table.player("Ash").chat_text().matches("Professor Oak").count()),
            (vec![], 11)
        );
    }
}

#[test]
fn any_number_of_cards_faces_the_player_in_view_and_apart_whichever_way_they_look() {
    let mut dice = SeededDice::new(17);
    for count in 2..=12 {
        let names: Vec<String> = (0..count).map(|number| format!("Card {number}")).collect();
        let mut table = Table::new(&[&set_of(&names)]);
        let random = (dice.uniform(720) as f32 - 360.0, dice.uniform(181) as f32 - 90.0);
        for (yaw, pitch) in [random, [(0.0, 90.0), (90.0, -90.0), (180.0, 0.0), (-45.0, 30.0)][count % 4]] {
            table.put("Ash", Place::at(500.2, -71.9).looking(yaw, pitch));
            table.use_pack("Ash");
            spread(&table.film("Ash"), count);
        }
    }
}

#[test]
fn a_wish_falls_in_the_best_colour_and_each_result_has_its_picture_level_rarity_and_ivs() {
    for version in [Version::V1_21_1, Version::V1_21_4, Version::V1_21_11] {
        let mut table = Table::on(version, &[TIERS], "");
        table.put("Ash", Place::at(9.0, 9.0).looking(123.0, -20.0));
        table.pull_ten("Ash");
        let frames = table.film("Ash");
        let heights =
            |tag| frames.iter().flat_map(move |frame| parts(frame, tag)).map(|it| it.matrix.translation.y);
        assert!(heights("wish").is_sorted() && heights("wish").next_back() > Some(2.0));
        assert!(heights("star").next() > Some(1.5) && heights("star").next_back().unwrap().abs() < 0.01);
        let text = |part: &Sighting| {
            if let Content::Text { text, .. } = &part.content { text[0].clone() } else { panic!() }
        };
        assert_eq!(
            text(frames.iter().find_map(|frame| parts(frame, "star").pop()).unwrap())["color"],
            "gold"
        );

        assert_eq!(parts(spread(&frames, 10), "picture").len(), 10);
        let finale = &frames[frames.len() - 30];
        assert_eq!(text(parts(finale, "picture")[0])["translate"], "pullsmith.stage.vulpix.alolan");
        assert_eq!(text(parts(finale, "body")[0])["translate"], "pullsmith.stage.frame.5");
        let given = table.player("Ash").pokemon.into_iter().find(|it| it.starts_with("vulpix")).unwrap();
        let ivs: Vec<&str> = given.split(' ').filter_map(|word| Some(word.split_once("_iv=")?.1)).collect();
        assert_eq!(
            words(parts(finale, "label")[0]),
            format!("Alolan Vulpix\nLegendary · Lv. 50\nIVs {}", ivs.join("/"))
        );
    }
}

#[test]
fn text_that_needs_escapes_reaches_the_props_as_it_was_written() {
    let names = ["Farfetch'd \"X\" \\ é", "@a 100% $(id)"].map(String::from);
    let prize = r#"(item: "diamond", name: "It's \"$(keen)\" \\")"#;
    for version in Version::ALL {
        let mut table = Table::on(version, &[&set_of(&names), &only_prizes(prize)], "");
        table.use_pack("Ash");
        assert_eq!(
            parts(spread(&table.film("Ash"), 2), "label").into_iter().map(words).collect::<Vec<_>>(),
            names
        );
        table.pull_ten("Ash");
        assert!(
            words(parts(spread(&table.film("Ash"), 10), "label")[0]).starts_with("It's \"$(keen)\" \\\n")
        );
    }
}

#[test]
fn ten_packs_show_their_best_cards_and_a_summary() {
    for (version, economy) in [(Version::V1_21_1, ""), (Version::V1_21_5, "cards.go_to = \"binder\"")] {
        let mut table = Table::on(version, &[&eleven_cards()], economy);
        table.grant_packs("Ash", 10);
        table.say("Ash", "/trigger gacha");
        table.click("Ash", "Gacha", "Wallet");
        table.click("Ash", "Mini", "Open 10");
        let frames = table.film("Ash");
        let names: Vec<String> = parts(spread(&frames, 12), "label").into_iter().map(words).collect();
        assert_eq!(names.iter().filter(|name| *name == "Professor Oak 11").count(), 10);
        assert_eq!(words(parts(&frames[frames.len() - 30], "heading")[0]), "Rare Holo ×10 · Common ×100");
        assert!(table.player("Ash").chat_text().ends_with("Rare Holo ×10 · Common ×100"));
    }
}

#[test]
fn a_click_turns_the_next_card_and_is_in_nobody_elses_way() {
    let mut table = Table::new(&[&eleven_cards()]);
    table.join("Misty");
    table.put("Misty", Place::at(-3.0, 0.5));
    table.use_pack("Ash");
    table.tick_until("the clicker", |table| table.tagged("clicker") == 1);
    let named = |table: &Table| table.player("Ash").chat_text().matches("Professor Oak").count();
    for turned in 1..=4 {
        let mut world = table.game.world();
        if turned % 2 == 0 {
            world.right_click("Ash")
        } else {
            assert!(world.left_click("Ash"))
        }
        world.tick(2);
        drop(world);
        assert_eq!(named(&table), turned);
    }
    for (yaw, pitch) in
        (0..360).step_by(15).flat_map(|yaw| (-6..=6).map(move |pitch| (yaw as f32, pitch as f32 * 3.0)))
    {
        let (sin, cos) = yaw.to_radians().sin_cos();
        table.put("Misty", Place::at(0.5 + 1.5 * sin, 0.5 - 1.5 * cos).looking(yaw, pitch));
        assert!(!table.game.world().left_click("Misty"));
    }

    table.put("Ash", Place::at(0.7, 0.5));
    table.game.world().tick(1);
    assert!(!table.game.world().left_click("Ash") && table.tagged("body") == 11);

    // A pack in their hand is not opened by a click that is meant for the cards, even just after the last.
    table.game.world().player("Ash").inventory.clear();
    table.take_packs("Ash", 2, Hand::Main);
    while table.tagged("prop") > 0 {
        table.game.world().right_click("Ash");
        table.run(4);
    }
    table.game.world().right_click("Ash");
    table.run(11);
    assert_eq!((named(&table), table.player("Ash").count(PACK)), (11, 2));
    table.right_click("Ash");
    assert_eq!(table.player("Ash").count(PACK), 1);
}

#[test]
fn sneaking_skips_it_at_any_moment_and_every_card_is_still_named_once() {
    let mut table = Table::new(&[&eleven_cards()]);
    for ticks in (0..300).step_by(13) {
        table.use_pack("Ash");
        table.game.world().tick(ticks);
        table.game.world().player("Ash").is_sneaking = true;
        table.game.world().tick(2);
        assert!(table.game.world().entities().is_empty(), "after {ticks} ticks");
        table.game.world().tick(20);
        assert_eq!(
            table.player("Ash").chat_text().matches("Professor Oak").count(),
            11,
            "after {ticks} ticks"
        );
        let mut world = table.game.world();
        (world.player("Ash").is_sneaking, world.player("Ash").chat) = (false, Vec::new());
    }
}

fn wall_in(world: &mut World, reach: i32) {
    let around = || -8..=8;
    let blocks = around().flat_map(|x| around().flat_map(move |z| (0..4).map(move |y| [x, y, z])));
    let is_solid = |[x, y, z]: &[i32; 3]| *y >= 2 || x.abs().max(z.abs()) > reach;
    world.walls = blocks.filter(is_solid).map(|[x, y, z]| [x, y + GROUND as i32, z]).collect();
}

#[test]
fn a_low_room_gets_a_small_stage_and_a_cupboard_gets_titles() {
    let mut table = Table::new(&[&eleven_cards()]);
    table.game.world().player("Ash").translations = with_pack();
    wall_in(&mut table.game.world(), 1);
    table.use_pack("Ash");
    let frames = table.film("Ash");
    let top = |card: &&Sighting| card.matrix.transform_point3(Vec3::Y / 2.0).y;
    assert!(parts(spread(&frames, 11), "body").iter().all(|card| top(card) < 2.0 - 1.62));
    assert!(table.titles("Ash").is_empty());

    wall_in(&mut table.game.world(), 0);
    table.use_pack("Ash");
    assert!(table.film("Ash").is_empty());
    table.game.world().tick(WHOLE_SHOW);
    assert_eq!(
        (table.titles("Ash").len(), table.titles("Ash").pop().unwrap()),
        (12, "Professor Oak 11".into())
    );
}

#[test]
fn a_player_without_the_resource_pack_also_gets_the_titles() {
    let mut table = Table::new(&[&eleven_cards()]);
    table.use_pack("Ash");
    table.film("Ash");
    assert_eq!(table.titles("Ash").len(), 1 + 11);
}

#[test]
fn a_player_can_choose_titles_alone() {
    let mut table = Table::new(&[&eleven_cards()]);
    table.game.world().player("Ash").translations = with_pack();
    table.say("Ash", "/trigger gacha");
    for (page, label) in [("Gacha", "Wallet"), ("✦ Wallet", "Settings"), ("✦ Settings", "Titles only")] {
        table.click("Ash", page, label);
    }
    table.use_pack("Ash");
    assert!(table.film("Ash").is_empty());
    table.game.world().tick(WHOLE_SHOW);
    assert_eq!(table.titles("Ash").len(), 1 + 11);
}

#[test]
fn shows_keep_apart_and_past_the_owners_limit_players_get_titles() {
    let mut table = Table::on(Version::V1_21_1, &[&eleven_cards()], "game.most_shows = 2");
    let players = [("Ash", 0.5), ("Misty", 0.6), ("Brock", 3.5), ("Gary", 40.0)];
    for (name, x) in players {
        table.join(name);
        table.put(name, Place::at(x, 0.5));
        table.game.world().player(name).translations = with_pack();
        table.take_packs(name, 1, Hand::Main);
    }
    table.game.world().tick(40);
    for (name, _) in players {
        table.game.world().player(name).effects.clear();
        table.game.world().right_click(name);
        table.run(3);
    }
    assert_eq!([table.tagged("far"), table.tagged("middle"), table.tagged("near")], [1, 0, 1]);
    table.game.world().tick(WHOLE_SHOW);
    assert_eq!(players.map(|(name, _)| table.titles(name).len()), [0, 12, 0, 12]);
}

#[test]
fn nothing_is_left_behind_whatever_interrupts_a_show() {
    const NAMES: [&str; 3] = ["Ash", "Misty", "Brock"];
    for version in [Version::V1_21_1, Version::V26_3] {
        let (mut table, mut dice) =
            (Table::on(version, &[&eleven_cards(), TIERS], ""), SeededDice::new(version as u64));
        let home = |name: &str| Place::at(1000.0 * name.len() as f32 + f32::from(name.as_bytes()[0]), 0.0);
        let mut interrupted = [0; 8];
        for turn in 0..32 {
            for name in NAMES {
                table.put(name, home(name));
                table.game.world().player(name).is_dead = false;
                table.game.world().join(name);
            }
            table.bridge.round().ok();
            table.settle();
            let (name, fault) = (NAMES[dice.uniform(3) as usize], turn % interrupted.len());
            if dice.uniform(2) == 0 {
                table.use_pack(name)
            } else {
                table.pull_ten(name)
            }
            let mut world = table.game.world();
            world.tick(dice.uniform(100));
            if dice.uniform(2) == 0 {
                world.save()
            } else {
                world.save_entities()
            }
            world.tick(dice.uniform(80));
            interrupted[fault] += u32::from(!world.entities().is_empty());
            match fault {
                0 => world.leave(name),
                1 => world.die(name),
                2 => world.player(name).place.position.x += 30.0,
                3 => world.player(name).place.position.x += 9000.0,
                4 => world.player(name).place.dimension = 1,
                5 => world.reload(),
                6 => world.restart(),
                _ => world.crash(),
            }
            world.tick(1);
            let is_clicker = |entity: &&pullsmith_testgame::Entity| entity.kind == EntityKind::Interaction;
            assert!(fault != 2 || world.entities().iter().filter(is_clicker).count() == 0);

            // Somebody else passes by, which loads the chunk. Only a reload lets the show go on.
            world.player("Oak").place = home(name);
            world.join("Oak");
            world.tick(if fault == 5 { WHOLE_SHOW } else { 10 });
            let is_here = |entity: &&pullsmith_testgame::Entity| {
                entity.place.position.distance(home(name).position) < 9.0
            };
            assert_eq!(world.entities().iter().filter(is_here).count(), 0, "fault {fault} in turn {turn}");
            world.leave("Oak");
            for name in NAMES {
                (world.player(name).place, world.player(name).is_dead) = (home(name), false);
                world.join(name);
            }
            world.tick(WHOLE_SHOW);
            assert_eq!(world.entities().len(), 0);
            assert!(
                world.command("data get storage pullsmith:show {}").find("stage").is_none(),
                "fault {fault}"
            );
        }
        assert!(interrupted.iter().all(|&count| count >= 3), "{interrupted:?}");
    }
}

#[test]
fn a_show_takes_few_commands_a_tick() {
    let mut table = Table::new(&[&eleven_cards(), TIERS]);
    let cost = |table: &Table| {
        let mut world = table.game.world();
        let before = world.commands_run;
        world.tick(1);
        world.commands_run - before
    };
    let idle = (0..10).map(|_| cost(&table)).sum::<u64>() / 10;
    for open in [Table::use_pack, Table::pull_ten] {
        open(&mut table, "Ash");
        let costs: Vec<u64> =
            std::iter::from_fn(|| (table.tagged("prop") > 0).then(|| cost(&table))).collect();
        assert!(
            costs.len() > 200 && costs.iter().sum::<u64>() / costs.len() as u64 - idle <= 50,
            "{costs:?}"
        );
    }
}
