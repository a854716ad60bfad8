use pullsmith_engine::{Correction, PityEffect, Refund, Refunds, Request, Selection};
use pullsmith_fixture::{GACHA, MINI, MINI_SET, assert_close};
use pullsmith_ledger::{DeliveryStatus, Event, LedgerError, Place, Receipt};

use crate::{World, give, give_packs, named, open, pull, refused};

const RULES: &str = "config/gacha.ron";

/// A legendary on every third pull and no other, and 5 coins otherwise.
const CLOCKWORK: &str = r#"
//- config/gacha.ron
(
    tiers: [(id: "legendary", chance: 0, pity: (hard: 3), shiny_chance: 0), (id: "common")],
    pools: { "legendary": (featured: ["mewtwo"]), "common": (others: [(currency: "coin", amount: 5)]) },
)
//- config/banners/always.ron
(name: "Always", kind: "permanent")
"#;

fn paid_pull(world: &World, player: &str, count: u32) -> Receipt {
    world.ask(player, give("wish", count.into())).unwrap();
    world.ask(player, pull("always", count)).unwrap()
}

fn id(receipt: &Receipt) -> String {
    receipt.id.clone().unwrap()
}

fn of_player(player: &str) -> Selection {
    Selection { player: Some(player.into()), ..Selection::default() }
}

fn of_receipt(receipt: &Receipt) -> Selection {
    Selection { receipts: vec![id(receipt)], ..Selection::default() }
}

fn refund(world: &World, select: Selection) -> Refunds {
    let done = world.engine.admin().refund(
        &Refund { select, confirm: true, reason: "A slip".into(), ..Refund::default() },
        "Oak",
        None,
    );
    assert_eq!(world.engine.admin().audit(None, true).unwrap().faults, [""; 0]);
    done.unwrap()
}

fn wishes_to(to: u64) -> Correction {
    Correction { currency: Some("wish".into()), to, reason: "Lost".into(), ..Correction::default() }
}

/// Posts a changed copy of a receipt, as a faulty or dishonest program might.
fn forge(world: &World, receipt: Receipt) -> Receipt {
    world.ledger().write(move |books| books.post(books.enrol(&named("Ash"))?.id, receipt, None)).unwrap()
}

