//! Whatever is asked, by however many at once, the books are as if each request had come alone. Under
//! `.ci/postgres` this runs on PostgreSQL.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use pullsmith_engine::{
    Corrected, Correction, Engine, GameEvent, Refund, Refunds, Request, Selection, TradeOffer,
};
use pullsmith_fixture::{ECONOMY, GACHA, MINI};
use pullsmith_ledger::{Asset, Event, GroupPity, Owed, Party, Place, Receipt};
use pullsmith_rules::banner::{Pull, TierPity};

use crate::{World, buy_offer, give, give_cards, give_packs, key, named, open, pull};

const PLAYERS: [&str; 2] = ["Ash", "Misty"];
const TIERS: [&str; 4] = ["legendary", "ultra", "rare", "common"];
const REFUSALS: &str = "cannot_pay not_found already_claimed limit_reached no_duplicates cannot_craft nothing_earned unknown_player never_joined";
const THREADS: usize = 4;

#[derive(Debug, Clone)]
enum Step {
    /// By one thread, or with the same key by two.
    Ask { request: Request, is_retried: bool },
    /// The player offers one card for another, and the other player accepts.
    Trade(u32, u32),
    /// Sets the price of a pull.
    Reload(u64),
    /// The player's receipt that is so far from their newest, or else all that they have.
    Refund(Option<usize>),
    /// Sets the player's gems, to so few that many corrections find nothing to do.
    Correct(u64),
}

fn any_step() -> impl Strategy<Value = (&'static str, Step)> {
    let request = prop_oneof![
        2 => (1_u64..60).prop_map(|amount| give("wish", amount)),
        1 => (1_u64..300).prop_map(|amount| give("coin", amount)),
        1 => (1_u64..4).prop_map(give_packs),
        2 => (1_u32..4).prop_map(open),
        1 => (1_u32..3).prop_map(|count| Request::Buy { set: "mini".into(), count }),
        4 => (prop::sample::select(vec!["a", "b", "always", "none"]), 1_u32..12)
            .prop_map(|(banner, count)| pull(banner, count)),
        1 => Just(Request::Claim),
    ];
    let card = || (1_u32..7).prop_map(|number| format!("mini/{number}"));
    let of_economy = prop_oneof![
        4 => (1_u32..7, 1_u64..4).prop_map(|(number, copies)| give_cards(number, copies)),
        2 => (prop::sample::select(vec!["starter", "deal"]), 1_u32..3).prop_map(|(offer, count)| buy_offer(offer, count)),
        1 => Just(Request::GrantOffer { offer: "deal".into(), count: 1 }),
        2 => card().prop_map(|card| Request::Dust { card, count: 1, only_duplicates: false }),
        1 => Just(Request::DustDuplicates { set: None }),
        1 => card().prop_map(|card| Request::Craft { card, only_missing: false }),
        1 => card().prop_map(|card| Request::TakeCards { card, count: 1 }),
        2 => (0_u32..7).prop_map(|owned| Request::Report { event: GameEvent::DexProgress { owned, total: 9, with_gifts: false } }),
    ];
    let request = prop_oneof![request, of_economy];
    let step = prop_oneof![
        3 => (1_u32..7, 1_u32..7).prop_map(|(give, want)| Step::Trade(give, want)),
        24 => (request, any::<bool>()).prop_map(|(request, is_retried)| Step::Ask { request, is_retried }),
        1 => (1_u64..4).prop_map(Step::Reload),
        2 => prop::option::weighted(0.8, 0_usize..4).prop_map(Step::Refund),
        2 => (0_u64..2).prop_map(Step::Correct),
    ];
    (prop::sample::select(PLAYERS.to_vec()), step)
}

fn gacha(price: u64) -> String {
    let prizes =
        "(pack: \"mini\"), (currency: \"coin\", amount: 40), (currency: \"wish\"), (currency: \"gem\")";
    let cost = format!("cost: (currency: \"wish\", amount: {price}), tiers:");
    // Short pity, so that refunded pulls often win or use a guarantee.
    let rules = GACHA.replace("soft_from: 65", "soft_from: 6").replace("hard: 80", "hard: 12");
    rules.replace("\"abra\"", prizes).replace("tiers:", &cost)
}

/// What the callers were told.
#[derive(Default)]
struct Told {
    /// By key.
    receipts: BTreeMap<usize, Receipt>,
    refunds: BTreeMap<usize, (Refund, Refunds)>,
    corrections: BTreeMap<usize, Corrected>,
    /// By revision.
    prices: BTreeMap<String, u64>,
}

