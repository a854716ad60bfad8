//! A player to try the web app with.

use std::collections::BTreeMap;

use pullsmith_ledger::PlayerRef;
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::limits::BALANCE;

use crate::handles::Play;
use crate::{Request, Result};

const PULLS: u64 = 200;
const PURCHASES: u64 = 10;
const PACKS: u64 = 3;
const CARDS: usize = 8;
const COPIES: u64 = 3;
/// Each is a transaction, and a root may have hundreds.
const SETS: usize = 12;

/// The nil UUID. No account has it, so nothing that the guest wins can reach the game.
pub fn guest() -> PlayerRef {
    PlayerRef::Uuid("00000000-0000-0000-0000-000000000000".to_owned())
}

impl Play<'_> {
    /// Tops the guest up, so that they can open, buy and pull whatever is live.
    pub fn provide_for_guest(&self) -> Result<()> {
        let (live, guest) = (self.engine.live()?, guest());
        let (catalog, wallet) = (live.catalog(), self.wallet(&guest)?);
        let costs = catalog.banners.values().map(|banner| (&banner.cost, PULLS));
        let prices = catalog.sets.values().filter_map(|set| Some((set.price.as_ref()?, PURCHASES)));
        let mut wanted: BTreeMap<&String, u64> = BTreeMap::new();
        for (price, times) in costs.chain(prices) {
            let most = wanted.entry(&price.currency).or_default();
            *most = price.amount.saturating_mul(times).min(BALANCE / 2).max(*most);
        }
        let lack = |held: Option<&u64>, wanted: u64| {
            Some(wanted.saturating_sub(held.copied().unwrap_or(0))).filter(|&amount| amount > 0)
        };
        let currencies = wanted.into_iter().filter_map(|(currency, wanted)| {
            let amount = lack(wallet.balances.get(currency), wanted)?;
            Some(Request::GrantCurrency { currency: currency.clone(), amount })
        });
        let packs = catalog.sets_on_offer().into_iter().take(SETS).filter_map(|set| {
            Some(Request::GrantPacks {
                set: set.id.to_string(),
                amount: lack(wallet.packs.get(set.id.as_str()), PACKS)?,
            })
        });
        let grants = currencies.chain(packs).chain(self.cards_for_guest(catalog)?);
        grants.into_iter().try_for_each(|grant| self.engine.execute(&guest, grant, None).map(drop))
    }

    /// An empty binder gets duplicates of a few cards that can be sold, so that dust and trades can be tried too.
    fn cards_for_guest(&self, catalog: &Catalog) -> Result<Vec<Request>> {
        let is_empty = self.binder(&guest(), None)?.is_empty();
        let set = catalog.sets.values().find(|set| is_empty && set.dust.is_some());
        let cards = set
            .into_iter()
            .flat_map(|set| set.cards.iter().step_by(2).take(CARDS).map(move |card| (set, card)));
        Ok(cards
            .map(|(set, card)| Request::GrantCards {
                card: format!("{}/{}", set.id, card.number),
                amount: COPIES,
            })
            .collect())
    }
}
