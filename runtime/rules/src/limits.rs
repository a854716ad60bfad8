//! The documented limits. Input that exceeds one is refused at once, with a message that names the limit.

pub const FILE_BYTES: u64 = 16 << 20;
pub const NESTING: usize = 64;
pub const CARDS_PER_SET: usize = 20_000;
pub const CARDS_PER_PACK: u32 = 64;
pub const RARITIES_PER_SET: usize = 64;
pub const SHEETS_PER_SET: usize = 64;
/// The most wrappers of a set whose cards name wrappers, since each then has odds of its own.
pub const DISTINCT_WRAPPERS: usize = 64;
pub const VARIANTS_PER_SET: usize = 32;
pub const TIERS: usize = 16;
pub const PITY_PULLS: u32 = 100_000;
/// The most packs that one stored request may open or buy, and the most pulls that it may make.
pub const ROLLS_PER_REQUEST: u32 = 100;
pub const PACKS_PER_GRANT: u64 = 100_000;
/// The most packs or wishes in one stack of items.
pub const ITEM_STACK: u32 = 16;
pub const COPIES: u32 = 20;
pub const REQUEST_BYTES: usize = 64 << 10;
pub const UPLOAD_BYTES: usize = 16 << 20;
/// The most rules on one set or banner.
pub const RULES: usize = 8;
pub const PLUGIN_BYTES: u64 = 8 << 20;
pub const ART_SIDE: u32 = 8192;
/// The largest picture, font or file in a merged pack.
pub const ART_BYTES: u64 = 64 << 20;
/// Minecraft compares `custom_model_data` as an `f32`, in which larger neighbours collide.
pub const MODEL_DATA: u32 = 1 << 24;
/// The largest integer that every JSON reader keeps exact.
pub const BALANCE: u64 = (1 << 53) - 1;
pub const AMOUNT: u64 = 1_000_000_000_000;
/// The most entries of a bundle, of an offer, of a reward rule or of a set's `completion`.
pub const BUNDLE: usize = 32;
/// The most copies of a card that one entry gives.
pub const CARDS_PER_ENTRY: u32 = 64;
/// The widest range of counts, which one throw of the dice must cover.
pub const RANGE_WIDTH: u64 = 1_000_000_000;
pub const OFFERS: usize = 1000;
pub const REWARD_RULES: usize = 1000;
/// The most entries that the rules of one trigger pay together, if each wins once.
pub const ENTRIES_PER_TRIGGER: u64 = 10_000;
/// The most advancements that all reward rules name together. The game remembers each as a tag on the player.
pub const ADVANCEMENTS: usize = 256;
/// The most cards on one side of a trade.
pub const TRADE_CARDS: usize = 64;
/// The most trades that one player may have on offer.
pub const OPEN_TRADES: usize = 20;
