//! A rule's words for a player, before they are put into a language.

use std::fmt;
use std::sync::Arc;

use pullsmith_lang::{Arg, Language, RuleMessages, Wording};
use pullsmith_rules::banner::{Banner, Prize, Tier};
use pullsmith_rules::pack::Card;
use pullsmith_rules::plugin::{Subject, Text, Value};
use serde::{Serialize, Serializer};

/// It is printed and serialised in English.
#[derive(Clone)]
pub struct RuleText {
    pub(crate) rule: String,
    /// The host has checked that whatever it names is in `subject`.
    pub(crate) text: Text,
    pub(crate) subject: Subject,
    pub(crate) messages: Arc<RuleMessages>,
}

#[doc(hidden)]
impl RuleText {
    /// `name_tier` and `name_prize` say what a banner's tiers and prizes are called in the `language`.
    pub fn format(
        &self,
        language: &Language,
        name_tier: impl Fn(&Banner, &Tier) -> String,
        name_prize: impl Fn(&Banner, &Prize) -> String,
    ) -> String {
        let name = |value: &Value| match (value, &self.subject) {
            (Value::Text(text), _) => Some(text.clone()),
            (Value::Money(price), _) => Some(language.money(&price.currency, price.amount)),
            (Value::Tier(tier), Subject::Banner(banner)) => {
                Some(name_tier(banner, banner.tiers.get(*tier as usize)?))
            }
            (Value::Prize(at), Subject::Banner(banner)) => {
                Some(name_prize(banner, &banner.entry(*at)?.prize))
            }
            (Value::Card(number), Subject::Set(set)) => {
                set.card(*number).map(|Card { name, .. }| name.clone())
            }
            _ => None,
        };
        let arg = |value: &Value| match value {
            Value::Number(number) => Arg::from(*number),
            other => Arg::Text(name(other).unwrap_or_default()),
        };
        let args: Vec<(&str, Arg)> =
            self.text.values.iter().map(|(name, value)| (name.as_str(), arg(value))).collect();
        language.rule_text((&self.rule, &self.messages), &self.text.message, &args)
    }
}

impl fmt::Display for RuleText {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let english = Wording::built_in().english();
        out.write_str(&self.format(&english, |_, tier| tier.name.clone(), |_, prize| prize.title()))
    }
}

impl fmt::Debug for RuleText {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(out)
    }
}

impl PartialEq for RuleText {
    fn eq(&self, other: &Self) -> bool {
        (&self.rule, &self.text) == (&other.rule, &other.text)
    }
}

impl Eq for RuleText {}

impl Serialize for RuleText {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}
