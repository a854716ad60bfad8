//! Runs commands and functions.

mod cobblemon;
mod data;
mod effects;
mod entities;
mod entity_fields;
mod execute;
mod items;
mod modifiers;
mod scores;
mod screens;
mod selector;
mod source;

pub(crate) use self::cobblemon::Facts;
pub use self::cobblemon::aspects_of;
pub(crate) use self::source::Source;
use self::source::{Outcome, failed};
use crate::nbt::Nbt;
use crate::path::Path;
use crate::reader::{Error, Reader, Result};
use crate::version::Version;
use crate::world::World;

impl World {
    /// Runs a command from the console or RCON, and gives its reply.
    pub fn command(&mut self, command: &str) -> String {
        self.run_as(Source { is_rcon: true, ..Source::default() }, command);
        std::mem::take(&mut self.reply)
    }

    pub(crate) fn run_as(&mut self, source: Source, command: &str) {
        let reader = self.reader(command.strip_prefix('/').unwrap_or(command));
        if let Err(error) = self.run(source, reader) {
            if let Error::Syntax(message) = &error {
                self.complaints.push(format!("{command}: {message}"));
            }
            let (Error::Syntax(message) | Error::Missing(message) | Error::Failed(message)) = error;
            self.say(source, || message);
        }
    }

    fn reader<'a>(&self, command: &'a str) -> Reader<'a> {
        Reader { rest: command, is_modern: self.version >= Version::V1_21_5 }
    }

    pub(crate) fn say(&mut self, source: Source, message: impl FnOnce() -> String) {
        if source.is_rcon {
            self.reply += &message();
            self.reply.extend(self.is_neoforge.then_some('\n'));
        }
    }

    fn run(&mut self, source: Source, mut reader: Reader<'_>) -> Result<Outcome> {
        let whole = reader;
        let mut name = reader.word();
        if let Some(plugins) = &self.paper_plugins {
            // A function prefers the game's own command, but RCON does not, even after `execute … run`.
            if source.is_rcon && plugins.contains(name) {
                self.say(source, || format!("Usage: /{name} <name>"));
                return Ok(Outcome::Result(1));
            }
            name = name.trim_start_matches("minecraft:");
        }
        let result = match name {
            "execute" => return self.execute(source, reader),
            "function" => return self.function(source, reader),
            "return" if reader.eat("run ") => {
                return match self.run(source, reader) {
                    Ok(Outcome::Result(value) | Outcome::Return(value)) => Ok(Outcome::Return(value)),
                    Ok(Outcome::Void) | Err(Error::Failed(_)) => Ok(Outcome::Return(0)),
                    Err(error) => Err(error),
                };
            }
            "return" => return reader.int().map(Outcome::Return),
            "scoreboard" => self.scoreboard(source, reader),
            "data" => self.data(source, reader),
            "give" => self.give(source, reader),
            "item" => self.item(source, reader),
            "givepokemonother" if self.mods.contains("cobblemon") => self.give_pokemon(source, reader),
            "runmolangscript" if self.has_scripts && self.mods.contains("cobblemon") => {
                self.run_script(source, reader)
            }
            "runmolang" if self.has_scripts && self.mods.contains("cobblemon") => {
                self.run_expression(source, reader)
            }
            "opendialogue" if self.mods.contains("cobblemon") => self.open_dialogue(source, reader),
            "dialog" if self.version >= Version::V1_21_11 => self.show_dialog(source, reader),
            "summon" => self.summon(source, reader),
            "kill" => self.kill(source, reader),
            "clear" => self.clear(source, reader),
            "eco" if source.is_rcon => self.plugin_command(source, reader),
            "tellraw" => self.tellraw(source, reader),
            "title" => self.title(source, reader),
            "playsound" => self.playsound(source, reader),
            "particle" => self.particle(source, reader),
            "tag" => self.tag(source, reader),
            "list" if reader.rest == "uuids" => Ok(self.list(source)),
            "random" if reader.rest == "value 1..2000000000" => {
                self.dice =
                    self.dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
                Ok(((self.dice >> 32) % 2_000_000_000) as i32 + 1)
            }
            _ => Err(Error::Missing(whole.context("Unknown or incomplete command, see below for error"))),
        };
        result.map(Outcome::Result)
    }

    fn list(&mut self, source: Source) -> i32 {
        let online = self.level.players.iter().filter(|player| player.is_online);
        let online: Vec<String> = online.map(|player| format!("{} ({})", player.name, player.uuid)).collect();
        self.say(source, || {
            format!("There are {} of a max of 1000 players online: {}", online.len(), online.join(", "))
        });
        online.len() as i32
    }

    fn function(&mut self, source: Source, mut reader: Reader<'_>) -> Result<Outcome> {
        let id = reader.word();
        let arguments = if reader.eat("with ") {
            let root = self.data_source(source, &mut reader)?;
            Path::read(&mut reader)?.get(&root).cloned()
        } else {
            (!reader.rest.is_empty()).then(|| reader.nbt()).transpose()?
        };
        reader.end()?;
        if !self.functions.contains_key(id) {
            return if source.is_rcon {
                failed(format!("Unknown function {id}"))
            } else {
                reader.syntax("Unknown function")
            };
        }
        self.say(source, || format!("Running function {id}"));
        let returned = self.call(source, id, arguments.as_ref())?;
        returned.iter().for_each(|value| self.say(source, || format!("Function {id} returned {value}")));
        Ok(returned.map_or(Outcome::Void, Outcome::Result))
    }

    fn expand(&mut self, template: &str, arguments: Option<&Nbt>) -> Result<String> {
        let mut pieces = template.split("$(");
        let mut line = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let pasted =
                piece.split_once(')').and_then(|(key, rest)| Some(arguments?.get(key)?.pasted() + rest));
            line += &pasted.ok_or_else(|| Error::Syntax(format!("Missing argument for $({piece}")))?;
        }
        self.expansions.iter_mut().for_each(|lines| lines.extend([line.clone()]));
        Ok(line)
    }

    /// Gives what the function returned, if it did.
    pub(crate) fn call(&mut self, source: Source, id: &str, arguments: Option<&Nbt>) -> Result<Option<i32>> {
        let body =
            self.functions.get(id).cloned().ok_or_else(|| Error::Syntax(format!("Unknown function {id}")))?;
        let mut lines = Vec::new();
        for line in body.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            lines.push(match line.strip_prefix('$') {
                Some(template) => (std::borrow::Cow::Owned(self.expand(template, arguments)?), true),
                None => (line.into(), false),
            });
        }
        for (line, is_macro) in lines {
            self.commands_run += 1;
            match self.run(Source { is_rcon: false, ..source }, self.reader(&line)) {
                Ok(Outcome::Return(value)) => return Ok(Some(value)),
                Ok(_) | Err(Error::Failed(_)) => {}
                Err(Error::Missing(message)) if is_macro => {
                    return failed(format!(
                        "Failed to instantiate function {id}: Command '{line}' caused error: {message}"
                    ));
                }
                Err(Error::Syntax(message) | Error::Missing(message)) => {
                    self.complaints.push(format!("{id}: {line}: {message}"))
                }
            }
        }
        Ok(None)
    }
}
