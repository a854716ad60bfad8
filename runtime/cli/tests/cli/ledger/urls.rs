//! Passwords, TLS, and databases that are not ours to use.

use std::path::Path;

use pullsmith_fixture::{Fixture, GACHA, Postgres, eventually};

use super::{node_of, set_database};
use crate::{SERVE, Server, command, json, run};

fn is_anywhere_in(path: &Path, secret: &str) -> bool {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flatten().any(|entry| is_anywhere_in(&entry.path(), secret)),
        Err(_) => String::from_utf8_lossy(&std::fs::read(path).unwrap_or_default()).contains(secret),
    }
}

#[test]
fn no_mistake_in_a_url_shows_its_password_or_starts_a_ledger() {
    let files = Fixture::new(&[GACHA]);
    // A socket in the root, where no server is.
    let nowhere = files.root().to_str().unwrap().replace('/', "%2F");
    for (line, cause) in [
        (format!("database = \"postgres://ash:hunter2@{nowhere}/cards\""), "postgres://ash@"),
        (format!("database = \"postgres://ash:a@b/c?hunter2@{nowhere}/cards\""), "error connecting"),
        (format!("database = \"postgres://ash@{nowhere}/cards?password=hunter2&nonsense=1\""), "nonsense"),
        (format!("database = \"postgres://ash:hunter2@{nowhere}/cards?sslmode=on\""), "`sslmode` must be"),
        (format!("database = \"mysql://ash:hunter2@{nowhere}/cards\""), "postgres://USER:PASSWORD@HOST"),
        (format!("database = \"host={nowhere} password=hunter2\""), "postgres://USER:PASSWORD@HOST"),
        (format!("database = postgres://ash:hunter2@{nowhere}/cards"), "server.toml"),
        (format!("databse = \"postgres://ash:hunter2@{nowhere}/cards\""), "unknown key"),
    ] {
        files.write("config/server.toml", &line);
        for command in ["player Ash", "player Ash --json"] {
            let (status, out, err) = run(&files, command);
            let said = out + &err;
            assert!(status == 1 && said.contains(cause) && !said.contains("hunter2"), "{line}: {said}");
        }
    }
    assert!(!files.path("state/ledger.sqlite").exists() && !is_anywhere_in(&files.path("state"), "hunter2"));
}

#[test]
#[ignore = "needs PostgreSQL: run .ci/postgres"]
fn the_password_is_neither_logged_nor_stored_and_is_found_while_the_settings_are_broken() {
    let database = Postgres::create();
    let (in_file, by_variable) = (node_of(&database), Fixture::new(&[GACHA]));
    let mut serve = command(&by_variable, SERVE);
    serve.env("PULLSMITH_DATABASE", database.url());
    let _servers = (Server::start(&in_file), Server::run(&by_variable, serve));
    in_file.write("config/server.toml", format!("database = \"{}\" oops", database.url()));
    let status =
        eventually("the error", || Some(json(&in_file, "status")).filter(|status| status["blocked"] == true));
    assert_eq!(status["nodes"].as_array().unwrap().len(), 2);
    assert!(!status.to_string().contains(database.password()));
    for path in
        [&in_file, &by_variable].iter().flat_map(|files| [files.path("state"), files.path("log.json")])
    {
        assert!(!is_anywhere_in(&path, database.password()), "{}", path.display());
    }
}

