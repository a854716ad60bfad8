//! The steps that let Pullsmith reach the game: RCON there, and the server's entry here.

use std::path::Path;

use anyhow::{Context, Result, bail};
use pullsmith_content::{GameServer, GameSettings};
use pullsmith_rules::names::to_id;
use rand::TryRng;

use crate::edits::Edit;
use crate::game_folder::{GameFolder, from_root};
use crate::mods::COBBLEMON;
use crate::step::{Part, Step};

const USUAL_PORT: u16 = 25575;

fn new_password() -> Result<String> {
    let mut bytes = [0_u8; 20];
    rand::rngs::SysRng.try_fill_bytes(&mut bytes).context("the system gave no random numbers")?;
    Ok(bytes.map(|byte| format!("{byte:02x}")).concat())
}

/// Where the game's RCON is, or will be.
pub struct Connection<'a> {
    game: &'a GameFolder,
    settings: &'a GameSettings,
    /// The entry that `server.toml` already has for it.
    entry: Option<&'a GameServer>,
    port: u16,
    address: String,
}

impl<'a> Connection<'a> {
    pub fn find(root: &Path, game: &'a GameFolder, settings: &'a GameSettings) -> Result<Self> {
        let host = match game.property("server-ip").filter(|ip| !["0.0.0.0", "::"].contains(&ip.as_str())) {
            Some(ip) if ip.contains(':') => format!("[{ip}]"),
            Some(ip) => ip,
            None => "127.0.0.1".to_owned(),
        };
        let folder = |server: &GameServer| GameFolder::path_of(root, server);
        let at = |port: u16| {
            let names = [format!("{host}:{port}"), format!("localhost:{port}")];
            settings.servers.iter().find(move |server| names.contains(&server.address))
        };
        let mut port =
            game.property("rcon.port").and_then(|port| port.trim().parse().ok()).unwrap_or(USUAL_PORT);
        let own = settings.servers.iter().find(|server| folder(server).as_ref() == Some(&game.path));
        let entry = own.or_else(|| at(port).filter(|server| folder(server).is_none()));
        // Two games on one machine both begin with the usual port.
        while let Some(other) = at(port).filter(|other| Some(*other) != entry) {
            if game.is_on("enable-rcon", false) {
                bail!(
                    "the server `{}` already has the RCON port {port}; give this one another `rcon.port`",
                    other.name
                );
            }
            port = port.checked_add(1).context("there is no free port for RCON")?;
        }
        Ok(Self { game, settings, entry, port, address: format!("{host}:{port}") })
    }

    pub fn rcon(&self) -> Result<Step> {
        let (game, port) = (self.game, self.port.to_string());
        let edits = [
            (!game.is_on("enable-rcon", false)).then(|| Edit::Property("enable-rcon", "true".to_owned())),
            (game.property("rcon.port").unwrap_or(USUAL_PORT.to_string()) != port)
                .then_some(Edit::Property("rcon.port", port)),
            game.property("rcon.password")
                .is_none()
                .then(new_password)
                .transpose()?
                .map(|it| Edit::Property("rcon.password", it)),
        ];
        let step = Step::new(Part::Rcon, edits.into_iter().flatten());
        Ok(match game.property("server-ip") {
            Some(_) => step,
            None => step.noting(format!(
                "The game takes RCON from any address, so keep port {} closed in your firewall.",
                self.port
            )),
        })
    }

    /// Cobblemon's callbacks run as the console.
    pub fn broadcast(&self) -> Step {
        let console = self.game.mods.jar(COBBLEMON).map(|_| "broadcast-console-to-ops");
        let keys =
            ["broadcast-rcon-to-ops"].into_iter().chain(console).filter(|key| self.game.is_on(key, true));
        Step::new(Part::Broadcast, keys.map(|key| Edit::Property(key, "false".to_owned())))
    }

    fn free_name(&self) -> String {
        let folder =
            to_id(&self.game.path.file_name().unwrap_or_default().to_string_lossy()).replace('.', "_");
        let names =
            ["main".to_owned(), folder].into_iter().chain((2..).map(|number| format!("server{number}")));
        let mut free =
            names.filter(|name| !name.is_empty() && self.settings.servers.iter().all(|it| it.name != *name));
        free.next().unwrap_or_default()
    }

    /// `admins` are the names to add to those who may manage banners from the game.
    pub fn settings(&self, root: &Path, admins: &[String]) -> Step {
        let key = |name: &str, key: &str| ["game", "servers", name, key].map(str::to_owned).to_vec();
        let mut edits = match self.entry {
            // The owner's host may be a tunnel, so only a changed port is followed.
            Some(entry) => {
                match entry.address.rsplit_once(':').filter(|(_, port)| *port != self.port.to_string()) {
                    Some((host, _)) => vec![Edit::Setting(
                        key(&entry.name, "address"),
                        format!("{host}:{}", self.port).into(),
                    )],
                    None => Vec::new(),
                }
            }
            None => {
                let (name, file) = (self.free_name(), from_root(root, &self.game.properties_file()));
                vec![
                    Edit::Setting(key(&name, "address"), self.address.as_str().into()),
                    Edit::Setting(key(&name, "password_file"), file.into()),
                ]
            }
        };
        let new: Vec<&String> =
            admins.iter().filter(|admin| !self.settings.is_admin(admin, Some(admin))).collect();
        if !new.is_empty() {
            edits.push(Edit::setting(
                "game.admins",
                toml_edit::Array::from_iter(self.settings.admins.iter().chain(new)),
            ));
        }
        Step::new(Part::Settings, edits)
    }
}
