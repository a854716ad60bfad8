//! Any file gives an error, or a revision that can be archived and rolled. An input's first line says
//! which file it is.
#![no_main]

use std::sync::LazyLock;

use pullsmith_content::{Compiler, Diagnostic, RestoreError, Revision};
use pullsmith_fixture::{Fixture, GACHA, MINI, MINI_CARDS, MINI_SET};
use pullsmith_rules::banner::Pity;
use pullsmith_rules::dice::SeededDice;
use pullsmith_rules::pack::PackRoller;

static ROOT: LazyLock<Fixture> = LazyLock::new(|| Fixture::new(&[MINI, GACHA]));

const FILES: [(&str, &str); 9] = [
    ("set.json\n", MINI_SET),
    ("cards.csv\n", MINI_CARDS),
    ("gacha.ron\n", "config/gacha.ron"),
    ("banner.ron\n", "config/banners/a.ron"),
    ("shop.ron\n", "config/shop.ron"),
    ("rewards.json\n", "data/demo/tcg/rewards/play.json"),
    ("server.toml\n", "config/server.toml"),
    ("fr.ftl\n", "config/lang/fr.ftl"),
    ("common.toml\n", "config/cobblemontcg-common.toml"),
];

fn survives_the_archive(revision: &Revision) {
    let fetch = |hash: &str| {
        let (part, _) = revision.manifest.iter().find(|(_, found)| *found == hash).expect("a known hash");
        Ok::<_, RestoreError>(revision.part_bytes(part))
    };
    let restored = Revision::restore(&revision.id, revision.manifest.clone(), None, fetch);
    assert_eq!(Revision::new(restored.expect("it reads back").catalog, None).id, revision.id);
}

fn rolls(revision: &Revision) {
    let mut dice = SeededDice::new(1);
    for set in revision.catalog.sets.values().filter(|set| set.can_be_opened()) {
        let wrapper = set.pick_wrapper(&mut dice);
        assert!(!PackRoller::new(set).open(wrapper, &mut dice).cards.is_empty());
    }
    for banner in revision.catalog.banners.values() {
        let mut pity = Pity::fresh(banner);
        (0..100).for_each(|_| drop(banner.pull(&mut pity, &mut dice)));
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let file = FILES.iter().find_map(|(line, path)| Some((path, input.strip_prefix(line.as_bytes())?)));
    let Some((path, bytes)) = file else { return };
    let compilation = Compiler::new(ROOT.root()).compile_with(path, bytes);
    assert_eq!(compilation.revision.is_none(), compilation.diagnostics.iter().any(Diagnostic::is_error));
    assert!(compilation.diagnostics.iter().all(|found| found.render().contains(&found.place.file)));
    if let Some(revision) = &compilation.revision {
        survives_the_archive(revision);
        rolls(revision);
    }
});
