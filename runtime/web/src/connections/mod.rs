//! Accepts connections. axum's own loop has no cap, and waits for ever on a client that says nothing.

mod socket;
mod table;

use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::http::{HeaderMap, Request};
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::watch;

use self::socket::Socket;
use self::table::ConnectionTable;
use crate::site::Site;

/// This limit leaves file descriptors for the ledger and the game servers.
const MAX_CONNECTIONS: usize = 4096;

/// One address may have this many connections. A proxy speaks for everybody, so it is exempt.
const MAX_PER_ADDRESS: usize = 256;
const MAX_PER_LOOPBACK: usize = 1024;

/// A client that reads nothing of an answer for this long is disconnected.
const WRITE_TIME: Duration = Duration::from_secs(30);

/// This limits a request's headers, and the bytes that wait to be written.
const BUFFER_BYTES: usize = 64 << 10;

/// How long a connection may take over a request's headers, or idle between two requests.
const HEADER_TIME: Duration = Duration::from_secs(75);

/// How long requests under way are given to finish at shutdown.
const DRAIN_TIME: Duration = Duration::from_secs(5);

pub async fn serve(
    mut listener: TcpListener,
    router: Router,
    site: &Site,
    shutdown: impl Future<Output = ()>,
) {
    let (table, closing) = (ConnectionTable::new(MAX_CONNECTIONS), watch::Sender::new(()));
    let accept = async {
        loop {
            let (stream, peer) = Listener::accept(&mut listener).await;
            stream.set_nodelay(true).ok();
            let address = site.client(peer.ip(), &HeaderMap::new()).0;
            let share = match address {
                _ if site.is_behind_proxy() && site.may_be_proxy(peer.ip()) => MAX_CONNECTIONS,
                _ if address.is_loopback() => MAX_PER_LOOPBACK,
                _ => MAX_PER_ADDRESS,
            };
            let slot = table.admit(address, share);
            let (router, mut closing) = (TowerToHyperService::new(router.clone()), closing.subscribe());
            let service = service_fn(move |mut request: Request<_>| {
                request.extensions_mut().insert(ConnectInfo(peer));
                router.call(request)
            });
            let connection = http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(HEADER_TIME)
                .max_buf_size(BUFFER_BYTES)
                .serve_connection(
                    TokioIo::new(Socket::new(stream, slot.activity.clone(), WRITE_TIME)),
                    service,
                );
            tokio::spawn(async move {
                let (slot, mut connection) = (slot, pin!(connection));
                tokio::select! {
                    _ = connection.as_mut() => {}
                    () = slot.activity.evicted.notified() => {}
                    _ = closing.changed() => {
                        connection.as_mut().graceful_shutdown();
                        connection.await.ok();
                    }
                }
            });
        }
    };
    tokio::select! { () = accept => {}, () = shutdown => {} }
    drop(listener);
    closing.send_replace(());
    if tokio::time::timeout(DRAIN_TIME, closing.closed()).await.is_err() {
        tracing::warn!("closing connections that did not finish in time");
    }
}
