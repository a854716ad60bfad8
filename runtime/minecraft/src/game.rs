//! The commands that the bridge sends to a game which has the data pack.

use std::path::Path;
use std::time::Duration;

use pullsmith_content::GameServer;
use pullsmith_datapack::{Installed, Step, StepReply};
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
}

impl Game {
    pub fn connect(root: &Path, server: &GameServer, timeout: Duration) -> Result<Self> {
        let password = Password::find(root, &server.password)?;
        let mut console = Console::new(Rcon::connect(&server.address, &password.0, timeout)?)?;
        Ok(Self { pack: console.data_pack()?, console })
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

    /// Tags are saved with the player, so the choice follows a change of name.
    pub fn set_show(&mut self, uuid: &str, is_on: bool) -> Result<()> {
        let (add, remove) = if is_on { ("on", "off") } else { ("off", "on") };
        self.console.run_vanilla(&format!("execute as {uuid} run tag @s add pullsmith.show_{add}"))?;
        self.console.run_vanilla(&format!("execute as {uuid} run tag @s remove pullsmith.show_{remove}"))?;
        Ok(())
    }
}
