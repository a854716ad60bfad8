//! Reads what `data get` prints. It needs only compounds, lists, integers and strings.
//!
//! A string may come from an item that a player wrote, and escapes differ between versions of the game.
//! So no string is ever an error: one such request must not block the queue.

use serde_json::{Map, Value};

/// Deeper nesting is refused. The data pack's state needs only five levels.
const DEPTH: usize = 8;

pub fn parse(mut text: &str) -> Option<Value> {
    let value = value(&mut text, DEPTH)?;
    text.trim().is_empty().then_some(value)
}

fn eat(text: &mut &str, prefix: &str) -> bool {
    text.trim_start().strip_prefix(prefix).map(|rest| *text = rest).is_some()
}

fn value(text: &mut &str, depth: usize) -> Option<Value> {
    let depth = depth.checked_sub(1)?;
    if eat(text, "{") {
        let mut members = Map::new();
        while !eat(text, "}") {
            let key = word(text)?.to_owned();
            eat(text, ":").then_some(())?;
            members.insert(key, value(text, depth)?);
            eat(text, ",");
        }
        return Some(members.into());
    }
    if eat(text, "[I;") || eat(text, "[") {
        let mut elements = Vec::new();
        while !eat(text, "]") {
            elements.push(value(text, depth)?);
            eat(text, ",");
        }
        return Some(elements.into());
    }
    match ["\"", "'"].into_iter().find(|quote| eat(text, quote)) {
        Some(quote) => string(text, quote).map(Value::from),
        None => word(text)?.parse::<i64>().ok().map(Value::from),
    }
}

fn word<'a>(text: &mut &'a str) -> Option<&'a str> {
    let rest = text.trim_start();
    let end = rest.find(|letter: char| !letter.is_ascii_alphanumeric() && !"_-".contains(letter))?;
    *text = &rest[end..];
    Some(&rest[..end]).filter(|word| !word.is_empty())
}

fn string(text: &mut &str, quote: &str) -> Option<String> {
    let (mut letters, mut found) = (text.chars(), String::new());
    loop {
        match letters.next()? {
            '\\' => found.push(letters.next()?),
            letter if quote.starts_with(letter) => break,
            letter => found.push(letter),
        }
    }
    *text = letters.as_str();
    Some(found)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::parse;

    #[test]
    fn it_reads_what_the_game_prints() {
        let printed = r#"{serial: -4, queue: [{player: [I; 1, -2], voucher: 'a"}], \'\\'}, {}], none: []}"#;
        let queue = json!([{ "player": [1, -2], "voucher": "a\"}], '\\" }, {}]);
        assert_eq!(parse(printed).unwrap(), json!({ "serial": -4, "queue": queue, "none": [] }));
        for cut in 0..printed.len() {
            assert_eq!(parse(&printed[..cut]), None);
        }
        assert_eq!(parse(&"[".repeat(100_000)), None);
    }
}
