//! What a player has, and which UUID their name belongs to.

use std::collections::BTreeMap;

use jiff::Timestamp;
use pullsmith_ledger::{
    Books, GroupPity, IdempotencyKey, Owed, PackCount, Player, PlayerRef, Receipt, RuleStates, Taken,
};
use pullsmith_rules::banner::TierPity;
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::pack::{CardId, Print};
use serde::Serialize;
use utoipa::ToSchema;

use crate::handles::{Admin, Play};
use crate::history::LARGEST_PAGE;
use crate::limits::Limits;
use crate::requests::claim::next_claim;
use crate::requests::merge::merge;
use crate::rolls::Roll;
use crate::{Engine, Error, Result, Standing};

#[derive(Debug, Clone, Default, PartialEq, Serialize, ToSchema)]
pub struct PlayerView {
    pub uuid: Option<String>,
    pub name: Option<String>,
    /// With the starter gift, where that is still to be paid by the player's first request.
    pub balances: BTreeMap<String, u64>,
    /// Sealed packs, by set.
    pub packs: BTreeMap<String, u64>,
    /// By pity group, then by tier.
    #[schema(value_type = BTreeMap<String, BTreeMap<String, TierPity>>)]
    pub pity: BTreeMap<String, GroupPity>,
    /// Every card that they have had, by set.
    pub collection: BTreeMap<String, SetCollection>,
    /// The cards that they hold in the ledger, by set.
    pub binder: BTreeMap<String, Vec<HeldCard>>,
    /// What rule plugins keep: by `set/<id>`, `pity_group/<group>`, `banner/<id>` or `server`, then by rule.
    #[schema(value_type = BTreeMap<String, BTreeMap<String, String>>)]
    pub rules: RuleStates,
    /// Cards, Pokémon, items and commands that the game has yet to hand over.
    pub rewards_owed: u64,
    /// Packs, currency and cards that they took as items, and that nobody has redeemed.
    pub escrow: Vec<Taken>,
    pub can_claim: bool,
    /// When the daily claim opens again, if today's is taken.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub next_claim: Option<Timestamp>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, ToSchema)]
pub struct SetCollection {
    /// Cards that the set has; 0 if it has been deleted.
    pub set_size: usize,
    /// Copies, by card number.
    pub cards: BTreeMap<u32, u64>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct HeldCard {
    pub number: u32,
    pub print: Print,
    pub count: u64,
}

/// The part of a [`PlayerView`] that is quick to read, however long their history.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Wallet {
    pub balances: BTreeMap<String, u64>,
    pub packs: BTreeMap<String, u64>,
    pub pity: BTreeMap<String, GroupPity>,
    pub can_claim: bool,
    pub next_claim: Option<Timestamp>,
}

impl Engine {
    /// Someone who is not in the books yet has nothing, which is no error.
    pub fn player(&self, named: &PlayerRef) -> Result<PlayerView> {
        self.ledger.read(|books| {
            let (live, player) = (self.context.live(books)?, books.player(named)?);
            let catalog = live.snapshot.catalog();
            let Wallet { balances, packs, pity, can_claim, next_claim } =
                wallet(books, catalog, player.as_ref(), self.root().now())?;
            let mut view =
                PlayerView { balances, packs, pity, can_claim, next_claim, ..PlayerView::default() };
            match (player, named) {
                (Some(player), _) => {
                    view.rules = books.rule_states(player.id)?;
                    view.rewards_owed = books.count_rewards_owed(player.id)?;
                    view.escrow = books.escrow(player.id)?;
                    for card in books.cards(player.id)? {
                        view.collection.entry(card.set).or_default().cards.insert(card.number, card.count);
                    }
                    for (CardId { set, number, print }, count) in books.binder(player.id, None)? {
                        view.binder.entry(set.into()).or_default().push(HeldCard { number, print, count });
                    }
                    (view.uuid, view.name) = (player.uuid, player.name);
                }
                (None, PlayerRef::Uuid(uuid)) => view.uuid = Some(uuid.clone()),
                (None, PlayerRef::Name(name)) => view.name = Some(name.clone()),
            }
            for (id, collection) in &mut view.collection {
                collection.set_size = catalog.sets.get(id).map_or(0, |set| set.cards.len());
            }
            Ok(view)
        })
    }

    /// What [`crate::Snapshot`] needs to state this player's own odds.
    pub fn standing(&self, named: &PlayerRef) -> Result<Standing> {
        self.ledger.read(|books| {
            let player = books.player_id(named)?;
            let own = player.map(|player| Standing::whole(books, player)).transpose()?;
            let mut standing = Standing { shared: books.all_shared_states()?, ..own.unwrap_or_default() };
            if let Some(live) = self.context.live_if_any(books)? {
                let limits = Limits::new(books, &live, player, self.root().now());
                for banner in live.snapshot.catalog().banners.values() {
                    let won = limits.of_prizes(banner)?.won;
                    standing.prizes_won.extend((!won.is_empty()).then(|| (banner.id.to_string(), won)));
                }
            }
            Ok(standing)
        })
    }
}

impl Play<'_> {
    /// The language tag that the player has chosen, if they have.
    pub fn language(&self, named: &PlayerRef) -> Result<Option<String>> {
        let chosen =
            |books: &Books<'_>| books.player(named)?.map_or(Ok(None), |player| books.language(player.id));
        Ok(self.engine.ledger.read(chosen)?)
    }

