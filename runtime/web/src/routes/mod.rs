//! The routes, and their description.

mod art;
mod banners;
mod deliveries;
mod documents;
mod events;
mod health;
mod pack;
mod players;
mod requests;
mod sessions;
mod sets;
mod status;
mod trust;

use std::sync::Arc;

use axum::Json;
use pullsmith_engine::{Engine, Sim, Standing};
use serde::Deserialize;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, Ref, ResponseBuilder};
use utoipa::{IntoParams, OpenApi};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::auth::{ActForPlayers, Caller};
use crate::problem::Problem;
use crate::work::{Queue, blocking};

/// Packs or pulls in one `sim` over HTTP, where it shares the machine with players.
const SIM_ROLLS: u64 = 10_000_000;

type Answer<T> = Result<Json<T>, Problem>;
type State = axum::extract::State<Arc<Engine>>;

#[derive(OpenApi)]
#[openapi(
    info(title = "Pullsmith", description = "Booster packs and gacha banners."),
    components(schemas(Problem))
)]
struct Description;

pub fn all() -> OpenApiRouter<Arc<Engine>> {
    let mut router = OpenApiRouter::with_openapi(Description::openapi())
        .routes(routes!(status::status))
        .routes(routes!(status::reload))
        .routes(routes!(health::alive))
        .routes(routes!(health::ready))
        .routes(routes!(health::metrics))
        .routes(routes!(pack::pack_status))
        .routes(routes!(pack::download_pack))
        .routes(routes!(art::art))
        .routes(routes!(documents::document, documents::review, documents::save))
        .routes(routes!(documents::upload_artwork))
        .routes(routes!(sets::list_sets))
        .routes(routes!(sets::set_odds))
        .routes(routes!(sets::preview_open))
        .routes(routes!(sets::sim_set))
        .routes(routes!(banners::list_banners))
        .routes(routes!(banners::banner_odds))
        .routes(routes!(banners::preview_pull))
        .routes(routes!(banners::sim_banner))
        .routes(routes!(banners::start_banner))
        .routes(routes!(banners::schedule_banner))
        .routes(routes!(banners::stop_banner))
        .routes(routes!(banners::cancel_run))
        .routes(routes!(deliveries::list_deliveries))
        .routes(routes!(deliveries::resend_deliveries))
        .routes(routes!(deliveries::close_deliveries))
        .routes(routes!(players::player))
        .routes(routes!(players::history))
        .routes(routes!(players::rewards_owed))
        .routes(routes!(players::identify))
        .routes(routes!(trust::replay))
        .routes(routes!(trust::luck))
        .routes(routes!(trust::audit))
        .routes(routes!(trust::revisions))
        .routes(routes!(trust::refund))
        .routes(routes!(trust::correct))
        .routes(routes!(requests::grant))
        .routes(routes!(requests::buy))
        .routes(routes!(requests::open))
        .routes(routes!(requests::pull))
        .routes(routes!(requests::claim))
        .routes(routes!(sessions::link))
        .routes(routes!(sessions::sign_in, sessions::sign_out))
        .routes(routes!(sessions::receipt_by_key))
        .routes(routes!(events::events));

    let description = router.get_openapi_mut();
    description
        .components
        .get_or_insert_default()
        .add_security_scheme("token", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    let problem = ResponseBuilder::new()
        .description("400 invalid, 401 no good token, 403 wrong role, 404 unknown, 409 refused, 413 too large, 422 key reused, 429 too fast, 503 try again")
        .content("application/problem+json", Content::new(Some(Ref::from_schema_name("Problem"))))
        .build();
    for path in description.paths.paths.values_mut() {
        for operation in
            [&mut path.get, &mut path.post, &mut path.put, &mut path.delete].into_iter().flatten()
        {
            operation.responses.responses.insert("default".to_owned(), problem.clone().into());
        }
    }
    router
}

async fn answer<T: Send + 'static>(
    state: State,
    work: impl FnOnce(&Engine) -> Result<T, Problem> + Send + 'static,
) -> Answer<T> {
    blocking(state.0, work).await.map(Json)
}

async fn answer_in_turn<T: Send + 'static>(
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

/// One player's odds need the same right as their history.
fn standing(engine: &Engine, caller: &Caller, player: Option<&str>) -> Result<Option<Standing>, Problem> {
    let Some(player) = player else { return Ok(None) };
    Ok(Some(engine.standing(&caller.may_for::<ActForPlayers>(player)?)?))
}

fn one() -> u32 {
    1
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Rolls {
    /// How many packs or pulls. By default 1.
    #[serde(default = "one")]
    count: u32,
    /// The same seed gives the same result.
    seed: Option<u64>,
}

impl Rolls {
    fn sim(&self) -> Result<Sim<'static>, Problem> {
        match u64::from(self.count) {
            rolls @ ..=SIM_ROLLS => Ok(Sim { rolls, seed: self.seed, threads: Some(1), progress: &|_| {} }),
            rolls => Err(Problem::invalid(format!(
                "`count` is {rolls}, past the limit of {SIM_ROLLS}; `pullsmith sim` rolls more"
            ))),
        }
    }
}