fn take(world: &World, engine: &Engine, told: &Mutex<Told>, index: usize, (player, step): &(&str, Step)) {
    match step {
        Step::Ask { request, .. } => {
            match engine.execute(&named(player), request.clone(), key("game", &index.to_string())) {
                Ok(receipt) => {
                    let first = told.lock().unwrap().receipts.insert(index, receipt.clone());
                    assert!(first.is_none_or(|first| first == receipt));
                }
                Err(error) => assert!(REFUSALS.contains(error.code()), "{error}"),
            }
        }
        Step::Trade(give, want) => match trade(engine, index, player, [*give, *want]) {
            Ok(receipt) => drop(told.lock().unwrap().receipts.insert(index, receipt)),
            Err(error) => assert!(REFUSALS.contains(error.code()), "{error}"),
        },
        Step::Reload(price) => {
            let mut told = told.lock().unwrap();
            world.files.add(&gacha(*price));
            told.prices.insert(engine.reload().unwrap().revision, *price);
        }
        Step::Refund(back) => {
            let receipts = world.history(player).into_iter().skip(back.unwrap_or(0)).take(1);
            let select = match back {
                Some(_) => {
                    Selection { receipts: receipts.flat_map(|it| it.id).collect(), ..Selection::default() }
                }
                None => Selection { player: Some(player.to_string()), ..Selection::default() },
            };
            let order = Refund { select, confirm: true, reason: "A slip".into(), ..Refund::default() };
            match engine.admin().refund(&order, "Oak", key("admin", &index.to_string())) {
                Ok(done) => drop(told.lock().unwrap().refunds.insert(index, (order, done))),
                Err(error) => assert!(["invalid", "not_found"].contains(&error.code()), "{error}"),
            }
        }
        Step::Correct(to) => match correct(engine, index, player, *to) {
            Ok(done) => drop(told.lock().unwrap().corrections.insert(index, done)),
            Err(error) => assert_eq!(error.code(), "not_found"),
        },
    }
}

fn trade(engine: &Engine, index: usize, player: &str, cards: [u32; 2]) -> pullsmith_engine::Result<Receipt> {
    let other = PLAYERS[usize::from(player == PLAYERS[0])];
    let [give, want] = cards.map(|number| vec![format!("mini/{number}")]);
    let (offer, once) = (TradeOffer { to: other.into(), give, want }, |step| key(step, &index.to_string()));
    let trade = engine.play().offer_trade(&named(player), offer, once("offer"))?;
    engine.play().accept_trade(&named(other), &trade.id, once("accept"))
}

fn correct(engine: &Engine, index: usize, player: &str, to: u64) -> pullsmith_engine::Result<Corrected> {
    let correction =
        Correction { currency: Some("gem".into()), to, reason: "Lost".into(), ..Correction::default() };
    engine.admin().correct(&named(player), correction, "Oak", key("admin", &index.to_string()))
}

/// Sends everything that was carried out again, long after. Each gets its first answer.
fn retry_all(engine: &Engine, steps: &[(&str, Step)], told: &Told) {
    for (index, (player, step)) in steps.iter().enumerate() {
        if let (Step::Ask { request, .. }, Some(first)) = (step, told.receipts.get(&index)) {
            assert_eq!(
                &engine.execute(&named(player), request.clone(), key("game", &index.to_string())).unwrap(),
                first
            );
        }
        if let (Step::Trade(give, want), Some(first)) = (step, told.receipts.get(&index)) {
            assert_eq!(&trade(engine, index, player, [*give, *want]).unwrap(), first);
        }
        if let (Step::Correct(to), Some(first)) = (step, told.corrections.get(&index)) {
            assert_eq!(&correct(engine, index, player, *to).unwrap(), first);
        }
        if let Some((order, first)) = told.refunds.get(&index) {
            assert_eq!(
                &engine.admin().refund(order, "Oak", key("admin", &index.to_string())).unwrap(),
                first
            );
        }
    }
}

/// The standing that these pulls give from nothing, counted by hand. Only the legendary tier has a guarantee.
fn count_pity<'a>(pulls: impl Iterator<Item = &'a Pull>) -> GroupPity {
    let mut standing = [TierPity::default(); TIERS.len()];
    for pull in pulls {
        let won = TIERS.iter().position(|tier| *tier == pull.tier).unwrap();
        standing[..won].iter_mut().for_each(|better| better.count += 1);
        standing[won..].iter_mut().for_each(|reached| reached.count = 0);
        if won == 0 {
            standing[0].guarantee = !pull.featured;
        }
    }
    TIERS.map(str::to_owned).into_iter().zip(standing).collect()
}

