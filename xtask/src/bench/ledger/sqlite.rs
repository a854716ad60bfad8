//! Ten-pulls on SQLite: their rate, the room that they take, and their latency on a large ledger.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::shop::{Bench, CLIENTS, Shop};
use crate::bench::Target::{AtLeast, AtMost};
use crate::bench::load::Until;
use crate::bench::{BASELINE, note, quantile, report};
use crate::program::Program;

/// More clients than a node works on at once.
const CROWD: usize = 600;

/// Each round has a new ledger, and bare SQLite goes on from the one that the round left.
pub fn rate(bench: &Bench<'_>) -> Result<()> {
    let earlier = std::env::var_os(BASELINE).map(|path| Program::at(path.into(), bench.program.is_trial));
    let rate_of = |program: &Program| {
        let bench = Bench { program, ..*bench };
        bench.load(&[&bench.shop(None)?]).map(|outcome| outcome.per_second)
    };
    let [ours, slowest, bare, released] = bench.medians(|| {
        let shop = bench.shop(None)?;
        let outcome = bench.load(&[&shop])?;
        let (_root, _, file) = shop.close(bench.program)?;
        let bare = bench.bare_sqlite("commit", &file, bench.seconds)?;
        Ok([outcome.per_second, outcome.quantile(0.99), bare, earlier.as_ref().map_or(Ok(0.0), rate_of)?])
    })?;
    note("bare SQLite: commits of a ten-pull's rows", bare, "a second");
    note("ten-pulls over HTTP, 64 clients", ours, "a second");
    report("ten-pulls over HTTP, as a share of bare SQLite", 100.0 * ours / bare, "%", AtLeast(70.0));
    report("ten-pulls over HTTP, 99th percentile", slowest, "ms", AtMost(50.0));
    if earlier.is_some() {
        note("the earlier release: ten-pulls over HTTP", released, "a second");
        report("ten-pulls over HTTP, against the earlier release", ours / released, "times", AtLeast(1.0));
    } else {
        println!("No earlier release is measured, as {BASELINE} names no binary");
    }

    let crowd =
        bench.load_until(&[&bench.shop(None)?], CROWD, Until::Time(Duration::from_secs(bench.seconds)))?;
    report("overload, 600 clients: refused with 429 or 503", crowd.refused as f64, "requests", AtLeast(1.0));
    note("overload, 600 clients: 99th percentile of the rest", crowd.quantile(0.99), "ms");
    Ok(())
}

/// The whole file counts, with the archived content and the players' first grants.
pub fn size(bench: &Bench<'_>) -> Result<()> {
    let (shop, clients, each) = (bench.shop(None)?, 60, bench.scaled(100));
    bench.load_until(&[&shop], clients, Until::Count(each as usize))?;
    bench.program.run(shop.root.path(), "backup copy.sqlite")?;
    let (bytes, ten_pulls) = (shop.root.path().join("copy.sqlite").metadata()?.len(), clients as u64 * each);
    let what = format!("bytes a pull, in a backup after {ten_pulls} ten-pulls");
    report(&what, bytes as f64 / (10 * ten_pulls) as f64, "bytes", AtMost(300.0));
    Ok(())
}

fn pages(bench: &Bench<'_>, Shop { server, root, .. }: &Shop, millions: f64) -> Result<()> {
    for step in ["grant p1 --pack base1 100", "open base1 -n 100 --player p1", "grant p1 --card base1/4 2"] {
        bench.program.run(root.path(), step)?;
    }
    let cookie = server.sign_in(bench.program, root.path(), "p1 --admin")?;
    let middle = format!("/v1/receipts?after={}", (millions * 5e4) as u64);
    for (name, path) in [
        ("the dashboard", "/admin/dashboard"),
        ("a page of the feed", &middle),
        ("a binder", "/binder/base1"),
    ] {
        let median = quantile(0.5, 15, |_| server.milliseconds_for(path, &cookie))?;
        report(&format!("{millions:.1} million pulls: {name}"), median, "ms", AtMost(100.0));
    }
    Ok(())
}

pub fn large(bench: &Bench<'_>) -> Result<()> {
    let shop = bench.shop(None)?;
    bench.load_until(&[&shop], CLIENTS, Until::Count(bench.scaled(200) as usize))?;
    let (root, token, file) = shop.close(bench.program)?;
    let millions = bench.bare_sqlite("fill", &file, bench.scaled(10_000_000))? / 1e6;
    note(
        &format!("{millions:.1} million pulls: the ledger's file"),
        fs::metadata(file)?.len() as f64 / 1e6,
        "MB",
    );
    let began = Instant::now();
    bench.program.run(root.path(), "stats")?;
    note(
        &format!("{millions:.1} million pulls: counting them for the dashboard, once"),
        began.elapsed().as_secs_f64(),
        "s",
    );
    let large = bench.serve(root, &token)?;
    pages(bench, &large, millions)?;
    let [new, old, slowest] = bench.medians(|| {
        let (new, old) = (bench.load(&[&bench.shop(None)?])?, bench.load(&[&large])?);
        Ok([new.quantile(0.5), old.quantile(0.5), old.quantile(0.99)])
    })?;
    note("a new ledger: median latency", new, "ms");
    let what = format!("{millions:.1} million pulls: median latency against a new ledger's");
    report(&what, old / new, "times", AtMost(1.5));
    note(&format!("{millions:.1} million pulls: 99th percentile"), slowest, "ms");
    Ok(())
}
