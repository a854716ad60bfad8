use std::fs;

use pullsmith_engine::{Engine, Error, Publisher, Root, Status};
use pullsmith_fixture::{Fixture, GACHA, MINI, MINI_CARDS, MINI_SET, eventually};

use crate::{World, give, give_packs, named, open, pull};

/// With the poll out of the way, only an event can put an edit live.
const EVENTS_ONLY: &str = "//- config/server.toml\nwatch.poll = \"1h\"\n";

struct Served {
    publisher: Publisher,
    files: Fixture,
}

impl Served {
    fn new(parts: &[&str]) -> Self {
        Self::start(Fixture::new(parts))
    }

    fn start(files: Fixture) -> Self {
        Self { publisher: Publisher::start(&Root::new(files.root()).unwrap()).unwrap(), files }
    }

    fn restart(self) -> Self {
        drop(self.publisher);
        Self::start(self.files)
    }

    fn engine(&self) -> &Engine {
        self.publisher.engine()
    }

    fn command(&self) -> Engine {
        Engine::open(self.engine().root()).unwrap().0
    }

    fn status(&self) -> Status {
        self.engine().status().unwrap()
    }

    #[track_caller]
    fn await_diagnostic(&self, text: &str) -> Status {
        eventually(text, || {
            Some(self.status())
                .filter(|status| status.diagnostics.iter().any(|found| found.message.contains(text)))
        })
    }

    #[track_caller]
    fn await_title(&self, title: &str) {
        eventually(title, || {
            self.engine()
                .live()
                .unwrap()
                .catalog()
                .sets
                .get("demo:mini")
                .filter(|set| set.name == title)
                .map(drop)
        });
    }
}

#[test]
fn a_broken_file_leaves_the_last_good_revision_serving_across_a_restart() {
    for (file, from) in [("config/gacha.ron", "\"0.9%\""), ("config/server.toml", "\"elsewhere/books.db\"")] {
        let mut served =
            Served::new(&[GACHA, MINI, "//- config/server.toml\ndatabase = \"elsewhere/books.db\"\n"]);
        let good = served.status().revision;
        served.engine().execute(&named("Ash"), give("wish", 10), None).unwrap();
        served.files.replace(file, from, "[oops");
        served.files.replace(MINI_SET, "Mini", "Edited too");
        served.await_diagnostic("not valid");
        for _ in 0..2 {
            let status = served.status();
            assert_eq!(
                (&status.revision, status.blocked, status.diagnostics[0].place.file.as_str()),
                (&good, true, file)
            );
            for engine in [served.engine(), &served.command()] {
                assert_eq!(Some(engine.execute(&named("Ash"), pull("a", 1), None).unwrap().revision), good);
            }
            served = served.restart();
        }
        served.files.replace(file, "[oops", from);
        served.await_title("Edited too");
        assert!(!served.status().blocked);
    }
}

#[test]
fn a_command_alone_publishes_good_files_and_outlasts_broken_ones() {
    let mut world = World::new(&[MINI]);
    world.files.replace(MINI_SET, "Mini", "Second");
    world.restart();
    world.files.write(MINI_SET, "{");
    world.restart();
    assert_eq!(world.engine.live().unwrap().catalog().sets["demo:mini"].name, "Second");
    assert!(matches!(world.engine.reload(), Err(Error::Content(_))) && world.root.snapshot().is_err());
}

#[test]
fn files_that_have_never_compiled_do_not_start() {
    let files = Fixture::new(&["//- config/gacha.ron\n("]);
    assert!(
        matches!(Publisher::start(&Root::new(files.root()).unwrap()), Err(Error::Content(found)) if found.len() == 1)
    );
}

#[test]
fn three_saves_by_rename_are_three_reloads() {
    let served = Served::new(&[MINI, EVENTS_ONLY]);
    for (from, to) in [("Mini", "One"), ("One", "Two"), ("Two", "Three")] {
        for leftover in [".set.json.swp", "set.json~", "set.json.bak"] {
            served.files.write(&MINI_SET.replace("set.json", leftover), "{");
        }
        served.files.replace(MINI_SET, from, to);
        served.await_title(to);
        assert_eq!(served.status().diagnostics, []);
    }
}

