//! Has the data pack run its own checks in the real game. Each ends in the tick in which it began.

use pullsmith_content::GameSettings;
use pullsmith_datapack::{NOBODY, SCREEN_KIND_FUNCTION, ScreenKind, Trial};
use pullsmith_rcon::replies;

use super::findings::Findings;
use crate::console::Console;
use crate::error::{GameError, Result, excerpt};

const REPORT: &str = "this game differs from what Pullsmith expects; file a bug with the report below";
const NAME_PLAYER: &str = "join the game, and run `pullsmith doctor --self-test YOUR_NAME`";
const UPDATE_COBBLEMON: &str =
    "install Cobblemon 1.7.3 or later; until then a gift to a full PC is lost, and catches earn nothing";

#[derive(Clone, Copy)]
pub struct SelfTest<'a> {
    /// The name or UUID of the player whom the checks may use.
    pub player: Option<&'a str>,
}

struct Tester<'a, 'b> {
    console: &'a mut Console,
    /// Their UUID, if they are on this server.
    player: Option<String>,
    findings: &'a mut Findings<'b>,
}

impl SelfTest<'_> {
    pub fn run(
        self,
        console: &mut Console,
        settings: &GameSettings,
        findings: &mut Findings<'_>,
    ) -> Result<()> {
        const CHECK: &str = "self-test";
        match console.data_pack().and_then(|pack| console.peek().map(|_| pack)) {
            Ok(pack) if pack.has_stage() => {}
            Err(GameError::Paused) => {
                findings.warn(CHECK, "it cannot run while the server is paused", NAME_PLAYER);
                return Ok(());
            }
            Ok(_) | Err(GameError::NoDataPack | GameError::OtherDataPack(_)) => {
                findings.fail(CHECK, "it needs the current data pack", GameError::NoDataPack.hint());
                return Ok(());
            }
            Err(error) => return Err(error),
        }
        let is_meant = |text: &String| self.player.is_some_and(|named| named.eq_ignore_ascii_case(text));
        let mut roster = console.roster()?.into_iter();
        let player =
            roster.find(|(uuid, name)| is_meant(uuid) || name.iter().any(is_meant)).map(|(uuid, _)| uuid);
        if player.is_none() {
            let why =
                if self.player.is_some() { "that player is not online here" } else { "no player was named" };
            findings.warn(CHECK, format!("{why}, so nothing is given and no script is run"), NAME_PLAYER);
        }
        let mut tester = Tester { console, player, findings };
        tester.expect("test: queue", &Trial::of("queue"), "a request is queued, and taken out again")?;
        tester.expect(
            "test: macros",
            &Trial::of("macros"),
            "quotes and letters of any script pass through",
        )?;
        tester.gives(settings)?;
        tester.props()?;
        tester.cobblemon()?;
        tester.screens()
    }
}

impl Tester<'_, '_> {
    /// Returns what the trial returned, and the game's reply.
    fn run(&mut self, trial: &Trial) -> Result<(i32, String)> {
        let (function, command) = trial.call(self.player.as_deref());
        let reply = self.console.rcon.run(&command)?;
        Ok((replies::returned(&function, &reply).unwrap_or(0), excerpt(&reply)))
    }

    fn expect(&mut self, check: &'static str, trial: &Trial, passed: &str) -> Result<()> {
        match self.run(trial)? {
            (1, _) => self.findings.pass(check, passed),
            (2, _) => self.findings.warn(
                check,
                "not run, since the player is dead or has no free slot",
                "make room, and run this again",
            ),
            (_, reply) => {
                self.findings.fail(check, format!("it did not work; the game replied: {reply}"), REPORT)
            }
        }
        Ok(())
    }

    fn gives(&mut self, settings: &GameSettings) -> Result<()> {
        let card = if settings.mod_cards { Trial::mod_card() } else { Trial::card(&settings.card_item) };
        let trials = [("test: card", card), ("test: pack", Trial::voucher()), ("test: item", Trial::item())];
        for (check, trial) in trials.iter().filter(|_| self.player.is_some()).collect::<Vec<_>>() {
            self.expect(check, trial, "one was given, and taken back")?;
        }
        Ok(())
    }

