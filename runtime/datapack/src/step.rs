//! The call of `pullsmith:step`, which acknowledges requests and gives one player a list of rewards.

use std::collections::BTreeMap;

use crate::instruction::{Instruction, OPTIONAL_KEYS};

/// This command reads the pack's state and tells it that Pullsmith is there. Unlike a function, it is not logged.
pub const POLL: &str =
    "execute store success score #heard pullsmith run data get storage pullsmith:bridge state";

/// The pack notes the instructions that failed as bits of one score, so a list can have only this many.
const MOST_INSTRUCTIONS: usize = 30;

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
    /// The UUID of the player who gets the list.
    pub to: Option<String>,
    pub sounds: bool,
    /// Whether the show runs for a player who has not chosen.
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

    /// Returns the length of the longest command that `instruction` alone can come to.
    pub fn bytes_for(instruction: &Instruction) -> usize {
        let mut step = Self::default();
        step.push(instruction, usize::MAX);
        step.most_bytes()
    }

    /// Returns the most bytes that the command can take, whatever the step's numbers turn out to be.
    fn most_bytes(&self) -> usize {
        const HEAD: usize = "function pullsmith:step {boot:2147483647,was:2147483647,id:2147483647,ack:100,\
            to:\"00000000-0000-0000-0000-000000000000\",sounds:1,show:1,list:[]}"
            .len();
        HEAD + self.list.iter().map(|element| element.len() + 1).sum::<usize>()
    }

    /// Adds `instruction` if the command then stays within `budget` bytes, and tells its place in the list.
    pub fn push(&mut self, instruction: &Instruction, budget: usize) -> Option<u32> {
        let current =
            |key| self.merged.get(key).map(String::as_str).or(OPTIONAL_KEYS.contains(key).then_some("\"\""));
        let changed = instruction.fields.iter().filter(|(key, value)| current(key) != Some(value));
        let changed: Vec<String> = changed.map(|(key, value)| format!("{key}:{value}")).collect();
        self.list.push(format!("{{{}}}", changed.join(",")));
        if self.list.len() > MOST_INSTRUCTIONS || self.most_bytes() > budget {
            self.list.pop();
            return None;
        }
        self.merged.extend(instruction.fields.iter().cloned());
        Some(self.count() - 1)
    }

    pub fn count(&self) -> u32 {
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
