//! A set's rarities, and the ways that cards and slots spell them.

use pullsmith_rules::limits::RARITIES_PER_SET;
use pullsmith_rules::names::{self, title_case, to_id};
use pullsmith_rules::pack::{FULL_ART, Look, RARE_HOLO, Rarity, STANDARD, Set};

use super::format::SetFile;
use crate::faults::Faults;
use crate::shape::{At, Id};
use crate::source::{Span, quoted};

pub struct Rarities {
    pub list: Vec<Rarity>,
    /// This is false if an error hid some rarities. An unknown rarity may then be one of them, so it is not
    /// reported.
    pub complete: bool,
}

/// An owner may write a template's name with its extension.
pub fn layout_name(typed: &str) -> &str {
    typed.trim_end_matches(".svg")
}

/// Reads a layout's name. Templates are art and not content, so the pipeline checks that one of the owner's exists.
fn layout(typed: &At<Id>, faults: &mut Faults) -> String {
    let name = layout_name(typed);
    if let Some(meant) = [STANDARD, FULL_ART].into_iter().find(|&it| it != name && names::is_typo(name, it)) {
        faults.error(
            typed.span,
            format!("unknown layout {}", quoted(typed)),
            format!("did you mean `{meant}`?"),
        );
    }
    name.to_owned()
}

impl Rarities {
    pub fn declared(file: Option<&SetFile>, faults: &mut Faults) -> Self {
        let mut rarities =
            Self { list: Rarity::built_in(), complete: file.is_some_and(|file| !file.rarities.is_faulty()) };
        let declared = file.map_or(&[][..], |file| file.rarities.items());
        for (index, entry) in declared.iter().enumerate() {
            let Some(id) = entry.id.at() else {
                rarities.complete = false;
                continue;
            };
            if let Some(first) =
                declared[..index].iter().filter_map(|entry| entry.id.at()).find(|first| ****first == ***id)
            {
                faults.repeated(id.span, first.span, &format!("the rarity {}", quoted(id)));
            }
            let rank = rarities.list.iter().position(|known| known.id == ***id).unwrap_or_else(|| {
                rarities.list.push(Rarity::new(id, title_case(id), false));
                rarities.list.len() - 1
            });
            if rank == RARITIES_PER_SET {
                faults.error(
                    entry.span,
                    format!("a set may have at most {RARITIES_PER_SET} rarities"),
                    "merge some of them",
                );
                rarities.complete = false;
                break;
            }
            let rarity = &mut rarities.list[rank];
            rarity.holo = entry.holo.or(rarity.holo);
            rarity.name = entry.name.text().unwrap_or_else(|| rarity.name.clone());
            rarity.look = Look {
                layout: entry.layout.at().map(|typed| layout(typed, faults)),
                finish: entry.finish.get().copied(),
                foil: entry.foil.get().copied(),
            };
        }
        rarities
    }

    pub fn of(set: &Set) -> Self {
        Self { list: set.rarities.clone(), complete: true }
    }

    /// Returns the rank of the rarity that `typed` spells, by id or by name.
    pub fn rank(&self, typed: &str, span: Span, faults: &mut Faults) -> Option<usize> {
        let by_name =
            || self.list.iter().position(|rarity| rarity.name.to_lowercase() == typed.to_lowercase());
        let loosely = || {
            // Folding drops symbols, and `Rare+` is not `rare`.
            let is_plain =
                |text: &str| text.chars().all(|letter| letter.is_alphanumeric() || " _-.".contains(letter));
            let typed = is_plain(typed).then(|| to_id(typed))?;
            let by_id = self.list.iter().position(|rarity| to_id(&rarity.id) == typed);
            let by_name =
                || self.list.iter().position(|rarity| is_plain(&rarity.name) && to_id(&rarity.name) == typed);
            by_id.or_else(by_name).or((typed == "holo_rare").then_some(RARE_HOLO))
        };
        let rank = self.list.iter().position(|rarity| rarity.id == typed).or_else(by_name).or_else(loosely);
        if rank.is_none() && self.complete {
            let hint = names::hint(typed, self.list.iter().map(|rarity| rarity.id.as_str()));
            faults.error(
                span,
                format!("unknown rarity {}", quoted(typed)),
                format!("{hint} (or declare it in the set's `rarities`)"),
            );
        }
        rank
    }
}
