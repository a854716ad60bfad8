//! The keys of set and card files.

use pullsmith_rules::chance::Chance;
use pullsmith_rules::limits::{self, MODEL_DATA};
use pullsmith_rules::pack::{CardFinish, FoilArea, Print, Supertype};

use super::sheets::SheetCards;
use crate::plugins::RuleFile;
use crate::price::{LimitFile, SalePriceFile};
use crate::prizes::EntryForm;
use crate::schedule::WindowFile;
use crate::shape::{
    Amount, Id, Int, List, Map, PackSize, Paragraph, PlayerText, Text, Weight, Words, choice, record,
};

pub type CardNumber = Int<1, { MODEL_DATA as u64 / 2 }>;
type Pokedex = Int<1, 1_000_000>;

record! {
    /// A card set.
    pub struct SetFile {
        /// The name shown on packs and in commands.
        required name: PlayerText<Text>,
        /// The printed card count: the 102 of 4/102.
        required total: Int<1, { MODEL_DATA as u64 }>,
        /// The start of the set's own range of custom_model_data, such as 7000.
        required model_data_base: Int<1, { MODEL_DATA as u64 }>,
        /// The pack designs, one picked evenly for each pack. By default one, named "default".
        optional wrappers: List<Id>,
        /// The Pokédex number of each wrapper's mascot.
        optional wrapper_pokedex: Map<Pokedex>,
        /// What a pack holds: a list of slots, each with a `count`, and `rarities` or `sheets`.
        required pack_slots: List<SlotFile>,
        /// More rarities, commonest first. They rank above common, uncommon, rare and rare_holo.
        optional rarities: List<RarityFile>,
        /// Lists of cards that slots can draw from, by name.
        optional sheets: Map<SheetFile>,
        /// Cards in a pack, in place of packs.packSize. The last slots grow or shrink to fit.
        optional pack_size: PackSize,
        /// Other packs that now and then take the ordinary one's place.
        optional variants: List<VariantFile>,
        /// What a pack costs. Without it, packs cannot be bought.
        optional price: SalePriceFile,
        /// How many packs one player may buy. It can also be written inside `price`.
        optional limit: LimitFile,
        /// What its cards sell for, and what it costs to make one.
        optional dust: DustFile,
        /// The prizes for having had every card, which a player is paid once.
        optional completion: List<EntryForm>,
        /// When its packs are on sale. By default always. Packs that players hold can always be opened.
        optional schedule: List<WindowFile>,
        /// Whether it is offered before other sets. By default not.
        optional featured: bool,
        /// Plugins with a say in what packs hold and cost, which run in this order.
        optional rules: List<RuleFile>,
        /// In place of `rules`, where there is only one.
        optional rule: RuleFile,
    }
}

record! {
    /// Some of a pack's cards. For each, a rarity or a sheet is picked, and then one of its cards.
    pub struct SlotFile {
        /// How many cards the slot rolls.
        required count: PackSize,
        /// The weight of each rarity, such as {"rare": 2, "rare_holo": 0.5}.
        optional rarities: Map<Weight>,
        /// The weight of each sheet, in place of `rarities`, such as {"reverse": 92.5, "energy": 7.5}.
        optional sheets: Map<Weight>,
        /// Gives rare_holo exactly packs.holoChance. The others share the rest by weight.
        optional use_config_holo_chance: bool,
    }
}

record! {
    /// A list of cards in one print. A card is on it if it passes each of `rarities`, `tags` and `cards` that is given.
    pub struct SheetFile {
        /// It holds only cards of these rarities.
        optional rarities: List<Text>,
        /// It holds only cards that have one of these tags.
        optional tags: Words,
        /// It holds only these cards: a list of numbers, or the weight of each number, such as {"12": 2, "15": 1}.
        optional cards: SheetCards,
        /// The set that its cards come from. By default this one.
        optional set: Text,
        /// regular, holo or reverse. By default each card's own.
        optional print: Print,
        /// Whether a pack may hold one of its cards twice. By default not.
        optional repeats: bool,
    }
}

record! {
    /// A rarity of the set's own, or changes to one of the four that every set has.
    pub struct RarityFile {
        /// What cards and slots call it.
        required id: Id,
        /// What players see.
        optional name: PlayerText<Text>,
        /// Whether its cards are holo prints.
        optional holo: bool,
        /// How its cards are drawn: standard (the default), full_art, or the name of one of your templates.
        optional layout: Id,
        /// The colour of its frame. By default it follows from the rarity's rank, with gold at the top.
        optional finish: CardFinish,
        /// Where its holo prints have foil: window or all. By default the window, if its layout has one.
        optional foil: FoilArea,
    }
}

record! {
    /// Another way to fill a pack. It keeps its own size.
    pub struct VariantFile {
        /// What players see, such as "god pack".
        required name: PlayerText<Text>,
        /// How often a pack is of this kind, such as "0.05%".
        required chance: Chance,
        /// What it holds.
        required pack_slots: List<SlotFile>,
    }
}

record! {
    /// What a set's cards sell for, and what it costs to make one.
    pub struct DustFile {
        /// The currency of both, such as "dust".
        required currency: Id,
        /// The rates of each rarity, such as {"common": {"sell": 5, "craft": 40}}.
        required rarities: Map<DustRateFile>,
    }
}

record! {
    /// The rates of one rarity.
    pub struct DustRateFile {
        /// What a card sells for. Without it, such cards cannot be sold.
        optional sell: Int<0, { limits::AMOUNT }>,
        /// What it costs to make one. Without it, such cards cannot be made.
        optional craft: Amount,
    }
}

record! {
    /// A card.
    pub struct CardFile {
        /// The card's number in its set, which is its identity.
        required number: CardNumber,
        /// The card's name.
        required name: PlayerText<Text>,
        /// common, uncommon, rare, rare_holo, or one of the set's `rarities`.
        required rarity: Text,
        /// An id from elsewhere, such as "base1-4".
        optional id: Text,
        /// The printed number where it is no integer, such as "H1".
        optional label: Text,
        /// pokemon, trainer or energy.
        optional supertype: Supertype,
        /// The energy type, such as "fire".
        optional energy_type as "type": Text,
        /// Hit points.
        optional hp: Int<1, 1_000_000>,
        /// The National Pokédex number of its Pokémon.
        optional pokedex: Pokedex,
        /// The Pokédex number of the stage before it.
        optional evolves_from_pokedex: Pokedex,
        /// Text for the card's face.
        optional text: PlayerText<Paragraph>,
        /// Words that sheets and plugins can select it by.
        optional tags: Words,
        /// It comes only in packs of these wrappers. By default it comes in all.
        optional wrappers: Words,
    }
}

choice!(Supertype {
    "pokemon" => Supertype::Pokemon,
    "trainer" => Supertype::Trainer,
    "energy" => Supertype::Energy,
});

choice!(Print {
    "regular" => Print::Regular,
    "holo" => Print::Holo,
    "reverse" => Print::Reverse,
});

choice!(CardFinish {
    "grey" => CardFinish::Grey,
    "green" => CardFinish::Green,
    "blue" => CardFinish::Blue,
    "prism" => CardFinish::Prism,
    "violet" => CardFinish::Violet,
    "silver" => CardFinish::Silver,
    "rainbow" => CardFinish::Rainbow,
    "gold" => CardFinish::Gold,
});

choice!(FoilArea {
    "window" => FoilArea::Window,
    "all" => FoilArea::All,
});
