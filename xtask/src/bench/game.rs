//! From a click to its reward, on a stand-in game in which every command waits for the next tick.

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use pullsmith_datapack::POLL;
use pullsmith_testgame::{Hand, TestGame, Version, World};

use super::Target::AtMost;
use super::{note, quantile, report};
use crate::program::Program;
use crate::stand_in::{self, wait_for};

const PLAYERS: usize = 200;
const CLICKS: usize = 40;
const EVENTS_A_SECOND: u32 = 50;
const PACK: &str = "minecraft:warped_fungus_on_a_stick";

/// Every catch is rolled and recorded, and one in twenty pays and is told in chat.
const REWARD_RULES: &str = r#"[
    {"trigger": "cobblemontcg:capture", "set": "base1", "chance": 0.05},
    {"trigger": "pullsmith:advancement", "set": "base1", "conditions": {"advancement": "story/mine_diamond"}}
]"#;

/// Under this rule the game reports each gift of a Pokémon, which takes one more command to acknowledge.
const POKEDEX_RULE: &str =
    r#"{"trigger": "cobblemontcg:dex_progress", "set": "base1", "conditions": {"dex_every": 25}}"#;

/// Runs a trigger, and gives what the button with this label does in the answer.
pub(super) fn find_button(game: &TestGame, trigger: &str, after: &str, label: &str) -> Result<String> {
    wait_for(game, |world| world.trigger("Ash", trigger).then_some(()))?;
    stand_in::find_button(game, after, label)
}

/// Milliseconds from `click` to the first reward, and the commands other than polls that it all took.
fn measure(game: &TestGame, run: usize, click: impl FnOnce(&mut World)) -> Result<(f64, usize)> {
    // During a show, a click would only turn a card.
    game.world().player("Ash").is_sneaking = true;
    // Whatever went before is over by then, and clicks fall at every moment of a tick.
    sleep(Duration::from_millis(300 + run as u64 * 13 % 100));
    let mut world = game.world();
    let ash = world.player("Ash");
    // These clicks come faster than the game would let a player send them.
    (ash.inventory, ash.pokemon, ash.spam, ash.is_sneaking) = Default::default();
    world.received.clear();
    click(&mut world);
    drop(world);
    let began = Instant::now();
    wait_for(game, |world| {
        let ash = world.player("Ash");
        (ash.inventory.len() + ash.pokemon.len() > 0).then_some(())
    })?;
    let time = began.elapsed().as_secs_f64() * 1e3;
    sleep(Duration::from_millis(300));
    Ok((time, game.world().received.iter().filter(|command| *command != POLL).count()))
}

/// The other players catch Pokémon while `work` runs. Returns how many they caught, too.
fn among_catches<T>(game: &TestGame, work: impl FnOnce() -> T) -> (T, u32) {
    let (is_over, began) = (AtomicBool::new(false), Instant::now());
    std::thread::scope(|threads| {
        let catch = |number: &u32| {
            sleep((Duration::from_secs(1) * *number / EVENTS_A_SECOND).saturating_sub(began.elapsed()));
            game.world().catch(&format!("Player{}", 1 + *number as usize % (PLAYERS - 1)), "abra", 5, false);
        };
        let is_over = &is_over;
        let catcher =
            threads.spawn(move || (0..).take_while(|_| !is_over.load(Relaxed)).inspect(catch).count());
        let outcome = work();
        is_over.store(true, Relaxed);
        (outcome, catcher.join().map_or(0, |count| count as u32))
    })
}

pub fn game(program: &Program) -> Result<()> {
    let (root, game) = stand_in::start(program, Version::V1_21_1)?;
    fs::remove_dir_all(root.path().join("data/pullsmith/tcg/rewards"))?;
    fs::create_dir_all(root.path().join("data/bench/tcg/rewards"))?;
    fs::write(root.path().join("data/bench/tcg/rewards/play.json"), REWARD_RULES)?;
    (1..PLAYERS).for_each(|number| game.world().player(&format!("Player{number}")).is_online = true);
    game.start_clock();
    let server = program.serve(root.path())?;
    wait_for(&game, |world| {
        (world.received.iter().filter(|command| *command == POLL).count() > 3).then_some(())
    })?;

    game.world().received.clear();
    sleep(Duration::from_secs(3));
    let idle = std::mem::take(&mut game.world().received);
    let polls = idle.iter().filter(|command| *command == POLL).count();
    report(
        &format!("idle, {PLAYERS} players: commands a poll"),
        idle.len() as f64 / polls as f64,
        "",
        AtMost(1.0),
    );

    let ten_pull = find_button(&game, "/trigger gacha", "Gacha", "Pull ×10")?;
    let wallet = wait_for(&game, |world| world.player("Ash").button("Gacha", "Wallet"))?;
    let take = find_button(&game, &wallet, "Base Set pack", "Take 16")?;
    let take_packs = || {
        game.world().player("Ash").inventory.clear();
        ensure!(game.world().trigger("Ash", &take), "the trigger is locked");
        wait_for(&game, |world| {
            (world.player("Ash").count(PACK) > 0).then(|| world.hold("Ash", PACK, Hand::Off))
        })
    };
    for (what, is_pack) in [("a ten-pull from the menu", false), ("a right-click of a pack", true)] {
        let mut commands = Vec::new();
        let time = quantile(0.95, CLICKS, |run| {
            if is_pack && game.world().player("Ash").offhand.is_none() {
                take_packs()?;
            }
            let click = |world: &mut World| match is_pack {
                true => world.right_click("Ash"),
                false => assert!(world.trigger("Ash", &ten_pull)),
            };
            let (time, count) = measure(&game, run, click)?;
            commands.push(count);
            Ok(time)
        })?;
        report(&format!("{what}: to the first reward, 95th percentile"), time, "ms", AtMost(300.0));
        let most = commands.into_iter().max().context("nothing was measured")?;
        report(&format!("{what}: commands, at most"), most as f64, "", AtMost(1.0));
    }

    server
        .save_to_live(|| Ok(fs::write(root.path().join("data/bench/tcg/rewards/dex.json"), POKEDEX_RULE)?))?;
    let click = |run| Ok(measure(&game, run, |world| assert!(world.trigger("Ash", &ten_pull)))?.0);
    let (time, catches) = among_catches(&game, || quantile(0.95, CLICKS, click));
    let what = format!("a ten-pull among {EVENTS_A_SECOND} catches a second");
    report(&format!("{what}: to the first reward, 95th percentile"), time?, "ms", AtMost(300.0));
    let began = Instant::now();
    wait_for(&game, |world| {
        world.command("data get storage pullsmith:bridge state.queue").ends_with("[]").then_some(())
    })?;
    note(
        &format!("{what}: from the last of {catches} to an empty queue"),
        began.elapsed().as_secs_f64() * 1e3,
        "ms",
    );
    Ok(())
}
