//! Finds the card that a person means by `SET/NUMBER` or `SET/NUMBER/PRINT`.

use super::{Card, CardId, Print, Set};
use crate::names;
use crate::not_found::NotFound;

#[derive(Debug, Clone, Copy)]
pub struct NamedCard<'a> {
    pub set: &'a Set,
    pub card: &'a Card,
    /// It is `None` if no print was named.
    pub print: Option<Print>,
}

fn shown(typed: &str) -> String {
    typed.chars().take(80).flat_map(char::escape_debug).collect()
}

impl<'a> NamedCard<'a> {
    /// `find_set` looks up the part before the first `/`. A card's printed label can stand for its number.
    pub fn find(
        typed: &str,
        find_set: impl FnOnce(&str) -> Result<&'a Set, NotFound>,
    ) -> Result<Self, NotFound> {
        let mut parts = typed.trim().splitn(3, '/');
        let Some((set, number)) = parts.next().zip(parts.next()) else {
            let hint = "write its set and its number, such as `base1/4`".to_owned();
            return Err(NotFound { message: format!("`{}` is not a card", shown(typed)), hint });
        };
        let set = find_set(set)?;
        let is_labelled =
            |card: &&Card| card.label.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(number));
        let by_number = number.parse().ok().and_then(|number| set.card(number));
        let card = by_number.or_else(|| set.cards.iter().find(is_labelled)).ok_or_else(|| NotFound {
            message: format!("`{}` has no card `{}`", set.id, shown(number)),
            hint: match set.cards.first().zip(set.cards.last()) {
                Some((first, last)) => format!("its numbers run from {} to {}", first.number, last.number),
                None => "it has no cards yet".to_owned(),
            },
        })?;
        let print = |typed: &str| {
            Print::named(typed).ok_or_else(|| NotFound {
                message: format!("there is no print `{}`", shown(typed)),
                hint: names::hint(typed, Print::ALL.map(Print::name)),
            })
        };
        Ok(Self { set, card, print: parts.next().map(print).transpose()? })
    }

    /// Returns the print that it has unless a sheet says otherwise.
    pub fn own_print(&self) -> Print {
        Print::of(self.set.rarities[self.card.rarity].holo)
    }

    pub fn in_print(&self, print: Print) -> CardId {
        CardId { set: self.set.id.clone(), number: self.card.number, print }
    }

    /// Returns the card to make a new copy of. Only a print that the set has can be made, since no other has a picture.
    pub fn to_make(&self) -> Result<CardId, NotFound> {
        let extras = self.set.extras().filter(|it| it.own.is_some() && it.card.number == self.card.number);
        let prints: Vec<Print> = [self.own_print()].into_iter().chain(extras.map(|it| it.print)).collect();
        match self.print.unwrap_or(prints[0]) {
            print if prints.contains(&print) => Ok(self.in_print(print)),
            print => Err(NotFound {
                message: format!(
                    "card {} of `{}` has no {} print",
                    self.card.number,
                    self.set.id,
                    print.name()
                ),
                hint: names::hint("", prints.iter().map(|print| print.name())),
            }),
        }
    }
}
