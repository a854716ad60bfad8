//! Whatever is asked, by however many at once, the books are as if each request had come alone. Under
//! `.ci/postgres` this runs on PostgreSQL.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use pullsmith_engine::{Corrected, Correction, Engine, Refund, Refunds, Request, Selection};
use pullsmith_fixture::{GACHA, MINI};
use pullsmith_ledger::{Event, GroupPity, Owed, Receipt};
use pullsmith_rules::banner::{Pull, TierPity};

use crate::{World, give, give_packs, key, named, open, pull};

const PLAYERS: [&str; 2] = ["Ash", "Misty"];
const TIERS: [&str; 4] = ["legendary", "ultra", "rare", "common"];
const THREADS: usize = 4;

#[derive(Debug, Clone)]
enum Step {
    /// By one thread, or with the same key by two.
    Ask { request: Request, is_retried: bool },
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
    let step = prop_oneof![
        12 => (request, any::<bool>()).prop_map(|(request, is_retried)| Step::Ask { request, is_retried }),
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
                Err(error) => {
                    assert!(["cannot_pay", "not_found", "already_claimed"].contains(&error.code()), "{error}")
                }
            }
        }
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
}

impl Model {
    /// As if the refunded pulls had never been made.
    fn pity(&self, group: &str) -> GroupPity {
        let pulls = self.pulls.get(group).into_iter().flatten();
        count_pity(pulls.filter(|(receipt, _)| !self.refunded.contains(receipt)).map(|(_, pull)| pull))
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
                for one in cancelled {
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

fn check_books(world: &World, told: Told) {
    let mut stored = Vec::new();
    for player in PLAYERS {
        let (history, view, mut model) = (world.history(player), world.player(player), Model::default());
        history.iter().rev().for_each(|receipt| model.post(receipt, &told.prices));
        model.cards.retain(|_, count| *count > 0);
        let pity = model.pulls.keys().map(|group| (group.clone(), model.pity(group))).collect();
        assert_eq!(
            (view.balances, view.pity, view.packs.values().sum()),
            (model.balances, pity, model.packs)
        );
        assert_eq!(
            view.collection.into_values().flat_map(|set| set.cards).collect::<BTreeMap<_, _>>(),
            model.cards
        );
        stored.extend(history);
    }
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
    fn the_books_balance(steps in prop::collection::vec(any_step(), 60..140)) {
        let world = World::new(&[&gacha(1), MINI, "//- config/server.toml\ndaily.packs = { mini = 1 }"]);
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
