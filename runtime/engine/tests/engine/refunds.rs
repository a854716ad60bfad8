//! What a refund does to pity, and how the pulls of a bad edit are found.

use pullsmith_engine::{Correction, PityEffect, Refund, Refunds, Selection};
use pullsmith_fixture::{GACHA, MINI, MINI_SET};
use pullsmith_ledger::Receipt;

use crate::{World, give, give_packs, key, named, open, pull, refused};

const RULES: &str = "config/gacha.ron";
const UUID: &str = "11111111-2222-4333-8444-555555555555";

/// A legendary on the 70th pull and no sooner, which is featured only by a guarantee.
const SLOW: &str = r#"
//- config/gacha.ron
(
    tiers: [(id: "legendary", chance: 0, pity: (hard: 70), featured_chance: 0, guarantee: true), (id: "common")],
    pools: { "legendary": (featured: ["mewtwo"], others: ["zapdos"]), "common": (others: ["pidgey"]) },
)
//- config/banners/always.ron
(name: "Always", kind: "permanent")
"#;

fn pulls(world: &World, player: &str, count: u32) -> Receipt {
    world.ask(player, give("wish", count.into())).unwrap();
    world.ask(player, pull("always", count)).unwrap()
}

fn order(receipts: &[&Receipt]) -> Refund {
    let receipts = receipts.iter().flat_map(|receipt| receipt.id.clone()).collect();
    let select = Selection { receipts, ..Selection::default() };
    Refund { select, confirm: true, reason: "A slip".into(), ..Refund::default() }
}

fn refund(world: &World, receipts: &[&Receipt]) -> Refunds {
    let done = world.engine.admin().refund(&order(receipts), "Oak", None).unwrap();
    assert_eq!(world.engine.admin().audit(None, true).unwrap().faults, [""; 0]);
    done
}

fn standing(world: &World, player: &str) -> (u32, bool) {
    let pity = world.player(player).pity["permanent"]["legendary"];
    (pity.count, pity.guarantee)
}

fn set_pity(world: &World, to: u64, guarantee: Option<bool>) -> pullsmith_engine::Result<u64> {
    let pity = Some("permanent/legendary".into());
    let correction = Correction { pity, to, guarantee, reason: "Lost".into(), ..Correction::default() };
    world.engine.admin().correct(&named("Ash"), correction, "Oak", None).map(|done| done.from)
}

/// Ash is at 60 with a guarantee, which the ten-pull that is given then uses up.
fn winning_ten_pull(world: &World) -> Receipt {
    pulls(world, "Ash", 70);
    pulls(world, "Ash", 60);
    assert_eq!(standing(world, "Ash"), (60, true));
    let ten = pulls(world, "Ash", 10);
    assert_eq!(standing(world, "Ash"), (0, false));
    ten
}

#[test]
fn pity_and_the_guarantee_are_as_if_the_refunded_pulls_were_never_made() {
    let world = World::new(&[SLOW]);
    let ten = winning_ten_pull(&world);
    let one = pulls(&world, "Ash", 1);
    let done = refund(&world, &[&ten]).refunds.remove(0);
    assert_eq!((standing(&world, "Ash"), done.pity), ((61, true), Some(PityEffect::WoundBack)));
    assert_eq!(done.pity_after["legendary"].count, 61);
    pulls(&world, "Ash", 2);
    refund(&world, &[&one]);
    assert_eq!(standing(&world, "Ash"), (62, true));
}

#[test]
fn a_later_win_stands_and_a_count_past_hard_pity_wins_next() {
    let world = World::new(&[SLOW]);
    let early = pulls(&world, "Ash", 30);
    let winning = pulls(&world, "Ash", 45);
    refund(&world, &[&early]);
    assert_eq!(standing(&world, "Ash"), (5, true));
    pulls(&world, "Ash", 60);
    let second = pulls(&world, "Ash", 5);
    pulls(&world, "Ash", 20);
    refund(&world, &[&winning, &second]);
    assert_eq!(standing(&world, "Ash"), (80, false));
    assert_eq!(world.pulls("Ash", "always", 1)[0].tier, "legendary");
}

#[test]
fn pulls_whose_pity_was_kept_go_on_counting() {
    let world = World::new(&[SLOW]);
    let (kept, undone) = (pulls(&world, "Ash", 7), pulls(&world, "Ash", 20));
    world.engine.admin().refund(&Refund { keep_pity: true, ..order(&[&kept]) }, "Oak", None).unwrap();
    pulls(&world, "Ash", 1);
    refund(&world, &[&undone]);
    assert_eq!(standing(&world, "Ash"), (8, false));
}

#[test]
fn a_later_correction_stands_for_what_it_set() {
    let world = World::new(&[SLOW]);
    let ten = winning_ten_pull(&world);
    set_pity(&world, 40, None).unwrap();
    pulls(&world, "Ash", 2);
    refund(&world, &[&ten]);
    assert_eq!(standing(&world, "Ash"), (42, true));
}

