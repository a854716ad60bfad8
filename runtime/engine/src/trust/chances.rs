//! The chances that rules gave each roll of one player's receipts.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use pullsmith_ledger::{Asset, Event, Place, PlayerId, Receipt, Rolls, StoredReceipt};
use pullsmith_rules::banner::{Banner, Pity};
use pullsmith_rules::odds::{NextPack, RollChances};
use pullsmith_rules::plugin::{Holdings, Hook, Participant, Subject};

use super::replay::replayed;
use crate::plugins::{Ruled, part_of};
use crate::{Result, Snapshot};

/// The chances that a pull wins each tier by a prize that is not featured, and by one that is.
pub(super) type PullChances = Vec<[f64; 2]>;

/// The banner as each pull of a receipt found it, where a `limit` had taken prizes out.
pub(super) struct Pools(Vec<(usize, Banner)>);

impl Pools {
    pub fn of(snapshot: &Snapshot, receipt: &Receipt) -> Result<Self> {
        let Event::Pull { prizes_won, .. } = &receipt.event else { return Ok(Self(Vec::new())) };
        let has_caps = !prizes_won.is_empty() || receipt.postings.iter().any(|it| it.place == Place::Tally);
        Ok(Self(if has_caps { replayed(snapshot, receipt)?.0.pools_seen } else { Vec::new() }))
    }

    pub fn at(&self, pull: usize) -> Option<&Banner> {
        self.0.iter().rfind(|(first, _)| *first <= pull).map(|(_, banner)| banner)
    }
}

/// A roll's chances are `None` if there were too many cases to walk.
#[derive(Default)]
pub(super) struct Chances {
    /// The player's collection so far. A receipt keeps only what its rules asked about, and on a branch that was
    /// not taken they may have asked about more.
    collection: BTreeMap<Asset, i64>,
    /// By the hash of the set or banner.
    known: HashMap<String, RollChances>,
}

impl Chances {
    /// Forgets one player's collection, before the next one's receipts are seen.
    pub fn begin_player(&mut self) {
        self.collection.clear();
    }

    /// Each of the player's receipts must come here in turn, after its chances have been asked for.
    pub fn see(&mut self, stored: &StoredReceipt, player: PlayerId) {
        for posting in stored.receipt.postings.iter().filter(|posting| posting.place == Place::Collection) {
            if stored.player_of(posting.party) == Some(player) {
                *self.collection.entry(posting.asset.clone()).or_default() += posting.amount;
            }
        }
    }

    /// Returns the player before each roll, as rules on any branch would have seen them.
    fn players(&self, snapshot: &Snapshot, receipt: &Receipt, ruled: &Ruled) -> Result<Vec<Participant>> {
        let mut owned = BTreeMap::<String, u64>::new();
        for (asset, &count) in &self.collection {
            let key = match (asset, &ruled.subject) {
                (Asset::Pokemon { species }, Subject::Banner(_)) => species.clone(),
                (Asset::Card { set, number, .. }, Subject::Set(own)) if *set == own.id => number.to_string(),
                _ => continue,
            };
            *owned.entry(key).or_default() += count.max(0) as u64;
        }
        owned.extend(receipt.event.rules().into_iter().flat_map(|(_, rule)| rule.owned.0.clone()));
        let (owned, (roll, _)) = (Arc::new(Holdings(owned)), replayed(snapshot, receipt)?);
        Ok(roll.players_seen.iter().map(|player| player.with_holdings(owned.clone())).collect())
    }

    fn known_of(&mut self, snapshot: &Snapshot, ruled: &Ruled) -> &mut RollChances {
        self.known.entry(snapshot.revision().manifest[&part_of(&ruled.subject)].clone()).or_default()
    }

    /// Returns `None` unless the receipt is of pulls under rules that have any of these `hooks`.
    pub fn of_pulls(
        &mut self,
        snapshot: &Snapshot,
        receipt: &Receipt,
        hooks: &[Hook],
    ) -> Result<Option<Vec<Option<PullChances>>>> {
        let (Some(Rolls::Pulls { banner, pulls, pity_before, .. }), Some(time)) =
            (receipt.event.rolls(), receipt.time)
        else {
            return Ok(None);
        };
        let banner: &Banner = snapshot.catalog().banner(banner)?;
        let Some(ruled) = snapshot.rules_of_banner(banner) else { return Ok(None) };
        let stack = ruled.stack()?;
        if !stack.has_any(hooks) {
            return Ok(None);
        }
        let (players, known) = (self.players(snapshot, receipt, ruled)?, self.known_of(snapshot, ruled));
        let pools = Pools::of(snapshot, receipt)?;
        let mut pity = Pity::from_tiers(banner, |tier| pity_before.get(tier).copied().unwrap_or_default());
        let chances = pulls.iter().zip(&players).enumerate().map(|(index, (pull, player))| {
            let chances = match pools.at(index) {
                Some(narrowed) => RollChances::default().of_pull((stack, time), narrowed, (player, &pity)),
                None => known.of_pull((stack, time), banner, (player, &pity)),
            };
            let won = banner.tiers.iter().position(|tier| tier.id == pull.tier);
            won.into_iter().for_each(|won| pity.record(banner, won, pull.featured));
            chances
        });
        Ok(Some(chances.collect()))
    }

    /// Returns `None` unless the receipt is of packs under rules that steer.
    pub fn of_packs(
        &mut self,
        snapshot: &Snapshot,
        receipt: &Receipt,
    ) -> Result<Option<Vec<Option<Arc<NextPack>>>>> {
        let (Some(Rolls::Packs { set, packs }), Some(time)) = (receipt.event.rolls(), receipt.time) else {
            return Ok(None);
        };
        let set = snapshot.catalog().set(set)?;
        let Some(ruled) = snapshot.rules_of_set(set) else { return Ok(None) };
        if !ruled.steers()? {
            return Ok(None);
        }
        let (stack, players, known) =
            (ruled.stack()?, self.players(snapshot, receipt, ruled)?, self.known_of(snapshot, ruled));
        Ok(Some(
            packs
                .iter()
                .zip(&players)
                .map(|(pack, player)| known.of_pack((stack, time), (set, &pack.wrapper), player))
                .collect(),
        ))
    }
}
