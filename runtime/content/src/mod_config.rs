//! The Cobblemon: TCG mod's own two settings files.

use pullsmith_rules::chance::Chance;
use pullsmith_rules::economy::Trigger;

use crate::shape::{Ignored, Int, PackSize, Shared, record};

record! {
    /// config/cobblemontcg-common.toml
    pub struct CommonFile {
        /// Booster packs.
        optional packs: PacksFile,
        /// Sights and sounds.
        optional effects: EffectsFile,
        /// Reward rules.
        optional rewards: Shared<RewardsFile>,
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
    /// Reward rules.
    pub struct RewardsFile {
        /// Whether any of them pays. By default true.
        optional enabled: bool,
        /// The most packs that they pay one player in a UTC day, or 0 for no cap. By default 10.
        optional daily_pack_cap as "dailyPackCap": Int<0, { i32::MAX as u64 }>,
        /// Which triggers pay.
        optional triggers: Shared<TriggersFile>,
    }
}

record! {
    /// Which triggers pay. By default all do.
    pub struct TriggersFile {
        /// Catches.
        optional capture: bool,
        /// Levels.
        optional level_up as "levelUp": bool,
        /// Progress in the Pokédex.
        optional dex_progress as "dexProgress": bool,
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

pub struct RewardSettings {
    /// The triggers that pay.
    pub triggers: Vec<Trigger>,
    pub daily_pack_cap: Option<u32>,
}

impl CommonFile {
    /// `is_enabled` is the switch in `server.toml`, which has the last word.
    pub fn reward_settings(&self, is_enabled: Option<bool>) -> RewardSettings {
        let (no_rewards, no_triggers) = Default::default();
        let rewards: &RewardsFile = self.rewards.get().map_or(&no_rewards, |file| &file.0);
        let triggers: &TriggersFile = rewards.triggers.get().map_or(&no_triggers, |file| &file.0);
        let is_on = |trigger: &Trigger| match trigger {
            _ if !is_enabled.unwrap_or(rewards.enabled.or(true)) => false,
            Trigger::Capture => triggers.capture.or(true),
            Trigger::LevelUp => triggers.level_up.or(true),
            Trigger::DexProgress => triggers.dex_progress.or(true),
            Trigger::PlayTime | Trigger::Advancement => true,
        };
        RewardSettings {
            triggers: Trigger::ALL.into_iter().filter(is_on).collect(),
            daily_pack_cap: Some(rewards.daily_pack_cap.number().unwrap_or(10)).filter(|&cap| cap > 0),
        }
    }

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