#[test]
fn a_list_cut_short_is_held_until_it_is_whole() {
    let served = Served::new(&[MINI]);
    let (good, whole) = (served.status().revision, served.files.read(MINI_CARDS));
    served.files.replace(MINI_CARDS, "5,Onix,common\n6,Bill,common\n", "");
    served.files.replace(MINI_SET, "Mini", "Whole");
    let status = served.await_diagnostic("deferred: `demo:mini` has only 4 of its 6 cards");
    assert_eq!((status.revision, status.blocked), (good.clone(), true));
    assert_eq!(served.command().status().unwrap().revision, good);
    served.files.write(MINI_CARDS, whole);
    served.await_title("Whole");
    assert_eq!(served.engine().live().unwrap().catalog().card_count(), 6);
}

#[test]
fn a_new_set_with_some_of_its_card_files_is_held_until_a_person_accepts_it() {
    let mut served = Served::new(&[GACHA]);
    let card = |number| {
        format!(
            "//- data/x/tcg/cards/big/{number}.json\n{{\"number\": {number}, \"name\": \"C\", \"rarity\": \"common\"}}\n"
        )
    };
    let cards = |served: &Served| served.engine().live().unwrap().catalog().card_count();
    served.files.add(&(1..=37).map(card).collect::<String>());
    served.files.write(
        "data/x/tcg/sets/big.ron",
        r#"(name: "Big", total: 102, model_data_base: 1, pack_slots: [(count: 1, rarities: {"common": 1})])"#,
    );
    served.await_diagnostic("only 37 of its 102");
    assert_eq!(cards(&served), 0);

    let warnings = served.command().reload().unwrap().diagnostics;
    assert!(cards(&served) == 37 && warnings[0].message.contains("37 cards, but its `total` is 102"));
    served.files.add(&card(38));
    eventually("a set that was already short to grow", || (cards(&served) == 38).then_some(()));

    served.files.remove("data/x/tcg/cards/big/1.json");
    served.await_diagnostic("only 37 of its 102");
    served = served.restart();
    assert_eq!((cards(&served), served.status().blocked), (37, false));
}

#[test]
fn a_data_folder_that_is_replaced_goes_live_and_is_still_watched() {
    let served = Served::new(&[MINI, EVENTS_ONLY]);
    served.files.add(&MINI.replace("//- data/", "//- next/").replace("Mini", "Moved in"));
    fs::rename(served.files.path("data"), served.files.path("before")).unwrap();
    served.await_diagnostic("`data` is gone");
    served.await_title("Mini");
    fs::rename(served.files.path("next"), served.files.path("data")).unwrap();
    served.await_title("Moved in");
    served.files.replace(MINI_SET, "Moved in", "Edited");
    served.await_title("Edited");
}

#[cfg(unix)]
#[test]
fn an_edit_behind_a_symlink_goes_live() {
    let (served, elsewhere) = (Served::new(&["//- data/demo/tcg/sets/.keep\n"]), Fixture::new(&[MINI]));
    let folder = "data/demo/tcg/sets/mini";
    std::os::unix::fs::symlink(elsewhere.path(folder), served.files.path(folder)).unwrap();
    served.await_title("Mini");
    elsewhere.replace(MINI_SET, "Mini", "Linked");
    served.await_title("Linked");
}

#[test]
fn without_events_the_poll_finds_an_edit() {
    let served = Served::new(&[MINI, "//- config/server.toml\nwatch.events = false"]);
    served.files.replace(MINI_SET, "Mini", "Polled");
    served.await_title("Polled");
}

#[test]
fn a_setting_that_needs_a_restart_says_so_and_commands_keep_to_the_running_ledger() {
    let served = Served::new(&[GACHA]);
    served.files.write("config/server.toml", "\ndatabase = \"other.db\"");
    let status = served.await_diagnostic("`database` needs a restart");
    assert_eq!((status.blocked, status.diagnostics[0].place.line), (false, 2));
    served.command().execute(&named("Ash"), give("wish", 1), None).unwrap();
    assert_eq!(served.engine().player(&named("Ash")).unwrap().balances["wish"], 1);
}

#[test]
fn a_second_server_follows_the_first_and_then_takes_over() {
    let Served { publisher: first, files } = Served::new(&[MINI]);
    let second = Served::start(files);
    second.files.replace(MINI_SET, "Mini", "Followed");
    second.await_title("Followed");
    drop(first);
    second.files.replace(MINI_SET, "Followed", "Led");
    second.await_title("Led");
}

