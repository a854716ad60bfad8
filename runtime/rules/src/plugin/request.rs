//! The hooks around the rolls: what a player is shown, what a request costs, and a choice.

use std::sync::Arc;

use super::player::OpenRequest;
use super::{
    Answer, Cause, Choice, Fault, Hook, Participant, Power, Query, Reads, Reply, RollContext, Runner,
    Subject, Text, pack, pull_context,
};
use crate::banner::Pity;
use crate::dice::{Dice, SeededDice};
use crate::limits::{AMOUNT, ROLLS_PER_REQUEST};
use crate::price::Price;

/// The sizes of request that players are offered, unless a rule says otherwise.
pub const USUAL_SIZES: [u32; 2] = [1, 10];
const MOST_SIZES: usize = 10;

/// A rule has refused a request.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refused {
    /// The rule's index in its stack.
    pub rule: usize,
    pub reason: Text,
}

/// What a hook can ask outside a roll. Every method here takes the `pity` of a banner, or `None` for a set.
struct RequestContext<'a> {
    subject: &'a Subject,
    pity: Option<&'a Pity>,
    /// The one question that only this hook may ask, and its reply.
    own: Option<(Query, Reply)>,
}

impl RollContext for RequestContext<'_> {
    fn ask(
        &mut self,
        query: &Query,
        player: &mut Participant,
        reads: &mut Reads,
        _: &mut impl Dice,
    ) -> Result<Reply, Cause> {
        match (&self.own, self.subject, self.pity) {
            (Some((own, reply)), ..) if own == query => Ok(reply.clone()),
            (_, Subject::Banner(banner), Some(pity)) => {
                pull_context::ask_standing(banner, pity, None, query, player, reads)
            }
            (_, Subject::Set(set), _) => pack::ask_collection(set, None, query, player, reads),
            _ => Err(out_of_place(query)),
        }
    }

    fn cost(&self, query: &Query) -> u64 {
        match (query, self.subject) {
            (Query::Missing(_), Subject::Set(set)) => pack::listing_fuel(set),
            _ => 0,
        }
    }
}

/// Returns the fault of a question that this hook cannot ask.
pub(super) fn out_of_place(query: &Query) -> Cause {
    let what = match query {
        Query::RequestPrice => "the price outside the `price` and `paid` hooks",
        Query::OfferedSizes => "the sizes outside the `sizes` hook",
        Query::ChosenValue => "the chosen value outside the `chosen` hook",
        Query::Slot
        | Query::BuiltInRarity
        | Query::Proposed
        | Query::Count(_)
        | Query::Drawn(_)
        | Query::Swap { .. } => "a pack while none was being filled",
        Query::Missing(_) | Query::Copies(_) => "cards on a banner",
        _ => "a pull while none was being made",
    };
    Cause::Invalid(format!("asked about {what}"))
}

