//! Combines the kinds of file that the game reads from every pack, such as fonts and sounds. A merged pack must hold
//! the contents of all of them.

use std::collections::{HashMap, HashSet};

use serde_json::{Map, Value};

use crate::game_json::{self, id_at, list, same};

#[derive(Clone, Copy)]
pub enum Kind {
    Language,
    Sounds,
    Font,
    Atlas,
    BlockStates,
    Notices,
}

impl Kind {
    pub fn of(path: &str) -> Option<Self> {
        let below_namespace = path.strip_suffix(".json")?.splitn(3, '/').nth(2)?;
        match below_namespace.split_once('/').unwrap_or((below_namespace, "")) {
            ("sounds", "") => Some(Self::Sounds),
            ("regional_compliancies", "") => Some(Self::Notices),
            (_, "") | ("lang", "deprecated") => None,
            ("lang", _) => Some(Self::Language),
            ("font", _) => Some(Self::Font),
            ("atlases", _) => Some(Self::Atlas),
            ("blockstates", _) => Some(Self::BlockStates),
            _ => None,
        }
    }

    /// Returns the word that a message uses for the parts of this kind of file.
    pub fn parts(self) -> &'static str {
        match self {
            Self::Language | Self::Notices => "texts",
            Self::Sounds => "sound events",
            Self::Font => "glyphs",
            Self::Atlas => "sprites",
            Self::BlockStates => "block states",
        }
    }

    /// Changes `top` to have the effect that it would have in a pack above one with `under`. Both are objects.
    /// Returns the parts of `under` that are hidden.
    pub fn combine(self, top: &mut Value, under: Value) -> Vec<String> {
        match self {
            Self::Language => members(top, under, |top, under| *top == under),
            Self::Sounds => members(top, under, sound_event),
            Self::Font => font(top, &under),
            Self::Atlas => atlas(top, &under),
            Self::BlockStates => block_states(top, &under),
            Self::Notices => game_json::unite(top, under),
        }
    }
}

/// Merges two objects. `join` is given the members that both have, and returns whether the lower one is kept.
fn members(top: &mut Value, under: Value, join: impl Fn(&mut Value, Value) -> bool) -> Vec<String> {
    let (Value::Object(top), Value::Object(under)) = (top, under) else { return Vec::new() };
    let mut lost = Vec::new();
    for (key, value) in under {
        match top.get_mut(&key) {
            Some(known) => lost.extend((!join(known, value)).then(|| format!("`{key}`"))),
            None => drop(top.insert(key, value)),
        }
    }
    lost
}

/// A higher pack adds its sounds to an event, which keeps its subtitle, unless it says `replace`.
fn sound_event(top: &mut Value, mut under: Value) -> bool {
    if top["replace"] == true || !under.is_object() || same(top, &under) {
        return same(&top["sounds"], &under["sounds"]);
    }
    under["sounds"] = [list(&under["sounds"]), list(&top["sounds"])].concat().into();
    *top = under;
    true
}

fn glyphs(provider: &Value) -> impl Iterator<Item = char> {
    let rows = list(&provider["chars"]).iter().filter_map(Value::as_str);
    let spaces = provider["advances"].as_object().into_iter().flat_map(Map::keys).map(String::as_str);
    // A bitmap pads its rows with NUL.
    rows.chain(spaces).flat_map(str::chars).filter(|glyph| *glyph != '\0')
}

