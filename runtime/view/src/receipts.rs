//! What a receipt says. Its postings give what was paid and received, and its event only explains why.

use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;
use pullsmith_engine::game::BY_THE_GAME;
use pullsmith_engine::{Amendment, Asset, Event, GroupPity, Party, Place, Posting, Receipt, Reward};
use pullsmith_lang::t;
use pullsmith_ledger::Rolls;
use serde::Serialize;

use crate::{Rank, View};

/// What every front end says of a receipt.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct ReceiptView {
    pub id: Option<String>,
    pub time: Option<Timestamp>,
    pub kind: &'static str,
    /// What was done, such as `10 pulls`.
    pub action: String,
    /// The name of the set, the banner or the offer, or what the player did in the game.
    pub subject: Option<String>,
    /// What left the reader's wallet or binder.
    pub paid: Vec<Amount>,
    /// What entered them, except for cards that were won.
    pub received: Vec<Amount>,
    /// What else was won without a pack or a pull.
    pub prizes: Vec<String>,
    /// The other player, if there is one.
    pub counterparty: Option<String>,
    pub by: Option<String>,
    pub reason: Option<String>,
    /// Why fewer pulls were made than were asked for.
    pub stopped: Option<String>,
    /// A sentence for each pity group that staff or a merge set.
    pub pity: Vec<String>,
    /// The rewards that a refund kept from reaching the game.
    pub cancelled: Vec<String>,
    /// A line for each rule that added to what was received.
    pub bonuses: Vec<String>,
}

/// An amount of one asset.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Amount {
    pub count: u64,
    /// What so many are called, such as `Wishes`.
    pub name: String,
    /// The count and the name together, such as `10 Wishes`.
    pub text: String,
    /// Its id if it is a currency, by which to find its icon.
    pub currency: Option<String>,
}

/// A card from a pack, or a prize from a pull.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Win {
    pub name: String,
    pub rank: Rank,
    /// The word for holo, reverse holo or shiny, where one applies.
    pub mark: Option<String>,
}

/// The part of a receipt's words that its event gives.
#[derive(Default)]
struct Explanation<'a> {
    action: String,
    subject: Option<String>,
    pity: Option<&'a BTreeMap<String, GroupPity>>,
    cancelled: Vec<String>,
}

/// Each kind of event and its message, in the order that a filter offers them.
const KINDS: [(&str, &str); Event::KINDS.len()] = [
    ("pull", "receipt-kind-pull"),
    ("open", "receipt-kind-open"),
    ("buy", "receipt-kind-buy"),
    ("shop", "receipt-kind-shop"),
    ("earn", "receipt-kind-earn"),
    ("trade", "receipt-kind-trade"),
    ("dust", "receipt-kind-dust"),
    ("craft", "receipt-kind-craft"),
    ("complete", "receipt-kind-complete"),
    ("choose", "receipt-kind-choose"),
    ("claim", "receipt-kind-claim"),
    ("grant", "receipt-kind-grant"),
    ("refund", "receipt-kind-refund"),
    ("correction", "receipt-kind-correction"),
    ("take", "receipt-kind-take"),
    ("redeem", "receipt-kind-redeem"),
    ("starter", "receipt-kind-starter"),
    ("merge", "receipt-kind-merge"),
];

