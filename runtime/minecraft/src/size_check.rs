//! Refuses a card or a prize that could be won but never given, because its command would not fit through RCON.

use pullsmith_content::{Objection, RewardCheck};
use pullsmith_datapack::{Instruction, Step, Style};
use pullsmith_rcon::COMMAND_BYTES;
use pullsmith_rules::banner::Prize;
use pullsmith_rules::pack::{Card, Print, Set};

use crate::prizes;

/// A program hands this to its `Root`, so that `check`, a reload and the editor all apply it.
pub const FITS_RCON: RewardCheck = RewardCheck { card: check_card, prize: check_prize };

/// A card with this little text fits even if every byte of it is escaped, so it need not be measured.
const SHORT_CARD_BYTES: usize = 120;

fn objection(what: &str, bytes: usize, hint: &'static str) -> Option<Objection> {
    (bytes > COMMAND_BYTES).then(|| Objection {
        message: format!(
            "giving {what} in the game takes {bytes} bytes, past RCON's limit of {COMMAND_BYTES}"
        ),
        hint,
    })
}

fn check_card(set: &Set, card: &Card) -> Option<Objection> {
    let label = card.label.as_ref().map_or(0, String::len);
    if card.name.len() + label + set.name.len() + set.rarities[card.rarity].name.len() <= SHORT_CARD_BYTES {
        return None;
    }
    // A reverse print has the longest model number.
    let print = if set.extra_printings.is_empty() { Print::Holo } else { Print::Reverse };
    objection(
        &format!("card {} of `{}`", card.number, set.id),
        Step::bytes_for(&Instruction::card(set, card, print, Style::Legendary, true)),
        "shorten its name or label, or the name of the set or the rarity; a letter can take up to 4 bytes",
    )
}

fn check_prize(prize: &Prize) -> Option<Objection> {
    let bytes = prizes::most_bytes(prize);
    objection(
        "this prize",
        bytes,
        "shorten it, or call a function of your own; a letter can take up to 4 bytes",
    )
}