#[test]
fn moving_the_model_numbers_of_issued_items_says_how_many() {
    let warning_of = |edit: &dyn Fn(&Fixture)| {
        let world = World::new(&[MINI]);
        world.ask("Ash", give_packs(5)).and_then(|_| world.ask("Ash", open(2))).unwrap();
        edit(&world.files);
        let foreseen = world.root.check().diagnostics;
        assert_eq!(world.engine.reload().unwrap().diagnostics, foreseen);
        foreseen.into_iter().map(|found| found.message).collect::<String>()
    };
    assert!(
        warning_of(&|files| files.replace(MINI_SET, "1000", "2000"))
            .contains("9 items already issued (6 cards, 3 sealed packs)")
    );
    assert!(
        warning_of(&|files| files.replace(MINI_SET, "\"red\", \"blue\"", "\"blue\", \"red\""))
            .contains("3 items")
    );
    assert!(warning_of(&|files| files.remove("data/demo")).contains("is deleted, with 9 items"));
    assert_eq!(warning_of(&|files| files.replace(MINI_SET, "\"blue\"", "\"blue\", \"green\"")), "");
}

#[test]
fn a_command_alone_holds_a_list_cut_short_and_a_folder_that_is_gone() {
    let mut world = World::new(&[GACHA, MINI]);
    let (good, whole) = (world.engine.status().unwrap().revision, world.files.read(MINI_CARDS));
    world.files.replace(MINI_CARDS, "5,Onix,common\n6,Bill,common\n", "");
    world.restart();
    let status = world.engine.status().unwrap();
    assert_eq!((&status.revision, status.blocked), (&good, true));

    world.files.write(MINI_CARDS, whole);
    fs::rename(world.files.path("config"), world.files.path("away")).unwrap();
    world.restart();
    assert_eq!(world.engine.status().unwrap().revision, good);
    assert_eq!(world.root.banners_at("2027-01-01 13:00").unwrap().active.len(), 3);
    assert_ne!(Some(world.engine.reload().unwrap().revision), good);
}

#[test]
fn a_rotation_outlasts_a_reload_without_its_banners() {
    let world = World::new(&[&GACHA.replace("order:", "active: 1, order:")]);
    world.set_time("2027-01-02T12:00:00Z");
    let before = world.engine.banners(None).unwrap();
    for (from, to) in [("config", "away"), ("away", "config")] {
        fs::rename(world.files.path(from), world.files.path(to)).unwrap();
        world.engine.reload().unwrap();
    }
    assert_eq!(world.engine.banners(None).unwrap(), before);
}

#[test]
fn a_server_that_takes_over_keeps_the_hold() {
    let Served { publisher: first, files } = Served::new(&[MINI]);
    let second = Served::start(files);
    let good = second.status().revision;
    second.files.replace(MINI_CARDS, "6,Bill,common\n", "");
    second.await_diagnostic("only 5 of its 6");
    drop(first);
    second.files.replace(MINI_CARDS, "5,Onix,common\n", "");
    assert_eq!(second.await_diagnostic("only 4 of its 6").revision, good);
}

#[test]
fn an_emptied_settings_file_is_held_by_the_watcher_and_by_commands() {
    for (file, text) in [
        ("config/cobblemontcg-common.toml", "packs.holoChance = 0.5"),
        ("config/server.toml", "starter.currencies = { wish = 30 }"),
    ] {
        let served = Served::new(&[MINI, &format!("//- {file}\n{text}")]);
        let (good, root) = (served.status().revision, served.engine().root().clone());
        served.files.write(file, "");
        assert_eq!(served.await_diagnostic(&format!("deferred: `{file}` is empty")).revision, good);
        drop(served.publisher);
        assert_eq!(Engine::open(&root).unwrap().1.revision, good);
        served.files.write(file, "# The defaults.");
        assert_ne!(Engine::open(&root).unwrap().1.revision, good);
    }
}

#[test]
fn an_empty_settings_file_that_changes_nothing_blocks_nothing() {
    let world = World::new(&[MINI]);
    world.files.write("config/server.toml", "");
    assert!(!Engine::open(&world.root).unwrap().1.blocked);
}

#[cfg(target_os = "linux")]
mod stalled_uploads {
    use std::io::Write;

    use super::*;

