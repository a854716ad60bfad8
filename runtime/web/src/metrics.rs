//! The figures for Prometheus. No label holds anything that a caller chose, so their number stays small.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::middleware::Next;
use axum::response::Response;
use prometheus_client::encoding::text;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;
use pullsmith_engine::{Engine, Status};
use pullsmith_ledger::Activity;

const SECONDS: [f64; 11] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 2.5, 10.0];

type Labels<const N: usize> = [(&'static str, String); N];

pub struct Traffic {
    requests: Family<Labels<2>, Counter>,
    durations: Family<Labels<1>, Histogram, fn() -> Histogram>,
}

impl Default for Traffic {
    fn default() -> Self {
        Self {
            requests: Family::default(),
            durations: Family::new_with_constructor(|| Histogram::new(SECONDS)),
        }
    }
}

/// Carries the route out to [`measure`], which also sees what the gate turns away.
pub async fn name_route(request: Request, next: Next) -> Response {
    let route = request.extensions().get::<MatchedPath>().cloned();
    let mut response = next.run(request).await;
    route.map(|route| response.extensions_mut().insert(route));
    response
}

pub async fn measure(State(traffic): State<Arc<Traffic>>, request: Request, next: Next) -> Response {
    let began = Instant::now();
    let response = next.run(request).await;
    let route = ("route", response.extensions().get().map_or("none", MatchedPath::as_str).to_owned());
    traffic.requests.get_or_create(&[route.clone(), ("status", response.status().as_str().to_owned())]).inc();
    traffic.durations.get_or_create(&[route]).observe(began.elapsed().as_secs_f64());
    response
}

/// The figures that must be read from the ledger.
pub struct LedgerFigures {
    is_ready: bool,
    status: Status,
    publishes: bool,
    unsettled: u64,
}

impl LedgerFigures {
    pub fn of(engine: &Engine) -> Option<Self> {
        let (status, name) = (engine.status().ok()?, engine.health().node_name());
        let publishes = !engine.health().is_shared()
            || status.nodes.iter().any(|node| node.publishes && node.name == name);
        Some(Self {
            is_ready: engine.health().ensure_ready().is_ok(),
            status,
            publishes,
            unsettled: engine.admin().count_cases().ok()?,
        })
    }
}

fn counters<const N: usize>(
    counts: impl IntoIterator<Item = (Labels<N>, u64)>,
) -> Family<Labels<N>, Counter> {
    let family = Family::<Labels<N>, Counter>::default();
    for (labels, count) in counts {
        family.get_or_create(&labels).inc_by(count);
    }
    family
}

fn label(name: &'static str, value: &str) -> (&'static str, String) {
    (name, value.to_owned())
}

pub fn encode(traffic: &Traffic, activity: &Activity, ledger: Option<&LedgerFigures>) -> String {
    let mut all = Registry::with_prefix("pullsmith");
    all.register("http_requests", "Requests answered", traffic.requests.clone());
    all.register("http_request_duration_seconds", "Time to answer", traffic.durations.clone());

    let receipts = activity.receipts.iter().map(|(kind, &count)| ([label("kind", kind)], count));
    all.register("receipts", "Receipts committed", counters(receipts));
    let pulls = activity.pulls.iter();
    let pulls = pulls.map(|((banner, tier), &count)| ([label("banner", banner), label("tier", tier)], count));
    all.register("pulls", "Pulls committed", counters(pulls));
    let packs = activity.packs_opened.iter().map(|(set, &count)| ([label("set", set)], count));
    all.register("packs_opened", "Packs opened", counters(packs));
    let commits = [("ok", activity.commits), ("failed", activity.failed_commits)];
    let commits = commits.map(|(outcome, count)| ([label("outcome", outcome)], count));
    all.register("ledger_commits", "Commits, each of one or more requests", counters(commits));

    let mut gauge =
        |name: &str, help: &str, value: u64| all.register(name, help, ConstGauge::new(value as i64));
    gauge("ledger_writes_waiting", "Requests that wait for their commit", activity.waiting);
    gauge(
        "ready",
        "Whether requests can be carried out",
        ledger.is_some_and(|ledger| ledger.is_ready).into(),
    );
    if let Some(LedgerFigures { status, publishes, unsettled, .. }) = ledger {
        let differing = status.nodes.iter().filter(|node| node.files != status.revision).count();
        gauge(
            "content_blocked",
            "Whether the files hold an edit that could not go live",
            status.blocked.into(),
        );
        gauge("publisher", "Whether this node publishes", (*publishes).into());
        gauge("nodes", "Nodes on this ledger", status.nodes.len().max(1) as u64);
        gauge("nodes_differing", "Nodes whose files are not the live revision", differing as u64);
        gauge("deliveries_unsettled", "Rewards and items that wait for review", *unsettled);
        let live = Family::<Labels<1>, Gauge>::default();
        if let Some((revision, since)) = status.revision.as_ref().zip(status.since) {
            live.get_or_create(&[label("revision", revision)]).set(since.as_second());
        }
        all.register("live_since_seconds", "When the live revision went live", live);
    }
    let mut out = String::new();
    text::encode(&mut out, &all).expect("a string takes any text");
    out
}
