//! What a plugin does to the odds, and what it costs.

use jiff::tz::TimeZone;
use pullsmith_engine::{Comparison, PluginReport};
use pullsmith_lang::counted;
use pullsmith_rules::chance::{grouped, percent, significant};
use pullsmith_rules::odds::{BannerOdds, FirstRoll, FirstRollFigure, SetOdds, Wait};
use pullsmith_view::View;

use super::odds::{heading, uneven_cards, with_interval};
use super::quote::under_rules;
use super::style::{BOLD, GOLD, paint, table, time};

/// Rows of the first roll's table. `--json` has them all.
const FIRST_ROLL_ROWS: usize = 24;

/// A figure without the rule and with it, marked where it moves.
fn row(label: String, [without, with]: [String; 2]) -> Vec<String> {
    let with = if with == without { with } else { paint(GOLD, with) };
    vec![label, without, with]
}

fn mean(wait: Option<&Wait>) -> String {
    match wait.map(|wait| (wait.mean, wait.exact)) {
        None => "never".to_owned(),
        Some((None, _)) => "unknown".to_owned(),
        Some((Some(mean), exact)) => format!("{}{}", if exact { "" } else { "≈ " }, significant(mean, 5)),
    }
}

fn set_rows(both: [&SetOdds; 2]) -> Vec<Vec<String>> {
    let rarities = both[1].pack.rarities.iter().filter(|(_, odds)| odds.cards > 0);
    let per_pack = |id: &String| {
        let figure = |value: f64| significant(value, 5);
        both.map(|odds| &odds.pack.rarities[id])
            .map(|own| with_interval(figure(own.per_pack), own.interval, figure))
    };
    let finish = row("Packs to finish the set".to_owned(), both.map(|odds| mean(Some(&odds.finish.packs))));
    rarities
        .map(|(id, odds)| row(format!("{} cards a pack", odds.name), per_pack(id)))
        .chain([finish])
        .collect()
}

fn banner_rows(both: [&BannerOdds; 2]) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for (index, tier) in both[1].tiers.values().enumerate() {
        let tiers = both.map(|odds| &odds.tiers[index]);
        rows.push(row(
            tier.name.clone(),
            tiers.map(|tier| with_interval(percent(tier.overall), tier.interval, percent)),
        ));
        // An estimate would set every finer figure apart by luck alone.
        if tiers.iter().any(|tier| tier.interval.is_some()) {
            continue;
        }
        if tier.entries.iter().any(|entry| entry.featured) {
            rows.push(row("  of which featured".to_owned(), tiers.map(|tier| percent(tier.featured_share))));
        }
        for (place, entry) in tier.entries.iter().enumerate() {
            let chances = tiers.map(|tier| percent(tier.entries[place].prize.overall));
            rows.extend((chances[0] != chances[1]).then(|| row(format!("  {}", entry.prize.name), chances)));
        }
    }
    rows.push(row(
        "Shiny".to_owned(),
        both.map(|odds| format!("{}{}", if odds.exact { "" } else { "≈ " }, percent(odds.shiny))),
    ));
    let wins = counted(both[1].copies, "featured win");
    rows.push(row(format!("Pulls to {wins}"), both.map(|odds| mean(odds.featured.as_ref()))));
    rows
}

/// Nothing is shown where the rule leaves the first roll as it is.
fn first_roll(first: &FirstRoll, roll: &str, format: fn(f64) -> String) -> String {
    let moves = |figure: &FirstRollFigure| format(figure.without) != format(figure.with);
    if first.later.is_none() && !first.figures.iter().any(moves) {
        return String::new();
    }
    let rows = first.figures.iter().take(FIRST_ROLL_ROWS).map(|figure| {
        let mut cells = row(figure.name.clone(), [figure.without, figure.with].map(format));
        let later = figure.later.map(|later| row(String::new(), [figure.without, later].map(format)));
        cells.extend(later.and_then(|mut later| later.pop()));
        cells
    });
    let title = format!("A new player's first {roll}{}", if first.exact { "" } else { ", estimated" });
    let later = first.later.map(|later| format!(">With it at {}", time(later, &TimeZone::UTC)));
    let headings: Vec<&str> =
        [&title, ">Without", ">With the rule"].into_iter().chain(later.as_deref()).collect();
    let more = match first.figures.len().saturating_sub(FIRST_ROLL_ROWS) {
        0 => String::new(),
        more => format!("and {more} more (see --json)\n"),
    };
    format!("{}{more}\n", table(&headings, rows))
}

