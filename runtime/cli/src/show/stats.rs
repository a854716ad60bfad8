//! The economy in figures.

use pullsmith_engine::{DayStats, Rate, Stats};
use pullsmith_rules::chance::grouped;
use pullsmith_view::View;

use super::style::{BOLD, ERROR, paint, table};

pub fn stats(view: &View<'_>, stats: &Stats) -> String {
    let totals = &stats.totals;
    if totals.receipts == 0 {
        return format!("Nothing has happened since {}.", stats.days[0].day);
    }
    let day = |DayStats { day, players, totals, .. }: &DayStats| {
        [vec![day.clone()], [*players, totals.pulls, totals.packs, totals.receipts].map(grouped).to_vec()]
            .concat()
    };
    let days = stats.days.iter().skip_while(|day| day.totals.receipts == 0).map(day);
    let sum = [
        vec![paint(BOLD, "In all"), String::new()],
        [totals.pulls, totals.packs, totals.receipts].map(grouped).to_vec(),
    ];
    let heading = format!("Day ({})", stats.time_zone);
    let mut sections =
        vec![table(&[&heading, ">Players", ">Pulls", ">Packs", ">Receipts"], days.chain([sum.concat()]))];

    let mut flows = std::collections::BTreeMap::<_, [String; 2]>::new();
    for (side, sums) in [&totals.made, &totals.spent].into_iter().enumerate() {
        for (currency, sources) in sums {
            sources.iter().for_each(|(source, &amount)| {
                flows.entry((currency, source)).or_default()[side] = grouped(amount)
            });
        }
    }
    let flow = |((currency, source), amounts): (&(&String, &String), &[String; 2])| {
        [[view.currency_name(currency, 2), (*source).clone()], amounts.clone()].concat()
    };
    sections.extend(
        (!flows.is_empty())
            .then(|| table(&["Currency", "Source", ">Made", ">Spent"], flows.iter().map(flow))),
    );

    let rate = |Rate { outcome, tally, suspect, .. }: &Rate| {
        let name = if *suspect { paint(ERROR, format!("{outcome} (suspect)")) } else { outcome.clone() };
        vec![name, grouped(tally.trials), grouped(tally.observed), format!("{:.1}", tally.expected)]
    };
    let rates: Vec<_> = stats.rates.iter().filter(|rate| rate.subject == stats.subject).map(rate).collect();
    let heading = format!("Rates of {}", stats.subject);
    sections.extend((!rates.is_empty()).then(|| table(&[&heading, ">Sample", ">Won", ">Expected"], rates)));
    sections.join("\n")
}
