//! One step of joining a game server.

use serde::Serialize;

use crate::edits::Edit;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Rcon,
    Broadcast,
    Settings,
    DataPack,
    ResourcePack,
    PublicUrl,
    Models,
    Sets,
    Alias,
}

impl Part {
    /// Every server needs these. The others depend on what it runs.
    pub const ESSENTIAL: [Self; 6] =
        [Self::Rcon, Self::Broadcast, Self::Settings, Self::DataPack, Self::ResourcePack, Self::PublicUrl];

    pub fn title(self) -> &'static str {
        match self {
            Self::Rcon => "Turn RCON on, with a password",
            Self::Broadcast => "Keep Pullsmith's commands out of the operators' chat",
            Self::Settings => "Name the server in config/server.toml",
            Self::DataPack => "Install the data pack",
            Self::ResourcePack => "Offer players the resource pack",
            Self::PublicUrl => "Let other machines reach Pullsmith",
            Self::Models => "Draw Pokémon from Cobblemon's jar",
            Self::Sets => "Copy the sets of Cobblemon: TCG",
            Self::Alias => "Add the command /gacha",
        }
    }
}

pub struct Step {
    pub part: Part,
    /// What it still has to change.
    pub edits: Vec<Edit>,
    /// Whether it needs something from the owner, which `note` names.
    pub is_waiting: bool,
    pub note: Option<String>,
}

impl Step {
    pub(crate) fn new(part: Part, edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { part, edits: edits.into_iter().collect(), is_waiting: false, note: None }
    }

    pub(crate) fn waiting(part: Part, note: impl Into<String>) -> Self {
        Self { is_waiting: true, ..Self::new(part, []).noting(note) }
    }

    pub(crate) fn noting(self, note: impl Into<String>) -> Self {
        Self { note: Some(note.into()), ..self }
    }

    pub fn is_done(&self) -> bool {
        self.edits.is_empty() && !self.is_waiting
    }
}
