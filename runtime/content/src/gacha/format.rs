//! The keys of `gacha.ron` and of banner files.

use pullsmith_rules::banner::BannerKind;
use pullsmith_rules::chance::Chance;
use pullsmith_rules::limits::PITY_PULLS;

use crate::plugins::RuleFile;
use crate::price::{LimitFile, PriceFile};
use crate::prizes::{EntryForm, Level, PerfectIvs};
use crate::schedule::WindowFile;
use crate::shape::{
    Id, Int, List, Map, Paragraph, PlayerText, Seconds, Text, TimeOfDay, Zone, choice, record,
};

type PullNumber = Int<1, { PITY_PULLS as u64 }>;

record! {
    /// The rules that all banners share.
    pub struct GachaFile {
        /// What one pull costs. By default 1 wish.
        optional cost: PriceFile,
        /// The tiers, best first. The last takes the chance that the others leave.
        required tiers: List<TierFile>,
        /// The pool of each tier, for banners that have none of their own.
        optional pools: Map<PoolFile>,
        /// The rotation of limited banners.
        optional banner: RotationFile,
        /// Species that add-on packs bring, beyond the 1,025.
        optional addon_species: List<Text>,
        /// Plugins with a say in the pulls of every banner, which run in this order before a banner's own.
        optional rules: List<RuleFile>,
        /// In place of `rules`, where there is only one.
        optional rule: RuleFile,
    }
}

record! {
    /// The rotation of limited banners.
    pub struct RotationFile {
        /// The banners, by id, in the order in which they open.
        optional order: List<Id>,
        /// How many are open at once. By default 3.
        optional active: Int<1, 100>,
        /// How long they stay. By default "1d".
        optional period: Seconds,
        /// How many to show ahead. By default 9.
        optional upcoming: Int<0, 100>,
        /// The time of day at which they change. By default "00:00".
        optional at: TimeOfDay,
        /// The zone of `at`, and of schedules that name none. By default "UTC".
        optional time_zone: Zone,
    }
}

record! {
    /// A class of prize.
    pub struct TierFile {
        /// What pools call it, such as "legendary".
        required id: Id,
        /// What players see.
        optional name: PlayerText<Text>,
        /// Its chance on each pull, such as "0.9%". The last tier needs none.
        optional chance: Chance,
        /// How its chance rises with each miss.
        optional pity: PityFile,
        /// How often a win comes from `featured`. By default "50%".
        optional featured_chance: Chance,
        /// Whether a win that is not featured makes the next one featured.
        optional guarantee: bool,
        /// How many of a Pokémon's IVs are 31.
        optional perfect_ivs: PerfectIvs,
        /// The level of its Pokémon. By default 5.
        optional level: Level,
        /// The chance that a Pokémon is shiny. By default "1/8192".
        optional shiny_chance: Chance,
    }
}

record! {
    /// How a tier's chance rises with each miss.
    pub struct PityFile {
        /// The first pull on which the chance is raised.
        optional soft_from: PullNumber,
        /// How much it is raised on each pull from then on.
        optional soft_step: Chance,
        /// The pull on which this tier, or a better one, is certain.
        optional hard: PullNumber,
    }
}

record! {
    /// A tier's prizes.
    pub struct PoolFile {
        /// The rate-up prizes.
        optional featured: List<EntryForm>,
        /// The rest.
        optional others: List<EntryForm>,
    }
}

record! {
    /// A gacha banner. Its id is its file's name.
    pub struct BannerFile {
        /// What players see.
        required name: PlayerText<Text>,
        /// "limited" (the default) or "permanent".
        optional kind: BannerKind,
        /// A line or two for players.
        optional description: PlayerText<Paragraph>,
        /// The look of its pulls, such as "cosmic".
        optional theme: Text,
        /// Its colour, such as "#b45cff".
        optional accent: Text,
        /// The file name of its picture, without a folder.
        optional artwork: Text,
        /// How long it runs when started by hand. By default the rotation's period.
        optional duration: Seconds,
        /// Times at which it is open, beside the rotation.
        optional schedule: List<WindowFile>,
        /// The pool of each tier. A tier without one uses that of gacha.ron.
        optional pools: Map<PoolFile>,
        /// Its own tiers, in place of those of gacha.ron.
        optional tiers: List<TierFile>,
        /// Its own cost.
        optional cost: PriceFile,
        /// How many pulls one player may make.
        optional limit: LimitFile,
        /// Banners of one group share pity and guarantees. By default its kind.
        optional pity_group: Id,
        /// Plugins with a say in each pull, which run in this order after those of gacha.ron.
        optional rules: List<RuleFile>,
        /// In place of `rules`, where there is only one.
        optional rule: RuleFile,
    }
}

choice!(BannerKind {
    "limited" => BannerKind::Limited,
    "permanent" => BannerKind::Permanent,
});
