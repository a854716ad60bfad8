//! Content files as JSON, for editors. All of it needs admin.

use axum::extract::Request;
use pullsmith_engine::{Document, Edit, PluginInfo, Review, Saved};
use pullsmith_rules::limits::UPLOAD_BYTES;
use serde::Serialize;
use utoipa::{IntoParams, ToSchema};

use super::answer::{Answer, State, answer, answer_in_turn};
use crate::auth::{Administer, May};
use crate::extract::{self, Body, PathParam};
use crate::problem::Problem;
use crate::work::ODDS;

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "it only describes the path")]
struct DocumentPath {
    /// `gacha`, `shop`, `banners/{id}`, `sets/{id}` or `rewards/{name}`.
    name: String,
}

#[derive(Serialize, ToSchema)]
pub struct Artwork {
    /// The value to write as a banner's `artwork`.
    artwork: String,
}

#[derive(Serialize, ToSchema)]
pub struct PluginList {
    plugins: Vec<PluginInfo>,
}

/// The plugins that a content file's rules can use, with what each needs and the schema of its params. Needs admin.
#[utoipa::path(
    get, path = "/v1/plugins/{*name}", params(DocumentPath), security(("token" = [])),
    responses((status = 200, description = "Those that load", body = PluginList)),
)]
pub async fn list_plugins(
    state: State,
    _: May<Administer>,
    PathParam(name): PathParam,
) -> Answer<PluginList> {
    answer(state, move |engine| Ok(PluginList { plugins: engine.publishing().plugins_for(&name, |_| true)? }))
        .await
}

/// What a content file says, and its version. Needs admin.
#[utoipa::path(
    get, path = "/v1/documents/{*name}", params(DocumentPath), security(("token" = [])),
    responses((status = 200, description = "The file", body = Document)),
)]
pub async fn document(state: State, _: May<Administer>, PathParam(name): PathParam) -> Answer<Document> {
    answer(state, move |engine| engine.publishing().document(&name).map_err(Problem::in_full)).await
}

/// What saving an edit would do: its diagnostics, its diff, and the odds before and after. Needs admin.
#[utoipa::path(
    post, path = "/v1/documents/{*name}", params(DocumentPath), request_body = Edit, security(("token" = [])),
    responses((status = 200, description = "The review; nothing is changed", body = Review)),
)]
pub async fn review(
    state: State,
    _: May<Administer>,
    PathParam(name): PathParam,
    Body(edit): Body<Edit>,
) -> Answer<Review> {
    answer_in_turn(&ODDS, state, move |engine| {
        engine.publishing().review(&name, &edit).map_err(Problem::in_full)
    })
    .await
}

/// Writes an edit into its file. One with errors, or to a file that has changed since, is a 409. Needs admin.
#[utoipa::path(
    put, path = "/v1/documents/{*name}", params(DocumentPath), request_body = Edit, security(("token" = [])),
    responses((status = 200, description = "The file, and whether it is live", body = Saved)),
)]
pub async fn save(
    state: State,
    _: May<Administer>,
    PathParam(name): PathParam,
    Body(edit): Body<Edit>,
) -> Answer<Saved> {
    answer(state, move |engine| engine.publishing().save(&name, &edit).map_err(Problem::in_full)).await
}

/// Stores a PNG, JPEG or WebP of up to 16 MiB as banner artwork, under a name of the server's. Needs admin.
#[utoipa::path(
    post, path = "/v1/artwork", request_body(content_type = "application/octet-stream"), security(("token" = [])),
    responses((status = 200, description = "Its name", body = Artwork)),
)]
pub async fn upload_artwork(state: State, _: May<Administer>, request: Request) -> Answer<Artwork> {
    let upload = extract::bytes(request, UPLOAD_BYTES).await?;
    answer(state, move |engine| {
        let artwork = pullsmith_pipeline::Artwork::read(&upload)
            .map_err(|cause| Problem::invalid(format!("this picture cannot be used: {cause}")))?;
        let unwritable =
            |error| pullsmith_engine::Error::Unavailable(format!("the artwork cannot be stored: {error}"));
        Ok(Artwork { artwork: artwork.store(engine.root().path()).map_err(unwritable)? })
    })
    .await
}
