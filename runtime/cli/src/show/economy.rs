//! The shop, the reward rules and trades.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use pullsmith_engine::{CardId, Shop, ShopOffer, Trade, TradeStatus};
use pullsmith_rules::economy::RewardRule;
use pullsmith_view::View;

use super::style::{BOLD, DIM, chance, paint, table, time};

pub fn shop(view: &View<'_>, shop: &Shop, now: Timestamp) -> String {
    let offer = |offer: &ShopOffer| {
        let (name, cost) = (paint(BOLD, view.offer_name(&offer.id)), view.prices(&offer.cost));
        let gives = view.prize_list(&offer.prizes);
        let sale = offer.changes.map(|when| {
            format!("On sale {} {}", if offer.on_sale { "until" } else { "from" }, time(when, &TimeZone::UTC))
        });
        let lines =
            [gives].into_iter().chain(offer.limit.map(|limit| view.allowance(limit, now))).chain(sale);
        format!(
            "{name} {}: {cost}\n  {}\n",
            paint(DIM, format!("({})", offer.id)),
            lines.collect::<Vec<_>>().join("\n  ")
        )
    };
    match shop.offers.is_empty() {
        true => "Nothing is on offer. Offers go in config/shop.ron.".to_owned(),
        false => shop.offers.iter().map(offer).collect::<Vec<_>>().join("\n"),
    }
}

pub fn reward_rules(view: &View<'_>) -> String {
    let economy = &view.catalog.economy;
    let row = |rule: &RewardRule| {
        let words = view.reward_rule(rule);
        let task = view.list([&words.task].into_iter().chain(&words.conditions));
        vec![task, words.pays, chance(words.chance), paint(DIM, rule.trigger.id()), paint(DIM, &rule.id)]
    };
    let cap = economy.daily_pack_cap.map(|cap| format!("\nA player earns at most {cap} packs in a UTC day."));
    match economy.rewards.is_empty() {
        true => "No reward rule is switched on. They go in data/NAMESPACE/tcg/rewards.".to_owned(),
        false => {
            table(&["For", "Pays", "Chance", "Trigger", "Id"], economy.rewards.iter().map(row))
                + &cap.unwrap_or_default()
        }
    }
}

pub fn trades(view: &View<'_>, trades: &[Trade]) -> String {
    let side =
        |cards: &[CardId]| if cards.is_empty() { "nothing".to_owned() } else { view.list(view.cards(cards)) };
    let trade = |Trade { id, from, to, give, want, expires, status, possible, .. }: &Trade| {
        let state = match status {
            TradeStatus::Open if *possible => format!("open until {}", time(*expires, &TimeZone::UTC)),
            TradeStatus::Open => format!(
                "open until {}, but cannot be accepted while either player lacks a card that they give",
                time(*expires, &TimeZone::UTC)
            ),
            closed => closed.name().to_owned(),
        };
        format!(
            "{} is {state}.\n  {from} gives {}\n  {to} gives {}\n",
            paint(BOLD, format!("Trade {id}")),
            side(give),
            side(want)
        )
    };
    if trades.is_empty() {
        "No open trades.".to_owned()
    } else {
        trades.iter().map(trade).collect::<Vec<_>>().join("\n")
    }
}
