use pullsmith_content::Revision;
use pullsmith_fixture::{Fixture, GACHA, MINI};

use crate::{check, compile, revision};

#[test]
fn the_mods_own_settings_load() {
    let fixture = Fixture::new(&[
        MINI,
        r#"
//- config/cobblemontcg-common.toml
[packs]
	# Range: 0.0 ~ 1.0
	holoChance = 0.25
[effects]
	soundsEnabled = false
[rewards]
	dailyPackCap = 10
	[rewards.triggers]
		capture = true
[shop]
	sets = ["base1", "base2"]
//- config/cobblemontcg-client.toml
[packOpening]
	animation = false
"#,
    ]);
    check(&fixture, &[]);
    let catalog = &revision(&fixture).catalog;
    assert_eq!(catalog.sets["demo:mini"].layouts[0].slots[0].holo_chance, "1/4".parse().ok());
    assert!(!catalog.settings.sounds_enabled && !catalog.settings.animation);
}

#[test]
fn faulty_settings_are_refused() {
    let files = r#"
//- config/cobblemontcg-common.toml
packs.holochance = 0.5
packs.packSize = 65
//- config/server.toml
listen = "8765"
starter.packs = { mimi = 1 }
daily = { at = "25:00", currencies = { Wish = 1 } }
"#;
    check(
        &Fixture::new(&[MINI, files]),
        &[
            "error … common.toml:1:7 … did you mean `holoChance`?",
            "error … common.toml:2:18 … from 1 to 64",
            "error … server.toml:1:10 … not an address",
            "error … server.toml:2:19 … did you mean `mini`?",
            "error … server.toml:3:16 … time of day",
            "error … server.toml:3:40 … `wish`",
        ],
    );
}

#[test]
fn the_address_and_the_database_are_no_part_of_a_revision() {
    let (plain, set_up) =
        (Fixture::new(&[MINI]), Fixture::new(&[MINI, "//- config/server.toml\ndatabase = \"secret.db\""]));
    assert_eq!(revision(&plain).id, revision(&set_up).id);
    assert_eq!(compile(&plain).server.as_ref().unwrap().listen, "127.0.0.1:8765");
    assert_eq!(compile(&set_up).server.as_ref().unwrap().database, "secret.db");
}

#[test]
fn a_revision_comes_back_whole_from_its_parts() {
    let made = revision(&Fixture::new(&[MINI, GACHA]));
    let fetch = |hash: &str| {
        Ok::<_, pullsmith_content::RestoreError>(
            made.part_bytes(made.manifest.iter().find(|part| part.1 == hash).unwrap().0),
        )
    };
    assert_eq!(
        Revision::restore(&made.id, made.manifest.clone(), None, fetch).unwrap().catalog,
        made.catalog
    );
}

#[test]
fn a_database_that_the_ledger_cannot_use_says_what_to_write() {
    let with =
        |database: &str| Fixture::new(&[&format!("//- config/server.toml\ndatabase = \"{database}\"")]);
    for (database, found) in [
        ("mysql://ash:secret@db/cards", "error … for neither … postgres://USER"),
        ("jdbc:postgresql://db/cards", "error … leave out `jdbc:`"),
        ("sqlite:///srv/ledger.db", "error … only the path"),
        ("Postgres://db/cards", "error … lower case"),
        ("host=db password=secret", "error … takes a URL"),
        ("sqlite:ledger.db", "warning … names a file"),
    ] {
        check(&with(database), &[found]);
        assert!(!format!("{:?}", crate::compile(&with(database)).diagnostics).contains("secret"));
    }
    for database in ["postgres://db/cards", "postgresql://db/cards?host=/tmp", "state/books.db"] {
        check(&with(database), &[]);
    }
}
