use pullsmith_content::Compiler;
use pullsmith_fixture::Fixture;
use pullsmith_pipeline::{Host, bake};

use crate::{mini, try_bake};

/// Makes the next pack differ, and take a little over 1 MiB.
fn change(files: &Fixture, version: u8) {
    files.write("assets/a/sounds/long.ogg", vec![version; 1 << 20]);
}

#[test]
fn downloads_cannot_take_the_shelf_past_its_bound_or_push_out_a_printed_pack() {
    let files = mini();
    files.write("config/server.toml", "pack.shelf_mib = 6");
    let host = Host::start(files.root(), false, || None).unwrap();
    let bake_version = |version| {
        change(&files, version);
        bake(files.root(), &Compiler::new(files.root()).compile(), &()).ok().unwrap().sha1
    };
    change(&files, 0);
    let printed = try_bake(&files).ok().unwrap().sha1;
    let downloaded = bake_version(1);
    host.lend(&downloaded).unwrap();
    let unwanted: Vec<String> = (2..6).map(bake_version).collect();
    assert_eq!([&downloaded, &unwanted[0]].map(|sha1| host.find(sha1).is_some()), [true, false]);

    (6..14).for_each(|version| drop(host.lend(&bake_version(version)).unwrap()));
    let shelf = std::fs::read_dir(files.path("state/pack/shelf")).unwrap();
    let sizes: Vec<u64> = shelf.map(|entry| entry.unwrap().metadata().unwrap().len()).collect();
    assert!(sizes.iter().sum::<u64>() <= 6 << 20 && sizes.len() <= 10, "{sizes:?}");
    assert_eq!([&printed, &downloaded].map(|sha1| host.find(sha1).is_some()), [true, false]);
}
