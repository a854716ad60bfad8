//! What the game's replies mean.
//!
//! A reply has no status, only text, and an error echoes the command. So success is matched at the start,
//! and anything unexpected is unknown rather than a failure.

use serde::Deserialize;
use serde_json::Value;
use uuid::Uuid;

use crate::snbt;

pub const NO_PLAYER: &str = "No player was found";

/// The data pack's `state`.
#[derive(Debug, Deserialize)]
pub struct State {
    pub boot: i32,
    pub serial: i32,
    pub given: u32,
    pub failed: u32,
    /// This changes whenever somebody joins.
    pub joins: i32,
    pub queue: Vec<QueuedRequest>,
    /// The keys of the stands that the game has seen.
    #[serde(default)]
    pub stands: Vec<String>,
}

/// A click of a menu, the use of an item, a grant or an event.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct QueuedRequest {
    boot: i32,
    number: i32,
    player: [i32; 4],
    pub trigger: String,
    pub code: i32,
    pub voucher: Option<String>,
    /// These two are groups of fields, which the bridge reads.
    pub grant: Option<Value>,
    pub event: Option<Value>,
}

impl QueuedRequest {
    /// A rollback makes the game use a number again, but never in the same boot.
    pub fn key(&self) -> String {
        format!("{}.{}", self.boot, self.number)
    }

    /// Tells whether it is a grant or an event, for which no player waits.
    pub fn is_report(&self) -> bool {
        self.grant.is_some() || self.event.is_some()
    }

    pub fn uuid(&self) -> String {
        let bits = self.player.iter().fold(0, |bits, &part| bits << 32 | u128::from(part.cast_unsigned()));
        Uuid::from_u128(bits).to_string()
    }
}

/// Tells whether the game could not make sense of a command, and so did nothing.
pub fn is_syntax_error(reply: &str) -> bool {
    reply.contains("<--[HERE]")
        || reply.starts_with("Unknown command")
        || reply.starts_with("Unknown or incomplete")
}

/// Tells whether a poll or a call failed because the data pack is not loaded.
pub fn lacks_data_pack(reply: &str) -> bool {
    ["Unknown function", "Found no elements", "Unknown scoreboard objective"]
        .iter()
        .any(|start| reply.starts_with(start))
}

/// Reads what a call of `function` returned.
pub fn returned(function: &str, reply: &str) -> Option<i32> {
    let rest = reply.strip_prefix("Running function")?;
    rest.rsplit_once(&format!("Function {function} returned "))?.1.parse().ok()
}

pub fn state(reply: &str) -> Option<State> {
    let printed = reply.strip_prefix("Storage pullsmith:bridge has the following contents: ")?;
    serde_json::from_value(snbt::parse(printed)?).ok()
}

/// Reads the UUIDs and names from the reply to `list uuids`. A name may be any text.
pub fn roster(reply: &str) -> Option<Vec<(String, &str)>> {
    let (count, rest) = reply.strip_prefix("There are ")?.split_once(' ')?;
    let list = rest.split_once("online:")?.1;
    let (mut players, mut start) = (Vec::new(), 0);
    // A name is too short to hold a UUID, but a mod may let it hold commas and brackets.
    for (at, _) in list.match_indices(" (") {
        let Some(uuid) = list.get(at + 2..at + 38).and_then(|text| Uuid::try_parse(text).ok()) else {
            continue;
        };
        let name = list.get(start..at)?.strip_prefix(if start == 0 { " " } else { "), " })?;
        players.push((uuid.to_string(), name));
        start = at + 38;
    }
    (count.parse() == Ok(players.len())).then_some(players)
}
