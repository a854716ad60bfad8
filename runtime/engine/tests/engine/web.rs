use pullsmith_engine::{HistoryFilter, Request, banner_terms, guest, set_terms};
use pullsmith_fixture::{GACHA, MINI, MINI_SET};

use crate::{World, give, give_packs, key, named, open, pull, refused};

impl World {
    fn link(&self, player: &str, admin: bool) -> String {
        let link = self.engine.access().sign_in_link(&named(player), admin).unwrap();
        link.url.split_once('#').unwrap().1.to_owned()
    }

    fn sign_in(&self, player: &str, admin: bool) -> String {
        self.engine.access().follow_link(&self.link(player, admin)).unwrap().unwrap().secret
    }
}

#[test]
fn a_link_lasts_ten_minutes_an_admin_half_a_day_and_a_player_a_month() {
    let world = World::new(&[GACHA]);
    let links = [world.link("Ash", false), world.link("Ash", false)];
    let sessions = [world.sign_in("Ash", false), world.sign_in("Oak", true)];
    assert_eq!(world.engine.access().session(&links[0]).unwrap(), None);
    assert_eq!(world.engine.access().follow_link(&sessions[0]).unwrap(), None);
    world.set_time("2027-01-01T12:09:59Z");
    assert!(world.engine.access().follow_link(&links[0]).unwrap().is_some());
    world.set_time("2027-01-01T12:10:00Z");
    assert_eq!(world.engine.access().follow_link(&links[1]).unwrap(), None);
    let live_at = |time| {
        world.set_time(time);
        sessions.each_ref().map(|secret| world.engine.access().session(secret).unwrap().is_some())
    };
    assert_eq!(live_at("2027-01-01T23:59:59Z"), [true, true]);
    assert_eq!(live_at("2027-01-02T00:00:00Z"), [true, false]);
    assert_eq!(live_at("2027-01-31T12:00:00Z"), [false, false]);
}

#[test]
fn a_session_follows_its_player_and_not_their_name() {
    let world = World::new(&[GACHA]);
    let [ash, other] = ["069a79f444e94726a5befca90e38aaf5", "853c80ef3c3749fdaa49938b674adae6"].map(named);
    world.engine.execute(&ash, give("wish", 1), None).unwrap();
    let session = world.sign_in("Ash", false);
    world.engine.admin().identify(&ash, &named("Ash")).unwrap();
    world.engine.admin().identify(&other, &named("Ash")).unwrap();
    let me = world.engine.access().session(&session).unwrap().unwrap();
    assert_eq!([me.is(&ash), me.is(&other), me.is(&named("Ash"))], [true, false, false]);
}

#[test]
fn nobody_is_charged_on_other_terms_than_they_saw() {
    let world = World::new(&[GACHA, MINI]);
    world.ask("Ash", give("wish", 5)).and(world.ask("Ash", give("coin", 500))).unwrap();
    let live = world.engine.live().unwrap();
    let (banner, set) =
        (banner_terms(&live.catalog().banners["a"]), set_terms(&live.catalog().sets["demo:mini"]));
    let ask = |request, name: &str, terms: &String| {
        world.engine.play().execute_on_terms(&named("Ash"), request, key("player", name), Some(terms.clone()))
    };
    world.edit("config/banners/a.ron", "\"A\"", "\"Renamed\"");
    let first = ask(pull("a", 1), "first", &banner).unwrap();
    world.edit("config/gacha.ron", "0.9%", "0.8%");
    world.edit(MINI_SET, "\"amount\": 100", "\"amount\": 200");
    assert_eq!(refused(ask(pull("a", 1), "second", &banner)), "terms_changed");
    assert_eq!(refused(ask(Request::Buy { set: "mini".into(), count: 1 }, "third", &set)), "terms_changed");
    assert_eq!(ask(pull("a", 1), "first", &banner).unwrap(), first);
    assert_eq!(world.player("Ash").balances.into_values().collect::<Vec<_>>(), [500, 4]);
}

#[test]
fn history_is_filtered_by_kind_subject_and_rarity() {
    let world = World::new(&[GACHA, MINI]);
    world.pulls("Ash", "a", 80);
    world.pulls("Ash", "b", 80);
    world.pulls("Misty", "a", 80);
    world.ask("Ash", give_packs(1)).and(world.ask("Ash", open(1))).unwrap();
    let found = |wanted: [&str; 3]| {
        let [kind, subject, rarity] = wanted.map(|text| Some(text.to_owned()));
        let page = world.engine.play().filtered_history(
            &named("Ash"),
            None,
            &HistoryFilter { kind, subject, rarity },
            9,
        );
        page.unwrap().receipts.into_iter().map(|receipt| receipt.id.unwrap()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(found(["", "", ""]), "8 7 4 3 2 1");
    assert_eq!(found(["", "a", ""]), "2");
    assert_eq!(found(["", "", "common"]), "8 4 2");
    assert_eq!(found(["open", "", "common"]), "8");
    assert_eq!(found(["pull", "b", "legendary"]), "4");
    assert_eq!(refused(world.engine.play().receipt_of(&named("Ash"), "6")), "not_found");
}

#[test]
fn the_guest_is_topped_up_and_no_more() {
    let world = World::new(&[GACHA, MINI]);
    world.engine.play().provide_for_guest().unwrap();
    let provided = world.engine.play().wallet(&guest()).unwrap();
    assert_eq!(
        (provided.balances["wish"], provided.balances["coin"], provided.packs["demo:mini"]),
        (200, 1000, 3)
    );
    world.engine.execute(&guest(), open(2), None).unwrap();
    world.engine.play().provide_for_guest().unwrap();
    assert_eq!(world.engine.play().wallet(&guest()).unwrap(), provided);
}

#[test]
fn a_waits_curve_runs_from_the_first_pull_to_the_certain_one() {
    let world = World::new(&[GACHA]);
    let wait = world.engine.live().unwrap().banner_odds("a", 1, None).unwrap().featured.unwrap();
    assert!(wait.curve[0].0 == 1 && (wait.curve[0].1 - 0.0045).abs() < 1e-15);
    assert_eq!(wait.curve.last().unwrap().0, 160);
    assert_eq!(wait.curve.iter().find(|(_, done)| *done >= 0.9).map(|(pull, _)| *pull), wait.p90);
}
