//! Replays, audits, refunds and corrections.

use jiff::tz::TimeZone;
use pullsmith_engine::{Audit, Corrected, PityEffect, Refunded, Refunds, Replay, Revisions};
use pullsmith_lang::counted;
use pullsmith_ledger::Event;
use pullsmith_rules::chance::{grouped, percent, significant};
use pullsmith_view::View;

use super::receipts::{by_hand, changes, standings, wallet};
use super::style::{BOLD, DIM, ERROR, GOOD, chance, paint, table, time};

/// Less likely than this, a chance is shown as a power of ten.
const TINY: f64 = 1e-6;

pub fn replay(view: &View<'_>, Replay { matches, receipt, rolls, refunded_by, .. }: &Replay) -> String {
    let unit = if matches!(receipt.event, Event::Open { .. }) { ">Pack" } else { ">Pull" };
    let rows = rolls.iter().zip(1..).flat_map(|(draws, number): (_, u32)| {
        draws.iter().enumerate().map(move |(index, draw)| {
            let likelihood = if draw.chance < TINY {
                format!("1 in {:.1e}", 1.0 / draw.chance)
            } else {
                chance(draw.chance)
            };
            let number = if index == 0 { number.to_string() } else { String::new() };
            vec![number, draw.what.to_owned(), draw.outcome.clone(), likelihood]
        })
    });
    let title = format!(
        "Receipt {}: {} {} for {}, {}",
        receipt.id.as_deref().unwrap_or_default(),
        receipt.event.kind(),
        receipt
            .event
            .subject()
            .map_or_else(|| format!("({})", wallet(&view.receipt(receipt))), |it| format!("of {it}")),
        receipt.player.as_deref().unwrap_or_default(),
        receipt.time.map(|when| time(when, &TimeZone::UTC)).unwrap_or_default(),
    );
    let mut text = format!("{}\n", paint(BOLD, title));
    text += &paint(DIM, format!("Revision {}, seed {}\n", receipt.revision, receipt.seed));
    text.extend(refunded_by.iter().map(|refund| format!("Refunded by receipt {refund}\n")));
    text.extend(by_hand(&view.receipt(receipt)).iter().map(|line| format!("{line}\n")));
    if let Event::Pull { pity_before, .. } = &receipt.event {
        let counters = standings(pity_before.iter().filter(|(_, pity)| pity.count > 0 || pity.guarantee));
        text += &format!("Pity before: {}\n", if counters.is_empty() { "none" } else { &counters });
    }
    if !rolls.is_empty() {
        text += &format!("\n{}\n", table(&[unit, "Draw", "Outcome", ">Chance"], rows));
    }
    text + &match matches {
        true => paint(GOOD, "Rolled again, it is the same."),
        false => paint(ERROR, "Rolled again, it differs from what is stored. --json has both."),
    }
}

pub fn audit(audit: &Audit) -> String {
    let rows = audit.rates.iter().map(|rate| {
        let tally = &rate.tally;
        let verdict = if rate.suspect { paint(ERROR, "suspect") } else { "fits".to_owned() };
        let share = |count: f64| match count / tally.trials as f64 {
            share if rate.subject.contains(':') => format!("{} a pack", significant(share, 4)),
            share => percent(share),
        };
        let observed = format!("{} ({})", grouped(tally.observed), share(tally.observed as f64));
        let expected = format!("{:.1} ({})", tally.expected, share(tally.expected));
        vec![rate.subject.clone(), rate.outcome.clone(), grouped(tally.trials), observed, expected, verdict]
    });
    let mut text = String::new();
    if !audit.rates.is_empty() {
        text += &(table(&["Of", "Outcome", ">Sample", ">Observed", ">Expected", "Verdict"], rows) + "\n");
    }
    if audit.under_rules > 0 && !audit.replayed {
        text += &format!(
            "In no rate, as their rules have too many cases: {}. --replay checks them.\n",
            counted(audit.under_rules, "roll")
        );
    }
    text.extend(audit.faults.iter().map(|fault| format!("{} {fault}\n", paint(ERROR, "fault:"))));
    let scope = format!("{} of {}", counted(audit.receipts, "receipt"), counted(audit.players, "player"));
    let suspects = audit.rates.iter().filter(|rate| rate.suspect).count();
    text + &match (audit.ok, audit.replayed) {
        (true, true) => paint(GOOD, format!("The books are whole, the rates fit, and all {scope} replay.")),
        (true, false) => paint(GOOD, format!("The books are whole and the rates fit, over {scope}.")),
        _ => paint(
            ERROR,
            format!(
                "{} and {}, over {scope}.",
                counted(audit.fault_count, "fault"),
                counted(suspects, "suspect rate")
            ),
        ),
    }
}

