use pullsmith_engine::Request;
use pullsmith_engine::StatsQuery;
use pullsmith_fixture::{ECONOMY, GACHA, MINI};
use serde_json::json;

use crate::{World, buy_offer, give, open, race, refused};

#[test]
fn each_receipt_is_counted_once_in_its_day() {
    let mut world = World::new(&[GACHA, MINI, ECONOMY]);
    world.edit("config/gacha.ron", r#"order: ["a", "b"]"#, r#"order: ["a", "b"], time_zone: "Asia/Seoul""#);
    let query = StatsQuery { days: Some(3), subject: None };
    world.pulls("Ash", "always", 10);
    world.ask("Misty", buy_offer("starter", 1)).and_then(|_| world.ask("Misty", open(1))).unwrap();
    world.engine.admin().recent_stats(&query).unwrap();
    world.pulls("Ash", "always", 2);
    world.set_time("2027-01-01T15:00:00Z");
    world
        .ask("Ash", give("coin", 250))
        .and_then(|_| world.ask("Ash", Request::Buy { set: "mini".into(), count: 2 }))
        .unwrap();
    world.restart();

    let stats = race(3, |_| world.engine.admin().recent_stats(&query).unwrap()).remove(0);
    let days: Vec<_> =
        stats.days.iter().map(|it| (it.day.as_str(), it.players, it.totals.pulls, it.totals.packs)).collect();
    assert_eq!(days, [("2026-12-31", 0, 0, 0), ("2027-01-01", 2, 12, 1), ("2027-01-02", 1, 0, 0)]);
    assert_eq!(
        json!(stats.totals.made),
        json!({ "coin": { "grant": 250 }, "wish": { "grant": 12, "shop": 10 } })
    );
    assert_eq!(json!(stats.totals.spent), json!({ "coin": { "buy": 200 }, "wish": { "pull": 12 } }));
    let audited = world.engine.admin().audit(None, true).unwrap().rates;
    for rate in &audited {
        let counted = stats
            .rates
            .iter()
            .find(|it| (&it.subject, &it.outcome) == (&rate.subject, &rate.outcome))
            .unwrap();
        assert!((counted.chance_if_fair - rate.chance_if_fair).abs() < 1e-9, "{counted:?} {rate:?}");
    }
    assert!(audited.len() > 4);
    assert_eq!(
        refused(world.engine.admin().stats(&StatsQuery { days: Some(1001), subject: None })),
        "invalid"
    );
}

#[test]
fn the_feed_skips_no_receipt_while_others_are_written() {
    let world = World::new(&[MINI]);
    let other = pullsmith_engine::Engine::open(&world.root).unwrap().0;
    let mut ids = race(4, |index| {
        let mut ids = Vec::<u64>::new();
        if index > 0 {
            let (engine, player) =
                ([&world.engine, &other][index % 2], crate::named(&format!("Player{index}")));
            let written =
                (0..40).map(|_| engine.execute(&player, give("coin", 1), None).unwrap().id.unwrap());
            return written.map(|id| id.parse().unwrap()).collect();
        }
        pullsmith_fixture::eventually("every receipt", || {
            let page = world.engine.admin().receipts_after(ids.last().copied().unwrap_or(0), 7).unwrap();
            ids.extend(page.iter().map(|it| it.id.as_ref().unwrap().parse::<u64>().unwrap()));
            (ids.len() >= 120).then(|| ids.clone())
        })
    });
    let (read, mut written) = (ids.remove(0), ids.concat());
    written.sort_unstable();
    assert_eq!(read, written);
}
