//! Durable ten-pulls over HTTP on each database, the ledger's size, and its migration.

mod delay;
mod migration;
mod postgres;
mod reloads;
mod rules;
mod shop;
mod sqlite;

use anyhow::Result;

use self::shop::Bench;
use crate::program::Program;

const POSTGRES: &str = "PULLSMITH_BENCH_POSTGRES";

fn postgres_url() -> Option<String> {
    let url = std::env::var(POSTGRES).ok();
    if url.is_none() {
        println!(
            "PostgreSQL is not measured, as {POSTGRES} names no empty database; run this under `.ci/postgres`"
        );
    }
    url
}

/// Runs the parts whose names contain `filter`.
pub fn matching(program: &Program, filter: &str) -> Result<()> {
    type Part = (&'static str, fn(&Bench<'_>) -> Result<()>);
    let parts: [Part; 7] = [
        ("rate", sqlite::rate),
        ("rules", rules::rate),
        ("size", sqlite::size),
        ("large", sqlite::large),
        ("reloads", reloads::memory),
        ("migration", |bench| migration::measure(bench, postgres_url().as_deref())),
        ("postgres", |bench| postgres_url().map_or(Ok(()), |url| postgres::rates(bench, &url))),
    ];
    let bench = Bench::new(program);
    parts.iter().filter(|(name, _)| name.contains(filter)).try_for_each(|(_, measure)| measure(&bench))
}
