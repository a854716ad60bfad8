//! Answers the questions that every hook may ask, and passes the rest to the roll.

use super::runner::Clock;
use super::{Bonus, Cause, Hook, Host, Participant, Power, Query, Reply, Rule};
use crate::catalog::Gift;
use crate::dice::{Decided, Dice};
use crate::limits::{AMOUNT, PACKS_PER_GRANT};

/// The host's own work is charged as fuel too, at about what it takes in time.
const QUERY_FUEL: u64 = 100;
/// Each pack of a bonus has its wrapper drawn.
const PACK_FUEL: u64 = 200;

/// What rules have looked at besides the dice.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Reads {
    pub time: bool,
    pub state: bool,
    /// Whether a state was read or stored, since this was last cleared.
    pub memory: bool,
    pub shared: bool,
    pub request: bool,
    pub holdings: bool,
    /// One bit for each tier whose counter was read.
    pub misses: u32,
    /// Whether a lesser tier's guarantee was read on a pull that did not win that tier.
    pub bystander_guarantee: bool,
    /// Whether any tier's guarantee was read on a pull that did not win that tier.
    pub other_guarantee: bool,
    /// Whether counters or guarantees had a part in any pull. They have none in a draw from a stock.
    pub pity: bool,
    /// Whether weights have closed a tier or replaced its chance, so that hard pity is no promise.
    pub overruled_pity: bool,
}

/// The pack, the pull or the request that a hook is asked about.
pub(crate) trait RollContext {
    fn ask(
        &mut self,
        query: &Query,
        player: &mut Participant,
        reads: &mut Reads,
        dice: &mut impl Dice,
    ) -> Result<Reply, Cause>;

    /// Returns the fuel that the host's answer is worth, above that of any query.
    fn cost(&self, _query: &Query) -> u64 {
        0
    }
}

pub(super) struct HookHost<'a, S, D> {
    pub rule: &'a Rule,
    /// The rule's index in its stack.
    pub index: usize,
    pub hook: Hook,
    pub context: &'a mut S,
    pub player: &'a mut Participant,
    pub dice: &'a mut D,
    pub reads: &'a mut Reads,
    pub clock: &'a Clock,
    /// The rule's bonuses so far, if they are kept.
    pub bonuses: Option<&'a mut Gift>,
    pub fuel: u64,
}

fn invalid<T>(what: impl Into<String>) -> Result<T, Cause> {
    Err(Cause::Invalid(what.into()))
}

impl<S, D> HookHost<'_, S, D> {
    fn require(&self, power: Power) -> Result<(), Cause> {
        if self.rule.may(power) { Ok(()) } else { Err(Cause::NotAllowed(power)) }
    }

    fn add_bonus(&mut self, bonus: &Bonus) -> Result<(), Cause> {
        self.require(Power::Bonus)?;
        let (surroundings, mut unkept) = (&self.rule.binding.surroundings, Gift::default());
        let gift = self.bonuses.as_deref_mut().unwrap_or(&mut unkept);
        let (total, more, limit, what) = match bonus {
            Bonus::Currency { amount: 0, .. } | Bonus::Packs { count: 0, .. } => return Ok(()),
            Bonus::Currency { currency, amount } => {
                surroundings.check_currency(currency)?;
                (gift.currencies.entry(currency.into()).or_default(), *amount, AMOUNT, "of a currency")
            }
            Bonus::Packs { set, count } => {
                self.fuel += PACK_FUEL * u64::from(*count) + 20 * surroundings.sets.len() as u64;
                let total = gift.packs.entry(surroundings.set_id(set)?.into()).or_default();
                (total, (*count).into(), PACKS_PER_GRANT, "packs of a set")
            }
        };
        *total = total.saturating_add(more);
        if *total > limit {
            return invalid(format!("gave {total} {what} in one request, and the limit is {limit}"));
        }
        Ok(())
    }
}

impl<S: RollContext, D: Dice> Host for HookHost<'_, S, D> {
    fn ask(&mut self, query: &Query) -> Result<Reply, Cause> {
        use Query::{AddBonus, Choose, SetShared, SetState, Uniform};
        self.fuel += QUERY_FUEL + self.context.cost(query);
        self.reads.memory |= matches!(query, Query::State | SetState(_));
        let only_looks = self.hook.only_looks();
        let reply = match query {
            Choose(_) | Uniform(_) if only_looks => invalid("threw dice in a hook that may only look"),
            SetState(_) | SetShared(_) if only_looks => {
                invalid("stored a state in a hook that may only look")
            }
            AddBonus(_) if only_looks => invalid("added a bonus in a hook that may only look"),
            Choose(weights) => {
                self.fuel += 4 * weights.len() as u64;
                match weights.iter().try_fold(0_u64, |sum, &weight| sum.checked_add(weight)) {
                    None => invalid("chose among weights whose sum does not fit 64 bits"),
                    Some(0) => invalid("chose among weights of which none is above zero"),
                    Some(_) => Ok(Reply::number(self.dice.choose(weights))),
                }
            }
            Uniform(0) => invalid("asked for a number below 0"),
            Uniform(n) => Ok(Reply::number(self.dice.uniform(*n))),
            Query::UnixMinutes => {
                self.reads.time = true;
                Ok(Reply::Number(self.clock.unix_minutes()))
            }
            Query::Day => {
                self.reads.time = true;
                Ok(Reply::Number(self.clock.day(&self.rule.binding.surroundings)))
            }
            Query::State => {
                self.reads.state = true;
                Ok(Reply::Text(self.player.state(self.index)))
            }
            Query::Shared => {
                self.reads.shared = true;
                self.require(Power::SharedState).map(|()| Reply::Text(self.player.shared(self.index)))
            }
            // PostgreSQL cannot store a NUL in text.
            SetState(state) | SetShared(state) if state.contains('\0') => {
                invalid("stored a NUL character in its state")
            }
            SetState(state) => {
                self.player.set_state(self.index, state);
                Ok(Reply::Nothing)
            }
            SetShared(state) => {
                self.require(Power::SharedState)?;
                self.player.set_shared(self.index, state);
                Ok(Reply::Nothing)
            }
            AddBonus(bonus) => self.add_bonus(bonus).map(|()| Reply::Nothing),
            Query::RequestSize | Query::RequestIndex => {
                self.reads.request = true;
                let (size, index) = self.player.position();
                Ok(Reply::number(if *query == Query::RequestSize { size } else { index }))
            }
            _ => self.context.ask(query, self.player, self.reads, self.dice),
        };
        self.dice.decided(match (query, &reply) {
            (Choose(_) | Uniform(_), Ok(Reply::Number(number))) => Decided::ByRule(self.index, *number),
            _ => Decided::ForRule,
        });
        reply
    }
}
