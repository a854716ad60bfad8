//! Tells which kind of prize an entry names.

use pullsmith_rules::banner::PrizeKind;

use super::format::EntryFile;
use crate::faults::Faults;
use crate::source::Span;

pub fn of(file: &EntryFile, span: Span, faults: &mut Faults) -> Option<PrizeKind> {
    let is_given = |kind: &PrizeKind| match kind {
        PrizeKind::Pokemon => !file.pokemon.is_absent(),
        PrizeKind::Item => !file.item.is_absent(),
        PrizeKind::Pack => !file.pack.is_absent(),
        PrizeKind::Currency => !file.currency.is_absent(),
        PrizeKind::Command => !file.command.is_absent(),
        PrizeKind::Card => !file.card.is_absent(),
        PrizeKind::Bundle => !file.bundle.is_absent(),
    };
    let given: Vec<PrizeKind> = PrizeKind::ALL.into_iter().filter(is_given).collect();
    let [kind] = given[..] else {
        let message = match given.len() {
            0 => "the entry names no prize".to_owned(),
            _ => format!("the entry names more than one prize: {}", listed(&given)),
        };
        faults.error(span, message, format!("give it exactly one of {}", listed(&PrizeKind::ALL)));
        return None;
    };
    refuse_foreign_keys(file, kind, faults);
    Some(kind)
}

/// Lists the keys of one or more kinds for a message, with "and" before the last.
fn listed(kinds: &[PrizeKind]) -> String {
    let keys: Vec<String> = kinds.iter().map(|kind| format!("`{}`", kind.name())).collect();
    match keys.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => keys.concat(),
    }
}

/// Refuses the keys of other kinds of prize. Otherwise `amount: 5` on an item would silently give one item.
fn refuse_foreign_keys(file: &EntryFile, kind: PrizeKind, faults: &mut Faults) {
    use PrizeKind::{Bundle, Card, Command, Currency, Item, Pack, Pokemon};
    let keys = [
        ("count", file.count.span(), &[Item, Pack, Card][..]),
        ("amount", file.amount.span(), &[Currency]),
        ("name", file.name.span(), &[Command, Item, Bundle]),
        ("components", file.components.span(), &[Item]),
        ("level", file.level.span(), &[Pokemon]),
        ("shiny_chance", file.shiny_chance.span(), &[Pokemon]),
        ("nature", file.nature.span(), &[Pokemon]),
        ("ability", file.ability.span(), &[Pokemon]),
        ("gender", file.gender.span(), &[Pokemon]),
        ("aspects", file.aspects.span(), &[Pokemon]),
        ("held_item", file.held_item.span(), &[Pokemon]),
        ("ivs", file.ivs.span(), &[Pokemon]),
        ("perfect_ivs", file.perfect_ivs.span(), &[Pokemon]),
    ];
    let own: Vec<&str> =
        keys.iter().filter(|(.., kinds)| kinds.contains(&kind)).map(|(key, ..)| *key).collect();
    let kind = kind.name();
    for (key, span, _) in keys.iter().filter(|(key, ..)| !own.contains(key)) {
        if let Some(span) = span {
            faults.error(
                *span,
                format!("`{key}` does not go with `{kind}`"),
                format!("`{kind}` takes `weight`, `{}`", own.join("`, `")),
            );
        }
    }
}
