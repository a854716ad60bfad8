//! The fake's answers to the imports, under their own names.

use super::Fake;
use crate::{
    CardInfo, Cards, EntryInfo, LocalTime, Place, Power, Price, Prize, RARE_HOLO, RarityInfo, Recipe,
    SlotInfo, TierInfo,
};

impl Fake {
    pub(crate) fn log(&self, line: &str) {
        println!("{line}");
    }

    pub(crate) fn state(&self) -> String {
        self.state.clone()
    }

    pub(crate) fn set_state(&mut self, state: &str) {
        self.act("store");
        state.clone_into(&mut self.state);
    }

    pub(crate) fn may(&self, power: Power) -> bool {
        self.may.contains(&power)
    }

    fn act(&self, what: &str) {
        assert!(!self.only_looks, "a hook that only looks cannot {what}");
    }

    fn require(&self, power: Power) {
        assert!(self.may(power), "the rule lacks {power:?}; add it to `NEEDS`");
    }

    pub(crate) fn shared_state(&self) -> String {
        self.require(Power::SharedState);
        self.shared.clone()
    }

    pub(crate) fn set_shared_state(&mut self, state: &str) {
        self.require(Power::SharedState);
        self.act("store");
        state.clone_into(&mut self.shared);
    }

    pub(crate) fn request_size(&self) -> u32 {
        self.request_size.max(1)
    }

    pub(crate) fn request_index(&self) -> u32 {
        self.request_index
    }

    pub(crate) fn request_price(&self) -> Price {
        self.price
            .clone()
            .unwrap_or(Price { currency: "wish".to_owned(), amount: self.request_size().into() })
    }

    pub(crate) fn offered_sizes(&self) -> Vec<u32> {
        self.sizes.clone().unwrap_or(vec![1, 10])
    }

    pub(crate) fn add_currency(&mut self, currency: &str, amount: u64) {
        self.require(Power::Bonus);
        self.act("add a bonus");
        self.bonuses.push((currency.to_owned(), amount));
    }

    pub(crate) fn add_packs(&mut self, set: &str, count: u32) {
        self.add_currency(set, count.into());
    }

    pub(crate) fn day(&self) -> i32 {
        self.day
    }

    pub(crate) fn server_time(&self) -> LocalTime {
        self.time.expect("the fake has no `time`; start from `Fake::at`")
    }

    pub(crate) fn unix_minutes(&self) -> i64 {
        self.unix_minutes
    }

    pub(crate) fn time_in(&self, _zone: &str) -> Option<LocalTime> {
        self.time
    }

    pub(crate) fn choose(&mut self, weights: &[u64]) -> u32 {
        let index = self.uniform(weights.len() as u32);
        assert!(weights[index as usize] > 0, "the fake's die shows {index}, which has no weight");
        index
    }

    pub(crate) fn uniform(&mut self, n: u32) -> u32 {
        self.act("throw dice");
        assert!(!self.dice.is_empty(), "the rule threw more dice than the fake has");
        assert!(self.dice[0] < n, "the fake's die shows {}, which is not below {n}", self.dice[0]);
        self.dice.remove(0)
    }

    pub(crate) fn rarities(&self) -> Vec<RarityInfo> {
        let ids = ["common", "uncommon", "rare", "rare_holo"];
        (0..).zip(ids).map(|(rank, id)| RarityInfo { id: id.to_owned(), holo: rank == RARE_HOLO }).collect()
    }

