//! The commands that the data pack runs in a tick, with stands and with shows. They are counted, not timed.

use anyhow::{Result, ensure};
use pullsmith_testgame::{Place, TestGame, Version, World};

use super::Target::AtMost;
use super::{note, report};
use crate::program::Program;
use crate::stand_in::{self, find_button, wait_for};

const SHOWS: usize = 20;
const STANDS: usize = 100;

fn name(index: usize) -> String {
    if index == 0 { "Ash".to_owned() } else { format!("Player{index}") }
}

fn cost_of_tick(world: &mut World) -> f64 {
    let before = world.commands_run;
    world.tick(1);
    (world.commands_run - before) as f64
}

fn idle(world: &mut World) -> f64 {
    (0..20).map(|_| cost_of_tick(world)).sum::<f64>() / 20.0
}

/// Ticks only as often as Pullsmith sends something, until `is_done`.
fn run_until(game: &TestGame, mut is_done: impl FnMut(&mut World) -> bool) -> Result<()> {
    wait_for(game, |world| {
        let has_heard = !std::mem::take(&mut world.received).is_empty();
        world.tick(has_heard.into());
        is_done(world).then_some(())
    })
}

/// So many players click in the same tick. The game stands still until their rewards are in, so that their shows are
/// all due at once, which is the worst case. Returns the cost of each tick of the shows.
fn shows(game: &TestGame, players: usize, button: &str) -> Result<Vec<f64>> {
    // The last show ran without polls, so the data pack must hear from Pullsmith again.
    game.world().received.clear();
    let until = game.world().ticks + 20;
    run_until(game, |world| world.ticks >= until)?;
    ensure!((0..players).all(|index| game.world().trigger(&name(index), button)), "the trigger is locked");
    game.world().tick(1);
    wait_for(game, |world| {
        world.command("data get storage pullsmith:bridge state.queue").ends_with("[]").then_some(())
    })?;
    std::thread::sleep(std::time::Duration::from_secs(2));
    let world = &mut *game.world();
    let count =
        |world: &World, tag: &str| world.entities().iter().filter(|entity| entity.tags.contains(tag)).count();
    let mut costs: Vec<f64> = (0..players).map(|_| cost_of_tick(world)).collect();
    ensure!(count(world, "pullsmith.heading") == players, "not every player has a show");
    while count(world, "pullsmith.prop") > 0 {
        costs.push(cost_of_tick(world));
    }
    Ok(costs)
}

pub fn show(program: &Program) -> Result<()> {
    let (root, game) = stand_in::start(program, Version::V1_21_1)?;
    for index in 1..SHOWS {
        program.run(root.path(), &format!("grant {} --currency wish 100", name(index)))?;
        program.run(root.path(), &format!("grant {} --pack base1 10", name(index)))?;
        game.world().player(&name(index)).place = Place::at(6.0 * index as f32, 0.0);
        game.world().join(&name(index));
    }
    let _server = program.serve(root.path())?;
    let answer = |command: &str, after: &str, label: &str| {
        run_until(&game, |world| world.ticks > 40 && world.trigger("Ash", command))?;
        run_until(&game, |world| world.player("Ash").button(after, label).is_some())?;
        find_button(&game, after, label)
    };
    let wallet = answer("/trigger gacha", "Gacha", "Wallet")?;
    let buttons = [
        ("a ten-pull", find_button(&game, "Gacha", "Pull ×10")?),
        ("a pack", answer(&wallet, "Base Set pack", "Open")?),
    ];

    let base = idle(&mut game.world());
    note(&format!("idle, {SHOWS} players, no stand: commands a tick"), base, "");
    for (what, button) in buttons {
        let one = shows(&game, 1, &button)?;
        report(
            &format!("{what}: more commands a tick, on average"),
            one.iter().sum::<f64>() / one.len() as f64 - base,
            "",
            AtMost(50.0),
        );
        note(&format!("{what}: its length"), one.len() as f64 / 20.0, "s");
        let many = shows(&game, SHOWS, &button)?;
        let what = format!("{what}, {SHOWS} at once: all commands");
        report(
            &format!("{what} a tick, on average"),
            many.iter().sum::<f64>() / many.len() as f64,
            "",
            AtMost(1000.0),
        );
        report(
            &format!("{what} in the worst tick"),
            many.into_iter().fold(0.0, f64::max),
            "",
            AtMost(1000.0),
        );
    }

    let mut costs = Vec::new();
    for count in [1, STANDS] {
        for index in 0..count {
            game.world().command(&format!(
                "execute positioned ~{} ~ ~9 run function pullsmith:stand/rotation {{place:1}}",
                2 * index
            ));
        }
        let until = game.world().ticks + 200;
        run_until(&game, |world| world.ticks >= until)?;
        costs.push(idle(&mut game.world()) - base);
    }
    note("idle, 1 stand: more commands a tick", costs[0], "");
    report(&format!("idle, {STANDS} stands: more commands a tick"), costs[1], "", AtMost(costs[0]));
    Ok(())
}
