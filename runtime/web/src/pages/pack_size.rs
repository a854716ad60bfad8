//! How many cards a pack really holds. No card comes twice, so a slot runs dry in a set with too few.

use pullsmith_rules::chance::Chance;
use pullsmith_rules::pack::{RARE_HOLO, Set, Slot};
use serde::Serialize;

/// Lists the sheets that a slot can draw from and that have any cards.
fn sheets_of(slot: &Slot, sizes: &[u32]) -> Vec<usize> {
    let may_be_holo = slot.holo_chance.is_some() && slot.weights.len() > 1;
    let takes = |sheet: usize| {
        (sheet == RARE_HOLO && may_be_holo) || slot.weights.iter().any(|&(weighted, _)| weighted == sheet)
    };
    (0..sizes.len()).filter(|&sheet| sizes[sheet] > 0 && takes(sheet)).collect()
}

/// Bounds the number of cards that `slots` take from sheets of these `sizes`. The odds engine would be too slow for a shelf.
fn bounds(slots: &[Slot], sizes: &[u32]) -> (u32, u32) {
    // For each earlier slot, this keeps its sheets, and the fewest and most cards that it took.
    let mut earlier: Vec<(Vec<usize>, u32, u32)> = Vec::new();
    for slot in slots {
        let sheets = sheets_of(slot, sizes);
        let cards: u32 = sheets.iter().map(|&sheet| sizes[sheet]).sum();
        let (mut surely_taken, mut maybe_taken) = (0, 0);
        for (other, fewest, most) in &earlier {
            let shared: u32 =
                other.iter().filter(|sheet| sheets.contains(sheet)).map(|&sheet| sizes[sheet]).sum();
            let elsewhere = other.iter().map(|&sheet| sizes[sheet]).sum::<u32>() - shared;
            surely_taken += fewest.saturating_sub(elsewhere);
            maybe_taken += shared.min(*most);
        }
        let [fewest, most] =
            [maybe_taken, surely_taken].map(|taken| slot.count.min(cards.saturating_sub(taken)));
        earlier.push((sheets, fewest, most));
    }
    let (fewest, most) =
        earlier.iter().fold((0, 0), |sums, (_, fewest, most)| (sums.0 + fewest, sums.1 + most));
    (fewest, most.min(sizes.iter().sum()))
}

/// The number of cards in a set's ordinary pack.
#[derive(Serialize)]
pub struct PackSize {
    most: u32,
    /// This is false if some packs have fewer.
    is_fixed: bool,
}

impl PackSize {
    pub fn of(set: &Set) -> Self {
        let ordinary = set.layouts.iter().find(|layout| layout.chance > Chance::NEVER);
        let in_wrapper =
            |wrapper| ordinary.map_or((0, 0), |layout| bounds(&layout.slots, &set.sheet_sizes(wrapper)));
        let widest = |one: (u32, u32), other: (u32, u32)| (one.0.min(other.0), one.1.max(other.1));
        let (fewest, most) = (0..set.distinct_wrappers()).map(in_wrapper).fold((u32::MAX, 0), widest);
        Self { most, is_fixed: fewest == most }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn slots(slots: &[(u32, &[usize])]) -> Vec<Slot> {
        let slot = |&(count, sheets): &(u32, &[usize])| Slot {
            count,
            weights: sheets.iter().map(|&sheet| (sheet, 1)).collect(),
            holo_chance: None,
        };
        slots.iter().map(slot).collect()
    }

    #[test]
    fn a_slot_takes_only_the_cards_that_are_left() {
        let classic = slots(&[(1, &[2, 3]), (3, &[1]), (7, &[0])]);
        assert_eq!(bounds(&classic, &[32, 32, 16, 16]), (11, 11));
        assert_eq!(bounds(&classic, &[2, 1, 1, 1]), (4, 4));
        assert_eq!(bounds(&classic, &[40, 0, 0, 0]), (7, 7));
        assert_eq!(bounds(&slots(&[(2, &[0]), (2, &[0])]), &[3, 0, 0, 0]), (3, 3));
        // The first slot may take the only rare, which leaves the second empty.
        assert_eq!(bounds(&slots(&[(1, &[0, 2]), (1, &[2])]), &[5, 0, 1, 0]), (1, 2));
    }
}