/// That server takes nothing but TLS, and its certificate names only 127.0.0.1.
#[test]
#[ignore = "needs PostgreSQL: run .ci/postgres"]
fn the_server_is_checked_as_far_as_sslmode_says() {
    let (database, files) = (Postgres::create(), Fixture::new(&[GACHA]));
    let folder = std::env::var("PULLSMITH_TEST_CERTIFICATES").unwrap();
    let by_address = database.url();
    let by_name = format!("{}?hostaddr=127.0.0.1&", by_address.replace("127.0.0.1", "localhost"));
    let connects = |url: &str, refusal: Option<&str>| {
        set_database(&files, url);
        let (status, _, message) = run(&files, "status");
        assert!(
            refusal.map_or(status == 0, |cause| status == 1 && message.contains(cause)),
            "{url}: {message}"
        );
    };
    for (url, refusal) in [
        (format!("{by_address}?sslmode=require"), None),
        (format!("{by_address}?sslmode=verify-full&sslrootcert={folder}/ca.crt"), None),
        (format!("{by_address}?sslrootcert={folder}/server.crt&sslmode=verify-full"), None),
        (format!("{by_name}sslmode=verify-ca&sslrootcert={folder}/ca.crt"), None),
        (format!("{by_name}sslmode=verify-full&sslrootcert={folder}/ca.crt"), Some("not valid for name")),
        (format!("{by_address}?sslmode=verify-full"), Some("UnknownIssuer")),
        (format!("{by_address}?sslmode=require&sslrootcert={folder}/other.crt"), Some("UnknownIssuer")),
        (format!("{by_address}?sslmode=verify-full&sslrootcert={folder}/absent.crt"), Some("cannot be read")),
        (format!("{by_address}?sslmode=disable"), Some("no encryption")),
        (by_address.replace(database.password(), "wrong"), Some("password authentication failed")),
    ] {
        connects(&url, refusal);
    }

    // The other tests go on meanwhile, as they check no certificate.
    let present = |name: &str| {
        database.sql(&format!("ALTER SYSTEM SET ssl_cert_file = '{folder}/{name}.crt'"));
        database.sql(&format!("ALTER SYSTEM SET ssl_key_file = '{folder}/{name}.key'"));
        database.sql("SELECT pg_reload_conf()");
        eventually("the certificate", || {
            database.sql("SHOW ssl_key_file").contains(&format!("/{name}.")).then_some(())
        });
    };
    present("old");
    for (url, refusal) in [
        (by_address.clone(), None),
        (format!("{by_address}?sslmode=require&ssl_max_protocol_version=TLSv1.2"), None),
        (format!("{by_address}?sslmode=verify-full&sslrootcert={folder}/ca.crt"), None),
        (format!("{by_name}sslmode=verify-ca&sslrootcert={folder}/ca.crt"), None),
        (format!("{by_name}sslmode=verify-full&sslrootcert={folder}/ca.crt"), Some("NotValidForName")),
        (format!("{by_address}?sslmode=verify-ca&sslrootcert={folder}/forged.crt"), Some("UnknownIssuer")),
        (format!("{by_address}?sslmode=verify-full"), Some("UnknownIssuer")),
    ] {
        connects(&url, refusal);
    }
    present("server");
}

#[test]
#[ignore = "needs PostgreSQL: run .ci/postgres"]
fn a_client_certificate_is_presented() {
    let (database, files) = (Postgres::create(), Fixture::new(&[GACHA]));
    let folder = std::env::var("PULLSMITH_TEST_CERTIFICATES").unwrap();
    set_database(
        &files,
        &format!("{}?sslcert={folder}/client.crt&sslkey={folder}/client.key", database.url()),
    );
    let _server = Server::start(&files);
    let names = "SELECT DISTINCT client_dn FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
                 WHERE datname = current_database() AND application_name = 'pullsmith'";
    assert_eq!(database.sql(names), "/CN=tester");
}

#[test]
#[ignore = "needs PostgreSQL: run .ci/postgres"]
fn other_tables_are_left_alone_and_a_newer_ledger_is_refused_untouched() {
    let database = Postgres::create();
    let files = node_of(&database);
    database.sql("CREATE TABLE public.players (home text)");
    json(&files, "check");
    assert_eq!(database.sql("SELECT count(*) FROM pg_tables WHERE schemaname = 'pullsmith'"), "0");
    let server = Server::start(&files);
    let api = server.with(&crate::token(&files, "admin"));
    json(&files, "grant Ash --currency wish 10");

    database.sql("UPDATE pullsmith.ledger SET format = 999");
    assert!(run(&files, "grant Ash --currency wish 1").2.contains("upgrade Pullsmith"));
    assert!(super::pull(&api, "1").1["detail"].as_str().unwrap().contains("upgrade Pullsmith"));
    assert_eq!(database.sql("SELECT format, amount FROM pullsmith.ledger, pullsmith.holdings"), "999|10");
}
