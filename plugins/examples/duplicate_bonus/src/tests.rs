use pullsmith_sdk::fake::{Fake, card, pokemon};

use super::*;

fn rule() -> DuplicateBonus {
    DuplicateBonus { currency: "dust".into(), amount: 5 }
}

#[test]
fn a_species_pays_from_its_second_win() {
    let bonuses = |won: &str| {
        Fake { entries: vec![pokemon("mew", 1)], won: vec![won.into()], ..Fake::default() }
            .play(&rule())
            .bonuses
    };
    assert_eq!((bonuses("abra"), bonuses("mew")), (vec![], vec![("dust".into(), 5)]));
}

#[test]
fn each_card_that_was_owned_pays() {
    let cards = (1..=4).map(|number| card(number, COMMON)).collect();
    let pack = Fake { cards, drawn: vec![1, 2, 3], owned: vec![1, 3, 4], ..Fake::default() }
        .pack::<DuplicateBonus>();
    SlotRule::won(&rule(), &pack);
    assert_eq!(pack.fake().bonuses.len(), 2);
}
