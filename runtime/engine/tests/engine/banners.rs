use pullsmith_engine::{BannerList, Root, Run, Stop};
use pullsmith_fixture::{Fixture, GACHA};

use crate::{World, give, pull, refused};

const RULES: &str = "config/gacha.ron";

/// `a` to `g` rotate, and `event` has a weekend.
fn seven() -> String {
    let banners: String =
        "cdefg".chars().map(|id| format!("//- config/banners/{id}.ron\n(name: \"X\")\n")).collect();
    let event = r#"(name: "Event", duration: "2h", schedule: [(start: "2027-01-09 18:00", end: "2027-01-10 23:00")])"#;
    let gacha = GACHA.replace(r#"["a", "b"]"#, r#"["a", "b", "c", "d", "e", "f", "g"]"#);
    format!("{gacha}{banners}//- config/banners/event.ron\n{event}")
}

fn open_in(list: &BannerList) -> String {
    list.active
        .iter()
        .map(|opening| opening.id.as_str())
        .filter(|id| *id != "always")
        .collect::<Vec<_>>()
        .join(" ")
}

fn open_now(world: &World) -> String {
    open_in(&world.engine.banners(None).unwrap())
}

#[test]
fn three_are_open_and_nine_come_next_beside_the_events() {
    let list = World::new(&[&seven()]).engine.banners(None).unwrap();
    assert_eq!(
        (open_in(&list), list.active[0].ends, list.active[3].ends),
        ("a b c".into(), "2027-01-02T00:00:00Z".parse().ok(), None)
    );
    assert_eq!(
        list.upcoming.iter().map(|opening| opening.id.as_str()).collect::<Vec<_>>().join(" "),
        "d e f g a b c d e event"
    );
    assert_eq!(list.upcoming[3].starts, "2027-01-03T00:00:00Z".parse().ok());
}

#[test]
fn after_three_days_down_the_rotation_is_where_it_would_have_been() {
    let mut world = World::new(&[&seven()]);
    world.set_time("2027-01-04T12:00:00Z");
    world.files.replace(RULES, "\"g\"]", "\"g\", \"event\"]");
    world.restart();
    assert_eq!(open_now(&world), "c d e");
    world.set_time("2027-01-05T00:00:00Z");
    assert_eq!(open_now(&world), "f g event");
}

#[test]
fn a_pull_at_the_closing_instant_is_refused_and_free() {
    let world = World::new(&[&seven()]);
    world.ask("Ash", give("wish", 10)).unwrap();
    for (banner, last_instant, closing) in
        [("a", "01T23:59:59.999", "02T00:00:00"), ("event", "10T22:59:59.999", "10T23:00:00")]
    {
        world.set_time(&format!("2027-01-{last_instant}Z"));
        world.ask("Ash", pull(banner, 1)).unwrap();
        world.set_time(&format!("2027-01-{closing}Z"));
        assert_eq!(refused(world.ask("Ash", pull(banner, 1))), "banner_closed");
    }
    assert_eq!(world.player("Ash").balances["wish"], 8);
}

#[test]
fn a_run_by_hand_lasts_its_duration_and_never_moves_the_rotation() {
    let mut world = World::new(&[&seven()]);
    let upcoming = world.engine.banners(None).unwrap().upcoming;
    world.engine.admin().run_banner("event", Run::default(), None).unwrap();
    world
        .engine
        .admin()
        .run_banner("e", Run { duration: Some("1w".into()), ..Run::default() }, None)
        .unwrap();
    world.restart();
    assert_eq!(
        (open_now(&world), world.engine.banners(None).unwrap().upcoming),
        ("a b c e event".into(), upcoming)
    );
    world.set_time("2027-01-01T14:00:00Z");
    assert_eq!(open_now(&world), "a b c e");
    assert!(!world.engine.admin().stop_banner("e", Stop::default(), None).unwrap().open);
    assert_eq!(
        (open_now(&world), refused(world.engine.admin().stop_banner("e", Stop::default(), None))),
        ("a b c".into(), "not_running")
    );
    assert_eq!(refused(world.engine.admin().run_banner("always", Run::default(), None)), "permanent");
}

#[test]
fn a_run_can_be_scheduled_in_a_zone_and_cancelled() {
    let world = World::new(&[&seven()]);
    let run = |start: &str| Run {
        start: Some(start.into()),
        time_zone: Some("Asia/Tokyo".into()),
        ..Run::default()
    };
    assert_eq!(refused(world.engine.admin().run_banner("event", run("2026-01-01 10:00"), None)), "invalid");
    assert_eq!(
        world.engine.admin().run_banner("event", run("2027-01-02 06:00"), None).unwrap().starts,
        "2027-01-01T21:00:00Z".parse().ok()
    );
    let at_nine = || open_in(&world.root.banners_at("2027-01-01T21:00:00Z").unwrap());
    assert_eq!((open_now(&world), at_nine()), ("a b c".into(), "a b c event".into()));
    world.engine.admin().stop_banner("event", Stop { upcoming: true, force: false }, None).unwrap();
    assert_eq!(at_nine(), "a b c");
}

#[test]
fn only_force_closes_a_rotating_banner_and_only_for_its_period() {
    let world = World::new(&[&seven()]);
    assert_eq!(refused(world.engine.admin().stop_banner("a", Stop::default(), None)), "not_running");
    world.engine.admin().stop_banner("a", Stop { upcoming: false, force: true }, None).unwrap();
    assert_eq!(open_now(&world), "b c");
    world.set_time("2027-01-03T00:00:00Z");
    assert_eq!(open_now(&world), "g a b");
}

#[test]
fn a_look_at_another_time_stores_nothing() {
    let files = Fixture::new(&[GACHA]);
    let list = Root::new(files.root()).unwrap().banners_at("2030-01-01T00:00:00+01:00").unwrap();
    assert_eq!((list.active.len(), files.path("state").exists()), (3, false));
}

#[test]
fn one_scheduled_run_is_cancelled_and_the_others_stay() {
    let world = World::new(&[GACHA]);
    let run = |start: &str, duration: Option<&str>| Run {
        start: Some(start.to_owned()),
        duration: duration.map(str::to_owned),
        ..Run::default()
    };
    for (start, duration) in
        [("2027-02-01", "1h"), ("2027-02-01", "2h"), ("2027-03-01 09:00[Asia/Tokyo]", "3h")]
    {
        world.engine.admin().run_banner("a", run(start, Some(duration)), None).unwrap();
    }
    assert_eq!(refused(world.engine.admin().cancel_run("a", run("2027-02-01", None), None)), "invalid");
    assert!(world.engine.admin().cancel_run("a", run("2027-02-01", Some("1h")), None).unwrap().open);
    world.engine.admin().cancel_run("a", run("2027-03-01T00:00:00Z", None), None).unwrap();
    assert_eq!(refused(world.engine.admin().cancel_run("a", run("2027-03-01", None), None)), "not_running");
    let last = world.engine.banners(None).unwrap().upcoming.pop().unwrap();
    assert_eq!(last.ends, "2027-02-01T02:00:00Z".parse().ok());
}

#[test]
fn a_start_or_a_stop_that_is_sent_again_changes_nothing() {
    let world = World::new(&[&seven()]);
    let start =
        |name| world.engine.admin().run_banner("event", Run::default(), crate::key("admin", name)).unwrap();
    let stop =
        || world.engine.admin().stop_banner("event", Stop::default(), crate::key("admin", "stop")).unwrap();
    let (started, stopped) = (start("first"), stop());
    world.set_time("2027-01-01T13:00:00Z");
    assert_eq!((start("first"), open_now(&world).contains("event")), (started, false));
    start("second");
    assert_eq!((stop(), open_now(&world).contains("event")), (stopped, true));
}
