//! What a player is shown before a request: its prices, where they stand with each rule, and what they can choose.

use pullsmith_rules::banner::{EntryRef, Pity};
use pullsmith_rules::catalog::{NotFound, Price};
use pullsmith_rules::dice::Dice;
use pullsmith_rules::limit::Allowance;
use pullsmith_rules::names;
use pullsmith_rules::plugin::{Choice, Hook, Participant, Runner, USUAL_SIZES, Value};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Ruled, id_of};
use crate::refusal::Refusal;
use crate::{Error, Result, RuleText, terms};

#[derive(Debug, Clone, Default, PartialEq, Serialize, ToSchema)]
pub struct Quote {
    /// The sizes of request on offer, smallest first. A set without a price has none.
    pub prices: Vec<QuotedPrice>,
    /// Every rule, in order.
    pub rules: Vec<RuleStatus>,
    /// What its `limit` still allows the player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<Allowance>,
    /// The most pulls that the player could make before a tier has no prize left, where limits on prizes end them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pulls_left: Option<u64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct QuotedPrice {
    /// The number of pulls or packs.
    pub count: u32,
    /// What they cost together.
    pub price: Price,
    /// What they would cost without a rule.
    pub usual_price: Price,
    /// With these `terms`, a request is charged this price or else refused.
    pub terms: String,
    /// Why a rule would refuse it. The price is then the usual one.
    pub refusal: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, ToSchema)]
pub struct RuleStatus {
    pub plugin: String,
    /// Lines of plain text.
    pub status: Vec<String>,
    pub choice: Option<QuotedChoice>,
    /// Whether the plugin failed to give these. The log has the cause.
    pub failed: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct QuotedChoice {
    pub prompt: String,
    pub options: Vec<QuotedOption>,
    /// The value of the option that the player has now.
    pub chosen: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct QuotedOption {
    pub value: String,
    pub label: String,
    /// The prize that its label names, so that a page can draw it.
    #[serde(skip)]
    pub entry: Option<EntryRef>,
}

/// Puts a rule's words into the reader's language.
pub type Say<'a> = &'a dyn Fn(&RuleText) -> String;

impl QuotedPrice {
    /// Returns whether a rule may set this price, so that its terms hold for this price alone.
    pub fn is_set_by_rule(&self) -> bool {
        terms::ShownTerms(&self.terms).digest() != self.terms
    }
}

impl Ruled {
    /// Returns whether it is known, without compiling anything, that a quote runs no hook.
    pub(crate) fn has_plain_quote(&self) -> bool {
        let hooks = [Hook::Sizes, Hook::Refusal, Hook::Price, Hook::Status, Hook::Choice];
        self.is_loaded() && self.stack().is_ok_and(|stack| !stack.has_any(&hooks))
    }

    /// With a `count`, it has the price of that many, whether or not they are on offer.
    pub(crate) fn quote(
        &self,
        mut player: Participant,
        pity: Option<&Pity>,
        count: Option<u32>,
        say: Say,
    ) -> Result<Quote> {
        let (now, mut quote) = (self.now(), Quote::default());
        let mut runner = self.request_runner(now)?;
        if let Some(unit) = self.subject.price() {
            let sizes = count
                .map_or_else(|| runner.sizes(&USUAL_SIZES, &mut player, pity), |count| Ok(vec![count]))?;
            let digest = terms::digest_of(&self.subject);
            for count in sizes {
                let (price, refusal) = match runner.begin((count, unit), &mut player.clone(), pity)? {
                    Ok(price) => (price, None),
                    Err(refused) => (unit.times(count), Some(say(&self.text(refused.rule, refused.reason)?))),
                };
                let terms = terms::with_price(&digest, self.subject.rules(), &price);
                quote.prices.push(QuotedPrice {
                    count,
                    price,
                    usual_price: unit.times(count),
                    terms,
                    refusal,
                });
            }
        }
        for (index, rule) in self.stack()?.rules().iter().enumerate() {
            // A line that cannot be shown is no reason to keep a player from their pulls.
            let status = self.status(index, &mut runner, (&mut player, pity), say).unwrap_or_else(|error| {
                tracing::warn!("{error}");
                RuleStatus { failed: true, ..RuleStatus::default() }
            });
            quote.rules.push(RuleStatus { plugin: rule.name().to_owned(), ..status });
        }
        Ok(quote)
    }

    fn status(
        &self,
        rule: usize,
        runner: &mut Runner,
        (player, pity): (&mut Participant, Option<&Pity>),
        say: Say,
    ) -> Result<RuleStatus> {
        let say = |text| self.text(rule, text).map(|text| say(&text));
        let status = runner.status(rule, player, pity)?.into_iter().map(say).collect::<Result<_>>()?;
        let quoted = |Choice { prompt, options, chosen }| {
            let mut choice = QuotedChoice { prompt: say(prompt)?, options: Vec::new(), chosen };
            for option in options {
                let prize =
                    |(_, value): &(_, Value)| if let Value::Prize(at) = value { Some(*at) } else { None };
                let entry = option.label.values.iter().find_map(prize);
                choice.options.push(QuotedOption { value: option.value, label: say(option.label)?, entry });
            }
            Ok::<_, Error>(choice)
        };
        let choice =
            runner.choice(rule, player, pity)?.map(|choice| quoted(Choice::clone(&choice))).transpose()?;
        Ok(RuleStatus { status, choice, ..RuleStatus::default() })
    }

    /// Takes the option that `typed` means, of the rule at an index or else of the only one that offers any. It
    /// returns that index, and the option's value.
    pub(crate) fn choose(
        &self,
        runner: &mut Runner,
        (rule, typed): (Option<usize>, &str),
        (player, pity): (&mut Participant, Option<&Pity>),
        dice: &mut impl Dice,
    ) -> Result<(usize, String)> {
        let (rules, mut offered) = (self.subject.rules(), Vec::new());
        for index in (0..rules.len()).filter(|&index| rule.is_none_or(|rule| rule == index)) {
            offered.extend(runner.choice(index, player, pity)?.map(|choice| (index, choice)));
        }
        let (index, choice) = match &offered[..] {
            [] => return Err(Refusal::NoChoice { subject: id_of(&self.subject) }.into()),
            [one] => one,
            several => {
                let names: Vec<String> = several.iter().map(|(index, _)| rules.name_of(*index)).collect();
                return Err(Error::Invalid(format!(
                    "name the plugin whose choice it is: `{}`",
                    names.join("` or `")
                )));
            }
        };
        let typed = &typed[..typed.floor_char_boundary(256)];
        let option = choice.find(typed.trim()).ok_or_else(|| NotFound {
            message: format!("`{}` does not offer `{}`", rules.name_of(*index), typed.escape_debug()),
            hint: names::hint(typed, choice.options.iter().map(|option| option.value.as_str())),
        })?;
        runner.choose((*index, &option.value), player, pity, dice)?;
        Ok((*index, option.value.clone()))
    }
}
