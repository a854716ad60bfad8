//! Ten-pulls on PostgreSQL: on one node, on two, and with the database a millisecond away.

use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use url::Url;

use super::delay;
use super::shop::{Bench, Shop};
use crate::bench::Target::AtLeast;
use crate::bench::{note, report};

pub fn rates(bench: &Bench<'_>, url: &str) -> Result<()> {
    let first = bench.shop(Some(url))?;
    let node = |url: &str| bench.serve(bench.root(Some(url))?, &first.token);
    let (second, distant) = (node(url)?, node(&behind_delay(url)?)?);
    let rate = |shops: &[&Shop]| bench.load(shops).map(|outcome| outcome.per_second);
    let [sqlite, one, slowest, two, delayed] = bench.medians(|| {
        let (sqlite, one) = (rate(&[&bench.shop(None)?])?, bench.load(&[&first])?);
        Ok([sqlite, one.per_second, one.quantile(0.99), rate(&[&first, &second])?, rate(&[&distant])?])
    })?;
    note("SQLite: ten-pulls over HTTP, 64 clients", sqlite, "a second");
    note("PostgreSQL, one node", one, "a second");
    note("PostgreSQL, one node: 99th percentile", slowest, "ms");
    note("PostgreSQL, two nodes", two, "a second");
    note("PostgreSQL, a round trip of 1 ms", delayed, "a second");
    report("PostgreSQL, one node, as a share of SQLite", 100.0 * one / sqlite, "%", AtLeast(40.0));
    report("PostgreSQL, two nodes, as a share of one", 100.0 * two / one, "%", AtLeast(100.0));
    report(
        "PostgreSQL, a round trip of 1 ms, as a share of loopback",
        100.0 * delayed / one,
        "%",
        AtLeast(50.0),
    );
    Ok(())
}

/// A URL of the same database, by way of a relay that adds a millisecond to each round trip.
fn behind_delay(url: &str) -> Result<String> {
    let mut url = Url::parse(url)?;
    let server = url.socket_addrs(|| Some(5432))?.pop().context("the database's host has no address")?;
    let relay = delay::relay(server, Duration::from_micros(500))?;
    let moved = url.set_ip_host(relay.ip()).and_then(|()| url.set_port(Some(relay.port())));
    moved.map(|()| url.into()).map_err(|()| anyhow!("the database's URL has no host"))
}
