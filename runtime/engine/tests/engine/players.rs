use pullsmith_engine::Request;
use pullsmith_fixture::{GACHA, MINI};

use crate::{World, give, give_packs, named, open, refused};

const UUID: &str = "069a79f4-44e9-4726-a5be-fca90e38aaf5";
const OTHER: &str = "00000000-0000-0000-0009-01f64f65c7c3";
const GIFTS: &str = r#"
//- config/server.toml
starter = { currencies = { wish = 30 }, packs = { mini = 2 } }
daily = { currencies = { coin = 5 }, at = "04:00", time_zone = "Asia/Tokyo" }
"#;

fn identify(world: &World, uuid: &str, name: &str) {
    world.engine.admin().identify(&named(uuid), &named(name)).unwrap();
}

fn kinds(world: &World, player: &str) -> Vec<&'static str> {
    world.history(player).iter().map(|receipt| receipt.event.kind()).collect()
}

#[test]
fn balance_and_pity_follow_a_rename() {
    let world = World::new(&[GACHA]);
    world.pulls("Ash", "a", 7);
    world.ask("ASH", give("wish", 5)).unwrap();
    let before = world.player("ash");
    identify(&world, UUID, "Ash");
    identify(&world, UUID, ".New_Name");
    for player in [UUID, ".new_name"] {
        assert_eq!(
            (world.player(player).balances, world.player(player).pity),
            (before.balances.clone(), before.pity.clone())
        );
    }
    assert!(world.player("Ash").balances.is_empty() && world.player("New_Name").balances.is_empty());
}

#[test]
fn what_a_name_held_is_added_to_its_uuid_once() {
    let world = World::new(&[GACHA, MINI]);
    world.edit("config/gacha.ron", "\"0.9%\"", "0");
    for (player, pulls) in [("Ash", 7), (UUID, 3)] {
        world.pulls(player, "a", pulls);
        for request in [give("coin", 10), give_packs(3), open(1)] {
            world.ask(player, request).unwrap();
        }
    }
    identify(&world, UUID, "Ash");
    identify(&world, UUID, "Ash");
    let ash = world.player("Ash");
    assert_eq!(
        (ash.balances["coin"], ash.packs["demo:mini"], ash.pity["limited"]["legendary"].count),
        (20, 4, 7)
    );
    assert_eq!((ash.collection["demo:mini"].cards.values().sum::<u64>(), ash.rewards_owed), (6, 16));
    assert_eq!((kinds(&world, UUID).len(), kinds(&world, UUID)[0]), (11, "merge"));
}

#[test]
fn a_name_that_changes_hands_takes_nothing_with_it() {
    let world = World::new(&[]);
    identify(&world, UUID, "Ash");
    world.ask("Ash", give("wish", 5)).unwrap();
    identify(&world, OTHER, "ash");
    assert_eq!((world.player(UUID).balances["wish"], world.player(UUID).name), (5, None));
    assert_eq!((world.player("Ash").uuid.as_deref(), world.player("Ash").balances.len()), (Some(OTHER), 0));
}

#[test]
fn there_are_no_gifts_unless_configured() {
    let world = World::new(&[GACHA]);
    assert!(world.player("Ash").balances.is_empty());
    assert_eq!(refused(world.ask("Ash", Request::Claim)), "no_daily_claim");
}

#[test]
fn the_starter_gift_is_paid_once() {
    let mut world = World::new(&[MINI, GIFTS]);
    assert_eq!(world.player("Ash").balances["wish"], 30);
    assert_eq!(refused(world.ask("Ash", open(3))), "cannot_pay");
    world.ask("Ash", open(2)).unwrap();
    world.restart();
    identify(&world, UUID, "Ash");
    world.ask(UUID, give("wish", 1)).unwrap();
    assert_eq!((world.player("Ash").balances["wish"], world.player("Ash").packs["demo:mini"]), (31, 0));
    assert_eq!(kinds(&world, "Ash"), ["grant", "open", "starter"]);
}

#[test]
fn a_merge_takes_back_the_second_starter_gift() {
    let world = World::new(&[MINI, GIFTS]);
    for player in ["Ash", "Red", UUID] {
        world.ask(player, give("wish", 1)).unwrap();
    }
    for (name, wishes) in [("Ash", 32), ("Red", 33)] {
        identify(&world, UUID, name);
        let (ash, merge) = (world.player(UUID), world.history(UUID).remove(0).changes);
        assert_eq!((ash.balances["wish"], ash.packs["demo:mini"]), (wishes, 2));
        assert_eq!(
            (merge.paid["wish"], merge.packs_opened.iter().map(|packs| packs.count).sum()),
            (30, 2_u64)
        );
    }
}

#[test]
fn a_merge_takes_back_no_more_than_is_held() {
    let world = World::new(&[GACHA, MINI, GIFTS]);
    for (player, packs) in [("Ash", 2), (UUID, 1)] {
        world.ask(player, open(packs)).and_then(|_| world.ask(player, crate::pull("a", 25))).unwrap();
    }
    identify(&world, UUID, "Ash");
    let (ash, merge) = (world.player(UUID), world.history(UUID).remove(0).changes);
    assert_eq!((ash.balances["wish"], ash.packs["demo:mini"]), (0, 0));
    assert_eq!((merge.paid["wish"], merge.packs_opened[0].count), (10, 1));
}

#[test]
fn the_daily_claim_opens_at_its_hour_in_its_zone() {
    let world = World::new(&[MINI, GIFTS]);
    world.ask("Ash", Request::Claim).unwrap();
    assert_eq!(world.player("Ash").next_claim, "2027-01-01T19:00:00Z".parse().ok());
    world.set_time("2027-01-01T18:59:59Z");
    assert_eq!(refused(world.ask("Ash", Request::Claim)), "already_claimed");
    world.set_time("2027-01-01T19:00:00Z");
    assert!(world.player("Ash").can_claim);
    world.ask("Ash", Request::Claim).unwrap();
    assert_eq!(world.player("Ash").balances["coin"], 10);
}

#[test]
fn history_pages_newest_first_while_it_grows() {
    let world = World::new(&[]);
    let grant = |amount| world.ask("Ash", give("wish", amount)).unwrap();
    (1..=6).for_each(|amount| drop(grant(amount)));
    let page = |cursor: Option<&str>| world.engine.history(&named("Ash"), cursor, None, 3);
    let first = page(None).unwrap();
    grant(7);
    let second = page(first.next.as_deref()).unwrap();
    let amounts: Vec<u64> = first
        .receipts
        .iter()
        .chain(&second.receipts)
        .map(|receipt| receipt.changes.received["wish"])
        .collect();
    assert_eq!((amounts, second.next), (vec![6, 5, 4, 3, 2, 1], None));
    assert_eq!(refused(page(Some("x"))), "invalid");
    assert!(world.engine.history(&named("Ash"), None, Some("pull"), 3).unwrap().receipts.is_empty());
}
