//! Card sets and the packs that they come in.

mod cards;
mod dust;
mod look;
mod named;
mod partial;
mod print;
mod roll;
mod sale;
mod set;
mod sheet;
mod wrappers;

pub use cards::{BadSelection, Cards};
pub use dust::{Dust, DustRate};
pub use look::{CardFinish, FULL_ART, FoilArea, Look, STANDARD};
pub use named::NamedCard;
pub(crate) use partial::{Bias, Drawn, PartialPack};
pub use print::{ExtraPrinting, Printing, sets_in_reverse};
pub(crate) use roll::{Filler, SlotPosition};
pub use roll::{OpenedPack, PackRoller, PulledCard};
pub use set::{
    CARD_ITEM, Card, Layout, PACK_ITEM, RARE_HOLO, REVERSE_OFFSET, Rarity, Set, Slot, Supertype, Wrapper,
    resize_slots,
};
pub use sheet::Sheet;
pub(crate) use sheet::{Stock, pick_by_weight};

pub use crate::card::{CardId, Print};