impl View<'_> {
    /// A receipt as its own player reads it.
    pub fn receipt(&self, receipt: &Receipt) -> ReceiptView {
        self.receipt_for(receipt, Party::Player)
    }

    /// A receipt as one of its two players reads it.
    pub fn receipt_for(&self, receipt: &Receipt, reader: Party) -> ReceiptView {
        let Explanation { action, subject, pity, cancelled } = self.explain(&receipt.event);
        let is_won = |it: &Posting| it.place == Place::Binder && receipt.event.is_in_binder();
        let prizes =
            receipt.event.rewards().filter(|(_, pull)| pull.is_none()).flat_map(|(it, _)| it.parts());
        let prizes = prizes.filter(|it| !matches!(it, Reward::Currency(_) | Reward::Pack(_)));
        let moved = |sign: i64| {
            let own = receipt
                .postings
                .iter()
                .filter(|it| it.party == reader && it.place.is_spendable() && !is_won(it));
            self.sums(
                own.filter(|it| it.amount.signum() == sign).map(|it| (&it.asset, it.amount.unsigned_abs())),
            )
        };
        let (by, reason) = match receipt.signature() {
            // Pullsmith wrote these two itself, in English.
            _ if receipt.event.amendment() == Some(&Amendment::for_resent_item()) => {
                (Some(self.text("receipt-by-staff")), Some(self.text("receipt-reason-resent-item")))
            }
            (by, reason) => (by.map(|by| self.signer(by)), reason.map(str::to_owned)),
        };
        ReceiptView {
            id: receipt.id.clone(),
            time: receipt.time,
            kind: receipt.event.kind(),
            action,
            subject,
            paid: moved(-1),
            received: moved(1),
            prizes: prizes.map(|prize| self.reward(prize).title).collect(),
            counterparty: match reader {
                Party::Player => receipt.counterparty.clone(),
                Party::Counterparty => receipt.player.clone(),
            },
            by,
            reason,
            stopped: matches!(receipt.event, Event::Pull { asked: Some(_), .. })
                .then(|| self.text("receipt-stopped")),
            pity: pity.into_iter().flatten().map(|(group, tiers)| self.pity_set(group, tiers)).collect(),
            cancelled,
            bonuses: self.bonuses(&receipt.event),
        }
    }

    /// A receipt stores an English phrase where whoever made it gave no name.
    fn signer(&self, stored: &str) -> String {
        match stored {
            "the command line" => self.text("receipt-by-command-line"),
            "an admin token" => self.text("receipt-by-admin-token"),
            "a grant token" => self.text("receipt-by-grant-token"),
            BY_THE_GAME => self.text("receipt-by-game"),
            name => name.to_owned(),
        }
    }

    /// Adds up amounts of the same asset. Packs of one set count together, whatever their wrappers.
    pub fn sums<'a>(&self, amounts: impl IntoIterator<Item = (&'a Asset, u64)>) -> Vec<Amount> {
        let mut sums = BTreeMap::<Asset, u64>::new();
        for (asset, count) in amounts {
            let unwrapped = if let Asset::Pack { set, .. } = asset {
                Asset::pack(set.clone(), "")
            } else {
                asset.clone()
            };
            let sum = sums.entry(unwrapped).or_default();
            *sum = sum.saturating_add(count);
        }
        let amount = |(asset, &count): (&Asset, &u64)| Amount {
            count,
            name: self.asset_name(asset, count),
            text: self.asset(asset, count),
            currency: match asset {
                Asset::Currency { currency } => Some(currency.to_string()),
                Asset::Pack { .. } | Asset::Card { .. } | Asset::Pokemon { .. } | Asset::Tally { .. } => None,
            },
        };
        sums.iter().map(amount).collect()
    }

    /// Amounts as one phrase, such as `1 Wish, 2 Jungle packs`.
    pub fn amounts(&self, amounts: &[Amount]) -> String {
        self.list(amounts.iter().map(|amount| &amount.text))
    }

    /// All that a receipt brought without a pack or a pull, as one phrase.
    pub fn gains(&self, receipt: &ReceiptView) -> String {
        self.list(receipt.received.iter().map(|amount| &amount.text).chain(&receipt.prizes))
    }

    fn explain<'e>(&self, event: &'e Event) -> Explanation<'e> {
        let plain = |action| Explanation { action, ..Explanation::default() };
        let about = |action, subject| Explanation { subject: Some(subject), ..plain(action) };
        match event {
            Event::Grant => plain(self.text("receipt-grant")),
            Event::Starter => plain(self.text("receipt-starter")),
            Event::Claim => plain(self.text("receipt-claim")),
            Event::Buy { set, .. } => about(self.text("receipt-buy"), self.set_name(set)),
            Event::Open { set, packs, .. } => {
                about(t!(self, "receipt-open", count = packs.len()), self.set_name(set))
            }
            Event::Pull { banner, pulls, .. } => {
                about(t!(self, "receipt-pull", count = pulls.len()), self.banner_name(banner))
            }
            Event::Choose { banner, set, value, .. } => Explanation {
                subject: banner
                    .as_ref()
                    .map(|id| self.banner_name(id))
                    .or(set.as_ref().map(|id| self.set_name(id))),
                ..plain(t!(self, "receipt-choose", choice = self.chosen_name(banner.as_deref(), value)))
            },
            Event::Shop { offer, count, granted, .. } => about(
                self.text(if *granted { "receipt-grant" } else { "receipt-buy" }),
                self.several(self.offer_name(offer), (*count).into()),
            ),
            Event::Earn { event, winnings, .. } => about(
                self.text(if winnings.rewards.is_empty() { "receipt-earn-nothing" } else { "receipt-earn" }),
                self.game_event(event),
            ),
            Event::Complete { set, .. } => about(self.text("receipt-complete"), self.set_name(set)),
            Event::Dust => plain(self.text("receipt-dust")),
            Event::Craft { .. } => plain(self.text("receipt-craft")),
            Event::Trade { .. } => plain(self.text("receipt-trade")),
            Event::Take { .. } => plain(self.text("receipt-take")),
            Event::Redeem { .. } => plain(self.text("receipt-redeem")),
            Event::Refund { of, cancelled, amendment } => Explanation {
                pity: Some(&amendment.pity_after),
                cancelled: cancelled.iter().map(|one| self.owed(&one.reward)).collect(),
                ..plain(t!(self, "receipt-refund", receipt = of.to_string()))
            },
            Event::Correction { amendment } => {
                Explanation { pity: Some(&amendment.pity_after), ..plain(self.text("receipt-correction")) }
            }
            Event::Merge { name, pity_after } => {
                Explanation { pity: Some(pity_after), ..plain(t!(self, "receipt-merge", name = name)) }
            }
        }
    }

    /// Every card or prize that a receipt rolled, in order.
    pub fn wins(&self, receipt: &Receipt) -> Vec<Win> {
        match receipt.event.rolls() {
            None => Vec::new(),
            Some(Rolls::Packs { set, packs }) => {
                // A receipt can have thousands of cards and only a few rarities, so each is worded once.
                let (mut worded, mut wins) = (HashMap::new(), Vec::new());
                for card in packs.iter().flat_map(|pack| &pack.cards) {
                    let (rank, mark) = (worded.entry((card.set_or(set), &card.rarity, card.print)))
                        .or_insert_with(|| (self.card_rank(set, card), self.foil_name(card.print)))
                        .clone();
                    wins.push(Win { name: card.name.clone(), rank, mark });
                }
                wins
            }
            Some(Rolls::Pulls { banner, pulls, .. }) => {
                let banner = self.catalog.banners.get(banner).map(|banner| &**banner);
                (pulls.iter().map(|pull| (self.reward(&pull.reward), self.tier(banner, &pull.tier))))
                    .map(|(prize, rank)| Win {
                        name: prize.name,
                        rank,
                        mark: prize.shiny.then(|| self.text("prize-mark-shiny")),
                    })
                    .collect()
            }
        }
    }

    /// Each kind of receipt that a history can be filtered by, with its name.
    pub fn kinds(&self) -> Vec<(&'static str, String)> {
        KINDS.iter().map(|&(kind, id)| (kind, self.text(id))).collect()
    }
}
