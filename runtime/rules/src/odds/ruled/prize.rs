//! The wait for one prize, and what it costs. A banner without rules has an empty stack.

use serde::Serialize;
use utoipa::ToSchema;

use super::wait::{Goal, Outlook};
use super::{FuelShare, OddsQuery, RuleNote};
use crate::banner::{Banner, Pity, Prize};
use crate::names::{self, bare_name, letters_of};
use crate::not_found::NotFound;
use crate::odds::Wait;
use crate::plugin::{Fault, Hook, Pace, Participant, Runner, USUAL_SIZES};

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PrizeWait {
    pub name: String,
    /// If it is false, the figures are null.
    pub can_be_won: bool,
    #[serde(flatten)]
    pub wait: Wait,
    /// What the wait costs. Under a rule that sets prices, there is one for each size of request on offer.
    pub costs: Vec<PrizeCost>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PrizeCost {
    /// The player makes this many pulls at once whenever that is on offer, and otherwise the fewest that are.
    pub count: u32,
    pub currency: String,
    /// The mean amount, with the whole of the request that wins. Winnings and bonuses are not set off.
    pub mean: f64,
    pub exact: bool,
}

impl Banner {
    /// Returns the name of the prize that a person means, and which of [`Self::entries`] hold it. A title names one
    /// form or amount, and an id names them all.
    pub fn find_prize(&self, typed: &str) -> Result<(String, Vec<bool>), NotFound> {
        let prizes = || self.entries().map(|(_, entry)| &entry.prize);
        let ways: [fn(&Prize) -> String; 3] =
            [|it| it.kind_and_id().1.to_owned(), |it| bare_name(it.kind_and_id().1).to_owned(), Prize::title];
        let spellings: [fn(&str) -> String; 2] = [str::to_owned, letters_of];
        for (spell, name_of) in spellings.iter().flat_map(|spell| ways.map(|name_of| (spell, name_of))) {
            let wanted = spell(typed.trim());
            let entries: Vec<bool> =
                prizes().map(|it| !wanted.is_empty() && spell(&name_of(it)) == wanted).collect();
            let mut found = prizes().zip(&entries).filter(|(_, is_found)| **is_found).map(|(prize, _)| prize);
            if let Some(first) = found.next() {
                let is_one = found.all(|other| other.title() == first.title());
                return Ok((if is_one { first.title() } else { name_of(first) }, entries));
            }
        }
        let message = format!("`{}` has no prize `{:.64}`", self.id, typed.escape_debug().to_string());
        let mut ids: Vec<&str> = prizes().map(|prize| prize.kind_and_id().1).collect();
        ids.dedup();
        Err(NotFound { message, hint: names::hint(typed, ids) })
    }
}

#[doc(hidden)]
impl PrizeWait {
    /// `prize` comes from [`Banner::find_prize`]. The note has the conditions under which the figures hold.
    pub fn new(
        query: OddsQuery,
        banner: &Banner,
        (name, entries): (String, Vec<bool>),
        (player, pity): (&Participant, &Pity),
        copies: u32,
    ) -> Result<(Self, RuleNote), Fault> {
        let (goal, fuel) = (Goal { banner, copies, entries }, query.fuel_for(FuelShare::Prize));
        let mut runner = query.runner();
        let outlook = goal.reach(&mut runner, (fuel / 4 * 3, fuel / 4), (player, pity))?;
        let (mut reads, mut costs) = (vec![runner.reads], Vec::new());
        match &outlook {
            None => {}
            Some(unpriced) if query.stack.has_any(&[Hook::Sizes, Hook::Price]) => {
                let mut asker = Runner::remembering(query.stack, query.now, fuel);
                let sizes = asker.sizes(&USUAL_SIZES, &mut player.clone(), Some(pity))?;
                let fuel = fuel / sizes.len() as u64;
                for count in sizes {
                    let pace = Pace { size: count, is_priced: true };
                    let mut runner = Runner::for_odds(query.stack, query.now, fuel, pace);
                    if let Some(Outlook { wait, spending }) =
                        goal.reach(&mut runner, (fuel, fuel / 4), (player, pity))?
                    {
                        // An estimate errs mostly in its number of pulls, which is known unless the size can move it.
                        let pulls = unpriced
                            .wait
                            .mean
                            .zip(wait.mean)
                            .filter(|_| unpriced.wait.exact && !reads[0].request);
                        let scale = pulls.map_or(1.0, |(known, estimated)| known / estimated);
                        let cost = |(currency, mean)| PrizeCost {
                            count,
                            currency,
                            mean: scale * mean,
                            exact: wait.exact,
                        };
                        costs.extend(spending.0.into_iter().map(cost));
                    }
                    // Each cost says for itself what size it is for.
                    runner.reads.request = false;
                    reads.push(runner.reads);
                }
            }
            Some(Outlook { wait, .. }) => costs.extend(wait.mean.map(|pulls| PrizeCost {
                count: 1,
                currency: banner.cost.currency.clone(),
                mean: pulls * banner.cost.amount as f64,
                exact: wait.exact,
            })),
        }
        let (can_be_won, wait) = (outlook.is_some(), outlook.map_or(Wait::UNKNOWN, |outlook| outlook.wait));
        Ok((Self { name, can_be_won, wait, costs }, query.note(&reads)))
    }
}
