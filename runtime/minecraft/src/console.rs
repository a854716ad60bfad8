//! A game server's console, and the questions that it can answer with or without the data pack.

use pullsmith_datapack::{Installed, POLL, VERSION_FUNCTION};
use pullsmith_ledger::PlayerRef;
use pullsmith_rcon::Rcon;
use pullsmith_rcon::replies::{self, State};

use crate::error::{GameError, Result};

pub struct Console {
    pub rcon: Rcon,
    /// On Paper, a plugin may take over a bare command such as `tag`, and `minecraft:` names the game's own.
    /// Other servers do not know that prefix, so there it is empty.
    pub prefix: &'static str,
}

/// Returns the UUIDs of the players, each with its name if that is safe in a command.
fn read_roster(reply: &str) -> Option<Vec<(String, Option<String>)>> {
    let safe = |name: &str| matches!(name.parse(), Ok(PlayerRef::Name(_))).then(|| name.to_owned());
    Some(replies::roster(reply)?.into_iter().map(|(uuid, name)| (uuid, safe(name))).collect())
}

impl Console {
    pub fn new(mut rcon: Rcon) -> Result<Self> {
        let has_prefix = replies::roster(&rcon.run("minecraft:list uuids")?).is_some();
        Ok(Self { rcon, prefix: if has_prefix { "minecraft:" } else { "" } })
    }

    /// Runs one of the game's own commands, which may follow `execute … run`.
    pub fn run_vanilla(&mut self, command: &str) -> Result<String> {
        let command = match command.split_once(" run ").filter(|_| command.starts_with("execute ")) {
            Some((execute, rest)) => format!("{execute} run {}{rest}", self.prefix),
            None if command.starts_with("function ") => command.to_owned(),
            None => format!("{}{command}", self.prefix),
        };
        Ok(self.rcon.run(&command)?)
    }

    /// Calls a function of the data pack. It returns `None` if the reply does not say what the function returned.
    pub fn call(&mut self, function: &str, command: &str) -> Result<Option<i32>> {
        let reply = self.rcon.run(command)?;
        if replies::lacks_data_pack(&reply) {
            return Err(GameError::NoDataPack);
        }
        Ok(replies::returned(function, &reply))
    }

    pub fn data_pack(&mut self) -> Result<Installed> {
        let returned = self.call(VERSION_FUNCTION, &format!("function {VERSION_FUNCTION}"))?;
        let returned = returned.ok_or_else(|| GameError::garbled("the data pack's version", ""))?;
        Installed::of_returned(returned).map_err(GameError::OtherDataPack)
    }

    pub fn roster(&mut self) -> Result<Vec<(String, Option<String>)>> {
        let reply = self.run_vanilla("list uuids")?;
        read_roster(&reply).ok_or_else(|| GameError::garbled("`list`", &reply))
    }

    /// Reads the data pack's state, and tells it that Pullsmith is there to take requests.
    pub fn poll(&mut self) -> Result<State> {
        self.read_state(POLL)
    }

    /// Reads the state without telling the data pack that Pullsmith is there.
    pub fn peek(&mut self) -> Result<State> {
        self.read_state("data get storage pullsmith:bridge state")
    }

    fn read_state(&mut self, command: &str) -> Result<State> {
        let reply = self.run_vanilla(command)?;
        if replies::lacks_data_pack(&reply) {
            // An empty server pauses. A pack that is installed then has its functions, but no state yet.
            self.data_pack()?;
            return Err(if self.roster()?.is_empty() { GameError::Paused } else { GameError::NoDataPack });
        }
        replies::state(&reply).ok_or_else(|| GameError::garbled("a poll", &reply))
    }
}

#[cfg(test)]
mod tests {
    use super::read_roster;

    #[test]
    fn a_name_cannot_pose_as_another_or_as_a_selector() {
        let [a, b, c] = ["a", "b", "c"].map(|digit| format!("00000000-0000-0000-0000-00000000000{digit}"));
        let reply =
            format!("There are 3 of a max of 20 players online: .Ash ({a}), x (), Oak ({b}), @a ({c})");
        assert_eq!(read_roster(&reply).unwrap(), [(a, Some(".Ash".to_owned())), (b, None), (c, None)]);
        assert_eq!(read_roster("There are 0 of a max of 20 players online:").unwrap(), []);
        assert_eq!(read_roster("There are 1 of a max of 20 players online: Ash"), None);
    }
}
