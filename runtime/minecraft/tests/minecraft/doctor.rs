use std::io::{Read, Write};
use std::net::TcpListener;

use pullsmith_engine::Root;
use pullsmith_fixture::{Fixture, GACHA};
use pullsmith_minecraft::{Verdict, doctor};
use pullsmith_testgame::Version;

use crate::{Table, only_prizes};

/// The checks that did not pass, but for those which only a running `serve` can.
fn ailments(files: &Fixture) -> Vec<String> {
    let checkup = doctor(&Root::new(files.root()).unwrap()).unwrap();
    let failed: Vec<_> = checkup.checks.iter().filter(|found| found.status == Verdict::Failed).collect();
    assert!(checkup.ok == failed.is_empty() && failed.iter().all(|found| found.hint.is_some()));
    failed.iter().map(|found| format!("{}: {}", found.check, found.message)).collect()
}

#[test]
fn a_sound_server_passes_and_is_left_as_it_was() {
    for version in Version::ALL {
        let table = Table::on(version, &[&only_prizes(r#""mew", (item: "cobblemon:poke_ball")"#)], "");
        table.game.world().tick(100);
        assert_eq!(ailments(&table.files), [""; 0]);
        assert!(table.game.world().trigger("Ash", "/trigger gacha"));
        table.game.world().tick(1);
        let ash = table.player("Ash");
        assert!(ash.inventory.is_empty() && ash.pokemon.is_empty() && ash.chat_text().contains("away"));
    }
}

#[test]
fn each_fault_is_named() {
    let table = Table::on(
        Version::V1_21_1,
        &[&only_prizes(r#"(item: "missingno")"#)],
        "pack.target = \"cobblemontcg\"",
    );
    table.game.world().mods.remove("cobblemon");
    table.game.world().install(&Default::default());
    let all = [
        "data pack: the data pack is not loaded",
        "Cobblemon: the game has no givepokemonother, and banners give Pokémon",
        "Cobblemon: TCG: the game has no cobblemontcg:tcg_card",
        "items: banners give items that the game does not know: minecraft:missingno",
    ];
    assert_eq!(ailments(&table.files), all);

    let mut other = pullsmith_datapack::files();
    other.insert("from_1_21/data/pullsmith/function/version.mcfunction".into(), b"return 991".into());
    table.game.world().install(&other);
    assert!(
        ailments(&table.files)[0]
            .starts_with("data pack: the data pack is version 99, and this Pullsmith needs")
    );

    table.files.write("rcon.txt", "wrong");
    assert_eq!(ailments(&table.files), ["password: the server refused the RCON password"]);
    table.files.replace(
        "config/server.toml",
        "password_file = \"rcon.txt\"",
        "password_env = \"PULLSMITH_UNSET\"",
    );
    assert_eq!(
        ailments(&table.files),
        ["password: there is no RCON password: the environment variable PULLSMITH_UNSET is not set"]
    );
    assert_eq!(ailments(&Fixture::new(&[GACHA])), ["connection: config/server.toml names no game server"]);
}

#[test]
fn the_pack_url_must_serve_a_zip() {
    for (body, status) in [("PK\x03\x04", Verdict::Ok), ("<html>", Verdict::Warning)] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let files = Fixture::new(&[&format!(
            "//- config/server.toml\npublic_url = \"http://{}/cards\"",
            listener.local_addr().unwrap()
        )]);
        let proxy = std::thread::spawn(move || {
            let (mut stream, mut request) = (listener.accept().unwrap().0, [0; 4096]);
            assert!(
                stream.read(&mut request).unwrap() > 0
                    && request.starts_with(b"GET /cards/pack/resource-pack.zip ")
            );
            write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
        });
        let checks = doctor(&Root::new(files.root()).unwrap()).unwrap().checks;
        assert_eq!(checks.iter().find(|found| found.check == "pack URL").unwrap().status, status);
        proxy.join().unwrap();
    }
}

#[test]
fn faulty_settings_are_refused_and_a_password_in_them_is_not_echoed() {
    let settings = r#"//- config/server.toml
        game.admins = ["@a", "069a79f444e94726a5befca90e38aaf5"]
        game.servers.one = { address = "example.invalid" }
        game.servers.two = { address = "example.invalid:1", password_env = "A", password_file = "b" }
        game.servers."../3".address = "EXAMPLE.invalid:1"
        game.servers."../3".password = "hunter2"
    "#;
    let found = Root::new(Fixture::new(&[settings]).root()).unwrap().check().diagnostics;
    let messages =
        ["not a player", "not an address", "both", "cannot be an id", "appears twice", "does not belong"];
    assert_eq!(found.len(), messages.len(), "{found:#?}");
    found
        .iter()
        .zip(messages)
        .for_each(|(found, message)| assert!(found.message.contains(message), "{found:?}"));
    assert!(!format!("{found:?}").contains("hunter2"));
}

/// Otherwise `doctor` would pass an older copy.
#[test]
fn the_data_packs_version_is_raised_with_its_functions() {
    let is_written = |path: &str| !path.ends_with("pack.mcmeta") && !path.ends_with("version.mcfunction");
    let bytes = pullsmith_datapack::files()
        .into_iter()
        .filter(|(path, _)| is_written(path))
        .flat_map(|(_, bytes)| bytes);
    let hash = bytes
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    assert_eq!((pullsmith_datapack::VERSION, hash), (5, 3500978307812818305));
}
