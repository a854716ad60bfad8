//! Chat that waits to be sent. A long page takes dozens of commands, so each round sends only a few, to
//! each player in turn.

use std::collections::VecDeque;

use crate::console::Console;
use crate::error::Result;

/// A player with this many commands waiting clicks faster than they can read, and further answers are dropped.
const MOST_WAITING: usize = 64;

#[derive(Default)]
pub struct ChatQueue {
    /// Each player's UUID and commands. The first has the next turn.
    queues: VecDeque<(String, VecDeque<String>)>,
}

impl ChatQueue {
    pub fn add(&mut self, uuid: &str, commands: Vec<String>) {
        match self.queues.iter_mut().find(|(player, _)| player == uuid) {
            Some((_, waiting)) if waiting.len() >= MOST_WAITING => {}
            Some((_, waiting)) => waiting.extend(commands),
            None => self.queues.push_back((uuid.to_owned(), commands.into())),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.queues.is_empty()
    }

    /// Sends at most so many commands, and tells whether more are waiting.
    pub fn send_some(&mut self, console: &mut Console, most: usize) -> Result<bool> {
        for _ in 0..most {
            let Some((uuid, mut waiting)) = self.queues.pop_front() else { break };
            if let Some(command) = waiting.pop_front() {
                console.run_vanilla(&command)?;
            }
            self.queues.extend((!waiting.is_empty()).then_some((uuid, waiting)));
        }
        Ok(!self.is_empty())
    }
}
