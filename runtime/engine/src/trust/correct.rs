//! Sets a balance or a pity counter by hand, with a receipt that says who and why.

use pullsmith_ledger::{
    Amendment, Asset, Books, Event, FirstResult, IdempotencyKey, Place, PlayerId, PlayerRef, Receipt,
};
use pullsmith_rules::catalog::NotFound;
use pullsmith_rules::limits::{BALANCE, PACKS_PER_GRANT, PITY_PULLS};
use pullsmith_rules::names;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::known_player;
use crate::handles::Admin;
use crate::keys::Keyed;
use crate::requests::starter;
use crate::rolls::Roll;
use crate::{Error, Result, Snapshot, clawback, signature};

/// Exactly one of `currency`, `pack` and `pity`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Correction {
    pub currency: Option<String>,
    /// A set, for its sealed packs.
    pub pack: Option<String>,
    /// A pity group and a tier, such as `limited/legendary`.
    pub pity: Option<String>,
    /// The value to set.
    pub to: u64,
    /// With `pity`: whether the tier's next win is featured for certain.
    pub guarantee: Option<bool>,
    /// The player can read it.
    pub reason: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Corrected {
    pub from: u64,
    pub to: u64,
    /// Null if it already was so.
    pub receipt: Option<Receipt>,
}

fn unknown<'a>(what: &str, typed: &str, known: impl IntoIterator<Item = &'a str> + Clone) -> Error {
    NotFound {
        message: format!("there is no {what} `{}`", typed.escape_debug()),
        hint: names::hint(typed, known),
    }
    .into()
}

struct Corrector<'a> {
    books: &'a Books<'a>,
    live: &'a Snapshot,
    player: PlayerId,
    to: u64,
}

impl Corrector<'_> {
    fn at_most(&self, limit: u64) -> Result<()> {
        if self.to > limit {
            Err(Error::Invalid(format!("{} is past the limit of {limit}", self.to)))
        } else {
            Ok(())
        }
    }

    fn currency(&self, currency: &str, roll: &mut Roll<'_>) -> Result<u64> {
        self.at_most(BALANCE)?;
        let balances = self.books.balances(self.player)?;
        let known: std::collections::BTreeSet<&str> =
            self.live.catalog().currencies().chain(balances.keys().map(String::as_str)).collect();
        if !known.contains(currency) {
            return Err(unknown("currency", currency, known));
        }
        let from = balances.get(currency).copied().unwrap_or(0);
        roll.postings.debit(Place::Wallet, Asset::currency(currency), from.saturating_sub(self.to));
        if self.to > from {
            roll.credit(currency, self.to - from);
        }
        Ok(from)
    }

    fn packs(&self, typed: &str, roll: &mut Roll<'_>) -> Result<u64> {
        let set = &self.live.catalog().set(typed)?.id;
        let from =
            self.books.sealed_packs(self.player)?.iter().filter(|it| it.set == *set).map(|it| it.count).sum();
        self.at_most(from + PACKS_PER_GRANT)?;
        let surplus = vec![(Asset::pack(set, ""), u64::saturating_sub(from, self.to))];
        for (packs, count) in
            clawback::take_back(self.books.holdings(self.player, Place::Wallet)?, surplus).taken
        {
            roll.postings.debit(Place::Wallet, packs, count);
        }
        roll.seal(set, self.to.saturating_sub(from)).map(|()| from)
    }

    fn pity(&self, counter: &str, guarantee: Option<bool>, amendment: &mut Amendment) -> Result<u64> {
        let known = self.live.pity_counters();
        let (group, tier) = counter
            .split_once('/')
            .filter(|_| known.contains(counter))
            .ok_or_else(|| unknown("pity counter", counter, known.iter().map(String::as_str)))?;
        let from =
            self.books.pity(self.player)?.get(group).and_then(|it| it.get(tier)).copied().unwrap_or_default();
        let banners = self.live.catalog().banners.values().filter(|banner| banner.pity_group == group);
        let tiers: Vec<_> = banners.flat_map(|banner| &banner.tiers).filter(|it| it.id == tier).collect();
        // A count that the player already has may stay, so that the guarantee alone can be set.
        if self.to != u64::from(from.count) {
            match tiers.iter().map(|tier| tier.pity.hard).try_fold(0, |most, hard| Some(most.max(hard?))) {
                Some(hard) if self.to >= u64::from(hard) => {
                    return Err(Error::Invalid(format!(
                        "`{counter}` is certain by pull {hard}, so its counter is at most {}",
                        hard - 1
                    )));
                }
                _ => self.at_most(PITY_PULLS.into())?,
            }
        }
        if guarantee == Some(true) && !from.guarantee && !tiers.iter().any(|tier| tier.guarantee) {
            return Err(Error::Invalid(format!(
                "`{counter}` has no `guarantee`, so one would never be used"
            )));
        }
        let mut to = from;
        (to.count, to.guarantee) = (self.to as u32, guarantee.unwrap_or(from.guarantee));
        amendment.pity_after.extend((to != from).then(|| (group.to_owned(), [(tier.to_owned(), to)].into())));
        Ok(from.count.into())
    }
}