impl Runner<'_> {
    fn run_outside_roll(
        &mut self,
        call: (usize, Hook),
        own: Option<(Query, Reply)>,
        (player, pity): (&mut Participant, Option<&Pity>),
        dice: &mut impl Dice,
    ) -> Result<Answer, Fault> {
        self.run(call, &mut RequestContext { subject: self.stack.subject(), pity, own }, player, dice)
    }

    fn look(
        &mut self,
        call: (usize, Hook),
        own: Option<(Query, Reply)>,
        standing: (&mut Participant, Option<&Pity>),
    ) -> Result<Answer, Fault> {
        // The host refuses every throw of a hook that only looks.
        self.run_outside_roll(call, own, standing, &mut SeededDice::new(0))
    }

    /// Returns the sizes of request to offer, in ascending order, where they would be `usual` without a rule.
    pub fn sizes(
        &mut self,
        usual: &[u32],
        player: &mut Participant,
        pity: Option<&Pity>,
    ) -> Result<Vec<u32>, Fault> {
        let mut sizes = usual.to_vec();
        for rule in self.rules_with(Hook::Sizes) {
            let own = Some((Query::OfferedSizes, Reply::Numbers(sizes[..].into())));
            let Answer::Sizes(answer) = self.look((rule, Hook::Sizes), own, (player, pity))? else {
                continue;
            };
            sizes = answer.to_vec();
            sizes.sort_unstable();
            sizes.dedup();
            if !(1..=MOST_SIZES).contains(&sizes.len())
                || sizes.iter().any(|size| !(1..=ROLLS_PER_REQUEST).contains(size))
            {
                let what = format!("must offer 1 to {MOST_SIZES} sizes, each from 1 to {ROLLS_PER_REQUEST}");
                return Err(self.fault(Hook::Sizes, Cause::Invalid(what)));
            }
        }
        Ok(sizes)
    }

    /// Begins a request for packs that the player already has.
    pub fn begin_opening(&mut self, size: u32, player: &mut Participant) {
        player.memory_mut().request = Some(OpenRequest { size, index: 0, price: None });
    }

    /// Begins a request that is paid for, and returns its price. `unit` is that of one pull or pack without a rule.
    pub fn begin(
        &mut self,
        (size, unit): (u32, &Price),
        player: &mut Participant,
        pity: Option<&Pity>,
    ) -> Result<Result<Price, Refused>, Fault> {
        self.begin_opening(size, player);
        for rule in self.rules_with(Hook::Refusal) {
            if let Answer::Texts(reason) = self.look((rule, Hook::Refusal), None, (player, pity))? {
                let allowed =
                    self.require(rule, Power::Refuse).and(Text::check_all(&reason, self.stack.subject()));
                allowed.map_err(|cause| self.fault(Hook::Refusal, cause))?;
                player.memory_mut().request = None;
                return Ok(Err(Refused { rule, reason: reason[0].clone() }));
            }
        }
        self.settle_price((size, unit), player, pity).map(|price| Ok(Price::clone(&price)))
    }

    fn require(&self, rule: usize, power: Power) -> Result<(), Cause> {
        if self.stack.rules()[rule].may(power) { Ok(()) } else { Err(Cause::NotAllowed(power)) }
    }

    fn settle_price(
        &mut self,
        (size, unit): (u32, &Price),
        player: &mut Participant,
        pity: Option<&Pity>,
    ) -> Result<Arc<Price>, Fault> {
        let (mut price, most) = (Arc::new(unit.times(size)), AMOUNT * u64::from(size));
        for rule in self.rules_with(Hook::Price) {
            let own = Some((Query::RequestPrice, Reply::Price(price.clone())));
            let Answer::Price(answer) = self.look((rule, Hook::Price), own, (player, pity))? else {
                continue;
            };
            let judge = || {
                self.require(rule, Power::Price)?;
                self.stack.surroundings.check_currency(&answer.currency)?;
                let too_high = || format!("set a price of {}, and the limit is {most}", answer.amount);
                if answer.amount > most { Err(Cause::Invalid(too_high())) } else { Ok(()) }
            };
            judge().map_err(|cause| self.fault(Hook::Price, cause))?;
            price = answer;
        }
        player.memory_mut().request = Some(OpenRequest { size, index: 0, price: Some(price.clone()) });
        Ok(price)
    }

    /// With a pace, this begins a request unless one is under way. It returns that request's price if it is wanted.
    /// Refusals are left out, since a player who is refused comes back later.
    pub(crate) fn begin_if_due(
        &mut self,
        unit: &Price,
        player: &mut Participant,
        pity: &Pity,
    ) -> Result<Option<Arc<Price>>, Fault> {
        let Some(pace) = self.pace.filter(|_| player.memory.request.is_none()) else { return Ok(None) };
        let sizes = self.sizes(&[pace.size], player, Some(pity))?;
        let size = if sizes.contains(&pace.size) { pace.size } else { sizes[0] };
        self.begin_opening(size, player);
        pace.is_priced.then(|| self.settle_price((size, unit), player, Some(pity))).transpose()
    }

    /// Moves on from one roll, and ends the request after its last.
    pub(super) fn end_roll(
        &mut self,
        player: &mut Participant,
        pity: Option<&Pity>,
        dice: &mut impl Dice,
    ) -> Result<(), Fault> {
        match &player.memory.request {
            Some(request) if request.index + 1 < request.size => {
                player.memory_mut().request.iter_mut().for_each(|request| request.index += 1);
            }
            Some(_) => self.end_request(player, pity, dice)?,
            None => {}
        }
        if self.freezes_shared && !player.memory.shared.is_empty() {
            player.memory_mut().shared.clear();
        }
        Ok(())
    }

    /// Ends a request, and tells the rules if it was paid for. The last of some rolls does this by itself.
    pub fn end_request(
        &mut self,
        player: &mut Participant,
        pity: Option<&Pity>,
        dice: &mut impl Dice,
    ) -> Result<(), Fault> {
        if let Some(price) = player.memory.request.as_ref().and_then(|request| request.price.clone()) {
            for rule in self.rules_with(Hook::Paid) {
                let own = Some((Query::RequestPrice, Reply::Price(price.clone())));
                self.run_outside_roll((rule, Hook::Paid), own, (player, pity), dice)?;
            }
        }
        player.memory_mut().request = None;
        Ok(())
    }

    /// Runs a hook that only looks, unless the rule lacks it.
    fn look_if_present(
        &mut self,
        call: (usize, Hook),
        standing: (&mut Participant, Option<&Pity>),
    ) -> Result<Answer, Fault> {
        match self.stack.rules()[call.0].has_any(&[call.1]) {
            true => self.look(call, None, standing),
            false => Ok(Answer::BuiltIn),
        }
    }

    /// Returns the lines in which one rule tells the player where they stand.
    pub fn status(
        &mut self,
        rule: usize,
        player: &mut Participant,
        pity: Option<&Pity>,
    ) -> Result<Vec<Text>, Fault> {
        let Answer::Texts(lines) = self.look_if_present((rule, Hook::Status), (player, pity))? else {
            return Ok(Vec::new());
        };
        Text::check_all(&lines, self.stack.subject()).map_err(|cause| self.fault(Hook::Status, cause))?;
        Ok(lines.to_vec())
    }

    /// Returns what one rule lets the player choose now. A choice has at least one option.
    pub fn choice(
        &mut self,
        rule: usize,
        player: &mut Participant,
        pity: Option<&Pity>,
    ) -> Result<Option<Arc<Choice>>, Fault> {
        let Answer::Choice(choice) = self.look_if_present((rule, Hook::Choice), (player, pity))? else {
            return Ok(None);
        };
        choice.check(self.stack.subject()).map_err(|cause| self.fault(Hook::Choice, cause))?;
        Ok(Some(choice).filter(|choice| !choice.options.is_empty()))
    }

    /// Tells a rule which of the options of its [`Self::choice`] the player took.
    pub fn choose(
        &mut self,
        (rule, value): (usize, &str),
        player: &mut Participant,
        pity: Option<&Pity>,
        dice: &mut impl Dice,
    ) -> Result<(), Fault> {
        let own = Some((Query::ChosenValue, Reply::Text(value.into())));
        self.run_outside_roll((rule, Hook::Chosen), own, (player, pity), dice).map(drop)
    }
}
