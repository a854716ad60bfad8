mod cards;
mod delivery;
mod doctor;
mod economy;
mod items;
mod languages;
mod menu;
mod outside;
mod pokemon;
mod rcon;
mod released;
mod rules;
mod screens;
mod self_test;
mod servers;
mod show;
mod soak;
mod stage;
mod stands;
mod tour;

use std::sync::Arc;
use std::time::Duration;

use pullsmith_content::Compiler;
use pullsmith_engine::game::{Case, Remedy};
use pullsmith_engine::{Engine, PlayerView, Request, Root};
use pullsmith_fixture::{Fixture, GACHA, MINI, STEPS_PLUGINS, eventually};
use pullsmith_ledger::{Event, PlayerRef, Receipt};
use pullsmith_minecraft::{Bridge, FITS_RCON, Verdict};
use pullsmith_testgame::{Hand, PASSWORD, Player, TestGame, Version};

const CARD: &str = "minecraft:paper";
const PACK: &str = "minecraft:warped_fungus_on_a_stick";
const STEP: &str = "function pullsmith:step";
const PATIENCE: Duration = Duration::from_secs(60);

/// One game server, the root that names it, and the bridge between them, all moved by hand.
struct Table {
    bridge: Bridge,
    engine: Arc<Engine>,
    game: TestGame,
    files: Fixture,
}

fn new_game(version: Version) -> TestGame {
    TestGame::start(version, &pullsmith_datapack::files())
}

fn server_entry(name: &str, game: &TestGame) -> String {
    format!("\n[game.servers.{name}]\naddress = \"{}\"\npassword_file = \"rcon.txt\"\n", game.address())
}

fn bridge_to(engine: &Arc<Engine>, server: usize, patience: Duration) -> Bridge {
    let settings = Compiler::server_settings(engine.root().path()).unwrap().game;
    Bridge::new(engine.clone(), settings.servers[server].clone(), settings, patience)
}

fn named(player: &str) -> PlayerRef {
    player.parse().unwrap()
}

/// The banner `always`, whose every pull is one of these entries.
fn only_prizes(entries: &str) -> String {
    let pools = format!("{{\"rare\": (others: [{entries}])}}");
    format!(
        "//- config/banners/always.ron\n(name: \"Always\", kind: \"permanent\", tiers: [(id: \"rare\")], pools: {pools})"
    )
}

fn root_of(files: &Fixture) -> Root {
    Root::new(files.root()).unwrap().with_reward_check(FITS_RCON).with_database(files.database())
}

impl Table {
    fn new(parts: &[&str]) -> Self {
        Self::on(Version::V1_21_1, parts, "")
    }

    /// Ash is online, and Oak is an admin. `settings` are more of `server.toml`, and menus are in chat unless they say.
    fn on(version: Version, parts: &[&str], settings: &str) -> Self {
        let (files, game) = (Fixture::new(&[&[GACHA, MINI], parts].concat()), new_game(version));
        let menus = if settings.contains("game.menus") { "" } else { "game.menus = \"chat\"" };
        let common = format!(
            "commands.allow = [\"eco give\", \"give\", \"nonsense\"]\ngame.admins = [\"oak\"]\n{menus}"
        );
        files.write("config/server.toml", format!("{common}\n{settings}{}", server_entry("main", &game)));
        files.write("rcon.txt", PASSWORD);
        let is_used =
            |plugin: &&str| parts.iter().any(|part| part.contains(&format!("plugin: \"{plugin}\"")));
        let files =
            files.with_plugins(&STEPS_PLUGINS.into_iter().chain(["box"]).filter(is_used).collect::<Vec<_>>());
        let (engine, status) = Engine::open(&root_of(&files)).unwrap();
        assert!(!status.blocked, "{:#?}", status.diagnostics);
        let engine = Arc::new(engine);
        let mut table = Self { bridge: bridge_to(&engine, 0, PATIENCE), engine, game, files };
        table.join("Ash");
        table
    }

    /// As after a crash of Pullsmith, which keeps only the ledger.
    fn restart_pullsmith(&mut self) {
        self.bridge = bridge_to(&self.engine, 0, PATIENCE);
    }

    fn run(&mut self, rounds: u32) {
        for _ in 0..rounds {
            self.game.world().tick(1);
            while self.bridge.round().unwrap() {}
        }
    }

    /// Long enough for a rest to end, and for an item to be usable again.
    fn settle(&mut self) {
        self.run(45);
    }

    /// Runs until the game's grants and events are carried out, and what they paid has arrived.
    fn drain(&mut self) {
        eventually("an empty queue", || {
            self.run(3);
            let queue = self.game.world().command("data get storage pullsmith:bridge state.queue");
            queue.ends_with("[]").then_some(())
        });
        self.run(3);
    }

    fn join(&mut self, name: &str) {
        self.game.world().join(name);
        self.run(2);
    }

    fn player(&self, name: &str) -> Player {
        self.game.world().player(name).clone()
    }