    const SETTINGS: &str = "config/server.toml";

    /// Writes `head` over the file, and leaves it open.
    fn stall(files: &Fixture, file: &str, head: &str) -> fs::File {
        let mut upload = fs::File::create(files.path(file)).unwrap();
        upload.write_all(head.as_bytes()).unwrap();
        upload
    }

    #[test]
    fn settings_are_held_until_their_writer_closes_them_even_across_a_restart() {
        for watch in ["watch.poll = \"1h\"", "watch.events = false"] {
            let head = format!("{watch}\n[starter]\ncurrencies.wish = 30\n");
            let mut served = Served::new(&[MINI, &format!("//- {SETTINGS}\n{head}packs.mini = 1\n")]);
            let good = served.status().revision;
            let upload = stall(&served.files, SETTINGS, &head);
            for _ in 0..2 {
                assert_eq!(served.await_diagnostic("still writing `config/server.toml`").revision, good);
                served = served.restart();
            }
            let foreseen = served.engine().root().check().diagnostics;
            assert!(foreseen.iter().any(|found| found.message.contains("still writing")), "{foreseen:?}");
            // No byte changes, so only the close can end the deferral.
            drop(upload);
            eventually("the close", || Some(served.status()).filter(|it| !it.blocked && it.revision != good));
        }
    }

    #[test]
    fn a_list_past_its_total_is_held_by_a_command_until_a_person_accepts_it() {
        let mut world = World::new(&[&MINI.replace("\"total\": 6", "\"total\": 5")]);
        let (good, whole) = (world.engine.status().unwrap().revision, world.files.read(MINI_CARDS));
        let _upload = stall(&world.files, MINI_CARDS, &whole.replace("6,Bill,common\n", ""));
        world.restart();
        let status = world.engine.status().unwrap();
        assert_eq!((&status.revision, status.blocked), (&good, true));
        assert_ne!(Some(world.engine.reload().unwrap().revision), good);
    }

    #[test]
    fn a_command_keeps_to_its_ledger_while_the_line_that_names_it_has_yet_to_arrive() {
        let files = Fixture::new(&[GACHA, "//- config/server.toml\n# Ours.\ndatabase = \"books.db\"\n"]);
        let root = Root::new(files.root()).unwrap();
        Engine::open(&root).unwrap().0.execute(&named("Ash"), give("wish", 3), None).unwrap();
        let _upload = stall(&files, SETTINGS, "# Ours.\n");
        assert_eq!(Engine::open(&root).unwrap().0.player(&named("Ash")).unwrap().balances["wish"], 3);
    }

    #[test]
    fn a_reader_or_an_open_list_that_is_unchanged_holds_nothing() {
        let mut world = World::new(&[GACHA, MINI]);
        let _spreadsheet = fs::File::options().write(true).open(world.files.path(MINI_CARDS)).unwrap();
        world.files.replace("config/gacha.ron", "0.9%", "1%");
        let _reader = fs::File::open(world.files.path("config/gacha.ron")).unwrap();
        world.restart();
        assert_eq!(
            world.engine.live().unwrap().banner_odds("a", 1, None).unwrap().tiers["legendary"].base,
            0.01
        );
    }
}

