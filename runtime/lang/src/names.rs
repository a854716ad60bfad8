//! The names of the owner's things, such as currencies and banners. A message `name-<kind>-<id>` translates one.

use pullsmith_rules::names::{bare_name, title_case};

use crate::args::fluent_args;
use crate::layer::Layer;
use crate::{Arg, Image, Language, t};

/// What a name is the name of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NameKind {
    Ability,
    Advancement,
    Banner,
    /// A prize that runs a command, or an item or a bundle with a name of its own.
    Command,
    Currency,
    /// The description of a banner or an offer.
    Description,
    /// A Pokémon's form, whose message wraps the species' `$name`.
    Form,
    Gender,
    /// A pity group.
    Group,
    Item,
    Nature,
    Offer,
    Pokemon,
    Rarity,
    /// A rule plugin.
    Rule,
    Set,
    Tier,
    /// A card's energy type.
    Type,
    /// A special kind of pack in a set.
    Variant,
}

impl NameKind {
    /// Each kind, and how the ids of its messages begin.
    pub(crate) const PREFIXES: [(Self, &str); 19] = [
        (Self::Ability, "name-ability-"),
        (Self::Advancement, "name-advancement-"),
        (Self::Banner, "name-banner-"),
        (Self::Command, "name-command-"),
        (Self::Currency, "name-currency-"),
        (Self::Description, "name-description-"),
        (Self::Form, "name-form-"),
        (Self::Gender, "name-gender-"),
        (Self::Group, "name-group-"),
        (Self::Item, "name-item-"),
        (Self::Nature, "name-nature-"),
        (Self::Offer, "name-offer-"),
        (Self::Pokemon, "name-pokemon-"),
        (Self::Rarity, "name-rarity-"),
        (Self::Rule, "name-rule-"),
        (Self::Set, "name-set-"),
        (Self::Tier, "name-tier-"),
        (Self::Type, "name-type-"),
        (Self::Variant, "name-variant-"),
    ];

    /// The kind of thing that a message names, if it names one.
    pub fn of_message(id: &str) -> Option<Self> {
        Self::PREFIXES.iter().find(|(_, prefix)| id.starts_with(prefix)).map(|(kind, _)| *kind)
    }

    /// The ids of the messages that can name the thing `id`: first with its namespace, and then without.
    pub fn message_ids(self, id: &str) -> [String; 2] {
        let prefix = Self::PREFIXES.iter().find(|(kind, _)| *kind == self).map_or("", |(_, prefix)| prefix);
        let is_illegal = |letter: char| !letter.is_ascii_alphanumeric() && letter != '_';
        [id, bare_name(id)].map(|id| format!("{prefix}{}", id.replace(is_illegal, "-")))
    }

    /// The variable that such a message is given, if any.
    pub(crate) fn variable(self) -> Option<&'static str> {
        [(Self::Currency, "count"), (Self::Form, "name")]
            .iter()
            .find(|(kind, _)| *kind == self)
            .map(|it| it.1)
    }
}

impl Language {
    /// The first translation of a name. A built-in one is used only where `applies` accepts its message's id.
    fn translation(
        &self,
        kind: NameKind,
        id: &str,
        args: &[(&str, Arg)],
        applies: impl Fn(&str) -> bool,
    ) -> Option<String> {
        let (ids, args) = (kind.message_ids(id), fluent_args(args));
        let in_layer = |layer: &Layer| {
            ids.iter().find_map(|id| layer.format(id, &args).filter(|_| !layer.is_built_in || applies(id)))
        };
        self.layers().find_map(in_layer)
    }

    /// The name of a thing that the owner's content calls `written`.
    pub fn name(&self, kind: NameKind, id: &str, written: &str) -> String {
        // An owner who calls the tier `legendary` something else does not want the built-in translation.
        let is_unchanged = |id: &str| {
            self.built_in_english().format(id, &fluent_args(&[])).is_some_and(|name| name == written)
        };
        self.translation(kind, id, &[], is_unchanged).unwrap_or_else(|| self.verbatim(written))
    }

    /// The name of a thing that the content knows only by its id, such as an item.
    pub fn name_from_id(&self, kind: NameKind, id: &str) -> String {
        self.translation(kind, id, &[], |_| true).unwrap_or_else(|| self.verbatim(&title_case(bare_name(id))))
    }

    /// A Pokémon's name with a form added, if there is a message for that form.
    pub fn form_name(&self, aspect: &str, name: &str) -> Option<String> {
        self.translation(NameKind::Form, aspect, &[("name", name.into())], |_| true)
    }

    /// What `count` of a currency are called, such as `Wishes`.
    pub fn currency_name(&self, id: &str, count: u64) -> String {
        let currency = self.shared().presentation.currencies.get(id);
        let name = currency.and_then(|currency| currency.name.as_ref());
        let plural = currency.and_then(|currency| currency.plural.as_ref());
        let translation =
            self.translation(NameKind::Currency, id, &[("count", count.into())], |_| name.is_none());
        translation.unwrap_or_else(|| match plural.filter(|_| count != 1).or(name) {
            Some(written) => self.verbatim(written),
            None => self.verbatim(&title_case(id)),
        })
    }

    /// An amount of a currency, such as `1,200 Coins`.
    pub fn money(&self, id: &str, amount: u64) -> String {
        t!(self, "amount-currency", count = amount, name = self.currency_name(id, amount))
    }

    pub fn currency_icon(&self, id: &str) -> Option<&Image> {
        self.shared().icons.get(id)
    }
}
