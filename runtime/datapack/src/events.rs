//! Tells the data pack which events reward rules want, and reads those that it reports.

use std::collections::BTreeMap;

use pullsmith_rules::economy::{GameEvent, RewardRule, Trigger};
use serde_json::Value;

use crate::text::safe_id;

const MODIFY: &str = "data modify storage pullsmith:wanted rules";

fn greatest_common_divisor(one: u32, other: u32) -> u32 {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}

/// Returns the commands that store what these rules want, in order. The first drops whatever was wanted before.
pub fn wanted_commands(rules: &[RewardRule]) -> Vec<String> {
    let has = |trigger| rules.iter().any(|rule| rule.trigger == trigger);
    // Catches tell which species of a Pokédex were not gifts.
    let is_wanted =
        |&trigger: &Trigger| has(trigger) || (trigger == Trigger::Capture && has(Trigger::DexProgress));
    let of_cobblemon = Trigger::ALL.into_iter().filter(|trigger| trigger.is_of_mod()).filter(is_wanted);
    let times =
        rules.iter().flat_map(|rule| [rule.conditions.minutes, rule.conditions.minutes_every]).flatten();
    let step = times.reduce(greatest_common_divisor).map(|step| format!("step:{step}"));
    let members: Vec<String> =
        of_cobblemon.map(|trigger| format!("{}:1", trigger.name())).chain(step).collect();

    // A player is tagged once an advancement is reported. A new rule changes the tag, so that it is reported again.
    let mut advancements = BTreeMap::<&str, blake3::Hasher>::new();
    for (rule, id) in rules.iter().filter_map(|rule| Some((rule, rule.conditions.advancement.as_ref()?))) {
        advancements.entry(id).or_default().update(format!("{id} {} ", rule.id).as_bytes());
    }
    let appended = advancements.iter().map(|(id, hasher)| {
        format!(
            "{MODIFY}.advancements append value {{id:\"{}\",tag:\"{}\"}}",
            safe_id(id),
            &hasher.finalize().to_hex()[..12]
        )
    });
    [format!("{MODIFY} set value {{{}}}", members.join(","))].into_iter().chain(appended).collect()
}

/// Reads the fields of a queued event. A script spells a number as it likes, such as `12.0`, and true as `1.0`.
pub fn read_event(fields: &Value) -> Option<GameEvent> {
    let text = |key: &str| fields[key].as_str().map(str::to_owned);
    let number = |key: &str| fields[key].as_f64().or_else(|| text(key)?.parse().ok()).filter(|it| *it >= 0.0);
    let whole = |key: &str| number(key).map(|number| number.round() as u32);
    let shiny = number("shiny").map_or(fields["shiny"] == "true", |number| number != 0.0);
    Some(match Trigger::named(fields["kind"].as_str()?)? {
        Trigger::Capture => GameEvent::Capture { species: text("species")?, level: whole("level")?, shiny },
        Trigger::LevelUp => GameEvent::LevelUp {
            species: text("species")?,
            from: whole("from"),
            level: whole("level")?,
            shiny,
        },
        Trigger::DexProgress => {
            let (owned, percent) = (whole("owned")?, number("percent")?);
            let total = if percent > 0.0 { (f64::from(owned) * 100.0 / percent).round() as u32 } else { 1 };
            let owned = if percent > 0.0 { owned } else { 0 };
            GameEvent::DexProgress { owned, total: total.max(owned), with_gifts: true }
        }
        Trigger::PlayTime => GameEvent::PlayTime { from: whole("from"), minutes: whole("minutes")? },
        Trigger::Advancement => GameEvent::Advancement { advancement: text("advancement")? },
    })
}