#[test]
fn every_kind_of_receipt_replays_after_the_content_is_gone() {
    let world =
        World::new(&[GACHA, MINI, "//- config/server.toml\nstarter.packs.mini = 2\ndaily.packs.mini = 1"]);
    world.files.write("plugins/holo.wasm", include_bytes!("../../../../plugins/holo_pity.wasm"));
    world.files.write("plugins/rescue.wasm", include_bytes!("../../../../plugins/streak_rescue.wasm"));
    let play = || {
        for request in
            [give("coin", 200), Request::Buy { set: "mini".into(), count: 2 }, give_packs(9), open(11)]
        {
            world.ask("Ash", request).unwrap();
        }
        paid_pull(&world, "Ash", 100);
    };
    play();
    world.ask("Ash", Request::Claim).unwrap();
    world.edit(MINI_SET, "\"total\"", r#""rule": {"plugin": "holo", "params": {"packs": 3}}, "total""#);
    world.edit("config/banners/always.ron", "kind", r#"rule: (plugin: "rescue"), kind"#);
    play();
    play();
    ["data", "plugins", "config/banners", RULES].iter().for_each(|path| world.files.remove(path));
    world.files.write("config/server.toml", "plugins.fuel = 1");
    world.engine.reload().unwrap();

    let mut world = world;
    world.restart();
    assert!(
        world.history("Ash").iter().all(|receipt| world.engine.admin().replay(&id(receipt)).unwrap().matches)
    );
    let audit = world.engine.admin().audit(None, true).unwrap();
    assert_eq!((audit.ok, audit.receipts, audit.under_rules), (true, 20, 0));
    assert_eq!(refused(world.engine.admin().replay("21")), "not_found");
}

#[test]
fn a_replay_gives_each_draw_the_chance_that_it_had() {
    let world = World::new(&[CLOCKWORK, MINI]);
    let rolls = world.engine.admin().replay(&id(&paid_pull(&world, "Ash", 3))).unwrap().rolls;
    let third: Vec<_> = rolls[2].iter().map(|draw| (draw.what, draw.chance)).collect();
    assert_eq!(third, [("Tier", 1.0), ("Featured", 1.0), ("Prize", 1.0), ("IVs", 32_f64.powi(-6))]);
    assert_eq!([&rolls[0][1].outcome, &rolls[2][2].outcome], ["5 coin", "Mewtwo"]);

    world.ask("Ash", give_packs(1)).unwrap();
    let draws =
        world.engine.admin().replay(&id(&world.ask("Ash", open(1)).unwrap())).unwrap().rolls.remove(0);
    assert_close(draws[0].chance, if draws[0].outcome == "Rare" { 2.0 / 3.0 } else { 1.0 / 3.0 });
    assert_eq!(draws[1..].iter().map(|draw| draw.chance).collect::<Vec<_>>(), [0.25, 1.0 / 3.0, 1.0]);
}

#[test]
fn luck_is_measured_against_the_same_pulls_with_pity() {
    let world = World::new(&[CLOCKWORK]);
    paid_pull(&world, "Ash", 7);
    let luck = world.engine.play().luck(&named("ash")).unwrap();
    assert_eq!(
        luck.line,
        "Ash: 2 Legendary wins in 7 pulls (2 expected), luckier than 50% of players with as many."
    );

    world.edit(RULES, "chance: 0, pity: (hard: 3)", "chance: \"1/2\", pity: (hard: 2)");
    paid_pull(&world, "Misty", 2);
    // Of two pulls, one wins for certain, and both do a quarter of the time.
    let pulls = world.engine.play().luck(&named("Misty")).unwrap().pulls.unwrap();
    assert_close(pulls.expected, 1.25);
    assert_close(pulls.percentile, if pulls.won == 1 { 37.5 } else { 87.5 });
    assert_eq!(refused(world.engine.play().luck(&named("Brock"))), "not_found");
}

#[test]
fn the_audit_passes_a_fair_history_and_flags_a_skewed_one() {
    let world = World::new(&[GACHA, MINI]);
    let receipts: Vec<Receipt> = (0..20).map(|_| paid_pull(&world, "Ash", 100)).collect();
    world.ask("Ash", give_packs(100)).and_then(|_| world.ask("Ash", open(100))).unwrap();
    let fair = world.engine.admin().audit(None, true).unwrap();
    let rate = |subject: &str, outcome: &str| {
        let found = fair.rates.iter().find(|rate| rate.subject == subject && rate.outcome == outcome);
        found.unwrap().tally.clone()
    };
    assert!(fair.ok && rate("always", "legendary").trials == 2000, "{fair:#?}");
    assert_close(rate("demo:mini", "rare_holo").expected, 100.0 / 3.0);

    for mut receipt in receipts {
        let Event::Pull { pulls, .. } = &mut receipt.event else { unreachable!() };
        pulls.iter_mut().step_by(10).for_each(|pull| pull.tier = "legendary".into());
        receipt.postings.retain(|posting| posting.place != Place::Wallet);
        forge(&world, receipt);
    }
    let skewed = world.engine.admin().audit(None, false).unwrap();
    assert!(!skewed.ok && skewed.faults.is_empty());
    assert!(skewed.rates.iter().any(|rate| rate.suspect && rate.outcome == "legendary"));
    assert_eq!(world.engine.admin().audit(None, true).unwrap().fault_count, 20);
}

#[test]
fn the_audit_names_a_holding_that_has_no_receipt() {
    let world = World::new(&[CLOCKWORK]);
    paid_pull(&world, "Ash", 2);
    world.tamper("UPDATE holdings SET amount = 11 WHERE subject = 'coin'; UPDATE pity SET count = 0");
    assert_eq!(
        world.engine.admin().audit(None, false).unwrap().faults,
        [
            "Ash, coin: the books hold 11, and the receipts come to 10",
            "Ash, pity of permanent/legendary: the books hold 0, and the receipts come to 2"
        ]
    );
}

#[test]
fn a_refund_is_a_dry_run_first_and_happens_once() {
    let world = World::new(&[CLOCKWORK]);
    let first = paid_pull(&world, "Ash", 4);
    paid_pull(&world, "Ash", 4);
    paid_pull(&world, "Misty", 1);
    let before = world.player("Ash");
    let order = Refund { select: of_player("Ash"), ..Refund::default() };
    let plan = world.engine.admin().refund(&order, "", None).unwrap();
    assert!(plan.dry_run && plan.refunds.len() == 2 && world.player("Ash") == before);
    assert_eq!(
        refused(world.engine.admin().refund(&Refund { confirm: true, ..order }, "Oak", None)),
        "invalid"
    );

    let done = refund(&world, of_player("Ash"));
    assert!(
        done.refunds.iter().all(|it| it.cancelled == ["Mewtwo"] && it.pity == Some(PityEffect::WoundBack))
    );
    let after = world.player("Ash");
    let counter = after.pity["permanent"]["legendary"].count;
    assert_eq!((after.balances["wish"], after.balances["coin"], after.rewards_owed, counter), (8, 0, 0, 0));
    let Event::Refund { of, amendment, .. } = &world.history("Ash")[0].event else { panic!("not a refund") };
    assert_eq!([of, &amendment.by, &amendment.reason], [&id(&first), "Oak", "A slip"]);

    assert_eq!(refund(&world, of_player("Ash")).refunds, []);
    assert_eq!(refund(&world, of_receipt(&first)).skipped, [id(&first)]);
    assert_eq!((world.player("Ash"), world.player("Misty").balances["coin"]), (after, 5));
}

#[test]
fn a_refund_of_pulls_spares_openings_and_is_marked_wherever_they_show() {
    let world = World::new(&[CLOCKWORK, MINI]);
    let pulled = paid_pull(&world, "Ash", 3);
    world.ask("Ash", give_packs(1)).unwrap();
    world.ask("Ash", open(1)).unwrap();
    let of_kind = |kind: &str| Selection { kind: Some(kind.into()), ..of_player("Ash") };
    assert_eq!(
        refused(world.engine.admin().refund(
            &Refund { select: of_kind("grant"), ..Refund::default() },
            "",
            None
        )),
        "invalid"
    );
    let [done] = &refund(&world, of_kind("pull")).refunds[..] else { panic!("not one refund") };
    assert_eq!(done.of, id(&pulled));

    let pulls = world.engine.history(&named("Ash"), None, Some("pull"), 1).unwrap();
    assert_eq!(pulls.refund_of(&pulled), done.receipt.as_deref());
    assert!(world.engine.history(&named("Ash"), None, Some("grant"), 9).unwrap().refunded.is_empty());
    assert_eq!(world.engine.admin().replay(&done.of).unwrap().refunded_by, done.receipt);
    let luck = world.engine.play().luck(&named("Ash")).unwrap();
    assert!(
        luck.pulls.is_none() && luck.line.ends_with("with as many; 3 refunded rolls not counted."),
        "{luck:?}"
    );
}

#[test]
fn what_is_delivered_or_spent_is_listed_and_kept() {
    let world = World::new(&[CLOCKWORK, MINI]);
    world.edit(MINI_SET, "\"amount\": 100", "\"amount\": 12");
    let first = paid_pull(&world, "Ash", 3);
    paid_pull(&world, "Ash", 1);
    world.ask("Ash", Request::Buy { set: "mini".into(), count: 1 }).unwrap();
    let deliver = |books: &pullsmith_ledger::Books<'_>| -> Result<(), LedgerError> {
        let (reward, _) = books.rewards_owed(books.enrol(&named("Ash"))?.id, 1)?.remove(0);
        books.set_reward_status(reward, DeliveryStatus::Done, None)
    };
    world.ledger().write(deliver).unwrap();
    let done = refund(&world, of_receipt(&first)).refunds.remove(0);
    assert_eq!(
        (done.kept, done.pity),
        (vec!["7 coin".to_owned(), "Mewtwo".to_owned()], Some(PityEffect::WoundBack))
    );
    assert_eq!(world.player("Ash").balances["wish"], 3);
}

#[test]
fn a_purchase_is_refunded_for_the_packs_that_come_back() {
    let world = World::new(&[MINI]);
    let grant = world.ask("Ash", give("coin", 300)).unwrap();
    let purchase = world.ask("Ash", Request::Buy { set: "mini".into(), count: 3 }).unwrap();
    let opening = world.ask("Ash", open(1)).unwrap();
    assert_eq!(refund(&world, of_receipt(&purchase)).refunds[0].changes.received["coin"], 200);
    assert_eq!(refund(&world, of_receipt(&opening)).refunds[0].cancelled.len(), 3);
    assert_eq!(refund(&world, of_receipt(&grant)).refunds[0].kept, ["100 coin"]);
    let ash = world.player("Ash");
    assert_eq!((ash.balances["coin"], ash.packs["demo:mini"], ash.collection.len()), (0, 1, 0));
}

#[test]
fn a_selection_is_by_revision_time_or_banner_and_never_by_nothing() {
    let world = World::new(&[GACHA]);
    let early = paid_pull(&world, "Ash", 1);
    world.set_time("2027-01-01T15:00:00Z");
    world.edit(RULES, "0.9%", "9%");
    let late = paid_pull(&world, "Misty", 1);
    let try_select = |json: serde_json::Value| {
        world.engine.admin().refund(&serde_json::from_value(json).unwrap(), "", None)
    };
    let selected = |select: serde_json::Value| -> Vec<String> {
        try_select(serde_json::json!({ "select": select }))
            .unwrap()
            .refunds
            .into_iter()
            .map(|it| it.of)
            .collect()
    };
    assert_eq!(selected(serde_json::json!({ "revision": late.revision })), [id(&late)]);
    assert_eq!(selected(serde_json::json!({ "until": "2027-01-01 15:00" })), [id(&early)]);
    assert_eq!(
        selected(serde_json::json!({ "banner": "always", "since": "2027-01-01 12:00" })),
        [id(&late), id(&early)]
    );
    assert_eq!(selected(serde_json::json!({ "banner": "a" })), [""; 0]);
    let bounded =
        try_select(serde_json::json!({ "select": { "banner": "always" }, "through": early.id })).unwrap();
    assert_eq!(bounded.refunds.len(), 1);
    for select in [
        "{}",
        r#"{"revision": ""}"#,
        r#"{"banner": "allways"}"#,
        r#"{"revision": "0"}"#,
        r#"{"since": "soon"}"#,
    ] {
        let select: serde_json::Value = serde_json::from_str(select).unwrap();
        assert!(try_select(serde_json::json!({ "select": select })).is_err(), "{select}");
    }
}

#[test]
fn a_correction_sets_a_figure_on_record() {
    let world = World::new(&[CLOCKWORK, MINI]);
    world.ask("Ash", give_packs(5)).unwrap();
    let correct = |json: &str| {
        let correction: Correction =
            serde_json::from_str(&format!(r#"{{"reason": "Lost", {json}}}"#)).unwrap();
        world.engine.admin().correct(&named("Ash"), correction, "Oak", None)
    };
    for json in [
        r#""currency": "wish", "to": 9"#,
        r#""pack": "mini", "to": 2"#,
        r#""pity": "permanent/legendary", "to": 2"#,
    ] {
        assert!(
            correct(json).unwrap().receipt.is_some() && correct(json).unwrap().receipt.is_none(),
            "{json}"
        );
    }
    let ash = world.player("Ash");
    assert_eq!((ash.balances["wish"], ash.packs["demo:mini"]), (9, 2));
    assert_eq!(world.pulls("Ash", "always", 1)[0].tier, "legendary");
    assert!(world.engine.admin().audit(None, true).unwrap().ok);
    assert_eq!(refused(correct(r#""currency": "wsh", "to": 1"#)), "not_found");
    assert_eq!(refused(correct(r#""pity": "legendary", "to": 1"#)), "not_found");
    assert_eq!(refused(correct(r#""to": 1"#)), "invalid");
}

#[test]
fn a_correction_that_is_sent_again_does_not_undo_what_was_spent_since() {
    let world = World::new(&[CLOCKWORK]);
    world.ask("Ash", give("wish", 3)).unwrap();
    let correct =
        |to| world.engine.admin().correct(&named("Ash"), wishes_to(to), "Oak", crate::key("admin", "1"));
    let first = correct(10).unwrap();
    world.ask("Ash", crate::pull("always", 4)).unwrap();
    assert_eq!((3, correct(10).unwrap()), (first.from, first));
    assert_eq!((refused(correct(11)), world.player("Ash").balances["wish"]), ("key_reused", 6));
}

#[test]
fn a_correction_that_found_nothing_to_change_changes_nothing_when_it_is_sent_again() {
    let world = World::new(&[CLOCKWORK]);
    world.ask("Ash", give("wish", 40)).unwrap();
    let correct =
        |to| world.engine.admin().correct(&named("Ash"), wishes_to(to), "Oak", crate::key("admin", "1"));
    let first = correct(40).unwrap();
    world.ask("Ash", pull("always", 10)).unwrap();
    assert_eq!((first.from, &first.receipt, &correct(40).unwrap()), (40, &None, &first));
    assert_eq!((refused(correct(41)), world.player("Ash").balances["wish"]), ("key_reused", 30));
}

#[test]
fn a_correction_counts_a_starter_gift_that_is_not_yet_paid() {
    let world = World::new(&[CLOCKWORK, "//- config/server.toml\nstarter.currencies.wish = 30"]);
    world.engine.access().sign_in_link(&named("Ash"), false).unwrap();
    assert_eq!(world.engine.admin().correct(&named("Ash"), wishes_to(50), "Oak", None).unwrap().from, 30);
    world.ask("Ash", pull("always", 1)).unwrap();
    assert_eq!(world.player("Ash").balances["wish"], 49);
}

#[test]
fn the_ledger_holds_no_settings_and_no_command_of_a_game() {
    let world =
        World::new(&[CLOCKWORK, MINI, "//- config/server.toml\npublic_url = \"https://private.test\""]);
    world.ask("Ash", give_packs(1)).and_then(|_| world.ask("Ash", crate::open(1))).unwrap();
    world.pulls("Ash", "always", 10);
    world.root.back_up(Some(&world.files.path("copy.sqlite"))).unwrap();
    let copy = std::fs::read(world.files.path("copy.sqlite")).unwrap();
    let holds = |text| String::from_utf8_lossy(&copy).contains(text);
    assert_eq!(
        ["Charizard", "private.test", "givepokemon", "custom_model_data="].map(holds),
        [true, false, false, false]
    );
}