    fn props(&mut self) -> Result<()> {
        const CHECK: &str = "test: show";
        const USE_TITLES: &str =
            "set `most_shows = 0` under [game] to use titles, and file a bug with the report below";
        const PLUGIN: &str = "let commands summon and kill display entities there, in any plugin that guards regions; \
            or set `most_shows = 0` under [game] to use titles";
        match self.run(&Trial::of("props"))? {
            (1, _) => self.findings.pass(CHECK, "its entities appear, move and are removed"),
            (2, _) => {
                self.findings.warn(CHECK, "not run, since the chunk at spawn is not loaded", NAME_PLAYER)
            }
            (3, _) => self.findings.fail(CHECK, "some of its entities were not summoned", PLUGIN),
            (4, _) => self.findings.fail(CHECK, "an item display did not take its item", USE_TITLES),
            (5, _) => self.findings.fail(CHECK, "a text display did not take its text", USE_TITLES),
            (6, _) => self.findings.fail(CHECK, "an entity did not take its transformation", USE_TITLES),
            (7, _) => self.findings.fail(CHECK, "the sweep did not remove its entities", PLUGIN),
            (_, reply) => {
                self.findings.fail(CHECK, format!("it did not work; the game replied: {reply}"), USE_TITLES)
            }
        }
        Ok(())
    }

    /// A Pokémon could not be taken back, so its command is only read by the game.
    fn cobblemon(&mut self) -> Result<()> {
        if replies::is_syntax_error(&self.console.rcon.run(&format!("givepokemonother {NOBODY} pikachu"))?) {
            return Ok(());
        }
        let fields = "i:\"pikachu\",n:5,y:\"false\",e:\"\",l:\"\",hp:0,at:0,de:0,sa:0,sd:0,sp:0";
        match self.console.rcon.run(&format!("function pullsmith:give/pokemon {{{fields}}}"))? {
            reply if replies::is_syntax_error(&reply) => self.findings.fail(
                "test: Pokémon",
                format!("a function may not give one: {}", excerpt(&reply)),
                "set function-permission-level=2 or more in server.properties, and check any permissions mod",
            ),
            _ => self.findings.pass("test: Pokémon", "a function may use givepokemonother"),
        }
        if self.player.is_some() {
            const CHECK: &str = "test: scripts";
            match self.run(&Trial::of("scripts"))?.0 {
                1 => self.findings.pass(CHECK, "they read the PC and the Pokédex, and call the data pack"),
                4 => self.findings.fail(
                    CHECK,
                    "a script could not read the Pokédex or run a command",
                    UPDATE_COBBLEMON,
                ),
                _ => self.findings.fail(
                    CHECK,
                    "a script did not run, or could not read the PC",
                    UPDATE_COBBLEMON,
                ),
            }
        }
        const CHECK: &str = "test: callbacks";
        match self.run(&Trial::of("callbacks"))?.0 {
            1 => self.findings.pass(CHECK, "Cobblemon has reported a catch"),
            _ => self.findings.warn(
                CHECK,
                "Cobblemon has not yet reported a catch",
                "catch a Pokémon, and run this again; if this stays, update Cobblemon",
            ),
        }
        Ok(())
    }

    fn screens(&mut self) -> Result<()> {
        let returned =
            self.console.call(SCREEN_KIND_FUNCTION, &format!("function {SCREEN_KIND_FUNCTION}"))?;
        let found = match returned.and_then(ScreenKind::of) {
            Some(ScreenKind::Dialog) => "the game has dialogs",
            Some(ScreenKind::Dialogue) => {
                "Cobblemon has dialogues; the menu falls back on chat if one does not open"
            }
            None => "the game has none, so the menu is in chat",
        };
        self.findings.pass("test: screens", found);
        Ok(())
    }
}
