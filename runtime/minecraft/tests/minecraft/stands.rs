use pullsmith_testgame::{Content, Place, Translations, Version};

use crate::stage::TIERS;
use crate::{Table, eleven_cards};

const FAR: f32 = 5000.0;

impl Table {
    /// Oak places a stand where he is, and leaves.
    pub fn place_stand(&mut self, x: f32, call: &str) {
        self.game.world().player("Oak").place = Place::at(x, 3.2);
        self.join("Oak");
        let reply =
            self.game.world().command(&format!("execute as Oak at @s run function pullsmith:stand/{call}"));
        assert!(reply.ends_with("returned 1"), "{reply}");
        self.run(12);
        self.game.world().leave("Oak");
    }

    /// Ash walks up to the stand at `x`. Returns its caption, and its picture's key or its item's model.
    fn visit(&mut self, x: f32) -> (String, String) {
        self.game.world().player("Ash").place = Place::at(x.floor() + 0.5, 0.9);
        self.run(35);
        let (ash, mut read) = (self.player("Ash"), (String::new(), String::new()));
        for part in
            self.game.world().sight(&ash).into_iter().filter(|it| it.matrix.translation.length() < 4.0)
        {
            match &part.content {
                _ if part.tags.contains("pullsmith.pedestal") => continue,
                Content::Item { model_data, .. } => read.1 += &model_data.to_string(),
                Content::Text { text, .. } if part.tags.contains("pullsmith.art") => {
                    read.1 += text[0]["translate"].as_str().unwrap_or_default()
                }
                Content::Text { text, .. } => read.0 = Translations::default().read(text),
            }
            assert!(part.matrix.z_axis.z > 0.0 && part.matrix.x_axis.x > 0.0, "{part:?}");
        }
        read
    }

    fn click_stand(&mut self) -> String {
        let seen = self.player("Ash").chat_text().len();
        // A held button repeats.
        for _ in 0..2 {
            self.game.world().right_click("Ash");
            self.run(4);
        }
        self.player("Ash").chat_text()[seen..].to_owned()
    }
}

#[test]
fn each_kind_of_stand_shows_its_subject_and_opens_its_page_and_spends_nothing() {
    for version in Version::ALL {
        let mut table = Table::on(version, &[&eleven_cards(), TIERS], "");
        table.grant("Ash", "wish", 20);
        table.grant_packs("Ash", 2);
        let before = table.books("Ash");
        let stands = [
            (r#"banner {id:"always"}"#, "Always\nClick to open", "pullsmith.stage.banner/always", "Pull ×10"),
            (r#"packs {set:"mini"}"#, "Mini pack\nClick to open", "1000", "Open all 2"),
            ("shop", "Shop\nClick to open", "pullsmith.stage.shop", "✦ Shop"),
        ];
        for (x, (call, caption, picture, page)) in [10.3, 20.0, 30.9].into_iter().zip(stands) {
            table.place_stand(x, call);
            assert_eq!(table.visit(x), (caption.to_owned(), picture.to_owned()));
            let chat = table.click_stand();
            assert_eq!(chat.matches(page).count(), 1, "{chat}");
        }
        assert_eq!(table.books("Ash"), before);
    }
}

#[test]
fn a_stand_follows_the_rotation_even_from_a_chunk_that_was_not_loaded() {
    let mut table = Table::new(&[]);
    table.place_stand(FAR, "rotation {place:1}");
    let first = table.engine.banners(None).unwrap().active.into_iter().find(|it| it.ends.is_some()).unwrap();
    let (caption, picture) = table.visit(FAR);
    assert!(
        caption.starts_with(&format!("{}\n{}\nends in ", first.name, first.featured.join(", "))),
        "{caption}"
    );
    assert_eq!(picture, format!("pullsmith.stage.banner/{}", first.id));

    table.visit(0.0);
    let stop = pullsmith_engine::Stop { upcoming: false, force: true };
    for opening in table.engine.banners(None).unwrap().active.iter().filter(|it| it.ends.is_some()) {
        table.engine.admin().stop_banner(&opening.id, stop, None).unwrap();
    }
    table.settle();
    assert_eq!(table.visit(FAR), ("No banner here just now\nClick to open".into(), String::new()));
    table.engine.admin().run_banner("b", Default::default(), None).unwrap();
    assert_eq!(table.visit(FAR).1, "pullsmith.stage.banner/b");
    assert!(table.click_stand().contains("✦ B "));
}

#[test]
fn a_stand_is_placed_once_says_what_is_wrong_survives_a_crash_and_is_removed_whole() {
    let mut table = Table::new(&[TIERS]);
    table.place_stand(10.0, r#"banner {id:"alwys"}"#);
    assert!(table.visit(10.0).0.contains("did you mean `always`"));
    let parts = table.game.world().entities().len();
    table.game.world().save();
    table.place_stand(10.4, r#"banner {id:"always"}"#);
    table.place_stand(13.0, "shop");
    assert_eq!(table.game.world().entities().len(), 2 * parts);

    // The chunk was saved with the stands, and the storage before them.
    table.game.world().save_entities();
    table.game.world().crash();
    table.game.world().join("Ash");
    table.bridge.round().unwrap_err();
    table.visit(10.0);
    assert!(table.click_stand().contains("✦ Always"));

    let remove = |table: &Table| {
        table.game.world().command("execute as Ash at @s run function pullsmith:stand/remove")
    };
    remove(&table);
    assert_eq!(
        (table.visit(13.0).0, table.game.world().entities().len()),
        ("Shop\nClick to open".into(), parts)
    );
    assert!(table.click_stand().contains("✦ Shop"));
    remove(&table);
    remove(&table);
    assert!(
        table.game.world().entities().is_empty()
            && table.player("Ash").chat_text().ends_with("within 5 blocks.")
    );
}

#[test]
fn an_idle_tick_costs_the_same_however_many_stands_there_are() {
    let mut table = Table::new(&[TIERS]);
    let costs = [1, 30].map(|count| {
        (0..count).for_each(|index| table.place_stand(4.0 * index as f32, r#"banner {id:"always"}"#));
        table.run(60);
        let before = table.game.world().commands_run;
        let sent = table.commands_during(|table| table.run(40));
        assert!(sent.iter().all(|command| command == pullsmith_datapack::POLL));
        table.game.world().commands_run - before
    });
    assert_eq!(costs[0], costs[1]);
}
