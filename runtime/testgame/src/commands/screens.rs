//! The commands that open a dialog or a dialogue, and the press of a button there.

use serde_json::Value;

use super::selector::somebody;
use super::source::Source;
use crate::reader::{Reader, Result};
use crate::screen::{Press, Screen};
use crate::text::components;
use crate::world::World;

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl World {
    fn read_dialog(&self, dialog: &Value, player: usize) -> Option<Screen> {
        let (mut screen, translations) = (Screen::default(), &self.level.players[player].translations);
        let paragraphs = list(&dialog["body"])
            .iter()
            .map(|it| (it["type"] == "minecraft:plain_message").then_some(&it["contents"]));
        for text in [Some(&dialog["title"])].into_iter().chain(paragraphs) {
            screen.lines.push(translations.read(text?));
            for part in components(text?.clone(), self.version)? {
                let command =
                    part["click_event"]["command"].as_str().map(|command| Press::Command(command.to_owned()));
                screen
                    .buttons
                    .extend(command.map(|press| (translations.read(&part).trim().to_owned(), press)));
            }
        }
        for button in list(&dialog["actions"]) {
            let command = button["action"]["command"]
                .as_str()
                .filter(|_| button["action"]["type"] == "minecraft:run_command")?;
            screen.buttons.push((translations.read(&button["label"]), Press::Command(command.to_owned())));
        }
        (dialog["type"] == "minecraft:multi_action" && !list(&dialog["actions"]).is_empty()).then_some(screen)
    }

    pub(super) fn show_dialog(&mut self, source: Source, mut reader: Reader<'_>) -> Result<i32> {
        reader.expect("show ")?;
        let (targets, dialog) = (self.targets(source, &mut reader)?, reader.nbt()?.to_json());
        for index in somebody(targets)? {
            let Some(screen) = self.read_dialog(&dialog, index) else {
                return reader.syntax("Failed to parse structure");
            };
            self.level.players[index].screen = Some(screen);
        }
        reader.end().map(|()| 1)
    }

    /// Like Cobblemon's other commands, it succeeds even if there is no such dialogue.
    pub(super) fn open_dialogue(&mut self, source: Source, mut reader: Reader<'_>) -> Result<i32> {
        let dialogue = self.dialogues.get(reader.word()).cloned();
        let index = somebody(self.targets(source, &mut reader)?)?[0];
        let Some(dialogue) = dialogue.filter(|_| self.has_dialogues) else { return Ok(1) };
        let mut run = |script: &Value| {
            let script = script.as_str().or(script["expression"].as_str()).unwrap_or("no script");
            self.run_for_player(index, script)
                .map(|returned| returned.map(|value| value.text()).unwrap_or_default())
        };
        run(&dialogue["initializationAction"])?;
        let (page, mut screen) = (&dialogue["pages"][0], Screen::default());
        screen.lines = list(&page["lines"]).iter().map(&mut run).collect::<Result<_>>()?;
        for option in list(&page["input"]["options"]) {
            if run(&option["isVisible"])? == "1.0" {
                let action = list(&option["action"]).iter().filter_map(Value::as_str).collect();
                screen.buttons.push((run(&option["text"])?, Press::Script(action)));
            }
        }
        self.level.players[index].screen = Some(screen);
        Ok(1)
    }

    /// A player presses the first button of their screen whose label has this text. False if there is none, or if they
    /// were kicked for it.
    pub fn press(&mut self, name: &str, label: &str) -> bool {
        let index = self.index_of(name);
        let buttons = self.level.players[index].screen.iter().flat_map(|screen| &screen.buttons);
        match buttons.into_iter().find(|(own, _)| own.contains(label)).map(|(_, press)| press.clone()) {
            Some(Press::Command(command)) => {
                self.level.players[index].screen = None;
                self.trigger(name, &command)
            }
            Some(Press::Script(script)) => self.run_for_player(index, &script).is_ok(),
            None => false,
        }
    }
}
