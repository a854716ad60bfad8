//! The stream by which open pages follow the server.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};

use axum::Extension;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures_util::{StreamExt, stream};
use pullsmith_ledger::PlayerId;

use crate::auth::{Administer, Caller};
use crate::problem::Problem;
use crate::site::Client;
use crate::updates::{Update, Updates, Versions};

/// Each stream takes a file descriptor, and a process often has only 1,024.
const MAX_STREAMS: usize = 512;

/// This limit is for one player, or for one stranger's address. Only a tab in view keeps a stream.
const MAX_STREAMS_PER_VISITOR: usize = 16;

#[derive(Clone, PartialEq)]
enum Subscriber {
    Player(PlayerId),
    Address(IpAddr),
}

/// The subscriber of each open stream that counts towards [`MAX_STREAMS_PER_VISITOR`].
static SUBSCRIBERS: Mutex<Vec<Subscriber>> = Mutex::new(Vec::new());

/// One stream's entry in [`SUBSCRIBERS`], until it is dropped.
struct StreamPermit(Subscriber);

impl StreamPermit {
    fn take(subscriber: Subscriber) -> Result<Self, Problem> {
        let mut subscribers = SUBSCRIBERS.lock().unwrap_or_else(PoisonError::into_inner);
        if subscribers.iter().filter(|known| **known == subscriber).count() >= MAX_STREAMS_PER_VISITOR {
            let detail = format!("{MAX_STREAMS_PER_VISITOR} of your pages are following this server already");
            return Err(Problem::new(StatusCode::TOO_MANY_REQUESTS, "too_fast", detail));
        }
        subscribers.push(subscriber.clone());
        Ok(Self(subscriber))
    }
}

impl Drop for StreamPermit {
    fn drop(&mut self) {
        let mut subscribers = SUBSCRIBERS.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(index) = subscribers.iter().position(|known| *known == self.0) {
            subscribers.swap_remove(index);
        }
    }
}

fn events_for(caller: &Caller, before: Option<&Versions>, now: &Versions) -> Vec<Result<Event, Infallible>> {
    let is_admin = caller.may::<Administer>().is_ok();
    let events = [
        ("content", now.content.as_str(), before.is_none_or(|before| before.content != now.content)),
        ("status", &now.status, is_admin && before.is_none_or(|before| before.status != now.status)),
        ("player", "receipt", matches!(caller, Caller::Player(me) if now.players.contains(&me.id))),
    ];
    let due = events.into_iter().filter(|(.., is_due)| *is_due);
    due.map(|(name, data, _)| Ok(Event::default().event(name).data(data))).collect()
}

/// Server-sent events. `content` has a mark that changes with the revision and the open banners, and for an
/// admin `status` has one of the diagnostics. `player` says that the signed-in player has a new receipt or trade.
#[utoipa::path(
    get, path = "/v1/events", security((), ("token" = [])),
    responses((status = 200, description = "The stream", content_type = "text/event-stream")),
)]
pub async fn events(
    Extension(updates): Extension<Arc<Updates>>,
    Extension(Client(address)): Extension<Client>,
    caller: Caller,
) -> Result<impl IntoResponse, Problem> {
    // Strangers cannot crowd the players out.
    let room = if matches!(caller, Caller::Stranger) { MAX_STREAMS / 4 } else { MAX_STREAMS };
    if updates.listeners() >= room {
        let detail = format!("{room} pages are following this server already");
        return Err(Problem::new(StatusCode::SERVICE_UNAVAILABLE, "unavailable", detail));
    }
    let subscriber = match &caller {
        Caller::Player(me) => Some(Subscriber::Player(me.id)),
        // Behind a proxy that names no client, every stranger comes from loopback.
        Caller::Stranger if !address.is_loopback() => Some(Subscriber::Address(address)),
        _ => None,
    };
    let permit = subscriber.map(StreamPermit::take).transpose()?;
    let start = (updates.listen(), caller, None::<Arc<Versions>>);
    let batches = stream::unfold(start, |(mut receiver, caller, before)| async move {
        // A page that has fallen behind is disconnected, and catches up when it reconnects.
        let Ok(Update::Versions(now)) = receiver.recv().await else { return None };
        Some((stream::iter(events_for(&caller, before.as_deref(), &now)), (receiver, caller, Some(now))))
    });
    let events = batches.flatten().inspect(move |_| {
        let _held_until_the_stream_ends = &permit;
    });
    // The header keeps nginx from holding events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::default())))
}
