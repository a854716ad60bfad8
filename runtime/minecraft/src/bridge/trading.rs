//! The clicks with which a player puts a trade together, and answers one.

use pullsmith_engine::game::request_key;
use pullsmith_engine::{CardId, PlayerRef, TradeOffer};

use super::answers::Answer;
use super::requests::{Answered, say};
use super::state::Bridge;
use crate::menu::buttons::{self, only};
use crate::menu::{Draft, Page, Side, Verb, notices};

impl Bridge {
    /// Returns the names of the other players who are online.
    pub(super) fn others(&self, uuid: &str) -> Vec<String> {
        self.online.iter().filter(|(other, _)| *other != uuid).filter_map(|(_, it)| it.name.clone()).collect()
    }

    pub(super) fn trade(&mut self, uuid: &str, key: &str, (verb, hash): (Verb, u32)) -> Answered {
        let (engine, localizer) = (self.engine.clone(), self.localizer(uuid)?);
        let (play, view) = (engine.play(), localizer.view());
        let (player, key) = (PlayerRef::Uuid(uuid.to_owned()), Some(request_key("minecraft", uuid, key)));
        let (stale, draft_page) = (|| say(notices::out_of_date(&view)), Ok(Some(Answer::Page(Page::Draft))));
        match verb {
            Verb::TradeWith => {
                let Some(to) = only(self.others(uuid).into_iter().filter(|it| buttons::of_id(it) == hash))
                else {
                    return stale();
                };
                self.drafts.insert(uuid.to_owned(), Draft { to, ..Draft::default() });
                draft_page
            }
            Verb::AddGiven | Verb::AddWanted => {
                let side = if verb == Verb::AddGiven { Side::Give } else { Side::Want };
                let Some(draft) = self.drafts.get_mut(uuid) else { return stale() };
                let spare = draft.spare(side, &engine, &player)?.into_keys();
                let Some(card) = only(spare.filter(|card| buttons::of_id(&card.to_string()) == hash)) else {
                    return stale();
                };
                draft.add(side, card);
                draft_page
            }
            Verb::SendTrade => {
                let Some(draft) = self.drafts.get(uuid).filter(|draft| draft.hash() == hash) else {
                    return stale();
                };
                let [give, want] =
                    [&draft.give, &draft.want].map(|cards| cards.iter().map(CardId::to_string).collect());
                let trade =
                    play.offer_trade(&player, TradeOffer { to: draft.to.clone(), give, want }, key)?;
                self.drafts.remove(uuid);
                say(notices::trade_sent(&trade, engine.root().now(), &view))
            }
            // The hash of these two is the trade's id, and a trade never changes.
            Verb::AcceptTrade => {
                let receipt = play.accept_trade(&player, &hash.to_string(), key)?;
                say(notices::traded(&receipt.counterparty.unwrap_or_default(), &view))
            }
            _ => play
                .cancel_trade(&player, &hash.to_string(), key)
                .and_then(|_| say(notices::trade_closed(&view))),
        }
    }
}
