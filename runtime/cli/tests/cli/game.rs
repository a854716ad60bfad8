use std::collections::BTreeMap;
use std::io::Read;

use pullsmith_fixture::{Fixture, GACHA, MINI, Postgres, eventually};
use pullsmith_testgame::{Fault, PASSWORD, TestGame, Translations, Version, World};

use crate::access::{Browser, attribute};
use crate::{Server, command, json, run, token};

const CARD: &str = "minecraft:paper";

fn root_for(game: &TestGame) -> Fixture {
    let files = Fixture::new(&[GACHA, MINI]);
    name_server(&files, game);
    files
}

fn name_server(files: &Fixture, game: &TestGame) {
    files.write("server.properties", format!("enable-rcon=true\r\nrcon.password={PASSWORD}\r\n"));
    let entry = format!("address = \"{}\"\npassword_file = \"server.properties\"", game.address());
    files.write("config/server.toml", format!("game.menus = \"chat\"\n[game.servers.main]\n{entry}\n"));
}

fn running_game(data_pack: &BTreeMap<String, Vec<u8>>) -> TestGame {
    let game = TestGame::start(Version::V1_21_1, data_pack);
    game.world().join("Ash");
    game.start_clock();
    game
}

fn open_a_pack(files: &Fixture) {
    json(files, "grant Ash --pack mini 1");
    json(files, "open mini --player Ash");
}

fn await_cards(game: &TestGame, count: u32) {
    eventually("the cards", || (game.world().player("Ash").count(CARD) == count).then_some(()));
}

#[test]
fn an_owner_installs_the_baked_data_pack_names_the_server_and_all_is_well() {
    let files = Fixture::new(&[GACHA, MINI]);
    let baked = json(&files, "pack");
    let mut zip =
        zip::ZipArchive::new(std::fs::File::open(baked["data_pack"].as_str().unwrap()).unwrap()).unwrap();
    let mut data_pack = BTreeMap::new();
    for path in pullsmith_datapack::files().into_keys() {
        zip.by_name(&path).unwrap().read_to_end(data_pack.entry(path.clone()).or_default()).unwrap();
    }
    let (game, server) = (running_game(&data_pack), Server::start(&files));
    let (status, out, _) = run(&files, "doctor");
    assert!(status == 1 && out.contains("names no game server"), "{out}");

    name_server(&files, &game);
    open_a_pack(&files);
    await_cards(&game, 3);
    eventually("the pack to be hosted", || server.api.get("/v1/pack")["sha1"].as_str().map(drop));
    let (status, out, _) = run(&files, "doctor");
    assert!(
        status == 0 && out.contains("version 5, on Minecraft 1.21 to 1.21.3") && out.contains("All is well"),
        "{out}"
    );

    json(&files, "grant Ash --currency wish 10");
    assert!(game.world().trigger("Ash", "/trigger gacha"));
    let button = eventually("the menu", || game.world().player("Ash").button("Always", "Pull ×10"));
    eventually("the trigger", || game.world().trigger("Ash", &button).then_some(()));
    eventually("the Pokémon", || (game.world().player("Ash").pokemon.len() == 10).then_some(()));
    assert!(!files.read("log.json").contains(PASSWORD));
}

#[test]
fn the_self_test_says_what_to_do_and_ends_in_a_report_with_no_address() {
    let game = running_game(&pullsmith_datapack::files());
    let files = root_for(&game);
    let (status, out, _) = run(&files, "doctor --self-test");
    assert!(status == 0 && out.contains("no player was named") && out.contains("✓ test: show"), "{out}");

    game.world().forbids_summons = true;
    let (status, out, _) = run(&files, "doctor --self-test Ash");
    let (table, report) = out.split_once("```text").unwrap();
    assert!(status == 1 && table.contains("✓ test: card") && table.contains("most_shows = 0"), "{out}");
    assert!(report.contains("Failed  test: show") && report.contains("Minecraft 1.21 to 1.21.3"), "{report}");
    assert!(
        table.contains(&game.address().to_string())
            && !report.contains("127.0.0.1")
            && !report.contains("Ash")
    );
}

