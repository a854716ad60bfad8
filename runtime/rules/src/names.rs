//! Checks the spelling of ids, and suggests what a misspelt name was meant to be.

/// The namespace of the Cobblemon: TCG mod, and of a set whose path names none.
pub const DEFAULT_NAMESPACE: &str = "cobblemontcg";

pub const ID_BYTES: usize = 64;

/// Returns whether `text` is legal in a Minecraft resource name, and can be neither a path nor a flag.
pub fn is_id(text: &str) -> bool {
    let legal = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' | b'.');
    (1..=ID_BYTES).contains(&text.len())
        && text.bytes().all(legal)
        && !text.starts_with(['.', '-'])
        && !text.ends_with('.')
}

/// Spells the id of an item or the like as the game does, with `minecraft` if it has no namespace.
pub fn game_id(typed: &str) -> Option<String> {
    let (namespace, path) = typed.split_once(':').unwrap_or(("minecraft", typed));
    (is_id(namespace) && path.split('/').all(is_id)).then(|| format!("{namespace}:{path}"))
}

/// Returns whether `typed` is at most one wrong, missing, extra or swapped letter away from `meant`.
pub fn is_typo(typed: &str, meant: &str) -> bool {
    typed.len() <= 2 * ID_BYTES && strsim::osa_distance(typed, meant) <= 1
}

/// Returns the id that a person most likely means by `text`: `Rare Holo` gives `rare_holo`.
pub fn to_id(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_").to_lowercase()
}

/// Turns an id such as `secret_rare` into `Secret Rare`.
pub fn title_case(id: &str) -> String {
    let words = id.split(['_', '-']).filter(|word| !word.is_empty());
    let capital =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect();
    words.map(capital).collect::<Vec<String>>().join(" ")
}

/// Drops an id's namespace, so `cobblemontcg:base1` gives `base1`.
pub fn bare_name(id: &str) -> &str {
    id.split_once(':').map_or(id, |(_, name)| name)
}

/// Returns the candidate that `typed` is most likely a typo of, if any is close enough.
pub fn closest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if typed.len() > 2 * ID_BYTES {
        return None;
    }
    let squash = |text: &str| to_id(text).replace('_', "");
    let typed = squash(typed);
    let allowed = (typed.chars().count() / 3).max(1);
    candidates
        .into_iter()
        .map(|candidate| (strsim::osa_distance(&typed, &squash(candidate)), candidate))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}

/// Returns a hint for a name that is not among `known`. It gives the likely spelling, or else lists the choices.
pub fn hint<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const SHOWN: usize = 16;
    let known: Vec<&str> = known.into_iter().collect();
    if let Some(near) = closest(typed, known.iter().copied()) {
        return format!("did you mean `{near}`?");
    }
    let list = known.iter().take(SHOWN).map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ");
    match known.len() {
        0 => "there are none".to_owned(),
        1..=SHOWN => format!("choose from {list}"),
        count => format!("choose from {list} and {} more", count - SHOWN),
    }
}

/// Returns a name in lower case, without its spaces and punctuation.
pub fn letters_of(name: &str) -> String {
    name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "")
}
