//! Undoes receipts as far as can be, by new ones. A dry run does the same, and keeps nothing.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

use pullsmith_ledger::{
    Amendment, Books, Cancelled, Changes, DeliveryStatus, Event, Filed, GroupPity, IdempotencyKey,
    LedgerError, PackCount, PlayerId, REFUND_SCOPE, RuleScope,
};
use pullsmith_rules::banner::TierPity;
use pullsmith_rules::names::bare_name;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::archive::Archive;
use super::pity::PityHistory;
use super::{Selection, signed};
use crate::handles::Admin;
use crate::keys::Keyed;
use crate::rolls::Roll;
use crate::{Error, Result, Snapshot, clawback};

/// A run is one transaction, for which every player waits. It ends at this many receipts, or rewards.
const MOST_RECEIPTS: usize = 2000;
const MOST_REWARDS: usize = 20_000;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Refund {
    pub select: Selection,
    /// Lets players keep the pity that the refunded pulls left them.
    pub keep_pity: bool,
    /// Without it, this is a dry run.
    pub confirm: bool,
    /// Needed to confirm. The player can read it.
    pub reason: String,
    /// A dry run's `through`, so that nothing newer than what it showed is refunded.
    pub through: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Refunds {
    pub dry_run: bool,
    /// Newest first.
    pub refunds: Vec<Refunded>,
    /// The newest receipt that is selected.
    pub through: Option<String>,
    /// Past the limit of one run. Another run takes the next.
    pub remaining: usize,
    /// Named receipts that were refunded before, and purchases whose packs are all gone.
    pub skipped: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Refunded {
    /// The receipt that is refunded.
    pub of: String,
    /// The refund's own. Null in a dry run.
    pub receipt: Option<String>,
    pub player: String,
    pub kind: String,
    pub subject: Option<String>,
    /// Costs are returned, and winnings in the wallet taken back.
    pub changes: Changes,
    /// Rewards that were still waiting.
    pub cancelled: Vec<String>,
    /// Rewards that the game has or may have, and winnings already spent. The player keeps them.
    pub kept: Vec<String>,
    /// What became of pity or, for an opening, of the rule's state.
    pub pity: Option<PityEffect>,
    /// Where that leaves each tier, if pity was wound back.
    #[schema(value_type = BTreeMap<String, TierPity>)]
    pub pity_after: GroupPity,
    /// What became of the rule's state, if the receipt had changed it.
    pub rule_state: Option<PityEffect>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PityEffect {
    /// As if the refunded pulls or packs had not been rolled.
    WoundBack,
    /// Later rolls have changed the rule's state, which only the rule can read, so it stays.
    MovedSince,
    /// As was asked.
    Kept,
}

/// Only an error undoes a transaction, so a dry run ends in one.
enum Undone {
    DryRun(Refunds),
    Failed(Error),
}

impl From<LedgerError> for Undone {
    fn from(error: LedgerError) -> Self {
        Self::Failed(error.into())
    }
}

fn by_set(packs: &[PackCount]) -> BTreeMap<&str, u64> {
    packs.iter().fold(BTreeMap::new(), |mut sets, packs| {
        *sets.entry(&packs.set).or_default() += packs.count;
        sets
    })
}

/// The changes that undo `done`, and the winnings that are no longer there to take. None if nothing can be undone.
fn reversal(
    books: &Books<'_>,
    Filed { player, receipt, .. }: &Filed,
) -> Result<Option<(Changes, Vec<String>)>> {
    let (done, mut spent) = (&receipt.changes, Vec::new());
    // A currency that was both paid and won is set off first, so that it need not be in the wallet.
    let less = |own: &BTreeMap<String, u64>, other: &BTreeMap<String, u64>| -> BTreeMap<String, u64> {
        let rest = own
            .iter()
            .map(|(name, amount)| (name.clone(), amount.saturating_sub(*other.get(name).unwrap_or(&0))));
        rest.filter(|(_, amount)| *amount > 0).collect()
    };
    let won = Changes { received: less(&done.received, &done.paid), ..done.clone() };
    let mut undo = clawback::take_back(books, *player, won.clone())?;
    (undo.received, undo.packs_received) = (less(&done.paid, &done.received), done.packs_opened.clone());
    spent.extend(
        less(&won.received, &undo.paid).iter().map(|(currency, amount)| format!("{amount} {currency}")),
    );
    let taken = by_set(&undo.packs_opened);
    for (set, count) in by_set(&done.packs_received) {
        let back = taken.get(set).copied().unwrap_or(0);
        spent.extend((back < count).then(|| format!("{} × {} pack", count - back, bare_name(set))));
        // Packs that were bought and opened stay bought.
        if matches!(receipt.event, Event::Buy { .. }) {
            undo.received.values_mut().for_each(|price| *price = *price / count * back);
            if back == 0 {
                return Ok(None);
            }
        }
    }
    Ok(Some((undo, spent)))
}

/// Winds a rule's state back to where it stood before the receipt, unless it has moved since.
fn wind_back_rule(
    books: &Books<'_>,
    Filed { player, receipt, .. }: &Filed,
    to: &mut Amendment,
) -> Result<Option<PityEffect>> {
    let (scope, rule) = match &receipt.event {
        Event::Open { set, rule: Some(rule), .. } => (RuleScope::Set(set).to_string(), rule),
        Event::Pull { pity_group, rule: Some(rule), .. } => {
            (RuleScope::PityGroup(pity_group).to_string(), rule)
        }
        _ => return Ok(None),
    };
    if rule.state_before == rule.state_after {
        return Ok(None);
    }
    let now = books.rule_states(*player)?.remove(&scope).and_then(|mut states| states.remove(&rule.plugin));
    if now.unwrap_or_default() != rule.state_after {
        return Ok(Some(PityEffect::MovedSince));
    }
    to.rules_after.insert(scope, [(rule.plugin.clone(), rule.state_before.clone())].into());
    Ok(Some(PityEffect::WoundBack))
}

/// Reads the histories that the first run of `ids` needs, so that other players need not wait for that.
fn read_histories(books: &Books<'_>, ids: &[i64]) -> Result<HashMap<PlayerId, PityHistory>> {
    let (mut histories, mut archive) = (HashMap::<PlayerId, PityHistory>::new(), Archive::new(books));
    for &id in ids.iter().take(MOST_RECEIPTS) {
        if let Some(Filed { player, receipt, .. }) = books.filed(id)?
            && matches!(receipt.event, Event::Pull { .. })
        {
            histories.entry(player).or_default().catch_up(books, &mut archive, player)?;
        }
    }
    Ok(histories)
}

struct Refunder<'a> {
    books: &'a Books<'a>,
    archive: Archive<'a>,
    live: &'a Snapshot,
    now: jiff::Timestamp,
    signed: Amendment,
    keeps_pity: bool,
    /// As they were read before the transaction.
    read_ahead: HashMap<PlayerId, PityHistory>,
    histories: HashMap<PlayerId, PityHistory>,
    rewards_seen: usize,
}

impl Refunder<'_> {
    fn wind_back_pity(&mut self, filed: &Filed, to: &mut Amendment) -> Result<()> {
        let Event::Pull { pity_group, pity_after, .. } = &filed.receipt.event else { return Ok(()) };
        let history = match self.histories.entry(filed.player) {
            Entry::Occupied(history) => history.into_mut(),
            Entry::Vacant(place) => {
                let history = place.insert(self.read_ahead.remove(&filed.player).unwrap_or_default());
                history.catch_up(self.books, &mut self.archive, filed.player)?;
                history
            }
        };
        to.pity_after.insert(pity_group.clone(), history.without(filed.id, pity_group, pity_after.keys()));
        Ok(())
    }

    fn refund(&mut self, id: i64) -> Result<Option<Refunded>> {
        let (books, key) = (self.books, IdempotencyKey::of_refund(id));
        let Some(filed) = books.filed(id)? else { return Ok(None) };
        if books.refund_of(id)?.is_some() {
            return Ok(None);
        }
        let Some((changes, mut kept)) = reversal(books, &filed)? else { return Ok(None) };
        let mut amendment = self.signed.clone();
        let (effect, rule_state) = if self.keeps_pity {
            let moved = wind_back_rule(books, &filed, &mut Amendment::default())?;
            (PityEffect::Kept, moved.map(|_| PityEffect::Kept))
        } else {
            self.wind_back_pity(&filed, &mut amendment)?;
            (PityEffect::WoundBack, wind_back_rule(books, &filed, &mut amendment)?)
        };
        let pity = if matches!(filed.receipt.event, Event::Pull { .. }) { Some(effect) } else { rule_state };
        let pity_after = amendment.pity_after.values().next().cloned().unwrap_or_default();
        let (then, mut cancelled, mut titles) =
            (self.archive.get(&filed.receipt.revision)?, Vec::new(), Vec::new());
        for (position, status, reward) in books.rewards_of(id)? {
            self.rewards_seen += 1;
            let title = reward.title(then.catalog());
            match status {
                // Cancelled, a reward that the game refused can no longer be sent again by staff.
                DeliveryStatus::Owed | DeliveryStatus::Failed => {
                    titles.push(title);
                    cancelled.push(Cancelled { position, reward });
                }
                DeliveryStatus::Done => kept.push(title),
                other => kept.push(format!("{title} ({})", other.name().replace('_', " "))),
            }
        }
        let (of, player) = (id.to_string(), books.player_name(filed.player)?);
        let mut roll = Roll::new(self.live, Some(self.now), None)?;
        roll.changes = changes.clone();
        let refund =
            roll.into_receipt(Some(player.clone()), Event::Refund { of: of.clone(), cancelled, amendment });
        let receipt = books.post(filed.player, refund, Some((&key, REFUND_SCOPE)))?.id;
        let (kind, subject) =
            (filed.receipt.event.kind().to_owned(), filed.receipt.event.subject().map(str::to_owned));
        Ok(Some(Refunded {
            of,
            receipt,
            player,
            kind,
            subject,
            changes,
            cancelled: titles,
            kept,
            pity,
            pity_after,
            rule_state,
        }))
    }

    fn refund_all(&mut self, ids: &[i64]) -> Result<Refunds> {
        let mut all = Refunds { through: ids.first().map(i64::to_string), ..Refunds::default() };
        for &id in ids {
            if all.refunds.len() == MOST_RECEIPTS || self.rewards_seen >= MOST_REWARDS {
                all.remaining += 1;
            } else if let Some(refunded) = self.refund(id)? {
                all.refunds.push(refunded);
            } else {
                all.skipped.push(id.to_string());
            }
        }
        Ok(all)
    }
}

impl Admin<'_> {
    /// `by` names who does it, for the record.
    pub fn refund(&self, order: &Refund, by: &str) -> Result<Refunds> {
        self.refund_once(order, by, None)
    }

    /// With a `key`, a retry gets the first answer and refunds nothing more. A dry run ignores the key.
    pub fn refund_once(&self, order: &Refund, by: &str, key: Option<IdempotencyKey>) -> Result<Refunds> {
        let keyed = Keyed::new(key.filter(|_| order.confirm), &("refund", order))?;
        if let Some(first) = self.engine.ledger.read(|books| keyed.first_answer(books))? {
            return Ok(first);
        }
        let signed = if order.confirm { signed(by, &order.reason)? } else { Amendment::default() };
        let through = order.through.as_deref().map_or(Ok(i64::MAX), str::parse);
        let through = through.map_err(|_| Error::Invalid("`through` must be a receipt's id".to_owned()))?;
        // The search can read the whole ledger, so it keeps nobody waiting.
        let mut ids =
            self.engine.ledger.read(|books| order.select.find(books, &self.engine.context.live(books)?))?;
        ids.retain(|&id| id <= through);
        let read_ahead = self
            .engine
            .ledger
            .read(|books| read_histories(books, if order.keep_pity { &[] } else { &ids }))?;
        let (context, keeps_pity, is_confirmed) =
            (self.engine.context.clone(), order.keep_pity, order.confirm);
        let outcome = self.engine.ledger.write(move |books| {
            let live = &context.live(books).map_err(Undone::Failed)?.snapshot;
            let mut refunder = Refunder {
                books,
                archive: Archive::new(books),
                live,
                now: context.root.now(),
                signed,
                keeps_pity,
                read_ahead,
                histories: HashMap::new(),
                rewards_seen: 0,
            };
            let refunds = keyed.once(books, || refunder.refund_all(&ids)).map_err(Undone::Failed)?;
            if is_confirmed { Ok(refunds) } else { Err(Undone::DryRun(refunds)) }
        });
        match outcome {
            Ok(done) => {
                tracing::info!(by, reason = order.reason, receipts = done.refunds.len(), "refunded");
                Ok(done)
            }
            Err(Undone::DryRun(mut planned)) => {
                planned.refunds.iter_mut().for_each(|refund| refund.receipt = None);
                Ok(Refunds { dry_run: true, ..planned })
            }
            Err(Undone::Failed(error)) => Err(error),
        }
    }
}