    /// Stores the player's choice of language, or forgets it. The caller knows which languages there are.
    pub fn set_language(&self, named: &PlayerRef, language: Option<&str>) -> Result<()> {
        let (named, language) = (named.clone(), language.map(str::to_owned));
        self.engine
            .write(move |_, books| Ok(books.set_language(books.enrol(&named)?.id, language.as_deref())?))
    }

    pub fn knows(&self, named: &PlayerRef) -> Result<bool> {
        Ok(self.engine.ledger.read(|books| books.player(named))?.is_some())
    }

    pub fn wallet(&self, named: &PlayerRef) -> Result<Wallet> {
        self.engine.ledger.read(|books| {
            let (live, player) = (self.engine.context.live(books)?, books.player(named)?);
            wallet(books, live.snapshot.catalog(), player.as_ref(), self.engine.root().now())
        })
    }

    /// The sealed packs in a player's wallet, by set and wrapper. A starter gift that is still to be paid has none.
    pub fn sealed_packs(&self, named: &PlayerRef) -> Result<Vec<PackCount>> {
        let packs = |books: &Books<'_>| {
            books.player(named)?.map_or(Ok(Vec::new()), |player| books.sealed_packs(player.id))
        };
        Ok(self.engine.ledger.read(packs)?)
    }

    /// The receipt of the request that was carried out under `key`, if one was.
    pub fn receipt_by_key(&self, key: &IdempotencyKey) -> Result<Option<Receipt>> {
        Ok(self.engine.ledger.read(|books| books.keyed_receipt(key))?)
    }

    /// What the game has yet to hand over, oldest first, up to a page of it.
    pub fn rewards_owed(&self, named: &PlayerRef) -> Result<Vec<Owed>> {
        let owed = |books: &Books<'_>| {
            books.player(named)?.map_or(Ok(Vec::new()), |player| books.rewards_owed(player.id, LARGEST_PAGE))
        };
        Ok(self.engine.ledger.read(owed)?.into_iter().map(|(_, owed)| owed).collect())
    }
}

impl Admin<'_> {
    /// Records that the game has shown this UUID with this name. What was credited to the name alone
    /// becomes the UUID's, less a second starter gift.
    /// A name that already belonged to another UUID changes hands, and nothing else does.
    pub fn identify(&self, uuid: &PlayerRef, name: &PlayerRef) -> Result<PlayerView> {
        let (PlayerRef::Uuid(uuid_text), PlayerRef::Name(name_text)) = (uuid.clone(), name.clone()) else {
            return Err(Error::Invalid("give the player's UUID first, and then their name".to_owned()));
        };
        let (by_uuid, by_name) = (uuid.clone(), name.clone());
        self.engine.write(move |context, books| {
            let untied = books.player(&by_name)?.filter(|player| player.uuid.is_none());
            let player = match (books.player(&by_uuid)?, untied) {
                (Some(player), Some(untied)) => {
                    let live = context.live(books)?;
                    let roll = Roll::new(&live.snapshot, Some(context.root.now()), None)?;
                    merge(books, (untied.id, &name_text), (player.id, &uuid_text), roll)?;
                    player
                }
                (Some(player), None) | (None, Some(player)) => player,
                (None, None) => books.enrol(&by_uuid)?,
            };
            Ok(books.name_player(player.id, &uuid_text, &name_text)?)
        })?;
        self.engine.player(uuid)
    }
}

fn wallet(books: &Books<'_>, catalog: &Catalog, player: Option<&Player>, now: Timestamp) -> Result<Wallet> {
    let mut wallet = Wallet::default();
    if let Some(player) = player {
        (wallet.balances, wallet.pity) = (books.balances(player.id)?, books.pity(player.id)?);
        for packs in books.sealed_packs(player.id)? {
            *wallet.packs.entry(packs.set).or_default() += packs.count;
        }
    }
    if !player.is_some_and(|player| player.starter_paid) {
        let starter = &catalog.settings.starter;
        for (currency, amount) in &starter.currencies {
            *wallet.balances.entry(currency.to_string()).or_default() += amount;
        }
        for (set, count) in &starter.packs {
            *wallet.packs.entry(set.to_string()).or_default() += count;
        }
    }
    if let Some(daily) = &catalog.settings.daily {
        wallet.next_claim = next_claim(daily, player.and_then(|player| player.last_claim), now);
        wallet.can_claim = wallet.next_claim.is_none();
    }
    Ok(wallet)
}
