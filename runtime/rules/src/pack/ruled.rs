//! Rolls a pack under a slot rule, in steps: each card in turn, then the finish. The odds engine walks
//! these same steps.

use super::draft::Draft;
use super::{Cards, OpenedPack, Set};
use crate::dice::{Decided, Dice};
use crate::plugin::{Answer, Cause, Fault, Hook, Participant, Query, Reads, Reply, Runner, Scene};

/// One card of one slot of one layout, by index.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Place {
    pub layout: usize,
    pub slot: usize,
    pub position: u32,
}

pub struct RuledSet<'a> {
    pub(crate) set: &'a Set,
    pub(crate) empty: Draft,
    layout_weights: Vec<u64>,
}

impl<'a> RuledSet<'a> {
    pub fn new(set: &'a Set) -> Self {
        Self { set, empty: Draft::new(set), layout_weights: set.layout_weights() }
    }

    /// The cards count as the player's from then on.
    pub fn open(
        &self,
        runner: &mut Runner,
        player: &mut Participant,
        wrapper: &str,
        dice: &mut impl Dice,
    ) -> Result<OpenedPack, Fault> {
        let (layout, hand) = self.roll(runner, player, dice)?;
        self.give(&hand, player);
        Ok(self.set.opened_pack(wrapper, layout, &hand))
    }

    /// `hand` holds indices into the set's cards.
    pub(crate) fn give(&self, hand: &[u32], player: &mut Participant) {
        hand.iter().for_each(|&card| player.gain(&self.set.cards[card as usize].number.to_string()));
    }

    /// The index of the pack's layout, and those of its cards, commons first.
    pub(crate) fn roll(
        &self,
        runner: &mut Runner,
        player: &mut Participant,
        dice: &mut impl Dice,
    ) -> Result<(usize, Vec<u32>), Fault> {
        let layout = if self.layout_weights.len() == 1 { 0 } else { dice.choose(&self.layout_weights) };
        dice.decided(Decided::Layout(layout));
        Ok((layout, self.fill(layout, runner, player, dice)?.deal(dice)))
    }

    pub(crate) fn fill(
        &self,
        layout: usize,
        runner: &mut Runner,
        player: &mut Participant,
        dice: &mut impl Dice,
    ) -> Result<Draft, Fault> {
        let mut draft = self.empty.clone();
        for place in self.places(layout) {
            self.draw(place, &mut draft, runner, player, dice)?;
        }
        self.finish(&mut draft, runner, player, dice)?;
        Ok(draft)
    }

    pub(crate) fn places(&self, layout: usize) -> impl Iterator<Item = Place> {
        let slots = self.set.layouts[layout].slots.iter().enumerate();
        slots.flat_map(move |(slot, it)| (0..it.count).map(move |position| Place { layout, slot, position }))
    }

    /// Fills one place, and gives the rank of its card. It stays empty where the slot has run dry.
    pub(crate) fn draw(
        &self,
        place: Place,
        draft: &mut Draft,
        runner: &mut Runner,
        player: &mut Participant,
        dice: &mut impl Dice,
    ) -> Result<Option<usize>, Fault> {
        let mut scene = PackScene { set: self.set, draft, place: Some(place), built_in: None };
        let among = match runner.run(Hook::Card, &mut scene, player, dice)? {
            Answer::Cards(among) => among,
            _ => match scene.built_in_rarity(place, dice) {
                Some(rank) => Cards::Rarity(rank as u32),
                None => return Ok(None),
            },
        };
        runner.charge(Hook::Card, search_fuel(self.set, draft, &among))?;
        let rank =
            draft.draw(self.set, &among, dice).map_err(|cause| runner.rule.fault(Hook::Card, cause))?;
        dice.decided(Decided::ForRule);
        Ok(Some(rank))
    }

    pub(crate) fn finish(
        &self,
        draft: &mut Draft,
        runner: &mut Runner,
        player: &mut Participant,
        dice: &mut impl Dice,
    ) -> Result<(), Fault> {
        let mut scene = PackScene { set: self.set, draft, place: None, built_in: None };
        runner.run(Hook::Finish, &mut scene, player, dice).map(drop)
    }
}

/// The flat charges cover this many piles. A rule can divide a set into one for each card.
const USUAL_PILES: usize = 64;

fn search_fuel(set: &Set, draft: &Draft, among: &Cards) -> u64 {
    let more_piles = draft.pile_count().saturating_sub(USUAL_PILES) as u64;
    if among.is_by_rarity() { 100 + 5 * more_piles } else { 30 * set.cards.len() as u64 + 100 * more_piles }
}

struct PackScene<'a> {
    set: &'a Set,
    draft: &'a mut Draft,
    /// None once the pack is full.
    place: Option<Place>,
    /// The host's own pick for this place, once it is rolled.
    built_in: Option<Option<usize>>,
}

impl PackScene<'_> {
    fn built_in_rarity(&mut self, place: Place, dice: &mut impl Dice) -> Option<usize> {
        let slot = &self.set.layouts[place.layout].slots[place.slot];
        *self.built_in.get_or_insert_with(|| {
            slot.pick_rarity(self.draft.left(), dice).inspect(|&rank| dice.decided(Decided::Rarity(rank)))
        })
    }

    fn place(&self) -> Result<Place, Cause> {
        self.place.ok_or_else(|| Cause::Invalid("asked about the slot outside the `card` hook".to_owned()))
    }
}

impl Scene for PackScene<'_> {
    fn ask(
        &mut self,
        query: &Query,
        player: &mut Participant,
        reads: &mut Reads,
        dice: &mut impl Dice,
    ) -> Result<Reply, Cause> {
        let set = self.set;
        reads.holdings |= matches!(query, Query::Missing(_) | Query::Copies(_));
        Ok(match query {
            Query::Slot => {
                let Place { layout, slot, position } = self.place()?;
                Reply::Numbers([layout as u32, slot as u32, position][..].into())
            }
            Query::BuiltInRarity => {
                self.built_in_rarity(self.place()?, dice).map_or(Reply::Nothing, Reply::number)
            }
            Query::Count(among) => Reply::number(self.draft.count(set, among, dice)?),
            Query::Drawn(among) => Reply::Numbers(self.draft.settle(set, among, dice)?.into()),
            Query::Swap { out, into } => {
                self.draft.discard(set, out, dice)?;
                self.draft.draw(set, into, dice)?;
                Reply::Nothing
            }
            Query::Missing(among) => Reply::Numbers(
                among.select(set)?.filter(|number| player.tell(&number.to_string()) == 0).collect(),
            ),
            Query::Copies(number) => Reply::number(player.tell(&set.named_card(*number)?.number.to_string())),
            _ => return Err(Cause::Invalid("asked about a banner while filling a pack".to_owned())),
        })
    }

    fn cost(&self, query: &Query) -> u64 {
        let search = |among| search_fuel(self.set, self.draft, among);
        match query {
            Query::Count(among) => search(among),
            Query::Swap { out, into } => search(out) + search(into),
            Query::Drawn(_) | Query::Missing(_) => 50 * self.set.cards.len() as u64,
            _ => 0,
        }
    }
}