/// One player's holdings, worked out from their receipts alone. None can go below zero unnoticed.
#[derive(Default)]
struct Model {
    balances: BTreeMap<String, u64>,
    packs: u64,
    cards: BTreeMap<u32, u64>,
    /// By pity group, each with its receipt's id.
    pulls: BTreeMap<String, Vec<(String, Pull)>>,
    refunded: BTreeSet<String>,
    opens: BTreeSet<String>,
    binder: BTreeMap<u32, u64>,
    /// What each receipt that stands has used of an offer's limit, or of something else that is paid only so often.
    uses: BTreeMap<String, (String, usize)>,
}

/// The changes that a receipt makes to the cards in one place.
fn card_moves(receipt: &Receipt, place: Place) -> impl Iterator<Item = (Party, u32, i64)> {
    receipt.postings.iter().filter(move |it| it.place == place).filter_map(|it| match it.asset {
        Asset::Card { number, .. } => Some((it.party, number, it.amount)),
        _ => None,
    })
}

impl Model {
    /// As if the refunded pulls had never been made.
    fn pity(&self, group: &str) -> GroupPity {
        let pulls = self.pulls.get(group).into_iter().flatten();
        count_pity(pulls.filter(|(receipt, _)| !self.refunded.contains(receipt)).map(|(_, pull)| pull))
    }

    /// Either player of a trade has its cards moved.
    fn move_cards(&mut self, receipt: &Receipt, own: Party) {
        let is_of_open = match &receipt.event {
            Event::Open { .. } => self.opens.insert(receipt.id.clone().unwrap()),
            Event::Refund { of, .. } => self.opens.contains(of),
            _ => false,
        };
        for (place, cards) in [(Place::Binder, &mut self.binder), (Place::Collection, &mut self.cards)] {
            let mut moves: Vec<_> =
                card_moves(receipt, place).filter(|it| it.0 == own && !is_of_open).collect();
            moves.sort_by_key(|(.., amount)| -amount);
            for (_, number, amount) in moves {
                let held = cards.entry(number).or_default();
                *held = held.checked_add_signed(amount).unwrap();
            }
        }
    }

    fn count_uses(&mut self, Receipt { id, event, .. }: &Receipt) {
        let (what, count, most) = match event {
            Event::Shop { offer, count, granted: false, .. } => {
                (&**offer, *count as usize, if offer == "deal" { 3 } else { 1 })
            }
            Event::Earn { rolls, .. } => ("milestones", rolls.len(), 3),
            Event::Complete { .. } => ("completion", 1, 1),
            Event::Refund { of, .. } => return drop(self.uses.remove(of)),
            _ => return,
        };
        self.uses.insert(id.clone().unwrap(), (what.to_owned(), count));
        let used: usize = self.uses.values().filter(|(other, _)| other == what).map(|(_, count)| count).sum();
        assert!(used <= most, "{what} is paid {used} times");
    }

    fn post(
        &mut self,
        Receipt { id, changes, event, revision, .. }: &Receipt,
        prices: &BTreeMap<String, u64>,
    ) {
        for (currency, amount) in &changes.paid {
            *self.balances.get_mut(currency).unwrap() -= amount;
        }
        for (currency, amount) in &changes.received {
            *self.balances.entry(currency.clone()).or_default() += amount;
        }
        self.packs -= changes.packs_opened.iter().map(|packs| packs.count).sum::<u64>();
        self.packs += changes.packs_received.iter().map(|packs| packs.count).sum::<u64>();
        match event {
            Event::Open { packs, .. } => {
                packs
                    .iter()
                    .flat_map(|pack| &pack.cards)
                    .for_each(|card| *self.cards.entry(card.number).or_default() += 1);
            }
            Event::Pull { pulls, pity_group, pity_before, pity_after, .. } => {
                assert_eq!(changes.paid["wish"], pulls.len() as u64 * prices[revision]);
                assert_eq!(*pity_before, self.pity(pity_group));
                let made = pulls.iter().map(|pull| (id.clone().unwrap(), pull.clone()));
                self.pulls.entry(pity_group.clone()).or_default().extend(made);
                assert_eq!(*pity_after, self.pity(pity_group));
            }
            Event::Refund { of, cancelled, amendment } => {
                assert!(self.refunded.insert(of.clone()), "{of} is refunded twice");
                for one in cancelled.iter().filter(|_| self.opens.contains(of)) {
                    if let Owed::Card { number, .. } = one.reward {
                        *self.cards.get_mut(&number).unwrap() -= 1;
                    }
                }
                for (group, tiers) in &amendment.pity_after {
                    assert_eq!(*tiers, self.pity(group));
                }
            }
            _ => {}
        }
    }
}

