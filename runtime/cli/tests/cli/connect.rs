use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use pullsmith_fixture::{Fixture, MINI, eventually};
use pullsmith_testgame::{PASSWORD, TestGame, Version};
use serde_json::Value;

use crate::access::Browser;
use crate::{Server, json, run};

const PROPERTIES: &str = "game/server.properties";
const SETTINGS: &str = "config/server.toml";

/// As Notepad saves it in Western Europe, with no end to its last line.
const OWNERS: &[u8] =
    b"#Minecraft server properties\r\nmotd=Pok\xe9mon \\u2605\r\nenable-rcon=false\r\nrcon.password=\r\n\
    level-name=Kanto 2\r\nresource-pack=\r\nbroadcast-rcon-to-ops=true\r\npvp = true";

fn root(properties: impl AsRef<[u8]>) -> Fixture {
    let files = Fixture::new(&[MINI]);
    files.write(PROPERTIES, properties);
    files
}

fn zip_of(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in entries {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Every file but those that a bake writes.
fn snapshot(files: &Fixture) -> BTreeMap<PathBuf, Vec<u8>> {
    let (mut found, mut waiting) = (BTreeMap::new(), vec![files.root().to_owned()]);
    while let Some(path) = waiting.pop() {
        match std::fs::read_dir(&path) {
            Ok(_) if path.ends_with("state") || path.ends_with("dist") => {}
            Ok(entries) => waiting.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => drop(found.insert(path.clone(), std::fs::read(path).unwrap())),
        }
    }
    found
}

fn with_status(report: &Value, status: &str) -> String {
    let steps = report["steps"].as_array().unwrap().iter().filter(|step| step["status"] == status);
    steps.map(|step| step["step"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

fn property(files: &Fixture, key: &str) -> String {
    let text = String::from_utf8_lossy(&std::fs::read(files.path(PROPERTIES)).unwrap()).into_owned();
    pullsmith_content::property(&text, key).unwrap_or_default()
}

#[test]
fn it_sets_a_server_up_keeps_every_other_byte_and_does_nothing_the_second_time() {
    let files = root(OWNERS);
    files
        .write(SETTINGS, "# Mine\r\nlisten = '0.0.0.0:9000'  # here\r\n\r\n[daily]\r\ncurrencies = {coin=1}");
    let before = snapshot(&files);
    let planned = json(&files, "connect game --dry-run");
    assert!(snapshot(&files) == before && !files.path("state").exists());

    let (status, out, _) = run(&files, "connect game --admin Oak");
    assert_eq!(
        (status, &*with_status(&planned, "changed")),
        (0, "rcon broadcast settings data_pack resource_pack")
    );
    let (password, sha1) =
        (property(&files, "rcon.password"), json(&files, "pack")["sha1"].as_str().unwrap().to_owned());
    assert!(
        password.len() == 40 && !out.contains(&password) && out.contains("1. Restart the Minecraft server."),
        "{out}"
    );
    let rest = format!(
        " \\u2605\r\nenable-rcon=true\r\nrcon.password={password}\r\nlevel-name=Kanto 2\r\n\
         resource-pack=http://127.0.0.1:9000/pack/{sha1}.zip\r\nbroadcast-rcon-to-ops=false\r\npvp = true\r\nresource-pack-sha1={sha1}\r\n"
    );
    let after = snapshot(&files);
    assert_eq!(
        after[&files.path(PROPERTIES)],
        [b"#Minecraft server properties\r\nmotd=Pok\xe9mon", rest.as_bytes()].concat()
    );
    assert_eq!(after[&files.path("game/server.properties.before-pullsmith")], OWNERS);
    assert_eq!(
        after[&files.path("game/Kanto 2/datapacks/pullsmith.zip")],
        std::fs::read(files.path("dist/data-pack.zip")).unwrap()
    );
    let added = files
        .read(SETTINGS)
        .strip_prefix(std::str::from_utf8(&before[&files.path(SETTINGS)]).unwrap())
        .unwrap()
        .replace("\r\n", "|");
    assert_eq!(
        added,
        r#"||[game]|admins = ["Oak"]||[game.servers.main]|address = "127.0.0.1:25575"|password_file = "game/server.properties"|"#
    );

    for again in ["connect game --admin oak", "connect game/server.properties", "connect game --dry-run"] {
        let report = json(&files, again);
        assert_eq!([with_status(&report, "changed"), with_status(&report, "waiting")], ["", "public_url"]);
        assert!(snapshot(&files) == after);
    }
    files.replace(pullsmith_fixture::MINI_CARDS, "Abra", "Kadabra");
    assert_eq!(with_status(&json(&files, "connect game"), "changed"), "resource_pack");
}

#[test]
fn it_keeps_a_password_and_replaces_a_data_pack_that_was_installed_by_hand() {
    let files = root("enable-rcon=true\nrcon.password=a\\=b\nrcon.port=4000\nserver-ip=::1\n");
    files.write(
        "game/world/datapacks/data-pack.zip",
        zip_of(&[("data/pullsmith/function/step.mcfunction", "return 1")]),
    );
    files.write("game/world/datapacks/other.zip", zip_of(&[("pack.mcmeta", "{}")]));
    assert!(with_status(&json(&files, "connect game"), "done").starts_with("rcon"));
    assert_eq!(
        (property(&files, "rcon.password"), files.path("game/world/datapacks").read_dir().unwrap().count()),
        ("a=b".into(), 2)
    );
    assert!(
        files.read(SETTINGS).contains("[::1]:4000")
            && files.path("game/world/datapacks/data-pack.zip").metadata().unwrap().len() > 9000
    );
}

#[test]
fn a_second_server_gets_a_name_and_a_port_of_its_own() {
    let files = root("");
    files.write("Lobby.1/server.properties", "rcon.port=25575\n");
    files.write("third/server.properties", "enable-rcon=true\n");
    ["game", "Lobby.1", "Lobby.1", "game"]
        .iter()
        .for_each(|folder| drop(json(&files, &format!("connect {folder}"))));
    assert!(
        files.read("Lobby.1/server.properties").contains("rcon.port=25576")
            && property(&files, "rcon.port").is_empty()
    );
    assert!(
        files.read(SETTINGS).contains("[game.servers.lobby_1]\naddress = \"127.0.0.1:25576\""),
        "{}",
        files.read(SETTINGS)
    );
    assert!(run(&files, "connect third").2.contains("`main` already has the RCON port 25575"));
}

#[test]
fn a_pack_that_players_already_get_stays_until_it_is_merged() {
    // Another root stands in for a public host of packs, whose URLs look like Pullsmith's own.
    let elsewhere = Fixture::new(&[MINI]);
    let theirs = zip_of(&[
        ("pack.mcmeta", r#"{"pack":{"pack_format":34,"description":""}}"#),
        ("assets/theirs/lang/en_us.json", r#"{"a":"b"}"#),
    ]);
    let sha1: String =
        <sha1::Sha1 as sha1::Digest>::digest(&theirs).iter().map(|byte| format!("{byte:02x}")).collect();
    let host = Server::start(&elsewhere);
    eventually("a bake", || host.api.get("/v1/pack")["sha1"].as_str().map(drop));
    elsewhere.write(&format!("state/pack/shelf/{sha1}.zip"), &theirs);
    let url = format!("{}/pack/{sha1}.zip", host.api.url);

    let files =
        root(format!("resource-pack={}\nresource-pack-sha1={}\n", url.replace(':', "\\:"), "0".repeat(40)));
    for flags in ["", " --merge", " --public-url https://example.org/cards/"] {
        assert!(
            with_status(&json(&files, &format!("connect game{flags}")), "waiting").contains("resource_pack")
        );
        assert_eq!(property(&files, "resource-pack"), url);
    }
    assert!(run(&files, "connect game --merge").2.contains("is not the pack that resource-pack-sha1 names"));
    files.replace(PROPERTIES, &"0".repeat(40), &sha1);
    assert_eq!(with_status(&json(&files, "connect game --merge"), "changed"), "resource_pack");
    assert!(property(&files, "resource-pack").starts_with("https://example.org/cards/pack/"));
    let mut baked =
        zip::ZipArchive::new(std::fs::File::open(files.path("dist/resource-pack.zip")).unwrap()).unwrap();
    assert!(baked.by_name("assets/theirs/lang/en_us.json").is_ok());
    assert_eq!(with_status(&json(&files, "connect game --merge"), "changed"), "");

    let files = root("require-resource-pack=true\n");
    assert_eq!(with_status(&json(&files, "connect game"), "waiting"), "resource_pack public_url");
}

#[test]
fn it_finds_cobblemon_the_mods_sets_and_the_alias_that_suits() {
    let files = root("");
    let fabric = |id: &str| format!(r#"{{"id": "{id}"}}"#);
    let set = r#"{"name": "Fossil", "total": 1, "model_data_base": 4000, "pack_size": 1, "pack_slots": [{"count": 1, "rarities": {"common": 1}}]}"#;
    let card =
        r#"{"id": "base3-1", "number": 1, "name": "Kabuto", "supertype": "pokemon", "rarity": "common"}"#;
    let tcg = [
        ("META-INF/neoforge.mods.toml", "[[mods]]\nmodId = \"cobblemontcg\""),
        ("data/cobblemontcg/tcg/sets/base3.json", set),
        ("data/cobblemontcg/tcg/cards/base3/1.json", card),
        ("data/cobblemontcg/tcg/sets/...json", set),
        ("data/cobblemontcg/tcg/cards/../x.json", card),
        ("data/cobblemontcg/tcg/rewards/capture.json", "[]"),
    ];
    let cobblemon = zip_of(&[
        ("fabric.mod.json", &fabric("cobblemon")),
        (
            "assets/cobblemon/bedrock/pokemon/resolvers/a.json",
            r#"{"species": "cobblemon:abra", "variations": []}"#,
        ),
    ]);
    files.write("game/mods/cobblemontcg-1.1.jar", zip_of(&tcg));
    files.write("game/mods/Cobblemon-fabric-1.7.3.jar", &cobblemon);
    files.write("game/mods/Cobblemon-addon.jar", zip_of(&[("fabric.mod.json", &fabric("addon"))]));
    files.write("game/mods/cobblemon-broken.jar", "no zip");
    files.write("game/mods/fabric-carpet.jar", zip_of(&[("fabric.mod.json", &fabric("carpet"))]));
    files.write("game/world/scripts/gachamenu.sc", "mine");
    assert!(
        !with_status(&json(&files, "connect game --dry-run --no-sets --no-models"), "changed")
            .contains("models")
    );
    assert!(with_status(&json(&files, "connect game"), "changed").ends_with("models sets alias"));
    assert!(files.read(SETTINGS).contains(r#"cobblemon = ["game/mods/Cobblemon-fabric-1.7.3.jar"]"#));
    assert_eq!(
        snapshot(&files).keys().filter(|path| path.starts_with(files.path("data/cobblemontcg"))).count(),
        2
    );
    assert_eq!(json(&files, "open base3")["packs"][0]["cards"][0]["name"], "Kabuto");
    assert!(
        files.read("game/world/scripts/gacha.sc").contains("trigger gacha")
            && files.read("game/world/scripts/gachamenu.sc") == "mine"
    );
    assert_eq!(property(&files, "broadcast-console-to-ops"), "false");

    files.remove("game/mods/Cobblemon-fabric-1.7.3.jar");
    files.write("game/mods/Cobblemon-fabric-1.8.0.jar", &cobblemon);
    files.write("game/commands.yml", "aliases:\n  icanhasbukkit:\n  - version $1-\n");
    assert_eq!(with_status(&json(&files, "connect game"), "changed"), "models alias");
    assert!(
        files
            .read("game/commands.yml")
            .ends_with("  - minecraft:trigger gachamenu\n  icanhasbukkit:\n  - version $1-\n")
    );
}

#[test]
fn when_it_cannot_finish_it_says_why_and_every_file_is_as_it_was() {
    let files = root(OWNERS);
    files.write("other/server.properties", "resource-pack=https://example.org/theirs.zip");
    files.write("broken.zip", "PK");
    files.write("wide/server.properties", b"\xff\xfea\0=\0");
    files.write("server.properties", "");
    let before = snapshot(&files);
    for (args, cause) in [
        ("connect nowhere", "nowhere is not a folder"),
        ("connect data", "has no server.properties"),
        ("connect .", "needs a folder of its own"),
        ("connect game --root wide", "pullsmith init"),
        ("connect wide", "UTF-16"),
        ("connect game --admin @a", "is not a player"),
        (
            "connect other --public-url https://example.org/cards --merge=broken.zip",
            "earlier-server-pack.zip",
        ),
    ] {
        let (status, out, err) = run(&files, args);
        assert!(status == 1 && format!("{out}{err}").contains(cause), "{args}: {out}{err}");
        assert!(snapshot(&files) == before, "{args}");
    }
    let (status, _, err) = run(&files, "connect game --dry-run --public-url example.org");
    assert!(status == 2 && err.contains("begins with https://"), "{err}");
}

#[test]
fn the_admins_page_shows_the_same_steps_and_which_are_done() {
    let game = TestGame::start(Version::V1_21_1, &BTreeMap::new());
    let port = game.address().to_string().rsplit(':').next().unwrap().to_owned();
    let files = root(format!("rcon.port={port}\nrcon.password={PASSWORD}\n"));
    let server = Server::start(&files);
    let admin = Browser::signed_in(&files, &server, "Oak --admin");
    let done = || admin.page("/admin").matches("<li class=\"done\">").count();
    assert!(admin.page("/admin").contains("Connect your Minecraft server") && done() == 0);

    json(&files, "connect game");
    eventually("five steps", || (done() == 5).then_some(()));
    assert!(admin.page("/admin").contains("--public-url"));
    game.world().install(&pullsmith_datapack::files());
    eventually("the game", || (done() == 6).then_some(()));
    let url = format!("{}/pack/data-pack.zip", server.api.url);
    let mut hosted = eventually("the first bake", || {
        server.api.agent.get(&url).call().ok().filter(|reply| reply.status() == 200)
    });
    assert_eq!(
        hosted.body_mut().read_to_vec().unwrap(),
        std::fs::read(files.path("game/world/datapacks/pullsmith.zip")).unwrap()
    );
}
