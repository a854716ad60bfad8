//! Edits the rules in the file of a set or a banner, as the editors do.

use std::process::ExitCode;

use anyhow::{Context, Result};
use pullsmith_engine::{Edit, Engine, Error};
use serde_json::{Value, json};

use crate::args::{RulePlace, RuleSettings};
use crate::output::Output;

pub fn add(engine: &Engine, place: &RulePlace, settings: RuleSettings, output: Output) -> Result<ExitCode> {
    edit(engine, place, output, |rules, index| {
        // Running the command twice must not give the rule two turns.
        let index = index.unwrap_or_else(|| {
            rules.push(json!({ "plugin": place.plugin }));
            rules.len() - 1
        });
        let given =
            [("params", settings.params.map(Value::from)), ("may", settings.may.map(|may| json!(may)))];
        for (key, value) in given.into_iter().filter_map(|(key, value)| Some((key, value?))) {
            rules[index][key] = value;
        }
        Ok(format!("is rule {} of", index + 1))
    })
}

pub fn remove(engine: &Engine, place: &RulePlace, output: Output) -> Result<ExitCode> {
    edit(engine, place, output, |rules, index| {
        rules.remove(index.with_context(|| format!("`{}` is not among that file's rules; one that every banner has is removed with --all-banners", place.plugin))?);
        Ok("is gone from".to_owned())
    })
}

/// `change` gets the rules and the index of the plugin's own, and says what became of it.
fn edit(
    engine: &Engine,
    place: &RulePlace,
    output: Output,
    change: impl FnOnce(&mut Vec<Value>, Option<usize>) -> Result<String>,
) -> Result<ExitCode> {
    let live = engine.live()?;
    let name = match (&place.set, &place.banner) {
        (Some(set), _) => format!("sets/{}", live.catalog().set(set).map_err(Error::from)?.id),
        (_, Some(banner)) => format!("banners/{}", live.catalog().banner(banner).map_err(Error::from)?.id),
        _ => "gacha".to_owned(),
    };
    let mut document = engine.publishing().document(&name)?;
    let keys = document.value.as_object_mut().context("the file is not a group of keys")?;
    let only = keys.shift_remove("rule").filter(|rule| !rule.is_null());
    let mut rules =
        keys.get("rules").and_then(Value::as_array).cloned().unwrap_or_else(|| only.into_iter().collect());
    let index = rules.iter().position(|rule| rule["plugin"] == *place.plugin);
    let outcome = change(&mut rules, index)?;
    if rules.is_empty() {
        keys.shift_remove("rules");
    } else {
        keys.insert("rules".to_owned(), rules.into());
    }

    let edit = Edit { version: Some(document.version), value: document.value, copy_of: None };
    let saved = engine.publishing().save(&name, &edit).map_err(|error| match error {
        Error::Content(_) => anyhow::Error::from(error).context("nothing was changed"),
        other => other.into(),
    })?;
    output.show(&saved, |saved| {
        let status = match saved.status.blocked {
            true => "but another file keeps that from going live; see `pullsmith status`",
            false => "and that is live",
        };
        format!("`{}` {outcome} {}, {status}.", place.plugin, saved.document.path)
    })
}
