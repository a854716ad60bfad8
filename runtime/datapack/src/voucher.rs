//! What is written on a pack, a wish or a card that was taken as an item.

use std::fmt;
use std::str::FromStr;

use pullsmith_rules::catalog::Goods;
use pullsmith_rules::names::is_id;
use pullsmith_rules::pack::Print;

use crate::text::safe_id;

/// A player puts the card in their hand back into their binder with this trigger. It is queued only if they hold none.
pub const PUT_BACK_TRIGGER: &str = "gachacard";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Voucher {
    pub goods: Goods,
    /// The UUID of the player who took it from their wallet.
    pub from: String,
}

impl Voucher {
    pub(crate) fn safe_text(&self) -> String {
        self.to_string().split(' ').map(safe_id).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Voucher {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.goods {
            Goods::Pack { set, wrapper } => write!(out, "pack {set} {wrapper} {}", self.from),
            Goods::Currency { currency } => write!(out, "currency {currency} {}", self.from),
            Goods::Card { set, number, print } => {
                write!(out, "card {set} {number} {} {}", print.name(), self.from)
            }
        }
    }
}

impl FromStr for Voucher {
    type Err = ();

    /// The text comes from an item, so a player may have written it.
    fn from_str(text: &str) -> Result<Self, ()> {
        let is_set = |set: &str| set.split_once(':').is_some_and(|(space, name)| is_id(space) && is_id(name));
        let (goods, from) = match text.split(' ').collect::<Vec<_>>()[..] {
            ["pack", set, wrapper, from] if is_set(set) && is_id(wrapper) => {
                (Goods::Pack { set: set.to_owned(), wrapper: wrapper.to_owned() }, from)
            }
            ["currency", currency, from] if is_id(currency) => {
                (Goods::Currency { currency: currency.to_owned() }, from)
            }
            ["card", set, number, print, from] if is_set(set) => {
                let (number, print) = number.parse().ok().zip(Print::named(print)).ok_or(())?;
                (Goods::Card { set: set.to_owned(), number, print }, from)
            }
            _ => return Err(()),
        };
        let is_uuid = from.len() == 36 && from.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
        is_uuid.then(|| Self { goods, from: from.to_owned() }).ok_or(())
    }
}
