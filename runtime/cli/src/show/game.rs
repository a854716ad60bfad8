//! What `doctor` found, and the deliveries that wait for staff.

use jiff::tz::TimeZone;
use pullsmith_engine::game::{Case, Cases, Remedy, Settled};
use pullsmith_lang::counted;
use pullsmith_minecraft::{Checkup, Verdict};

use super::style::{BOLD, DIM, ERROR, GOLD, GOOD, paint, table, time};

/// The report leaves out the checks whose messages have an address, a path or a URL.
pub fn self_test(found: &Checkup) -> String {
    let is_private = |check: &str| ["connection", "password", "pack URL", "content"].contains(&check);
    let (system, processor) = (std::env::consts::OS, std::env::consts::ARCH);
    let mut report = format!("Pullsmith {} on {system} {processor}\n", env!("CARGO_PKG_VERSION"));
    for finding in found.checks.iter().filter(|finding| finding.server.is_some()) {
        let message = if is_private(finding.check) { "" } else { &finding.message };
        report += format!("{:<8}{:<17}{message}", format!("{:?}", finding.status), finding.check).trim_end();
        report += "\n";
    }
    format!(
        "{}\n\n{}\n```text\n{report}```",
        checkup(found).trim_end(),
        paint(BOLD, "A report to paste into a bug")
    )
}

pub fn checkup(checkup: &Checkup) -> String {
    let mut text = String::new();
    for group in checkup.checks.chunk_by(|one, other| one.server == other.server) {
        let title =
            group[0].server.as_ref().map_or("Pullsmith".to_owned(), |name| format!("Game server `{name}`"));
        text += &format!("{}\n", paint(BOLD, title));
        for found in group {
            let mark = match found.status {
                Verdict::Ok => paint(GOOD, "✓"),
                Verdict::Warning => paint(GOLD, "!"),
                Verdict::Failed => paint(ERROR, "✗"),
            };
            text += &format!("  {mark} {}: {}\n", found.check, found.message);
            text.extend(found.hint.iter().map(|hint| format!("      {} {hint}\n", paint(DIM, "help:"))));
        }
        text += "\n";
    }
    let count = |verdict: Verdict| checkup.checks.iter().filter(|found| found.status == verdict).count();
    text + &match (count(Verdict::Failed), count(Verdict::Warning)) {
        (0, 0) => paint(GOOD, "All is well."),
        (0, warnings) => {
            paint(GOOD, format!("All is well with the game, with {}.", counted(warnings, "warning")))
        }
        (failed, _) => paint(ERROR, format!("{} failed.", counted(failed, "check"))),
    }
}

pub fn cases(cases: &Cases) -> String {
    if cases.total == 0 {
        return "Nothing is waiting for staff.".to_owned();
    }
    let mut alike: Vec<(&Case, Vec<Vec<String>>)> = Vec::new();
    for case in &cases.deliveries {
        let Case { id, player, server, what, .. } = case.clone();
        let row = vec![id, time(case.time, &TimeZone::UTC), server, player, what];
        match alike.iter_mut().find(|(first, _)| first.why == case.why) {
            Some((_, rows)) => rows.push(row),
            None => alike.push((case, vec![row])),
        }
    }
    let sections = alike.into_iter().map(|(first, rows)| {
        let status = if first.probably_kept { "probably kept" } else { first.status.name() };
        let status = paint(BOLD, status.replace('_', " "));
        let table = table(&["Id", "Time", "Server", "Player", "What"], rows);
        format!("{status}: {}. Resending {}.\n{table}\n", first.why, first.resend)
    });
    let footer = format!(
        "{} of {} shown. Settle them with `pullsmith deliveries resend ID…` or `close ID…`.",
        cases.deliveries.len(),
        cases.total
    );
    sections.collect::<String>() + &paint(DIM, footer)
}

pub fn settled(settled: &Settled) -> String {
    let done = if settled.remedy == Remedy::Resend { "Resent" } else { "Closed" };
    let text = format!("{done} {}.", counted(settled.ids.len(), "case"));
    match settled.left.len() {
        0 => text,
        left => format!(
            "{text} Passed over {left} Pokémon that the players probably kept. Resend any that are missing by id."
        ),
    }
}
