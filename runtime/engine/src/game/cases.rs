//! What Pullsmith will not guess at: deliveries, redemptions and grants from a game that wait for staff.

use jiff::{SignedDuration, Timestamp};
use pullsmith_ledger::{
    Asset, Books, DeliveryStatus, IdempotencyKey, Owed, PlayerRef, RefusedGrant, UnsettledRedemption,
    UnsettledReward,
};
use pullsmith_rules::banner::Reward;
use pullsmith_rules::catalog::{Catalog, NotFound};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::grants::GameGrant;
use crate::Result;
use crate::engine::Context;
use crate::handles::Admin;
use crate::history::LARGEST_PAGE;
use crate::keys::Keyed;
use crate::requests::redeem::{allow_again, honour};

/// A server that has not answered for a reward by then may never be back.
const STALE: SignedDuration = SignedDuration::from_mins(5);

const REDEMPTION_PREFIX: &str = "r";
const GRANT_PREFIX: &str = "g";

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Case {
    /// A reward's is its receipt and its place there, such as `42-3`. A redemption's is like `r7`, and a grant's like `g7`.
    pub id: String,
    /// `unknown`, `failed`, `rolled_back`, `held`, or `sending` for a server that never answered.
    pub status: DeliveryStatus,
    pub player: String,
    pub server: String,
    #[schema(value_type = String, format = DateTime)]
    pub time: Timestamp,
    pub what: String,
    pub why: String,
    /// What resending it would do.
    pub resend: &'static str,
    /// True for a Pokémon that was rolled back: Cobblemon saves more often than the world does.
    pub probably_kept: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Cases {
    /// The oldest 1,000 rewards, and then as many redemptions and as many grants.
    pub deliveries: Vec<Case>,
    pub total: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Remedy {
    Resend,
    Close,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Settled {
    pub remedy: Remedy,
    pub ids: Vec<String>,
    /// The cases that resending all of them passed over, because they are probably kept or would be refused again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub left: Vec<String>,
}

fn is_probably_kept(found: &UnsettledReward) -> bool {
    found.status == DeliveryStatus::RolledBack
        && matches!(found.owed.collected(), Some(Asset::Pokemon { .. }))
}

fn reward_case(found: UnsettledReward, catalog: &Catalog) -> Case {
    let probably_kept = is_probably_kept(&found);
    let UnsettledReward { id, player, owed, status, server, time, note } = found;
    let what = owed.title(catalog);
    let why = note.unwrap_or_else(|| match status {
        _ if probably_kept => {
            "the world was rolled back, but the Pokémon was probably kept, since Cobblemon saves every 30 seconds".to_owned()
        }
        DeliveryStatus::RolledBack if matches!(owed, Owed::Prize(Reward::Command(_))) => {
            "its command ran, and then the world was rolled back; what a plugin stores elsewhere was not undone".to_owned()
        }
        DeliveryStatus::RolledBack => {
            "it was given, and then the world was rolled back to before that".to_owned()
        }
        _ => "it was sent, and the server has not answered since".to_owned(),
    });
    let resend = if probably_kept {
        "gives a second one, unless it is gone from their party and PC"
    } else {
        "gives it again"
    };
    Case { id: id.to_string(), status, player, server, time, what, why, resend, probably_kept }
}

fn redemption_case(found: UnsettledRedemption, books: &Books<'_>) -> Result<Case> {
    let UnsettledRedemption { id, redemption, player_name, status, time } = found;
    let taker = books.player(&PlayerRef::Uuid(redemption.taker.clone()))?.and_then(|taker| taker.name);
    let (why, resend) = match status {
        DeliveryStatus::Held => (
            format!(
                "more were redeemed than {} took, so it may be a copy",
                taker.unwrap_or(redemption.taker)
            ),
            "puts it in their wallet",
        ),
        _ => (
            "it was paid for, and then a rollback may have brought the item back".to_owned(),
            "lets the item be used once more",
        ),
    };
    let (id, what) = (format!("{REDEMPTION_PREFIX}{id}"), format!("{} redeemed", redemption.goods.title(1)));
    let (player, server) = (player_name.unwrap_or(redemption.player), redemption.server);
    Ok(Case { id, status, player, server, time, what, why, resend, probably_kept: false })
}

fn grant_case((id, refused): (i64, RefusedGrant)) -> Result<Case> {
    let GameGrant { kind, player, id: goods, amount } = GameGrant::read(&refused)?;
    let [player, goods, amount] = [player, goods, amount].map(|typed| typed.replace(char::is_control, ""));
    Ok(Case {
        id: format!("{GRANT_PREFIX}{id}"),
        status: DeliveryStatus::Failed,
        player,
        server: refused.server,
        time: refused.time,
        what: format!("a grant from the game of {amount} × the {kind} `{goods}`"),
        why: refused.why,
        resend: "tries the grant again",
        probably_kept: false,
    })
}

fn settle_grant(context: &Context, books: &Books<'_>, id: i64, remedy: Remedy) -> Result<bool> {
    let Some((_, refused)) = books.refused_grants(id, 1)?.pop().filter(|(found, _)| *found == id) else {
        return Ok(false);
    };
    if remedy == Remedy::Resend {
        GameGrant::read(&refused)?.pay_within(context, books)?;
    }
    Ok(books.close_refused_grant(id).map(|()| true)?)
}

/// False if there is no such case.
fn settle(context: &Context, books: &Books<'_>, id: &str, remedy: Remedy) -> Result<bool> {
    if let Ok(reward) = id.parse() {
        let is_open = books.is_reward_unsettled(reward, context.root.now() - STALE)?;
        let status = if remedy == Remedy::Resend { DeliveryStatus::Owed } else { DeliveryStatus::Closed };
        return Ok(is_open && books.set_reward_status(reward, status, None).map(|()| true)?);
    }
    if let Some(grant) = id.strip_prefix(GRANT_PREFIX).and_then(|id| id.parse().ok()) {
        return settle_grant(context, books, grant, remedy);
    }
    let Some(id) = id.strip_prefix(REDEMPTION_PREFIX).and_then(|id| id.parse().ok()) else {
        return Ok(false);
    };
    let Some(found) = books.unsettled_redemptions(id, 1)?.pop().filter(|found| found.id == id) else {
        return Ok(false);
    };
    match (remedy, found.status) {
        (Remedy::Close, _) => {}
        (Remedy::Resend, DeliveryStatus::Held) => drop(honour(context, books, &found.redemption, None)?),
        (Remedy::Resend, _) => drop(allow_again(context, books, &found.redemption)?),
    }
    books.close_redemption(id)?;
    Ok(true)
}

impl Admin<'_> {
    pub fn cases(&self) -> Result<Cases> {
        self.engine.ledger.read(|books| {
            let (live, stale) = (self.engine.context.live(books)?, self.engine.root().now() - STALE);
            let rewards = books.unsettled_rewards(stale, LARGEST_PAGE)?.into_iter();
            let rewards = rewards.map(|found| Ok(reward_case(found, live.snapshot.catalog())));
            let redemptions = books.unsettled_redemptions(0, LARGEST_PAGE)?.into_iter();
            let deliveries = rewards.chain(redemptions.map(|found| redemption_case(found, books)));
            let deliveries =
                deliveries.chain(books.refused_grants(0, LARGEST_PAGE)?.into_iter().map(grant_case));
            Ok(Cases { deliveries: deliveries.collect::<Result<_>>()?, total: books.count_unsettled(stale)? })
        })
    }

    pub fn count_cases(&self) -> Result<u64> {
        Ok(self.engine.ledger.read(|books| books.count_unsettled(self.engine.root().now() - STALE))?)
    }

    /// Settles all of these cases or none. One that is already settled is not found, so a second click
    /// never sends a second copy.
    pub fn settle_cases(
        &self,
        ids: Vec<String>,
        remedy: Remedy,
        key: Option<IdempotencyKey>,
    ) -> Result<Settled> {
        self.settle_once(
            Keyed::new(key, &("settle_cases", &ids, remedy))?,
            Settled { remedy, ids, left: Vec::new() },
        )
    }

    fn settle_once(&self, keyed: Keyed, Settled { remedy, mut ids, left }: Settled) -> Result<Settled> {
        let mut seen = std::collections::HashSet::new();
        ids.retain(|id| seen.insert(id.clone()));
        let settled = self.engine.write_once(keyed, move |context, books| {
            for id in &ids {
                if !settle(context, books, id, remedy)? {
                    let shown: String = id.chars().take(40).flat_map(char::escape_debug).collect();
                    let message = format!("no delivery `{shown}` is waiting, so nothing was changed");
                    return Err(
                        NotFound { message, hint: "`pullsmith deliveries` lists them".to_owned() }.into()
                    );
                }
            }
            Ok(Settled { remedy, ids, left })
        })?;
        let first = settled.ids[..settled.ids.len().min(50)].join(" ");
        tracing::info!(?remedy, count = settled.ids.len(), first, "staff settled deliveries");
        Ok(settled)
    }

    /// A Pokémon that is probably kept is resent only by its id, since resending all would double most of them.
    pub fn settle_all_cases(&self, remedy: Remedy, key: Option<IdempotencyKey>) -> Result<Settled> {
        let (rewards, redemptions, grants) = self.engine.ledger.read(|books| {
            let rewards = books.unsettled_rewards(self.engine.root().now() - STALE, u32::MAX)?;
            Ok::<_, crate::Error>((
                rewards,
                books.unsettled_redemptions(0, u32::MAX)?,
                books.refused_grants(0, u32::MAX)?,
            ))
        })?;
        let (left, chosen): (Vec<_>, Vec<_>) =
            rewards.iter().partition(|found| remedy == Remedy::Resend && is_probably_kept(found));
        let redemptions = redemptions.iter().map(|found| format!("{REDEMPTION_PREFIX}{}", found.id));
        let mut ids: Vec<String> =
            chosen.iter().map(|found| found.id.to_string()).chain(redemptions).collect();
        let mut left: Vec<String> = left.iter().map(|found| found.id.to_string()).collect();
        for (id, refused) in grants {
            let is_still_wrong = remedy == Remedy::Resend
                && GameGrant::read(&refused)?.request(self.engine.live()?.catalog()).is_err();
            if is_still_wrong { &mut left } else { &mut ids }.push(format!("{GRANT_PREFIX}{id}"));
        }
        self.settle_once(Keyed::new(key, &("settle_all_cases", remedy))?, Settled { remedy, ids, left })
    }
}
