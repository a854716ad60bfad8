//! Fills a pack under a slot rule. The rule's hooks propose cards, and this module checks each proposal.

use super::{Answer, Cause, Fault, Hook, Participant, Query, Reads, Reply, RollContext, Runner};
use crate::dice::{Decided, Dice};
use crate::pack::{Cards, Drawn, Filler, OpenedPack, PackRoller, PartialPack, Set, Slot, SlotPosition};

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
        self.use_wrapper(set.wrapper_index(wrapper));
        let (layout, hand) = self.roll_with(&mut RuleFiller { set, runner, player }, dice)?;
        player.gain_cards(set, hand);
        Ok(set.opened_pack(wrapper, layout, hand))
    }
}

impl Participant {
    /// `hand` holds the indices of printings. A rule cannot ask about borrowed cards.
    pub(crate) fn gain_cards(&mut self, set: &Set, hand: &[u32]) {
        let own = hand.iter().map(|&index| set.printing(index)).filter(|printing| printing.own.is_some());
        own.for_each(|printing| self.gain(&printing.card.number.to_string()));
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
    ) -> Result<Option<Drawn>, Fault> {
        let Self { set, runner, player } = self;
        let mut context = PackContext::new(set, pack, Some(position));
        if let Answer::Cards(among) = runner.run(Hook::Card, &mut context, player, dice)? {
            let is_named = |sheet: usize| set.named_sheet(sheet).is_some();
            let picked = context.sheet.flatten().filter(|&sheet| is_named(sheet)).map(|sheet| (sheet, 1));
            let of_slot = if slot.weights.iter().all(|it| is_named(it.0)) { &slot.weights[..] } else { &[] };
            if let Some(drawn) = context.draw(runner, &among, &[picked.as_slice(), of_slot], dice)? {
                return Ok(Some(drawn));
            }
        }
        let Some(sheet) = context.built_in_sheet(slot, dice) else { return Ok(None) };
        match (set.named_sheet(sheet), context.rank.flatten()) {
            (None, _) => context.draw(runner, &Cards::Rarity(sheet as u32), &[], dice),
            (Some(_), Some(rank)) => {
                context.draw(runner, &Cards::Rarity(rank as u32), &[&[(sheet, 1)]], dice)
            }
            (Some(_), None) => {
                runner.charge(Hook::Card, search_fuel(set, pack, &Cards::All))?;
                Ok((pack.left()[sheet] > 0).then(|| pack.draw_from_sheet(sheet, dice)))
            }
        }
    }

    fn finish(&mut self, pack: &mut PartialPack, dice: &mut impl Dice) -> Result<(), Fault> {
        let mut context = PackContext::new(self.set, pack, None);
        self.runner.run(Hook::Finish, &mut context, self.player, dice).map(drop)
    }
}

/// The flat charges cover this many piles. A rule can divide a set into one for each card.
const USUAL_PILES: usize = 64;

fn search_fuel(set: &Set, pack: &PartialPack, among: &Cards) -> u64 {
    let more_piles = pack.pile_count().saturating_sub(USUAL_PILES) as u64;
    if among.is_by_rarity() {
        100 + 5 * more_piles
    } else {
        30 * set.printing_count() as u64 + 100 * more_piles
    }
}

struct PackContext<'a> {
    set: &'a Set,
    pack: &'a mut PartialPack,
    /// The position being filled, or `None` once the pack is full.
    position: Option<SlotPosition>,
    /// The host's own pick of a sheet for this position, once it is rolled.
    sheet: Option<Option<usize>>,
    /// The rank of the card that it takes from that sheet, once the rule has asked for it.
    rank: Option<Option<usize>>,
}

impl<'a> PackContext<'a> {
    fn new(set: &'a Set, pack: &'a mut PartialPack, position: Option<SlotPosition>) -> Self {
        Self { set, pack, position, sheet: None, rank: None }
    }

    fn built_in_sheet(&mut self, slot: &Slot, dice: &mut impl Dice) -> Option<usize> {
        *self.sheet.get_or_insert_with(|| {
            slot.pick_sheet(self.pack.left(), dice).inspect(|&sheet| dice.decided(Decided::Sheet(sheet)))
        })
    }

    fn built_in_rarity(&mut self, slot: &Slot, dice: &mut impl Dice) -> Option<usize> {
        let sheet = self.built_in_sheet(slot, dice)?;
        match self.set.named_sheet(sheet) {
            Some(_) => *self.rank.get_or_insert_with(|| self.pack.roll_rank(self.set, sheet, dice)),
            None => Some(sheet),
        }
    }

    fn draw(
        &mut self,
        runner: &mut Runner,
        among: &Cards,
        preferred: &[&[(usize, u64)]],
        dice: &mut impl Dice,
    ) -> Result<Option<Drawn>, Fault> {
        runner.charge(Hook::Card, search_fuel(self.set, self.pack, among))?;
        let drawn = self.pack.draw(self.set, among, preferred, dice);
        dice.decided(Decided::ForRule);
        drawn.map_err(|bad| runner.rule.fault(Hook::Card, bad.into()))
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
                self.pack.swap(set, out, into, dice)?;
                Reply::Nothing
            }
            Query::Missing(among) => {
                let can_come = |&number: &u32| {
                    set.card(number).is_some_and(|card| set.comes_in(card, self.pack.wrapper))
                };
                let missing = among.select(set)?.filter(|number| player.tell(&number.to_string()) == 0);
                Reply::Numbers(missing.filter(can_come).collect())
            }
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
