//! The commands of earning, the shop, cards and trades.

use std::process::ExitCode;

use anyhow::Result;
use pullsmith_engine::{Error, GameEvent, Request, Root, StatsQuery, TradeOffer};
use pullsmith_rules::economy::Trigger;
use pullsmith_rules::names;
use serde_json::{Value, json};

use super::{open, player_named, post, retrying_unknown, warn_if_unknown};
use crate::args::{Economy, Shop, Trade, Who};
use crate::output::Output;
use crate::show;

pub fn run(root: &Root, command: Economy, output: Output) -> Result<ExitCode> {
    let execute = |Who { player, key }, request: Request, terms: Option<String>| {
        let key = key.scoped();
        post(
            root,
            &player,
            &|engine, player| {
                engine.play().execute_on_terms(player, request.clone(), key.clone(), terms.clone())
            },
            output,
        )
    };
    match command {
        Economy::Event { player, trigger, data, key } => {
            let (event, player, engine) = (game_event(&trigger, &data)?, player_named(&player)?, open(root)?);
            let (receipt, live) = (engine.play().report(&player, event, key.scoped())?, engine.live().ok());
            let text = |_: &Value| match &receipt {
                Some(receipt) => show::receipt(live.as_deref(), receipt),
                None => "No reward rule is rolled for this. `pullsmith rewards` lists them.".to_owned(),
            };
            Ok(output.show_committed("the event", &json!({ "receipt": receipt }), text))
        }
        Economy::Rewards => {
            let files = root.snapshot()?;
            output.show(&files.reward_odds(), |_| show::reward_rules(&show::view_of(&files)))
        }
        Economy::Shop(Shop::List { player }) => {
            let (player, engine) = (player.as_deref().map(player_named).transpose()?, open(root)?);
            let (player, live) =
                (player.as_ref().map(|it| warn_if_unknown(&engine, it)).transpose()?, engine.live()?);
            output.show(&engine.play().shop(player)?, |shop| {
                show::shop(&show::view_of(&live), shop, root.now())
            })
        }
        Economy::Shop(Shop::Buy { offer, count, terms, who }) => {
            execute(who, Request::BuyOffer { offer, count }, terms)
        }
        Economy::Dust { card: Some(card), count, duplicates, who, .. } => {
            execute(who, Request::Dust { card, count, only_duplicates: duplicates }, None)
        }
        Economy::Dust { set, who, .. } => execute(who, Request::DustDuplicates { set }, None),
        Economy::Craft { card, who } => execute(who, Request::Craft { card, only_missing: false }, None),
        Economy::Take { card, count, who } => execute(who, Request::TakeCards { card, count }, None),
        Economy::Trade(command) => trade(root, command, output),
        Economy::Stats { days, subject } => {
            let engine = open(root)?;
            engine.admin().count_receipts()?;
            let (stats, live) = (engine.admin().stats(&StatsQuery { days, subject })?, engine.live()?);
            output.show(&stats, |stats| show::stats(&show::view_of(&live), stats))
        }
    }
}

fn game_event(trigger: &str, data: &str) -> Result<GameEvent, Error> {
    let unknown = || {
        format!(
            "there is no trigger `{}`; {}",
            trigger.escape_debug(),
            names::hint(trigger, Trigger::ALL.map(Trigger::id))
        )
    };
    let trigger = Trigger::named(trigger).ok_or_else(|| Error::Invalid(unknown()))?;
    let event = serde_json::from_str(data)
        .and_then(|data: Value| serde_json::from_value(json!({ "trigger": trigger, "data": data })));
    event.map_err(|fault| Error::Invalid(format!("--data is not the JSON of `{}`: {fault}", trigger.id())))
}

fn trade(root: &Root, command: Trade, output: Output) -> Result<ExitCode> {
    let (engine, trade) = match command {
        Trade::Accept { id, who: Who { player, key } } => {
            let key = key.scoped();
            return post(
                root,
                &player,
                &|engine, player| engine.play().accept_trade(player, &id, key.clone()),
                output,
            );
        }
        Trade::List { player } => {
            let (player, engine) = (player_named(&player)?, open(root)?);
            let (trades, live) = (engine.play().trades(warn_if_unknown(&engine, &player)?)?, engine.live()?);
            return output.show(&trades, |trades| show::trades(&show::view_of(&live), &trades.trades));
        }
        Trade::Offer { to, give, want, who } => {
            let (player, key, offer, engine) =
                (player_named(&who.player)?, who.key.scoped(), TradeOffer { to, give, want }, open(root)?);
            let trade = retrying_unknown(&engine, |engine| {
                engine.play().offer_trade(&player, offer.clone(), key.clone())
            })?;
            (engine, trade)
        }
        Trade::Cancel { id, who } => {
            let (player, engine) = (player_named(&who.player)?, open(root)?);
            let trade = engine.play().cancel_trade(&player, &id, who.key.scoped())?;
            (engine, trade)
        }
    };
    let live = engine.live().ok();
    let text = |trade: &_| show::trades(&show::view_if_any(live.as_deref()), std::slice::from_ref(trade));
    Ok(output.show_committed("the trade", &trade, text))
}