/// What a player is shown at first, and what the rule has given and kept after its measured rolls.
fn conduct(view: &View<'_>, report: &PluginReport, roll: &str) -> String {
    let shown = under_rules(view, &report.quote);
    let text = if shown.is_empty() {
        shown
    } else {
        format!("{}\n{}\n", paint(BOLD, "The player is shown"), shown.trim_start_matches('\n'))
    };
    let bonus = view.gift(&report.bonus);
    let state = if report.state_after.is_empty() { "that of a new player" } else { &report.state_after };
    let facts = [("Bonuses", &bonus[..]), ("State", state), ("Shared state", &report.shared_state_after)];
    let facts = facts.into_iter().filter(|(_, value)| !value.is_empty());
    let facts: String = facts
        .map(|(label, value)| format!("  {label}: {}\n", value.replace(char::is_control, " ")))
        .collect();
    text + &format!("{}\n{facts}\n", paint(BOLD, format!("After {}", counted(report.rolls, roll))))
}

/// The odds of one build beside those of the build before it.
pub fn plugin_change(view: &View<'_>, before: &PluginReport, now: &PluginReport) -> String {
    let (rows, roll) = match (&before.odds, &now.odds) {
        (Comparison::Slot { with: old, without: was }, Comparison::Slot { with, without })
            if was == without =>
        {
            (set_rows([old, with]), "pack")
        }
        (Comparison::Banner { with: old, without: was }, Comparison::Banner { with, without })
            if was == without =>
        {
            (banner_rows([old, with]), "pull")
        }
        // The content has changed too, so the two builds' odds cannot be compared.
        _ => return plugin_report(view, now),
    };
    let odds = table(&["In the long run", ">Before the save", ">Now"], rows);
    format!("{odds}\n{}{}", conduct(view, now, roll), log(now))
}

fn log(report: &PluginReport) -> String {
    match report.log.is_empty() {
        true => String::new(),
        false => format!("\n{}\n{}", paint(BOLD, "Its log begins"), report.log.join("\n")),
    }
}

pub fn plugin_report(view: &View<'_>, report: &PluginReport) -> String {
    let (mut text, rows, cards, roll) = match &report.odds {
        Comparison::Slot { without, with } => {
            let title = heading(&with.name, &with.set, with.pack.exact, with.rule.as_ref());
            (title, set_rows([without, with]), uneven_cards(&with.pack), "pack")
        }
        Comparison::Banner { without, with } => {
            let title = heading(&with.name, &with.banner, with.exact, with.rule.as_ref());
            (title, banner_rows([without, with]), String::new(), "pull")
        }
    };
    let needs: Vec<&str> = report.description.needs.iter().map(|power| power.name()).collect();
    text.extend((!needs.is_empty()).then(|| format!("It needs: {}\n", needs.join(", "))));
    text += &format!(
        "Params: {}\n\n{}{cards}\n",
        report.params,
        table(&["In the long run", ">Without", ">With the rule"], rows)
    );
    let format = match report.odds {
        Comparison::Slot { .. } => |cards| significant(cards, 5),
        Comparison::Banner { .. } => percent,
    };
    text += &first_roll(&report.first_roll, roll, format);
    text += &conduct(view, report, roll);
    if report.hooks.is_empty() {
        return text + "The plugin has no hook that does anything.";
    }
    let hooks = report.hooks.iter().map(|(hook, cost)| {
        let counts = [cost.calls, cost.mean_fuel, cost.most_fuel].map(grouped);
        [hook.to_string()]
            .into_iter()
            .chain(counts)
            .chain([significant(cost.median_microseconds, 3)])
            .collect()
    });
    text += &format!(
        "{} over {}; one call may burn {}\n{}",
        paint(BOLD, "Fuel"),
        counted(report.rolls, roll),
        grouped(report.fuel_limit),
        table(&["Hook", ">Calls", ">Mean fuel", ">Most fuel", ">µs a call"], hooks)
    );
    text + &log(report)
}
