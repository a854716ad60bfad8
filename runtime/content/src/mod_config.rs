//! The Cobblemon: TCG mod's own two settings files.

use pullsmith_rules::chance::Chance;

use crate::shape::PackSize;
use crate::shape::{Ignored, record};

record! {
    /// config/cobblemontcg-common.toml
    pub struct CommonFile {
        /// Booster packs.
        optional packs: PacksFile,
        /// Sights and sounds.
        optional effects: EffectsFile,
        /// Read only by the mod.
        optional _rewards as "rewards": Ignored,
        /// Read only by the mod.
        optional _shop as "shop": Ignored,
    }
}

record! {
    /// Booster packs.
    pub struct PacksFile {
        /// The chance of rare_holo in a slot with use_config_holo_chance. By default exactly 1/3.
        optional holo_chance as "holoChance": Chance,
        /// Cards in a pack. By default the total of the set's slots.
        optional pack_size as "packSize": PackSize,
    }
}

record! {
    /// Sights and sounds.
    pub struct EffectsFile {
        /// Whether opening a pack makes sounds.
        optional sounds_enabled as "soundsEnabled": bool,
    }
}

record! {
    /// config/cobblemontcg-client.toml
    pub struct ClientFile {
        /// Opening a pack.
        optional pack_opening as "packOpening": PackOpeningFile,
    }
}

record! {
    /// Opening a pack.
    pub struct PackOpeningFile {
        /// Whether cards are revealed one by one.
        optional animation: bool,
    }
}

/// The settings that every set is built with.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PackSettings {
    pub holo_chance: Chance,
    pub pack_size: Option<u32>,
}

impl CommonFile {
    pub fn pack_settings(&self) -> PackSettings {
        let packs = self.packs.get();
        PackSettings {
            holo_chance: packs
                .and_then(|packs| packs.holo_chance.get().copied())
                .unwrap_or(Chance::one_in(3)),
            pack_size: packs.and_then(|packs| packs.pack_size.number()),
        }
    }

    pub fn sounds_enabled(&self) -> bool {
        self.effects.get().is_none_or(|effects| effects.sounds_enabled.or(true))
    }
}

impl ClientFile {
    pub fn animation(&self) -> bool {
        self.pack_opening.get().is_none_or(|opening| opening.animation.or(true))
    }
}
