//! How a set or a banner refers to its rule plugins.

use std::ops::Deref;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What an owner can allow a rule, beyond steering a roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Power {
    Price,
    Bonus,
    Refuse,
    SharedState,
}

impl Power {
    pub const ALL: [Self; 4] = [Self::Price, Self::Bonus, Self::Refuse, Self::SharedState];

    /// Returns its name in `may`.
    pub fn name(self) -> &'static str {
        ["price", "bonus", "refuse", "shared_state"][self as usize]
    }
}

/// One rule of a set or a banner.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RuleRef {
    pub plugin: String,
    /// The hash of the plugin's file, which is its key in the catalog.
    pub digest: String,
    /// The plugin's settings, as the text of a JSON object.
    pub params: String,
    /// The powers are in order, without repeats.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub may: Vec<Power>,
}

/// The rules of a set or a banner, in the order in which they run.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Rules(pub Vec<RuleRef>);

impl Rules {
    pub fn any_may(&self, power: Power) -> bool {
        self.iter().any(|rule| rule.may.contains(&power))
    }

    pub fn names_that_may(&self, power: Power) -> Vec<String> {
        let allowed = self.iter().enumerate().filter(|(_, rule)| rule.may.contains(&power));
        allowed.map(|(index, _)| self.name_of(index)).collect()
    }

    /// Returns the name that tells a rule from the others: its plugin's, with `#2` and so on for a repeated one.
    pub fn name_of(&self, index: usize) -> String {
        let plugin = &self[index].plugin;
        match self[..index].iter().filter(|earlier| earlier.plugin == *plugin).count() {
            0 => plugin.clone(),
            earlier => format!("{plugin}#{}", earlier + 1),
        }
    }
}

/// Returns the plugin of the rule that has this name.
pub fn plugin_of(rule: &str) -> &str {
    rule.split('#').next().unwrap_or(rule)
}

impl Deref for Rules {
    type Target = [RuleRef];

    fn deref(&self) -> &[RuleRef] {
        &self.0
    }
}

/// No rule and one rule are written as the first release wrote them, so that revisions and terms keep their hashes.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if self.len() > 1 { self.0.serialize(out) } else { self.first().serialize(out) }
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Written {
            Several(Vec<RuleRef>),
            One(Option<RuleRef>),
        }
        Ok(Self(match Written::deserialize(input)? {
            Written::Several(rules) => rules,
            Written::One(rule) => rule.into_iter().collect(),
        }))
    }
}
