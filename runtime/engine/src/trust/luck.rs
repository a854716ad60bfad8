//! Where a player's wins stand among all that the very same pulls and packs could have given.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use pullsmith_lang::{counted, noun_for};
use pullsmith_ledger::{Books, Event, PlayerId, PlayerRef, Receipt, ReceiptFilter, ReceiptId, Rolls};
use pullsmith_rules::banner::Banner;
use pullsmith_rules::chance::significant;
use pullsmith_rules::odds::{Distribution, PackOdds};
use pullsmith_rules::pack::{OpenedPack, Set};
use pullsmith_rules::plugin::Hook;
use serde::Serialize;
use utoipa::ToSchema;

use super::archive::Archive;
use super::chances::Chances;
use super::{each_receipt, known_player};
use crate::Result;
use crate::handles::Play;

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Luck {
    /// For staff to paste.
    pub line: String,
    /// Wins of each banner's best tier. Null with no such pull.
    pub pulls: Option<Fortune>,
    pub holos: Option<Fortune>,
    /// Pulls and packs whose rules had too many cases to walk, which are not counted.
    pub under_rules: u64,
    /// Pulls and packs that were refunded, which are not counted either.
    pub refunded: u64,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Fortune {
    /// Pulls, or packs.
    pub rolls: u64,
    pub won: u64,
    pub expected: f64,
    /// Of 100 players with the same rolls, how many win less. Those who tie count half.
    pub percentile: f64,
}

#[derive(Default)]
struct Count {
    rolls: u64,
    won: u64,
    spread: Distribution,
}

/// Pulls in one pity group, each of which began where the last one ended. They are solved as one. A run
/// that grows too long for that is taken up again from the counter that the player had.
struct Run {
    first_misses: u32,
    last_misses: u32,
    banners: Vec<Arc<Banner>>,
}

#[derive(Default)]
struct LuckTally {
    pulls: Count,
    holos: Count,
    chances: Chances,
    under_rules: u64,
    refunded: u64,
    refunded_ids: BTreeSet<String>,
    /// By pity group and tier.
    runs: BTreeMap<(String, String), Run>,
    ended_runs: Vec<Run>,
    tier_names: BTreeSet<String>,
    /// The packs opened of each set, by its hash and their wrapper.
    packs: BTreeMap<(String, String), (Arc<Set>, u64)>,
}

fn holos_in(pack: &OpenedPack) -> u64 {
    pack.cards.iter().filter(|card| card.holo).count() as u64
}

impl Count {
    /// Adds one roll under rules, at the chances that it had then. It returns 1 if those are unknown, and else 0.
    fn add_roll(&mut self, won: u64, spread: Option<&Distribution>) -> u64 {
        let Some(spread) = spread else { return 1 };
        (self.rolls, self.won, self.spread) = (self.rolls + 1, self.won + won, self.spread.plus(spread));
        0
    }

    fn add_run(&mut self, run: &Run) {
        let tiers: Vec<_> = run.banners.iter().map(|banner| &banner.tiers[0]).collect();
        self.spread = self.spread.plus(&Distribution::of_wins(run.first_misses, &tiers));
    }

    fn fortune(&self) -> Option<Fortune> {
        let (expected, percentile) = (self.spread.mean(), 100.0 * self.spread.share_below(self.won));
        (self.rolls > 0).then_some(Fortune { rolls: self.rolls, won: self.won, expected, percentile })
    }
}

impl LuckTally {
    fn add(&mut self, archive: &mut Archive<'_>, receipt: &Receipt) -> Result<()> {
        let is_refunded = receipt.id.as_ref().is_some_and(|id| self.refunded_ids.contains(id));
        match receipt.event.rolls() {
            Some(rolls) if is_refunded => self.refunded += rolls.count(),
            Some(Rolls::Pulls { banner, pulls, pity_group, pity_before, pity_after }) => {
                let snapshot = archive.get(&receipt.revision)?;
                let banner = snapshot.catalog().banner(banner)?.clone();
                let [best, _, ..] = &banner.tiers[..] else { return Ok(()) };
                self.tier_names.insert(best.name.clone());
                if let Some(ruled) = self.chances.of_pulls(&snapshot, receipt, &[Hook::Weigh, Hook::Tier])? {
                    for (pull, chances) in pulls.iter().zip(ruled) {
                        let spread = chances
                            .map(|tiers| Distribution::of_one_roll(tiers[0].iter().sum::<f64>().min(1.0)));
                        self.under_rules +=
                            self.pulls.add_roll((pull.tier == best.id).into(), spread.as_ref());
                    }
                    return Ok(());
                }
                let [before, after] =
                    [pity_before, pity_after].map(|pity| pity.get(&best.id).map_or(0, |it| it.count));
                let new_run = || Run { first_misses: before, last_misses: before, banners: Vec::new() };
                let run = self.runs.entry((pity_group.to_owned(), best.id.clone())).or_insert_with(new_run);
                if run.last_misses != before || run.banners.len() >= Distribution::longest_run(best) {
                    self.ended_runs.push(std::mem::replace(run, new_run()));
                }
                run.last_misses = after;
                run.banners.extend(pulls.iter().map(|_| banner.clone()));
                self.pulls.rolls += pulls.len() as u64;
                self.pulls.won += pulls.iter().filter(|pull| pull.tier == best.id).count() as u64;
            }
            Some(Rolls::Packs { set, packs }) => {
                let snapshot = archive.get(&receipt.revision)?;
                if let Some(ruled) = self.chances.of_packs(&snapshot, receipt)? {
                    for (pack, next) in packs.iter().zip(ruled) {
                        self.under_rules +=
                            self.holos.add_roll(holos_in(pack), next.as_ref().map(|next| &next.holos));
                    }
                    return Ok(());
                }
                let set = snapshot.catalog().set(set)?;
                let hash = snapshot.revision().manifest[&format!("set/{}", set.id)].clone();
                for pack in packs {
                    let opened = self.packs.entry((hash.clone(), pack.wrapper.clone()));
                    opened.or_insert_with(|| (set.in_wrapper(&pack.wrapper), 0)).1 += 1;
                }
                self.holos.rolls += packs.len() as u64;
                self.holos.won += packs.iter().map(holos_in).sum::<u64>();
            }
            None => {}
        }
        Ok(())
    }

    /// Works out what the rolls might have given. It is the slow part, so it holds no reader of the ledger.
    fn solve(&mut self) {
        self.ended_runs.iter().chain(self.runs.values()).for_each(|run| self.pulls.add_run(run));
        // Most edits to a set leave its packs as they were.
        let mut kinds: Vec<(&Set, u64)> = Vec::new();
        for (set, packs) in self.packs.values() {
            match kinds.iter_mut().find(|(other, _)| PackOdds::are_shared(other, set)) {
                Some((_, total)) => *total += packs,
                None => kinds.push((set, *packs)),
            }
        }
        for (set, packs) in kinds {
            self.holos.spread = self.holos.spread.plus(&Distribution::of_holos(set).times(packs));
        }
    }
}

fn refunded_ids(books: &Books<'_>, player: PlayerId) -> Result<BTreeSet<String>> {
    let filter =
        ReceiptFilter { kind: Some("refund".to_owned()), limit: u32::MAX, ..ReceiptFilter::default() };
    let refunded =
        |refund: Receipt| if let Event::Refund { of, .. } = refund.event { Some(of) } else { None };
    Ok(books.history(player, &filter)?.into_iter().filter_map(refunded).collect())
}

fn told(fortune: &Fortune, prize: impl FnOnce(u64) -> String, roll: &str) -> String {
    let rank = match fortune.percentile {
        ..1.0 => "in the unluckiest 1%".to_owned(),
        99.0.. => "in the luckiest 1%".to_owned(),
        percentile => format!("luckier than {percentile:.0}%"),
    };
    let (won, rolls) = (prize(fortune.won), counted(fortune.rolls, roll));
    format!(
        "{won} in {rolls} ({} expected), {rank} of players with as many",
        significant(fortune.expected, 3)
    )
}

impl Play<'_> {
    pub fn luck(&self, named: &PlayerRef) -> Result<Luck> {
        let (name, mut all) = self.engine.ledger.read(|books| {
            let (player, mut archive) = (known_player(books, named)?, Archive::new(books));
            let mut all = LuckTally { refunded_ids: refunded_ids(books, player.id)?, ..LuckTally::default() };
            each_receipt(books, player.id, ReceiptId::default(), |stored| {
                if stored.player == player.id {
                    all.add(&mut archive, &stored.receipt)?;
                }
                all.chances.see(&stored, player.id);
                Ok(())
            })?;
            Ok::<_, crate::Error>((player.label(), all))
        })?;
        all.solve();
        let (pulls, holos) = (all.pulls.fortune(), all.holos.fortune());
        let tier =
            all.tier_names.first().filter(|_| all.tier_names.len() == 1).map_or("best-tier", String::as_str);
        let parts = [
            pulls
                .as_ref()
                .map(|pulls| told(pulls, |won| format!("{won} {tier} {}", noun_for(won, "win")), "pull")),
            holos.as_ref().map(|holos| told(holos, |won| counted(won, "holo"), "pack")),
            (all.under_rules > 0).then(|| {
                format!(
                    "{} not counted, as their rules have too many cases",
                    counted(all.under_rules, "roll")
                )
            }),
            (all.refunded > 0).then(|| format!("{} not counted", counted(all.refunded, "refunded roll"))),
        ];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        let told = if parts.is_empty() { "no pulls or packs yet".to_owned() } else { parts.join("; ") };
        Ok(Luck {
            line: format!("{name}: {told}."),
            pulls,
            holos,
            under_rules: all.under_rules,
            refunded: all.refunded,
        })
    }
}
