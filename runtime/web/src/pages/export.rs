//! A player's history as CSV: a row for each card, each pull, and each other receipt.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use pullsmith_engine::{Engine, History, HistoryFilter};
use pullsmith_ledger::{Event, PackCount, PlayerRef, Receipt};
use pullsmith_rules::banner::Reward;
use pullsmith_rules::catalog::Catalog;
use serde::Serialize;

use super::history::HistoryQuery;
use super::prizes::Shown;
use super::summary::{by_set, cancelled, pity_set, subject_name};
use crate::extract::Query;
use crate::page::PlayerPage;
use crate::problem::Problem;
use crate::work::blocking;

/// The file is sent as it is read, so many at a time.
const RECEIPTS_PER_CHUNK: u32 = 200;

/// Excel reads UTF-8 only after the byte order mark.
const HEADER: &str = "\u{feff}receipt,time,kind,from,rarity,name,number,holo,featured,level,shiny,\
    hp,attack,defence,special_attack,special_defence,speed,paid,received,refunded_by,refund_of,by,reason,cancelled,pity\n";

#[derive(Default, Serialize)]
struct Win<'a> {
    rarity: &'a str,
    name: String,
    number: String,
    holo: Option<bool>,
    featured: Option<bool>,
    level: Option<u8>,
    shiny: Option<bool>,
    ivs: [Option<u8>; 6],
    /// What this one pull put in the wallet.
    #[serde(skip)]
    received: String,
}

/// A spreadsheet would run a cell that begins like a formula.
fn as_text(cell: &str) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell.to_owned() }
}

fn wins<'a>(catalog: &Catalog, Receipt { event, changes, .. }: &'a Receipt) -> Vec<Win<'a>> {
    match event {
        Event::Open { packs, .. } => (packs.iter().flat_map(|pack| &pack.cards))
            .map(|card| Win {
                rarity: &card.rarity,
                name: as_text(&card.name),
                number: card.label.as_deref().map_or_else(|| card.number.to_string(), as_text),
                holo: Some(card.holo),
                ..Win::default()
            })
            .collect(),
        Event::Pull { pulls, .. } => (pulls.iter())
            .map(|pull| {
                let pokemon = if let Reward::Pokemon(won) = &pull.reward { Some(won) } else { None };
                Win {
                    rarity: &pull.tier,
                    name: as_text(&Shown::reward(catalog, &pull.reward).name),
                    featured: Some(pull.featured),
                    level: pokemon.map(|won| won.level),
                    shiny: pokemon.map(|won| won.shiny),
                    received: match &pull.reward {
                        Reward::Currency(won) => format!("{} {}", won.amount, won.currency),
                        Reward::Pack(won) => format!("{} {} pack", won.count, won.pack),
                        Reward::Pokemon(_) | Reward::Item(_) | Reward::Command(_) => String::new(),
                    },
                    ivs: pokemon.map_or([None; 6], |won| won.ivs.to_array().map(Some)),
                    ..Win::default()
                }
            })
            .collect(),
        _ => vec![Win { received: amounts(&changes.received, &changes.packs_received), ..Win::default() }],
    }
}

fn amounts(currencies: &BTreeMap<String, u64>, packs: &[PackCount]) -> String {
    let currencies = currencies.iter().map(|(currency, amount)| format!("{amount} {currency}"));
    let packs = by_set(packs).into_iter().map(|(set, count)| format!("{count} {set} pack"));
    currencies.chain(packs).collect::<Vec<_>>().join("; ")
}

fn rows(catalog: &Catalog, history: &History, rarity: &str) -> csv::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
    for receipt @ Receipt { id, time, event, changes, .. } in &history.receipts {
        let from = as_text(&subject_name(catalog, event).unwrap_or_default());
        let time = time.map(|time| format!("{time:.0}"));
        // A receipt is one charge, so its first row alone has it, and nothing is counted twice.
        let mut paid = amounts(&changes.paid, &changes.packs_opened);
        let refund_of = if let Event::Refund { of, .. } = event { Some(of) } else { None };
        let (by, reason) = receipt.signature();
        let by_hand = [
            by.unwrap_or_default(),
            reason.unwrap_or_default(),
            &cancelled(catalog, event).join("; "),
            &pity_set(catalog, event).join("; "),
        ]
        .map(as_text);
        for win in wins(catalog, receipt).iter().filter(|win| rarity.is_empty() || win.rarity == rarity) {
            let moved = (std::mem::take(&mut paid), &win.received);
            let refunds = (history.refund_of(receipt), refund_of);
            writer.serialize((id, &time, event.kind(), &from, win, moved, refunds, &by_hand))?;
        }
    }
    writer.into_inner().map_err(|unflushed| unflushed.into_error().into())
}

/// What all the parts of one download share.
struct Export {
    player: PlayerRef,
    filter: HistoryFilter,
    catalog: Catalog,
}

impl Export {
    /// Some rows, and the cursor of those that follow.
    fn part(&self, engine: &Engine, cursor: Option<&str>) -> Result<(Vec<u8>, Option<String>), Problem> {
        let found = engine.play().filtered_history(&self.player, cursor, &self.filter, RECEIPTS_PER_CHUNK)?;
        let rows = rows(&self.catalog, &found, self.filter.rarity.as_deref().unwrap_or_default());
        Ok((rows.map_err(|error| pullsmith_engine::Error::Unavailable(error.to_string()))?, found.next))
    }
}

pub async fn csv(PlayerPage(page, player): PlayerPage, Query(query): Query<HistoryQuery>) -> Response {
    let (engine, filter) = (page.engine.clone(), query.filter());
    let prepare = move |engine: &Engine| {
        Ok(Export { catalog: engine.play().catalog_of_history(&player)?, player, filter })
    };
    let export = match blocking(engine.clone(), prepare).await {
        Ok(export) => Arc::new(export),
        Err(problem) => return page.refuse(problem).await,
    };
    let read = move |cursor: Option<String>| {
        let export = export.clone();
        blocking(engine.clone(), move |engine| export.part(engine, cursor.as_deref()))
    };
    let (first, next) = match read(None).await {
        Ok(part) => part,
        Err(problem) => return page.refuse(problem).await,
    };
    // A failure breaks the download off, so that half a file never passes for a whole one.
    let rest = stream::unfold(next, move |cursor| {
        let reading = cursor.map(|cursor| read(Some(cursor)));
        async move {
            Some(reading?.await.map_or((Err("the ledger failed"), None), |(rows, next)| (Ok(rows), next)))
        }
    });
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"pullsmith-history.csv\""),
    ];
    (headers, Body::from_stream(stream::iter([Ok(HEADER.into()), Ok(first)]).chain(rest))).into_response()
}
