//! The resource pack, for Minecraft to download.

use std::sync::Arc;

use axum::extract::Request;
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use pullsmith_content::Diagnostic;
use pullsmith_pipeline::Host;
use serde::Serialize;
use tower_http::services::ServeFile;
use utoipa::ToSchema;

use super::answer::{Answer, State};
use crate::auth::{Administer, Caller};
use crate::extract::PathParam;
use crate::problem::Problem;
use crate::work::blocking;

const DATA_PACK: &str = "data-pack.zip";
const NEWEST: &str = "resource-pack.zip";

#[derive(Serialize, ToSchema)]
pub struct PackStatus {
    /// The SHA-1 of the last pack that baked, or null if none has.
    sha1: Option<String>,
    bytes: Option<u64>,
    /// A path that keeps serving this pack after later bakes.
    path: Option<String>,
    baking: bool,
    /// The diagnostics of the last bake. Only an admin gets them.
    diagnostics: Vec<Diagnostic>,
}

/// The resource pack that is hosted.
#[utoipa::path(get, path = "/v1/pack", security((), ("token" = [])), responses((status = 200, description = "The pack", body = PackStatus)))]
pub async fn pack_status(
    state: State,
    Extension(host): Extension<Arc<Host>>,
    caller: Caller,
) -> Answer<PackStatus> {
    let status = blocking(state.0, move |_| Ok(host.status())).await?;
    Ok(Json(PackStatus {
        path: status.pack.as_ref().map(|pack| format!("/pack/{}.zip", pack.sha1)),
        bytes: status.pack.as_ref().map(|pack| pack.bytes),
        sha1: status.pack.map(|pack| pack.sha1),
        baking: status.baking,
        diagnostics: if caller.may::<Administer>().is_ok() { status.diagnostics } else { Vec::new() },
    }))
}

/// A resource pack: the newest as `resource-pack.zip`, or any as `<sha1>.zip`. The data pack is `data-pack.zip`.
#[utoipa::path(
    get, path = "/pack/{file}", params(("file" = String, Path, description = "The file's name")),
    responses((status = 200, description = "The zip", content_type = "application/zip")),
)]
pub async fn download_pack(
    state: State,
    Extension(host): Extension<Arc<Host>>,
    PathParam(file): PathParam,
    request: Request,
) -> Result<Response, Problem> {
    let unavailable = |detail: &str| Problem::new(StatusCode::SERVICE_UNAVAILABLE, "unavailable", detail);
    let caching = if [NEWEST, DATA_PACK].contains(&file.as_str()) {
        "no-store"
    } else {
        "public, max-age=31536000, immutable"
    };
    let is_download = request.method() == Method::GET;
    let find = move |_: &_| match file.as_str() {
        NEWEST | DATA_PACK => (if file == NEWEST { host.newest() } else { host.data_pack() })
            .ok_or_else(|| unavailable("no pack has been baked yet; /v1/pack tells an admin why")),
        _ => {
            let unknown = || Problem::new(StatusCode::NOT_FOUND, "not_found", "there is no such pack");
            let find = |sha1| if is_download { host.lend(sha1) } else { host.find(sha1) };
            file.strip_suffix(".zip").and_then(find).ok_or_else(unknown)
        }
    };
    let path = blocking(state.0, find).await?;
    let served = ServeFile::new(path).try_call(request).await;
    let mut response = served.map_err(|_| unavailable("the pack cannot be read"))?.into_response();
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    Ok(response)
}
