//! What every route does with the engine: it runs some work, and answers with JSON.

use std::sync::Arc;

use axum::Json;
use pullsmith_engine::Engine;

use crate::problem::Problem;
use crate::work::{Queue, blocking};

pub type Answer<T> = Result<Json<T>, Problem>;
pub type State = axum::extract::State<Arc<Engine>>;

pub async fn answer<T: Send + 'static>(
    state: State,
    work: impl FnOnce(&Engine) -> Result<T, Problem> + Send + 'static,
) -> Answer<T> {
    blocking(state.0, work).await.map(Json)
}

pub async fn answer_in_turn<T: Send + 'static>(
    queue: &'static Queue,
    state: State,
    work: impl FnOnce(&Engine) -> Result<T, Problem> + Send + 'static,
) -> Answer<T> {
    let turn = queue.turn().await?;
    answer(state, move |engine| {
        let _turn = turn;
        work(engine)
    })
    .await
}
