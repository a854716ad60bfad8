//! Checks the whole ledger against its receipts, and the receipts against their odds.

use pullsmith_ledger::{Books, Event, PlayerId, PlayerRef, Receipt, ReceiptId};
use serde::Serialize;
use utoipa::ToSchema;

use super::archive::Archive;
use super::rates::{Rate, Rates};
use super::replay::roll_again;
use super::sums::Sums;
use super::{each_receipt, known_player};
use crate::Result;
use crate::handles::Admin;

const MOST_LISTED: usize = 100;

#[derive(Debug, Clone, Default, PartialEq, Serialize, ToSchema)]
pub struct Audit {
    /// Whether there is no fault and no suspect rate.
    pub ok: bool,
    pub players: u64,
    pub receipts: u64,
    /// Whether every receipt was rolled again too.
    pub replayed: bool,
    pub fault_count: u64,
    /// The first hundred, each a sentence.
    pub faults: Vec<String>,
    pub rates: Vec<Rate>,
    /// Pulls and packs whose rules had too many cases to walk. They are in no rate, and a replay checks them.
    pub under_rules: u64,
}

struct Auditor<'a> {
    books: &'a Books<'a>,
    archive: Archive<'a>,
    rates: Rates,
    audit: Audit,
}

impl Auditor<'_> {
    fn fault(&mut self, sentence: String) {
        self.audit.fault_count += 1;
        self.audit.faults.extend((self.audit.faults.len() < MOST_LISTED).then_some(sentence));
    }

    /// Tells whether the receipt is as its seed rolls it, if that is asked.
    fn examine(&mut self, receipt: &Receipt) -> Result<bool> {
        if !self.audit.replayed
            && receipt.event.rolls().is_none()
            && !matches!(receipt.event, Event::Earn { .. })
        {
            return Ok(true);
        }
        let snapshot = self.archive.get(&receipt.revision)?;
        self.rates.add(&snapshot, receipt)?;
        Ok(!self.audit.replayed || roll_again(&snapshot, receipt)?.0 == *receipt)
    }

    fn player(&mut self, player: PlayerId, name: &str) -> Result<()> {
        let mut sums = Sums::new(player);
        self.rates.chances.begin_player();
        each_receipt(self.books, player, ReceiptId::default(), |stored| {
            sums.add_receipt(&stored);
            // A receipt with two players is examined once, under its own.
            let is_own = stored.player == player;
            self.audit.receipts += u64::from(is_own);
            let examined = if is_own { self.examine(&stored.receipt) } else { Ok(true) };
            self.rates.chances.see(&stored, player);
            match examined {
                Ok(true) => {}
                Ok(false) => {
                    self.fault(format!("{name}, receipt {}: its seed rolls another result", stored.id))
                }
                Err(error) => self.fault(format!("{name}, receipt {}: {error}", stored.id)),
            }
            Ok(())
        })?;
        self.audit.players += 1;
        if !sums.differences(self.books)?.is_empty() {
            // A merge may have moved receipts while they were read, so only a sum from one view is believed.
            for found in Sums::of(self.books, player)?.differences(self.books)? {
                self.fault(format!("{name}, {found}"));
            }
        }
        Ok(())
    }
}

impl Admin<'_> {
    /// Of one player or of all, while others go on playing.
    pub fn audit(&self, only: Option<&PlayerRef>, replays: bool) -> Result<Audit> {
        self.engine.ledger.read(|books| {
            let players = match only {
                Some(named) => vec![(known_player(books, named)?.id, named.to_string())],
                None => books.all_players()?,
            };
            let audit = Audit { replayed: replays, ..Audit::default() };
            let mut auditor = Auditor { books, archive: Archive::new(books), rates: Rates::default(), audit };
            players.iter().try_for_each(|(player, name)| auditor.player(*player, name))?;
            let (under_rules, rates) = (auditor.rates.under_rules, auditor.rates.take());
            let ok = auditor.audit.fault_count == 0 && !rates.iter().any(|rate| rate.suspect);
            Ok(Audit { ok, rates, under_rules, ..auditor.audit })
        })
    }
}
