//! What a player is told in answer to a click or to the use of an item.

use jiff::Timestamp;
use pullsmith_engine::{
    BannerChange, Error, Event, Goods, Receipt, Refusal, Reloaded, SignInLink, StaffRefusal, Trade,
};
use pullsmith_view::{Language, View, is_for_staff, t};

use super::buttons::{Verb, button};
use super::layout::menu_button;
use crate::chat::{Click, Line, span};
use crate::game::Preference;

/// A failed reload shows this many of its errors.
const ERRORS_SHOWN: usize = 3;

fn bad_news(language: &Language, text: String) -> Line {
    vec![span("red", text), menu_button(language)]
}

pub fn out_of_date(language: &Language) -> Line {
    bad_news(language, language.text("chat-out-of-date"))
}

pub fn not_admin(language: &Language) -> Line {
    bad_news(language, language.text("chat-not-admin"))
}

pub fn forged(language: &Language) -> Line {
    bad_news(language, language.text("chat-item-forged"))
}

pub fn waits_for_review(language: &Language) -> Line {
    bad_news(language, language.text("chat-item-in-review"))
}

pub fn please_wait(language: &Language) -> Line {
    vec![span("gray", language.text("chat-please-wait"))]
}

pub fn busy(language: &Language) -> Line {
    bad_news(language, language.text("chat-busy"))
}

pub fn kept_sealed(language: &Language) -> Line {
    vec![span("gray", language.text("chat-kept-sealed"))]
}

pub fn refusal(error: &Error, view: &View<'_>) -> Line {
    match error.refusal() {
        Some(Refusal::TermsChanged { .. } | Refusal::PriceChanged) => out_of_date(view),
        Some(Refusal::Staff(StaffRefusal::NotRunning { .. })) => {
            bad_news(view, view.text("chat-admin-not-open"))
        }
        _ => {
            if is_for_staff(error) {
                tracing::warn!(%error, "a request from the game failed");
            }
            bad_news(view, view.error(error))
        }
    }
}

pub fn redeemed(currency: &str, balance: u64, language: &Language) -> Line {
    let (amount, balance) = (language.money(currency, 1), language.money(currency, balance));
    vec![
        span("green", t!(language, "chat-redeemed", amount = amount, balance = balance)),
        menu_button(language),
    ]
}

pub fn went_to_wallet(receipt: &Receipt, view: &View<'_>) -> Line {
    let text = t!(view, "chat-received", amounts = view.amounts(&view.receipt(receipt).received));
    good_news(view, text, "chat-wallet", Verb::Wallet)
}

/// Good news, and a button whose label is the message `label`.
fn good_news(language: &Language, text: String, label: &str, verb: Verb) -> Line {
    vec![span("green", text), button("aqua", &language.text(label), verb, 0)]
}

pub fn got(receipt: &Receipt, view: &View<'_>) -> Line {
    let text = t!(view, "chat-got", gains = view.gains(&view.receipt(receipt)));
    match receipt.event {
        Event::Dust | Event::Craft { .. } => good_news(view, text, "chat-binder", Verb::Binder),
        _ => good_news(view, text, "chat-wallet", Verb::Wallet),
    }
}

pub fn earned(receipt: &Receipt, view: &View<'_>) -> Line {
    let summary = view.receipt(receipt);
    let text =
        t!(view, "chat-earned", gains = view.gains(&summary), what = summary.subject.unwrap_or_default());
    good_news(view, text, "chat-wallet", Verb::Wallet)
}

pub fn finished(set: &str, receipt: &Receipt, view: &View<'_>) -> Line {
    let gains = view.gains(&view.receipt(receipt));
    vec![span("gold", t!(view, "chat-finished", set = view.set_name(set), gains = gains)).bold()]
}

pub fn put_back(card: &Goods, view: &View<'_>) -> Line {
    good_news(view, t!(view, "chat-put-back-done", card = view.goods(card, 1)), "chat-binder", Verb::Binder)
}

pub fn no_card_in_hand(language: &Language) -> Line {
    bad_news(language, language.text("chat-put-back-how"))
}

pub fn trade_sent(trade: &Trade, now: Timestamp, language: &Language) -> Line {
    let text = t!(language, "chat-trade-sent", name = &trade.to, time = language.between(now, trade.expires));
    good_news(language, text, "chat-trades", Verb::Trades)
}

pub fn trade_offered(sender: &str, language: &Language) -> Line {
    good_news(language, t!(language, "chat-trade-offered", name = sender), "chat-trades", Verb::Trades)
}

pub fn traded(other: &str, language: &Language) -> Line {
    good_news(language, t!(language, "chat-trade-made", name = other), "chat-binder", Verb::Binder)
}

pub fn trade_closed(language: &Language) -> Line {
    good_news(language, language.text("chat-trade-closed"), "chat-trades", Verb::Trades)
}

pub fn chosen(banner: Option<&str>, value: &str, view: &View<'_>) -> Line {
    vec![span("green", t!(view, "chat-chosen", choice = view.chosen_name(banner, value))), menu_button(view)]
}

pub fn bonuses(receipt: &Receipt, view: &View<'_>) -> Vec<Line> {
    view.bonuses(&receipt.event).into_iter().map(|line| vec![span("gold", line)]).collect()
}

pub fn preferred(preference: Preference, language: &Language) -> Line {
    let message = match preference {
        Preference::FullShow => "chat-show-is-on",
        Preference::Titles => "chat-show-is-titles",
        Preference::NoShow => "chat-show-is-off",
        Preference::ChatMenus => "chat-menus-are-in-chat",
        Preference::ScreenMenus => "chat-menus-are-on-screen",
    };
    vec![span("green", language.text(message))]
}

pub fn language_set(language: &Language) -> Line {
    vec![
        span("green", t!(language, "chat-language-set", language = language.own_name())),
        menu_button(language),
    ]
}

pub fn link(link: &SignInLink, language: &Language) -> Line {
    let label =
        if link.admin { language.text("chat-link-editor") } else { language.text("chat-link-web-app") };
    vec![
        span("green", format!("[{label}]")).bold().on_click(Click::Open(link.url.clone())),
        span("gray", format!(" {}", language.text("chat-link-about"))),
    ]
}

pub fn banner_changed(change: &BannerChange, now: Timestamp, view: &View<'_>) -> Line {
    let banner = view.banner_name(&change.id);
    let text = match change.ends.filter(|_| change.open) {
        Some(ends) => t!(view, "chat-admin-started", banner = banner, time = view.between(now, ends)),
        None => t!(view, "chat-admin-stopped", banner = banner),
    };
    good_news(view, text, "chat-admin-banners", Verb::Banners)
}

/// Diagnostics are for staff, so they stay in English.
pub fn reloaded(outcome: &Result<Reloaded, Error>, view: &View<'_>) -> Vec<Line> {
    match outcome {
        Ok(reloaded) => {
            vec![vec![span("green", t!(view, "chat-admin-reloaded", revision = &reloaded.revision))]]
        }
        Err(Error::Content(diagnostics)) => {
            let errors = diagnostics.iter().filter(|found| found.is_error()).take(ERRORS_SHOWN);
            let errors =
                errors.map(|error| vec![span("gray", format!("{}: {}", error.place, error.message))]);
            [vec![span("red", view.text("chat-admin-reload-failed"))]].into_iter().chain(errors).collect()
        }
        Err(error) => vec![refusal(error, view)],
    }
}
