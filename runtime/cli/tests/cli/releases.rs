//! Holds this build to what each release stored and answered. `examples/record_release.rs` made the folders in
//! `tests/releases` from those releases' own builds, and they are never made again.

use std::path::{Path, PathBuf};

use pullsmith_fixture::{Fixture, Postgres};
use pullsmith_ledger::Event;
use serde_json::Value;

use crate::{Server, json, run};

/// Each release, and how many kinds of receipt it had.
const RELEASES: [(&str, usize); 2] = [("70d5846", 11), ("format_2", 18)];

/// Fields that hold sentences for people, which a later release may reword.
const PROSE: [&str; 2] = ["line", "outcome"];

struct Release {
    folder: PathBuf,
    kinds: usize,
}

impl Release {
    fn all() -> impl Iterator<Item = Self> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases");
        RELEASES.into_iter().map(move |(name, kinds)| Self { folder: folder.join(name), kinds })
    }

    fn text(&self, file: &str) -> String {
        std::fs::read_to_string(self.folder.join(file)).unwrap()
    }

    /// Its content, with one of its two SQLite files put at `path`.
    fn root_with(&self, file: &str, path: &str) -> Fixture {
        let files = Fixture::copy_of(&self.folder.join("root"));
        files.write(path, std::fs::read(self.folder.join(file)).unwrap());
        files
    }

    fn transcript(&self) -> Vec<Value> {
        self.text("transcript.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Keeps {
    Values,
    /// The same, but a prize's name is a title for people.
    Figures,
    Fields,
}

/// Lists what `now` has lost or changed of `then`. It may have gained fields.
fn compare(then: &Value, now: &Value, keeps: Keeps, place: &str, faults: &mut Vec<String>) {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            for (name, value) in then {
                let is_prose = PROSE.contains(&name.as_str()) || (keeps == Keeps::Figures && name == "name");
                let (keeps, place) =
                    (if is_prose { Keeps::Fields } else { keeps }, format!("{place}.{name}"));
                match now.get(name) {
                    Some(now) => compare(value, now, keeps, &place, faults),
                    None => faults.push(format!("{place} is gone")),
                }
            }
        }
        (Value::Array(then), Value::Array(now)) if keeps == Keeps::Fields => {
            if let Some((then, now)) = then.first().zip(now.first()) {
                compare(then, now, keeps, &format!("{place}[0]"), faults);
            }
        }
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            for (index, (then, now)) in then.iter().zip(now).enumerate() {
                compare(then, now, keeps, &format!("{place}[{index}]"), faults);
            }
        }
        (Value::Null, _) | (_, Value::Null) if keeps == Keeps::Fields => {}
        _ if keeps == Keeps::Fields && std::mem::discriminant(then) == std::mem::discriminant(now) => {}
        // Odds may be summed in another order.
        _ if then.is_f64()
            && then.as_f64().zip(now.as_f64()).is_some_and(|(a, b)| (a - b).abs() <= 1e-9 * a.abs()) => {}
        _ if then == now => {}
        _ => faults.push(format!("{place} was {then}, and is {now}")),
    }
}

