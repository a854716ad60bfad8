//! What the game's list of packs says about the resource pack.

use pullsmith_datapack::plain_text;
use pullsmith_lang::Wording;
use serde_json::{Value, json};

/// Returns a text component. It is `pack.description` if that is set, and otherwise a line in the server's
/// default language, below the brand's name if there is one.
pub fn description(configured: Option<&str>, wording: &Wording) -> Value {
    let (about, brand) = (plain_text(&wording.default_language().text("pack-description")), wording.brand());
    match (configured, &brand.name) {
        (Some(configured), _) => configured.into(),
        (None, None) => about.into(),
        (None, Some(name)) => json!([
            { "text": plain_text(name), "color": brand.accent.as_deref().unwrap_or("gold") },
            { "text": format!("\n{about}"), "color": "gray" },
        ]),
    }
}
