//! Players swap cards by offer and acceptance.
//!
//! An offer holds no card back, so one card can be in several. Whichever is accepted first moves it, and the others can
//! then not be accepted. An offer never changes, so its id is all that a player agrees to.

use jiff::{SignedDuration, Timestamp};
use pullsmith_ledger::{
    Books, Event, IdempotencyKey, Party, Place, PlayerId, PlayerRef, Posting, Receipt, StoredTrade,
    TradeStatus,
};
use pullsmith_rules::catalog::{Catalog, NotFound};
use pullsmith_rules::limits::{OPEN_TRADES, TRADE_CARDS};
use pullsmith_rules::pack::CardId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::complete;
use crate::handles::Play;
use crate::keys::Keyed;
use crate::refusal::Refusal;
use crate::rolls::Roll;
use crate::{Error, Result, binder};

/// A card is written `SET/NUMBER`, once for each copy. Without `/PRINT` it is whichever print its holder has.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TradeOffer {
    /// The player whom it is offered to.
    pub to: String,
    #[serde(default)]
    pub give: Vec<String>,
    #[serde(default)]
    pub want: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Trade {
    pub id: String,
    pub from: String,
    pub to: String,
    /// Whether the player who asks about it is the one that it is offered to.
    pub incoming: bool,
    /// What `from` gives, with a card once for each copy.
    pub give: Vec<CardId>,
    pub want: Vec<CardId>,
    #[schema(value_type = String, format = DateTime)]
    pub expires: Timestamp,
    pub status: TradeStatus,
    /// Whether it is open, and both players hold their cards.
    pub possible: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Trades {
    /// The open trades that the player has offered or been offered, newest first.
    pub trades: Vec<Trade>,
}

/// Returns the first of `cards` that the player has too few of.
fn lacking<'c>(books: &Books<'_>, player: PlayerId, cards: &'c [CardId]) -> Result<Option<&'c CardId>> {
    for card in cards {
        let held = books.binder(player, Some(&card.set))?.remove(card).unwrap_or(0);
        if held < cards.iter().filter(|other| *other == card).count() as u64 {
            return Ok(Some(card));
        }
    }
    Ok(None)
}

fn shown(books: &Books<'_>, trade: StoredTrade, reader: PlayerId) -> Result<Trade> {
    let StoredTrade { id, sender, recipient, give, want, expires, status } = trade;
    let possible = status == TradeStatus::Open
        && lacking(books, sender, &give)?.is_none()
        && lacking(books, recipient, &want)?.is_none();
    let (from, to) = (books.player_with_id(sender)?.label(), books.player_with_id(recipient)?.label());
    Ok(Trade {
        id: id.to_string(),
        from,
        to,
        incoming: reader == recipient,
        give,
        want,
        expires,
        status,
        possible,
    })
}

/// Settles the print of each card. The player must hold all of them if they are to `give` them.
fn side(
    books: &Books<'_>,
    catalog: &Catalog,
    player: PlayerId,
    typed: &[String],
    is_given: bool,
) -> Result<Vec<CardId>> {
    let mut named = typed.iter().map(|typed| catalog.card(typed)).collect::<Result<Vec<_>, _>>()?;
    named.sort_by_key(|named| named.print.is_none());
    let (mut held, mut cards) = (books.binder(player, None)?, Vec::new());
    for named in named {
        let lacking = named.in_print(named.print.unwrap_or(named.own_print()));
        match binder::take_one(&mut held, &named) {
            Some(card) => cards.push(card),
            None if is_given => {
                let held = cards.iter().filter(|card| **card == lacking).count() as u64;
                return Err(Refusal::CannotPay { asset: (&lacking).into(), needed: held + 1, held }.into());
            }
            None => cards.push(lacking),
        }
    }
    cards.sort();
    Ok(cards)
}

/// Finds an open trade of the player's. Another's is not found, like one that does not exist.
fn open_trade(
    books: &Books<'_>,
    named: &PlayerRef,
    id: &str,
    now: Timestamp,
) -> Result<(PlayerId, StoredTrade)> {
    let trade =
        id.trim().trim_start_matches('#').parse().ok().map(|id| books.trade(id, now)).transpose()?.flatten();
    let own =
        books.player_id(named)?.zip(trade).filter(|(player, it)| [it.sender, it.recipient].contains(player));
    let (player, trade) = own.ok_or_else(|| NotFound {
        message: "the player has no such trade".to_owned(),
        hint: "`pullsmith trade list` shows theirs".to_owned(),
    })?;
    match trade.status {
        TradeStatus::Open => Ok((player, trade)),
        status => Err(Refusal::TradeClosed { status }.into()),
    }
}

/// Finds the other player of a trade that `sender` would offer.
fn partner(books: &Books<'_>, sender: Option<PlayerId>, typed: &str) -> Result<(PlayerRef, PlayerId)> {
    let unknown =
        || Refusal::UnknownPlayer { player: typed.chars().filter(|it| !it.is_control()).take(40).collect() };
    let named: PlayerRef = typed.parse().map_err(|_| unknown())?;
    let id = books.player_id(&named)?.ok_or_else(unknown)?;
    if Some(id) == sender { Err(Refusal::OwnTrade.into()) } else { Ok((named, id)) }
}

fn ensure_trading(catalog: &Catalog) -> Result<()> {
    if catalog.economy.cards.trading { Ok(()) } else { Err(Refusal::TradingOff.into()) }
}

impl Play<'_> {
    pub fn trades(&self, named: &PlayerRef) -> Result<Trades> {
        self.engine.ledger.read(|books| {
            let Some(player) = books.player_id(named)? else { return Ok(Trades::default()) };
            let open = books.open_trades(player, self.engine.root().now())?.into_iter();
            Ok(Trades { trades: open.map(|trade| shown(books, trade, player)).collect::<Result<_>>()? })
        })
    }

    /// Finds the player that `typed` names, if a trade can be offered to them.
    pub fn trade_partner(&self, sender: &PlayerRef, typed: &str) -> Result<PlayerRef> {
        self.engine.ledger.read(|books| Ok(partner(books, books.player_id(sender)?, typed)?.0))
    }

    /// Counts the open trades that are offered to the player.
    pub fn count_incoming_trades(&self, named: &PlayerRef) -> Result<usize> {
        self.engine.ledger.read(|books| {
            let Some(player) = books.player_id(named)? else { return Ok(0) };
            Ok(books
                .open_trades(player, self.engine.root().now())?
                .iter()
                .filter(|it| it.recipient == player)
                .count())
        })
    }

    /// A mark for the next call, and the players of each trade that was offered or closed since the mark `seen`.
    pub fn traders_since(&self, seen: Option<[i64; 2]>) -> Result<([i64; 2], Vec<PlayerId>)> {
        self.engine.ledger.read(|books| {
            let (offer, offered) = books.trades_since(seen.map(|[offer, _]| offer))?;
            let (closing, closed) = books.trades_closed_since(seen.map(|[_, closing]| closing))?;
            Ok((
                [offer, closing],
                offered.into_iter().chain(closed).flat_map(<[PlayerId; 2]>::from).collect(),
            ))
        })
    }

    pub fn offer_trade(
        &self,
        named: &PlayerRef,
        offer: TradeOffer,
        key: Option<IdempotencyKey>,
    ) -> Result<Trade> {
        if offer.give.len().max(offer.want.len()) > TRADE_CARDS {
            return Err(Error::Invalid(format!("a side of a trade may have at most {TRADE_CARDS} cards")));
        }
        if offer.give.is_empty() && offer.want.is_empty() {
            return Err(Error::Invalid("a trade must give or want at least one card".to_owned()));
        }
        let (keyed, named) = (Keyed::new(key, &("offer_trade", named.key(), &offer))?, named.clone());
        self.engine.write_once(keyed, move |context, books| {
            let (live, now) = (context.live(books)?, context.root.now());
            let (catalog, sender) = (live.snapshot.catalog(), books.enrol(&named)?.id);
            ensure_trading(catalog)?;
            let (_, recipient) = partner(books, Some(sender), &offer.to)?;
            if books.open_trades(sender, now)?.iter().filter(|it| it.sender == sender).count() >= OPEN_TRADES
            {
                return Err(Refusal::TooManyTrades { limit: OPEN_TRADES }.into());
            }
            let trade = books.add_trade(StoredTrade {
                id: 0,
                sender,
                recipient,
                give: side(books, catalog, sender, &offer.give, true)?,
                want: side(books, catalog, recipient, &offer.want, false)?,
                expires: now + SignedDuration::from_secs(catalog.economy.cards.trade_seconds),
                status: TradeStatus::Open,
            })?;
            shown(books, trade, sender)
        })
    }

    /// Its sender cancels a trade with this, and its recipient declines it.
    pub fn cancel_trade(&self, named: &PlayerRef, id: &str, key: Option<IdempotencyKey>) -> Result<Trade> {
        let (keyed, named, id) =
            (Keyed::new(key, &("cancel_trade", named.key(), id))?, named.clone(), id.to_owned());
        self.engine.write_once(keyed, move |context, books| {
            let (player, trade) = open_trade(books, &named, &id, context.root.now())?;
            let status = if player == trade.sender { TradeStatus::Cancelled } else { TradeStatus::Declined };
            books.close_trade(trade.id, status)?;
            shown(books, StoredTrade { status, ..trade }, player)
        })
    }

    /// Moves both players' cards in one receipt, whose counterparty is the trade's sender.
    pub fn accept_trade(&self, named: &PlayerRef, id: &str, key: Option<IdempotencyKey>) -> Result<Receipt> {
        let (keyed, named, id) =
            (Keyed::new(key, &("accept_trade", named.key(), id))?, named.clone(), id.to_owned());
        self.engine.write(move |context, books| {
            if let Some(first) = keyed.first_receipt(books)? {
                return Ok(first);
            }
            let (live, now) = (context.live(books)?, context.root.now());
            let (player, trade) = open_trade(books, &named, &id, now)?;
            ensure_trading(live.snapshot.catalog())?;
            if player == trade.sender {
                return Err(Refusal::OwnTrade.into());
            }
            let sender = books.player_with_id(trade.sender)?.label();
            if let Some(card) = lacking(books, trade.sender, &trade.give)? {
                return Err(Refusal::CardGone { player: sender, card: card.clone() }.into());
            }
            let mut roll = Roll::new(&live.snapshot, Some(now), None)?;
            let parties = [(Party::Player, player), (Party::Counterparty, trade.sender)];
            for (receiver, cards) in parties.into_iter().zip([&trade.give, &trade.want]) {
                let (party, place) = (receiver.0.other(), Place::Binder);
                roll.postings.extend(cards.iter().map(|card| Posting {
                    party,
                    place,
                    asset: card.into(),
                    amount: -1,
                }));
                roll.postings.extend(binder::receive(books, receiver, cards)?);
            }
            books.close_trade(trade.id, TradeStatus::Accepted)?;
            let receipt =
                roll.into_receipt(Some(named.to_string()), Event::Trade { trade: trade.id.to_string() });
            let receipt =
                books.post(player, Receipt { counterparty: Some(sender), ..receipt }, keyed.for_receipt())?;
            parties
                .into_iter()
                .try_for_each(|party| complete::pay_if_due(books, &live.snapshot, &receipt, party))?;
            Ok(receipt)
        })
    }
}
