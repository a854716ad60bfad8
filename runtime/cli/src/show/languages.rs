//! The languages, and a player's choice among them.

use serde::Serialize;

use super::style::{GOLD, paint, table};

#[derive(Serialize)]
pub struct LanguageList {
    pub default: String,
    /// The number of messages that there are to translate.
    pub messages: usize,
    pub languages: Vec<LanguageSummary>,
}

#[derive(Serialize)]
pub struct LanguageSummary {
    pub tag: String,
    pub name: String,
    pub built_in: bool,
    /// Whether `config/lang` has a file for it.
    pub has_file: bool,
    /// The messages that it has without falling back.
    pub translated: usize,
}

#[derive(Serialize)]
pub struct LanguageChoice {
    pub player: String,
    /// None if the player has not chosen.
    pub choice: Option<String>,
    /// The tag of the language that they read in chat.
    pub language: String,
    pub name: String,
}

pub fn languages(list: &LanguageList) -> String {
    let row = |language: &LanguageSummary| {
        let file = language.has_file.then_some("config/lang");
        let sources: Vec<&str> = language.built_in.then_some("built in").into_iter().chain(file).collect();
        vec![
            language.tag.clone(),
            language.name.clone(),
            format!("{} of {}", language.translated, list.messages),
            sources.join(" and "),
            if language.tag == list.default { paint(GOLD, "default") } else { String::new() },
        ]
    };
    table(&["Tag", "Name", ">Messages", "From", ""], list.languages.iter().map(row))
}

pub fn language_choice(LanguageChoice { player, choice, language, name }: &LanguageChoice) -> String {
    match choice {
        Some(choice) if choice == language => format!("{player} reads {name} ({language})."),
        Some(choice) => {
            format!("{player} chose `{choice}`, which is gone, and so reads {name} ({language}).")
        }
        None => format!(
            "{player} has not chosen. Chat is in the server's default, {name} ({language}), and pages follow their browser."
        ),
    }
}
