//! Records what a release stores and answers, for `tests/cli/releases.rs` to hold every later one to.
//!
//! Usage, in a checkout of the release: `record_release PULLSMITH FOLDER`. The folder must hold the content in
//! `root/`. It gains a ledger with every kind of receipt, a backup, the flags, the routes and a transcript.

use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use pullsmith_engine::{Engine, Request, Root};
use pullsmith_fixture::{Fixture, eventually};
use pullsmith_ledger::Event;
use pullsmith_testgame::{Hand, PASSWORD, TestGame, Version};
use serde_json::{Value, json};

const PACK_ITEM: &str = "minecraft:warped_fungus_on_a_stick";
const MISTY: &str = "11111111-2222-4333-8444-555555555555";

/// Requests with a key. They fill the ledger, and a later release must answer a retry of each alike.
const KEYED: &[&str] = &[
    "grant Ash --currency wish 200 --key k1",
    "grant Ash --currency coin 500 --key k2",
    "grant Ash --pack lucky 8 --key k3",
    "claim Ash --key k4",
    "buy mini -n 4 --player Ash --key k5",
    "open mini -n 2 --player Ash --key k6",
    "open lucky -n 5 --player Ash --key k7",
    "pull always -n 30 --player Ash --key k8",
    "pull storm -n 10 --player Ash --key k9",
    "pull rescue -n 45 --player Ash --key k10",
    "pull varied -n 45 --player Ash --key k11",
    "pull always -n 3 --player Misty --key k12",
    "choose Ash mewtwo --banner aimed --key k13",
    "pull aimed -n 10 --player Ash --key k14",
    "shop buy bundle --player Ash --key k15",
    "open modern -n 2 --player Ash --key k16",
    "grant Ash --card modern/1 3 --key k17",
    "grant Misty --card modern/2 2 --key k18",
    "dust modern/1 --player Ash --key k19",
    "grant Ash --currency dust 100 --key k20",
    "craft modern/3 --player Ash --key k21",
];

/// Commands that only read. A later release must give the same values.
const READS: &[&str] = &[
    "check",
    "sets",
    "player Ash",
    "player Misty",
    "history Ash -n 100",
    "history Misty",
    "replay 9",
    "luck Ash",
    "audit --replay",
    "token list",
    "deliveries",
    "open mini -n 5 --seed 1999",
    "open lucky -n 7 --seed 1999",
    "pull always -n 25 --seed 1999",
    "pull rescue -n 45 --seed 1999",
    "pull varied -n 45 --seed 1999",
    "sim set mini -n 1000 --seed 1999",
    "sim banner always -n 1000 --seed 1999",
    "odds set mini",
    "odds set mini --player Ash",
    "odds set lucky",
    "odds banner always --copies 2 --player Ash",
    "odds banner rescue",
    "open modern -n 9 --seed 1999",
    "open modern -n 3 --wrapper night --seed 1999",
    "pull aimed -n 10 --seed 1999",
    "odds set modern",
    "odds banner aimed --prize mewtwo --player Ash",
    "quote --banner aimed --player Ash",
    "shop list --player Ash",
    "rewards",
];

const READ_ROUTES: &[&str] = &[
    "/v1/sets",
    "/v1/sets/mini/odds",
    "/v1/banners/storm/odds",
    "/v1/sets/mini/preview?count=2&seed=7",
    "/v1/banners/storm/sim?count=100&seed=7",
    "/v1/players/Misty",
    "/v1/players/Misty/rewards",
    "/v1/players/Misty/history?limit=2",
];

/// Commands whose values depend on the clock or on chance. A later release must give the same fields.
const CHANGES: &[&str] = &[
    "status",
    "revisions",
    "stats",
    "trade offer --player Ash --to Misty --give modern/3",
    "trade list --player Misty",
    "banner list",
    "banner start storm --for 2h",
    "banner schedule storm --at 2099-01-01T00:00:00Z --for 2h",
    "banner stop storm --upcoming --force",
    "banner reload",
    "grant Ash --currency coin 100",
    "buy mini --player Ash",
    "open mini --player Ash",
    "refund --player Ash --kind open",
    "refund --player Ash --banner always --yes --reason Slip --by Oak",
    "correct Ash --currency wish --to 1 --reason Lost --by Oak",
    "identify 99999999-2222-4333-8444-555555555555 Brock",
    "link Ash",
    "token create --role game --name Lobby",
    "token revoke 2",
    "plugin test holo_pity -n 10",
    "import list.csv --set demo:listed --dry-run",
    "backup copy.sqlite",
    "pack --out baked",
];

struct Recorder {
    program: PathBuf,
    files: Fixture,
}

struct Server {
    child: Child,
    url: String,
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).expect("`serve` ends");
    }
}

impl Server {
    /// A request with a key is a POST.
    fn ask(&self, token: &str, path: &str, key: &str, body: &str) -> Value {
        let request = ureq::http::Request::builder()
            .method(if key.is_empty() { "GET" } else { "POST" })
            .uri(format!("{}{path}", self.url))
            .header("Authorization", format!("Bearer {token}"))
            .header("Idempotency-Key", key);
        let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
        let mut response = agent.run(request.body(body).expect("a valid request")).expect(path);
        serde_json::from_str(&response.body_mut().read_to_string().expect(path)).expect(path)
    }
}