    pub(crate) fn select(&self, among: &Cards) -> Vec<u32> {
        let is_among = |card: &&CardInfo| match among {
            Cards::All => true,
            Cards::Rarity(rank) => card.rarity == *rank,
            Cards::Holo => card.rarity == RARE_HOLO,
            Cards::EnergyType(name) => {
                card.energy_type.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(name))
            }
            Cards::Tag(tag) => card.tags.contains(tag),
            Cards::Pokedex(number) => card.pokedex == Some(*number),
            Cards::Numbers(numbers) => numbers.contains(&card.number),
        };
        self.cards.iter().filter(is_among).map(|card| card.number).collect()
    }

    pub(crate) fn describe(&self, number: u32) -> CardInfo {
        self.cards.iter().find(|card| card.number == number).expect("the fake has no such card").clone()
    }

    pub(crate) fn missing(&self, among: &Cards) -> Vec<u32> {
        self.select(among).into_iter().filter(|number| !self.owned.contains(number)).collect()
    }

    pub(crate) fn copies(&self, number: u32) -> u64 {
        self.owned.iter().filter(|&&owned| owned == number).count() as u64
    }

    pub(crate) fn count(&self, among: &Cards) -> u32 {
        self.drawn(among).len() as u32
    }

    pub(crate) fn drawn(&self, among: &Cards) -> Vec<u32> {
        self.select(among).into_iter().filter(|number| self.drawn.contains(number)).collect()
    }

    /// Takes the lowest number on each side, where the host would draw.
    pub(crate) fn swap(&mut self, out: &Cards, into: &Cards) {
        let gone = *self.drawn(out).first().expect("the pack holds none of `out`");
        self.drawn.retain(|&number| number != gone);
        let new = self.select(into).into_iter().find(|number| !self.drawn.contains(number));
        self.drawn.push(new.expect("the pack holds all of `into`"));
    }

    pub(crate) fn slot(&self) -> SlotInfo {
        SlotInfo { pack_variant: None, index: 0, count: 1, position: 0, rarities: self.slot.clone() }
    }

    pub(crate) fn built_in_rarity(&self) -> Option<u32> {
        self.built_in_rarity
    }

    pub(crate) fn proposed(&self) -> Option<Cards> {
        self.proposed.clone()
    }

    pub(crate) fn tiers(&self) -> Vec<TierInfo> {
        self.tiers.clone()
    }

    pub(crate) fn entries(&self, tier: u32, featured: bool) -> Vec<EntryInfo> {
        self.pools.get(tier as usize).map_or(&self.entries, |pool| &pool[usize::from(!featured)]).clone()
    }

    pub(crate) fn prizes(&self) -> Vec<Prize> {
        let sides = (0..self.pools.len() as u32).flat_map(|tier| [(tier, true), (tier, false)]);
        let of_side = |(tier, featured)| {
            (0..self.entries(tier, featured).len() as u32).map(move |entry| Place { tier, featured, entry })
        };
        sides.flat_map(of_side).map(|place| self.prize_at(place)).collect()
    }

    pub(crate) fn won_prize(&self) -> Prize {
        self.prize_at(Place { tier: self.tier, featured: self.featured, entry: self.entry })
    }

    fn prize_at(&self, place: Place) -> Prize {
        let mut entries = self.entries(place.tier, place.featured).into_iter();
        let EntryInfo { kind, id, weight } =
            entries.nth(place.entry as usize).expect("the fake has no such entry");
        Prize { place, kind, id, weight }
    }

    pub(crate) fn has_won(&self, species: &str) -> bool {
        self.times_won(species) > 0
    }

    pub(crate) fn times_won(&self, species: &str) -> u64 {
        self.won.iter().filter(|won| *won == species).count() as u64
    }

    pub(crate) fn misses(&self, tier: u32) -> u32 {
        self.misses.get(tier as usize).copied().unwrap_or(0)
    }

    pub(crate) fn guaranteed(&self, tier: u32) -> bool {
        self.guaranteed.contains(&tier)
    }

    pub(crate) fn tier(&self) -> u32 {
        self.tier
    }

    pub(crate) fn featured(&self) -> bool {
        self.featured
    }

    pub(crate) fn entry(&self) -> u32 {
        self.entry
    }

    pub(crate) fn won_recipe(&self) -> Recipe {
        self.recipe.expect("the fake has no recipe")
    }
}
