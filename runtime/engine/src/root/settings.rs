//! Remembers the settings that the last publisher ran with, so that a broken `server.toml` still leads to the ledger.

use std::fs;

use pullsmith_content::{Compiler, SERVER_FILE, ServerSettings, decode_text, replace_file};
use pullsmith_ledger::{Location, without_password};
use serde::{Deserialize, Serialize};

use super::Root;
use crate::Result;

const SETTINGS_FILE: &str = "state/settings.json";

/// What the last publisher ran with, less any password.
#[derive(PartialEq, Serialize, Deserialize)]
struct Remembered {
    #[serde(flatten)]
    settings: ServerSettings,
    /// The ledger that it used in place of `database`.
    database_override: Option<String>,
}

impl Root {
    /// Chooses between the settings in `server.toml` and those that the last publisher ran with.
    ///
    /// The file wins, unless another process is serving this root or a program is still writing the file.
    /// `in_file` is `None` if the file is absent, empty or broken.
    pub(crate) fn choose_settings(
        &self,
        in_file: Option<ServerSettings>,
        is_served: bool,
    ) -> Option<ServerSettings> {
        let in_use = self.settings_in_use();
        if is_served || (in_use != in_file && Compiler::is_server_file_being_written(&self.path)) {
            in_use.or(in_file)
        } else {
            in_file.or(in_use)
        }
    }

    /// Chooses the settings that lead to the ledger, without compiling the content.
    pub(crate) fn settings_at_hand(&self) -> ServerSettings {
        let (in_file, is_served) = (Compiler::server_settings(&self.path), self.is_served());
        let is_file_ignored = in_file.is_none() && !is_served;
        let settings = self.choose_settings(in_file, is_served).unwrap_or_default();
        let keys = settings.differences(&ServerSettings::default()).join("`, `");
        if is_file_ignored && !keys.is_empty() {
            tracing::warn!(
                "{SERVER_FILE} is absent, empty or broken, so the previous values are still used for `{keys}`"
            );
        }
        settings
    }

    /// Returns the settings that the last publisher ran with.
    fn settings_in_use(&self) -> Option<ServerSettings> {
        let settings = self.remembered()?.settings;
        Some(ServerSettings { database: self.with_password(settings.database), ..settings })
    }

    /// No password is remembered, so it is looked up in `server.toml`, even while that has errors.
    fn with_password(&self, database: String) -> String {
        let look_up = || {
            let text = decode_text(&fs::read(self.path.join(SERVER_FILE)).ok()?);
            let parsed = Compiler::server_settings(&self.path).map(|settings| settings.database);
            let quoted = text.split(['"', '\n']).chain(text.split(['\'', '\n'])).map(str::to_owned);
            parsed.into_iter().chain(quoted).find(|url| without_password(url) == database)
        };
        database.contains("://").then(look_up).flatten().unwrap_or(database)
    }

    /// The ledger that the last publisher used, whether or not it is still there.
    pub(crate) fn last_database(&self) -> Option<Location> {
        let last = self.remembered()?;
        Location::parse(&last.database_override.unwrap_or(last.settings.database), &self.path).ok()
    }

    fn remembered(&self) -> Option<Remembered> {
        serde_json::from_slice(&fs::read(self.path.join(SETTINGS_FILE)).ok()?).ok()
    }

    pub(crate) fn remember(&self, settings: &ServerSettings) -> Result<()> {
        let mut in_use = Remembered {
            settings: ServerSettings { database: without_password(&settings.database), ..settings.clone() },
            database_override: self.database.as_deref().map(without_password),
        };
        // A right that has since been taken away must not come back while the file is broken.
        in_use.settings.game.admins.clear();
        if self.remembered().as_ref() == Some(&in_use) {
            return Ok(());
        }
        let json = serde_json::to_vec_pretty(&in_use).expect("settings are plain data");
        replace_file(&self.path.join(SETTINGS_FILE), &json)
            .map_err(|error| self.unwritable(SETTINGS_FILE, &error))
    }
}