impl Recorder {
    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.current_dir(self.files.root()).args(args.split_whitespace());
        command
    }

    fn output(&self, args: &str) -> String {
        let output = self.command(args).output().expect("the program runs");
        assert!(output.status.success(), "{args}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).replace(&*self.files.root().to_string_lossy(), ".")
    }

    fn json(&self, args: &str) -> Value {
        serde_json::from_str(&self.output(&format!("{args} --json"))).expect(args)
    }

    fn serve(&self) -> Server {
        let mut child =
            self.command("serve --listen 127.0.0.1:0").stdout(Stdio::piped()).spawn().expect("serve");
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().expect("a pipe")).read_line(&mut line).expect("a first line");
        Server { url: line[line.find("http://").expect("a URL")..].trim().to_owned(), child }
    }

    /// Each command, followed by the flags that its help lists.
    fn flags(&self, command: &str, lines: &mut Vec<String>) {
        let help = self.output(&format!("{command} --help"));
        let words = help.split(|letter: char| letter.is_whitespace() || ",[]".contains(letter));
        let flags: BTreeSet<&str> = words.filter(|word| word.starts_with('-') && word.len() > 1).collect();
        lines.push(format!("{command}: {}", Vec::from_iter(flags).join(" ")).trim().to_owned());
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        for name in listed.map_while(|line| line.split_whitespace().next()).filter(|name| *name != "help") {
            self.flags(&format!("{command} {name}"), lines);
        }
    }

    /// Delivers Ash's rewards to the stand-in game, where he takes two packs as items and opens one.
    fn play_in_game(&self) {
        let game = TestGame::start(Version::V1_21_1, &pullsmith_datapack::files());
        game.world().join("Ash");
        game.start_clock();
        let settings = self.files.read("config/server.toml");
        let entry =
            format!("[game.servers.main]\naddress = \"{}\"\npassword_file = \"rcon.txt\"", game.address());
        self.files.write("rcon.txt", PASSWORD);
        self.files.write("config/server.toml", format!("{settings}{entry}"));
        let _server = self.serve();
        let root = Root::new(self.files.root()).expect("a root");
        let (engine, ash) = (Engine::open(&root).expect("a ledger").0, "Ash".parse().expect("a name"));
        let is_settled = || (self.json("player Ash")["rewards_owed"] == 0).then_some(());
        eventually("the rewards", is_settled);
        engine.execute(&ash, Request::TakePacks { set: "mini".into(), count: 2 }, None).expect("two packs");
        eventually("the items", || (game.world().player("Ash").count(PACK_ITEM) == 2).then_some(()));
        game.world().hold("Ash", PACK_ITEM, Hand::Main);
        game.world().right_click("Ash");
        eventually("the redemption", || self.json("history Ash --kind redeem")["receipts"].get(0).map(drop));
        eventually("its cards", is_settled);
        self.files.write("config/server.toml", settings);
    }

    fn fill_ledger(&self) {
        KEYED.iter().for_each(|args| drop(self.json(args)));
        self.play_in_game();
        for args in [
            &format!("pull always -n 2 --player {MISTY}"),
            &format!("identify {MISTY} Misty"),
            "pull storm -n 10 --player Misty",
            "refund --player Misty --banner storm --yes --reason Slip --by Oak",
            "correct Misty --pity limited/legendary --to 7 --guarantee true --reason Lost --by Oak",
            "correct Ash --pack lucky --to 2 --reason Doubled --by Oak",
            r#"event Ash cobblemontcg:dex_progress --data {"owned":20,"total":100}"#,
            "trade offer --player Ash --to Misty --give modern/1 --want modern/2",
            "trade accept 1 --player Misty",
            "trade offer --player Misty --to Ash --give modern/1",
            "trade cancel 2 --player Ash",
            // With these, Ash has had every card of the set.
            "grant Ash --card modern/4 1",
            "grant Ash --card modern/5 1",
        ] {
            self.json(args);
        }
        for kind in Event::KINDS {
            let has_it = |player: &str| {
                !self.json(&format!("history {player} --kind {kind}"))["receipts"][0].is_null()
            };
            assert!(has_it("Ash") || has_it("Misty"), "there is no receipt of the kind {kind}");
        }
    }
}

fn main() {
    let [_, program, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        panic!("usage: record_release PULLSMITH FOLDER")
    };
    let (folder, program) = (Path::new(folder), fs::canonicalize(program).expect("the program is there"));
    let save = |file: &str, text: String| fs::write(folder.join(file), text + "\n").expect(file);
    let recorder = Recorder { program, files: Fixture::copy_of(&folder.join("root")) };
    recorder.fill_ledger();

    let token = recorder.json("token create --role admin --name Store")["token"].take();
    let (token, server) = (token.as_str().expect("a token"), recorder.serve());
    let posts = [
        ("/v1/players/Misty/grants", "order-1", r#"{"currency": "coin", "amount": 5}"#),
        ("/v1/players/Misty/corrections", "fix-1", r#"{"currency": "coin", "to": 9, "reason": "Lost"}"#),
    ];
    let mut transcript = Vec::new();
    for (path, key, body) in posts.into_iter().chain(READ_ROUTES.iter().map(|path| (*path, "", ""))) {
        let answer = server.ask(token, path, key, body);
        transcript.push(json!({ "path": path, "key": key, "body": body, "token": token, "values": answer }));
    }
    save("openapi.json", server.ask(token, "/v1/openapi.json", "", "").to_string());
    drop(server);

    for args in KEYED.iter().chain(READS) {
        transcript.push(json!({ "run": args, "values": recorder.json(args) }));
    }
    recorder.json("backup backup.sqlite");
    for (from, to) in [("state/ledger.sqlite", "ledger.sqlite"), ("backup.sqlite", "backup.sqlite")] {
        fs::copy(recorder.files.path(from), folder.join(to)).expect(to);
    }
    transcript.extend(CHANGES.iter().map(|args| json!({ "run": args, "fields": recorder.json(args) })));
    save("transcript.jsonl", transcript.iter().map(Value::to_string).collect::<Vec<_>>().join("\n"));
    let mut flags = Vec::new();
    recorder.flags("", &mut flags);
    save("flags.txt", flags.join("\n"));
}