/// Repeats steps of a transcript, and fails with every difference.
fn repeat(files: &Fixture, steps: &[Value]) {
    let (mut faults, mut server) = (Vec::new(), None);
    for step in steps {
        let text = |name: &str| step[name].as_str().unwrap();
        let (asked, mut now) = match step["run"].as_str() {
            Some(args) => {
                server = None;
                (args, json(files, args))
            }
            None => {
                let api = server.get_or_insert_with(|| Server::start(files)).with(text("token"));
                let method = if text("key").is_empty() { "GET" } else { "POST" };
                (text("path"), api.send(&format!("{method} {}", text("path")), text("key"), text("body")))
            }
        };
        let (then, keeps) = match step.get("values") {
            Some(values) if asked.contains("odds") => (values, Keeps::Figures),
            Some(values) => (values, Keeps::Values),
            None => (&step["fields"], Keeps::Fields),
        };
        // The first two follow the clock, a later release may warn of more, and luck in `holos` was an estimate.
        let mut loose = vec!["can_claim", "next_claim", "diagnostics", "holos"];
        // Luck and rates left out the rolls under a rule, and now count them.
        if then["under_rules"].as_u64() > Some(0) {
            assert_eq!(now["under_rules"], 0);
            loose.extend(["pulls", "rates", "under_rules"]);
        }
        for name in loose {
            if let Some((then, now)) = then.get(name).zip(now.get_mut(name)) {
                compare(then, now, Keeps::Fields, &format!("`{asked}`.{name}"), &mut faults);
                now.clone_from(then);
            }
        }
        compare(then, &now, keeps, &format!("`{asked}`"), &mut faults);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_released_ledger_opens_and_every_command_and_route_answers_as_it_did() {
    for release in Release::all() {
        let files = release.root_with("ledger.sqlite", "state/ledger.sqlite");
        repeat(&files, &release.transcript());
        assert_eq!(json(&files, "audit --replay")["ok"], true);
    }
}

/// Checks the answers that come from the ledger alone, which are the same in either database.
fn repeat_the_ledgers_answers(release: &Release, files: &Fixture) {
    let mut steps = release.transcript();
    let is_of_ledger =
        |args: &str| ["player ", "history ", "audit ", "grant "].iter().any(|it| args.starts_with(it));
    steps.retain(|step| step.get("values").is_some() && step["run"].as_str().is_some_and(is_of_ledger));
    repeat(files, &steps);
    let receipts = steps.iter().filter_map(|step| step["values"]["receipts"].as_array()).flatten();
    let kinds: Vec<&str> = receipts.filter_map(|receipt| receipt["kind"].as_str()).collect();
    assert!(Event::KINDS[..release.kinds].iter().all(|kind| kinds.contains(kind)), "{kinds:?}");
    assert_eq!(json(files, "audit --replay")["ok"], true);
}

fn set_database(files: &Fixture, url: &str) {
    files.replace("config/server.toml", "[starter]", &format!("database = \"{url}\"\n[starter]"));
}

/// Under `.ci/postgres` this restores into PostgreSQL.
#[test]
fn a_released_backup_restores_whole_on_postgres_too() {
    for release in Release::all() {
        let files = release.root_with("backup.sqlite", "backup.sqlite");
        files.database().inspect(|url| set_database(&files, url));
        json(&files, "restore backup.sqlite");
        repeat_the_ledgers_answers(&release, &files);
    }
}

#[test]
#[ignore = "needs PostgreSQL: run .ci/postgres"]
fn a_released_ledger_on_postgres_is_migrated_where_it_is() {
    for release in Release::all() {
        let (files, database) = (Fixture::copy_of(&release.folder.join("root")), Postgres::create());
        database.load(&release.folder.join("postgres.sql"));
        set_database(&files, &database.url());
        repeat_the_ledgers_answers(&release, &files);
    }
}

#[test]
fn every_released_command_and_flag_is_still_there() {
    let files = Fixture::new(&[]);
    for release in Release::all() {
        for line in release.text("flags.txt").lines() {
            let (command, flags) = line.split_once(':').unwrap();
            let (status, help, _) = run(&files, format!("{command} --help").trim());
            let words: Vec<&str> = help.split(|it: char| it.is_whitespace() || ",[]".contains(it)).collect();
            let lost: Vec<&str> = flags.split_whitespace().filter(|flag| !words.contains(flag)).collect();
            assert!(status == 0 && lost.is_empty(), "`{command}` has lost {lost:?}");
        }
    }
}

/// Every method, parameter and field that a part of an API's description names, with references followed.
fn names_in(api: &Value, part: &Value, place: &str, names: &mut Vec<String>) {
    if let Some(target) = part["$ref"].as_str() {
        // A bundle holds prizes, so its description leads back to itself.
        if place.contains(".bundle.bundle") {
            return;
        }
        return names_in(api, api.pointer(&target[1..]).unwrap(), place, names);
    }
    for (name, field) in part["properties"].as_object().into_iter().flatten() {
        names.push(format!("{place}.{name}"));
        names_in(api, field, &format!("{place}.{name}"), names);
    }
    names.extend(part["enum"].as_array().into_iter().flatten().map(|value| format!("{place} = {value}")));
    names.extend(part["in"].as_str().map(|location| format!("{place} {location} {}", part["name"])));
    for (key, inner) in part.as_object().into_iter().flatten().filter(|(key, _)| *key != "properties") {
        let inners = inner.as_array().map_or(std::slice::from_ref(inner), Vec::as_slice);
        let place = if key == "requestBody" { &format!("{place} takes") } else { place };
        inners.iter().for_each(|inner| names_in(api, inner, place, names));
    }
}

fn surface(api: &Value) -> Vec<String> {
    let mut names = Vec::new();
    for (path, methods) in api["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            names.push(format!("{method} {path}"));
            names_in(api, operation, &format!("{method} {path}"), &mut names);
        }
    }
    names
}

#[test]
fn every_released_route_parameter_and_field_is_still_described() {
    let files = Fixture::new(&[pullsmith_fixture::MINI]);
    let now = surface(&Server::start(&files).api.get("/v1/openapi.json"));
    for release in Release::all() {
        let mut lost = surface(&serde_json::from_str(&release.text("openapi.json")).unwrap());
        assert!(lost.iter().any(|name| name == "post /v1/players/{p}/pulls.pulls.reward.ivs.hp"));
        lost.retain(|name| !now.contains(name));
        assert!(lost.is_empty(), "{lost:#?}");
    }
}