#[test]
fn pity_or_currency_that_an_edit_strands_is_counted() {
    const RULES: &str = "config/gacha.ron";
    const A: &str = "config/banners/a.ron";
    let warnings_of = |edit: &dyn Fn(&Fixture)| {
        // Nobody wins the best tier, so each pull adds to its counter.
        let world = World::new(&[&GACHA.replace("\"0.9%\"", "0"), MINI]);
        for player in ["Ash", "Misty"] {
            world.pulls(player, "a", 1);
        }
        world.ask("Ash", give("wish", 5)).and_then(|_| world.ask("Ash", give("coin", 5))).unwrap();
        edit(&world.files);
        let foreseen = world.root.check().diagnostics;
        assert_eq!(world.engine.reload().unwrap().diagnostics, foreseen);
        foreseen.into_iter().map(|found| format!("{}: {}", found.place, found.message)).collect::<Vec<_>>()
    };
    assert_eq!(
        warnings_of(&|files| files.write(RULES, files.read(RULES).replace("legendary", "mythic"))),
        ["config/gacha.ron:2: 2 players have pity towards the tier `legendary` of the group `limited`, \
          but there is no such tier in config/gacha.ron"]
    );
    for file in [A, "config/banners/new.ron"] {
        assert_eq!(
            warnings_of(&|files| files.write(file, "(name: \"A\",\npity_group: \"limted\")")),
            [format!(
                "{file}:2: 2 players have pity in the group `limited`, but this banner counts pity in `limted`"
            )]
        );
    }
    assert_eq!(
        warnings_of(&|files| files.write(A, "(name: \"A\", cost: (currency: \"wsih\", amount: 1))")),
        ["config/banners/a.ron:1: 1 player has the currency `wish`, but this price is in `wsih`"]
    );
    let only = |edit: &dyn Fn(&Fixture), text: &str| {
        let found = warnings_of(edit);
        assert!(found.len() == 1 && found[0].contains(text), "{found:?}");
    };
    only(&|files| files.replace(MINI_SET, "coin", "gem"), "1 player has the currency `coin`");
    only(&|files| files.remove("data/demo"), "nothing costs it any more");
    only(
        &|files| files.write("config/server.toml", "daily.currencies.wihs = 1"),
        "server.toml:1: players are paid `wihs`",
    );
    let without_limited = |files: &Fixture| {
        files.replace(RULES, "\"a\", \"b\"", "");
        [A, "config/banners/b.ron"].iter().for_each(|file| files.remove(file));
    };
    only(&without_limited, "no banner is in that group any more");
    // Nobody has pulled on the permanent banner, and a tier's name is not its id.
    assert!(
        warnings_of(&|files| files.replace("config/banners/always.ron", ")", ", pity_group: \"x\")"))
            .is_empty()
    );
    assert!(
        warnings_of(&|files| files.replace(RULES, "id: \"ultra\"", "id: \"ultra\", name: \"Epic\""))
            .is_empty()
    );
}

#[test]
fn a_check_beside_serve_repeats_the_warning_of_an_edit_that_is_already_live() {
    let served = Served::new(&[MINI]);
    served.engine().execute(&named("Ash"), give("coin", 5), None).unwrap();
    served.files.replace(MINI_SET, "coin", "gem");
    let status = served.await_diagnostic("1 player has the currency `coin`");
    assert_eq!(served.engine().root().check().diagnostics, status.diagnostics);
}

#[test]
fn a_set_that_takes_the_numbers_of_issued_items_is_told_of_free_ones() {
    let world = World::new(&[&MINI.replace("1000", "7000")]);
    world.ask("Ash", give_packs(1)).and_then(|_| world.ask("Ash", open(1))).unwrap();
    world.files.remove("data/demo");
    world.engine.reload().unwrap();
    assert_eq!(world.root.used_model_ranges().unwrap(), [("demo:mini".to_owned(), 7000..=7013)]);

    world.files.add(&MINI.replace("1000", "7010").replace("/mini/", "/winter/"));
    let [found] = &world.root.check().diagnostics[..] else { panic!("there is not one warning") };
    assert!(
        found.message.contains("`demo:mini` had, 7000 to 7013") && found.hint.ends_with("8000"),
        "{found:?}"
    );
    world.files.remove("data/demo");
    for name in ["/one/", "/two/"] {
        world.files.add(&MINI.replace("/mini/", name));
    }
    assert_eq!(world.root.check().diagnostics[0].hint, "a `model_data_base` of 8000 is free");
    world.files.remove("data/demo");
    world.files.add(&MINI.replace("1000", "7000"));
    assert_eq!(world.engine.reload().unwrap().diagnostics, []);
}

#[test]
fn removing_a_card_warns_only_once_the_set_has_given_some_out() {
    for (packs, warnings) in [(0, 0), (1, 1)] {
        let world = World::new(&[MINI]);
        if packs > 0 {
            world
                .ask("Ash", crate::give_packs(packs))
                .and_then(|_| world.ask("Ash", crate::open(1)))
                .unwrap();
        }
        let cards = world.files.read(pullsmith_fixture::MINI_CARDS);
        world.files.write(pullsmith_fixture::MINI_CARDS, cards.trim_end().rsplit_once('\n').unwrap().0);
        let found = world.root.check().diagnostics;
        let lost = found.iter().filter(|it| it.message.starts_with("`demo:mini` loses 1 card, such as 6 "));
        assert_eq!(lost.count(), warnings, "{found:?}");
    }
}
