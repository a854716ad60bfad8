//! Pictures of the live cards, wrappers, banners and prizes. They are public, like the resource pack.

use std::sync::{Arc, LazyLock};

use axum::Extension;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use pullsmith_engine::{Error, Snapshot};
use pullsmith_pipeline::{Host, PictureId};
use serde::Deserialize;
use tokio::sync::Semaphore;
use utoipa::IntoParams;

use super::answer::State;
use crate::extract::{PathParam, Query};
use crate::problem::Problem;
use crate::work::blocking;

const MAX_SCALE: u32 = 3;

/// This limits an item's id, and a species' name and its aspects together.
const MAX_LETTERS: usize = 256;

/// Anyone can ask for pictures, so they wait in these queues and leave threads and cores to the
/// pulls. Each kind of work has its own, so that a picture which is ready never waits for one to be drawn.
static LOOKUP_PERMITS: Semaphore = Semaphore::const_new(8);
static POSE_PERMITS: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new(share_of_cores(4)));
static RENDER_PERMITS: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new(share_of_cores(2)));

fn share_of_cores(parts: usize) -> usize {
    std::thread::available_parallelism().map_or(1, usize::from).div_ceil(parts)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ArtQuery {
    /// Multiplies each side: 1 (the default) to 3.
    scale: Option<u32>,
    /// A value of 1 leaves a banner's lettering out.
    plain: Option<u8>,
    /// A Pokémon's aspects, separated by commas, as in `shiny,alolan`.
    aspects: Option<String>,
}

fn picture_id(live: &Snapshot, path: &str, style: &ArtQuery) -> Result<Option<PictureId>, Error> {
    let Some(path) = path.strip_suffix(".png") else { return Ok(None) };
    let set = |id: &str| Ok::<_, Error>(live.catalog().set(id)?.id.to_string());
    let aspects = style.aspects.as_deref().unwrap_or_default();
    Ok(match path.split('/').collect::<Vec<_>>()[..] {
        ["card", id, number] => {
            let set = set(id)?;
            number.parse().ok().map(|number| PictureId::Card { set, number })
        }
        ["wrapper", id, wrapper] => Some(PictureId::Wrapper { set: set(id)?, wrapper: wrapper.to_owned() }),
        ["back", id] => Some(PictureId::Back { set: set(id)? }),
        ["banner", id] => {
            Some(PictureId::Banner { id: id.to_owned(), is_lettered: style.plain.unwrap_or(0) == 0 })
        }
        ["pokemon", species] if species.len() + aspects.len() <= MAX_LETTERS => Some(PictureId::Pokemon {
            species: species.to_owned(),
            aspects: aspects.split(',').map(str::to_owned).collect(),
        }),
        ["item", ref id @ ..] if path.len() <= MAX_LETTERS => Some(PictureId::Item { id: id.join("/") }),
        ["prize", file] => Some(PictureId::Prize { file: Some(file.to_owned()) }),
        ["gift"] => Some(PictureId::Prize { file: None }),
        ["wish"] => Some(PictureId::Wish),
        ["icon"] => Some(PictureId::Icon),
        _ => None,
    })
}

/// The cause names the owner's files, so it goes to the log alone.
fn undrawable(cause: String) -> Problem {
    tracing::warn!(cause, "a picture cannot be drawn");
    Problem::new(
        StatusCode::SERVICE_UNAVAILABLE,
        "unavailable",
        "this picture cannot be drawn; the log says why",
    )
}

/// A picture: `card/{set}/{number}.png`, `wrapper/{set}/{wrapper}.png`, `back/{set}.png`, `banner/{id}.png`,
/// `pokemon/{species}.png`, `item/{id}.png`, `prize/{file}.png`, `gift.png`, `wish.png` or `icon.png`.
#[utoipa::path(
    get, path = "/art/{*picture}", params(("picture" = String, Path, description = "Which one"), ArtQuery),
    responses((status = 200, description = "The picture", content_type = "image/png")),
)]
pub async fn art(
    state: State,
    Extension(host): Extension<Arc<Host>>,
    PathParam(path): PathParam,
    Query(style): Query<ArtQuery>,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let scale = style.scale.unwrap_or(1);
    if !(1..=MAX_SCALE).contains(&scale) {
        return Err(Problem::invalid(format!("`scale` must be from 1 to {MAX_SCALE}")));
    }
    let known = headers.get(header::IF_NONE_MATCH).and_then(|tag| tag.to_str().ok()).unwrap_or("").to_owned();
    // Finding a Pokémon poses its model, and finding an item reads a jar, for any name that a stranger cares to give.
    let is_costly = path.starts_with("pokemon/") || path.starts_with("item/");
    let permits: &Semaphore = if is_costly { &POSE_PERMITS } else { &LOOKUP_PERMITS };
    let permit = permits.acquire().await;
    let (job, is_known, cached) = blocking(state.0.clone(), move |engine| {
        let _permit = permit;
        let live = engine.live()?;
        let found =
            picture_id(&live, &path, &style)?.map(|one| host.gallery().find(live.revision(), &one, scale));
        let job = found.transpose().map_err(undrawable)?.flatten();
        let job = job.ok_or(Problem::new(StatusCode::NOT_FOUND, "not_found", "there is no such picture"))?;
        let is_known = known.contains(&job.key);
        let cached = if is_known { None } else { job.cached() };
        Ok((job, is_known, cached))
    })
    .await?;
    let caching =
        [(header::ETAG, format!("\"{}\"", job.key)), (header::CACHE_CONTROL, "no-cache".to_owned())];
    if is_known {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    let png = match cached {
        Some(png) => png,
        None => {
            let permit = RENDER_PERMITS.acquire().await;
            blocking(state.0, move |_| {
                let _permit = permit;
                job.cached().map_or_else(|| job.draw(), Ok).map_err(undrawable)
            })
            .await?
        }
    };
    Ok((caching, [(header::CONTENT_TYPE, "image/png")], png).into_response())
}
