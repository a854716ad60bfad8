//! The `[game]` section of `server.toml`.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::address::is_address;
use crate::diagnostic::Place;
use crate::faults::Faults;
use crate::resource_pack::{PackFile, PackTarget};
use crate::shape::{At, FilePath, Id, Ignored, Int, List, Map, Text, choice, record};
use crate::source::quoted;

const PASSWORD_VARIABLE: &str = "PULLSMITH_RCON_PASSWORD";

record! {
    /// The Minecraft servers that rewards go to.
    pub struct GameFile {
        /// The UUIDs or names of the players who may use /trigger gachabanner.
        optional admins: List<Text>,
        /// Which wins are announced in chat: "none" (the default), "pulls" of a best tier, or "all", with finished sets and each set's rarest cards.
        optional announce: Announce,
        /// Where the menu opens: on a "screen" if the game has one (the default), or always in "chat".
        optional menus: Menus,
        /// How many shows may run in the world at once, on each server. Further players get titles. By default 20.
        optional most_shows: Int<0, 1000>,
        /// Each server, under a name of your choice. By default none.
        optional servers: Map<GameServerFile>,
    }
}

record! {
    /// One Minecraft server.
    pub struct GameServerFile {
        /// Its host and rcon.port, such as "127.0.0.1:25575".
        required address: Text,
        /// The environment variable that holds its rcon.password. By default PULLSMITH_RCON_PASSWORD.
        optional password_env: Text,
        /// A file that holds only the password, or the game's server.properties. From the content root.
        optional password_file: FilePath,
        /// Refused: use password_env or password_file.
        optional password: Ignored,
    }
}

/// Which wins are announced in the game's chat.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Announce {
    #[default]
    None,
    Pulls,
    All,
}

choice!(Announce {
    "none" => Announce::None,
    "pulls" => Announce::Pulls,
    "all" => Announce::All,
});

/// Where the menu opens for a player who has not chosen chat.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Menus {
    #[default]
    Screen,
    Chat,
}

choice!(Menus {
    "screen" => Menus::Screen,
    "chat" => Menus::Chat,
});

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PasswordSource {
    Variable(String),
    File(String),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameServer {
    /// The server's name in the ledger.
    pub name: String,
    pub address: String,
    pub password: PasswordSource,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSettings {
    pub servers: Vec<GameServer>,
    /// The admins' names and UUIDs, in lower case. UUIDs have no hyphens.
    pub admins: Vec<String>,
    /// Whether cards are the Cobblemon: TCG mod's own items.
    pub mod_cards: bool,
    /// The item that cards are made of otherwise.
    pub card_item: String,
    pub wish_model_data: u32,
    #[serde(default)]
    pub announce: Announce,
    #[serde(default)]
    pub menus: Menus,
    #[serde(default = "most_shows")]
    pub most_shows: u32,
}

fn most_shows() -> u32 {
    20
}

impl Default for GameSettings {
    fn default() -> Self {
        Self::with_looks(&PackFile::default())
    }
}

impl GameSettings {
    fn with_looks(pack: &PackFile) -> Self {
        let pack = pack.settings();
        let mod_cards = pack.target == PackTarget::CobblemonTcg;
        Self {
            servers: Vec::new(),
            admins: Vec::new(),
            mod_cards,
            card_item: pack.card_item,
            wish_model_data: pack.wish_model_data,
            announce: Announce::None,
            menus: Menus::Screen,
            most_shows: most_shows(),
        }
    }

    pub(crate) fn read(file: Option<&GameFile>, pack: Option<&PackFile>, faults: &mut Faults) -> Self {
        let mut settings = pack.map_or_else(Self::default, Self::with_looks);
        let Some(file) = file else { return settings };
        settings.admins = file.admins.items().iter().filter_map(|typed| admin(typed, faults)).collect();
        settings.announce = file.announce.or(Announce::None);
        settings.menus = file.menus.or(Menus::Screen);
        settings.most_shows = file.most_shows.number().unwrap_or(settings.most_shows);
        let mut addresses = HashMap::new();
        for (name, server) in file.servers.entries() {
            if let Some((message, hint)) = Id::objection(name) {
                faults.error(name.span, message, hint);
            }
            let Some(server) = server else { continue };
            let password = server.password_source(faults);
            let Some(address) = server.address.at() else { continue };
            if !is_address(address) {
                let hint = "write a host and the game's rcon.port, such as \"127.0.0.1:25575\"";
                faults.error(address.span, format!("{} is not an address", quoted(address)), hint);
            } else if let Some(first) = addresses.insert(address.to_ascii_lowercase(), address.span) {
                faults.repeated(address.span, first, &format!("the address {}", quoted(address)));
            }
            settings.servers.push(GameServer {
                name: name.to_string(),
                address: address.to_string(),
                password,
            });
        }
        settings
    }

    pub fn is_admin(&self, uuid: &str, name: Option<&str>) -> bool {
        let is_listed = |key: String| self.admins.contains(&key.to_ascii_lowercase());
        is_listed(uuid.replace('-', "")) || name.is_some_and(|name| is_listed(name.to_owned()))
    }
}

fn admin(typed: &At<Text>, faults: &mut Faults) -> Option<String> {
    let (digits, name) = (typed.replace('-', ""), typed.strip_prefix(['.', '*']).unwrap_or(typed));
    if digits.len() == 32 && digits.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Some(digits.to_ascii_lowercase());
    }
    if (1..=16).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
    {
        return Some(typed.to_ascii_lowercase());
    }
    faults.error(
        typed.span,
        format!("{} is not a player", quoted(typed)),
        "use their UUID, or else their name",
    );
    None
}

impl GameServerFile {
    fn password_source(&self, faults: &mut Faults) -> PasswordSource {
        if let Some(span) = self.password.span() {
            // The excerpt is left out, because it would carry the password into logs.
            faults.add(|source| {
                let place = Place { excerpt: String::new(), mark: [0, 0], ..source.place(span) };
                let hint = format!("put it in {PASSWORD_VARIABLE}, or name a `password_file`");
                place.error("the RCON password does not belong in this file", hint)
            });
        }
        if let Some(span) = self.password_env.span().filter(|_| !self.password_file.is_absent()) {
            faults.error(span, "both `password_env` and `password_file` are set", "keep one of them");
        }
        let variable = || self.password_env.text().unwrap_or_else(|| PASSWORD_VARIABLE.to_owned());
        self.password_file.text().map_or_else(|| PasswordSource::Variable(variable()), PasswordSource::File)
    }
}
