//! Gives a prize the address of its picture.

use pullsmith_view::{Art, PrizeView};
use serde_json::{Value, json};

use crate::urls::{card_picture, in_url, pokemon_picture, wrapper_picture};

/// Returns what the template macro `portrait` takes.
pub fn pictured(prize: PrizeView) -> Value {
    let (picture, currency) = match &prize.art {
        Art::Pokemon { species, aspects } => (Some(pokemon_picture(species, aspects)), None),
        Art::Wrapper { set, wrapper } => (Some(wrapper_picture(set, wrapper)), None),
        Art::Card(card) => (Some(card_picture(&card.set, card.number)), None),
        Art::Currency { currency } => (None, Some(currency)),
        Art::Item { id } => (Some(format!("/art/item/{}.png", in_url(id))), None),
        Art::Named { file } => (Some(format!("/art/prize/{}.png", in_url(file))), None),
        Art::Gift => (Some("/art/gift.png".to_owned()), None),
    };
    json!({ "kind": prize.kind, "name": prize.name, "title": prize.title, "shiny": prize.shiny, "picture": picture, "currency": currency, "contents": prize.contents })
}
