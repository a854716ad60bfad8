//! Fills a pack under a slot rule. The rule's hooks propose cards, and this module checks each proposal.

use super::{Answer, Cause, Fault, Hook, Participant, Query, Reads, Reply, RollContext, Runner};
use crate::dice::{Decided, Dice};
use crate::pack::{Cards, Filler, OpenedPack, PackRoller, PartialPack, Set, Slot, SlotPosition};

impl PackRoller<'_> {
    /// Opens a pack under the rule of `runner`. The cards count as the player's from then on.
    pub fn open_ruled(
        &mut self,
        runner: &mut Runner,
        player: &mut Participant,
        wrapper: &str,
        dice: &mut impl Dice,
    ) -> Result<OpenedPack, Fault> {
        let set = self.set;
        let (layout, hand) = self.roll_with(&mut RuleFiller { set, runner, player }, dice)?;
        player.gain_cards(set, hand);
        Ok(set.opened_pack(wrapper, layout, hand))
    }
}

impl Participant {
    /// `hand` holds indices into the set's cards.
    pub(crate) fn gain_cards(&mut self, set: &Set, hand: &[u32]) {
        hand.iter().for_each(|&card| self.gain(&set.cards[card as usize].number.to_string()));
    }
}

/// Fills each position as the rule's `card` hook says, or by the slot's weights if the hook proposes nothing.
pub(crate) struct RuleFiller<'a, 'rule> {
    pub set: &'a Set,
    pub runner: &'a mut Runner<'rule>,
    pub player: &'a mut Participant,
}

impl Filler for RuleFiller<'_, '_> {
    type Error = Fault;

    fn fill(
        &mut self,
        position: SlotPosition,
        slot: &Slot,
        pack: &mut PartialPack,
        dice: &mut impl Dice,
    ) -> Result<Option<usize>, Fault> {
        let Self { set, runner, player } = self;
        let mut context = PackContext { set, pack, position: Some(position), built_in: None };
        let among = match runner.run(Hook::Card, &mut context, player, dice)? {
            Answer::Cards(among) => among,
            _ => match context.built_in_rarity(slot, dice) {
                Some(rank) => Cards::Rarity(rank as u32),
                None => return Ok(None),
            },
        };
        runner.charge(Hook::Card, search_fuel(set, pack, &among))?;
        let sheet = pack.draw(set, &among, dice).map_err(|bad| runner.rule.fault(Hook::Card, bad.into()))?;
        dice.decided(Decided::ForRule);
        Ok(Some(sheet))
    }

    fn finish(&mut self, pack: &mut PartialPack, dice: &mut impl Dice) -> Result<(), Fault> {
        let mut context = PackContext { set: self.set, pack, position: None, built_in: None };
        self.runner.run(Hook::Finish, &mut context, self.player, dice).map(drop)
    }
}

/// The flat charges cover this many piles. A rule can divide a set into one for each card.
const USUAL_PILES: usize = 64;

fn search_fuel(set: &Set, pack: &PartialPack, among: &Cards) -> u64 {
    let more_piles = pack.pile_count().saturating_sub(USUAL_PILES) as u64;
    if among.is_by_rarity() { 100 + 5 * more_piles } else { 30 * set.cards.len() as u64 + 100 * more_piles }
}

struct PackContext<'a> {
    set: &'a Set,
    pack: &'a mut PartialPack,
    /// The position being filled, or `None` once the pack is full.
    position: Option<SlotPosition>,
    /// The host's own pick for this position, once it is rolled.
    built_in: Option<Option<usize>>,
}

impl PackContext<'_> {
    fn built_in_rarity(&mut self, slot: &Slot, dice: &mut impl Dice) -> Option<usize> {
        *self.built_in.get_or_insert_with(|| {
            slot.pick_sheet(self.pack.left(), dice).inspect(|&rank| dice.decided(Decided::Rarity(rank)))
        })
    }

    fn position(&self) -> Result<SlotPosition, Cause> {
        self.position.ok_or_else(|| Cause::Invalid("asked about the slot outside the `card` hook".to_owned()))
    }
}

impl RollContext for PackContext<'_> {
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
                let SlotPosition { layout, slot, card } = self.position()?;
                Reply::Numbers([layout as u32, slot as u32, card][..].into())
            }
            Query::BuiltInRarity => {
                let SlotPosition { layout, slot, .. } = self.position()?;
                self.built_in_rarity(&set.layouts[layout].slots[slot], dice)
                    .map_or(Reply::Nothing, Reply::number)
            }
            Query::Count(among) => Reply::number(self.pack.count(set, among, dice)?),
            Query::Drawn(among) => Reply::Numbers(self.pack.reveal(set, among, dice)?.into()),
            Query::Swap { out, into } => {
                self.pack.discard(set, out, dice)?;
                self.pack.draw(set, into, dice)?;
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
        let search = |among| search_fuel(self.set, self.pack, among);
        match query {
            Query::Count(among) => search(among),
            Query::Swap { out, into } => search(out) + search(into),
            Query::Drawn(_) | Query::Missing(_) => 50 * self.set.cards.len() as u64,
            _ => 0,
        }
    }
}
