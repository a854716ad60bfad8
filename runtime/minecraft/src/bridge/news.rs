//! Tells players of what happened without a click of theirs, wherever it happened. It follows the ledger from the moment
//! that the bridge begins, so nothing is told twice and nothing depends on it.

use pullsmith_content::Announce;
use pullsmith_engine::game::BY_THE_GAME;
use pullsmith_engine::{Engine, Error, Event, Receipt};
use pullsmith_ledger::{Books, Player, ReceiptId, StoredReceipt};
use pullsmith_view::View;

use super::chat_queue::ChatQueue;
use super::state::Bridge;
use crate::chat::{Line, span};
use crate::error::Result;
use crate::game::Game;
use crate::localizer::Localizer;
use crate::menu::{self, notices};
use crate::scenes::style_of;

/// A round reads at most so many receipts, and a bridge that falls twenty times as far behind skips ahead.
const SPAN: u32 = 250;

/// So many of one receipt's best wins are announced.
const HIGHLIGHTS: usize = 3;

#[derive(Default)]
pub(super) struct News {
    /// The last receipt and the last trade that were seen.
    seen: Option<(ReceiptId, i64)>,
    chat: ChatQueue,
}

enum Item {
    /// A receipt, its player, and the other player of a trade.
    Receipt(Box<Receipt>, Player, Option<Player>),
    Offer {
        sender: Player,
        recipient: Player,
    },
}

impl News {
    pub fn begin(&mut self, engine: &Engine) -> Result<()> {
        if self.seen.is_none() {
            let newest =
                |books: &Books<'_>| Ok::<_, Error>((books.newest_receipt()?, books.trades_since(None)?.0));
            self.seen = Some(engine.outbox().read(newest)?);
        }
        Ok(())
    }

    fn read(&mut self, books: &Books<'_>, announce: Announce) -> pullsmith_engine::Result<Vec<Item>> {
        let (after, trade) = self.seen.unwrap_or_default();
        let after = after.max(ReceiptId(books.newest_receipt()?.0 - 20 * i64::from(SPAN)));
        let mut kinds = vec!["earn", "complete", "trade", "grant", "shop"];
        kinds.extend((announce != Announce::None).then_some("pull"));
        kinds.extend((announce == Announce::All).then_some("open"));
        let ((receipts, last), (trade, offers)) =
            (books.receipts_of_kinds(&kinds, after, SPAN)?, books.trades_since(Some(trade))?);
        let mut items = Vec::new();
        for StoredReceipt { player, receipt, .. } in receipts {
            let other =
                receipt.counterparty.as_ref().map(|named| Ok::<_, Error>(books.player(&named.parse()?)?));
            items.push(Item::Receipt(
                receipt.clone().into(),
                books.player_with_id(player)?,
                other.transpose()?.flatten(),
            ));
        }
        for (sender, recipient) in offers {
            items.push(Item::Offer {
                sender: books.player_with_id(sender)?,
                recipient: books.player_with_id(recipient)?,
            });
        }
        self.seen = Some((last, trade));
        Ok(items)
    }
}

/// What a receipt's own player is told, unless they asked for it themselves.
fn own_news(receipt: &Receipt, view: &View<'_>) -> Option<Line> {
    match &receipt.event {
        Event::Earn { winnings, .. } if !winnings.rewards.is_empty() => Some(notices::earned(receipt, view)),
        Event::Complete { set, .. } => Some(notices::finished(set, receipt, view)),
        _ => (receipt.signature().0 == Some(BY_THE_GAME)).then(|| notices::got(receipt, view)),
    }
}

fn announcements(receipt: &Receipt, name: &str, view: &View<'_>) -> Vec<Line> {
    if let Event::Complete { set, .. } = &receipt.event {
        return vec![vec![span("gold", format!("✦ {}", view.announce_finished(name, set)))]];
    }
    let wins = view.highlights(receipt).into_iter().take(HIGHLIGHTS);
    wins.map(|win| vec![span(style_of(win.rank.grade).color(), format!("✦ {}", view.announce(name, &win)))])
        .collect()
}

impl Bridge {
    /// Sends at most one command, and tells whether more are waiting.
    pub(super) fn tell_news(&mut self, game: &mut Game) -> Result<bool> {
        let announce = self.settings.announce;
        for item in self.engine.outbox().read(|books| self.news.read(books, announce))? {
            match item {
                Item::Offer { sender, recipient } => {
                    self.tell(game, &recipient, |view| Some(notices::trade_offered(&sender.label(), view)))?
                }
                Item::Receipt(receipt, player, other) => {
                    self.tell(game, &player, |view| own_news(&receipt, view))?;
                    if let Some(other) = other {
                        self.tell(game, &other, |view| Some(notices::traded(&player.clone().label(), view)))?;
                    }
                    let is_wanted = announce == Announce::All || matches!(receipt.event, Event::Pull { .. });
                    if let Some(name) = player.name.filter(|_| is_wanted) {
                        self.announce(game, &receipt, &name)?;
                    }
                }
            }
        }
        self.news.chat.send_some(&mut game.console, 1)
    }

    fn tell(
        &mut self,
        game: &Game,
        player: &Player,
        word: impl FnOnce(&View<'_>) -> Option<Line>,
    ) -> Result<()> {
        let Some(uuid) = player.uuid.as_ref().filter(|uuid| self.online.contains_key(*uuid)) else {
            return Ok(());
        };
        let localizer = Localizer::for_player(&self.engine, uuid)?;
        if let Some(line) = word(&localizer.view()) {
            self.news
                .chat
                .add(uuid, game.chat_commands(uuid, &menu::with_prefix(vec![line], &localizer.language)));
        }
        Ok(())
    }

    /// The winner is left out, since their own show has yet to reveal it.
    fn announce(&mut self, game: &Game, receipt: &Receipt, name: &str) -> Result<()> {
        let live = self.engine.live()?;
        for (readers, language) in self.notices.audiences(live.wording()) {
            let lines = announcements(receipt, name, &View::new(live.catalog(), language.clone()));
            if !lines.is_empty() {
                let selector = format!("@a[{readers}name=!\"{name}\"]");
                self.news.chat.add("", game.chat_commands(&selector, &menu::with_prefix(lines, &language)));
            }
        }
        Ok(())
    }
}