/// The first provider that has a glyph draws it, and a higher pack's providers come first.
fn font(top: &mut Value, under: &Value) -> Vec<String> {
    let higher = list(&top["providers"]);
    let known: HashSet<&Value> = higher.iter().collect();
    let added: Vec<Value> =
        list(&under["providers"]).iter().filter(|one| !known.contains(one)).cloned().collect();
    let drawn_by: HashMap<char, &Value> = higher
        .iter()
        .rev()
        .flat_map(|provider| glyphs(provider).map(move |glyph| (glyph, provider)))
        .collect();
    let own: HashSet<&Value> = list(&under["providers"]).iter().collect();
    let is_hidden = |provider: &Value, glyph: char| {
        let advance = |provider: &Value| provider["advances"][glyph.to_string()].as_f64();
        drawn_by.get(&glyph).is_some_and(|higher| {
            !own.contains(higher) && (advance(higher).is_none() || advance(higher) != advance(provider))
        })
    };
    let hidden = list(&under["providers"])
        .iter()
        .flat_map(|provider| glyphs(provider).filter(move |glyph| is_hidden(provider, *glyph)));
    let mut lost: Vec<String> = hidden.map(|glyph| format!("U+{:04X}", u32::from(glyph))).collect();
    // Which glyphs a font file holds is not known here.
    let is_typeface = |provider: &Value| matches!(id_at(provider, "type"), "ttf" | "unihex");
    if higher.iter().any(|provider| is_typeface(provider) && !own.contains(provider))
        && added.iter().any(is_typeface)
    {
        lost.push("any that both packs' font files have".to_owned());
    }
    top["providers"] = [higher, &added].concat().into();
    lost
}

/// Sources apply in order, so that a later one takes over a sprite's name.
fn atlas(top: &mut Value, under: &Value) -> Vec<String> {
    let sources = |file: &Value| {
        let mut sources = list(&file["sources"]).to_vec();
        // Before 1.21.5, a type with a namespace makes the game reject the file, and with it every pack's sources.
        for source in sources.iter_mut().filter(|source| source["type"].is_string()) {
            source["type"] = id_at(source, "type").to_owned().into();
        }
        sources
    };
    let (higher, mut lower) = (sources(top), sources(under));
    let single = |source: &Value| {
        let resource = id_at(source, "resource");
        let sprite = source.get("sprite").map_or(resource, |_| id_at(source, "sprite"));
        (source["type"] == "single").then(|| (sprite.to_owned(), resource.to_owned()))
    };
    let named: HashMap<String, String> = higher.iter().filter_map(single).collect();
    let is_renamed =
        |(sprite, resource): &(String, String)| named.get(sprite).is_some_and(|other| other != resource);
    let lost =
        lower.iter().filter_map(single).filter(is_renamed).map(|(sprite, _)| format!("`{sprite}`")).collect();
    // A filter removes what comes before it, which should not be another pack's sprites.
    let has_filter = |sources: &[Value]| sources.iter().any(|source| source["type"] == "filter");
    top["sources"] = if has_filter(&higher) {
        [higher, lower].concat().into()
    } else {
        let known: HashSet<&Value> = higher.iter().collect();
        lower.retain(|source| !known.contains(source));
        [lower, higher].concat().into()
    };
    lost
}

/// A higher pack takes over only the states that it names. One file may not name a state twice.
fn block_states(top: &mut Value, under: &Value) -> Vec<String> {
    fn properties(variant: &str) -> HashMap<&str, &str> {
        variant.split(',').filter_map(|pair| pair.split_once('=')).collect()
    }
    let variants =
        |file: &Value| file["variants"].as_object().filter(|_| file["multipart"].is_null()).cloned();
    let (Some(higher), Some(lower)) = (variants(top), variants(under)) else {
        return Vec::from_iter((!same(top, under)).then(|| "all".to_owned()));
    };
    let states: Vec<_> = higher.iter().map(|(variant, look)| (properties(variant), look)).collect();
    let mut lost = Vec::new();
    for (variant, look) in &lower {
        let own = properties(variant);
        let overlaps = |other: &HashMap<&str, &str>| {
            own.iter().all(|(property, value)| other.get(property).is_none_or(|theirs| theirs == value))
        };
        match states.iter().find(|(other, _)| overlaps(other)) {
            None => top["variants"][variant] = look.clone(),
            Some((other, theirs)) if other.keys().all(|key| own.contains_key(key)) && same(theirs, look) => {}
            Some(_) => lost.push(format!("`{variant}`")),
        }
    }
    lost
}