#[doc(hidden)]
impl Snapshot {
    /// Each as `<pity group>/<tier>`.
    pub fn pity_counters(&self) -> indexmap::IndexSet<String> {
        let banners = self.catalog().banners.values();
        banners.flat_map(|it| it.tiers.iter().map(|tier| format!("{}/{}", it.pity_group, tier.id))).collect()
    }
}

impl Admin<'_> {
    /// `by` names who does it. A `key` keeps a retry from undoing what the player has done since.
    pub fn correct(
        &self,
        named: &PlayerRef,
        correction: Correction,
        by: &str,
        key: Option<IdempotencyKey>,
    ) -> Result<Corrected> {
        let (named, mut amendment) = (named.clone(), signature::of_amendment(by, &correction.reason)?);
        // A receipt has only the difference, so what the figure was is kept after the fingerprint.
        let fingerprint = Keyed::new(key.clone(), &(named.key(), &correction))?.fingerprint + " from ";
        self.engine.write(move |context, books| {
            if let Some(first) = key.as_ref().map(|key| books.first_use(key)).transpose()?.flatten() {
                let from = first.fingerprint.strip_prefix(&fingerprint).and_then(|from| from.parse().ok());
                let receipt = match first.result {
                    FirstResult::Receipt(receipt) => Some(*receipt),
                    FirstResult::Answer(_) => None,
                };
                return Ok(Corrected { from: from.ok_or(Error::KeyReused)?, to: correction.to, receipt });
            }
            let (live, player, now) =
                (&context.live(books)?.snapshot, known_player(books, &named)?, context.root.now());
            starter::pay_if_due(books, &player, &named, Roll::new(live, Some(now), None)?)?;
            let corrector = Corrector { books, live, player: player.id, to: correction.to };
            let mut roll = Roll::new(live, Some(now), None)?;
            let from = match (&correction.currency, &correction.pack, &correction.pity, correction.guarantee)
            {
                (Some(currency), None, None, None) => corrector.currency(currency, &mut roll)?,
                (None, Some(set), None, None) => corrector.packs(set, &mut roll)?,
                (None, None, Some(counter), guarantee) => {
                    corrector.pity(counter, guarantee, &mut amendment)?
                }
                _ => {
                    return Err(Error::Invalid(
                        "give one of `currency`, `pack` and `pity`; only `pity` takes `guarantee`".to_owned(),
                    ));
                }
            };
            let is_needed = from != correction.to || !amendment.pity_after.is_empty();
            let receipt = roll.into_receipt(Some(named.to_string()), Event::Correction { amendment });
            let fingerprint = format!("{fingerprint}{from}");
            let key = key.as_ref().map(|key| (key, fingerprint.as_str()));
            let receipt = is_needed.then(|| books.post(player.id, receipt, key)).transpose()?;
            // The key is used up even if there was nothing to change, or a retry would undo later spending.
            if let Some((key, fingerprint)) = key.filter(|_| receipt.is_none()) {
                books.store_answer(key, fingerprint, "null")?;
            }
            Ok(Corrected { from, to: correction.to, receipt })
        })
    }
}
