//! The economy by day, as plots of the figures of `stats`.

use std::collections::BTreeSet;

use axum::response::Response;
use pullsmith_engine::{BySource, DayStats, Rate, Stats, StatsQuery, Totals};
use pullsmith_rules::names::title_case;
use pullsmith_view::View;
use serde_json::json;

use super::plot::Plot;
use crate::extract::Query;
use crate::page::AdminPage;

fn by_day(stats: &Stats, figure: impl Fn(&DayStats) -> f64) -> Vec<f64> {
    stats.days.iter().map(figure).collect()
}

/// Returns two plots for each currency: what was made, and what was spent.
fn currencies(view: &View<'_>, stats: &Stats) -> Vec<Plot> {
    let (kinds, totals) = (view.kinds(), &stats.totals);
    let plot = |currency: &str, verb: &str, sums: fn(&Totals) -> &BySource| {
        let amount = |totals: &Totals, kind: &str| sums(totals).get(currency)?.get(kind).copied();
        let series = kinds.iter().filter(|(kind, _)| amount(totals, kind).is_some()).map(|(kind, name)| {
            (name.clone(), by_day(stats, |day| amount(&day.totals, kind).unwrap_or(0) as f64))
        });
        Plot::new(format!("{} {verb}", view.currency_name(currency, 2)), series.collect(), &[])
    };
    let currencies: BTreeSet<&String> = totals.made.keys().chain(totals.spent.keys()).collect();
    currencies
        .into_iter()
        .flat_map(|id| [plot(id, "made", |it| &it.made), plot(id, "spent", |it| &it.spent)])
        .collect()
}

fn rate(stats: &Stats, whole: &Rate) -> Plot {
    let figures = |pick: fn(&Rate) -> f64| {
        by_day(stats, |day| day.rates.iter().find(|rate| rate.outcome == whole.outcome).map_or(0.0, pick))
    };
    let won = ("Won".to_owned(), figures(|rate| rate.tally.observed as f64));
    Plot::new(title_case(&whole.outcome), vec![won], &figures(|rate| rate.tally.expected))
}

pub async fn dashboard(AdminPage(page): AdminPage, Query(query): Query<StatsQuery>) -> Response {
    page.render("admin/dashboard.html", move |engine, language| {
        let (live, stats) = (engine.live()?, engine.admin().recent_stats(&query)?);
        let view = View::new(live.catalog(), language.clone());
        let count = |title: &str, pick: fn(&DayStats) -> u64| {
            Plot::new(title, vec![(title.to_owned(), by_day(&stats, |day| pick(day) as f64))], &[])
        };
        let mut subjects: Vec<&String> = stats.rates.iter().map(|rate| &rate.subject).collect();
        subjects.dedup();
        let rates = stats.rates.iter().filter(|rate| rate.subject == stats.subject);
        Ok(json!({
            "days": stats.days.iter().map(|day| &day.day).collect::<Vec<_>>(),
            "time_zone": stats.time_zone,
            "pending": stats.pending,
            "players": (count("Players", |day| day.players), stats.players),
            "rolls": [count("Pulls", |day| day.totals.pulls), count("Packs opened", |day| day.totals.packs)],
            "currencies": currencies(&view, &stats),
            "subject": stats.subject,
            "subjects": subjects,
            "rates": rates.map(|whole| (rate(&stats, whole), whole)).collect::<Vec<_>>(),
            "suspects": stats.rates.iter().filter(|rate| rate.suspect).collect::<Vec<_>>(),
        }))
    })
    .await
}
