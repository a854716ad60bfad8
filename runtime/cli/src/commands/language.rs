//! Lists the languages, and shows or sets the one that a player has chosen.

use std::process::ExitCode;

use anyhow::Result;
use pullsmith_engine::{Engine, Error, NotFound, Root};
use pullsmith_lang::{ENGLISH, Wording, built_in_sources};
use pullsmith_ledger::PlayerRef;
use serde_json::json;

use super::{open, player_named, warn_if_unknown};
use crate::args::Language;
use crate::output::Output;
use crate::show::{self, LanguageChoice, LanguageList, LanguageSummary};

pub fn run(root: &Root, command: Option<Language>, output: Output) -> Result<ExitCode> {
    let choose = |player: &str, typed: Option<&str>| {
        let (player, engine) = (player_named(player)?, open(root)?);
        let live = engine.live()?;
        let language = typed.map(|typed| find(live.wording(), typed, "language")).transpose()?;
        let tag = language.as_ref().map(|language| language.tag());
        engine.play().set_language(warn_if_unknown(&engine, &player)?, tag)?;
        let choice = describe(live.wording(), &player, tag.map(str::to_owned));
        Ok(output.show_committed("the player's language", &choice, show::language_choice))
    };
    match command.unwrap_or(Language::List) {
        Language::List => output.show(&list(&open(root)?)?, show::languages),
        Language::Show { player } => {
            let (player, engine) = (player_named(&player)?, open(root)?);
            let choice = engine.play().language(warn_if_unknown(&engine, &player)?)?;
            output.show(&describe(engine.live()?.wording(), &player, choice), show::language_choice)
        }
        Language::Set { player, language } => choose(&player, Some(&language)),
        Language::Reset { player } => choose(&player, None),
        Language::Messages { language } => {
            let language = find(Wording::built_in(), &language, "built-in language")?;
            let text = built_in_sources().get(language.tag()).unwrap_or(&built_in_sources()[ENGLISH]);
            output.show(&json!({ "language": language.tag(), "messages": text }), |_| (*text).to_owned())
        }
    }
}

fn find(wording: &Wording, typed: &str, what: &str) -> Result<pullsmith_lang::Language, Error> {
    wording.find(typed).ok_or_else(|| {
        let tags: Vec<&str> = wording.languages().iter().map(|language| language.tag()).collect();
        let message = format!("there is no {what} `{}`", typed.escape_debug());
        NotFound { message, hint: format!("choose from `{}`", tags.join("`, `")) }.into()
    })
}

fn describe(wording: &Wording, player: &PlayerRef, choice: Option<String>) -> LanguageChoice {
    let language = wording.choose(choice.as_deref(), None);
    LanguageChoice {
        player: player.to_string(),
        choice,
        language: language.tag().to_owned(),
        name: language.own_name(),
    }
}

fn list(engine: &Engine) -> Result<LanguageList, Error> {
    let live = engine.live()?;
    let (wording, files) = (live.wording(), &live.catalog().presentation.messages);
    let languages = wording.languages().iter().map(|language| LanguageSummary {
        tag: language.tag().to_owned(),
        name: language.own_name(),
        built_in: built_in_sources().contains_key(language.tag()),
        has_file: files.contains_key(language.tag()),
        translated: language.ids().filter(|id| language.defines(id)).count(),
    });
    Ok(LanguageList {
        default: wording.default_language().tag().to_owned(),
        messages: wording.english().ids().count(),
        languages: languages.collect(),
    })
}