fn refunded(view: &View<'_>, refund: &Refunded) -> String {
    let subject = refund.subject.as_ref().map_or(String::new(), |subject| format!(" of {subject}"));
    let mut text = format!(
        "{} {}: {}\n",
        paint(BOLD, format!("Receipt {}", refund.of)),
        format_args!("({}, {}{subject})", refund.player, refund.kind),
        changes(view, &refund.changes)
    );
    for (label, titles) in
        [("Binder", &refund.cards), ("Cancelled", &refund.cancelled), ("They keep", &refund.kept)]
    {
        text.extend((!titles.is_empty()).then(|| format!("  {label}: {}\n", titles.join(", "))));
    }
    match refund.pity.filter(|_| refund.kind == "pull") {
        Some(PityEffect::Kept) => text += "  Pity stays, as asked.\n",
        Some(_) => text += &format!("  Pity without these pulls: {}\n", standings(&refund.pity_after)),
        None => {}
    }
    for rule in &refund.rules {
        for (kind, effect) in [("state", rule.state), ("shared state", rule.shared_state)] {
            let outcome = match effect {
                Some(PityEffect::WoundBack) => "goes back to where it stood before it",
                Some(PityEffect::MovedSince) => "stays, as it has moved since",
                Some(PityEffect::Kept) => "stays, as asked",
                None => continue,
            };
            text += &format!("  The {kind} of `{}` {outcome}.\n", rule.plugin);
        }
    }
    text
}

pub fn revisions(page: &Revisions) -> String {
    let mut text = String::new();
    for period in &page.revisions {
        let until = period.until.map_or("now".to_owned(), |until| time(until, &TimeZone::UTC));
        let since = time(period.since, &TimeZone::UTC);
        text += &format!("{} from {since} until {until}\n", paint(BOLD, &period.revision));
        for part in &period.changes {
            let what = [part.kind.as_str(), &part.id, part.change].join(" ").replace("  ", " ");
            let odds = if part.new_odds && part.change == "changed" { ", with new odds" } else { "" };
            text += &format!("  {what}{odds}\n");
            text.extend(part.details.iter().map(|detail| format!("    {}\n", paint(DIM, detail))));
        }
    }
    text.extend(
        page.next.iter().map(|cursor| paint(DIM, format!("For older ones, add --cursor {cursor}\n"))),
    );
    text + &paint(
        DIM,
        "`refund --banner ID --odds-of REVISION` selects the pulls made under a banner's odds.",
    )
}

pub fn refunds(view: &View<'_>, all: &Refunds) -> String {
    let mut text: String = all.refunds.iter().map(|refund| refunded(view, refund)).collect();
    if !all.skipped.is_empty() {
        text += &format!(
            "Skipped, as refunded before or with no pack left to return: {}\n",
            all.skipped.join(", ")
        );
    }
    let count = counted(all.refunds.len(), "receipt");
    text += &match (&all.through, all.dry_run) {
        _ if all.refunds.is_empty() => "There is nothing to refund.".to_owned(),
        (Some(through), true) => {
            format!("\nThis is a dry run. To refund {count}, add --through {through} --yes --reason \"…\"")
        }
        _ => format!("\nRefunded {count}."),
    };
    text.extend(
        (all.remaining > 0)
            .then(|| format!("\n{} more are selected; each run takes the next.", all.remaining)),
    );
    text
}

pub fn corrected(Corrected { from, to, receipt }: &Corrected) -> String {
    match receipt.as_ref().and_then(|receipt| receipt.id.as_ref()) {
        Some(id) => format!("Corrected from {from} to {to} {}", paint(DIM, format!("(receipt {id})"))),
        None => format!("It already is {to}."),
    }
}
