//! The routes, and their description.

mod answer;
mod art;
mod banners;
mod cards;
mod deliveries;
mod documents;
mod events;
mod health;
mod languages;
mod pack;
mod params;
mod players;
mod quotes;
mod receipts;
mod requests;
mod sessions;
mod sets;
mod shop;
mod stats;
mod status;
mod trades;
mod trust;

use std::sync::Arc;

use pullsmith_engine::Engine;
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, Ref, ResponseBuilder};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::problem::Problem;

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
        .routes(routes!(documents::list_plugins))
        .routes(routes!(quotes::quote_set))
        .routes(routes!(quotes::quote_banner))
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
        .routes(routes!(languages::list_languages))
        .routes(routes!(languages::player_language, languages::set_player_language))
        .routes(routes!(languages::set_browser_language))
        .routes(routes!(receipts::list_receipts))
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
        .routes(routes!(requests::choose))
        .routes(routes!(requests::claim))
        .routes(routes!(shop::list_offers))
        .routes(routes!(shop::buy_offer))
        .routes(routes!(shop::reward_rules))
        .routes(routes!(shop::report_event))
        .routes(routes!(cards::dust))
        .routes(routes!(cards::craft))
        .routes(routes!(cards::take_cards))
        .routes(routes!(trades::list_trades, trades::offer_trade))
        .routes(routes!(trades::accept_trade))
        .routes(routes!(trades::cancel_trade))
        .routes(routes!(stats::stats))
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
