//! The commands that the bridge sends to a game which has the data pack.

use std::path::Path;
use std::time::Duration;

use pullsmith_content::GameServer;
use pullsmith_datapack::{Installed, SCREEN_KIND_FUNCTION, ScreenKind, Step, StepReply};
use pullsmith_rcon::{COMMAND_BYTES, Rcon};

use crate::chat::{self, Line};
use crate::console::Console;
use crate::error::Result;
use crate::password::Password;

/// The game drops a packet that reaches it in two parts. This fits the 1280 bytes that any link carries.
const NETWORK_BYTES: usize = 1190;

pub struct Game {
    pub console: Console,
    pub pack: Installed,
    screen_kind: Option<Option<ScreenKind>>,
}

/// How a player wants rewards or menus shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Preference {
    FullShow,
    Titles,
    NoShow,
    ChatMenus,
    ScreenMenus,
}

impl Game {
    pub fn connect(root: &Path, server: &GameServer, timeout: Duration) -> Result<Self> {
        let password = Password::find(root, &server.password)?;
        let mut console = Console::new(Rcon::connect(&server.address, &password.0, timeout)?)?;
        Ok(Self { pack: console.data_pack()?, console, screen_kind: None })
    }

    /// Returns how many bytes a command is filled up to.
    pub fn budget(&self) -> usize {
        if self.console.rcon.is_local() { COMMAND_BYTES } else { NETWORK_BYTES }
    }

    /// Returns the same for [`Console::run_vanilla`], which may add a prefix.
    pub fn vanilla_budget(&self) -> usize {
        self.budget() - self.console.prefix.len()
    }

    /// Sends a step. It returns `None` if the reply was not this step's.
    pub fn step(&mut self, step: &Step) -> Result<Option<StepReply>> {
        Ok(self.console.call(Step::FUNCTION, &step.command())?.and_then(StepReply::of))
    }

    /// Tells whether the player is online, and the selector `@s[ARGUMENTS]` does not match them.
    fn is_online_without(&mut self, uuid: &str, arguments: &str) -> Result<bool> {
        let reply = self.console.rcon.run(&format!("execute as {uuid} unless entity @s[{arguments}]"))?;
        Ok(reply.starts_with("Test passed"))
    }

    /// Tells whether the player is online and alive, since a dead player loses what they are given.
    pub fn is_present(&mut self, uuid: &str) -> Result<bool> {
        self.is_online_without(uuid, "nbt={Health:0.0f}")
    }

    /// Where the game cannot tell, the answer is yes.
    pub fn has_room_for_pokemon(&mut self, uuid: &str) -> Result<bool> {
        if !self.pack.checks_pc() {
            return Ok(true);
        }
        self.console.rcon.run(&format!("execute as {uuid} run function pullsmith:out/is_pc_full"))?;
        self.is_online_without(uuid, "tag=pullsmith.pc_full")
    }

    /// Returns the commands that show these lines, for [`Console::run_vanilla`].
    pub fn chat_commands(&self, uuid: &str, lines: &[Line]) -> Vec<String> {
        chat::commands(uuid, lines, self.pack.dialect, self.vanilla_budget())
    }

    /// Returns the kind of screen that the game has for menus. It is asked once for each load of the data pack.
    pub fn screen_kind(&mut self) -> Result<Option<ScreenKind>> {
        if self.pack.has_stage() && self.screen_kind.is_none() {
            let returned =
                self.console.call(SCREEN_KIND_FUNCTION, &format!("function {SCREEN_KIND_FUNCTION}"))?;
            self.screen_kind = Some(returned.and_then(ScreenKind::of));
        }
        Ok(self.screen_kind.flatten())
    }

    /// A reload of the game may have brought another data pack.
    pub fn notice_reload(&mut self) -> Result<()> {
        (self.pack, self.screen_kind) = (self.console.data_pack()?, None);
        Ok(())
    }

    /// Tags are saved with the player, so the choice follows a change of name.
    pub fn prefer(&mut self, uuid: &str, preference: Preference) -> Result<()> {
        let changes: &[&str] = match preference {
            Preference::FullShow => {
                &["add pullsmith.show_on", "remove pullsmith.show_off", "remove pullsmith.show_titles"]
            }
            Preference::Titles => {
                &["add pullsmith.show_on", "remove pullsmith.show_off", "add pullsmith.show_titles"]
            }
            Preference::NoShow => &["add pullsmith.show_off", "remove pullsmith.show_on"],
            Preference::ChatMenus => &["add pullsmith.chat_menus"],
            Preference::ScreenMenus => &["remove pullsmith.chat_menus"],
        };
        for change in changes {
            self.console.run_vanilla(&format!("execute as {uuid} run tag @s {change}"))?;
        }
        Ok(())
    }
}
