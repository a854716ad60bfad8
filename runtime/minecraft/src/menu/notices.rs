//! What a player is told in answer to a click.

use jiff::Timestamp;
use pullsmith_engine::{BannerChange, Error, Reloaded, SignInLink};
use pullsmith_ledger::{Event, Receipt};
use pullsmith_rules::catalog::Catalog;

use super::buttons::{Verb, button};
use super::time_between;
use crate::chat::{Click, Line, span};

/// Of the faults that stop a reload.
const FAULTS_SHOWN: usize = 3;

fn bad_news(text: impl AsRef<str>) -> Line {
    vec![span("red", text), button("aqua", "Menu", Verb::Home, 0)]
}

pub fn out_of_date() -> Line {
    bad_news("That button is out of date, so nothing was charged.")
}

pub fn not_admin() -> Line {
    bad_news("Only admins may do that.")
}

pub fn forged() -> Line {
    bad_news("That item is not one of this server's.")
}

pub fn held() -> Line {
    bad_news(
        "More of that item were used than were ever given out, so this one is held for staff to look at.",
    )
}

pub fn please_wait() -> Line {
    vec![span("gray", "One moment…")]
}

pub fn busy() -> Line {
    bad_news("An earlier click is still being worked on. Try again in a moment.")
}

pub fn kept_sealed() -> Line {
    vec![span("gray", "The pack is in your wallet, still sealed.")]
}

pub fn refusal(error: &Error) -> Line {
    match error.code() {
        "terms_changed" => out_of_date(),
        "banner_closed" => bad_news("That banner has closed, so nothing was charged."),
        "already_claimed" => bad_news("You have already claimed today's gift."),
        "no_daily_claim" => bad_news("There is no daily gift."),
        "cannot_pay" => bad_news(
            error
                .to_string()
                .replacen("this", "That", 1)
                .replace("the player has", "you have")
                .replace('`', "")
                + ".",
        ),
        "not_running" => bad_news("That banner is not open."),
        // The cause may name files and plugins, which are the owner's business.
        _ => {
            tracing::warn!(%error, "a request from the game failed");
            bad_news("That cannot be done just now, and nothing was charged. The server's log says why.")
        }
    }
}

pub fn redeemed(currency: &str, balance: u64) -> Line {
    let text = format!("+1 {currency}. You now have {balance}.");
    vec![span("green", text), button("aqua", "Menu", Verb::Home, 0)]
}

/// For what went only into the wallet. Anything else shows as it is given.
pub fn received(receipt: &Receipt, catalog: &Catalog) -> Option<Line> {
    matches!(receipt.event, Event::Claim | Event::Buy { .. }).then(|| {
        let gains = super::pages::gains(&receipt.changes, catalog);
        vec![
            span("green", format!("{gains} went into your wallet.")),
            button("aqua", "Wallet", Verb::Wallet, 0),
        ]
    })
}

pub fn show_set(is_on: bool) -> Line {
    vec![span(
        "green",
        if is_on { "Rewards are now revealed one by one." } else { "Rewards are now only listed in chat." },
    )]
}

pub fn link(link: &SignInLink) -> Line {
    let label = if link.admin { "[Open the editor]" } else { "[Open the web app]" };
    vec![
        span("green", label).bold().on_click(Click::Open(link.url.clone())),
        span("gray", " It signs you in once, within ten minutes. Do not share it."),
    ]
}

pub fn banner_changed(change: &BannerChange, now: Timestamp) -> Line {
    let text = match change.ends.filter(|_| change.open) {
        Some(ends) => format!("{} is open for {}.", change.id, time_between(now, ends)),
        None => format!("{} is closed.", change.id),
    };
    vec![span("green", text), button("aqua", "Banners", Verb::Banners, 0)]
}

pub fn reloaded(outcome: &Result<Reloaded, Error>) -> Vec<Line> {
    match outcome {
        Ok(reloaded) => vec![vec![span("green", format!("Revision {} is live.", reloaded.revision))]],
        Err(Error::Content(diagnostics)) => {
            let errors = diagnostics.iter().filter(|found| found.is_error()).take(FAULTS_SHOWN);
            let errors =
                errors.map(|error| vec![span("gray", format!("{}: {}", error.place, error.message))]);
            let heading = vec![span("red", "The files have errors, so the last good revision stays live.")];
            [heading].into_iter().chain(errors).collect()
        }
        Err(error) => vec![refusal(error)],
    }
}
