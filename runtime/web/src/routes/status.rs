//! The live revision.

use pullsmith_engine::{Reloaded, Status};

use super::answer::{Answer, State, answer};
use crate::auth::{Administer, Caller, May};
use crate::problem::Problem;

/// The live revision. Only an admin gets the diagnostics and the nodes; for others the lists are empty.
#[utoipa::path(get, path = "/v1/status", security((), ("token" = [])), responses((status = 200, description = "The status", body = Status)))]
pub async fn status(state: State, caller: Caller) -> Answer<Status> {
    answer(state, move |engine| {
        let mut status = engine.status()?;
        if caller.may::<Administer>().is_err() {
            status.diagnostics.clear();
            status.nodes.clear();
        }
        Ok(status)
    })
    .await
}

/// Puts the files live now, even those that the watcher has deferred. Needs admin.
#[utoipa::path(post, path = "/v1/reload", security(("token" = [])), responses((status = 200, description = "The files are live", body = Reloaded)))]
pub async fn reload(state: State, _: May<Administer>) -> Answer<Reloaded> {
    answer(state, |engine| engine.reload().map_err(Problem::in_full)).await
}
