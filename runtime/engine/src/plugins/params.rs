//! Checks a rule's `params` against its plugin's schema.
//!
//! The schema is a stranger's, so only the keywords that the SDK writes are read. None of them can refer to another
//! schema or run a pattern, and so the work is linear in the `params`.

use pullsmith_rules::catalog::find_set_id;
use pullsmith_rules::names;
use pullsmith_rules::plugin::{Subject, Surroundings};
use serde_json::{Map, Value};

const MOST_PROBLEMS: usize = 20;

pub(super) struct Problem {
    /// The keys and indices that lead to it.
    pub path: Vec<String>,
    /// Whether the last key is at fault, and not its value.
    pub is_key: bool,
    pub message: String,
    pub hint: String,
}

pub(super) fn check(
    schema: &Value,
    params: &str,
    subject: &Subject,
    surroundings: &Surroundings,
) -> Vec<Problem> {
    let mut checker = Checker { subject, surroundings, path: Vec::new(), problems: Vec::new() };
    checker.check(schema, &serde_json::from_str(params).unwrap_or_default(), "`params`");
    checker.problems
}

struct Checker<'a> {
    subject: &'a Subject,
    surroundings: &'a Surroundings,
    path: Vec<String>,
    problems: Vec<Problem>,
}

fn shortened(text: &str, most: usize) -> String {
    text.chars().map(|letter| if letter.is_control() { ' ' } else { letter }).take(most).collect()
}

fn quoted(text: &str) -> String {
    format!("`{}`", shortened(text, 64))
}

fn described(value: &Value) -> String {
    match value {
        Value::Null => "nothing".to_owned(),
        Value::Array(_) => "a list".to_owned(),
        Value::Object(_) => "a group of keys".to_owned(),
        Value::String(text) => format!("the text {}", quoted(text)),
        other => format!("`{other}`"),
    }
}

/// Returns what a schema's `type` asks for, if the value is not that.
fn unmet_type(schema: &Value, value: &Value) -> Option<&'static str> {
    let (fits, wanted) = match schema["type"].as_str()? {
        "boolean" => (value.is_boolean(), "`true` or `false`"),
        "string" => (value.is_string(), "text"),
        "number" => (value.is_number(), "a number"),
        "integer" => (value.is_i64() || value.is_u64(), "a whole number"),
        "array" => (value.is_array(), "a list"),
        "object" => (value.is_object(), "a group of keys"),
        _ => return None,
    };
    (!fits).then_some(wanted)
}

fn help(schema: &Value) -> String {
    schema["description"].as_str().unwrap_or("see what the plugin's own notes say it needs").to_owned()
}

impl Checker<'_> {
    fn report(&mut self, is_key: bool, message: String, hint: &str) {
        self.problems.push(Problem { path: self.path.clone(), is_key, message, hint: shortened(hint, 400) });
    }

    fn within(&mut self, step: &str, check: impl FnOnce(&mut Self)) {
        if self.problems.len() < MOST_PROBLEMS {
            self.path.push(step.to_owned());
            check(self);
            self.path.pop();
        }
    }

    fn check(&mut self, schema: &Value, value: &Value, name: &str) {
        if let Some(wanted) = unmet_type(schema, value) {
            return self.report(
                false,
                format!("{name} must be {wanted}, but is {}", described(value)),
                &help(schema),
            );
        }
        match value {
            Value::Number(number) => {
                let [least, most] = ["minimum", "maximum"].map(|bound| &schema[bound]);
                let passes = |bound: &Value, is_past: fn(&f64, &f64) -> bool| {
                    number
                        .as_f64()
                        .zip(bound.as_f64())
                        .is_some_and(|(number, bound)| is_past(&number, &bound))
                };
                if passes(least, f64::lt) {
                    self.report(
                        false,
                        format!("{name} is {number}, and must be at least {least}"),
                        &help(schema),
                    );
                } else if passes(most, f64::gt) {
                    self.report(
                        false,
                        format!("{name} is {number}, past the limit of {most}"),
                        &help(schema),
                    );
                }
            }
            Value::String(text) => self.check_text(schema, text, name),
            Value::Array(items) => {
                let name = format!("an item of {name}");
                for (index, item) in items.iter().enumerate() {
                    self.within(&index.to_string(), |checker| checker.check(&schema["items"], item, &name));
                }
            }
            Value::Object(members) => self.check_members(schema, members, name),
            Value::Null | Value::Bool(_) => {}
        }
    }

    fn check_text(&mut self, schema: &Value, text: &str, name: &str) {
        let Surroundings { currencies, sets, .. } = self.surroundings;
        let (known, message, more): (Vec<&str>, _, _) =
            match (schema["format"].as_str(), self.subject, &schema["enum"]) {
                (.., Value::Array(options)) => (
                    options.iter().filter_map(Value::as_str).collect(),
                    format!("{name} cannot be {}", quoted(text)),
                    "",
                ),
                (Some("tier"), Subject::Banner(banner), _) => {
                    let message = format!("the banner `{}` has no tier {}", banner.id, quoted(text));
                    (banner.tiers.iter().map(|tier| tier.id.as_str()).collect(), message, "")
                }
                (Some("currency"), ..) => {
                    let more =
                        " A new currency needs its own table under [currencies] in config/server.toml.";
                    (
                        currencies.iter().map(String::as_str).collect(),
                        format!("there is no currency {}", quoted(text)),
                        more,
                    )
                }
                (Some("set"), ..) => {
                    if let Err(unknown) = find_set_id(&shortened(text, 256), sets.iter().map(String::as_str))
                    {
                        self.report(false, unknown.message, &unknown.hint);
                    }
                    return;
                }
                _ => return,
            };
        if !known.contains(&text) {
            let hint = names::hint(&shortened(text, 64), known);
            let stop = if more.is_empty() || hint.ends_with('?') { "" } else { "." };
            self.report(false, message, &format!("{hint}{stop}{more}"));
        }
    }

    fn check_members(&mut self, schema: &Value, members: &Map<String, Value>, name: &str) {
        let known = || schema["properties"].as_object().into_iter().flat_map(Map::keys).map(String::as_str);
        let mut misspelt = Vec::new();
        // A null stands for a key that is left out.
        for (key, value) in members.iter().filter(|(_, value)| !value.is_null()) {
            self.within(key, |checker| {
                match schema["properties"].get(key).unwrap_or(&schema["additionalProperties"]) {
                    Value::Bool(false) => {
                        let typed = shortened(key, 64);
                        misspelt.extend(names::closest(&typed, known()));
                        let hint = if known().next().is_none() {
                            "it takes none".to_owned()
                        } else {
                            names::hint(&typed, known())
                        };
                        checker.report(true, format!("there is no param {}", quoted(key)), &hint);
                    }
                    own => checker.check(own, value, &quoted(key)),
                }
            });
        }
        let required = schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let is_missing = |key: &&str| members.get(*key).is_none_or(Value::is_null) && !misspelt.contains(key);
        for key in required.take(MOST_PROBLEMS).filter(is_missing) {
            self.report(false, format!("{name} needs {}", quoted(key)), &help(&schema["properties"][key]));
        }
    }
}
