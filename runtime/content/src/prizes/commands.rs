//! Checks a prize that is a command: that it is allowed, and has no placeholder that nothing would fill, such as one
//! copied from a crate plugin.

use super::KnownNames;
use crate::faults::Faults;
use crate::shape::{At, Paragraph};
use crate::source::{Span, quoted};

const PLAYER: &str = "{player}";

/// The marks that other programs put around a placeholder's name. Longer ones come first.
const MARKS: [(&str, &str); 9] = [
    ("{{", "}}"),
    ("${", "}"),
    ("{", "}"),
    ("%", "%"),
    ("<", ">"),
    ("[", "]"),
    ("$(", ")"),
    ("%", ""),
    ("$", ""),
];

fn is_word_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

fn means_player(name: &str) -> bool {
    let name = name.to_ascii_lowercase().replace('_', "");
    ["player", "playername", "playeruuid", "username", "user", "name", "uuid", "p"].contains(&name.as_str())
}

/// Returns each placeholder with its marks, and whether it stands for the player.
fn placeholders(command: &str) -> Vec<(&str, bool)> {
    let (mut found, mut rest) = (Vec::new(), command);
    while let Some(first) = rest.chars().next() {
        let placeholder = MARKS.iter().find_map(|&(open, close)| {
            let inner = rest.strip_prefix(open)?;
            let after = inner.trim_start_matches(is_word_letter);
            let name = &inner[..inner.len() - after.len()];
            // Other words in angle or square brackets are chat formatting, or a part of a selector.
            let counts = means_player(name) && (name.len() > 1 || open == "%")
                || close.starts_with(['%', '}']) && name.starts_with(char::is_alphabetic);
            (counts && after.starts_with(close))
                .then(|| (&rest[..open.len() + name.len() + close.len()], means_player(name)))
        });
        found.extend(placeholder);
        rest = &rest[placeholder.map_or(first.len_utf8(), |(text, _)| text.len())..];
    }
    found
}

/// A command that cannot reach its winner is an error. One that merely looks odd is a warning.
fn check_placeholders(command: &str, span: Span, faults: &mut Faults) {
    let found = placeholders(command);
    let names_winner = found.iter().any(|(text, _)| *text == PLAYER);
    for (text, is_player) in found.into_iter().filter(|(text, _)| *text != PLAYER) {
        let message = format!("{} is not filled in, so the game would get it as it is", quoted(text));
        if is_player && !names_winner {
            faults.error(span, message, "write `{player}` for the winner");
        } else {
            faults.warning(span, message, "only `{player}`, the winner, is filled in");
        }
    }
    // A selector in quoted text, such as the command of a chat button, is not the console's.
    let words: Vec<&str> = command.split(' ').take_while(|word| !word.contains(['"', '\''])).collect();
    let position = |selector: &str| words.iter().position(|word| word.split('[').next() == Some(selector));
    if position("@s").is_some_and(|at| !words[..at].iter().any(|word| ["as", "summon"].contains(word))) {
        let (message, hint) = (
            "`@s` selects nobody here, because the console runs the command",
            "write `{player}` for the winner",
        );
        // A plugin's command may run the rest of the line as the player whom it names.
        if names_winner { faults.warning(span, message, hint) } else { faults.error(span, message, hint) }
    }
    if position("@p").is_some() && !names_winner {
        let message = "`@p` is the player nearest to the world's spawn, who may not be the winner";
        faults.warning(span, message, "write `{player}` for the winner");
    }
}

pub fn read(typed: &At<Paragraph>, names: &KnownNames<'_>, faults: &mut Faults) -> Option<String> {
    let command = typed.trim_start_matches('/');
    if command.contains(char::is_control) {
        faults.error(
            typed.span,
            "a command must be one line",
            "make each command an entry, or call a function",
        );
        return None;
    }
    // Allowing `give` must not allow `givepokemon`.
    let begins_with = |prefix: &String| {
        command.strip_prefix(prefix.as_str()).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
    };
    if names.command_prefixes.is_some_and(|allowed| !allowed.iter().any(begins_with)) {
        let word = command.split(' ').next().unwrap_or_default();
        let hint =
            format!("if prizes may run it, add \"{word}\" to `allow` under [commands] in config/server.toml");
        faults.error(typed.span, format!("the command {} is not allowed", quoted(command)), hint);
        return None;
    }
    check_placeholders(command, typed.span, faults);
    Some(command.to_owned())
}
