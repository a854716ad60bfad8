//! Reads a prize's `aspects`, so that the Pokémon which is shown is the one that Cobblemon gives.

use pullsmith_rules::banner::Aspect;
use pullsmith_rules::chance::Chance;
use pullsmith_rules::names;
use serde_json::json;

use super::format::EntryFile;
use crate::faults::Faults;
use crate::shape::{At, Shape, Text};
use crate::source::quoted;
use crate::syntax::Node;

/// A word such as `alolan`, or a feature and its value such as `appliance=wash`.
pub struct AspectText(String);

fn is_well_formed(text: &str) -> bool {
    match text.split_once('=') {
        // Cobblemon has `dance_style=pa'u` and `character=!`.
        Some((key, value)) => names::is_id(key) && names::is_id(&value.replace(['\'', '!', '?'], "_")),
        None => names::is_id(text),
    }
}

impl Shape for AspectText {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        let text = Text::read(node, key, faults)?;
        if is_well_formed(&text) {
            return Some(Self(text.to_string()));
        }
        let tidy = text.split('=').map(str::trim).collect::<Vec<_>>().join("=").to_lowercase();
        let hint = match is_well_formed(&tidy) {
            true => format!("write `{tidy}`"),
            false => "write one word such as `alolan`, or one feature such as `appliance=wash`".to_owned(),
        };
        faults.error(node.span, format!("{} cannot be an aspect", quoted(&text)), hint);
        None
    }

    fn schema() -> serde_json::Value {
        json!({ "type": "string", "pattern": "^[a-z0-9_][a-z0-9_.-]*(=[a-z0-9_.'!?-]+)?$" })
    }
}

/// An entry's form, gender and shininess, whether its own keys or its `aspects` give them.
pub struct Appearance {
    pub aspects: Vec<String>,
    pub gender: Option<String>,
    pub shiny_chance: Option<Chance>,
}

impl Appearance {
    pub fn read(file: &EntryFile, species: &str, faults: &mut Faults) -> Self {
        let mut appearance = Self {
            aspects: Vec::new(),
            gender: file.gender.get().map(|gender| gender.0.to_owned()),
            shiny_chance: file.shiny_chance.get().copied(),
        };
        for aspect in file.aspects.items() {
            if let Some(rival) = appearance.add(aspect, species, faults) {
                let message = format!("the aspect `{}` contradicts {rival}", aspect.0);
                faults.error(aspect.span, message, "keep one of the two");
            }
        }
        appearance
    }

    /// Returns the part of the entry that the aspect contradicts, if there is one.
    fn add(&mut self, written: &At<AspectText>, species: &str, faults: &mut Faults) -> Option<String> {
        let (text, span) = (written.0.as_str(), written.span);
        let aspect = Aspect::read(species, text);
        match aspect {
            Aspect::Shiny => {
                let earlier = self.shiny_chance.replace(Chance::ALWAYS);
                return earlier
                    .filter(|&chance| chance != Chance::ALWAYS)
                    .map(|_| "`shiny_chance`".to_owned());
            }
            Aspect::Flag("male" | "female" | "genderless") => {
                let earlier = self.gender.replace(text.to_owned());
                return earlier
                    .filter(|gender| gender != text)
                    .map(|gender| format!("the gender `{gender}`"));
            }
            Aspect::Reserved | Aspect::Property("aspect", "shiny" | "male" | "female") => {
                let hint = "use the entry's own key, such as `level`, `shiny_chance`, `gender` or `ivs`";
                faults.error(span, format!("`{text}` is not a form, so it cannot be an aspect"), hint);
            }
            Aspect::Choice(..) if !text.contains('=') => {
                let message = format!("Cobblemon sets the form `{text}` by a feature, not by a bare word");
                faults.warning(span, message, format!("write `{}`", aspect.properties().join(" ")));
            }
            Aspect::Choice(..) if Aspect::read(species, &aspect.drawn_as()) != aspect => {
                let message = format!("`{text}` is not one of Cobblemon's own forms of `{species}`");
                faults.warning(
                    span,
                    message,
                    "check its spelling; without an add-on that has it, it does nothing",
                );
            }
            Aspect::Other(word) => {
                let near = names::closest(word, ["alolan", "galarian", "hisuian", "paldean", "shiny"]);
                let general = || {
                    format!(
                        "write a feature and its value, such as `appliance=wash`, or `{word}=true` for a flag"
                    )
                };
                let message =
                    format!("`{word}` is not a form that Cobblemon is known to read from a bare word");
                faults.warning(
                    span,
                    message,
                    near.map_or_else(general, |near| format!("did you mean `{near}`?")),
                );
            }
            Aspect::Flag(_) | Aspect::Choice(..) | Aspect::Property(..) => {}
        }
        let is_rival = |other: &&String| match (Aspect::read(species, other), aspect) {
            (Aspect::Choice(one, was), Aspect::Choice(other, now)) => one == other && was != now,
            _ => false,
        };
        let rival = self.aspects.iter().find(is_rival).map(|other| format!("`{other}`"));
        self.aspects.push(text.to_owned());
        rival
    }
}
