//! Card sets and the packs that they come in.

mod cards;
pub(crate) mod draft;
mod roll;
mod ruled;
mod set;

pub use cards::Cards;
pub use roll::{OpenedPack, PackRoller, PulledCard};
pub use ruled::RuledSet;
pub use set::{
    CARD_ITEM, Card, Layout, PACK_ITEM, Print, RARE_HOLO, Rarity, Set, Slot, Supertype, Wrapper, resize_slots,
};
