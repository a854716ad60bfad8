//! What the data pack says by itself, such as that Pullsmith is away.
//!
//! The game keeps one copy of these notices for each language that is in use, under a number. A player's
//! score names their copy, and copy 0 is in the server's default language.

use pullsmith_lang::{Language, t};

use crate::text::{escaped, plain_text, shortened, snbt_string};

pub struct Notices {
    /// The keys are those that the functions under `notices/` use.
    texts: [(&'static str, String); 6],
    accent: String,
}

impl Notices {
    pub fn of(language: &Language) -> Self {
        let brand = language.brand();
        let prefix = brand.name.as_ref().map(|name| t!(language, "chat-prefix", name = name) + " ");
        let texts = [
            ("prefix", prefix.unwrap_or_default()),
            ("away", language.text("pack-away")),
            ("busy", language.text("pack-busy")),
            ("pc_full", language.text("pack-pc-full")),
            ("inventory_full", language.text("pack-inventory-full")),
            ("show_hint", language.text("pack-show-hint")),
        ];
        Self { texts, accent: brand.accent.clone().unwrap_or_else(|| "gold".to_owned()) }
    }

    /// A macro pastes each text between double quotes, so it is stored already escaped for them.
    fn compound(&self, letters: usize) -> String {
        let member = |(key, text): &(&str, String)| {
            format!("{key}:{}", snbt_string(&escaped(&shortened(&plain_text(text), letters), '"')))
        };
        format!("{{{},accent:{}}}", self.texts.each_ref().map(member).join(","), snbt_string(&self.accent))
    }

    /// The pack falls back on this function until Pullsmith has first connected.
    pub(crate) fn built_in_function(&self) -> String {
        format!("data modify storage pullsmith:work notices set value {}\n", self.compound(usize::MAX))
    }

    /// Returns the command that stores them as copy `number`. They are shortened until it is within `budget` bytes.
    pub fn store_command(&self, number: u32, budget: usize) -> String {
        let command = |letters| {
            format!(
                "data modify storage pullsmith:notices language{number} set value {}",
                self.compound(letters)
            )
        };
        [200, 140, 100, 70, 40]
            .into_iter()
            .map(command)
            .find(|it| it.len() <= budget)
            .unwrap_or_else(|| command(32))
    }

    /// Returns the command that has players read copy `number`. They are a UUID or a selector.
    pub fn assign_command(players: &str, number: u32) -> String {
        format!("execute as {players} run scoreboard players set @s pullsmith.language {number}")
    }
}
