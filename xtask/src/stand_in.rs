//! The shipped content, joined to a stand-in game.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use pullsmith_testgame::{PASSWORD, TestGame, Version, World};
use tempfile::TempDir;

use crate::program::Program;

/// Ash is online, with plenty of wishes and Base Set packs. The menu is in chat, and the game's clock is not running.
pub fn start(program: &Program, version: Version) -> Result<(TempDir, TestGame)> {
    let (root, game) = (tempfile::tempdir()?, TestGame::start(version, &pullsmith_datapack::files()));
    program.run(root.path(), "init .")?;
    let entry = format!("{{ address = \"{}\", password_file = \"rcon.txt\" }}", game.address());
    let settings = format!("pack.host = false\ngame.menus = \"chat\"\ngame.servers.main = {entry}");
    fs::write(root.path().join("config/server.toml"), settings)?;
    fs::write(root.path().join("rcon.txt"), PASSWORD)?;
    program.run(root.path(), "grant Ash --currency wish 1000")?;
    program.run(root.path(), "grant Ash --pack base1 1000")?;
    game.world().join("Ash");
    Ok((root, game))
}

pub fn wait_for<T>(game: &TestGame, mut answer: impl FnMut(&mut World) -> Option<T>) -> Result<T> {
    let began = Instant::now();
    loop {
        if let Some(answer) = answer(&mut game.world()) {
            return Ok(answer);
        }
        ensure!(began.elapsed() < Duration::from_secs(120), "the game waited in vain");
        sleep(Duration::from_millis(1));
    }
}

/// Waits until Ash has a button with this label after that text, and gives what it does.
pub fn find_button(game: &TestGame, after: &str, label: &str) -> Result<String> {
    wait_for(game, |world| world.player("Ash").button(after, label))
}
