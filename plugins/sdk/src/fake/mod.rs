//! A scripted host for `cargo test`. It checks a hook's logic; `pullsmith plugin test` checks its odds.

mod imports;

use std::cell::RefCell;
use std::rc::Rc;

use crate::context::Access;
use crate::{
    BannerRule, CardInfo, Cards, EntryInfo, LocalTime, Pack, Power, Price, PrizeKind, Pull, Recipe, Setup,
    SlotRule, TierInfo,
};

/// The replies that a hook will get. Set those that it asks for, and leave the rest to `..Fake::default()`.
#[derive(Debug, Clone, Default)]
pub struct Fake {
    /// As stored: JSON, or empty for a new player.
    pub state: String,
    /// The state of all players, stored in the same way.
    pub shared: String,
    /// The powers that the owner allows, beside those that the rule needs.
    pub may: Vec<Power>,
    /// Whether storing, throwing dice and adding a bonus panic, as they fail in a hook that only looks.
    pub only_looks: bool,
    /// The pulls or packs in the request. 0 stands for 1.
    pub request_size: u32,
    pub request_index: u32,
    /// What the request costs so far. By default it is 1 wish for each pull or pack.
    pub price: Option<Price>,
    /// The sizes on offer so far. By default they are 1 and 10.
    pub sizes: Option<Vec<u32>>,
    /// Each bonus that the rule has added: the currency or the set, and how much.
    pub bonuses: Vec<(String, u64)>,
    /// What `choose` and `uniform` return, in order. For `chance`, 0 is true and 1 is false.
    pub dice: Vec<u32>,
    pub unix_minutes: i64,
    pub day: i32,
    /// The time in every zone. Without it there are no zones.
    pub time: Option<LocalTime>,

    /// The set, in order of number. It has the four built-in rarities.
    pub cards: Vec<CardInfo>,
    /// The numbers of the cards in the pack.
    pub drawn: Vec<u32>,
    /// The numbers of the player's cards, once for each copy.
    pub owned: Vec<u32>,
    /// The rarities of the slot, which holds one card.
    pub slot: Vec<u32>,
    pub built_in_rarity: Option<u32>,
    /// What an earlier rule answered for the card.
    pub proposed: Option<Cards>,

    pub tiers: Vec<TierInfo>,
    /// By tier: the featured entries, and then the others.
    pub pools: Vec<[Vec<EntryInfo>; 2]>,
    /// The entries of every side of every pool, where there are no `pools`.
    pub entries: Vec<EntryInfo>,
    /// The species that the player has won, once for each win.
    pub won: Vec<String>,
    /// By tier.
    pub misses: Vec<u32>,
    /// The tiers whose guarantee the player holds.
    pub guaranteed: Vec<u32>,
    pub tier: u32,
    pub featured: bool,
    pub entry: u32,
    pub recipe: Option<Recipe>,
}

/// A card with nothing but a number and a rarity.
pub fn card(number: u32, rarity: u32) -> CardInfo {
    let (name, tags) = (format!("Card {number}"), Vec::new());
    CardInfo {
        number,
        name,
        rarity,
        tags,
        supertype: None,
        energy_type: None,
        hp: None,
        pokedex: None,
        evolves_from_pokedex: None,
    }
}

/// A tier with nothing but an id.
pub fn tier(id: &str) -> TierInfo {
    TierInfo { id: id.to_owned(), chance: 0.0, featured_chance: 0.5, guarantee: false }
}

/// An entry that gives a Pokémon.
pub fn pokemon(species: &str, weight: u64) -> EntryInfo {
    EntryInfo { kind: PrizeKind::Pokemon, id: species.to_owned(), weight }
}

impl Fake {
    /// A fake whose `time`, `unix_minutes` and `day` are all this time of a server in UTC.
    pub fn at((year, month, day): (i16, u8, u8), (hour, minute): (u8, u8)) -> Self {
        // Years are counted from March, so that a leap day is the last of its year.
        let (years, months) = (i32::from(year) - i32::from(month < 3), (i32::from(month) + 9) % 12);
        let leap_days = years / 4 - years / 100 + years / 400;
        let days = 365 * years + leap_days + (153 * months + 2) / 5 + i32::from(day) - 719_469;
        let weekday = (days + 3).rem_euclid(7) as u8 + 1;
        Self {
            time: Some(LocalTime { year, month, day, weekday, hour, minute }),
            unix_minutes: (i64::from(days) * 24 + i64::from(hour)) * 60 + i64::from(minute),
            day: days,
            ..Self::default()
        }
    }

