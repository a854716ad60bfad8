//! The owner's name, logo and accent colour, and the icons of their currencies.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use pullsmith_engine::Engine;
use pullsmith_view::{Brand, Image, Language};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::assets;
use crate::colour::Colour;
use crate::extract::{PathParam, Query};
use crate::problem::Problem;
use crate::urls::in_url;
use crate::work::blocking;

/// The lightest background that accented text stands on. It is `--raised` in base.css.
const BACKGROUND: Colour = Colour([0x26, 0x23, 0x49]);

/// The text on an accented button. It is `--night` in base.css.
const TEXT_ON_ACCENT: Colour = Colour([0x0c, 0x0b, 0x1e]);

/// WCAG asks for 4.5. The margin covers the tints that lie behind some accented text.
const MIN_CONTRAST: f64 = 6.0;

pub fn routes() -> Router<Arc<Engine>> {
    Router::new()
        .route("/brand/logo", get(logo))
        .route("/brand/currencies/{id}", get(currency_icon))
        .route("/brand/accent.css", get(accent_sheet))
}

/// Gives a template the site's name, and the URLs of its logo and of its accent's style sheet.
pub fn context(brand: &Brand, base: &str) -> Value {
    let version = &*assets::VERSION;
    let logo = brand.logo.as_ref().map(|logo| format!("{base}/brand/logo?v={}", logo.digest));
    json!({
        "name": brand.name.as_deref().unwrap_or("Pullsmith"),
        "logo": logo.unwrap_or_else(|| format!("{base}/static/{version}/icon.svg")),
        "accent": brand.accent.as_ref().map(|accent| format!("{base}/brand/accent.css?colour={}&v={version}", in_url(accent))),
    })
}

pub fn currency_icon_path(language: &Language, id: &str) -> Option<String> {
    language.currency_icon(id).map(|icon| format!("/brand/currencies/{}?v={}", in_url(id), icon.digest))
}

#[derive(Deserialize)]
struct ImageQuery {
    /// The digest of the picture that the page expects.
    v: Option<String>,
}

fn image_response(image: Option<&Image>, query: &ImageQuery) -> Result<Response, Problem> {
    let image = image.ok_or_else(|| Problem::not_found("there is no such picture"))?;
    let caching = assets::caching(query.v.as_ref() == Some(&image.digest));
    let headers = [(header::CONTENT_TYPE, image.media_type.as_str()), (header::CACHE_CONTROL, caching)];
    Ok((headers, Bytes::from_owner(image.bytes.clone())).into_response())
}

async fn logo(
    State(engine): State<Arc<Engine>>,
    Query(query): Query<ImageQuery>,
) -> Result<Response, Problem> {
    blocking(engine, move |engine| image_response(engine.live()?.wording().brand().logo.as_ref(), &query))
        .await
}

async fn currency_icon(
    State(engine): State<Arc<Engine>>,
    PathParam(id): PathParam,
    Query(query): Query<ImageQuery>,
) -> Result<Response, Problem> {
    blocking(engine, move |engine| {
        image_response(engine.live()?.wording().english().currency_icon(&id), &query)
    })
    .await
}

#[derive(Deserialize)]
struct AccentQuery {
    colour: String,
}

/// The accent comes as a style sheet, because the content security policy allows no style within a page.
async fn accent_sheet(Query(query): Query<AccentQuery>) -> Result<impl IntoResponse, Problem> {
    let accent =
        Colour::parse(&query.colour).ok_or_else(|| Problem::invalid("`colour` must be like #3fa9f5"))?;
    let deep = accent.lightened_against(BACKGROUND, MIN_CONTRAST);
    let light = deep.mixed_with_white(0.35);
    let sheet = format!(
        ":root {{ --brand: {deep}; --brand-light: {light}; --brand-deep: {deep}; --on-brand: {TEXT_ON_ACCENT}; }}\n"
    );
    Ok((
        [(header::CONTENT_TYPE, "text/css; charset=utf-8"), (header::CACHE_CONTROL, assets::caching(true))],
        sheet,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_accent_is_readable_as_text_and_behind_text() {
        let steps = || (0..=255).step_by(51);
        for accent in steps().flat_map(|r| steps().flat_map(move |g| steps().map(move |b| Colour([r, g, b]))))
        {
            let shown = accent.lightened_against(BACKGROUND, MIN_CONTRAST);
            assert!(shown.contrast(BACKGROUND) >= 4.5 && shown.contrast(TEXT_ON_ACCENT) >= 4.5, "{accent}");
        }
        let readable = Colour::parse("#6FE3A5").unwrap();
        assert_eq!(readable.lightened_against(BACKGROUND, MIN_CONTRAST).to_string(), "#6fe3a5");
        assert_eq!(Colour([0x77; 3]).contrast(Colour([0xff; 3])).mul_add(100.0, 0.5) as u32, 448);
    }
}