    fn books(&self, name: &str) -> PlayerView {
        self.engine.player(&named(name)).unwrap()
    }

    fn ask(&self, name: &str, request: Request) -> Receipt {
        self.engine.execute(&named(name), request, None).unwrap()
    }

    fn grant(&self, name: &str, currency: &str, amount: u64) {
        self.ask(name, Request::GrantCurrency { currency: currency.into(), amount });
    }

    fn grant_packs(&self, name: &str, amount: u64) {
        self.ask(name, Request::GrantPacks { set: "mini".into(), amount });
    }

    /// Opens a pack outside the game, and gives its cards' names.
    fn open(&self, name: &str) -> Vec<String> {
        self.grant_packs(name, 1);
        let receipt = self.ask(name, Request::Open { set: "mini".into(), count: 1, wrapper: None });
        let Event::Open { packs, .. } = receipt.event else { panic!("not an open") };
        packs[0].cards.iter().map(|card| card.name.clone()).collect()
    }

    fn pull(&self, name: &str, count: u32) -> Receipt {
        self.grant(name, "wish", count.into());
        self.ask(name, Request::Pull { banner: "always".into(), count })
    }

    /// Types a command, and gives the chat that follows.
    fn say(&mut self, name: &str, command: &str) -> String {
        let seen = self.player(name).chat_text().len();
        // They wait just long enough not to be kicked for spamming.
        let pause = 1 + self.player(name).spam.saturating_sub(180);
        self.game.world().tick(pause);
        assert!(self.game.world().trigger(name, command));
        self.run(2);
        eventually("a slow answer", || {
            let is_waiting = self.bridge.has_slow_work();
            if is_waiting { self.bridge.round().map(|_| None).unwrap() } else { Some(()) }
        });
        self.player(name).chat_text()[seen..].to_owned()
    }

    fn button(&self, name: &str, after: &str, label: &str) -> String {
        let player = self.player(name);
        player.button(after, label).unwrap_or_else(|| panic!("no [{label}] in {}", player.chat_text()))
    }

    fn click(&mut self, name: &str, after: &str, label: &str) -> String {
        self.say(name, &self.button(name, after, label))
    }

    /// Takes so many packs as items, and holds them.
    fn take_packs(&mut self, name: &str, count: u32, hand: Hand) {
        self.grant_packs(name, count.into());
        self.ask(name, Request::TakePacks { set: "mini".into(), count });
        self.run(1);
        self.game.world().hold(name, PACK, hand);
    }

    fn right_click(&mut self, name: &str) {
        self.game.world().right_click(name);
        self.run(11);
    }

    fn cases(&self) -> Vec<Case> {
        self.engine.admin().cases().unwrap().deliveries
    }

    fn statuses(&self) -> Vec<&'static str> {
        self.cases().iter().map(|case| case.status.name()).collect()
    }

    fn settle_cases(&self, remedy: Remedy) {
        self.engine.admin().settle_all_cases(remedy, None).unwrap();
    }

    /// What `doctor` says of the game server with this verdict.
    fn findings(&self, verdict: Verdict) -> Vec<String> {
        let checks = pullsmith_minecraft::doctor(self.engine.root()).unwrap().checks.into_iter();
        let checks = checks.filter(|found| found.server.is_some() && found.status == verdict);
        checks.map(|found| format!("{}: {}", found.check, found.message)).collect()
    }

    /// The commands that the game gets while `work` runs.
    fn commands_during(&mut self, work: impl FnOnce(&mut Self)) -> Vec<String> {
        let seen = self.game.world().received.len();
        work(self);
        self.game.world().received[seen..].to_vec()
    }
}

/// `demo:mini` with one wrapper, and a pack of all these cards: commons, and the last a holo.
fn set_of(names: &[String]) -> String {
    let cards = names.iter().zip(1..).map(|(name, number)| {
        let rarity = if number == names.len() { "rare_holo" } else { "common" };
        format!("{number},\"{}\",{rarity}\n", name.replace('"', "\"\""))
    });
    let slots = format!(
        r#"{{"count": 1, "rarities": {{"rare_holo": 1}}}}, {{"count": {}, "rarities": {{"common": 1}}}}"#,
        names.len() - 1
    );
    format!(
        "//- {}\n{{\"name\": \"Mini\", \"total\": {}, \"model_data_base\": 1000, \"pack_slots\": [{slots}]}}\n//- {}\nnumber,name,rarity\n{}",
        pullsmith_fixture::MINI_SET,
        names.len(),
        pullsmith_fixture::MINI_CARDS,
        cards.collect::<String>()
    )
}

fn eleven_cards() -> String {
    set_of(&(1..=11).map(|number| format!("Professor Oak {number}")).collect::<Vec<_>>())
}

fn card_names(player: &Player) -> Vec<String> {
    let cards = player.stacks().filter(|stack| stack.item == CARD);
    cards.flat_map(|stack| vec![stack.lines[0].clone(); stack.count as usize]).collect()
}