#[test]
fn the_password_comes_from_the_environment_and_is_never_printed() {
    let game = running_game(&pullsmith_datapack::files());
    let files = root_for(&game);
    files.replace("config/server.toml", "password_file = \"server.properties\"", "");
    for (password, status) in [(PASSWORD, 0), ("hunter2", 1)] {
        let mut doctor = command(&files, "doctor --json --log-level debug");
        let output = doctor.env("PULLSMITH_RCON_PASSWORD", password).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.code() == Some(status) && !printed.contains(password), "{printed}");
    }
}

fn hands_over_in_mid_step(game: &TestGame, files: &Fixture, second: &Fixture) {
    game.fail_next("function pullsmith:step", Fault::Stall);
    let first = Server::start(files);
    open_a_pack(files);
    await_cards(game, 3);
    let _second = Server::start(second);
    drop(first);
    open_a_pack(files);
    await_cards(game, 6);
    assert_eq!(
        (&json(files, "player Ash")["rewards_owed"], &json(files, "deliveries")["total"]),
        (&0.into(), &0.into())
    );
}

#[test]
fn a_serve_that_is_killed_in_mid_step_is_followed_by_a_second_which_gives_nothing_twice() {
    let game = running_game(&pullsmith_datapack::files());
    let files = root_for(&game);
    hands_over_in_mid_step(&game, &files, &files);
}

#[test]
#[ignore = "needs PostgreSQL: run .ci/postgres"]
fn on_postgres_that_second_may_be_another_node() {
    let (game, database) = (running_game(&pullsmith_datapack::files()), Postgres::create());
    let [first, second] = [(); 2].map(|()| {
        let files = root_for(&game);
        files.replace("config/server.toml", "[game", &format!("database = \"{}\"\n[game", database.url()));
        files
    });
    hands_over_in_mid_step(&game, &first, &second);
}

