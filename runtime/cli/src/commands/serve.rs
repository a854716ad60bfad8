//! Watches the root and serves it until a signal stops it.

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use pullsmith_engine::{Engine, Publisher, Root, follow_receipts, guest};
use pullsmith_minecraft::Service;
use pullsmith_pipeline::{Host, PictureId};
use pullsmith_view::Art;
use serde_json::json;
use tokio::net::TcpListener;

use crate::output::Output;

pub fn run(root: &Root, listen: Option<String>, demo: bool, output: Output) -> Result<ExitCode> {
    #[cfg(unix)]
    allow_more_files();
    let publisher = Publisher::start(root)?;
    let listen = listen.unwrap_or_else(|| publisher.settings().listen.clone());
    tokio::runtime::Runtime::new()?.block_on(async {
        let shutdown = shutdown_signal()?;
        let listener = TcpListener::bind(&listen).await;
        let listener = listener.with_context(|| format!("cannot listen on {listen} (choose another address with --listen)"))?;
        let address = listener.local_addr()?;
        let url = format!("http://{address}");
        // If the disk is too full to record the address, links are made from `listen` instead.
        root.announce(address).unwrap_or_else(|error| tracing::warn!(%error, "the address was not recorded"));
        output.show(&json!({ "url": url }), |_| format!("Pullsmith is serving at {url}"))?;
        if demo {
            invite_guest(publisher.engine(), output)?;
        }
        if !address.ip().is_loopback() {
            tracing::warn!(%address, "other machines can connect, and tokens travel unencrypted; put a TLS proxy in front");
        }
        let host = Arc::new(Host::start(root.path(), publisher.settings().watch_events, publisher.live_files())?);
        let (engine, painter) = (publisher.engine().clone(), host.clone());
        let _stats = follow_receipts(engine.clone())?;
        let _webhooks = pullsmith_webhooks::start(engine.clone(), move |art| paint(&engine, &painter, art))?;
        let _games = Service::start(publisher.engine().clone(), publisher.settings().game.clone())?;
        pullsmith_web::serve(listener, publisher.engine().clone(), host, shutdown).await;
        Ok(ExitCode::SUCCESS)
    })
}

/// Draws a prize for a webhook's message, which goes without a picture that cannot be drawn.
fn paint(engine: &Engine, host: &Host, art: &Art) -> Option<Vec<u8>> {
    let id = match art.clone() {
        Art::Pokemon { species, aspects } => PictureId::Pokemon { species, aspects },
        Art::Card(card) => PictureId::Card { set: card.set.into(), number: card.number },
        Art::Wrapper { set, wrapper } => PictureId::Wrapper { set, wrapper },
        Art::Item { id } => PictureId::Item { id },
        Art::Named { file } => PictureId::Prize { file: Some(file) },
        Art::Currency { .. } | Art::Gift => PictureId::Prize { file: None },
    };
    let job = host.gallery().find(engine.live().ok()?.revision(), &id, 1).ok()??;
    job.cached().or_else(|| job.draw().ok())
}

/// Raises the limit on open files. Each connection counts as one, and the web app accepts more than the usual 1,024.
#[cfg(unix)]
fn allow_more_files() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let limit = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit }).ok();
}

/// Prints a sign-in link for a guest. This happens only on request, since a service's standard output is often its
/// log.
fn invite_guest(engine: &Engine, output: Output) -> Result<ExitCode> {
    engine.play().provide_for_guest()?;
    let link = engine.access().sign_in_link(&guest(), true)?;
    output.show(&json!({ "link": link }), |_| {
        format!("\nOpen this link to play and edit. It works once, within ten minutes:\n\n    {}", link.url)
    })
}

/// The handlers are set before the address is printed, so that a signal sent on seeing it is caught.
#[cfg(unix)]
fn shutdown_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    })
}

/// Service wrappers send Ctrl-C or Ctrl-Break. When its console closes or the system shuts down, Windows gives
/// the process a few seconds.
#[cfg(windows)]
fn shutdown_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
    let (mut interrupt, mut stop, mut close, mut shutdown) =
        (ctrl_c()?, ctrl_break()?, ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = stop.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
