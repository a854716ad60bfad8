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
use crate::news::{Bulletin, News, State};
use crate::problem::Problem;
use crate::site::Client;

/// Each holds a file descriptor, and a process often has only 1,024.
const MOST_STREAMS: usize = 512;

/// For one player, or one stranger's address. Only a tab in view keeps a stream.
const MOST_STREAMS_EACH: usize = 16;

#[derive(Clone, PartialEq)]
enum Follower {
    Player(PlayerId),
    Address(IpAddr),
}

/// The follower of each open stream that counts towards [`MOST_STREAMS_EACH`].
static FOLLOWERS: Mutex<Vec<Follower>> = Mutex::new(Vec::new());

/// One stream's entry in [`FOLLOWERS`], until it is dropped.
struct StreamPermit(Follower);

impl StreamPermit {
    fn take(follower: Follower) -> Result<Self, Problem> {
        let mut followers = FOLLOWERS.lock().unwrap_or_else(PoisonError::into_inner);
        if followers.iter().filter(|known| **known == follower).count() >= MOST_STREAMS_EACH {
            let detail = format!("{MOST_STREAMS_EACH} of your pages are following this server already");
            return Err(Problem::new(StatusCode::TOO_MANY_REQUESTS, "too_fast", detail));
        }
        followers.push(follower.clone());
        Ok(Self(follower))
    }
}

impl Drop for StreamPermit {
    fn drop(&mut self) {
        let mut followers = FOLLOWERS.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(index) = followers.iter().position(|known| *known == self.0) {
            followers.swap_remove(index);
        }
    }
}

fn events_for(caller: &Caller, before: Option<&State>, now: &State) -> Vec<Result<Event, Infallible>> {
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
/// admin `status` has one of the diagnostics. `player` says that the signed-in player has a new receipt.
#[utoipa::path(
    get, path = "/v1/events", security((), ("token" = [])),
    responses((status = 200, description = "The stream", content_type = "text/event-stream")),
)]
pub async fn events(
    Extension(news): Extension<Arc<News>>,
    Extension(Client(address)): Extension<Client>,
    caller: Caller,
) -> Result<impl IntoResponse, Problem> {
    // Strangers cannot crowd the players out.
    let room = if matches!(caller, Caller::Stranger) { MOST_STREAMS / 4 } else { MOST_STREAMS };
    if news.listeners() >= room {
        let detail = format!("{room} pages are following this server already");
        return Err(Problem::new(StatusCode::SERVICE_UNAVAILABLE, "unavailable", detail));
    }
    let follower = match &caller {
        Caller::Player(me) => Some(Follower::Player(me.id)),
        // Behind a proxy that names no client, every stranger comes from loopback.
        Caller::Stranger if !address.is_loopback() => Some(Follower::Address(address)),
        _ => None,
    };
    let permit = follower.map(StreamPermit::take).transpose()?;
    let start = (news.listen(), caller, None::<Arc<State>>);
    let batches = stream::unfold(start, |(mut bulletins, caller, before)| async move {
        // One who has fallen behind is cut off, and catches up on reconnecting.
        let Ok(Bulletin::State(now)) = bulletins.recv().await else { return None };
        Some((stream::iter(events_for(&caller, before.as_deref(), &now)), (bulletins, caller, Some(now))))
    });
    let events = batches.flatten().inspect(move |_| {
        let _held_until_the_stream_ends = &permit;
    });
    // The header keeps nginx from holding events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::default())))
}
