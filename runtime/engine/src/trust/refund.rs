//! Undoes receipts as far as possible, by posting new ones. A dry run does the same, and keeps nothing.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use pullsmith_ledger::{
    Amendment, Books, Cancelled, Changes, DeliveryStatus, Event, GroupPity, IdempotencyKey, LedgerError,
    Party, Place, PlayerId, REFUND_SCOPE, Receipt, ReceiptId, Rolls, StoredReceipt,
};
use pullsmith_rules::banner::TierPity;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Selection;
use super::archive::Archive;
use super::pity::PityHistory;
use super::reversal::{Reversal, reversal};
use super::rule_states::{self, RuleEffect};
use crate::handles::Admin;
use crate::keys::Keyed;
use crate::rolls::Roll;
use crate::{Error, Result, Snapshot, signature};

/// A run is one transaction, for which every player waits. It ends at this many receipts, or rewards.
const MOST_RECEIPTS: usize = 2000;
const MOST_REWARDS: usize = 20_000;

/// Receipts that are read and written together, in a few trips to the database.
const PAGE: usize = 100;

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
    /// The cards that leave a binder or come back to one, in words.
    #[serde(default)]
    pub cards: Vec<String>,
    /// Rewards that were still waiting.
    pub cancelled: Vec<String>,
    /// Rewards that the game has or may have, and winnings already spent. The player keeps them.
    pub kept: Vec<String>,
    /// What became of pity or, for an opening, of the rule's state.
    pub pity: Option<PityEffect>,
    /// Where that leaves each tier, if pity was wound back.
    #[schema(value_type = BTreeMap<String, TierPity>)]
    pub pity_after: GroupPity,
    /// What became of the rules' states, if the receipt had changed any. It is `moved_since` if any of them stays.
    pub rule_state: Option<PityEffect>,
    /// The same for each rule.
    #[serde(default)]
    pub rules: Vec<RuleEffect>,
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

/// The pity group of a receipt of pulls, and the counters that it left.
fn pity_of(stored: &StoredReceipt) -> Option<(&str, &GroupPity)> {
    match stored.receipt.event.rolls()? {
        Rolls::Pulls { pity_group, pity_after, .. } => Some((pity_group, pity_after)),
        Rolls::Packs { .. } => None,
    }
}

fn cards_moved(refund: &Receipt) -> Vec<String> {
    let moved = refund.postings.iter().filter(|posting| posting.place == Place::Binder).map(|posting| {
        let player = if posting.party == Party::Player { &refund.player } else { &refund.counterparty };
        let way = if posting.amount < 0 { "taken from" } else { "returned to" };
        format!(
            "{} {way} {}",
            posting.asset.counted(posting.amount.unsigned_abs()),
            player.as_deref().unwrap_or_default()
        )
    });
    moved.collect()
}