#[test]
fn a_refund_from_before_a_merge_recounts_that_side_alone() {
    let world = World::new(&[SLOW]);
    pulls(&world, "Ash", 5);
    pulls(&world, UUID, 12);
    let by_name = pulls(&world, "ash", 20);
    world.engine.admin().identify(&named(UUID), &named("Ash")).unwrap();
    pulls(&world, "Ash", 1);
    assert_eq!(standing(&world, "Ash"), (26, false));
    refund(&world, &[&by_name]);
    assert_eq!(standing(&world, "Ash"), (13, false));
}

#[test]
fn a_pity_correction_stays_below_hard_pity() {
    let world = World::new(&[SLOW]);
    pulls(&world, "Ash", 1);
    assert_eq!(set_pity(&world, 69, Some(true)), Ok(1));
    assert!(set_pity(&world, 70, None).unwrap_err().to_string().contains("at most 69"));
    assert_eq!(standing(&world, "Ash"), (69, true));
}

#[test]
fn a_refund_that_is_sent_again_gets_its_first_answer_and_takes_no_newer_pull() {
    let world = World::new(&[SLOW]);
    pulls(&world, "Ash", 3);
    let select = Selection { player: Some("Ash".into()), ..Selection::default() };
    let everything = Refund { select, ..order(&[]) };
    let first = world.engine.admin().refund(&everything, "Oak", key("admin", "1")).unwrap();
    pulls(&world, "Ash", 2);
    let before = world.player("Ash");
    assert_eq!(world.engine.admin().refund(&everything, "Oak", key("admin", "1")), Ok(first));
    assert_eq!(world.player("Ash"), before);
    assert_eq!(
        refused(world.engine.execute(&named("Ash"), give("wish", 1), key("admin", "1"))),
        "key_reused"
    );
}

#[test]
fn a_banners_odds_select_its_bad_pulls_across_other_edits() {
    let fair =
        "//- config/banners/fair.ron\n(name: \"Fair\", kind: \"permanent\", tiers: [(id: \"common\")])";
    let world = World::new(&[GACHA, MINI, fair]);
    let on_both = || {
        world.pulls("Ash", "fair", 1);
        pulls(&world, "Ash", 1)
    };
    on_both();
    world.set_time("2027-01-01T13:00:00Z");
    world.edit(RULES, "0.9%", "9%");
    let first = on_both();
    world.edit(MINI_SET, "\"amount\": 100", "\"amount\": 90");
    world.edit("config/banners/always.ron", "\"Always\"", "\"Ever\"");
    let second = on_both();
    world.edit(RULES, "\"9%", "\"0.9%");
    on_both();

    let newer = world.engine.admin().revisions(None, 3).unwrap();
    let older = world.engine.admin().revisions(newer.next.as_deref(), 3).unwrap();
    let [typo, start] = &older.revisions[..] else { panic!("{older:#?}") };
    assert_eq!((newer.revisions[0].until, &older.next, start.until), (None, &None, Some(typo.since)));
    assert_eq!((typo.until, &typo.revision), (Some(newer.revisions[2].since), &first.revision));
    let changed: Vec<_> = typo.changes.iter().map(|part| (part.id.as_str(), part.new_odds)).collect();
    assert_eq!(changed, [("a", true), ("always", true), ("b", true)]);
    assert_eq!(
        typo.changes[1].details,
        ["Legendary, base: 0.9% → 9%", "Common, base: 85.3% → 77.2%", "Edited: tiers"]
    );
    assert_eq!(newer.revisions[2].changes[0].details[0], "Price: 100 coin → 90 coin");
    assert!(!newer.revisions[1].changes[0].new_odds);

    let select = Selection { odds_of: Some(typo.revision.clone()), ..Selection::default() };
    let plan = |select| world.engine.admin().refund(&Refund { select, ..Refund::default() }, "", None);
    assert_eq!(refused(plan(select.clone())), "invalid");
    let found = plan(Selection { banner: Some("always".into()), ..select }).unwrap().refunds;
    assert_eq!(found.into_iter().map(|it| Some(it.of)).collect::<Vec<_>>(), [second.id, first.id]);
}

#[test]
fn a_revision_that_comes_back_is_listed_again_and_a_deleted_set_keeps_its_name() {
    let world = World::new(&[MINI, GACHA]);
    world.ask("Ash", give_packs(1)).and_then(|_| world.ask("Ash", open(1))).unwrap();
    world.edit(MINI_SET, "\"Mini\"", "\"Tiny\"");
    world.edit(MINI_SET, "\"Tiny\"", "\"Mini\"");
    let listed = world.engine.admin().revisions(None, 9).unwrap().revisions;
    assert!(listed.len() == 3 && listed[0].revision == listed[2].revision, "{listed:#?}");
    world.files.remove("data/demo/tcg/sets/mini");
    world.engine.reload().unwrap();
    assert_eq!(
        world.engine.play().catalog_of_history(&named("Ash")).unwrap().sets["demo:mini"].cards.len(),
        6
    );
}
