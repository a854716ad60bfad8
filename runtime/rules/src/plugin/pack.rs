//! Fills a pack under a set's rules. Their hooks propose cards, and this module checks each proposal.

use std::borrow::Cow;

use super::request::out_of_place;
use super::{Answer, Cause, Fault, Hook, Participant, Query, Reads, Reply, Reweight, RollContext, Runner};
use crate::dice::{Decided, Dice};
use crate::pack::{Bias, Cards, Drawn, Filler, OpenedPack, PackRoller, PartialPack, Set, Slot, SlotPosition};

impl PackRoller<'_> {
    /// Opens a pack under the rules of `runner`. The cards count as the player's from then on.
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

/// Fills each position as the last `card` hook that answers says, or else by the slot's weights.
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
        let mut context = PackContext::new(set, pack, Some((position, Cow::Borrowed(slot))));
        for rule in runner.rules_with(Hook::Weigh) {
            if let Answer::Weights(answer) = runner.run((rule, Hook::Weigh), &mut context, player, dice)? {
                answer.iter().try_for_each(|reweight| context.reweight(reweight, runner, dice))?;
            }
        }
        context.hook = Hook::Card;
        for rule in runner.rules_with(Hook::Card) {
            if let Answer::Cards(among) = runner.run((rule, Hook::Card), &mut context, player, dice)? {
                among.validate(set).map_err(|bad| runner.fault(Hook::Card, bad.into()))?;
                context.proposal = Some(Proposal { rule, among, rank: None });
            }
        }
        if let Some(Proposal { rule, among, rank }) = context.proposal.take() {
            let bias = Bias { rank, ..context.bias.clone() };
            runner.charge(Hook::Card, search_fuel(set, context.pack, &among))?;
            let [picked, of_slot] = context.preferred_sheets();
            let drawn = context.pack.draw(set, &among, &[&picked, &of_slot], &bias, dice);
            dice.decided(Decided::ForRule);
            if let Some(drawn) =
                drawn.map_err(|bad| runner.stack.rules()[rule].fault(Hook::Card, bad.into()))?
            {
                return Ok(Some(drawn));
            }
        }
        let Some(sheet) = context.built_in_sheet(dice) else { return Ok(None) };
        match (set.named_sheet(sheet), context.rank.flatten()) {
            (None, _) => context.draw(runner, &Cards::Rarity(sheet as u32), &[], dice),
            (Some(_), Some(rank)) => {
                context.draw(runner, &Cards::Rarity(rank as u32), &[&[(sheet, 1)]], dice)
            }
            (Some(_), None) => {
                runner.charge(Hook::Card, search_fuel(set, context.pack, &Cards::All))?;
                Ok(context.pack.draw_biased(set, sheet, &context.bias, dice))
            }
        }
    }

    fn finish(&mut self, pack: &mut PartialPack, dice: &mut impl Dice) -> Result<(), Fault> {
        let mut context = PackContext::new(self.set, pack, None);
        for hook in [Hook::Finish, Hook::Won] {
            context.hook = hook;
            for rule in self.runner.rules_with(hook) {
                self.runner.run((rule, hook), &mut context, self.player, dice)?;
            }
        }
        self.runner.end_roll(self.player, None, dice)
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

/// Returns the fuel for a list of the set's cards.
pub(super) fn listing_fuel(set: &Set) -> u64 {
    50 * set.cards.len() as u64
}

/// What a rule has answered for one card.
struct Proposal {
    rule: usize,
    among: Cards,
    /// The rank of the card that comes of it, once a later rule has asked for that.
    rank: Option<usize>,
}

struct PackContext<'a> {
    set: &'a Set,
    pack: &'a mut PartialPack,
    hook: Hook,
    /// The position being filled and its slot as the rules have weighted it, or `None` once the pack is full.
    position: Option<(SlotPosition, Cow<'a, Slot>)>,
    bias: Bias,
    proposal: Option<Proposal>,
    /// The host's own pick of a sheet for this position, once it is rolled.
    sheet: Option<Option<usize>>,
    /// The rank of the card that it takes from that sheet, once a rule has asked for it.
    rank: Option<Option<usize>>,
}

impl<'a> PackContext<'a> {
    fn new(set: &'a Set, pack: &'a mut PartialPack, position: Option<(SlotPosition, Cow<'a, Slot>)>) -> Self {
        Self {
            set,
            pack,
            hook: Hook::Weigh,
            position,
            bias: Bias::default(),
            proposal: None,
            sheet: None,
            rank: None,
        }
    }

    fn reweight(
        &mut self,
        reweight: &Reweight,
        runner: &mut Runner,
        dice: &mut impl Dice,
    ) -> Result<(), Fault> {
        let among = if let Reweight::Cards(among, _) = reweight { among } else { &Cards::All };
        runner.charge(
            Hook::Weigh,
            search_fuel(self.set, self.pack, among) * (1 + self.bias.cards.len() as u64),
        )?;
        let mut apply = || match reweight {
            Reweight::Sheet(name, factor) => {
                let unknown = || {
                    Cause::Invalid(format!(
                        "named the sheet `{:.64}`, which the set lacks",
                        name.escape_debug().to_string()
                    ))
                };
                let sheet = (0..self.set.sheet_count())
                    .find(|&sheet| self.set.sheet_id(sheet) == name)
                    .ok_or_else(unknown)?;
                let factor = factor.checked()?;
                self.position.iter_mut().for_each(|(_, slot)| slot.to_mut().scale_sheet(sheet, factor));
                self.bias.closed_sheets.extend((factor == 0.0).then_some(sheet));
                Ok(())
            }
            Reweight::Cards(among, factor) => {
                self.bias.cards.push((among.clone(), factor.checked()?));
                Ok(self.pack.divide(self.set, among, dice)?)
            }
            _ => Err(Cause::Invalid("reweighted a banner while filling a pack".to_owned())),
        };
        apply().map_err(|cause| runner.fault(Hook::Weigh, cause))
    }

    /// Returns the named sheets that a proposed card comes from if it can: the host's own pick, and then the slot's.
    fn preferred_sheets(&self) -> [Vec<(usize, u64)>; 2] {
        let is_named = |sheet: usize| self.set.named_sheet(sheet).is_some();
        let picked = self.sheet.flatten().filter(|&sheet| is_named(sheet)).map(|sheet| (sheet, 1));
        let of_slot = self
            .position
            .iter()
            .map(|(_, slot)| &slot.weights)
            .filter(|all| all.iter().all(|it| is_named(it.0)));
        [picked.into_iter().collect(), of_slot.flatten().copied().collect()]
    }

    fn built_in_sheet(&mut self, dice: &mut impl Dice) -> Option<usize> {
        let (_, slot) = self.position.as_ref()?;
        *self.sheet.get_or_insert_with(|| {
            let left = self.pack.left_with(self.set, &self.bias);
            slot.pick_sheet(&left, dice).inspect(|&sheet| dice.decided(Decided::Sheet(sheet)))
        })
    }

    /// Returns the rank that the card would have as things stand.
    fn rarity_so_far(&mut self, dice: &mut impl Dice) -> Result<Option<usize>, Cause> {
        let preferred = self.proposal.is_some().then(|| self.preferred_sheets());
        if let Some((proposal, [picked, of_slot])) = self.proposal.as_mut().zip(preferred) {
            if proposal.rank.is_none() {
                // The piles are divided for good, so that the draw which follows has a card of this rank.
                self.pack.divide(self.set, &proposal.among, dice)?;
                let drawn =
                    self.pack.clone().draw(self.set, &proposal.among, &[&picked, &of_slot], &self.bias, dice);
                proposal.rank = drawn.ok().flatten().and_then(|drawn| drawn.rank(self.set));
            }
            if proposal.rank.is_some() {
                return Ok(proposal.rank);
            }
        }
        Ok(self.built_in_sheet(dice).and_then(|sheet| match self.set.named_sheet(sheet) {
            Some(_) => {
                *self.rank.get_or_insert_with(|| self.pack.roll_rank(self.set, sheet, &self.bias, dice))
            }
            None => Some(sheet),
        }))
    }

    fn draw(
        &mut self,
        runner: &mut Runner,
        among: &Cards,
        preferred: &[&[(usize, u64)]],
        dice: &mut impl Dice,
    ) -> Result<Option<Drawn>, Fault> {
        runner.charge(Hook::Card, search_fuel(self.set, self.pack, among))?;
        let drawn = self.pack.draw(self.set, among, preferred, &self.bias, dice);
        dice.decided(Decided::ForRule);
        drawn.map_err(|bad| runner.fault(Hook::Card, bad.into()))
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
        let (set, invalid) = (self.set, |what: &str| Err(Cause::Invalid(what.to_owned())));
        Ok(match (query, &self.position) {
            (Query::Slot, Some((SlotPosition { layout, slot, card }, _))) => {
                Reply::Numbers([*layout as u32, *slot as u32, *card][..].into())
            }
            (Query::Slot | Query::BuiltInRarity | Query::Proposed, _) if self.hook != Hook::Card => {
                return invalid("asked about the slot outside the `card` hook");
            }
            (Query::Swap { .. }, _) if self.hook == Hook::Won => {
                return invalid("swapped a card in the `won` hook");
            }
            (Query::BuiltInRarity, _) => self.rarity_so_far(dice)?.map_or(Reply::Nothing, Reply::number),
            (Query::Proposed, _) => {
                self.proposal.as_ref().map_or(Reply::Nothing, |it| Reply::Cards(it.among.clone()))
            }
            (Query::Count(among), _) => Reply::number(self.pack.count(set, among, dice)?),
            (Query::Drawn(among), _) => Reply::Numbers(self.pack.reveal(set, among, dice)?.into()),
            (Query::Swap { out, into }, _) => {
                self.pack.swap(set, out, into, dice)?;
                Reply::Nothing
            }
            _ => return ask_collection(set, Some(self.pack.wrapper), query, player, reads),
        })
    }

    fn cost(&self, query: &Query) -> u64 {
        let search = |among| search_fuel(self.set, self.pack, among);
        match query {
            Query::Count(among) => search(among),
            Query::BuiltInRarity => self.proposal.as_ref().map_or(0, |proposal| 2 * search(&proposal.among)),
            Query::Swap { out, into } => search(out) + search(into),
            Query::Drawn(_) | Query::Missing(_) => listing_fuel(self.set),
            _ => 0,
        }
    }
}

/// Answers what a set's rule may ask about the player. `wrapper` is the index of the pack's, if one is being filled.
pub(super) fn ask_collection(
    set: &Set,
    wrapper: Option<usize>,
    query: &Query,
    player: &mut Participant,
    reads: &mut Reads,
) -> Result<Reply, Cause> {
    reads.holdings |= matches!(query, Query::Missing(_) | Query::Copies(_));
    Ok(match query {
        Query::Missing(among) => {
            let can_come = |&number: &u32| {
                wrapper.is_none_or(|wrapper| set.card(number).is_some_and(|card| set.comes_in(card, wrapper)))
            };
            let missing = among.select(set)?.filter(|number| player.tell(&number.to_string()) == 0);
            Reply::Numbers(missing.filter(can_come).collect())
        }
        Query::Copies(number) => Reply::number(player.tell(&set.named_card(*number)?.number.to_string())),
        _ => return Err(out_of_place(query)),
    })
}
