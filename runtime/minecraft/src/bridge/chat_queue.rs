//! Chat and screens that wait to be sent. A long page takes dozens of commands, so each round sends only a few, to
//! each player in turn.

use std::collections::VecDeque;

use pullsmith_datapack::SCREEN_FUNCTION;

use crate::console::Console;
use crate::error::Result;

/// A player with this many commands waiting clicks faster than they can read, and further answers are dropped.
const MOST_WAITING: usize = 64;

enum Message {
    Chat(String),
    /// The commands of a screen, and those of the same page in chat, for when the game refuses one.
    Screen(VecDeque<String>, Vec<String>),
}

#[derive(Default)]
pub struct ChatQueue {
    /// Each player's UUID and messages. The first has the next turn.
    queues: VecDeque<(String, VecDeque<Message>)>,
}

impl ChatQueue {
    fn extend(&mut self, uuid: &str, messages: impl IntoIterator<Item = Message>) {
        match self.queues.iter_mut().find(|(player, _)| player == uuid) {
            Some((_, waiting)) if waiting.len() >= MOST_WAITING => {}
            Some((_, waiting)) => waiting.extend(messages),
            None => self.queues.push_back((uuid.to_owned(), messages.into_iter().collect())),
        }
    }

    pub fn add(&mut self, uuid: &str, commands: Vec<String>) {
        self.extend(uuid, commands.into_iter().map(Message::Chat));
    }

    /// A screen replaces the one before, so any that is still waiting is dropped.
    pub fn add_screen(&mut self, uuid: &str, commands: Vec<String>, in_chat: Vec<String>) {
        for (_, waiting) in self.queues.iter_mut().filter(|(player, _)| player == uuid) {
            waiting.retain(|message| matches!(message, Message::Chat(_)));
        }
        self.extend(uuid, [Message::Screen(commands.into(), in_chat)]);
    }

    pub fn is_empty(&self) -> bool {
        self.queues.is_empty()
    }

    /// Sends at most so many commands, and tells whether more are waiting.
    pub fn send_some(&mut self, console: &mut Console, most: usize) -> Result<bool> {
        for _ in 0..most {
            let Some((uuid, mut waiting)) = self.queues.pop_front() else { break };
            match waiting.pop_front() {
                Some(Message::Chat(command)) => drop(console.run_vanilla(&command)?),
                Some(Message::Screen(mut commands, in_chat)) => {
                    let command = commands.pop_front().unwrap_or_default();
                    if console.call(SCREEN_FUNCTION, &command)? != Some(1) {
                        in_chat
                            .into_iter()
                            .rev()
                            .for_each(|command| waiting.push_front(Message::Chat(command)));
                    } else if !commands.is_empty() {
                        waiting.push_front(Message::Screen(commands, in_chat));
                    }
                }
                None => {}
            }
            self.queues.extend((!waiting.is_empty()).then_some((uuid, waiting)));
        }
        Ok(!self.is_empty())
    }
}
