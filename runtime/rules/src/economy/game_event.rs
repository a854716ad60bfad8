//! What a player did in the game, as reward rules see it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
pub enum Trigger {
    #[serde(rename = "cobblemontcg:capture")]
    Capture,
    #[serde(rename = "cobblemontcg:level_up")]
    LevelUp,
    #[serde(rename = "cobblemontcg:dex_progress")]
    DexProgress,
    #[serde(rename = "pullsmith:play_time")]
    PlayTime,
    #[serde(rename = "pullsmith:advancement")]
    Advancement,
}

#[doc(hidden)]
impl Trigger {
    pub const ALL: [Self; 5] =
        [Self::Capture, Self::LevelUp, Self::DexProgress, Self::PlayTime, Self::Advancement];

    pub fn id(self) -> &'static str {
        match self {
            Self::Capture => "cobblemontcg:capture",
            Self::LevelUp => "cobblemontcg:level_up",
            Self::DexProgress => "cobblemontcg:dex_progress",
            Self::PlayTime => "pullsmith:play_time",
            Self::Advancement => "pullsmith:advancement",
        }
    }

    /// Returns its id without the namespace.
    pub fn name(self) -> &'static str {
        crate::names::bare_name(self.id())
    }

    /// Returns whether the Cobblemon: TCG mod has it too.
    pub fn is_of_mod(self) -> bool {
        matches!(self, Self::Capture | Self::LevelUp | Self::DexProgress)
    }

    /// Finds it by its id, with or without the namespace.
    pub fn named(typed: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|trigger| [trigger.id(), trigger.name()].contains(&typed))
    }
}

/// One thing that a player did.
// Embedders build it, and its JSON is part of an idempotency key's fingerprint. So a variant never changes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "trigger", content = "data", deny_unknown_fields)]
pub enum GameEvent {
    #[serde(rename = "cobblemontcg:capture")]
    Capture {
        species: String,
        #[serde(default = "first_level")]
        level: u32,
        #[serde(default)]
        shiny: bool,
    },
    #[serde(rename = "cobblemontcg:level_up")]
    LevelUp {
        species: String,
        /// By default one less than `level`.
        from: Option<u32>,
        level: u32,
        #[serde(default)]
        shiny: bool,
    },
    #[serde(rename = "cobblemontcg:dex_progress")]
    DexProgress {
        /// The number of species that the player owns.
        owned: u32,
        /// The number of species that there are.
        total: u32,
        /// Whether `owned` counts the species that Pullsmith gave. They are then taken off, since gifts earn nothing.
        #[serde(default)]
        with_gifts: bool,
    },
    #[serde(rename = "pullsmith:play_time")]
    PlayTime {
        /// Their minutes at the last report. By default one less than `minutes`.
        from: Option<u32>,
        /// Their minutes in all.
        minutes: u32,
    },
    #[serde(rename = "pullsmith:advancement")]
    Advancement { advancement: String },
}

fn first_level() -> u32 {
    1
}

impl GameEvent {
    #[doc(hidden)]
    pub fn trigger(&self) -> Trigger {
        match self {
            Self::Capture { .. } => Trigger::Capture,
            Self::LevelUp { .. } => Trigger::LevelUp,
            Self::DexProgress { .. } => Trigger::DexProgress,
            Self::PlayTime { .. } => Trigger::PlayTime,
            Self::Advancement { .. } => Trigger::Advancement,
        }
    }
}
