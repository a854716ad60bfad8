//! Card sets and the packs that they come in.

mod cards;
mod partial;
mod roll;
mod set;
mod sheet;

pub use cards::{BadSelection, Cards};
pub(crate) use partial::PartialPack;
pub(crate) use roll::{Filler, SlotPosition};
pub use roll::{OpenedPack, PackRoller, PulledCard};
pub use set::{
    CARD_ITEM, Card, Layout, PACK_ITEM, Print, RARE_HOLO, Rarity, Set, Slot, Supertype, Wrapper, resize_slots,
};