/// A trade makes no card, and a sale pays what the set says.
fn check_exchange(receipt: &Receipt) {
    let moves = || card_moves(receipt, Place::Binder);
    match receipt.event {
        Event::Trade { .. } => (1..7)
            .for_each(|card| assert_eq!(moves().filter(|it| it.1 == card).map(|it| it.2).sum::<i64>(), 0)),
        Event::Dust => {
            let worth: i64 =
                moves().map(|(_, number, amount)| -amount * [100, 20, 5, 5, 5, 5][number as usize - 1]).sum();
            assert_eq!(receipt.changes.received["dust"], worth as u64);
        }
        _ => {}
    }
}

fn check_books(world: &World, told: Told) {
    let mut stored = world.engine.admin().receipts_after(0, 1000).unwrap();
    stored.iter().for_each(check_exchange);
    for player in PLAYERS {
        let (view, mut model) = (world.player(player), Model::default());
        for receipt in &stored {
            if receipt.player.as_deref() == Some(player) {
                model.post(receipt, &told.prices);
                model.count_uses(receipt);
                model.move_cards(receipt, Party::Player);
            } else {
                model.move_cards(receipt, Party::Counterparty);
            }
        }
        [&mut model.cards, &mut model.binder]
            .into_iter()
            .for_each(|cards| cards.retain(|_, count| *count > 0));
        assert_eq!(world.held(player), Vec::from_iter(model.binder.clone()));
        let pity = model.pulls.keys().map(|group| (group.clone(), model.pity(group))).collect();
        assert_eq!(
            (view.balances, view.pity, view.packs.values().sum()),
            (model.balances, pity, model.packs)
        );
        assert_eq!(
            view.collection.into_values().flat_map(|set| set.cards).collect::<BTreeMap<_, _>>(),
            model.cards
        );
    }
    stored.retain(|receipt| !matches!(receipt.event, Event::Complete { .. }));
    let corrections = told.corrections.values().flat_map(|done| &done.receipt);
    let receipts: Vec<&Receipt> = told.receipts.values().chain(corrections).collect();
    let refunds: Vec<_> = told.refunds.values().flat_map(|(_, done)| &done.refunds).collect();
    assert_eq!(stored.len(), receipts.len() + refunds.len());
    assert!(receipts.into_iter().all(|receipt| stored.contains(receipt)));
    assert!(refunds.iter().all(|refund| stored.iter().any(|receipt| receipt.id == refund.receipt)));
    assert_eq!(world.engine.admin().audit(None, true).unwrap().faults, [""; 0]);
}

proptest! {
    #![proptest_config(Config { cases: 8, rng_seed: RngSeed::Fixed(1999), max_shrink_iters: 20, failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_books_balance(steps in prop::collection::vec(any_step(), 100..220)) {
        let world = World::new(&[&gacha(1), MINI, ECONOMY, "//- config/server.toml\ndaily.packs = { mini = 1 }"]);
        // Only a player who has joined the game can take items.
        world.engine.admin().identify(&named("069a79f444e94726a5befca90e38aaf5"), &named("Ash")).unwrap();
        // Each has a writer of its own, as two processes do.
        let engines = [&world.engine, &Engine::open(&world.root).unwrap().0];
        let prices = BTreeMap::from([(world.engine.status().unwrap().revision.unwrap(), 1)]);
        let told = Mutex::new(Told { prices, ..Told::default() });
        let work = |thread: usize| {
            for (index, step) in steps.iter().enumerate() {
                let askers = if matches!(step.1, Step::Ask { is_retried: true, .. }) { 2 } else { 1 };
                if (thread + index) % THREADS < askers {
                    take(&world, engines[thread % engines.len()], &told, index, step);
                }
            }
        };
        std::thread::scope(|threads| (0..THREADS).for_each(|thread| drop(threads.spawn(move || work(thread)))));
        let told = told.into_inner().unwrap();
        retry_all(&world.engine, &steps, &told);
        check_books(&world, told);
    }
}
