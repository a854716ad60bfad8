//! Text components, and how a client reads them with a resource pack's language files.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::version::Version;

/// Returns the parts of a text. It refuses anything but literal or translated text in this version's spelling,
/// so a selector that was smuggled in is caught.
pub fn components(text: Value, version: Version) -> Option<Vec<Value>> {
    let parts = if let Value::Array(parts) = text { parts } else { vec![text] };
    parts.iter().all(|part| is_sound(part, version)).then_some(parts)
}

fn is_sound(part: &Value, version: Version) -> bool {
    let click = if version >= Version::V1_21_5 { "click_event" } else { "clickEvent" };
    let (hover, shown) =
        if version >= Version::V1_21_5 { ("hover_event", "value") } else { ("hoverEvent", "contents") };
    let content: &[&str] = if part["text"].is_string() { &["text"] } else { &["translate", "fallback"] };
    let is_known = |(key, value): (&String, &Value)| match key.as_str() {
        "extra" | "with" => value.is_array() && components(value.clone(), version).is_some(),
        key if key == hover => {
            value["action"] == "show_text" && components(value[shown].clone(), version).is_some()
        }
        key => content.contains(&key) || ["color", "bold", "italic", click].contains(&key),
    };
    content.iter().all(|key| part[key].is_string())
        && part.as_object().is_some_and(|keys| keys.iter().all(is_known))
}

/// The translations that one client has loaded. The default has none, like a client without the resource pack.
#[derive(Debug, Clone, Default)]
pub struct Translations(BTreeMap<String, String>);

impl Translations {
    /// Loads a resource pack's `en_us` files, and then those of `locale` over them, as the game does.
    pub fn load(files: &BTreeMap<String, Vec<u8>>, locale: &str) -> Self {
        let mut texts = BTreeMap::new();
        for locale in ["en_us", locale] {
            let is_wanted =
                |path: &str| path.starts_with("assets/") && path.ends_with(&format!("/lang/{locale}.json"));
            for (_, bytes) in files.iter().filter(|(path, _)| is_wanted(path)) {
                texts.append(
                    &mut serde_json::from_slice(bytes).expect("a language file maps keys to strings"),
                );
            }
        }
        Self(texts)
    }

    /// Returns a text component as this client shows it.
    pub fn read(&self, text: &Value) -> String {
        if let Value::Array(parts) = text {
            return parts.iter().map(|part| self.read(part)).collect();
        }
        let translated = text["translate"].as_str().and_then(|key| self.0.get(key)).map(String::as_str);
        let own = match translated.or(text["fallback"].as_str()) {
            Some("%s") if text["with"].is_array() => self.read(&text["with"][0]),
            // The game shows a template as it is written if that has any `%` but in `%%`, and no arguments.
            Some(template) if template.replace("%%", "").contains('%') => template.to_owned(),
            Some(template) => template.replace("%%", "%"),
            None => text["text"].as_str().unwrap_or_default().to_owned(),
        };
        own + &text.get("extra").map(|extra| self.read(extra)).unwrap_or_default()
    }
}
