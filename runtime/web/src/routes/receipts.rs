//! Every player's receipts as one feed, for programs that follow the ledger.

use pullsmith_ledger::Receipt;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::answer::{Answer, State, answer};
use crate::auth::{Administer, May};
use crate::extract::Query;

const DEFAULT_LIMIT: u32 = 100;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct FeedQuery {
    /// The id of the last receipt that the caller has read. Without it, the feed starts at the first.
    #[serde(default)]
    after: u64,
    /// How many receipts to list: 1 to 1000. By default 100.
    limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct ReceiptFeed {
    /// The list is empty once the caller has read every receipt.
    receipts: Vec<Receipt>,
    /// The `after` of the next request.
    next: String,
}

/// Every player's receipts in order of id, with none skipped. Needs admin.
#[utoipa::path(
    get, path = "/v1/receipts", params(FeedQuery), security(("token" = [])),
    responses((status = 200, description = "A page", body = ReceiptFeed)),
)]
pub async fn list_receipts(
    state: State,
    _: May<Administer>,
    Query(query): Query<FeedQuery>,
) -> Answer<ReceiptFeed> {
    answer(state, move |engine| {
        let receipts = engine.admin().receipts_after(query.after, query.limit.unwrap_or(DEFAULT_LIMIT))?;
        let next =
            receipts.last().and_then(|last| last.id.clone()).unwrap_or_else(|| query.after.to_string());
        Ok(ReceiptFeed { receipts, next })
    })
    .await
}
