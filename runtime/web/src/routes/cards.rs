//! Selling, making and taking out cards. A card is written `SET/NUMBER` or `SET/NUMBER/PRINT`.

use pullsmith_engine::{Receipt, Request};
use serde::Deserialize;
use utoipa::ToSchema;

use super::answer::{Answer, State};
use super::params::one;
use super::players::PlayerPath;
use super::requests::{KeyHeader, execute};
use crate::auth::{ActForPlayers, KeyedRequest};
use crate::extract::Body;
use crate::problem::Problem;

/// It names a `card`, or else has `duplicates` and sells every copy beyond the first of each print.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CardSale {
    card: Option<String>,
    #[serde(default = "one")]
    #[schema(minimum = 1, default = 1)]
    count: u32,
    /// Keeps the last copy of each print.
    #[serde(default)]
    duplicates: bool,
    /// Without a `card`, sells only the duplicates of this set.
    set: Option<String>,
    /// A mark of the price that a page showed. If it has changed since, nothing is sold.
    terms: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CardToMake {
    card: String,
    /// Refuses a card that the player has.
    #[serde(default)]
    only_missing: bool,
    /// A mark of the price that a page showed. If it has changed since, nothing is charged.
    terms: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CardsToTake {
    card: String,
    #[serde(default = "one")]
    #[schema(minimum = 1, default = 1)]
    count: u32,
}

/// Sells cards from a player's binder. Needs admin, game, or that player.
#[utoipa::path(
    post, path = "/v1/players/{p}/dust", params(PlayerPath, KeyHeader), request_body = CardSale, security(("token" = [])),
    responses((status = 200, description = "The receipt", body = Receipt)),
)]
pub async fn dust(
    state: State,
    key: KeyedRequest<ActForPlayers>,
    Body(body): Body<CardSale>,
) -> Answer<Receipt> {
    let request = match (body.card, body.set, body.duplicates) {
        (Some(card), None, only_duplicates) => Request::Dust { card, count: body.count, only_duplicates },
        (None, set, true) if body.count == 1 => Request::DustDuplicates { set },
        _ => {
            return Err(Problem::invalid(
                "give a `card` and a `count`, or else `duplicates` and perhaps a `set`",
            ));
        }
    };
    execute(state, key, request, body.terms).await
}

/// Makes a card at its set's `craft` price. Needs admin, game, or that player.
#[utoipa::path(
    post, path = "/v1/players/{p}/crafts", params(PlayerPath, KeyHeader), request_body = CardToMake, security(("token" = [])),
    responses((status = 200, description = "The receipt", body = Receipt)),
)]
pub async fn craft(
    state: State,
    key: KeyedRequest<ActForPlayers>,
    Body(body): Body<CardToMake>,
) -> Answer<Receipt> {
    execute(state, key, Request::Craft { card: body.card, only_missing: body.only_missing }, body.terms).await
}

/// Takes cards out of a player's binder, as items in the game. Needs admin, game, or that player.
#[utoipa::path(
    post, path = "/v1/players/{p}/takes", params(PlayerPath, KeyHeader), request_body = CardsToTake, security(("token" = [])),
    responses((status = 200, description = "The receipt", body = Receipt)),
)]
pub async fn take_cards(
    state: State,
    key: KeyedRequest<ActForPlayers>,
    Body(body): Body<CardsToTake>,
) -> Answer<Receipt> {
    execute(state, key, Request::TakeCards { card: body.card, count: body.count }, None).await
}
