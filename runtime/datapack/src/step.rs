//! The call of `pullsmith:step`, which acknowledges requests and gives one player a list of rewards.

use std::collections::BTreeMap;

use crate::Entry;

/// The longest command that the game reads from RCON, in bytes of UTF-8.
pub const COMMAND_BYTES: usize = 1446;

/// The pack notes those that failed as bits of a score.
const MOST_ENTRIES: usize = 30;

const NO_UUID: &str = "00000000-0000-0000-0000-000000000000";

#[derive(Debug, Clone, Default)]
pub struct Step {
    /// The run of the game that it is meant for.
    pub boot: i32,
    /// The step that it must follow.
    pub was: i32,
    pub id: i32,
    /// How many requests to drop from the head of the queue.
    pub ack: usize,
    /// A UUID.
    pub to: Option<String>,
    pub sounds: bool,
    /// For a player who has not chosen.
    pub show: bool,
    list: Vec<String>,
    /// What the pack will hold once it has merged the list so far.
    merged: BTreeMap<&'static str, String>,
}

/// What the function returns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StepReply {
    NotRun = 1,
    GaveAll = 2,
    SeeState = 3,
}

impl StepReply {
    pub fn of(returned: i32) -> Option<Self> {
        [Self::NotRun, Self::GaveAll, Self::SeeState].into_iter().find(|&reply| reply as i32 == returned)
    }
}

impl Step {
    pub const FUNCTION: &str = "pullsmith:step";

    /// The longest command that `entry` alone can come to.
    pub fn bytes_for(entry: &Entry) -> usize {
        let mut step = Self::default();
        step.push(entry, usize::MAX);
        step.most_bytes()
    }

    /// Whatever its numbers turn out to be.
    fn most_bytes(&self) -> usize {
        const HEAD: usize = "function pullsmith:step {boot:2147483647,was:2147483647,id:2147483647,ack:100,\
            to:\"00000000-0000-0000-0000-000000000000\",sounds:1,show:1,list:[]}"
            .len();
        HEAD + self.list.iter().map(|element| element.len() + 1).sum::<usize>()
    }

    /// Adds `entry` if the command then stays within `budget` bytes, and tells its place in the list.
    pub fn push(&mut self, entry: &Entry, budget: usize) -> Option<u32> {
        let changed = entry.fields.iter().filter(|(key, value)| self.merged.get(key) != Some(value));
        let changed: Vec<String> = changed.map(|(key, value)| format!("{key}:{value}")).collect();
        self.list.push(format!("{{{}}}", changed.join(",")));
        if self.list.len() > MOST_ENTRIES || self.most_bytes() > budget {
            self.list.pop();
            return None;
        }
        self.merged.extend(entry.fields.iter().cloned());
        Some(self.entries() - 1)
    }

    pub fn entries(&self) -> u32 {
        self.list.len() as u32
    }

    pub fn command(&self) -> String {
        let Self { boot, was, id, ack, .. } = self;
        format!(
            "function {} {{boot:{boot},was:{was},id:{id},ack:{ack},to:\"{}\",sounds:{},show:{},list:[{}]}}",
            Self::FUNCTION,
            self.to.as_deref().unwrap_or(NO_UUID),
            u8::from(self.sounds),
            u8::from(self.show),
            self.list.join(",")
        )
    }
}
