use pullsmith_minecraft::{Verdict, self_test};
use pullsmith_testgame::{Place, Version};

use crate::{Table, eleven_cards};

impl Table {
    /// Returns the self-test's checks that have this verdict.
    pub fn self_test(&self, player: Option<&str>, verdict: Verdict) -> Vec<&'static str> {
        let checks = self_test(self.engine.root(), player).unwrap().checks.into_iter();
        checks
            .filter(|found| found.check.contains("test") && found.status == verdict)
            .map(|found| found.check)
            .collect()
    }
}

#[test]
fn it_passes_on_every_version_and_leaves_nothing_behind() {
    for (version, target) in
        Version::ALL.into_iter().zip(["cobblemontcg", "vanilla", "vanilla", "vanilla", "vanilla"])
    {
        let mut table = Table::on(version, &[&eleven_cards()], &format!("pack.target = \"{target}\""));
        table.game.world().mods.insert("cobblemontcg".into());
        table.game.world().player("Ash").place = Place::at(900.0, 0.0);
        table.open("Ash");
        table.run(300);
        let state = |table: &Table| {
            let (ash, poll) =
                (table.player("Ash"), table.game.world().command("data get storage pullsmith:bridge state"));
            (
                ash.inventory,
                ash.dropped,
                ash.pokemon,
                ash.tags,
                ash.chat,
                ash.effects,
                poll,
                table.books("Ash"),
            )
        };
        let before = state(&table);
        assert_eq!(table.self_test(Some("ash"), Verdict::Warning), ["test: callbacks"]);
        table.game.world().catch("Ash", "abra", 5, false);
        let checks =
            ["queue", "macros", "card", "pack", "item", "show", "Pokémon", "scripts", "callbacks", "screens"];
        assert_eq!(table.self_test(Some("Ash"), Verdict::Ok), checks.map(|check| format!("test: {check}")));
        assert!(state(&table) == before && table.game.world().entities().is_empty());
    }
}

#[test]
fn without_a_player_or_a_free_slot_it_says_what_it_could_not_try() {
    let table = Table::new(&[]);
    for player in [None, Some("Gary"), Some("@a")] {
        assert_eq!(table.self_test(player, Verdict::Warning), ["self-test", "test: callbacks"]);
        assert!(table.self_test(player, Verdict::Ok).starts_with(&[
            "test: queue",
            "test: macros",
            "test: show"
        ]));
    }
    table.game.world().command("give Ash minecraft:unstackable 36");
    assert!(table.self_test(Some("Ash"), Verdict::Warning).starts_with(&[
        "test: card",
        "test: pack",
        "test: item"
    ]));
    assert!(table.player("Ash").dropped.is_empty());

    let table = Table::on(Version::V26_3, &[], "");
    table.game.world().leave("Ash");
    assert!(table.self_test(None, Verdict::Warning).contains(&"test: show"));
}

#[test]
fn it_finds_each_part_that_is_broken() {
    let table = Table::new(&[]);
    table.game.world().forbids_summons = true;
    table.game.world().has_scripts = false;
    assert_eq!(table.self_test(Some("Ash"), Verdict::Failed), ["test: show", "test: scripts"]);

    for (function, check) in [
        ("in/enqueue", "test: queue"),
        ("give/voucher", "test: pack"),
        ("give/item", "test: item"),
        ("stage/fan_out", "test: show"),
        ("stage/sweep", "test: show"),
        ("test/answer", "test: scripts"),
    ] {
        let (table, mut files) = (Table::on(Version::V1_21_5, &[], ""), pullsmith_datapack::files());
        files.insert(format!("data/pullsmith/function/{function}.mcfunction"), Vec::new());
        table.game.world().install(&files);
        assert_eq!(table.self_test(Some("Ash"), Verdict::Failed), [check], "{function}");
        assert!(table.game.world().entities().is_empty());
    }
}
