//! The languages, and a player's choice among them.

use super::style::{GOLD, paint, table};
use crate::commands::language::{LanguageChoice, LanguageList, LanguageSummary};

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