#[test]
fn staff_settle_a_rollback_by_command_and_over_http() {
    let game = running_game(&pullsmith_datapack::files());
    let files = root_for(&game);
    let server = Server::start(&files);
    game.fail_next("function pullsmith:step", Fault::Then(World::crash));
    open_a_pack(&files);
    let admin = server.with(&token(&files, "admin"));
    let listed =
        eventually("the cases", || Some(admin.get("/v1/deliveries")).filter(|listed| listed["total"] == 3));
    assert_eq!(listed, json(&files, "deliveries"));
    let (_, out, _) = run(&files, "deliveries");
    assert!(
        out.contains("unknown: the game restarted while it was being sent. Resending gives it again."),
        "{out}"
    );

    let id = |index: usize| listed["deliveries"][index]["id"].as_str().unwrap();
    let body = format!(r#"{{"ids": ["{}"]}}"#, id(0));
    for (caller, status) in
        [(&server.api, 401), (&server.with(&token(&files, "game")), 403), (&admin, 200), (&admin, 404)]
    {
        assert_eq!(caller.status_of("POST /v1/deliveries/resend", "", &body), status);
    }
    assert_eq!(server.with(&token(&files, "game")).status_of("GET /v1/deliveries", "", ""), 403);
    let resend = format!("deliveries resend {} --key again", id(1));
    assert_eq!(json(&files, &resend), json(&files, &resend));
    assert_eq!(run(&files, &format!("deliveries close {}", id(1))).0, 1);
    assert_eq!(json(&files, "deliveries close --all")["ids"][0], id(2));
    game.world().join("Ash");
    await_cards(&game, 2);
}

#[test]
fn the_staff_page_is_for_admins_and_keeps_names_as_text() {
    let game = running_game(&pullsmith_datapack::files());
    let files = root_for(&game);
    files.replace(pullsmith_fixture::MINI_CARDS, "Charizard", "<b>");
    files.replace(pullsmith_fixture::MINI_CARDS, "Dragonair", "<b>");
    let server = Server::start(&files);
    let (oak, ash) =
        (Browser::signed_in(&files, &server, "Oak --admin"), Browser::signed_in(&files, &server, "Ash"));
    game.fail_next("function pullsmith:step", Fault::Then(World::crash));
    open_a_pack(&files);
    let page = eventually("the cases", || {
        Some(oak.page("/admin/deliveries")).filter(|page| page.contains("3 waiting"))
    });
    assert!(page.contains("<b>&lt;b&gt;") && page.contains("Resend all 3"), "{page}");

    let ids =
        serde_json::json!({ "ids": attribute(&page, "data-ids").split(' ').collect::<Vec<_>>() }).to_string();
    assert_eq!(
        (ash.status_of("GET /admin/deliveries", ""), ash.status_of("POST /v1/deliveries/resend", &ids)),
        (403, 403)
    );
    assert_eq!(oak.status_of("POST /v1/deliveries/close", &ids), 200);
    assert!(oak.page("/admin/deliveries").contains("Nothing is waiting"));
}

#[test]
fn a_prize_too_long_for_rcon_fails_check_and_reload_at_its_line() {
    let files = Fixture::new(&[GACHA, MINI, "//- config/server.toml\ncommands.allow = [\"eco\"]"]);
    json(&files, "banner reload");
    let pools = format!("{{\"rare\": (others: [\n(command: \"eco {}\")])}}", "다".repeat(490));
    files.write(
        "config/banners/long.ron",
        format!("(name: \"Long\", tiers: [(id: \"rare\")], pools: {pools})"),
    );
    for command in ["check", "banner reload"] {
        let (status, out, error) = run(&files, command);
        let printed = out + &error;
        assert!(
            status == 1 && printed.contains("past RCON's limit") && printed.contains("long.ron:2"),
            "{printed}"
        );
    }
}

#[test]
fn items_read_in_each_clients_language_with_the_baked_resource_pack() {
    let game = running_game(&pullsmith_datapack::files());
    let files = root_for(&game);
    files.write("config/lang/fr.ftl", "name-set-mini = Petit 100%\nname-rarity-common = Banale");
    let path = json(&files, "pack")["path"].as_str().unwrap().to_owned();
    let mut zip = zip::ZipArchive::new(std::fs::File::open(path).unwrap()).unwrap();
    let mut resource_pack = BTreeMap::new();
    for path in ["en_us", "fr_ca", "ko_kr"].map(|locale| format!("assets/pullsmith/lang/{locale}.json")) {
        zip.by_name(&path).unwrap().read_to_end(resource_pack.entry(path.clone()).or_default()).unwrap();
    }
    let _server = Server::start(&files);
    open_a_pack(&files);
    await_cards(&game, 3);
    json(&files, "grant Ash --pack mini 1");
    json(&files, "grant Ash --currency wish 1");
    let click = |after: &str, label: &str| {
        let button = eventually("a button", || game.world().player("Ash").button(after, label));
        eventually("the trigger", || {
            // Trying again this quickly would get a real player kicked for spam.
            let mut world = game.world();
            world.player("Ash").spam = 0;
            world.trigger("Ash", &button).then_some(())
        });
    };
    assert!(game.world().trigger("Ash", "/trigger gacha"));
    click("Gacha", "Wallet");
    click("✦ Wallet", "Take 1");
    click("1 Mini pack", "Take 1");
    eventually("the items", || (game.world().player("Ash").inventory.len() == 5).then_some(()));

    let inventory = game.world().player("Ash").inventory.clone();
    let read = |locale: &str| {
        let client = Translations::load(&resource_pack, locale);
        inventory.iter().map(|stack| stack.lines_in(&client).join(" | ")).collect::<Vec<_>>()
    };
    assert_eq!(read("en_gb"), inventory.iter().map(|stack| stack.lines.join(" | ")).collect::<Vec<_>>());
    let french = read("fr_ca");
    assert!(french[0].ends_with("/6 | Petit 100% · Banale"), "{french:?}");
    let vouchers = [
        "Vœu | Clic droit pour l’ajouter à votre portefeuille",
        "Booster Petit 100% | Clic droit pour ouvrir",
    ];
    assert_eq!(french[3..], vouchers);
    assert_eq!(read("ko_kr")[4], "Mini 부스터 팩 | 우클릭하여 열기");

    // A card's name comes from the language file too, so an owner's pack can translate it.
    let renamed = (1..=6).map(|number| format!("\"item.pullsmith.card.demo.mini.{number}\": \"Karte\""));
    let german = format!("{{{}}}", renamed.collect::<Vec<_>>().join(","));
    let pack = BTreeMap::from([("assets/mine/lang/de_de.json".to_owned(), german.into_bytes())]);
    assert_eq!(inventory[0].lines_in(&Translations::load(&pack, "de_de"))[0], "Karte");
}