    fn access(&self) -> Access {
        if self.only_looks { Access::Read } else { Access::Write }
    }

    fn setup(mut self, needs: &[Power]) -> Setup {
        self.may.extend(needs);
        Setup { fake: Rc::new(RefCell::new(self)) }
    }

    pub fn pack<Rule: SlotRule>(self) -> Pack<Rule::State> {
        let access = self.access();
        Pack::new(self.setup(Rule::NEEDS), Rule::upgrade, access)
    }

    pub fn pull<Rule: BannerRule>(self) -> Pull<Rule::State> {
        let access = self.access();
        Pull::new(self.setup(Rule::NEEDS), Rule::upgrade, access)
    }

    /// Runs a pull's hooks from `tier` to `won`, with the fake's `tier`, `featured` and `entry` as the host's roll.
    /// `price` runs before a request's first pull, and `paid` after its last. It returns the fake as they leave it,
    /// with what was won in those three, and what was charged in `price`.
    pub fn play<Rule: BannerRule>(mut self, rule: &Rule) -> Self {
        if self.request_index == 0 {
            let price = rule.price(&Self { only_looks: true, ..self.clone() }.pull::<Rule>());
            self.price = Some(price.unwrap_or_else(|| self.request_price()));
        }
        let pull = self.pull::<Rule>();
        let tier = rule.tier(&pull).unwrap_or_else(|| pull.tier());
        pull.fake.borrow_mut().tier = tier;
        let featured = rule.featured(&pull).unwrap_or_else(|| pull.featured());
        pull.fake.borrow_mut().featured = featured;
        let entry = rule.entry(&pull).unwrap_or_else(|| pull.entry());
        pull.fake.borrow_mut().entry = entry;
        let recipe = pull.fake().recipe.map(|recipe| rule.finish(&pull).unwrap_or(recipe));
        pull.fake.borrow_mut().recipe = recipe;
        rule.won(&pull);
        if pull.request_index() + 1 == pull.request_size() {
            rule.paid(&pull);
        }
        pull.fake()
    }
}

impl Setup {
    /// Returns the fake as the hooks have left it so far.
    pub fn fake(&self) -> Fake {
        self.fake.borrow().clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An older build kept a bare number.
    #[derive(serde::Deserialize)]
    struct Pair {}

    impl SlotRule for Pair {
        type State = (u32, bool);

        fn upgrade(stored: &str) -> (u32, bool) {
            (stored.parse().unwrap_or(0), false)
        }
    }

    #[test]
    fn state_that_no_longer_reads_is_upgraded_and_stored() {
        let pack = Fake { state: "3".into(), ..Fake::default() }.pack::<Pair>();
        assert_eq!(pack.state(), (3, false));
        assert_eq!(pack.fake.borrow().state, "[3,false]");
    }

    #[test]
    fn a_date_gives_its_day_and_weekday() {
        let of =
            |date| Some(Fake::at(date, (0, 1))).map(|it| (it.day, it.unix_minutes, it.time.unwrap().weekday));
        assert_eq!(of((1970, 1, 1)), Some((0, 1, 4)));
        assert_eq!(of((2028, 2, 29)), Some((21_243, 30_589_921, 2)));
    }

    #[test]
    #[should_panic(expected = "the rule lacks Power::Bonus")]
    fn a_power_that_the_rule_does_not_declare_is_refused() {
        Fake::default().pack::<Pair>().add_currency("dust", 1);
    }

    #[test]
    #[should_panic(expected = "a hook that only looks cannot store")]
    fn a_price_that_stores_is_refused() {
        #[derive(serde::Deserialize)]
        struct Storing {}

        impl BannerRule for Storing {
            type State = bool;

            fn price(&self, pull: &Pull<bool>) -> Option<Price> {
                pull.set_state(true);
                None
            }
        }
        Fake::default().play(&Storing {});
    }

    #[test]
    fn the_default_state_is_stored_as_a_new_players() {
        let pack = Fake { state: "[3,true]".into(), ..Fake::default() }.pack::<Pair>();
        pack.set_state((0, false));
        assert_eq!(pack.fake.borrow().state, "");
    }
}
