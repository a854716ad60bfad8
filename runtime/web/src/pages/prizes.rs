//! Gives a prize the address of its picture.

use pullsmith_view::{Art, PrizeView};
use serde_json::{Value, json};

use crate::urls::{pokemon_picture, wrapper_picture};

/// Returns what the template macro `portrait` takes.
pub fn pictured(prize: PrizeView) -> Value {
    let (picture, currency) = match &prize.art {
        Art::Pokemon { species, aspects } => (Some(pokemon_picture(species, aspects)), None),
        Art::Wrapper { set, wrapper } => (Some(wrapper_picture(set, wrapper)), None),
        Art::Currency { currency } => (None, Some(currency)),
        Art::None => (None, None),
    };
    json!({ "kind": prize.kind, "name": prize.name, "title": prize.title, "shiny": prize.shiny, "picture": picture, "currency": currency })
}
