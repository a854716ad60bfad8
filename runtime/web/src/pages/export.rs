//! A player's history as CSV: a row for each card, each pull, and each other receipt.

use std::sync::Arc;

use axum::body::Body;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use pullsmith_engine::{Engine, History, HistoryFilter};
use pullsmith_ledger::{Asset, Event, Party, PlayerRef, Receipt};
use pullsmith_rules::banner::{Payout, Pull};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::pack::{Print, PulledCard};
use pullsmith_view::{Language, ReceiptView, View};
use serde::Serialize;

use super::history::HistoryQuery;
use super::rolls::rolls;
use crate::extract::Query;
use crate::language::Preferences;
use crate::page::PlayerPage;
use crate::problem::Problem;
use crate::work::blocking;

/// The file is sent while it is being read, this many receipts at a time.
const RECEIPTS_PER_CHUNK: u32 = 200;

/// Excel reads UTF-8 only after the byte order mark.
const HEADER: &str = "\u{feff}receipt,time,kind,from,rarity,name,number,holo,featured,level,shiny,\
    hp,attack,defence,special_attack,special_defence,speed,paid,received,refunded_by,refund_of,by,reason,cancelled,pity\n";

/// The cells of a row from `rarity` to `speed`.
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

/// Spells an amount by ids, as the columns `paid` and `received` were released.
fn amount(count: u64, asset: &Asset) -> String {
    match asset {
        Asset::Currency { currency } => format!("{count} {currency}"),
        Asset::Pack { set, .. } => format!("{count} {set} pack"),
        Asset::Card { set, number, print } => format!("{count} {set} card {number} {}", print.name()),
        Asset::Pokemon { species } => format!("{count} {species}"),
        Asset::Tally { name, .. } => format!("{count} {name}"),
    }
}

/// Lists what a receipt's postings took from the wallet and the binder if `sign` is -1, or put into them if `sign` is 1.
fn moved(receipt: &Receipt, sign: i64) -> String {
    let own = receipt.postings.iter().filter(|it| it.party == Party::Player && it.place.is_spendable());
    let mut postings: Vec<_> = own.filter(|posting| posting.amount.signum() == sign).collect();
    postings.sort_by_key(|posting| &posting.asset);
    let alike = postings.chunk_by(|one, next| one.asset.is_equivalent(&next.asset));
    let sums =
        alike.map(|alike| amount(alike.iter().map(|it| it.amount.unsigned_abs()).sum(), &alike[0].asset));
    sums.collect::<Vec<_>>().join("; ")
}

/// The released columns have no place for a reverse print or for a card's own set, so its name says them.
fn card_cells<'a>(view: &View<'_>, card: &'a PulledCard) -> Win<'a> {
    let reverse = (card.print == Print::Reverse).then(|| view.print_name(card.print));
    let notes: Vec<String> =
        reverse.into_iter().chain(card.set.as_ref().map(|set| view.set_name(set))).collect();
    let name =
        if notes.is_empty() { card.name.clone() } else { format!("{} ({})", card.name, notes.join(", ")) };
    Win {
        rarity: &card.rarity,
        name: as_text(&name),
        number: card.label.as_deref().map_or_else(|| card.number.to_string(), as_text),
        holo: Some(card.holo),
        ..Win::default()
    }
}

fn pull_cells<'a>(view: &View<'_>, pull: &'a Pull) -> Win<'a> {
    let name = as_text(&view.reward(&pull.reward).name);
    let received = pull.reward.payouts().filter_map(|payout| match payout {
        Payout::Currency(won) => Some(amount(won.amount, &Asset::currency(&won.currency))),
        Payout::Packs(won) => Some(amount(won.count.into(), &Asset::pack(&won.pack, ""))),
        Payout::Cards(_) | Payout::InGame(_) => None,
    });
    let received = received.collect::<Vec<_>>().join("; ");
    let win = Win { rarity: &pull.tier, name, featured: Some(pull.featured), received, ..Win::default() };
    match pull.reward.pokemon() {
        Some(won) => {
            Win { level: Some(won.level), shiny: Some(won.shiny), ivs: won.ivs.to_array().map(Some), ..win }
        }
        None => win,
    }
}

/// Gives one for each card or pull, or a single one for a receipt that rolled nothing.
fn wins<'a>(view: &View<'_>, receipt: &'a Receipt) -> Vec<Win<'a>> {
    let (packs, pulls) = rolls(&receipt.event);
    let cards = packs.iter().flat_map(|pack| &pack.cards).map(|card| card_cells(view, card));
    let wins: Vec<_> = cards.chain(pulls.iter().map(|pull| pull_cells(view, pull))).collect();
    let plain = || Win {
        name: as_text(&view.receipt(receipt).prizes.join("; ")),
        received: moved(receipt, 1),
        ..Win::default()
    };
    if wins.is_empty() { vec![plain()] } else { wins }
}

fn rows(view: &View<'_>, history: &History, rarity: &str) -> csv::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
    for receipt in &history.receipts {
        let ReceiptView { id, time, kind, subject, counterparty, by, reason, pity, cancelled, .. } =
            view.receipt(receipt);
        let subject = subject.or(counterparty.filter(|_| matches!(receipt.event, Event::Trade { .. })));
        let (from, time) = (as_text(&subject.unwrap_or_default()), time.map(|time| format!("{time:.0}")));
        // A receipt is one charge, so only its first row has it, and nothing is counted twice.
        let mut paid = moved(receipt, -1);
        let refund_of = if let Event::Refund { of, .. } = &receipt.event { Some(of) } else { None };
        let notes =
            [by.unwrap_or_default(), reason.unwrap_or_default(), cancelled.join("; "), pity.join("; ")];
        let notes = notes.map(|note| as_text(&note));
        for win in wins(view, receipt).iter().filter(|win| rarity.is_empty() || win.rarity == rarity) {
            let amounts = (std::mem::take(&mut paid), &win.received);
            let refunds = (history.refund_of(receipt), refund_of);
            writer.serialize((&id, &time, kind, &from, win, amounts, refunds, &notes))?;
        }
    }
    writer.into_inner().map_err(|unflushed| unflushed.into_error().into())
}

/// What all the parts of one download share.
struct Export {
    player: PlayerRef,
    filter: HistoryFilter,
    catalog: Catalog,
    language: Language,
}

impl Export {
    /// Returns some rows, and the cursor of those that follow.
    fn part(&self, engine: &Engine, cursor: Option<&str>) -> Result<(Vec<u8>, Option<String>), Problem> {
        let found = engine.play().filtered_history(&self.player, cursor, &self.filter, RECEIPTS_PER_CHUNK)?;
        let view = View::new(&self.catalog, self.language.clone());
        let rows = rows(&view, &found, self.filter.rarity.as_deref().unwrap_or_default());
        Ok((rows.map_err(|error| pullsmith_engine::Error::Unavailable(error.to_string()))?, found.next))
    }
}

pub async fn csv(
    PlayerPage(page, player): PlayerPage,
    Query(query): Query<HistoryQuery>,
    headers: HeaderMap,
) -> Response {
    let (engine, filter) = (page.engine.clone(), query.filter());
    let prepare = move |engine: &Engine| {
        let language = Preferences::of(&headers).language(engine, engine.live()?.wording(), Some(&player));
        Ok(Export { catalog: engine.play().catalog_of_history(&player)?, language, player, filter })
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