/// Reads the histories that the first run of `ids` needs, so that other players need not wait for that.
fn read_histories(books: &Books<'_>, ids: &[ReceiptId]) -> Result<HashMap<PlayerId, PityHistory>> {
    let (mut histories, mut archive) = (HashMap::<PlayerId, PityHistory>::new(), Archive::new(books));
    for page in ids[..ids.len().min(MOST_RECEIPTS)].chunks(PAGE) {
        for stored in books.receipts_with(page)? {
            let stored = stored?;
            if pity_of(&stored).is_some() && !histories.contains_key(&stored.player) {
                histories.entry(stored.player).or_default().catch_up(books, &mut archive, stored.player)?;
            }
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
    /// They were read before the transaction, so each is brought up to date when it is first needed.
    histories: HashMap<PlayerId, PityHistory>,
    up_to_date: BTreeSet<PlayerId>,
    rewards_seen: usize,
}

impl Refunder<'_> {
    fn refund_all(&mut self, mut ids: &[ReceiptId]) -> Result<Refunds> {
        let mut all = Refunds { through: ids.first().map(ReceiptId::to_string), ..Refunds::default() };
        while !ids.is_empty() && all.refunds.len() < MOST_RECEIPTS && self.rewards_seen < MOST_REWARDS {
            let wanted = &ids[..ids.len().min(PAGE).min(MOST_RECEIPTS - all.refunds.len())];
            let (refunded, mut page, mut rewards) =
                (self.books.refunds_of(wanted)?, Vec::new(), self.rewards_seen);
            let mut found = self.books.receipts_with(wanted)?;
            while rewards < MOST_REWARDS
                && let Some(stored) = found.next().transpose()?
            {
                ids = &ids[1..];
                if refunded.contains_key(&stored.id) {
                    all.skipped.push(stored.id.to_string());
                } else {
                    rewards += stored.receipt.event.owed().len();
                    page.push(stored);
                }
            }
            self.refund_page(&page, &mut all)?;
        }
        Ok(Refunds { remaining: ids.len(), ..all })
    }

    fn refund_page(&mut self, page: &[StoredReceipt], all: &mut Refunds) -> Result<()> {
        if !self.keeps_pity {
            self.catch_up(
                page.iter().filter(|stored| pity_of(stored).is_some()).map(|stored| stored.player),
            )?;
        }
        let statuses =
            self.books.reward_statuses(&page.iter().map(|stored| stored.id).collect::<Vec<_>>())?;
        let players: BTreeSet<PlayerId> = page.iter().map(|stored| stored.player).collect();
        self.books.read_accounts_ahead(&Vec::from_iter(players))?;
        for (stored, statuses) in page.iter().zip(&statuses) {
            match self.refund(stored, statuses)? {
                Some(refunded) => all.refunds.push(refunded),
                None => all.skipped.push(stored.id.to_string()),
            }
        }
        Ok(())
    }

    fn catch_up(&mut self, players: impl Iterator<Item = PlayerId>) -> Result<()> {
        let unchecked = players.filter(|&player| self.up_to_date.insert(player));
        let seen: Vec<_> =
            unchecked.map(|player| (player, self.histories.entry(player).or_default().newest())).collect();
        for (&(player, _), is_behind) in seen.iter().zip(self.books.have_receipts_after(&seen)?) {
            if is_behind {
                self.histories.entry(player).or_default().catch_up(self.books, &mut self.archive, player)?;
            }
        }
        Ok(())
    }

    fn refund(
        &mut self,
        stored: &StoredReceipt,
        statuses: &BTreeMap<u32, DeliveryStatus>,
    ) -> Result<Option<Refunded>> {
        let (books, event) = (self.books, &stored.receipt.event);
        let Some(Reversal { postings, spent: mut kept }) = reversal(books, stored)? else { return Ok(None) };
        let mut roll = Roll::new(self.live, Some(self.now), None)?;
        roll.postings.extend(postings);

        let mut amendment = self.signed.clone();
        let effect = if self.keeps_pity { PityEffect::Kept } else { PityEffect::WoundBack };
        if let Some((group, tiers)) = pity_of(stored).filter(|_| !self.keeps_pity) {
            let history = self.histories.entry(stored.player).or_default();
            amendment.pity_after.insert(group.to_owned(), history.without(stored.id, group, tiers.keys()));
        }
        let rules = rule_states::wind_back(books, stored, self.keeps_pity, &mut amendment)?;
        let rule_state = rule_states::overall(&rules);
        let pity_after = amendment.pity_after.values().next().cloned().unwrap_or_default();

        let (then, mut cancelled, mut titles) =
            (self.archive.get(&stored.receipt.revision)?, Vec::new(), Vec::new());
        for (position, reward) in event.owed() {
            let Some(status) = statuses.get(&position) else { continue };
            let title = reward.title(then.catalog());
            match status {
                // A reward that the game refused is cancelled too, so that staff can no longer send it again.
                DeliveryStatus::Owed | DeliveryStatus::Failed => {
                    reward
                        .collected()
                        .into_iter()
                        .for_each(|asset| roll.postings.debit(Place::Collection, asset, 1));
                    titles.push(title);
                    cancelled.push(Cancelled { position, reward });
                }
                DeliveryStatus::Done => kept.push(title),
                other => kept.push(format!("{title} ({})", other.name().replace('_', " "))),
            }
        }
        self.rewards_seen += statuses.len();

        let label = |player| books.player_with_id(player).map(|player| player.label());
        let (of, player) = (stored.id.to_string(), label(stored.player)?);
        let refund = Receipt {
            counterparty: stored.counterparty.map(label).transpose()?,
            ..roll.into_receipt(Some(player.clone()), Event::Refund { of: of.clone(), cancelled, amendment })
        };
        let refund =
            books.post(stored.player, refund, Some((&IdempotencyKey::of_refund(stored.id), REFUND_SCOPE)))?;
        Ok(Some(Refunded {
            of,
            cards: cards_moved(&refund),
            receipt: refund.id,
            player,
            kind: event.kind().to_owned(),
            subject: event.subject().map(str::to_owned),
            changes: refund.changes,
            cancelled: titles,
            kept,
            pity: if pity_of(stored).is_some() { Some(effect) } else { rule_state },
            pity_after,
            rule_state,
            rules,
        }))
    }
}

impl Admin<'_> {
    /// `by` names who does it, for the record. With a `key`, a retry gets the first answer and refunds nothing more.
    /// A dry run ignores the key.
    pub fn refund(&self, order: &Refund, by: &str, key: Option<IdempotencyKey>) -> Result<Refunds> {
        let keyed = Keyed::new(key.filter(|_| order.confirm), &("refund", order))?;
        if let Some(first) = self.engine.ledger.read(|books| keyed.first_answer(books))? {
            return Ok(first);
        }
        let signed =
            if order.confirm { signature::of_amendment(by, &order.reason)? } else { Amendment::default() };
        let through = order.through.as_deref().map_or(Ok(ReceiptId::MAX), str::parse);
        let through = through.map_err(|_| Error::Invalid("`through` must be a receipt's id".to_owned()))?;
        // The search can read the whole ledger, so it keeps nobody waiting.
        let mut ids =
            self.engine.ledger.read(|books| order.select.find(books, &self.engine.context.live(books)?))?;
        ids.retain(|&id| id <= through);
        let histories = self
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
                histories,
                up_to_date: BTreeSet::new(),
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
