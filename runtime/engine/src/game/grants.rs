//! Grants that a console, a command block or another mod made in the game.

use pullsmith_ledger::{Books, Giver, IdempotencyKey, LedgerError, PlayerRef, Receipt, RefusedGrant};
use pullsmith_rules::catalog::{Catalog, NotFound};
use pullsmith_rules::limits::{BALANCE, PACKS_PER_GRANT, ROLLS_PER_REQUEST};
use pullsmith_rules::names;
use serde::{Deserialize, Serialize};

use crate::engine::Context;
use crate::error::within;
use crate::handles::Outbox;
use crate::requests::grant_within;
use crate::{Error, Request, Result};

/// What a receipt says of who made such a grant.
pub const BY_THE_GAME: &str = "the game";

/// The arguments of one of the data pack's `grant/` functions, as they were typed.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameGrant {
    /// `pack`, `currency`, `card` or `offer`.
    pub kind: String,
    pub player: String,
    pub id: String,
    pub amount: String,
}

impl GameGrant {
    pub(super) fn read(stored: &RefusedGrant) -> Result<Self> {
        Ok(serde_json::from_str(&stored.body).map_err(LedgerError::from)?)
    }

    /// Nobody is there to read a warning, so unlike other grants it refuses a currency that the content does not know.
    pub(super) fn request(&self, catalog: &Catalog) -> Result<(PlayerRef, Request)> {
        let (id, shown) = (self.id.clone(), |text: &str| text.escape_debug().to_string());
        let amount: u64 = self.amount.trim().parse().map_err(|_| {
            Error::Invalid(format!(
                "the amount must be a whole number above 0, but is `{}`",
                shown(&self.amount)
            ))
        })?;
        let most = match self.kind.as_str() {
            "currency" => BALANCE,
            "offer" => ROLLS_PER_REQUEST.into(),
            _ => PACKS_PER_GRANT,
        };
        within("the amount", amount, most)?;
        let request = match self.kind.as_str() {
            "pack" => Request::GrantPacks { set: catalog.set(&id)?.id.to_string(), amount },
            "card" => Request::GrantCards { card: catalog.card(&id)?.to_make()?.to_string(), amount },
            "offer" => {
                Request::GrantOffer { offer: catalog.economy.offer(&id)?.id.clone(), count: amount as u32 }
            }
            _ if catalog.known_currencies().contains(id.as_str()) => {
                Request::GrantCurrency { currency: id, amount }
            }
            _ => {
                let hint = format!(
                    "add a table [currencies.ID] to config/server.toml if it is meant; {}",
                    names::hint(&id, catalog.known_currencies())
                );
                return Err(NotFound {
                    message: format!("nothing uses the currency `{}`", shown(&id)),
                    hint,
                }
                .into());
            }
        };
        Ok((self.player.parse()?, request))
    }

    pub(super) fn pay_within(&self, context: &Context, books: &Books<'_>) -> Result<Receipt> {
        let (player, request) = self.request(context.live(books)?.snapshot.catalog())?;
        grant_within((context, books), &player, request, giver())
    }
}

fn giver() -> Giver {
    Giver { by: Some(BY_THE_GAME.to_owned()), reason: None }
}

impl Outbox<'_> {
    /// Pays a grant, or else lists it for staff. A `key` that was seen before changes nothing.
    pub fn grant(&self, server: &str, key: &str, grant: &GameGrant) -> Result<()> {
        // The key leaves the server's name out, since one game may come to be known by two.
        let scope = "minecraft/grant".to_owned();
        let once = IdempotencyKey {
            scope,
            key: format!("{key}.{}", blake3::hash(grant.player.as_bytes()).to_hex()),
        };
        let is_settled = |books: &Books<'_>| {
            Ok::<_, Error>(books.keyed_receipt(&once)?.is_some() || books.has_refused_grant(server, key)?)
        };
        if self.engine.ledger.read(is_settled)? {
            return Ok(());
        }
        let pay = || {
            let (player, request) = grant.request(self.engine.live()?.catalog())?;
            self.engine.admin().grant(&player, request, Some(once.clone()), giver())
        };
        let why = match pay() {
            Ok(_) | Err(Error::KeyReused) => return Ok(()),
            Err(error @ (Error::Unavailable(_) | Error::Content(_))) => return Err(error),
            Err(error) => error.to_string(),
        };
        tracing::warn!(server, why, "a grant from the game waits for review; see `pullsmith deliveries`");
        let body = serde_json::to_string(grant).map_err(LedgerError::from)?;
        let refused = RefusedGrant {
            server: server.to_owned(),
            key: key.to_owned(),
            body,
            why,
            time: self.engine.root().now(),
        };
        self.engine.write(move |_, books| Ok(books.add_refused_grant(&refused)?))
    }
}
