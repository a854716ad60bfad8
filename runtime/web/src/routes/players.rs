//! What a player has and has done.

use pullsmith_engine::{History, HistoryFilter, PlayerView};
use pullsmith_ledger::Owed;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::answer::{Answer, State, answer};
use crate::auth::{ActForPlayers, May, MayFor};
use crate::extract::{self, Body, PathParam, Query};

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "it only describes the path")]
pub struct PlayerPath {
    /// A UUID or a name.
    p: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct HistoryQuery {
    /// The `next` of the page before.
    cursor: Option<String>,
    /// Only receipts of this kind, such as `pull`.
    kind: Option<String>,
    /// Only receipts of the set or banner with this id.
    subject: Option<String>,
    /// Only receipts with a pull of this tier, or a card of this rarity.
    rarity: Option<String>,
    /// How many receipts to list: 1 to 1000. By default 50.
    limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct RewardsOwed {
    /// At most 1,000 are listed, oldest first.
    rewards: Vec<Owed>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Name {
    name: String,
}

/// A player's wallet, pity and collection. Needs admin, game, or that player.
#[utoipa::path(
    get, path = "/v1/players/{p}", params(PlayerPath), security(("token" = [])),
    responses((status = 200, description = "What they have", body = PlayerView)),
)]
pub async fn player(state: State, MayFor(player, _): MayFor<ActForPlayers>) -> Answer<PlayerView> {
    answer(state, move |engine| Ok(engine.player(&player)?)).await
}

/// A player's receipts, newest first. Needs admin, game, or that player.
#[utoipa::path(
    get, path = "/v1/players/{p}/history", params(PlayerPath, HistoryQuery), security(("token" = [])),
    responses((status = 200, description = "A page", body = History)),
)]
pub async fn history(
    state: State,
    MayFor(player, _): MayFor<ActForPlayers>,
    Query(query): Query<HistoryQuery>,
) -> Answer<History> {
    let HistoryQuery { cursor, kind, subject, rarity, limit } = query;
    let (filter, limit) = (HistoryFilter { kind, subject, rarity }, limit.unwrap_or(History::PAGE));
    answer(state, move |engine| {
        Ok(engine.play().filtered_history(&player, cursor.as_deref(), &filter, limit)?)
    })
    .await
}

/// What the game has yet to hand a player. Needs admin, game, or that player.
#[utoipa::path(
    get, path = "/v1/players/{p}/rewards", params(PlayerPath), security(("token" = [])),
    responses((status = 200, description = "The rewards", body = RewardsOwed)),
)]
pub async fn rewards_owed(state: State, MayFor(player, _): MayFor<ActForPlayers>) -> Answer<RewardsOwed> {
    answer(state, move |engine| Ok(RewardsOwed { rewards: engine.play().rewards_owed(&player)? })).await
}

/// Ties a name to the UUID `p`, as the game shows them. Needs admin or game.
#[utoipa::path(
    put, path = "/v1/players/{p}/name", params(PlayerPath), request_body = Name, security(("token" = [])),
    responses((status = 200, description = "What they have now", body = PlayerView)),
)]
pub async fn identify(
    state: State,
    _: May<ActForPlayers>,
    PathParam(uuid): PathParam,
    Body(body): Body<Name>,
) -> Answer<PlayerView> {
    answer(state, move |engine| {
        Ok(engine.admin().identify(&extract::player(&uuid)?, &extract::player(&body.name)?)?)
    })
    .await
}
