//! Gives each row its number. Players' cards are stored by number, so a card keeps its own for good, and a
//! number is never given out twice.

use std::collections::{BTreeSet, HashMap, VecDeque};

use pullsmith_rules::pack::Card;
use strsim::osa_distance;

use super::list::printed;

/// If more cards than this have no row, the list was replaced rather than corrected.
const MOST_RESPELT: usize = 50;

/// The ways in which a row can be matched to an existing card.
#[derive(Clone, Copy, PartialEq)]
enum MatchBy {
    Id,
    PrintedAndName,
    NameAndFace,
    NameAndRarity,
    Name,
    Printed,
}

impl MatchBy {
    const SUREST_FIRST: [Self; 6] =
        [Self::Id, Self::PrintedAndName, Self::NameAndFace, Self::NameAndRarity, Self::Name, Self::Printed];

    fn key(self, card: &Card) -> Option<String> {
        let name = card.name.to_lowercase();
        match self {
            Self::Id => card.id.clone(),
            Self::PrintedAndName => Some(format!("{}\n{name}", printed(card)?)),
            Self::NameAndFace => {
                Some(format!("{:?}", (name, card.rarity, card.hp, &card.energy_type, &card.text)))
            }
            Self::NameAndRarity => Some(format!("{name}\n{}", card.rarity)),
            Self::Name => Some(name),
            Self::Printed => printed(card),
        }
    }
}

/// Finds the card that each row already is. It may be in the set, or an earlier import may have removed it.
pub fn recognise<'a>(rows: &[Card], current: &'a [Card], retired: &'a [Card]) -> Vec<Option<&'a Card>> {
    let mut found: Vec<Option<&Card>> = vec![None; rows.len()];
    let mut taken = BTreeSet::new();
    for match_by in MatchBy::SUREST_FIRST {
        // A new name at a known number counts as a correction only if that card is still in the set.
        let retired = if match_by == MatchBy::Printed { &[] } else { retired };
        let mut waiting: HashMap<String, VecDeque<&Card>> = HashMap::new();
        for card in current.iter().chain(retired).filter(|card| !taken.contains(&card.number)) {
            if let Some(key) = match_by.key(card) {
                waiting.entry(key).or_default().push_back(card);
            }
        }
        for (row, found) in rows.iter().zip(&mut found).filter(|(_, found)| found.is_none()) {
            let Some(cards) = match_by.key(row).and_then(|key| waiting.get_mut(&key)) else { continue };
            let ids_decide = row.id.is_some() && !matches!(match_by, MatchBy::Id | MatchBy::PrintedAndName);
            let position = cards.iter().position(|card| !ids_decide || card.id.is_none());
            *found = position.and_then(|position| cards.remove(position));
            taken.extend(found.map(|card| card.number));
        }
    }
    let mut unmatched: Vec<&Card> = current.iter().filter(|card| !taken.contains(&card.number)).collect();
    if unmatched.len() <= MOST_RESPELT {
        for (row, found) in rows.iter().zip(&mut found).filter(|(_, found)| found.is_none()) {
            *found =
                unmatched.iter().position(|card| is_respelt(card, row)).map(|index| unmatched.remove(index));
        }
    }
    found
}

/// Returns whether a row with no number or id only corrects the spelling of a card's name. Pidgey and Pidgeot are
/// spelt alike too, so a card that is known to be one species never becomes another.
fn is_respelt(card: &Card, row: &Card) -> bool {
    let is_anonymous = row.id.is_none() && printed(row).is_none();
    let digits = |name: &str| name.replace(|letter: char| !letter.is_numeric(), "");
    is_anonymous
        && card.rarity == row.rarity
        && card.pokedex.is_none_or(|species| row.pokedex == Some(species))
        && digits(&card.name) == digits(&row.name)
        && osa_distance(&card.name, &row.name) <= 1 + card.name.len() / 10
}

/// Numbers `rows`, given what each `was` and the numbers ever `used`. A row that cannot have the number
/// that is printed on it keeps that as its label.
pub fn assign(rows: &mut [Card], was: &[Option<&Card>], mut used: BTreeSet<u32>) {
    let mut new = Vec::new();
    for (row, was) in rows.iter_mut().zip(was) {
        match was {
            Some(was) => {
                row.label = printed(row).or_else(|| was.label.clone());
                renumber(row, was.number);
            }
            None => new.push(row),
        }
    }
    // Only rows with no number of any kind go by their order in the list.
    new.sort_by_cached_key(|row| printed(row).map(|text| (natural_order(&text), row.id.clone())).ok_or(()));
    new.retain(|row| row.number == 0 || !used.insert(row.number));
    for (row, number) in new.into_iter().zip(used.last().map_or(1, |last| last + 1)..) {
        renumber(row, number);
    }
}

fn renumber(card: &mut Card, number: u32) {
    card.label = printed(card).filter(|printed| *printed != number.to_string());
    card.number = number;
}

/// Returns a sort key that puts `H2` before `H10`.
fn natural_order(label: &str) -> (String, u64, String) {
    let rest = label.trim_start_matches(|letter: char| !letter.is_ascii_digit());
    let digits = rest.split(|letter: char| !letter.is_ascii_digit()).next().unwrap_or_default();
    (label[..label.len() - rest.len()].to_owned(), digits.parse().unwrap_or(0), label.to_owned())
}
