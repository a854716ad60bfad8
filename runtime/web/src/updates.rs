//! Tells open pages when they are out of date. One task asks the ledger for all of them, so what a command
//! or another `serve` does is seen too.

use std::sync::Arc;
use std::time::Duration;

use pullsmith_engine::Engine;
use pullsmith_ledger::{PlayerId, ReceiptId};
use pullsmith_rules::calendar::schedule;
use serde::Serialize;
use tokio::sync::broadcast;

use crate::problem::Problem;
use crate::work::blocking;

const POLL: Duration = Duration::from_millis(250);

#[derive(Clone)]
pub enum Update {
    Versions(Arc<Versions>),
    Closing,
}

pub struct Versions {
    pub content: String,
    /// This changes with the diagnostics.
    pub status: String,
    /// These players have had a receipt or a new trade since the last update.
    pub players: Vec<PlayerId>,
}

pub struct Updates(broadcast::Sender<Update>);

fn digest(value: impl Serialize) -> String {
    blake3::hash(&serde_json::to_vec(&value).unwrap_or_default()).to_hex()[..16].to_owned()
}

/// Returns a mark that changes with the revision, and whenever a banner opens, closes or is scheduled, or a sale
/// opens or closes.
pub fn content_version(engine: &Engine) -> Result<String, Problem> {
    let (live, banners) = (engine.live()?, engine.banners(None)?);
    let windows = [&banners.active, &banners.upcoming]
        .map(|list| list.iter().map(|open| (&open.id, open.starts, open.ends)).collect::<Vec<_>>());
    let now = engine.root().now();
    let mut sales: Vec<_> =
        live.catalog().sets.values().filter_map(|set| set.next_sale_change(now)).collect();
    sales.extend(
        live.catalog().economy.offers.iter().filter_map(|offer| schedule::next_change(&offer.schedule, now)),
    );
    Ok(digest((&live.revision().id, windows, sales)))
}

impl Updates {
    pub fn start(engine: Arc<Engine>) -> Arc<Self> {
        let updates = Arc::new(Self(broadcast::channel(16).0));
        let listeners = Arc::downgrade(&updates);
        tokio::spawn(async move {
            let mut seen: Option<(ReceiptId, [i64; 2])> = None;
            while let Some(updates) = listeners.upgrade() {
                let has_listeners = updates.0.receiver_count() > 0;
                let look = blocking(engine.clone(), move |engine| {
                    // The position advances even while nobody listens, because a page may be about to connect.
                    let (receipt, mut players) = engine.play().players_since(seen.map(|seen| seen.0))?;
                    let (trade, traders) = engine.play().traders_since(seen.map(|seen| seen.1))?;
                    let newest = (receipt, trade);
                    players.extend(traders);
                    if !has_listeners {
                        return Ok((newest, None));
                    }
                    let (content, status) = (content_version(engine)?, digest(engine.status()?));
                    Ok((newest, Some(Versions { content, status, players })))
                });
                if let Ok((newest, state)) = look.await {
                    seen = Some(newest);
                    state.and_then(|state| updates.0.send(Update::Versions(state.into())).ok());
                }
                drop(updates);
                tokio::time::sleep(POLL).await;
            }
        });
        updates
    }

    pub fn listeners(&self) -> usize {
        self.0.receiver_count()
    }

    pub fn listen(&self) -> broadcast::Receiver<Update> {
        self.0.subscribe()
    }

    /// Ends every stream, so that a shutdown need not wait for them.
    pub fn close(&self) {
        self.0.send(Update::Closing).ok();
    }
}
